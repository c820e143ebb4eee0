#include "graze/analysis/verdict.hpp"
#include "graze/classroom/exercises.hpp"
#include "graze/classroom/html.hpp"
#include "graze/code/run/load.hpp"
#include "tests/support.hpp"

namespace graze::classroom {
namespace {

#ifdef __EMSCRIPTEN__
constexpr bool can_start_programs = false;
#else
constexpr bool can_start_programs = true;
#endif

constexpr const char* lua_helpers = R"(
function P(x, y) return {x = x, y = y} end
function dist(p, q) return math.sqrt(math.pow(p.x - q.x, 2) + math.pow(p.y - q.y, 2)) end
function inside(box, p) return p.x >= box.min.x and p.x <= box.max.x and p.y >= box.min.y and p.y <= box.max.y end
function height(p, q, c) return math.abs((q.x - p.x) * (c.y - p.y) - (q.y - p.y) * (c.x - p.x)) / dist(p, q) end
function projection(p, q, b)
  local c, dx, dy = b.center, q.x - p.x, q.y - p.y
  return ((c.x - p.x) * dx + (c.y - p.y) * dy) * ((c.x - q.x) * dx + (c.y - q.y) * dy) < 0 and height(p, q, c) < b.radius
end
function vertices(a, b)
  local c, v = b.center, {a.min, P(a.max.x, a.min.y), P(a.min.x, a.max.y), a.max}
  for i = 2, 4 do for j = i, 2, -1 do
    if dist(v[j], c) < dist(v[j - 1], c) then v[j], v[j - 1] = v[j - 1], v[j] end
  end end
  local foot = v[1].y == v[2].y and P(c.x, v[1].y) or P(v[1].x, c.y)
  return dist(inside(a, foot) and foot or v[1], c) <= b.radius
end
)";

Grade grade_of(const char* pair, const std::string& expression, TouchRule rule = TouchRule::either,
               std::uint64_t seed = 1) {
    const TemporaryFolder folder;
    const std::string path = folder.write(
        "s.lua", lua_helpers + ("function collide(a, b) return " + expression + " end"));
    const PairTypes kinds = pair_named(pair).value();
    Grade grade = Exam(kinds, rule, seed).grade_file(path);
    for (const FaultGroup& fault : grade.faults) {
        const bool said_hit =
            Variant(code::load(read_source(path), {.types = kinds})).run(fault.example).hit;
        EXPECT_EQ(said_hit, !fault.kind.starts_with("misses") && !fault.kind.starts_with("never"))
            << fault.kind;
        EXPECT_NE(relation_of(fault.example.a, fault.example.b),
                  said_hit ? Relation::overlapping : Relation::separate);
    }
    return grade;
}

std::string kinds_in(const Grade& grade) {
    std::string text = grade.error;
    for (const FaultGroup& fault : grade.faults)
        text += fault.kind + " (" + std::to_string(fault.count) + "); ";
    return text;
}

TEST(Grading, NamesTheFaultOfEachFlawedPublishedAlgorithm) {
    struct Submission {
        const char* pair;
        const char* expression;
        std::vector<const char*> named;
        const char* not_named;
    };
    const std::vector<Submission> submissions{
        {"box-circle", "vertices(a, b)", {"circle is wholly inside", "thin box"}, "corner"},
        {"box-circle",
         "inside(a, b.center) or vertices(a, b)",
         {"thin box"},
         "circle is wholly inside"},
        {"segment-circle", "projection(a.from, a.to, b)", {"an end", "zero"}, "phantom"},
        {"segment-circle",
         "(b.center.x - a.from.x) * (b.center.x - a.to.x) < 0 and height(a.from, a.to, b.center) < "
         "b.radius",
         {"upright", "phantom"},
         "level"},
        {"box-circle",
         "projection(a.min, P(a.max.x, a.min.y), b) or projection(P(a.min.x, a.max.y), a.max, b) "
         "or "
         "projection(P(a.max.x, a.min.y), a.max, b) or projection(a.min, P(a.min.x, a.max.y), b)",
         {"corner", "circle is wholly inside"},
         "thin"},
        {"box-circle",
         "inside({min = P(a.max.x - 5, a.min.y), max = a.max}, b.center)",
         {"no radius"},
         "misses beside"},
        {"circle-circle",
         "math.max(math.abs(a.center.x - b.center.x), math.abs(a.center.y - b.center.y)) <= "
         "a.radius + b.radius",
         {"bounding boxes"},
         "misses"},
        {"box-box",
         "a.max.x > b.min.x and a.min.x < b.max.x and a.max.y >= b.min.y and a.min.y <= b.max.y",
         {"only touch, but counts touching as a"},
         "corner"},
        {"circle-circle",
         "dist(a.center, b.center) <= a.radius + b.radius + 0.01",
         {"miss narrowly"},
         "misses"},
        {"circle-circle",
         "dist(a.center, b.center) > 0 and dist(a.center, b.center) <= a.radius + b.radius",
         {"centres coincide"},
         "inside"},
        {"segment-box",
         "a.from.x <= a.to.x and a.from.y <= a.to.y",
         {"runs towards smaller"},
         "misses at"},
    };
    for (const Submission& submission : submissions) {
        for (const std::uint64_t seed : {1U, 2U}) {
            const std::string kinds =
                kinds_in(grade_of(submission.pair, submission.expression, TouchRule::either, seed));
            for (const char* part : submission.named)
                EXPECT_TRUE(mentions(kinds, part)) << submission.expression;
            EXPECT_FALSE(mentions(kinds, submission.not_named)) << submission.expression;
        }
    }
}

TEST(Grading, EitherTouchRulePassesUnlessOneIsRequired) {
    const std::string strict = "dist(a.center, b.center) < a.radius + b.radius";
    EXPECT_TRUE(grade_of("circle-circle", strict).passed());
    EXPECT_TRUE(
        grade_of("circle-circle", "dist(a.center, b.center) <= a.radius + b.radius").passed());
    EXPECT_TRUE(mentions(kinds_in(grade_of("circle-circle", strict, TouchRule::hit)),
                         "misses when the shapes only touch"));
    EXPECT_FALSE(grade_of("point-segment", "false").passed());
}

TEST(Grading, TextbookStrictTestsAndSmallTolerancesPassOnEverySeed) {
    const std::string to_box =
        "dist(b.center, P(math.max(a.min.x, math.min(b.center.x, a.max.x)), math.max(a.min.y, "
        "math.min(b.center.y, a.max.y))))";
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        EXPECT_EQ(kinds_in(grade_of("box-circle", to_box + " < b.radius", TouchRule::either, seed)),
                  "");
        EXPECT_EQ(kinds_in(grade_of("box-circle", to_box + " <= b.radius + 0.001",
                                    TouchRule::either, seed)),
                  "");
        EXPECT_TRUE(
            mentions(kinds_in(grade_of("box-circle", "b.radius > 0 and " + to_box + " <= b.radius",
                                       TouchRule::either, seed)),
                     "zero size"));
    }
}

