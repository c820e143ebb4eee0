#include "graze/code/run/crashes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

// These are the interpreters' own words, which is all that they say about a crash.
namespace graze::script {
namespace {

/// The name that an error says is absent. Empty if it is no such error.
std::string absent_name(std::string_view error) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 10> frames{
        {{"ReferenceError: ", " is not defined"},
         {"ReferenceError: Can't find variable: ", "\n"},
         {"Cannot access '", "' before"},
         {"TypeError: ", " is not a function"},
         {"NameError: name '", "'"},
         {"has no attribute '", "'"},
         {"No module named '", "'"},
         {"nil value (global '", "'"},
         {"nil value (field '", "'"},
         {"nil value (method '", "'"}}};
    const std::string line = std::string(error) + '\n';
    for (const auto& [before, after] : frames) {
        const std::size_t start = line.find(before);
        if (start == std::string::npos) continue;
        const std::size_t end = line.find(after, start + before.size());
        if (end == std::string::npos) continue;
        const std::string path = line.substr(start + before.size(), end - start - before.size());
        // Lua's name for an item that a list does not have.
        return path == "?" ? "" : path.substr(path.rfind('.') + 1);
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

}  // namespace

bool is_a_slip_of_its_own(const std::string& name, const code::Needs& needs) {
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
                             const code::Outline& outline, const code::Needs& needs) {
    const std::string& function = needs.functions.front()->name;
    // None comes from the code's own work, and a library would not have been missing.
    if (holds_any(error, {"'NoneType'", "only maths, strings and tables"})) return "";
    if (const std::string name = absent_name(error); !name.empty()) {
        if (is_a_slip_of_its_own(name, needs)) return "";
        return fmt::format(
            "`{}` needs `{}`, which Graze has no value for. If it comes from another part of your "
            "game, paste that in too.",
            function, name);
    }
    if (!is_common) return "";
    const auto holds_the_line = [&](const code::Function* used) {
        return used->line <= line && line <= outline.tokens.at(used->body.end - 1).line;
    };
    if (!needs.functions.front()->body.empty() && !facts_of(outline.language).is_compiled &&
        std::ranges::none_of(needs.functions, holds_the_line)) {
        return fmt::format(
            "Graze could not make the values that `{}` takes. Give it plain shapes or numbers.",
            function);
    }
    if (!holds_any(error, {"is not subscriptable",
                           "is not iterable",
                           "to unpack",
                           "cannot unpack",
                           "has no len()",
                           "indices must be",
                           "be interpreted as an integer",
                           "'Shape'",
                           "'Point'",
                           "Vector2'",
                           "rect style",
                           "tuple index out of",
                           "KeyError",
                           "index a number value",
                           "on a table value",
                           "compare table",
                           "with table",
                           "length of a number",
                           "got table",
                           "table expected"}))
        return "";
    return fmt::format(
        "`{}` takes one of its values in another form than Graze gave it. Change it to take what "
        "the call below shows.",
        function);
}

std::string unfollowed_import_text(const std::string& function, const std::string& name) {
    return fmt::format(
        "`{}` uses `{}` from another file, and Graze does not follow imports. Paste it in.",
        function, name);
}

std::string need_from_elsewhere(const Entry& entry, const std::string& error) {
    if (!holds_any(error, {"ReferenceError: ", "NameError: ", "nil value (global '"})) return "";
    const std::string name = absent_name(error);
    if (entry.program->imported.contains(name))
        return unfollowed_import_text(entry.function.name, name);
    if (entry.is_settled) return "";
    const code::Outline& outline = entry.program->outline;
    return excuse_for_crash(error, 0, false, outline, code::needs_of(outline, entry.function));
}

bool lacks_its_surroundings(const std::string& error, bool is_homework) {
    const bool is_its_own =
        holds_any(error, {"SyntaxError", "IndentationError", "TabError", " near ",
                          "no visible label", "const variable", "stopped "});
    if (is_its_own || !is_homework) return !is_its_own;
    return !absent_name(error).empty() || is_a_gap_in_a_stand_in(error) ||
           holds_any(error, {"ImportError", "Cannot find module", "FileNotFoundError",
                             "must define a function"});
}

bool is_a_gap_in_a_stand_in(const std::string& error) {
    return holds_any(error, {"Graze's stand-in"});
}

}  // namespace graze::script
