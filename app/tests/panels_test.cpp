#include <algorithm>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "state/editing.hpp"
#include "state/presets.hpp"
#include "tests/desk.hpp"

namespace graze {
namespace {

using view::CompareSnapshot;

class Panels : public testing::Test, protected Desk {
protected:
    void push_crate_deep() {
        open("scene.json", crate_and_wall);
        session.bench.snap = true;
        click(snapshot().questions, "Push-out");
        frame(on_bench(&Workbench::choose, std::string("push/box-overlap-rectangle")));
        drag({110, -70}, {110, 70});
    }

    std::string legend() const {
        std::string text;
        for (const LegendLine& line : tab().canvas.legend) text += line.text + '\n';
        return text;
    }
};

TEST_F(Panels, ABoxDraggedDeepShowsAWrongArrowBesideTheReferees) {
    push_crate_deep();
    EXPECT_EQ(tab().results.referee.rest, "push (0, -100)");
    EXPECT_EQ(row("push/box-least-overlap").verdict.text, "✓ right");
    EXPECT_EQ(row("push/box-overlap-rectangle").answer, "(0, -60)");
    EXPECT_EQ(row("push/box-overlap-rectangle").verdict.text, "✗ too short by 40");
    EXPECT_TRUE(mentions(labels_in(tab().canvas.drawing), "referee: push 100"));
    EXPECT_TRUE(mentions(labels_in(tab().canvas.drawing), "too short by 40"));
    EXPECT_TRUE(tab().results.details.claims.at(0).is_wrong);
}

TEST_F(Panels, ACoarseMapComesFirstAndAMapTellsWrongNumbersFromWrongHits) {
    push_crate_deep();
    host.run_everything();
    press('M');
    for (int slice = 0; slice < 3; ++slice) host.turns.run_one();
    frame();
    EXPECT_TRUE(std::ranges::any_of(tab().canvas.drawing, [](const draw::Mark& mark) {
        return std::holds_alternative<draw::Raster>(mark.primitive);
    }));
    run_until([this] { return !session.maps[0].busy(); });
    EXPECT_TRUE(mentions(legend(), "missed: 0.0%"));
    EXPECT_TRUE(mentions(legend(), "wrong number: 38."));
}

TEST_F(Panels, HiddenVerdictsReachNoPanel) {
    push_crate_deep();
    press('R');
    const view::Results results = tab().results;
    EXPECT_EQ(results.referee.word + results.referee.rest, "?");
    EXPECT_TRUE(results.details.claims.empty());
    for (const view::TableRow& shown : results.table.rows) {
        EXPECT_EQ(shown.answer + shown.verdict.text, "?");
        EXPECT_FALSE(shown.at_fault);
    }
    EXPECT_FALSE(mentions(labels_in(tab().canvas.drawing), "too short"));
    press('.');
    EXPECT_TRUE(tab().results.details.steps.value().lines.empty());
    press('2', control);
    EXPECT_EQ(tab<CompareSnapshot>().referee, "Referee: ?");
    for (const CompareSnapshot::Pane& pane : tab<CompareSnapshot>().panes)
        EXPECT_EQ(pane.result.text, "?");
}

TEST_F(Panels, EveryQuestionEitherAnswersOrOffersWhatItLacks) {
    for (const Question* question : questions::all()) {
        session.bench = {};
        open("scene.json", crate_and_wall);
        click(snapshot().questions, question->words.title);
        if (const auto invitation = tab().results.invitation)
            frame(invitation->buttons.at(0).command);
        ASSERT_FALSE(tab().results.invitation) << question->words.title;
        EXPECT_EQ(session.subject.value().question, question);
        EXPECT_FALSE(tab().results.table.rows.empty());
    }
}

TEST_F(Panels, EveryFaultsButtonShowsThatFault) {
    for (const auto& algorithm : catalogue()) {
        for (const Fault& fault : algorithm->faults) {
            session.bench = {};
            frame(command(show_example, fault.example, algorithm->id, "Fault"));
            EXPECT_TRUE(row(algorithm->id).chosen) << algorithm->id;
            EXPECT_NE(row(algorithm->id).verdict.text, "✓ right") << algorithm->id;
        }
    }
}

TEST_F(Panels, PresetsChooseTheirAlgorithmAndQuestion) {
    for (const Preset& preset : presets()) {
        frame(on_bench(open_preset, preset));
        EXPECT_TRUE(row(preset.algorithm).chosen) << preset.algorithm;
        EXPECT_TRUE(&preset > &presets()[3] || row(preset.algorithm).at_fault) << preset.algorithm;
    }
}

TEST_F(Panels, AHuntLoadsItsFindAndBackReturnsToTheWork) {
    push_crate_deep();
    const Scene work = session.bench.scene();
    frame(tab().results.details.hunt.command);
    EXPECT_EQ(tab().results.details.hunt.label, "Stop");
    run_until([this] { return !session.workbench.is_hunting(); });
    EXPECT_TRUE(row("push/box-overlap-rectangle").at_fault);
    frame(snapshot().strips.way_back.value().command);
    EXPECT_TRUE(session.bench.scene() == work);
}

TEST_F(Panels, TheSourceIsPlainAndLightsOnlyWhatRan) {
    open("scene.json", crate_and_wall);
    frame(on_bench(&Workbench::choose, std::string("push/box-least-overlap")));
    click(tab().results.details.modes, "Step through");
    const std::vector<view::SourceLine> lines = tab().results.details.steps.value().lines;
    EXPECT_EQ(std::ranges::count(lines, true, &view::SourceLine::current), 1);
    for (const view::SourceLine& line : lines) {
        for (const char* noise : {"template", "<T>", "Tracer", "STEP", "RESULT"})
            EXPECT_FALSE(mentions(line.code, noise));
        // The boxes are apart, so no push is worked out.
        EXPECT_FALSE(line.ran && mentions(line.code, ".push")) << line.code;
    }
}

TEST_F(Panels, ABulletIsPairedWithWhatItHitsAndEveryTabGivesOneTime) {
    open("scene.json", R"({"graze":1,"shapes":[
        {"name":"gun","type":"box","min":[-30,-5],"max":[-10,5]},
        {"name":"wall","type":"box","min":[105,-50],"max":[110,50]},
        {"name":"bullet","type":"circle","center":[0,0],"radius":5,"motion":[400,0]}]})");
    frame(on_bench(&Workbench::select, std::size_t{2}));
    click(snapshot().questions, "Sweep");
    EXPECT_EQ(tab().shapes.row(1).role, "b");
    EXPECT_TRUE(mentions(tab().results.referee.rest, "t = 0.25"));
    press('2', control);
    EXPECT_TRUE(mentions(tab<CompareSnapshot>().referee, "t = 0.25"));
    press('1', control);
    frame(command(set_frames, FrameClock{10}));
    EXPECT_TRUE(mentions(tab().results.referee.detail, "t = 0.25"));
    run_until([this] { return !tab().sweep.value().plot.value().curves.empty(); });
}

