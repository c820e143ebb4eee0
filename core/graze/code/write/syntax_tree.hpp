#pragma once

#include <cstdint>
#include <string>
#include <vector>

/// An algorithm or a lesson's code, in the few forms that every language has. A type is "number",
/// "index", "bool", "text", "results", "void", a struct's name, or "[]" and then the type of a
/// list's items.
namespace graze::writing {

struct Expression {
    enum class Kind : std::uint8_t {
        literal,
        name,
        field,  ///< Its text is the field.
        item,   ///< A list and an index.
        call,
        intrinsic,  ///< A function of maths, ^, infinity, count, append or insert.
        prefix,
        infix,
        choice,  ///< A condition and two values.
        brackets,
        structure,  ///< A part for each field.
        list,
        table,    ///< As Lua writes one. A key and its `=` are a prefix.
        results,  ///< The numbers that a function returns together.
        absent    ///< A struct that is never read.
    };

    Kind kind = Kind::literal;
    std::string text;
    std::string type;
    std::vector<Expression> parts;
};

struct Member {
    std::string name;
    std::string type;
};

struct Statement {
    enum class Kind : std::uint8_t {
        nothing,  ///< Only its comments, or else a blank line.
        constant,
        variable,
        assignment,
        action,
        condition,
        each,
        count,
        function,  ///< Its type is its result's.
        result,
        leave,
        skip
    };

    Kind kind = Kind::action;
    std::vector<std::string> comments;  ///< On the lines above it.
    std::string remark;                 ///< The comment at the end of its first line.
    std::string name;
    std::string type;
    std::vector<Member> parameters;
    /// For `count`, its start and its limit. A declaration with no name has several, after its
    /// value.
    std::vector<Expression> values;
    std::vector<Statement> body;
    std::vector<Statement> otherwise;
    bool keeps_its_block = false;  ///< It is never shortened to one line.
};

/// A statement that defines a function.
using Routine = Statement;

struct Structure {
    std::string name;
    std::vector<std::string> comments;
    std::vector<Member> fields;
};

/// Each struct and function comes after those that it uses, and the algorithm's own is last.
struct Module {
    std::vector<Structure> structures;
    std::vector<Routine> routines;
};

inline bool is_list(const std::string& type) {
    return type.starts_with("[]");
}

}  // namespace graze::writing
