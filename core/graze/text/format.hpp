#pragma once

#include <string>

#include "graze/geometry/shapes.hpp"

/// Numbers to and from text, the same in every locale.
namespace graze {

/// The shortest text that reads back as the same double.
std::string exact_text(double value);

/// A few significant digits, for labels.
std::string brief_text(double value, int digits = 5);
std::string brief_text(Vec v, int digits = 5);

/// A whole number with commas between the thousands.
std::string count_text(std::size_t count);

/// The whole text as a decimal or hexadecimal number. It may be infinite or NaN.
std::optional<double> parse_number(std::string_view text);

/// `spaced_list` has a space on both sides of each word.
bool is_among(std::string_view word, std::string_view spaced_list);
std::vector<std::string_view> split_lines(std::string_view text);
std::string joined_text(const std::vector<std::string>& parts, std::string_view between);

}  // namespace graze
