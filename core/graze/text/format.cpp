#include "graze/text/format.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>

namespace graze {

std::string exact_text(double value) {
    // Readers take "-0" for the integer zero, which has no sign.
    return value == 0 && std::signbit(value) ? "-0.0" : fmt::format("{}", value);
}

std::string brief_text(double value, int digits) {
    if (std::isnan(value)) return "NaN";
    if (abs(value) >= std::pow(10.0, digits) && abs(value) < 1e9) {
        return fmt::format("{:.0f}", value);
    }
    return fmt::format("{:.{}g}", value + 0.0, digits);
}

std::string brief_text(Vec v, int digits) {
    return fmt::format("({}, {})", brief_text(v.x, digits), brief_text(v.y, digits));
}

std::string count_text(std::size_t count) {
    std::string text = std::to_string(count);
    for (std::size_t at = text.size(); at > 3; at -= 3) text.insert(at - 3, ",");
    return text;
}

std::optional<double> parse_number(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    if (text.empty() || text.starts_with('-')) return std::nullopt;

    double value = 0;
    if (text.starts_with("0x") || text.starts_with("0X")) {
        // fast_float reads only decimals, and strtod wants the locale's point.
        std::string digits(text);
        std::ranges::replace(digits, '.', *std::localeconv()->decimal_point);
        char* end = nullptr;
        value = std::strtod(digits.c_str(), &end);
        if (end != digits.data() + digits.size()) return std::nullopt;
    } else {
        // A number that no double holds becomes zero or infinity.
        const char* const last = text.data() + text.size();
        if (fast_float::from_chars(text.data(), last, value).ptr != last) return std::nullopt;
    }
    return negative ? -value : value;
}

bool is_among(std::string_view word, std::string_view spaced_list) {
    // Readers of code ask this of every token, so it makes no string.
    for (std::size_t at = spaced_list.find(word, 1);
         at != std::string_view::npos && at + word.size() < spaced_list.size();
         at = spaced_list.find(word, at + 1)) {
        if (spaced_list[at - 1] == ' ' && spaced_list[at + word.size()] == ' ') return true;
    }
    return false;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = min(text.find('\n'), text.size());
        std::string_view line = text.substr(0, end);
        if (line.ends_with('\r')) line.remove_suffix(1);
        lines.push_back(line);
        text.remove_prefix(min(end + 1, text.size()));
    }
    return lines;
}

std::string joined_text(const std::vector<std::string>& parts, std::string_view between) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != &parts.front()) text += between;
        text += part;
    }
    return text;
}

}  // namespace graze
