#include "graze/text/escape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace graze {
namespace {

bool is_control(char c) {
    return static_cast<unsigned char>(c) < 0x20 || c == 0x7F;
}

}  // namespace

std::string printable(std::string_view text) {
    std::string result = valid_utf8(text);
    std::replace_if(result.begin(), result.end(), is_control, ' ');
    return result;
}

std::string xml_escaped(std::string_view text) {
    std::string result;
    for (const char c : printable(text)) {
        switch (c) {
            case '&': result += "&amp;"; break;
            case '<': result += "&lt;"; break;
            case '>': result += "&gt;"; break;
            case '"': result += "&quot;"; break;
            case '\'': result += "&#39;"; break;
            default: result += c;
        }
        // XML forbids U+FFFE and U+FFFF.
        if (result.ends_with("\xEF\xBF\xBE") || result.ends_with("\xEF\xBF\xBF")) {
            result.back() = '\xBD';
        }
    }
    return result;
}

std::string json_quoted(std::string_view text) {
    std::string result = "\"";
    for (const char c : valid_utf8(text)) {
        if (c == '\n') {
            result += "\\n";
        } else if (is_control(c)) {
            result += fmt::format("\\u{:04x}", static_cast<int>(c));
        } else {
            if (c == '"' || c == '\\') result += '\\';
            result += c;
        }
    }
    return result + '"';
}

std::string csv_field(std::string_view text) {
    const std::string plain = printable(text);
    std::string result = "\"";
    if (trimmed(plain).find_first_of("=+-@") == 0) result += '\'';
    for (const char c : plain) result.append(c == '"' ? 2 : 1, c);
    return result + '"';
}

std::string percent_encoded(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool plain = (byte < 128 && std::isalnum(byte) != 0) ||
                           std::string_view("/-._~").find(letter) != std::string_view::npos;
        result += plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
    }
    return result;
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return result;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

}  // namespace graze
