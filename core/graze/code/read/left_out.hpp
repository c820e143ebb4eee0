#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "graze/code/read/lexer.hpp"

/// Most of a game's `update` animates, plays sounds or follows with the camera. An adapter may name
/// such statements in a comment, and the code then runs without them.
namespace graze::code {

inline constexpr std::string_view left_out_mark = "graze leaves out: ";

/// A call whose result is not used, or an assignment to a member.
struct SimpleStatement {
    Stretch all;
    std::string head;  ///< What it calls or sets, such as `self.sound.play`.
    bool is_a_call = false;
};

std::optional<SimpleStatement> simple_statement_at(const Tokens& tokens, std::size_t at,
                                                   Language language);

/// Every line keeps its number.
std::string without_what_is_left_out(std::string text, Language language);

}  // namespace graze::code
