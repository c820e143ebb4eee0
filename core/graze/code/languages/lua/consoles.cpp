// PICO-8 and the Playdate add a little syntax to Lua, which is an error in any other file. LuaJIT
// has one keyword fewer.
#include <algorithm>
#include <map>
#include <string>

#include "graze/code/languages/lua/lua.hpp"
#include "graze/code/languages/lua/statements.hpp"
#include "graze/code/languages/other_languages.hpp"

namespace graze::code {
namespace {

bool has_a_word_of(const Tokens& tokens, std::string_view words, std::string_view next) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens.is_any(at + 1, next) && tokens.is_any(at, words) &&
            !tokens.is_any(at - 1, " . : "))
            return true;
    }
    return false;
}

bool is_for_the_playdate(const Tokens& tokens) {
    return has_a_word_of(tokens, " playdate pd gfx ", " . ") ||
           has_in_a_row(tokens, {" ) ", " . ", " extends ", " ( "}) ||
           (tokens[0] == "import" && tokens.at(1).kind == Token::Kind::text);
}

/// Each is the offset up to which the text is replaced, and what it is replaced with.
using LuaEdits = std::multimap<std::size_t, std::pair<std::size_t, std::string>>;

std::string with_edits(const std::string& text, const LuaEdits& edits) {
    std::string changed;
    std::size_t copied = 0;
    for (const auto& [from, edit] : edits) {
        changed.append(text, copied, from - min(copied, from)).append(edit.second);
        copied = max(max(copied, from), edit.first);
    }
    return changed.append(text, copied);
}

/// `!=`, and `if (test) statement` on one line.
std::string with_plain_conditions(const std::string& text) {
    const Tokens tokens(text, Language::lua);
    LuaEdits edits;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] == "!=")
            edits.insert({tokens.at(at).offset, {tokens.at(at).end_offset(), "~="}});
        std::size_t past = tokens.after(at + 1);
        if (tokens[at] != "if" || tokens[at + 1] != "(" || !tokens.at(past).is_word() ||
            tokens.starts_a_line(past) || tokens.is_any(past, " then and or "))
            continue;
        edits.insert({tokens.at(past).offset, {0, " then "}});
        while (past < tokens.size() && !tokens.starts_a_line(past)) past = tokens.after(past);
        edits.insert({tokens.at(past - 1).end_offset(), {0, " end"}});
    }
    return with_edits(text, edits);
}

/// `x += 1`.
std::string with_plain_assignments(const std::string& text) {
    const Tokens tokens(text, Language::lua);
    LuaEdits edits;
    for (const LuaStatement& statement : LuaSyntax(tokens).statements) {
        if (statement.targets.size() != 1 || statement.values.empty()) continue;
        const Stretch sign{statement.targets.front().end, statement.values.begin};
        std::string operation = tokens.joined(sign);
        if (operation.size() < 2 || statement.is_local) continue;
        operation.pop_back();
        edits.insert(
            {tokens.at(sign.begin).offset,
             {tokens.at(sign.end - 1).end_offset(),
              fmt::format("= {} {} (", tokens.joined(statement.targets.front()), operation)}});
        edits.insert({tokens.at(statement.all.end - 1).end_offset(), {0, ");"}});
    }
    return with_edits(text, edits);
}

/// `goto` as the name of a variable or a field.
std::string with_plain_names(const std::string& text, const Tokens& tokens) {
    LuaEdits edits;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] == "goto" &&
            (tokens.is_any(at - 1, " . : ") || !tokens.at(at + 1).is_word()))
            edits.insert({tokens.at(at).end_offset(), {0, "_"}});
    }
    return with_edits(text, edits);
}

}  // namespace

bool is_for_pico8(const Tokens& tokens) {
    return has_a_word_of(tokens,
                         " _update _update60 _draw flr btn btnp spr mget fget rectfill circfill "
                         "sspr pset rnd ",
                         " ( ") &&
           !has_a_word_of(tokens, " love math ", " . ");
}

std::string in_plain_lua(const std::string& text) {
    const Tokens tokens(text, Language::lua);
    if (is_for_pico8(tokens)) return with_plain_assignments(with_plain_conditions(text));
    if (is_for_the_playdate(tokens)) return with_plain_assignments(text);
    return with_plain_names(text, tokens);
}

}  // namespace graze::code
