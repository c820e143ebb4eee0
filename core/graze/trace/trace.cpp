#include "graze/trace/trace.hpp"

#include <map>

namespace graze {
namespace {

/// A band has no place of its own, so its label goes where it passes `near`.
Vec label_anchor(const TraceStep::Figure& figure, Vec near) {
    const draw::Primitive& first = figure.primitives.front();
    if (const auto* outline = std::get_if<draw::Outline>(&first)) {
        const Convex<double>& shape = outline->shape;
        if (shape.size() == 2) return (shape[0] + shape[1]) / 2;
        return shape[0] + Vec{-0.7071, -0.7071} * shape.radius;
    }
    if (const auto* arrow = std::get_if<draw::Arrow>(&first))
        return arrow->pixels > 0 ? arrow->from : (arrow->from + arrow->to) / 2;
    if (const auto* mark = std::get_if<draw::Dot>(&first)) return mark->at;
    const auto* band = std::get_if<draw::Band>(&first);
    if (band == nullptr) return {std::nan(""), std::nan("")};
    const Vec normal = unit(band->normal);
    const double edge = std::isfinite(band->low) ? band->low : band->high;
    return near + normal * (edge - dot(near - band->through, normal));
}

draw::Style style_for(const draw::Primitive& primitive, bool is_current) {
    draw::Style style{is_current ? draw::Role::current : draw::Role::construction,
                      is_current ? 2.25 : 1.25};
    if (std::holds_alternative<draw::Dot>(primitive)) {
        style.fill = 1;
    } else if (std::holds_alternative<draw::Band>(primitive)) {
        style.width = is_current ? 1.5 : 1;
        style.fill = is_current ? 0.12 : 0.04;
        style.dashed = true;
    } else if (std::holds_alternative<draw::Outline>(primitive)) {
        style.fill = is_current ? 0.12 : 0;
    }
    return style;
}

}  // namespace

std::string TraceStep::values_text() const {
    std::string text;
    for (const TracedValue& value : values) {
        text += (text.empty() ? "" : ", ") + value.name + " = " + value.text;
    }
    return text;
}

void draw_construction(draw::Drawing& drawing, const Trace& trace, std::size_t current, Vec near,
                       std::size_t most_labels) {
    if (trace.empty()) return;
    current = min(current, trace.size() - 1);
    std::map<std::tuple<std::string_view, int, std::string_view>, std::size_t> latest;
    const auto site = [&trace](std::size_t i) {
        const TraceStep& step = trace[i];
        return std::tuple<std::string_view, int, std::string_view>(
            step.file, step.line, step.values.empty() ? std::string_view() : step.values[0].name);
    };
    for (std::size_t i = 0; i <= current; ++i) latest[site(i)] = i;

    draw::Drawing labels;
    constexpr std::size_t remembered = 40;
    for (std::size_t i = 0; i <= current; ++i) {
        const bool superseded = latest[site(i)] != i;
        if (superseded && i + remembered < current) continue;
        for (const TraceStep::Figure& figure : trace[i].figures) {
            for (const draw::Primitive& primitive : figure.primitives) {
                if (superseded && std::holds_alternative<draw::Band>(primitive)) continue;
                drawing.push_back({primitive, style_for(primitive, i == current)});
                if (superseded) drawing.back().style.opacity = 0.45;
            }
            if (superseded) continue;
            labels.push_back(
                {draw::Label{label_anchor(figure, near), figure.label},
                 {i == current ? draw::Role::current : draw::Role::construction, 0, 0.8}});
        }
    }
    // A busy picture names only what this step adds.
    constexpr std::size_t busy_from = 6;
    const std::size_t shown = min(
        most_labels, labels.size() >= busy_from ? trace[current].figures.size() : labels.size());
    drawing.insert(drawing.end(), labels.end() - static_cast<std::ptrdiff_t>(shown), labels.end());
}

}  // namespace graze
