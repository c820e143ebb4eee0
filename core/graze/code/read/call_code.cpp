#include "graze/code/read/call_code.hpp"

#include <fmt/format.h>

#include "graze/code/languages/support.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

using Written = Argument::Form;

const CallSpelling::List& list_spelling(const LanguageSupport& language, const TypeName& type) {
    return type.is_array || type.is_pointer ? language.calls.array : language.calls.list;
}

}  // namespace

ObjectCode::ObjectCode(const Argument& object, const std::vector<std::string>& parts,
                       std::string_view field) {
    std::vector<std::string> given;
    std::vector<std::string> named;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::string& name = object.parts[i].name;
        if (i < object.constructor_parts) {
            given.push_back(parts[i]);
        } else if (name.empty()) {
            items = parts[i];
        } else {
            named.push_back(filled(field, name, parts[i], json_quoted(name)));
        }
    }
    if (!given.empty()) constructed = fmt::format("{}({})", object.class_path, with_commas(given));
    fields = '{' + with_commas(named) + '}';
    is_only_constructed = !given.empty() && named.empty();
}

std::vector<std::string> CallWriter::codes_for(std::span<const Argument> parts) const {
    std::vector<std::string> codes;
    for (const Argument& part : parts)
        codes.push_back(filled(part.is_a_getter ? language_.calls.getter : "{}", code_for(part)));
    return codes;
}

std::string CallWriter::type_for(const Argument& argument) const {
    if (!argument.class_path.empty() && argument.form == Written::object)
        return argument.class_path;
    const TypeName& type = argument.type;
    if (argument.form == Written::list && !type.is_array && !type.is_pointer) return type.spelled;
    const bool is_many = argument.form == Written::list || argument.form == Written::tuple;
    return type.spelled + (!is_many ? "" : language_.grammar.has_pointers ? "*" : "[]");
}

std::string CallWriter::number(const Argument& argument) const {
    const bool is_a_corner = argument.measure.part == Part::points;
    if (row_.empty()) {
        return language_.number(argument.type,
                                is_a_corner ? fmt::format("v[k + {}]", argument.measure.axis)
                                            : fmt::format("v[{} + {}]", origin_, argument.place));
    }
    return language_.literal(
        argument.type, row_[is_a_corner ? corner_ + argument.measure.axis : argument.place] + 0.0);
}

std::string CallWriter::sequence(const Argument& argument,
                                 const std::vector<std::string>& items) const {
    return filled(list_spelling(language_, argument.type).written,
                  argument.parts.empty() ? "" : type_for(argument.parts.front()),
                  with_commas(items), items.size(), argument.type.spelled);
}

std::string CallWriter::list(const Argument& argument) const {
    if (!row_.empty()) {
        const auto start = static_cast<std::size_t>(row_[argument.place]);
        std::vector<std::string> items;
        for (corner_ = start + 1; items.size() < static_cast<std::size_t>(row_[start]);
             corner_ += 2)
            items.push_back(with_commas(codes_for(argument.parts)));
        return sequence(argument, items);
    }
    // A piece may hold a list of its own, whose counter needs another name.
    const bool is_of_pieces = argument.measure.part == Part::pieces;
    const std::string outer = origin_;
    if (is_of_pieces) origin_ = "o + " + filled(language_.calls.whole_number, "v[s]");
    const std::string each = with_commas(codes_for(argument.parts));
    origin_ = outer;
    return filled(list_spelling(language_, argument.type).looped, type_for(argument.parts.front()),
                  origin_, argument.place, is_of_pieces ? 's' : 'k', each);
}

std::string CallWriter::choice(const Argument& argument) const {
    const std::vector<std::string> codes = codes_for(argument.parts);
    return filled(language_.calls.choice, with_commas({codes.begin() + 1, codes.end()}),
                  filled(language_.calls.whole_number, codes.front()));
}

std::string CallWriter::code_for(const Argument& argument) const {
    const auto kept_in_step = [&](const std::string& code) {
        return argument.is_live && argument.class_path.empty() ? filled(language_.calls.live, code)
                                                               : code;
    };
    switch (argument.form) {
        case Written::number: return number(argument);
        case Written::text: return json_quoted(argument.text);
        case Written::code: return argument.text;
        case Written::truth: return filled(language_.calls.truth, number(argument));
        case Written::nothing:
            if (argument.assumption.kind == Assumption::Kind::unfilled)
                return filled(language_.calls.left_out, language_.calls.nothing);
            return std::string(language_.calls.nothing);
        case Written::choice: return choice(argument);
        case Written::vector:
            return kept_in_step(
                fmt::format("graze_point({})", with_commas(codes_for(argument.parts))));
        case Written::object:
            return kept_in_step(language_.object(argument, codes_for(argument.parts)));
        case Written::tuple: return sequence(argument, codes_for(argument.parts));
        case Written::list: return list(argument);
        default: return language_.blank(argument);
    }
}

std::vector<std::pair<std::string, std::string>> CallWriter::settings(
    const std::vector<std::string>& values) const {
    std::vector<std::pair<std::string, std::string>> all;
    std::size_t value = values.size() - plan_.outer.size();
    for (const Argument& outer : plan_.outer) {
        constexpr std::string_view receiver = "this";
        const bool is_a_field = outer.name.starts_with("this.");
        all.emplace_back(
            is_a_field ? values.front() + outer.name.substr(receiver.size()) : outer.name,
            values[value++]);
    }
    return all;
}

std::string CallWriter::call(const std::vector<std::string>& values) const {
    std::vector<std::string> passed;
    for (const Argument& argument : plan_.arguments) {
        const bool by_address = argument.type.is_pointer && argument.form != Written::list &&
                                argument.form != Written::nothing;
        const std::string lead = argument.is_keyword_only
                                     ? filled(language_.calls.keyword, argument.name)
                                 : by_address                    ? "&"
                                 : argument.type.keyword.empty() ? ""
                                                                 : argument.type.keyword + ' ';
        const std::string& value = values[passed.size() + (plan_.receiver ? 1 : 0)];
        const bool by_two_addresses = argument.type.keyword == "**";
        passed.push_back(!by_two_addresses ? lead + value
                         : by_address      ? fmt::format("GRAZE_POINTER_TO({})", value)
                                           : value);
    }
    std::string all = with_commas(passed);
    if (!passed.empty() && plan_.arguments.front().is_keyword_only)
        all = filled(language_.calls.all_keywords, all);
    // A method that is pasted without its class is a function of `self`.
    if (plan_.receiver && function_.owner.empty() && function_.receiver &&
        function_.receiver->name == "self") {
        return fmt::format("{}({}{}{})", function_.path, values.front(), all.empty() ? "" : ", ",
                           all);
    }
    if (plan_.receiver)
        return filled(language_.calls.method, values.front(), function_.name, all, function_.path);
    return fmt::format("{}({})", function_.path.empty() ? function_.name : function_.path, all);
}

}  // namespace graze::code
