#include "graze/code/languages/compiled/compiled.hpp"

#include <algorithm>

namespace graze::code {

std::string CompiledLanguage::number(const TypeName& type, const std::string& read) const {
    if (type.is_float()) return "(float)" + read;
    if (!type.is_whole_number()) return read;
    return fmt::format("({}){}", type.base == "Integer" ? "int" : type.spelled, read);
}

std::string CompiledLanguage::literal(const TypeName& type, double value) const {
    std::string text =
        type.is_float() ? fmt::format("{}", static_cast<float>(value)) : exact_text(value);
    if (type.is_number() && !type.is_whole_number() &&
        text.find_first_of(".e") == std::string::npos)
        text += ".0";
    return type.is_float() ? text + 'f' : text;
}

void CompiledLanguage::compile_whole_or_trimmed(Build& build, Words command, std::string_view name,
                                                const std::string& source,
                                                const std::string& adapter,
                                                const Words& wider) const {
    const auto failure_with = [&](const std::string& text) -> std::optional<CompileError> {
        build.folder.write(name, text);
        const ToolRun run = build.folder.run(command, build.cancelled);
        if (run.succeeded) return std::nullopt;
        return first_error(build.entry, run.output, text, adapter);
    };
    std::optional<CompileError> error = failure_with(source);
    if (!error) return;
    const Program& program = *build.entry.program;
    if (program.outline.tokens.unmatched() || error->blame == CompileError::Blame::machine)
        error->raise(program);
    const std::string less = trimmed_to(adapter, source, program.language);
    if (less != source) {
        build.remark =
            fmt::format("Line {} does not compile here, so only what {} needs was kept.\n",
                        error->line, build.entry.function.name);
        error = failure_with(less);
        if (!error) return;
    }
    command.insert(command.end(), wider.begin(), wider.end());
    if (wider.empty() || error->blame != CompileError::Blame::missing_part || failure_with(less))
        error->raise(program);
}

void add_known_types(Outline& outline, std::string_view declarations) {
    for (Record& record : outline_of(declarations, outline.language).records) {
        if (outline.record_named(record.name) == nullptr)
            outline.records.push_back(std::move(record));
    }
}

Words assignments(const Argument& object, const Words& parts, std::string_view prefix) {
    Words fields;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (object.parts[i].form != Argument::Form::blank)
            fields.push_back(fmt::format("{}{} = {}", prefix, object.parts[i].name, parts[i]));
    }
    return fields;
}

std::string lambda_name(const Words& parts) {
    return "made" + std::to_string(std::ranges::count(with_commas(parts), '>'));
}

std::string in_a_class(std::string text, Language language, std::string_view opening) {
    const Outline outline = outline_of(text, language);
    const Tokens& tokens = outline.tokens;
    std::size_t first = 0;
    while (tokens.is_any(first, " using import package "))
        first = tokens.find({first, tokens.size()}, " ; ") + 1;
    if (std::ranges::count(outline.functions, "", &Function::owner) == 0) return text;
    return text.insert(tokens.at(first).offset, opening) + "\n}";
}

std::string with_after_function(const Entry& entry, const std::string& adapter) {
    const Program& program = *entry.program;
    return std::string(program.text)
        .insert(program.outline.tokens.at(entry.function.body.end - 1).end_offset(), adapter);
}

}  // namespace graze::code
