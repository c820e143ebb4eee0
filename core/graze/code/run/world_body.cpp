// Finds where a mover takes its body to be, by walking it up to a wall on each side.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "graze/code/run/world_probe.hpp"
#include "graze/questions/question.hpp"

namespace graze::code::world {
namespace {

[[noreturn]] void misfit(const std::string& cause, int line = 0) {
    throw Misfit(Misfit::Stage::walls, cause, line);
}

/// What a wall on one side does.
struct Side {
    double edge = 0;     ///< How far its body reaches beyond the box that it was given.
    double rest = 0;     ///< The gap that it is left with.
    bool snaps = false;  ///< It stops at that edge, and does not just give up the step.
    bool gives_up = false;
    double felt_at = 0;  ///< The gap from which a step was first hindered.
};

class BodyFinder {
public:
    BodyFinder(Probe& probe, World& world, Vec size)
        : probe_(probe), world_(world), study_(*world.study), size_(size), cell_(probe.cell()) {}

    void fit() {
        std::array<std::array<std::optional<Side>, 2>, 2> sides{
            {{side(0, -1), side(0, 1)}, {side(1, -1), side(1, 1)}}};
        if (bounces_ > 2) misfit("it bounces off walls, and a mover slides along them");
        if (world_.walls.tile == 0) {
            for (const int axis : {0, 1})
                find_the_walls_place(axis, sides.at(static_cast<std::size_t>(axis)));
        }
        if (is_a_frame_late(sides[0]) || is_a_frame_late(sides[1])) {
            Misfit late(Misfit::Stage::walls, "it heeded a wall only on the frame after it met it");
            late.is_a_frame_late = true;
            throw Misfit(late);
        }
        ignores_its_size_ = ignores_its_size(0, sides[0]) || ignores_its_size(1, sides[1]);
        Vec body = size_;
        for (const int axis : {0, 1}) {
            const auto& [low, high] = sides.at(static_cast<std::size_t>(axis));
            if (low && high) {
                along(body, axis) = fit_an_axis(axis, *low, *high);
                continue;
            }
            if (!reads_a_size() || abs(low.value_or(high.value_or(Side{})).edge) > 1) {
                misfit(sides[0][0] || sides[1][1] ? "walls stopped it from only some sides"
                                                  : "it took no notice of a wall");
            }
            true_sides_ += low || high ? 1 : 0;
        }
        if (true_sides_ < 2) {
            misfit(true_sides_ == 0 ? "it took no notice of a wall"
                                    : "walls stopped it from only one side");
        }
        if (const Function* partner =
                true_sides_ < 4 || !reads_a_size() ? partner_of(world_) : nullptr) {
            misfit(fmt::format("it may see to only some sides of its body, and `{}` to the others",
                               partner->name));
        }
        settle_the_size(body);
        world_.gives_up_steps = std::ranges::any_of(sides, [](const auto& both) {
            return both[0].value_or(Side{}).gives_up || both[1].value_or(Side{}).gives_up;
        });
        if (cell_ > 1 && errs_within_a_unit(sides)) world_.pins.settle(Doubt::numbers, true);
        settle_the_skin();
    }

private:
    /// Its body may creep into the margin that is counted as a part of it.
    void settle_the_skin() {
        const double margin = world_.margin * (world_.walls.tile > 0 ? 16 / world_.walls.tile : 1);
        if (margin > 0 && !world_.pins.skin && !world_.pins.answers.has(Doubt::numbers))
            world_.pins.skin = min(std::round((margin + usual_skin) * 1e4) / 1e4, 1.0);
    }

    /// A wall may be placed by its centre, which a wall of another size shows.
    void find_the_walls_place(int axis, std::array<std::optional<Side>, 2>& sides) {
        auto& [low, high] = sides;
        const int way = low ? -1 : 1;
        if (!low && !high) return;
        Probe& coarser = probe_.with_cells_of(cell_ + 8);
        const std::optional<Side> other = BodyFinder(coarser, world_, size_).side(axis, way);
        const double change = other ? way * (other->edge - (low ? low : high)->edge) : 8;
        if (abs(change) <= 1) return;
        if (abs(change - 4) > 1)
            misfit("walls stopped it at places that their boxes do not account for");
        along(world_.wall_share, axis) = 0.5;
        const auto shift = [](std::optional<Side>& side, double by) {
            if (side) {
                side = Side{side->edge + by, side->rest + by, side->snaps, side->gives_up,
                            side->felt_at + by};
            }
        };
        shift(low, cell_ / 2);
        shift(high, -cell_ / 2);
    }

    /// It pushes the body out to just the right place, but only if it began the frame in the wall.
    bool is_a_frame_late(const std::array<std::optional<Side>, 2>& sides) const {
        const auto& [low, high] = sides;
        return low && high && reads_a_size() && abs(low->rest + high->rest) < 0.5 &&
               low->felt_at + high->felt_at <= 0 && !low->gives_up;
    }

