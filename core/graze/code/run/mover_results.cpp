#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/code/run/results.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

bool is_a_number(const Returned& value) {
    return value.type == Returned::Type::number;
}

/// Compares what a function left in a value with what it was given.
class Changes {
public:
    Changes(const Pair& pair, Doubts answers, double tolerance)
        : pair_(pair), answers_(answers), tolerance_(tolerance) {}

    void read(const Returned& value, const Argument& given, int depth = 0) {
        if (is_a_number(value) && given.form == Argument::Form::number) note(given.measure, value);
        std::size_t unnamed = 0;
        for (const Returned& item : value.items) {
            if (depth > 3) return;
            const std::string name = plain_name(item.key);
            const Argument* part =
                name.empty() ? numbered_part(given, unnamed++) : named_part(given, name);
            read(item, part != nullptr ? *part : guessed_from(name, given), depth + 1);
        }
    }

    bool found_a_place = false;
    Vec move;
    Vec motion_change;

private:
    static const Argument* numbered_part(const Argument& given, std::size_t index) {
        if (given.form == Argument::Form::list) return nullptr;
        if (given.form == Argument::Form::object && !given.parts.empty() &&
            given.parts.back().name.empty())
            return numbered_part(given.parts.back(), index);
        return index < given.parts.size() ? &given.parts[index] : nullptr;
    }

    static const Argument* named_part(const Argument& given, const std::string& name) {
        if (given.form == Argument::Form::vector && (name == "x" || name == "y"))
            return &given.parts.at(name == "x" ? 0 : 1);
        const auto found = std::ranges::find_if(given.parts, [&name](const Argument& part) {
            return plain_name(part.name) == (name == "items" ? "" : name);
        });
        return found != given.parts.end() ? &*found : nullptr;
    }

    /// A constructor may have kept its numbers under other names.
    Argument guessed_from(const std::string& name, const Argument& outer) const {
        const std::optional<Meaning> meaning = meaning_of_member(name, type_of(pair_.a), '2');
        if (!meaning || outer.form != Argument::Form::object) return {};
        const Argument x{.form = Argument::Form::number,
                         .measure = {0, meaning->part, meaning->axis}};
        const Argument y{.form = Argument::Form::number, .measure = {0, meaning->part_y, 1}};
        if (meaning->form == Meaning::Form::vector)
            return {.form = Argument::Form::vector, .parts = {x, y}};
        return meaning->form == Meaning::Form::whole_shape
                   ? Argument{.form = Argument::Form::object}
                   : x;
    }

    void note(Measure measure, const Returned& value) {
        if (!is_a_place(measure.part) && measure.part != Part::motion) return;
        found_a_place = found_a_place || is_a_place(measure.part);
        const double change =
            value.number - value_of(measure, pair_.a, pair_.motion.value(), answers_);
        Vec& known = measure.part == Part::motion ? motion_change : move;
        double& axis = measure.axis == 0 ? known.x : known.y;
        if (abs(axis) > tolerance_ && abs(change) > tolerance_ && abs(change - axis) > tolerance_) {
            throw InputError(
                fmt::format("moved one part of its body by {} and another by {}, so it is not "
                            "clear where the body is",
                            brief_text(axis), brief_text(change)));
        }
        if (!(abs(change) <= abs(axis))) axis = change;
    }

    const Pair& pair_;
    Doubts answers_;
    double tolerance_;
};

/// A mover often returns more, such as whether it is on the ground.
std::optional<Vec> first_vector(std::span<const Returned> values) {
    const auto with_key = [values](std::string_view keys) {
        return std::ranges::find_if(
            values, [keys](const Returned& item) { return is_among(plain_name(item.key), keys); });
    };
    const auto named =
        with_key(" move moved position pos motion delta movement displacement result out ");
    if (named != values.end() && !named->items.empty()) return first_vector(named->items);
    for (const auto& [x_keys, y_keys] :
         {std::pair(" x newx movex ", " y newy movey "), std::pair(" dx vx ", " dy vy ")}) {
        const auto x = with_key(x_keys);
        const auto y = with_key(y_keys);
        if (x != values.end() && y != values.end() && is_a_number(*x) && is_a_number(*y))
            return Vec{x->number, y->number};
    }
    if (values.size() >= 2 && values[0].key.empty() && is_a_number(values[0]) &&
        is_a_number(values[1]))
        return Vec{values[0].number, values[1].number};
    for (const Returned& value : values) {
        if (value.key.empty() && !value.items.empty()) return first_vector(value.items);
    }
    return std::nullopt;
}

