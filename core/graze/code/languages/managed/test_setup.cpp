#include <algorithm>

#include "graze/code/languages/managed/managed.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

/// The user's own build has not been opened up, so a private function is called by reflection.
void call_by_reflection(CodeFile& adapter, const Program& program, const Function& function) {
    const bool is_csharp = program.language == Language::csharp;
    const CodeFile own(program.text, program.language);
    const auto is_hidden = [&](const Declaration& one) {
        return own.name_of(one) == function.name && own.tokens.at(one.name).line == function.line &&
               (is_csharp ? !own.says(one, " public internal ") : own.says(one, " private "));
    };
    const auto is_by_reference = [](const Variable& one) { return !one.type.keyword.empty(); };
    if (std::ranges::none_of(own.declarations, is_hidden) ||
        std::ranges::any_of(function.parameters, is_by_reference))
        return;
    const TypeName& result = function.result;
    const Record* record = program.outline.record_named(result.spelled);
    const std::string cast =
        result.base == "void"
            ? ""
            : fmt::format("({}{})", record != nullptr ? record->path : result.spelled,
                          result.is_array ? "[]" : "");
    const Tokens& tokens = adapter.tokens;
    for (std::size_t at = 2; at < tokens.size(); ++at) {
        if (tokens[at] != function.name || tokens[at - 1] != "." || tokens[at + 1] != "(") continue;
        std::size_t start = at - 2;
        while (tokens.is_any(start - 1, " . :: ")) start -= 2;
        if (!tokens.at(start).is_word()) continue;
        const std::string owner = tokens.joined({start, at - 1});
        adapter.replace({start, at + 2},
                        fmt::format("{}GrazeMake.{}({}, {}, ", cast, is_csharp ? "Call" : "call",
                                    function.receiver ? owner
                                    : is_csharp       ? "typeof(" + owner + ')'
                                                      : owner + ".class",
                                    json_quoted(function.name)));
    }
}

}  // namespace

std::string imports_for_tests(const Entry& entry) {
    const CodeFile file(entry.program->source.text, entry.program->language);
    std::string lines;
    if (file.tokens[0] == "package")
        lines = file.text_of({0, file.tokens.find({0, file.tokens.size()}, " ; ") + 1}) + '\n';
    for (const Declaration& one : file.declarations) {
        if (one.kind == Declaration::Kind::import) lines += file.text_of(one.all) + '\n';
    }
    return lines;
}

std::string maker_for_tests(Language language) {
    const std::string text =
        driver_text(language == Language::csharp ? "GrazeMake.cs" : "GrazeMake.java");
    return text.substr(
        text.find(language == Language::csharp ? "\npublic sealed class" : "\nclass") + 1);
}

std::string adapter_for_tests(const Entry& entry) {
    const Program& program = *entry.program;
    check_it_can_be_tested(program);
    const bool is_csharp = program.language == Language::csharp;
    const CodeFile file(program.text, program.language);
    const bool is_pasted = entry.function.owner == "Pasted";
    std::string text;
    std::string space;
    for (const Declaration& one : file.declarations) {
        // Pasted code is in no build of the user's, so the tests hold a copy of it.
        const bool is_needed = is_pasted ? one.kind != Declaration::Kind::import
                                         : file.name_of(one).starts_with("Graze");
        if (one.owner || !is_needed) continue;
        text += file.text_of(one.all) + "\n\n";
        space = one.space;
    }
    CodeFile adapter(text, program.language);
    make_public(adapter);
    if (!is_pasted)
        call_by_reflection(adapter, program, adapted_by(program.outline, entry.function));
    text = adapter.edited();
    if (!space.empty()) text = fmt::format("namespace {} {{\n{}}}\n\n", space, text);
    if (text.find("extends PApplet") != std::string::npos)
        text += driver_text("ProcessingStandIns.java");
    // Java's tests make their shapes with it.
    if (!is_csharp || text.find("GrazeMake") != std::string::npos)
        text += maker_for_tests(program.language);
    return text;
}

}  // namespace graze::code
