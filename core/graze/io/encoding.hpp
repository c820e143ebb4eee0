#pragma once

#include <string>
#include <string_view>

namespace graze {

/// Text in UTF-8, and how sure that reading is.
struct Decoded {
    std::string text;
    /// Empty for Unicode. Otherwise the bytes were read as Windows-1252, and this names the
    /// encoding that they most resemble.
    std::string_view legacy_encoding;
};

inline constexpr std::string_view windows_1252 = "Windows-1252";

/// Accepts UTF-8 and UTF-16, with or without a byte-order mark, and Windows-1252.
Decoded to_utf8(std::string bytes);

}  // namespace graze
