#include <algorithm>

#include "graze/code/languages/compiled/compiled.hpp"

namespace graze::code {
namespace {

/// Whether a cast makes one from a fraction: by an operator in C#, and by a constructor in C++.
bool is_cast_from_a_fraction(const Outline& outline, const Record& record) {
    const Tokens& tokens = outline.tokens;
    if (outline.language == Language::cpp) {
        return std::ranges::any_of(record.constructors, [](const std::vector<Variable>& taken) {
            return taken.size() == 1 && is_among(taken[0].type.base, " float double ");
        });
    }
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] == "operator" && tokens[at + 1] == record.name &&
            tokens.is_any(at + 3, " float double "))
            return true;
    }
    return false;
}

bool is_a_number(const Outline& outline, const Record& record) {
    return record.fields.size() == 1 && record.fields[0].type.is_whole_number() &&
           !record.fields[0].type.is_array && !record.fields[0].type.is_pointer &&
           record.path.find('<') == std::string::npos && is_cast_from_a_fraction(outline, record);
}

void make_a_float(TypeName& type, const Record& number) {
    for (TypeName& argument : type.arguments) make_a_float(argument, number);
    if (type.base != number.name) return;
    type.base = "float";
    type.spelled = number.path;
}

void make_floats(std::vector<Variable>& variables, const Record& number) {
    for (Variable& variable : variables) make_a_float(variable.type, number);
}

/// Whether it has 32 bits on each side of its point, and so holds any of Graze's floats.
bool is_fine(const Outline& outline, const Record& number) {
    const Tokens& tokens = outline.tokens;
    if (!is_among(number.fields[0].type.base, " long int64_t ")) return false;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] != number.name || !tokens.is_any(at - 1, " struct class ")) continue;
        const Stretch members = tokens.inside(tokens.find({at, tokens.size()}, " { ; "));
        for (std::size_t i = members.begin; i < members.end; i = tokens.after(i)) {
            if (tokens[i] == "32" && tokens[i + 1] == ";") return true;
        }
    }
    return false;
}

}  // namespace

void outline_own_numbers(Outline& outline) {
    if (!outline.mentions("operator")) return;
    for (const Record& number : outline.records) {
        if (!is_a_number(outline, number)) continue;
        for (Record& record : outline.records) {
            make_floats(record.fields, number);
            for (std::vector<Variable>& taken : record.constructors) make_floats(taken, number);
        }
        for (Function& function : outline.functions) {
            make_floats(function.parameters, number);
            make_a_float(function.result, number);
        }
        for (auto& alias : outline.aliases) make_a_float(alias.second, number);
    }
}

const Record* coarse_number_in(const Outline& outline, const Needs& needs) {
    std::set<std::string_view> floats;
    for (const Variable& parameter : needs.functions.front()->parameters) {
        if (parameter.type.is_float()) floats.insert(parameter.type.spelled);
    }
    for (const Record& record : outline.records) {
        for (const Variable& field : record.fields) {
            if (field.type.is_float() && needs.uses(field.name)) floats.insert(field.type.spelled);
        }
    }
    for (const Record& record : outline.records) {
        if (floats.contains(record.path) && is_a_number(outline, record) &&
            !is_fine(outline, record))
            return &record;
    }
    return nullptr;
}

}  // namespace graze::code
