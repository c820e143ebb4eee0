#include "graze/code/read/call_code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "graze/code/read/skeleton.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Written = Argument::Form;

std::string with_commas(const std::vector<std::string>& parts) {
    return joined_text(parts, ", ");
}

}  // namespace

std::vector<const Argument*> CallWriter::values() const {
    std::vector<const Argument*> all;
    if (plan_.receiver) all.push_back(&*plan_.receiver);
    for (const Argument& argument : plan_.arguments) all.push_back(&argument);
    return all;
}

std::vector<std::string> CallWriter::codes_for(std::span<const Argument> parts) const {
    std::vector<std::string> codes;
    for (const Argument& part : parts) codes.push_back(code_for(part));
    return codes;
}

std::string CallWriter::type_for(const Argument& argument) const {
    if (!argument.class_path.empty() && argument.form == Written::object)
        return argument.class_path;
    const TypeName& type = argument.type;
    if (argument.form == Written::list && !type.is_array && !type.is_pointer) return type.spelled;
    const bool is_many = argument.form == Written::list || argument.form == Written::tuple;
    return type.spelled + (!is_many ? "" : is_c_family(language_) ? "*" : "[]");
}

std::string CallWriter::number(const Argument& argument) const {
    const bool is_a_corner = argument.measure.part == Part::points;
    const TypeName& type = argument.type;
    if (row_.empty()) {
        const std::string read = is_a_corner ? fmt::format("v[k + {}]", argument.measure.axis)
                                             : fmt::format("v[{} + {}]", origin_, argument.place);
        if (!facts_of(language_).is_compiled) {
            const bool needs_an_int = language_ == Language::python && type.is_whole_number();
            return needs_an_int ? "int(" + read + ')' : read;
        }
        const std::string cast = type.is_float()          ? "float"
                                 : type.base == "Integer" ? "int"
                                                          : type.spelled;
        return type.is_float() || type.is_whole_number() ? fmt::format("({}){}", cast, read) : read;
    }
    const double value = row_[is_a_corner ? corner_ + argument.measure.axis : argument.place] + 0.0;
    if (!facts_of(language_).is_compiled) return exact_text(value);
    std::string text =
        type.is_float() ? fmt::format("{}", static_cast<float>(value)) : exact_text(value);
    if (type.is_number() && !type.is_whole_number() &&
        text.find_first_of(".e") == std::string::npos)
        text += ".0";
    return type.is_float() ? text + 'f' : text;
}

std::string CallWriter::blank(const Argument& argument) const {
    const TypeName& type = argument.type;
    const bool is_wanted = argument.form == Written::result || !argument.class_path.empty();
    switch (language_) {
        case Language::lua: return argument.class_path;
        case Language::javascript:
            return fmt::format("Object.create({}.prototype)", argument.class_path);
        case Language::python: return fmt::format("object.__new__({})", argument.class_path);
        case Language::c: return is_wanted ? fmt::format("({}){{0}}", type.spelled) : "0";
        case Language::cpp: return is_wanted ? type.spelled + "{}" : "{}";
        case Language::csharp:
            return argument.class_path.empty()
                       ? fmt::format("default({}{})", type.spelled, type.is_array ? "[]" : "")
                       : fmt::format("new {}()", type.spelled);
        default: break;
    }
    if (is_wanted) return fmt::format("new {}()", type.spelled);
    return type.is_array                        ? "null"
           : type.base == "boolean"             ? "false"
           : is_among(type.base, " char byte ") ? fmt::format("({})0", type.base)
                                                : "null";
}

