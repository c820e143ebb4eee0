#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace graze {

enum class Base64 : std::uint8_t {
    standard,  ///< Padded with =, and may be read with spaces and line ends in it.
    url,       ///< With - and _ among its digits, and nothing but digits.
};

std::string base64(std::string_view bytes, Base64 kind = Base64::standard);

/// Decodes the front of the text, and leaves it at the first character that does not belong.
std::string take_base64(std::string_view& text, Base64 kind = Base64::standard);

}  // namespace graze
