#include <array>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "graze/draw/swarm.hpp"
#include "graze/figures/solid_figure.hpp"
#include "graze/geometry/transform.hpp"

namespace graze {
namespace {

using Cells = std::array<Range<std::size_t>, 2>;

/// Calls `visit` with the two ends of each longest stretch over which `holds` is true.
template <class Holds, class Visit>
void for_each_stretch(Range<std::size_t> range, const Holds& holds, const Visit& visit) {
    for (std::size_t start = range.low; start < range.high; ++start) {
        const std::size_t first = start;
        while (start < range.high && holds(start)) ++start;
        if (start > first) visit(first, start);
    }
}

class TilePainter {
public:
    TilePainter(const Tiles& tiles, const Cells& cells)
        : tiles_(tiles), across_(cells[0]), down_(cells[1]) {}

    /// Rows of full tiles as one box each, and every other piece as it is.
    void for_each_area(const PieceVisitor& visit) const {
        for (std::size_t row = down_.low; row < down_.high; ++row) {
            for_each_stretch(
                across_, [&](std::size_t column) { return kind_at(column, row) == Tiles::full; },
                [&](std::size_t first, std::size_t end) {
                    visit({BoxD{corner(first, row), corner(end, row + 1)}});
                });
            for (std::size_t column = across_.low; column < across_.high; ++column) {
                if (kind_at(column, row) > Tiles::full) tiles_.visit_cell(column, row, visit);
            }
        }
    }

    /// The lines between cells that are covered from this many sides: 1 for the surface, and 2 for
    /// seams.
    void add_lines(draw::Drawing& drawing, int sides, const draw::Style& style) const {
        for (std::size_t row = down_.low; row <= down_.high; ++row) {
            for_each_stretch(
                across_,
                [&](std::size_t column) {
                    return covers(column, row - 1, Side::bottom) + covers(column, row, Side::top) ==
                           sides;
                },
                [&](std::size_t first, std::size_t end) {
                    add_line(drawing, corner(first, row), corner(end, row), style);
                });
        }
        for (std::size_t column = across_.low; column <= across_.high; ++column) {
            for_each_stretch(
                down_,
                [&](std::size_t row) {
                    return covers(column - 1, row, Side::right) + covers(column, row, Side::left) ==
                           sides;
                },
                [&](std::size_t first, std::size_t end) {
                    add_line(drawing, corner(column, first), corner(column, end), style);
                });
        }
    }

    /// The surfaces that are no lines of the grid.
    void add_other_surfaces(draw::Drawing& drawing, const draw::Style& style) const {
        for (std::size_t row = down_.low; row < down_.high; ++row) {
            for (std::size_t column = across_.low; column < across_.high; ++column) {
                const std::uint16_t kind = kind_at(column, row);
                if (kind == Tiles::rising)
                    add_line(drawing, corner(column, row + 1), corner(column + 1, row), style);
                if (kind == Tiles::falling)
                    add_line(drawing, corner(column, row), corner(column + 1, row + 1), style);
                if (kind < Tiles::platform) continue;
                tiles_.visit_cell(column, row, [&](const Piece& piece) {
                    drawing.push_back({draw::outline_of(piece.shape),
                                       {style.role, piece.one_way ? style.width + 1 : 1, 0,
                                        piece.one_way.has_value(), style.opacity}});
                });
            }
        }
    }

private:
    static void add_line(draw::Drawing& drawing, Vec from, Vec to, const draw::Style& style) {
        drawing.push_back({draw::outline_of(SegmentD{from, to}), style});
    }
    /// One before the first wraps round to a number that is past the last.
    std::uint16_t kind_at(std::size_t column, std::size_t row) const {
        return column < tiles_.columns && row < rows_ ? tiles_.cells[row * tiles_.columns + column]
                                                      : std::uint16_t{Tiles::empty};
    }
    int covers(std::size_t column, std::size_t row, Side side) const {
        const std::uint16_t kind = kind_at(column, row);
        if (kind == Tiles::rising) return side == Side::bottom || side == Side::right ? 1 : 0;
        if (kind == Tiles::falling) return side == Side::bottom || side == Side::left ? 1 : 0;
        return kind == Tiles::full ? 1 : 0;
    }
    Vec corner(std::size_t column, std::size_t row) const {
        return tiles_.cell_at(column, row).min;
    }

