#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "graze/code/languages/list.hpp"

/// Reading users' source code, without running it.
namespace graze::code {

struct LanguageFacts {
    std::string_view id;  ///< For commands and files.
    std::string_view title;
    std::string_view extension;
    std::string_view opens;    ///< The extensions that choose it, with a space on both sides.
    std::string_view comment;  ///< What starts one that runs to the end of its line.
    bool is_compiled = false;
    bool runs_in_a_page = false;
    bool has_functions = true;  ///< Otherwise its text is a whole program that answers case lines.
};

const LanguageFacts& facts_of(Language language);
std::optional<Language> language_named(std::string_view id);
/// By its extension.
std::optional<Language> language_of_file(std::string_view name);

/// One name for each language of which `fact` holds, as in "Lua, C and Java".
std::string languages_listed(bool LanguageFacts::*fact, std::string_view LanguageFacts::*name,
                             std::string_view last_joint);

}  // namespace graze::code
