#include "graze/code/languages/c/includes.hpp"

#include <algorithm>

#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {

std::string folded(const std::filesystem::path& path) {
    return lower_case(path_text(path));
}

std::ptrdiff_t shared_depth(const std::filesystem::path& a, const std::filesystem::path& b) {
    return std::distance(a.begin(), std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first);
}

bool Include::is_standard() const {
    return !is_quoted &&
           (name.find_first_of("./") == std::string::npos ||
            is_among(name,
                     " assert.h ctype.h errno.h float.h inttypes.h limits.h locale.h math.h "
                     "setjmp.h signal.h stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h "
                     "string.h time.h wchar.h "));
}

std::string_view directive_name(const Token& directive) {
    if (directive.kind != Token::Kind::directive) return "";
    const std::string_view rest = trimmed(directive.text.substr(1));
    return rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
}

std::optional<Include> include_in(const Token& token) {
    if (directive_name(token) != "include") return std::nullopt;
    const std::string_view line = token.text;
    const std::size_t open = line.find_first_of("\"<");
    const std::size_t close = line.find_first_of("\">", open + 1);
    if (open == std::string_view::npos || close == std::string_view::npos) return std::nullopt;
    Include include{std::string(line.substr(open + 1, close - open - 1)), line[open] == '"'};
    std::ranges::replace(include.name, '\\', '/');
    return include;
}

bool is_a_source(const std::filesystem::path& file) {
    return is_among(folded(file.extension()), " .c .cc .cpp .cxx .c++ ");
}

std::optional<std::size_t> file_meant(const Include& include, const std::filesystem::path& from,
                                      std::span<const std::filesystem::path> files) {
    const std::filesystem::path name = path_from(include.name).lexically_normal();
    if (name.is_absolute()) return std::nullopt;
    const std::filesystem::path beside = (from.parent_path() / name).lexically_normal();
    std::string ending = folded(name);
    while (ending.starts_with("../")) ending.erase(0, 3);
    ending.insert(0, "/");
    std::optional<std::size_t> best;
    std::ptrdiff_t best_fit = -1;
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (files[i] == from || !folded(files[i]).ends_with(ending)) continue;
        if (files[i] == beside) return i;
        const std::ptrdiff_t fit =
            2 * shared_depth(files[i], beside) + (files[i].filename() == name.filename() ? 1 : 0);
        if (fit <= best_fit) continue;
        best = i;
        best_fit = fit;
    }
    return best;
}

std::vector<Include> includes_in(std::string_view text) {
    std::vector<Include> includes;
    for (const std::string_view line : split_lines(text)) {
        // A byte order mark, or a comment, may come first.
        const std::size_t mark = line.find('#');
        if (mark == std::string_view::npos || line.find("//") < mark) continue;
        if (std::optional<Include> include =
                include_in({Token::Kind::directive, line.substr(mark)}))
            includes.push_back(std::move(*include));
    }
    return includes;
}

}  // namespace graze::code
