// Each format of lesson reads into one model, and its plain code reads well in every language.
#include <string>
#include <vector>

#include "graze/classroom/html.hpp"
#include "graze/classroom/lesson.hpp"
#include "graze/classroom/listing.hpp"
#include "tests/code_support.hpp"
#include "tests/samples.hpp"

namespace graze::classroom {
namespace {

std::string listed(code::Language language, const std::string& plain) {
    return in_language({{Block::Kind::code, {}, "plain", plain}}, language).at(0).code;
}

TEST(PlainCode, KeepsItsCommentsAndItsLines) {
    const std::string plain = R"(// Above.
function slideOn(a: Box, walls: Box[]) {  // Head.
  let nearX = abs(a.left);  // Beside.

  for (const w of walls) {
    if (nearX != 0 && !done) return [nearX, 0];  // Short.
    if (w.top > 0) {
      // Your turn.
    }
  }
  return [0, 0];
}
)";
    EXPECT_EQ(listed(code::Language::python, plain), R"(# Above.
def slide_on(a, walls):  # Head.
    near_x = abs(a.left)  # Beside.

    for w in walls:
        if near_x != 0 and not done: return near_x, 0  # Short.
        if w.top > 0:
            # Your turn.
            pass
    return 0, 0
)");
    EXPECT_EQ(listed(code::Language::java, plain), R"(// Above.
static double[] slideOn(Box a, Box[] walls) {  // Head.
  double nearX = Math.abs(a.left);  // Beside.

  for (Box w : walls) {
    if (nearX != 0 && !done) return new double[] {nearX, 0};  // Short.
    if (w.top > 0) {
      // Your turn.
    }
  }
  return new double[] {0, 0};
}
)");
}

class PlainCodeIn : public InLanguage {};

TEST_P(PlainCodeIn, MeansWhatItMeansInJavaScript) {
    // Each line would be wrong, or would not compile, in some language if it were only respelled.
    const std::string plain = R"(function within(gap, reach) {
  return gap < reach || gap === reach;
}

function collide(a: Circle, b: Circle) {
  let end = - -(b.x - a.x), from = b.y - a.y
  const half = 1 / 2;
  let reach = 4 * half * (3 / (1 + 5));
  reach *= a.radius + /* and */ b.radius;
  let meets = within(end * end + from * from,
                     reach * reach);
  if (end < 0 != end < 0) {
    return !meets;
  } else if (reach < 0) return false;
  return reach >= 0 ? reach < 0 ? true : meets || false : false;
}
)";
    const Exercise exercise{{ShapeType::circle, ShapeType::circle}};
    const TemporaryFolder folder;
    const std::string program = program_in(GetParam(), plain, exercise.pins());
    const Grade grade = exercise.exam().grade_file(folder.write(file_name(), program));
    EXPECT_EQ(grade.score(), 100) << grade.error << program;
}

INSTANTIATE_TEST_SUITE_P(Each, PlainCodeIn, every_language(), language_label);

Lesson lesson_with(const std::string& blocks) {
    return parse_lesson({"mine.md", "---\ngraze_lesson: 3\n---\n# Title\n" + blocks});
}

TEST(PlainCode, WhatIsNotPlainIsShownAsWrittenAndTheTeacherIsTold) {
    const std::string loop = "let n = 9;\nwhile (n > 0) n = n - 1;\n";
    const Lesson lesson = lesson_with("```plain\n" + loop +
                                      "```\n```exercise\npair: box-box\n```\n```plain starter\n" +
                                      loop + "```\n```plain solution\n" + loop + "```\n");
    EXPECT_EQ(in_language(lesson.steps.at(0).words, code::Language::lua).at(0).code, loop);
    const std::string starter = lesson.exercise()->starter_in(code::Language::lua);
    EXPECT_TRUE(mentions(starter, "function collide(a, b)"));
    EXPECT_TRUE(mentions(starter, "\n-- while (n > 0) n = n - 1;\n"));
    EXPECT_EQ(lesson.exercise()->solution_in(code::Language::lua), loop);
    ASSERT_EQ(mistakes_in(lesson).size(), 3U);
    EXPECT_TRUE(
        mentions(mistakes_in(lesson)[1],
                 "starter is not translated, since its line 2 is not plain code at `while`"));
}

