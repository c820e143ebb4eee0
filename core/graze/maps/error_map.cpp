#include "graze/maps/error_map.hpp"

#include <fmt/format.h>

#include <atomic>
#include <numbers>

#include "graze/referee/hull.hpp"
#include "graze/sampling/random.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

Cell cell_for(bool answer, bool other, bool other_is_rival) {
    if (answer != other && other_is_rival) return answer ? Cell::only_first : Cell::only_rival;
    if (answer != other) return answer ? Cell::phantom : Cell::missed;
    if (!answer) return Cell::right_miss;
    return other_is_rival ? Cell::both_hit : Cell::right_hit;
}

/// Judges places along rows. The algorithm runs at every one. The referee need not: moving a
/// shape changes its distance by no more than the move, so one measurement decides a stretch.
class RowJudge {
public:
    explicit RowJudge(const MapSubject& subject)
        : subject_(subject),
          pair_(subject.pair),
          centred_{translated(subject.pair.a, -anchor_of(subject.pair.a)), pair_.b, pair_.motion} {}

    std::vector<Cell> cells_at(std::span<const Vec> anchors) {
        const std::vector<std::uint8_t> answers = subject_.variant.run_at(centred_, anchors);
        const bool rivalled = subject_.rival.has_value();
        std::vector<std::uint8_t> others;
        if (rivalled) others = subject_.rival->run_at(centred_, anchors);
        std::vector<Cell> cells(anchors.size());
        for (std::size_t i = 0; i < cells.size(); ++i) {
            cells[i] =
                cell_for(answers[i] != 0, rivalled ? others[i] != 0 : truth(anchors[i]), rivalled);
        }
        return cells;
    }

private:
    bool truth(Vec anchor) {
        const double moved = abs(anchor.x - measured_at_.x) + abs(anchor.y - measured_at_.y);
        if (moved < decided_within_) return inside_;
        pair_.a = translated(centred_.a, anchor);
        // Far inside the rounding zone, measuring again would decide nothing.
        if (moved < -decided_within_) return exact_truth();

        const Contact contact = deciding_contact(*subject_.variant.algorithm, pair_);
        const bool narrow = subject_.variant.tuning.precision == Precision::float32;
        // Well above what rounding the shapes, and the measurement itself, can change.
        const double rounding = magnitude_of(pair_) * (narrow ? 2e-6 : 1e-11) + 1e-40;
        measured_at_ = anchor;
        inside_ = contact.depth > 0;
        decided_within_ = (contact.distance + contact.depth - rounding) / 1.01;
        return decided_within_ > 0 ? inside_ : exact_truth();
    }

    /// Deep zoom gives many pixels the same numbers once they are rounded.
    bool exact_truth() {
        Pair received = rounded_to(pair_, subject_.variant.tuning.precision);
        if (received != last_received_) {
            last_truth_ = true_hit(subject_.variant, received);
            last_received_ = std::move(received);
        }
        return last_truth_;
    }

    const MapSubject& subject_;
    Pair pair_;
    Pair centred_;  ///< With a's anchor at the origin.
    Vec measured_at_;
    double decided_within_ = 0;
    bool inside_ = false;
    std::optional<Pair> last_received_;
    bool last_truth_ = false;
};

/// Returns false if it was cancelled.
bool for_each_row(const MapSubject& subject, int rows, const Cancelled& cancelled,
                  const std::function<void(int, RowJudge&)>& fill) {
    std::atomic<bool> abandoned = false;
    platform::parallel_for(static_cast<std::size_t>(rows), subject.is_interpreted() ? 1 : 0,
                 [&](std::size_t row) {
                     if (abandoned || (cancelled && cancelled())) {
                         abandoned = true;
                         return;
                     }
                     RowJudge judge(subject);
                     fill(static_cast<int>(row), judge);
                 });
    return !abandoned;
}

double area_of(const Convex<double>& shape) {
    double area = std::numbers::pi * squared(shape.radius);
    for (std::size_t i = 0; i < shape.size(); ++i) {
        const Vec edge = shape[shape.next(i)] - shape[i];
        area += cross(shape[i] - shape[0], edge) / 2 + length(edge) * shape.radius;
    }
    return area;
}

}  // namespace

Cell MapSubject::cell_at(Vec anchor) const {
    const Pair moved{placed_at(pair.a, anchor), pair.b, pair.motion};
    const bool other = rival ? rival->run(moved).hit : true_hit(variant, moved);
    return cell_for(variant.run(moved).hit, other, rival.has_value());
}

Convex<double> MapSubject::contact_region() const {
    const Vec motion = variant->swept ? pair.motion.value() : Vec{};
    return minkowski_difference(hull_of(pair.b),
                                swept_hull(translated(pair.a, -anchor_of(pair.a)), motion));
}

