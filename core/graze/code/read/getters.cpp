#include "graze/code/read/getters.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "graze/code/read/outline_index.hpp"
#include "graze/code/read/skeleton.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

constexpr int deepest_getter = 5;

bool lacks_a_body(const Outline& outline, const Function& function) {
    return outline.tokens[function.body.begin] == ";";
}

/// The one that an object of this class runs. Null if it has none.
const Function* method_run_by(const Outline& outline, const Record& record, std::string_view name,
                              int depth = 0) {
    const Function* found = nullptr;
    for (const std::size_t place : index_of(outline).functions_named(name)) {
        const Function& method = outline.functions[place];
        if (method.owner == record.name && (found == nullptr || method.parameters.empty()))
            found = &method;
    }
    if (found != nullptr || depth > deepest_getter) return found;
    for (const std::string& base : record.bases) {
        const Record* parent = outline.record_named(base);
        const Function* inherited =
            parent != nullptr ? method_run_by(outline, *parent, name, depth + 1) : nullptr;
        if (inherited != nullptr && (found == nullptr || lacks_a_body(outline, *found)))
            found = inherited;
    }
    return found;
}

bool is_named_as_a_measure(const Function& function) {
    return function.receiver && function.parameters.empty() &&
           means_something(core_name(function.name));
}

/// Its class's getters, with those that it inherits.
std::vector<const Function*> getters_in(const Outline& outline, const Record& record) {
    const auto& methods = index_of(outline).methods;
    const auto names = methods.find(record.name);
    std::vector<const Function*> getters;
    if (names == methods.end()) return getters;
    for (const std::string& name : names->second) {
        const Function* method =
            means_something(core_name(name)) ? method_run_by(outline, record, name) : nullptr;
        if (method != nullptr && is_named_as_a_measure(*method)) getters.push_back(method);
    }
    return getters;
}

/// Tells whether Graze has a value for all that a method reads.
class GetterStudy {
public:
    GetterStudy(const Outline& outline, const Record& record)
        : outline_(outline), tokens_(outline.tokens), record_(record) {}

    bool can_run(const Function& method, int depth = 0) const {
        if (lacks_a_body(outline_, method) || depth > deepest_getter) return false;
        std::set<std::string_view> locals;
        for (const Variable& parameter : method.parameters) locals.insert(parameter.name);
        for (std::size_t at = method.body.begin; at < method.body.end; ++at) {
            if (tokens_.at(at).kind == Token::Kind::number && !is_of_a_formula(at)) return false;
            if (!tokens_.at(at).is_word()) continue;
            if (names_a_picture(tokens_[at])) return false;
            if (is_declared(at)) locals.insert(tokens_[at]);
            const bool is_bare =
                is_a_member(tokens_, at)
                    ? tokens_[at - 2] == "this"
                    : !locals.contains(tokens_[at]) && !is_keyword(tokens_[at], outline_.language);
            if (is_bare && !has_a_value(at, method, depth)) return false;
        }
        return true;
    }

private:
    bool is_of_a_formula(std::size_t at) const {
        const std::string_view text = tokens_[at];
        const std::optional<double> value =
            parse_number(text.substr(0, text.find_last_not_of("fFdD.") + 1));
        return value == 0.0 || value == 0.5 || value == 2.0 || tokens_[at - 1] == "[";
    }

    bool is_declared(std::size_t at) const {
        const std::size_t type = at - (tokens_.is_any(at - 1, " & * ") ? 2 : 1);
        return tokens_.at(type).is_word() && !tokens_.is_any(type, " return else new ") &&
               tokens_.is_any(at + 1, type + 1 == at ? " = ; , ( { : in " : " = ");
    }

