#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graze/code/read/kinetic_names.hpp"
#include "graze/code/run/changes.hpp"
#include "graze/code/run/results.hpp"

namespace graze::code {
namespace {

/// Two numbers that were returned, and the words of the keys that lead to them.
struct ReturnedVector {
    std::string name;
    std::array<std::optional<double>, 2> axes;

    Vec value() const { return {axes[0].value_or(0), axes[1].value_or(0)}; }
    bool is_called(std::string_view words) const { return has_word_among(name, words); }
};

/// "velX" is "vel" and 0.
std::optional<std::size_t> take_the_axis_from(std::string& key) {
    for (const std::size_t at : {key.size() - 1, std::size_t{0}}) {
        const std::size_t axis = std::string_view("xyXY").find(key[at]);
        if (axis == std::string_view::npos) continue;
        key.erase(at, 1);
        return axis % 2;
    }
    return std::nullopt;
}

void add_vectors_in(const Returned& value, const std::string& path,
                    std::vector<ReturnedVector>& found) {
    std::string key = value.key.starts_with("Item") ? "" : value.key;
    if (is_among(key, " first second ") && value.type == Returned::Type::number) key.clear();
    // A point that Graze made for Lua has its two numbers by place as well as by name.
    const bool has_them_twice = value.items.size() == 4 && value.items[0].key.empty() &&
                                value.items[2].key == "x" && value.items[3].key == "y";
    for (std::size_t i = has_them_twice ? 2 : 0; i < value.items.size(); ++i)
        add_vectors_in(value.items[i], fmt::format("{}_{}", path, key), found);
    if (value.type != Returned::Type::number) return;
    if (key.empty()) {
        if (found.empty() || found.back().axes[1]) found.push_back({path});
        found.back().axes.at(found.back().axes[0] ? 1 : 0) = value.number;
        return;
    }
    const std::optional<std::size_t> axis = take_the_axis_from(key);
    if (!axis) return;
    const std::string name = path + '_' + key;
    const auto lacks_it = [&](const ReturnedVector& one) {
        return one.name == name && !one.axes.at(*axis);
    };
    const auto known = std::ranges::find_if(found, lacks_it);
    (known != found.end() ? *known : found.emplace_back(ReturnedVector{name})).axes.at(*axis) =
        value.number;
}

/// What a function's vectors may be.
struct SortedVectors {
    std::vector<ReturnedVector> velocities;  ///< a's first.
    std::optional<Vec> push;
    std::optional<Vec> position;
};

SortedVectors sorted_vectors(std::vector<ReturnedVector> all) {
    SortedVectors sorted;
    const auto says_velocity = [](const ReturnedVector& one) {
        return one.is_called(" v vel velocity speed d dir direction ");
    };
    const bool has_a_named_one = std::ranges::any_of(all, says_velocity);
    for (ReturnedVector& one : all) {
        const bool is_bare = has_a_named_one && words_in(one.name).empty();
        if (one.is_called(" push mtv ")) {
            sorted.push = one.value();
        } else if (is_bare || one.is_called(" pos position center ")) {
            sorted.position = one.value();
        } else if (!has_a_named_one || says_velocity(one)) {
            sorted.velocities.push_back(std::move(one));
        }
    }
    std::stable_partition(
        sorted.velocities.begin(), sorted.velocities.end(),
        [](const ReturnedVector& one) { return !one.is_called(" b 2 other second "); });
    return sorted;
}

/// Returns false if what it returned is no velocity.
bool read_the_returned(Answer& answer, const CallResults& results, const FunctionRunner& runner,
                       const Pair& given) {
    std::vector<ReturnedVector> all;
    for (const Returned& value : results.returned) add_vectors_in(value, "", all);
    for (const Returned& value : results.outputs) add_vectors_in(value, "", all);
    SortedVectors sorted = sorted_vectors(std::move(all));
    std::vector<ReturnedVector>& found = sorted.velocities;
    if (std::ranges::any_of(found, [](const auto& one) { return !one.axes[0] || !one.axes[1]; }))
        return false;
    const Interpretation& way = runner.way();
    const Plan& plan = runner.plan();
    const bool gives_both = plan.is_an_adapters || way.habits.moves_b;
    if (found.size() > (plan.is_an_adapters ? 3U : 2U)) return false;
    if (found.size() == 3) sorted.push = found[2].value();
    if (found.size() == 2 && !gives_both) {
        if (way.answers.has(Doubt::result)) std::swap(found[0], found[1]);
        sorted.position = found[1].value();
    }
    const bool is_a_direction = std::ranges::count(plan.row, Part::heading, &Measure::part) > 0 &&
                                std::ranges::count(plan.row, Part::velocity, &Measure::part) == 0;
    if (!found.empty())
        answer.velocity = found[0].value() * (is_a_direction ? length(velocities_of(given).a) : 1);
    if (found.size() > 1 && way.habits.moves_b) answer.velocity_b = found[1].value();
    if (sorted.position) sorted.push = *sorted.position - position_given(runner, given, plan.mover);
    if (sorted.push) answer.push = sorted.push;
    return true;
}

/// From whichever of its names for that have changed.
Vec velocity_left_in(const CallResults& results, std::size_t shape, Vec before, Doubts answers) {
    Vec velocity = before;
    Vec heading = before == Vec{} ? before : unit(before);
    double speed = length(before);
    bool is_by_components = false;
    bool is_changed = false;
    for (const auto& [measure, value] : results.velocities) {
        if (measure.shape != shape) continue;
        is_changed = true;
        Vec& vector = measure.part == Part::velocity ? velocity : heading;
        if (measure.part == Part::speed) {
            speed = value;
        } else if (measure.part == Part::bearing) {
            heading = heading_of(value, answers);
        } else {
            (measure.axis == 0 ? vector.x : vector.y) = value;
        }
        is_by_components = is_by_components || measure.part == Part::velocity;
    }
    return is_by_components || !is_changed ? velocity : heading * speed;
}

}  // namespace

Reply bounce_from(std::vector<Returned> values, const FunctionRunner& runner, const Pair& given) {
    const Interpretation& way = runner.way();
    const CallResults results = results_in(std::move(values), runner, given);
    const std::size_t a = way.is_reversed ? 1 : 0;
    const Velocities<double> before = velocities_of(given);
    Answer answer{.hit = true, .velocity = velocity_left_in(results, a, before.a, way.answers)};
    const Vec of_b = velocity_left_in(results, 1 - a, before.b, way.answers);
    if (way.habits.moves_b || of_b != before.b) answer.velocity_b = of_b;
    const Vec push = results.moves.at(a) - results.moves.at(1 - a);
    if (push != Vec{}) answer.push = push;
    if (way.answers.has(Doubt::body) || read_the_returned(answer, results, runner, given))
        return {answer};
    return {.error = fmt::format("returned some numbers, and must return {}",
                                 way.question->words.returns),
            .blame = Reply::Blame::form};
}

}  // namespace graze::code