std::string CallWriter::typed_object(const Argument& argument) const {
    const std::string& type = argument.class_path;
    const bool is_new = !is_c_family(language_);
    if (argument.constructor_parts > 0) {
        return fmt::format("{}{}({})", is_new ? "new " : "", type,
                           with_commas(codes_for(argument.parts)));
    }
    if (language_ == Language::cpp && argument.is_aggregate)
        return fmt::format("{}{{{}}}", type, with_commas(codes_for(argument.parts)));
    std::vector<std::string> fields;
    for (const Argument& part : argument.parts) {
        if (part.form != Written::blank) {
            fields.push_back(fmt::format("{}{} = {}",
                                         language_ == Language::c        ? "."
                                         : language_ == Language::csharp ? ""
                                                                         : "made.",
                                         part.name, code_for(part)));
        }
    }
    if (language_ == Language::c) return fmt::format("({}){{{}}}", type, with_commas(fields));
    if (language_ == Language::csharp)
        return fmt::format("new {} {{ {} }}", type, with_commas(fields));
    // A lambda's parameter may not hide another's.
    const std::string name = "made" + std::to_string(std::ranges::count(with_commas(fields), '>'));
    for (std::string& field : fields) field.replace(0, 4, name);
    if (language_ == Language::java) {
        return fmt::format("GrazeMake.with(new {}(), {} -> {{ {}; }})", type, name,
                           joined_text(fields, "; "));
    }
    return fmt::format("[&] {{ {0} {1}{{}}; {2}; return {1}; }}()", type, name,
                       joined_text(fields, "; "));
}

std::string CallWriter::object(const Argument& argument) const {
    if (facts_of(language_).is_compiled) return typed_object(argument);
    const std::span<const Argument> parts = argument.parts;
    std::string made = fmt::format("{}{}({})", language_ == Language::javascript ? "new " : "",
                                   argument.class_path,
                                   with_commas(codes_for(parts.first(argument.constructor_parts))));
    std::vector<std::string> fields;
    std::string items;
    for (const Argument& part : parts.subspan(argument.constructor_parts)) {
        if (part.name.empty()) {
            items = code_for(part);
        } else if (language_ != Language::python) {
            fields.push_back(part.name + (language_ == Language::lua ? " = " : ": ") +
                             code_for(part));
        } else {
            fields.push_back(json_quoted(part.name) + ": " + code_for(part));
        }
    }
    std::string named = '{' + with_commas(fields) + '}';
    if (argument.constructor_parts > 0 && fields.empty()) return made;
    if (language_ == Language::lua) {
        const std::string table =
            items.empty() ? named : fmt::format("graze_with({}, {})", items, named);
        return argument.class_path.empty()
                   ? table
                   : fmt::format("setmetatable({}, {{__index = {}}})", table, argument.class_path);
    }
    if (!argument.class_path.empty()) {
        return fmt::format("graze_with({}, {})",
                           argument.constructor_parts > 0 ? made : blank(argument), named);
    }
    if (language_ == Language::python)
        return fmt::format("graze_shape({}{})", named, items.empty() ? "" : ", " + items);
    return items.empty() ? named : fmt::format("graze_with({}, {})", items, named);
}

std::string CallWriter::sequence(const Argument& argument,
                                 const std::vector<std::string>& items) const {
    const std::string all = with_commas(items);
    const std::string element = type_for(argument.parts.front());
    const bool is_array = argument.type.is_array || argument.type.is_pointer;
    switch (language_) {
        case Language::lua: return '{' + all + '}';
        case Language::c: return fmt::format("({}[]){{{}}}", element, all);
        case Language::cpp:
            return is_array ? fmt::format("(new {}[{}]{{{}}})", element, items.size(), all)
                            : fmt::format("{}{{{}}}", argument.type.spelled, all);
        case Language::csharp:
            return is_array ? fmt::format("new {}[] {{ {} }}", element, all)
                            : fmt::format("new System.Collections.Generic.List<{}> {{ {} }}",
                                          element, all);
        case Language::java:
            return is_array ? fmt::format("new {}[] {{{}}}", element, all)
                            : fmt::format("new java.util.ArrayList<{}>(java.util.List.of({}))",
                                          element, all);
        default: return '[' + all + ']';
    }
}

