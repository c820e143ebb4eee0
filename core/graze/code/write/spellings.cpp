#include "graze/code/write/spellings.hpp"

#include "graze/io/input_error.hpp"

namespace graze::codegen {

const std::map<code::Language, Spelling>& all_spellings() {
    using code::Language;
    static const std::map<Language, Spelling> all{
        {Language::lua, lua_spelling()},       {Language::javascript, javascript_spelling()},
        {Language::python, python_spelling()}, {Language::c, c_spelling()},
        {Language::cpp, cpp_spelling()},       {Language::csharp, csharp_spelling()},
        {Language::java, java_spelling()}};
    return all;
}

const Spelling& spelling_of(code::Language language) {
    if (!all_spellings().contains(language))
        throw InputError(fmt::format("Graze writes no code for a {}", facts_of(language).id));
    return all_spellings().at(language);
}

}  // namespace graze::codegen
