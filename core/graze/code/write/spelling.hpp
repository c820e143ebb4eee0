// All that Graze must know to write a language. Each string is a pattern for fmt, and its comment
// lists what {0}, {1} and so on stand for.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "graze/code/read/language.hpp"

namespace graze::code {
struct Entry;
}

namespace graze::writing {

template <class... Parts>
std::string filled(std::string_view pattern, const Parts&... parts) {
    return fmt::format(fmt::runtime(pattern), parts...);
}

struct Blocks {
    std::string_view end_of_statement;
    std::string_view if_head;   ///< Condition.
    std::string_view short_if;  ///< Condition, statement. Empty if there is no such form.
    std::string_view else_head;
    std::string_view count_head;  ///< Name, start, limit.
    std::string_view end;
    std::string_view nothing;            ///< What a block with no statement must hold.
    std::string_view continue_lands_at;  ///< The end of a loop that has a `continue`.
};

/// For the languages that write their blocks as C does.
inline constexpr Blocks braces{.end_of_statement = ";",
                               .if_head = "if ({}) {{",
                               .short_if = "if ({}) {}",
                               .else_head = "} else {",
                               .count_head = "for (int {0} = {1}; {0} < {2}; ++{0}) {{",
                               .end = "}"};

enum class NameCase : std::uint8_t { as_written, snake, camel, pascal };

std::string name_in(NameCase name_case, std::string name);

/// Each form of the syntax tree.
struct Syntax {
    std::string_view indent = "  ";
    NameCase variables = NameCase::as_written;
    NameCase functions = NameCase::as_written;
    std::string_view reserved;  ///< Names that need changing, between spaces.
    /// Signs, literals and types that differ from the tree's, and fields, each after a dot. An
    /// intrinsic has a pattern: all its arguments, and then each of them.
    std::map<std::string, std::string_view, std::less<>> words;
    std::string_view maths;  ///< What comes before an intrinsic that is not among the words.
    NameCase maths_case = NameCase::as_written;
    Blocks blocks;

    std::string_view constant;        ///< Type, name, value.
    std::string_view variable;        ///< Type, name, value.
    std::string_view each_head;       ///< Type, name, list.
    std::string_view function_head;   ///< Result, name, parameters.
    std::string_view parameter;       ///< Type, name.
    std::string_view list_parameter;  ///< Type, name. Empty if it is like any other.
    std::string_view list_type;       ///< Its items' type.
    std::string_view results;         ///< The numbers that a function returns together.
    std::string_view choice;          ///< Condition, yes, no.
    /// The same for truth values, where a choice is made of `and` and `or`.
    std::string_view choice_of_truths;
    bool counts_from_one = false;
    /// No variable may have the name of one that an earlier, inner block had.
    bool keeps_inner_names = false;

    std::string word(const std::string& usual) const {
        return std::string(words.contains(usual) ? words.at(usual) : usual);
    }
    std::string intrinsic(const std::string& name) const {
        return words.contains(name) ? word(name)
                                    : std::string(maths) + name_in(maths_case, name) + "({})";
    }
};

/// An exported algorithm, which is written for a game's source and has structs and lists of its
/// own.
struct ExportForm {
    Syntax syntax;
    std::string_view preamble;
    std::string_view class_head;  ///< The algorithm's name. Empty if functions need no class.
    std::string_view ending;      ///< The algorithm's name.
    std::string_view between_definitions = "\n";
    std::string_view list;          ///< Type, items.
    std::string_view structure;     ///< Type, fields.
    std::string_view field_value;   ///< Name, value.
    std::string_view absent;        ///< Type.
    std::string_view struct_head;   ///< Name. Empty if structs need no declaring.
    std::string_view struct_field;  ///< Type, name.
    std::string_view end_of_struct;
    std::string_view vector_type;   ///< Vec2, with its operators. Empty if it can have none.
    std::string_view vector_value;  ///< Its x and y together. Empty if it is like any other struct.
};

/// One pair and its exact answer, as a few lines to paste into a test. The rest is written as
/// in an export.
struct PairTestForm {
    std::string_view point;             ///< x, y.
    std::string_view points;            ///< The points.
    std::string_view field;             ///< Name, value.
    std::string_view shape;             ///< Name, its type's id, fields, its type's name.
    std::string_view motion;            ///< Point.
    std::string_view assertion;         ///< Condition.
    std::string_view length_of_way;     ///< Of the push in the variable `way`.
    std::string_view part = "{0}.{1}";  ///< Of a point: its variable, x or y, and 0 or 1.
};

/// An adapter, which is otherwise written as a student's code is.
struct AdapterForm {
    std::string_view name = "graze_call";
    std::string_view declare;                 ///< Type, name, value.
    std::string_view set_global = "{} = {}";  ///< Name, value.
    std::string_view length;                  ///< A vector's x and y.
    std::string_view root;                    ///< A number.
    std::string_view miss;                    ///< Empty if only numbers can say so.
    std::string_view vector;                  ///< The x and y of an answer.
    std::string_view vector_type;
    std::string_view solids = "solids";  ///< A mover's last parameter.
    std::string_view solid_count;
    std::string_view corner_count;      ///< A polygon.
    std::string_view empty_list;        ///< Its items' type, name, count.
    std::string_view loop;              ///< The type of each `item`, list, statements, count.
    std::string_view append;            ///< List, value.
    std::string_view as_array = "{0}";  ///< List, its items' type.
};

/// How code reaches the parts of what a user's function returns, which is in `result`.
struct ResultForm {
    struct Presence {
        std::string test;       ///< That it returned something. Empty if it always does.
        std::string absence;    ///< The opposite.
        std::string unwrapped;  ///< What an optional result holds. Empty for any other.
    };

    Presence (*presence)(const code::Entry&) = nullptr;
    std::string_view item;           ///< Owner, its place from 0, its place from 1.
    std::string_view tuple_item;     ///< The same. Empty if it is like any other.
    std::string_view record_member;  ///< Owner, name. Empty if it is like any other.
    std::string_view keyed_member;   ///< Owner, quoted name. Likewise.
};

/// A whole file of tests for a user's function.
struct TestFileForm {
    struct Setup {
        std::string_view how_to_run;
        std::string code;  ///< Brings in the entry's function, which is an adapter.
        std::vector<std::string> copied = {};  ///< The user's files of which `code` holds a part.
    };

    Setup (*set_up)(const code::Entry&) = nullptr;
    std::string_view file;     ///< The quoted name of the user's file, the setup's code, the tests.
    std::string_view test;     ///< Quoted name, statements, condition, number.
    std::string_view declare;  ///< Name, value.
};

struct Spelling {
    Syntax syntax;  ///< As a student writes it.
    /// Declares a type of a lesson's code or a starter: name, fields, noun, remark.
    std::string_view plain_type;
    std::string_view polygon_type;  ///< Declares Polygon, of a prefix for its name and Point's.
    std::string_view maths_import;  ///< The names of the intrinsics that such code needs.
    AdapterForm adapter;
    ResultForm result;
    TestFileForm test_file;
    std::optional<ExportForm> exports;
    std::optional<PairTestForm> pair_test;
};

/// Throws InputError for a command, which is no language that Graze can write.
const Spelling& spelling_of(code::Language language);

/// Those that have this part, such as `&Spelling::exports`.
template <class Form>
std::vector<code::Language> languages_with(std::optional<Form> Spelling::*part) {
    std::vector<code::Language> languages;
    for (const code::Language language : code::all_languages) {
        if (facts_of(language).has_functions && spelling_of(language).*part)
            languages.push_back(language);
    }
    return languages;
}

}  // namespace graze::writing
