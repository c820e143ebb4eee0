#pragma once

#include <cstdint>
#include <string>
#include <vector>

/// An algorithm, in the few forms that every language has. A type is "number", "index", "bool", a
/// struct's name, or "[]" and then the type of a list's items.
namespace graze::codegen {

struct Expression {
    enum class Kind : std::uint8_t {
        literal,
        name,
        field,  ///< Its text is the field.
        item,   ///< A list and an index.
        call,
        intrinsic,  ///< min, max, abs, sqrt, cos, sin, infinity, count, append or insert.
        prefix,
        infix,
        choice,  ///< A condition and two values.
        brackets,
        structure,  ///< A part for each field.
        list,
        absent  ///< A struct that is never read.
    };

    Kind kind = Kind::literal;
    std::string text;
    std::string type;
    std::vector<Expression> parts;
};

struct Statement {
    enum class Kind : std::uint8_t {
        constant,
        variable,
        assignment,
        action,
        condition,
        each,
        count,
        result,
        leave,
        skip
    };

    Kind kind = Kind::action;
    std::vector<std::string> comments;
    std::string name;
    std::string type;
    std::vector<Expression> values;  ///< For `count`, its start and its limit.
    std::vector<Statement> body;
    std::vector<Statement> otherwise;
};

struct Member {
    std::string name;
    std::string type;
};

struct Structure {
    std::string name;
    std::vector<std::string> comments;
    std::vector<Member> fields;
};

struct Routine {
    std::string name;
    std::vector<std::string> comments;
    std::vector<Member> parameters;
    std::string result;
    std::vector<Statement> body;
};

/// Each struct and function comes after those that it uses, and the algorithm's own is last.
struct Module {
    std::vector<Structure> structures;
    std::vector<Routine> routines;
};

inline bool is_list(const std::string& type) {
    return type.starts_with("[]");
}

}  // namespace graze::codegen
