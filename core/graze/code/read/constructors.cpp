#include "graze/code/read/constructors.hpp"

#include <algorithm>
#include <optional>

#include "graze/code/read/getters.hpp"
#include "graze/code/read/skeleton.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// For a parameter or a field that Graze can give a value with no fuss.
bool is_plain_data(const Outline& outline, const TypeName& type, int depth = 0) {
    const TypeName own = element_of(type);
    if (own.is_number() || is_a_flag(own) || is_a_pair_of_numbers(own)) return true;
    const Record* record = outline.record_named(own.base);
    if (record == nullptr || depth > 2) return false;
    if (is_a_vector(*record)) return true;
    if (type.is_pointer || type.is_array || is_a_container(type) || record->fields.size() > 6 ||
        (record->fields.empty() && record->constructors.empty()) || names_a_picture(record->name))
        return false;
    return std::ranges::all_of(record->fields, [&](const Variable& field) {
        return is_plain_data(outline, field.type, depth + 1);
    });
}

/// How many numbers of a shape's place and size these may hold.
int measures_among(const std::vector<Variable>& members) {
    int count = 0;
    for (const Variable& member : members) {
        const std::string name = core_name(member.name);
        const std::optional<Meaning> meaning = meaning_of(name, ShapeType::point);
        const bool is_a_measure = means_something(name) || name.size() <= 2 ||
                                  (!member.type.is_number() && !is_a_flag(member.type));
        if (is_a_measure && !(meaning && is_a_motion(meaning->part))) {
            count += member.type.is_number()                               ? 1
                     : member.type.is_array || is_a_container(member.type) ? 6
                                                                           : 2;
        }
    }
    return count;
}

/// The one that takes the most. In a typed language, one that takes only plain data comes first,
/// and then one that takes more measures.
const std::vector<Variable>* best_constructor(const Outline& outline, const Record& record) {
    const bool is_typed = facts_of(outline.language).is_compiled;
    const std::vector<Variable>* best = nullptr;
    std::size_t most = 0;
    for (const std::vector<Variable>& constructor : record.constructors) {
        const auto is_plain = [&outline](const Variable& parameter) {
            return is_plain_data(outline, parameter.type);
        };
        const bool copies = constructor.size() == 1 && constructor[0].type.base == record.name;
        const std::size_t worth =
            constructor.size() + (std::ranges::all_of(constructor, is_plain) ? 1000 : 0) +
            (is_typed ? 10 * static_cast<std::size_t>(measures_among(constructor)) : 0);
        if (copies || constructor.empty() || worth <= most) continue;
        best = &constructor;
        most = worth;
    }
    return best;
}

/// A constructor works out what follows from the measures. But it may take too few of them,
/// refuse some of their values, or go on to load an image.
bool is_worth_calling(const Outline& outline, const std::vector<Variable>& constructor,
                      const Record& record, const std::set<std::string>* members) {
    if (record.fields.empty() || !facts_of(outline.language).is_compiled) return true;
    // It may ask such an object anything, and Graze gives only what the function asks.
    const auto has_given_getters = [&](const Variable& parameter) {
        const Record* its = outline.record_named(parameter.type.base);
        return its != nullptr && !given_getters_of(outline, *its).empty();
    };
    constexpr std::size_t most_parameters = 8;
    if (constructor.size() > most_parameters || std::ranges::any_of(constructor, has_given_getters))
        return false;
    const auto is_plain = [&](const Variable& one) { return is_plain_data(outline, one.type); };
    const auto is_a_mystery = [&](const Variable& field) {
        const std::string name = core_name(field.name);
        const bool is_a_coefficient = field.type.is_number() && is_among(name, " a b c ");
        return (members == nullptr || members->contains(field.name)) &&
               (!means_something(name) || is_a_coefficient) && !neutral_value(field.name) &&
               !is_a_flag(field.type) && accessor_of(outline, record, field.name) == nullptr;
    };
    return std::ranges::all_of(constructor, is_plain) && measures_among(constructor) >= 3 &&
           ((std::ranges::all_of(record.fields, is_plain) && !constructor.front().is_tested) ||
            std::ranges::any_of(record.fields, is_a_mystery));
}

}  // namespace

const std::vector<Variable>* constructor_to_call(const Outline& outline, const Record& record,
                                                 const std::set<std::string>* members) {
    const std::vector<Variable>* best = best_constructor(outline, record);
    return best != nullptr && is_worth_calling(outline, *best, record, members) ? best : nullptr;
}

}  // namespace graze::code
