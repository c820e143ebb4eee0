#include "graze/code/languages/javascript/javascript.hpp"

namespace graze::code {

std::string without_modules(const std::string& text) {
    const Tokens tokens(text, Language::javascript);
    std::string plain = text;
    std::optional<std::size_t> unnamed;
    for (std::size_t at = 0; at < tokens.size(); at = tokens.after(at)) {
        // Only a module may wait at its top level, or ask where it is.
        if (tokens[at] == "await")
            blank_out(plain, tokens.at(at).offset, tokens.at(at).end_offset());
        if (!tokens.is_any(at, " import export ") || tokens.is_any(at + 1, " ( . ")) continue;
        std::size_t last = at;
        if (tokens[at] == "import" || tokens[at + 1] == "*") {
            while (last < tokens.size() && tokens.at(last).kind != Token::Kind::text) ++last;
        } else if (tokens[at + 1] == "{") {
            last = tokens.partner(at + 1) + (tokens[tokens.after(at + 1)] == "from" ? 2 : 0);
        } else if (tokens[at + 1] == "default") {
            ++last;
            if (!tokens.is_any(at + 2, " function class ") || !tokens.at(at + 3).is_word())
                unnamed = tokens.at(at).offset;
        }
        blank_out(plain, tokens.at(at).offset, tokens.at(last).end_offset());
    }
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] == "import" && tokens[at + 1] == ".")
            plain.replace(tokens.at(at).offset, tokens[at].size(), "module");
    }
    return unnamed ? plain.insert(*unnamed, "exports.default =") : plain;
}

std::set<std::string> names_imported_by(const std::string& text) {
    const Tokens tokens(text, Language::javascript);
    std::set<std::string> names;
    for (std::size_t at = 0; at < tokens.size(); at = tokens.after(at)) {
        if (tokens[at] != "import" || tokens.is_any(at + 1, " ( . ")) continue;
        for (; at < tokens.size() && tokens.at(at).kind != Token::Kind::text; ++at) {
            if (tokens.at(at).is_word() && !tokens.is_any(at, " import from as "))
                names.emplace(tokens[at]);
        }
    }
    return names;
}

void find_javascript_imports(ImportFinder& finder, const Tokens& tokens,
                             const std::filesystem::path& folder) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string name(tokens.at(at).inside_quotes());
        const bool is_imported =
            tokens.is_any(at - 1, " from import ") ||
            (tokens[at - 1] == "(" && tokens.is_any(at - 2, " require import "));
        if (!is_imported || !name.starts_with('.')) continue;
        for (const char* ending : {"", ".js", ".json", "/index.js"}) {
            if (finder.add(folder, path_from(name + ending))) break;
        }
    }
}

}  // namespace graze::code
