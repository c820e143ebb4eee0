#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "graze/code/read/outline.hpp"

namespace graze::code::js {

/// Each declarator of `var a = 1, b = 2` is a statement of its own.
struct Statement {
    enum class Kind : std::uint8_t { function, variable, effect };

    Kind kind = Kind::effect;
    std::size_t scope = 0;
    Stretch code;
    Stretch whole;  ///< As it was written, after any `export`. Empty for one that Graze made up.
    std::vector<std::string> declares;
    std::string lead;  ///< To be written before its code.
    std::string tail;
    std::string equips;    ///< The class that a made-up statement gives a method to.
    bool defines = false;  ///< A function or a class.
};

struct Scope {
    /// A wrapper is a function that is run where it is written, as `(function () {})()` is.
    enum class Kind : std::uint8_t { file, block, function, wrapper };

    Kind kind = Kind::file;
    std::size_t parent = 0;
    std::size_t holder = 0;  ///< The statement that it is written in.
    Stretch whole;
    Stretch body;  ///< Inside its braces, or an arrow's expression.
    std::vector<std::string> parameters;
    std::vector<std::size_t> statements;
    /// The statements that declare each name. A parameter or an import has none.
    std::map<std::string, std::vector<std::size_t>, std::less<>> names;
    std::string method;  ///< Its name, if it is one.
};

/// A name by which code at the file's end reaches a function or a class, wherever that is.
struct Handle {
    std::string name;
    std::string member;  ///< That code must have this word too.
    std::string path;    ///< What the name stands for, beside the statement.
    std::size_t statement = 0;
    bool is_a_class = false;
};

/// A statement's part in the value of a name that it does not declare.
struct Touch {
    enum class Kind : std::uint8_t { assigns, hands_over, calls_a_method, calls };

    Kind kind = Kind::assigns;
    std::string name;
    std::string member;
    bool is_global = false;  ///< As in `window.name`.
};

/// The structure of plain JavaScript. Its first scope is the file's.
struct Script {
    struct Import {
        std::string source;
        std::string name;  ///< "*" for all of it.
    };
    static constexpr std::size_t nowhere = std::string::npos;

    Script(const Tokens& its_tokens, Stretch all);

    const Tokens& tokens;
    std::vector<Scope> scopes;
    std::vector<Statement> statements;
    std::vector<std::size_t> scope_of_token;

    std::map<std::string, Import> imports;       ///< By their names here.
    std::map<std::string, std::string> exports;  ///< With their names here.
    std::vector<std::string> passed_on;          ///< The sources of `export *`.
    std::vector<Stretch> module_words;           ///< What only a module may have.
    std::set<std::string> sources;               ///< That it imports or requires.
    /// It cannot be a plain script. One that only exports if `typeof module` allows can be either.
    bool is_a_module = false;

    std::vector<Function> functions;
    std::vector<Record> records;
    std::vector<Handle> handles;

    std::size_t add(Statement statement);
    /// The scope that declares a name which is used in this one, or else `nowhere`.
    std::size_t home_of(std::string_view name, std::size_t scope) const;
    /// Whether a name that is used in this scope is declared with no value, or not at all.
    bool starts_empty(std::string_view name, std::size_t scope) const;
    /// Whether a token of a statement is run with it, and not in a function of its own.
    bool runs_with(const Statement& statement, std::size_t token) const;
    /// Whether it stands directly in a function that is run once, as the game starts.
    bool is_in_set_up(const Statement& statement) const;
    std::vector<Touch> touches_of(const Statement& statement) const;
};

/// Whether its members are the globals, as `window`'s are.
bool stands_for_the_globals(std::string_view name);
/// What `require(` or `define(` at this place asks for.
std::vector<std::string> required_at(const Tokens& tokens, std::size_t at);
/// Reads an `import`, or an `export` that declares nothing, and returns the place after it.
/// Returns `at` for anything else.
std::size_t read_module_clause(Script& script, std::size_t at);
/// Makes it export what it imports.
void pass_on(Script& script, const std::string& name, const Script::Import& from);
/// Fills in its functions, records and handles.
void find_definitions(Script& script);

inline constexpr const char* default_export = "defaultExport";

}  // namespace graze::code::js
