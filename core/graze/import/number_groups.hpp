#pragma once

#include <vector>

#include "graze/io/source.hpp"

namespace graze {

/// The numbers of one shape, as a debugger or a line of code shows them.
struct NumberGroup {
    /// Names are in lower case, with letters and digits only, and may be empty.
    struct Number {
        double value;
        std::string parent;  ///< The member that holds it, such as "min".
        std::string name;

        std::string label() const { return parent + name; }
    };

    std::size_t offset = 0;
    std::string words;  ///< The other words round it, in lower case, such as its type's name.
    std::vector<Number> numbers;
    bool had_z = false;  ///< A vector's third number, which is not among the others.
};

/// Throws InputError for a number that is not finite, arithmetic, or a comma that could be a
/// decimal mark.
std::vector<NumberGroup> number_groups(const Source& source);

/// Blanks what holds digits but no coordinates: comments, times and dates, "#2", "[0]", a name in
/// quotes, and a debugger's "<symbol+16>" and "[100 x 200]". `text` is in lower case, and keeps
/// every offset.
void blank_noise(std::string& text);

}  // namespace graze
