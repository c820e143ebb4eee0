// cmark parses the Markdown. This keeps it to the marks that a lesson has, teaches it formulas and
// live numbers, and makes Prose of its tree.
#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include "graze/classroom/prose.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

/// To cmark this is a letter, so it steers what is taken for markup. No reader sees it.
constexpr char unseen_letter = '\x01';

/// Of CommonMark this leaves stars, backticks, backslashes and comments. In words about code, the
/// rest would take __init__ for bold, f[i](x) for a link, and a wrapped ">= 0" for a quotation.
std::string with_unseen_letters(std::string_view line) {
    const bool is_a_comment = line.starts_with("<!--") && line.find("-->") >= line.size() - 3;
    const std::size_t after_stars = line.find_first_not_of('*');
    const bool opens_emphasis =
        line.starts_with('*') && after_stars < line.size() && line[after_stars] != ' ';
    std::string text(is_a_comment || opens_emphasis ? 0 : 1, unseen_letter);
    while (!line.empty()) {
        const std::size_t stars = min(line.find_first_not_of('*'), line.size());
        const std::string_view piece =
            line.substr(0, line[0] == '\\' ? 2 : max<std::size_t>(stars, 1));
        const bool is_only_text = is_among(piece, " _ & ] < ") && !line.starts_with("<!--");
        line.remove_prefix(piece.size());
        // Bold that starts or ends with a sign may touch a word, as it must in **「箱」**です.
        if (is_only_text || (stars > 0 && !text.empty() && !text.ends_with(' ')))
            text += unseen_letter;
        text += piece;
        if (is_only_text || (stars > 0 && !line.empty() && !line.starts_with(' ')))
            text += unseen_letter;
    }
    std::ranges::replace(text, '\r', ' ');
    return text;
}

/// A slide has no indents, and forgives odd spaces after a mark. Each item starts a block.
std::string line_for_cmark(std::string_view whole) {
    std::string_view line = trimmed(whole);
    const std::string end = whole.ends_with("  ") || line.ends_with('\\') ? "  \n" : "\n";
    if (line.ends_with('\\')) line.remove_suffix(1);
    if (line.empty()) return "\n";
    if (const std::optional<Heading> heading = heading_in(line))
        return "### " + with_unseen_letters(heading->text) + '\n';
    const std::size_t digits = min(line.find_first_not_of("0123456789"), line.size() - 1);
    const bool is_marked = digits > 0 ? line[digits] == '.' : line[0] == '-' || line[0] == '*';
    const std::string_view rest = line.substr(digits + 1);
    if (!is_marked || after_spaces(rest) == rest) return with_unseen_letters(line) + end;
    return '\n' + std::string(line.substr(0, digits + 1)) + ' ' +
           with_unseen_letters(after_spaces(rest)) + end;
}

/// Keeps $a*b$ and {{a*b}} whole, in the on_enter text of a custom node. As with emphasis, a dollar
/// may have no space on its inner side.
cmark_node* match_formula(cmark_syntax_extension* /*extension*/, cmark_parser* /*parser*/,
                          cmark_node* /*parent*/, unsigned char first, cmark_inline_parser* input) {
    if (first != '$' && first != '{') return nullptr;
    const int start = cmark_inline_parser_get_offset(input);
    std::string text;
    while (const unsigned char letter = cmark_inline_parser_peek_char(input)) {
        cmark_inline_parser_advance_offset(input);
        text += letter == '\n' ? ' ' : static_cast<char>(letter);
        if (text.size() == 2 && (first == '$' ? text == "$ " : text != "{{")) break;
        // Otherwise each {{ that is left open would be followed to the end.
        if (first == '{' && text.size() > 3 && text.ends_with("{{")) break;
        if (text.size() < 3 || !text.ends_with(first == '$' ? "$" : "}}")) continue;
        if (text.ends_with(" $")) break;
        cmark_node* const node = cmark_node_new(CMARK_NODE_CUSTOM_INLINE);
        cmark_node_set_on_enter(node, text.c_str());
        return node;
    }
    cmark_inline_parser_set_offset(input, start);
    return nullptr;
}

cmark_syntax_extension* new_formula_extension() {
    cmark_syntax_extension* const extension = cmark_syntax_extension_new("formula");
    cmark_llist* marks = nullptr;
    for (const std::uintptr_t mark : {std::uintptr_t{'$'}, std::uintptr_t{'{'}}) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how cmark lists characters.
        void* const item = reinterpret_cast<void*>(mark);
        marks = cmark_llist_append(cmark_get_default_mem_allocator(), marks, item);
    }
    cmark_syntax_extension_set_special_inline_chars(extension, marks);
    cmark_syntax_extension_set_match_inline_func(extension, match_formula);
    return extension;
}

using MarkdownTree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

MarkdownTree parse_markdown(const std::string& text) {
    // While it parses, cmark keeps an extension's characters in a global table.
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    static cmark_syntax_extension* const formulas = new_formula_extension();
    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
        cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), formulas);
    cmark_parser_feed(parser.get(), text.data(), text.size());
    return {cmark_parser_finish(parser.get()), cmark_node_free};
}

std::string as_written(std::string text) {
    std::erase(text, unseen_letter);
    return text;
}

/// One that is never closed stays.
std::string without_html_comments(std::string_view html) {
    std::string text;
    for (std::size_t start = 0, end = 0; (start = html.find("<!--")) != std::string_view::npos &&
                                         (end = html.find("-->", start)) != std::string_view::npos;
         html.remove_prefix(end + 3))
        text += html.substr(0, start);
    return std::string(trimmed(text.append(html)));
}

