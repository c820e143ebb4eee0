// In open air a move follows from the velocity, through dt, speed, friction and gravity. This finds
// that rule, so that an adapter can undo it.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "graze/code/run/world_probe.hpp"
#include "graze/text/format.hpp"

namespace graze::code::world {
namespace {

/// The shortest decimal that measuring cannot tell from it.
double tidied(double value, double slack) {
    for (int digits = 0; digits < 9; ++digits) {
        const double near = std::round(value * std::pow(10, digits)) / std::pow(10, digits);
        if (abs(near - value) < slack * max(abs(value), 1.0)) return near + 0.0;
    }
    return value;
}

double noise_in(const World& world) {
    return world.study->is_typed() ? 3e-5 : 1e-9;
}

/// Its body is declared so.
bool holds_whole_numbers(const World& world) {
    const auto is_whole = [](const Thing* thing) { return thing->declared.type.is_whole_number(); };
    return std::ranges::any_of(world.study->bodys(Role::Kind::place), is_whole) ||
           std::ranges::any_of(world.study->bodys(Role::Kind::size), is_whole);
}

class OpenAir {
public:
    OpenAir(Probe& probe, Vec body_size, bool has_cells_for_steps)
        : probe_(probe),
          size_(body_size),
          corner_(has_cells_for_steps ? 4 : 3 * max(probe.cell(), 16.0)) {}

    /// One frame for each velocity along an axis.
    const std::vector<Probe::Seen>& at(int axis, const std::vector<double>& velocities) {
        std::vector<Probe::Frame> frames;
        for (const double velocity : velocities) {
            const Vec corner{corner_, corner_};
            along(frames.emplace_back(Probe::Frame{{corner, corner + size_}}).velocity, axis) =
                velocity;
        }
        return probe_.ask(frames);
    }

    /// Whether it makes each motion, from where a staged frame would have it start.
    std::vector<bool> makes(const World& world, const std::vector<Vec>& motions, Vec size) {
        std::vector<Probe::Frame> frames;
        for (const Vec motion : motions) {
            const Vec back = max_each(-motion, Vec{});
            const double margin = 3 * (world.walls.tile > 0 ? world.walls.tile : 16);
            const Vec corner{margin + std::ceil(back.x), margin + std::ceil(back.y)};
            frames.push_back({{corner, corner + size}, velocity_for(world, motion)});
        }
        std::vector<bool> made;
        for (const Probe::Seen& seen : probe_.ask(frames)) {
            made.push_back(length(seen.move(world.outlet) - motions[made.size()]) <
                           slack_in(world));
        }
        return made;
    }

    bool makes_all(const World& world, const std::vector<Vec>& motions) {
        return std::ranges::count(makes(world, motions, size_), false) == 0;
    }

    /// Rules that may give its moves along one axis.
    std::vector<Drive> drives_along(const World& world, int axis) {
        const Drive& given = world.drives.at(static_cast<std::size_t>(axis));
        if (given.by != Drive::By::velocity) return {given};
        std::vector<Drive> drives;
        for (const double unit : units_for(world)) {
            const double slope = slope_at(world, axis, unit);
            if (!(abs(slope) > 0)) continue;
            for (const double stride : {2 / abs(slope), 1 / abs(slope), 0.5 / abs(slope)})
                add_drives(world, axis, std::exp2(std::round(std::log2(stride))), drives);
            break;
        }
        return drives;
    }

    static std::array<double, 3> units_for(const World& world) {
        const double usual =
            (world.study->has(Role::Kind::time) ? 1 / world.frame_time() : 1) / world.unit;
        return {usual, usual / 64, usual * 1024};
    }

    double slope_at(const World& world, int axis, double unit) {
        const std::vector<Probe::Seen>& seen = at(axis, {-2 * unit, 2 * unit});
        return along(seen[1].move(world.outlet) - seen[0].move(world.outlet), axis) / (4 * unit);
    }

private:
    void add_drives(const World& world, int axis, double stride, std::vector<Drive>& drives) {
        const std::vector<Probe::Seen>& seen = at(axis, {-stride, stride, 2 * stride});
        const auto add = [&](const auto& read, double factor) {
            const double slope = (read(2) - read(1)) / stride;
            const Drive drive{
                .scale = tidied(1 / (slope * factor), noise_in(world)),
                .forwards = tidied(stride - read(1) / slope, noise_in(world) * stride),
                .backwards = tidied(-stride - read(0) / slope, noise_in(world) * stride)};
            if (std::isfinite(drive.scale + drive.forwards + drive.backwards))
                drives.push_back(drive);
            return slope;
        };
        const auto move = [&](std::size_t i) { return along(seen[i].move(world.outlet), axis); };
        const auto velocity = [&](std::size_t i) { return along(seen[i].velocity, axis); };
        // A body in whole numbers hides a slight gravity, which its velocity shows.
        add(velocity, 1 / units_for(world)[0]);
        const double slope = add(move, 1);
        add(velocity, std::round(slope));
    }

