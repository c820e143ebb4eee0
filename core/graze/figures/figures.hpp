#pragma once

#include "graze/maps/error_map.hpp"
#include "graze/draw/picture.hpp"
#include "graze/scene/scene.hpp"

/// The layers of the canvas. The window and `graze render` both build their pictures from these.
namespace graze {

void draw_grid(draw::Drawing& drawing, const draw::Camera& camera, bool with_numbers = true,
               double weight = 1);

/// `emphasis` is 0 for a bystander, 1 for the active pair and 2 for the shape under the pointer.
void draw_shape(draw::Drawing& drawing, const Shape& shape, draw::Role role, int emphasis = 1,
                bool filled = true);
/// It keeps clear of `other` where it can.
void draw_name(draw::Drawing& drawing, const Shape& shape, const std::string& name, draw::Role role,
               const draw::Camera& camera, const Shape* other = nullptr);

/// The closest points with the gap between them, or the arrow that pushes a out.
void draw_contact(draw::Drawing& drawing, const Contact& contact, bool labelled = true);

/// An algorithm's own points and side, as hollow marks beside the referee's solid ones.
void draw_claims(draw::Drawing& drawing, const Pair& pair, const Answer& answer);

/// The outline of the contact region, and the point of a that the map follows.
void draw_contact_region(draw::Drawing& drawing, const MapSubject& subject);

void draw_minkowski_difference(draw::Drawing& drawing, const Pair& pair);
/// With the origin.
BoxD difference_bounds(const Pair& pair);

/// The arrow alone.
void draw_motion(draw::Drawing& drawing, const Pair& pair);

/// The outline of a's path, and its first contact.
void draw_sweep(draw::Drawing& drawing, const Pair& pair);

/// The colour of a wrong verdict, or of a right hit. Empty for a right miss.
std::optional<draw::Role> role_for(const Judgement& judgement);

/// A map's legend goes in the picture's top left corner. Reserve its area before projecting.
BoxD legend_area(const std::vector<LegendLine>& lines, const draw::Look& look);
void add_legend(draw::Picture& picture, const std::vector<LegendLine>& lines,
                const draw::Look& look);

struct FigureOptions {
    Vec size{1000, 700};
    draw::Theme theme = draw::Theme::light;
    std::size_t a = 0;  ///< The active pair, if the scene has both.
    std::size_t b = 1;
    std::optional<Variant> variant;
    std::optional<Variant> rival;
    bool map = false;
    bool construction = false;
    bool minkowski = false;
    bool answers = true;  ///< Without them, the picture gives nothing away.
};

/// A whole picture of a scene, fitted to its shapes.
draw::Picture scene_figure(const Scene& scene, const FigureOptions& options);

}  // namespace graze
