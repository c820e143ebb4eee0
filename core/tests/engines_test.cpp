#include "graze/classroom/grading.hpp"
#include "tests/code_support.hpp"

namespace graze {
namespace {

/// Whether the stand-ins make a claim true, in code that Graze loads as it loads a user's.
bool holds_in(code::Language language, const std::string& claim) {
    const std::string function =
        "hit(float x1, float y1, float r1, float x2, float y2, float r2) { float nan = 0f / 0f; "
        "return " +
        claim + "; }";
    const Source source =
        language == code::Language::java
            ? Source{"Code.java",
                     "private static int max(int a, int b) { return a > b ? a : b; }\nboolean " +
                         function}
            : Source{"Code.cs", "using UnityEngine;\npublic class Code { public static bool " +
                                    function + "}"};
    return Variant(code::load(source)).run({CircleD{{0, 0}, 1}, CircleD{{1, 0}, 1}}).hit;
}

TEST(Engines, UnitysStandInGivesWhatItsPublishedSourceDoes) {
    SKIP_WITHOUT(code::Language::csharp);
    EXPECT_TRUE(holds_in(code::Language::csharp, R"(
        Mathf.Min(nan, 1) == 1 && float.IsNaN(Mathf.Max(1, nan)) && Mathf.Min(2, nan, 1) == 1 &&
        Mathf.Max(1, 2, nan) == 2 && float.IsNaN(Mathf.Max(nan, 1, 2)) && Mathf.Max(1, 3, 2) / 2 == 1 &&
        Mathf.Min(new float[0]) == 0 && float.IsNaN(Mathf.Clamp(nan, 0, 1)) &&
        Mathf.Clamp(0f, 2, 1) == 2 && Mathf.Sign(0) == 1 && Mathf.Sign(nan) == -1 &&
        Mathf.RoundToInt(2.5f) == 2 && Mathf.Approximately(1e6f, 1e6f + 0.5f) &&
        !Mathf.Approximately(0, 1e-30f) && Mathf.InverseLerp(1, 1, 5) == 0 &&
        new Vector2(9e-6f, 0) == Vector2.zero && new Vector2(1e-5f, 0) != Vector2.zero &&
        new Vector2(9e-6f, 0).normalized.x == 0 && new Vector2(2e-5f, 0).normalized.x == 1 &&
        Vector2.ClampMagnitude(new Vector2(2e-6f, 0), 1e-6f).x == 1e-6f &&
        Vector2.ClampMagnitude(Vector2.right, -2).x == 1 &&
        new Rect(0, 0, 1, 1).Contains(Vector2.zero) && !new Rect(0, 0, 1, 1).Contains(Vector2.up) &&
        !new Rect(0, 0, 1, 1).Overlaps(new Rect(1, 0, 1, 1)) &&
        new Rect(0, 0, 2, 2).Overlaps(new Rect(1, 1, 0, 0)) &&
        new Rect(0, 0, 4, 4) { min = Vector2.one }.width == 3)"));
}

TEST(Engines, ProcessingsFunctionsKeepTheSecondNumberAndWholeOnes) {
    SKIP_WITHOUT(code::Language::java);
    EXPECT_TRUE(holds_in(code::Language::java, R"(
        min(nan, 1f) == 1 && max(nan, 1f) == 1 && Float.isNaN(min(1f, nan)) &&
        Float.isNaN(constrain(nan, 0, 1)) && constrain(3f, 2, 1) == 1 &&
        min(3, 5) / 2 == 1 && abs(-3) / 2 == 1 && constrain(9, 0, 3) / 2 == 1)"));
}

TEST(Engines, ASlabTestOnUnitysMinAndMaxMissesAlongASide) {
    SKIP_WITHOUT(code::Language::csharp);
    const TemporaryFolder folder;
    const classroom::Grade grade =
        classroom::Exam({ShapeType::segment, ShapeType::box}, classroom::TouchRule::either, 1)
            .grade_file(folder.write("Hits.cs", R"(using UnityEngine;
public class Hits {
    public static bool SegmentBox(Vector2 from, Vector2 to, Rect box) {
        Vector2 d = to - from;
        float x1 = (box.xMin - from.x) / d.x, x2 = (box.xMax - from.x) / d.x;
        float y1 = (box.yMin - from.y) / d.y, y2 = (box.yMax - from.y) / d.y;
        float near = Mathf.Max(0, Mathf.Min(x1, x2), Mathf.Min(y1, y2));
        float far = Mathf.Min(1, Mathf.Max(x1, x2), Mathf.Max(y1, y2));
        return near <= far;
    }
})"));
    EXPECT_EQ(grade.wrong, 38U) << grade.error;
    for (const classroom::FaultGroup& fault : grade.faults)
        EXPECT_TRUE(mentions(fault.kind, "misses"));
}

TEST(Engines, TheOrderOfALuaClampDecidesWhetherNanGetsThrough) {
    const auto wrong_with = [](const std::string& clamp) {
        const TemporaryFolder folder;
        const std::string code = R"(function segmentCircle(x1, y1, x2, y2, cx, cy, r)
  local dx, dy = x2 - x1, y2 - y1
  local t = ((cx - x1) * dx + (cy - y1) * dy) / (dx * dx + dy * dy)
  t = )" + clamp + R"(
  local px, py = x1 + t * dx - cx, y1 + t * dy - cy
  return px * px + py * py <= r * r
end)";
        const classroom::Exam exam({ShapeType::segment, ShapeType::circle},
                                   classroom::TouchRule::either, 1);
        return exam.grade_file(folder.write("clamp.lua", code)).wrong;
    };
    EXPECT_EQ(wrong_with("math.max(0, math.min(1, t))"), 5U);
    EXPECT_EQ(wrong_with("math.min(math.max(t, 0), 1)"), 0U);
    // Only Lua 5.4 has //.
    EXPECT_EQ(wrong_with("math.max(0, math.min(1 // 1, t))"), 0U);
    EXPECT_EQ(wrong_with("math.min(math.max(t, 0), 1 // 1)"), 5U);
}

}  // namespace
}  // namespace graze
