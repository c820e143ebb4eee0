#include "graze/code/read/language.hpp"

#include <string>

#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {

const LanguageFacts& facts_of(Language language) {
    static constexpr std::array<LanguageFacts, all_languages.size()> facts{
        {{"lua", "Lua", ".lua", "--", false},
         {"js", "JavaScript", ".js", "//", false},
         {"python", "Python", ".py", "#", false},
         {"c", "C", ".c", "//", true},
         {"cpp", "C++", ".cpp", "//", true},
         {"csharp", "C#", ".cs", "//", true},
         {"java", "Java", ".java", "//", true},
         {"command", "Command", ".command", "#", false}}};
    return facts.at(static_cast<std::size_t>(language));
}

std::optional<Language> language_named(std::string_view id) {
    for (const Language language : all_languages) {
        if (facts_of(language).id == id) return language;
    }
    return std::nullopt;
}

std::optional<Language> language_of_file(std::string_view name) {
    const std::string extension = lower_case(name.substr(min(name.rfind('.'), name.size())));
    if (extension.empty()) return std::nullopt;
    if (is_among(extension, " .mjs .cjs ")) return Language::javascript;
    if (is_among(extension, " .cc .cxx .hpp .h ")) return Language::cpp;
    for (const Language language : all_languages) {
        // Opening a file must never be enough to run a shell.
        if (facts_of(language).extension == extension && language != Language::command)
            return language;
    }
    return std::nullopt;
}

}  // namespace graze::code
