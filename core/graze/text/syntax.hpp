#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace graze {

enum class TokenKind : std::uint8_t { plain, keyword, type, literal, comment };

struct Token {
    std::string_view text;
    TokenKind kind = TokenKind::plain;
};

/// Splits one line of C++ or Lua into words, for colouring. Joined, they are the line.
std::vector<Token> tokens_of(std::string_view line, bool is_lua);

}  // namespace graze
