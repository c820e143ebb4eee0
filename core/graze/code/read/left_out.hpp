#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

/// With `counts_any_change`, so is `score += 1` or `brick.hits++`.
std::optional<SimpleStatement> simple_statement_at(const Tokens& tokens, std::size_t at,
                                                   Language language,
                                                   bool counts_any_change = false);

/// Every line keeps its number. With no `heads`, they are those that its adapter names.
std::string without_what_is_left_out(std::string text, Language language,
                                     std::vector<std::string> heads = {});

}  // namespace graze::code
