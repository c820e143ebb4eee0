#pragma once

#include <string>
#include <string_view>

/// What a file says of its own encoding, by a byte-order mark. Nothing here guesses.
namespace graze {

/// Those of UTF-8 that the text starts with. Some tools add one to a file that has one already.
std::string_view byte_order_marks(std::string_view text);

bool is_utf16(std::string_view bytes);
/// Throws InputError, with the place in the file of that name, if it is damaged.
std::string from_utf16(const std::string& name, std::string_view bytes);
/// With the mark and the byte order of `original`.
std::string to_utf16(std::string_view text, std::string_view original);

}  // namespace graze