/// Emphasis ends at the next mark like its own. If that one cannot end it, as in x*y * z*w, all
/// three are signs, and this gives them back. It is empty for true emphasis.
std::string signs_taken_for(cmark_node* emphasis) {
    const char* const mark = cmark_node_get_type(emphasis) == CMARK_NODE_STRONG ? "**" : "*";
    for (cmark_node* part = cmark_node_first_child(emphasis); part != nullptr;
         part = cmark_node_next(part)) {
        if (cmark_node_get_type(part) == CMARK_NODE_TEXT &&
            std::string_view(cmark_node_get_literal(part)).find(mark) != std::string_view::npos)
            return mark;
    }
    return "";
}

class ProseBuilder {
public:
    ProseBuilder(Prose& prose, std::vector<std::string>* expressions)
        : prose_(prose), expressions_(expressions) {}

    void add(const std::string& markdown) {
        lines_ = split_lines(markdown);
        const MarkdownTree tree = parse_markdown(markdown);
        const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(
            cmark_iter_new(tree.get()), cmark_iter_free);
        for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
            cmark_node* const node = cmark_iter_get_node(walk.get());
            event == CMARK_EVENT_ENTER ? enter(node) : leave(node);
        }
    }

private:
    void enter(cmark_node* node) {
        const char* const bytes = cmark_node_get_literal(node);
        const std::string literal = as_written(bytes != nullptr ? bytes : "");
        switch (cmark_node_get_type(node)) {
            case CMARK_NODE_PARAGRAPH:
                if (cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_DOCUMENT)
                    prose_.emplace_back();
                return;
            case CMARK_NODE_HEADING: return prose_.push_back({Block::Kind::heading});
            case CMARK_NODE_ITEM: return prose_.push_back({Block::Kind::item, {}, mark_of(node)});
            case CMARK_NODE_HTML_BLOCK: return add_paragraph(without_html_comments(literal));
            case CMARK_NODE_HTML_INLINE: return add_text(without_html_comments(literal));
            case CMARK_NODE_TEXT: return add_text(literal);
            case CMARK_NODE_LINEBREAK: return add_text("\n");
            case CMARK_NODE_SOFTBREAK: owed_space_ = styles_.back(); return;
            case CMARK_NODE_CODE: return add_span({literal, Span::Style::code});
            case CMARK_NODE_CUSTOM_INLINE:
                return add_formula(as_written(cmark_node_get_on_enter(node)));
            case CMARK_NODE_STRONG: return begin_emphasis(node, Span::Style::bold);
            case CMARK_NODE_EMPH: return begin_emphasis(node, Span::Style::italic);
            default: return;
        }
    }

    void begin_emphasis(cmark_node* node, Span::Style style) {
        const std::string signs = signs_taken_for(node);
        add_text(signs);
        styles_.push_back(signs.empty() ? style : styles_.back());
    }

    void leave(cmark_node* node) {
        const cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_PARAGRAPH || type == CMARK_NODE_HEADING) owed_space_.reset();
        if (type != CMARK_NODE_STRONG && type != CMARK_NODE_EMPH) return;
        styles_.pop_back();
        add_text(signs_taken_for(node));
    }

    /// As it was written, since a listing may part an item from the rest of its list.
    std::string mark_of(cmark_node* item) const {
        const std::string_view line =
            lines_.at(static_cast<std::size_t>(cmark_node_get_start_line(item) - 1));
        const std::string_view mark = line.substr(0, line.find(' '));
        return std::string(mark == "-" || mark == "*" ? "•" : mark);
    }

    void add_paragraph(const std::string& text) {
        if (!text.empty()) prose_.push_back({Block::Kind::paragraph, {{text}}});
    }

    void add_formula(const std::string& text) {
        const bool is_live = text.starts_with('{');
        if (is_live && expressions_ == nullptr) return add_text(text);
        for (Span& span :
             formula_from(is_live ? text : text.substr(1, text.size() - 2), expressions_).spans) {
            if (is_live) span.style = styles_.back();
            add_span(std::move(span));
        }
    }

    void add_text(const std::string& text) {
        if (!text.empty()) add_span({text, styles_.back()});
    }

    void add_span(Span span) {
        // Chinese and Japanese have no spaces, at the end of a line or anywhere else.
        const std::optional<Span::Style> space = std::exchange(owed_space_, std::nullopt);
        if (space && !is_wide(code_points(first_character(span.text))[0])) add_span({" ", *space});
        std::vector<Span>& spans = prose_.back().spans;
        if (!spans.empty() && spans.back().style == span.style && !spans.back().live &&
            !span.live && span.style != Span::Style::formula) {
            spans.back().text += span.text;
        } else {
            spans.push_back(std::move(span));
        }
    }

    Prose& prose_;
    std::vector<std::string>* expressions_;
    std::vector<std::string_view> lines_;
    std::vector<Span::Style> styles_{Span::Style::plain};
    std::optional<Span::Style> owed_space_;  ///< For the end of a line within a paragraph.
};

}  // namespace

Prose prose_from(std::string_view markdown, std::vector<std::string>* expressions) {
    Prose prose;
    ProseBuilder builder(prose, expressions);
    std::string words;
    for (const std::string_view whole : split_lines(markdown)) {
        const std::string_view line = trimmed(whole);
        if (line.size() > 4 && line.starts_with("$$") && line.ends_with("$$")) {
            builder.add(std::exchange(words, {}));
            prose.push_back(formula_from(trimmed(line.substr(2, line.size() - 4)), expressions));
        } else {
            words += line_for_cmark(whole);
        }
    }
    builder.add(words);
    return prose;
}

}  // namespace graze::classroom