TEST_F(Panels, APinnedPartnerStaysAndCanBeTouched) {
    open("scene.json", crate_and_wall);
    click(tab().shapes.adders, "Circle");
    frame(on_bench(reshape, std::size_t{2}, Shape(CircleD{{110, -130}, 10})));
    EXPECT_EQ(tab().shapes.row(1).role, "b");
    frame(on_bench(&Workbench::toggle_pin, std::size_t{0}));
    press('T');
    EXPECT_EQ(tab().shapes.row(0).role, "b pinned");
    EXPECT_EQ(tab().results.referee.word, "TOUCHING");
}

TEST_F(Panels, TypingAnAngleMakesARotatedBoxInOneUndoStep) {
    open("scene.json", crate_and_wall);
    frame(on_bench(&Workbench::select, std::size_t{1}));
    for (const char* text : {"-", "-3", "-30"})
        frame(on_bench(type_number, std::size_t{1}, NumberId{"angle"}, std::string(text)));
    frame(on_bench(finish_typing));
    EXPECT_EQ(tab().inspector.value().title, "Selected rotated box");
    EXPECT_EQ(tab().inspector.value().numbers.back().values, std::vector{-30.0});
    EXPECT_EQ(row("obb-obb/four-axes").verdict.text, "✓ right");
    press('Z', control);
    EXPECT_EQ(snapshot().title, "scene.json - Graze");
}

