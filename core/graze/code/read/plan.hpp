#pragma once

#include <array>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "graze/code/read/argument.hpp"
#include "graze/code/read/pins.hpp"

namespace graze::code {

/// One way to call a function. Its numbers travel as a row of doubles, so two plans that differ
/// only in what the numbers are can share one compiled program.
struct Plan {
    /// A name in the code, and the measures that it stands for. With none it is a whole shape.
    struct Label {
        std::string name;
        std::size_t shape = 0;
        std::vector<Measure> measures;
    };

    std::array<ShapeType, 2> types{};  ///< In the function's own order.
    std::optional<Argument> receiver;
    std::vector<Argument> arguments;
    /// What it reads from outside itself, each set before the call. Each one's name is a variable
    /// at the top of its file, or `this.` and a field of its receiver.
    std::vector<Argument> outer;
    std::vector<Measure> row;  ///< What each place holds. For a list it is Part::points.

    /// For a mover, the row of each piece in its list. That list's "corners" say where they start.
    std::optional<std::vector<Measure>> piece_row;

    std::vector<Label> labels;
    std::vector<std::string> unknown_members;  ///< That the function uses, and no shape has.
    Doubts doubts;                             ///< That bear on it.
    bool has_motion = false;
    std::size_t mover = 0;      ///< The shape that the motion, the push or the ray belongs to.
    bool has_evidence = false;  ///< Its names say something about its shapes.
    bool is_by_order =
        false;  ///< Its names say nothing, so its numbers are taken in a usual order.
    bool takes_scene_shapes = false;  ///< `collide(a, b)`, with only the keys of a scene's shapes.
    bool is_an_adapters = false;
    bool takes_floats = false;   ///< Its adapter passes its numbers on as floats.
    bool halves_sizes = false;   ///< Its adapter does, so whole sizes must be even.
    double cost = 0;             ///< How far its names are stretched.
    bool moves_a_shape = false;  ///< It may, so its answer may be what it changes.
    bool bounces = false;        ///< Each shape has a velocity of its own.
    bool has_a_memory = false;   ///< Of its last bounce, in a flag or a timer that starts clear.
    bool is_rare = false;        ///< So it counts only if the function is right under it.
};

struct Wishes {
    std::optional<PairTypes> types;   ///< In either order.
    std::optional<PairTypes> likely;  ///< Settles a tie.
    Pins pins;
    const Question* question = nullptr;  ///< If it is settled.
};

inline constexpr const char* what_a_mover_takes =
    "a mover takes a body, its motion and a list of solids, as in move(body, motion, solids)";

/// The plans that the function's names allow, the likeliest first.
std::vector<Plan> plans_for(const Outline& outline, const Function& function, const Wishes& wishes);
/// The same for a function of a body, a motion and a list of solids. Empty if it is none.
std::vector<Plan> mover_plans_for(const Outline& outline, const Function& function,
                                  const Wishes& wishes);

/// Adds a row to `rows`: its length, its numbers, and then each list's count and corners. A
/// bounce's `motion` is its first shape's own.
void append_row(std::vector<double>& rows, const Plan& plan, std::array<const Shape*, 2> shapes,
                Vec motion, Doubts answers, Vec second_motion = {});
/// Such as "rx, ry is the box's corner."
std::vector<std::string> sentences_for(const Plan& plan, Doubts answers);

/// The receiver, if there is one, the arguments, and then what is outer.
std::vector<const Argument*> values_of(const Plan& plan);

}  // namespace graze::code
