#include "graze/code/languages/c/declarations.hpp"

#include <algorithm>

#include "graze/code/languages/compiled/type_reader.hpp"
#include "graze/text/cues.hpp"

namespace graze::code {
namespace {

constexpr std::string_view basic_types = " void bool char short int long float double unsigned ";
/// Brackets after one of these hold no parameters.
constexpr std::string_view no_functions =
    " __attribute__ __declspec alignas _Alignas decltype __typeof__ typeof noexcept requires "
    "explicit void bool char short int long float double unsigned ";

}  // namespace

CDeclarations::CDeclarations(const Tokens& tokens) : is_blank(tokens.size() + 1), tokens_(tokens) {
    read({0, tokens.size()}, {});
}

void CDeclarations::read(Stretch rest, const Place& place) {
    while (!rest.empty()) rest.begin = max(read_one(rest, place), rest.begin + 1);
}

std::size_t CDeclarations::past_angles(std::size_t at, std::size_t end) const {
    int open = 0;
    do {
        open += tokens_[at] == "<" ? 1 : tokens_.is_any(at, " > >= ") ? -1 : 0;
        at = tokens_.after(at);
    } while (open > 0 && at < end);
    return min(at, end);
}

std::size_t CDeclarations::past_lead(Stretch rest) {
    std::size_t at = rest.begin;
    while (at < rest.end && tokens_.is_any(at, " template [ __extension__ "))
        at = tokens_[at + 1] == "<" ? past_angles(at + 1, rest.end) : tokens_.after(at);
    return min(at, rest.end);
}

/// An export or inline macro whose header is missing stands where no name could.
void CDeclarations::blank_macros(Stretch head) {
    for (std::size_t at = head.begin; at < head.end && !tokens_.is_any(at, " ( = < : "); ++at) {
        if (!tokens_.at(at).is_word() || !is_in_capitals(tokens_[at]) ||
            !tokens_.at(at + 1).is_word() || tokens_.is_any(at + 1, " const final operator "))
            continue;
        const bool follows_a_tag = tokens_.is_any(at - 1, " struct class enum union ");
        is_blank[at] =
            follows_a_tag
                ? tokens_.is_any(at + 2, " : { final ")
                : tokens_.is_any(at + 1, basic_types) ||
                      tokens_.is_any(at + 1, " static inline extern public private protected ") ||
                      (holds_any(tokens_[at], {"API", "CALL", "INLINE", "EXPORT"}) &&
                       (at > head.begin ? tokens_[at + 2] != ";" : tokens_[at + 2] != "(") &&
                       !tokens_.is_any(at + 2, " ; = , "));
    }
}

/// The bracket that opens a function's parameters, or the head's end.
std::size_t CDeclarations::parameters_in(Stretch head) const {
    for (std::size_t at = head.begin; at < head.end && tokens_[at] != "=";) {
        if (tokens_[at] == "operator")
            return tokens_.find({tokens_[at + 1] == "(" ? at + 3 : at + 1, head.end}, " ( ");
        if (tokens_[at] == "(" && at > head.begin && !tokens_.is_any(at - 1, no_functions)) {
            // Or else it is a pointer to a function, or a variable with a constructor.
            const Token& first = tokens_.at(at + 1);
            return first.is_word() || tokens_.is_any(at + 1, " ) [ :: ... ") ? at : head.end;
        }
        at = tokens_[at] == "<" ? past_angles(at, head.end) : tokens_.after(at);
    }
    return head.end;
}

static bool is_a_using_directive(const Tokens& tokens, std::size_t at, bool is_in_a_record) {
    return tokens[at] == "using" &&
           (tokens[at + 1] == "namespace" || (is_in_a_record && tokens[at + 2] != "="));
}

std::size_t CDeclarations::read_one(Stretch rest, const Place& place) {
    if (tokens_[rest.begin] == ";") return rest.begin + 1;
    if (tokens_.is_any(rest.begin, " public private protected ") && tokens_[rest.begin + 1] == ":")
        return rest.begin + 2;
    CDeclaration made{.all = rest,
                      .start = past_lead(rest),
                      .parent = place.record,
                      .is_in_a_namespace = place.is_in_a_namespace};
    const Stretch head{made.start, tokens_.find({made.start, rest.end}, " ; { ")};
    const bool has_block = head.end < rest.end && tokens_[head.end] == "{";
    blank_macros(head);
    if (is_blank[rest.begin] && rest.begin == made.start) return rest.begin + 1;
    const bool is_a_namespace =
        tokens_[head.begin + (tokens_[head.begin] == "inline" ? 1 : 0)] == "namespace";
    if (has_block && place.depth < 20 &&
        (is_a_namespace || (tokens_[head.begin] == "extern" && head.end == head.begin + 2))) {
        const bool is_named = is_a_namespace && head.end > head.begin + 1;
        read(tokens_.inside(head.end), {{}, place.is_in_a_namespace || is_named, place.depth + 1});
        return tokens_.after(head.end);
    }
    made.opening = parameters_in(head);
    const bool is_a_type = tokens_.is_any(head.begin, " typedef using namespace ");
    const std::size_t keyword = tokens_.find(head, " struct class union enum = ");
    if (made.opening < head.end && !is_a_type) {
        read_function(made, rest.end);
    } else if (has_block && keyword < head.end && tokens_.find(head, " = ") == head.end) {
        made.opening = keyword;
        made.body = head.end;
        return read_record(std::move(made), rest, place);
    } else {
        made.all.end = min(tokens_.find({head.end, rest.end}, " ; ") + 1, rest.end);
        add_declared_names(made, {made.start, made.all.end});
        const bool is_forward = keyword == head.begin && head.end == head.begin + 2;
        const bool is_shared = tokens_.find(head, " static friend static_assert ") < head.end;
        made.kind = is_a_type || is_forward      ? CDeclaration::Kind::type
                    : place.record && !is_shared ? CDeclaration::Kind::field
                                                 : CDeclaration::Kind::variable;
        made.is_a_definition = !is_forward && tokens_.find(head, " extern ") == head.end;
        if (is_a_using_directive(tokens_, head.begin, place.record.has_value()))
            made.kind = CDeclaration::Kind::directive;
    }
    all.push_back(std::move(made));
    return all.back().all.end;
}

void CDeclarations::read_function(CDeclaration& function, std::size_t end) const {
    function.kind = CDeclaration::Kind::function;
    const std::size_t sign = tokens_.find({function.start, function.opening}, " operator ");
    std::size_t name = sign < function.opening ? sign : function.opening - 1;
    const auto before_angles = [&](std::size_t at) {
        for (int open = 0; at > function.start && (open > 0 || tokens_[at] == ">"); --at)
            open += tokens_[at] == ">" ? 1 : tokens_[at] == "<" ? -1 : 0;
        return at;
    };
    name = before_angles(name);
    function.names = {sign < function.opening ? tokens_.joined({sign, function.opening})
                                              : std::string(tokens_[name])};
    if (tokens_[name - 1] == "~") function.names[0].insert(0, tokens_[--name]);
    if (name >= function.start + 2 && tokens_[name - 1] == "::")
        function.qualifier = tokens_[before_angles(name - 2)];
    function.is_implicit = sign < function.opening || tokens_[name] == "~" ||
                           constructs(function) ||
                           (function.parent && is_among(function.name(), " begin end "));
    // A macro that was never defined may stand alone, with no semicolon.
    const std::size_t past = min(tokens_.after(function.opening), end);
    if (name == function.start && !function.is_implicit && is_in_capitals(function.name()) &&
        !tokens_.is_any(past, " { ; ")) {
        function.all.end = function.body = past;
        return;
    }
    function.body = tokens_.find({past, end}, " ; { : = ");
    std::size_t last = tokens_.find({function.body, end}, " ; { ");
    while (tokens_[function.body] == ":" && last < end && tokens_[last] == "{" &&
           !tokens_.is_any(last - 1, " ) } "))
        last = tokens_.find({tokens_.after(last), end}, " ; { ");
    function.is_a_definition = tokens_[last] == "{" || tokens_[last - 1] == "default";
    function.all.end = min(tokens_.after(last), end);
    // As in `Vec a(x, y), b(z, w);`.
    if (tokens_[past] == "," && !function.is_a_definition)
        add_declared_names(function, {past, function.all.end});
}

bool CDeclarations::constructs(const CDeclaration& function) const {
    return function.kind == CDeclaration::Kind::function &&
           function.name() == (function.parent ? all[*function.parent].name() : function.qualifier);
}

std::size_t CDeclarations::read_record(CDeclaration record, Stretch rest, const Place& place) {
    const std::size_t keyword = record.opening;
    const Stretch inside = tokens_.inside(record.body);
    const bool is_an_enum = tokens_[keyword] == "enum";
    record.kind = is_an_enum ? CDeclaration::Kind::type : CDeclaration::Kind::record;
    std::string_view tag;
    for (std::size_t at = keyword + 1; at < record.body && !tokens_.is_any(at, " : < ");
         at = tokens_.after(at)) {
        if (tokens_.at(at).is_word() && tokens_[at] != "final" && !tokens_.is_any(at, no_functions))
            tag = tokens_[at];
    }
    record.names = {std::string(tag)};
    Stretch declared{min(inside.end + 1, rest.end), rest.end};
    declared.end = tokens_.find(declared, " ; ");
    // Anything longer has lost its semicolon.
    const std::size_t stop = tokens_.find(declared, " = { struct class ");
    const bool is_cut = stop < declared.end && tokens_[stop] != "=";
    record.all.end = is_cut ? declared.begin : min(declared.end + 1, rest.end);
    add_declared_names(record, {declared.begin, record.all.end});
    record.is_implicit = place.record && !(is_an_enum && declared.empty()) &&
                         (tag.empty() || !declared.empty()) && tokens_[record.start] != "typedef";
    if (is_an_enum) {
        for (const Stretch part : tokens_.split_at_commas(inside))
            record.names.emplace_back(tokens_[part.begin]);
    } else {
        records.insert(tag);
        if (tokens_[record.start] == "typedef") records.insert(tokens_[declared.begin]);
    }
    const std::size_t end = record.all.end;
    all.push_back(std::move(record));
    if (!is_an_enum && place.depth < 20)
        read(inside, {all.size() - 1, place.is_in_a_namespace, place.depth + 1});
    return end;
}

void CDeclarations::add_declared_names(CDeclaration& declaration, Stretch stretch) const {
    for (std::size_t at = stretch.begin; at < stretch.end;) {
        if (tokens_[at] == "=") {
            at = tokens_.find({at, stretch.end}, " , ");
            continue;
        }
        if (tokens_[at] == "(" &&
            (tokens_[at + 1] == "*" || tokens_.joined({at + 2, at + 4}) == "::*")) {
            declaration.names.emplace_back(tokens_[tokens_.partner(at) - 1]);
        } else if (tokens_.at(at).is_word() && tokens_.is_any(at + 1, " , ; = [ { ( : ") &&
                   tokens_[at + 2] != "*" && !tokens_.is_any(at, no_functions)) {
            declaration.names.emplace_back(tokens_[at]);
            if (tokens_[at - 1] == "::" && tokens_[stretch.begin] != "using")
                declaration.qualifier = tokens_[at - 2];
        } else if (tokens_.at(at).is_word() && tokens_.is_any(at + 1, " , = ")) {
            declaration.names.emplace_back(tokens_[at]);
        }
        at = tokens_[at] == "<" ? past_angles(at, stretch.end) : tokens_.after(at);
    }
}

CDeclaration* CDeclarations::holding(std::size_t place) {
    const auto after = std::ranges::upper_bound(
        all, place, {}, [](const CDeclaration& one) { return one.all.begin; });
    CDeclaration* found = after == all.begin() ? nullptr : &*(after - 1);
    while (found != nullptr && place >= found->all.end)
        found = found->parent ? &all[*found->parent] : nullptr;
    return found;
}

bool CDeclarations::is_wanted(const CDeclaration& declaration) const {
    if (declaration.state == CDeclaration::State::dropped) return false;
    if (declaration.parent && !all[*declaration.parent].is_needed) return false;
    if (declaration.is_a_root) return true;
    const bool is_outside =
        !declaration.qualifier.empty() && records.contains(declaration.qualifier);
    if (is_outside && !words_.contains(declaration.qualifier)) return false;
    if (declaration.kind == CDeclaration::Kind::field ||
        declaration.kind == CDeclaration::Kind::directive)
        return true;
    const bool is_a_member = declaration.parent || is_outside;
    if (declaration.is_implicit && !is_a_member) {
        for (std::size_t at = declaration.opening; at < declaration.body; ++at) {
            if (records.contains(tokens_[at]) && !words_.contains(tokens_[at])) return false;
        }
        return declaration.qualifier.empty() || !constructs(declaration);
    }
    const std::unordered_set<std::string_view>& used = is_a_member ? members_ : words_;
    return declaration.is_implicit ||
           std::ranges::any_of(declaration.names,
                               [&used](const std::string& name) { return used.contains(name); });
}

/// Only those that are certain. Without this, a parameter called `player` would bring in a global.
std::unordered_set<std::string_view> CDeclarations::locals_of(const CDeclaration& function) const {
    std::unordered_set<std::string_view> locals;
    if (function.kind != CDeclaration::Kind::function) return locals;
    const std::size_t closing = tokens_.partner(function.opening);
    for (std::size_t at = function.opening + 1; at < function.all.end; ++at) {
        if (!tokens_.at(at).is_word()) continue;
        const bool follows_a_type =
            tokens_.at(at - 1).is_word()
                ? !tokens_.is_any(at - 1,
                                  " return else case new delete throw do const struct enum "
                                  "class typename using namespace and or not sizeof extern ")
                : at < closing && function.is_a_definition && tokens_.is_any(at - 1, " & * > ");
        if (follows_a_type && tokens_.is_any(at + 1, at < closing ? " , ) = [ " : " = ; : "))
            locals.insert(tokens_[at]);
    }
    return locals;
}

void CDeclarations::add_words(const CDeclaration& declaration) {
    const std::unordered_set<std::string_view> locals = locals_of(declaration);
    const bool is_a_field = declaration.kind == CDeclaration::Kind::field;
    const bool is_hollow = declaration.state == CDeclaration::State::hollow;
    if (is_a_field && is_hollow) return;
    const std::size_t end = is_hollow && declaration.kind == CDeclaration::Kind::function
                                ? declaration.body
                                : declaration.all.end;
    for (std::size_t at = declaration.all.begin; at < end; ++at) {
        if (declaration.kind == CDeclaration::Kind::record && at == declaration.body)
            at = tokens_.partner(at);
        if (!tokens_.at(at).is_word() || is_blank[at]) continue;
        const std::string_view word = tokens_[at];
        const bool is_its_own =
            is_a_field ? std::ranges::count(declaration.names, word) > 0 : locals.contains(word);
        if (is_its_own && tokens_[at + 1] != "(" && !records.contains(word) &&
            !tokens_.is_any(at - 1, " :: . -> ") && !tokens_.at(at + 1).is_word())
            continue;
        members_.insert(word);
        // A method's own name is no use of a free function that shares it.
        const bool is_a_member = tokens_.is_any(at - 1, " . -> ") ||
                                 (at + 1 == declaration.opening && !declaration.is_implicit &&
                                  (declaration.parent || records.contains(declaration.qualifier)));
        if (!is_a_member) words_.insert(word);
    }
}

void CDeclarations::mark_needed(std::unordered_set<std::string_view> names) {
    members_ = names;
    words_ = std::move(names);
    for (CDeclaration& declaration : all) declaration.is_needed = false;
    for (bool grew = true; grew;) {
        grew = false;
        // What is used is declared earlier, so going backwards takes fewer rounds.
        for (std::size_t i = all.size(); i-- > 0;) {
            if (all[i].is_needed || !is_wanted(all[i])) continue;
            all[i].is_needed = grew = true;
            add_words(all[i]);
        }
    }
}

}  // namespace graze::code
