#include "graze/code/languages/c/c_family.hpp"

#include "graze/text/escape.hpp"

namespace graze::code {

CFamily::CFamily(const LanguageFacts& its_facts, const CallSpelling::List& array,
                 const CallSpelling::List& list, const writing::Spelling& its_spelling,
                 const std::string& command, std::string_view advice, Words options)
    : CompiledLanguage(
          {.facts = its_facts,
           .grammar = {.keywords = compiled_keywords, .has_pointers = true},
           .calls = {.whole_number = "(int){}", .array = array, .list = list},
           .spelling = its_spelling,
           .errors = {.silent_open = "fopen"},
           .imports = {" .h .hh .hpp .hxx .h++ .inl .inc .ipp .tpp .def .c .cc .cpp .cxx "}},
          {.programs = {command},
           .advice = advice,
           .library_variables = {"LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}},
          {.unknown_type = {"unknown type name", "does not name a type", "is not a namespace-name"},
           .unknown_name = {"not been declared", "was not declared", "undeclared"}}),
      options_(std::move(options)) {}

Words CFamily::build(Build& build) const {
    const Program& program = *build.entry.program;
    const std::string ending(facts.extension);
    const std::string made = build.folder.path("program");
    const ToolRun run = run_compiler(
        build, {"-O2", "-w", "-ffp-contract=off", "-fno-math-errno", "-o", made,
                build.folder.write("user" + ending, c_family_source(build.entry)),
                build.folder.write("driver" + ending, driver_text("driver.c")), "-lm"});
    if (run.succeeded) {
        // A confined linker cannot change a file's mode. Starting it will say if this failed.
        std::error_code ignored;
        std::filesystem::permissions(path_from(made), std::filesystem::perms::owner_all, ignored);
        return {made};
    }
    const CompileError error = first_error(build.entry, run.output);
    const bool is_unlinked = run.output.find("undefined reference") != std::string::npos;
    if (error.blame != CompileError::Blame::call && !is_unlinked) error.raise(program);
    // A lost semicolon may show only in the adapter, and a misspelt call only to the linker.
    const ToolRun alone = run_compiler(
        build,
        {"-fsyntax-only", is_unlinked ? "-Werror=implicit-function-declaration" : "-w",
         build.folder.write("user" + ending, fmt::format("{}#line 1 \"Code\"\n{}\n",
                                                         usual_includes(program), program.text))});
    (alone.succeeded ? error : first_error(build.entry, alone.output)).raise(program);
}

void CFamily::find_imports(ImportFinder& finder, std::string_view text,
                           const ImportedFile& from) const {
    for (const Token& token : split_into_tokens(text, Language::c)) {
        const std::string_view line = token.text;
        const std::size_t open = line.find('"');
        if (token.kind != Token::Kind::directive || open == std::string_view::npos ||
            trimmed(line.substr(1, open - 1)) != "include")
            continue;
        const std::filesystem::path name =
            path_from(line.substr(open + 1, line.find('"', open + 1) - open - 1));
        if (!finder.add(from.file.parent_path(), name)) finder.add(finder.roots.front(), name);
    }
}

ToolRun CFamily::run_compiler(const Build& build, Words arguments) const {
    arguments.insert(arguments.begin(), {build.tools.compiler, "-iquote", build.folder.home()});
    arguments.insert(arguments.end(), options_.begin(), options_.end());
    return build.folder.run(arguments, build.cancelled);
}

}  // namespace graze::code
