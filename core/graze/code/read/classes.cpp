#include "graze/code/read/classes.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/members.hpp"
#include "graze/code/read/needs.hpp"
#include "graze/code/read/outline_index.hpp"
#include "graze/code/read/skeleton.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

ClassChoice class_called(const Outline& outline, const std::string& name, bool is_needed) {
    const Record* record = outline.record_named(name);
    return {name, record != nullptr ? record->path : name, is_needed};
}

/// 1 if its name is that of such a shape, -1 if it is of another, and otherwise 0.
int agreement(const std::string& name, ShapeType type) {
    int found = 0;
    for (const std::string& word : words_in(name)) {
        const std::optional<ShapeType> called = type_called(word);
        if (called == type || (called == ShapeType::box && type == ShapeType::obb)) return 1;
        if (called) found = -1;
    }
    return found;
}

bool is_asked_about(const Outline& outline, std::string_view name) {
    const Tokens& tokens = outline.tokens;
    for (std::size_t at = 0; at < outline.own_tokens; ++at) {
        if (tokens[at] == name &&
            (tokens[at - 1] == "instanceof" || tokens[at - 4] == "isinstance"))
            return true;
    }
    return false;
}

/// How well a class suits a shape that is used so. Zero or less if it does not. `givable` are the
/// members that Graze has a value for.
int fitness_of(const Outline& outline, const std::string& name, const Variable& usage,
               const std::set<const Variable*>& givable, ShapeType type, bool is_likely,
               bool& is_needed) {
    const OutlineIndex& index = index_of(outline);
    const int agrees = agreement(name, type);
    const bool is_named = plain_name(name) == plain_name(usage.name);
    const bool is_at_hand = is_likely || is_named || agrees > 0 || index.own_words.contains(name);
    int reasons = 0;
    bool lacks_a_value = usage.parts.empty();
    for (const Variable& member : usage.parts) {
        const bool can_be_given = givable.contains(&member);
        const bool has_it = index.has_method(name, member.name);
        if (!has_it && member.is_called && !can_be_given) return 0;
        is_needed = is_needed || (has_it && !can_be_given);
        lacks_a_value = lacks_a_value || !can_be_given;
        reasons += has_it && (is_at_hand || !can_be_given) ? 1 : 0;
    }
    if (agrees > 0 && index.own_words.contains(name) && is_asked_about(outline, name)) {
        is_needed = true;
        reasons += 2;
    }
    // Its constructor may work out what Graze cannot.
    if (lacks_a_value && (is_named || agrees > 0) && !usage.is_listed && usage.numbered == 0)
        ++reasons;
    if (reasons == 0 && !is_likely) return 0;
    return 4 * reasons + 5 * agrees + (is_likely ? 3 : 0) + (is_named ? 2 : 0) +
           (index.own_words.contains(name) ? 1 : 0);
}

/// The place of what is cast by `(Type) it`, `cast<Type*>(it)`, `it as Type` or `it instanceof
/// Type`, where the type is at this place. For `p.it` or `p.getIt()`, it is the last name.
std::size_t cast_at(const Tokens& tokens, std::size_t type) {
    std::size_t at = type + 1;
    if (tokens.is_any(type - 1, " as is instanceof ")) {
        at = type - (tokens[type - 2] == ")" ? 4 : 2);
    } else {
        while (tokens.is_any(at, " * & const ")) ++at;
        if (tokens[at] == ">" ? tokens[at + 1] != "(" : tokens[at] != ")") return tokens.size();
        ++at;
        while (tokens.is_any(at, " ( & * ")) ++at;
        while (tokens.is_any(at + 1, " . -> ") && tokens[at + 2] != "get") at += 2;
    }
    return at;
}

std::string variable_named_at(const Tokens& tokens, std::size_t at) {
    const std::string name = plain_name(tokens[at]);
    return tokens[at + 1] == "(" && name.starts_with("get") ? name.substr(3) : name;
}

/// A function may cast `a.shape` to one class and `b.shape` to another. Of these casts, by their
/// places, only those count that are in a function which names all the classes.
std::set<const Record*> cast_where_all_meet(const Outline& outline,
                                            const std::set<const Record*>& all,
                                            const std::map<std::size_t, const Record*>& casts) {
    std::set<const Record*> found;
    for (const Function& function : outline.functions) {
        std::set<const Record*> named;
        for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
            for (const Record* record : all) {
                if (outline.tokens[at] == record->name) named.insert(record);
            }
        }
        for (const auto& [at, record] : casts) {
            if (named == all && function.body.begin <= at && at < function.body.end)
                found.insert(record);
        }
    }
    return found;
}

}  // namespace

