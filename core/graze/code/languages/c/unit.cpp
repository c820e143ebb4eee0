#include "graze/code/languages/c/unit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graze/code/languages/c/includes.hpp"
#include "graze/code/languages/c/project.hpp"
#include "graze/code/languages/compiled/compiled.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {

Unit::Split::Split(std::string_view preprocessed) {
    std::pair<std::string, int> origin;
    bool is_the_users = false;
    for (const std::string_view line : split_lines(preprocessed)) {
        if (line.starts_with("# ")) {
            const std::size_t quote = line.find('"') + 1;
            origin = {std::string(line.substr(quote, line.rfind('"') - quote)),
                      static_cast<int>(number_at(line.substr(2)))};
            is_the_users = origin.first.starts_with(neighbour_mark) || origin.first == own_part ||
                           origin.first == stand_in_part || origin.first == bindings_part;
            continue;
        }
        if (line.starts_with(absent_mark)) {
            const std::string name(trimmed(line.substr(absent_mark.size())));
            if (std::ranges::count(absent, name) == 0) absent.push_back(name);
        } else if (is_the_users) {
            code.append(line) += '\n';
            lines.push_back(origin);
        } else if (!line.empty()) {
            libraries[code.size()].append(line) += '\n';
        }
        ++origin.second;
    }
}

Unit::Unit(std::string_view preprocessed, const Entry& entry)
    : entry_(entry),
      split_(preprocessed),
      tokens_(split_.code, entry.program->language),
      declarations_(tokens_),
      is_cpp_(entry.program->language == Language::cpp) {
    for (CDeclaration& declaration : declarations_.all) prepare(declaration);
    drop_destructors();
    settle_rivals();
    define_settings();
    give_getters();
}

std::string Unit::result_of(const CDeclaration& getter) const {
    const std::size_t arrow = tokens_.find({getter.opening, getter.body}, " -> ");
    const Stretch result = arrow < getter.body ? Stretch{arrow + 1, getter.body}
                                               : Stretch{getter.start, getter.opening - 1};
    std::string type;
    for (std::size_t at = result.begin; at < result.end; ++at) {
        if (!declarations_.is_blank[at] && !tokens_.is_any(at, " virtual inline constexpr "))
            type.append(tokens_[at]) += ' ';
    }
    return type;
}

/// A getter whose field is named anywhere returns that field.
void Unit::give_getters() {
    std::set<std::string_view> named;
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
        if (tokens_[at].starts_with("graze_")) named.insert(tokens_[at]);
    }
    std::set<std::string> declared;
    for (CDeclaration& one : declarations_.all) {
        if (one.kind != Sort::function || !tokens_.is_any(one.opening + 1, " ) void ")) continue;
        const std::string field = field_for_a_getter(
            one.parent ? declarations_.all[*one.parent].name() : one.qualifier, one.name());
        if (!named.contains(field)) continue;
        one.state = one.parent ? Left::hollow : Left::dropped;
        one.is_a_root = true;
        given_[&one] = fmt::format("{{ return {}.value(); }} ", field);
        if (one.parent && declared.insert(field).second)
            given_[&one] += fmt::format("GrazeGiven<{}> {};", result_of(one), field);
    }
}

/// A variable that Graze sets before each call need not be defined where the game has it.
void Unit::define_settings() {
    std::set<std::string_view> undefined;
    for (const CDeclaration& one : declarations_.all) {
        for (std::size_t at = one.body;
             one.is_a_root && one.kind == Sort::function && at < one.all.end; ++at) {
            if (tokens_[at + 1] == "=" && tokens_.is_any(at - 1, " ; { } "))
                undefined.insert(tokens_[at]);
        }
    }
    for (const CDeclaration& one : declarations_.all) {
        for (const std::string& name : one.names) {
            if (one.is_a_definition && !one.parent) undefined.erase(name);
        }
    }
    for (const CDeclaration& one : declarations_.all) {
        if (one.kind == Sort::variable && tokens_[one.start] == "extern" &&
            undefined.erase(one.name()) > 0)
            blank({one.start, one.start + 1});
    }
}

