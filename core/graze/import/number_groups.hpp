#pragma once

#include <vector>

#include "graze/scene/files.hpp"

namespace graze {

/// The numbers of one shape, as a debugger or a line of code shows them.
struct NumberGroup {
    struct Number {
        double value;
        std::string
            label;  ///< In lower case with letters and digits only, after its parent's: "minx".
    };

    std::size_t offset = 0;
    std::string words;  ///< The other words round it, in lower case, such as its type's name.
    std::vector<Number> numbers;
};

/// Throws InputError for a number that is not finite, or a comma that could be a decimal mark.
std::vector<NumberGroup> number_groups(const Source& source);

}  // namespace graze
