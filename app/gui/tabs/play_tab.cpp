#include <variant>

#include "gui/controls.hpp"
#include "gui/tabs/tabs.hpp"

namespace graze::gui {

void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::PlaySnapshot& tab) {
    if (!snapshot.embedded) {
        const SmallPanel panel(ui.look, "things to play", cut_top(area, toolbar_height(ui)));
        show_switch(ui, tab.choices, min(room_across(), ui.px(620)));
    }
    if (!snapshot.presenting) {
        const UseFace face(ui.look, Face::small);
        const Panel panel("play controls", ui.narrow ? cut_bottom(area, size_of(area).y * 0.22)
                                                     : cut_left(area, ui.px(256)));
        std::visit([&ui](const auto& shown) { draw_side(ui, shown); }, tab.shown);
    }
    std::visit([&](const auto& shown) { draw_played(ui, area, snapshot, shown, tab.timeline); },
               tab.shown);
}

}  // namespace graze::gui
