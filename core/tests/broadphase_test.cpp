#include <hwy/targets.h>

#include "graze/broadphase/crowd/crowd.hpp"
#include "graze/broadphase/kernels.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/referee/referee.hpp"
#include "tests/support.hpp"

namespace graze::broadphase {
namespace {

using Pairs = std::vector<IndexPair>;

Pairs sorted_pairs(Found found) {
    EXPECT_EQ(found.count, found.pairs.size());
    std::sort(found.pairs.begin(), found.pairs.end());
    return std::move(found.pairs);
}

/// Runs `check` once for each instruction set that this machine has.
void on_every_target(const std::function<void()>& check) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        SCOPED_TRACE(hwy::TargetName(target));
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(BroadPhase, EveryMethodFindsExactlyTheRefereesPairs) {
    Random random(6);
    for (int round = 0; round < 18; ++round) {
        std::vector<Shape> shapes;
        while (shapes.size() < (round == 0 ? 2 : 240)) {
            const Pair pair =
                random_pair(random, {random.pick(convex_types), random.pick(convex_types)},
                            all_placements.at(static_cast<std::size_t>(round % 6)));
            const Vec offset = Vec{1.0 * random.integer(-9, 9), 1.0 * random.integer(-9, 9)} *
                               (round % 6 < 2 ? 4 : 100);
            shapes.insert(shapes.end(), {translated(pair.a, offset), translated(pair.b, offset)});
        }
        const double within = round >= 12 ? 3 : 0;
        const auto split = static_cast<std::uint32_t>(shapes.size() / 2 | 1U);
        Pairs expected;
        Pairs across;
        for (std::uint32_t a = 0; a < shapes.size(); ++a) {
            for (std::uint32_t b = a + 1; b < shapes.size(); ++b) {
                if (!within_distance(shapes[a], shapes[b], within)) continue;
                expected.push_back({a, b});
                if (a < split && b >= split) across.push_back({a, b - split});
            }
        }
        for (const Method method : all_methods) {
            const Search search{.method = method, .within = within};
            const std::span<const Shape> all = shapes;
            EXPECT_TRUE(sorted_pairs(find_pairs(all, search)) == expected)
                << info_of(method).id << round;
            EXPECT_TRUE(sorted_pairs(find_pairs(all.first(split), all.subspan(split), search)) ==
                        across)
                << info_of(method).id << round;
        }
    }
}

TEST(BroadPhase, HardLayoutsAgreeAndDoNotDegradeToAllPairs) {
    constexpr std::size_t count = 20'000;
    for (const Layout layout :
         {Layout::uniform, Layout::clusters, Layout::column, Layout::row, Layout::outlier}) {
        for (const SizeMix sizes : {SizeMix::mixed, SizeMix::few_huge}) {
            const Crowd crowd({count, 0.25, sizes, layout});
            const std::span<const Shape> all = crowd.shapes();
            const Pairs expected = sorted_pairs(find_pairs(all, {Method::tree}));
            for (const Method method :
                 {Method::grid, Method::sweep, Method::quadtree, Method::automatic}) {
                if (method == Method::sweep && layout == Layout::column)
                    continue;  // Its known weakness.
                const Found found = find_pairs(all, {method});
                EXPECT_LT(found.tests, count * count / 40) << info_of(method).id;
                EXPECT_TRUE(sorted_pairs(found) == expected) << info_of(method).id;
            }
            EXPECT_TRUE(
                sorted_pairs(find_pairs(all.first(9000), all.subspan(9000))) ==
                sorted_pairs(find_pairs(all.first(9000), all.subspan(9000), {Method::tree})));
        }
    }
}

TEST(BroadPhase, TilesTouchOnEveryTargetAndWhereFloatCannotTellThemApart) {
    std::vector<BoxD> tiles;
    for (const double corner : {0.0, 1e11}) {
        for (int i = 0; i < 10'000; ++i) {
            const int row = i / 100;
            const Vec at{corner + i % 100, corner + row};
            tiles.push_back({at, at + Vec{1, 1}});
        }
    }
    constexpr std::size_t touching = std::size_t{2} * 99 * (100 + 99);
    on_every_target(
        [&] { EXPECT_EQ(find_pairs(std::span<const BoxD>(tiles).first(10'000)).count, touching); });
    const Found both = find_pairs(tiles);
    EXPECT_EQ(both.count, 2 * touching);
    EXPECT_LT(both.tests, 200 * tiles.size());
}

TEST(BroadPhase, ARowCrossingAColumnIsSweptAlongBoth) {
    Random random(4);
    std::vector<BoxD> cross;
    for (int i = 0; i < 40'000; ++i) {
        const double along = random.between(-1e5, 1e5);
        const Vec at = i % 2 == 0 ? Vec{along, 0} : Vec{0, along};
        cross.push_back({at, at + Vec{10, 10}});
    }
    const Pairs expected = sorted_pairs(find_pairs(cross, {Method::tree}));
    on_every_target([&] {
        const Found found = find_pairs(cross);
        EXPECT_LT(found.tests, 40 * cross.size());
        EXPECT_TRUE(sorted_pairs(found) == expected);
    });
}

TEST(BroadPhase, AgreesWithAllPairsAtEveryScaleOfDouble) {
    Random random(5);
    for (const double far : {0.0, 1e-44, 1e-30, 1e9, 3e38, 1e300}) {
        for (const double near : {1e-42, 1.0}) {
            std::vector<BoxD> boxes;
            for (int i = 0; i < 3000; ++i) {
                const Vec at = random.point(i % 50 == 0 ? far : 100 * near);
                boxes.push_back({at, at + abs_each(random.point(5 * near))});
            }
            EXPECT_TRUE(sorted_pairs(find_pairs(boxes)) ==
                        sorted_pairs(find_pairs(boxes, {Method::all_pairs})))
                << far << ' ' << near;
        }
    }
}

TEST(BroadPhase, StopsWhenCancelledOrFlooded) {
    const std::vector<Shape> heap(20'000, BoxD{{0, 0}, {1, 1}});
    for (const Method method : all_methods) {
        EXPECT_FALSE(
            find_pairs(heap, {.method = method, .cancelled = [] { return true; }}).complete);
        EXPECT_LT(find_pairs(heap, {.method = method, .most_pairs = 1000}).count, 100'000U);
        EXPECT_EQ(find_pairs(std::span<const Shape>(), {method}).count, 0U);
    }
}

TEST(Kernels, EqualTheirScalarTwinsOnEveryTarget) {
    Random random(12);
    for (const Kernel kernel : all_kernels) {
        const Variant twin = variant_named(twin_of(kernel), Precision::float32);
        PairBatch batch(kernel);
        std::vector<bool> expected;
        for (int i = 0; i < 30'001; ++i) {
            const Pair pair =
                random_pair(random, {twin->types().value().b, twin->types().value().a},
                            random.pick(all_placements));
            batch.add(pair.a, pair.b);
            expected.push_back(twin.run(pair).hit);
        }
        on_every_target([&] {
            batch.run();
            for (std::size_t i = 0; i < expected.size(); ++i)
                ASSERT_EQ(batch.hit(i), expected[i]) << twin->id << i;
        });
    }
}

}  // namespace
}  // namespace graze::broadphase
