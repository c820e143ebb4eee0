#pragma once

#include <string_view>
#include <vector>

#include "gui/ui.hpp"

/// Widgets for the snapshot's parts. Each sends its own command.
namespace graze::gui {

void show_button(Ui& ui, const view::Button& button, double width = 0);
void show_toggle(Ui& ui, const view::Button& button);
void show_checkbox(Ui& ui, const view::Button& button);
/// Side by side, wrapping at the panel's edge.
void show_buttons(Ui& ui, const std::vector<view::Button>& buttons);
void show_toggles(Ui& ui, const std::vector<view::Button>& buttons);
/// Two to a row, filling the panel's width.
void show_in_pairs(Ui& ui, const std::vector<view::Button>& buttons);
/// One control, of which one part is on.
void show_switch(Ui& ui, const std::vector<view::Button>& parts, double width);
void show_choice(Ui& ui, const char* id, const view::Choice& choice, double width,
                 std::string_view when_unchosen = "");
void show_in_a_list(Ui& ui, const char* title, const std::vector<view::Button>& buttons,
                    double width);
void show_remarks(Ui& ui, const std::vector<view::Details::Remark>& remarks);
/// On a logarithmic scale, across the panel.
void show_slider(Ui& ui, const view::Slider& setting);
void show_phrase(const Ui& ui, const view::Phrase& phrase);
void show_invitation(Ui& ui, const view::Invitation& invitation);
void show_fit_button(Ui& ui);
void show_substeps(Ui& ui, int substeps, double width);

/// The height of a panel that holds one row of small widgets.
inline double toolbar_height(const Ui& ui) {
    return ui.px(40);
}

}  // namespace graze::gui
