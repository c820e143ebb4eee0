// Reads `import`, `export` and `require`.
#include <fmt/format.h>

#include "graze/code/languages/javascript/script.hpp"

namespace graze::code::js {
namespace {

/// Each `a` or `a as b` between braces, as its first name and its last.
std::vector<std::pair<std::string, std::string>> names_listed(const Tokens& tokens,
                                                              std::size_t opening) {
    std::vector<std::pair<std::string, std::string>> names;
    for (const Stretch part : tokens.split_at_commas(tokens.inside(opening))) {
        const bool is_a_type = tokens[part.begin] == "type" && (part.end - part.begin) % 2 == 0;
        if (!is_a_type && !part.empty())
            names.emplace_back(tokens[part.begin], tokens[part.end - 1]);
    }
    return names;
}

void read_import(Script& script, Stretch clause, const std::string& source) {
    const Tokens& tokens = script.tokens;
    const auto add = [&](const std::string& local, const std::string& name) {
        script.imports[local] = {source, name};
        script.scopes[0].names[local];
    };
    for (const Stretch part : tokens.split_at_commas(clause)) {
        if (tokens[part.end - 1] != "}") {
            add(std::string(tokens[part.end - 1]), tokens[part.end - 2] == "as" ? "*" : "default");
            continue;
        }
        for (const auto& [name, local] : names_listed(tokens, tokens.partner(part.end - 1)))
            add(local, name);
    }
}

void read_export(Script& script, std::size_t list, const std::string& source) {
    const Tokens& tokens = script.tokens;
    if (tokens[list] == "*" && tokens[list + 1] != "as") return script.passed_on.push_back(source);
    if (tokens[list] == "*") return pass_on(script, std::string(tokens[list + 2]), {source, "*"});
    for (const auto& [local, name] : names_listed(tokens, list)) {
        script.exports[name] = local;
        if (!source.empty()) pass_on(script, name, {source, local});
    }
}

}  // namespace

void pass_on(Script& script, const std::string& name, const Script::Import& from) {
    const std::string local = fmt::format("grazePassed{}", script.imports.size());
    script.imports[local] = from;
    script.scopes[0].names[local];
    script.exports[name] = local;
}

std::size_t read_module_clause(Script& script, std::size_t at) {
    const Tokens& tokens = script.tokens;
    const bool is_an_import = tokens[at] == "import" && !tokens.is_any(at + 1, " ( . ");
    if (!is_an_import && (tokens[at] != "export" || !tokens.is_any(at + 1, " { * "))) return at;
    const bool has_a_source =
        is_an_import || tokens[at + 1] == "*" || tokens[tokens.after(at + 1)] == "from";
    std::size_t last = has_a_source ? at : tokens.partner(at + 1);
    while (has_a_source && last < tokens.size() && tokens.at(last).kind != Token::Kind::text)
        last = tokens.after(last);
    if (last >= tokens.size()) return at;
    const std::string source(tokens.at(last).inside_quotes());
    if (has_a_source) script.sources.insert(source);
    if (is_an_import) {
        read_import(script, {at + 1, last - 1}, source);
    } else {
        read_export(script, at + 1, source);
    }
    const bool has_attributes = tokens.is_any(last + 1, " with assert ") && tokens[last + 2] == "{";
    script.module_words.push_back({at, has_attributes ? tokens.after(last + 2) : last + 1});
    return script.module_words.back().end;
}

std::vector<std::string> required_at(const Tokens& tokens, std::size_t at) {
    if (tokens[at + 1] != "(" || !tokens.is_any(at, " require define ")) return {};
    const std::size_t list = tokens.find(tokens.inside(at + 1), " [ ");
    std::vector<std::string> sources;
    for (const Stretch part :
         tokens.split_at_commas(tokens.inside(tokens[list] == "[" ? list : at + 1))) {
        const std::string_view source = tokens.at(part.begin).inside_quotes();
        if (part.end == part.begin + 1 && !source.empty()) sources.emplace_back(source);
    }
    return sources;
}

}  // namespace graze::code::js
