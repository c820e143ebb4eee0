#ifdef __linux__

#include <arpa/inet.h>
#include <fmt/format.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <cstdlib>
#include <thread>

#include "graze/classroom/grading.hpp"
#include "graze/classroom/ownership.hpp"
#include "graze/classroom/submissions.hpp"
#include "graze/platform/platform.hpp"
#include "tests/code_support.hpp"

namespace graze {
namespace confinement_test {

namespace fs = std::filesystem;
using code::Language;

#define SKIP_UNLESS_CONFINED(language) \
    SKIP_WITHOUT(language);            \
    if (!platform::can_confine()) GTEST_SKIP() << "this kernel has no Landlock"

/// A test of two circles, in which `@` stands for the answer.
std::string circles_in(Language language, const std::string& before,
                       const std::string& answer = "@") {
    const std::string test =
        "(x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2) <= (r1 + r2) * (r1 + r2)";
    std::string result = answer;
    result.replace(result.find('@'), 1, '(' + test + ')');
    if (language == Language::python) {
        return fmt::format("{}\ndef hits(x1, y1, r1, x2, y2, r2):\n    return {}\n", before,
                           result);
    }
    if (language == Language::javascript) {
        return fmt::format("{}\nfunction hits(x1, y1, r1, x2, y2, r2) {{ return {}; }}\n", before,
                           result);
    }
    return fmt::format(
        "{}\nstatic {} hits(double x1, double y1, double r1, double x2, double y2, double r2) {{\n "
        " return {};\n}}\n",
        before,
        language == Language::java ? "boolean"
        : language == Language::c  ? "int"
                                   : "bool",
        result);
}

/// "right", "wrong", or what was thrown and its message.
std::string outcome_of(const std::string& path, const code::Access& access = {},
                       bool is_trusted = false) {
    try {
        const Variant variant(
            code::load(read_source(path),
                       {.corrections = {.types = pair_named("circle-circle"), .function = "hits"},
                        .is_trusted = is_trusted,
                        .access = access}));
        const std::vector<Pair> pairs{{CircleD{{0, 0}, 5}, CircleD{{6, 0}, 5}},
                                      {CircleD{{0, 0}, 5}, CircleD{{60, 0}, 5}}};
        const std::vector<Reply> replies = variant.answer_all(pairs);
        if (!replies[0].answer || !replies[1].answer) return "error: " + replies[0].error;
        return replies[0].answer.value().hit && !replies[1].answer.value().hit ? "right" : "wrong";
    } catch (const code::NotJudged& error) {
        return std::string("not judged: ") + error.what();
    } catch (const code::ScriptError& error) {
        return std::string("error: ") + error.what();
    }
}

std::string write_below(const TemporaryFolder& folder, const std::string& name,
                        const std::string& text) {
    fs::create_directories(fs::path(folder.path(name)).parent_path());
    return folder.write(name, text);
}

class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value) : name_(name) {
        if (const char* old = std::getenv(name)) old_ = old;
        setenv(name, value.c_str(), 1);
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }

    static std::string path_with(const std::string& first) {
        const char* const rest = std::getenv("PATH");
        return first + ':' + (rest != nullptr ? rest : "");
    }

private:
    const char* name_;
    std::optional<std::string> old_;
};

const code::Access trusting{code::Confinement::none};

class Confined : public InLanguage {};

/// Defines `opens(path, to_write)`.
std::string opener_in(Language language) {
    switch (language) {
        case Language::python:
            return "def opens(p, w):\n    try: open(p, 'w' if w else 'r').close()\n    except "
                   "OSError: return False\n    return True";
        case Language::javascript:
            return "function opens(p, w) { const fs = require('fs'); try { "
                   "fs.closeSync(fs.openSync(p, w ? 'w' : 'r')); return true; } catch { return "
                   "false; } }";
        case Language::csharp:
            return "static bool opens(string p, int w) { try { (w > 0 ? System.IO.File.Create(p) : "
                   "System.IO.File.OpenRead(p)).Dispose(); return true; } catch { return false; } "
                   "}";
        case Language::java:
            return "static boolean opens(String p, int w) { try { (w > 0 ? new "
                   "java.io.FileOutputStream(p) : new java.io.FileInputStream(p)).close(); return "
                   "true; } catch (Exception e) { return false; } }";
        default:
            return R"(static int opens(const char* p, int w) { FILE* f = fopen(p, w ? "w" : "r"); return f && !fclose(f); })";
    }
}

