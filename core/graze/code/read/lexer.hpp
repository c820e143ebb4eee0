#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/language.hpp"

namespace graze::code {

struct Token {
    enum class Kind : std::uint8_t { word, number, text, sign, comment, directive, end };

    Kind kind = Kind::end;
    std::string_view text;
    std::size_t offset = 0;
    int line = 0;  ///< From 1.

    bool is_word() const { return kind == Kind::word; }
    /// Empty if it is no string.
    std::string_view inside_quotes() const {
        return kind == Kind::text && text.size() > 2 ? text.substr(1, text.size() - 2) : "";
    }
    std::size_t end_offset() const { return offset + text.size(); }
};

/// Any text can be split, however broken. The tokens point into it.
std::vector<Token> split_into_tokens(std::string_view text, Language language);
/// What lies between any of the marks. No part is empty.
std::vector<std::string> split_at(std::string_view text, std::string_view marks);

/// The length up to the end of the first `closing` from `from` on, or else all of it.
std::size_t length_through(std::string_view rest, std::string_view closing, std::size_t from);
/// The length of a string that ends with the character that starts it.
std::size_t quoted_length(std::string_view rest);

/// The tokens from `begin` up to, and not including, `end`.
struct Stretch {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool empty() const { return begin >= end; }
};

/// The tokens of a file that are not comments or directives, with their brackets matched.
class Tokens {
public:
    Tokens(std::string_view text, Language language);

    std::size_t size() const { return list_.size(); }
    /// Any place before the start or past the end holds an empty token.
    const Token& at(std::size_t place) const { return place < size() ? list_[place] : end_; }
    std::string_view operator[](std::size_t place) const { return at(place).text; }
    /// `spaced_list` has a space on both sides of each choice.
    bool is_any(std::size_t place, std::string_view spaced_list) const;

    /// The other bracket of a pair, or size() if there is none.
    std::size_t partner(std::size_t place) const {
        return place < size() ? partners_[place] : size();
    }
    /// The place after this token, or after all that it encloses.
    std::size_t after(std::size_t place) const;
    Stretch inside(std::size_t opening) const { return {opening + 1, partner(opening)}; }
    /// The first of the choices that is in no bracket, or else the stretch's end.
    std::size_t find(Stretch stretch, std::string_view spaced_list) const;
    /// With `typed`, commas between angle brackets do not count.
    std::vector<Stretch> split_at_commas(Stretch stretch, bool typed = false) const;
    std::string joined(Stretch stretch) const;
    bool starts_a_line(std::size_t place) const { return at(place).line != at(place - 1).line; }

    /// The first bracket that has no partner.
    std::optional<Token> unmatched() const;

private:
    std::vector<Token> list_;
    std::vector<std::size_t> partners_;
    Token end_;
};

bool is_keyword(std::string_view word, Language language);

}  // namespace graze::code