const Record* class_cast_to(const Outline& outline, const Variable& variable,
                            std::string_view holder, const std::set<std::string>* names) {
    const TypeName& type = variable.type;
    if (names == nullptr || type.is_number() || type.is_array) return nullptr;
    const Tokens& tokens = outline.tokens;
    std::set<const Record*> found;
    std::map<std::size_t, const Record*> of_its_holder;
    for (const Record& record : outline.records) {
        if (record.bases.empty() || record.name == type.base || !names->contains(record.name) ||
            !is_a_kind_of(outline, record.name, type.base) ||
            is_a_kind_of(outline, type.base, record.name))
            continue;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at] != record.name) continue;
            const std::size_t cast = cast_at(tokens, at);
            if (variable_named_at(tokens, cast) != plain_name(variable.name)) continue;
            found.insert(&record);
            if (tokens[cast - 2] == holder) of_its_holder[at] = &record;
        }
    }
    if (found.size() > 1) found = cast_where_all_meet(outline, found, of_its_holder);
    return found.size() == 1 ? *found.begin() : nullptr;
}

ClassChoice class_for_a_shape(const Outline& outline, const Variable& usage, ShapeType type,
                              const std::string& likely) {
    const OutlineIndex& index = index_of(outline);
    const bool is_the_receiver = !likely.empty() && usage.type.base == likely;
    const Record* declared = outline.record_named(usage.type.base);
    std::set<std::string> names;
    for (const auto& [name, methods] : index.methods) names.insert(name);
    for (const Record& record : outline.records) names.insert(record.name);
    if (is_the_receiver || (declared != nullptr && agreement(declared->name, type) > 0))
        names = {usage.type.base};
    std::set<const Variable*> givable;
    for (const Variable& member : usage.parts) {
        if (meaning_in(usage, member, type) || usual_flag(member.name)) givable.insert(&member);
    }
    ClassChoice best;
    int most = 0;
    for (const std::string& name : names) {
        if (declared != nullptr && !is_a_kind_of(outline, name, declared->name)) continue;
        bool is_needed = is_the_receiver;
        const bool is_declared = name == usage.type.base;
        const int fitness = max(fitness_of(outline, name, usage, givable, type,
                                           name == likely || is_declared, is_needed),
                                is_declared ? 1 : 0);
        if (fitness <= most) continue;
        most = fitness;
        best = class_called(outline, name, is_needed);
    }
    return best;
}

ClassChoice class_with_methods(const Outline& outline, const Variable& usage) {
    if (std::ranges::none_of(usage.parts, &Variable::is_called)) return {};
    const OutlineIndex& index = index_of(outline);
    for (const auto& [name, methods] : index.methods) {
        const auto is_there = [&own = methods](const Variable& member) {
            return !member.is_called || own.contains(member.name);
        };
        if (std::ranges::all_of(usage.parts, is_there)) return class_called(outline, name, true);
    }
    return {};
}

bool has_operators(const Outline& outline) {
    return std::ranges::any_of(std::array{"__add", "__sub", "__add__", "__sub__"},
                               [&outline](const char* name) { return outline.mentions(name); });
}

const Record* vector_class(const Outline& outline, const std::set<std::string>& members) {
    const OutlineIndex& index = index_of(outline);
    const bool uses_an_engines =
        index.own_words.contains("createVector") ||
        (index.own_words.contains("Vector2") && outline.record_named("Vector2") == nullptr);
    const Record* best = nullptr;
    int most = 0;
    for (const Record& record : outline.records) {
        const std::string name = plain_name(record.name);
        const bool is_named = name.find("vec") != std::string::npos || name.starts_with("point") ||
                              is_among(name, " v v2 pt pos position coord coordinate xy ");
        const auto methods = index.methods.find(record.name);
        if (!is_a_vector(record)) continue;
        int sums = 0;
        int used = 0;
        for (const std::string& method :
             methods != index.methods.end() ? methods->second : OutlineIndex::Names()) {
            sums += is_among(lower_case(method), " sub subtract minus dot normalize normalise ")
                        ? 1
                        : 0;
            used += members.contains(method + "()") ? 1 : 0;
        }
        const bool is_mentioned = index.own_words.contains(record.name);
        // Player(x, y) is no vector.
        if ((!is_named && sums == 0) || (!is_mentioned && uses_an_engines)) continue;
        const int fitness = 2 * used + (is_mentioned ? 3 : 0) + (has_operators(outline) ? 1 : 0);
        if (fitness <= most) continue;
        most = fitness;
        best = &record;
    }
    return best;
}

std::string own_vector_code(const Outline& outline, const std::string& owner, const std::string& x,
                            const std::string& y) {
    if (facts_of(outline.language).is_compiled ||
        std::ranges::none_of(outline.records, is_a_vector))
        return "";
    const Record* record =
        owner.empty() ? vector_class(outline, member_names(outline)) : outline.record_named(owner);
    if (record == nullptr || !is_a_vector(*record) ||
        (!index_of(outline).methods.contains(record->name) && !has_operators(outline)))
        return "";
    const Argument vector = vector_argument(outline, record, {}, {}, {});
    std::vector<std::string> values{x, y};
    values.resize(vector.parts.size(), "0");
    return support_for(outline.language).object(vector, values);
}

}  // namespace graze::code
