#include "graze/code/write/plain_reader.hpp"

#include <algorithm>
#include <map>
#include <numbers>
#include <utility>

#include <fmt/format.h>

#include "graze/code/write/expression_reader.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::writing {
namespace {

/// Plain code splits into tokens as JavaScript does.
constexpr code::Language plain_is_part_of = code::Language::javascript;

Expression in_brackets(Expression inner) {
    const std::string type = inner.type;
    return {Expression::Kind::brackets, "", type, {std::move(inner)}};
}

class PlainReader final : public ExpressionReader {
public:
    PlainReader(const code::Tokens& its_tokens, std::string_view text)
        : ExpressionReader(its_tokens, 0), comments_(split_into_tokens(text, plain_is_part_of)) {
        std::erase_if(comments_, [](const code::Token& token) {
            return token.kind != code::Token::Kind::comment;
        });
    }

    PlainCode read() {
        code_.statements = statements_up_to("");
        return std::move(code_);
    }

private:
    using Form = Expression::Kind;
    using Kind = Statement::Kind;
    /// In one statement. This and limits::nesting keep the tree shallow enough for the stack.
    static constexpr int most_operands = 150;

    std::string complaint() const override {
        if (at >= tokens.size())
            return fmt::format("line {} is not finished", tokens.at(tokens.size() - 1).line);
        return fmt::format("line {} is not plain code at `{}`", tokens.at(at).line,
                           printable(tokens[at]));
    }

    std::string name() {
        if (!tokens.at(at).is_word() ||
            tokens.is_any(at, " if else for while return break function "))
            fail();
        return std::string(tokens[at++]);
    }

    /// A few lines from a function use names that they do not declare.
    std::string type_of(const std::string& name) const {
        return types_.contains(name) ? types_.at(name) : "number";
    }

    Expression prefix(const std::string& wanted) override {
        if (++operands_ > most_operands) fail();
        if (take("#")) return {Form::intrinsic, "count", "index", {prefix("")}};
        return ExpressionReader::prefix(wanted);
    }

    Expression combined(const std::string& sign, std::vector<Expression> parts) override {
        // Some languages would group these otherwise, and `--` starts a comment in one.
        for (Expression& part : parts) {
            const bool is_unclear =
                sign == "?"         ? part.kind == Form::choice || part.text == "||"
                : parts.size() == 1 ? part.kind == Form::prefix
                                    : (sign == "==" || sign == "!=") && part.type == "bool" &&
                                          (part.kind == Form::infix || part.kind == Form::prefix);
            if (is_unclear) part = in_brackets(std::move(part));
        }
        // Where whole numbers are a type of their own, 1 / 2 is 0.
        if (sign == "/" && parts[0].type == "index" && parts[1].type == "index") {
            if (parts[0].kind == Form::literal && !parts[0].text.starts_with("0x")) {
                parts[0] = {Form::literal, parts[0].text + ".0", "number"};
            } else {
                const Expression one{Form::literal, "1.0", "number"};
                parts[0] = combined("*", {one, parts[0]});
            }
        }
        return ExpressionReader::combined(sign, std::move(parts));
    }

    std::vector<Expression> expressions_up_to(std::string_view end) {
        std::vector<Expression> parts;
        while (!take(end)) {
            parts.push_back(expression());
            if (tokens[at] != end) expect(",");
        }
        return parts;
    }

    /// One value, or several with commas between them.
    Expression one_or_several() {
        Expression all{Form::results, "", "results", {expression()}};
        while (take(",")) all.parts.push_back(expression());
        return all.parts.size() == 1 ? all.parts[0] : all;
    }

    Expression operand(const std::string& /*wanted*/) override {
        Expression value = primary();
        while (tokens.is_any(at, " . [ ")) {
            if (++operands_ > most_operands) fail();
            if (tokens[at++] == ".") {
                value = {Form::field, name(), "number", {std::move(value)}};
                continue;
            }
            const std::string type = is_list(value.type) ? value.type.substr(2) : "number";
            value = {Form::item, "", type, {std::move(value), expression()}};
            expect("]");
        }
        if (tokens.joined({at, at + 2}) == "**") {
            at += 2;
        } else if (!take("^")) {
            return value;
        }
        return {Form::intrinsic, "^", "number", {std::move(value), prefix("")}};
    }

    Expression primary() {
        const std::string text(tokens[at]);
        if (tokens.at(at).kind == code::Token::Kind::number) {
            ++at;
            return {Form::literal, text,
                    text.find_first_of(".eE") == std::string::npos ? "index" : "number"};
        }
        if (tokens.at(at).kind == code::Token::Kind::text) {
            if (!is_among(text.substr(0, 1), " ' \" ") || text.back() != text.front()) fail();
            ++at;
            return {Form::literal, text, "text"};
        }
        if (take("true") || take("false")) return {Form::literal, text, "bool"};
        if (take("{")) return table();
        if (!take("(")) return named();
        Expression inner = expression();
        expect(")");
        return in_brackets(std::move(inner));
    }

