#include "graze/io/edited_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "graze/io/encoding.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/source.hpp"
#include "graze/text/unicode.hpp"

namespace graze {
namespace {

struct FileLine {
    std::string_view words;
    std::string_view end;  ///< Empty for the last line.
};

/// Carriage returns alone end lines only in a text that has no newline.
std::vector<FileLine> file_lines(std::string_view text) {
    const char last = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    std::vector<FileLine> lines;
    for (std::size_t at = 0; (at = text.find(last)) != std::string_view::npos;) {
        const std::size_t size = at > 0 && text[at - 1] == '\r' ? at - 1 : at;
        lines.push_back({text.substr(0, size), text.substr(size, at + 1 - size)});
        text.remove_prefix(at + 1);
    }
    lines.push_back({text, {}});
    return lines;
}

using LinePlaces = std::map<std::string_view, std::vector<std::size_t>>;

/// For each line, the old one that it still is, if any. This is Hunt and Szymanski's longest common
/// subsequence.
std::vector<std::optional<std::size_t>> unedited_lines(const LinePlaces& old_places,
                                                       const std::vector<FileLine>& lines) {
    struct Match {
        std::size_t old_line;
        std::size_t line;
        std::optional<std::size_t> earlier;
    };
    std::vector<Match> matches;
    std::vector<std::size_t> ends;  // For each length, the run of matches that ends soonest.
    const auto old_line_of = [&matches](std::size_t match) { return matches[match].old_line; };
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const auto found = old_places.find(lines[line].words);
        if (found == old_places.end()) continue;
        for (auto old = found->second.rbegin(); old != found->second.rend(); ++old) {
            const auto end = std::ranges::lower_bound(ends, *old, {}, old_line_of);
            if (end != ends.end() && old_line_of(*end) == *old) continue;
            matches.push_back(
                {*old, line, end == ends.begin() ? std::nullopt : std::optional(*(end - 1))});
            (end == ends.end() ? ends.emplace_back() : *end) = matches.size() - 1;
        }
    }
    std::vector<std::optional<std::size_t>> olds(lines.size());
    std::optional<std::size_t> match = ends.empty() ? std::nullopt : std::optional(ends.back());
    for (; match; match = matches[*match].earlier)
        olds[matches[*match].line] = matches[*match].old_line;
    return olds;
}

/// For any encoding in which ASCII stands for itself. `before` is the editable text of `bytes`.
std::string with_edited_lines(std::string_view bytes, std::string_view before,
                              std::string_view after) {
    std::string result(byte_order_marks(bytes));
    bytes.remove_prefix(result.size());
    const std::vector<FileLine> stored = file_lines(bytes);
    const std::vector<FileLine> shown = file_lines(before);
    const std::vector<FileLine> lines = file_lines(after);
    if (stored.size() != shown.size() || bytes.find('\0') != std::string_view::npos)
        throw InputError("it is not plain text, so Graze cannot change a part of it");
    LinePlaces places;
    for (std::size_t i = 0; i < shown.size(); ++i) places[shown[i].words].push_back(i);
    const std::vector<std::optional<std::size_t>> olds = unedited_lines(places, lines);
    const bool takes_any_letter = is_utf8(bytes);

    std::size_t next_old = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view words = lines[i].words;
        const std::size_t old = olds[i].value_or(next_old);
        next_old = std::min(old + 1, stored.size() - 1);
        if (const auto same = places.find(words); same != places.end()) {
            result += stored[olds[i].value_or(same->second.front())].words;
        } else if (takes_any_letter || character_count(words) == words.size()) {
            result += words;
        } else {
            throw InputError(fmt::format(
                "it is not UTF-8, and you have edited line {}, which has letters beyond ASCII. "
                "Take that edit back, or convert the file to UTF-8 in your editor",
                i + 1));
        }
        if (i + 1 == lines.size()) break;
        result += stored.size() == 1 ? "\n" : stored[std::min(old, stored.size() - 2)].end;
    }
    return result;
}

}  // namespace

std::string editable_text(std::string bytes) {
    const Source source = decode("", std::move(bytes));
    std::string text;
    for (const FileLine& line : file_lines(source.text))
        text.append(line.words).append(line.end.empty() ? "" : "\n");
    // With U+FFFD for every odd byte, lines that differ would look the same, and could be mixed up.
    return is_utf8(text) ? text : bytes_as_characters(text);
}

std::string compilable_text(std::string_view bytes, std::string_view text) {
    return is_utf16(bytes) || is_utf8(bytes) ? std::string(text) : characters_as_bytes(text);
}

std::string with_edits(const std::string& bytes, std::string_view text) {
    if (bytes.empty()) return std::string(text);
    const std::string before = editable_text(bytes);
    if (text == before) return bytes;
    if (!is_utf16(bytes)) return with_edited_lines(bytes, before, text);
    return to_utf16(with_edited_lines(from_utf16("", bytes), before, text), bytes);
}

}  // namespace graze
