#include "graze/code/run/class_files.hpp"

#include <algorithm>
#include <vector>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/classes.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

namespace fs = std::filesystem;

using Names = std::set<std::string>;

/// For each variable, by its plain name, the methods that are called on it. All are under "" too,
/// with "+" if it adds vectors.
std::map<std::string, Names> methods_called_in(const Tokens& tokens) {
    std::map<std::string, Names> called;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens.is_any(at, " pos position center centre vel velocity ") &&
            tokens.is_any(at + 1, " + - += -= "))
            called[""].insert("+");
        if (!tokens.is_any(at - 1, " . : ") || tokens[at + 1] != "(" ||
            tokens.is_any(at - 2, " Math math ") ||
            tokens.is_any(at, " draw render show display update new init __init__ "))
            continue;
        called[""].emplace(tokens[at]);
        called[plain_name(tokens[at - 2])].emplace(tokens[at]);
    }
    return called;
}

Names methods_in(const std::string& text, Language language) {
    const std::string code = support_for(language).runnable(text);
    const Outline outline = outline_of(code, language);
    Names names;
    for (const Function& function : outline.functions) {
        if (function.receiver) names.insert(function.name);
    }
    if (has_operators(outline)) names.insert("+");
    return names;
}

bool is_named_for_geometry(const std::string& stem) {
    return holds_any(lower_case(stem), {"vec", "point", "geom", "math", "shape"}) ||
           std::ranges::any_of(words_in(stem), [](const std::string& word) {
               return type_called(word).has_value();
           });
}

/// With nothing to mark a project, a file that none of the user's folder names may be anyone's.
bool is_named_nearby(ImportFinder& finder, const fs::path& file) {
    const std::string stem = lower_case(path_text(file.stem()));
    const fs::path& folder = finder.roots.front();
    return std::ranges::any_of(finder.files_below(folder), [&](const fs::path& other) {
        return other != file && other.parent_path() == folder &&
               holds_any(lower_case(finder.text_of(other)), {stem});
    });
}

/// Of two versions, nothing says which the game uses.
bool has_a_namesake(const fs::path& file, const std::vector<fs::path>& files) {
    return std::ranges::any_of(files, [&file](const fs::path& other) {
        return other != file && other.filename() == file.filename();
    });
}

}  // namespace

void add_files_of_classes(ImportFinder& finder, Language language, const Source& source,
                          std::span<const ImportedFile> found) {
    constexpr std::size_t longest = 60'000;
    const fs::path own = finder.roots.front() / path_from(source.name).filename();
    const fs::path marked = finder.top({".git", "package.json", "main.lua", "main.py", "src/"});
    const std::vector<fs::path> above = finder.folders_upwards();
    const fs::path top = marked.empty() ? above[above.size() > 1 ? 1 : 0] : marked;
    std::map<std::string, Names> called = methods_called_in(Tokens(source.text, language));
    Names known;
    std::set<fs::path> taken{own};
    for (const ImportedFile& one : found) taken.insert(one.file.lexically_normal());

    std::vector<fs::path> wanted;
    const std::vector<fs::path>& files = finder.files_below(top);
    for (const fs::path& file : files) {
        const std::string stem = path_text(file.stem());
        const Names& methods = called[is_named_for_geometry(stem) ? "" : plain_name(stem)];
        if (methods.empty() || file.extension() != own.extension() || taken.contains(file) ||
            finder.text_of(file).size() > longest || has_a_namesake(file, files))
            continue;
        const Names its = methods_in(finder.text_of(file), language);
        const auto is_lacking = [&](const std::string& name) {
            return methods.contains(name) && !known.contains(name);
        };
        if (std::ranges::none_of(its, is_lacking)) continue;
        if (known.empty()) {
            known = methods_in(source.text, language);
            for (const ImportedFile& one : found) known.merge(methods_in(one.text, language));
        }
        if (std::ranges::any_of(its, is_lacking) &&
            (!marked.empty() || finder.is_in_a_project() || is_named_nearby(finder, file)))
            wanted.push_back(file);
    }
    // Only now, since it moves those that were found.
    for (const fs::path& file : wanted) finder.add(top, file.lexically_relative(top));
}

}  // namespace graze::code