TEST(PlainCode, AnAlgorithmThatIsNotPlainIsLeftOutAndTheLessonOpens) {
    const std::string quiz = R"("question": {"ask": "Hit?", "about": "hit", "answer": "no"})";
    const auto step = [&quiz](const std::string& keys) {
        return "## Step\nWords.\n```scene\n{" + keys + ", " + quiz + "}\n```\n";
    };
    const Lesson lesson = lesson_with(
        "```plain algorithm My own\nfunction collide(a: Box, b: Box) {\n  return a @ b;\n}\n```\n" +
        step(R"("algorithms": ["My own"], "show": ["map"], "scene": {"shapes": [
            {"type": "box", "min": [0, 0], "max": [1, 1]},
            {"type": "box", "min": [2, 2], "max": [3, 3]}]})") +
        step(R"("algorithms": ["My own", "any/sat"])") +
        step(R"("algorithms": ["any/sat", "My own"])"));
    ASSERT_EQ(mistakes_in(lesson).size(), 1U);
    EXPECT_TRUE(
        mentions(mistakes_in(lesson)[0], "mine.md:5:1: the algorithm My own is left out: line 7 "));
    ASSERT_EQ(lesson.steps.size(), 3U);
    EXPECT_EQ(plain_text(lesson.steps[0].words), "Words.");
    EXPECT_FALSE(lesson.steps[0].has_a_scene());
    // No other algorithm may answer a question that is about it.
    EXPECT_EQ(lesson.steps[1].variants.size(), 1U);
    EXPECT_TRUE(lesson.steps[0].quizzes.empty() && lesson.steps[1].quizzes.empty());
    EXPECT_EQ(lesson.steps[2].scene.bodies.size(), 2U);
    EXPECT_EQ(lesson.steps[2].quizzes.size(), 1U);
}

TEST(Handout, KeepsTheLinesOfCodeAndOfWords) {
    const std::string page =
        handout(lesson_with("a\\\nb\n```python\nif a < b:\n    c()\n```\n"), false);
    EXPECT_TRUE(mentions(page, "<p>a<br>b</p>"));
    EXPECT_TRUE(mentions(page, "<code>if a &lt; b:\n    c()\n</code>"));
}

TEST(PlainCode, EndlessNestingIsRefused) {
    for (const std::string part :
         {"(", "- ", "1 + ", "f(", "a ? b : ", "if (a) ", "function f() {"}) {
        std::string plain;
        for (int i = 0; i < 20'000; ++i) plain += part;
        EXPECT_TRUE(
            mentions(problem_with_plain_code(plain + "1").value_or(""), "line 1 is not plain code"))
            << part;
    }
}

TEST(PlainCode, NoCommentIsLostWhereverItStands) {
    const std::vector<std::string> parts{
        "function", "f",    "(", "a", ":",  "Box", ")", "{", "let",      "x", "=",
        "1",        "+",    "2", ";", "if", "(",   "x", ")", "x",        "=", "0",
        ";",        "else", "{", "}", "if", "(",   "x", ")", "{",        "}", "else",
        "x",        "=",    "1", ";", "if", "(",   "x", ")", "return x", ";", "}"};
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        std::string plain;
        std::vector<std::string> notes;
        for (const std::string& part : parts) {
            plain += part + (random() % 4 == 0 ? "\n" : " ");
            if (random() % 4 != 0) continue;
            notes.push_back("note " + std::to_string(notes.size()) + '.');
            plain +=
                random() % 2 == 0 ? "// " + notes.back() + '\n' : "/* " + notes.back() + " */ ";
        }
        const std::string lua = listed(code::Language::lua, plain);
        for (const std::string& note : notes) ASSERT_TRUE(mentions(lua, "-- " + note)) << plain;
    }
}

