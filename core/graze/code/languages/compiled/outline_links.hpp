#pragma once

#include <set>
#include <string>
#include <vector>

#include "graze/code/read/outline.hpp"

/// Ties together what C, C++, C# and Java declare in different places.
namespace graze::code {

/// A function's definition, or only its declaration.
struct WrittenFunction {
    Function function;
    bool is_static = false;
    bool is_defined = false;
};

/// Each function's definition is completed from its declaration.
void add_functions(Outline& outline, std::vector<WrittenFunction> all);
/// Each record gets its bases' fields before its own, but for the properties that it computes.
/// `computed` has the full names of those.
void hand_down_fields(Outline& outline, const std::set<std::string>& computed);

}  // namespace graze::code
