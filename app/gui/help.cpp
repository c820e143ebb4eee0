#include "gui/dialogs.hpp"

namespace graze::gui {

void draw_help() {
    using Line = std::pair<const char*, const char*>;
    static const std::vector<Line> lines{
        {"Question", "1 to 5 choose overlap, closest points, push-out, ray or sweep."},
        {"Move, resize", "Drag a shape or a handle. The smallest shape wins. Esc cancels."},
        {"Pair", "The selected shape and its nearest neighbour. Shift+click pins the partner."},
        {"Nudge", "Arrow keys by 5, with Ctrl by 1, with Shift by 25."},
        {"Exact places", "Type the numbers. G snaps to the grid. T makes the pair touch."},
        {"View", "The wheel zooms, faster with Ctrl. Right, middle or Space drag pans. Home fits."},
        {"Edit", "Ctrl+Z undoes, Ctrl+Y redoes, Ctrl+D duplicates, Delete deletes."},
        {"Clipboard", "Ctrl+C copies scene JSON. Ctrl+V pastes that, a case, WKT or bare numbers."},
        {"Files", "Ctrl+O opens, Ctrl+S saves, Ctrl+Shift+S saves as. Or drop a file here."},
        {"Case files", "PageUp and PageDown turn the pages."},
        {"Why it fails", "Full stop and comma step through. M shows the error map, K shows a − b."},
        {"Tabs", "Ctrl+1 to Ctrl+6."},
        {"Games", "Space plays and pauses. Each game names its keys at the foot of the window."},
        {"Teaching", "F5 presents. PageDown reveals and moves on, PageUp goes back, R hides."},
    };
    if (!ImGui::BeginTable("keys", 2, ImGuiTableFlags_SizingFixedFit)) return;
    ImGui::TableSetupColumn("what", ImGuiTableColumnFlags_WidthFixed, ImGui::GetFontSize() * 6.5F);
    ImGui::TableSetupColumn("how", ImGuiTableColumnFlags_WidthStretch);
    for (const auto& [what, how] : lines) {
        ImGui::TableNextRow(0, ImGui::GetFrameHeight());
        ImGui::TableNextColumn();
        faint(what);
        ImGui::TableNextColumn();
        text(how);
    }
    ImGui::EndTable();
}

}  // namespace graze::gui
