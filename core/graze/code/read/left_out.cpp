#include "graze/code/read/left_out.hpp"

#include <algorithm>
#include <vector>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/adapter.hpp"

namespace graze::code {
namespace {

bool ends_an_operand(const Tokens& tokens, std::size_t at) {
    return tokens.at(at).kind == Token::Kind::sign ? tokens.is_any(at, " ) ] } ++ -- ")
                                                   : !tokens.is_any(at, " and or not if ");
}

bool begins_a_statement(const Tokens& tokens, std::size_t at, Language language) {
    if (tokens.is_any(at - 1, " ; { } then do ")) return true;
    if (tokens[at - 1] == "else") return !support_for(language).grammar.has_whole_numbers;
    if (tokens[at - 1] == ")" &&
        tokens.is_any(tokens.partner(at - 1) - 1, " if while for foreach "))
        return true;
    const bool follows_a_head =
        tokens[at - 1] == ":" && !support_for(language).grammar.has_patterns;
    return tokens.starts_a_line(at) && !facts_of(language).is_compiled &&
           (follows_a_head || ends_an_operand(tokens, at - 1));
}

bool ends_a_statement(const Tokens& tokens, std::size_t at, Language language) {
    if (at >= tokens.size() || tokens.is_any(at, " ; } ) ] ")) return true;
    if (facts_of(language).is_compiled) return false;
    if (support_for(language).grammar.first_index == 1 && tokens.is_any(at, " end else elseif "))
        return true;
    return tokens.starts_a_line(at) && ends_an_operand(tokens, at - 1) &&
           tokens.at(at).kind != Token::Kind::sign && !tokens.is_any(at, " and or ");
}

}  // namespace

std::optional<SimpleStatement> simple_statement_at(const Tokens& tokens, std::size_t at,
                                                   Language language, bool counts_any_change) {
    if (!tokens.at(at).is_word() || !begins_a_statement(tokens, at, language) ||
        (is_keyword(tokens[at], language) && !tokens.is_any(at, " this self super ")))
        return std::nullopt;
    const auto is_a_dot = [&](std::size_t place) {
        return tokens.is_any(place, " -> :: ") ||
               tokens.is_any(place, support_for(language).grammar.member_signs);
    };
    std::size_t mark = at + 1;
    while (is_a_dot(mark) && tokens.at(mark + 1).is_word()) mark += 2;
    std::size_t end = mark;
    while (!ends_a_statement(tokens, end, language) && (is_a_dot(end) || tokens[end] == "("))
        end = is_a_dot(end) ? end + 2 : tokens.after(end);
    const bool is_a_call = end > mark && ends_a_statement(tokens, end, language);
    const bool is_a_change = counts_any_change ? tokens.is_any(mark, " = += -= ++ -- ")
                                               : mark > at + 1 && tokens.is_any(mark, " = += -= ");
    if (!is_a_call && !is_a_change) return std::nullopt;
    for (; !ends_a_statement(tokens, end, language); end = tokens.after(end)) {
        // The lines of a Lua function are in no brackets.
        if (tokens[end] == "function") return std::nullopt;
    }
    if (tokens.is_any(end, " ) ] ")) return std::nullopt;
    return SimpleStatement{{at, end}, tokens.joined({at, mark}), is_a_call};
}

std::string without_what_is_left_out(std::string text, Language language,
                                     std::vector<std::string> heads) {
    const std::size_t mark = heads.empty() ? text.rfind(left_out_mark) : text.size();
    if (mark == std::string::npos) return text;
    const bool is_an_adapters = heads.empty();
    const std::size_t first = mark + left_out_mark.size();
    if (is_an_adapters)
        heads = split_at(text.substr(first, text.find('\n', first) - first), ", \r");
    const std::string whole = text;
    const Outline outline = outline_of(whole, language);
    if (is_an_adapters && adapter_in(outline) == nullptr) return text;
    const Tokens& tokens = outline.tokens;
    const Grammar& grammar = support_for(language).grammar;
    for (const Function& function : outline.functions) {
        if (tokens.at(function.body.end - 1).offset > mark) continue;
        for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
            const std::optional<SimpleStatement> one =
                simple_statement_at(tokens, at, language, true);
            if (!one || std::ranges::count(heads, one->head) == 0) continue;
            blank_out(text, tokens.at(at).offset, tokens.at(one->all.end - 1).end_offset());
            // A block of Python's, or an `if` with no braces, must hold something.
            if (grammar.has_whole_numbers || grammar.has_patterns) text[tokens.at(at).offset] = '0';
        }
    }
    return text;
}

}  // namespace graze::code
