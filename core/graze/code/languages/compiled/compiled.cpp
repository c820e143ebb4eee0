#include "graze/code/languages/compiled/compiled.hpp"

#include <algorithm>

#include "graze/code/read/getters.hpp"
#include "graze/code/read/members.hpp"
#include "graze/text/cues.hpp"

namespace graze::code {
namespace {

/// A given getter that is read from it, and says where it is. Null if there is none.
const Function* given_place_in(const Outline& outline, const TypeName& type,
                               const Variable& usage) {
    const Record* record = outline.record_named(type.base);
    if (record == nullptr) return nullptr;
    for (const Function* getter : given_getters_of(outline, *record)) {
        const std::optional<Meaning> meaning = meaning_of(core_name(getter->name), ShapeType::box);
        if (usage.part(getter->name) != nullptr && meaning &&
            (is_a_place(meaning->part) || meaning->form == Meaning::Form::whole_shape))
            return getter;
    }
    for (const Variable& field : record->fields) {
        const Variable* part = usage.part(field.name);
        const std::optional<Meaning> meaning =
            meaning_of(core_name(field.name), ShapeType::segment);
        // A point that is only read stays where it is.
        if (part == nullptr ||
            (meaning && meaning->form == Meaning::Form::vector && !is_written_to(*part)))
            continue;
        if (const Function* found = given_place_in(outline, field.type, *part)) return found;
    }
    return nullptr;
}

/// A place or a size that is kept in a byte. Null if there is none.
const Variable* measure_in_a_byte(const Outline& outline, const Needs& needs) {
    const auto is_one = [](const Variable& one) {
        return is_among(one.type.base, " uint8_t int8_t byte sbyte ");
    };
    for (const Variable& parameter : needs.functions.front()->parameters) {
        if (is_one(parameter) && parameter.is_calculated_with) return &parameter;
    }
    for (const Record& record : outline.records) {
        for (const Variable& field : record.fields) {
            // A colour has r and b.
            const std::string name = core_name(field.name);
            if (is_one(field) && needs.uses(field.name) && means_something(name) &&
                !is_among(name, " r b a "))
                return &field;
        }
    }
    return nullptr;
}

/// Empty unless it is a number type of the project's own.
std::string cast_from_a_float(const TypeName& type) {
    const bool is_built_in =
        type.base != "float" || type.spelled.empty() || is_among(type.spelled, " float float? ");
    return is_built_in ? "" : fmt::format("({})", type.spelled);
}

}  // namespace

std::string CompiledLanguage::number(const TypeName& type, const std::string& read) const {
    if (type.is_float()) return cast_from_a_float(type) + "(float)" + read;
    if (!type.is_whole_number()) return read;
    return fmt::format("({}){}", type.base == "Integer" ? "int" : type.spelled, read);
}

std::string CompiledLanguage::literal(const TypeName& type, double value) const {
    std::string text =
        type.is_float() ? fmt::format("{}", static_cast<float>(value)) : exact_text(value);
    if (type.is_number() && !type.is_whole_number() &&
        text.find_first_of(".e") == std::string::npos)
        text += ".0";
    return type.is_float()
               ? fmt::format(fmt::runtime(cast_from_a_float(type).empty() ? "{}{}f" : "{}({}f)"),
                             cast_from_a_float(type), text)
               : text;
}

std::optional<ReadingGap> CompiledLanguage::engine_gap(const Outline& outline,
                                                       const Needs& needs) const {
    const Function& function = *needs.functions.front();
    if (const Variable* narrow = measure_in_a_byte(outline, needs)) {
        return ReadingGap{
            .when = ReadingGap::When::always,
            .cause = fmt::format("`{}` is one byte, and not all of Graze's shapes fit in that.",
                                 narrow->name)};
    }
    if (const Record* coarse = coarse_number_in(outline, needs)) {
        return ReadingGap{
            .when = ReadingGap::When::always,
            .cause = fmt::format("`{}` may be too coarse or too narrow for Graze's shapes.",
                                 coarse->name)};
    }
    std::vector<Variable> shapes = function.parameters;
    if (function.receiver) shapes.push_back(*function.receiver);
    for (const Variable& shape : shapes) {
        const Function* used =
            may_be_moved(shape) ? given_place_in(outline, shape.type, shape) : nullptr;
        if (used == nullptr) continue;
        return ReadingGap{.when = ReadingGap::When::always,
                          .cause = fmt::format("`{}` may move a shape, and the value that Graze "
                                               "gave to `{}` does not follow.",
                                               function.name, used->name)};
    }
    return std::nullopt;
}

std::set<std::string, std::less<>> names_reached_by(const Entry& entry, std::size_t end) {
    const Outline& outline = entry.program->outline;
    std::set<std::string, std::less<>> names;
    const auto add = [&names](std::string_view type) {
        for (std::string& word : split_at(type, " :.<>,?")) names.insert(std::move(word));
    };
    for (const Function* used : entry.needs.functions) {
        if (outline.tokens.at(used->body.begin).offset >= end) continue;
        for (std::size_t at = used->body.begin; at < used->body.end; ++at)
            names.emplace(outline.tokens[at]);
        add(used->result.spelled);
        for (const Variable& parameter : used->parameters) add(parameter.type.spelled);
    }
    if (entry.function.receiver) add(entry.function.owner);
    for (const Plan& plan : entry.plans) {
        for (const Argument* value : values_of(plan)) {
            for_each_part(*value, [&](const Argument& part) {
                add(part.class_path);
                if (part.form != Argument::Form::blank) add(part.name);
            });
        }
    }
    for (const auto& [alias, type] : outline.aliases) {
        if (names.contains(alias)) add(type.spelled);
    }
    for (const Record& record : outline.records) {
        if (!names.contains(record.name) || outline.record_named(record.name) != &record) continue;
        add(record.path);
        for (const Variable& field : record.fields) {
            if (!names.contains(field.name)) continue;
            add(field.type.spelled);
            // The field may be one of an engine's base class.
            std::ranges::for_each(record.bases, add);
        }
    }
    return names;
}

std::string given_getters_text(const Entry& entry) {
    std::set<std::string> names;
    for (const Argument* value : values_of(entry.plans.front())) {
        for_each_part(*value, [&names](const Argument& part) {
            if (names_a_getter(part.name))
                names.insert('`' + part.name.substr(0, part.name.size() - 2) + '`');
        });
    }
    if (names.empty()) return "";
    return fmt::format(
        "Graze gives {} {}, and does not run {}.", with_commas({names.begin(), names.end()}),
        names.size() > 1 ? "their values" : "its value", names.size() > 1 ? "them" : "it");
}

void check_it_can_be_tested(const Program& program) {
    for (const Function& function : program.outline.functions) {
        if (!function.receiver || !function.parameters.empty() ||
            !holds_any(program.source.text, {'"' + part_name_of(function),
                                             field_for_a_getter(function.owner, function.name)}))
            continue;
        throw InputError(fmt::format(
            "a test runs in your own build, where Graze cannot give `{}` a value. Make the objects "
            "in an adapter, as your game does.",
            function.full_name()));
    }
}

void add_known_types(Outline& outline, std::string_view declarations) {
    for (Record& record : outline_of(declarations, outline.language).records) {
        if (outline.record_named(record.name) == nullptr)
            outline.records.push_back(std::move(record));
    }
}

bool is_only_passed_on(const Tokens& tokens, std::string_view name, Stretch body) {
    for (std::size_t at = body.begin; at < body.end; ++at) {
        if (tokens[at] != name || tokens.is_any(at - 1, " . -> ")) continue;
        if (!tokens.is_any(at - 1, " ( , ") || !tokens.is_any(at + 1, " , ) ") ||
            tokens.is_any(at - 2, " if while switch "))
            return false;
    }
    return true;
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
