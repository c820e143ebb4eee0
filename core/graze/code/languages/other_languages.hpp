#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "graze/code/read/lexer.hpp"

/// Knowing the languages that Graze cannot run, so that their code is not blamed for its syntax.
namespace graze::code {

/// Such as "Rust", by a file's extension. Empty if it is none of them.
std::string other_language_of_file(std::string_view name);
/// The same by the text. It can be mistaken, so it is only for code that has failed to load.
std::string other_language_of_text(std::string_view text, Language tried);

/// Each of the steps lists the tokens that may stand there, between spaces. "?" is any word.
bool has_in_a_row(const Tokens& tokens, std::initializer_list<std::string_view> steps);

}  // namespace graze::code
