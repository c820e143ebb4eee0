// A lesson's words, from the part of Markdown that a slide needs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graze/draw/palette.hpp"

namespace graze::classroom {

struct Span {
    enum class Style : std::uint8_t { plain, bold, italic, code, formula };

    std::string text;
    Style style = Style::plain;
    /// For a live number, the place of its expression among the step's. `text` is then its first
    /// name.
    std::optional<std::size_t> live = {};
    std::optional<draw::Role> role = {};  ///< Once a picture has given a term its colour.
};

struct Block {
    enum class Kind : std::uint8_t { paragraph, heading, item, formula, code };

    Kind kind = Kind::paragraph;
    std::vector<Span> spans;
    /// An item's bullet or number, or code's language. A listing to be translated has "plain".
    std::string tag = {};
    std::string code = {};
};

using Prose = std::vector<Block>;

/// With each tab, no-break space or ideographic space as a plain one. Keyboards and word processors
/// put these where markup needs a space, and no one can see the difference.
std::string with_plain_spaces(std::string_view text);
/// Without any such spaces at its start.
std::string_view after_spaces(std::string_view text);

struct Heading {
    std::size_t level = 1;
    std::string_view text;
};
/// Of a line such as "## Corners".
std::optional<Heading> heading_in(std::string_view line);

/// Headings, items, stars, backticks and $formulas$. Comments are left out, and all else stays as
/// it was typed. Each {{expression}} is added to `expressions`; with none, it stays as it is.
Prose prose_from(std::string_view markdown, std::vector<std::string>* expressions);
/// A paragraph for each line, with no markup. Text in JSON is read like this.
Prose literal_prose(std::string_view text);
/// One line, in which * / - ^2 <= >= != and sqrt are set as in print.
Block formula_from(std::string_view line, std::vector<std::string>* expressions);

std::string plain_text(const Prose& prose);

}  // namespace graze::classroom
