#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/lexer.hpp"

/// Where JavaScript's expressions, statements and functions begin and end. Any tokens will do,
/// however broken: the runtime has the last word on syntax.
namespace graze::code::js {

/// Brackets nested deeper than this are passed over.
inline constexpr int deepest_nesting = 80;

/// A regular expression or a template, if one starts `rest`. Otherwise it is empty.
std::string_view literal_at(std::string_view rest, std::string_view before);
/// As in `<p>Don't</p>`, where no string starts.
bool is_an_apostrophe(std::string_view rest, std::string_view before);
/// The code in each `${}` of a template.
std::vector<std::string_view> holes_in(std::string_view literal);

/// A word that is no keyword, and no member of something else.
bool is_a_name(const Tokens& tokens, std::size_t at);
bool ends_a_value(const Tokens& tokens, std::size_t at);
/// Whether this starts a new statement, if a value ends before it with no semicolon.
bool starts_anew(const Tokens& tokens, std::size_t at);
/// A `return`, `break` or `continue` that ends with its line.
bool is_a_bare_jump(const Tokens& tokens, std::size_t at);
/// Whether the call that opens here is likely to add to what it is given.
bool adds_to_its_arguments(const Tokens& tokens, std::size_t opening);
/// As `while (running)` and `for (;;)` are.
bool has_a_game_loop(const Tokens& tokens, Stretch code);
std::size_t end_of_expression(const Tokens& tokens, Stretch within);
std::size_t end_of_statement(const Tokens& tokens, Stretch within, int depth = 0);
/// The place after `a.b.c`.
std::size_t end_of_path(const Tokens& tokens, std::size_t at);

struct FunctionLiteral {
    Stretch whole;
    std::string_view name;  ///< After the word `function`.
    Stretch parameters;
    Stretch body;  ///< With its braces, if it has them.
};

/// A `function` or an arrow that starts here.
std::optional<FunctionLiteral> function_at(const Tokens& tokens, std::size_t at);
/// A method whose parameters open here.
std::optional<FunctionLiteral> method_at(const Tokens& tokens, std::size_t opening);
/// Adds what a name or a pattern such as `{x, y: top = 0}` declares.
void add_bound_names(const Tokens& tokens, Stretch pattern, std::vector<std::string>& names,
                     int depth = 0);

/// Changes to a text, after which its lines have the same numbers.
class Edits {
public:
    explicit Edits(const Tokens& tokens) : tokens_(tokens) {}

    /// It overrides any change inside the stretch.
    void replace(Stretch stretch, std::string text = "");
    void insert_before(std::size_t token, std::string text);
    void insert_after(std::size_t token, std::string text);
    std::string applied_to(std::string_view text);

private:
    struct Edit {
        std::size_t from = 0;
        std::size_t to = 0;
        std::string text;
    };

    const Tokens& tokens_;
    std::vector<Edit> edits_;
};

}  // namespace graze::code::js
