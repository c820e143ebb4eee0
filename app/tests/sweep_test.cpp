#include <algorithm>
#include <string>

#include "session/commands.hpp"
#include "session/sharing.hpp"
#include "state/link.hpp"
#include "tests/desk.hpp"
#include "view/parts.hpp"

namespace graze {
namespace {

TEST(SweepView, TheTableAndThePlotJudgeTheSameFrames) {
    Desk desk;
    desk.open("shot.json", R"({"graze":1,"shapes":[
        {"type":"circle","center":[0,0],"radius":5,"motion":[400,0]},
        {"type":"box","min":[108,-50],"max":[113,50]}]})");
    const Variant end_only = variant_named("swept/end-only");
    const auto share_missed_in_the_table = [&](double rate) {
        constexpr int phases = 20;
        int missed = 0;
        for (int i = 0; i < phases; ++i) {
            desk.session.bench.clock = {rate, (i + 0.5) / phases};
            desk.frame();
            const auto rows = desk.tab().results.table.rows;
            const auto row = std::ranges::find(rows, end_only->id, &view::TableRow::id);
            missed += mentions(row->verdict.text, "MISSED") ? 1 : 0;
        }
        EXPECT_EQ(1.0 * missed / phases,
                  missed_share(end_only, desk.session.subject.value().whole_move(), rate, phases)
                      .finish());
        return 1.0 * missed / phases;
    };
    // The contact lasts for 15 of the 400.
    EXPECT_EQ(share_missed_in_the_table(120), 0);
    EXPECT_NEAR(share_missed_in_the_table(10), 1 - 15.0 / 40, 0.051);
    EXPECT_NEAR(share_missed_in_the_table(2), 1 - 15.0 / 200, 0.051);

    desk.session.bench.clock = {10, 0};
    desk.frame();
    const view::Referee referee = desk.tab().results.referee;
    EXPECT_EQ(referee.rest, "at t = 0.575 of frame 3");
    EXPECT_TRUE(mentions(referee.detail, "t = 0.2575"));
}

TEST(SweepView, ASceneOpensAsTheOneStepThatItDescribes) {
    Desk desk;
    desk.frame(command(set_frames, FrameClock{120}));
    desk.open("shot.json", R"({"graze":1,"shapes":[
        {"type":"circle","center":[0,0],"radius":5,"motion":[400,0]},
        {"type":"box","min":[108,-50],"max":[113,50]}]})");
    EXPECT_EQ(desk.tab().results.referee.rest, "at t = 0.2575");
    EXPECT_TRUE(mentions(desk.row("swept/end-only").verdict.text, "MISSED"));
}

TEST(SweepView, AnExampleIsAClickAwayAndBackReturnsToEachSceneAsItWas) {
    Desk desk;
    desk.frame(welcome);
    desk.press(key::right);
    const Scene work = desk.session.bench.scene();
    desk.press('5');
    desk.click(desk.tab().results.invitation.value().buttons, "Example: Pong's paddle");
    EXPECT_EQ(desk.session.subject.value().whole_move().motion, (Vec{-200, 0}));
    desk.run_until([&desk] { return !desk.session.workbench.is_plotting(); });
    EXPECT_TRUE(mentions(desk.tab().sweep.value().plot.value().curves.at(0).detail,
                         variant_named("box-circle/paddle-window")->name));

    desk.press(key::right);
    const Variant end_only = variant_named("swept/end-only");
    desk.frame(command(show_example, end_only->faults.at(0).example, end_only->id, "It"));
    EXPECT_TRUE(mentions(desk.row(end_only->id).verdict.text, "MISSED"));
    desk.frame(desk.snapshot().strips.way_back.value().command);
    EXPECT_EQ(desk.tab().sweep.value().clock.rate, 20);
    desk.frame(on_bench(&Workbench::go_back));
    EXPECT_TRUE(desk.session.bench.scene() == work);
}

TEST(SweepView, AMapAndFramesTakeTurns) {
    Desk desk;
    desk.frame(view::sweep_examples().at(1).command);
    desk.press('M');
    EXPECT_EQ(desk.session.tab->map(0).value().pair.motion, (Vec{480, -60}));
    EXPECT_EQ(desk.session.subject.value().pair.motion, (Vec{480, -60}));
    desk.frame(command(set_frames, FrameClock{6}));
    EXPECT_FALSE(desk.session.tab->map(0));
    EXPECT_TRUE(desk.tab().sweep.value().plot);
}

TEST(SweepView, AMapLeavesTheFramesAsTheyWereSet) {
    Desk desk;
    desk.frame(view::sweep_examples().at(1).command);
    desk.frame(command(set_frames, FrameClock{6, 0.25}));
    for (const int tab : {int{'2'}, int{'1'}}) {
        desk.press(tab, control);
        desk.press('M');
        EXPECT_TRUE(desk.session.tab->map(0));
        desk.press('M');
        desk.show(desk.session.workbench);
        EXPECT_TRUE(desk.tab().sweep.value().clock == (FrameClock{6, 0.25}));
        EXPECT_TRUE(desk.session.subject.value().frame);
    }
}

TEST(SweepView, AClassSeesTheFramesButNotWhatHappensInThem) {
    Desk desk;
    desk.frame(view::sweep_examples().at(1).command);
    EXPECT_TRUE(mentions(labels_in(view::ghosts_of(desk.session)), "bounce"));
    desk.press('P');
    EXPECT_TRUE(desk.session.subject.value().frame);
    const draw::Drawing ghosts = view::ghosts_of(desk.session);
    EXPECT_EQ(std::ssize(ghosts), desk.session.bench.clock.last_frame());
    for (const draw::Mark& ghost : ghosts) EXPECT_EQ(ghost.style.role, draw::Role::first);
}

TEST(SweepView, AnOlderViewIsCutIntoFramesOnlyIfItWasSoShown) {
    const std::string motion =
        read_bytes(GRAZE_SOURCE_DIR "/app/tests/released/184c558/views/motion.json");
    const auto opened = [&motion](const std::string& from, const std::string& to, bool embedded) {
        std::string text = motion;
        text.replace(text.find(from), from.size(), to);
        Desk desk;
        desk.frame(command(follow_link, fragment_for(text, embedded)));
        EXPECT_TRUE(desk.session.workbench.is_in_view() && !desk.session.tab->map(0));
        EXPECT_EQ(desk.session.subject.value().question, &questions::sweep());
        return desk.session.subject.value().frame.has_value();
    };
    EXPECT_TRUE(opened(R"("question":"sweep")", R"("question":"overlap")", false));
    EXPECT_TRUE(opened(R"("map":"off")", R"("map":"verdicts")", false));
    EXPECT_FALSE(opened(R"("tab":"motion")", R"("tab":"workbench")", false));
    EXPECT_FALSE(opened("", "", true));
}

TEST(SweepView, ASoundSweepIsRightInEveryFrameOfContact) {
    const Variant sound = variant_named("swept/advancement");
    const Pair flight{CircleD{{0, 0}, 5}, BoxD{{105, -50}, {110, 50}}, Vec{400, 0}};
    for (int rate = 2; rate <= 120; ++rate) {
        const Pair step = frame_of_contact(flight, {1.0 * rate}).value().step;
        EXPECT_TRUE(questions::sweep().true_hit(step, true)) << rate;
        const Judgement judgement = judge(sound, step);
        EXPECT_TRUE(judgement.marginal || !judgement.at_fault()) << rate;
    }
}

}  // namespace
}  // namespace graze
