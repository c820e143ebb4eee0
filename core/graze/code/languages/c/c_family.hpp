#pragma once

#include "graze/code/languages/compiled/compiled.hpp"

/// C and C++, which have one driver.
namespace graze::code {

writing::Spelling c_spelling();
writing::Spelling cpp_spelling();

inline constexpr std::string_view array_loop = "GRAZE_ARRAY({}, {}, {}, {}, ({}))";

class CFamily : public CompiledLanguage {
public:
    /// `command` is the compiler, and `options` are for it.
    CFamily(const LanguageFacts& its_facts, const CallSpelling::List& array,
            const CallSpelling::List& list, const writing::Spelling& its_spelling,
            const std::string& command, std::string_view advice, Words options);

    void find_tools(Toolchain& tools) const final {
        tools.compiler = add_from_path(tools, tool_facts.programs.front());
    }
    Words build(Build& build) const final;
    void find_imports(ImportFinder& finder, std::string_view text,
                      const ImportedFile& from) const final;

private:
    ToolRun run_compiler(const Build& build, Words arguments) const;

    Words options_;
};

/// The user's code, and then its adapter.
std::string c_family_source(const Entry& entry);
/// What a pasted function takes for granted. Empty if the file has includes of its own.
std::string usual_includes(const Program& program);

}  // namespace graze::code
