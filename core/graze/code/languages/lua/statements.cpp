#include "graze/code/languages/lua/statements.hpp"

#include <algorithm>

#include "graze/code/read/game_words.hpp"
#include "graze/geometry/shapes.hpp"

namespace graze::code {
namespace {

/// Each function takes the place where its part starts, and returns the place after it.
class LuaParser {
public:
    explicit LuaParser(LuaSyntax& syntax) : syntax_(syntax), tokens_(syntax.tokens) {}

    std::size_t block(std::size_t at) {
        while (at < tokens_.size() && !tokens_.is_any(at, " end else elseif until "))
            at = tokens_[at] == ";" ? at + 1 : statement(at);
        return at;
    }

private:
    static constexpr int deepest = 200;  // As in Lua itself.

    std::size_t statement(std::size_t begin) {
        if (depth_ == deepest) return tokens_.size();
        const std::size_t index = syntax_.statements.size();
        LuaStatement made{.all = {begin}, .parent = current_, .is_in_a_function = functions_ > 0};
        syntax_.statements.emplace_back();
        current_ = index;
        ++depth_;
        made.all.end = min(max(rest_of(made), begin + 1), tokens_.size());
        --depth_;
        current_ = made.parent;
        return (syntax_.statements[index] = std::move(made)).all.end;
    }

    std::size_t rest_of(LuaStatement& made) {
        std::size_t at = made.all.begin;
        if (tokens_[at] == "::") return at + 3;
        if (tokens_[at] == "goto" && tokens_.at(at + 1).is_word()) return at + 2;
        if (tokens_[at] == "repeat") return expression(block(at + 1) + 1);
        if (tokens_.is_any(at, " if while for do ")) return compound(at);
        if (tokens_[at] == "return") return values(made, at + 1);
        made.is_local = tokens_[at] == "local";
        at += made.is_local ? 1 : 0;
        if (tokens_[at] == "function") {
            made.targets = {{at + 1, past_name(at + 1)}};
            return function(at);
        }
        for (;; ++at) {
            made.targets.push_back({at, made.is_local ? at + 1 : operand(at)});
            at = made.targets.back().end;
            if (made.is_local && tokens_[at] == "<") at += 3;
            if (tokens_[at] != ",") break;
        }
        if (tokens_.is_any(at, " % ^ .. ") && tokens_[at + 1] == "=") ++at;
        if (tokens_.is_any(at, " = += -= *= /= ")) return values(made, at + 1);
        if (!made.is_local) made.targets.clear();
        return at;
    }

    std::size_t compound(std::size_t at) {
        while (tokens_.is_any(at, " if while for elseif else do ")) {
            const bool has_a_head = !tokens_.is_any(at, " do else ");
            while (has_a_head && at < tokens_.size() && !tokens_.is_any(at, " then do "))
                at = past_item(at);
            at = block(at + 1);
        }
        return at + 1;
    }

    std::size_t values(LuaStatement& made, std::size_t begin) {
        std::size_t at = expression(begin);
        while (tokens_[at] == ",") at = expression(at + 1);
        made.values = {begin, at};
        return at;
    }

    std::size_t expression(std::size_t at) {
        constexpr std::string_view operators = " + - * / % ^ .. == ~= < <= > >= and or & | ~ ";
        for (;;) {
            while (tokens_.is_any(at, " not - # ~ ")) ++at;
            at = operand(at);
            if (!tokens_.is_any(at, operators)) return at;
            while (tokens_.is_any(at, operators)) ++at;
        }
    }

    std::size_t operand(std::size_t at) {
        const Token& first = tokens_.at(at);
        if (first.text == "function") return tokens_[at + 1] == "(" ? function(at) : at;
        if (at >= tokens_.size() || (first.is_word() && is_keyword(first.text, Language::lua)))
            return at;
        const bool may_go_on =
            first.text == "(" || (first.is_word() && !tokens_.is_any(at, " nil true false "));
        at = past_item(at);
        while (may_go_on) {
            if (tokens_.is_any(at, " . : ")) {
                at += 2;
            } else if (tokens_.is_any(at, " ( [ { ") || tokens_.at(at).kind == Token::Kind::text) {
                at = past_item(at);
            } else {
                break;
            }
        }
        return at;
    }

    /// A token, a function, or brackets with any functions in them.
    std::size_t past_item(std::size_t at) {
        if (tokens_[at] == "function") return function(at);
        const std::size_t past = tokens_.after(at);
        for (++at; at < min(past, tokens_.size());)
            at = tokens_[at] == "function" ? function(at) : at + 1;
        return max(at, past);
    }

    std::size_t past_name(std::size_t at) const {
        if (!tokens_.at(at).is_word()) return at;
        for (++at; tokens_.is_any(at, " . : ");) at += 2;
        return at;
    }

