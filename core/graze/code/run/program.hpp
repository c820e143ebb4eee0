#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "graze/code/read/block.hpp"
#include "graze/code/read/outline.hpp"
#include "graze/code/run/access.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/source.hpp"

namespace graze::code {

struct CodeReading;

/// Its message is "file:line: cause".
class ScriptError : public InputError {
public:
    ScriptError(const std::string& file, int its_line, const std::string& cause);
    int line;  ///< An adapter's lines are counted after its file's.
    bool is_in_an_adapter = false;
};

/// Graze could not run the code, through no fault of the code's. Its message gives the cause and
/// the next step.
class NotJudged : public InputError {
public:
    explicit NotJudged(const std::string& message, std::shared_ptr<const CodeReading> so_far = {})
        : InputError(message), reading(std::move(so_far)) {}

    std::shared_ptr<const CodeReading> reading;  ///< If it got as far as a function.
};

/// Another file of the user's project, which their file imports or names, directly or not.
struct Neighbour {
    std::filesystem::path file;
    std::filesystem::path name;  ///< Below the folder in which the language looks for it.
    std::string text;            ///< As it is run.
    int first_line = 0;          ///< In the outline. Zero if it is left out of that.
};

/// A user's file, and what it declares. Its outline points into it, so it stays where it is.
struct Program {
    Program(const Source& file, Language its_language, const Access& access = {},
            Source its_adapter = {}, std::vector<std::string> its_left_out = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    Source adapter;  ///< If one was given beside the file.
    Source source;   ///< The file, and after it that adapter.
    Language language;
    std::vector<std::string> left_out;  ///< The heads of statements that are not run.
    std::optional<Block> block;         ///< If its test is in no function.
    /// What is run: the source with whatever a pasted function lacks, on the same lines.
    std::string text;
    std::filesystem::path folder;       ///< Empty for pasted code.
    std::vector<Neighbour> neighbours;  ///< The nearest first.
    std::set<std::string> missing;      ///< Files that are asked for, and are not there.
    std::string text_with_neighbours;
    Outline outline;              ///< Of the text, and after it of the neighbours.
    bool uses_stand_ins = false;  ///< Its engine's types come from Graze's stand-ins.

    int last_line() const;
    /// Of an adapter that was given beside the file. A slip there is no verdict on the file's code.
    bool is_in_its_adapter(int line) const;
    /// It names that adapter, for one of its lines.
    ScriptError error_at(int line, const std::string& cause) const;
    /// "file:line: cause"
    std::string at_line(int line, const std::string& cause) const;
    /// Throws ScriptError if one has no partner.
    void check_brackets() const;

private:
    std::string add_neighbours(const Access& access);
};

/// Puts spaces in place of all but the ends of lines, which so keep their numbers.
void blank_out(std::string& text, std::size_t from, std::size_t to);

}  // namespace graze::code