    /// As code does that keeps a size to draw with, and has a hit box of its own.
    bool ignores_its_size(int axis, const std::array<std::optional<Side>, 2>& sides) {
        const auto& [low, high] = sides;
        if (!low || !high || !reads_a_size()) return false;
        const double measured = along(size_, axis) + low->edge + high->edge;
        if (measured < 4 || abs(measured - along(size_, axis)) <= 1) return false;
        const std::optional<Side> larger =
            BodyFinder(probe_, world_, size_ + Vec{4, 4}).side(axis, 1);
        const double shift = along(world_.wall_share, axis) * cell_;
        return larger && abs(larger->edge - shift + 4 - high->edge) < 0.5;
    }

    bool reads_a_size() const {
        if (ignores_its_size_) return false;
        const auto is_an_edge = [this](const Thing* thing) {
            return study_.role_of(*thing).share == 1;
        };
        return !study_.bodys(Role::Kind::size).empty() ||
               (probe_.has_rects() && !study_.bodys(Role::Kind::box).empty()) ||
               std::ranges::any_of(study_.bodys(Role::Kind::place), is_an_edge);
    }

    double stride(int axis) const {
        const double step = along(world_.pins.staging.step, axis);
        return step > 0 ? step : 2;
    }

    Probe::Frame frame(int axis, int way, double gap) const {
        const double face = way < 0 ? 4 : 6;
        Probe::Frame made{.wall = {{1, 1}, {7, 7}}};
        along(made.wall.min, axis) = way < 0 ? face - 2 : face;
        along(made.wall.max, axis) = along(made.wall.min, axis) + 2;
        Vec corner{3 * cell_, 3 * cell_};
        along(corner, axis) = face * cell_ - way * gap - (way > 0 ? along(size_, axis) : 0);
        made.body = {corner, corner + size_};
        Vec motion;
        along(motion, axis) = way * stride(axis);
        made.velocity = velocity_for(world_, motion);
        return made;
    }

    std::optional<Side> side(int axis, int way) {
        const double step = stride(axis);
        const int farthest = static_cast<int>(2 * cell_ + std::ceil(step)) - (cell_ == 1 ? 1 : 0);
        const int deepest = -static_cast<int>(cell_ + along(size_, axis)) + (cell_ == 1 ? 1 : 0);
        constexpr int batch = 24;
        for (int first = farthest; first >= deepest; first -= batch) {
            std::vector<Probe::Frame> frames;
            frames.reserve(batch);
            for (int gap = first; gap > first - batch && gap >= deepest; --gap)
                frames.push_back(frame(axis, way, gap));
            int gap = first + 1;
            for (const Probe::Seen& seen : probe_.ask(frames)) {
                --gap;
                const Vec move = seen.move(world_.outlet);
                if (abs(along(move, axis) * way - step) < slack_in(world_) &&
                    abs(along(move, 1 - axis)) < slack_in(world_))
                    continue;
                if (!seen.error.empty())
                    misfit("at a wall it stopped with “" + seen.error + "”", seen.line);
                if (gap == farthest || std::isnan(length(move)))
                    misfit("it was stopped far from any wall");
                // What drives it on is a test for another side.
                if (along(move, axis) * way > step + slack_in(world_)) return std::nullopt;
                const double before = along(frames[0].velocity, axis);
                const Vec nearer = probe_.ask({frame(axis, way, gap - 1)})[0].move(world_.outlet);
                // One that is put against the wall, and loses speed there, has made a mover's move.
                const bool lands = abs(along(move - nearer, axis) * way - 1) < slack_in(world_);
                const double rebound = -along(seen.velocity, axis) / before;
                if (rebound > (lands ? 0.85 : 0.2) && abs(before) >= step / 2 &&
                    study_.sets_a_place)
                    ++bounces_;
                return side_from(gap, along(move, axis) * way, along(nearer, axis) * way, step);
            }
        }
        return std::nullopt;
    }

    double rounded(double value) const {
        const double grains = study_.is_typed() ? 1e4 : 1e8;
        return std::round(value * grains) / grains;
    }

    /// `nearer` is its move from one unit nearer to the wall.
    Side side_from(double gap, double move, double nearer, double step) const {
        const double rest = rounded(gap - move);
        const double first_felt = gap - (std::ceil(step) - 1);
        const bool keeps_a_margin =
            abs(move - 1 - nearer) < slack_in(world_) && abs(rest - first_felt) <= 1;
        const bool snaps = keeps_a_margin || (move > step - 1.5 && move > 0.5 && move < step);
        return {snaps ? rest : first_felt, rest, snaps, move == 0 && nearer == 0 && step > 1, gap};
    }

    bool is_a_constant(double value) const {
        const auto holds_it = [&](const std::string& word) {
            return parse_number(word) == value || study_.constants.number(word) == value;
        };
        return value >= 4 && std::ranges::any_of(study_.trace.words, holds_it);
    }