Unit::Origin Unit::origin_of(std::size_t place) const {
    const auto line = static_cast<std::size_t>(tokens_.at(place).line);
    if (line == 0 || line > split_.lines.size()) return {bindings_part, 1};
    return {split_.lines[line - 1].first, split_.lines[line - 1].second};
}

bool Unit::is_edited_at(std::size_t place) const {
    const bool follows_a_cut =
        place > 0 && place <= tokens_.size() && declarations_.is_blank[place - 1];
    return follows_a_cut || insertions_.contains(place) || made_const_.contains(place);
}

void Unit::blank(Stretch stretch) {
    for (std::size_t at = stretch.begin; at < min(stretch.end, tokens_.size()); ++at)
        declarations_.is_blank[at] = true;
}

void Unit::prepare(CDeclaration& declaration) {
    const std::string_view name = declaration.name();
    const bool is_in_bindings = origin_of(declaration.start).part == bindings_part;
    declaration.is_a_root = is_in_bindings || (is_essential(declaration) && !declaration.parent);
    if (declaration.kind == Sort::record) {
        const std::size_t seal = tokens_.find({declaration.opening, declaration.body}, " final ");
        if (seal < declaration.body) blank({seal, seal + 1});
    }
    if (is_in_bindings || declaration.kind != Sort::function) return;
    const Stretch lead{declaration.start, declaration.opening};
    const Stretch tail{tokens_.after(declaration.opening), declaration.body};
    const std::size_t overrides = tokens_.find(tail, " override final ");
    if (overrides < tail.end || tokens_.find(lead, " virtual ") < lead.end)
        virtual_names_.emplace(name);
    if (declaration.parent && tokens_.find(lead, " virtual ") < lead.end)
        polymorphic_.insert(*declaration.parent);
    // Its base may be missing, or may have lost the method. And any class must be one to be made.
    blank({overrides, tail.end});
    if (tokens_[declaration.body] == "=" && tokens_[declaration.body + 1] == "0")
        blank({declaration.body, declaration.body + 2});
    const bool forbids_copies = tokens_[declaration.body + 1] == "delete" &&
                                (name == "operator=" || declarations_.constructs(declaration));
    if (name == "main" || forbids_copies) declaration.state = Left::dropped;
    if (declarations_.constructs(declaration) && calls_anything(declaration)) {
        declaration.state = declaration.parent ? Left::hollow : Left::dropped;
        postponed_.push_back(&declaration);
    }
}

bool Unit::calls_anything(const CDeclaration& constructor) const {
    if (tokens_.find({constructor.start, constructor.opening}, " constexpr ") < constructor.opening)
        return false;
    for (std::size_t at = constructor.body; at < constructor.all.end; ++at) {
        // In its list of members, `x(x)` is no call.
        if (tokens_[at + 1] == "(" && tokens_.at(at).is_word() &&
            !tokens_.is_any(at - 1, " : , ") &&
            !tokens_.is_any(at, " if for while float double int "))
            return true;
    }
    return false;
}

bool Unit::restore_constructors(std::string_view name) {
    const auto is_restored = [name](CDeclaration* constructor) {
        if (constructor->name() != name) return false;
        if (constructor->is_needed || !constructor->parent) constructor->state = Left::whole;
        return true;
    };
    return std::erase_if(postponed_, is_restored) > 0;
}

/// An object that Graze made owns no texture, and no other object. Arrays are still freed.
void Unit::drop_destructors() {
    std::set<std::string_view> freeing;
    for (const CDeclaration& one : declarations_.all) {
        const Stretch body{one.body + 1, one.all.end};
        if (one.name().starts_with('~') && tokens_[tokens_.find(body, " delete ") + 1] == "[" &&
            tokens_.find(body, " -> free ") == body.end)
            freeing.insert(one.name());
    }
    for (CDeclaration& one : declarations_.all) {
        if (one.name().starts_with('~') && !freeing.contains(one.name())) one.state = Left::dropped;
    }
}

