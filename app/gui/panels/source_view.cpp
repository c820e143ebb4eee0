#include <fmt/format.h>

#include <map>

#include "graze/text/syntax.hpp"
#include "gui/gl.hpp"
#include "gui/panels/panels.hpp"

namespace graze::gui {
namespace {

using draw::Role;

void draw_step_controls(Ui& ui, std::size_t count, const std::string& file) {
    std::size_t& step = ui.bench.step;
    const std::size_t last = count - 1;
    const std::size_t current = min(step, last);
    const double width = ui.px(30);
    if (button("|◀", current > 0, width)) step = 0;
    ImGui::SameLine();
    if (button("◀", current > 0, width)) step = current - 1;
    tooltip("Back one step (comma)");
    ImGui::SameLine();
    int position = static_cast<int>(current) + 1;
    const std::string name = fitted(file.substr(file.rfind('/') + 1), room_across() / 2.5);
    const double room =
        room_across() - 2 * width - width_of(name) - 3 * wide(ImGui::GetStyle().ItemSpacing.x) - 2;
    if (slider("##step", position, 1, static_cast<int>(count),
               fmt::format("step %d of {}", count).c_str(), room)) {
        step = static_cast<std::size_t>(position - 1);
    }
    ImGui::SameLine();
    if (button("▶", current < last, width)) step = current + 1;
    tooltip("On one step (full stop)");
    ImGui::SameLine();
    if (button("▶|", current < last, width)) step = Workbench::last_step;
    ImGui::SameLine();
    faint(name);
}

Role role_of(TokenKind kind) {
    switch (kind) {
        case TokenKind::keyword: return Role::first;
        case TokenKind::type: return Role::right;
        case TokenKind::literal: return Role::phantom;
        case TokenKind::comment: return Role::faint;
        case TokenKind::plain: break;
    }
    return Role::text;
}

/// Lays out one line of code, wrapping it at the panel's edge.
class LineWriter {
public:
    LineWriter(const Ui& ui, Vec corner, double right)
        : ui_(ui),
          left_(corner.x),
          right_(right),
          at_(corner),
          row_(wide(ImGui::GetTextLineHeight()) + ui.px(2)) {}

    /// Breaks at spaces where it can, so that a call or a member stays in one piece.
    void write_code(std::string_view code, bool is_lua, double opacity) {
        for (const Token& token : tokens_of(code, is_lua)) {
            write(token.text, role_of(token.kind), opacity);
            code.remove_prefix(token.text.size());
            if (token.text.starts_with(' ')) make_room(code.substr(0, code.find(' ')));
        }
    }

    /// At the right edge: beside the code if there is room, else below it. Beside a line that
    /// declares it, a value can do without its name.
    void write_value(const TracedValue& value, Role role, bool named_by_line) {
        std::string words = fitted(value.name + " = " + value.text, right_ - left_);
        const double room = right_ - at_.x - width_of(" ");
        if (named_by_line && width_of(words) > room && width_of(value.text) <= room)
            words = value.text;
        const double start = right_ - width_of(words);
        if (start < at_.x + width_of(" ")) at_.y += row_;
        at_.x = start - 0.01;
        write(words, role, 1);
    }

    double bottom() const { return at_.y + row_; }

private:
    void make_room(std::string_view words) {
        const double indent = left_ + width_of("        ");
        if (at_.x + width_of(words) > right_ && at_.x > indent) at_ = {indent, at_.y + row_};
    }

    void write(std::string_view words, Role role, double opacity) {
        if (!words.starts_with(' ')) make_room(words);
        ImGui::GetWindowDrawList()->AddText(im(at_), ui_.look.colour(role, opacity), words.data(),
                                            words.data() + words.size());
        at_.x += width_of(words);
    }

    const Ui& ui_;
    double left_;
    double right_;
    Vec at_;
    double row_;
};

/// Each line's values from its latest run, up to the current step.
std::map<int, std::vector<TracedValue>> values_by_line(const Trace& trace, std::size_t current,
                                                       const std::string& file) {
    std::map<int, std::vector<TracedValue>> values;
    for (std::size_t i = 0; i < trace.size() && i <= current; ++i) {
        if (trace[i].file != file) continue;
        for (const TracedValue& value : trace[i].values) {
            std::vector<TracedValue>& line = values[trace[i].line];
            std::erase_if(line, [&](const TracedValue& old) { return old.name == value.name; });
            line.push_back(value);
        }
    }
    return values;
}

}  // namespace

void SourceView::draw(Ui& ui, const ActivePair& active) {
    const Variant& variant = active.chosen().variant;
    const Trace& trace = active.trace;
    if (ui.bench.verdicts_hidden)
        return faint("The steps give the answer away, so they are hidden too.");
    const TraceStep none{variant->file};
    const TraceStep& current = trace.empty() ? none : trace[min(ui.bench.step, trace.size() - 1)];
    if (!trace.empty()) draw_step_controls(ui, trace.size(), current.file);
    if (listed_ != variant.algorithm || listing_.file != current.file) {
        listed_ = variant.algorithm;
        listing_ = variant->runner->listing(current.file);
        scrolled_to_ = 0;
    }

    const UseFace face(ui.look, Face::mono);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ui.look.colour(Role::background));
    ImGui::BeginChild("source");
    ImGui::PopStyleColor();
    const std::vector<bool> ran = lines_that_ran(listing_, trace);
    auto values = values_by_line(trace, ui.bench.step, listing_.file);
    const Vec origin = vec(ImGui::GetCursorScreenPos());
    const double right = origin.x + room_across();
    Vec corner = origin + Vec{0, ui.px(3)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t i = 0; i < listing_.lines.size(); ++i) {
        const ListingLine& line = listing_.lines[i];
        const bool is_current = line.number == current.line;
        list.AddText(im(corner),
                     ui.look.colour(is_current ? Role::current : Role::faint, ran[i] ? 1 : 0.5),
                     fmt::format("{:3}", line.number).c_str());
        LineWriter writer(ui, corner + Vec{width_of("1234"), 0}, right - ui.px(3));
        writer.write_code(line.code, variant->runner->interpreted(), ran[i] ? 1 : 0.35);
        for (const TracedValue& value : values[line.number]) {
            const bool declared = line.code.find(value.name + " =") != std::string::npos;
            writer.write_value(value, is_current ? Role::current : Role::construction, declared);
        }
        if (is_current) {
            list.AddRectFilled(im(corner - Vec{0, 1}), im({right, writer.bottom() - 1}),
                               ui.look.colour(Role::current, 0.13));
            if (std::exchange(scrolled_to_, line.number) != line.number) {
                ImGui::SetScrollY(
                    narrow(max(0.0, corner.y - origin.y - wide(ImGui::GetWindowHeight()) * 0.55)));
            }
        }
        corner.y = writer.bottom();
    }
    ImGui::Dummy(im({1, corner.y - origin.y}));
    ImGui::EndChild();
}

}  // namespace graze::gui
