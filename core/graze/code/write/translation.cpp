#include "graze/code/write/translation.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "graze/io/input_error.hpp"

namespace graze::writing {
namespace {

/// The names of the functions and types that some code uses.
struct Uses {
    std::set<std::string> names;

    void add_type(const std::string& type) { names.insert(is_list(type) ? type.substr(2) : type); }

    void add(const Expression& expression) {
        if (expression.kind == Expression::Kind::call) names.insert(expression.text);
        add_type(expression.type);
        for (const Expression& part : expression.parts) add(part);
    }

    void add(const std::vector<Statement>& statements) {
        for (const Statement& statement : statements) {
            for (const Expression& value : statement.values) add(value);
            add(statement.body);
            add(statement.otherwise);
        }
    }
};

}  // namespace

const Routine& Translation::routine(const Definition& definition) {
    if (const auto found = known_.find(&definition); found != known_.end()) return *found->second;
    Routine routine = read_routine(*this, definition);
    if (std::ranges::count(routines_, routine.name, &Routine::name) > 0)
        routine.name = definition.space + '_' + routine.name;
    return *(known_[&definition] = &routines_.emplace_back(std::move(routine)));
}

const Structure& Translation::structure(const std::string& name) {
    if (const auto found = std::ranges::find(structures_, name, &Structure::name);
        found != structures_.end())
        return *found;
    const Definition* definition = find_struct(name);
    if (definition == nullptr) throw InputError(name + " is not a plain struct");
    const code::Tokens& tokens = *definition->tokens;
    Structure made{name, name == "Convex" || !definition->space.empty()
                             ? comments_above(*definition, definition->start - 5)
                             : std::vector<std::string>()};
    const std::size_t end = tokens.partner(definition->opening);
    for (std::size_t at = definition->opening + 1; at < end;
         at = tokens.after(tokens.find({at, end}, " ; { "))) {
        const std::string type = type_at(tokens, at);
        if (!type.empty() && tokens.is_any(at + 1, " ; { "))
            made.fields.push_back({std::string(tokens[at]), type});
    }
    return structures_.emplace_back(std::move(made));
}

std::string Translation::type_at(const code::Tokens& tokens, std::size_t& place) {
    std::size_t at = place;
    while (tokens.is_any(at, " const inline std :: ")) ++at;
    const std::string name(tokens[at++]);
    std::string type = name == "T"                         ? "number"
                       : name == "size_t" || name == "int" ? "index"
                       : name == "bool" || name == "auto"  ? name
                                                           : "";
    if (name == "vector") {
        type = "[]" + type_at(tokens, ++at);
        ++at;
    } else if (tokens.joined({at, at + 3}) == "<T>" && name[0] >= 'A' && name[0] <= 'Z') {
        // Of a Finding only the yes or no is exported, and of a Step only the motion.
        type = name == "Finding" ? "bool" : structure(name == "Step" ? "Vec2" : name).name;
        at += 3;
    }
    if (!type.empty()) place = tokens[at] == "&" ? at + 1 : at;
    return type;
}

Module Translation::finish() const {
    Module module;
    Uses uses{{routines_.back().name}};
    for (auto routine = routines_.rbegin(); routine != routines_.rend(); ++routine) {
        if (!uses.names.contains(routine->name)) continue;
        module.routines.insert(module.routines.begin(), *routine);
        uses.add(routine->body);
        for (const Member& parameter : routine->parameters) uses.add_type(parameter.type);
    }
    for (auto structure = structures_.rbegin(); structure != structures_.rend(); ++structure) {
        if (!uses.names.contains(structure->name)) continue;
        module.structures.insert(module.structures.begin(), *structure);
        for (const Member& field : structure->fields) uses.add_type(field.type);
    }
    return module;
}

}  // namespace graze::writing
