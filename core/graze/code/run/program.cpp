#include "graze/code/run/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/code/read/left_out.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

/// Code copied from a web page often has no-break spaces. Those in its strings are meant.
std::string with_plain_spaces(const std::string& text, Language language) {
    if (text.find("\xC2\xA0") == std::string::npos) return text;
    const Tokens tokens(text, language);
    std::string plain;
    std::size_t token = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        while (token < tokens.size() && tokens.at(token).end_offset() <= at) ++token;
        const bool is_quoted = token < tokens.size() && tokens.at(token).offset <= at &&
                               tokens.at(token).kind == Token::Kind::text;
        const bool is_no_break = !is_quoted && text.compare(at, 2, "\xC2\xA0") == 0;
        plain += is_no_break ? ' ' : text[at];
        at += is_no_break ? 1 : 0;
    }
    return plain;
}

/// In Shift-JIS a letter may end with a backslash's byte. In a comment, that would join the next
/// line to it, or start an escape.
void blank_false_backslashes(std::string& text, Language language) {
    for (const Token& token : split_into_tokens(text, language)) {
        if (token.kind == Token::Kind::text || is_utf8(token.text)) continue;
        for (std::size_t at = token.offset + 1; at < token.end_offset(); ++at) {
            if (text[at] == '\\' && static_cast<unsigned char>(text[at - 1]) > 127) text[at] = ' ';
        }
    }
}

std::string runnable_text(std::string text, Language language) {
    text = with_plain_spaces(text, language);
    if (!is_utf8(text)) blank_false_backslashes(text, language);
    if (text.starts_with("#!")) blank_out(text, 0, text.find('\n'));
    return support_for(language).runnable(std::move(text));
}

int lines_in(std::string_view text) {
    return 1 + static_cast<int>(std::ranges::count(text, '\n'));
}

}  // namespace

void blank_out(std::string& text, std::size_t from, std::size_t to) {
    for (std::size_t i = from; i < min(to, text.size()); ++i)
        text[i] = text[i] == '\n' ? '\n' : ' ';
}

ScriptError::ScriptError(const std::string& file, int its_line, const std::string& cause)
    : InputError(printable(fmt::format("{}:{}: {}", file, max(its_line, 1), cause))),
      line(its_line) {}

Program::Program(const Source& file, Language its_language, const Access& access,
                 Source its_adapter, std::vector<std::string> its_left_out)
    : adapter(std::move(its_adapter)),
      source{file.name, adapter.text.empty() ? file.text : file.text + '\n' + adapter.text},
      language(its_language),
      left_out(std::move(its_left_out)),
      block(block_in(with_plain_spaces(source.text, language), language)),
      text(runnable_text(
          without_what_is_left_out(block ? block->text : with_adapters_types(source.text, language),
                                   language, left_out),
          language)),
      folder(folder_of(file)),
      text_with_neighbours(add_neighbours(access)),
      outline(outline_of(text_with_neighbours, language, text.size())) {
    support_for(language).complete(*this);
}

std::string Program::add_neighbours(const Access& access) {
    std::string all = text;
    if (folder.empty()) return all;
    ImportFinder finder(language, {folder}, access);
    std::set<std::filesystem::path> outlined{real_path(path_from(source.name))};
    int line = lines_in(text);
    for (const ImportedFile& found : finder.find_all(source)) {
        Neighbour& neighbour = neighbours.emplace_back(
            Neighbour{found.file, found.name, runnable_text(found.text, language)});
        // A stray bracket would take in all that follows it.
        constexpr std::size_t most_bytes = 400'000;
        if (all.size() + neighbour.text.size() > text.size() + most_bytes ||
            !outlined.insert(real_path(found.file)).second ||
            Tokens(neighbour.text, language).unmatched())
            continue;
        neighbour.first_line = line + 1;
        line += lines_in(neighbour.text);
        all += '\n';
        all += neighbour.text;
    }
    missing = std::move(finder.missing);
    return all;
}

void Program::check_brackets() const {
    if (const std::optional<Token> bracket = outline.tokens.unmatched()) {
        throw error_at(min(bracket->line, last_line()),
                       fmt::format("this `{}` has no partner", bracket->text));
    }
}

bool Program::is_in_its_adapter(int line) const {
    return !adapter.text.empty() && line > lines_in(source.text) - lines_in(adapter.text) &&
           line <= lines_in(source.text);
}

ScriptError Program::error_at(int line, const std::string& cause) const {
    const int before = adapter.text.empty() ? line : lines_in(source.text) - lines_in(adapter.text);
    ScriptError error = line > before ? ScriptError(adapter.name, line - before, cause)
                                      : ScriptError(source.name, line, cause);
    error.line = line;
    error.is_in_an_adapter = is_in_its_adapter(line);
    return error;
}

std::string Program::at_line(int line, const std::string& cause) const {
    return error_at(line, cause).what();
}

int Program::last_line() const {
    return 1 + static_cast<int>(std::ranges::count(
                   trimmed(source.text).empty()
                       ? ""
                       : source.text.substr(0, source.text.find_last_not_of(" \r\n")),
                   '\n'));
}

}  // namespace graze::code
