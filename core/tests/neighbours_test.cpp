// Which of the files round some code are taken to be part of its project.
#include <fmt/format.h>

#include <string>
#include <vector>

#include "graze/code/run/code_reading.hpp"
#include "graze/code/run/imports.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/code/write/test_file.hpp"
#include "tests/code_support.hpp"

namespace graze {
namespace {

using FileNames = std::vector<std::string>;

FileNames neighbours_of(const std::string& path, const code::Access& access = {}) {
    const Source source = read_source(path);
    const code::Program program(source, code::language_of(source), access);
    FileNames names;
    names.reserve(program.neighbours.size());
    for (const code::Neighbour& one : program.neighbours)
        names.push_back(path_text(one.file.lexically_normal().lexically_relative(program.folder)));
    return names;
}

constexpr const char* js_with_slack =
    "function circlesHit(a, b) { return Math.hypot(a.x - b.x, a.y - b.y) <= a.r + b.r + EPS; }";

TEST(Neighbours, AFreeNameIsSoughtOnlyWithinAProject) {
    for (const std::string mark : {"package.json", ".git/HEAD", "index.html"}) {
        const TemporaryFolder folder;
        const std::string bob = folder.write("bob.js", js_with_slack);
        folder.write("ada.js", "const EPS = 0;");
        folder.write("site/settings.js", "var EPS = 5;");
        EXPECT_EQ(neighbours_of(bob), FileNames{});
        EXPECT_EQ(neighbours_of(bob, {.is_gathered = true}), FileNames{"ada.js"});
        folder.write(mark, R"(<script src="ada.js"></script><script src="bob.js"></script>)");
        EXPECT_EQ(neighbours_of(bob), FileNames{"ada.js"}) << mark;
    }
    const TemporaryFolder folder;
    folder.write("js/sizes.js", "const EPS = 0;");
    EXPECT_EQ(neighbours_of(folder.write("js/hit.js", js_with_slack)), FileNames{"sizes.js"});
}

TEST(Neighbours, LooseScriptsAreOneProjectIfTheyCountOnEachOther) {
    const TemporaryFolder folder;
    const std::string hit = folder.write("hit.js", js_with_slack);
    folder.write("game.js", "const EPS = 0;\nfunction update() { circlesHit(ball, bat); }");
    EXPECT_EQ(neighbours_of(hit), FileNames{"game.js"});
    folder.write("ada.js", js_with_slack);
    EXPECT_EQ(neighbours_of(hit), FileNames{});
}

TEST(Neighbours, ALooseFileTakesNoClassFromAnotherPersonOrProject) {
    for (const std::string ending : {".cs", ".java"}) {
        const TemporaryFolder folder;
        const std::string hits = " { static int hits(Ball a, Ball b) { return a.x - b.x; } }\n";
        const std::string ball = "class Ball { public int x; }\n";
        const std::string bob = folder.write("Bob" + ending, "class Bob" + hits);
        folder.write("Ada" + ending, fmt::format("class Ada{}{}", hits, ball));
        folder.write("pong/Ball" + ending, ball);
        EXPECT_EQ(neighbours_of(bob), FileNames{});
        folder.write("Shapes" + ending, ball);
        EXPECT_EQ(neighbours_of(bob), FileNames{"Shapes" + ending});
    }
}

TEST(Neighbours, TabsAreThoseOfASketchsOwnFolder) {
    const TemporaryFolder folder;
    for (const std::string place : {"class/", "Pong-main/"}) {
        folder.write(place + "Pong.pde", "float gap = 1;\nvoid setup() {}");
        const std::string tab =
            folder.write(place + "Hits.pde", "boolean near(float x) { return x < gap; }");
        EXPECT_EQ(neighbours_of(tab), place == "class/" ? FileNames{} : FileNames{"Pong.pde"});
    }
}

TEST(Neighbours, PythonsPathLeadsOnlyToAFolderThatItNames) {
    const TemporaryFolder folder;
    folder.write("another/vec.py", "EPS = 5");
    const std::string hit =
        folder.write("hit.py", "import sys\nsys.path.append('./lib')\nimport vec\n");
    EXPECT_EQ(neighbours_of(hit), FileNames{});
    folder.write("lib/vec.py", "EPS = 0");
    EXPECT_EQ(neighbours_of(hit), FileNames{"lib/vec.py"});
}

TEST(Neighbours, ASubmissionsSearchStaysInWhatItOwns) {
    const TemporaryFolder folder;
    folder.write("main.lua", "");
    folder.write("bob/lib/vec.lua", "return {}");
    const Source source = read_source(folder.write("ada/rules/hit.lua", ""));
    const std::filesystem::path home = code::folder_of(source);
    const code::Access alone;
    const code::Access among_others{.own = std::vector{home.parent_path()}};
    EXPECT_EQ(code::ImportFinder(code::Language::lua, {home}, alone).top({"main.lua"}),
              home.parent_path().parent_path());
    const code::ImportFinder finder(code::Language::lua, {home}, among_others);
    EXPECT_EQ(finder.folders_upwards(), (std::vector{home, home.parent_path()}));
    EXPECT_TRUE(finder.top({"main.lua"}).empty());
}

TEST(Neighbours, AFileThatMayNotBeImportedHasNoText) {
    const TemporaryFolder folder;
    const code::Access access;
    const std::string plain = folder.write("vec.lua", "return {}");
    code::ImportFinder finder(code::Language::lua, {code::real_path(folder.path("."))}, access);
    EXPECT_EQ(finder.text_of(plain), "return {}");
    EXPECT_EQ(finder.text_of(folder.write("letter.txt", "Dear Ada")), "");
    EXPECT_EQ(finder.text_of(folder.write(".keys/key.lua", "return 1")), "");
}

TEST(Neighbours, TheReadingNamesAFileThatGivesOnlyAConstant) {
    struct Project {
        std::string file, text, constants, their_text;
    };
    const std::string test =
        "(a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= (a.r + b.r) "
        "* (a.r + b.r) + ";
    const std::vector<Project> projects{
        {"js/hit.js", js_with_slack, "js/sizes.js", "const EPS = 0;"},
        {"hit.py", "from sizes import *\ndef circles_hit(a, b):\n    return " + test + "EPS\n",
         "sizes.py", "EPS = 0\n"},
        {"hit.lua",
         "local s = require('sizes')\nfunction circlesHit(a, b) return " + test + "s.EPS end",
         "sizes.lua", "return {EPS = 0}"},
        {"hit.c",
         "#include \"sizes.h\"\ntypedef struct { double x, y, r; } Circle;\n"
         "int circles_hit(Circle a, Circle b) { return " +
             test + "EPS; }",
         "sizes.h", "#define EPS 0\n"}};
    for (const Project& project : projects) {
        if (!code::missing_toolchain(code::language_of_file(project.file).value()).empty())
            continue;
        const TemporaryFolder folder;
        const std::string used = folder.write(project.constants, project.their_text);
        const auto loaded = code::load(read_source(folder.write(project.file, project.text)));
        EXPECT_EQ(code::code_reading_of(*loaded)->sentences.back(),
                  fmt::format("It uses code from {}.", path_text(path_from(used).filename())));
    }
}

TEST(Neighbours, ATestFileSaysWhichFilesItHoldsCopiesFrom) {
    SKIP_WITHOUT(code::Language::javascript);
    const TemporaryFolder folder;
    folder.write("data/settings.json", R"({"slack": 0, "word": "swordfish"})");
    const std::string path =
        folder.write("hit.js", std::string("const EPS = require('./data/settings.json').slack;\n") +
                                   js_with_slack);
    const std::string tests = test_file(Variant(code::load(read_source(path))), {});
    EXPECT_TRUE(mentions(tests.substr(0, tests.find("\n\n")),
                         "holds copies from hit.js, data/settings.json"))
        << tests.substr(0, 600);
}

}  // namespace
}  // namespace graze
