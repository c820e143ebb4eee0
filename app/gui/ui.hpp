#pragma once

#include "gui/dialogs.hpp"
#include "gui/painter.hpp"
#include "gui/widgets.hpp"
#include "state/course.hpp"
#include "state/findings.hpp"
#include "state/scripts.hpp"
#include "state/settings.hpp"

namespace graze::gui {

/// What every panel is given. It holds state and services, and no behaviour of its own.
struct Ui {
    Workbench bench;
    Findings findings;
    Scripts scripts;
    Course course;
    Settings settings;
    Appearance look;
    Painter painter;
    Dialogs dialogs;
    Keys keys;

    std::string tab = "Workbench";
    bool presenting = false;
    bool quitting = false;

    int sort_order = 0;         ///< The table's column, negated for descending, or 0.
    std::string typed_number;   ///< In the field that is being edited.
    draw::Camera shown_camera;  ///< Of the canvas that was drawn last.

    // Set afresh by the panels in each frame.
    std::string hint;
    std::string pointer_status;
    bool busy = false;  ///< Another frame is wanted soon.
    /// Draws the current canvas again in another look, for export.
    std::function<draw::Picture(const draw::Look&)> canvas_picture;

    /// A length at the display's scale.
    double px(double length) const { return std::round(length * look.scale()); }

    /// Up to date with the workbench. It lasts until the next call after a change.
    const ActivePair* active() {
        findings.update(bench);
        return findings.active();
    }
};

/// One of the window's tabs.
class Tab {
public:
    virtual ~Tab() = default;
    virtual std::string_view name() const = 0;
    virtual void draw(Ui& ui, BoxD area) = 0;
    /// Whether the editing keys apply to the scene while this tab is shown.
    virtual bool edits_scene() const { return true; }
    /// Whether it shows so much at once that presenting can enlarge it only a little.
    virtual bool is_dense() const { return false; }
    /// Whether it has its own use for PageUp and PageDown.
    virtual bool turns_pages() const { return false; }
    /// Called when another tab takes over.
    virtual void hide(Ui& /*ui*/) {}
};

}  // namespace graze::gui
