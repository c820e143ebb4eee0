#include "graze/text/syntax.hpp"

#include <algorithm>

#include "graze/text/format.hpp"

namespace graze {
namespace {

bool is_word_character(char c) {
    return c == '_' || c < 0 || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') ||
           (c >= 'A' && c <= 'Z');
}

TokenKind kind_of_word(std::string_view word, bool is_lua) {
    if ((word[0] >= '0' && word[0] <= '9') || is_among(word, " true false nil "))
        return TokenKind::literal;
    if (is_among(word, " if else for while return break ") ||
        is_among(word, is_lua
                           ? " and or not local function then elseif end do in repeat until goto "
                           : " template class const auto using continue ")) {
        return TokenKind::keyword;
    }
    const bool is_type =
        (word[0] >= 'A' && word[0] <= 'Z') || is_among(word, " bool int optional size_t ");
    return is_type && !is_lua ? TokenKind::type : TokenKind::plain;
}

}  // namespace

std::vector<Token> tokens_of(std::string_view line, bool is_lua) {
    std::vector<Token> tokens;
    bool in_comment = false;
    while (!line.empty()) {
        in_comment = in_comment || line.starts_with(is_lua ? "--" : "//");
        Token token{line.substr(0, 1)};
        if (is_word_character(line[0])) {
            token.text = {line.begin(),
                          std::find_if_not(line.begin(), line.end(), is_word_character)};
            token.kind = kind_of_word(token.text, is_lua);
        } else if (line[0] == ' ') {
            token.text = line.substr(0, line.find_first_not_of(' '));
        } else if (!in_comment && (line[0] == '"' || line[0] == '\'')) {
            token = {line.substr(0, std::min(line.find(line[0], 1), line.size()) + 1),
                     TokenKind::literal};
        }
        if (in_comment) token.kind = TokenKind::comment;
        tokens.push_back(token);
        line.remove_prefix(token.text.size());
    }
    return tokens;
}

}  // namespace graze
