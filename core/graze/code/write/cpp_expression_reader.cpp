#include "graze/code/write/cpp_expression_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "graze/text/format.hpp"

namespace graze::writing {
namespace {

using Sort = Expression::Kind;

Expression index_literal(const char* digits) {
    return {Sort::literal, digits, "index"};
}

Expression count_of(Expression list) {
    return {Sort::intrinsic, "count", "index", {std::move(list)}};
}

Expression item_of(Expression list, Expression index) {
    const std::string type = list.type.substr(2);
    return {Sort::item, "", type, {std::move(list), std::move(index)}};
}

/// A Convex is read like the list of its points.
Expression as_list(Expression value) {
    return value.type == "Convex" ? Expression{Sort::field, "points", "[]Vec2", {std::move(value)}}
                                  : value;
}

}  // namespace

std::string CppExpressionReader::complaint() const {
    return fmt::format("its function {} uses `{}`, which is not plain enough to translate",
                       definition_.name, tokens[at]);
}

std::string CppExpressionReader::name() {
    if (!tokens.at(at).is_word()) fail();
    const std::string_view word = tokens[at++];
    return std::string(word == "step" ? "motion" : word);
}

Expression CppExpressionReader::zero_of(const std::string& type) {
    if (is_list(type)) return {Sort::list, "", type};
    if (is_among(type, " number index bool "))
        return {Sort::literal, type == "bool" ? "false" : "0", type};
    Expression zero{Sort::structure, "", type};
    for (const Member& field : translation_.structure(type).fields)
        zero.parts.push_back(zero_of(field.type));
    return zero;
}

Expression CppExpressionReader::initialised(const std::string& type) {
    const std::size_t end = tokens.partner(at++);
    Expression made = zero_of(type);
    const std::vector<Member> fields =
        made.kind == Sort::structure ? translation_.structure(type).fields : std::vector<Member>();
    for (Expression& part : made.parts) {
        if (part.kind == Sort::structure && part.type != "Vec2")
            part = {Sort::absent, "", part.type};
    }
    for (std::size_t place = 0; at < end; ++place, take(",")) {
        std::string field;
        if (take(".")) {
            field = name();
            expect("=");
            place = static_cast<std::size_t>(std::ranges::find(fields, field, &Member::name) -
                                             fields.begin());
        }
        Expression value = expression(is_list(type)           ? type.substr(2)
                                      : place < fields.size() ? fields[place].type
                                                              : "");
        if (is_list(type)) {
            made.parts.push_back(std::move(value));
        } else if (place < fields.size()) {
            made.parts[place] = std::move(value);
        } else if (field.empty() || field == "hit" || field == "motion") {
            made = std::move(value);
        }
    }
    ++at;
    return made;
}

Expression CppExpressionReader::combined(const std::string& sign, std::vector<Expression> parts) {
    if (parts.front().type != "Vec2" || translation_.has_operators)
        return ExpressionReader::combined(sign, std::move(parts));
    const bool gives_truth = sign == "==" || sign == "!=";
    const std::string type = gives_truth ? "bool" : "Vec2";
    const char* const function = gives_truth         ? "same"
                                 : parts.size() == 1 ? "negate"
                                 : sign == "+"       ? "add"
                                 : sign == "-"       ? "subtract"
                                 : sign == "*"       ? "scale"
                                                     : "divide";
    for (Expression& part : parts) {
        if (part.kind == Sort::brackets) part = Expression(part.parts.front());
    }
    Expression made{Sort::call, translation_.routine(*find_definition("", function, false)).name,
                    type, std::move(parts)};
    return sign == "!=" ? Expression{Sort::prefix, "!", type, {std::move(made)}} : made;
}

Expression CppExpressionReader::operand(const std::string& wanted) {
    Expression value = primary(wanted);
    while (tokens.is_any(at, " . [ ")) {
        if (take(".")) {
            value = member_of(std::move(value));
            continue;
        }
        ++at;
        value = item_of(as_list(std::move(value)), expression());
        expect("]");
    }
    return value;
}

Expression CppExpressionReader::member_of(Expression owner) {
    const std::string member = name();
    if (member == "motion") return owner;
    if (!take("(")) {
        const std::vector<Member>& fields = translation_.structure(owner.type).fields;
        const auto field = std::ranges::find(fields, member, &Member::name);
        if (field == fields.end()) fail();
        return {Sort::field, member, field->type, {std::move(owner)}};
    }
    Expression list = as_list(std::move(owner));
    const Expression argument = tokens[at] == ")" ? Expression() : expression();
    expect(")");
    if (member == "points") return list;
    if (member == "size") return count_of(list);
    if (member == "front") return item_of(list, index_literal("0"));
    if (member == "back") return item_of(list, combined("-", {count_of(list), index_literal("1")}));
    if (member == "push_back") return {Sort::intrinsic, "append", "", {list, argument}};
    if (member != "next") fail();
    return combined("%",
                    {{Sort::brackets, "", "index", {combined("+", {argument, index_literal("1")})}},
                     count_of(list)});
}

Expression CppExpressionReader::call(const std::string& space, const std::string& function) {
    const bool is_intrinsic =
        is_among(function, " min max lesser greater abs sqrt cos sin infinity insert_at ");
    const Definition* definition = is_intrinsic ? nullptr : find_definition(space, function, false);
    if (!is_intrinsic && definition == nullptr) fail();
    const Routine* routine = is_intrinsic ? nullptr : &translation_.routine(*definition);
    const std::string usual = function == "lesser"      ? "min"
                              : function == "greater"   ? "max"
                              : function == "insert_at" ? "insert"
                                                        : function;
    Expression made = routine != nullptr ? Expression{Sort::call, routine->name, routine->type}
                                         : Expression{Sort::intrinsic, usual, "number"};
    expect("(");
    for (; !take(")"); take(",")) {
        if (take("tracer") || take("quietly")) continue;
        made.parts.push_back(
            expression(routine != nullptr ? routine->parameters.at(made.parts.size()).type : ""));
    }
    return made;
}

Expression CppExpressionReader::primary(const std::string& wanted) {
    if (tokens[at] == "{") return initialised(wanted);
    if (tokens.at(at).kind == code::Token::Kind::number) {
        const std::string digits(tokens[at++]);
        return {Sort::literal, digits, digits.find('.') == std::string::npos ? "index" : "number"};
    }
    if (tokens.is_any(at, " true false "))
        return {Sort::literal, std::string(tokens[at++]), "bool"};
    if (take("static_cast")) at += 3;
    const bool is_a_mark = tokens.is_any(at, " ANSWER RESULT T ") ||
                           (tokens[at] == "(" && tokens[at - 4] == "static_cast");
    if (is_a_mark && tokens[at] != "(") ++at;
    if (take("(")) {
        Expression inner = expression(wanted);
        expect(")");
        const std::string type = inner.type;
        const bool is_bare =
            is_a_mark && (inner.kind != Sort::infix || tokens.is_any(at, " ; , ) "));
        return is_bare ? inner : Expression{Sort::brackets, "", type, {std::move(inner)}};
    }
    if (const std::string type = translation_.type_at(tokens, at); !type.empty())
        return initialised(type);

    std::string word = name();
    std::string space = spaces.contains(word) ? spaces.at(word) : definition_.space;
    if (take("::")) space = std::exchange(word, name());
    if (tokens.joined({at, at + 3}) == "<T>") at += 3;
    if (word == "epsilon_of") return {Sort::literal, "2.220446049250313e-16", "number"};
    if (tokens[at] == "(") return call(space, word);
    if (!types.contains(word)) {
        --at;
        fail();
    }
    return {Sort::name, word, types.at(word)};
}

}  // namespace graze::writing
