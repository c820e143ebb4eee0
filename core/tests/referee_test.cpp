#include "graze/referee/referee.hpp"

#include "graze/questions/sampling/generate.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/impact.hpp"
#include "graze/referee/polynomial.hpp"
#include "graze/referee/predicates.hpp"
#include "graze/referee/touch.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

TEST(Hull, ATriangleIsConvexHoweverSmall) {
    Random random(3);
    for (int exponent = -1074; exponent < -990; ++exponent) {
        for (int round = 0; round < 20; ++round) {
            std::vector<Vec> corners(3);
            for (Vec& corner : corners) corner = random.point(1000) * std::ldexp(1.0, exponent);
            EXPECT_FALSE(concave_vertex(corners)) << exponent;
        }
    }
    const double step = std::ldexp(1.0, -1050);
    const std::vector<Vec> dart{{0, 0}, {4 * step, 0}, {step, step}, {0, 4 * step}};
    EXPECT_TRUE(concave_vertex(dart));
}

void for_random_pairs(int rounds, bool moving, std::span<const Placement> placements,
                      const std::function<void(const Pair&)>& check) {
    Random random(7);
    for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
        for (const ShapeType a : convex_types) {
            for (const ShapeType b : convex_types) {
                const Pair pair = random_pair(random, {a, b, moving}, random.pick(placements));
                SCOPED_TRACE(text_of(pair));
                check(pair);
            }
        }
    }
}

constexpr std::array on_grids{Placement::small_integers, Placement::quarters};

/// A rotated box's corners are rounded, so they are off the grid that its centre is on.
bool is_on_a_grid(const Pair& pair) {
    return type_of(pair.a) != ShapeType::obb && type_of(pair.b) != ShapeType::obb;
}

TEST(Referee, SwapsAndQuarterTurnsChangeNoRelation) {
    for_random_pairs(300, false, all_placements, [](const Pair& pair) {
        const Relation relation = contact_of(pair.a, pair.b).relation;
        EXPECT_EQ(relation_of(pair.a, pair.b), relation);
        EXPECT_EQ(contact_of(pair.b, pair.a).relation, relation);
        EXPECT_EQ(
            relation_of(mapped(pair.a, quarter_turn<double>), mapped(pair.b, quarter_turn<double>)),
            relation);
    });
}

TEST(Referee, ExactTranslationAndScalingChangeNoRelation) {
    for_random_pairs(60, false, on_grids, [](const Pair& pair) {
        if (!is_on_a_grid(pair)) return;
        const Contact contact = contact_of(pair.a, pair.b);
        const Vec far{0x1p39, -0x1p38};
        EXPECT_EQ(relation_of(translated(pair.a, far), translated(pair.b, far)), contact.relation);
        for (const int power : {-1070, -540, 520, 1015}) {
            const Pair scaled =
                with_each_number(pair, [power](double value) { return std::ldexp(value, power); });
            EXPECT_EQ(relation_of(scaled.a, scaled.b), contact.relation);
            const Contact other = contact_of(scaled.a, scaled.b);
            EXPECT_EQ(other.relation, contact.relation);
            EXPECT_NEAR(std::ldexp(other.signed_distance(), -power), contact.signed_distance(),
                        power < -1000 ? 0.07 : 1e-9);
        }
    });
}

TEST(Referee, PointsLieOnTheirShapesAndTheNormalEndsTheOverlap) {
    for_random_pairs(200, false, all_placements, [](const Pair& pair) {
        const Contact contact = contact_of(pair.a, pair.b);
        const double slack = 1e-9 * length(size_of(bounds_of(pair))) + 1e-15 * magnitude_of(pair);
        EXPECT_NEAR(length(contact.normal), 1, 1e-12);
        EXPECT_LE(
            length(contact.point_b - contact.point_a - contact.normal * contact.signed_distance()),
            slack);
        EXPECT_LE(contact_of(PointD{contact.point_a}, pair.a).distance, slack);
        EXPECT_LE(contact_of(PointD{contact.point_b}, pair.b).distance, slack);
        const Contact after =
            contact_of(pair.a, translated(pair.b, contact.normal * -contact.signed_distance()));
        EXPECT_LE(after.distance + after.depth, slack);
    });
}

TEST(Referee, DegenerateShapesFollowTheDefinitions) {
    const SegmentD level{{0, 0}, {4, 0}};
    EXPECT_EQ(relation_of(level, SegmentD{{2, -1}, {2, 1}}), Relation::overlapping);
    EXPECT_EQ(relation_of(level, SegmentD{{2, 0}, {9, 0}}), Relation::touching);
    EXPECT_EQ(relation_of(level, PointD{{1, 0}}), Relation::touching);
    EXPECT_EQ(relation_of(BoxD{{0, 0}, {2, 2}}, BoxD{{1, 1}, {1, 1}}), Relation::overlapping);
    EXPECT_EQ(contact_of(CircleD{{0, 0}, 1}, CircleD{{0, 0}, 2}).depth, 3);
    EXPECT_EQ(relation_of(CircleD{{0, 0}, 2}, CircleD{{3, 4}, 3}), Relation::touching);
    EXPECT_EQ(relation_of(CircleD{{0, 0}, 2}, CircleD{{3, 4}, std::nextafter(3.0, 0.0)}),
              Relation::separate);
}

