#include "graze/code/read/outline_index.hpp"

#include <algorithm>
#include <memory>

#include "graze/text/format.hpp"

namespace graze::code {
namespace {

constexpr int most_ancestors = 6;

/// For each token, the innermost function that it is in. Null if there is none.
std::vector<const Function*> homes_of_tokens(const Outline& outline) {
    std::vector<const Function*> largest_first;
    largest_first.reserve(outline.functions.size());
    for (const Function& function : outline.functions) largest_first.push_back(&function);
    std::ranges::stable_sort(largest_first, std::greater(),
                             [](const Function* one) { return one->body.end - one->body.begin; });
    std::vector<const Function*> homes(outline.tokens.size());
    for (const Function* function : largest_first) {
        for (std::size_t at = function->body.begin; at < min(function->body.end, homes.size());
             ++at)
            homes[at] = function;
    }
    return homes;
}

void add_global_at(OutlineIndex& index, const Tokens& tokens, std::size_t at, Stretch scope) {
    const std::size_t past = past_targets(tokens, at);
    std::size_t first = at;
    while (first > 0 && !tokens.starts_a_line(first) && tokens.at(first - 1).is_word()) --first;
    if (tokens[first] == "typedef") return;
    if (tokens[past] == "=") {
        OutlineIndex::Global& global =
            index.globals.emplace(tokens[at], OutlineIndex::Global{at, false, scope}).first->second;
        if (global.scope.begin != scope.begin) return;
        global.starts_empty = tokens.is_any(past + 1, " null None nil nullptr undefined ") ||
                              is_among(tokens.joined({past + 1, past + 3}), " [] {} ");
    } else if (tokens.is_any(at - 1, " let var local ") ||
               (tokens[past] == ";" && (tokens.at(at - 1).is_word() || tokens[at - 1] == "*") &&
                !tokens.is_any(at - 1, " class struct enum union namespace "))) {
        for (std::size_t name = at; name < past; name += 2)
            index.globals.emplace(tokens[name], OutlineIndex::Global{name, true, scope});
    }
}

void add_globals(OutlineIndex& index, const Outline& outline) {
    const Tokens& tokens = outline.tokens;
    const std::vector<const Function*> homes = homes_of_tokens(outline);
    std::set<const Function*> wrappers;
    for (const Function& function : outline.functions) {
        if (function.body.begin > 0 && function.body.begin <= homes.size())
            wrappers.insert(homes[function.body.begin - 1]);
    }
    // Those of the top level come first.
    for (const bool is_wrapped : {false, true}) {
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const Function* home = homes[at];
            if (home == nullptr ? is_wrapped : !is_wrapped || !wrappers.contains(home)) continue;
            // Brackets hold parameters, unless they hold a function.
            if (tokens[at] == "(" && tokens.partner(at) < tokens.size() &&
                !tokens.is_any(tokens.partner(at) - 1, " } ) ")) {
                at = tokens.partner(at);
            } else if (tokens.at(at).is_word() && !is_a_member(tokens, at) &&
                       tokens[at] != "function") {
                add_global_at(index, tokens, at, home != nullptr ? home->body : Stretch{});
            }
        }
    }
}

void add_setters(OutlineIndex& index, const Tokens& tokens, Stretch body) {
    for (std::size_t at = body.begin; at < body.end; ++at) {
        const auto global =
            tokens.at(at).is_word() ? index.globals.find(tokens[at]) : index.globals.end();
        if (global != index.globals.end() && !is_a_member(tokens, at) &&
            !tokens.is_any(at - 1, " let const var local float double int ") &&
            tokens.is_any(tokens[at + 1] == "." ? at + 3 : at + 1, " = += -= *= /= ++ -- "))
            global->second.setters.push_back(body.begin);
    }
}

void add_inherited_methods(OutlineIndex& index, const Outline& outline) {
    for (int round = 0; round < most_ancestors; ++round) {
        for (const Record& record : outline.records) {
            for (const std::string& base : record.bases) {
                const auto inherited = index.methods.find(base);
                if (inherited == index.methods.end() || base == record.name) continue;
                index.methods[record.name].insert(inherited->second.begin(),
                                                  inherited->second.end());
            }
        }
    }
}

}  // namespace

std::span<const std::size_t> OutlineIndex::functions_named(std::string_view name) const {
    const auto found = functions.find(name);
    return found != functions.end() ? found->second : std::span<const std::size_t>();
}

bool OutlineIndex::has_method(std::string_view owner, std::string_view method) const {
    const auto found = methods.find(owner);
    return found != methods.end() && found->second.contains(method);
}

const OutlineIndex& index_of(const Outline& outline) {
    const std::size_t declarations = outline.functions.size() + outline.records.size();
    if (outline.index && outline.index->declarations == declarations) return *outline.index;
    OutlineIndex index{declarations};
    for (std::size_t at = 0; at < outline.own_tokens; ++at) {
        if (outline.tokens.at(at).is_word()) index.own_words.insert(outline.tokens[at]);
    }
    add_globals(index, outline);
    for (std::size_t i = 0; i < outline.functions.size(); ++i) {
        const Function& function = outline.functions[i];
        index.functions[function.name].push_back(i);
        if (!function.owner.empty()) index.methods[function.owner].insert(function.name);
        add_setters(index, outline.tokens, function.body);
    }
    for (const Record& record : outline.records) {
        OutlineIndex::Names& fields = index.fields[record.name];
        for (const Variable& field : record.fields) fields.insert(field.name);
    }
    add_inherited_methods(index, outline);
    outline.index = std::make_shared<const OutlineIndex>(std::move(index));
    return *outline.index;
}

bool is_a_kind_of(const Outline& outline, std::string_view name, std::string_view base, int depth) {
    if (name == base) return true;
    const Record* record = depth < most_ancestors ? outline.record_named(name) : nullptr;
    return record != nullptr && std::ranges::any_of(record->bases, [&](const std::string& parent) {
               return parent != name && is_a_kind_of(outline, parent, base, depth + 1);
           });
}

bool is_a_member(const Tokens& tokens, std::size_t at) {
    const std::string_view sign = tokens[at - 1];
    return sign == "." || sign == "?." || sign == "->" || sign == "::";
}

std::size_t past_targets(const Tokens& tokens, std::size_t at) {
    constexpr std::size_t longest = 64;
    const std::size_t first = at++;
    while (tokens[at] == "," && tokens.at(at + 1).is_word() && at < first + longest) at += 2;
    return tokens.is_any(at, " ] } ") ? at + 1 : at;
}

}  // namespace graze::code
