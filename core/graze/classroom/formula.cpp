#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "graze/classroom/prose.hpp"
#include "graze/text/escape.hpp"

namespace graze::classroom {
namespace {

bool is_in_a_name(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' ||
           static_cast<unsigned char>(letter) >= 0xCE;
}

std::size_t name_length(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size() && is_in_a_name(text[length]))
        length += first_character(text.substr(length)).size();
    return length;
}

/// Takes {{expression}} off the front of the text, if it is there.
std::optional<Span> take_live(std::string_view& text, std::vector<std::string>* expressions) {
    if (expressions == nullptr || !text.starts_with("{{")) return std::nullopt;
    const std::size_t end = text.find("}}");
    if (end == std::string_view::npos) return std::nullopt;
    const std::string_view expression = trimmed(text.substr(2, end - 2));
    text.remove_prefix(end + 2);
    expressions->emplace_back(expression);
    return Span{std::string(expression.substr(0, name_length(expression))), Span::Style::formula,
                expressions->size() - 1};
}

/// Takes a whole-number exponent, as in ^2 or ^{23}, off the front of the text. Fonts can be relied
/// on for ² and ³ alone.
std::optional<Span> take_exponent(std::string_view& text) {
    if (!text.starts_with('^')) return std::nullopt;
    const bool is_braced = text.starts_with("^{");
    const std::size_t start = is_braced ? 2 : 1;
    const std::size_t end = std::min(text.find_first_not_of("0123456789", start), text.size());
    if (end == start || (is_braced && !text.substr(end).starts_with('}'))) return std::nullopt;
    const std::string digits(text.substr(start, end - start));
    text.remove_prefix(end + start - 1);
    return Span{digits == "2" ? "²" : digits == "3" ? "³" : '^' + digits, Span::Style::formula};
}

}  // namespace

Block formula_from(std::string_view line, std::vector<std::string>* expressions) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 16> signs{
        {{"sqrt", "√"},
         {"\\sqrt", "√"},
         {"{", "("},
         {"}", ")"},
         {"\\leq", "≤"},
         {"\\geq", "≥"},
         {"\\neq", "≠"},
         {"\\pi", "π"},
         {"<=", "≤"},
         {">=", "≥"},
         {"!=", "≠"},
         {"*", "×"},
         {"-", "−"},
         {" . ", " · "},
         {"\\times", "×"},
         {"\\cdot", "·"}}};
    std::vector<Span> spans;
    while (!line.empty()) {
        // NOLINTNEXTLINE(readability-qualified-auto): libc++'s iterator is no pointer.
        const auto sign = std::ranges::find_if(
            signs, [line](const auto& each) { return line.starts_with(each.first); });
        if (std::optional<Span> live = take_live(line, expressions)) {
            spans.push_back(std::move(*live));
        } else if (std::optional<Span> exponent = take_exponent(line)) {
            spans.push_back(std::move(*exponent));
        } else if (sign != signs.end()) {
            spans.push_back({std::string(sign->second), Span::Style::formula});
            line.remove_prefix(sign->first.size());
        } else {
            // Each name is a span of its own, so that it can have a colour.
            const std::size_t length = std::max(name_length(line), first_character(line).size());
            spans.push_back({std::string(line.substr(0, length)), Span::Style::formula});
            line.remove_prefix(length);
        }
    }
    return {Block::Kind::formula, std::move(spans)};
}

}  // namespace graze::classroom