/// The step comes back from the lesson that is written for it.
void expect_a_round_trip(const LessonStep& step) {
    const Answer answer = judgements_on(step, step.pair()).at(0).answer;
    const std::string text = new_lesson_text(step, answer.hit);
    ASSERT_TRUE(text.starts_with("---\ngraze_lesson: 3\n"));
    const Lesson lesson = parse_lesson({"new.md", text});
    EXPECT_EQ(joined_text(mistakes_in(lesson), " "), "") << text;
    const LessonStep& again = lesson.steps.at(0);
    EXPECT_EQ(again.scene.bodies, step.scene.bodies);
    EXPECT_EQ(again.scene.y_up, step.scene.y_up);
    EXPECT_EQ(again.overlays, step.overlays);
    EXPECT_EQ(again.variants.at(0)->id, step.variants[0]->id);
    EXPECT_EQ(again.variants.at(0)->touching, step.variants[0]->touching);
    EXPECT_EQ(again.variants.at(0).tuning.precision, step.variants[0].tuning.precision);
    EXPECT_EQ(again.quizzes.at(0).answer, answer.hit ? "yes" : "no");
    EXPECT_EQ(new_lesson_text(again, answer.hit), text);
}

TEST(NewLesson, EveryStepThatHasAnAlgorithmComesBackFromItsMarkdown) {
    int steps = 0;
    int scripts = 0;
    for (const char* folder :
         {"/app/content/lessons", "/app/tests/released", "/app/tests/released/184c558"}) {
        for (const auto& entry :
             std::filesystem::directory_iterator(GRAZE_SOURCE_DIR + std::string(folder))) {
            const std::string path = path_text(entry.path());
            if (!mentions(path.substr(path.rfind("/app/")), "lesson")) continue;
            SCOPED_TRACE(path);
            for (const LessonStep& step : parse_lesson(read_source(path)).steps) {
                if (step.variants.empty()) continue;
                expect_a_round_trip(step);
                ++steps;
                scripts += step.variants[0]->is_foreign() ? 1 : 0;
            }
        }
    }
    EXPECT_GE(steps, 5);
    EXPECT_EQ(scripts, 2);
}

TEST(NewLesson, AScriptsNameAndTextCannotBreakOutOfItsBlock) {
    const std::string lua =
        "-- graze: box=corner\n--[[\n```\n## Not a step\n]]\n"
        "function hit(a, b) return a.x < b.x + b.w and a.x + a.w > b.x and a.y < b.y + b.h and a.y "
        "+ a.h > b.y end";
    const LessonStep step{
        .scene = scene_of({BoxD{{300, -30}, {340, 10}}, BoxD{{0, 0}, {320, 200}}}),
        .variants = {Variant(
            code::load({"my  ```\n\"solution\" .lua", lua},
                       {.corrections = code::parse_pins("box-box box=center reading=settled")}))}};
    const Lesson lesson = parse_lesson({"new.md", without_solutions(new_lesson_text(step, false))});
    ASSERT_EQ(lesson.steps.size(), 1U);
    // The boxes overlap, so it says no only under the reading that the user chose.
    EXPECT_FALSE(judgements_on(lesson.steps[0], step.pair()).at(0).answer.hit);
}

TEST(JsonLesson, ReadsAsTheSameStepsInMarkdownDo) {
    const Lesson json = parse_lesson({"old.json", samples::lesson});
    const std::string text = samples::lesson;
    const std::size_t first = text.find("{\"text\":\"x\"");
    const std::size_t second = text.find(",\n{\"text\":\"y\"");
    const Lesson markdown =
        lesson_with("##  One\nx\n```scene\n" + text.substr(first, second - first) +
                    "\n```\n## Two\ny\n```scene" +
                    text.substr(second + 1, text.size() - second - 3) + "\n```\n");
    for (const Lesson& lesson : {json, markdown}) {
        ASSERT_EQ(lesson.steps.size(), 2U);
        const LessonStep& step = lesson.steps[0];
        EXPECT_EQ(plain_text(step.words), "x");
        EXPECT_EQ(step.variants.at(0), variant_named("box-circle/clamp", Precision::float64));
        EXPECT_TRUE(step.shows("map"));
        EXPECT_EQ(plain_text(step.quizzes.at(0).ask), "?");
        EXPECT_TRUE(step.quizzes.at(0).is_right("no"));
        EXPECT_EQ(step.tasks.at(0).goal, "touching");
        EXPECT_EQ(step.tasks.at(0).solution, (Vec{1, 1}));
        EXPECT_EQ(lesson.steps[1].crowd.value().recipe.count, 20U);
        EXPECT_EQ(joined_text(lesson.steps[1].quizzes.at(0).choices, " "), "grid sweep");
    }
}

}  // namespace
}  // namespace graze::classroom
