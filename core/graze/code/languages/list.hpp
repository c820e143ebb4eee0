#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>

/// The list of languages. A new one has a folder beside this file, and is named three times here.
namespace graze::code {

enum class Language : std::uint8_t {
    lua,
    javascript,
    python,
    c,
    cpp,
    csharp,
    java,
    typescript,
    processing,
    command  ///< A shell command that answers case lines. It stays last.
};

class LanguageSupport;
const LanguageSupport& lua_support();
const LanguageSupport& javascript_support();
const LanguageSupport& python_support();
const LanguageSupport& c_support();
const LanguageSupport& cpp_support();
const LanguageSupport& csharp_support();
const LanguageSupport& java_support();
const LanguageSupport& typescript_support();
const LanguageSupport& processing_support();
const LanguageSupport& command_support();

inline const LanguageSupport& support_for(Language language) {
    switch (language) {
        case Language::lua: return lua_support();
        case Language::javascript: return javascript_support();
        case Language::python: return python_support();
        case Language::c: return c_support();
        case Language::cpp: return cpp_support();
        case Language::csharp: return csharp_support();
        case Language::java: return java_support();
        case Language::typescript: return typescript_support();
        case Language::processing: return processing_support();
        case Language::command: return command_support();
    }
    throw std::out_of_range("no such language");
}

inline constexpr auto all_languages = [] {
    std::array<Language, static_cast<std::size_t>(Language::command) + 1> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Language>(i);
    return all;
}();

/// It is built in, so it runs everywhere.
inline constexpr Language default_language = Language::lua;

}  // namespace graze::code
