#include "graze/code/run/world_probe.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "graze/geometry/solid.hpp"

namespace graze::code::world {
namespace {

void add_numbers(std::vector<double>& numbers, const std::vector<Returned>& values) {
    for (const Returned& value : values) {
        if (value.type == Returned::Type::table) {
            add_numbers(numbers, value.items);
        } else {
            numbers.push_back(value.type == Returned::Type::number ? value.number : std::nan(""));
        }
    }
}

Shape wall_of(BoxD cells, double side) {
    const auto columns = static_cast<std::size_t>(size_of(cells).x);
    const auto rows = static_cast<std::size_t>(size_of(cells).y);
    if (columns == 0) return tiles_shape({{}, {side, side}, 1, {Tiles::empty}});
    return tiles_shape({cells.min * side,
                        {side, side},
                        columns,
                        std::vector<std::uint16_t>(columns * rows, Tiles::full)});
}

}  // namespace

Vec Probe::Seen::move(std::size_t outlet) const {
    return outlet < moves.size() ? moves[outlet] : Vec{std::nan(""), std::nan("")};
}

Probe& Probe::with_cells_of(double cell) {
    if (!other_ || other_->cell_ != cell) other_ = std::make_unique<Probe>(runner_, cell);
    return *other_;
}

bool Probe::has_rects() const {
    return runner_->entry().program->adapter.text.find("pygame.Rect(") != std::string::npos;
}

const std::vector<Probe::Seen>& Probe::ask(const std::vector<Frame>& frames) {
    Calls calls{.count = frames.size()};
    for (const Frame& frame : frames) {
        const Shape body = frame.body;
        const Shape wall = wall_of(frame.wall, cell_);
        append_row(calls.rows, runner_->plan(), {&body, &wall}, frame.velocity + Vec{probe_lead, 0},
                   runner_->way().answers);
    }
    if (const auto known = answers_.find(calls.rows); known != answers_.end()) return known->second;
    std::vector<Seen> all;
    std::vector<Outcome> outcomes;
    try {
        outcomes = runner_->outcomes_of(calls);
    } catch (const NotJudged& lack) {
        throw Misfit(Misfit::Stage::loading, lack.what());
    }
    for (const Outcome& outcome : outcomes) {
        if (outcome.kind == Outcome::Kind::timed_out) {
            Misfit misfit(Misfit::Stage::running, "it never came back");
            misfit.is_stuck = true;
            throw Misfit(misfit);
        }
        std::vector<double> numbers;
        // After a compiled function's result come the arguments that it might have changed.
        const bool is_compiled = facts_of(runner_->entry().program->language).is_compiled;
        add_numbers(numbers, is_compiled && !outcome.values.empty() ? outcome.values.front().items
                                                                    : outcome.values);
        Seen& seen = all.emplace_back(Seen{.error = outcome.cause, .line = outcome.line});
        for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
            seen.moves.push_back({numbers[i], numbers[i + 1]});
        if (seen.moves.empty()) continue;
        seen.velocity = seen.moves.back();
        seen.moves.pop_back();
    }
    return answers_[std::move(calls.rows)] = std::move(all);
}

Vec velocity_for(const World& world, Vec motion) {
    for (const int axis : {0, 1}) {
        const Drive& drive = world.drives.at(static_cast<std::size_t>(axis));
        double& value = along(motion, axis);
        value = value * drive.scale + (value > 0   ? drive.forwards
                                       : value < 0 ? drive.backwards
                                                   : (drive.forwards + drive.backwards) / 2);
    }
    return motion;
}

}  // namespace graze::code::world
