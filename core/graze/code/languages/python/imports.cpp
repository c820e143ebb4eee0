#include <algorithm>

#include "graze/code/languages/python/python.hpp"

namespace graze::code {
namespace {

/// With each package on the way to it.
void add_module(ImportFinder& finder, const std::filesystem::path& module) {
    for (const std::filesystem::path& root : finder.roots) {
        std::filesystem::path name;
        for (const std::filesystem::path& part : module) {
            name /= part;
            finder.add(root, name / "__init__.py");
            finder.add(root, std::filesystem::path(name) += ".py");
        }
    }
}

/// Reads `a.b.c` as a path, and moves past it.
std::filesystem::path dotted_name(const Tokens& tokens, std::size_t& at) {
    std::filesystem::path name;
    while (tokens.at(at).is_word() && tokens[at] != "import") {
        name /= path_from(tokens[at++]);
        if (tokens[at] != ".") break;
        ++at;
    }
    return name;
}

/// Reads what follows `from`, in a file of this package, and moves past it.
std::filesystem::path imported_from(const Tokens& tokens, std::size_t& at,
                                    std::filesystem::path package) {
    std::size_t dots = 0;
    for (; tokens[at].starts_with('.'); ++at) dots += tokens[at].size();
    for (std::size_t up = 1; up < dots; ++up) package = package.parent_path();
    const std::filesystem::path name = dotted_name(tokens, at);
    return dots == 0 ? name : name.empty() ? package : package / name;
}

}  // namespace

void find_python_imports(ImportFinder& finder, const Tokens& tokens,
                         const std::filesystem::path& package) {
    for (std::size_t at = 0; at < tokens.size();) {
        if (tokens.is_any(at, " import_module __import__ ")) {
            std::string name(tokens.at(at + 2).inside_quotes());
            std::ranges::replace(name, '.', '/');
            add_module(finder, path_from(name));
        }
        std::filesystem::path base;
        if (tokens[at] == "from") {
            base = imported_from(tokens, ++at, package);
            if (tokens[at] == "import") add_module(finder, base);
        }
        if (tokens[at++] != "import") continue;
        if (tokens[at] == "(") ++at;
        for (bool more = true; more; at += more ? 1U : 0U) {
            add_module(finder, base / dotted_name(tokens, at));
            if (tokens[at] == "as") at += 2;
            more = tokens[at] == ",";
        }
    }
}

}  // namespace graze::code
