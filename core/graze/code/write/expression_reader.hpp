#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/write/translation.hpp"

namespace graze::codegen {

/// Reads the expressions of one function, and works out their types.
class ExpressionReader {
public:
    ExpressionReader(Translation& translation, const Definition& definition)
        : tokens(*definition.tokens),
          at(definition.start),
          translation_(translation),
          definition_(definition) {}

    const code::Tokens& tokens;
    std::size_t at;
    std::map<std::string, std::string, std::less<>> types;  ///< Of the variables.
    std::map<std::string, std::string, std::less<>>
        spaces;  ///< Of the functions that `using` names.

    /// `wanted` is the type of a bare list in braces.
    Expression expression(const std::string& wanted = "");
    /// The values in the brackets that come next, as one of this type.
    Expression initialised(const std::string& type);
    Expression zero_of(const std::string& type);
    /// A Step's variable is called `motion`, since that is all that is left of it.
    std::string name();

    bool take(std::string_view text);
    void expect(std::string_view text);
    [[noreturn]] void fail() const;

private:
    Expression infix(std::size_t level, const std::string& wanted);
    Expression prefix(const std::string& wanted);
    Expression primary(const std::string& wanted);
    Expression member_of(Expression owner);
    Expression call(const std::string& space, const std::string& function);
    Expression combined(const std::string& sign, std::vector<Expression> parts);

    Translation& translation_;
    const Definition& definition_;
};

}  // namespace graze::codegen
