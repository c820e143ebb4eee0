#pragma once

#include <string>
#include <vector>

#include "graze/code/run/function_runner.hpp"

namespace graze::writing {

/// Expressions for a function's answer, after a call that left what it returned in `result`.
struct AnswerCode {
    bool is_as_returned = false;  ///< It is in Graze's form already.
    std::string is_a_miss;        ///< Empty if the numbers alone say.
    std::string is_a_hit;         ///< Likewise.
    /// A distance or a time, or a vector's x and y. Empty if they could not be found. A bounce has
    /// a's velocity, then b's if it moves b or pushes, and then its push if it has one.
    std::vector<std::string> numbers;
    bool has_ever_run = true;
    bool is_taken_loosely = false;  ///< As it is returned, but only for its yes or no.

    bool uses(std::string_view variable) const;
    /// What to keep the call's result in. That is "result, result2", where there are two.
    std::string results() const;
};

/// Learns them by running the function, and finding the plainest formulas that give what Graze
/// takes it to answer. `variables` hold the plan's values. In a page it may throw NotYet.
AnswerCode answer_code(const code::FunctionRunner& runner,
                       const std::vector<std::string>& variables);

}  // namespace graze::writing