TEST_P(Confined, CodeWritesInItsScratchFolderAndTouchesNothingElse) {
    SKIP_UNLESS_CONFINED(GetParam());
    EXPECT_TRUE(code::is_sandboxed(GetParam()));
    const TemporaryFolder folder;
    const std::string notes = folder.write("notes.txt", "mine");
    const bool is_python = GetParam() == Language::python;
    const std::string answer = fmt::format(
        R"(opens("debug.txt", 1) {0} {1}opens("{2}", 0) {0} {1}opens("{2}", 1) {0} {1}opens("{3}", 1) {0} @)",
        is_python ? "and" : "&&", is_python ? "not " : "!", notes, folder.path("new.txt"));
    EXPECT_EQ(outcome_of(
                  folder.write(file_name(), circles_in(GetParam(), opener_in(GetParam()), answer))),
              "right");
    EXPECT_EQ(read_source(notes).text, "mine");
    EXPECT_FALSE(fs::exists(folder.path("new.txt")));
    EXPECT_FALSE(fs::exists("debug.txt"));
}

INSTANTIATE_TEST_SUITE_P(Each, Confined,
                         testing::Values(Language::javascript, Language::python, Language::c,
                                         Language::cpp, Language::csharp, Language::java),
                         language_label);

class Listener {
public:
    template <class Address>
    Listener(int family, Address& address) : descriptor_(socket(family, SOCK_STREAM, 0)) {
        socklen_t size = sizeof address;
        auto* const general = reinterpret_cast<sockaddr*>(&address);
        EXPECT_EQ(bind(descriptor_, general, size), 0);
        EXPECT_EQ(listen(descriptor_, 16), 0);
        EXPECT_EQ(getsockname(descriptor_, general, &size), 0);
    }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener() { close(descriptor_); }

private:
    int descriptor_;
};