    Expression table() {
        Expression made{Form::table, "", "results"};
        for (; !take("}"); take(",")) {
            const std::string key = tokens[at + 1] == "=" ? name() + " = " : "";
            take("=");
            made.parts.push_back({Form::prefix, key, "", {expression()}});
        }
        return made;
    }

    /// A variable, a call, or something from Lua's or JavaScript's maths.
    Expression named() {
        std::string word = name();
        const bool is_free = !types_.contains(word);
        const bool is_of_maths = is_free && is_among(word, " math Math ") && take(".");
        if (is_of_maths) word = name();
        if (tokens[at] == "." && tokens[at + 2] == "(" && take(".")) word += '.' + name();
        if (take("(")) {
            const bool is_maths =
                is_of_maths || (is_among(word, " min max abs sqrt sin cos floor ") &&
                                !types_.contains(word + "()"));
            if (is_maths) code_.intrinsics.insert(word);
            return {is_maths ? Form::intrinsic : Form::call, word, type_of(word + "()"),
                    expressions_up_to(")")};
        }
        if (is_of_maths && is_among(word, " pi PI "))
            return {Form::literal, exact_text(std::numbers::pi), "number"};
        if (is_free && word == (is_of_maths ? "huge" : "Infinity"))
            return {Form::intrinsic, "infinity", "number"};
        if (is_free && is_among(word, " nil null undefined "))
            return {Form::literal, "null", "number"};
        if (is_of_maths) return {Form::field, word, "number", {{Form::name, "math"}}};
        return {Form::name, word, type_of(word)};
    }

    /// The type of a variable that holds this.
    static std::string held_as(const Expression& value) {
        return value.type == "index" ? "number" : value.type;
    }

    /// Takes the next comment, as its lines without their marks.
    std::vector<std::string> take_comment() {
        std::string_view text = comments_[next_comment_++].text;
        if (text.starts_with("/*") && text.size() > 3 && text.ends_with("*/"))
            text.remove_suffix(2);
        text.remove_prefix(2);
        std::vector<std::string> lines;
        for (const std::string_view line : split_lines(text)) {
            const std::string_view words = line.substr(0, line.find_last_not_of(' ') + 1);
            lines.emplace_back(words.substr(words.starts_with(' ') ? 1 : 0));
        }
        if (lines.empty()) lines.emplace_back();
        return lines;
    }

    /// Null if there is none before the next token.
    const code::Token* passed_comment() const {
        const bool is_passed = next_comment_ < comments_.size() &&
                               comments_[next_comment_].offset < tokens.at(at).offset;
        return is_passed ? &comments_[next_comment_] : nullptr;
    }

    /// The comment at the end of a statement's line stays there, and any within it go above it.
    void finish_line(Statement& made) {
        line_ = tokens.at(at - 1).line;
        while (passed_comment() != nullptr && passed_comment()->line <= line_) {
            for (std::string& line : take_comment()) {
                if (!made.remark.empty()) made.comments.push_back(made.remark);
                made.remark = std::move(line);
            }
        }
    }

    /// The blank lines and comments before the next token.
    void add_what_lies_between(std::vector<Statement>& statements) {
        const auto go_to = [&](int line) {
            for (int gap = std::min(line - line_, 3); gap > 1; --gap)
                statements.push_back({Kind::nothing});
            line_ = line;
        };
        while (const code::Token* comment = passed_comment()) {
            go_to(comment->line);
            line_ += static_cast<int>(std::ranges::count(comment->text, '\n'));
            statements.push_back({Kind::nothing, take_comment()});
        }
        go_to(tokens.at(at).line);
    }

    std::vector<Statement> statements_up_to(std::string_view end) {
        std::vector<Statement> statements;
        for (add_what_lies_between(statements); !take(end); add_what_lies_between(statements)) {
            if (!take(";")) statements.push_back(statement());
        }
        return statements;
    }

    std::vector<Statement> block(Statement& owner) {
        if (++depth_ > limits::nesting) fail();
        const bool has_braces = take("{");
        owner.keeps_its_block = has_braces;
        if (has_braces) finish_line(owner);
        std::vector<Statement> body = has_braces ? statements_up_to("}") : std::vector{statement()};
        --depth_;
        return body;
    }

