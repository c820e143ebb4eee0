#pragma once

#include <string>
#include <string_view>

#include "graze/code/read/measure.hpp"
#include "graze/code/write/spelling.hpp"

namespace graze::writing {

/// What code::value_of() gives, as code that works it out from the plain shape in `variable`.
std::string formula_for(code::Measure measure, ShapeType type, code::Doubts answers,
                        std::string_view variable, const Spelling& spelling);

/// In brackets, if it has a sum in it.
std::string as_a_factor(const std::string& formula);

}  // namespace graze::writing
