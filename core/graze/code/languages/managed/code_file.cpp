#include "graze/code/languages/managed/code_file.hpp"

#include <algorithm>
#include <utility>

#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// Finds where declarations start and end, and no more. The outline says what they mean.
class Splitter {
public:
    explicit Splitter(CodeFile& file) : file_(file), tokens_(file.tokens) {}

    /// `outer` has the owner and the namespace of what is in the stretch.
    void split(Stretch rest, Declaration outer, int depth) {
        constexpr int deepest = 12;
        while (!rest.empty() && depth < deepest) {
            const std::size_t past = tokens_[rest.begin] == ";" ? 0 : read_one(rest, outer, depth);
            rest.begin = max(past, rest.begin + 1);
        }
    }

private:
    using Kind = Declaration::Kind;

    std::size_t past_attributes(std::size_t at) const {
        while (tokens_[at] == "[" || (tokens_[at] == "@" && tokens_[at + 1] != "interface")) {
            if (tokens_[at] == "@") {
                at += 2;
                while (tokens_[at] == ".") at += 2;
                if (tokens_[at] != "(") continue;
            }
            at = tokens_.after(at);
        }
        return at;
    }

    /// The bracket that opens its parameters. One that opens a tuple's type follows no name.
    std::size_t parameters_in(Stretch head) const {
        std::size_t at = tokens_.find({head.begin + 1, head.end}, " ( ");
        while (at < head.end &&
               tokens_.is_any(at - 1, " public private protected internal static readonly < , "))
            at = tokens_.find({tokens_.after(at), head.end}, " ( ");
        return at;
    }

    std::size_t read_one(Stretch rest, Declaration& outer, int depth) {
        Declaration one = outer;
        const std::size_t start = min(past_attributes(rest.begin), rest.end);
        one.head = {start, tokens_.find({start, rest.end}, " ; { = => ")};
        const std::size_t past_block = tokens_.after(one.head.end);
        const bool has_a_block = tokens_[one.head.end] == "{";
        one.all = {rest.begin, min(has_a_block && tokens_[past_block] != "="
                                       ? past_block
                                       : tokens_.find({start, rest.end}, " ; ") + 1,
                                   rest.end)};
        if (tokens_.is_any(start, " namespace package ")) {
            one.space += (one.space.empty() ? "" : ".") + tokens_.joined({start + 1, one.head.end});
            if (has_a_block) split(tokens_.inside(one.head.end), one, depth + 1);
            if (!has_a_block) outer.space = one.space;
            return one.all.end;
        }
        classify(one);
        // Mono's compiler allows a semicolon after a type, but not where the type has been cut out.
        const bool is_a_type = one.kind == Kind::type || one.kind == Kind::enumeration;
        if (is_a_type && one.all.end < rest.end && tokens_[one.all.end] == ";") ++one.all.end;
        if (one.names.empty()) one.names = {tokens_[one.name]};
        file_.declarations.push_back(one);
        if (one.kind == Kind::type && has_a_block) {
            split(tokens_.inside(one.head.end),
                  {.owner = file_.declarations.size() - 1, .space = one.space}, depth + 1);
        }
        return one.all.end;
    }

    void classify(Declaration& one) const {
        const Stretch head = one.head;
        const std::size_t opening = parameters_in(head);
        std::size_t keyword =
            tokens_.find({head.begin, opening}, " class struct record interface enum ");
        if (tokens_.is_any(keyword + 1, " class struct ")) ++keyword;
        one.name = max(opening, head.begin + 1) - 1;
        if (tokens_.is_any(head.begin, " using import ") || tokens_[head.begin + 1] == "using") {
            one.kind = Kind::import;
        } else if (keyword + 1 < opening && tokens_.at(keyword + 1).is_word()) {
            one.name = keyword + 1;
            one.kind = tokens_[keyword] == "enum" ? Kind::enumeration : Kind::type;
            if (one.kind == Kind::type) read_bases(one);
        } else if (opening < head.end) {
            classify_function(one);
        } else if (tokens_.is_any(head.end, " ; = ")) {
            read_field_names(one);
        } else if (head.empty() || tokens_[one.name] == "static") {
            one.kind = Kind::initialiser;
        } else {
            one.kind = file_.language == Language::csharp ? Kind::property : Kind::constructor;
        }
    }

