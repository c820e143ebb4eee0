#include "graze/code/read/call_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Shown = Argument::Form;

std::string listed(std::vector<std::string> items, std::size_t most, std::string_view brackets) {
    if (items.size() > most) {
        items.resize(most);
        items.emplace_back("…");
    }
    return brackets.front() + joined_text(items, ", ") + brackets.back();
}

std::string argument_text(const Argument& argument, std::span<const double> row);

std::string list_text(const Argument& list, std::span<const double> row) {
    const std::span<const double> entries = row.subspan(static_cast<std::size_t>(row[list.place]));
    const bool is_of_pieces = list.measure.part == Part::pieces;
    std::vector<std::string> items;
    for (std::size_t i = 0; i < static_cast<std::size_t>(entries[0]); ++i) {
        const std::span<const double> entry = entries.subspan(1 + 2 * i, 2);
        for (const Argument& part : list.parts) {
            if (is_of_pieces) {
                items.push_back(
                    argument_text(part, row.subspan(static_cast<std::size_t>(entry[0]))));
            } else {
                items.push_back(part.form == Shown::number ? brief_text(entry[part.measure.axis])
                                                           : brief_text(Vec{entry[0], entry[1]}));
            }
        }
    }
    return listed(std::move(items), is_of_pieces ? 1 : 4, "[]");
}

std::string argument_text(const Argument& argument, std::span<const double> row) {
    switch (argument.form) {
        case Shown::number: return brief_text(row[argument.place]);
        case Shown::truth: return row[argument.place] != 0 ? "true" : "false";
        case Shown::text: return json_quoted(argument.text);
        case Shown::nothing: return "nothing";
        case Shown::list: return list_text(argument, row);
        case Shown::choice:
            return argument_text(
                argument.parts[1 + static_cast<std::size_t>(row[argument.parts[0].place])], row);
        case Shown::vector:
        case Shown::tuple:
        case Shown::object: break;
        default: return "unset";
    }
    const bool has_names = argument.form == Shown::object;
    if (has_names && argument.parts.size() == 1 && argument.parts[0].name.empty())
        return argument_text(argument.parts[0], row);
    std::vector<const Argument*> shown;
    for (const Argument& part : argument.parts) {
        // A constructor's numbers may be given again as fields.
        const auto is_the_same = [&part](const Argument* other) {
            return other->name == part.name;
        };
        if (!has_names || std::ranges::none_of(shown, is_the_same)) shown.push_back(&part);
    }
    std::stable_partition(shown.begin(), shown.end(),
                          [](const Argument* part) { return is_among(part->name, " x y "); });
    std::vector<std::string> parts;
    parts.reserve(shown.size());
    for (const Argument* part : shown) {
        parts.push_back((has_names && !part->name.empty() ? part->name + ": " : "") +
                        argument_text(*part, row));
    }
    return listed(std::move(parts), 8,
                  has_names                       ? "{}"
                  : argument.form == Shown::tuple ? "[]"
                                                  : "()");
}

std::string value_text(const Returned& value) {
    switch (value.type) {
        case Returned::Type::nothing: return "nothing";
        case Returned::Type::boolean: return value.number != 0 ? "true" : "false";
        case Returned::Type::number: return brief_text(value.number);
        case Returned::Type::text: return json_quoted(value.text.substr(0, 40));
        case Returned::Type::other: return "a " + value.text;
        case Returned::Type::table: break;
    }
    std::vector<std::string> items;
    for (const Returned& item : value.items)
        items.push_back((item.key.empty() ? "" : item.key + ": ") + value_text(item));
    return listed(std::move(items), 6,
                  !value.items.empty() && value.items[0].key.empty() ? "[]" : "{}");
}

}  // namespace

std::string call_text(const Function& function, const Plan& plan, std::span<const double> row) {
    std::vector<std::string> values;
    if (plan.receiver && function.receiver && plan.receiver->form != Shown::blank)
        values.push_back(function.receiver->name + " = " + argument_text(*plan.receiver, row));
    for (std::size_t i = 0; i < plan.arguments.size(); ++i) {
        const bool has_a_name =
            i < function.parameters.size() && !function.parameters[i].name.empty();
        values.push_back((has_a_name ? function.parameters[i].name + " = " : "") +
                         argument_text(plan.arguments[i], row));
    }
    for (const Argument& outer : plan.outer)
        values.push_back(outer.name + " = " + argument_text(outer, row));
    return fmt::format("{}({})", function.name, joined_text(values, ", "));
}

std::string returned_text(std::span<const Returned> values) {
    std::vector<std::string> texts;
    for (const Returned& value : values) texts.push_back(value_text(value));
    return texts.empty() ? "nothing" : joined_text(texts, ", ");
}

}  // namespace graze::code