std::string CallWriter::list(const Argument& argument) const {
    const Argument& corner = argument.parts.front();
    if (!row_.empty()) {
        const auto start = static_cast<std::size_t>(row_[argument.place]);
        std::vector<std::string> items;
        for (corner_ = start + 1; items.size() < static_cast<std::size_t>(row_[start]);
             corner_ += 2)
            items.push_back(with_commas(codes_for(argument.parts)));
        return sequence(argument, items);
    }
    const std::string where = fmt::format("v, {}, {}", origin_, argument.place);
    // A piece may hold a list of its own, whose counter needs another name.
    const bool is_of_pieces = argument.measure.part == Part::pieces;
    const char counter = is_of_pieces ? 's' : 'k';
    const std::string outer = origin_;
    if (is_of_pieces) {
        origin_ = language_ == Language::javascript ? "o + v[s]"
                  : language_ == Language::python   ? "o + int(v[s])"
                                                    : "o + (int)v[s]";
    }
    const std::string each = with_commas(codes_for(argument.parts));
    origin_ = outer;
    const std::string element = type_for(corner);
    const bool is_array = argument.type.is_array || argument.type.is_pointer;
    switch (language_) {
        case Language::javascript:
            return fmt::format("graze_corners({}).flatMap(({}) => [{}])", where, counter, each);
        case Language::python:
            return fmt::format("[{} for {} in graze_corners({})]", each, counter, where);
        case Language::csharp:
            return fmt::format("GrazeMake.List<{}>({}, {} => {}){}", element, where, counter, each,
                               is_array ? ".ToArray()" : "");
        case Language::java:
            return fmt::format("GrazeMake.<{0}>list({1}, {4} -> {2}){3}", element, where, each,
                               is_array ? ".toArray(new " + element + "[0])" : "", counter);
        default: break;
    }
    if (is_array) {
        return fmt::format("GRAZE_ARRAY({}, {}, {}, {}, ({}))", element, origin_, argument.place,
                           counter, each);
    }
    return fmt::format("graze_list<{}>({}, [&](int {}) {{ return {}; }})", element, where, counter,
                       each);
}

std::string CallWriter::choice(const Argument& argument) const {
    const std::vector<std::string> codes = codes_for(argument.parts);
    return fmt::format("[{}][{}({})]", with_commas({codes.begin() + 1, codes.end()}),
                       language_ == Language::python ? "int" : "", codes.front());
}

std::string CallWriter::code_for(const Argument& argument) const {
    const auto kept_in_step = [&](const std::string& code) {
        return argument.is_live && language_ == Language::javascript ? "graze_live(" + code + ')'
                                                                     : code;
    };
    switch (argument.form) {
        case Written::number: return number(argument);
        case Written::text: return json_quoted(argument.text);
        case Written::truth: return fmt::format("({} != 0)", number(argument));
        case Written::nothing: return language_ == Language::python ? "None" : "null";
        case Written::choice: return choice(argument);
        case Written::vector:
            return kept_in_step(
                fmt::format("graze_point({})", with_commas(codes_for(argument.parts))));
        case Written::object:
            return argument.class_path.empty() ? kept_in_step(object(argument)) : object(argument);
        case Written::tuple: return sequence(argument, codes_for(argument.parts));
        case Written::list: return list(argument);
        default: return blank(argument);
    }
}

std::string CallWriter::call(const std::vector<std::string>& values) const {
    std::vector<std::string> passed;
    for (const Argument& argument : plan_.arguments) {
        const bool by_address = argument.type.is_pointer && argument.form != Written::list;
        const std::string lead = argument.is_keyword_only
                                     ? argument.name + (language_ == Language::python ? "=" : ": ")
                                 : by_address                    ? "&"
                                 : argument.type.keyword.empty() ? ""
                                                                 : argument.type.keyword + ' ';
        passed.push_back(lead + values[passed.size() + (plan_.receiver ? 1 : 0)]);
    }
    if (language_ == Language::javascript && plan_.arguments.front().is_keyword_only)
        passed = {'{' + with_commas(passed) + '}'};
    if (!plan_.receiver) {
        return fmt::format("{}({})", function_.path.empty() ? function_.name : function_.path,
                           with_commas(passed));
    }
    if (language_ == Language::lua)
        return fmt::format("{}({}, {})", function_.path, values.front(), with_commas(passed));
    return fmt::format("{}.{}({})", values.front(), function_.name, with_commas(passed));
}

}  // namespace graze::code