TEST(Referee, FiltersNeverContradictExactArithmetic) {
    Random random(3);
    const exact::Lift<exact::Dyadic> lift;
    for (int i = 0; i < 50'000; ++i) {
        const double scale = std::ldexp(1.0, i % 8 == 0 ? random.integer(-600, 500) : 0);
        const Vec a = random.point(scale * (i % 2 == 0 ? 1 : 1e-9));
        const Vec b = random.point(scale);
        const Vec c = a + (b - a) * random.between(-2, 2);
        ASSERT_EQ(exact::orientation(a, b, c), cross(lift(b) - lift(a), lift(c) - lift(a)).sign());
        const double radius = std::hypot(a.x - b.x, a.y - b.y);
        ASSERT_EQ(exact::compare_distance(a, b, {radius}),
                  (length_squared(lift(a) - lift(b)) - squared(lift(radius))).sign());
    }
}

TEST(Referee, WithinDistanceIncludesTheLimit) {
    const BoxD box{{0, 0}, {1, 1}};
    EXPECT_TRUE(within_distance(box, CircleD{{4, 5}, 2}, 3));
    EXPECT_FALSE(within_distance(box, CircleD{{4, 5}, 2}, std::nextafter(3.0, 0.0)));
    EXPECT_TRUE(within_distance(box, PointD{{0.5, 3}}, 2));
}

TEST(Impact, AgreesWithTheSweptHullAndEndsInContact) {
    for_random_pairs(150, true, on_grids, [](const Pair& pair) {
        const Vec motion = pair.motion.value();
        const std::optional<Impact> impact = first_impact(pair.a, pair.b, motion);
        // On these grids the hull's points are exact.
        const Contact swept = contact_of_hulls(swept_hull(pair.a, motion), hull_of(pair.b));
        ASSERT_EQ(impact.has_value(), swept.relation != Relation::separate);
        if (!impact || impact->time == 0) return;
        const Shape there = translated(pair.a, motion * impact->time);
        EXPECT_NEAR(contact_of(there, pair.b).signed_distance(), 0, 1e-9);
        EXPECT_LE(contact_of(there, PointD{impact->point}).distance, 1e-9);
        EXPECT_GE(dot(impact->normal, motion), -1e-9);
        EXPECT_GT(contact_of(translated(pair.a, motion * (impact->time - 1e-6)), pair.b).distance,
                  0);
    });
}

TEST(Impact, GrazingCountsAndOneUlpMoreDoesNot) {
    const CircleD ball{{-10, 3}, 1};
    EXPECT_EQ(first_impact(ball, CircleD{{0, 0}, 2}, {20, 0}).value().time, 0.5);
    EXPECT_FALSE(first_impact(ball, CircleD{{0, 0}, std::nextafter(2.0, 0.0)}, {20, 0}));
}

TEST(Touch, FindsExactContactForShapesOnAGrid) {
    int found = 0;
    int tried = 0;
    for_random_pairs(10, false, on_grids, [&](const Pair& pair) {
        if (!is_on_a_grid(pair)) return;
        ++tried;
        const std::optional<Shape> placed = touching_position(pair.a, pair.b);
        if (!placed) return;
        ++found;
        EXPECT_EQ(relation_of(*placed, pair.b), Relation::touching);
        EXPECT_LT(length(size_of(bounds_of(*placed)) - size_of(bounds_of(pair.a))), 1e-9);
    });
    EXPECT_EQ(found, tried);
}

TEST(Touch, SaysSoWhenNoDoubleTouches) {
    EXPECT_FALSE(touching_position(CircleD{{1e9, 1e9}, 1e-30}, CircleD{{1e9 + 5, 1e9}, 0.1}));
}

TEST(Hull, NamesTheVertexThatBreaksConvexity) {
    using Outline = std::vector<Vec>;
    EXPECT_EQ(concave_vertex(Outline{{0, 0}, {4, 0}, {2, 1}, {2, 4}}), 2U);
    EXPECT_TRUE(concave_vertex(Outline{{0, 0}, {4, 4}, {4, 0}, {0, 4}}));
    EXPECT_TRUE(concave_vertex(Outline{{0, 3}, {2, -3}, {-3, 1}, {3, 1}, {-2, -3}}));
    EXPECT_FALSE(concave_vertex(Outline{{0, 0}, {0, 0}, {0, 2}, {0, 4}, {4, 4}, {4, 4}, {0, 0}}));
    EXPECT_FALSE(concave_vertex(Outline{{0.1, 0.3}, {0.2, 0.6}, {0.3, 0.9}, {1, 0}}));
    EXPECT_FALSE(concave_vertex(Outline{{0.1, 0.3}, {0.2, 0.6}, {0.3, 0.9}, {-1, 0}}));
}

}  // namespace
}  // namespace graze
