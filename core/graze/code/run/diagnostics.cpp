#include "graze/code/run/diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <span>
#include <vector>

#include "graze/code/run/crashes.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::script {
namespace {

using Blame = CompileError::Blame;
constexpr std::size_t not_found = std::string_view::npos;

/// Compilers quote with ‘these’, `these' or 'these'.
std::string first_quoted(std::string_view text) {
    const std::size_t curly = text.find("‘");
    const std::size_t plain = text.find_first_of("`'");
    if (curly == not_found && plain == not_found) return "";
    text.remove_prefix(curly < plain ? curly + std::string_view("‘").size() : plain + 1);
    return std::string(text.substr(0, min(text.find("’"), text.find('\''))));
}

struct ReportedError {
    std::string_view file;  ///< Without its folder.
    int line = 0;
    int column = 0;
    std::string message;
};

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

/// javac gives the column as a caret under the source, and then the symbol that it cannot find.
void add_java_details(ReportedError& error, std::span<const std::string_view> following) {
    for (const std::string_view line : following.first(min<std::size_t>(following.size(), 3))) {
        if (trimmed(line) == "^") error.column = static_cast<int>(line.find('^')) + 1;
        if (!trimmed(line).starts_with("symbol:")) continue;
        const std::string_view symbol = trimmed(trimmed(line).substr(7));
        const std::size_t gap = symbol.find(' ');
        error.message += fmt::format(": {} '{}'", symbol.substr(0, gap), symbol.substr(gap + 1));
    }
}

std::optional<ReportedError> first_reported(std::span<const std::string_view> lines) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view line = lines[i];
        if (const std::size_t at = line.find("undefined reference"); at != not_found)
            return ReportedError{.message = std::string(line.substr(at, 300))};
        const std::size_t at = min(line.find(": error"), line.find(": fatal error"));
        if (at == not_found) continue;
        ReportedError error = at_place(line.substr(0, at));
        error.message = line.substr(min(line.find(": ", at + 2), line.size() - 2) + 2, 300);
        if (error.file.ends_with(".java")) add_java_details(error, lines.subspan(i + 1));
        return error;
    }
    return std::nullopt;
}

bool is_capitalised(std::string_view name) {
    return !name.empty() && name[0] >= 'A' && name[0] <= 'Z';
}

