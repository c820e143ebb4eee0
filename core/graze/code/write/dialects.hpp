#pragma once

#include <map>
#include <string>
#include <string_view>

#include "graze/code/read/language.hpp"

namespace graze::codegen {

/// How one language spells each form. {0}, {1} and so on stand for the parts.
struct Spelling {
    std::string_view indent;
    bool has_operators = false;  ///< For vectors.
    bool is_camel_case = false;
    std::string_view reserved;  ///< Names that need changing, between spaces.
    /// For Python's True, Lua's `and` and the like, and for each intrinsic.
    std::map<std::string, std::string_view, std::less<>> words;

    std::string_view constant;  ///< Type, name, value.
    std::string_view variable;
    std::string_view end_of_statement;
    std::string_view if_head;
    std::string_view short_if;  ///< Condition, statement. Empty if there is no such form.
    std::string_view else_head;
    std::string_view each_head;   ///< Type, name, list.
    std::string_view count_head;  ///< Name, start, limit.
    std::string_view end_of_block;
    std::string_view function_head;  ///< Result, name, parameters.
    std::string_view parameter;      ///< Type, name.
    std::string_view list_type;
    std::string_view list;          ///< Type, items.
    std::string_view structure;     ///< Type, fields.
    std::string_view field_value;   ///< Name, value.
    std::string_view choice;        ///< Condition, yes, no.
    std::string_view absent;        ///< Type.
    std::string_view struct_head;   ///< Empty if structs need no declaring.
    std::string_view struct_field;  ///< Type, name.
    std::string_view end_of_struct;
    std::string_view preamble;
    std::string_view vector_type;
};

/// Throws InputError for a language that cannot be exported to.
const Spelling& spelling_of(code::Language language);

}  // namespace graze::codegen
