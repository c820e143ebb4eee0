#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "graze/analysis/wording.hpp"
#include "graze/geometry/angle.hpp"
#include "graze/questions/gauge.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/referee/impact.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

/// What the judge says of an answer, in the words of the table.
std::string said(const Question& question, const Pair& pair, const Answer& answer) {
    return verdict_text(judge({&question, true, Precision::float64}, pair, answer),
                        question.exact_answer(pair));
}

Answer pushed(Vec push) {
    return {.hit = push != Vec{}, .push = push};
}
Answer cast_to(double t, Vec outward) {
    return {.hit = true, .normal = -outward, .time = t};
}

const BoxD wall{{0, 0}, {100, 40}};

TEST(Push, AnyShortestWayOutIsRightAndTheRestAreNamed) {
    const Pair sunk{BoxD{{40, 2}, {50, 12}}, wall};
    EXPECT_EQ(said(questions::push(), sunk, pushed({0, -12})), "right");
    EXPECT_EQ(said(questions::push(), sunk, pushed({0, -10})), "too short by 2");
    EXPECT_EQ(said(questions::push(), sunk, pushed({0, -15})), "too long by 3");
    EXPECT_EQ(said(questions::push(), sunk, pushed({0, 12})), "wrong direction");
    EXPECT_EQ(said(questions::push(), sunk, pushed({12, 0})), "wrong direction");
    EXPECT_EQ(said(questions::push(), sunk, pushed({std::nan(""), std::nan("")})), "not a number");
    EXPECT_EQ(said(questions::push(), sunk, pushed({})), "MISSED");

    const Pair in_a_corner{BoxD{{-5, -5}, {5, 5}}, wall};
    for (const Vec way : {Vec{-5, 0}, Vec{0, -5}})
        EXPECT_EQ(said(questions::push(), in_a_corner, pushed(way)), "right");
    EXPECT_EQ(said(questions::push(), in_a_corner, pushed({-3, -4})), "wrong direction");
    EXPECT_EQ(said(questions::push(), {CircleD{{1, 1}, 2}, CircleD{{1, 1}, 3}}, pushed({3, 4})),
              "right");
}

TEST(Closest, AnyClosestPairIsRight) {
    const Pair parallel{SegmentD{{20, -5}, {60, -5}}, wall};
    const auto between = [](Vec a, Vec b, double distance) {
        return Answer{.distance = distance, .point_a = a, .point_b = b};
    };
    for (const double x : {20.0, 33.0, 60.0})
        EXPECT_EQ(said(questions::closest(), parallel, between({x, -5}, {x, 0}, 5)), "right");
    EXPECT_EQ(said(questions::closest(), parallel, between({30, -5}, {40, 0}, 5)), "wrong point");
    EXPECT_EQ(said(questions::closest(), parallel, between({70, -5}, {70, 0}, 5)), "wrong point");
    EXPECT_EQ(said(questions::closest(), parallel, {.distance = 7}), "too far by 2");

    const Pair sunk{CircleD{{50, 0}, 3}, wall};
    for (const double distance : {0.0, -3.0})
        EXPECT_EQ(said(questions::closest(), sunk, {.hit = true, .distance = distance}), "right");
    EXPECT_FALSE(judge({&questions::closest(), true, Precision::float64}, sunk, {.distance = 1e-15})
                     .at_fault());
}

TEST(Ray, TheExitPointAndTheWrongFaceAreWrong) {
    const Pair through{SegmentD{{50, -40}, {50, 120}}, wall};
    EXPECT_EQ(said(questions::ray(), through, cast_to(0.25, {0, -1})), "right");
    EXPECT_EQ(said(questions::ray(), through, cast_to(0.5, {0, 1})), "too late by 0.25");
    EXPECT_EQ(said(questions::ray(), through, cast_to(0.2, {0, -1})), "too early by 0.05");
    EXPECT_EQ(said(questions::ray(), through, cast_to(0.25, {1, 0})), "wrong normal");
    EXPECT_EQ(said(questions::ray(), through, cast_to(0.25, {0, -40})), "normal of length 40");
    EXPECT_EQ(said(questions::ray(), through, {.hit = true, .point_b = Vec{50, 40}, .time = 0.25}),
              "wrong point");
    EXPECT_EQ(said(questions::ray(), through, {.hit = true, .side = Side::left, .time = 0.25}),
              "wrong side");
    // A wrong t does not make a right normal wrong.
    EXPECT_EQ(judge({&questions::ray(), true, Precision::float64}, through, cast_to(0.5, {0, -1}))
                  .wrong.list(),
              std::vector{Quantity::t});
}

TEST(Ray, CornersInsidesAndBareLinesHaveTheirOwnRules) {
    const Pair at_a_corner{SegmentD{{-10, -10}, {10, 10}}, wall};
    for (const Vec fits : {Vec{-1, 0}, Vec{0, -1}, Vec{-0.6, -0.8}})
        EXPECT_EQ(said(questions::ray(), at_a_corner, cast_to(0.5, fits)), "right");
    EXPECT_EQ(said(questions::ray(), at_a_corner, cast_to(0.5, {0.6, -0.8})), "wrong normal");
    EXPECT_EQ(said(questions::ray(), {SegmentD{{5, 5}, {200, 5}}, wall}, cast_to(0, {0, 0})),
              "right");
    const Pair on_a_line{SegmentD{{0, 0}, {10, 0}}, SegmentD{{5, -5}, {5, 5}}};
    EXPECT_EQ(said(questions::ray(), on_a_line, cast_to(0.5, {-1, 0})), "right");
    EXPECT_EQ(said(questions::ray(), on_a_line, cast_to(0.5, {1, 0})), "wrong normal");
}

