#pragma once

#include <memory>
#include <set>
#include <string>
#include <utility>

#include "graze/code/read/outline.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/source.hpp"

namespace graze::code {

struct CodeReading;

/// Its message is "file:line: cause".
class ScriptError : public InputError {
public:
    ScriptError(const std::string& file, int its_line, const std::string& cause);
    int line;
};

/// Graze could not run the code, through no fault of the code's. Its message gives the cause and
/// the next step.
class NotJudged : public InputError {
public:
    explicit NotJudged(const std::string& message, std::shared_ptr<const CodeReading> so_far = {})
        : InputError(message), reading(std::move(so_far)) {}

    std::shared_ptr<const CodeReading> reading;  ///< If it got as far as a function.
};

/// A user's file, and what it declares. Its outline points into it, so it stays where it is.
struct Program {
    Program(Source its_source, Language its_language);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    Source source;
    Language language;
    /// What is run: the source with whatever a pasted function lacks, on the same lines.
    std::string text;
    Outline outline;
    bool uses_stand_ins = false;     ///< Its engine's types come from Graze's stand-ins.
    std::set<std::string> imported;  ///< The names of imports that are not followed.

    int last_line() const;
    /// "file:line: cause"
    std::string at_line(int line, const std::string& cause) const;
    /// Throws ScriptError if one has no partner.
    void check_brackets() const;
};

/// Puts spaces in place of all but the ends of lines, which so keep their numbers.
void blank_out(std::string& text, std::size_t from, std::size_t to);

}  // namespace graze::code
