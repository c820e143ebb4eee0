#include "graze/code/languages/lua/luajit.hpp"

namespace graze::code {
namespace {

/// `//`, a bitwise operator, `<const>` or `<close>`.
bool is_lua54_syntax(const Tokens& tokens, std::size_t i) {
    return tokens.is_any(i, " & | ~ ") ||
           (tokens.is_any(i, " / < > ") && tokens[i + 1] == tokens[i]) ||
           (tokens[i] == "<" && tokens.is_any(i + 1, " const close ") && tokens[i + 2] == ">");
}

bool is_lua54_name(const Tokens& tokens, std::size_t i) {
    if (tokens[i] == "atan" && tokens[i + 1] == "(")
        return tokens.split_at_commas(tokens.inside(i + 1)).size() == 2;
    return tokens[i] == "_ENV" ||
           (tokens[i] == "math" && tokens[i + 1] == "." &&
            tokens.is_any(i + 2, " type tointeger maxinteger mininteger ult "));
}

bool is_integer_literal(std::string_view text) {
    constexpr std::size_t none = std::string_view::npos;
    if (text.starts_with("0x") || text.starts_with("0X"))
        return text.find_first_not_of("0123456789abcdefABCDEF", 2) == none;
    return text.find_first_not_of("0123456789") == none;
}

/// Empty if the token stays as it is.
std::string luajit_spelling(const Tokens& tokens, std::size_t i) {
    const std::string_view text = tokens[i];
    if (is_integer_literal(text)) return std::string(text) + ".0";
    // Lua has no hook for operators on numbers, but it has one for an operand put between them.
    if (text == "%") return "% graze_modulo %";
    if (text == "__mod") return "graze__mod";
    // This is the next in precedence, and LuaJIT has no use for it. Debian's Lua 5.4.4 loses its
    // place, and may crash, if the stack grows during __concat.
    if (text == "..") return "<< graze_join <<";
    if (text == "require" && tokens.is_any(i + (tokens[i + 1] == "(" ? 2 : 1), R"( "bit" 'bit' )"))
        return "graze_require_bit";
    return {};
}

}  // namespace

LuaDialect dialect_of(const Tokens& tokens) {
    bool names_lua54 = false;
    bool names_luajit = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (!tokens.at(i).is_word()) {
            if (is_lua54_syntax(tokens, i)) return LuaDialect::lua54;
            continue;
        }
        if (is_lua54_name(tokens, i)) names_lua54 = true;
        if (tokens[i + 1] == "." && tokens.is_any(i, " love bit ")) names_luajit = true;
    }
    if (names_luajit) return LuaDialect::luajit;
    return names_lua54 ? LuaDialect::lua54 : LuaDialect::either;
}

std::string with_luajit_operators(std::string_view source, const Tokens& tokens) {
    std::string changed;
    std::size_t copied = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string spelling = luajit_spelling(tokens, i);
        if (spelling.empty()) continue;
        changed.append(source.substr(copied, tokens.at(i).offset - copied)).append(spelling);
        copied = tokens.at(i).end_offset();
    }
    return changed.append(source.substr(copied));
}

}  // namespace graze::code