/// Where the function takes its body to be.
Vec place_given(const Plan& plan, const Pair& pair, Doubts answers) {
    std::vector<Measure> measures;
    for (const Plan::Label& label : plan.labels)
        measures.insert(measures.end(), label.measures.begin(), label.measures.end());
    measures.insert(measures.end(), plan.row.begin(), plan.row.end());
    const auto along = [&](std::size_t axis) {
        const auto found = std::ranges::find_if(measures, [axis](Measure measure) {
            return measure.shape == 0 && measure.axis == axis && is_a_place(measure.part);
        });
        return value_of(found != measures.end() ? *found : Measure{0, Part::position, axis}, pair.a,
                        {}, answers);
    };
    return {along(0), along(1)};
}

/// Whether some `return` in it gives what could be a move, and not just true or false.
bool ever_returns_a_move(const Entry& entry) {
    const Tokens& tokens = entry.program->outline.tokens;
    for (std::size_t i = entry.function.body.begin; i < entry.function.body.end; ++i) {
        if (tokens[i] == "return" && !tokens.starts_a_line(i + 1) &&
            !tokens.is_any(i + 1, " ; } end true false True False nil None null ") &&
            (tokens.is_any(i + 1, " { [ ( new ") || tokens.is_any(i + 2, " , ( ") ||
             tokens.is_any(i + 4, " , ")))
            return true;
    }
    return false;
}

Vec move_in(std::span<const Returned> values, const Entry& entry, const Interpretation& way,
            const Pair& pair) {
    const Plan& plan = entry.plans[way.plan];
    const std::vector<const Argument*> given = values_of(plan);
    const double tolerance = 1e-6 * magnitude_of(pair.a);
    Changes changes(pair, way.answers, tolerance);
    for (auto argument = given.rbegin(); argument != given.rend() && !values.empty(); ++argument) {
        if (!(*argument)->is_live) continue;
        changes.read(values.back(), **argument);
        values = values.first(values.size() - 1);
    }
    if (way.answers.has(Doubt::body)) {
        if (!changes.found_a_place)
            throw InputError("has no body that it could change; return the move");
        return changes.move;
    }
    const std::optional<Vec> vector = first_vector(values);
    if (!way.answers.has(Doubt::result)) {
        if (vector) return *vector;
        // It may have cut its motion down to what is allowed.
        const auto holds_the_motion = [](const Argument* argument) {
            bool holds = false;
            for_each_part(*argument, [&holds](const Argument& part) {
                holds = holds || (part.is_live && part.measure.part == Part::motion);
            });
            return holds;
        };
        if (length(changes.move) <= tolerance && std::ranges::any_of(given, holds_the_motion) &&
            (changes.motion_change != Vec{} || !ever_returns_a_move(entry)))
            return pair.motion.value() + changes.motion_change;
    } else if (!values.empty()) {
        Changes made(pair, way.answers, tolerance);
        const Argument* body =
            given[plan.receiver && plan.receiver->form == Argument::Form::blank ? 1 : 0];
        if (body->form == Argument::Form::object) made.read(values.front(), *body);
        if (made.found_a_place) return made.move;
        if (vector) return *vector - place_given(plan, pair, way.answers);
    }
    throw InputError(
        "returned no vector, and must return the move that it made, or else move its body");
}

}  // namespace

Reply move_from(std::vector<Returned> values, const Entry& entry, const Interpretation& way,
                const Pair& received) {
    if (support_for(entry.program->language).calls.returns_one_list &&
        std::ranges::any_of(values_of(entry.plans[way.plan]), &Argument::is_live))
        values = std::vector(std::move(values.at(0).items));
    try {
        const Vec move = move_in(values, entry, way, received);
        if (std::isnan(move.x) || std::isnan(move.y))
            return {.error = "made a move that is not a number (NaN)"};
        return {Answer{.hit = true, .move = move}};
    } catch (const InputError& error) {
        return {.error = error.what(), .blame = Reply::Blame::form};
    }
}

}  // namespace graze::code