std::optional<ErrorMap> compute_map(const MapSubject& subject, const draw::Camera& camera, int step,
                                    const Cancelled& cancelled) {
    const auto cells_across = [step](double pixels) {
        return max(1, static_cast<int>(std::ceil(pixels / step)));
    };
    ErrorMap map{camera, step, cells_across(camera.size.x), cells_across(camera.size.y)};
    map.cells.resize(static_cast<std::size_t>(map.columns) * static_cast<std::size_t>(map.rows));
    std::vector<Vec> first_row;
    first_row.reserve(static_cast<std::size_t>(map.columns));
    for (int column = 0; column < map.columns; ++column) first_row.push_back(map.place(column, 0));
    const bool finished = for_each_row(subject, map.rows, cancelled, [&](int row, RowJudge& judge) {
        std::vector<Vec> anchors = first_row;
        const double y = map.place(0, row).y;
        for (Vec& anchor : anchors) anchor.y = y;
        const std::vector<Cell> cells = judge.cells_at(anchors);
        std::copy(cells.begin(), cells.end(),
                  map.cells.begin() + std::ptrdiff_t{row} * map.columns);
    });
    return finished ? std::optional(std::move(map)) : std::nullopt;
}

double MapSurvey::missed_share() const {
    const double sampled = area(Cell::missed) + area(Cell::right_hit);
    return sampled > 0 ? area(Cell::missed) / sampled : 0;
}

std::optional<MapSurvey> survey(const MapSubject& subject, const Cancelled& cancelled) {
    const Convex<double> region = subject.contact_region();
    const BoxD bounds = bounds_of(region);
    const Vec size = size_of(bounds) * 2;
    const Vec corner = center_of(bounds) - size / 2;
    const int side = subject.is_interpreted() ? 160 : 400;

    std::vector<std::array<int, cell_kinds>> counts(static_cast<std::size_t>(side));
    const bool finished = for_each_row(subject, side, cancelled, [&](int row, RowJudge& judge) {
        // Jitter keeps the samples from lining up with edges at whole numbers.
        Random random(static_cast<std::uint64_t>(row));
        std::vector<Vec> anchors;
        for (int column = 0; column < side; ++column) {
            const Vec at{(column + random.between(0, 1)) * size.x,
                         (row + random.between(0, 1)) * size.y};
            anchors.push_back(corner + at / side);
        }
        for (const Cell cell : judge.cells_at(anchors)) {
            ++counts[static_cast<std::size_t>(row)].at(static_cast<std::size_t>(cell));
        }
    });
    if (!finished) return std::nullopt;
    MapSurvey result{area_of(region)};
    for (const auto& row : counts) {
        for (std::size_t kind = 0; kind < cell_kinds; ++kind) {
            result.areas.at(kind) += row.at(kind) * size.x * size.y / (side * side);
        }
    }
    return result;
}

Swatch swatch_of(Cell cell) {
    using draw::Role;
    constexpr std::array<Swatch, cell_kinds> swatches{{{Role::background, 0},
                                                       {Role::right, 0},
                                                       {Role::missed, 1},
                                                       {Role::phantom, -1},
                                                       {Role::missed, 1},
                                                       {Role::phantom, -1},
                                                       {Role::faint, 0}}};
    return swatches.at(static_cast<std::size_t>(cell));
}

draw::Raster paint(const ErrorMap& map, draw::Theme theme) {
    constexpr int period = 9;
    std::array<std::array<draw::Colour, 2>, cell_kinds> colours{};
    std::array<int, cell_kinds> slopes{};
    for (std::size_t kind = 0; kind < cell_kinds; ++kind) {
        const Swatch swatch = swatch_of(static_cast<Cell>(kind));
        const double plain = swatch.role == draw::Role::background ? 0 : 0.2;
        slopes.at(kind) = swatch.hatch;
        colours.at(kind) = {colour_of(swatch.role, theme, swatch.hatch != 0 ? 0.3 : plain),
                            colour_of(swatch.role, theme, swatch.hatch != 0 ? 0.8 : plain)};
    }
    auto image = std::make_shared<draw::Image>();
    image->width = map.columns * map.step;
    image->height = map.rows * map.step;
    image->pixels.resize(map.cells.size() * static_cast<std::size_t>(map.step * map.step));
    auto pixel = image->pixels.begin();
    for (int y = 0; y < image->height; ++y) {
        const auto cells = map.cells.begin() + std::ptrdiff_t{y / map.step} * map.columns;
        for (int column = 0, x = 0; column < map.columns; ++column) {
            const auto kind = static_cast<std::size_t>(cells[column]);
            const int phase = slopes[kind] > 0 ? y : (period - 1) * y;
            for (int i = 0; i < map.step; ++i, ++x) {
                *pixel++ = colours[kind][(x + phase) % period < 2 ? 1 : 0];
            }
        }
    }
    const Vec size{1.0 * image->width, 1.0 * image->height};
    return {std::move(image), map.camera.to_world({0, 0}), map.camera.to_world(size)};
}

std::vector<LegendLine> legend_of(const MapSubject& subject, const MapSurvey& areas) {
    const auto area = [&areas](Cell cell) { return brief_text(areas.area(cell), 3); };
    if (subject.rival) {
        const auto only = [&](Cell cell, const Variant& variant) {
            return LegendLine{cell, fmt::format("only {} ({}): area {}", variant->name,
                                                name_of(variant.tuning.precision), area(cell))};
        };
        return {{Cell::both_hit, "both say hit"},
                only(Cell::only_first, subject.variant),
                only(Cell::only_rival, *subject.rival)};
    }
    return {{Cell::right_hit, "right hit"},
            {Cell::right_miss, "right miss"},
            {Cell::missed,
             fmt::format("missed: {:.1f}% of the contact region", 100 * areas.missed_share())},
            {Cell::phantom, "phantom: area " + area(Cell::phantom)}};
}

}  // namespace graze
