#include "graze/code/read/world_callees.hpp"

#include <algorithm>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/code/read/world_names.hpp"
#include "graze/text/format.hpp"

namespace graze::code::world {

bool names_a_place(const Tokens& tokens, std::size_t at) {
    if (!tokens.at(at).is_word() && tokens.at(at).inside_quotes().empty()) return false;
    const Role role =
        role_of_name(tokens.at(at).is_word() ? tokens[at] : tokens.at(at).inside_quotes());
    if (!role.is(Role::Kind::place) && !role.is(Role::Kind::box)) return false;
    if (!tokens.is_any(at - 1, " . -> ")) return tokens.at(at).is_word() || tokens[at - 1] == "[";
    const Role outer = role_of_name(tokens[at - 2]);
    if (outer.is(Role::Kind::place) || outer.is(Role::Kind::box)) return true;
    // Alone, these are more often keys.
    return outer.is(Role::Kind::none) && !tokens.is_any(at, " left right ");
}

bool sets_a_place(const Tokens& tokens, const Function& function) {
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        const std::size_t sign = at + (tokens[at + 1] == "]" ? 2 : 1);
        if (tokens.is_any(sign, " = += -= ") && names_a_place(tokens, at)) return true;
    }
    return false;
}

bool Callees::is_kin(const std::string& owner, const std::string& base, int depth) const {
    if (owner == base) return true;
    const Record* record = outline_.record_named(owner);
    return record != nullptr && depth < 8 &&
           std::ranges::any_of(record->bases, [&](const std::string& parent) {
               return is_kin(parent, base, depth + 1);
           });
}

std::string Callees::class_made_for(const Thing& thing) const {
    const std::string_view name = constants_.maker_of(thing.name);
    return !name.empty() && outline_.record_named(name) != nullptr ? std::string(name) : "";
}

int Callees::fitness(const Thing* on, const Function& function) const {
    if (on == nullptr) return function.owner.empty() && !function.receiver ? 3 : 0;
    if (on->origin == Thing::Origin::local) return 0;
    if (!on->owner.empty() && is_kin(on->owner, function.owner))
        return on->owner == function.owner ? 5 : 4;
    // It is then a plain one, and this is a method of the others.
    if (on->is_of_many_kinds) return 0;
    const std::string made = class_made_for(*on);
    if (function.receiver && !made.empty() && is_kin(made, function.owner))
        return made == function.owner ? 3 : 2;
    const Role role = role_of_name(on->name);
    const bool is_a_vector = role.is(Role::Kind::place) || role.is(Role::Kind::velocity);
    if (is_a_vector || role.is(Role::Kind::box)) {
        return has_a_word(function.owner,
                          is_a_vector ? " vec vector point " : " rect rectangle box aabb ")
                   ? 3
                   : 0;
    }
    if (!function.owner.empty() && plain_name(function.owner) == plain_name(on->name)) return 3;
    // A module's function.
    if (!function.receiver) return on->is_a_root() && function.is_elsewhere ? 2 : 0;
    const bool is_of_a_list_too =
        is_among(function.name, " update draw add push append get remove find filter map forEach ");
    return is_of_a_list_too ? 0 : 1;
}

const Function* Callees::find(const Thing* on, std::string_view name,
                              std::span<const std::size_t> active) const {
    const Function* best = nullptr;
    int most = 0;
    for (const Function& function : outline_.functions) {
        if (function.name != name || std::ranges::count(active, function.body.begin) > 0) continue;
        const int fit = fitness(on, function);
        if (fit > most) best = &function;
        most = max(most, fit);
    }
    return best;
}

