#include <algorithm>

#include "graze/import/number_groups.hpp"

namespace graze {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

/// The length of the start of `text` that fits `form`, in which 9 stands for a run of digits.
std::size_t length_fitting(std::string_view text, std::string_view form) {
    std::size_t at = 0;
    for (const char wanted : form) {
        const std::size_t end =
            wanted == '9' ? std::min(text.find_first_not_of(decimal_digits, at), text.size())
                          : at + (text.substr(at).starts_with(wanted) ? 1 : 0);
        if (end == at) return 0;
        at = end;
    }
    return at;
}

std::size_t length_through(std::string_view text, std::string_view close) {
    const std::size_t at = text.find(close, 1);
    return at == std::string_view::npos ? text.size() : at + close.size();
}

/// A quoted value such as "enemy 2", as against a key, a number or a whole printed shape.
std::size_t length_of_name(std::string_view before, std::string_view text) {
    if (text.size() < 3 || text[0] != '"' || text[1] < 'a' || text[1] > 'z') return 0;
    const std::size_t end = text.find_first_of("\"\n({[=:,", 1);
    if (end == std::string_view::npos || text[end] != '"') return 0;
    const std::string_view inside = text.substr(0, end);
    const bool is_key = text.substr(end + 1, 2).find_first_of(":]") != std::string_view::npos;
    return !before.empty() && !is_key &&
                   inside.find_first_of(decimal_digits) != std::string_view::npos
               ? end + 1
               : 0;
}

/// The line and column after a source file's name, as in "main.rs:3:62".
std::size_t length_of_place(std::string_view before, std::string_view text) {
    if (!text.starts_with(':')) return 0;
    const std::size_t with_column = length_fitting(text, ":9:9");
    for (const std::string_view ending : {".rs", ".lua", ".js", ".ts", ".py", ".cs", ".cpp", ".hpp",
                                          ".java", ".gd", ".go", ".kt", ".swift"}) {
        if (before.ends_with(ending)) return std::max(with_column, length_fitting(text, ":9"));
    }
    return before.ends_with(".c") ? std::max(with_column, length_fitting(text, ":9:")) : 0;
}

/// What a debugger says of a list's length, in front of the list, or of an item's index.
std::size_t length_of_count(std::string_view before, std::string_view text) {
    for (const std::string_view form : {"(9) [", "(9) {", "size=9 {"}) {
        if (const std::size_t length = length_fitting(text, form)) return length - 1;
    }
    const bool begins_a_line = before.empty() || before.ends_with('\n');
    return std::max({length_fitting(text, "of length 9, capacity 9"),
                     length_fitting(text, "{ size=9 }"),
                     begins_a_line ? length_fitting(text, "9: ") : 0});
}

std::size_t length_of_noise(std::string_view before, std::string_view text) {
    for (const std::string_view opening : {"//", "# ", "-- "}) {
        if (text.starts_with(opening)) return std::min(text.find('\n'), text.size());
    }
    if (text.starts_with("/*")) return length_through(text, "*/");
    const std::string_view last_word =
        before.substr(before.size() - std::min<std::size_t>(before.size(), 20));
    if (text.starts_with(" <") && last_word.find("0x") != std::string_view::npos &&
        last_word.find_first_not_of("0123456789abcdef", last_word.rfind("0x") + 2) ==
            std::string_view::npos) {
        return length_through(text, ">");
    }
    if (const std::size_t length =
            std::max(length_of_place(before, text), length_of_count(before, text)))
        return length;
    if (!before.empty() && decimal_digits.find(before.back()) != std::string_view::npos) return 0;
    for (const std::string_view form :
         {"9:9:9.9", "9:9:9,9", "9:9:9", "9-9-9t", "9-9-9", "#9", "[9]", "[9 x 9]"}) {
        if (const std::size_t length = length_fitting(text, form)) return length;
    }
    return length_of_name(before, text);
}

}  // namespace

void blank_noise(std::string& text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view all = text;
        const std::size_t length = length_of_noise(all.substr(0, at), all.substr(at));
        if (length == 0) continue;
        std::fill_n(text.begin() + static_cast<std::ptrdiff_t>(at), length, ' ');
        at += length - 1;
    }
}

}  // namespace graze
