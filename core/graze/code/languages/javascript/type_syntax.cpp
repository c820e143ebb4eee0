#include "graze/code/languages/javascript/type_syntax.hpp"

#include "graze/code/languages/javascript/syntax.hpp"

namespace graze::code::js {
namespace {

/// As opposed to a type in brackets.
bool holds_parameters(const Tokens& tokens, std::size_t opening) {
    return tokens.is_any(opening + 1, " ) ... ") ||
           tokens.is_any(tokens.after(opening + 1), " : , ? ) ");
}

std::optional<std::size_t> end_of_simple_type(const Tokens& tokens, std::size_t at, int depth) {
    while (tokens.is_any(at, " keyof typeof readonly unique infer asserts new abstract ? - ") &&
           (tokens.at(at + 1).kind != Token::Kind::sign || tokens.is_any(at + 1, " ( [ { < ")))
        ++at;
    if (tokens[at] == "import") ++at;
    at = end_of_type_parameters(tokens, at);
    if (tokens[at] == "(" && tokens[tokens.after(at)] == "=>" && holds_parameters(tokens, at))
        return end_of_type(tokens, tokens.after(at) + 1, depth + 1);
    if (at >= tokens.size() ||
        (tokens.at(at).kind == Token::Kind::sign && !tokens.is_any(at, " ( [ { * ")))
        return std::nullopt;
    at = end_of_path(tokens, tokens.after(at) - 1);
    if (!tokens.starts_a_line(at)) at = end_of_type_arguments(tokens, at, depth + 1).value_or(at);
    while (tokens[at] == "[" && !tokens.starts_a_line(at)) at = tokens.after(at);
    return at;
}

}  // namespace

std::optional<std::size_t> end_of_type(const Tokens& tokens, std::size_t at, int depth) {
    if (depth > deepest_nesting) return std::nullopt;
    std::optional<std::size_t> end =
        end_of_simple_type(tokens, tokens.is_any(at, " | & ") ? at + 1 : at, depth);
    while (end &&
           (tokens.is_any(*end, " | & ") || (tokens[*end] == "is" && !tokens.starts_a_line(*end))))
        end = end_of_simple_type(tokens, *end + 1, depth);
    if (!end || tokens[*end] != "extends") return end;
    for (const std::string_view sign : {"extends", "?", ":"}) {
        if (!end || tokens[*end] != sign) break;
        end = end_of_type(tokens, *end + 1, depth + 1);
    }
    return end;
}

std::optional<std::size_t> end_of_type_arguments(const Tokens& tokens, std::size_t at, int depth) {
    if (tokens[at] != "<") return std::nullopt;
    std::optional<std::size_t> end = end_of_type(tokens, at + 1, depth + 1);
    while (end && tokens[*end] == ",") end = end_of_type(tokens, *end + 1, depth + 1);
    return end && tokens[*end] == ">" ? std::optional(*end + 1) : std::nullopt;
}

std::size_t end_of_type_parameters(const Tokens& tokens, std::size_t at) {
    constexpr std::size_t longest = 400;
    if (tokens[at] != "<") return at;
    int open = 0;
    for (std::size_t next = at; next < at + longest && tokens[next] != ";";
         next = tokens.after(next)) {
        open += tokens[next] == "<" ? 1 : tokens[next] == ">" ? -1 : 0;
        if (open == 0) return next + 1;
    }
    return at;
}

std::optional<std::size_t> end_of_markup(const Tokens& tokens, Stretch within) {
    int open = 0;
    for (std::size_t at = within.begin; at < within.end; at = tokens.after(at)) {
        if (tokens[at] == ";" && tokens[at - 2] != "&") break;
        if (tokens[at] == "<") open += tokens[at + 1] == "/" ? -1 : 1;
        if (tokens[at] != ">") continue;
        if (tokens[at - 1] == "/" && tokens[at - 2] != "<") --open;
        if (open == 0) return at + 1;
    }
    return std::nullopt;
}

}  // namespace graze::code::js
