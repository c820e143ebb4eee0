#include <fmt/format.h>

#include "gui/panels/panels.hpp"

namespace graze::gui {
namespace {

using draw::Role;

void draw_step_controls(Ui& ui, const view::Steps& steps) {
    const auto go_to = [&ui](std::size_t step) {
        ui.send([step](Session& session) { session.bench.step = step; });
    };
    const bool before_end = steps.step + 1 < steps.count;
    const double width = ui.px(30);
    if (button("|◀", steps.step > 0, width)) go_to(0);
    ImGui::SameLine();
    if (button("◀", steps.step > 0, width)) go_to(steps.step - 1);
    tooltip("Back one step (comma)");
    ImGui::SameLine();
    int position = static_cast<int>(steps.step) + 1;
    const double beside = width_of(steps.file.substr(steps.file.rfind('/') + 1)) + ui.px(64);
    const double room = max(room_across() - 2 * width - beside - ui.px(24), ui.px(110));
    if (slider("##step", position, 1, static_cast<int>(steps.count),
               fmt::format("step %d of {}", steps.count).c_str(), room))
        go_to(static_cast<std::size_t>(position - 1));
    ImGui::SameLine();
    if (button("▶", before_end, width)) go_to(steps.step + 1);
    tooltip("On one step (full stop)");
    ImGui::SameLine();
    if (button("▶|", before_end, width)) go_to(Workbench::last_step);
    ImGui::SameLine();
}

bool is_marked(const Ui& ui, int line) {
    const auto& marked = ui.layout.marked_lines;
    return marked && min(marked->first, marked->second) <= line &&
           line <= max(marked->first, marked->second);
}

/// The marked lines, or else all of them.
void copy_lines(Ui& ui, const view::Steps& steps) {
    std::string code;
    for (const view::SourceLine& line : steps.lines) {
        if (!ui.layout.marked_lines || is_marked(ui, line.number)) code += line.code + '\n';
    }
    ui.send([code](Session& session) {
        session.host.set_clipboard(code);
        const auto lines = std::ranges::count(code, '\n');
        session.bench.tell(
            fmt::format("Copied {} {} of source.", lines, lines == 1 ? "line" : "lines"));
    });
}

/// A drag over the source marks lines, and a plain click marks none.
void follow_drag(Ui& ui, int line, double top, double bottom) {
    const auto within = [&](float y) { return top <= wide(y) && wide(y) < bottom; };
    auto& marked = ui.layout.marked_lines;
    if (!ImGui::IsItemActive() || !within(ImGui::GetMousePos().y)) return;
    if (ImGui::IsItemActivated()) marked.reset();
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2))
        marked = {marked ? marked->first : line, line};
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
    void write_code(std::string_view code, code::Language language, double opacity) {
        for (const code::Highlight& token : code::highlights_of(code, language)) {
            write(token.text, role_of(token.ink), opacity);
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

/// Returns where the next line starts.
double draw_line(const Ui& ui, const view::SourceLine& line, code::Language language, Vec corner,
                 double right) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddText(im(corner),
                 ui.look.colour(line.current ? Role::current : Role::faint, line.ran ? 1 : 0.5),
                 fmt::format("{:3}", line.number).c_str());
    LineWriter writer(ui, corner + Vec{width_of("1234"), 0}, right - ui.px(3));
    writer.write_code(line.code, language, line.ran ? 1 : 0.4);
    for (const TracedValue& value : line.values) {
        const bool declared = line.code.find(value.name + " =") != std::string::npos;
        writer.write_value(value, line.current ? Role::current : Role::construction, declared);
    }
    const bool marked = is_marked(ui, line.number);
    if (line.current || marked) {
        list.AddRectFilled(
            im(corner - Vec{0, 1}), im({right, writer.bottom() - 1}),
            marked ? ui.look.colour(Role::first, 0.25) : ui.look.colour(Role::current, 0.13));
    }
    return writer.bottom();
}

}  // namespace

Role role_of(code::Ink ink) {
    constexpr std::array roles{Role::text, Role::first, Role::right, Role::phantom, Role::faint};
    return roles.at(static_cast<std::size_t>(ink));
}

void draw_steps(Ui& ui, const view::Steps& steps) {
    if (!steps.withheld.empty()) return faint(steps.withheld);
    if (ui.layout.line_scrolled_to.first != steps.file) ui.layout.marked_lines.reset();
    if (steps.count > 0) draw_step_controls(ui, steps);
    faint(fitted(steps.file.substr(steps.file.rfind('/') + 1), room_across() - ui.px(58)));
    ImGui::SameLine();
    align_right(ui.px(50));
    if (button("Copy", true, ui.px(50))) copy_lines(ui, steps);
    if (ImGui::IsItemHovered()) ui.hint = "Copies the source. Drag over lines to copy only those.";

    const UseFace face(ui.look, Face::mono);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ui.look.colour(Role::background));
    ImGui::BeginChild("source");
    ImGui::PopStyleColor();
    const Vec origin = vec(ImGui::GetCursorScreenPos());
    const double right = origin.x + room_across();
    std::vector<double> tops{origin.y + ui.px(3)};
    std::pair<std::string, int> current{steps.file, 0};
    for (const view::SourceLine& line : steps.lines) {
        if (line.current) current.second = line.number;
        if (line.current && ui.layout.line_scrolled_to != current) {
            ImGui::SetScrollY(
                narrow(max(0.0, tops.back() - origin.y - wide(ImGui::GetWindowHeight()) * 0.55)));
        }
        tops.push_back(draw_line(ui, line, steps.language, {origin.x, tops.back()}, right));
    }
    ui.layout.line_scrolled_to = current;
    ImGui::InvisibleButton("lines", im({max(right - origin.x, 1.0), tops.back() - origin.y}));
    for (std::size_t i = 0; i < steps.lines.size(); ++i)
        follow_drag(ui, steps.lines[i].number, tops[i], tops[i + 1]);
    // Ctrl+C has just copied the selected shape, and this comes after it.
    if (ImGui::IsItemHovered() && ui.keys.pressed('C', control)) copy_lines(ui, steps);
    ImGui::EndChild();
}

}  // namespace graze::gui
