#pragma once

#include <optional>

#include "graze/code/run/first_trial.hpp"

/// Reasons not to judge a function that is right under its reading.
namespace graze::code {

/// Some conventions are also beginners' slips, and only the code's author can say which.
std::optional<Objection> objection_to_a_convention(const FunctionRunner& runner, const Pins& pins);

/// Code for a polygon may be right for one with a single corner, and that proves little.
std::optional<Objection> objection_to_a_lesser_shape(const FunctionRunner& runner,
                                                     const Wishes& wishes);

/// A function that is named for its push or its stop must not pass on its yes or no alone.
std::optional<Objection> objection_to_a_bare_yes(const FirstTrial& trial, const Wishes& wishes);

/// A function that reads the screen's size may be wrong only at places that no case reaches, such
/// as the screen's middle. In a page it may throw NotYet.
std::optional<Objection> objection_from_across_the_screen(const FirstTrial& trial);

}  // namespace graze::code
