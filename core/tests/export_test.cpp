#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/analysis/timing/timing.hpp"
#include "graze/classroom/grading.hpp"
#include "graze/classroom/listing.hpp"
#include "graze/classroom/test_cases.hpp"
#include "graze/code/languages/c/c_family.hpp"
#include "graze/code/run/bindings.hpp"
#include "graze/code/write/export.hpp"
#include "graze/platform/platform.hpp"
#include "tests/code_support.hpp"

namespace graze {
namespace {

class Export : public InLanguage {};

TEST_P(Export, EachOnePassesInItsOwnLanguage) {
    const TemporaryFolder folder;
    int graded = 0;
    for (const auto& algorithm : catalogue()) {
        if (!can_be_exported(*algorithm)) continue;
        const std::string path = folder.write(file_name(), exported(*algorithm, GetParam()));
        std::vector<PairTypes> pairs{usual_types(*algorithm)};
        if (!algorithm->types() && algorithm->asks().is_a_bounce()) {
            pairs.push_back({ShapeType::circle, ShapeType::polygon});
        } else if (!algorithm->types()) {
            pairs.push_back({algorithm->fits(ShapeType::obb, ShapeType::box) ? ShapeType::obb
                                                                             : ShapeType::segment,
                             ShapeType::box});
        }
        for (const PairTypes types : pairs) {
            const classroom::Exam exam(
                {types.a, types.b},
                algorithm->touching ? classroom::TouchRule::hit : classroom::TouchRule::miss, 1,
                algorithm->asks(), 250);
            const classroom::Grade grade = exam.grade_file(path);
            EXPECT_TRUE(grade.passed() && grade.remark.empty())
                << algorithm->id << ": " << grade.wrong << ' ' << grade.error << grade.remark;
        }
        ++graded;
    }
    EXPECT_GE(graded, 40);
}

INSTANTIATE_TEST_SUITE_P(Each, Export, testing::ValuesIn(languages_with_exports()), language_label);

TEST(Exports, EveryPairAndQuestionHasOneThatPasses) {
    const TemporaryFolder folder;
    for (const Question* question : questions::all()) {
        for (const ShapeType a : convex_types) {
            for (const ShapeType b : convex_types) {
                if (!question->accepts(a, b) || (question->is_symmetric() && b < a)) continue;
                if (question->is_about_movers()) continue;
                const auto algorithm = recommended_algorithm({a, b}, *question);
                const classroom::Exam exam({a, b}, classroom::TouchRule::either, 1, *question, 100);
                const classroom::Grade grade = exam.grade_file(
                    folder.write("code.lua", exported(*algorithm, code::Language::lua)));
                EXPECT_TRUE(grade.passed()) << algorithm->id << ' ' << code::pair_id({a, b}) << ": "
                                            << grade.wrong << grade.error;
            }
        }
    }
    EXPECT_EQ(recommended_algorithm({}, questions::overlap())->id, "box-circle/clamp");
    EXPECT_TRUE(mentions(error_from([] {
                             exported(*algorithm_named("box-circle/four-edges"),
                                      code::Language::lua);
                         }),
                         "flawed; export box-circle/clamp"));
}

/// Whether plain code, as Lua, says yes about circles that are 3 apart in x and 4 in y.
bool plain_code_says_yes(const std::string& body) {
    const std::string plain =
        "function both(p, q) {\n  return [p, q];\n}\nfunction collide(a: Circle, b: Circle) {\n" +
        body + "\n}\n";
    const auto algorithm = code::load(
        {"plain.lua", classroom::program_in(code::Language::lua, plain, {.is_all_settled = true})});
    return algorithm->runner->run({CircleD{{0, 0}, 1}, CircleD{{3, 4}, 1}}, {}).hit;
}

TEST(PlainCode, RunsWithAnyNameAndWithLuasSignsAndValues) {
    for (const char* body :
         {"let of = 1; let new = 2; let class = 3; let this = 4; return of + new < class + this;",
          "let var = 1; let continue = 2;\nvar = 2; continue = 3;\nreturn var * continue == 6;",
          "return b.x ^ 2 + b.y ** 2 == 25 && -b.x ^ 2 == -9 && 2 ^ 3 ^ 2 == 512 && 2 ^ -1 == 0.5;",
          "return 7 % b.y == 3 and not (b.x ~= 3) or false;",
          "let list = {5, 6, 7}; list[2] = 1; return #list == 3 && list[1] + list[2] == 6;",
          "let p = {at = {x = b.x}}; return p.at.x == 3 && b[\"y\"] == 4;",
          "let side = 'le' .. \"ft\"; return side == \"left\" && string.len(side) == 4;",
          "return math.atan2(0, -1) == math.pi && Math.PI < math.huge && math.huge == Infinity;",
          "return Math.hypot(b.x, b.y) == 5 && Math.pow(1 + 1, 3) == 8 && Math.round(2.5) == 3;",
          "let x, y = both(b.x, b.y); x, y = y, x; return x == 4 && y == 3;",
          "let x, y = 1, 2; let i, sum = 5; return x == 1 && y == 2 && sum == 5;",
          "let found; if (found) return false; return found == nil;"})
        EXPECT_TRUE(plain_code_says_yes(body)) << body;
    EXPECT_FALSE(plain_code_says_yes("return b.x ^ 2 == 6;"));
}

class PlainPowers : public InLanguage {};

TEST_P(PlainPowers, AndOtherLanguagesKeywordsWorkInEach) {
    const std::string plain = R"(function collide(a: Circle, b: Circle) {
  let new = (b.x - a.x) ^ 2, class = Math.pow(b.y - a.y, 2);
  let in;
  in = a.radius + b.radius;
  return new + class <= in ^ 2 and in < math.huge;
})";
    const TemporaryFolder folder;
    const std::string program = classroom::program_in(GetParam(), plain, {});
    const classroom::Exam exam({ShapeType::circle, ShapeType::circle}, classroom::TouchRule::hit, 1,
                               questions::overlap(), 100);
    const classroom::Grade grade = exam.grade_file(folder.write(file_name(), program));
    EXPECT_TRUE(grade.passed()) << grade.error << program;
}

