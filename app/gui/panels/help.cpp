#include "gui/panels/panels.hpp"

namespace graze::gui {

void draw_help(const view::KeyNames& keys) {
    const std::vector<std::pair<const char*, std::string>> lines{
        {"Question",
         "1 to 7 choose overlap, closest points, push-out, ray, sweep, move or bounce."},
        {"Move, resize", "Drag a shape or a handle. The smallest shape wins. Esc cancels."},
        {"Pair", "The selected shape and its nearest neighbour. Shift+click pins the partner."},
        {"Nudge", fmt::format("Arrow keys by 5, with {} by 1, with Shift by 25.", keys.control)},
        {"Exact places", "Type the numbers. G snaps to the grid. T makes the pair touch."},
        {"View",
         keys.in_a_page
             ? "The wheel or a pinch zooms. Two fingers, or a drag on the background, pan. Home "
               "fits."
             : "The wheel zooms, faster with Ctrl. Right, middle or Space drag pans. Home fits."},
        {"Edit",
         fmt::format("{} undoes, {} redoes, {} duplicates, Delete deletes.", keys.chord('Z'),
                     keys.name_of({'Z', control | shift}), keys.chord('D'))},
        {"Clipboard",
         fmt::format("{} copies scene JSON. {} pastes that, code, a link, a case, WKT or numbers.",
                     keys.chord('C'), keys.chord('V'))},
        {"Files",
         fmt::format("{} opens, and {} saves. Or drop a file here. L copies a link to the view.",
                     keys.chord('O'), keys.chord('S'))},
        {"Case files", "PageUp and PageDown turn the pages."},
        {"Why it fails", "Full stop and comma step through. M shows the error map."},
        {"Your code", "Paste or drop a function anywhere. E shows or hides the code pane."},
        {"Tabs", keys.tabs() + '.'},
        {"No pointer",
         "Tab goes from panel to panel. The arrows move within one, Enter presses, and Esc "
         "leaves."},
        {"Play", "Space plays and pauses. The keys are named at the foot of the window."},
        {"Teaching",
         keys.present() + " presents. PageDown reveals and moves on, PageUp goes back, R hides."},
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