    /// Returns the body's true size.
    double fit_an_axis(int axis, Side low, Side high) {
        const double given = along(size_, axis);
        const double measured = given + low.edge + high.edge;
        const double slack = cell_ == 1 ? 0 : 2;
        if (reads_a_size() && abs(measured - given) <= 2 * slack)
            return fit_a_convention(axis, low, high);
        // It looks at one edge for both sides, which is a common slip.
        const bool forgets = abs(measured) <= 1 && (abs(low.edge) <= 1 || abs(high.edge) <= 1);
        if (reads_a_size() && forgets) {
            ++true_sides_;
            return given;
        }
        const bool is_inset =
            (low.edge < 0 && high.edge <= 0) || abs(low.edge - high.edge - given) <= 1;
        if (measured < 1 || (reads_a_size() && !(is_inset && measured < given)))
            misfit("walls stopped it at places that no body's box accounts for");
        true_sides_ += 2;
        along(world_.offset, axis) = low.edge;
        along(world_.stated_size, axis) = given;
        const double spare = rounded((measured - std::floor(measured)) / 2);
        if (spare < 0.2) world_.margin = max(world_.margin, spare);
        return rounded(measured);
    }

    double fit_a_convention(int axis, Side low, Side high) {
        const double given = along(size_, axis);
        const double shift = (low.edge - high.edge) / 2;
        const bool is_fixed = world_.pins.staging.size != Vec{};
        double offset = 0;
        if (abs(shift) <= 1) {
            offset = 0;
        } else if (abs(shift - given / 2) <= 1 || abs(shift - given) <= 1) {
            along(world_.share, axis) = abs(shift - given) <= 1 ? 1 : 0.5;
            offset = given * along(world_.share, axis);
        } else if (is_fixed) {
            offset = along(world_.offset, axis) = std::round(low.edge);
        } else {
            misfit("walls stopped it at places that no body's box accounts for");
        }
        true_sides_ += 2;
        // A hair's breadth that it keeps from walls is a part of its body, or it would be started
        // nearer to them than its game ever has it.
        const auto margin = [this](const Side& side, double edge) {
            if (!(side.snaps || side.gives_up) || edge <= 0 || edge > 1) return 0.0;
            // To code that gives up a step, it is a hit to touch, so it never comes to touch.
            if (side.gives_up) world_.pins.settle(Doubt::numbers, true);
            world_.margin = max(world_.margin, rounded(edge));
            return rounded(edge);
        };
        along(world_.offset, axis) += margin(low, low.edge - offset);
        along(world_.trim, axis) =
            margin(low, low.edge - offset) + margin(high, high.edge + offset);
        // It may test with its size, and step back by a constant that is the same in its game.
        const double stepped_back =
            given + (high.rest + offset) * (along(world_.share, axis) == 0.5 ? 2 : 1);
        const bool is_its_own = is_a_constant(stepped_back) || stepped_back == world_.walls.tile;
        return abs(stepped_back - given) > 1 && is_its_own ? stepped_back : given;
    }

    void settle_the_size(Vec body) {
        Staging& staging = world_.pins.staging;
        if (body != size_ || !reads_a_size()) staging.size = body;
        const bool is_a_point = max(body.x, body.y) <= 1;
        if (cell_ == 1 && body != Vec{1, 1})
            misfit("it counts in tiles, and its body's size is not clear");
        const auto hops = [this](int axis) {
            return stride(axis) >= cell_ ||
                   (world_.unit == 1 &&
                    abs(world_.drives.at(static_cast<std::size_t>(axis)).scale) * cell_ <= 1);
        };
        if (cell_ > 1 && is_a_point && hops(0)) misfit("it hops from cell to cell");
        if (is_a_point) world_.pins.settle(Doubt::numbers, true);
    }

    /// As code does that takes `x + width - 1` for its last pixel, or goes a pixel at a time.
    bool errs_within_a_unit(const std::array<std::array<std::optional<Side>, 2>, 2>& sides) {
        if (world_.pins.settled.has(Doubt::numbers) || world_.pins.staging.step != Vec{})
            return false;
        for (const int axis : {0, 1}) {
            const std::optional<Side>& high = sides.at(static_cast<std::size_t>(axis))[1];
            if (!high || high->edge != std::round(high->edge)) continue;
            const double gap = high->edge + along(world_.wall_share, axis) * cell_ + 1.5;
            const double move =
                along(probe_.ask({frame(axis, 1, gap)})[0].move(world_.outlet), axis);
            if (abs(1.5 - move) > 0.2 && abs(1.5 - move) < 1) return true;
        }
        return false;
    }

    Probe& probe_;
    World& world_;
    const Study& study_;
    Vec size_;
    double cell_;
    int true_sides_ = 0;
    int bounces_ = 0;
    bool ignores_its_size_ = false;
};

}  // namespace

void fit_walls(Probe& probe, World& world, Vec body_size) {
    BodyFinder(probe, world, body_size).fit();
}

}  // namespace graze::code::world
