#include <array>
#include <string>
#include <utility>
#include <vector>

#include "graze/questions/sampling/generate.hpp"
#include "session/sharing.hpp"
#include "session/view_file.hpp"
#include "state/editing.hpp"
#include "state/link.hpp"
#include "state/presets.hpp"
#include "tests/desk.hpp"
#include "tests/mutation.hpp"

namespace graze {
namespace {

class Sharing : public testing::Test, protected Desk {
protected:
    /// Pastes this desk's link into another, and checks that sharing from there says the same.
    void send_to(Desk& other) {
        session.play.level.playing = false;
        run_until([this] { return !session.answers.busy(); });
        press('L');
        other.host.copied = host.copied;
        other.press('V', control);
        other.run_until([&] {
            return !other.session.scripts.busy() && !other.session.lessons.files.busy() &&
                   !other.session.answers.busy() && !other.session.play.level.replaying_to();
        });
        ASSERT_TRUE(other.session.prompts.empty()) << other.session.prompts.front().message;
        EXPECT_TRUE(other.session.bench.scene() == session.bench.scene());
        EXPECT_EQ(without_camera(view_text(other.session)), without_camera(view_text(session)));
    }

    /// A view's extent is rounded on its way through the camera.
    static std::string without_camera(std::string text) {
        const std::size_t start = text.find("\"extent\"");
        return text.erase(start, text.find('}', start) - start);
    }
};

TEST_F(Sharing, AnyViewSurvivesALink) {
    Random random(11);
    for (int round = 0; round < 40; ++round) {
        frame(on_bench(open_preset, random.pick(presets())));
        for (int i = 0; i < 6; ++i) {
            press(random.pick(std::array<int, 11>{'1', '2', '3', '4', '5', 'M', 'K', '.', 'R',
                                                  key::left, key::up}));
        }
        if (random.chance(0.3))
            frame(command(set_frames, FrameClock{1.0 * random.integer(1, 120), 0.25}));
        press('1' + random.integer(0, 3), control);
        if (session.play.is_in_view())
            frame(random.pick(tab<view::PlaySnapshot>().choices).command);
        if (session.tab->traits().edits_scene) frame(command(zoom_canvas, random.point(300), 3.0));
        Desk other;
        send_to(other);
        EXPECT_EQ(other.tab_id(), tab_id());
        show(session.workbench);
    }
}

TEST_F(Sharing, AGameKeepsTheUsersOwnTest) {
    frame(welcome);
    const std::string path = open(
        "hit.lua",
        "function hit(box, circle) return false end\n-- graze: box-circle overlap reading=settled");
    play("Pong");
    session.play.game.test_id = path;
    Desk other;
    send_to(other);
    other.frame();
    EXPECT_EQ(other.session.play.game.rules().at(0).test.value()->id, "hit.lua");
}

TEST_F(Sharing, AScriptTravelsWithoutItsFolder) {
    open("scene.json", crate_and_wall);
    open("box_box.lua", "function collide(a, b) return true end -- </script>");
    Desk other;
    send_to(other);
    EXPECT_TRUE(other.row("box_box.lua").chosen && other.row("box_box.lua").at_fault);
    EXPECT_FALSE(mentions(view_text(session), folder.path()));
}

TEST_F(Sharing, ALessonOpensAtItsStepWithTheShapesAsDragged) {
    for (const bool own : {false, true}) {
        if (own) open("mine.md", own_lesson_text());
        if (!own) frame(command(follow_link, std::string("#lesson=4")));
        press(key::page_down);
        press(key::page_down);
        press(key::right);
        Desk other;
        send_to(other);
        EXPECT_EQ(other.tab<view::LessonsSnapshot>().card.place,
                  tab<view::LessonsSnapshot>().card.place);
    }
}

TEST_F(Sharing, AGoodLinkSetsWorkAsideAndABadOneLeavesItBe) {
    open("scene.json", crate_and_wall);
    press('L');
    const std::string link = host.copied;
    press(key::right);
    const Scene work = session.bench.scene();
    std::string flipped = link;
    flipped[link.size() - 3] = link[link.size() - 3] == 'A' ? 'B' : 'A';
    for (const auto& [bad, cause] : std::vector<std::pair<std::string, std::string>>{
             {link.substr(0, link.size() - 30), "cut short"},
             {flipped, "damaged"},
             {"#view=2.AAAA", "newer Graze"},
             {"#view=1." + std::string(longest_link, 'A'), "too long"},
             {"#scene=%7B%22graze", "the link:1:"},
             {"#scene=%7", "cut short"},
             {"#lesson=99", "numbered 1 to"},
             {fragment_for(R"({"graze_view":1})", false), "scene"}}) {
        frame(command(follow_link, bad));
        EXPECT_TRUE(mentions(snapshot().prompt->message, cause));
        answer("OK");
        EXPECT_TRUE(session.bench.scene() == work);
    }
    frame(command(follow_link, link + ")."));
    frame(snapshot().strips.way_back.value().command);
    EXPECT_TRUE(session.bench.scene() == work);
}

TEST_F(Sharing, AFuzzedLinkOpensOrIsRefusedWithTheWorkIntact) {
    std::vector<std::string> views;
    open("scene.json", crate_and_wall);
    open("box_box.lua", "function collide(a, b) return true end");
    for (int tab = 0; tab < 5; ++tab) {
        press('1' + tab, control);
        views.push_back(view_text(session));
    }
    play("Pong");
    views.push_back(view_text(session));
    for (const std::string name : {"motion", "level", "games"}) {
        views.push_back(
            read_bytes(GRAZE_SOURCE_DIR "/app/tests/released/184c558/views/" + name + ".json"));
    }
    Random random(15);
    int refused = 0;
    const int rounds = fuzz_rounds(600, 10);
    for (int round = 0; round < rounds; ++round) {
        const std::string& view = random.pick(views);
        // Damage to the link itself seldom gets past its checksum, so most goes inside.
        const std::string link = random.chance(0.2) ? mutated(fragment_for(view, false), random)
                                                    : fragment_for(mutated(view, random), false);
        const Scene work = session.bench.scene();
        const std::string message =
            error_from([&] { read_view(session, decode("", parse_link(link).text)); });
        frame(command(follow_link, link));
        if (message != "no error") {
            ++refused;
            ASSERT_TRUE(snapshot().prompt) << link;
            ASSERT_TRUE(session.bench.scene() == work) << link;
        }
        session.prompts.clear();
        host.turns.run_one();
        frame();
        ASSERT_FALSE(snapshot().menus.empty());
    }
    EXPECT_GT(refused, rounds / 2);
    EXPECT_LT(refused, rounds - rounds / 50);
}

TEST_F(Sharing, AViewFileAndASavedPageOpenOnTheDesktop) {
    open("scene.json", crate_and_wall);
    press('3');
    for (const std::string& text :
         {view_text(session), page_with_view(host.page_text(), view_text(session))}) {
        Desk other;
        other.open("shared", text);
        EXPECT_EQ(&other.session.tab->question(), &questions::push());
        EXPECT_FALSE(other.session.bench.document.saves_in_place());
    }
}

TEST_F(Sharing, AnEmbeddedViewShowsTheTickedVerdictsAndItsCodeKeepsTextAsText) {
    open("a\"><b.json", crate_and_wall);
    press('3');
    frame(command(toggle_ticked, std::string("push/epa")));
    frame(copy_embed_code);
    EXPECT_FALSE(mentions(host.copied, "<b"));
    Desk other;
    other.frame(command(follow_link, fragment_for(view_text(session), true)));
    EXPECT_TRUE(other.snapshot().embedded);
    EXPECT_EQ(other.tab().stage.lines.size(), 3U);
}

TEST_F(Sharing, APageNamesNoKeyThatTheBrowserKeeps) {
    host.in_a_page = true;
    for (const view::MenuItem& menu : snapshot().menus) {
        for (const view::MenuItem& item : menu.items) {
            EXPECT_FALSE(mentions(" F1 F5 Ctrl+N Ctrl+D Ctrl+E Ctrl+Q Ctrl+= Ctrl+- ",
                                  ' ' + view::KeyNames(host).name_of(item.key) + ' '));
        }
    }
    press('2', shift);
    EXPECT_EQ(tab_id(), "compare");
}

}  // namespace
}  // namespace graze
