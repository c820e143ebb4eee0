#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "bench/bench.hpp"
#include "bench/plain.h"
#include "graze/algorithms/catalogue.hpp"
#include "graze/analysis/timing/timing.hpp"
#include "graze/questions/sampling/generate.hpp"

namespace graze::benchmarks {
namespace {

/// Each shape's numbers in float, in the order of its fields.
std::vector<float> numbers_of(const std::vector<Pair>& pairs) {
    std::vector<float> numbers;
    for (const Pair& pair : pairs) {
        for (Shape shape : {pair.a, pair.b}) {
            for (const Field& field : fields_of(shape)) {
                if (const auto* point = std::get_if<Vec*>(&field.value)) {
                    numbers.push_back(static_cast<float>((*point)->x));
                    numbers.push_back(static_cast<float>((*point)->y));
                } else {
                    numbers.push_back(static_cast<float>(*std::get<double*>(field.value)));
                }
            }
        }
    }
    return numbers;
}

}  // namespace

void timer_against_plain_c() {
    const std::span<const std::uint16_t> order = unlearnable_order();
    for (const PlainVersion& plain : std::span(plain_versions, plain_version_count)) {
        const Variant variant(algorithm_named(plain.id), Precision::float32);
        const std::vector<Pair> pairs = mixed_pairs(usual_types(*variant.algorithm), timed_pairs);
        const std::vector<float> numbers = numbers_of(pairs);
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const auto pick = static_cast<std::uint16_t>(i);
            require_equal(variant.run(pairs[i]).hit ? 1 : 0,
                          plain.hits(numbers.data(), pick) != 0 ? 1 : 0, plain.id);
        }
        // What `graze bench` reports, taking turns with the C loop.
        Series ours;
        Series theirs;
        for (int round = 0; round < 15; ++round) {
            ours.add(bench({&variant, 1}, 3).times[0].median());
            theirs.add(
                race({[&] { plain.run(numbers.data(), order.data(), order.size()); }}, 3)[0] * 1e6 /
                static_cast<double>(order.size()));
        }
        fmt::print("{:<32}{:6.2f} ns, in C {:6.2f} ns: {:.2f}x\n", plain.id, ours.median(),
                   theirs.median(), ours.median() / theirs.median());
    }
    const std::array circles{Variant(algorithm_named("circle-circle/square-root")),
                             Variant(algorithm_named("circle-circle/squared"))};
    const std::vector<Series> times = bench(circles).times;
    fmt::print("the square root takes {:.2f}x as long as the squared test\n",
               times[0].median() / times[1].median());
}

}  // namespace graze::benchmarks
