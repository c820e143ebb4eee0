#include "session/lessons/course.hpp"
#include "graze/classroom/html.hpp"
#include "session/lessons/teaching.hpp"
#include "session/view_file.hpp"
#include "state/editing.hpp"
#include "tests/code_support.hpp"
#include "tests/commands.hpp"
#include "tests/desk.hpp"

namespace graze {
namespace {

using classroom::Lesson;

TEST(Course, EveryStatedAnswerIsTheCodesAndEveryTaskCanBeMet) {
    ASSERT_EQ(built_in_lessons().size(), 15U);
    for (const Lesson& lesson : built_in_lessons()) {
        EXPECT_EQ(joined_text(mistakes_in(lesson), " "), "") << lesson.title;
        EXPECT_TRUE(lesson.steps.back().exercise) << lesson.title;
        for (const classroom::LessonStep& step : lesson.steps) {
            for (const classroom::Task& task : step.tasks)
                EXPECT_TRUE(!task.done || task.solution) << step.title;
            for (const classroom::Quiz& quiz : step.quizzes)
                EXPECT_TRUE(!quiz.choices.empty() || quiz.check) << step.title;
        }
    }
    Lesson spoilt = lesson_called("circles");
    spoilt.steps[0].tasks.at(0).solution = Vec{0, 0};
    spoilt.steps[1].quizzes.at(0).answer = "70";
    EXPECT_EQ(mistakes_in(spoilt).size(), 2U);
}

TEST(Course, ReleasedNumbersKeepTheirSubjects) {
    const std::vector<std::string> subjects{
        "Ranges",          "boxes",  "circles",    "Circle against box", "dot product", "cross",
        "Separating axes", "Floats", "Tunnelling", "Many objects",       "timings"};
    for (std::size_t i = 0; i < subjects.size(); ++i)
        EXPECT_TRUE(mentions(lesson_called(std::to_string(i + 1)).title, subjects[i]));
}

/// Without its indentation or its comments.
std::vector<std::string> statements_in(const std::string& code) {
    std::vector<std::string> statements;
    for (const std::string_view line : split_lines(code)) {
        const std::string_view statement = trimmed(line.substr(0, line.find("//")));
        if (!statement.empty()) statements.emplace_back(statement);
    }
    return statements;
}

TEST(Course, EveryLineThatIsShownIsALineOfCodeThatIsMarked) {
    for (const Lesson& lesson : built_in_lessons()) {
        const classroom::Exercise& exercise = *lesson.exercise();
        const std::vector<std::string> marked =
            statements_in(exercise.solutions.at("plain") + exercise.starters.at("plain"));
        int listings = 0;
        for (const classroom::LessonStep& step : lesson.steps) {
            for (const classroom::Block& block : step.words) {
                listings += block.code.empty() ? 0 : 1;
                for (const std::string& statement : statements_in(block.code)) {
                    EXPECT_GT(std::ranges::count(marked, statement), 0)
                        << lesson.title << ": " << statement;
                }
            }
        }
        EXPECT_GT(listings, 0) << lesson.title;
    }
}

class CourseIn : public InLanguage {};

TEST_P(CourseIn, EverySolutionScoresInFullAndEveryStarterGetsAHint) {
    const TemporaryFolder folder;
    for (const Lesson& lesson : built_in_lessons()) {
        const classroom::Exercise& exercise = *lesson.exercise();
        const classroom::Exam exam = exercise.exam();
        const auto mark = [&](const std::string& code) {
            return exam.grade_file(folder.write(file_name(), code));
        };
        const classroom::Grade solved = mark(exercise.solution_in(GetParam()).value());
        EXPECT_EQ(solved.score(), 100) << lesson.title << ": " << solved.error;
        // Compilers are slow, and a starter is a solution with some lines left out.
        if (facts_of(GetParam()).is_compiled) continue;
        const classroom::Grade begun = mark(exercise.starter_in(GetParam()));
        EXPECT_EQ(begun.error, "") << lesson.title;
        EXPECT_LE(begun.score(), 70) << lesson.title;
        EXPECT_NE(exercise.hint_for(begun), nullptr) << lesson.title;
    }
}

INSTANTIATE_TEST_SUITE_P(Each, CourseIn, every_language(), language_label);

TEST(Course, AStudentsCodeIsMarkedAsTheyTypeAndIsKept) {
    Desk desk;
    const Lesson& lesson = lesson_called("circle-box");
    desk.frame(command(read_in_language, code::Language::lua));
    desk.frame(command(open_lesson, lesson));
    desk.frame(command(go_to_step, lesson.steps.size() - 1));
    const auto verdict = [&desk] {
        desk.run_until([&desk] { return !desk.session.lessons.tutor.busy(); });
        return plain_text(desk.tab<view::LessonsSnapshot>().card.asides.at(0).words);
    };
    EXPECT_TRUE(mentions(verdict(), "Hint: The errors are at the four corners"));

    const std::string solution = lesson.exercise()->solution_in(code::Language::lua).value();
    desk.session.lessons.tutor.edit(solution);
    EXPECT_TRUE(mentions(verdict(), "Score 100"));
    EXPECT_TRUE(desk.session.lessons.progress.at(desk.session.lessons.course.key()).is_done);

    desk.frame(command(open_lesson, lesson_called("rays")));
    desk.frame(command(open_lesson, lesson));
    desk.frame(command(go_to_step, lesson.steps.size() - 1));
    EXPECT_EQ(desk.session.lessons.tutor.text(), solution);
}

TEST(Course, AClickerWalksTheWholeOfItAndTheUsersWorkComesBack) {
    Workbench bench;
    add_shape(bench, ShapeType::box);
    const Scene work = bench.scene();
    Course course;
    course.open(bench, built_in_lessons().front());
    int reveals = 0;
    for (; bench.notice.text.empty(); course.forward(bench))
        reveals += bench.verdicts_hidden ? 1 : 0;
    EXPECT_EQ(course.lesson()->title, built_in_lessons().back().title);
    EXPECT_GT(reveals, 14);
    course.close(bench);
    EXPECT_TRUE(bench.scene() == work);
}

TEST(Course, EditsCountAgainOnceTheLessonIsClosed) {
    Workbench bench;
    bench.open(Document(scene_of(sample_pair({}))));
    Course course;
    course.open(bench, classroom::parse_lesson({"mine.md", own_lesson_text()}));
    nudge_selected(bench, {5, 0});
    course.close(bench);
    EXPECT_FALSE(bench.document.modified());
    nudge_selected(bench, {5, 0});
    EXPECT_TRUE(bench.document.modified());
}

TEST(Course, AHandoutHoldsFormulasAndCodeAndGivesAnswersOnlyWhenAsked) {
    const Lesson& lesson = lesson_called("circle-box");
    EXPECT_TRUE(mentions(handout(lesson, true), "Answer: 300."));
    const std::string page = handout(lesson, false, code::Language::python);
    EXPECT_FALSE(mentions(page, "Answer"));
    for (const char* part : {"<svg", "def collide", "√"}) EXPECT_TRUE(mentions(page, part));

    const TemporaryFolder folder;
    for (int again = 0; again < 2; ++again)
        EXPECT_EQ(Ran({"handout", "4", "-o", folder.path("four.html")}).status, 0);
}

TEST(Course, ATeachersMarkdownKeepsItsMeaningAndJsonStaysLiteral) {
    const Lesson lesson = classroom::parse_lesson(
        {"mine.md", "---\ngraze_lesson: 3\n---\n# T\n## S\n$10^20 + \\sqrt{x^{2}}$\n\n" +
                        std::string(2, '$') + "\na*b\n" + std::string(2, '$') +
                        "\n1. Do\n   ```c\n   a*b*c\n   ```\n"});
    EXPECT_EQ(plain_text(lesson.steps.at(0).words), "10^20 + √(x²)\na×b\nDo\na*b*c\n");
    EXPECT_EQ(plain_text(classroom::literal_prose("dx*dx + dy*dy")), "dx*dx + dy*dy");
}

TEST(Course, ALinkLeavesTheSolutionOut) {
    Desk desk;
    desk.open("mine.md", read_source(GRAZE_SOURCE_DIR "/app/content/lessons/02-circles.md").text +
                             "\n```lua solution\n-- secret\n```\nAfterwards.\n");
    EXPECT_FALSE(mentions(view_text(desk.session), "secret"));
    EXPECT_TRUE(mentions(view_text(desk.session), "plain starter"));
    EXPECT_TRUE(mentions(view_text(desk.session), "Afterwards"));
}

TEST(Course, TheExampleInTheManualOpensWithNoMistake) {
    const std::string path = GRAZE_SOURCE_DIR "/docs/examples/lesson.md";
    const Lesson lesson = classroom::parse_lesson(read_source(path));
    EXPECT_EQ(joined_text(mistakes_in(lesson), " "), "");
    EXPECT_TRUE(lesson.steps.at(1).quizzes.at(0).is_right("50"));
    EXPECT_FALSE(lesson.steps.at(1).quizzes.at(0).is_right("70"));
    EXPECT_EQ(lesson.steps.at(2).variants.at(0)->name, "Centre only");
    EXPECT_TRUE(mentions(Ran({"check", path}).err, "this is a lesson"));
}

}  // namespace
}  // namespace graze
