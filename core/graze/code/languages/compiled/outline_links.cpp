#include "graze/code/languages/compiled/outline_links.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/vocabulary.hpp"

namespace graze::code {
namespace {

void inherit_fields(Outline& outline, Record& record, const std::set<std::string>& computed,
                    std::set<const Record*>& done) {
    if (!done.insert(&record).second) return;
    std::vector<Variable> inherited;
    for (const std::string& name : record.bases) {
        const auto base = std::ranges::find(outline.records, name, &Record::name);
        if (base == outline.records.end()) continue;
        inherit_fields(outline, *base, computed, done);
        for (const Variable& field : base->fields) {
            if (!computed.contains(record.name + '.' + field.name) &&
                std::ranges::count(record.fields, field.name, &Variable::name) == 0 &&
                std::ranges::count(inherited, field.name, &Variable::name) == 0)
                inherited.push_back(field);
        }
    }
    record.fields.insert(record.fields.begin(), inherited.begin(), inherited.end());
}

bool have_the_same_types(const std::vector<Variable>& a, const std::vector<Variable>& b) {
    return std::ranges::equal(
        a, b, [](const Variable& p, const Variable& q) { return p.type.base == q.type.base; });
}

/// Only a declaration says what is static and what has a default.
void complete_from(const Outline& outline, const WrittenFunction& declaration,
                   WrittenFunction& definition) {
    definition.is_static = definition.is_static || declaration.is_static;
    Function& function = definition.function;
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        if (declaration.function.parameters[i].has_default)
            function.parameters[i].has_default = true;
    }
    if (declaration.function.namespaces.size() > function.namespaces.size())
        function.namespaces = declaration.function.namespaces;
    if (function.body.begin > outline.own_tokens &&
        declaration.function.body.begin < outline.own_tokens)
        function.line = declaration.function.line;
}

/// A constructor's declaration need not name its parameters.
void name_parameters(Record& record, const std::vector<Variable>& named) {
    for (std::vector<Variable>& constructor : record.constructors) {
        if (!have_the_same_types(constructor, named)) continue;
        for (std::size_t i = 0; i < named.size(); ++i) {
            constructor[i].name = named[i].name;
            constructor[i].is_tested = named[i].is_tested;
        }
    }
}

void add_definitions(Outline& outline, std::vector<WrittenFunction>& all) {
    std::multimap<std::string, const WrittenFunction*> declarations;
    for (const WrittenFunction& written : all) {
        if (!written.is_defined) declarations.emplace(written.function.name, &written);
    }
    for (WrittenFunction& written : all) {
        if (!written.is_defined) continue;
        Function& function = written.function;
        const auto owner = std::ranges::find(outline.records, function.owner, &Record::name);
        const bool is_a_member = owner != outline.records.end();
        if (function.name == function.owner) {
            if (is_a_member) name_parameters(*owner, function.parameters);
            continue;
        }
        for (auto [at, end] = declarations.equal_range(function.name); at != end; ++at) {
            const Function& declared = at->second->function;
            if ((declared.owner == function.owner || (!is_a_member && declared.owner.empty())) &&
                have_the_same_types(declared.parameters, function.parameters))
                complete_from(outline, *at->second, written);
        }
        if (is_a_member && support_for(outline.language).grammar.has_pointers &&
            function.path != function.name)
            function.path = fmt::format("{}::{}", owner->path, function.name);
        if (is_a_member && !written.is_static)
            function.receiver = {"this", {owner->name, owner->path}};
        outline.functions.push_back(std::move(function));
    }
}

/// Getters with no body are outlined too, since Graze can give them a value.
void add_abstract_getters(Outline& outline, std::vector<WrittenFunction>& all) {
    std::set<std::string> known;
    for (const Function& function : outline.functions) {
        if (function.parameters.empty()) known.insert(function.full_name());
    }
    for (WrittenFunction& written : all) {
        Function& getter = written.function;
        if (written.is_defined || written.is_static || !getter.parameters.empty() ||
            !means_something(core_name(getter.name)) || getter.result.base == "void")
            continue;
        const Record* owner = outline.record_named(getter.owner);
        if (owner == nullptr || !known.insert(getter.full_name()).second) continue;
        getter.receiver = {"this", {owner->name, owner->path}};
        outline.functions.push_back(std::move(getter));
    }
}

}  // namespace

void add_functions(Outline& outline, std::vector<WrittenFunction> all) {
    add_definitions(outline, all);
    add_abstract_getters(outline, all);
}

void hand_down_fields(Outline& outline, const std::set<std::string>& computed) {
    std::set<const Record*> done;
    for (Record& record : outline.records) inherit_fields(outline, record, computed, done);
}

}  // namespace graze::code