/// One translation unit now holds what was in several, and the stand-ins too.
void Unit::settle_rivals() {
    std::multimap<std::string_view, CDeclaration*> definitions;
    for (CDeclaration& one : declarations_.all) {
        // `using sf::Vector2f;` names the same thing in every file.
        const bool only_names = tokens_[one.start] == "using" && tokens_[one.start + 2] != "=";
        if (one.parent || !one.is_a_definition || one.kind == Sort::directive || only_names ||
            !one.qualifier.empty())
            continue;
        for (const std::string& name : one.names) definitions.emplace(name, &one);
    }
    definitions.erase("");
    for (const auto& [name, one] : definitions) {
        const std::string_view part = origin_of(one->start).part;
        const bool is_private = part.starts_with(neighbour_mark) && is_a_source(path_from(part)) &&
                                (one->kind != Sort::function || tokens_[one->start] == "static");
        if (!is_private && (part != stand_in_part || one->is_in_a_namespace)) continue;
        for (auto [at, end] = definitions.equal_range(name); at != end; ++at) {
            const std::string_view other = origin_of(at->second->start).part;
            if (other == part || at->second->is_in_a_namespace != one->is_in_a_namespace) continue;
            if (!is_private) {
                one->state = Left::dropped;
            } else if (other == own_part || is_a_source(path_from(other))) {
                renamed_.emplace(part, name);
            }
        }
    }
}

bool Unit::is_essential(const CDeclaration& declaration) const {
    const Origin origin = origin_of(declaration.opening);
    if (origin_of(declaration.start).part == bindings_part) return true;
    const Function& function = entry_.function;
    return declaration.kind == Sort::function && declaration.name() == function.name &&
           origin.part == own_part && origin.line == function.line;
}

void Unit::leave_out(Stretch stretch) {
    for (std::size_t at = stretch.begin; at < min(stretch.end, tokens_.size()); ++at)
        is_left_out_[at] = true;
}

/// It gives every member its own default, or else zero, and runs none of the user's code.
std::string Unit::blank_constructor(std::size_t record) const {
    const CDeclaration& made = declarations_.all[record];
    Words values;
    const std::size_t colon = tokens_.find({made.opening, made.body}, " : ");
    for (Stretch base : tokens_.split_at_commas({colon + 1, made.body}, true)) {
        while (tokens_.is_any(base.begin, " public private protected virtual ")) ++base.begin;
        if (declarations_.is_blank[base.begin]) continue;
        values.push_back(fmt::format("{0}(grazeTag.template base<{0}>())", tokens_.joined(base)));
    }
    const bool has_bases = !values.empty();
    bool has_constructors = false;
    for (std::size_t i = record + 1;
         i < declarations_.all.size() && declarations_.all[i].all.begin < made.all.end; ++i) {
        const CDeclaration& member = declarations_.all[i];
        if (member.parent != record || !member.is_needed) continue;
        if (declarations_.constructs(member)) {
            has_constructors = true;
            // One that takes nothing and was not postponed does no harm, and may set constants.
            if (tokens_[member.opening + 1] == ")" && member.is_a_definition &&
                member.state == Left::whole && !has_bases)
                return "";
        }
        if (member.kind != Sort::field || member.state != Left::whole ||
            tokens_.find(member.all, " = { ") < member.all.end)
            continue;
        const bool is_plain = tokens_.find(member.all, " [ : ") < member.all.end;
        for (const std::string& name : member.names) {
            values.push_back(fmt::format(
                fmt::runtime(is_plain ? "{0}()" : "{0}(grazeTag.template blank<decltype({0})>())"),
                name));
        }
    }
    // A constructor would stop braces from filling a plain struct.
    if (!has_constructors && !has_bases) return "";
    return fmt::format(
        " public: using GrazeMadeBlank = {0}; {1} template <class GrazeTag, class = typename "
        "GrazeTag::GrazeBlanks> {0}(GrazeTag grazeTag) {2} {3} {{}} ",
        made.name(), has_constructors ? "" : fmt::format("{}() = default;", made.name()),
        values.empty() ? "" : ":", joined_text(values, ", "));
}

