#include "graze/code/languages/managed/managed.hpp"

#include <algorithm>

#include "graze/code/read/adapter.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

bool inherits_from(const Outline& outline, const Record& record, const std::string& base,
                   int depth = 0) {
    return std::ranges::any_of(record.bases, [&](const std::string& name) {
        const Record* parent = outline.record_named(name);
        return name == base ||
               (parent != nullptr && depth < 8 && inherits_from(outline, *parent, base, depth + 1));
    });
}

bool declares(const Outline& outline, const std::string& type) {
    for (std::size_t at = 0; at < outline.tokens.size(); ++at) {
        if (outline.tokens[at] == type &&
            outline.tokens.is_any(at - 1, " class struct record interface enum "))
            return true;
    }
    return false;
}

void add_inherited_fields(Outline& outline, std::string_view declarations) {
    for (const Record& base : outline_of(declarations, outline.language).records) {
        if (!lacks_type(outline, base.name.substr(0, base.name.find('.')))) continue;
        for (Record& record : outline.records) {
            if (!inherits_from(outline, record, base.name)) continue;
            for (const Variable& field : base.fields) {
                const bool is_used = field.type.is_number() || outline.mentions(field.name);
                if (is_used && std::ranges::count(record.fields, field.name, &Variable::name) == 0)
                    record.fields.push_back(field);
            }
        }
    }
}

bool is_an_absent_type(const Outline& outline, const TypeName& type) {
    return !type.base.empty() && type.base[0] < 'a' && type.arguments.empty() &&
           !type.is_number() && type.base != "String" && outline.record_named(type.base) == nullptr;
}

/// Whether it is imported by name from outside the packages that the project's files are in.
bool is_a_librarys(const Outline& outline, const std::string& type) {
    const Tokens& tokens = outline.tokens;
    std::set<std::string> own;
    std::string source;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (!tokens.is_any(at, " package import ")) continue;
        if (tokens[at] == "package") own.emplace(tokens[at + 1]);
        if (tokens[at] == "import" && tokens[tokens.find({at, tokens.size()}, " ; ") - 1] == type)
            source = tokens[at + 1];
    }
    return type.find("2D.") != std::string::npos ||
           (!source.empty() && !own.contains(source) &&
            is_among(source, " java javax javafx android org com "));
}

/// One that takes a texture, say, will not be compiled.
void drop_absent_constructors(Outline& outline) {
    const auto is_absent = [&outline](const Variable& parameter) {
        return is_an_absent_type(outline, parameter.type);
    };
    for (Record& record : outline.records) {
        std::erase_if(record.constructors, [&](const std::vector<Variable>& parameters) {
            return !record.fields.empty() && std::ranges::any_of(parameters, is_absent);
        });
    }
}

/// Whether a type of its stand-in has one of the names, or a function that a sketch calls bare.
bool is_among_those_used(const GameEngine& engine, const Outline& outline, const Names& names) {
    if (engine.stand_in.empty()) return false;
    const CodeFile file(driver_text(engine.stand_in), outline.language);
    return std::ranges::any_of(file.declarations, [&](const Declaration& one) {
        const std::string name(file.name_of(one));
        if (!names.contains(name)) return false;
        if (!one.owner) return one.kind == Declaration::Kind::type && !declares(outline, name);
        return one.kind == Declaration::Kind::method && !outline.defines(name) &&
               file.name_of(*file.owner_of(one)) == "PApplet";
    });
}

}  // namespace

void ManagedLanguage::complete(Program& program) const {
    for (const GameEngine* engine : engines_of(program.outline)) {
        add_inherited_fields(program.outline, engine->bases);
        add_known_types(program.outline, engine->types);
        program.uses_stand_ins = program.uses_stand_ins || !engine->title.empty();
    }
    drop_absent_constructors(program.outline);
    for (const Function& function : program.outline.functions) {
        for (const Variable& parameter : function.parameters) {
            if (!function.is_elsewhere && is_an_absent_type(program.outline, parameter.type) &&
                !is_a_librarys(program.outline, parameter.type.base))
                program.missing.insert(parameter.type.base + std::string(facts.extension));
        }
    }
}

Choice ManagedLanguage::choose(const Program& program, const Expectation& expected) const {
    check_balance(program);
    return CompiledLanguage::choose(program, expected);
}

void check_balance(const Program& program) {
    const std::optional<Token> bracket = program.outline.tokens.unmatched();
    if (bracket && program.text.find("#else") != std::string::npos) {
        throw NotJudged(
            program.at_line(min(bracket->line, program.last_line()),
                            "Graze cannot match brackets that differ between the sides of an #if"));
    }
    // The class that pasted methods are put in would take the blame.
    if (const std::optional<Token> own = Tokens(program.source.text, program.language).unmatched())
        throw program.error_at(own->line, fmt::format("this `{}` has no partner", own->text));
    // One brace too few, and one too many later on, put members inside a method.
    const Tokens& tokens = program.outline.tokens;
    for (const Function& function : program.outline.functions) {
        if (function.is_elsewhere || tokens[function.body.begin] != "{") continue;
        const std::size_t member =
            tokens.find(tokens.inside(function.body.begin), " public private protected ");
        if (member >= function.body.end - 1) continue;
        throw program.error_at(
            function.line,
            fmt::format("the braces do not balance: `{}` is still open at the member on line {}",
                        function.name, tokens.at(member).line));
    }
}

