#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>

#include "graze/code/read/adapter.hpp"
#include "graze/text/escape.hpp"
#include "gui/panels/panels.hpp"

/// ImGui's own field does the editing, with its text made invisible. The coloured text is drawn
/// beneath it. The field is as large as all its text, so it never scrolls, and the two stay
/// together.
namespace graze::gui {
namespace {

/// A new line starts as far in as the one before, or further after `{` or `:`.
void indent_new_line(ImGuiInputTextCallbackData& data, std::string_view text, std::size_t cursor) {
    const std::string_view before = text.substr(0, cursor - 1);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    std::string indent(line.substr(0, line.find_first_not_of(" \t")));
    const bool opens = line.ends_with('{') || line.ends_with(':') || line.ends_with(" then") ||
                       line.ends_with(" do");
    if (opens) indent += text.find("\n  ") == text.find("\n    ") ? "    " : "  ";
    if (!indent.empty()) data.InsertChars(data.CursorPos, indent.c_str());
}

int on_typing(ImGuiInputTextCallbackData* data) {
    Editor& editor = *static_cast<Editor*>(data->UserData);
    const std::string_view text(data->Buf, static_cast<std::size_t>(data->BufTextLen));
    const auto cursor = static_cast<std::size_t>(data->CursorPos);
    const char typed = text.size() == editor.length + 1 && cursor > 0 ? text[cursor - 1] : '\0';
    if (typed == '\n') indent_new_line(*data, text, cursor);
    if (typed == '\t' && std::ranges::count(text, '\t') == 1) {
        data->DeleteChars(data->CursorPos - 1, 1);
        data->InsertChars(data->CursorPos, "    ");
    }
    editor.length = static_cast<std::size_t>(data->BufTextLen);
    editor.cursor = static_cast<std::size_t>(data->CursorPos);
    return 0;
}

/// ImGui may have been built for letters of 16 bits. Its field then gives back the replacement
/// character for any other, such as an emoji.
std::string as_the_field_holds(const std::string& text) {
    const auto starts_a_long_letter = [](char byte) {
        return static_cast<unsigned char>(byte) >= 0xF0;
    };
    if (sizeof(ImWchar) > 2 || std::ranges::none_of(text, starts_a_long_letter)) return text;
    std::string held;
    for (const char32_t letter : code_points(valid_utf8(text)))
        append_utf8(held, letter > 0xFFFF ? 0xFFFD : letter);
    return held;
}

/// Makes the one change that led from `held` to `typed`, and leaves the rest of `text` as it is.
std::string with_the_change(const std::string& text, std::string_view held,
                            std::string_view typed) {
    if (text == held) return std::string(typed);
    const std::u32string before = code_points(held);
    const std::u32string after = code_points(valid_utf8(typed));
    const auto [old_start, new_start] = std::ranges::mismatch(before, after);
    const auto [old_end, new_end] =
        std::mismatch(before.rbegin(), std::make_reverse_iterator(old_start), after.rbegin(),
                      std::make_reverse_iterator(new_start));
    std::u32string letters = code_points(valid_utf8(text));
    letters.replace(letters.cbegin() + (old_start - before.begin()),
                    letters.cbegin() + (old_end.base() - before.begin()), new_start,
                    new_end.base());
    std::string changed;
    for (const char32_t letter : letters) append_utf8(changed, letter);
    return changed;
}

/// Returns whether the text changed.
bool edit_invisibly(const Ui& ui, Editor& editor, Vec size) {
    // Room for the longest paste that could be run.
    static std::string buffer(std::size_t{2} << 20U, '\0');
    if (editor.text.size() > buffer.size() / 2) {
        ImGui::Dummy(im(size));
        return false;
    }
    const std::string held = as_the_field_holds(editor.text);
    buffer[held.copy(buffer.data(), buffer.size() - 1)] = '\0';
    editor.length = held.size();
    ImGui::PushStyleColor(ImGuiCol_Text, 0U);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    ImGui::PushID(static_cast<int>(editor.revision));
    ImGui::InputTextMultiline("##code", buffer.data(), buffer.size(), im(size),
                              ImGuiInputTextFlags_AllowTabInput |
                                  ImGuiInputTextFlags_CallbackAlways |
                                  ImGuiInputTextFlags_NoHorizontalScroll,
                              on_typing, &editor);
    ImGui::PopID();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    // On Esc the field would take back all that was typed since it was entered.
    const std::string_view typed = buffer.c_str();
    if (typed == held || ui.keys.pressed(key::escape)) return false;
    editor.text = with_the_change(editor.text, held, typed);
    return true;
}

void paint_code(const Ui& ui, const Editor& editor, const view::CodePane& pane, Vec origin) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const double row = wide(ImGui::GetTextLineHeight());
    const double top = wide(ImGui::GetWindowPos().y) - row;
    const double bottom = top + row + wide(ImGui::GetWindowHeight());
    Vec at = origin;
    int line = 1;
    const auto start_line = [&] {
        const bool is_wrong = line == pane.error_line;
        if (is_wrong) {
            list.AddRectFilled(im({0, at.y}), im({1e5, at.y + row}),
                               ui.look.colour(draw::Role::missed, 0.2));
        }
        const std::string number = std::to_string(line);
        if (at.y > top) {
            list.AddText(im(at - Vec{width_of(number + ' '), 0}),
                         ui.look.colour(is_wrong ? draw::Role::missed : draw::Role::faint,
                                        is_wrong ? 1 : 0.6),
                         number.c_str());
        }
    };
    start_line();
    for (const code::Highlight& piece : code::highlights_of(editor.text, pane.highlighting)) {
        if (piece.text == "\n") {
            at = {origin.x, origin.y + row * line++};
            if (at.y > bottom) return;
            start_line();
        } else if (at.y > top) {
            const bool is_a_gap = piece.text == code::gap_mark;
            if (is_a_gap) {
                list.AddRectFilled(im(at - Vec{2, 0}), im(at + Vec{width_of(piece.text) + 2, row}),
                                   ui.look.colour(draw::Role::current), narrow(ui.px(3)));
            }
            list.AddText(im(at),
                         ui.look.colour(is_a_gap ? draw::Role::background : role_of(piece.ink)),
                         piece.text.data(), piece.text.data() + piece.text.size());
            at.x += width_of(piece.text);
        }
    }
}

/// Scrolls as little as will show a place, which is measured from the text's corner.
void bring_into_view(Vec place, double margin) {
    const Vec room =
        vec(ImGui::GetWindowSize()) - Vec{margin + 30, 2.5 * wide(ImGui::GetTextLineHeight())};
    ImGui::SetScrollX(narrow(max(min(wide(ImGui::GetScrollX()), place.x), place.x - room.x)));
    ImGui::SetScrollY(narrow(max(min(wide(ImGui::GetScrollY()), place.y), place.y - room.y)));
}

}  // namespace