void Unit::cut(const CDeclaration& declaration) {
    const bool is_hollow = declaration.state == Left::hollow;
    if (!declaration.is_needed) return leave_out(declaration.all);
    if (declaration.kind == Sort::field && is_hollow) {
        leave_out(declaration.all);
        insertions_[declaration.start] +=
            fmt::format(" GrazeUnknown {}; ", joined_text(declaration.names, ", "));
    } else if (declaration.kind == Sort::function) {
        if (is_hollow) {
            leave_out({declaration.body, declaration.all.end});
            const auto given = given_.find(&declaration);
            insertions_[declaration.body] += given != given_.end() ? given->second : ";";
        }
        // Or else the class's table of methods is left to a file that may not be here.
        const Stretch lead{declaration.start, declaration.opening};
        if (declaration.parent && virtual_names_.contains(declaration.name()) &&
            tokens_.find(lead, " inline friend ") == lead.end)
            insertions_[declaration.start] += " inline ";
    } else if (declaration.kind == Sort::record && is_cpp_ && !is_hollow &&
               !declaration.name().empty() && tokens_[declaration.opening] != "union" &&
               origin_of(declaration.start).part != bindings_part) {
        const auto record = static_cast<std::size_t>(&declaration - declarations_.all.data());
        std::string& ending = insertions_[tokens_.partner(declaration.body)];
        ending += blank_constructor(record);
        // A dynamic_cast needs one, and all its own may have been cut.
        if (polymorphic_.contains(record)) ending += " virtual void graze_is_virtual() {} ";
    }
}

std::string Unit::text() {
    is_left_out_.assign(tokens_.size(), false);
    insertions_.clear();
    // A stray bracket hides where declarations end, and the compiler will say where it is.
    if (!tokens_.unmatched()) {
        declarations_.mark_needed({});
        is_left_out_ = declarations_.is_blank;
        for (const CDeclaration& declaration : declarations_.all) cut(declaration);
        for (const std::size_t place : made_unknown_) {
            if (declarations_.holding(place)->is_needed) insertions_[place] += " GrazeUnknown ";
        }
        for (const std::size_t place : made_const_) {
            if (!is_left_out_[place]) insertions_[place] += " const ";
        }
    }
    std::string text;
    auto library = split_.libraries.begin();
    for (std::size_t at = 0; at <= tokens_.size(); ++at) {
        const Token& token = tokens_.at(at);
        for (; library != split_.libraries.end() && library->first <= token.offset; ++library)
            text.append("\n# 1 \"library\" 3\n") += library->second;
        const auto inserted = insertions_.find(at);
        if (inserted != insertions_.end())
            text += fmt::format("\n# {} \"@\"\n{}", at + 1, inserted->second);
        if (at == tokens_.size() || is_left_out_[at]) continue;
        // Signs that touch may be one token to the compiler.
        if (at == 0 || is_left_out_[at - 1] || tokens_.at(at - 1).end_offset() < token.offset ||
            tokens_.is_any(at - 1, " ; { } ( ) , "))
            text += fmt::format("\n# {} \"@\"\n", at + 1);
        text += token.text;
        if (!renamed_.empty() && !tokens_.is_any(at - 1, " . -> :: ") &&
            renamed_.contains({origin_of(at).part, token.text}))
            text += fmt::format("_{}", std::hash<std::string_view>()(origin_of(at).part) % 1000);
    }
    return text + '\n';
}

}  // namespace graze::code
