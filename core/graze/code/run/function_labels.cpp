#include "graze/code/run/function_labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>
#include <vector>

namespace graze::code {
namespace {

std::string name_with_line(const Function& function) {
    return fmt::format("{}@{}", function.full_name(), function.line);
}

/// The same, however its language joins them.
std::vector<std::string> names_along(std::string_view path) {
    std::vector<std::string> names = split_at(path, ".:#");
    std::erase(names, "prototype");
    return names;
}

/// The `overlap` of `o: function overlap(other) {`. Empty if it is not written so.
std::string_view inner_name_of(const Tokens& tokens, const Function& function) {
    if (tokens[function.body.begin - 1] != ")") return "";
    const std::size_t name = tokens.partner(function.body.begin - 1) - 1;
    return tokens[name - 1] == "function" ? tokens[name] : "";
}

/// The file's functions that a path may mean. It may have more or fewer holders than Graze gives
/// them, such as a namespace, but a holder that it does name must be theirs if they have one.
std::vector<const Function*> functions_named(const Outline& outline, std::string_view path) {
    const std::vector<std::string> names = names_along(path);
    std::vector<const Function*> held;
    std::vector<const Function*> loose;
    for (const Function& function : outline.functions) {
        if (function.is_elsewhere || names.empty()) continue;
        if (names.back() != function.name &&
            names.back() != inner_name_of(outline.tokens, function))
            continue;
        const auto is_its_holder = [&](const std::string& its_path) {
            const std::vector<std::string> own = names_along(its_path);
            return own.size() > 1 && own.end()[-2] == names.end()[-2];
        };
        if (names.size() == 1 || is_its_holder(function.full_name()) ||
            is_its_holder(function.path)) {
            held.push_back(&function);
        } else if (function.owner.empty()) {
            loose.push_back(&function);
        }
    }
    return held.empty() ? loose : held;
}

/// Least for the innermost function round the line. Edits move lines, so the nearest will do.
std::pair<int, int> remoteness(const Tokens& tokens, const Function& function, int line) {
    const int last = tokens.at(function.body.end - 1).line;
    return {std::max({function.line - line, line - last, 0}), -function.line};
}

}  // namespace

std::string label_of(const Outline& outline, const Function& function) {
    // A bare name also fits the methods that share it.
    const auto is_a_namesake = [&function](const Function& other) {
        return !other.is_elsewhere && other.name == function.name &&
               (function.owner.empty() || other.owner == function.owner);
    };
    return std::ranges::count_if(outline.functions, is_a_namesake) > 1 ? name_with_line(function)
                                                                       : function.full_name();
}

std::string label_meant(const Outline& outline, const std::string& written) {
    const std::size_t mark = std::min(written.find('@'), written.size());
    const std::vector<const Function*> named = functions_named(outline, written.substr(0, mark));
    if (named.empty()) return written;
    int line = 0;
    if (mark < written.size())
        std::from_chars(written.data() + mark + 1, written.data() + written.size(), line);
    if (line == 0 && named.size() > 1)
        return is_labelled(*named[0], written) ? written : named[0]->full_name();
    const Function& nearest = *std::ranges::min(named, {}, [&](const Function* function) {
        return remoteness(outline.tokens, *function, line);
    });
    return label_of(outline, nearest);
}

bool is_labelled(const Function& function, const std::string& label) {
    return !label.empty() && (label == function.name || label == function.full_name() ||
                              label == function.path || label == name_with_line(function));
}

}  // namespace graze::code