bool draw_editor(Ui& ui, Editor& editor, const view::CodePane& pane, Vec room) {
    const bool is_other_text = std::exchange(editor.revision, pane.revision) != pane.revision;
    if (is_other_text) editor.text = pane.text;
    const UseFace face(ui.look, ui.look.code_face());
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ui.look.colour(draw::Role::background));
    ImGui::BeginChild(&editor == &ui.layout.editor ? "editor" : "adapter", im(room), false,
                      ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PopStyleColor();

    const double row = wide(ImGui::GetTextLineHeight());
    const double margin = width_of("1234 ");
    const Vec origin = vec(ImGui::GetCursorScreenPos()) + Vec{margin, ui.px(4)};
    const Vec text_size =
        vec(ImGui::CalcTextSize(editor.text.c_str())) + Vec{width_of("  "), 2 * row};
    const Vec size =
        max_each(text_size, vec(ImGui::GetContentRegionAvail()) - Vec{margin, ui.px(4)});
    const std::size_t cursor_before = editor.cursor;
    ImGui::SetCursorScreenPos(im(origin));
    const bool changed = edit_invisibly(ui, editor, size);
    const bool has_focus = ImGui::IsItemActive();
    if (changed) ui.send(command(pane.edit, editor.text));
    want_letters(editor.text);
    paint_code(ui, editor, pane, origin);

    if (has_focus) {
        const std::string before = as_the_field_holds(editor.text).substr(0, editor.cursor);
        const Vec caret{width_of(before.substr(before.rfind('\n') + 1)),
                        row * static_cast<double>(std::ranges::count(before, '\n'))};
        ImGui::GetWindowDrawList()->AddRectFilled(im(origin + caret),
                                                  im(origin + caret + Vec{ui.px(2), row}),
                                                  ui.look.colour(draw::Role::text));
        if (changed || editor.cursor != cursor_before) bring_into_view(caret, margin);
    }
    const bool has_moved =
        std::exchange(editor.function_line, pane.function_line) != pane.function_line;
    // The field must have its new size before it can be scrolled.
    if (std::exchange(editor.is_to_scroll, has_moved || is_other_text) && pane.function_line > 0 &&
        pane.error_line == 0 && !has_focus)
        ImGui::SetScrollY(narrow(row * max(pane.function_line - 2, 0)));
    const bool error_is_new = std::exchange(editor.error_line, pane.error_line) != pane.error_line;
    if (error_is_new && pane.error_line > 0 && !has_focus)
        bring_into_view({0, row * (pane.error_line - 1)}, margin);
    ImGui::EndChild();
    return has_focus;
}

}  // namespace graze::gui
