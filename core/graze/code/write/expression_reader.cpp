#include "graze/code/write/expression_reader.hpp"

#include <array>
#include <utility>

#include "graze/io/input_error.hpp"
#include "graze/text/format.hpp"

namespace graze::writing {
namespace {

/// Plain code may also have JavaScript's long signs, and Lua's.
std::string usual_sign(std::string_view sign) {
    if (sign == "and" || sign == "or") return sign == "or" ? "||" : "&&";
    if (sign == "not" || sign == "~=") return sign == "not" ? "!" : "!=";
    return std::string(sign.substr(0, 2));
}

}  // namespace

bool ExpressionReader::take(std::string_view text) {
    if (tokens[at] != text) return false;
    ++at;
    return true;
}

void ExpressionReader::expect(std::string_view text) {
    if (!take(text)) fail();
}

void ExpressionReader::fail() const {
    throw InputError(complaint());
}

Expression ExpressionReader::expression(const std::string& wanted) {
    Expression first = infix(0, wanted);
    if (!take("?")) return first;
    Expression yes = expression(wanted);
    expect(":");
    return combined("?", {std::move(first), std::move(yes), expression(wanted)});
}

Expression ExpressionReader::infix(std::size_t level, const std::string& wanted) {
    constexpr std::array<std::string_view, 6> levels{
        " || or ", " && and ", " == != === !== ~= ", " < <= > >= ", " + - .. ", " * / % "};
    if (level == levels.size()) return prefix(wanted);
    Expression left = infix(level + 1, wanted);
    while (tokens.is_any(at, levels.at(level))) {
        const std::string sign = usual_sign(tokens[at++]);
        Expression right = infix(level + 1, "");
        left = combined(sign, {std::move(left), std::move(right)});
    }
    return left;
}

Expression ExpressionReader::prefix(const std::string& wanted) {
    if (!tokens.is_any(at, " - ! not ")) return operand(wanted);
    const std::string sign = usual_sign(tokens[at++]);
    return combined(sign, {prefix("")});
}

Expression ExpressionReader::combined(const std::string& sign, std::vector<Expression> parts) {
    using Kind = Expression::Kind;
    const Kind kind = sign == "?" ? Kind::choice : parts.size() == 1 ? Kind::prefix : Kind::infix;
    const std::string& first = parts[kind == Kind::choice ? 1 : 0].type;
    const std::string type = is_among(sign, " ! || && == != < <= > >= ") ? "bool"
                             : first == "index"                          ? parts.back().type
                                                                         : first;
    return {kind, sign, type, std::move(parts)};
}

}  // namespace graze::writing