class EachQuestion : public testing::TestWithParam<std::string> {};

/// Exercises are chosen with no look at the algorithms, so this can fail.
TEST_P(EachQuestion, EverySoundAlgorithmPassesItsExercisesInFloat) {
    const Question& question = *questions::named(GetParam());
    for (const ShapeType a : convex_types) {
        for (const ShapeType b : convex_types) {
            if (!question.accepts(a, b)) continue;
            std::set<bool> truths;
            for (const Case& exercise : exercises({a, b}, 3, 100, question)) {
                const Pair& pair = exercise.pair;
                ASSERT_EQ(types_of(pair), (PairTypes{a, b, question.needs_motion()}));
                ASSERT_TRUE(question.is_uncontested(pair));
                truths.insert(question.true_hit(pair, true));
                for (const auto& algorithm : catalogue()) {
                    if (algorithm->status != Status::sound || &algorithm->asks() != &question ||
                        !algorithm->fits(pair))
                        continue;
                    const Judgement judgement = judge(Variant(algorithm, Precision::float32), pair);
                    ASSERT_TRUE(judgement.verdict == Verdict::right && judgement.wrong.empty())
                        << algorithm->id << text_of(pair);
                }
            }
            // A point meets a point or a line only by grazing it, which float cannot decide fairly.
            const bool only_grazes =
                PairTypes{a, b}.lines_only() && (a == ShapeType::point || b == ShapeType::point);
            EXPECT_TRUE(truths.size() == 2 || question.is_about_movers() ||
                        (only_grazes && question.words.id != "overlap"))
                << name_of(a) << '-' << name_of(b);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Exercises, EachQuestion, testing::ValuesIn(questions::ids()));

Grade marked(const char* id) {
    const auto algorithm = algorithm_named(id);
    return Exam(algorithm->types().value(), TouchRule::either, 1, algorithm->asks(),
                usual_exam_size, true)
        .mark(id, Variant(algorithm, Precision::float64))
        .finish();
}

TEST(Grading, FailsEveryFlawedAnswerToTheOtherQuestionsAndNamesIt) {
    for (const auto& algorithm : catalogue()) {
        if (algorithm->asks().is_yes_or_no() || !algorithm->types()) continue;
        EXPECT_EQ(marked(algorithm->id.c_str()).passed(), algorithm->status == Status::sound)
            << algorithm->id;
    }
    EXPECT_TRUE(mentions(kinds_in(marked("push/box-overlap-rectangle")),
                         "gives a wrong push (too short) when one shape spans the other"));
    EXPECT_TRUE(mentions(kinds_in(marked("push/circle-normalize")),
                         "(not a number) when their centres coincide"));
    EXPECT_TRUE(mentions(kinds_in(marked("ray/circle-far-root")), "gives a wrong t (too late)"));
    EXPECT_TRUE(mentions(kinds_in(marked("ray/box-wrong-face")), "gives a wrong normal"));
}

TEST(Grading, AProgramCanAnswerAnyQuestion) {
    if (!can_start_programs) GTEST_SKIP() << "a page cannot start programs";
    const Exam exam({ShapeType::box, ShapeType::box}, TouchRule::either, 1, questions::push(), 60);
    EXPECT_TRUE(mentions(kinds_in(exam.grade_command("while read -r line; do echo None; done")),
                         "never reports a hit"));
    EXPECT_TRUE(
        mentions(kinds_in(exam.grade_command("while read -r line; do echo '(0.001, 0)'; done")),
                 "too short"));
    EXPECT_TRUE(mentions(
        kinds_in(exam.grade_command(R"(while read -r line; do echo '{"x": 9e9, "y": 0}'; done)")),
        "gives a wrong push"));
    EXPECT_TRUE(mentions(exam.grade_command("echo true").error, "must print a vector"));
}

TEST(Grading, AProgramThatMisbehavesFailsWithTheReason) {
    if (!can_start_programs) GTEST_SKIP() << "a page cannot start programs";
    const Exam exam({}, TouchRule::either, 1, questions::overlap(), 50);
    for (const auto& [command, reason] :
         {std::pair{"sleep 60", "hung"},
          {"yes true", "flooded"},
          {"yes | tr -d '\\n'", "flooded"},
          {"echo maybe", "must print true or false"},
          {"echo true; kill -SEGV $$", "signal 11 after 1 of 50"},
          {"echo oops >&2; exit 3", "status 3 after 0 of 50 answers: oops"}}) {
        const Grade grade =
            exam.grade_command(command, std::string_view(reason) == "hung" ? 0.2 : 30);
        EXPECT_TRUE(mentions(grade.error, reason));
        EXPECT_GE(grade.wrong, 49U);
    }
}

TEST(Grading, ReportsKeepNamesAsText) {
    const std::vector<Grade> grades{
        {"=cmd()<script>", 10, 1, {{"misses", 1, sample_pair({})}}, "<b>"}};
    EXPECT_TRUE(mentions(gradebook_csv(grades), "\"'=cmd()<script>\",10,1,90.0,no"));
    const std::string html = grade_report(grades, "Marks");
    EXPECT_FALSE(mentions(html, "<script>"));
    EXPECT_TRUE(mentions(html, "<svg"));
}

}  // namespace
}  // namespace graze::classroom
