#include <algorithm>
#include <charconv>

#include "graze/code/languages/c/project.hpp"
#include "graze/code/languages/c/unit.hpp"
#include "graze/code/languages/compiled/compiled.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/code/run/runtime_errors.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

bool only_shows_something(std::string_view name) {
    return std::ranges::any_of(words_in(name), [](const std::string& word) {
        return is_among(word,
                        " draw render gl play sound audio sfx beep log logger print printf println "
                        "debug cout cerr assert ");
    });
}

}  // namespace

std::size_t Unit::number_at(std::string_view text) {
    std::size_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

std::vector<Complaint> Unit::complaints_in(std::string_view output) const {
    std::vector<Complaint> complaints;
    // An error in a template is blamed on the code that used it.
    constexpr std::size_t nobody = std::string_view::npos;
    std::size_t user = nobody;
    for (const std::string_view line : split_lines(output)) {
        const bool is_ours = line.starts_with("@:");
        const std::size_t place = is_ours ? number_at(line.substr(2)) - 1 : tokens_.size();
        if (holds_any(line, {": In ", ": At "})) user = nobody;
        if (is_ours && holds_any(line, {"required from"})) user = place;
        if (is_ours && !complaints.empty() && holds_any(line, {"initializing argument"}))
            complaints.back().parameter = place;
        const std::size_t at = line.find("error: ");
        if (at == std::string_view::npos || !(is_ours || line.starts_with("library:"))) continue;
        const bool is_its_own =
            user == nobody || (is_ours && origin_of(user).part == bindings_part);
        complaints.push_back({min(is_its_own ? place : user, tokens_.size()),
                              std::string(line.substr(at + 7, 300))});
    }
    return complaints;
}

bool Unit::skip_statement_at(std::size_t place, const CDeclaration& function) {
    if (function.kind != Sort::function || place <= function.body) return false;
    std::size_t start = place;
    while (start > function.body && !tokens_.is_any(start - 1, " ; { } else ")) --start;
    while (tokens_.is_any(start, " if while for ")) start = tokens_.after(start + 1);
    const std::size_t end = tokens_.find({start, function.all.end}, " ; ");
    if (place < start || end >= function.all.end) return false;
    bool shows = false;
    for (std::size_t at = start; at < end; at = tokens_.after(at)) {
        const bool is_a_name = tokens_.at(at).is_word();
        if (shows && tokens_[at] == "<" && tokens_[at + 1] == "<") break;
        if (is_a_name ? tokens_[at] == "return" || tokens_.at(at + 1).is_word()
                      : !tokens_.is_any(at, " . -> :: ( [ "))
            return false;
        shows = shows || (is_a_name && only_shows_something(tokens_[at]));
    }
    for (std::size_t at = start; at < end; ++at)
        shows = shows && !tokens_.is_any(at, " = += -= *= /= ++ -- ");
    if (shows) blank({start, end});
    return shows;
}

bool Unit::skip_calls_of(std::string_view name) {
    bool skipped = false;
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
        if (tokens_[at] != name || is_left_out_[at]) continue;
        const CDeclaration* function = declarations_.holding(at);
        skipped = (function != nullptr && skip_statement_at(at, *function)) || skipped;
    }
    return skipped;
}

/// Microsoft's compiler lets any reference take a temporary. Here it must be const, and a function
/// that assigns to it then fails to compile.
bool Unit::let_take_temporaries(const Complaint& complaint) {
    if (!complaint.parameter || !complaint.message.starts_with("cannot bind non-const"))
        return false;
    const CDeclaration* callee = declarations_.holding(*complaint.parameter);
    if (callee == nullptr || callee->kind != Sort::function) return false;
    const auto parameters_of = [this](const CDeclaration& function) {
        return tokens_.split_at_commas(tokens_.inside(function.opening), true);
    };
    const std::vector<Stretch> own = parameters_of(*callee);
    const auto which = static_cast<std::size_t>(std::ranges::count_if(
        own, [&](Stretch parameter) { return parameter.end <= *complaint.parameter; }));
    if (which >= own.size()) return false;
    for (const CDeclaration& one : declarations_.all) {
        if (one.kind != Sort::function || one.name() != callee->name()) continue;
        const std::vector<Stretch> its = parameters_of(one);
        if (its.size() == own.size() && tokens_[its[which].begin] == tokens_[own[which].begin])
            made_const_.insert(its[which].begin);
    }
    return true;
}

