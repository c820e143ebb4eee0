#include "graze/code/languages/javascript/selection.hpp"
#include "graze/code/languages/javascript/syntax.hpp"
#include "graze/code/read/game_words.hpp"

namespace graze::code::js {
namespace {

/// A statement that only draws or sounds may lack its canvas or its audio, and fails alone.
std::string with_shows_guarded(const std::string& text) {
    const Tokens tokens(text, Language::javascript);
    Edits edits(tokens);
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (!tokens.at(at).is_word() || tokens[at - 1] == ".") continue;
        const std::size_t opening = end_of_path(tokens, at);
        const std::size_t past = tokens.after(opening);
        if (tokens[opening] != "(" || tokens[at] == "console" || past > tokens.size()) continue;
        const bool starts = tokens.is_any(at - 1, " ; { } ) else ") ||
                            (tokens.starts_a_line(at) && ends_a_value(tokens, at - 1));
        const bool ends = tokens.is_any(past, " ; } ") || starts_anew(tokens, past);
        if (!starts || !ends || !is_only_for_show(tokens, {at, opening}) ||
            tokens.joined({opening, past}).find("await") != std::string::npos)
            continue;
        edits.insert_before(at, "grazeProject.quietly(() => ");
        edits.insert_after(past - 1, ")");
    }
    return edits.applied_to(text);
}

}  // namespace

ProjectFile::ProjectFile(const std::filesystem::path& its_path, const std::string& its_text)
    : path(its_path.lexically_normal()),
      text(path.extension() == ".json" ? "module.exports = " + its_text
                                       : with_shows_guarded(its_text)),
      tokens(text, Language::javascript),
      script(tokens, {0, tokens.size()}) {}

std::string_view ProjectFile::text_of(Stretch code) const {
    const std::size_t start = tokens.at(code.begin).offset;
    return code.empty()
               ? ""
               : std::string_view(text).substr(start, tokens.at(code.end - 1).end_offset() - start);
}

}  // namespace graze::code::js