INSTANTIATE_TEST_SUITE_P(Each, PlainPowers, every_language(), language_label);

/// Writes the tests for some code, and runs them on `run_on`. Returns what they printed, and then
/// their exit status.
std::string result_of_tests(const std::string& name, const std::string& text,
                            const std::string& run_on) {
    const TemporaryFolder folder;
    const code::Language language = code::language_of_file(name).value();
    const std::array<std::pair<std::string, std::string>, 7> ways{
        {{"t.lua", "lua5.4 t.lua"},
         {"t.cjs", "node t.cjs"},
         {"t.py", "python3 t.py"},
         {"t.c", "cc t.c -lm && ./a.out"},
         {"t.cpp", "c++ -std=c++20 -fno-access-control t.cpp && ./a.out"},
         {"T.cs", "mcs -main:CollisionTests T.cs " + name + " && mono T.exe"},
         {"CollisionTests.java", "javac *.java && java CollisionTests"}}};
    const auto& [test_name, command] = ways.at(static_cast<std::size_t>(parent_of(language)));
    folder.write(test_name, classroom::tests_for(Variant(code::load({name, text}))).finish());
    folder.write(name, run_on);
    std::string printed;
    const platform::ProcessOutcome outcome = platform::run_process(
        {"sh", "-c", "cd \"$0\" && (" + command + ") 2>&1", folder.path()}, "",
        [&printed](std::string_view chunk) { return printed += chunk, true; }, [] { return true; });
    return printed + "status " + std::to_string(outcome.code);
}

class CopiedTests : public InLanguage {
protected:
    void SetUp() override {
        SKIP_WITHOUT(GetParam());
        if (GetParam() == code::Language::lua && !platform::has_program("lua5.4"))
            GTEST_SKIP() << "lua5.4 is absent";
        if (GetParam() == code::Language::processing)
            GTEST_SKIP() << "its tests are a tab for Processing itself";
        if (GetParam() == code::Language::csharp && !platform::has_program("mcs"))
            GTEST_SKIP() << "mcs is absent";
    }
};

TEST_P(CopiedTests, FailOnTheFaultAndPassOnceItIsMended) {
    const auto circles = [](const std::string& reach) {
        const std::string test = "(x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1) <= " + reach;
        const std::string typed =
            " hit(double x1, double y1, double r1, double x2, double y2, double r2) { return " +
            test + "; }";
        return std::array<std::string, 7>{
            "local function hit(x1, y1, r1, x2, y2, r2) return " + test + " end",
            "export const hit = (x1, y1, r1, x2, y2, r2) => " + test,
            "def hit(x1, y1, r1, x2, y2, r2): return " + test,
            "int" + typed,
            "bool" + typed + " int main() {}",
            "public class Code { public static bool" + typed + '}',
            "public class Code { static boolean" + typed + '}'}
            .at(place())
            .insert(0, std::string(facts_of(GetParam()).comment) + " graze: touching=yes\n");
    };
    const std::string flawed = circles("r1 * r1 + r2 * r2");
    const std::string failing = result_of_tests(file_name(), flawed, flawed);
    EXPECT_TRUE(mentions(failing, "Graze found that it misses"));
    EXPECT_TRUE(mentions(failing, "status 1"));
    EXPECT_TRUE(mentions(result_of_tests(file_name(), flawed, circles("(r1 + r2) * (r1 + r2)")),
                         "status 0"));
    if (std::ranges::count(languages_with_exports(), GetParam()) == 0) return;
    for (const char* id : {"ray/circle", "push/circle-box", "closest/point-segment",
                           "polygon-polygon/sat", "swept/slabs", "bounce/exchange"}) {
        const std::string sound = exported(*algorithm_named(id), GetParam());
        EXPECT_TRUE(mentions(result_of_tests(file_name(), sound, sound), "status 0")) << id;
    }
}

TEST(CopiedBounceTests, FailWhileTheBallSticksAndPassForAnyRestitution) {
    SKIP_WITHOUT(code::Language::javascript);
    const auto bounce = [](const std::string& is_left_alone, const std::string& factor) {
        return R"(function bounce(ball, brick) {
  const dx = ball.x - Math.max(brick.x, Math.min(ball.x, brick.x + brick.w));
  const dy = ball.y - Math.max(brick.y, Math.min(ball.y, brick.y + brick.h));
  const d = Math.hypot(dx, dy), along = (ball.vx * dx + ball.vy * dy) / d;
  if ()" + is_left_alone +
               ") return;\n  const change = along * " + factor + R"( / d;
  ball.vx -= change * dx;
  ball.vy -= change * dy;
}
)";
    };
    const std::string sticks = bounce("d >= ball.r", "2");
    const std::string failing = result_of_tests("Code.js", sticks, sticks);
    EXPECT_TRUE(mentions(failing, "false-bounce"));
    EXPECT_TRUE(mentions(failing, "status 1"));
    EXPECT_TRUE(
        mentions(result_of_tests("Code.js", sticks, bounce("d >= ball.r || along >= 0", "1.5")),
                 "status 0"));
}

INSTANTIATE_TEST_SUITE_P(Each, CopiedTests, every_language(), language_label);

}  // namespace
}  // namespace graze
