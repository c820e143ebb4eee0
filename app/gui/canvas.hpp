#pragma once

#include "graze/figures/figures.hpp"
#include "gui/map_layer.hpp"
#include "gui/ui.hpp"
#include "state/gesture.hpp"

namespace graze::gui {

/// Pans and zooms a camera. It covers the rest of the current panel with an invisible button.
/// Returns the pointer's place within it, while the pointer is there and not panning.
std::optional<Vec> navigate(Ui& ui, draw::Camera& camera, const BoxD& area);

/// What a canvas shows on top of the scene.
struct Layers {
    std::optional<Judgement> judgement;  ///< Colours the active pair.
    const Trace* trace = nullptr;
    std::size_t step = Workbench::last_step;
    std::optional<MapSubject> map;
    bool minkowski = false;
    bool compact = false;  ///< Leaves out rulers, names and the legend.
    draw::Drawing extra;
};

/// The layers that the workbench's own choices ask for.
Layers chosen_layers(Ui& ui);

/// A view of the scene that the pointer can edit. Several may share one camera.
class Canvas {
public:
    /// `layers` is called once the pointer's edits are made, so that the picture is never behind.
    void draw(Ui& ui, const std::string& id, const BoxD& area, draw::Camera& camera,
              const std::function<Layers()>& layers);

    const MapLayer& map() const { return map_; }

private:
    struct Press {
        Vec pixel;
        std::optional<Grip> grip;
        std::optional<Drag> drag;
        bool moved = false;
        std::uint64_t revision = 0;  ///< Any other edit ends the gesture.
    };

    void fit_if_asked(Ui& ui, draw::Camera& camera);
    void handle_pointer(Ui& ui, draw::Camera& camera, std::optional<Vec> pixel);
    void begin_press(Ui& ui, Vec pixel);
    void continue_press(Ui& ui, draw::Camera& camera, Vec pixel);
    void draw_handles(draw::Drawing& drawing, draw::Look& look, const Ui& ui,
                      const draw::Camera& camera) const;

    std::optional<Press> press_;
    std::optional<Grip> hovered_;
    MapLayer map_;
    bool map_shown_ = false;
    std::uint64_t fits_done_ = 0;
};

}  // namespace graze::gui
