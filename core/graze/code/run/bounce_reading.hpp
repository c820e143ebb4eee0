#pragma once

#include <memory>

#include "graze/code/run/best_interpretation.hpp"

namespace graze::code {

/// As best_interpretation(), for a bounce. It also finds out whether b is a wall, whether the
/// function tests for a contact, and any size that it has built in.
Job<Interpretation> best_bounce(std::shared_ptr<const Entry> entry, Expectation expected,
                                RunnerMaker make);

/// The same algorithm, once it has been asked what it does on purpose. Its reading then says so.
Job<std::shared_ptr<const Algorithm>> with_its_habits(Algorithm bounce,
                                                      std::shared_ptr<FunctionRunner> runner);

}  // namespace graze::code
