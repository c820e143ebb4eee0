#pragma once

#include <vector>

#include "graze/code/run/function_choice.hpp"

namespace graze::code {

/// The file's functions that may be bounces, by their names and what they set. The likeliest come
/// first. Whether one is shows only when it is run.
std::vector<const Function*> bounces_meant(const Program& program, const Wishes& wishes);

/// The labels of those that Graze has a plan for.
std::vector<std::string> callable_bounces(const Program& program, const Wishes& wishes);

/// As choose_function(), where the question is settled.
Choice choose_a_bounce(const Program& program, const Wishes& wishes);

}  // namespace graze::code
