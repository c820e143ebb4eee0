#pragma once

#include <vector>

#include "graze/code/run/function_choice.hpp"
#include "graze/code/run/function_runner.hpp"

/// The conventions of real code that are worth trying on a function. None is a repair.
namespace graze::code {

struct Convention {
    Doubts answers;
    double handicap = 0;   ///< The share of the pairs by which it must do better than the usual.
    bool is_rare = false;  ///< It counts only if the function is right under it.
};

/// For the numbers that it is given, the usual first.
std::vector<Convention> ways_to_call(const Entry& entry, const Interpretation& way,
                                     const Expectation& expected);
/// The others for what it answers, which need no more calls.
std::vector<Convention> ways_to_answer(const Entry& entry, const Interpretation& way,
                                       const Expectation& expected);

/// As a wall is beside a player. To move it is no way to push the other out.
bool is_named_as_fixed(const Plan& plan, std::size_t shape);
/// A ball is often placed by its centre, in a game whose other boxes are placed by a corner.
bool has_one_ball(const Plan& plan);
/// Whether the function halves what it calls a radius, and its game draws that as a diameter.
bool has_a_diameter_for_a_radius(const Entry& entry, const Plan& plan);

/// Whether its author has said how it answers, as in an adapter or in homework.
bool answers_as_told(const Plan& plan, const Pins& pins);

}  // namespace graze::code
