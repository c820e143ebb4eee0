#pragma once

#include <map>
#include <string>
#include <vector>

#include "graze/code/write/expression_reader.hpp"
#include "graze/code/write/translation.hpp"

namespace graze::writing {

/// Reads the expressions of one of Graze's own functions.
class CppExpressionReader final : public ExpressionReader {
public:
    CppExpressionReader(Translation& translation, const Definition& definition)
        : ExpressionReader(*definition.tokens, definition.start),
          translation_(translation),
          definition_(definition) {}

    std::map<std::string, std::string, std::less<>> types;  ///< Of the variables.
    std::map<std::string, std::string, std::less<>>
        spaces;  ///< Of the functions that `using` names.

    /// The values in the brackets that come next, as one of this type.
    Expression initialised(const std::string& type);
    Expression zero_of(const std::string& type);
    /// A Step's variable is called `motion`, since that is all that is left of it.
    std::string name();

private:
    Expression operand(const std::string& wanted) override;
    Expression combined(const std::string& sign, std::vector<Expression> parts) override;
    std::string complaint() const override;
    Expression primary(const std::string& wanted);
    Expression member_of(Expression owner);
    Expression call(const std::string& space, const std::string& function);

    Translation& translation_;
    const Definition& definition_;
};

}  // namespace graze::writing
