#include "graze/figures/figures.hpp"

#include "graze/analysis/wording.hpp"
#include "graze/figures/solid_figure.hpp"
#include "graze/referee/hull.hpp"
#include "graze/text/format.hpp"

namespace graze {

using draw::Label;
using draw::Role;

void draw_grid(draw::Drawing& drawing, const draw::Camera& camera, bool with_numbers,
               double weight) {
    const BoxD view = camera.visible();
    const double reach = magnitude_of(Shape{view});
    const double rough = camera.round_spacing(56 * weight);
    const int digits = std::clamp(static_cast<int>(std::log10(reach / rough + 1)) + 2, 6, 17);
    const double spacing = digits > 7 ? camera.round_spacing(9 * weight * digits) : rough;
    for (const auto axis : {&Vec::x, &Vec::y}) {
        const double first = std::ceil(view.min.*axis / spacing);
        double previous = std::nan("");
        for (int i = 0; i < 200 && (first + i) * spacing <= view.max.*axis; ++i) {
            Vec at = camera.center;
            Vec normal;
            at.*axis = (first + i) * spacing;
            normal.*axis = 1;
            if (at.*axis == std::exchange(previous, at.*axis)) continue;
            drawing.push_back(
                {draw::Band{at, normal}, {Role::axis, 1, 0, false, at.*axis == 0 ? 1 : 0.3}});
            if (!with_numbers) continue;
            drawing.push_back(
                {Label{at, brief_text(at.*axis, digits),
                       axis == &Vec::x ? Label::Place::x_ruler : Label::Place::y_ruler},
                 {Role::faint, 0, 0, false, 0.75}});
        }
    }
}

void draw_shape(draw::Drawing& drawing, const Shape& shape, Role role, int emphasis, bool filled) {
    const double width = 1.5 + 0.75 * emphasis + (type_of(shape) == ShapeType::segment ? 0.5 : 0);
    drawing.push_back(
        {draw::outline_of(shape), {role, width, filled ? 0.08 + 0.07 * emphasis : 0}});
}

void draw_body(draw::Drawing& drawing, const Body& body, const draw::Camera& camera, Role role,
               int emphasis, bool filled) {
    draw_shape(drawing, body.shape, role, emphasis, filled);
    draw::Style style = drawing.back().style;
    style.dashed = body.one_way.has_value();
    style.opacity = body.is_passable ? 0.4 : 1;
    drawing.back().style = style;
    if (is_solid(body.shape)) {
        drawing.pop_back();
        if (filled) style.fill += 0.14;
        draw_solid(drawing, body.shape, style, camera);
    }
    if (!body.one_way) return;
    const Vec middle = anchor_of(body.shape);
    drawing.push_back({draw::Arrow{middle, middle + unit(*body.one_way) * (1 + length(middle)), 18},
                       {role, 1.5, 0, false, 0.7}});
}

void draw_minkowski_difference(draw::Drawing& drawing, const Pair& pair) {
    const Convex<double> difference = minkowski_difference(hull_of(pair.a), hull_of(pair.b));
    drawing.push_back({draw::Outline{difference}, {Role::phantom, 1.5, 0.08}});
    drawing.push_back({draw::Dot{{0, 0}, 4}, {Role::phantom, 0, 1}});
    drawing.push_back({Label{center_of(bounds_of(difference)), "a - b", Label::Place::centred},
                       {Role::phantom, 0, 0.6}});
    drawing.push_back({Label{{0, 0}, "origin"}, {Role::phantom, 0, 0.6}});
}

Role role_for(const Judgement& judgement) {
    if (judgement.verdict == Verdict::missed || judgement.wrong.has(Quantity::no_bounce))
        return Role::missed;
    if (judgement.verdict == Verdict::phantom || judgement.wrong.has(Quantity::false_bounce))
        return Role::phantom;
    return judgement.wrong.empty() ? Role::right : Role::wrong_number;
}

std::string marked_verdict(const Judgement& judgement, const Answer& exact) {
    if (judgement.marginal) return "≈ " + std::string(name_of(judgement.verdict));
    return (judgement.at_fault() ? "✗ " : "✓ ") + verdict_text(judgement, exact);
}

namespace {

BoxD legend_area(const std::vector<LegendLine>& lines, const draw::Look& look) {
    double width = 0;
    for (const LegendLine& line : lines) width = max(width, look.width_of(line.text));
    const double row = look.font_size + 6;
    return {{8, 8}, {30 + row + width, 16 + row * static_cast<double>(lines.size())}};
}

void add_legend(draw::Picture& picture, const std::vector<LegendLine>& lines,
                const draw::Look& look) {
    const auto add_box = [&](const BoxD& box, draw::Colour fill, draw::Colour stroke) {
        const auto corners = corners_of(box);
        picture.paths.push_back({{corners.begin(), corners.end()}, true, fill, stroke, 1});
    };
    const BoxD area = legend_area(lines, look);
    add_box(area, colour_of(Role::background, look.theme, 0.92), colour_of(Role::axis, look.theme));
    const double side = look.font_size;
    Vec corner = area.min + Vec{8, 7};
    for (const LegendLine& line : lines) {
        const Swatch swatch = swatch_of(line.cell);
        const draw::Colour ink = colour_of(swatch.role, look.theme);
        add_box({corner, corner + Vec{side, side}}, colour_of(swatch.role, look.theme, 0.3),
                swatch.role == Role::background ? colour_of(Role::faint, look.theme) : ink);
        if (swatch.stripes != Swatch::Stripes::none) {
            const double slanted = swatch.stripes == Swatch::Stripes::rising ? side : 0;
            const double left = swatch.stripes == Swatch::Stripes::level ? side / 2 : slanted;
            picture.paths.push_back({{corner + Vec{0, left}, corner + Vec{side, side - left}},
                                     false,
                                     {0, 0, 0, 0},
                                     ink,
                                     2});
        }
        picture.texts.push_back({line.text,
                                 {corner + Vec{side + 4, -2}, {area.max.x, corner.y + side + 2}},
                                 colour_of(Role::text, look.theme),
                                 {0, 0, 0, 0}});
        corner.y += side + 6;
    }
}

}  // namespace

draw::Picture project_with_legend(const draw::Drawing& drawing, const draw::Camera& camera,
                                  draw::Look look, const std::vector<LegendLine>& legend) {
    if (!legend.empty()) look.reserved.push_back(legend_area(legend, look));
    draw::Picture picture = project(drawing, camera, look);
    if (!legend.empty()) add_legend(picture, legend, look);
    return picture;
}

}  // namespace graze
