#include "graze/code/read/language.hpp"

#include <vector>

#include "graze/code/languages/support.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {

const LanguageFacts& facts_of(Language language) {
    return support_for(language).facts;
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
    for (const Language language : all_languages) {
        if (is_among(extension, facts_of(language).opens)) return language;
    }
    return std::nullopt;
}

std::string languages_listed(bool LanguageFacts::*fact, std::string_view LanguageFacts::*name,
                             std::string_view last_joint) {
    std::vector<std::string> names;
    for (const Language language : all_languages) {
        if (facts_of(language).*fact) names.emplace_back(facts_of(language).*name);
    }
    std::string text = joined_text(names, ", ");
    return names.size() > 1 ? text.replace(text.rfind(", "), 2, last_joint) : text;
}

}  // namespace graze::code
