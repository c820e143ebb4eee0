#include "graze/classroom/exercises.hpp"
#include "graze/classroom/html.hpp"
#include "graze/classroom/submissions.hpp"
#include "graze/io/seal.hpp"
#include "tests/code_support.hpp"

namespace graze::classroom {
namespace {

Grade mark_of(const char* pair, const std::string& name, const std::string& code) {
    const TemporaryFolder folder;
    return Exam(pair_named(pair).value(), TouchRule::either, 1)
        .grade_file(folder.write(name, code));
}

constexpr const char* clamped_offsets = R"(
  local dx = ball.x - math.max(box.left, math.min(ball.x, box.right))
  local dy = ball.y - math.max(box.top, math.min(ball.y, box.bottom))
)";

Grade mark_of_clamp(const std::string& parameters, const std::string& ending) {
    return mark_of("box-circle", "hit.lua",
                   "function collide(" + parameters + ")" + clamped_offsets + ending + "\nend");
}

TEST(Marks, ATestOfBoundingBoxesScoresLow) {
    const Grade square =
        mark_of_clamp("box, ball", "return math.max(math.abs(dx), math.abs(dy)) <= ball.r");
    EXPECT_LE(square.score(), 70);
    EXPECT_GT(square.score(), 20);
    const Grade bounds = mark_of("segment-segment", "hit.lua", R"(
function meet(p, q, r, s) return math.max(p, q) >= math.min(r, s) and math.max(r, s) >= math.min(p, q) end
function collide(a, b) return meet(a.x1, a.x2, b.x1, b.x2) and meet(a.y1, a.y2, b.y1, b.y2) end)");
    EXPECT_EQ(bounds.error, "");
    EXPECT_LE(bounds.score(), 50);
}

TEST(Marks, MirrorImageMistakesScoreAlike) {
    std::vector<int> scores;
    for (const char* sides : {"a.right >= b.left and b.right >= a.left and a.bottom >= b.top",
                              "a.right >= b.left and b.right >= a.left and b.bottom >= a.top",
                              "a.bottom >= b.top and b.bottom >= a.top and a.right >= b.left",
                              "a.bottom >= b.top and b.bottom >= a.top and b.right >= a.left"}) {
        scores.push_back(
            mark_of(
                "box-box", "hit.lua",
                std::string("-- graze: box-box overlap y=down\nfunction collide(a, b) return ") +
                    sides + " end")
                .score());
    }
    EXPECT_LE(std::ranges::max(scores) - std::ranges::min(scores), 10);
    EXPECT_LE(std::ranges::max(scores), 70);
}

/// This runs in the page's engine too. The seal is that of the cases which release 0.1.0 set on the
/// desktop.
TEST(Marks, ASeedSetsTheSameCasesWhateverTheCompiler) {
    std::string all;
    for (const ShapeType a : convex_types) {
        for (const Case& example :
             classroom::exercises({a, ShapeType::segment}, 7, 30, questions::overlap(), false))
            all += json_of(example).text();
    }
    EXPECT_TRUE(is_sealed(all + "gf402c595"));
}

TEST(Marks, AMisspeltMemberIsNamed) {
    const Grade grade = mark_of("box-box", "hit.lua",
                                "function collide(a, b) return a.right >= b.left and b.right >= "
                                "a.left and (a.botom or 0) >= b.top and b.bottom >= a.top end\n"
                                "-- graze: reading=settled");
    EXPECT_TRUE(mentions(grade.remark, "a.botom")) << grade.remark;
}

TEST(Marks, AConstantAnswerScoresNextToNothingAndIsNamed) {
    for (const char* pair :
         {"box-circle", "segment-circle", "segment-segment", "point-box", "point-circle",
          "point-segment", "circle-circle", "box-box", "segment-box", "circle-obb", "obb-obb",
          "capsule-capsule", "polygon-polygon"}) {
        for (const auto& [answer, fault] :
             {std::pair{"true", "always reports a hit"}, {"false", "never reports a hit"}}) {
            const Grade grade = mark_of(
                pair, "hit.lua", std::string("function collide(a, b) return ") + answer + " end");
            EXPECT_LE(grade.score(), 10) << pair;
            ASSERT_EQ(grade.faults.size(), 1U);
            EXPECT_TRUE(mentions(grade.faults[0].kind, fault));
        }
    }
}

TEST(Marks, AConstantNumberScoresAtMostTen) {
    const TemporaryFolder folder;
    for (const auto& [question, answer] : {std::pair{"push", "0, 0"},
                                           {"push", "0, -1"},
                                           {"closest", "0"},
                                           {"closest", "5"},
                                           {"ray", "0.5"},
                                           {"ray", "nil"},
                                           {"sweep", "0"},
                                           {"sweep", "1"}}) {
        for (const char* pair : {"circle-circle", "box-box", "segment-box"}) {
            const PairTypes types = pair_named(pair).value();
            const Question& asked = *questions::named(question);
            if (!asked.accepts(types.a, types.b)) continue;
            const std::string path = folder.write(
                "c.lua", std::string("function collide(a, b) return ") + answer + " end");
            EXPECT_LE(Exam(types, TouchRule::either, 1, asked).grade_file(path).score(), 10)
                << pair << ' ' << question << ' ' << answer;
        }
    }
}

TEST(Marks, OneMistakeIsNotBlamedOnTheTouchRuleToo) {
    const Grade unsquared = mark_of_clamp("box, ball", "return dx * dx + dy * dy <= ball.r");
    ASSERT_FALSE(unsquared.faults.empty());
    for (const FaultGroup& fault : unsquared.faults) EXPECT_FALSE(mentions(fault.kind, "touch"));
}

TEST(Marks, ABeginnersSlipsInPythonAreNamed) {
    SKIP_WITHOUT(code::Language::python);
    EXPECT_TRUE(
        mentions(mark_of("circle-circle", "hit.py", "\ndef collide(a, b)\n    return True\n").error,
                 "hit.py:2: SyntaxError"));
    EXPECT_TRUE(mentions(
        mark_of("circle-circle", "hit.py", "def collide(a, b):\n    return (a.x - b.x)^2 < a.r\n")
            .error,
        "^ is no power"));
}

TEST(Marks, StyleCostsNothing) {
    const std::string within = "dx * dx + dy * dy <= ball.r * ball.r";
    EXPECT_EQ(mark_of_clamp("ball, box", "return " + within).score(), 100);
    EXPECT_EQ(mark_of_clamp("box, ball", "print(dx) return " + within).score(), 100);
    EXPECT_EQ(mark_of_clamp("box, ball", "for i = 1, 3000 do end return " + within).score(), 100);
    const Grade open_ended = mark_of_clamp("box, ball", "if " + within + " then return true end");
    EXPECT_EQ(open_ended.score(), 100);
    EXPECT_NE(open_ended.remark, "");
}

TEST(Marks, DividingByZeroCostsTheSameInLuaAndPython) {
    SKIP_WITHOUT(code::Language::python);
    const std::string body = R"(
    d = (a.x2 - a.x1) * (b.y2 - b.y1) - (a.y2 - a.y1) * (b.x2 - b.x1)
    t = ((b.x1 - a.x1) * (b.y2 - b.y1) - (b.y1 - a.y1) * (b.x2 - b.x1)) / d
    u = ((b.x1 - a.x1) * (a.y2 - a.y1) - (b.y1 - a.y1) * (a.x2 - a.x1)) / d
    print(d)
    return t >= 0 and t <= 1 and u >= 0 and u <= 1
)";
    const Grade lua =
        mark_of("segment-segment", "hit.lua", "function collide(a, b)" + body + "end");
    const Grade python = mark_of("segment-segment", "hit.py", "def collide(a, b):" + body);
    EXPECT_GT(lua.score(), 50);
    EXPECT_LT(lua.score(), 100);
    EXPECT_EQ(python.score(), lua.score());
    EXPECT_TRUE(python.error_example);
    EXPECT_EQ(mark_of("circle-circle", "hit.py",
                      "def collide(a, b):\n    d = ((a.x - b.x) ** 2 + (a.y - b.y) ** 2) ** 0.5\n  "
                      "  return (a.r + b.r) / d >= 1 or d == 0\n")
                  .score(),
              100);
}

