#pragma once

#include <functional>
#include <memory>

#include "graze/code/run/function_choice.hpp"
#include "graze/code/run/function_runner.hpp"

namespace graze::code {

using RunnerMaker = std::function<std::shared_ptr<FunctionRunner>(const Interpretation&)>;

/// Tries the readings that names leave open, on pairs that are plainly hits or misses, and takes
/// the one with the fewest wrong answers. Only conventions are tried, and never a repair.
Job<Interpretation> best_interpretation(std::shared_ptr<const Entry> entry, Expectation expected,
                                        RunnerMaker make);

/// Whether it says that shapes which only touch are a hit.
Job<bool> counts_touching(std::shared_ptr<const FunctionRunner> runner);

}  // namespace graze::code