    bool has_a_value(std::size_t at, const Function& user, int depth) const {
        const std::string_view name = tokens_[at];
        const bool is_called = tokens_[at + 1] == "(";
        const auto field = std::ranges::find(record_.fields, name, &Variable::name);
        if (field != record_.fields.end() && !is_called) return can_be_filled(*field);
        const Function* method = method_run_by(outline_, record_, name);
        if (method != nullptr && method != &user)
            return is_named_as_a_measure(*method) || can_run(*method, depth + 1);
        // That is of a base class that is not here.
        if (is_called && name.starts_with("get")) return false;
        std::size_t end = at + 1;
        while (tokens_.is_any(end, " . :: ")) end += 2;
        const bool is_a_type = tokens_.at(end).is_word() || tokens_.is_any(end, " ( { < ") ||
                               outline_.record_named(name) != nullptr;
        return tokens_[end] == "(" || (is_a_type && (end == at + 1 || tokens_[at + 1] == "::")) ||
               is_among(name, " int float double true false null nullptr ");
    }

    bool can_be_filled(const Variable& field) const {
        const Function* accessor = accessor_of(outline_, record_, field.name);
        const std::string name = core_name(accessor != nullptr ? accessor->name : field.name);
        if (is_a_flag(field.type)) return true;
        if (field.type.is_array || is_a_container(field.type)) {
            const std::optional<Meaning> meaning = meaning_of(name, ShapeType::polygon);
            return meaning && meaning->part == Part::points;
        }
        if (field.type.is_number()) return means_something(name) || neutral_value(field.name);
        const Record* record = outline_.record_named(field.type.base);
        if (record == nullptr || (record->fields.empty() && record->constructors.empty()))
            return false;
        if (is_a_vector(*record)) return means_something(name) || neutral_value(field.name);
        // A position may be kept in a pair, whose first and second say nothing.
        return !meaning_of(name, ShapeType::point) ||
               meaning_of(name, ShapeType::point)->form != Meaning::Form::vector ||
               std::ranges::any_of(record->fields, [](const Variable& inner) {
                   return core_name(inner.name) == "x";
               });
    }

    const Outline& outline_;
    const Tokens& tokens_;
    const Record& record_;
};

}  // namespace

bool is_a_given_getter(const Outline& outline, const Function& function) {
    if (!facts_of(outline.language).is_compiled || !is_named_as_a_measure(function)) return false;
    const Record* owner = outline.record_named(function.owner);
    const TypeName& type = function.result;
    if (owner == nullptr || type.is_array ||
        (type.is_number() ? type.is_pointer : outline.record_named(type.base) == nullptr))
        return false;
    // Stand-ins are made to be run, and a struct of C#'s can have no field added to it.
    const bool is_closed = owner->path.starts_with("sf::") || owner->path.starts_with("glm::") ||
                           (outline.language == Language::csharp && owner->is_plain);
    return !is_closed && !is_a_vector(*owner) && !GetterStudy(outline, *owner).can_run(function);
}

std::vector<const Function*> given_getters_of(const Outline& outline, const Record& record) {
    std::vector<const Function*> getters = getters_in(outline, record);
    std::erase_if(getters,
                  [&](const Function* getter) { return !is_a_given_getter(outline, *getter); });
    return getters;
}

const Function* accessor_of(const Outline& outline, const Record& record, std::string_view field) {
    if (means_something(core_name(field)) || neutral_value(field)) return nullptr;
    const Tokens& tokens = outline.tokens;
    for (const Function* getter : getters_in(outline, record)) {
        std::size_t at = getter->body.begin + (tokens[getter->body.begin] == "{" ? 2 : 1);
        if (!tokens.is_any(at - 1, " return => ")) continue;
        if (tokens[at] == "this") at += 2;
        if (tokens[at] == field && tokens[at + 1] == ";") return getter;
    }
    return nullptr;
}

bool names_a_picture(std::string_view name) {
    return std::ranges::any_of(words_in(name), [](const std::string& word) {
        return is_among(word, " texture tex image img bitmap ");
    });
}

std::string part_name_of(const Function& getter) {
    return getter.full_name() + "()";
}

bool names_a_getter(std::string_view part_name) {
    return part_name.ends_with("()");
}

}  // namespace graze::code
