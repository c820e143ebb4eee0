#include "graze/text/format.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>

namespace graze {

namespace {

/// For a number that no double holds: whether it is too small, and not too large.
bool is_below_one(std::string_view number, bool hexadecimal) {
    const std::size_t mark = min(number.find_first_of(hexadecimal ? "pP" : "eE"), number.size());
    const std::string_view digits = number.substr(0, mark);
    const auto point = static_cast<double>(min(digits.find('.'), digits.size()));
    const double places = point - static_cast<double>(digits.find_first_not_of("0."));
    const double exponent = parse_number(number.substr(min(mark + 1, number.size()))).value_or(0);
    return places * (hexadecimal ? 4 : 1) + exponent < 0;
}

std::from_chars_result read_double(std::string_view text, double& value, bool hexadecimal) {
#ifdef __EMSCRIPTEN__
    // Its C++ library cannot read doubles. Its C library rounds correctly, and has no locales.
    if (text.front() == '+' || std::isspace(static_cast<unsigned char>(text.front())) != 0)
        return {text.data(), std::errc::invalid_argument};
    const std::string whole = (hexadecimal ? "0x" : "") + std::string(text);
    char* end = nullptr;
    value = std::strtod(whole.c_str(), &end);
    return {*end == '\0' && end == whole.data() + whole.size() ? text.data() + text.size()
                                                               : text.data(),
            {}};
#else
    return std::from_chars(text.data(), text.data() + text.size(), value,
                           hexadecimal ? std::chars_format::hex : std::chars_format::general);
#endif
}

}  // namespace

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
    const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    if (hexadecimal) text.remove_prefix(2);
    if (text.empty() || text.starts_with('-')) return std::nullopt;

    double value = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = read_double(text, value, hexadecimal);
    if (end != last) return std::nullopt;
    if (error == std::errc::result_out_of_range)
        value = is_below_one(text, hexadecimal) ? 0 : std::numeric_limits<double>::infinity();
    return negative ? -value : value;
}

bool is_among(std::string_view word, std::string_view spaced_list) {
    return spaced_list.find(' ' + std::string(word) + ' ') != std::string_view::npos;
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
