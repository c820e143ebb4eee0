#include "graze/text/unicode.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace graze {
namespace {

bool starts_a_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80;
}

}  // namespace

std::size_t utf8_length(std::string_view bytes) {
    return static_cast<std::size_t>(utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin());
}

bool is_utf8(std::string_view bytes) {
    return utf8_length(bytes) == bytes.size();
}

std::string valid_utf8(std::string_view bytes) {
    return is_utf8(bytes) ? std::string(bytes) : utf8::replace_invalid(bytes);
}

std::u32string code_points(std::string_view text) {
    return utf8::utf8to32(std::string_view(valid_utf8(text)));
}

void append_utf8(std::string& text, char32_t code_point) {
    utf8::unchecked::append(code_point, std::back_inserter(text));
}

std::size_t character_count(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_a_character));
}

std::string_view first_character(std::string_view text) {
    if (text.empty()) return text;
    return {text.begin(), std::find_if(text.begin() + 1, text.end(), starts_a_character)};
}

std::string bytes_as_characters(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) append_utf8(text, static_cast<unsigned char>(byte));
    return text;
}

std::string characters_as_bytes(std::string_view text) {
    std::string bytes;
    for (const char32_t letter : code_points(text))
        letter > 0xFF ? append_utf8(bytes, letter) : bytes.push_back(static_cast<char>(letter));
    return bytes;
}

}  // namespace graze
