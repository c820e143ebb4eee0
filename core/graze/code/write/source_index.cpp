#include "graze/code/write/source_index.hpp"

#include <algorithm>
#include <deque>

#include "graze/algorithms/catalogue.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::writing {
namespace {

class SourceIndex {
public:
    SourceIndex() {
        // The portable basics come first, so that they hide what they stand in for.
        for (const EmbeddedFiles files : {basic_sources(), algorithm_sources()}) {
            for (const EmbeddedFile& file : files) read(file.text);
        }
    }

    std::vector<Definition> definitions;

private:
    void read(std::string_view text) {
        const code::Tokens& tokens = files_.emplace_back(text, code::Language::cpp);
        const std::size_t block =
            tokens[0] == "namespace" ? tokens.find({0, tokens.size()}, " { ") : 0;
        const std::string space(block > 2 ? tokens[block - 1] : "");
        for (std::size_t at = block + (block > 0 ? 1 : 0); at < tokens.size();
             at = tokens.after(at)) {
            if (tokens.joined({at, at + 5}) != "template<class T>") continue;
            const std::size_t opening = tokens.find({at, tokens.size()}, " ( { ; ");
            if (tokens[opening] != ";") {
                definitions.push_back({&tokens, text, space, std::string(tokens[opening - 1]),
                                       at + 5, opening, tokens[at + 5] == "struct"});
            }
        }
    }

    std::deque<code::Tokens> files_;
};

const std::vector<Definition>& all_definitions() {
    static const SourceIndex index;
    return index.definitions;
}

}  // namespace

const Definition* find_definition(std::string_view space, std::string_view name, bool is_struct) {
    for (const Definition& definition : all_definitions()) {
        if (definition.space == space && definition.name == name &&
            definition.is_struct == is_struct)
            return &definition;
    }
    return space.empty() ? nullptr : find_definition("", name, is_struct);
}

const Definition* find_struct(std::string_view name) {
    const auto found =
        std::ranges::find_if(all_definitions(), [name](const Definition& definition) {
            return definition.is_struct && definition.name == name;
        });
    return found != all_definitions().end() ? &*found : nullptr;
}

std::vector<std::string> comments_above(const Definition& file, std::size_t place) {
    std::vector<std::string> comments;
    if (!file.tokens->starts_a_line(place)) return comments;
    const std::size_t from = file.tokens->at(place - 1).end_offset();
    const std::vector<std::string_view> lines = split_lines(file.text.substr(
        min(from, file.tokens->at(place).offset), file.tokens->at(place).offset - from));
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const std::string_view line = trimmed(lines[i]);
        if (line.starts_with("//") && line.find("clang-format") == std::string_view::npos) {
            comments.emplace_back(
                trimmed(line.substr(min(line.find_first_not_of('/'), line.size()))));
        }
    }
    return comments;
}

}  // namespace graze::writing