/// As in `glm::dot`, `Physics2D.Raycast` or `Vector2 a`.
bool is_used_as_a_type(const code::Tokens& tokens, std::string_view name) {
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

/// A slip, such as a type of the file's own that is misspelt or a forgotten #include <stdbool.h>.
bool is_a_slip(const Program& program, const std::string& name, std::string_view message) {
    const auto is_meant = [&name](const code::Record& record) {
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

/// Such as "the header raylib.h". Empty if the message is about something else.
std::string missing_part(const Entry& entry, std::string_view message) {
    const Program& program = *entry.program;
    const std::string name = first_quoted(message);
    if (holds_any(message, {"file not found", "cannot open file"})) return "the header " + name;
    if (holds_any(message, {": No such file or directory", ": Permission denied"}))
        return "the header " + std::string(message.substr(0, message.rfind(": ")));
    if (message.starts_with("undefined reference")) return fmt::format("the body of `{}`", name);
    if (message.starts_with("package ") && message.ends_with(" does not exist")) {
        const std::string package(message.substr(8, message.find(' ', 8) - 8));
        return is_a_slip(program, package, "") ? "" : "the package " + package;
    }
    if (program.uses_unity && holds_any(message, {"does not contain a definition for"}) &&
        (name.starts_with("UnityEngine.") ||
         is_among(name, " Vector2 Vector3 Rect Bounds Mathf "))) {
        return fmt::format("Unity's `{}.{}`", name,
                           first_quoted(message.substr(message.find("definition for"))));
    }
    const bool is_a_type =
        holds_any(message, {"unknown type name", "does not name a type", "is not a namespace-name",
                            "type or namespace name", "cannot find symbol: class"});
    const bool is_a_name = holds_any(
        message, {"not been declared", "was not declared", "undeclared",
                  "does not exist in the current context", "cannot find symbol: variable"});
    if (is_a_slip(program, name, message)) return "";
    if (is_a_type || (is_a_name && is_used_as_a_type(program.outline.tokens, name)))
        return fmt::format("the type or namespace `{}`", name);
    // A game keeps its constants and its helpers in other files.
    const bool is_from_elsewhere =
        !entry.is_settled && (is_a_name || holds_any(message, {"cannot find symbol: method"})) &&
        !is_a_slip_of_its_own(name, code::needs_of(program.outline, entry.function));
    return is_from_elsewhere ? fmt::format("`{}`", name) : "";
}

/// The adapter follows the function's last brace, and the user's line may go on after it.
bool is_in_adapter(const Entry& entry, const ReportedError& error, std::string_view source,
                   std::string_view adapter) {
    const std::string_view text = entry.program->text;
    const code::Token& brace = entry.program->outline.tokens.at(entry.function.body.end - 1);
    const std::size_t at = adapter.empty() ? not_found : source.find(adapter);
    if (at == not_found || error.line != brace.line) return false;
    const std::size_t start = source.rfind('\n', at) + 1;
    const std::size_t users_rest =
        min(text.find('\n', brace.offset), text.size()) - brace.end_offset();
    const std::size_t end = min(source.find('\n', at), source.size()) - users_rest;
    const std::size_t place = start + static_cast<std::size_t>(error.column);
    return place > at && place <= end;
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

std::string call_failure(std::string_view message) {
    return fmt::format(
        "Graze's call of this function does not compile: {}. Give the file a function that "
        "takes plain numbers and calls this one.",
        message);
}

std::string_view way_to_reach(const Entry& entry) {
    return entry.access.own
               ? "Among several submissions, each sees only its own files. Put a student's "
                 "files in a folder of their own, or mark this one alone."
               : "If it is there and you trust the code, run it with --trust.";
}

/// Whether the file gives this name a value outside its functions, as an import does.
bool is_a_global(const Program& program, std::string_view name) {
    const code::Tokens& tokens = program.outline.tokens;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const auto holds_it = [at](const code::Function& function) {
            return at >= function.body.begin && at < function.body.end;
        };
        if (tokens[at] == "*" && tokens[at - 1] == "import") return true;
        if (tokens[at] == name && std::ranges::none_of(program.outline.functions, holds_it))
            return true;
    }
    return false;
}

}  // namespace

void CompileError::raise(const Program& program) const {
    if (blame == Blame::code) throw ScriptError(program.source.name, line, cause);
    throw NotJudged(ScriptError(program.source.name, line, cause).what());
}

CompileError first_error(const Entry& entry, const std::string& output, std::string_view source,
                         std::string_view adapter) {
    const Program& program = *entry.program;
    const std::vector<std::string_view> lines = split_lines(output);
    const std::optional<ReportedError> error = first_reported(lines);
    if (!error || (!error->file.empty() && error->line == 0) ||
        holds_any(error->message, {"No space left", "Disk quota"})) {
        return {
            Blame::machine, 1,
            fmt::format("the compiler failed: {}. See that it works, and has room in TMPDIR. If it "
                        "needs more than confined code can read, use --trust.",
                        trimmed(output).substr(0, 300))};
    }
    const bool is_in_file = is_among(error->file, " Code Code.cs Code.java ");
    const int users_line = is_in_file ? error->line : line_that_led_there(lines);
    const int line = users_line > 0 ? min(users_line, program.last_line()) : entry.function.line;
    // A bracket with no partner can make any name seem unknown, and draws the adapter into the
    // code.
    const std::optional<code::Token> bracket = program.outline.tokens.unmatched();
    if (bracket && !holds_any(output, {"fatal error"})) {
        if (is_in_file) return {Blame::code, line, error->message};
        return {Blame::code, min(bracket->line, program.last_line()),
                fmt::format("this `{}` has no partner", bracket->text)};
    }
    if (is_in_file && is_in_adapter(entry, *error, source, adapter))
        return {Blame::call, entry.function.line, call_failure(error->message)};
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

std::optional<std::string> out_of_reach(const Entry& entry, std::string_view cause,
                                        std::string_view greeting, bool is_confined) {
    const auto lacks_a_module = [](std::string_view text) {
        return holds_any(text, {"No module named", "Cannot find module"});
    };
    const auto is_a_refusal = [&](std::string_view text) {
        if (lacks_a_module(text)) return true;
        return is_confined &&
               holds_any(text, {"PermissionError", "FileNotFoundError", "EACCES", "EPERM", "ENOENT",
                                "Permission denied", "Operation not permitted",
                                "AccessDeniedException", "UnauthorizedAccessException",
                                "FileNotFoundException", "NoSuchFileException"});
    };
    // C does not say that a file was refused. It gives null, and the code crashes on that.
    if (is_confined && holds_any(cause, {"segmentation fault"}) &&
        entry.program->outline.mentions("fopen")) {
        return fmt::format("it crashed, perhaps on a file that confined code cannot open. {}",
                           way_to_reach(entry));
    }
    std::string_view refusal = is_a_refusal(cause) ? cause : "";
    // A line that failed as the file loaded has left a name without its value.
    if (holds_any(cause, {"NameError", "before initialization"}) &&
        is_a_global(*entry.program, first_quoted(cause))) {
        for (const std::string_view line : split_lines(greeting)) {
            if (refusal.empty() && is_a_refusal(line)) refusal = line;
        }
    }
    if (refusal.empty()) return std::nullopt;
    if (lacks_a_module(refusal)) {
        const std::string need =
            fmt::format("it needs the module `{}`, which is not installed",
                        first_quoted(refusal.substr(refusal.find(" module "))));
        if (!is_confined) return need + ". Install it, or paste in what the function uses.";
        return fmt::format(
            "{}, or is out of confined code's reach. Install it if it is a package. {}", need,
            way_to_reach(entry));
    }
    return fmt::format("it needs something that confined code cannot reach ({}). {}",
                       refusal.substr(0, 300), way_to_reach(entry));
}

}  // namespace graze::script
