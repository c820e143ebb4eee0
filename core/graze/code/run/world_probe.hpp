#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "graze/code/read/world.hpp"
#include "graze/code/run/function_runner.hpp"

namespace graze::code::world {

/// The code does not behave in a world that Graze has guessed. Its message says how.
class Misfit : public InputError {
public:
    /// How far it got. The cause that got farthest is the one to report.
    enum class Stage : std::uint8_t { loading, running, open_air, walls, trial };

    Misfit(Stage its_stage, const std::string& cause, int its_line = 0)
        : InputError(cause), stage(its_stage), line(its_line) {}

    Stage stage;
    int line;  ///< Where the code failed, if it did.
    bool is_stuck = false;
    bool is_a_frame_late = false;  ///< It heeds a wall only once it is in it.
};

/// A running adapter that shows all that a mover does with a velocity. It remembers its answers, so
/// that in a page a measurement can begin again after NotYet.
class Probe {
public:
    /// In the mover's units.
    struct Frame {
        BoxD body;
        Vec velocity;
        BoxD wall = {};  ///< In cells. It may be empty.
    };
    struct Seen {
        std::vector<Vec> moves;  ///< By each outlet. There are none if it failed.
        Vec velocity;            ///< That it has left.
        std::string error;
        int line = 0;

        /// NaN if it failed.
        Vec move(std::size_t outlet) const;
    };

    Probe(std::shared_ptr<const FunctionRunner> runner, double cell)
        : runner_(std::move(runner)), cell_(cell) {}

    /// Throws Misfit if the code never comes back.
    const std::vector<Seen>& ask(const std::vector<Frame>& frames);
    double cell() const { return cell_; }
    /// It lasts as long as this one, so that it too can remember.
    Probe& with_cells_of(double cell);
    bool has_rects() const;

private:
    std::shared_ptr<const FunctionRunner> runner_;
    double cell_;
    std::map<std::vector<double>, std::vector<Seen>> answers_;
    std::unique_ptr<Probe> other_;
};

inline double& along(Vec& v, int axis) {
    return axis == 0 ? v.x : v.y;
}
inline double along(const Vec& v, int axis) {
    return axis == 0 ? v.x : v.y;
}

/// How far a move may be from another, and be the same but for rounding.
inline double slack_in(const World& world) {
    return world.study->is_typed() ? 2e-4 : 1e-6;
}

/// The velocity that makes it move so far.
Vec velocity_for(const World& world, Vec motion);

/// The axes along which no outlet answers to a velocity. Throws Misfit if it only crashes.
std::array<bool, 2> dead_axes(Probe& probe, const World& world, Vec body_size);
/// Whether it acts on a wall that its velocity would reach, though it moves nothing itself.
bool looks_ahead(Probe& probe, const World& world, Vec body_size);
/// Settles the drives, the steps and the top speed, so that in open air it moves as it is asked.
/// Throws Misfit.
void fit_open_air(Probe& probe, World& world, Vec body_size);
/// Settles where its body is, from where walls stop it. Throws Misfit.
void fit_walls(Probe& probe, World& world, Vec body_size);

}  // namespace graze::code::world
