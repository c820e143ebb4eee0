#include <array>
#include <string>

#include "session/code/coding.hpp"
#include "tests/desk.hpp"

namespace graze {
namespace {

struct Tabs : testing::Test, Desk {
    Tabs() { frame(welcome); }

    void come_to_rest() {
        run_until([this] { return !session.busy(); });
    }
};

TEST_F(Tabs, EachHasAKeyAndKeepsItsOwnCameraAndNotice) {
    const std::string greeting = snapshot().strips.notice.text;
    frame(command(zoom_canvas, Vec{10, 10}, 3.0));
    const draw::Camera zoomed = session.bench.camera;
    std::string titles;
    for (int digit = '2'; digit <= '4'; ++digit) {
        press(digit, control);
        titles += session.tab->name.title;
        EXPECT_EQ(snapshot().strips.notice.text, "");
        EXPECT_FALSE(session.bench.camera == zoomed);
        press('L');
    }
    EXPECT_EQ(titles, "ComparePlayCrowd");
    press('6', control);
    EXPECT_EQ(tab_id(), "crowd");
    press('1', control);
    EXPECT_TRUE(session.bench.camera == zoomed);
    EXPECT_EQ(snapshot().strips.notice.text, greeting);

    press('5', control);
    press('2', control);
    EXPECT_EQ(snapshot().strips.notice.text, "") << "It was about another scene.";
}

TEST_F(Tabs, FramesAreWantedUntilAJobsResultHasBeenShown) {
    show(session.crowd);
    session.crowd.moving = false;
    come_to_rest();
    session.crowd.recipe.count = 10;
    frame();
    host.run_everything();
    EXPECT_TRUE(session.busy());
    frame();
    EXPECT_EQ(session.crowd.frame().value().shapes, 10U);
    EXPECT_FALSE(session.busy());

    play("Pong");
    EXPECT_TRUE(session.busy());
    show(session.crowd);
    come_to_rest();
}

TEST_F(Tabs, AllThatIsPlayedHasTheSameTimeline) {
    show(session.play);
    for (const view::Button& choice : tab<view::PlaySnapshot>().choices) {
        SCOPED_TRACE(choice.label);
        frame(choice.command);
        run_until([this] { return timeline().frame >= 30; });
        hold({{{' '}}});
        const std::size_t last = timeline().last_frame;
        hold({{{','}}});
        EXPECT_EQ(timeline().frame, last - 1);
        click(timeline().transport, "Rewind");
        click(timeline().transport, "Frame ▶");
        EXPECT_EQ(timeline().frame, 1U);
        EXPECT_EQ(timeline().last_frame, last);
        click(timeline().transport, "Restart");
        EXPECT_EQ(timeline().last_frame, 0U);
    }
}

TEST_F(Tabs, AMapThatStopsSaysWhy) {
    open("odd.json", R"({"graze":1,"shapes":[{"type":"box","min":[0,0],"max":[40,40]},
        {"type":"box","min":[60.125,0],"max":[380,50]}]})");
    for (const auto& [name, line, news] :
         {std::array{"lacks.lua", "return a.x * ICE_DRAG > 1", "gave no answer"},
          std::array{"loops.lua", "while true do end", "got stuck"}}) {
        open(name, std::string("function overlaps(a, b) if b.x == 60.125 then ") + line +
                       " end\n"
                       "return a.x < b.x + b.w and a.x + a.w > b.x and a.y < b.y + b.h and a.y + "
                       "a.h > b.y end");
        run_until([this] { return !session.maps[0].busy(); });
        EXPECT_TRUE(mentions(labels_in(tab().canvas.handles), news)) << session.maps[0].failure();
    }
}

TEST_F(Tabs, AGameWhoseTestFailsKeepsItsInput) {
    const std::string path = open("hit.lua",
                                  "function hit(box, circle) if circle.x > 300 and circle.x < 400 "
                                  "and box.x == 10 then error('oh') end return false end\n"
                                  "-- graze: box-circle overlap reading=settled");
    play("Pong");
    run_until([this] { return timeline().frame >= 100; });
    hold({{{' '}}});
    const std::size_t last = timeline().last_frame;
    session.play.game.test_id = path;
    run_until([this] { return !session.prompts.empty(); });
    EXPECT_TRUE(mentions(session.prompts.front().message, "hit.lua:1: oh"));
    answer("OK");
    EXPECT_TRUE(session.prompts.empty());
    EXPECT_EQ(timeline().frame, last);
    EXPECT_EQ(played<view::GameSnapshot>().test.index, 0U);
}

}  // namespace
}  // namespace graze
