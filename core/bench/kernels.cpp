#include "graze/broadphase/kernels.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cstring>

#include "bench/bench.hpp"
#include "graze/algorithms/catalogue.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/referee/referee.hpp"

namespace graze::benchmarks {
namespace {

using broadphase::PairBatch;

Job repeated(int times, Job job) {
    return [times, job = std::move(job)] {
        for (int i = 0; i < times; ++i) job();
    };
}

/// The C library's search for a byte that is not there is as fast a read as this machine has.
Job plain_read(const std::vector<char>& zeros) {
    return [&zeros] { benchmark::DoNotOptimize(std::memchr(zeros.data(), 1, zeros.size())); };
}

/// Box2D gives polygons and edges a skin, so it is held to our answer only away from contact.
void check_against_box2d(std::span<const Pair> pairs, const PairBatch& batch,
                         std::span<const std::uint8_t> hits) {
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (abs(contact_of(pairs[i].a, pairs[i].b).signed_distance()) < 0.05) continue;
        require_equal(batch.hit(i) ? 1 : 0, hits[i], fmt::format("Box2D on pair {}", i));
    }
}

/// One end exactly on the other segment, or one ulp off it.
std::vector<Pair> touching_segments(std::size_t count) {
    Random random(1);
    const auto point = [&random] {
        return cast<double>(cast<std::int64_t>(random.point(1e9))) / 1024;
    };
    std::vector<Pair> pairs;
    while (pairs.size() < count) {
        const SegmentD a{point(), point()};
        Vec on = a.from + (a.to - a.from) * (random.integer(1, 63) / 64.0);
        if (random.chance(0.5))
            on.y = std::nextafter(on.y, random.chance(0.5) ? HUGE_VAL : -HUGE_VAL);
        pairs.push_back({a, SegmentD{on, point()}});
    }
    return pairs;
}

}  // namespace

void kernels() {
    for (const broadphase::Kernel kernel : broadphase::all_kernels) {
        const auto twin = algorithm_named(twin_of(kernel));
        const std::vector<Pair> pairs = mixed_pairs(twin->types().value(), 1'000'000);
        const std::span<const Pair> few = std::span(pairs).first(4096);
        PairBatch small(kernel);
        PairBatch large(kernel);
        for (const Pair& pair : few) small.add(pair.a, pair.b);
        for (const Pair& pair : pairs) large.add(pair.a, pair.b);

        std::vector<std::uint8_t> hits;
        const std::vector<char> few_zeros(small.rows().size_bytes());
        const auto near =
            race({repeated(200, [&] { small.run(); }), repeated(10, peers::box2d_tests(few, hits)),
                  repeated(200, plain_read(few_zeros))},
                 31);
        check_against_box2d(few, small, hits);
        const std::vector<char> zeros(large.rows().size_bytes());
        const auto far = race({[&] { large.run(); }, plain_read(zeros)}, 41);
        fmt::print(
            "{:<30}4,096 pairs {:5.2f} ns, {:4.0f}x Box2D, {:.2f}x a plain read   1,000,000 pairs "
            "{:4.2f} ns, {:.2f}x a plain read\n",
            twin->id, near[0] * 1e6 / 200 / 4096, near[1] / near[0] * 20, near[0] / near[2], far[0],
            far[0] / far[1]);
    }
}

void exact_segments() {
    constexpr std::size_t count = 16'384;
    for (const bool touching : {false, true}) {
        const std::vector<Pair> pairs =
            touching ? touching_segments(count)
                     : mixed_pairs({ShapeType::segment, ShapeType::segment}, count);
        std::vector<std::array<SegmentD, 2>> segments;
        segments.reserve(count);
        for (const Pair& pair : pairs)
            segments.push_back({std::get<SegmentD>(pair.a), std::get<SegmentD>(pair.b)});
        std::vector<std::uint8_t> ours(count);
        std::vector<std::uint8_t> theirs;
        const Job referee = [&] {
            std::transform(segments.begin(), segments.end(), ours.begin(), [](const auto& s) {
                return relation_of(s[0], s[1]) != Relation::separate;
            });
        };
        const std::vector<double> times = race({referee, peers::cgal_segments(pairs, theirs)}, 101);
        for (std::size_t i = 0; i < count; ++i)
            require_equal(ours[i], theirs[i], "CGAL on a pair of segments");
        fmt::print("{:<26}{:5.1f} ns, {:.1f}x CGAL\n",
                   touching ? "touching or one ulp off" : "random", times[0] * 1e6 / count,
                   times[1] / times[0]);
    }
}

}  // namespace graze::benchmarks
