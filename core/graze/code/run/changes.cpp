#include "graze/code/run/changes.hpp"

#include <algorithm>
#include <optional>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/vocabulary.hpp"

namespace graze::code {
namespace {

const Shape& shape_given(const FunctionRunner& runner, const Pair& pair, std::size_t shape) {
    return (shape == 0) != runner.way().is_reversed ? pair.a : pair.b;
}

bool says_where(Measure measure) {
    return is_a_place(measure.part) || measure.part == Part::origin;
}

/// Compares what a function left in its shapes with what it was given.
class MoveFinder {
public:
    MoveFinder(const FunctionRunner& runner, const Pair& pair) : runner_(runner), pair_(pair) {}

    void read(const Returned& value, const Argument& given) {
        if (value.type == Returned::Type::number && given.form == Argument::Form::number)
            note(given.measure, value.number);
        std::size_t unnamed = 0;
        for (const Returned& item : value.items) {
            const std::string name = plain_name(item.key);
            if (const Argument* part =
                    name.empty() ? numbered(given, unnamed++) : called(given, name)) {
                read(item, *part);
            } else if (given.constructor_parts > 0) {
                read_by_its_name(item, name, given);
            }
        }
    }

    std::array<Vec, 2> moves{};
    std::vector<std::pair<Measure, double>> velocities;

private:
    static const Argument* numbered(const Argument& given, std::size_t index) {
        if (given.form == Argument::Form::list || given.parts.empty()) return nullptr;
        if (given.form == Argument::Form::object && given.parts.back().name.empty())
            return numbered(given.parts.back(), index);
        return index < given.parts.size() ? &given.parts[index] : nullptr;
    }

    static const Argument* called(const Argument& given, const std::string& name) {
        const bool has_axes = given.form == Argument::Form::vector ||
                              (given.parts.size() == 2 && given.constructor_parts == 2 &&
                               given.parts[1].measure.axis == 1);
        if (has_axes && (name == "x" || name == "y")) return &given.parts.at(name == "x" ? 0 : 1);
        const auto found = std::ranges::find_if(given.parts, [&name](const Argument& part) {
            return plain_name(part.name) == (name == "items" ? "" : name);
        });
        return found != given.parts.end() ? &*found : nullptr;
    }

    /// A constructor may have kept its numbers under other names, or as a vector.
    void read_by_its_name(const Returned& item, const std::string& name, const Argument& object) {
        std::size_t shape = 0;
        for_each_part(object,
                      [&shape](const Argument& part) { shape = max(shape, part.measure.shape); });
        const std::optional<Meaning> meaning = meaning_of(name, runner_.plan().types.at(shape));
        if (!meaning || meaning->part != Part::position) return;
        const auto number = [shape](std::size_t axis) {
            return Argument{.form = Argument::Form::number,
                            .measure = {shape, Part::position, axis}};
        };
        read(item, meaning->form == Meaning::Form::vector
                       ? Argument{.form = Argument::Form::vector, .parts = {number(0), number(1)}}
                       : number(meaning->axis));
    }

    void note(Measure measure, double value) {
        if (!says_where(measure) && !is_a_velocity(measure.part)) return;
        const Shape& shape = shape_given(runner_, pair_, measure.shape);
        const Velocities<double> own = velocities_of(pair_);
        const double before =
            value_of(measure, shape, &shape == &pair_.a ? own.a : own.b, runner_.way().answers);
        const double rounding = runner_.precision() == Precision::float32 ? 2e-7 : 1e-14;
        const double change = value - before;
        if (is_a_velocity(measure.part)) {
            if (!(abs(change) <= rounding * abs(before))) velocities.emplace_back(measure, value);
            return;
        }
        Vec& move = moves.at(measure.shape);
        double& axis = measure.axis == 0 ? move.x : move.y;
        if (!(abs(change) <= max(abs(axis), rounding * abs(before)))) axis = change;
    }

    const FunctionRunner& runner_;
    const Pair& pair_;
};

}  // namespace

CallResults results_in(std::vector<Returned> values, const FunctionRunner& runner,
                       const Pair& received) {
    const std::vector<const Argument*> given = values_of(runner.plan());
    if (support_for(runner.entry().program->language).calls.returns_one_list && !values.empty() &&
        std::ranges::any_of(given, &Argument::is_live))
        values = std::vector(std::move(values.front().items));
    CallResults results;
    MoveFinder finder(runner, received);
    for (const bool is_live : {true, false}) {
        for (std::size_t i = given.size(); i-- > 0 && !values.empty();) {
            const Argument& argument = *given[i];
            if (is_live ? !argument.is_live : argument.form != Argument::Form::result) continue;
            if (is_live && !argument.is_an_output) {
                finder.read(values.back(), argument);
            } else {
                values.back().key = argument.name;
                results.outputs.insert(results.outputs.begin(), std::move(values.back()));
            }
            values.pop_back();
        }
    }
    results.returned = std::move(values);
    results.moves = finder.moves;
    results.velocities = std::move(finder.velocities);
    return results;
}

Vec position_given(const FunctionRunner& runner, const Pair& received, std::size_t shape) {
    std::vector<Measure> measures;
    for (const Plan::Label& label : runner.plan().labels)
        measures.insert(measures.end(), label.measures.begin(), label.measures.end());
    const auto along = [&](std::size_t axis) {
        Measure best{shape, Part::position, axis};
        bool is_found = false;
        for (const Measure measure : measures) {
            if (measure.shape != shape || measure.axis != axis || !says_where(measure) ||
                measure.is_inner || (is_found && measure.part >= best.part))
                continue;
            best = measure;
            is_found = true;
        }
        return value_of(best, shape_given(runner, received, shape), {}, runner.way().answers);
    };
    return {along(0), along(1)};
}

}  // namespace graze::code
