#include "graze/algorithms/staging.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "graze/geometry/solid.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/questions/sampling/random_frames.hpp"
#include "graze/referee/solids/slide.hpp"

namespace graze {
namespace {

TEST(Staging, TheRefereeSlidesAlikeInAMoversOwnUnits) {
    Random random(21);
    for (int i = 0; i < 300; ++i) {
        const Staging staging{.tile = 1.0 * random.integer(8, 70)};
        const Pair frame = random_frame(random, {.is_tidy = true});
        const Pair own = staging.as_its_own(frame, 0x1p-20);
        const BoxD path =
            joined(bounds_of(own.a), bounds_of(translated(own.a, own.motion.value())));
        EXPECT_GE(min(path.min.x, path.min.y), 2 * staging.tile);
        EXPECT_LE(max(path.max.x, path.max.y), (Staging::cells - 2) * staging.tile);

        // There is no slide from inside a tile, so this also shows that touching stays exact.
        const Vec there = slide(own.a, {}, own.motion.value(), own.b).value().at;
        const Vec here = slide(frame.a, {}, frame.motion.value(), frame.b).value().at;
        EXPECT_LT(length(there * staging.unit_in(frame.b).x - here), 1e-6);
    }
}

TEST(Staging, AFrameKeepsToItsPinsAndIsThenLeftAlone) {
    Random random(22);
    const Staging staging{.tile = 20, .size = {14, 18}, .speed = {0, 9}, .step = {5, 0}};
    for (int i = 0; i < 300; ++i) {
        const Pair near = staging.nearest(random_frame(random, {.has_slopes = true}), 1, true);
        EXPECT_TRUE(staging.suits(near));
        const Pair own = staging.as_its_own(near, 1);
        EXPECT_EQ(size_of(bounds_of(own.a)), staging.size);
        const Vec motion = own.motion.value();
        EXPECT_TRUE(motion.x == 0 || abs(motion.x) == 5);
        EXPECT_TRUE(abs(motion.y) <= 9 && motion.y == std::round(motion.y));
        EXPECT_EQ(staging.as_its_own(staging.nearest(near, 1, true), 1).a, own.a);
    }
}

TEST(Staging, ASlopeWithinReachDoesNotSuitATileArray) {
    const Shape level =
        tiles_shape({{-40, -40}, {10, 10}, 8, {1, 0, 0, 0, 0, 0, 0, Tiles::rising}});
    const Staging staging{.tile = 32};
    EXPECT_TRUE(staging.suits({BoxD{{-28, -40}, {-22, -34}}, level, Vec{-4, 0}}));
    EXPECT_FALSE(staging.suits({BoxD{{22, -40}, {28, -34}}, level, Vec{4, 0}}));
}

}  // namespace
}  // namespace graze
