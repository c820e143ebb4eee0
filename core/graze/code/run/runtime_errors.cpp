#include "graze/code/run/runtime_errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

const ErrorWords& error_words(const Entry& entry) {
    return support_for(entry.program->language).errors;
}

/// The name that an error says is absent. Empty if it is no such error.
std::string absent_name(const Entry& entry, std::string_view error) {
    const std::string line = std::string(error) + '\n';
    for (const auto& [before, after] : error_words(entry).absent_name) {
        const std::size_t start = line.find(before);
        if (start == std::string::npos) continue;
        const std::size_t end = line.find(after, start + before.size());
        if (end == std::string::npos) continue;
        const std::string path = line.substr(start + before.size(), end - start - before.size());
        // That stands for an item that a list does not have.
        return path == "?" ? "" : after_last_dot(path);
    }
    return "";
}

/// By one letter that is added, dropped or changed, or two that are swapped.
bool differs_by_a_slip(std::string_view typed, std::string_view meant) {
    while (!typed.empty() && !meant.empty() && typed.front() == meant.front()) {
        typed.remove_prefix(1);
        meant.remove_prefix(1);
    }
    while (!typed.empty() && !meant.empty() && typed.back() == meant.back()) {
        typed.remove_suffix(1);
        meant.remove_suffix(1);
    }
    // `speedX` beside `speedY`, or `HEIGHT` beside `height`, is a name of its own.
    const std::string difference = lower_case(std::string(typed) + std::string(meant));
    if (lower_case(typed) == lower_case(meant) ||
        difference.find_first_not_of("xyzwh0123456789") == std::string::npos)
        return false;
    const bool is_swapped =
        typed.size() == 2 && meant.size() == 2 && typed[0] == meant[1] && typed[1] == meant[0];
    return is_swapped || (typed.size() <= 1 && meant.size() <= 1);
}

/// Whether the file gives this name a value outside its functions, as an import does.
bool is_a_global(const Program& program, std::string_view name) {
    const Tokens& tokens = program.outline.tokens;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const auto holds_it = [at](const Function& function) {
            return at >= function.body.begin && at < function.body.end;
        };
        if (tokens[at] == "*" && tokens[at - 1] == "import") return true;
        if (tokens[at] == name && std::ranges::none_of(program.outline.functions, holds_it))
            return true;
    }
    return false;
}

}  // namespace

std::string first_quoted(std::string_view text) {
    const std::size_t curly = text.find("‘");
    const std::size_t plain = text.find_first_of("`'");
    if (curly == std::string_view::npos && plain == std::string_view::npos) return "";
    text.remove_prefix(curly < plain ? curly + std::string_view("‘").size() : plain + 1);
    return std::string(text.substr(0, min(text.find("’"), text.find('\''))));
}

std::string_view way_to_reach(const Entry& entry) {
    return entry.access.own ? "Of submissions and of code in links, each sees only its own files. "
                              "In a class, put a "
                              "student's files in a folder of their own, or mark this one alone."
                            : "If it is there and you trust the code, run it with --trust.";
}

std::string where_it_may_be(const Entry& entry, std::string_view name) {
    const Program& program = *entry.program;
    std::vector<std::string> files;
    for (const std::string& file : program.missing) {
        if (plain_name(path_text(path_from(file).stem())) == plain_name(name)) {
            files = {file};
            break;
        }
        if (files.size() < 3) files.push_back(file);
    }
    if (files.empty()) {
        return program.folder.empty()
                   ? "If another file of your game has it, open this one from the game's folder, "
                     "or drop that whole folder here."
                   : "If your game sets it as it runs, set it in an adapter.";
    }
    return printable(fmt::format(
        "It may come from {}, which was not found. {}", joined_text(files, " or "),
        entry.access.own ? way_to_reach(entry)
                         : "Put that file where the code looks for it, or drop it on the window."));
}

