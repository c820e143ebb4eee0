#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "graze/code/read/lexer.hpp"

namespace graze::code {

/// One declaration of C or C++, outside any function's body.
struct CDeclaration {
    enum class Kind : std::uint8_t { function, record, field, variable, type, directive };
    /// What is left of it, once it has failed to compile.
    enum class State : std::uint8_t { whole, hollow, dropped };

    Kind kind = Kind::variable;
    Stretch all;
    std::size_t start = 0;    ///< Past any template head and attributes.
    std::size_t opening = 0;  ///< Of a function's parameters, or the place of a record's keyword.
    /// A record's brace, or what follows a function's signature: its `{`, `:`, `=` or `;`.
    std::size_t body = 0;
    std::vector<std::string> names;
    std::string_view qualifier;         ///< The A of `A::f`.
    std::optional<std::size_t> parent;  ///< The record that it is in.
    bool is_in_a_namespace = false;
    bool is_implicit = false;  ///< It is used without being named, as an operator is.
    bool is_a_definition = true;
    bool is_a_root = false;
    bool is_needed = false;
    State state = State::whole;

    std::string_view name() const { return names.empty() ? "" : std::string_view(names.front()); }
};

/// The declarations of a text, and which of them some code needs. It goes by names alone, so it
/// may keep too much, and never too little.
class CDeclarations {
public:
    explicit CDeclarations(const Tokens& tokens);

    std::vector<CDeclaration> all;  ///< A record comes before its members.
    /// Tokens that are to be left out wherever they are, such as macros that were never defined.
    std::vector<bool> is_blank;
    std::unordered_set<std::string_view> records;

    /// Marks the roots, whatever has one of these names, and all that those use.
    void mark_needed(std::unordered_set<std::string_view> names);
    /// The innermost that holds this token. Null if there is none.
    CDeclaration* holding(std::size_t place);
    /// Whether it is a constructor.
    bool constructs(const CDeclaration& function) const;

private:
    struct Place {
        std::optional<std::size_t> record;
        bool is_in_a_namespace = false;
        int depth = 0;
    };

    void read(Stretch rest, const Place& place);
    std::size_t read_one(Stretch rest, const Place& place);
    std::size_t past_angles(std::size_t at, std::size_t end) const;
    std::size_t past_lead(Stretch rest);
    void blank_macros(Stretch head);
    std::size_t parameters_in(Stretch head) const;
    void read_function(CDeclaration& function, std::size_t end) const;
    std::size_t read_record(CDeclaration record, Stretch rest, const Place& place);
    void add_declared_names(CDeclaration& declaration, Stretch stretch) const;

    bool is_wanted(const CDeclaration& declaration) const;
    std::unordered_set<std::string_view> locals_of(const CDeclaration& function) const;
    void add_words(const CDeclaration& declaration);

    const Tokens& tokens_;
    std::unordered_set<std::string_view> words_;    ///< That stand alone.
    std::unordered_set<std::string_view> members_;  ///< Those, and the ones after a dot.
};

}  // namespace graze::code
