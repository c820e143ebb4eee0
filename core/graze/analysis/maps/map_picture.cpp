#include "graze/analysis/maps/map_picture.hpp"

#include <fmt/format.h>

#include <array>
#include <memory>
#include <numeric>
#include <utility>

#include "graze/platform/platform.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

using draw::Role;
using Stripes = Swatch::Stripes;

constexpr int stripe_period = 9;
using StripeRow = std::array<draw::Colour, stripe_period>;

/// One period of a cell's pattern, along a row of pixels.
StripeRow stripe_row(Swatch swatch, draw::Theme theme, int y) {
    StripeRow row;
    for (int x = 0; x < stripe_period; ++x) {
        double opacity = swatch.role == Role::background ? 0 : 0.2;
        if (swatch.stripes != Stripes::none) {
            const int rising = swatch.stripes == Stripes::rising ? x + y : y;
            const int phase =
                swatch.stripes == Stripes::falling ? x + (stripe_period - 1) * y : rising;
            const bool level = swatch.stripes == Stripes::level;
            opacity = phase % stripe_period < (level ? 1 : 2) ? 0.8 : 0.3;
        }
        row.at(static_cast<std::size_t>(x)) = colour_of(swatch.role, theme, opacity);
    }
    return row;
}

std::string percent_text(double share) {
    return share > 0 && share < 0.0005 ? "under 0.1%" : fmt::format("{:.1f}%", 100 * share);
}

double wrong_number_area(const MapSurvey& areas) {
    return areas.area(Cell::wrong_at_hit) + areas.area(Cell::wrong_at_miss);
}

/// Of the hits, unless the numbers go wrong between shapes that are apart too.
std::string wrong_number_text(const MapSurvey& areas) {
    if (areas.area(Cell::wrong_at_miss) == 0)
        return percent_text(areas.share_of_contact(Cell::wrong_at_hit)) + " of the hits";
    return percent_text(wrong_number_area(areas) /
                        std::accumulate(areas.areas.begin(), areas.areas.end(), 0.0)) +
           " of the places nearby";
}

/// A line for each kind of fault that was found, with its share of all that is coloured.
std::vector<LegendLine> faults_of_bounce(const MapSubject& subject, const MapSurvey& areas) {
    std::vector<LegendLine> lines;
    const double coloured =
        std::accumulate(areas.areas.begin(), areas.areas.end(), 0.0) - areas.area(Cell::right_miss);
    const auto add = [&](Cell cell, const char* name, double area) {
        if (area > 0)
            lines.push_back({cell, fmt::format("{}: {}", name, percent_text(area / coloured))});
    };
    add(Cell::missed, "no-bounce", areas.area(Cell::missed));
    add(Cell::phantom, "false-bounce", areas.area(Cell::phantom));
    add(Cell::wrong_at_hit,
        subject.variant->habits.must_mirror ? "gained-speed or off-normal" : "gained-speed",
        wrong_number_area(areas));
    add(Cell::momentum, "momentum", areas.area(Cell::momentum));
    add(Cell::failed, "the code failed, or not-a-number", areas.area(Cell::failed));
    return lines;
}

std::vector<LegendLine> legend_of_bounce(const MapSubject& subject, const MapSurvey& areas) {
    if (subject.rival) {
        return {
            {Cell::both_hit, "the same velocities"},
            {Cell::wrong_at_hit, "they differ: area " + brief_text(wrong_number_area(areas), 3)}};
    }
    std::vector<LegendLine> lines = faults_of_bounce(subject, areas);
    lines.insert(lines.begin(), {{Cell::right_hit, "in contact, no fault"},
                                 {Cell::right_miss, "clear, or too deep to judge"}});
    return lines;
}

}  // namespace

Swatch swatch_of(Cell cell) {
    constexpr std::array<Swatch, cell_kinds> swatches{{{Role::background},
                                                       {Role::right},
                                                       {Role::missed, Stripes::rising},
                                                       {Role::phantom, Stripes::falling},
                                                       {Role::missed, Stripes::rising},
                                                       {Role::phantom, Stripes::falling},
                                                       {Role::faint},
                                                       {Role::wrong_number, Stripes::level},
                                                       {Role::wrong_number, Stripes::level},
                                                       {Role::faint, Stripes::rising},
                                                       {Role::current, Stripes::falling}}};
    return swatches.at(static_cast<std::size_t>(cell));
}

