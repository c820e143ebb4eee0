#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "graze/code/read/language.hpp"

namespace graze::code {

/// A test that is in no function, but is written as bare statements that set or print its answer.
struct Block {
    /// The same lines as a function. It takes the variables that they read
    /// without setting, or set to plain numbers and shapes, and returns their answer.
    std::string text;
    std::string sentence;  ///< Says what was taken for the answer.
};

/// Nothing for any other text, such as a file of a game, or a function with a few calls of it.
std::optional<Block> block_in(std::string_view text, Language language);
/// The language of pasted text that is such a block.
std::optional<Language> language_of_block(std::string_view text);

}  // namespace graze::code
