#include "graze/code/read/lexer.hpp"

#include <algorithm>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Kind = Token::Kind;

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_in_a_word(char c) {
    return c == '_' || c == '$' || is_digit(c) || (c >= 'a' && c <= 'z') ||
           (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) > 127;
}

/// Each of these is given the rest of the text, and returns the length of what starts it.
std::size_t line_length(std::string_view rest) {
    return min(rest.find('\n'), rest.size());
}

std::size_t comment_length(std::string_view rest, std::string_view mark) {
    if (mark == "//" && rest.starts_with("/*")) return length_through(rest, "*/", 2);
    return rest.starts_with(mark) ? line_length(rest) : 0;
}

std::size_t text_length(std::string_view rest) {
    if (rest.starts_with(R"(""")") || rest.starts_with("'''"))
        return length_through(rest, rest.substr(0, 3), 3);
    return rest[0] == '"' || rest[0] == '\'' || rest[0] == '`' ? quoted_length(rest) : 0;
}

std::size_t directive_length(std::string_view rest) {
    std::size_t length = line_length(rest);
    while (length < rest.size() &&
           (rest.substr(0, length).ends_with('\\') || rest.substr(0, length).ends_with("\\\r")))
        length += 1 + line_length(rest.substr(length + 1));
    return length;
}

std::size_t word_length(std::string_view rest, bool is_number) {
    std::size_t length = 1;
    for (; length < rest.size(); ++length) {
        const char c = rest[length];
        const bool in_exponent =
            (c == '-' || c == '+') && (rest[length - 1] == 'e' || rest[length - 1] == 'E');
        const bool separates = c == '\'' && length + 1 < rest.size() && is_digit(rest[length + 1]);
        if (!is_in_a_word(c) && !(is_number && (c == '.' || in_exponent || separates))) break;
    }
    return length;
}

std::size_t sign_length(std::string_view rest) {
    if (rest.size() > 2 && is_among(rest.substr(0, 3), " ... === !== ")) return 3;
    return rest.size() > 1 && rest[1] != ' ' &&
                   is_among(rest.substr(0, 2),
                            " => -> :: == != ~= <= >= && || ++ -- += -= *= /= ?. .. ")
               ? 2
               : 1;
}

Token first_token(std::string_view rest, const LanguageSupport& language, std::string_view before) {
    if (const Token own = language.own_token(rest, before); !own.text.empty()) return own;
    if (const std::size_t length = comment_length(rest, language.facts.comment))
        return {Kind::comment, rest.substr(0, length)};
    if (const std::size_t length = text_length(rest)) return {Kind::text, rest.substr(0, length)};
    if (rest.starts_with("#!") || (rest[0] == '#' && language.facts.is_compiled))
        return {Kind::directive, rest.substr(0, directive_length(rest))};
    if (is_digit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && is_digit(rest[1])))
        return {Kind::number, rest.substr(0, word_length(rest, true))};
    if (is_in_a_word(rest[0])) return {Kind::word, rest.substr(0, word_length(rest, false))};
    return {Kind::sign, rest.substr(0, sign_length(rest))};
}

/// 0, 1 and 2 for the three opening brackets, and 3, 4 and 5 for the closing ones.
std::size_t bracket_kind(const Token& token) {
    return token.kind == Kind::sign ? std::string_view("([{)]}").find(token.text[0])
                                    : std::string_view::npos;
}

}  // namespace

std::vector<std::string> split_at(std::string_view text, std::string_view marks) {
    std::vector<std::string> parts;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = min(text.find_first_of(marks, at), text.size());
        if (end > at) parts.emplace_back(text.substr(at, end - at));
        at = end + 1;
    }
    return parts;
}

std::size_t length_through(std::string_view rest, std::string_view closing, std::size_t from) {
    const std::size_t at = rest.find(closing, from);
    return at == std::string_view::npos ? rest.size() : at + closing.size();
}

std::size_t quoted_length(std::string_view rest) {
    for (std::size_t at = 1; at < rest.size(); at += rest[at] == '\\' ? 2U : 1U) {
        if (rest[at] == rest[0]) return at + 1;
        if (rest[at] == '\n' && rest[0] != '`') return at;
    }
    return rest.size();
}

std::vector<Token> split_into_tokens(std::string_view text, Language language) {
    std::vector<Token> tokens;
    const LanguageSupport& support = support_for(language);
    int line = 1;
    for (std::size_t at = 0; at < text.size();) {
        if (static_cast<unsigned char>(text[at]) <= ' ') {
            line += text[at++] == '\n' ? 1 : 0;
            continue;
        }
        Token token =
            first_token(text.substr(at), support, tokens.empty() ? "(" : tokens.back().text);
        token.offset = at;
        token.line = line;
        line += static_cast<int>(std::ranges::count(token.text, '\n'));
        at = token.end_offset();
        tokens.push_back(token);
    }
    return tokens;
}

Tokens::Tokens(std::string_view text, Language language)
    : list_(split_into_tokens(text, language)), end_{.offset = text.size()} {
    std::erase_if(list_, [](const Token& token) {
        return token.kind == Kind::comment || token.kind == Kind::directive;
    });
    partners_.assign(size(), size());
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < size(); ++i) {
        const std::size_t kind = bracket_kind(list_[i]);
        if (kind < 3) open.push_back(i);
        if (open.empty() || kind != bracket_kind(list_[open.back()]) + 3) continue;
        partners_[i] = open.back();
        partners_[open.back()] = i;
        open.pop_back();
    }
}

bool Tokens::is_any(std::size_t place, std::string_view spaced_list) const {
    return place < size() && is_among(list_[place].text, spaced_list);
}

std::size_t Tokens::after(std::size_t place) const {
    return (bracket_kind(at(place)) < 3 ? partner(place) : place) + 1;
}

std::size_t Tokens::find(Stretch stretch, std::string_view spaced_list) const {
    for (std::size_t i = stretch.begin; i < stretch.end; i = after(i)) {
        if (is_any(i, spaced_list)) return i;
    }
    return stretch.end;
}

std::vector<Stretch> Tokens::split_at_commas(Stretch stretch, bool typed) const {
    std::vector<Stretch> parts;
    int angles = 0;
    for (std::size_t i = stretch.begin; i < stretch.end; i = after(i)) {
        if (typed && (*this)[i] == "<") ++angles;
        if (typed && (*this)[i] == ">") --angles;
        if ((*this)[i] == "," && angles <= 0)
            parts.push_back({std::exchange(stretch.begin, i + 1), i});
    }
    if (!stretch.empty()) parts.push_back(stretch);
    return parts;
}

std::string Tokens::joined(Stretch stretch) const {
    std::string text;
    for (std::size_t i = stretch.begin; i < stretch.end; ++i) {
        if (i > stretch.begin && at(i).is_word() && at(i - 1).is_word()) text += ' ';
        text += (*this)[i];
    }
    return text;
}

std::optional<Token> Tokens::unmatched() const {
    // The innermost is the likeliest slip: it leaves all those round it open too.
    std::optional<Token> found;
    for (std::size_t i = 0; i < size(); ++i) {
        const std::size_t kind = bracket_kind(list_[i]);
        if (kind > 5 || partners_[i] != size()) continue;
        if (kind > 2) return found ? found : list_[i];
        found = list_[i];
    }
    return found;
}

bool is_keyword(std::string_view word, Language language) {
    return is_among(word, " if else for while return break ") ||
           is_among(word, support_for(language).grammar.keywords);
}

}  // namespace graze::code