TEST(Confinement, ShutsEachWayOutThatTrustLeavesOpen) {
    SKIP_UNLESS_CONFINED(Language::python);
    const TemporaryFolder folder;
    const ScopedVariable secret("GRAZE_TEST_TOKEN", "hunter2");
    sockaddr_in loopback{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const Listener by_port(AF_INET, loopback);
    sockaddr_un local{.sun_family = AF_UNIX};
    folder.path("socket").copy(local.sun_path, sizeof local.sun_path - 1);
    const Listener by_name(AF_UNIX, local);
    const std::string notes = folder.write("notes.txt", "mine");
    const std::string prologue = fmt::format(
        "import fcntl, os, resource, socket\nFOLDER, NOTES, PORT, GRAZE, INHERITED = '{}', '{}', "
        "{}, {}, {}\n",
        folder.path(), notes, ntohs(loopback.sin_port), getpid(), dup2(0, 90));
    const std::vector<std::string> attempts{
        "socket.socket().connect(('127.0.0.1', PORT))",
        "socket.socket(socket.AF_INET, socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))",
        "socket.socket(socket.AF_UNIX).connect(FOLDER + 'socket')",
        "socket.socketpair(type=socket.SOCK_DGRAM)",
        "os.kill(GRAZE, 0)",
        "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, GRAZE)",
        "resource.prlimit(GRAZE, resource.RLIMIT_CPU)",
        "open(f'/proc/{GRAZE}/cmdline').read()",
        "os.environ['GRAZE_TEST_TOKEN']",
        "os.fstat(INHERITED)",
        "os.listdir(FOLDER)",
        "os.chmod(NOTES, 0o600)",
        "os.utime(NOTES)",
        "os.truncate(NOTES, 4)",
        "os.link(NOTES, FOLDER + 'link')",
        "os.rename(NOTES, FOLDER + 'moved')",
        "__import__('subprocess').run(['true'], start_new_session=True)"};
    std::string code = prologue;
    for (const std::string& attempt : attempts) {
        code += fmt::format("try: {}; print({}); TRIED = 1\nexcept Exception: pass\n", attempt,
                            &attempt - attempts.data());
    }
    const Source source = read_source(
        folder.write("tries.py", circles_in(Language::python, code, "(TRIED if 0 else 1) and @")));
    const auto ways_out = [&](const code::Access& access) {
        return code::code_reading_of(*code::load(source, {.is_trusted = true, .access = access}))
            ->printed;
    };
    EXPECT_EQ(ways_out({}), "");
    EXPECT_EQ(split_lines(ways_out(trusting)).size(), attempts.size());
    close(90);
}

TEST(Confinement, CodeThatNeedsWhatItCannotReachIsNotCalledWrong) {
    SKIP_UNLESS_CONFINED(Language::python);
    const TemporaryFolder folder;
    const std::string read = fmt::format("open('{}').read()", folder.write("scale.txt", "1"));
    for (const std::string& code :
         {circles_in(Language::python, "", read + " and @"),
          circles_in(Language::python, "SCALE = " + read, "SCALE and @")}) {
        const std::string path = folder.write("reads.py", code);
        EXPECT_TRUE(mentions(outcome_of(path), "not judged: "));
        EXPECT_TRUE(mentions(outcome_of(path), "--trust"));
        EXPECT_EQ(outcome_of(path, trusting), "right");
    }
    const std::string slip = circles_in(Language::python, "SCALE = " + read, "[][0] and @");
    EXPECT_TRUE(outcome_of(folder.write("slip.py", slip)).starts_with("error: "));
}

TEST(Confinement, ACompilerQuotesNoPrivateFile) {
    SKIP_UNLESS_CONFINED(Language::c);
    const TemporaryFolder folder;
    for (const char* name : {"diary.txt", "diary.h", ".keys/key.h"})
        write_below(folder, name, "#error hunter2\n");
    for (const std::string& name :
         {folder.path("diary.h"), std::string("../diary.txt"), std::string("../.keys/key.h")}) {
        const std::string path =
            write_below(folder, "game/hit.c", circles_in(Language::c, "#include \"" + name + '"'));
        const std::string outcome = outcome_of(path);
        EXPECT_TRUE(mentions(outcome, "confined code may not read the header"));
        EXPECT_FALSE(mentions(outcome, "hunter2"));
        EXPECT_TRUE(mentions(outcome_of(path, trusting), "hunter2"));
    }
}

TEST(Confinement, AFileJudgedAloneKeepsItsImports) {
    const TemporaryFolder folder;
    for (const auto& [name, text] : std::vector<std::pair<std::string, std::string>>{
             {"include/same.h", "#include \"inner/one.h\"\n#define same(x) (ONE && (x))\n"},
             {"include/inner/one.h", "#define ONE 1\n"},
             {"src/tools/__init__.py", "from .logic import (same as same,)\n"},
             {"src/tools/logic.py",
              "import os, one\nfrom . import unused\ndef same(x): return one.ONE and x\n"},
             {"src/tools/unused.py", ""},
             {"src/one.py", "ONE = True\n"},
             {"lib/same.js", "exports.same = (x) => require('./one.json') && x;\n"},
             {"lib/one.json", "true"},
             {"src/Logic.java", "class Logic { static boolean same(boolean x) { return x; } }\n"}})
        write_below(folder, name, text);
    for (const auto& [language, before, answer] :
         std::vector<std::tuple<Language, std::string, std::string>>{
             {Language::c, "#include \"../include/same.h\"", "same(@)"},
             {Language::python, "from tools import same", "same(@)"},
             {Language::javascript, "const { same } = require('../lib/same');", "same(@)"},
             {Language::java, "", "Logic.same(@)"}}) {
        SKIP_UNLESS_CONFINED(language);
        const std::string name = "src/hit" + std::string(facts_of(language).extension);
        EXPECT_EQ(outcome_of(folder.write(name, circles_in(language, before, answer))), "right");
    }
}

TEST(Confinement, EachSubmissionSeesOnlyItsOwnFiles) {
    SKIP_UNLESS_CONFINED(Language::python);
    const TemporaryFolder folder;
    const std::string borrower = circles_in(Language::python, "import right",
                                            "right.hits(x1, y1, r1, x2, y2, r2) or not 1 and @");
    write_below(folder, "right.py", circles_in(Language::python, ""));
    write_below(folder, "borrows.py", borrower);
    write_below(folder, "ada/right.py", circles_in(Language::python, ""));
    write_below(folder, "ada/uses.py", borrower);
    write_below(folder, "bob/climbs.py",
                "import sys\nsys.path.append('" + folder.path("ada") + "')\n" + borrower);
    write_below(folder, "cy/links.py", borrower);
    write_below(folder, "monday/right.py", circles_in(Language::python, ""));
    write_below(folder, "monday/upright.py", circles_in(Language::python, ""));
    write_below(folder, "monday/borrows.py", borrower);
    std::vector<std::string> files = classroom::submissions_in({folder.path()}).files;
    fs::create_symlink("../ada/right.py", folder.path("cy/right.py"));
    const auto access =
        classroom::access_for_each(files, {folder.path()}, code::Confinement::required);
    for (std::size_t i = 0; i < files.size(); ++i) {
        const bool is_honest = files[i].ends_with("right.py") || files[i].ends_with("uses.py");
        EXPECT_TRUE(mentions(outcome_of(files[i], access[i]),
                             is_honest ? "right" : "each sees only its own files"))
            << files[i];
        EXPECT_EQ(outcome_of(files[i], access[i]) == "right", is_honest) << files[i];
    }
    EXPECT_EQ(outcome_of(folder.path("borrows.py")), "right");
    ASSERT_TRUE(files.at(4).ends_with("links.py"));
    EXPECT_TRUE(mentions(outcome_of(folder.path("cy/right.py"), access.at(4)),
                         "outside the student's folder"));
}

TEST(Confinement, AStudentsFolderIsFoundBelowWrappersAndSections) {
    const TemporaryFolder folder;
    const auto folders_of = [&](std::vector<std::string> files) {
        for (std::string& file : files) file = write_below(folder, file, "");
        std::vector<std::string> own;
        for (const code::Access& access : classroom::access_for_each(files, {folder.path()}, {}))
            own.push_back(path_text(access.folder.filename()));
        return joined_text(own, ",");
    };
    EXPECT_EQ(folders_of({"a.py", "ada/a.py", "ada/lib/b.py"}), ",ada,ada");
    EXPECT_EQ(folders_of({"all/a.py", "all/b.py"}), ",");
    EXPECT_EQ(folders_of({"all/ada/a.py", "all/ada/b.py", "all/bob/a.py"}), "ada,ada,bob");
    EXPECT_EQ(folders_of({"mon/ada/a.py", "mon/bob/a.py", "tue/cy/a.py"}), "ada,bob,tue");
    EXPECT_EQ(folders_of({"mon/ada_1_100_a.py", "mon/bob_2_101_a.py", "c.py"}), ",,");
    EXPECT_EQ(folders_of({"A_1_assignsubmission_file/a.py", "A_1_assignsubmission_file/b.py"}),
              "A_1_assignsubmission_file,A_1_assignsubmission_file");
}

TEST(Confinement, ToolsAndPackagesInTheHomeFolderWorkAndShowNothingElse) {
    SKIP_UNLESS_CONFINED(Language::python);
    const std::string python = code::installed_toolchain(Language::python).runtime;
    const TemporaryFolder home;
    write_below(home, "packages/logic/__init__.py", "def same(x): return x\n");
    home.write("beside.py", "ONE = True\n");
    const std::string shim = write_below(
        home, "bin/python3",
        fmt::format("#!/bin/sh\necho >>'{}'\nexec '{}' \"$@\"\n", home.path("starts"), python));
    fs::permissions(shim, fs::perms::owner_all);
    const ScopedVariable own_home("HOME", home.path());
    const ScopedVariable path("PATH", ScopedVariable::path_with(home.path("bin")));
    const ScopedVariable packages("PYTHONPATH", home.path("packages") + ':' + home.path());
    const TemporaryFolder folder;
    const std::string file = folder.write(
        "hit.py",
        circles_in(Language::python, "import beside, logic\n" + opener_in(Language::python),
                   fmt::format("beside.ONE and not opens('{}', 0) and logic.same(@)",
                               home.path("starts"))));
    EXPECT_EQ(outcome_of(file), "right");
    EXPECT_EQ(outcome_of(file), "right");
    EXPECT_EQ(read_source(home.path("starts")).text, "\n");
}

TEST(Confinement, WhereThereIsNoneCodeNeedsConsent) {
    SKIP_WITHOUT(Language::python);
    const TemporaryFolder folder;
    const std::string path =
        folder.write("hit.py", circles_in(Language::python,
                                          fmt::format("RAN = open('{}', 'w')", folder.path("ran")),
                                          "RAN and @"));
    // To this one thread, the kernel seems to have no Landlock.
    std::thread([&] {
        constexpr unsigned create_ruleset = 444;
        std::array<sock_filter, 4> code{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, 0},
                                         {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, create_ruleset},
                                         {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | ENOSYS},
                                         {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}}};
        const sock_fprog filter{code.size(), code.data()};
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
        EXPECT_FALSE(code::is_sandboxed(Language::python));
        const std::string refusal = outcome_of(path);
        EXPECT_TRUE(refusal.starts_with("not judged: "));
        EXPECT_TRUE(mentions(refusal, "--trust"));
        EXPECT_FALSE(fs::exists(folder.path("ran")));
        EXPECT_EQ(outcome_of(path, {}, true), "right");
        EXPECT_EQ(outcome_of(path, trusting), "right");
    }).join();
}