void Unit::replace_type(Stretch type, Stretch within) {
    const std::size_t length = type.end - type.begin;
    for (std::size_t at = within.begin; at + length <= within.end; ++at) {
        if (tokens_[at] != tokens_[type.begin] || tokens_[at - 1] == "::" ||
            tokens_.joined({at, at + length}) != tokens_.joined(type))
            continue;
        blank({at, at + length});
        made_unknown_.insert(at);
    }
}

/// A window or a texture that a function takes, and at most passes on, need not have its type.
bool Unit::stand_in_for_an_idle_parameter(const Complaint& complaint) {
    const CDeclaration* function = declarations_.holding(complaint.place);
    if (function == nullptr || function->kind != Sort::function || !function->is_a_definition ||
        declarations_.is_blank[complaint.place] ||
        !holds_any(complaint.message, {"unknown type", "not name a type", "declared"}) ||
        std::ranges::count(entry_.needs.functions, function->name(), &Function::name) == 0)
        return false;
    for (const Stretch parameter :
         tokens_.split_at_commas(tokens_.inside(function->opening), true)) {
        const std::size_t last = tokens_.find(parameter, " = ") - 1;
        Stretch type{parameter.begin + (tokens_[parameter.begin] == "const" ? 1 : 0), last + 1};
        if (complaint.place < type.begin || complaint.place > last) continue;
        if (last > type.begin && tokens_.at(last).is_word() && tokens_[last - 1] != "::") {
            if (!is_only_passed_on(tokens_, tokens_[last], {function->body, function->all.end}))
                return false;
            --type.end;
        }
        while (tokens_.is_any(type.end - 1, " * & && const ")) --type.end;
        if (type.empty() || complaint.place >= type.end) return false;
        for (const CDeclaration& one : declarations_.all) {
            if (one.kind == Sort::function && one.name() == function->name()) {
                replace_type(type, tokens_.inside(one.opening));
            } else if (is_essential(one) && one.kind != Sort::record) {
                replace_type(type, one.all);
            }
        }
        return true;
    }
    return false;
}

void Unit::give_up(CDeclaration& declaration, const Complaint& complaint) {
    for (const std::string& name : declaration.names) losses_.emplace(name, complaint);
    const std::size_t colon = tokens_.find({declaration.opening, declaration.body}, " : ");
    if (declaration.kind == Sort::record && complaint.place <= declaration.body &&
        colon < declaration.body && !declarations_.is_blank[colon]) {
        // It loses the bases that are not here, or else all of them.
        std::size_t kept = 0;
        const std::vector<Stretch> bases =
            tokens_.split_at_commas({colon + 1, declaration.body}, true);
        for (const Stretch base : bases) {
            const std::size_t name = tokens_.find(base, " < ") - 1;
            if (!declarations_.records.contains(tokens_[name]) ||
                loss_of(tokens_[name]) != nullptr) {
                blank({base.begin - (kept > 0 ? 1 : 0),
                       base.end + (kept > 0 || base.end == declaration.body ? 0 : 1)});
            } else {
                ++kept;
            }
        }
        if (kept == 0 || kept == bases.size() || declaration.state == Left::hollow)
            blank({colon, declaration.body});
        if (kept > 0) declaration.state = Left::hollow;
        return;
    }
    const bool can_be_hollow =
        declaration.kind == Sort::function
            ? complaint.place >= declaration.body && declaration.qualifier.empty()
            : declaration.kind == Sort::record ||
                  (declaration.kind == Sort::field && !declaration.names.empty());
    declaration.state =
        can_be_hollow && declaration.state == Left::whole ? Left::hollow : Left::dropped;
}

