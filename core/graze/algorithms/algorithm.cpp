#include "graze/algorithms/algorithm.hpp"

#include "graze/algorithms/catalogue.hpp"

namespace graze {
namespace {

Answer swapped_back(Answer answer) {
    std::swap(answer.point_a, answer.point_b);
    if (answer.normal) answer.normal = -*answer.normal;
    return answer;
}

}  // namespace

std::string_view name_of(Status status) {
    constexpr std::array names{"sound", "conservative", "flawed", "unproven"};
    return names.at(static_cast<std::size_t>(status));
}

std::string_view Runner::source(std::string_view file) const {
    for (const EmbeddedFile& embedded : algorithm_sources()) {
        if (embedded.path == file) return embedded.text;
    }
    return {};
}

void Runner::run_at(const Pair& pair, bool move_a, std::span<const Vec> offsets, Tuning tuning,
                    std::span<std::uint8_t> hits) const {
    Pair placed = pair;
    for (std::size_t i = 0; i < offsets.size(); ++i) {
        (move_a ? placed.a : placed.b) = translated(move_a ? pair.a : pair.b, offsets[i]);
        hits[i] = run(placed, tuning).hit ? 1 : 0;
    }
}

Listing Runner::listing(std::string_view file) const {
    return listing_of_cpp(file, source(file));
}

bool Algorithm::fits(Kind a, Kind b) const {
    if (!first) return applies == nullptr || applies(a, b);
    return (first == a && second == b) || (first == b && second == a);
}

bool Algorithm::fits(const Pair& pair) const {
    return fits(kind_of(pair.a), kind_of(pair.b)) && (!swept || pair.motion);
}

bool Algorithm::needs_swap(const Pair& pair) const {
    return first && first != kind_of(pair.a);
}

Variant::Variant(std::shared_ptr<const Algorithm> chosen, std::optional<Precision> precision,
                 int substeps)
    : algorithm(std::move(chosen)), tuning{precision.value_or(algorithm->precision), substeps} {
    // Lua has one kind of floating-point number.
    if (algorithm->runner->interpreted()) tuning.precision = Precision::float64;
}

Answer Variant::run(const Pair& pair) const {
    if (!algorithm->needs_swap(pair)) return algorithm->runner->run(pair, tuning);
    return swapped_back(algorithm->runner->run(swapped(pair), tuning));
}

std::vector<std::uint8_t> Variant::run_at(const Pair& pair, std::span<const Vec> offsets) const {
    std::vector<std::uint8_t> hits(offsets.size());
    const bool swap = algorithm->needs_swap(pair);
    algorithm->runner->run_at(swap ? swapped(pair) : pair, !swap, offsets, tuning, hits);
    return hits;
}

Answer Variant::trace(const Pair& pair, Trace& steps) const {
    if (!algorithm->needs_swap(pair)) return algorithm->runner->trace(pair, tuning, steps);
    return swapped_back(algorithm->runner->trace(swapped(pair), tuning, steps));
}

std::optional<OperationCounts> Variant::count(const Pair& pair) const {
    return algorithm->runner->count(algorithm->needs_swap(pair) ? swapped(pair) : pair, tuning);
}

std::unique_ptr<Workload> Variant::prepare(std::span<const Pair> pairs) const {
    std::vector<Pair> ordered;
    ordered.reserve(pairs.size());
    for (const Pair& pair : pairs) {
        ordered.push_back(algorithm->needs_swap(pair) ? swapped(pair) : pair);
    }
    return algorithm->runner->prepare(ordered, tuning);
}

}  // namespace graze
