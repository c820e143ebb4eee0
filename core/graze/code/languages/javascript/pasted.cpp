// Makes a script of a web page, or of methods that were pasted without their class.
#include <fmt/format.h>

#include "graze/code/languages/javascript/javascript.hpp"
#include "graze/code/languages/javascript/syntax.hpp"
#include "graze/code/languages/javascript/type_syntax.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"

namespace graze::code::js {
namespace {

/// The place after a member of a class or an object, if one starts here. The edits make it a
/// class's.
std::optional<std::size_t> end_of_member(const Tokens& tokens, std::size_t at, Edits& edits) {
    const std::size_t start = at;
    while (tokens.is_any(at, " public private protected readonly override static async get set ") &&
           (tokens.at(at + 1).is_word() || tokens[at + 1] == "#"))
        ++at;
    const bool is_assigned = tokens[at] == "this" && tokens[at + 3] == "=";
    at += is_assigned ? 2U : tokens[at] == "#" ? 1U : 0U;
    if (!tokens.at(at).is_word() || is_keyword(tokens[at], Language::javascript))
        return std::nullopt;
    const std::size_t key = at++;
    const bool is_a_value = is_assigned || (tokens[at] == ":" && key == start);
    if (is_a_value) at += tokens[at + 1] == "function" ? (tokens[at + 2] == "(" ? 2U : 3U) : 1U;
    const std::size_t opening = end_of_type_parameters(tokens, at);
    if (tokens[opening] != "(") return std::nullopt;
    at = tokens.after(opening);
    if (tokens[at] == ":") at = end_of_type(tokens, at + 1).value_or(at);
    const std::size_t body = is_a_value && tokens[at] == "=>" ? at + 1 : at;
    if (tokens[body] != "{") return std::nullopt;
    if (is_assigned) edits.replace({start, key});
    if (is_a_value) edits.replace({key + 1, opening});
    edits.replace({at, body});
    at = tokens.after(body);
    if (tokens[at] == ",") edits.replace({at, at + 1});
    return at;
}

}  // namespace

bool is_a_web_page(std::string_view text) {
    return trimmed(text).starts_with('<') && holds_any(text, {"<script", "<SCRIPT"});
}

std::vector<ScriptTag> script_tags_in(std::string_view page) {
    const std::string lower = lower_case(page);
    std::vector<ScriptTag> tags;
    for (std::size_t at = lower.find("<script"); at != std::string::npos;) {
        const std::size_t opened = lower.find('>', at);
        const std::size_t closed = lower.find("</script", opened);
        if (closed == std::string::npos) break;
        const std::string_view head = std::string_view(lower).substr(at, opened - at);
        ScriptTag tag{.code = page.substr(opened + 1, closed - opened - 1)};
        if (const std::size_t source = head.find("src="); source != std::string_view::npos) {
            const std::vector<std::string> words =
                split_at(page.substr(at + source + 4, head.size() - source - 4), "\"' ?");
            if (!words.empty()) tag.source = words.front();
        }
        if (!holds_any(head, {"type="}) || holds_any(head, {"javascript", "module"}))
            tags.push_back(std::move(tag));
        at = lower.find("<script", closed);
    }
    return tags;
}

std::string scripts_of_page(std::string page) {
    if (!is_a_web_page(page)) return page;
    std::size_t done = 0;
    for (const ScriptTag& tag : script_tags_in(page)) {
        const auto start = static_cast<std::size_t>(tag.code.data() - page.data());
        blank_out(page, done, start);
        page[start - 1] = ';';
        done = start + tag.code.size();
    }
    // An adapter may follow the page.
    const std::size_t last_tag = page.rfind("</");
    blank_out(page, done, last_tag < done ? done : page.find('\n', last_tag));
    return page;
}

std::string with_methods_in_a_class(std::string_view text) {
    const Tokens tokens(text, Language::javascript);
    // Then what looks like a method may be one of a class that has a brace too many.
    if (tokens.unmatched()) return std::string(text);
    Edits edits(tokens);
    int classes = 0;
    std::size_t last = 0;  // Of the class that is open.
    const auto close = [&] {
        if (last != 0) edits.insert_after(std::exchange(last, 0), " }");
    };
    for (std::size_t at = 0; at < tokens.size();) {
        const bool is_first = at == 0 || tokens.is_any(at - 1, " } ; ") ||
                              (tokens[at - 1] == "," && last != 0) ||
                              (tokens.starts_a_line(at) && ends_a_value(tokens, at - 1));
        const auto end = is_first ? end_of_member(tokens, at, edits) : std::nullopt;
        if (end && last == 0) {
            ++classes;
            edits.insert_before(
                at, fmt::format("class Pasted{} {{ ", classes > 1 ? std::to_string(classes) : ""));
        }
        if (end) last = *end - 1;
        if (tokens.is_any(at, " function const let var class export ")) close();
        at = end.value_or(tokens.after(at));
    }
    close();
    return edits.applied_to(text);
}

}  // namespace graze::code::js
