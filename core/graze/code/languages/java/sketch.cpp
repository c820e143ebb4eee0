#include <algorithm>

#include "graze/code/languages/java/java.hpp"

namespace graze::code {
namespace {

bool has_a_setup(std::string_view text) {
    const Tokens tokens(text, Language::processing);
    for (std::size_t at = 0; at < tokens.size(); at = tokens.after(at)) {
        if (tokens[at] == "void" && tokens[at + 1] == "setup") return true;
    }
    return false;
}

/// Whether another tab uses a function or class that only this one has, or this one uses a class
/// that only another has.
bool works_with_a_tab(ImportFinder& finder, std::string_view text,
                      const std::vector<std::filesystem::path>& tabs) {
    const Outline own = outline_of(text, Language::processing);
    std::vector<Outline> others;
    others.reserve(tabs.size());
    for (const std::filesystem::path& tab : tabs)
        others.push_back(outline_of(finder.text_of(tab), Language::processing));
    const auto is_shared = [&others](const auto& declared) {
        const std::string& name = declared.name;
        const auto uses_it = [&name](const Outline& tab) { return tab.mentions(name); };
        const auto has_it = [&name](const Outline& tab) {
            return tab.defines(name) || tab.record_named(name) != nullptr;
        };
        return std::ranges::any_of(others, uses_it) && std::ranges::none_of(others, has_it);
    };
    const auto is_borrowed = [&own](const Record& record) {
        return own.mentions(record.name) && own.record_named(record.name) == nullptr;
    };
    const auto lends = [&](const Outline& tab) {
        return std::ranges::any_of(tab.records, is_borrowed);
    };
    return std::ranges::any_of(others, lends) || std::ranges::any_of(own.functions, is_shared) ||
           std::ranges::any_of(own.records, is_shared);
}

bool is_a_bare_decimal(std::string_view number) {
    return number.find_first_of(".eE") != std::string_view::npos &&
           number.find_first_of("xX#fFdD") == std::string_view::npos;
}

}  // namespace

std::string sketch_as_java(std::string text) {
    CodeFile file(std::move(text), Language::processing);
    const Tokens& tokens = file.tokens;
    // The mouse is one of a sketch's globals, and often one of its shapes.
    bool has_the_mouse = false;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view word = tokens[at];
        if (tokens.at(at).kind == Token::Kind::number) {
            if (word[0] == '#') file.replace(at, fmt::format("0xFF{}", word.substr(1)));
            if (is_a_bare_decimal(word)) file.insert_after(at, "f");
        } else if (tokens[at - 1] == ".") {
            continue;
        } else if (word == "color" && (tokens.at(at + 1).is_word() || tokens[at + 1] == "[" ||
                                       (tokens[at - 1] == "(" && tokens[at + 1] == ")" &&
                                        !tokens.at(at - 2).is_word()))) {
            file.replace(at, "int");
        } else if (tokens.is_any(at, " int float boolean ") && tokens[at + 1] == "(") {
            file.replace(at, fmt::format("parse{}{}", static_cast<char>(word[0] - 'a' + 'A'),
                                         word.substr(1)));
        } else if (tokens.is_any(at, " mouseX mouseY ")) {
            has_the_mouse = true;
        }
    }
    for (const Declaration& one : file.declarations) {
        if (!one.owner && std::ranges::count(one.names, "mouseX") > 0) has_the_mouse = false;
    }
    return (!has_the_mouse ? "" : "int mouseX, mouseY; ") + file.edited();
}

void find_tabs(ImportFinder& finder, std::string_view text, const std::filesystem::path& own) {
    const std::filesystem::path folder = finder.roots.front();
    std::vector<std::filesystem::path> tabs;
    std::vector<std::filesystem::path> main_tabs;
    for (const std::filesystem::path& file : finder.files_below(folder)) {
        if (file.parent_path() == folder && file != own)
            (has_a_setup(finder.text_of(file)) ? main_tabs : tabs).push_back(file);
    }
    // A folder with more than one setup() holds several sketches.
    if (main_tabs.size() + (has_a_setup(text) ? 1 : 0) > 1) return;
    tabs.insert(tabs.begin(), main_tabs.begin(), main_tabs.end());
    // A sketch's folder is named after its main tab, to which a download may add.
    const std::filesystem::path& first = main_tabs.empty() ? own : main_tabs.front();
    if (!has_a_setup(text) && !finder.is_in_a_project() &&
        !path_text(folder.filename()).starts_with(path_text(first.stem())) &&
        !works_with_a_tab(finder, text, tabs))
        return;
    for (const std::filesystem::path& tab : tabs) finder.add(folder, tab.filename());
}

}  // namespace graze::code
