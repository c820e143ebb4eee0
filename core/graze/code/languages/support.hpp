#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/code/read/reading_gaps.hpp"
#include "graze/code/run/code_reading.hpp"
#include "graze/code/run/function_choice.hpp"
#include "graze/code/run/imports.hpp"
#include "graze/code/write/spelling.hpp"
#include "graze/text/format.hpp"

/// What code/read and code/run ask of a language. Each folder beside this file answers for one.
namespace graze::code {

using writing::filled;

struct Grammar {
    std::string_view keywords;  ///< Beside if, else, for, while, return and break.
    std::string_view member_signs = " . ?. ";
    std::size_t first_index = 0;
    bool has_type_names = true;      ///< A capital then marks a type, for colouring.
    bool has_pointers = false;       ///< And it copies a struct that is passed without one.
    bool has_patterns = false;       ///< It unpacks with `{x, y} =` or `[x, y] =`, not `x, y =`.
    bool has_vector_sums = false;    ///< With no declared type, `a + b` may be of vectors.
    bool has_whole_numbers = false;  ///< With no declared type, it tells 3 from 3.0.
    bool lists_hold_numbers = true;
    bool line_ends_a_return = false;
    bool nothing_is_a_miss = false;  ///< A function need not return anything.
    bool caret_is_a_power = false;
    /// A file may be a script that is written for Graze. Its name may then give its pair, its
    /// shapes have a scene's keys, a wrong `pair:` line is an error, and it may return its
    /// function.
    bool has_scripts = false;
};

/// How the call of a user's function is written, as patterns for filled().
struct CallSpelling {
    struct List {
        std::string_view
            written;  ///< Of the element's type, the items, their count, and its own type.
        /// Of the element's type, the row's start, the place in it, the counter, and each item.
        std::string_view looped;
    };

    std::string_view whole_number = "{}";
    std::string_view nothing;
    std::string_view keyword;  ///< Of a parameter's name.
    /// Of the receiver, the name, the arguments, and the function's path.
    std::string_view method = "{}.{}({})";
    List array;
    List list;
    std::string_view truth = "({} != 0)";
    std::string_view choice = "[{}][{}]";  ///< Of the values, and which is meant, from zero.
    std::string_view all_keywords = "{}";  ///< Round arguments that are all given by name.
    std::string_view live = "{}";          ///< Round a value whose names must stay in step.
    std::string_view getter = "{}";        ///< A method that gives this value.
    std::string_view left_out = "{}";      ///< Of `nothing`, for a parameter that is not given.
    /// The result, and all that the call may have changed, come back in one list.
    bool returns_one_list = false;
};

/// What its runtime's messages have in them, which is all that it says about an error.
struct ErrorWords {
    using Cues = std::vector<std::string_view>;

    /// What comes before and after a name that is absent.
    std::vector<std::pair<std::string_view, std::string_view>> absent_name;
    Cues unknown_global;
    Cues unset_global;  ///< A line that failed as the file loaded left it without its value.
    Cues own_fault;     ///< A name is absent, and no other file could have given it.
    Cues wrong_form;    ///< A value is not of the kind that the code took it for.
    Cues syntax;
    Cues missing_module;
    Cues missing_part;  ///< The file does not load without something else.
    Cues refused;       ///< By confinement.
    Cues caret;         ///< `^` was used on fractions.
    Cues zero_division;
    /// A function that gives null for a refused file, on which the code then crashes.
    std::string silent_open;
    /// The code runs inside Graze's own brackets, which a message may then speak of.
    bool is_wrapped = false;
};

struct ImportFacts {
    std::string_view extensions;  ///< Of the files that code may import.
    /// It finds a module by listing its folder, which would show all that is there.
    bool lists_folders = false;
};

struct LanguageDescription {
    LanguageFacts facts;
    Grammar grammar;
    CallSpelling calls;
    writing::Spelling spelling;
    std::string_view starter;  ///< For a language that has no functions.
    ErrorWords errors;
    ImportFacts imports;
};

class LanguageSupport : public LanguageDescription {
public:
    explicit LanguageSupport(LanguageDescription description)
        : LanguageDescription(std::move(description)) {}
    virtual ~LanguageSupport() = default;