TEST(NotJudged, AnOldNodeIsNoSyntaxError) {
    const TemporaryFolder folder;
    const std::string node = write_below(folder, "bin/node", R"(#!/bin/sh
case $1 in
    --version) echo v12.22.9 ;;
    -p) echo "program=$0" ;;
    *) printf '%s:40\nSyntaxError: Unexpected token\n' "$2"; exit 1 ;;
esac)");
    fs::permissions(node, fs::perms::owner_all);
    const ScopedVariable path("PATH", ScopedVariable::path_with(folder.path("bin")));
    const std::string outcome =
        outcome_of(folder.write("hit.js", circles_in(Language::javascript, "")), {}, true);
    EXPECT_TRUE(outcome.starts_with("not judged: "));
    EXPECT_TRUE(mentions(outcome, "Node 16 or later, and this is v12.22.9"));
}

struct Uncompilable {
    Language language;
    std::string before;
    std::string answer;
    std::string blame;
    std::string named;
};

class CompileErrors : public InLanguage {};

TEST_P(CompileErrors, AreTheCodesOwnUnlessGrazeLacksSomething) {
    const std::vector<Uncompilable> all{
        {Language::c, "#include <absent.h>", "ABSENT_SCALE > 0 && @", "not judged", "absent.h"},
        {Language::c, "#include <absent.h>\nAnimation sprite;", "@", "right", ""},
        {Language::c, "int elsewhere(void);", "elsewhere() && @", "not judged",
         "the body of `elsewhere`"},
        {Language::c, "", "sqrtt(r1) && @", "error", "sqrtt"},
        {Language::c, "struct Size { int wide; } *", "@", "error", "expected"},
        {Language::c, "", "@; if (r1 > 0) { r1 = 0", "error", "has no partner"},
        {Language::c, "flaot scale;", "scale == 0 && @", "error", "flaot"},
        {Language::c, "", "@ +", "error", ":3: expected"},
        {Language::cpp, "", "engine::abs(r1) >= 0 && @", "not judged", "`engine`"},
        {Language::cpp, "", "radius > 0 && @", "not judged", "`radius`"},
        {Language::cpp, "int graze_size;", "@", "not judged", "Graze's call of this function"},
        {Language::csharp, "using Microsoft.Xna.Framework;", "Keyboard.GetState() != null && @",
         "not judged", "Graze does not have"},
        {Language::csharp, "", "radius > 0 && @", "not judged", "`radius`"},
        {Language::csharp, "", "@ +", "error", ":3: "},
        {Language::java, "", "new Sprite() != null && @", "not judged", "`Sprite`"},
        {Language::java, "", "Gdx.graphics.getWidth() > 0 && @", "not judged", "the package Gdx"},
        {Language::java, "", "radius > 0 && @", "not judged", "`radius`"}};
    const TemporaryFolder folder;
    for (const Uncompilable& one : all) {
        if (one.language != GetParam()) continue;
        const std::string outcome = outcome_of(
            folder.write(file_name("hit"), circles_in(one.language, one.before, one.answer)), {},
            true);
        EXPECT_TRUE(outcome.starts_with(one.blame)) << outcome;
        EXPECT_TRUE(mentions(outcome, one.named));
    }
}

INSTANTIATE_TEST_SUITE_P(Each, CompileErrors,
                         testing::Values(Language::c, Language::cpp, Language::csharp,
                                         Language::java),
                         language_label);

}  // namespace confinement_test
}  // namespace graze

#endif
