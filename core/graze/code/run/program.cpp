#include "graze/code/run/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "graze/code/languages/support.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

/// Code copied from a web page often has no-break spaces. Those in its strings are meant.
std::string with_plain_spaces(const std::string& text, Language language) {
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

}  // namespace

void blank_out(std::string& text, std::size_t from, std::size_t to) {
    for (std::size_t i = from; i < min(to, text.size()); ++i)
        text[i] = text[i] == '\n' ? '\n' : ' ';
}

ScriptError::ScriptError(const std::string& file, int its_line, const std::string& cause)
    : InputError(printable(fmt::format("{}:{}: {}", file, max(its_line, 1), cause))),
      line(its_line) {}

Program::Program(Source its_source, Language its_language)
    : source(std::move(its_source)),
      language(its_language),
      text(runnable_text(source.text, language)),
      outline(outline_of(text, language)) {
    support_for(language).complete(*this);
}

void Program::check_brackets() const {
    if (const std::optional<Token> bracket = outline.tokens.unmatched()) {
        throw ScriptError(source.name, min(bracket->line, last_line()),
                          fmt::format("this `{}` has no partner", bracket->text));
    }
}

std::string Program::at_line(int line, const std::string& cause) const {
    return ScriptError(source.name, line, cause).what();
}

int Program::last_line() const {
    return 1 + static_cast<int>(std::ranges::count(
                   trimmed(source.text).empty()
                       ? ""
                       : source.text.substr(0, source.text.find_last_not_of(" \r\n")),
                   '\n'));
}

}  // namespace graze::code
