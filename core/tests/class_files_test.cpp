// Nothing that a teacher wrote is lost, and no student gets another's id.
#include <fmt/format.h>

#include <string>
#include <vector>

#include "graze/classroom/lesson.hpp"
#include "graze/classroom/submissions.hpp"
#include "tests/support.hpp"

namespace graze::classroom {
namespace {

Lesson lesson_of(const std::string& body) {
    return parse_lesson({"mine.md", "---\ngraze_lesson: 3\n---\n# Title\n" + body});
}

std::string fenced(const std::string& kind, const std::string& lines) {
    return "```" + kind + '\n' + lines + "\n```\n";
}

std::string question_block(const std::string& ask) {
    return fenced("question", "ask: " + ask + "\nanswer: 1");
}

std::string words_of(const LessonStep& step) {
    return plain_text(filled_in(step.words, run_picture(step.picture)));
}

std::string asked_in(const LessonStep& step) {
    return step.quizzes.empty() ? "" : plain_text(step.quizzes[0].ask);
}

TEST(LessonFiles, ASecondQuestionGoesOnInAStepOfItsOwn) {
    const Lesson lesson = lesson_of("## Quiz\nBefore.\n" + question_block("First?") + "Between.\n" +
                                    question_block("Second?") + "## Next\nMore.\n");
    ASSERT_EQ(lesson.steps.size(), 3U);
    EXPECT_EQ(asked_in(lesson.steps[0]), "First?");
    EXPECT_EQ(words_of(lesson.steps[0]), "Before.");
    EXPECT_EQ(asked_in(lesson.steps[1]), "Second?");
    EXPECT_EQ(words_of(lesson.steps[1]), "Between.");
    EXPECT_EQ(lesson.steps[1].title, "Quiz");

    const Lesson in_one = lesson_of(fenced("question", "ask: A?\nanswer: 1\nask: B?\nanswer: 2"));
    ASSERT_EQ(in_one.steps.size(), 2U);
    EXPECT_EQ(in_one.steps[0].quizzes.at(0).answer, "1");
    EXPECT_EQ(asked_in(in_one.steps[1]), "B?");
}

TEST(LessonFiles, StepsUnderOneHeadingShareItsPictureOrScene) {
    const std::string picture = fenced("picture", "p = drag(30, 40, blue)");
    const std::string both =
        "At {{p.x}}.\n" + question_block("A?") + "And {{p.y}}.\n" + question_block("B?");
    for (const std::string& body : {picture + both, both + picture}) {
        const Lesson lesson = lesson_of("## One\n" + body + "## Two\nWords.\n");
        ASSERT_EQ(lesson.steps.size(), 3U);
        EXPECT_EQ(words_of(lesson.steps[0]), "At 30.");
        EXPECT_EQ(words_of(lesson.steps[1]), "And 40.");
        EXPECT_FALSE(lesson.steps[2].has_a_picture());
    }
    const std::string scene = fenced("scene", R"({"scene":{"shapes":[{"type":"point","at":[0,0]},
        {"type":"point","at":[5,0]}]},"algorithms":["any/gjk"],"task":{"ask":"Go.","goal":"touching"}})");
    const Lesson lesson = lesson_of(scene + question_block("A?") + question_block("B?"));
    EXPECT_EQ(lesson.steps.at(1).scene, lesson.steps[0].scene);
    EXPECT_EQ(lesson.steps[0].tasks.size(), 1U);
    EXPECT_TRUE(lesson.steps[1].tasks.empty());
    EXPECT_EQ(lesson_of(scene + scene).steps.size(), 2U);
}

TEST(LessonFiles, NoBlockTakesThePlaceOfAnother) {
    const std::string picture = fenced("picture", "a = 1");
    for (const std::string& block :
         {picture, fenced("task", "ask: Go.\ndone: false"), fenced("exercise", "pair: box-box")})
        EXPECT_EQ(lesson_of(joined_text({block, block, block}, "")).steps.size(), 3U) << block;
    const Lesson added = lesson_of(picture + fenced("picture more", "b = 2") +
                                   fenced("picture more", "c = 3") + "{{a + b + c}}");
    EXPECT_EQ(words_of(added.steps.at(0)), "6");
    const Lesson late = lesson_of(fenced("exercise", "pair: box-box") + question_block("A?") +
                                  question_block("B?") + fenced("lua starter", "-- here"));
    EXPECT_EQ(late.exercise()->starters.at("lua"), "-- here\n");
}

TEST(LessonFiles, AnySpaceServesAfterAMark) {
    for (const std::string space : {" ", "\t", "\u00A0", "\u3000", "\u00A0 "}) {
        const std::string text = fmt::format(
            "---\ngraze_lesson: 3\n---\n#{0}Title\n##{0}One\n###{0}Small\n-{0}item\n"
            "```question\nask: A?\nanswer:{0}1\n```\n ## C# ##\n",
            space);
        const Lesson lesson = parse_lesson({"mine.md", text});
        EXPECT_EQ(without_solutions(fmt::format("```lua{}solution\nsecret\n```\n", space)), "");
        EXPECT_EQ(lesson.title, "Title");
        ASSERT_EQ(lesson.steps.size(), 2U);
        EXPECT_EQ(lesson.steps[0].title, "One");
        EXPECT_EQ(words_of(lesson.steps[0]), "Small\nitem");
        EXPECT_EQ(lesson.steps[0].words.at(0).kind, Block::Kind::heading);
        EXPECT_EQ(lesson.steps[0].words.at(1).kind, Block::Kind::item);
        EXPECT_EQ(lesson.steps[1].title, "C#");
    }
}

TEST(Students, GetTheirOwnIdFromEachOfCanvassNames) {
    const std::vector<std::pair<std::string, Student>> named{
        {"student_a101_question_77_9001_hits.py", {"student_a", "101"}},
        {"student_b102_question_77_9002_hw_3_2026_a.py", {"student_b", "102"}},
        {"o-neil_jo5_question_1234_56789_hits.py", {"o-neil_jo", "5"}},
        {"_88_question_7_12_hits.py", {"_", "88"}},
        {"ada_123_4567_question_1_2_hits.py", {"ada", "123"}},
        {"ada_123_2026_1_hits.py", {"ada", "123"}},
        {"team_3_123_4567_hits.py", {"team_3", "123"}},
        {"ada_LATE_123_text.html", {"ada", "123", true}},
        {"LATE_anon_a1B2c_9005_hits.py", {"anon", "a1B2c", true}},
        {"anon_a1B2c_link.html", {"anon", "a1B2c"}}};
    for (const auto& [file, student] : named) EXPECT_EQ(student_in("in/" + file), student) << file;
}

TEST(Students, GetNoIdFromANameThatTheyChose) {
    for (const char* file :
         {"hw_3_2026_first.py", "HW_3_101_ada.py", "lab2_1_500_ada.js", "boxes_3_2026_ada.py",
          "boxes_1_20260115_ada.py", "boxes_01_100_ada.py", "cs_101_2026_ada.py",
          "hw3_question_1_2_ada.py", "ada_question_1_200_hits.py", "question_1_100_ada.py"})
        EXPECT_FALSE(student_in(file)) << file;
}

}  // namespace
}  // namespace graze::classroom