std::string ManagedLanguage::engine_assumed(const Entry& entry,
                                            std::string_view /*runtime*/) const {
    Words titles;
    const Names names = names_reached_by(entry);
    for (const GameEngine* engine : engines_of(entry.program->outline)) {
        if (is_among_those_used(*engine, entry.program->outline, names))
            titles.emplace_back(engine->title);
    }
    if (const std::string type = guessed_type_in(*entry.program); !type.empty()) {
        titles.push_back(
            fmt::format("that its class, which is not here, has plain `{}` fields", type));
    }
    std::string given = given_getters_text(entry);
    if (titles.empty()) return given;
    return fmt::format("The verdict assumes {}.{}{}", joined_text(titles, ", and "),
                       given.empty() ? "" : " ", given);
}

std::optional<ReadingGap> ManagedLanguage::engine_gap(const Outline& outline,
                                                      const Needs& needs) const {
    // Flat boxes have no depth, and a game that is seen from above lies along x and z.
    const Tokens& tokens = outline.tokens;
    for (const Function* used : needs.functions) {
        if (used->owner != needs.functions.front()->owner) continue;
        for (std::size_t at = used->body.begin; at < used->body.end; ++at) {
            // That of a cross product is of the plane.
            if (tokens[at] != "." || !tokens.is_any(at + 1, " z Z ") || tokens[at + 2] == "=" ||
                tokens[at - 1] == ")")
                continue;
            return ReadingGap{
                .when = ReadingGap::When::always,
                .cause =
                    fmt::format("`{}` reads z, and Graze's shapes have only x and y.", used->name)};
        }
    }
    return CompiledLanguage::engine_gap(outline, needs);
}

std::vector<CompiledFile> ManagedLanguage::files_for(const Program& program,
                                                     std::string own_text) const {
    const bool is_a_sketch = program.language == Language::processing;
    const std::string extension(is_a_sketch ? ".java" : facts.extension);
    std::vector<CompiledFile> files{{"Code" + extension, std::move(own_text),
                                     path_text(path_from(program.source.name).filename())}};
    const auto add = [&](std::string text, std::string title) {
        files.push_back(
            {fmt::format("Part{}{}", files.size(), extension), std::move(text), std::move(title)});
    };
    for (const Neighbour& neighbour : program.neighbours) {
        if (!is_a_sketch && !Tokens(neighbour.text, program.language).unmatched())
            add(valid_utf8(neighbour.text), path_text(neighbour.file.filename()));
    }
    for (const GameEngine* engine : engines_of(program.outline)) {
        if (!engine->stand_in.empty())
            add(driver_text(engine->stand_in), std::string(engine->stand_in));
    }
    return files;
}

bool lacks_type(const Outline& outline, const std::string& name) {
    return outline.mentions(name) && !declares(outline, name);
}

Names types_only_its_adapter_names(const Program& program) {
    Names names;
    const Tokens& tokens = program.outline.tokens;
    const Function* adapter = adapter_in(program.outline);
    if (adapter == nullptr) return names;
    for (std::size_t at = adapter->body.begin; at < adapter->body.end; ++at) {
        if (tokens[at][0] >= 'A' && tokens[at][0] <= 'Z' && tokens[at - 1] != "." &&
            !tokens[at].starts_with("Graze"))
            names.emplace(tokens[at]);
    }
    for (std::size_t at = 0; at < program.outline.own_tokens; ++at) {
        if (at < adapter->body.begin || at >= adapter->body.end)
            names.erase(std::string(tokens[at]));
    }
    return names;
}

std::string with_after_function(std::string text, const Entry& entry, std::string_view member) {
    return text.insert(entry.program->outline.tokens.at(entry.function.body.end - 1).end_offset(),
                       member);
}

std::string settings_code(const Bindings& bindings, std::string_view owner) {
    std::string code;
    for (const auto& [target, value] : bindings.settings) {
        // The binding's own names would hide these.
        code += is_among(target, " v o ") ? fmt::format("{}.{} = {}; ", owner, target, value)
                                          : fmt::format("{} = {}; ", target, value);
    }
    return code;
}

std::string object_code(const Argument& object, const Words& parts, std::string_view with,
                        std::string_view bare) {
    Words arguments;
    for (std::size_t i = object.constructor_parts; i < parts.size(); ++i) {
        if (object.parts[i].form != Argument::Form::blank)
            arguments.insert(arguments.end(), {json_quoted(object.parts[i].name), parts[i]});
    }
    if (object.constructor_parts == 0) {
        return filled(bare, with_commas(arguments), object.class_path,
                      arguments.empty() ? "" : ", ");
    }
    const auto given = parts.begin() + static_cast<std::ptrdiff_t>(object.constructor_parts);
    arguments.insert(arguments.begin(), fmt::format("new {}({})", object.class_path,
                                                    with_commas({parts.begin(), given})));
    return arguments.size() == 1 ? arguments.front() : filled(with, with_commas(arguments));
}

std::string type_to_make(const Argument& blank) {
    const std::string& spelled = blank.type.spelled;
    return blank.class_path.size() > spelled.size() ? blank.class_path : spelled;
}

}  // namespace graze::code
