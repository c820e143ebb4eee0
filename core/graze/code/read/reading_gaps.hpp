#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "graze/code/read/needs.hpp"
#include "graze/code/read/plan.hpp"

namespace graze::code {

/// Something in a function's text that its plan does not account for. It is of no concern while
/// the function is right. Once the function is wrong, the plan may be to blame.
struct ReadingGap {
    /// What its wrong answers must be like for this to explain them.
    enum class When : std::uint8_t {
        value_matters,      ///< Other numbers at `places` change its answers.
        other_value_right,  ///< It is right with those numbers squared, halved or the like.
        always,
        plainly_wrong,  ///< On most pairs that are deep in each other, or most that are far apart.
        only_missing    ///< It has no phantom hit.
    };

    When when = When::always;
    std::string cause;                ///< With the next step, if it has one of its own.
    std::vector<std::size_t> places;  ///< In the plan's row.
};

/// If its names speak of a shape that Graze does not have, such as an ellipse, this says so.
std::string other_shape_in(const Function& function);

/// The likeliest to matter come first. What the pins name is no gap.
std::vector<ReadingGap> reading_gaps_of(const Outline& outline, const Needs& needs,
                                        const Plan& plan, const Pins& pins,
                                        const Question& question, bool states_its_question);

}  // namespace graze::code
