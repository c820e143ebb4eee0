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

}  // namespace graze::code