int Callees::typed_fitness(const Thing* on, const Thing* self, std::size_t name,
                           const Function& function) const {
    if (on == nullptr && tokens_.is_any(name - 1, " . :: ")) {
        if (tokens_[name - 2] == function.owner) return 3;
        return function.owner.empty() ? 1 : 0;
    }
    if (!function.receiver) {
        const std::size_t count = tokens_.split_at_commas(tokens_.inside(name + 1)).size();
        const bool is_an_extension =
            function.parameters.size() == count + 1 && outline_.language == Language::csharp;
        return on == nullptr || is_an_extension ? 1 : 0;
    }
    const Thing* object = on != nullptr ? on : self;
    if (object == nullptr || object->declared.is_a_list()) return 0;
    if (!object->declared.is_known()) return is_among(function.name, " add Add get size ") ? 0 : 1;
    if (object->owner == function.owner) return 3;
    return is_kin(object->owner, function.owner) ? 2 : 0;
}

const Function* Callees::find_typed(const Thing* on, const Thing* self, std::size_t name,
                                    std::span<const std::size_t> active) const {
    const std::size_t count = tokens_.split_at_commas(tokens_.inside(name + 1)).size();
    const Function* best = nullptr;
    int most = 0;
    for (const Function& function : outline_.functions) {
        if (function.name != tokens_[name] || std::ranges::count(active, function.body.begin) > 0)
            continue;
        const int fit = typed_fitness(on, self, name, function);
        const int rank = fit + (fit > 0 && function.parameters.size() == count ? 4 : 0);
        if (rank > most) best = &function;
        most = max(most, rank);
    }
    return best;
}

std::vector<Function> Callees::accessors(const Thing& on, std::string_view name) const {
    std::vector<Function> found;
    if (on.owner.empty()) return found;
    for (const Function& function : outline_.functions) {
        if (function.name != name || !function.receiver || !is_kin(on.owner, function.owner))
            continue;
        std::size_t head = function.body.begin;
        while (head > 0 && tokens_[head] != name) --head;
        const bool is_csharps = outline_.language == Language::csharp && tokens_[head + 1] != "(";
        if (is_csharps || tokens_.is_any(head - 2, " property setter ") ||
            tokens_.is_any(head - 1, " get set "))
            found.push_back(function);
    }
    return found;
}

std::vector<std::string> Callees::locals_of(const Function& function) const {
    std::vector<std::string> names;
    if (constants_.types().are_declared()) return names;
    const auto add_from = [&](std::size_t at) {
        for (; tokens_.at(at).is_word(); at += 2) {
            names.emplace_back(tokens_[at]);
            if (tokens_[at + 1] != ",") break;
        }
    };
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        const bool opens_parameters =
            tokens_[at] == "(" &&
            (tokens_[tokens_.after(at)] == "=>" || tokens_[at - 1] == "function" ||
             tokens_.is_any(at - 2, " function def "));
        if (opens_parameters || tokens_.is_any(at, " let const var local lambda function def "))
            add_from(at + 1);
        if (tokens_[at + 1] == "=>" && tokens_.at(at).is_word()) names.emplace_back(tokens_[at]);
    }
    return names;
}

bool Callees::reaches(const Function& function, bool (*is_it)(const Tokens&, std::size_t),
                      int depth) const {
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        if (is_it(tokens_, at)) return true;
        if (tokens_[at + 1] != "(" || tokens_[at] == function.name || depth == 2) continue;
        const auto leads_to_it = [&](const Function& other) {
            return other.name == tokens_[at] && reaches(other, is_it, depth + 1);
        };
        if (std::ranges::any_of(outline_.functions, leads_to_it)) return true;
    }
    return false;
}

bool Callees::is_beside_the_point(const Function& function, bool is_eager) const {
    const std::string& name = function.name;
    if (has_a_word(name, " draw render animate animation anim sound blit particles ")) return true;
    const bool steers = has_a_word(name, " input inputs keys key keyboard controls gravity grav ");
    const auto names_a_velocity = [](const Tokens& tokens, std::size_t at) {
        return tokens.at(at).is_word() && role_of_name(tokens[at]).is(Role::Kind::velocity);
    };
    return (steers || (is_eager && !reaches(function, names_a_velocity))) &&
           !reaches(function, names_a_place);
}

}  // namespace graze::code::world