TEST_F(Panels, ControlAndPlusEnlargesTheTextWithOrWithoutShift) {
    press('=', control);
    press('=', control | shift);
    EXPECT_EQ(session.settings.zoom, 1.25);
    press('-', control);
    EXPECT_EQ(session.settings.zoom, 1.125);
}

TEST_F(Panels, TheTableSortsAndAnUntickedRowIsNotRun) {
    push_crate_deep();
    frame(command(sort_table, int{view::verdict_column}));
    EXPECT_TRUE(tab().results.table.rows.front().at_fault);
    frame(command(toggle_ticked, std::string("push/epa")));
    run_until([this] { return !row("push/box-diagonals").mixed.text.empty(); });
    EXPECT_EQ(row("push/epa").verdict.text + row("push/epa").mixed.text, "");
}

TEST_F(Panels, CompareStartsWithTheChosenAlgorithmAndRepeatsNone) {
    push_crate_deep();
    press('2', control);
    const std::vector<CompareSnapshot::Pane> panes = tab<CompareSnapshot>().panes;
    EXPECT_TRUE(mentions(panes.at(0).result.text, "too short by 40"));
    std::set<std::size_t> shown;
    for (const CompareSnapshot::Pane& pane : panes) shown.insert(pane.algorithm.index);
    EXPECT_EQ(shown.size(), 3U);
}

TEST_F(Panels, EachGameDemonstrationStopsAtItsFaultAndOpensInTheWorkbench) {
    for (const games::Demonstration& demonstration : games::demonstrations()) {
        if (!demonstration.fault) continue;
        play("Pong");
        session.play.game.demonstrate(demonstration);
        while (session.play.game.playing) session.update(0.1);
        const view::GameSnapshot::Field field = played<view::GameSnapshot>().fields.at(0);
        EXPECT_FALSE(field.faults.empty()) << demonstration.title;
        frame(field.open.command);
        EXPECT_EQ(tab().results.details.id, session.bench.lineup.chosen);
    }
}

TEST_F(Panels, RepairedRulesKeepInStepAndHaveNoFault) {
    play("Pong");
    click(played<view::GameSnapshot>().views, "Both");
    frame(played<view::GameSnapshot>().demonstrations.front().command);
    run_until([this] { return !session.play.game.playing; });
    const std::vector<view::GameSnapshot::Field> fields = played<view::GameSnapshot>().fields;
    EXPECT_FALSE(timeline().lanes.at(0).faulty_frames.empty());
    EXPECT_TRUE(timeline().lanes.at(1).faulty_frames.empty());
    EXPECT_EQ(fields.size(), 2U);
}

TEST_F(Panels, HugeCellsCostTheGridTestsButNoPairs) {
    session.crowd.moving = false;
    press('4', control);
    run_until([this] { return session.crowd.frame().has_value(); });
    const broadphase::Found usual = session.crowd.frame().value().found;
    session.crowd.cell_scale = 10;
    run_until([&] { return session.crowd.frame().value().found.tests > 10 * usual.tests; });
    EXPECT_EQ(session.crowd.frame().value().found.count, usual.count);
}

TEST_F(Panels, TheCrowdCountsTheOpenScenesPairs) {
    push_crate_deep();
    press('4', control);
    frame(tab<view::CrowdSnapshot>().from_scene.command);
    run_until([this] { return session.crowd.frame() && session.crowd.frame()->shapes == 2; });
    EXPECT_EQ(tab<view::CrowdSnapshot>().counts.at(3).second, "1");
}

TEST_F(Panels, ALessonWithholdsItsAnswerUntilAGuess) {
    press('5', control);
    const auto aside = [this] { return tab<view::LessonsSnapshot>().card.asides.at(0); };
    while (aside().buttons.empty()) press(key::page_down);
    EXPECT_FALSE(mentions(plain_text(aside().words), "Answer"));
    click(aside().buttons, session.lessons.course.step().quizzes.at(0).answer);
    EXPECT_TRUE(mentions(plain_text(aside().words), "✓ Yes. Answer: 0."));
}

}  // namespace
}  // namespace graze
