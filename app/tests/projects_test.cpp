#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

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

}  // namespace
}  // namespace graze