TEST(Marks, StudentsAreNamedAsCanvasAndMoodleNameTheirFiles) {
    EXPECT_EQ(student_in("in/lovelaceada_123_4567_my_hit.py"), (Student{"lovelaceada", "123"}));
    EXPECT_EQ(student_in("lovelaceada_LATE_123_4567_hit.py"),
              (Student{"lovelaceada", "123", true}));
    EXPECT_EQ(student_in("Nguyễn An_88_assignsubmission_file/hit.js"),
              (Student{"Nguyễn An", "88"}));
    EXPECT_EQ(student_in("Nguyễn An_88_assignsubmission_file_hit.js"),
              (Student{"Nguyễn An", "88"}));
    EXPECT_FALSE(student_in("box_circle_2.lua"));
    const std::vector<Grade> grades{{"Nguyễn An_88_assignsubmission_file/hit.js", 10}};
    EXPECT_TRUE(gradebook_csv(grades).starts_with("\xEF\xBB\xBF"));
    EXPECT_TRUE(mentions(gradebook_csv(grades), "Nguyễn An"));
}

TEST(Marks, EveryFileGetsARowOrAWarning) {
    const TemporaryFolder folder;
    for (const char* name : {"ada.lua", "bob.py", "notes.txt", "cy_5_1234_essay.pdf"})
        folder.write(name, "text");
    const Submissions found = submissions_in({folder.path()});
    EXPECT_EQ(found.files.size(), 3U);
    ASSERT_EQ(found.warnings.size(), 1U);
    EXPECT_TRUE(mentions(found.warnings[0], "notes.txt"));
}

TEST(Marks, AReportShowsItsWorkingAndNoOtherStudent) {
    const std::vector<Grade> grades{
        mark_of("box-circle", "ada.lua", "function collide(a, b) return true end"),
        mark_of("box-circle", "grace.lua", "function collide(a, b) return false end")};
    const std::vector<NamedFile> reports = student_reports(
        grades, "Marks", [](const Grade&, const Pair&) { return "graze.html#\"case"; });
    ASSERT_EQ(reports.size(), 2U);
    for (const char* part : {"<svg", "How the score was reached", "graze.html#&quot;case"})
        EXPECT_TRUE(mentions(reports[0].bytes, part));
    EXPECT_FALSE(mentions(reports[0].bytes, "grace.lua"));
    const std::vector<Grade> in_folders{{"class/hw-ada/hit.lua", 10}, {"class/hw-bob/hit.lua", 10}};
    EXPECT_EQ(student_reports(in_folders, "Marks", {}).at(1).name, "hw-bob_hit_lua.html");
}

}  // namespace
}  // namespace graze::classroom
