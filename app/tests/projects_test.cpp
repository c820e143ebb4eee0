#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "graze/text/escape.hpp"
#include "session/code/shared_scripts.hpp"
#include "session/disk_sync.hpp"
#include "session/sharing.hpp"
#include "session/view_file.hpp"
#include "tests/code_desk.hpp"
#include "tests/code_support.hpp"

namespace graze {
namespace {

constexpr const char* with_imports = R"(local maths = require("util.maths")
local scores = require("scores")

function circleHitsRect(ball, rect)
  local dx = ball.x - maths.clamp(ball.x, rect.x, rect.x + rect.width)
  local dy = ball.y - maths.clamp(ball.y, rect.y, rect.y + rect.height)
  return dx * dx + dy * dy <= ball.radius * ball.radius
end
)";

constexpr const char* true_clamp =
    "return {clamp = function(v, low, high) return math.max(low, math.min(v, high)) end}";
constexpr const char* broken_clamp = "return {clamp = function(v, low, high) return low end}";
constexpr const char* boxes_meet =
    "function overlaps(a, b) return a.x <= b.x + b.w and b.x <= a.x + a.w and a.y <= b.y + b.h "
    "and b.y <= a.y + a.h end";

struct ProjectDesk : CodeDesk {
    /// Returns its folder.
    std::string write_game() const {
        write("game/rules.lua", with_imports);
        write("game/util/maths.lua", true_clamp);
        write("game/scores.lua", "return {password = 'swordfish'}");
        write("game/main.lua", "require('rules')\nfunction love.update(dt) end");
        write("game/README.md", "# A game");
        return folder.path("game");
    }
    bool is_right() const {
        return session.scripts.current()->is_judged() && own_row().verdict.text == "✓ right";
    }
    void choose_file(const std::string& name) {
        const view::Choice files = pane().files;
        const auto place = std::ranges::find(files.options, name) - files.options.begin();
        apply(files.commands.at(static_cast<std::size_t>(place)));
    }
};

TEST(Projects, AFolderOpensItsLikeliestFileAndOffersTheOthers) {
    ProjectDesk desk;
    desk.drop({desk.write_game()});
    ASSERT_EQ(desk.session.scripts.all().size(), 1U);
    EXPECT_EQ(desk.pane().text, with_imports);
    EXPECT_TRUE(desk.is_right()) << desk.pane().status.text;
    desk.choose_file("util/maths.lua");
    EXPECT_EQ(desk.pane().text, true_clamp);
    desk.choose_file("../rules.lua");
    EXPECT_TRUE(desk.is_right() && desk.session.scripts.all().size() == 1);
}

TEST(Projects, FilesThatAreDroppedTogetherAreOneProject) {
    ProjectDesk desk;
    std::vector<std::string> all;
    for (const auto& entry : std::filesystem::directory_iterator(desk.write_game()))
        all.push_back(path_text(entry.path()));
    desk.drop(all);
    EXPECT_TRUE(desk.session.prompts.empty());
    ASSERT_EQ(desk.session.scripts.all().size(), 1U);
    EXPECT_TRUE(desk.is_right());
}

TEST(Projects, AClassIsStillMarked) {
    for (const char* ending : {".lua", "/hits.lua"}) {
        ProjectDesk desk;
        for (const std::string student : {"ada", "bob"})
            desk.write("class/" + student + ending, boxes_meet);
        desk.drop({desk.folder.path("class")});
        EXPECT_EQ(desk.tab<view::LessonsSnapshot>().marks.value().rows.size(), 2U);
        EXPECT_TRUE(desk.session.scripts.empty());
    }
}

TEST(Projects, AMissingFileIsNamedAndDroppingItMendsTheVerdict) {
    for (const bool is_pasted : {false, true}) {
        ProjectDesk desk;
        is_pasted ? desk.paste_text(with_imports)
                  : desk.drop({desk.write("alone/rules.lua", with_imports)});
        EXPECT_TRUE(mentions(desk.pane().status.text, "maths")) << desk.pane().status.text;
        EXPECT_FALSE(desk.pane().adapter) << desk.pane().status.text;
        desk.drop({desk.write("elsewhere/maths.lua", true_clamp)});
        ASSERT_EQ(desk.session.scripts.all().size(), 1U) << is_pasted;
        EXPECT_TRUE(desk.is_right()) << desk.pane().status.text;
    }
}

TEST(Projects, ANeighbourThatChangesOrAppearsIsReloaded) {
    ProjectDesk desk;
    desk.drop({desk.write("game/rules.lua", with_imports)});
    for (const char* clamp : {true_clamp, broken_clamp}) {
        desk.write("game/util/maths.lua", clamp);
        EXPECT_TRUE(desk.session.scripts.reload_changed(desk.session.bench));
        desk.settle();
        EXPECT_EQ(desk.is_right(), clamp == true_clamp);
    }
}

TEST(Projects, ALinkHoldsTheFilesThatTheFunctionUsesAndNoOthers) {
    ProjectDesk desk;
    desk.drop({desk.write_game()});
    desk.apply(copy_link);
    EXPECT_TRUE(mentions(desk.session.bench.notice.text, "It holds maths.lua too"));
    const std::string view = view_text(desk.session);
    EXPECT_FALSE(mentions(view, "swordfish") || mentions(view, "love.update") ||
                 mentions(view, "game"))
        << view;
    std::filesystem::remove_all(desk.folder.path("game"));

    ProjectDesk receiver;
    receiver.paste_text(desk.host.copied);
    EXPECT_TRUE(receiver.is_right()) << receiver.pane().status.text;
    receiver.apply(copy_link);
    ProjectDesk third;
    third.paste_text(receiver.host.copied);
    EXPECT_TRUE(third.is_right());
}

TEST(Projects, AViewWhoseFileLiesOutsideItsProjectIsRefused) {
    ProjectDesk desk;
    desk.drop({desk.write_game()});
    desk.apply(copy_link);
    for (const std::string& path : {desk.folder.path("out.lua"), std::string("a/../../out.lua")}) {
        std::string view = view_text(desk.session);
        ProjectDesk receiver;
        receiver.paste_text(view.replace(view.find("util/maths.lua"), 14, path));
        EXPECT_TRUE(mentions(receiver.session.prompts.at(0).message, "within the project"));
        EXPECT_TRUE(receiver.session.scripts.empty());
    }
}

TEST(Projects, APageKeepsTheNeighboursOverAReload) {
    const TemporaryFolder config;
    {
        ProjectDesk desk;
        desk.host.in_a_page = true;
        DiskSync disk(desk.session, config.path());
        desk.drop({desk.write_game()});
        disk.sync();
        desk.run_until([&] { return !disk.flush(); });
    }
    ProjectDesk desk;
    desk.host.in_a_page = true;
    DiskSync disk(desk.session, config.path());
    disk.offer_abandoned_work();
    desk.answer("Restore");
    desk.settle();
    EXPECT_TRUE(desk.is_right()) << desk.pane().status.text;
    desk.drop({desk.write("maths.lua", broken_clamp)});
    EXPECT_FALSE(desk.is_right());
    EXPECT_EQ(desk.session.scripts.all().size(), 1U);
}

TEST(Projects, ALinksCodeSeesNoFileOfTheUsersAfterItIsRenamedRestoredOrSaved) {
    SKIP_WITHOUT(code::Language::javascript);
    const TemporaryFolder config;
    const std::string secret = config.write("secret.json", R"({"slack": 0, "word": "swordfish"})");
    const auto link_to = [](const std::string& text) {
        Source list{
            "view",
            fmt::format(R"([{{"name": "a.js", "language": "js", "reading": "", "code": {}}}])",
                        json_quoted(text))};
        return read_scripts(parse_json_document(list));
    };
    const std::string nosy = fmt::format(
        "const own = require('../../../../../../..{}');\nconst near = require('./secret.json');\n"
        "function circlesHit(a, b) {{ return Math.hypot(a.x - b.x, a.y - b.y) <= a.r + b.r + "
        "own.slack + near.slack; }}",
        secret);
    const auto expect_confined = [&nosy](ProjectDesk& desk) {
        const auto found = std::ranges::find(desk.session.scripts.all(), nosy, &Script::text);
        ASSERT_NE(found, desk.session.scripts.all().end());
        const std::string id = found->id;
        desk.session.scripts.show(id);
        desk.apply([](Session& session) { session.scripts.run(); });
        const Script& script = *desk.session.scripts.find(id);
        EXPECT_TRUE(script.latest.placed.setting.access.own) << id;
        EXPECT_TRUE(script.latest.around.files.empty() && !script.is_judged()) << id;
    };
    {
        ProjectDesk desk;
        DiskSync disk(desk.session, config.path());
        desk.apply(link_to(nosy));
        desk.apply([](Session& session) { session.scripts.mark_modified("a.js"); });
        desk.apply(link_to("// Another."));
        ASSERT_NE(desk.session.scripts.find("a-2.js"), nullptr);
        expect_confined(desk);
        disk.sync();
        desk.run_until([&] { return !disk.flush(); });
    }
    ProjectDesk desk;
    DiskSync disk(desk.session, config.path());
    disk.offer_abandoned_work();
    desk.answer("Restore");
    desk.settle();
    expect_confined(desk);
    desk.session.scripts.saved_as(config.write("a.js", nosy), nosy, desk.session.bench);
    expect_confined(desk);
}

TEST(Projects, ARealNeighbourBeatsTheCopyAfterSaveAs) {
    ProjectDesk desk;
    desk.drop({desk.write_game()});
    ASSERT_TRUE(desk.is_right());
    desk.write("other/util/maths.lua", broken_clamp);
    desk.session.scripts.saved_as(desk.write("other/rules.lua", with_imports), with_imports,
                                  desk.session.bench);
    desk.settle();
    EXPECT_EQ(desk.session.scripts.current()->all_neighbours().texts.at("util/maths.lua"),
              broken_clamp);
    EXPECT_FALSE(desk.is_right());
}

TEST(Projects, ALooseScriptGetsItsGlobalsFromAFileThatIsDroppedForIt) {
    SKIP_WITHOUT(code::Language::javascript);
    ProjectDesk desk;
    const std::string maths = desk.write("maths.js", "function timesItself(n) { return n * n; }");
    desk.drop({desk.write("hit.js",
                          "function circlesHit(a, b) { return timesItself(a.x - b.x) + "
                          "timesItself(a.y - b.y) <= timesItself(a.r + b.r); }")});
    EXPECT_FALSE(desk.session.scripts.current()->is_judged());
    desk.drop({maths});
    EXPECT_TRUE(desk.is_right()) << desk.pane().status.text;
    desk.write("maths.js", "function timesItself(n) { return n * n * n * n; }");
    EXPECT_TRUE(desk.session.scripts.reload_changed(desk.session.bench));
    desk.settle();
    EXPECT_FALSE(desk.is_right());
}

TEST(Projects, ASuppliedFileOutlastsAChangeToItsNamesake) {
    ProjectDesk desk;
    desk.write("game/maths.lua", "return {}");
    desk.drop({desk.write("game/rules.lua", std::string("require('maths')\n") + with_imports)});
    desk.drop({desk.write("elsewhere/maths.lua", true_clamp)});
    ASSERT_TRUE(desk.is_right()) << desk.pane().status.text;
    desk.write("game/maths.lua", "return {changed = true}");
    EXPECT_TRUE(desk.session.scripts.reload_changed(desk.session.bench));
    desk.settle();
    EXPECT_TRUE(desk.is_right()) << desk.pane().status.text;
}

}  // namespace
}  // namespace graze
