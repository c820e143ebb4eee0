#include "graze/classroom/html.hpp"
#include "state/arcade.hpp"
#include "state/course.hpp"
#include "state/editing.hpp"
#include "state/findings.hpp"
#include "state/recovery.hpp"
#include "state/scripts.hpp"
#include "tests/commands.hpp"

namespace graze {
namespace {

TEST(Lessons, EveryStatedAnswerIsTheCodesAndEveryTaskCanBeMet) {
    ASSERT_GE(built_in_lessons().size(), 11U);
    for (const classroom::Lesson& lesson : built_in_lessons()) {
        EXPECT_EQ(joined_text(mistakes_in(lesson), " "), "") << lesson.title;
        for (const classroom::LessonStep& step : lesson.steps)
            EXPECT_TRUE(!step.task || step.task->solution) << step.title;
    }
    classroom::Lesson spoilt = built_in_lessons().front();
    spoilt.steps[1].question.value().answer = "yes";
    spoilt.steps[2].task.value().solution = Vec{999, 999};
    EXPECT_EQ(mistakes_in(spoilt).size(), 2U);
}

TEST(Lessons, AClickerWalksTheWholeCourseAndTheUsersWorkComesBack) {
    Workbench bench;
    add_shape(bench, Kind::box);
    const Scene work = bench.scene();
    Course course;
    course.open(bench, built_in_lessons().front());
    int reveals = 0;
    for (; bench.notice.text.empty(); course.forward(bench))
        reveals += bench.verdicts_hidden ? 1 : 0;
    EXPECT_EQ(course.lesson()->title, built_in_lessons().back().title);
    EXPECT_GT(reveals, 20);
    course.close(bench);
    EXPECT_TRUE(bench.scene() == work);
}

TEST(Lessons, PresentingHidesFiguresOnlyWhereAQuestionIsAsked) {
    Workbench bench;
    Course course;
    course.hide_all = true;
    course.open(bench, built_in_lessons().front());
    for (std::size_t i = 0; i < course.lesson()->steps.size(); ++i) {
        course.go_to(bench, i);
        EXPECT_TRUE(bench.verdicts_hidden);
        EXPECT_EQ(bench.figures_hidden(), course.step().quiz.has_value());
    }
}

TEST(Lessons, EditsCountAgainOnceTheLessonIsClosed) {
    Workbench bench;
    Course course;
    course.open(bench, built_in_lessons().front());
    nudge_selected(bench, {5, 0});
    course.close(bench);
    EXPECT_FALSE(bench.document.modified());
    nudge_selected(bench, {5, 0});
    EXPECT_TRUE(bench.document.modified());
}

TEST(Lessons, OneStartedFromAViewOpensAndFollowsEdits) {
    const TemporaryFolder folder;
    std::string text = lesson_text(built_in_lessons()[3].steps[0]);
    Workbench bench;
    Course course;
    course.open_file(bench, folder.write("mine.json", text));
    EXPECT_EQ(bench.notice.text, "");
    folder.write("mine.json", text.replace(text.find("My lesson"), 9, "Edited"));
    EXPECT_TRUE(course.reload_if_changed(bench));
    folder.write("mine.json", "{");
    course.reload_if_changed(bench);
    EXPECT_EQ(course.lesson()->title, "Edited");
    EXPECT_TRUE(mentions(bench.notice.text, "mine.json:1:"));
}

TEST(Lessons, AHandoutGivesAnswersOnlyWhenAsked) {
    const classroom::Lesson& lesson = built_in_lessons()[3];
    EXPECT_TRUE(mentions(handout(lesson, true), "Answer: no."));
    EXPECT_FALSE(mentions(handout(lesson, false), "Answer"));
    EXPECT_TRUE(mentions(handout(lesson, false), "<svg"));
}

TEST(Scripts, JoinTheTableAndSurviveABrokenSave) {
    const TemporaryFolder folder;
    Workbench bench;
    Scripts scripts;
    Findings findings;
    scripts.open(bench, folder.write("box_circle.lua", "function collide(a, b) return true end"),
                 {});
    findings.update(bench);
    EXPECT_TRUE(findings.active()->chosen().judgement.value().answer.hit);
    folder.write("box_circle.lua", "function collide(");
    scripts.reload_changed(bench);
    EXPECT_TRUE(mentions(bench.notice.text, "box_circle.lua:1:"));
    folder.write("box_circle.lua", "function collide(a, b)\nreturn a.w > 0 end");
    scripts.reload_changed(bench);
    findings.update(bench);
    EXPECT_TRUE(mentions(findings.active()->chosen().failure, "box_circle.lua:2:"));
}

TEST(Grade, MarksAFolderAndOneFailureSpoilsNoOther) {
    const TemporaryFolder folder;
    folder.write("ada.lua", read_source(GRAZE_SOURCE_DIR "/docs/examples/box_circle.lua").text);
    folder.write("bob.lua", "function collide() while true do end end");
    folder.write("cy.lua", "function (");
    Ran ran({"grade", "box-circle", folder.path(), "--json", "--csv", folder.path("marks.csv"),
             "--html", folder.path("marks.html")});
    EXPECT_EQ(ran.status, 1);
    const std::vector<JsonNode> lines = ran.lines();
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ(lines[0].at("wrong").number(), 0);
    EXPECT_TRUE(mentions(lines[1].at("error").string(), "endless loop"));
    EXPECT_EQ(lines[2].at("wrong").number(), lines[2].at("cases").number());
    EXPECT_EQ(split_lines(read_source(folder.path("marks.csv")).text).size(), 4U);
}

TEST(Arcade, ADemonstrationRunsUpToItsFaultAndStops) {
    Arcade arcade;
    arcade.set_view(Arcade::View::both);
    arcade.demonstrate(games::demonstrations().front());
    while (arcade.playing) arcade.pass_time(0.016);
    EXPECT_EQ(arcade.runs()[0].now().faults.at(0).kind, "tunnelled");
    EXPECT_EQ(arcade.runs()[1].fault_count(), 0U);
    EXPECT_EQ(arcade.runs()[1].now().frame, arcade.frame());
}

TEST(Arcade, EachDemonstrationOpensWithATestThatFitsItsShapes) {
    std::set<std::string> opened;
    for (const auto& demonstration : games::demonstrations()) {
        if (demonstration.fault.empty()) continue;
        Arcade arcade;
        arcade.demonstrate(demonstration);
        while (arcade.playing) arcade.pass_time(0.1);
        const games::Recording& run = arcade.runs()[0];
        const games::AskedTest asked =
            test_in_force(arcade.game(), run.rules(), pair_of_interest(run.now()).value());
        EXPECT_TRUE(algorithm_named(asked.id)->fits(asked.pair)) << asked.id;
        opened.insert(asked.id);
    }
    EXPECT_TRUE(opened.contains("segment-circle/projection"));
}

TEST(Recovery, OffersOnlyTheWorkOfARunThatIsGone) {
    const TemporaryFolder folder;
    Workbench bench;
    add_shape(bench, Kind::polygon);
    const Recovery next(folder.path());
    {
        Recovery crashing(folder.path());
        crashing.keep(bench);
        while (crashing.writing()) std::this_thread::yield();
        EXPECT_TRUE(next.find_abandoned().documents.empty());
    }
    const Recovery::Abandoned abandoned = next.find_abandoned();
    EXPECT_TRUE(abandoned.documents.at(0).scene() == bench.scene());
    EXPECT_TRUE(abandoned.documents.at(0).modified());
    Recovery::discard(abandoned);
    EXPECT_TRUE(next.find_abandoned().folders.empty());
}

TEST(Recovery, RestoredWorkAlwaysHasExactlyOneCopy) {
    const TemporaryFolder folder;
    Workbench first;
    add_shape(first, Kind::capsule);
    const auto keep = [](Recovery& run, const Workbench& bench) {
        run.keep(bench);
        while (run.writing()) std::this_thread::yield();
    };
    {
        Recovery crashing(folder.path());
        keep(crashing, first);
    }
    for (const bool lives_to_autosave : {false, true}) {
        {
            Workbench bench;
            Recovery crashing(folder.path());
            crashing.restore(crashing.find_abandoned(), bench);
            if (lives_to_autosave) keep(crashing, bench);
        }
        const Recovery::Abandoned left = Recovery(folder.path()).find_abandoned();
        ASSERT_EQ(left.documents.size(), 1U);
        EXPECT_TRUE(left.documents[0].scene() == first.scene());
    }
}

}  // namespace
}  // namespace graze