TEST(Overlap, ASideIsJudgedToo) {
    const Pair at_the_left_end{CircleD{{-2, 6}, 10}, wall};
    EXPECT_EQ(said(questions::overlap(), at_the_left_end, {.hit = true, .side = Side::left}),
              "right");
    EXPECT_EQ(said(questions::overlap(), at_the_left_end, {.hit = true, .side = Side::top}),
              "wrong side");
    EXPECT_EQ(
        said(questions::overlap(), swapped(at_the_left_end), {.hit = true, .side = Side::left}),
        "right");
}

TEST(Marginal, OnlyWhereRoundingCouldBeTheCause) {
    EXPECT_EQ(said(questions::overlap(), {PointD{{0.1, 1e9}}, PointD{{0.1, 1e9}}}, {}), "MISSED");
    EXPECT_EQ(said(questions::overlap(), {BoxD{{100, 0}, {120, 9}}, wall}, {}), "MISSED");
    EXPECT_EQ(said(questions::overlap(), {BoxD{{0.3, 0}, {1, 1}}, BoxD{{0.1, 0}, {0.3, 1}}}, {}),
              "missed (marginal)");
    EXPECT_EQ(said(questions::overlap(), {PointD{{1, 1}}, SegmentD{{0, 0}, {49, 49}}}, {}),
              "missed (marginal)");
    EXPECT_TRUE(judge(variant_named("segment-segment/no-collinear"),
                      {SegmentD{{0, 0}, {7, 7}}, SegmentD{{3, 3}, {9, 9}}})
                    .clearly_wrong());
}

/// The gauge works in plain doubles and the referee exactly, so each checks the other.
TEST(Questions, TheRefereesOwnAnswerIsRightAndANudgedOneIsNot) {
    Random random(3);
    int nudged = 0;
    for (int i = 0; i < 30'000; ++i) {
        const Question& question = *random.pick(questions::all());
        PairTypes types{};
        do {
            types = {random.pick(convex_types), random.pick(convex_types)};
        } while (!question.accepts(types.a, types.b));
        const Pair pair = question.random_case(random, types, random.pick(all_placements));
        const Standard standard{&question, true, Precision::float64};
        Answer answer = question.exact_answer(pair);
        answer.side.reset();
        const Judgement judgement = judge(standard, pair, answer);
        ASSERT_EQ(verdict_text(judgement, answer), "right") << question.words.id << text_of(pair);

        const double step = 1e-3 * length(size_of(bounds_of(pair)));
        if (!answer.push || step == 0 || answer.depth < step) continue;
        ++nudged;
        answer.push = *answer.push + unit(*answer.push) * (random.chance(0.5) ? step : -step);
        ASSERT_TRUE(judge(standard, pair, answer).wrong.has(Quantity::push)) << text_of(pair);
    }
    EXPECT_GT(nudged, 2000);
}

TEST(Questions, AFloatAlgorithmGivesBackOnlyFloats) {
    const Pair pair{PointD{{42.99999999999999, 0.1}}, SegmentD{{0, 5}, {9, 5}}};
    EXPECT_EQ(variant_named("closest/point-segment", Precision::float32).run(pair).point_a,
              (Vec{43, static_cast<double>(0.1F)}));
}

TEST(Referee, ARayHitsExactlyWhenItsSegmentMeets) {
    Random random(8);
    for (int i = 0; i < 20'000; ++i) {
        const Pair pair = random_pair(random, {ShapeType::segment, random.pick(convex_types)},
                                      random.pick(all_placements));
        ASSERT_EQ(first_hit(std::get<SegmentD>(pair.a), pair.b).has_value(),
                  relation_of(pair.a, pair.b) != Relation::separate)
            << text_of(pair);
    }
}

TEST(RotatedBox, QuarterTurnsAreExactAndOtherAnglesWithinAnUlp) {
    EXPECT_EQ(corners_of(ObbD{{0.5, 0}, {50, 5}, 90})[0], (Vec{5.5, -50}));
    EXPECT_EQ(direction_at(-450.0), (Vec{0, -1}));
    EXPECT_EQ(direction_at(30.0), (Vec{std::sqrt(0.75), 0.5}));
    EXPECT_EQ(direction_at(135.0), (Vec{-std::sqrt(0.5), std::sqrt(0.5)}));
    // These bits must be the same on every platform.
    EXPECT_EQ(direction_at(20.0), (Vec{0.9396926207859084, 0.3420201433256687}));
    Random random(4);
    for (int i = 0; i < 5000; ++i) {
        const double degrees = random.between(-360, 360);
        const long double radians =
            static_cast<long double>(degrees) * std::numbers::pi_v<long double> / 180;
        ASSERT_NEAR(direction_at(degrees).x, static_cast<double>(std::cos(radians)), 1e-15);
        ASSERT_NEAR(direction_at(degrees).y, static_cast<double>(std::sin(radians)), 1e-15);
    }
}

TEST(RotatedBox, StaysOneWhenMovedAndBecomesAPolygonWhenSheared) {
    const Shape shape = translated(ObbD{{0, 0}, {50, 5}, 30}, {1, 2});
    EXPECT_EQ(shape, Shape(ObbD{{1, 2}, {50, 5}, 30}));
    EXPECT_EQ(type_of(mapped(shape,
                             [](Vec p) {
                                 return Vec{p.x + p.y, p.y};
                             })),
              ShapeType::polygon);
}

}  // namespace
}  // namespace graze