    void classify_function(Declaration& one) const {
        if (tokens_[one.name] == ">" && !file_.says(one, " operator "))
            one.name = max(tokens_.find(one.head, " < "), one.head.begin + 1) - 1;
        const Declaration* owner = file_.owner_of(one);
        const bool has_no_result =
            one.name == one.head.begin ||
            tokens_.is_any(one.name - 1, " public private protected internal static ");
        if (owner != nullptr && file_.name_of(*owner) == tokens_[one.name] && has_no_result) {
            one.kind = file_.says(one, " static ") ? Kind::initialiser : Kind::constructor;
        } else {
            one.kind = file_.says(one, " delegate ") ? Kind::enumeration : Kind::method;
        }
    }

    void read_field_names(Declaration& one) const {
        for (std::size_t at = one.head.begin; at < one.all.end; at = tokens_.after(at)) {
            std::size_t next = at + 1;
            while (tokens_[next] == "[") next = tokens_.after(next);
            if (!tokens_.at(at).is_word() || !tokens_.is_any(next, " , ; = ") ||
                (at > one.head.end && tokens_[at - 1] != ","))
                continue;
            one.names.push_back(tokens_[at]);
        }
    }

    void read_bases(Declaration& type) const {
        const std::size_t end = tokens_.find(type.head, " where permits ");
        int angles = 0;
        for (std::size_t at = type.name; at < end; at = tokens_.after(at)) {
            angles += tokens_[at] == "<" ? 1 : tokens_[at] == ">" ? -1 : 0;
            if (angles > 0 || !tokens_.is_any(at, " : , extends implements ")) continue;
            if (!type.bases.empty()) type.bases.back().end = at;
            type.bases.push_back({at + 1, end});
        }
    }

    CodeFile& file_;
    const Tokens& tokens_;
};

}  // namespace

CodeFile::CodeFile(std::string its_text, Language its_language)
    : text(std::move(its_text)), language(its_language), tokens(text, language), blanked_(text) {
    Splitter(*this).split({0, tokens.size()}, {}, 0);
}

std::string CodeFile::text_of(Stretch stretch) const {
    const std::size_t start = tokens.at(stretch.begin).offset;
    return text.substr(start, tokens.at(stretch.end - 1).end_offset() - start);
}

std::string_view CodeFile::simple_name(Stretch type) const {
    return tokens[tokens.find(type, " < ( ") - 1];
}

std::size_t CodeFile::token_at(int line, int column) const {
    std::size_t offset = 0;
    for (; line > 1 && offset < text.size(); --line)
        offset = min(text.find('\n', offset), text.size()) + 1;
    // Compilers count letters, not bytes.
    while (column > 1 && offset < text.size() && text[offset] != '\n')
        column -= (static_cast<unsigned char>(text[++offset]) & 0xC0U) == 0x80U ? 0 : 1;
    std::size_t token = 0;
    while (token + 1 < tokens.size() && tokens.at(token + 1).offset <= offset) ++token;
    return token;
}

const Declaration* CodeFile::declaration_at(std::size_t token) const {
    const auto found = std::find_if(
        declarations.rbegin(), declarations.rend(),
        [token](const Declaration& one) { return one.all.begin <= token && token < one.all.end; });
    return found != declarations.rend() ? &*found : nullptr;
}

void CodeFile::blank(Stretch stretch) {
    // Token by token, so that an #if keeps its #endif.
    for (std::size_t at = stretch.begin; at < min(stretch.end, tokens.size()); ++at) {
        for (std::size_t i = tokens.at(at).offset; i < tokens.at(at).end_offset(); ++i)
            blanked_[i] = text[i] == '\n' ? '\n' : ' ';
    }
}

void CodeFile::blank_words(const Declaration& declaration, std::string_view spaced_words) {
    for (std::size_t at = declaration.head.begin; at < declaration.head.end;
         at = tokens.after(at)) {
        if (tokens.is_any(at, spaced_words)) blank({at, at + 1});
    }
}

void CodeFile::insert_before(std::size_t token, std::string_view added) {
    insertions_[tokens.at(token).offset] += added;
}

void CodeFile::insert_after(std::size_t token, std::string_view added) {
    insertions_[tokens.at(token).end_offset()] += added;
}

void CodeFile::replace(Stretch stretch, std::string_view by) {
    blank(stretch);
    insert_before(stretch.begin, by);
}

std::string CodeFile::edited() const {
    std::string result;
    std::size_t done = 0;
    for (const auto& [offset, added] : insertions_) {
        result.append(blanked_, done, offset - done).append(added);
        done = offset;
    }
    return result.append(blanked_, done);
}

}  // namespace graze::code