    std::size_t function(std::size_t keyword) {
        const std::size_t index = syntax_.functions.size();
        syntax_.functions.push_back({{keyword}, current_.value_or(0)});
        ++functions_;
        const std::size_t past = block(tokens_.after(past_name(keyword + 1))) + 1;
        --functions_;
        return syntax_.functions[index].all.end = min(past, tokens_.size());
    }

    LuaSyntax& syntax_;
    const Tokens& tokens_;
    std::optional<std::size_t> current_;
    int depth_ = 0;
    int functions_ = 0;
};

}  // namespace

LuaSyntax::LuaSyntax(const Tokens& its_tokens) : tokens(its_tokens) {
    LuaParser parser(*this);
    for (std::size_t at = 0; at < tokens.size();) at = parser.block(at) + 1;
}

bool LuaSyntax::defines_a_function(const LuaStatement& statement) const {
    return statement.targets.size() == 1 &&
           (tokens[statement.targets[0].begin - 1] == "function" ||
            (!statement.values.empty() && tokens[statement.values.begin] == "function"));
}

bool LuaSyntax::is_in_set_up(const LuaStatement& statement) const {
    if (!statement.parent) return false;
    const LuaStatement& parent = statements[*statement.parent];
    if (!defines_a_function(parent)) return false;
    const Stretch name = parent.targets.front();
    if (tokens[name.begin] == "love") return tokens[name.begin + 2] == "load";
    const Stretch value = statement.values;
    const bool is_a_number = tokens.at(value.end - 1).kind == Token::Kind::number &&
                             value.end == value.begin + (tokens[value.begin] == "-" ? 2 : 1);
    return !statement.is_local && value.begin == statement.all.begin + 2 &&
           (is_a_number || tokens[value.begin] == "require") &&
           sets_a_game_up(tokens[name.end - 1]);
}

std::string LuaSyntax::made_class_of(const LuaStatement& statement) const {
    const bool has_a_name = statement.parent && defines_a_function(statements[*statement.parent]);
    const std::size_t name = has_a_name ? statements[*statement.parent].targets[0].begin : 0;
    return std::string(has_a_name ? tokens[name] : "made") + "_object";
}

bool LuaSyntax::is_a_closure_of_an_object(const LuaStatement& statement) const {
    if (!statement.is_in_a_function || !defines_a_function(statement)) return false;
    const Stretch name = statement.targets.front();
    const auto declares_it = [&](const LuaStatement& other) {
        return other.parent == statement.parent && other.is_local &&
               tokens[other.targets.front().begin] == tokens[name.begin];
    };
    return name.end == name.begin + 3 && tokens[name.begin + 1] == "." &&
           std::ranges::any_of(statements, declares_it);
}

std::string LuaSyntax::root_of(Stretch target) const {
    const bool has_a_member = target.end > target.begin + 2 && tokens[target.begin + 1] == ".";
    if (has_a_member && tokens[target.begin] == "_G") return std::string(tokens[target.begin + 2]);
    const bool extends_lua = has_a_member && tokens.is_any(target.begin, " math table string ");
    return tokens.joined({target.begin, target.begin + (extends_lua ? 3 : 1)});
}

std::multimap<std::string, const LuaStatement*> LuaSyntax::top_locals() const {
    std::multimap<std::string, const LuaStatement*> found;
    for (const LuaStatement& statement : statements) {
        if (statement.parent || !statement.is_local) continue;
        for (const Stretch target : statement.targets) found.emplace(root_of(target), &statement);
    }
    return found;
}

std::multimap<std::string, const LuaStatement*> LuaSyntax::globals() const {
    const auto locals = top_locals();
    std::multimap<std::string, const LuaStatement*> found;
    for (const LuaStatement& statement : statements) {
        if (statement.is_local || (statement.parent && !is_in_set_up(statement))) continue;
        for (const Stretch target : statement.targets) {
            const std::string root = root_of(target);
            const std::string whole = tokens.joined(target);
            if (whole == "_G." + root || (whole == root && !locals.contains(root)))
                found.emplace(root, &statement);
            if (target.end == target.begin + 3 && defines_a_function(statement) &&
                root == tokens[target.begin] && !locals.contains(root))
                found.emplace(lua_member_at(tokens, target.begin), &statement);
        }
    }
    return found;
}

std::string lua_member_at(const Tokens& tokens, std::size_t at) {
    return std::string(tokens[at]).append(".").append(tokens[at + 2]);
}

bool is_a_lua_variable(const Tokens& tokens, std::size_t at) {
    return tokens.at(at).is_word() && !tokens.is_any(at - 1, " . : ") &&
           !(tokens[at + 1] == "=" && tokens.is_any(at - 1, " { , ")) &&
           !is_keyword(tokens[at], Language::lua) && !tokens.is_any(at, " nil true false ");
}

}  // namespace graze::code
