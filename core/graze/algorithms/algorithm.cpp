#include "graze/algorithms/algorithm.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/algorithms/catalogue.hpp"
#include "graze/geometry/moving_parts.hpp"
#include "graze/io/input_error.hpp"
#include "graze/referee/rebound.hpp"

namespace graze {
namespace {

/// The pair as the runner takes it.
Pair arranged(const Algorithm& algorithm, const Pair& pair) {
    Pair formed = algorithm.in_its_forms(pair);
    return algorithm.needs_swap(pair) ? swapped(formed) : formed;
}

std::vector<Pair> arranged(const Algorithm& algorithm, std::span<const Pair> pairs) {
    std::vector<Pair> all;
    all.reserve(pairs.size());
    for (const Pair& pair : pairs) all.push_back(arranged(algorithm, pair));
    return all;
}

Answer rearranged(const Algorithm& algorithm, const Answer& answer, const Pair& pair) {
    return algorithm.needs_swap(pair) ? algorithm.asks().swapped_back(answer, pair) : answer;
}

}  // namespace

std::string_view name_of(Status status) {
    constexpr std::array names{"sound", "conservative", "flawed", "unproven"};
    return names.at(static_cast<std::size_t>(status));
}

Pair Capabilities::on_its_grid(const Pair& pair) const {
    if (staging.is_set()) return staging.nearest(pair, grid, rounds_motion);
    Pair whole = on_grid(pair, grid);
    if (!rounds_motion) whole.motion = pair.motion;
    for (Shape* shape : {a_is_square ? &whole.a : nullptr, b_is_square ? &whole.b : nullptr}) {
        if (auto* box = std::get_if<BoxD>(shape)) box->max.y = box->min.y + size_of(*box).x;
    }
    return whole;
}

Pace pace_for(const Capabilities& capabilities, std::size_t first) {
    if (!capabilities.answers_again) return {1, {.seconds = 1, .least = 2048, .most = 1U << 15U}};
    if (capabilities.is_remote) return {128, {.seconds = 0.3, .least = 16, .most = 1U << 13U}};
    return Pace(capabilities.foreign ? 1 : first);
}

void Workload::run_picked(std::span<const std::uint16_t> picks) const {
    for (const std::uint16_t index : picks) run(index, 1);
}

std::string_view Runner::source(std::string_view file) const {
    for (const EmbeddedFile& embedded : algorithm_sources()) {
        if (embedded.path == file) return embedded.text;
    }
    return {};
}

Listing Runner::listing(std::string_view file) const {
    return listing_of_cpp(file, source(file));
}

Capabilities Runner::capabilities() const {
    return {.engine = GRAZE_COMPILER};
}

void Runner::answer_at(const Pair& pair, Moving moving, std::span<const Vec> places, Tuning tuning,
                       std::span<Answer> answers) const {
    std::vector<Pair> pairs;
    pairs.reserve(places.size());
    for (const Vec place : places) pairs.push_back(with_part_moved(pair, moving, place));
    const std::vector<Reply> replies = answer_all(pairs, tuning, {});
    for (std::size_t i = 0; i < replies.size(); ++i) {
        if (!replies[i].answer) throw InputError(replies[i].error);
        answers[i] = replies[i].answer.value();
    }
}

std::vector<Reply> Runner::answer_all(std::span<const Pair> pairs, Tuning tuning,
                                      const std::function<bool()>& cancelled) const {
    std::vector<Reply> replies(pairs.size());
    for (std::size_t i = 0; i < pairs.size() && !(cancelled && cancelled()); ++i) {
        try {
            replies[i] = {run(pairs[i], tuning)};
        } catch (const InputError& error) {
            replies[i] = {.error = error.what()};
        }
    }
    return replies;
}

std::optional<PairTypes> Algorithm::types() const {
    std::optional<PairTypes> usual = takes.usual();
    if (usual) usual->moving = question->needs_motion();
    return usual;
}

bool Algorithm::fits(ShapeType a, ShapeType b) const {
    return question->accepts(a, b) && (takes(a, b) || (question->is_symmetric() && takes(b, a)));
}

bool Algorithm::fits(const Pair& pair) const {
    if (question->is_about_movers() &&
        !runner->capabilities().staging.suits(as_a_movers_frame(pair)))
        return false;
    // The user's own is always shown, with b held still or set free as it needs.
    if (question->is_a_bounce() && status != Status::unproven &&
        habits.moves_b != has_two_free_bodies(pair))
        return false;
    return question->accepts(type_of(pair.a), type_of(pair.b)) &&
           (pair.motion || !question->needs_motion()) &&
           (takes(pair.a, pair.b) || (question->is_symmetric() && takes(pair.b, pair.a)));
}

bool Algorithm::needs_swap(const Pair& pair) const {
    return takes.usual() && !takes(type_of(pair.a), type_of(pair.b));
}

Pair Algorithm::in_its_forms(Pair pair) const {
    if (question->is_about_movers() && pair.motion_b) {
        pair = as_a_movers_frame(pair);
    } else if (!question->is_a_bounce()) {
        pair.motion_b.reset();
    } else if (habits.moves_b) {
        pair.motion_b = velocities_of(pair).b;
    } else if (pair.motion_b) {
        pair = against_a_wall(pair);
    }
    if (needs_swap(pair)) {
        takes.convert(pair.b, pair.a);
    } else {
        takes.convert(pair.a, pair.b);
    }
    return pair;
}

Variant::Variant(std::shared_ptr<const Algorithm> chosen, std::optional<Precision> precision,
                 int substeps)
    : algorithm(std::move(chosen)), tuning{precision.value_or(algorithm->precision), substeps} {
    if (!algorithm->runner->capabilities().both_precisions) tuning.precision = algorithm->precision;
}

Pair Variant::received(const Pair& pair) const {
    Pair rounded = rounded_to(algorithm->in_its_forms(pair), tuning.precision);
    return algorithm->status == Status::unproven
               ? algorithm->runner->capabilities().on_its_grid(rounded)
               : rounded;
}

Answer Variant::run(const Pair& pair) const {
    return rearranged(*algorithm, algorithm->runner->run(arranged(*algorithm, pair), tuning), pair);
}

std::vector<Reply> Variant::answer_all(std::span<const Pair> pairs,
                                       const std::function<bool()>& cancelled) const {
    std::vector<Reply> replies =
        algorithm->runner->answer_all(arranged(*algorithm, pairs), tuning, cancelled);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (std::optional<Answer>& answer = replies[i].answer)
            answer = rearranged(*algorithm, *answer, pairs[i]);
    }
    return replies;
}

void Variant::answer_at(const Pair& pair, std::span<const Vec> places,
                        std::span<Answer> answers) const {
    const Question& question = algorithm->asks();
    const bool swap = algorithm->needs_swap(pair);
    algorithm->runner->answer_at(arranged(*algorithm, pair),
                                 swap ? Moving::b : question.mapped_part(), places, tuning,
                                 answers);
    if (!swap) return;
    for (Answer& answer : answers) answer = question.swapped_back(answer, pair);
}

Answer Variant::trace(const Pair& pair, Trace& steps) const {
    return rearranged(*algorithm,
                      algorithm->runner->trace(arranged(*algorithm, pair), tuning, steps), pair);
}

std::optional<OperationCounts> Variant::count(const Pair& pair) const {
    return algorithm->runner->count(arranged(*algorithm, pair), tuning);
}

std::unique_ptr<Workload> Variant::prepare(std::span<const Pair> pairs) const {
    return algorithm->runner->prepare(arranged(*algorithm, pairs), tuning);
}

}  // namespace graze
