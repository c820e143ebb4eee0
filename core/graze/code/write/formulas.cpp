#include "graze/code/write/formulas.hpp"

#include <fmt/format.h>

#include "graze/code/read/adapter.hpp"

namespace graze::writing {
namespace {

using code::Part;

/// One axis of a plain shape.
struct AxisFormulas {
    std::string low;
    std::string high;
    std::string center;
    std::string size = "0";
    std::string half = "0";
};

AxisFormulas axis_formulas(ShapeType type, std::string_view variable, std::size_t axis) {
    const std::string at = fmt::format("{}.{}", variable, "xy"[axis]);
    const std::string size = fmt::format("{}.{}", variable, axis == 0 ? "width" : "height");
    const std::string half =
        type == ShapeType::circle ? fmt::format("{}.radius", variable) : size + " / 2";
    switch (type) {
        case ShapeType::box: return {at, at + " + " + size, at + " + " + half, size, half};
        case ShapeType::obb: return {at + " - " + half, at + " + " + half, at, size, half};
        case ShapeType::circle:
            return {at + " - " + half, at + " + " + half, at, "2 * " + half, half};
        case ShapeType::segment:
        case ShapeType::capsule:
            return {at + '1', at + '2', fmt::format("({0}1 + {0}2) / 2", at),
                    fmt::format("{0}2 - {0}1", at), fmt::format("({0}2 - {0}1) / 2", at)};
        case ShapeType::point: return {at, at, at};
        // No short formula gives a polygon's centre.
        default: return {"0", "0", std::string(code::gap_mark)};
    }
}

}  // namespace

std::string as_a_factor(const std::string& formula) {
    int depth = 0;
    for (const char letter : formula) {
        depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
        if (depth == 0 && letter == ' ') return '(' + formula + ')';
    }
    return formula;
}

std::string formula_for(code::Measure measure, ShapeType type, code::Doubts answers,
                        std::string_view variable, const Spelling& spelling) {
    const auto formula_of = [&](Part part) {
        return formula_for({measure.shape, part, measure.axis}, type, answers, variable, spelling);
    };
    if (measure.is_inner && answers.has(code::Doubt::inner)) {
        return measure.part == Part::position
                   ? "0"
                   : formula_of(measure.part) + " - " + as_a_factor(formula_of(Part::position));
    }
    AxisFormulas axis = axis_formulas(type, variable, measure.axis);
    std::string length = filled(spelling.adapter.length, axis_formulas(type, variable, 0).size,
                                axis_formulas(type, variable, 1).size);
    const bool is_round = type == ShapeType::circle || type == ShapeType::capsule;
    std::string radius = is_round ? fmt::format("{}.radius", variable) : "0";
    std::string angle = type == ShapeType::obb ? fmt::format("{}.angle", variable) : "0";
    const std::string velocity = variable == "b" ? "motion_b." : "motion.";
    switch (settled_part(measure, type, answers)) {
        case Part::center: return axis.center;
        case Part::min:
        case Part::from: return axis.low;
        case Part::max:
        case Part::to: return axis.high;
        case Part::size: return axis.size;
        case Part::half: return axis.half;
        case Part::along:
            return answers.has(code::Doubt::direction) ? as_a_factor(axis.size) + " / " + length
                                                       : axis.size;
        case Part::motion: return fmt::format("motion.{}", "xy"[measure.axis]);
        case Part::velocity: return velocity + "xy"[measure.axis];
        case Part::heading: return formula_of(Part::velocity) + " / " + formula_of(Part::speed);
        case Part::speed: return filled(spelling.adapter.length, velocity + 'x', velocity + 'y');
        case Part::previous: return formula_of(Part::position) + " - " + formula_of(Part::velocity);
        case Part::mass:
            return is_round ? fmt::format("3.14 * {0} * {0}", radius)
                            : fmt::format("{0}.width * {0}.height", variable);
        case Part::inverse_mass: return "1 / " + as_a_factor(formula_of(Part::mass));
        case Part::bearing:
        case Part::normal:
        case Part::separation: return std::string(code::gap_mark);
        case Part::goal: return formula_of(Part::position) + " + " + formula_of(Part::motion);
        case Part::radius: return radius;
        case Part::radius_squared: return radius + " * " + radius;
        case Part::diameter: return "2 * " + radius;
        case Part::degrees: return angle + " * 57.29577951308232";
        case Part::radians: return angle;
        case Part::length: return length;
        case Part::count: return filled(spelling.adapter.corner_count, variable);
        case Part::one: return "1";
        case Part::serial: return fmt::format("{}", value_of(measure, PointD{}, {}, {}));
        default: return "0";
    }
}

}  // namespace graze::writing
