#pragma once

#include <string>

#include "graze/code/read/outline.hpp"

namespace graze::code {

/// How Graze names a function to the user: `Ball.hits`, or `Ball.hits@12` for an overload.
std::string label_of(const Outline& outline, const Function& function);

/// The label of the function that a user means by `Ball::hits`, `hits@14` or the like. A name that
/// fits several functions, or none, stays a name.
std::string label_meant(const Outline& outline, const std::string& written);

/// Whether this label, or bare name, fits the function.
bool is_labelled(const Function& function, const std::string& label);

}  // namespace graze::code
