#include "graze/algorithms/catalogue.hpp"
#include "graze/code/write/export.hpp"
#include "tests/code_support.hpp"
#include "tests/commands.hpp"

namespace graze {
namespace adapter_test {

/// On seeded pairs, the function and its written adapter give the same answers.
void expect_its_adapter_agrees(const Source& source) {
    const Variant direct(code::load(source));
    code::Setting setting{.touching = direct->touching};
    setting.adapter = {"adapter", code::adapter_for(source, {}).finish()};
    SCOPED_TRACE(setting.adapter.text);
    const Variant adapted(code::load(source, setting));
    ASSERT_EQ(&adapted->asks(), &direct->asks());
    ASSERT_EQ(adapted->types(), direct->types());
    const Question& question = direct->asks();
    Random random(21);
    std::vector<Pair> pairs;
    while (pairs.size() < 200) {
        const Pair pair = question.random_case(random, direct->types().value(), all_placements[0]);
        if (question.is_uncontested(pair)) pairs.push_back(pair);
    }
    const std::vector<Reply> own = direct.answer_all(pairs);
    const std::vector<Reply> through = adapted.answer_all(pairs);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const Answer expected = own[i].answer.value();
        const Answer found = through[i].answer.value();
        ASSERT_EQ(found.hit, expected.hit) << i;
        ASSERT_NEAR(found.time.value_or(0), expected.time.value_or(0), 1e-6) << i;
        ASSERT_NEAR(length(found.push.value_or(Vec{}) - expected.push.value_or(Vec{})), 0, 1e-6)
            << i;
    }
}

class WrittenAdapters : public InLanguage {};

TEST_P(WrittenAdapters, AnswerAsTheirFunctionsDo) {
    for (const char* id : {"ray/circle", "push/circle-box", "polygon-polygon/sat"})
        expect_its_adapter_agrees({file_name(), exported(*algorithm_named(id), GetParam())});
}

INSTANTIATE_TEST_SUITE_P(Each, WrittenAdapters, testing::ValuesIn(languages_with_exports()),
                         language_label);

TEST(Adapter, ItsFormulaFollowsAMovedShapeOrAHitPoint) {
    expect_its_adapter_agrees({"apart.lua", R"(function separate(a, b)
  local dx, dy = a.x - b.x, a.y - b.y
  local gap = math.sqrt(dx * dx + dy * dy)
  local half = (a.radius + b.radius - gap) / 2
  if half <= 0 or gap == 0 then return end
  a.x, a.y = a.x + dx / gap * half, a.y + dy / gap * half
  b.x, b.y = b.x - dx / gap * half, b.y - dy / gap * half
end)"});
    expect_its_adapter_agrees({"ray.lua", R"(function raycast(x1, y1, x2, y2, x3, y3, x4, y4)
  local turn = (x2 - x1) * (y4 - y3) - (y2 - y1) * (x4 - x3)
  local t = ((x3 - x1) * (y4 - y3) - (y3 - y1) * (x4 - x3)) / turn
  local u = ((x3 - x1) * (y2 - y1) - (y3 - y1) * (x2 - x1)) / turn
  if t >= 0 and t <= 1 and u >= 0 and u <= 1 then
    return {x = x1 + t * (x2 - x1), y = y1 + t * (y2 - y1)}
  end
end)"});
}

constexpr const char* packed_test = R"lua(function meets(packed)
  local x, y, r, px, py = packed:match("(%S+) (%S+) (%S+) (%S+) (%S+)")
  return (px - x) ^ 2 + (py - y) ^ 2 <= r ^ 2
end
)lua";

std::string adapter_of_packed(const std::string& radius) {
    return "-- graze: circle-point overlap\nfunction graze_call(a, b)\n  return "
           "meets(('%.17g %.17g %.17g %.17g %.17g'):format(a.x, a.y, " +
           radius + ", b.x, b.y))\nend\n";
}

TEST(Adapter, AGapIsNoVerdictAndFillingItGivesOne) {
    const TemporaryFolder folder;
    const std::string file = folder.write("packed.lua", packed_test);
    EXPECT_EQ(Ran({"grade", file}).status, 2);
    const std::string written = Ran({"adapter", file, "--pair", "circle-point"}).out;
    EXPECT_TRUE(mentions(written, "local packed = FILL_IN"));
    const Ran unfilled({"grade", file, "--adapter", folder.write("gaps.lua", written)});
    EXPECT_EQ(unfilled.status, 2);
    EXPECT_TRUE(mentions(unfilled.out, "gaps.lua:5: the adapter has a gap"));

    for (const char* slip : {"a.radius +", "a.size.x"}) {
        const std::string adapter = folder.write("slip.lua", adapter_of_packed(slip));
        const Ran slipped({"grade", file, "--adapter", adapter});
        EXPECT_EQ(slipped.status, 2) << slipped.out;
        EXPECT_TRUE(mentions(slipped.out, "slip.lua:3: "));
    }

    const std::string filled = folder.write("filled.lua", adapter_of_packed("a.radius"));
    const Ran graded({"grade", file, "--adapter", filled});
    EXPECT_EQ(graded.status, 0) << graded.out;
    EXPECT_TRUE(mentions(graded.out, "function: meets"));
    // The adapter's own order of a and b holds, whichever way the pair is asked for.
    EXPECT_EQ(Ran({"grade", "point-circle", file, "--adapter", filled}).status, 0);
    EXPECT_EQ(Ran({"grade", "box-box", file, "--adapter", filled}).status, 2);
    EXPECT_TRUE(mentions(Ran({"hunt", file, "--adapter", filled}).out, "from meets"));
    EXPECT_TRUE(mentions(Ran({"tests", file, "--adapter", filled}).out, ":format(a.x, a.y"));
}

TEST(Adapter, NoConventionExcusesWhatItPasses) {
    const TemporaryFolder folder;
    const std::string file =
        folder.write("packed.lua", packed_test + adapter_of_packed("2 * a.radius"));
    const Ran graded({"grade", file});
    EXPECT_EQ(graded.status, 1);
    EXPECT_TRUE(mentions(graded.out, "phantom"));
    EXPECT_EQ(Ran({"adapter", file}).out, adapter_of_packed("2 * a.radius"));
}

TEST(EdgeCases, ComeLastAndAreNamed) {
    const TemporaryFolder folder;
    const auto circles = [&folder](const std::string& reach) {
        return folder.write("circles.lua",
                            "function circlesMeet(x1, y1, r1, x2, y2, r2)\n"
                            "  local gap = math.sqrt((x2 - x1) ^ 2 + (y2 - y1) ^ 2)\n"
                            "  return gap > 0 and gap <= " +
                                reach + "\nend\n");
    };
    EXPECT_TRUE(mentions(Ran({"grade", circles("r1 + r2")}).out, "wrong only on edge cases"));
    EXPECT_TRUE(mentions(Ran({"hunt", circles("r1 + r2")}).out, "Only an edge case"));

    const std::string file = circles("0.99 * (r1 + r2)");
    EXPECT_TRUE(mentions(Ran({"hunt", file, "--json"}).out, R"("edge_case":false)"));
    const std::string row = Ran({"grade", file, "--json"}).out;
    EXPECT_LT(row.rfind(R"("edge_case":false)"), row.find(R"("edge_case":true)"));
    EXPECT_TRUE(mentions(row, "(an edge case)"));
}

TEST(Candidates, EachFunctionOfAFileGetsAVerdict) {
    const TemporaryFolder folder;
    const Ran graded({"grade", "--json", folder.write("hits.lua", R"(
function circlesOverlap(x1, y1, r1, x2, y2, r2) return (x2 - x1) ^ 2 + (y2 - y1) ^ 2 <= (r1 + r2) ^ 2 end
function pointInRect(px, py, x, y, w, h) return px >= x and px <= x + w and py >= y end
)")});
    const bool leads_with_circles =
        mentions(graded.out, R"("function":"circlesOverlap","reading")");
    EXPECT_TRUE(mentions(
        graded.out,
        leads_with_circles
            ? R"("function":"pointInRect","task":"point-box overlap","verdict":"wrong")"
            : R"("function":"circlesOverlap","task":"circle-circle overlap","verdict":"right")"));
}

}  // namespace adapter_test
}  // namespace graze