bool is_a_slip_of_its_own(const std::string& name, const Needs& needs) {
    const auto is_meant = [&name](std::string_view other) {
        return differs_by_a_slip(name, other);
    };
    // A local that is read outside its block, or before it is set.
    if (needs.locals.contains(name) && !needs.members.contains(name)) return true;
    return (name.size() >= 5 && std::ranges::any_of(needs.locals, is_meant)) ||
           (name.size() >= 3 &&
            std::ranges::any_of(std::array{"sqrt", "hypot", "floor", "true", "false"}, is_meant)) ||
           is_among(name, " true false True False ");
}

std::string excuse_for_crash(const std::string& error, int line, bool is_common,
                             const Entry& entry) {
    const Outline& outline = entry.program->outline;
    const Needs& needs = entry.needs;
    const std::string& function = needs.functions.front()->name;
    if (says_any(error, error_words(entry).own_fault)) return "";
    if (const std::string name = absent_name(entry, error); !name.empty()) {
        if (is_a_slip_of_its_own(name, needs)) return "";
        return fmt::format("`{}` needs `{}`, which Graze has no value for. {}", function, name,
                           where_it_may_be(entry, name));
    }
    if (!is_common) return "";
    const auto holds_the_line = [&](const Function* used) {
        return used->line <= line && line <= outline.tokens.at(used->body.end - 1).line;
    };
    if (!needs.functions.front()->body.empty() && !facts_of(outline.language).is_compiled &&
        std::ranges::none_of(needs.functions, holds_the_line)) {
        return fmt::format(
            "Graze could not make the values that `{}` takes. Give it plain shapes or numbers.",
            function);
    }
    if (!says_any(error, error_words(entry).wrong_form)) return "";
    return fmt::format(
        "`{}` takes one of its values in another form than Graze gave it. Change it to take what "
        "the call below shows.",
        function);
}

std::string need_from_elsewhere(const Entry& entry, const std::string& error) {
    if (!says_any(error, error_words(entry).unknown_global)) return "";
    return entry.is_settled ? "" : excuse_for_crash(error, 0, false, entry);
}

bool lacks_its_surroundings(const Entry& entry, const ScriptError& error) {
    const ErrorWords& words = error_words(entry);
    const std::string said = error.what();
    const bool is_its_own = holds_any(said, {"stopped "}) || says_any(said, words.syntax);
    if (is_its_own || !entry.is_settled) return !is_its_own;
    return !absent_name(entry, said).empty() || is_a_gap_in_a_stand_in(said) ||
           says_any(said, words.missing_part);
}

bool is_a_gap_in_a_stand_in(const std::string& error) {
    return holds_any(error, {"Graze's stand-in"});
}

std::optional<std::string> out_of_reach(const Entry& entry, std::string_view cause,
                                        std::string_view greeting, bool is_confined) {
    // A driver that knows what it lacks says so in a whole sentence.
    if (constexpr std::string_view mark = "GrazeLack: "; cause.starts_with(mark))
        return std::string(cause.substr(mark.size()));
    if (cause.starts_with("Graze does not have ")) return std::string(cause);
    const ErrorWords& words = error_words(entry);
    const auto is_a_refusal = [&](std::string_view text) {
        const bool is_refused = holds_any(text, {"Permission denied", "Operation not permitted"}) ||
                                says_any(text, words.refused);
        return says_any(text, words.missing_module) || (is_confined && is_refused);
    };
    if (is_confined && holds_any(cause, {"segmentation fault"}) &&
        entry.program->outline.mentions(words.silent_open)) {
        return fmt::format("it crashed, perhaps on a file that confined code cannot open. {}",
                           way_to_reach(entry));
    }
    std::string_view refusal = is_a_refusal(cause) ? cause : "";
    if (says_any(cause, words.unset_global) && is_a_global(*entry.program, first_quoted(cause))) {
        for (const std::string_view line : split_lines(greeting)) {
            if (refusal.empty() && is_a_refusal(line)) refusal = line;
        }
    }
    if (refusal.empty()) return std::nullopt;
    if (says_any(refusal, words.missing_module)) {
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

}  // namespace graze::code
