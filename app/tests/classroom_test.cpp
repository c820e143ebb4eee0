#include "graze/classroom/html.hpp"
#include "state/course.hpp"
#include "state/editing.hpp"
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
    spoilt.steps[1].quiz.value().answer = "yes";
    spoilt.steps[2].task.value().solution = Vec{999, 999};
    EXPECT_EQ(mistakes_in(spoilt).size(), 2U);
}

TEST(Lessons, AClickerWalksTheWholeCourseAndTheUsersWorkComesBack) {
    Workbench bench;
    add_shape(bench, ShapeType::box);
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

TEST(Lessons, AHandoutGivesAnswersOnlyWhenAsked) {
    const classroom::Lesson& lesson = built_in_lessons()[3];
    EXPECT_TRUE(mentions(handout(lesson, true), "Answer: no."));
    EXPECT_FALSE(mentions(handout(lesson, false), "Answer"));
    EXPECT_TRUE(mentions(handout(lesson, false), "<svg"));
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

}  // namespace
}  // namespace graze
