#pragma once

#include <optional>

#include "graze/code/read/outline.hpp"

/// A test of one shape against each in a list is judged on a list of one.
namespace graze::code {

/// What the function does with the list's items. Empty unless it tests each in its own text, in a
/// way that one item can stand for all.
std::optional<Variable> shape_listed_in(const Outline& outline, const Function& function,
                                        const Variable& list, bool bounces = false);

/// The same for any list. Empty if it gives an item to a helper.
std::optional<Variable> study_items(const Outline& outline, const Function& function,
                                    const Variable& list, bool follows_helpers = false);

}  // namespace graze::code
