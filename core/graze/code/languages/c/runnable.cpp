#include <algorithm>
#include <vector>

#include "graze/code/languages/c/c_family.hpp"
#include "graze/code/languages/c/includes.hpp"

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
    text = with_plain_conditionals(text);
    return compiler.structs_need_their_tag ? text : with_a_class_for_methods(std::move(text));
}

}  // namespace graze::code
