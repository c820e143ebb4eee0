#include "gui/panels/panels.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <string_view>
#include <vector>

#include "graze/text/escape.hpp"

namespace graze::gui {
namespace {

using classroom::Block;
using classroom::Span;

/// Letters in one font and colour.
struct Glyphs {
    std::string_view text;
    ImFont* font;
    double size;
    ImU32 colour;
    bool is_slanted = false;

    double width() const {
        return wide(
            font->CalcTextSizeA(narrow(size), FLT_MAX, 0, text.data(), text.data() + text.size())
                .x);
    }

    void paint(Vec corner) const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const int first = list.VtxBuffer.Size;
        want_letters(text);
        list.AddText(font, narrow(size), im(corner), colour, text.data(),
                     text.data() + text.size());
        for (int i = first; is_slanted && i < list.VtxBuffer.Size; ++i) {
            list.VtxBuffer[i].pos.x +=
                0.2F * (narrow(corner.y + 0.7 * size) - list.VtxBuffer[i].pos.y);
        }
    }
};

/// A line may end only between two of these.
using Word = std::vector<Glyphs>;

Glyphs glyphs_in(const Ui& ui, Face face, double zoom, draw::Role role) {
    const UseFace used(ui.look, face);
    return {"", ui.look.font(face), wide(ImGui::GetFontSize()) * zoom, ui.look.colour(role)};
}

/// Text breaks after a space, or a letter of Chinese or Japanese. A formula prefers to break before
/// =.
std::vector<Word> words_of(const Ui& ui, const Block& block, double zoom) {
    std::vector<Word> words(1);
    const bool is_a_formula = block.kind == Block::Kind::formula;
    for (const Span& span : block.spans) {
        const bool is_bold = span.style == Span::Style::bold ||
                             block.kind == Block::Kind::heading ||
                             (span.role && span.style == Span::Style::formula);
        const Face face = span.style == Span::Style::code ? Face::reading_mono
                          : is_bold                       ? Face::reading_bold
                                                          : Face::reading;
        Glyphs glyphs = glyphs_in(ui, face, zoom, span.role.value_or(draw::Role::text));
        glyphs.is_slanted = span.style == Span::Style::italic;
        for (std::string_view rest = span.text; !rest.empty();
             rest.remove_prefix(glyphs.text.size())) {
            glyphs.text = first_character(rest);
            const bool starts_a_word = glyphs.text == "\n" || (is_a_formula && glyphs.text == "=");
            if (starts_a_word) words.emplace_back();
            words.back().push_back(glyphs);
            const bool is_closed = rest.substr(glyphs.text.size()).starts_with("。") ||
                                   rest.substr(glyphs.text.size()).starts_with("、");
            const bool is_ideographic =
                glyphs.text.size() == 3 && is_wide(code_points(glyphs.text).front());
            if (glyphs.text == "\n" || (glyphs.text == " " && !is_a_formula) ||
                (is_ideographic && !is_closed))
                words.emplace_back();
        }
    }
    return words;
}

/// Returns its height.
double set_words(const std::vector<Word>& words, Vec corner, double width, double line) {
    Vec at;
    for (const Word& word : words) {
        double whole = 0;
        for (const Glyphs& glyphs : word)
            whole += glyphs.text == " " && &glyphs == &word.back() ? 0 : glyphs.width();
        if (at.x > 0 && at.x + whole > width) at = {0, at.y + line};
        for (const Glyphs& glyphs : word) {
            if (glyphs.text == "\n" || (at.x + glyphs.width() > width + 1 && glyphs.text != " "))
                at = {0, at.y + line};
            if (glyphs.text == "\n") continue;
            glyphs.paint(corner + Vec{std::round(at.x), at.y + (line - glyphs.size) * 0.6});
            at.x += glyphs.width();
        }
    }
    return at.y + line;
}

double set_code(const Ui& ui, const Block& block, Vec corner, double width, double zoom) {
    const double margin = ui.px(8);
    Glyphs glyphs = glyphs_in(ui, Face::reading_mono, zoom, draw::Role::text);
    glyphs.text = block.code;
    glyphs.size *= std::clamp((width - 2 * margin) / max(glyphs.width(), 1.0), 0.7, 1.0);
    const double line = std::round(glyphs.size * 1.22);
    const std::optional<code::Language> language = code::language_named(block.tag);
    std::vector<Word> words;
    for (const code::Highlight& piece :
         code::highlights_of(trimmed(block.code), language.value_or(code::Language::javascript))) {
        glyphs.text = piece.text;
        glyphs.colour = ui.look.colour(language ? role_of(piece.ink) : draw::Role::text);
        words.push_back({glyphs});
    }
    // Its background goes under it, but its height is known only afterwards.
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.ChannelsSplit(2);
    list.ChannelsSetCurrent(1);
    const double height =
        set_words(words, corner + Vec{margin, margin / 2}, width - 2 * margin + 1, line) +
        1.5 * margin;
    list.ChannelsSetCurrent(0);
    list.AddRectFilled(im(corner), im(corner + Vec{width, height}),
                       ui.look.colour(draw::Role::background), 4);
    list.ChannelsMerge();
    return height;
}

}  // namespace

void draw_prose(const Ui& ui, const classroom::Prose& prose, double width, double zoom) {
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    Glyphs bullet = glyphs_in(ui, Face::reading, zoom, draw::Role::faint);
    const double line = std::round(bullet.size * 1.18);
    double y = 0;
    for (std::size_t i = 0; i < prose.size(); ++i) {
        const Block& block = prose[i];
        const bool is_indented =
            block.kind == Block::Kind::item || block.kind == Block::Kind::formula;
        if (i > 0)
            y += std::round(line * (is_indented && prose[i - 1].kind == block.kind ? 0.12 : 0.45));
        const double indent =
            is_indented ? bullet.size * (block.kind == Block::Kind::item ? 1.2 : 0.7) : 0;
        bullet.text = block.tag;
        if (block.kind == Block::Kind::item)
            bullet.paint(corner + Vec{0, y + (line - bullet.size) * 0.6});
        y += block.kind == Block::Kind::code
                 ? set_code(ui, block, corner + Vec{0, y}, width, zoom)
                 : set_words(words_of(ui, block, zoom), corner + Vec{indent, y}, width - indent,
                             line);
    }
    ImGui::Dummy(im({width, y}));
}

}  // namespace graze::gui
