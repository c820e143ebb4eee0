#pragma once

#include <memory>
#include <optional>

#include "graze/code/run/best_interpretation.hpp"

namespace graze::code {

/// Decides whether a function can be judged as it is being read. One that is right on a first few
/// pairs was called as its author would. One that is wrong is judged too, unless Graze's own
/// reading could be the cause. `loaded_in_part` if some of its file failed to run. What may
/// explain a wrong verdict is added to its reading.
Job<std::optional<Objection>> objection_to(std::shared_ptr<FunctionRunner> runner,
                                           Expectation expected, RunnerMaker make,
                                           bool loaded_in_part);

}  // namespace graze::code
