#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/lexer.hpp"

namespace graze::code {

struct TypeName {
    std::string base;     ///< Its last word, such as "vector". Empty if no type is declared.
    std::string spelled;  ///< In full, without const, &, * or [].
    std::vector<TypeName> arguments;
    bool is_const = false;
    bool is_reference = false;
    bool is_pointer = false;
    bool is_array = false;
    std::string keyword;  ///< "in", "out" or "ref".

    bool is_whole_number() const;
    bool is_float() const { return base == "float" || base == "Float" || base == "Single"; }
    bool is_number() const;
};

/// A parameter or a field.
struct Variable {
    std::string name;  ///< Empty for a pattern such as {x, y}.
    TypeName type;
    bool has_default = false;
    bool is_keyword_only = false;

    // What the function and its helpers do with it.
    std::set<std::string> members;
    std::vector<Variable> items;  ///< That it is unpacked into.
    std::size_t numbered = 0;     ///< One more than the highest constant index.
    bool is_listed = false;       ///< Counted, or looped over.
    bool is_calculated_with = false;
    bool is_indexed = false;           ///< By a variable.
    bool holds_numbers = false;        ///< Such an item is calculated with.
    bool is_looked_up = false;         ///< Indexed by a formula, as in `it[row * 20 + column]`.
    bool is_a_grid = false;            ///< Indexed twice, as in `it[row][column]`.
    bool is_flat = false;              ///< Looped over in steps of two: x, y, x, y.
    std::vector<Variable> parts = {};  ///< The same for each of its members.
    std::size_t numbered_points = 0;   ///< As `numbered`, for `it[1].x`.
    bool is_called = false;            ///< It is a method. Its parts are those of its result.
    bool takes_arguments = false;
    bool is_changed = false;
    bool is_tested = false;  ///< For whether it is there at all.

    /// Null if that member is not used.
    const Variable* part(std::string_view member) const;
};

struct Function {
    std::string name;
    std::string owner;  ///< Its class or table.
    std::string path;   ///< What names it from the file's top level. Empty if nothing does.
    std::vector<std::string> namespaces;
    std::vector<Variable> parameters;
    TypeName result;
    std::optional<Variable> receiver;  ///< `this` or `self`.
    bool is_exported = false;
    int line = 0;
    Stretch body;
    bool is_elsewhere = false;  ///< In a neighbouring file, so it is only ever a helper.

    std::string full_name() const { return owner.empty() ? name : owner + '.' + name; }
};

/// A struct or class.
struct Record {
    std::string name;
    std::string path;
    std::vector<Variable> fields;  ///< That can be set.
    std::vector<std::vector<Variable>> constructors;
    bool is_plain = false;                ///< A struct with no base.
    std::vector<std::string> bases = {};  ///< By their names alone.
};

struct OutlineIndex;

/// What a file declares. It points into the file's text.
struct Outline {
    Language language;
    Tokens tokens;
    std::vector<Function> functions;
    std::vector<Record> records;
    std::map<std::string, TypeName> aliases;
    /// Every word, and every short string without its quotes.
    std::set<std::string> words;
    std::size_t own_tokens = 0;  ///< How many are the file's own. The rest are its neighbours'.
    mutable std::shared_ptr<const OutlineIndex> index = {};  ///< Kept by index_of().

    const Record* record_named(std::string_view name) const;
    bool mentions(const std::string& word) const { return words.contains(word); }
    bool defines(std::string_view name) const;
    /// Whether it calls a method with one of these names, that it does not define.
    bool calls_a_method_of_others(std::string_view spaced_names) const;
};

/// It never fails: what it cannot understand is left out. After `own_bytes` come the texts of the
/// file's neighbours.
Outline outline_of(std::string_view text, Language language,
                   std::size_t own_bytes = std::string_view::npos);

/// The language of text that defines a function, as pasted code does.
std::optional<Language> guess_language(std::string_view text);

/// Finds out what the file's functions, and those that they call, do with their parameters.
void study_usage(Outline& outline);
/// The same for variables that a function reads from outside itself. Each has only its name.
void study_names(const Outline& outline, const Function& function,
                 std::vector<Variable>& variables);
/// A name, or a list such as `[x, y]`, or a pattern such as `{x, y}`, perhaps with a default.
Variable untyped_variable(const Tokens& tokens, Stretch stretch, int depth = 0);

}  // namespace graze::code
