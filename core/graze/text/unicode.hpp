#pragma once

#include <string>
#include <string_view>

/// UTF-8. These take any bytes, and never throw.
namespace graze {

/// In bytes, up to the first that is not well-formed.
std::size_t utf8_length(std::string_view bytes);
bool is_utf8(std::string_view bytes);
/// With U+FFFD in place of whatever is not well-formed.
std::string valid_utf8(std::string_view bytes);

std::u32string code_points(std::string_view text);
void append_utf8(std::string& text, char32_t code_point);
std::size_t character_count(std::string_view text);
std::string_view first_character(std::string_view text);

/// Each byte as the character of that number, for a place that can hold only text.
std::string bytes_as_characters(std::string_view bytes);
/// The way back. A character that no byte has the number of stays as it is.
std::string characters_as_bytes(std::string_view text);

/// Whether it is Chinese, Japanese or Korean, and so is square and needs no space to break a line
/// at.
inline bool is_wide(char32_t letter) {
    return (letter >= 0x2E80 && letter <= 0xD7A3) || (letter >= 0xF900 && letter <= 0xFAFF) ||
           (letter >= 0xFF00 && letter <= 0xFF60);
}

}  // namespace graze