    Statement statement() {
        operands_ = 0;
        if (take("function")) return function();
        if (take("if")) return condition();
        if (take("for")) return loop();
        Statement made = simple_statement();
        // In `let a = 1, b = 2`, the comma is the next one's `let`.
        const bool goes_on = made.kind == Kind::variable && tokens[at] == ",";
        if (!take(";") && !goes_on && !is_at_an_end()) fail();
        finish_line(made);
        return made;
    }

    bool is_at_an_end() const { return tokens.is_any(at, " ; } ") || tokens.starts_a_line(at); }

    Statement simple_statement() {
        if (take("break")) return {Kind::leave};
        if (take("return")) return result();
        // Any other word may be the name of a variable.
        if (tokens[at + 1] != "=" && take("continue")) return {Kind::skip};
        if (tokens.is_any(at, " let const var local , ") && tokens.at(at + 1).is_word())
            return declaration();
        const Expression target = one_or_several();
        if (take("=")) {
            return {
                .kind = Kind::assignment,
                .values = {target, target.kind == Form::results ? one_or_several() : expression()}};
        }
        if (!tokens.is_any(at, " += -= *= /= ")) return {.kind = Kind::action, .values = {target}};
        const std::string sign(tokens[at++].substr(0, 1));
        Expression change = expression();
        if (change.kind == Form::infix || change.kind == Form::choice) change = in_brackets(change);
        return {.kind = Kind::assignment, .values = {target, combined(sign, {target, change})}};
    }

    /// As in `let x, y = nearest(a)` or `let x, y = 1, 2`, and not as in `let i, sum = 0`.
    bool declares_several_at_once() const {
        std::size_t past = at + 1;
        while (tokens[past] == ",") past += 2;
        const bool is_one_token =
            tokens.is_any(past + 2, " ; } ") || tokens.starts_a_line(past + 2);
        return past > at + 1 && tokens[past] == "=" && !is_one_token;
    }

    Statement declaration() {
        Statement made{tokens[at++] == "const" ? Kind::constant : Kind::variable};
        if (declares_several_at_once()) {
            const Expression names = one_or_several();
            expect("=");
            made.values = {one_or_several(), names};
            made.type = "number";
            return made;
        }
        made.name = name();
        made.values = {take("=") ? expression() : Expression{Form::literal, "null", "number"}};
        made.type = types_[made.name] = held_as(made.values[0]);
        return made;
    }

    Statement result() {
        Statement made{Kind::result};
        if (is_at_an_end()) return made;
        made.values = {take("[") ? Expression{Form::results, "", "results", expressions_up_to("]")}
                                 : one_or_several()};
        if (result_type_ == "void") result_type_ = held_as(made.values[0]);
        return made;
    }

    Statement condition() {
        expect("(");
        Statement made{.kind = Kind::condition, .values = {expression()}};
        expect(")");
        made.body = block(made);
        if (take("else")) {
            Statement head;
            made.otherwise = block(head);
            if (!head.remark.empty()) head.comments.push_back(head.remark);
            if (!head.comments.empty())
                made.otherwise.insert(made.otherwise.begin(), {Kind::nothing, head.comments});
        }
        return made;
    }

    Statement loop() {
        expect("(");
        if (!take("let")) expect("const");
        Statement made{.kind = Kind::each, .name = name()};
        expect("of");
        made.values = {expression()};
        expect(")");
        made.type = types_[made.name] =
            is_list(made.values[0].type) ? made.values[0].type.substr(2) : "Box";
        made.body = block(made);
        return made;
    }

    Statement function() {
        Statement made{.kind = Kind::function, .name = name()};
        const std::map<std::string, std::string> outer_types = types_;
        const std::string outer_result = std::exchange(result_type_, "void");
        for (expect("("); !take(")"); take(",")) {
            Member parameter{name(), take(":") ? name() : "number"};
            code_.types.insert(parameter.type);
            if (take("[")) {
                expect("]");
                parameter.type.insert(0, "[]");
                code_.types.insert(parameter.type);
            }
            types_[parameter.name] = parameter.type;
            made.parameters.push_back(parameter);
        }
        made.body = block(made);
        types_ = outer_types;
        made.type = types_[made.name + "()"] = std::exchange(result_type_, outer_result);
        code_.types.insert(made.type);
        return made;
    }

    PlainCode code_;
    std::vector<code::Token> comments_;
    std::size_t next_comment_ = 0;
    int line_ = 0;                              ///< The last that is accounted for.
    std::map<std::string, std::string> types_;  ///< Of variables, and as "f()" of results.
    std::string result_type_;  ///< By the first `return` of the function being read.
    int operands_ = 0;
    std::size_t depth_ = 0;
};

}  // namespace

PlainCode read_plain_code(std::string_view text) {
    const code::Tokens tokens(text, plain_is_part_of);
    return PlainReader(tokens, text).read();
}

}  // namespace graze::writing
