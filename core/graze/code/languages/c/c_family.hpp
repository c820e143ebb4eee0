#pragma once

#include "graze/code/languages/compiled/compiled.hpp"

/// C and C++, which have one driver.
namespace graze::code {

writing::Spelling c_spelling();
writing::Spelling cpp_spelling();

inline constexpr std::string_view array_loop = "GRAZE_ARRAY({}, {}, {}, {}, ({}))";

class CFamily : public CompiledLanguage {
public:
    /// `command` is the compiler.
    CFamily(const LanguageFacts& its_facts, const CallSpelling::List& array,
            const CallSpelling::List& list, const writing::Spelling& its_spelling,
            const std::string& command, std::string_view advice, Words its_options);

    Words options;  ///< For the compiler.

    Token own_token(std::string_view rest, std::string_view before) const final;
    std::string runnable(std::string text) const final;
    void find_imports(ImportFinder& finder, std::string_view text,
                      const ImportedFile& from) const final;
    void complete(Program& program) const final;
    std::string engine_assumed(const Entry& entry, std::string_view runtime) const final;

    void find_tools(Toolchain& tools) const final {
        tools.compiler = add_from_path(tools, tool_facts.programs.front());
    }
    Words build(Build& build) const final;

protected:
    /// What a field or a constructor is given for this part, whose value is `code`.
    static std::string stored(const Argument& part, const std::string& code);
    /// The statement that fills a field of the object called `name`, if that is an array of x
    /// and y, or has a count beside it. Otherwise it is empty.
    static std::string filling(const Argument& object, const Words& parts, std::size_t which,
                               const std::string& name);
};

/// The code that the driver calls. It comes after the user's.
std::string c_family_bindings(const Entry& entry);
/// The start of a test file, which brings in the user's code and its adapter.
std::string c_family_test_setup(const Program& program);
/// Structs for a pasted function whose types are not given, or for a template that takes any.
std::string guessed_types(const Program& program);

}  // namespace graze::code
