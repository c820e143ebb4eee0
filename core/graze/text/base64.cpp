#include "graze/text/base64.hpp"

#include <array>

namespace graze {
namespace {

std::string_view digits_of(Base64 kind) {
    return kind == Base64::url ? "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
                               : "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
}

}  // namespace

std::string base64(std::string_view bytes, Base64 kind) {
    const std::string_view digits = digits_of(kind);
    std::string text;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (held += 8; held >= 6; held -= 6) text += digits[(bits >> (held - 6)) & 63U];
    }
    if (held > 0) text += digits[(bits << (6 - held)) & 63U];
    while (kind == Base64::standard && text.size() % 4 != 0) text += '=';
    return text;
}

std::string take_base64(std::string_view& text, Base64 kind) {
    constexpr unsigned no_digit = 64;
    std::array<unsigned, 256> values{};
    values.fill(no_digit);
    for (unsigned i = 0; i < 64; ++i) values[static_cast<unsigned char>(digits_of(kind)[i])] = i;
    const std::string_view skipped = kind == Base64::standard ? " \t\r\n=" : "";

    std::string bytes;
    unsigned bits = 0;
    unsigned held = 0;
    for (; !text.empty(); text.remove_prefix(1)) {
        const unsigned value = values[static_cast<unsigned char>(text.front())];
        if (value == no_digit && skipped.find(text.front()) == std::string_view::npos) break;
        if (value == no_digit) continue;
        bits = bits << 6U | value;
        for (held += 6; held >= 8; held -= 8) bytes += static_cast<char>(bits >> (held - 8));
    }
    return bytes;
}

}  // namespace graze
