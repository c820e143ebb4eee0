#include "graze/code/read/highlight.hpp"

#include "graze/code/languages/support.hpp"
#include "graze/code/read/lexer.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

Ink ink_of(const Token& token, Language language) {
    using Kind = Token::Kind;
    if (token.kind == Kind::comment) return Ink::comment;
    if (token.kind == Kind::directive || is_keyword(token.text, language)) return Ink::keyword;
    if (token.kind == Kind::number || token.kind == Kind::text ||
        is_among(token.text, " true false nil null None True False undefined "))
        return Ink::literal;
    const bool is_type =
        (token.text[0] >= 'A' && token.text[0] <= 'Z') ||
        is_among(token.text, " bool boolean int float double void optional size_t ");
    return is_type && support_for(language).grammar.has_type_names ? Ink::type : Ink::plain;
}

void add_in_pieces(std::vector<Highlight>& pieces, std::string_view text, Ink ink) {
    while (!text.empty()) {
        const std::size_t length = text[0] == ' ' ? text.find_first_not_of(' ')
                                                  : max<std::size_t>(text.find_first_of(" \n"), 1);
        pieces.push_back({text.substr(0, length), ink});
        text.remove_prefix(pieces.back().text.size());
    }
}

}  // namespace

std::vector<Highlight> highlights_of(std::string_view text, Language language) {
    std::vector<Highlight> pieces;
    std::size_t done = 0;
    for (const Token& token : split_into_tokens(text, language)) {
        add_in_pieces(pieces, text.substr(done, token.offset - done), Ink::plain);
        add_in_pieces(pieces, token.text, ink_of(token, language));
        done = token.end_offset();
    }
    add_in_pieces(pieces, text.substr(done), Ink::plain);
    return pieces;
}

}  // namespace graze::code