    const Tiles& tiles_;
    std::size_t rows_ = tiles_.rows();
    Range<std::size_t> across_;
    Range<std::size_t> down_;
};

/// A pixel for each cell, or for each few, in a grey that suits both themes.
std::shared_ptr<const draw::Image> image_of(const Tiles& tiles, bool y_up, bool is_faint) {
    const std::size_t step = max(tiles.columns, tiles.rows()) / 2048 + 1;
    const std::size_t width = (tiles.columns - 1) / step + 1;
    const std::size_t height = (tiles.rows() - 1) / step + 1;
    draw::Image image{
        static_cast<int>(width), static_cast<int>(height), {width * height, {128, 138, 156, 0}}};
    for (std::size_t row = 0; row < tiles.rows(); ++row) {
        const std::size_t line = width * (y_up ? height - 1 - row / step : row / step);
        for (std::size_t column = 0; column < tiles.columns; ++column) {
            if (tiles.cells[row * tiles.columns + column] != Tiles::empty)
                image.pixels[line + column / step].alpha = is_faint ? 50 : 170;
        }
    }
    return std::make_shared<const draw::Image>(std::move(image));
}

/// Making it takes a few milliseconds, so it is kept for as long as its grid is.
std::shared_ptr<const draw::Image> kept_image_of(const Shape& shape, bool y_up, bool is_faint) {
    struct Kept {
        std::weak_ptr<const void> solid;
        std::pair<bool, bool> look;
        std::shared_ptr<const draw::Image> image;
    };
    thread_local std::vector<Kept> kept;
    std::erase_if(kept, [](const Kept& entry) { return entry.solid.expired(); });
    const auto& solid = std::get<TileSolid>(shape);
    for (const Kept& entry : kept) {
        const bool is_same = entry.solid.lock() == solid.identity().lock();
        if (is_same && entry.look == std::pair(y_up, is_faint)) return entry.image;
    }
    if (kept.size() == 16) kept.erase(kept.begin());
    kept.push_back({solid.identity(), {y_up, is_faint}, image_of(*solid.form, y_up, is_faint)});
    return kept.back().image;
}

}  // namespace

void draw_tiles(draw::Drawing& drawing, const Shape& shape, const draw::Style& style,
                const draw::Camera& camera) {
    const Tiles& tiles = *form_in<Tiles>(shape);
    const Cells cells =
        tiles.cells_near(grown_by(camera.visible(), tiles.origin.x - bounds_of(shape).min.x));
    if ((cells[0].high - cells[0].low) * (cells[1].high - cells[1].low) > 30'000) {
        drawing.push_back(
            {draw::Raster{kept_image_of(shape, camera.y_up, style.opacity < 0.5), tiles.origin,
                          tiles.cell_at(tiles.columns, tiles.rows()).min},
             {}});
        return;
    }
    const TilePainter painter(tiles, cells);
    std::size_t count = 0;
    painter.for_each_area([&count](const Piece& /*area*/) { ++count; });
    if (count > 300) {
        const auto swarm = std::make_shared<std::vector<draw::Instance>>();
        painter.for_each_area([&](const Piece& area) {
            add_instances(*swarm, area.shape, camera.center,
                          style.opacity < 0.5 ? draw::Role::axis : style.role);
        });
        drawing.push_back({draw::Swarm{swarm, camera.center}, {}});
        return;
    }
    painter.for_each_area([&](const Piece& area) {
        if (!area.one_way || has_inside(type_of(area.shape))) {
            drawing.push_back(
                {draw::outline_of(area.shape), {style.role, 0, style.fill, false, style.opacity}});
        }
    });
    if (min(tiles.size.x, tiles.size.y) * camera.points_per_unit() > 6)
        painter.add_lines(drawing, 2, {style.role, 1, 0, false, 0.3 * style.opacity});
    painter.add_lines(drawing, 1, style);
    painter.add_other_surfaces(drawing, style);
}

}  // namespace graze