draw::Raster paint(const ErrorMap& map, draw::Theme theme) {
    std::array<std::array<StripeRow, cell_kinds>, stripe_period> patterns{};
    for (std::size_t y = 0; y < patterns.size(); ++y) {
        for (std::size_t kind = 0; kind < cell_kinds; ++kind) {
            patterns[y][kind] =
                stripe_row(swatch_of(static_cast<Cell>(kind)), theme, static_cast<int>(y));
        }
    }
    auto image = std::make_shared<draw::Image>(draw::Image{map.columns, map.rows});
    image->pixels.resize(map.cells.size());
    std::size_t at = 0;
    for (int y = 0; y < map.rows; ++y) {
        const auto& pattern = patterns.at(static_cast<std::size_t>(y % stripe_period));
        std::size_t phase = 0;
        for (int x = 0; x < map.columns; ++x, ++at) {
            image->pixels[at] = pattern[static_cast<std::size_t>(map.cells[at])][phase];
            phase = phase + 1 == stripe_period ? 0 : phase + 1;
        }
    }
    const Vec size{1.0 * map.columns, 1.0 * map.rows};
    return {std::move(image), map.camera.to_world({0, 0}), map.camera.to_world(size)};
}

std::vector<LegendLine> legend_of(const MapSubject& subject, const MapSurvey& areas) {
    const auto area = [&areas](Cell cell) { return brief_text(areas.area(cell), 3); };
    const bool with_numbers = !subject.question().is_yes_or_no() || wrong_number_area(areas) > 0;
    if (subject.question().is_a_bounce()) return legend_of_bounce(subject, areas);
    if (subject.rival) {
        const auto only = [&](Cell cell, const Variant& variant) {
            return LegendLine{cell, fmt::format("only {} ({}): area {}", variant->name,
                                                name_of(variant.tuning.precision), area(cell))};
        };
        std::vector<LegendLine> lines{{Cell::both_hit, "both say hit"},
                                      only(Cell::only_first, subject.variant),
                                      only(Cell::only_rival, *subject.rival)};
        if (with_numbers) {
            lines.push_back({Cell::wrong_at_hit, "their numbers differ: area " +
                                                     brief_text(wrong_number_area(areas), 3)});
        }
        return lines;
    }
    std::vector<LegendLine> lines{
        {Cell::right_hit, "right hit"},
        {Cell::right_miss, "right miss"},
        {Cell::missed,
         "missed: " + percent_text(areas.share_of_contact(Cell::missed)) + " of the hits"},
        {Cell::phantom,
         areas.contact_area() > 0
             ? "phantom: " + percent_text(areas.share_of_contact(Cell::phantom)) + " extra hits"
             : "phantom: area " + area(Cell::phantom)}};
    if (with_numbers)
        lines.push_back({Cell::wrong_at_hit, "wrong number: " + wrong_number_text(areas)});
    if (areas.area(Cell::failed) > 0)
        lines.push_back({Cell::failed, "the code failed: area " + area(Cell::failed)});
    return lines;
}

std::string errors_text(const MapSubject& subject, const MapSurvey& areas) {
    if (!subject.question().is_a_bounce()) return errors_text(areas);
    std::string text;
    for (const LegendLine& line : faults_of_bounce(subject, areas))
        text += (text.empty() ? "" : ", ") + line.text;
    return text.empty() ? "no fault found" : text;
}

std::string errors_text(const MapSurvey& areas) {
    std::vector<std::string> parts;
    if (areas.area(Cell::missed) > 0)
        parts.push_back("misses " + percent_text(areas.share_of_contact(Cell::missed)));
    if (areas.area(Cell::phantom) > 0) {
        parts.push_back(areas.contact_area() > 0
                            ? "phantoms add " + percent_text(areas.share_of_contact(Cell::phantom))
                            : "phantoms");
    }
    if (wrong_number_area(areas) > 0)
        parts.push_back("wrong number at " + wrong_number_text(areas));
    if (areas.area(Cell::failed) > 0) parts.emplace_back("the code fails in places");
    return parts.empty() ? "no error found" : joined_text(parts, ", ");
}

Job<MapPicture> sharpening_map(MapSubject subject, draw::Camera camera, draw::Theme theme,
                               std::optional<MapSurvey> known) {
    MapMaker maker(subject, camera);
    MapPicture picture{std::nullopt, known};
    for (int level = 0; level <= static_cast<int>(Detail::every_pixel); ++level) {
        const auto detail = static_cast<Detail>(level);
        double shown_at = platform::seconds();
        while (maker.work_towards(detail)) {
            // A slow script's map fills in while one watches.
            if (platform::seconds() - shown_at > 0.15) {
                picture.raster = paint(maker.map(), theme);
                shown_at = platform::seconds();
                co_yield picture;
            } else {
                co_yield Pause{};
            }
        }
        picture.raster = paint(maker.map(), theme);
        co_yield picture;
        if (detail != Detail::borders || picture.areas) continue;

        Job<MapSurvey> surveying = survey(subject);
        while (surveying.resume()) {
            co_yield Pause{};
        }
        picture.areas = surveying.take();
        co_yield picture;
    }
    co_return picture;
}

}  // namespace graze
