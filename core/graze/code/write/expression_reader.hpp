#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/lexer.hpp"
#include "graze/code/write/syntax_tree.hpp"

namespace graze::writing {

/// Reads operators, which C++ and a lesson's plain code write alike, and works out their types.
class ExpressionReader {
public:
    ExpressionReader(const code::Tokens& its_tokens, std::size_t start)
        : tokens(its_tokens), at(start) {}
    virtual ~ExpressionReader() = default;

    const code::Tokens& tokens;
    std::size_t at;

    /// `wanted` is the type of a bare list in braces.
    Expression expression(const std::string& wanted = "");

    bool take(std::string_view text);
    void expect(std::string_view text);
    /// Throws InputError, about the next token.
    [[noreturn]] void fail() const;

protected:
    /// The operand with any signs before it.
    virtual Expression prefix(const std::string& wanted);
    /// A choice has the sign "?".
    virtual Expression combined(const std::string& sign, std::vector<Expression> parts);

private:
    virtual Expression operand(const std::string& wanted) = 0;
    virtual std::string complaint() const = 0;
    Expression infix(std::size_t level, const std::string& wanted);
};

}  // namespace graze::writing