    // Reading its text.

    /// A string or a comment that only this language has, if one starts `rest`.
    virtual Token own_token(std::string_view /*rest*/, std::string_view /*before*/) const {
        return {};
    }
    /// Adds the functions and records that the tokens declare.
    virtual void read_outline(Outline& outline) const = 0;
    /// Whether it returns its body's value, with no `return`.
    virtual bool is_one_expression(const Tokens& /*tokens*/, const Function& /*function*/) const {
        return false;
    }
    /// With whatever a pasted function lacks, on the same lines.
    virtual std::string runnable(std::string text) const { return text; }
    /// Adds the files that one of the user's names.
    virtual void find_imports(ImportFinder& /*finder*/, std::string_view /*text*/,
                              const ImportedFile& /*from*/) const {}
    /// Adds what its outline cannot show, such as the types that come with the language.
    virtual void complete(Program& /*program*/) const {}
    /// Throws ScriptError for a slip that hides a function from the outline.
    virtual void explain_no_function(const Program& /*program*/) const {}
    virtual Choice choose(const Program& program, const Expectation& expected) const {
        return choose_function(program, expected.wishes, expected.likely_question);
    }

    // Its game engines.

    /// An engine's own rectangle, if that is what the code takes. `depth` is 1 for a member.
    virtual std::optional<Argument> engine_box(const Outline& /*outline*/,
                                               const Variable& /*usage*/, std::size_t /*shape*/,
                                               int /*depth*/) const {
        return std::nullopt;
    }
    /// The names that such a rectangle has, with a space on both sides of each.
    virtual std::string_view engine_box_members(const Outline& /*outline*/) const { return ""; }
    /// If Graze may have taken the wrong engine.
    virtual std::optional<ReadingGap> engine_gap(const Outline& /*outline*/,
                                                 const Needs& /*needs*/) const {
        return std::nullopt;
    }
    /// A sentence on the engine that a verdict rests on. `runtime` is what ran the code.
    virtual std::string engine_assumed(const Entry& /*entry*/, std::string_view /*runtime*/) const {
        return "";
    }

    // Writing a call.

    /// A double that is read from a row, as a value of this type.
    virtual std::string number(const TypeName& type, const std::string& read) const {
        return type.is_whole_number() ? filled(calls.whole_number, read) : read;
    }
    virtual std::string literal(const TypeName& /*type*/, double value) const {
        return exact_text(value);
    }
    virtual std::string blank(const Argument& /*argument*/) const { cannot("make a value"); }
    /// `parts` has the code for each of the argument's.
    virtual std::string object(const Argument& /*argument*/,
                               const std::vector<std::string>& /*parts*/) const {
        cannot("make an object");
    }

    // Running it.

    /// Why it cannot be run here. Empty if it can.
    virtual std::string missing_tools() const = 0;
    /// Whether it can do no harm here.
    virtual bool is_sandboxed() const = 0;
    /// It compiles what needs it. Throws NotJudged if it cannot be run here.
    virtual std::unique_ptr<Engine> engine_for(const std::shared_ptr<const Entry>& /*entry*/,
                                               const Cancelled& /*cancelled*/) const {
        cannot("call a function");
    }
    /// For a language that has no functions.
    virtual std::shared_ptr<UserRunner> runner_for(const std::string& /*text*/,
                                                   const Question& /*question*/) const {
        cannot("run a whole program");
    }

private:
    [[noreturn]] void cannot(std::string_view action) const {
        throw NotJudged(fmt::format("Graze cannot {} in {}", action, facts.title));
    }
};

inline std::string with_commas(const std::vector<std::string>& parts) {
    return joined_text(parts, ", ");
}

/// Whether any of the cues is somewhere in the message.
inline bool says_any(std::string_view message, const ErrorWords::Cues& cues) {
    return std::ranges::any_of(
        cues, [message](std::string_view cue) { return message.find(cue) != message.npos; });
}

}  // namespace graze::code
