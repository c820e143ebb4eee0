#include "graze/classroom/prose.hpp"

#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

/// In bytes, of the space that the text starts with. Zero if it starts with none.
std::size_t space_length(std::string_view text) {
    for (const std::string_view space :
         {" ", "\t", "\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u202F", "\u3000"}) {
        if (text.starts_with(space)) return space.size();
    }
    return 0;
}

}  // namespace

std::string_view after_spaces(std::string_view text) {
    while (const std::size_t length = space_length(text)) text.remove_prefix(length);
    return text;
}

std::string with_plain_spaces(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::size_t length = space_length(text);
        plain += length > 0 ? ' ' : text.front();
        text.remove_prefix(max<std::size_t>(length, 1));
    }
    return plain;
}

std::optional<Heading> heading_in(std::string_view line) {
    line = after_spaces(line);
    const std::size_t level = min(line.find_first_not_of('#'), line.size());
    if (level == 0 || space_length(line.substr(level)) == 0) return std::nullopt;
    std::string_view text = trimmed(after_spaces(line.substr(level)));
    // It may be closed by marks too, but "C#" keeps its own.
    const std::string_view open = text.substr(0, text.find_last_not_of('#') + 1);
    if (open.ends_with(' ')) text = trimmed(open);
    return Heading{level, text};
}

Prose literal_prose(std::string_view text) {
    Prose prose;
    for (const std::string_view line : split_lines(text)) {
        if (!trimmed(line).empty())
            prose.push_back({Block::Kind::paragraph, {{std::string(line)}}});
    }
    return prose;
}

std::string plain_text(const Prose& prose) {
    std::vector<std::string> lines;
    for (const Block& block : prose) {
        lines.push_back(block.code);
        for (const Span& span : block.spans) lines.back() += span.text;
    }
    return joined_text(lines, "\n");
}

}  // namespace graze::classroom
