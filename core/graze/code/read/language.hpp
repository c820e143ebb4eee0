#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

/// Reading users' source code, without running it.
namespace graze::code {

enum class Language : std::uint8_t {
    lua,
    javascript,
    python,
    c,
    cpp,
    csharp,
    java,
    command  ///< A shell command that answers case lines.
};
inline constexpr std::array all_languages{Language::lua,  Language::javascript, Language::python,
                                          Language::c,    Language::cpp,        Language::csharp,
                                          Language::java, Language::command};

struct LanguageFacts {
    std::string_view id;  ///< For commands and files.
    std::string_view title;
    std::string_view extension;
    std::string_view comment;  ///< What starts one that runs to the end of its line.
    bool is_compiled;
};

const LanguageFacts& facts_of(Language language);
std::optional<Language> language_named(std::string_view id);
/// By its extension.
std::optional<Language> language_of_file(std::string_view name);

inline bool is_c_family(Language language) {
    return language == Language::c || language == Language::cpp;
}

}  // namespace graze::code
