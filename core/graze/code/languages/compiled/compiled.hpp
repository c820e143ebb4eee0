#pragma once

#include <set>
#include <span>

#include "graze/code/languages/remote.hpp"

/// What C, C++, C# and Java share.
namespace graze::code {

inline constexpr std::string_view compiled_keywords =
    " template class struct const auto using namespace continue static public private "
    "protected new this var do switch case default try catch throw typedef inline "
    "foreach in out ref import package final readonly record enum constexpr ";

/// How one of them differs from the rest.
struct CompilerFacts {
    bool structs_need_their_tag = false;  ///< As in `struct Box a`.
    bool fields_start_private = false;
    // What its compiler says of something that it has not been given.
    ErrorWords::Cues unknown_type;
    ErrorWords::Cues unknown_name;
    ErrorWords::Cues unknown_method;
};

struct ReportedError {
    std::string_view file;  ///< Without its folder.
    int line = 0;
    int column = 0;
    std::string message;
};

/// The first error that a compiler reports.
struct CompileError {
    enum class Blame : std::uint8_t { code, missing_part, call, machine };

    Blame blame = Blame::code;
    int line = 1;
    std::string cause;

    /// ScriptError if the code is to blame, and otherwise NotJudged.
    [[noreturn]] void raise(const Program& program) const;
};

class CompiledLanguage : public RemoteLanguage {
public:
    CompiledLanguage(LanguageDescription description, ToolFacts tools, CompilerFacts its_compiler)
        : RemoteLanguage(std::move(description), std::move(tools)),
          compiler(std::move(its_compiler)) {}

    CompilerFacts compiler;

    void read_outline(Outline& outline) const final;
    std::string number(const TypeName& type, const std::string& read) const final;
    std::string literal(const TypeName& type, double value) const final;
    std::optional<ReadingGap> engine_gap(const Outline& outline, const Needs& needs) const override;

    /// Adds what the lines that follow an error say about it.
    virtual void add_details(ReportedError& /*error*/,
                             std::span<const std::string_view> /*following*/) const {}
    /// Such as "the package raylib", or empty for a slip, if the message is of this language's own.
    virtual std::optional<std::string> missing_library(const Program& /*program*/,
                                                       std::string_view /*message*/) const {
        return std::nullopt;
    }

    std::vector<ReportedError> errors_in(const std::string& output) const;
    /// Such as "the header raylib.h". Empty if the message is about something else.
    std::string missing_part(const Entry& entry, std::string_view message) const;
    CompileError first_error(const Entry& entry, const std::string& output) const;
};

/// For an error in the code that Graze wrote to call the function.
std::string call_failure(std::string_view message);

/// Such as a type of the file's own that is misspelt, or a forgotten #include <stdbool.h>.
bool is_a_slip(const Program& program, const std::string& name, std::string_view message);

/// Adds the types that come with a language or its engine, as far as Graze needs to make them. The
/// names in `declarations` say what is known: a rectangle's x and y are its least.
void add_known_types(Outline& outline, std::string_view declarations);

/// The names in what an entry runs, with those of the types of all that it uses. What is declared
/// from `end` on, in the program's text, is not looked into.
std::set<std::string, std::less<>> names_reached_by(const Entry& entry,
                                                    std::size_t end = std::string::npos);
/// In C++, a getter returns this field in place of running, if the call names it.
inline std::string field_for_a_getter(std::string_view owner, std::string_view getter) {
    return fmt::format("graze_{}_{}", owner, getter);
}
/// A sentence on the getters that Graze fills and does not run. Empty if there are none.
std::string given_getters_text(const Entry& entry);

/// Throws InputError if its adapter gives a getter a value, which the game's own build cannot do.
void check_it_can_be_tested(const Program& program);

/// Whether a body uses a name only as a whole argument of a call, if at all.
bool is_only_passed_on(const Tokens& tokens, std::string_view name, Stretch body);

// own_numbers.cpp

/// A project's own number type, such as fixed point, is outlined as a float of that spelling.
void outline_own_numbers(Outline& outline);
/// One that the function uses, and that is coarser or narrower than a float. Null if there is none.
const Record* coarse_number_in(const Outline& outline, const Needs& needs);

/// `name = value` for each of an object's fields that has one, after a prefix.
Words assignments(const Argument& object, const Words& parts, std::string_view prefix);
/// For the object, in a lambda that fills it in. It hides no name of a lambda inside.
std::string lambda_name(const Words& parts);

}  // namespace graze::code
