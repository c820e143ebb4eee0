#pragma once

#include <string>
#include <string_view>

#include "graze/text/unicode.hpp"

/// Keeps users' text as text in the formats that Graze writes.
namespace graze {

/// For a terminal or a single line: control characters become spaces.
std::string printable(std::string_view text);

/// For XML and HTML content and attributes.
std::string xml_escaped(std::string_view text);

/// A JSON string, with its quotes.
std::string json_quoted(std::string_view text);

/// A CSV field that no spreadsheet takes for a formula.
std::string csv_field(std::string_view text);

/// For a URL's path: slashes stay as they are.
std::string percent_encoded(std::string_view text);

/// ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);

}  // namespace graze
