#include <algorithm>
#include <map>
#include <vector>

#include "graze/code/languages/c/c_family.hpp"
#include "graze/code/languages/c/includes.hpp"
#include "graze/text/cues.hpp"

namespace graze::code {
namespace {

bool is_balanced(std::string_view code) {
    return !Tokens(code, Language::cpp).unmatched();
}

/// `marks` are the directives of one conditional, from its #if to its #endif.
void settle_conditional(std::string& text, const std::vector<Token>& marks) {
    const auto branch = [&](std::size_t i) {
        return std::string_view(text).substr(marks[i].end_offset(),
                                             marks[i + 1].offset - marks[i].end_offset());
    };
    const Words words = split_at(marks[0].text.substr(1), " \t\r/");
    if (words.size() > 1 && words[0] == "if" && words[1] == "0")
        return blank_out(text, marks[0].end_offset(), marks[1].offset);
    if (marks.size() < 3 || is_balanced(branch(0)) || is_balanced(branch(1))) return;
    // Each branch opens the same block. The one kept is for when nothing is defined.
    const std::size_t kept = directive_name(marks[0]) == "ifndef" ? 0 : marks.size() - 2;
    blank_out(text, marks.front().offset, marks[kept].end_offset());
    blank_out(text, marks[kept + 1].offset, marks.back().end_offset());
}

/// The outline reads every branch of an #if, so those that would mislead it are blanked.
std::string with_plain_conditionals(const std::string& original) {
    std::string text = original;
    if (text.find("#endif") == std::string::npos) return text;
    std::vector<std::vector<Token>> open;
    for (const Token& token : split_into_tokens(original, Language::cpp)) {
        const std::string_view name = directive_name(token);
        if (name.starts_with("if")) open.emplace_back();
        if (open.empty() || !is_among(name, " if ifdef ifndef elif else endif ")) continue;
        open.back().push_back(token);
        if (name != "endif") continue;
        settle_conditional(text, open.back());
        open.pop_back();
    }
    return text;
}

/// Whether the text after `#define` gives a struct, or only fields for one.
bool declares_fields(const Tokens& macro) {
    bool has_a_struct = false;
    bool has_only_fields = macro[macro.size() - 1] == ";";
    for (std::size_t at = 1; at < macro.size(); ++at) {
        has_a_struct =
            has_a_struct || (macro[at] == "struct" && macro.is_any(at - 1, " typedef ) "));
        has_only_fields = has_only_fields && !macro.is_any(at, " ( = { ");
    }
    return has_a_struct || (has_only_fields && macro.at(1).is_word());
}

/// What the preprocessor makes of the use at `at`, on one line, and the token after that use.
std::pair<std::string, std::size_t> expanded(const Tokens& macro, const Tokens& tokens,
                                             std::size_t at) {
    const bool has_parameters = macro[1] == "(";
    std::map<std::string_view, std::string> given;
    if (has_parameters) {
        const std::vector<Stretch> names = macro.split_at_commas(macro.inside(1));
        if (tokens[at + 1] != "(") return {};
        const std::vector<Stretch> values = tokens.split_at_commas(tokens.inside(at + 1));
        if (names.size() != values.size()) return {};
        for (std::size_t i = 0; i < names.size(); ++i)
            given[macro[names[i].begin]] = tokens.joined(values[i]);
    }
    std::string text;
    for (std::size_t i = has_parameters ? macro.after(1) : 1; i < macro.size(); ++i) {
        if (macro[i] == "@") continue;
        if (macro[i - 1] != "@" && macro.at(i - 1).end_offset() < macro.at(i).offset) text += ' ';
        text += given.contains(macro[i]) ? given[macro[i]] : std::string(macro[i]);
    }
    return {text, has_parameters ? tokens.after(at + 1) : at + 1};
}

/// The outline expands no macro, so the structs and fields that this file's own give are written
/// out.
std::string with_plain_structs(const std::string& original) {
    std::multimap<std::string, std::string, std::less<>> macros;
    for (const Token& token : split_into_tokens(original, Language::cpp)) {
        if (directive_name(token) != "define") continue;
        std::string text(token.text.substr(token.text.find("define") + 6));
        std::erase(text, '\\');
        // The lexer would take `##` for a directive.
        for (std::size_t at = 0; (at = text.find("##", at)) != std::string::npos;)
            text.replace(at, 2, "@");
        const std::string name(Tokens(text, Language::cpp)[0]);
        macros.emplace(name, std::move(text));
    }
    if (macros.empty()) return original;
    const Tokens tokens(original, Language::cpp);
    std::string text;
    std::size_t done = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (macros.count(tokens[at]) != 1 || tokens.at(at).offset < done) continue;
        const std::string& definition = macros.find(tokens[at])->second;
        const Tokens macro(definition, Language::cpp);
        if (holds_any(definition, {"#", "\"", "'", "..."}) || !declares_fields(macro)) continue;
        const auto [code, end] = expanded(macro, tokens, at);
        if (code.empty()) continue;
        text.append(original, done, tokens.at(at).offset - done).append(code);
        text.append(static_cast<std::size_t>(tokens.at(end - 1).line - tokens.at(at).line), '\n');
        done = tokens.at(end - 1).end_offset();
    }
    return text.append(original, done);
}

/// A function outside any class that is const, or uses `this`, was copied out of one.
std::string with_a_class_for_methods(std::string text) {
    if (text.find("#include") != std::string::npos) return text;
    const std::string original = text;
    const Outline outline = outline_of(original, Language::cpp);
    const Tokens& tokens = outline.tokens;
    for (auto function = outline.functions.rbegin(); function != outline.functions.rend();
         ++function) {
        if (!function->owner.empty()) continue;
        std::size_t closing = function->body.begin - 1;
        while (tokens.is_any(closing, " const override noexcept final ")) --closing;
        const std::size_t name = tokens.partner(closing) - 1;
        bool is_a_method = tokens.is_any(closing + 1, " const override ");
        for (std::size_t at = function->body.begin; at < function->body.end; ++at)
            is_a_method = is_a_method || (tokens[at] == "this" && tokens[at + 1] == "->");
        if (!is_a_method || tokens[name] != function->name) continue;
        text.insert(tokens.at(name).offset, "Pasted::");
        if (tokens[name - 2] == "virtual")
            blank_out(text, tokens.at(name - 2).offset, tokens.at(name - 2).end_offset());
    }
    return text;
}

}  // namespace

std::string CFamily::runnable(std::string text) const {
    text = with_plain_structs(with_plain_conditionals(text));
    return compiler.structs_need_their_tag ? text : with_a_class_for_methods(std::move(text));
}

}  // namespace graze::code