    Probe& probe_;
    Vec size_;
    double corner_;
};

std::vector<Vec> motions_along(int axis, const std::vector<double>& distances) {
    std::vector<Vec> motions(distances.size());
    for (std::size_t i = 0; i < motions.size(); ++i) along(motions[i], axis) = distances[i];
    return motions;
}

/// How far a key takes it.
double step_along(OpenAir& air, const World& world, int axis) {
    return tidied(along(air.at(axis, {1})[0].move(world.outlet), axis), noise_in(world));
}

bool fit_drives(OpenAir& air, World& world, const std::vector<double>& distances) {
    const auto tried = [&](int axis) {
        const double step = along(world.pins.staging.step, axis);
        return motions_along(axis, step > 0 ? std::vector{0.0, step, -step} : distances);
    };
    const std::vector<Drive> along_x = air.drives_along(world, 0);
    const std::vector<Drive> along_y = air.drives_along(world, 1);
    for (const Drive& x : along_x) {
        for (const Drive& y : along_y) {
            world.drives = {x, y};
            if (air.makes_all(world, tried(0)) && air.makes_all(world, tried(1))) return true;
        }
    }
    return false;
}

/// Its own limits and its screen's edges are no faults.
double top_speed(OpenAir& air, const World& world, int axis, Vec size) {
    const double unit = world.walls.tile > 0 ? world.walls.tile / 16 : 1;
    std::vector<double> distances;
    for (const double speed : {3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 32, 40, 48, 60})
        distances.insert(distances.end(), {std::ceil(speed * unit), -std::ceil(speed * unit)});
    const std::vector<bool> made = air.makes(world, motions_along(axis, distances), size);
    const auto first =
        static_cast<std::size_t>(std::find(made.begin(), made.end(), false) - made.begin());
    return first == made.size() ? 0 : first < 2 ? 2 : distances[first / 2 * 2 - 2];
}

}  // namespace

std::array<bool, 2> dead_axes(Probe& probe, const World& world, Vec body_size) {
    OpenAir air(probe, body_size, world.walls.tile == 1);
    const std::vector<Probe::Seen>& first = air.at(0, {1});
    if (!first[0].error.empty()) {
        throw Misfit(Misfit::Stage::running, "it stopped with “" + first[0].error + "”",
                     first[0].line);
    }
    std::array dead{true, true};
    World trial = world;
    for (trial.outlet = 0; trial.outlet < first[0].moves.size(); ++trial.outlet) {
        for (const int axis : {0, 1}) {
            const auto answers = [&](double unit) {
                return abs(air.slope_at(trial, axis, unit)) > 0;
            };
            if (std::ranges::any_of(OpenAir::units_for(world), answers))
                dead.at(static_cast<std::size_t>(axis)) = false;
        }
    }
    return dead;
}

bool looks_ahead(Probe& probe, const World& world, Vec body_size) {
    const double cell = probe.cell();
    const double unit = OpenAir::units_for(world)[0];
    const Vec corner{3 * cell, 5.5 * cell - body_size.y};
    const BoxD body{corner, corner + body_size};
    const BoxD floor{{1, 6}, {7, 8}};
    const auto heeds_the_floor = [&](double distance) {
        const Vec velocity{0, distance * unit};
        const std::vector<Probe::Seen>& seen =
            probe.ask({{body, velocity}, {body, velocity, floor}});
        return seen[0].velocity != seen[1].velocity;
    };
    return !heeds_the_floor(cell / 16) && heeds_the_floor(cell / 2 + body_size.y / 2 + 1);
}

void fit_open_air(Probe& probe, World& world, Vec body_size) {
    Staging& staging = world.pins.staging;
    const bool goes_by_cells = world.walls.tile == 1;
    OpenAir air(probe, body_size, goes_by_cells);
    for (const int axis : {0, 1}) {
        if (world.drives.at(static_cast<std::size_t>(axis)).by == Drive::By::keys)
            along(staging.step, axis) = max(step_along(air, world, axis), 1e-3);
    }
    if (goes_by_cells) staging.step = {1, 1};
    const bool takes_fractions = !goes_by_cells && !probe.has_rects() &&
                                 !holds_whole_numbers(world) &&
                                 fit_drives(air, world, {0, 0.75, -0.75, 2, -2, 1.25});
    if (!takes_fractions && !fit_drives(air, world, {0, 1, -1, 2, -2})) {
        throw Misfit(Misfit::Stage::open_air,
                     "even in open air, its move did not follow from its velocity");
    }
    // With a frame's time, a game's motions have fractions, whatever its body can hold.
    const bool drops_fractions = probe.has_rects() && world.study->has(Role::Kind::time) &&
                                 world.frame_time() < 1 && air.at(0, {1})[0].moves.size() == 1;
    if (!takes_fractions) world.pins.settle(Doubt::numbers, !drops_fractions);

    const Vec step{staging.step.x > 0 ? staging.step.x : 2,
                   staging.step.y > 0 ? staging.step.y : 1};
    staging.moves_along_one_axis =
        goes_by_cells || !air.makes_all(world, {step, -step, {step.x, -step.y}});
    for (const int axis : {0, 1}) {
        if (along(staging.step, axis) == 0) {
            along(staging.speed, axis) =
                top_speed(air, world, axis, staging.size == Vec{} ? Vec{28, 28} : body_size);
        }
    }
}

}  // namespace graze::code::world
