#include "graze/io/encoding.hpp"

#include <utility>

#include "graze/text/escape.hpp"

namespace graze {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t i) -> char32_t {
        if (i + 1 >= bytes.size()) return 0;
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        return big_endian ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t code = unit_at(i);
        if ((code & 0xFC00U) == 0xD800 && (unit_at(i + 2) & 0xFC00U) == 0xDC00) {
            i += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit_at(i) & 0x3FFU);
        }
        append_utf8(text, (code & 0x1FF800U) == 0xD800 ? 0xFFFD : code);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u16string_view from_0x80 =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append_utf8(text, code >= 0x80 && code < 0xA0
                              ? static_cast<char32_t>(from_0x80[code - 0x80])
                              : code);
    }
    return text;
}

/// Western words are mostly ASCII. Other scripts give runs of high bytes, and Shift-JIS also
/// begins its characters with bytes that are rare signs in Windows-1252.
bool could_be_western(std::string_view bytes) {
    constexpr std::string_view rare_signs =
        "\x81\x82\x83\x86\x87\x88\x89\x8B\x8D\x8F\x90\x98\x9B\x9D";
    if (bytes.find_first_of(rare_signs) != std::string_view::npos) return false;
    const auto is_letter = [&](std::size_t i) {
        return i < bytes.size() && (bytes[i] | 0x20) >= 'a' && (bytes[i] | 0x20) <= 'z';
    };
    const auto is_high = [&](std::size_t i) {
        return i < bytes.size() && static_cast<unsigned char>(bytes[i]) >= 0x80;
    };
    for (std::size_t start = 0; start < bytes.size(); ++start) {
        std::size_t end = start;
        while (is_high(end)) ++end;
        const bool only_spaces =
            bytes.substr(start, end - start).find_first_not_of('\xA0') == std::string_view::npos;
        const bool in_a_word = is_letter(start - 1) || is_letter(end);
        if (!only_spaces && end - start > (in_a_word ? 3U : 1U)) return false;
        start = end;
    }
    return true;
}

std::string_view likeliest_encoding(std::string_view bytes) {
    if (could_be_western(bytes)) return windows_1252;
    bool in_pairs = true;
    bool low_leads = false;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const auto lead = static_cast<unsigned char>(bytes[i]);
        if (lead < 0x80) continue;
        low_leads = low_leads || lead < 0xA0;
        in_pairs = in_pairs && ++i < bytes.size() && static_cast<unsigned char>(bytes[i]) >= 0x40;
    }
    if (!in_pairs) return "a code page such as Windows-1251";
    return low_leads ? "Shift-JIS" : "GBK, Big5 or EUC-KR";
}

}  // namespace

Decoded to_utf8(std::string bytes) {
    // Every format starts with an ASCII character, so a zero byte beside it betrays UTF-16.
    const bool little = bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == 0);
    const bool big = bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0);
    if (little || big) {
        bytes = from_utf16(bytes, big);
    } else if (!is_utf8(bytes)) {
        if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
        return {from_windows_1252(bytes), likeliest_encoding(bytes)};
    }
    while (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    return {std::move(bytes), {}};
}

}  // namespace graze
