#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "graze/code/read/language.hpp"

namespace graze::code {

enum class Ink : std::uint8_t { plain, keyword, type, literal, comment };

struct Highlight {
    std::string_view text;
    Ink ink = Ink::plain;
};

/// Code in pieces, for colouring. Joined, they are the text. A piece is one word, one sign, a run
/// of spaces or one line's end, even in a comment.
std::vector<Highlight> highlights_of(std::string_view text, Language language);

}  // namespace graze::code