/// The function itself uses a name that comes nowhere before it, so no other repair will help.
bool Unit::is_past_mending(const Complaint& complaint) {
    const CDeclaration* one = declarations_.holding(complaint.place);
    if (one == nullptr || one->kind != Sort::function || !is_essential(*one) ||
        origin_of(complaint.place).part != own_part || complaint.place <= one->body ||
        tokens_[complaint.place] != first_quoted(complaint.message) ||
        !holds_any(complaint.message, {"was not declared", "undeclared"}))
        return false;
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
        const bool may_declare_it = at < complaint.place || (one->parent && at >= one->all.end);
        if (may_declare_it && tokens_[at] == tokens_[complaint.place]) return false;
    }
    return !declarations_.is_blank[complaint.place] && !skip_statement_at(complaint.place, *one);
}

/// Lower is sooner. One error brings on others, so types are mended before what uses them.
int Unit::urgency_of(const Complaint& complaint) {
    const CDeclaration* one = declarations_.holding(complaint.place);
    if (one == nullptr) return 3;
    // At its end is the constructor that Graze adds, which fails along with any field.
    if (one->kind == Sort::record) return complaint.place == tokens_.partner(one->body) ? 2 : 0;
    const bool is_like_a_type =
        one->kind != Sort::function || (complaint.place < one->body && !is_essential(*one));
    return is_like_a_type ? 1 : 2;
}

std::optional<Complaint> Unit::give_up_on(const std::vector<Complaint>& complaints) {
    const auto stands_in = [this](const Complaint& one) {
        return stand_in_for_an_idle_parameter(one);
    };
    if (std::ranges::count_if(complaints, stands_in) > 0) return std::nullopt;
    const auto rank_of = [this](const Complaint& complaint) { return urgency_of(complaint); };
    const Complaint& first = *std::ranges::min_element(complaints, {}, rank_of);
    const int rank = rank_of(first);
    if (rank == 3 || tokens_.unmatched()) return first;
    const auto hopeless = std::ranges::find_if(
        complaints, [&](const Complaint& one) { return rank < 2 && is_past_mending(one); });
    if (hopeless != complaints.end()) return *hopeless;
    std::set<const CDeclaration*> done;
    std::optional<Complaint> fatal;
    bool has_changed = false;
    for (const Complaint& complaint : complaints) {
        CDeclaration* one = declarations_.holding(complaint.place);
        if (rank_of(complaint) != rank || done.contains(one)) continue;
        if (declarations_.is_blank[complaint.place] || let_take_temporaries(complaint) ||
            skip_statement_at(complaint.place, *one)) {
            has_changed = true;
            continue;
        }
        done.insert(one);
        // Giving up one of two definitions would change what the code means.
        if (one->kind == Sort::function && holds_any(complaint.message, {"redefinition of"}))
            return complaint;
        if (!is_essential(*one)) {
            give_up(*one, complaint);
            has_changed = true;
        } else {
            fatal = fatal.value_or(complaint);
        }
    }
    return has_changed ? std::nullopt : fatal;
}

const Complaint* Unit::loss_of(std::string_view name) const {
    const auto found = losses_.lower_bound(name);
    return found != losses_.end() && found->first == name ? &found->second : nullptr;
}

const Complaint* Unit::loss_near(const Complaint& complaint) const {
    if (!holds_any(complaint.message, {"GrazeUnknown"})) return nullptr;
    std::size_t at = complaint.place;
    while (at > 0 && !tokens_.is_any(at - 1, " ; { } ")) --at;
    for (; at < tokens_.size() && tokens_[at] != ";"; ++at) {
        if (const Complaint* loss = loss_of(tokens_[at])) return loss;
    }
    return nullptr;
}

Unit::Use Unit::use_of(std::string_view name) const {
    Use use{tokens_.size()};
    for (const CDeclaration& one : declarations_.all) {
        if (!one.is_needed || one.kind == Sort::record) continue;
        if (std::ranges::count(one.names, name) > 0) {
            if (!use.declaration) use.declaration = one.start;
            continue;
        }
        for (std::size_t at = one.all.begin; at < one.all.end && at < use.place; ++at) {
            if (tokens_[at] == name && !is_left_out_[at]) use.place = at;
        }
    }
    use.is_called = tokens_[use.place + 1] == "(";
    return use;
}

}  // namespace graze::code
