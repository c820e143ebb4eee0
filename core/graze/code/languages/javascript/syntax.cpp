#include "graze/code/languages/javascript/syntax.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "graze/code/read/vocabulary.hpp"
#include "graze/geometry/vec2.hpp"
#include "graze/text/format.hpp"

namespace graze::code::js {
namespace {

std::size_t template_length(std::string_view rest, std::vector<std::string_view>* holes, int depth);

/// Up to the brace that closes a template's `${`.
std::size_t hole_length(std::string_view rest, int depth) {
    std::size_t at = 0;
    for (int open = 0; at < rest.size() && (rest[at] != '}' || open > 0);) {
        const char letter = rest[at];
        open += letter == '{' ? 1 : letter == '}' ? -1 : 0;
        at += letter == '`'                     ? template_length(rest.substr(at), nullptr, depth)
              : letter == '"' || letter == '\'' ? quoted_length(rest.substr(at))
                                                : 1;
    }
    return at;
}

std::size_t template_length(std::string_view rest, std::vector<std::string_view>* holes,
                            int depth) {
    for (std::size_t at = 1; at < rest.size() && depth < deepest_nesting; ++at) {
        if (rest[at] == '`') return at + 1;
        if (rest[at] == '\\') {
            ++at;
        } else if (rest.substr(at).starts_with("${")) {
            const std::size_t length = hole_length(rest.substr(at + 2), depth + 1);
            if (holes != nullptr) holes->push_back(rest.substr(at + 2, length));
            at += length + 2;
        }
    }
    return rest.size();
}

/// Zero if it does not end on its line.
std::size_t pattern_length(std::string_view rest) {
    bool is_in_a_set = false;
    for (std::size_t at = 1; at < rest.size() && rest[at] != '\n';
         at += rest[at] == '\\' ? 2U : 1U) {
        if (rest[at] == '/' && !is_in_a_set) return at + 1;
        is_in_a_set = rest[at] == '[' || (is_in_a_set && rest[at] != ']');
    }
    return 0;
}

/// Of a statement that is built of others. Zero for any other.
std::size_t end_of_compound(const Tokens& tokens, Stretch within, int depth) {
    std::size_t at = within.begin;
    const auto body_from = [&](std::size_t start) {
        return end_of_statement(tokens, {start, within.end}, depth + 1);
    };
    if (tokens[at] == "{") return tokens.after(at);
    if (tokens.is_any(at, " for while with switch "))
        return body_from(tokens.after(at + (tokens[at + 1] == "await" ? 2 : 1)));
    if (tokens[at] == "do") return tokens.after(body_from(at + 1) + 1);
    if (tokens[at] == "try") {
        while (tokens.is_any(at, " try catch finally ") && at < within.end)
            at = tokens.after(tokens.find({at, within.end}, " { "));
        return at;
    }
    if (tokens.is_any(at + (tokens[at] == "async" ? 1 : 0), " function class "))
        return tokens.after(tokens.find(within, " { "));
    if (tokens.at(at).is_word() && tokens[at + 1] == ":") return body_from(at + 2);
    if (tokens[at] != "if") return 0;
    for (; tokens[at] == "if" && at < within.end; ++at) {
        at = body_from(tokens.after(at + 1));
        if (tokens[at] != "else") return at;
    }
    return body_from(at);
}

}  // namespace

std::string_view literal_at(std::string_view rest, std::string_view before) {
    if (rest[0] == '`') return rest.substr(0, template_length(rest, nullptr, 0));
    const bool is_a_pattern = rest[0] == '/' && !rest.starts_with("//") &&
                              !rest.starts_with("/*") &&
                              is_among(before, " ( , = : [ ! && || ? ; { => return case ");
    return rest.substr(0, is_a_pattern ? pattern_length(rest) : 0);
}

bool is_an_apostrophe(std::string_view rest, std::string_view before) {
    return rest[0] == '\'' && before.data() + before.size() == rest.data() &&
           std::isalpha(static_cast<unsigned char>(before.back())) != 0 &&
           !is_keyword(before, Language::typescript) && !is_among(before, " from is keyof ");
}

std::vector<std::string_view> holes_in(std::string_view literal) {
    std::vector<std::string_view> holes;
    if (literal.starts_with('`')) template_length(literal, &holes, 0);
    return holes;
}

bool is_a_name(const Tokens& tokens, std::size_t at) {
    return tokens.at(at).is_word() && tokens[at - 1] != "." && tokens[at - 1] != "?." &&
           !is_keyword(tokens[at], Language::javascript);
}

bool ends_a_value(const Tokens& tokens, std::size_t at) {
    if (tokens.at(at).kind == Token::Kind::sign) return tokens.is_any(at, " ) ] } ++ -- ");
    return !tokens.at(at).is_word() || tokens.is_any(at - 1, " . ?. ") ||
           tokens.is_any(at, " this super ") || !is_keyword(tokens[at], Language::javascript);
}

bool starts_anew(const Tokens& tokens, std::size_t at) {
    if (!tokens.starts_a_line(at)) return false;
    return tokens.at(at).kind == Token::Kind::sign ? tokens.is_any(at, " ++ -- ! ~ # @ ")
                                                   : !tokens.is_any(at, " in instanceof extends ");
}

bool is_a_bare_jump(const Tokens& tokens, std::size_t at) {
    return tokens.is_any(at, " return break continue ") && tokens.starts_a_line(at + 1);
}

bool adds_to_its_arguments(const Tokens& tokens, std::size_t opening) {
    const auto says_so = [](const std::string& word) {
        return is_among(word,
                        " assign define prototype extend extends inherit inherits mix mixin mixins "
                        "augment implement ");
    };
    return tokens[opening] == "(" && (tokens.is_any(opening - 1, " ) } call ") ||
                                      std::ranges::any_of(words_in(tokens[opening - 1]), says_so));
}

bool has_a_game_loop(const Tokens& tokens, Stretch code) {
    for (std::size_t at = code.begin; at < code.end; ++at) {
        if ((tokens[at] == "while" && tokens.partner(at + 1) <= at + 5 &&
             tokens.find(tokens.inside(at + 1), " < > -- ") == tokens.partner(at + 1)) ||
            (tokens[at] == ";" && tokens[at + 1] == ";" && tokens[at - 1] == "("))
            return true;
    }
    return false;
}

std::size_t end_of_expression(const Tokens& tokens, Stretch within) {
    std::size_t at = within.begin;
    while (at < within.end && !tokens.is_any(at, " ; , ) ] } ") &&
           !(at > within.begin && starts_anew(tokens, at) && ends_a_value(tokens, at - 1)))
        at = tokens.after(at);
    return min(at, within.end);
}

std::size_t end_of_statement(const Tokens& tokens, Stretch within, int depth) {
    if (within.empty() || depth > deepest_nesting) return within.end;
    std::size_t end = is_a_bare_jump(tokens, within.begin) ? within.begin + 1
                                                           : end_of_compound(tokens, within, depth);
    if (end == 0) {
        end = end_of_expression(tokens, within);
        while (end < within.end && tokens[end] == ",")
            end = end_of_expression(tokens, {end + 1, within.end});
    }
    if (tokens[end] == ";") ++end;
    return std::clamp(end, within.begin + 1, within.end);
}

std::size_t end_of_path(const Tokens& tokens, std::size_t at) {
    ++at;
    while (tokens[at] == "." && tokens.at(at + 1).is_word()) at += 2;
    return at;
}

std::optional<FunctionLiteral> function_at(const Tokens& tokens, std::size_t at) {
    const std::size_t start = at;
    if (tokens[at] == "async" && tokens[at + 1] != "=>") ++at;
    if (tokens[at] == "function") {
        at += tokens[at + 1] == "*" ? 2U : 1U;
        const bool has_a_name = tokens.at(at).is_word();
        std::optional<FunctionLiteral> found = method_at(tokens, has_a_name ? at + 1 : at);
        if (found) found->whole.begin = start;
        if (found && has_a_name) found->name = tokens[at];
        return found;
    }
    const bool has_brackets = tokens[at] == "(";
    if ((!has_brackets && !tokens.at(at).is_word()) || tokens[tokens.after(at)] != "=>")
        return std::nullopt;
    const std::size_t body = tokens.after(at) + 1;
    const std::size_t end = tokens[body] == "{" ? min(tokens.after(body), tokens.size())
                                                : end_of_expression(tokens, {body, tokens.size()});
    return FunctionLiteral{.whole = {start, end},
                           .parameters = has_brackets ? tokens.inside(at) : Stretch{at, at + 1},
                           .body = {body, end}};
}

std::optional<FunctionLiteral> method_at(const Tokens& tokens, std::size_t opening) {
    if (tokens[opening] != "(" || tokens[tokens.after(opening)] != "{" ||
        tokens.is_any(opening - 1, " if for while switch catch with await ") ||
        tokens[opening - 2] == "extends")
        return std::nullopt;
    const std::size_t body = tokens.after(opening);
    const std::size_t end = min(tokens.after(body), tokens.size());
    return FunctionLiteral{
        .whole = {opening, end}, .parameters = tokens.inside(opening), .body = {body, end}};
}

void add_bound_names(const Tokens& tokens, Stretch pattern, std::vector<std::string>& names,
                     int depth) {
    const std::size_t at = pattern.begin + (tokens[pattern.begin] == "..." ? 1 : 0);
    if (at >= pattern.end || depth > deepest_nesting) return;
    if (tokens.at(at).is_word()) names.emplace_back(tokens[at]);
    if (!tokens.is_any(at, " { [ ")) return;
    for (Stretch part : tokens.split_at_commas(tokens.inside(at))) {
        if (tokens[at] == "{" && tokens[tokens.after(part.begin)] == ":")
            part.begin = tokens.after(part.begin) + 1;
        add_bound_names(tokens, part, names, depth + 1);
    }
}

void Edits::replace(Stretch stretch, std::string text) {
    if (stretch.empty()) return;
    edits_.push_back({tokens_.at(stretch.begin).offset, tokens_.at(stretch.end - 1).end_offset(),
                      std::move(text)});
}

void Edits::insert_before(std::size_t token, std::string text) {
    edits_.push_back({tokens_.at(token).offset, tokens_.at(token).offset, std::move(text)});
}

void Edits::insert_after(std::size_t token, std::string text) {
    const std::size_t end = tokens_.at(token).end_offset();
    edits_.push_back({end, end, std::move(text)});
}

std::string Edits::applied_to(std::string_view text) {
    // At one place the insertions come first, and then the longest replacement.
    std::ranges::stable_sort(edits_, {}, [](const Edit& edit) {
        return std::pair(edit.from, edit.to == edit.from ? 0 : std::string::npos - edit.to);
    });
    std::string edited;
    std::size_t done = 0;
    for (const Edit& edit : edits_) {
        if (edit.from < done) continue;
        edited += text.substr(done, edit.from - done);
        edited += edit.text;
        const auto lost = std::ranges::count(text.substr(edit.from, edit.to - edit.from), '\n') -
                          std::ranges::count(edit.text, '\n');
        edited.append(static_cast<std::size_t>(std::max<std::ptrdiff_t>(lost, 0)), '\n');
        done = edit.to;
    }
    return edited += text.substr(done);
}

}  // namespace graze::code::js
