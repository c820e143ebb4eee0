#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <span>
#include <vector>

#include "graze/code/languages/compiled/compiled.hpp"
#include "graze/code/run/runtime_errors.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Blame = CompileError::Blame;
constexpr std::size_t not_found = std::string_view::npos;

/// Compilers write "Code:3:5", "Code.java:3" or "Code.cs(3,5)".
ReportedError at_place(std::string_view place) {
    place.remove_prefix(place.rfind('/') + 1);
    ReportedError error{.file = place.substr(0, place.find_first_of(":("))};
    const char* const end = place.data() + place.size();
    const char* const rest =
        std::from_chars(place.data() + min(error.file.size() + 1, place.size()), end, error.line)
            .ptr;
    if (rest != end) std::from_chars(rest + 1, end, error.column);
    return error;
}

bool is_capitalised(std::string_view name) {
    return !name.empty() && name[0] >= 'A' && name[0] <= 'Z';
}

/// As in `glm::dot`, `Physics2D.Raycast` or `Vector2 a`.
bool is_used_as_a_type(const Tokens& tokens, std::string_view name) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] != name) continue;
        const bool is_constant = name.find_first_of("abcdefghijklmnopqrstuvwxyz") == not_found;
        const bool declares = tokens.at(at + 1).is_word() && !tokens.starts_a_line(at + 1) &&
                              !is_among(tokens[at + 1], " and or is as instanceof ");
        const bool is_a_reference = tokens[at + 1] == "&" && tokens.is_any(at + 3, " , ) ");
        if (tokens[at + 1] == "::" || declares ||
            (is_capitalised(name) && !is_constant && (tokens[at + 1] == "." || is_a_reference)))
            return true;
    }
    return false;
}

/// The line of the user's file that led to an error in a header. Zero if none did.
int line_that_led_there(std::span<const std::string_view> lines) {
    for (const std::string_view line : lines) {
        if (holds_any(line, {": error", ": fatal error"})) break;
        const std::size_t at = line.starts_with("Code:") ? 0 : line.find("from Code:");
        if (at != not_found) return at_place(line.substr(line.find("Code:"))).line;
    }
    return 0;
}

}  // namespace

std::vector<ReportedError> CompiledLanguage::errors_in(const std::string& output) const {
    const std::vector<std::string_view> lines = split_lines(output);
    std::vector<ReportedError> all;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view line = lines[i];
        const std::size_t at = min(line.find(": error"), line.find(": fatal error"));
        if (const std::size_t link = line.find("undefined reference"); link != not_found) {
            all.push_back({.message = std::string(line.substr(link, 300))});
        } else if (at != not_found) {
            ReportedError& error = all.emplace_back(at_place(line.substr(0, at)));
            error.message = line.substr(min(line.find(": ", at + 2), line.size() - 2) + 2, 300);
            add_details(error, std::span(lines).subspan(i + 1));
        }
    }
    return all;
}

std::string CompiledLanguage::missing_part(const Entry& entry, std::string_view message) const {
    const Program& program = *entry.program;
    const std::string name = first_quoted(message);
    if (holds_any(message, {"file not found", "cannot open file"})) return "the header " + name;
    if (holds_any(message, {": No such file or directory", ": Permission denied"}))
        return "the header " + std::string(message.substr(0, message.rfind(": ")));
    if (message.starts_with("undefined reference")) return fmt::format("the body of `{}`", name);
    if (const auto library = missing_library(program, message)) return *library;
    const CompilerFacts& words = compiler;
    const bool is_a_type = says_any(message, words.unknown_type);
    const bool is_a_name = says_any(message, words.unknown_name);
    if (is_a_slip(program, name, message)) return "";
    if (is_a_type || (is_a_name && is_used_as_a_type(program.outline.tokens, name)))
        return fmt::format("the type or namespace `{}`", name);
    // A game keeps its constants and its helpers in other files.
    const bool is_from_elsewhere = !entry.is_settled &&
                                   (is_a_name || says_any(message, words.unknown_method)) &&
                                   !is_a_slip_of_its_own(name, entry.needs);
    return is_from_elsewhere ? fmt::format("`{}`", name) : "";
}

std::string call_failure(std::string_view message) {
    return fmt::format(
        "Graze's call of this function does not compile: {}. Call it from an adapter, which "
        "`graze adapter` starts for you.",
        message);
}

bool is_a_slip(const Program& program, const std::string& name, std::string_view message) {
    const auto is_meant = [&name](const Record& record) {
        return lower_case(record.name) == lower_case(name);
    };
    // An outline also has the records of engines, which are in namespaces.
    const auto& records = program.outline.records;
    const auto meant = std::ranges::find_if(records, is_meant);
    const bool is_declared = meant != records.end() && meant->path.find('.') == not_found;
    const std::size_t suggestion = message.find("did you mean");
    const std::string suggested =
        suggestion == not_found ? "" : first_quoted(message.substr(suggestion));
    constexpr std::string_view of_the_language =
        " bool boolean string system math std vector array pair tuple optional size_t int32_t "
        "int64_t "
        "uint8_t uint32_t uint64_t float double int ";
    return is_declared || program.outline.aliases.contains(name) ||
           is_among(lower_case(name), of_the_language) || is_among(suggested, of_the_language) ||
           message.find("in namespace ‘std’") != not_found;
}

void CompileError::raise(const Program& program) const {
    if (blame == Blame::code) throw program.error_at(line, cause);
    throw NotJudged(program.at_line(line, cause));
}

CompileError CompiledLanguage::first_error(const Entry& entry, const std::string& output) const {
    const Program& program = *entry.program;
    const std::vector<std::string_view> lines = split_lines(output);
    const std::vector<ReportedError> all = errors_in(output);
    const ReportedError* const error = all.empty() ? nullptr : &all.front();
    if (error == nullptr || (!error->file.empty() && error->line == 0) ||
        holds_any(error->message, {"No space left", "Disk quota"})) {
        return {
            Blame::machine, 1,
            fmt::format("the compiler failed: {}. See that it works, and has room in TMPDIR. If it "
                        "needs more than confined code can read, use --trust.",
                        trimmed(output).substr(0, 300))};
    }
    const bool is_in_file =
        error->file == "Code" || error->file == "Code" + std::string(facts.extension);
    const int users_line = is_in_file ? error->line : line_that_led_there(lines);
    const int line = users_line > 0 ? min(users_line, program.last_line()) : entry.function.line;
    // A bracket with no partner can make any name seem unknown, and draws the adapter into the
    // code.
    const std::optional<Token> bracket = program.outline.tokens.unmatched();
    if (bracket && !holds_any(output, {"fatal error"})) {
        if (is_in_file) return {Blame::code, line, error->message};
        return {Blame::code, min(bracket->line, program.last_line()),
                fmt::format("this `{}` has no partner", bracket->text)};
    }
    const bool is_linking = error->file.empty();
    const std::string part =
        users_line > 0 || is_linking ? missing_part(entry, error->message) : "";
    if (!part.empty()) {
        const bool is_withheld = holds_any(error->message, {"Permission denied"});
        return {Blame::missing_part, line,
                is_withheld
                    ? fmt::format("confined code may not read {}. {}", part, way_to_reach(entry))
                    : fmt::format("Graze does not have {}. Put what the function needs from it in "
                                  "this file, or judge your own build with --command.",
                                  part)};
    }
    if (is_in_file) return {Blame::code, line, error->message};
    if (users_line > 0) {
        return {Blame::code, line,
                fmt::format("{}:{}: {}", error->file, error->line, error->message)};
    }
    return {Blame::call, line, call_failure(error->message)};
}

}  // namespace graze::code
