// How a test file gets at the user's function, with nothing but Node.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "graze/code/languages/javascript/javascript.hpp"
#include "graze/code/languages/javascript/linker.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/escape.hpp"

namespace graze::code::js {
namespace {

/// Whether the file, with no types, can run from its top until all that is needed is there.
bool stands_alone(const Selection& selection) {
    const ProjectFile& own = selection.files.front();
    if (own.scopes.size() > 1 || !own.lent.empty() || !own.script.imports.empty() ||
        !own.script.sources.empty() ||
        std::ranges::count(selection.files, true, &ProjectFile::is_used) > 1)
        return false;
    for (const std::size_t at : own.statements) {
        if (own.text_of(own.script.statements[at].code).find("grazeProject") != std::string::npos)
            return false;
    }
    bool may_have_failed = false;
    for (const std::size_t at : own.script.scopes[0].statements) {
        const Statement& statement = own.script.statements[at];
        if (statement.kind == Statement::Kind::function || selection.adapter.contains(at)) continue;
        if (own.tokens[statement.code.begin] == "await") return false;
        if (own.statements.contains(at) && may_have_failed) return false;
        may_have_failed = may_have_failed || !own.statements.contains(at);
    }
    return true;
}

/// As `digest` in drivers/tests.js.
std::uint32_t digest_of(std::string_view text) {
    std::uint32_t digest = 0;
    for (const char letter : text) {
        if (letter > ' ' && letter <= '~')
            digest = 31 * digest + static_cast<std::uint32_t>(letter);
    }
    return digest;
}

std::string digests_of(const Program& program, const Selection& selection) {
    const std::string_view own = program.source.text;
    std::string list = fmt::format(
        "[file, {}]", digest_of(own.substr(0, own.size() - program.adapter.text.size())));
    for (const ProjectFile& file : selection.files) {
        std::string bytes;
        if (&file == &selection.files.front() || !file.is_used ||
            platform::read_file(file.path, 16U << 20U, bytes))
            continue;
        list += fmt::format(", [{}, {}]",
                            json_quoted(path_text(file.path.lexically_relative(program.folder))),
                            digest_of(bytes));
    }
    return list;
}

std::vector<std::string> files_copied(const Program& program, const Selection& selection) {
    std::vector<std::string> names{path_text(path_from(program.source.name).filename())};
    for (const ProjectFile& file : selection.files) {
        if (&file != &selection.files.front() && file.is_used)
            names.push_back(path_text(file.path.lexically_relative(program.folder)));
    }
    return names;
}

}  // namespace

writing::TestFileForm::Setup code_for_tests(const Entry& entry) {
    const Program& program = *entry.program;
    const std::string& call = entry.function.path;
    const Selection selection = select_for(entry, program.text, call);
    std::string adapter;
    for (const std::string_view line : split_lines(program.adapter.text))
        adapter += fmt::format("  {},\n", json_quoted(line));
    const bool is_alone = stands_alone(selection);
    const std::string copy = is_alone && program.text == program.source.text
                                 ? "null"
                                 : json_quoted(valid_utf8(linked(entry, selection, call)));
    // Graze gives private fields other names.
    const bool only_has_types = is_alone && program.language == Language::typescript &&
                                program.source.text.find('#') == std::string::npos;
    const std::string loader = driver_text("tests.js");
    const std::string code = fmt::format(
        "const adapter = [\n{0}].join(\"\\n\");\n"
        "const digests = [{1}];\nconst copy = {2};\nconst surroundings = {3};\n\n{4}\n"
        "const {{ call: {5}, graze_point }} = grazeLoadForTests(file, adapter, {6}, surroundings, "
        "{{ copy, digests, onlyHasTypes: {7} }});",
        adapter, digests_of(program, selection), copy,
        json_quoted(surroundings_of(program.outline)), loader.substr(loader.find("/**")),
        entry.function.name, json_quoted(call), only_has_types);
    const char* const how_to_run =
        only_has_types ? "node THIS_FILE, with a name that ends in .cjs. Once you edit your code, "
                         "it needs TypeScript's package, Node 22.13, or graze on the PATH."
        : copy == "null" ? "node THIS_FILE, with a name that ends in .cjs"
                         : "node THIS_FILE, with a name that ends in .cjs. Once you edit your "
                           "code, it needs graze on the PATH.";
    return {how_to_run, code,
            copy == "null" ? std::vector<std::string>() : files_copied(program, selection)};
}

}  // namespace graze::code::js
