#include "graze/code/run/world_fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/world_callees.hpp"
#include "graze/code/read/world_idle.hpp"
#include "graze/code/run/function_labels.hpp"
#include "graze/code/run/probe.hpp"
#include "graze/code/run/world_probe.hpp"
#include "graze/code/write/world_adapter.hpp"
#include "graze/code/write/world_spelling.hpp"
#include "graze/geometry/solid.hpp"

namespace graze::code::world {
namespace {

using Stage = Misfit::Stage;

/// The size that it is measured at. It is kept if the code would not do for any other.
Vec settle_a_first_size(World& world) {
    const Study& study = *world.study;
    const double tile = world.walls.tile;
    std::array<bool, 2> has_its_own{};
    const std::vector<const Thing*> sizes = study.bodys(Role::Kind::size);
    for (const Thing* size : sizes) {
        const int axis = study.role_of(*size).axis;
        if (axis != Role::both) has_its_own.at(static_cast<std::size_t>(axis)) = true;
    }
    const Vec own = own_size(study, tile > 0 ? tile : 32);
    const bool is_square = !sizes.empty() && !(has_its_own[0] && has_its_own[1]) &&
                           study.bodys(Role::Kind::box).empty();
    Vec& size = world.pins.staging.size;
    if (size == Vec{} && (tile > 0 || is_square)) {
        const double side = tile > 0 ? max(2 * std::floor(tile * 3 / 8), 1.0) : 12;
        size = own != Vec{} ? own : Vec{side, side};
    }
    return size != Vec{} ? size : Vec{12, 20};
}

World first_guess(World world, const Wishes& wishes) {
    // Unless it hops from cell to cell, it needs lengths that are finer than a tile.
    const Study& study = *world.study;
    if (world.walls.tile == 1 &&
        (study.has(Role::Kind::time) || !study.bodys(Role::Kind::size).empty()))
        world.unit = world.walls.tile = 16;
    world.pins = {.types = PairTypes{ShapeType::box, ShapeType::tiles},
                  .question = &questions::move(),
                  .skin = wishes.pins.skin,
                  .staging = {.tile = world.walls.tile,
                              .size = wishes.pins.staging.size,
                              .is_on_a_screen = world.walls.tile == 0}};
    for (const int axis : {0, 1}) {
        if (world.study->is_typed() && world.velocity_along(axis) == nullptr &&
            reads_keys(*world.study))
            world.drives.at(static_cast<std::size_t>(axis)).by = Drive::By::keys;
    }
    // A call that needs an engine would stop it from compiling.
    if (world.study->is_typed()) world.left_out = idle_calls(world);
    return world;
}

/// For a mover whose walls were not found.
std::optional<World> world_without_walls(const Program& program, const Constants& constants,
                                         const Function& mover) {
    static const Thing unknown;
    const auto study =
        std::make_shared<const Study>(program.outline, constants, std::vector{&mover}, true);
    if (!moves_a_body(*study, mover)) return std::nullopt;
    return first_guess({study, {{{&mover}}}, {&unknown}}, {});
}

/// None in a file that has a test of two shapes, which is likelier to be meant.
std::vector<const Function*> movers_without_walls(const Program& program,
                                                  const Constants& constants) {
    std::vector<const Function*> found;
    for (const Function& function : program.outline.functions) {
        if (function.is_elsewhere) continue;
        if (found.empty() && sets_a_place(program.outline.tokens, function) &&
            world_without_walls(program, constants, function)) {
            found.push_back(&function);
        } else if (!function.parameters.empty() && question_in_name(function.name) != nullptr) {
            return {};
        }
    }
    return found;
}

/// Of a message that starts with the file's name and a line. Zero for any other.
int line_in(std::string_view message, const std::string& file) {
    if (!message.starts_with(file + ':')) return 0;
    message.remove_prefix(file.size() + 1);
    return static_cast<int>(parse_number(message.substr(0, message.find(':'))).value_or(0));
}

/// Returns whether there was more that its failure gives a reason to leave out.
bool leave_more_out(World& world, const Misfit& misfit, const std::string& file) {
    const int line = max(misfit.line, line_in(misfit.what(), file));
    const std::size_t before = world.left_out.size();
    const std::vector<std::string> failed = needless_failures(world, line, misfit.what());
    if (failed.empty() && line == 0) return false;
    for (const std::vector<std::string>& heads : {failed, idle_calls(world)}) {
        for (const std::string& head : heads) {
            if (std::ranges::count(world.left_out, head) == 0) world.left_out.push_back(head);
        }
    }
    return world.left_out.size() > before;
}

/// The worlds that are left to try, and why the others would not do.
class Guesses {
public:
    Guesses(std::vector<World> worlds, bool is_a_mover)
        : worlds_(std::move(worlds)), is_a_mover_(is_a_mover) {}

    World* first() { return worlds_.empty() ? nullptr : worlds_.data(); }
    const std::optional<Misfit>& farthest() const { return farthest_; }
    /// The world in which it got farthest, for the user to mend.
    std::string adapter() const { return shown_ ? writing::world_adapter(*shown_) : ""; }

    /// `measured` is the first, with what was learnt of it.
    void give_up_the_first(const Misfit& misfit, const World& measured) {
        const World failed = worlds_.front();
        worlds_.erase(worlds_.begin());
        // What takes one wall may be a function of two shapes, which has a cause of its own.
        if ((is_a_mover_ || failed.walls.form != Walls::Form::each) && is_better(misfit, failed)) {
            farthest_ = misfit;
            shown_ = measured;
        }
        if (misfit.is_stuck) worlds_.clear();
        // A caller may need much of its game that the mover itself does not.
        if (misfit.stage == Stage::loading) {
            std::erase_if(worlds_, [&](const World& one) {
                return one.study->trace.length >= failed.study->trace.length ||
                       one.routine.functions() == failed.routine.functions();
            });
        }
        // A crash that comes again is not for want of another form of these walls.
        if (misfit.stage == Stage::running && !crashes_.emplace(misfit.what()).second) {
            std::erase_if(worlds_,
                          [&](const World& one) { return one.walls.thing == failed.walls.thing; });
        }
        for (World& other : worlds_) {
            if (other.study == failed.study) other.left_out = failed.left_out;
        }
    }

private:
    /// Of two that got as far, the one that runs less code is the easier to mend.
    bool is_better(const Misfit& misfit, const World& world) const {
        if (!farthest_ || !shown_) return true;
        if (misfit.stage != farthest_->stage) return misfit.stage > farthest_->stage;
        return world.routine.functions() != shown_->routine.functions() &&
               world.study->trace.length < shown_->study->trace.length;
    }

    std::vector<World> worlds_;
    std::optional<World> shown_;
    bool is_a_mover_;
    std::optional<Misfit> farthest_;
    std::set<std::string> crashes_;
};

bool is_asked_for(const Wishes& wishes) {
    return wishes.question != nullptr || wishes.types.has_value();
}

/// Each that its text allows, the likeliest first.
std::vector<World> worlds_for(const Program& program, const Constants& constants,
                              const Function& mover, const Wishes& wishes) {
    constexpr std::size_t most_for_a_study = 4;
    std::vector<World> worlds;
    std::vector<World> long_shots;
    for (const Routine& routine : routines_for(program.outline, mover)) {
        // A mere helper, such as a clamp or a test, is not blamed for the mover that calls it.
        if (std::ranges::count(routine.functions(), &mover) == 0 &&
            !acts_on_a_body(program.outline, constants, mover))
            continue;
        std::size_t length = 0;
        for (const bool follows_lookups : {true, false}) {
            const auto study = std::make_shared<const Study>(program.outline, constants,
                                                             routine.functions(), follows_lookups);
            if (std::exchange(length, study->trace.length) == study->trace.length ||
                (study->is_typed() && !follows_lookups) || !study->trace.covers(mover))
                continue;
            std::vector<Walls> all = walls_in(*study, is_asked_for(wishes));
            all.resize(min(all.size(), most_for_a_study));
            for (Walls& walls : all) {
                if (wishes.pins.staging.tile > 0) walls.tile = wishes.pins.staging.tile;
                (&walls - all.data() < 2 ? worlds : long_shots)
                    .push_back(first_guess({study, routine, walls}, wishes));
            }
        }
    }
    worlds.insert(worlds.end(), long_shots.begin(), long_shots.end());
    return worlds;
}

/// What to try next, since the code does not move along these axes.
std::optional<World> driven_otherwise(World world, std::array<bool, 2> dead) {
    const Study& study = *world.study;
    const Drive::By by = world.drives.at(dead[0] ? 0 : 1).by;
    const Thing* first = world.velocity_along(dead[0] ? 0 : 1);
    ++world.velocity;
    if (by == Drive::By::velocity && world.velocity == 1 &&
        world.velocity_along(dead[0] ? 0 : 1) != first)
        return world;
    world.velocity = 0;
    const bool only_resolves =
        study.sets_a_place && ((dead[0] && dead[1]) || world.routine.goes_axis_by_axis());
    if (by != Drive::By::velocity || (!reads_keys(study) && !only_resolves)) return std::nullopt;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if (dead.at(axis))
            world.drives.at(axis).by = reads_keys(study) ? Drive::By::keys : Drive::By::adapter;
    }
    return world;
}

/// One function is called for each axis, though it moves the body and cannot be told along which.
bool makes_two_frames(const World& world) {
    const auto tells_an_axis = [&world](const Thing* parameter) {
        const Role role = world.study->role_of(*parameter);
        return role.is(Role::Kind::axis) || role.is(Role::Kind::velocity) ||
               (parameter->is_a_number && !role.is(Role::Kind::time));
    };
    return world.routine.goes_axis_by_axis() && world.routine.functions().size() == 1 &&
           world.drives[0].by != Drive::By::adapter && world.drives[1].by != Drive::By::adapter &&
           std::ranges::none_of(world.study->trace.parameters, tells_an_axis);
}

/// Sets `latest` once it moves as it is asked in open air. Throws Misfit.
World measured(Probe& probe, const World& world, Vec size, World& latest) {
    std::optional<Misfit> farthest;
    std::optional<World> with_a_margin;
    const std::size_t outlets = probe.ask({{{size * 4, size * 5}}})[0].moves.size();
    for (std::size_t outlet = 0; outlet < max<std::size_t>(outlets, 1); ++outlet) {
        try {
            World trial = world;
            trial.outlet = outlet;
            fit_open_air(probe, trial, size);
            if (!farthest || farthest->stage < Stage::walls) latest = trial;
            fit_walls(probe, trial, size);
            if (trial.margin == 0) return trial;
            // It may be a sensor, which follows the body at a distance.
            if (!with_a_margin) with_a_margin = trial;
        } catch (const Misfit& misfit) {
            if (misfit.is_stuck || (misfit.is_a_frame_late && !with_a_margin)) throw;
            if (!farthest || misfit.stage > farthest->stage) farthest = misfit;
        }
    }
    if (with_a_margin) return *with_a_margin;
    throw Misfit(farthest.value());
}

/// It must never crash, and with the tiles taken away it must make each move.
void check_on_real_frames(const FunctionRunner& runner, const std::vector<Pair>& frames,
                          const std::vector<Reply>& replies) {
    for (std::size_t i = 0; i < replies.size(); ++i) {
        const std::optional<Answer>& answer = replies[i].answer;
        if (!answer && !replies[i].timed_out) {
            throw Misfit(Stage::trial, "among tiles it stopped with “" + replies[i].error + "”",
                         replies[i].line);
        }
        if (!answer || piece_count(frames[i].b) > 0) continue;
        const Capabilities capabilities = runner.capabilities();
        const Vec motion = capabilities.on_its_grid(frames[i]).motion.value();
        const double slack = capabilities.rounds_motion
                                 ? 1e-3
                                 : 2 * length(capabilities.staging.unit_in(frames[i].b));
        if (!(length(answer->move.value() - motion) < slack)) {
            throw Misfit(Stage::trial,
                         "even in open air, its move did not follow from its velocity");
        }
    }
}

std::vector<Pair> frames_and_open_air() {
    std::vector<Pair> frames = telling_pairs({ShapeType::box, ShapeType::tiles}, questions::move());
    const std::size_t count = frames.size();
    frames.reserve(2 * count);
    for (std::size_t i = 0; i < count; ++i) {
        frames.push_back(
            {frames[i].a, tiles_shape({{}, {16, 16}, 1, {Tiles::empty}}), frames[i].motion});
    }
    return frames;
}

/// For a world whose velocities have not been measured.
World with_usual_drives(World world) {
    for (Drive& drive : world.drives) {
        if (world.study->has(Role::Kind::time)) drive.scale = 1 / world.frame_time();
    }
    return world;
}

/// It must outlive its jobs.
class Search {
public:
    Search(std::shared_ptr<const Program> program, const Setting& setting)
        : program_(std::move(program)), setting_(setting) {
        setting_.types.reset();
        setting_.question = nullptr;
        setting_.corrections = {};
    }

    /// Starting its language is what takes time.
    bool is_spent() const {
        const bool is_large = program_->outline.tokens.size() > 40'000;
        return loads_ * (is_large ? 2 : 1) >= (facts_of(program_->language).is_compiled ? 7 : 16);
    }

    /// The last world that it tried, as far as that was measured.
    const World& latest() const { return latest_; }

    /// Throws Misfit.
    Job<World> fitted(World world) {
        const Vec size = settle_a_first_size(world);
        for (bool is_whole = false;;) {
            world.needs_integers =
                is_whole && support_for(program_->language).grammar.has_whole_numbers;
            latest_ = with_usual_drives(world);
            World probing = world;
            probing.is_a_probe = true;
            probing.pins.staging = {};
            probing.pins.settle(Doubt::numbers, is_whole);
            Job<Fit> loading = load(probing);
            while (loading.resume()) {
                co_yield Pause{};
            }
            Probe probe(loading.finish().runner, world.walls.tile > 0 ? world.walls.tile : 32);
            if (is_whole) world.pins.settle(Doubt::numbers, true);
            std::optional<World> next;
            bool is_fitted = false;
            while (!try_now([&] { next = next_after(probe, world, size, is_fitted); })) {
                co_yield Pause{};
            }
            if (is_fitted) co_return next.value();
            is_whole = is_whole || !next;
            world = next.value_or(world);
        }
    }

    /// Throws Misfit.
    Job<Fit> tried(World world) {
        latest_ = world;
        Job<Fit> loading = load(world);
        while (loading.resume()) {
            co_yield Pause{};
        }
        const Fit fit = loading.finish();
        const std::vector<Pair> frames = frames_and_open_air();
        Job<std::vector<Reply>> asking = probe(fit.runner, frames, setting_.is_patient);
        while (asking.resume()) {
            co_yield Pause{};
        }
        check_on_real_frames(*fit.runner, frames, asking.finish());
        co_return fit;
    }

private:
    Job<Fit> load(World world) {
        ++loads_;
        const Source adapter{"adapter", writing::world_adapter(world)};

        Job<Fit> loading =
            fit_as_it_is(std::make_shared<const Program>(program_->source, program_->language,
                                                         setting_.access, adapter),
                         setting_);
        try {
            while (loading.resume()) {
                co_yield Pause{};
            }
        } catch (const InputError& error) {
            throw Misfit(Stage::loading, error.what());
        }
        co_return loading.finish();
    }

    /// The world as it is measured, or else another to probe. Empty if it wants whole numbers.
    std::optional<World> next_after(Probe& probe, const World& world, Vec size, bool& is_fitted) {
        try {
            const std::array<bool, 2> dead = dead_axes(probe, world, size);
            if (dead[0] && dead[1] && world.order == World::Order::usual &&
                world.study->sets_a_place && looks_ahead(probe, world, size)) {
                World other = world;
                other.order = World::Order::afterwards;
                return other;
            }
            if (dead[0] || dead[1]) {
                if (std::optional<World> other = driven_otherwise(world, dead)) return other;
                throw Misfit(Stage::open_air, dead[0] && dead[1]
                                                  ? "Graze found no way to make it move"
                                                  : "it moved along only one axis");
            }
            if (makes_two_frames(world)) {
                World other = world;
                other.routine = {{{world.routine.calls.front().function}}};
                return other;
            }
            World fitted = measured(probe, world, size, latest_);
            is_fitted = true;
            return fitted;
        } catch (const Misfit& misfit) {
            if (misfit.is_a_frame_late && world.order == World::Order::usual) {
                World other = world;
                other.order = World::Order::for_the_next;
                other.drives.fill({.by = Drive::By::adapter});
                return other;
            }
            if (misfit.stage == Stage::open_air && !world.lifts_limits &&
                world.study->has(Role::Kind::limit)) {
                World other = world;
                other.lifts_limits = true;
                return other;
            }
            const bool wants_whole_numbers = says_any(misfit.what(), {"integer"});
            if (!wants_whole_numbers || world.pins.answers.has(Doubt::numbers)) throw;
            return std::nullopt;
        }
    }

    std::shared_ptr<const Program> program_;
    Setting setting_;
    World latest_;
    int loads_ = 0;
};

/// Empty if it is no mover.
std::string cause_of(const std::optional<Misfit>& farthest, const Program& program,
                     const Constants& constants, const Function& mover) {
    if (!farthest) {
        if (!world_without_walls(program, constants, mover)) return "";
        return program.at_line(
            mover.line,
            fmt::format("`{}` moves a body, but Graze found no list, grid or lookup of walls in it "
                        "that it could fill. Its adapter has a gap for them.",
                        mover.name));
    }
    std::string cause = farthest->what();
    if (farthest->stage == Stage::loading) {
        if (!cause.starts_with("adapter:")) return cause;
        cause = fmt::format("it stopped with “{}”", cause);
    }
    return program.at_line(
        mover.line,
        fmt::format("`{}` moves a body among walls, but in the world that Graze built for it, {}. "
                    "Its adapter shows that world: mend it, and it will be judged.",
                    mover.name, cause));
}

void describe(Fit& fit, const World& world, const Function& mover, const Wishes& wishes) {
    const Function& subject =
        wishes.pins.function.empty() ? *world.routine.calls[0].function : mover;
    CodeReading& read = fit.runner->reading;
    std::vector<std::string> sentences = sentences_for(world, subject);
    sentences.insert(sentences.end(), read.sentences.begin() + 1, read.sentences.end());
    read.sentences = std::move(sentences);
    // These read it in the same way again, with no adapter.
    read.pins = {.types = read.pins.types,
                 .question = read.pins.question,
                 .function = subject.full_name(),
                 .skin = read.pins.skin};
    read.functions = {read.pins.function};
    read.has_an_adapter = false;
    fit.runner->excuse_crashes();
}

}  // namespace

std::vector<const Function*> movers_meant(const Program& program, const Wishes& wishes) {
    const bool is_about_a_pair = wishes.question != nullptr
                                     ? !wishes.question->is_about_movers()
                                     : wishes.types && !is_solid(wishes.types->b);
    if (is_about_a_pair || (wishes.types && wishes.types->a != ShapeType::box) ||
        writing::world_spelling(program.language) == nullptr || program.outline.tokens.unmatched())
        return {};
    const Constants constants(program.outline);
    std::vector<const Function*> movers;
    for (const Function& function : program.outline.functions) {
        if (!function.is_elsewhere && !wishes.pins.function.empty() &&
            is_labelled(function, wishes.pins.function))
            movers.push_back(&function);
    }
    if (wishes.pins.function.empty() || movers.size() > 1) {
        // Several classes may have an `update`.
        std::vector<const Function*> found = movers_in(program.outline, constants);
        std::erase_if(found, [&](const Function* one) {
            return !movers.empty() && std::ranges::count(movers, one) == 0;
        });
        if (!found.empty()) return found;
    }
    return wishes.pins.function.empty() ? movers_without_walls(program, constants) : movers;
}

bool is_plainly_a_mover(const Program& program, const Function& function) {
    if (!has_a_word(function.name, " move movement walk ")) return false;
    const Constants constants(program.outline);
    const Study study(program.outline, constants, {&function}, true);
    const std::vector<Walls> walls = walls_in(study, false);
    return !walls.empty() && walls.front().form != Walls::Form::each;
}

bool is_a_helper_of(const Program& program, const Function& mover, const std::string& function) {
    const Constants constants(program.outline);
    const Study study(program.outline, constants, {&mover}, true);
    return std::ranges::any_of(program.outline.functions, [&](const Function& other) {
        return is_labelled(other, function) && study.trace.covers(other);
    });
}

Job<Finding> fit_a_world(std::shared_ptr<const Program> program, Setting setting,
                         const Function* mover) {
    const Wishes wishes = expectation_of(*program, setting).wishes;
    const Constants constants(program->outline);
    Search search(program, setting);
    Guesses guesses(worlds_for(*program, constants, *mover, wishes), is_asked_for(wishes));
    while (guesses.first() != nullptr && !search.is_spent()) {
        try {
            Job<World> fitting = search.fitted(*guesses.first());
            while (fitting.resume()) {
                co_yield Pause{};
            }
            World world = fitting.finish();
            if (wishes.pins.staging.speed != Vec{})
                world.pins.staging.speed = wishes.pins.staging.speed;
            if (wishes.pins.answers.has(Doubt::numbers)) world.pins.settle(Doubt::numbers, true);
            Job<Fit> trying = search.tried(world);
            while (trying.resume()) {
                co_yield Pause{};
            }
            Fit fit = trying.finish();
            describe(fit, world, *mover, wishes);
            co_return Finding{.fit = fit};
        } catch (const Misfit& misfit) {
            if (search.is_spent() ||
                !leave_more_out(*guesses.first(), misfit, program->source.name))
                guesses.give_up_the_first(misfit, search.latest());
        }
    }
    co_return Finding{.cause = cause_of(guesses.farthest(), *program, constants, *mover),
                      .adapter = guesses.adapter()};
}

std::string first_adapter_for(const Program& program, const Function& mover, const Wishes& wishes) {
    if (writing::world_spelling(program.language) == nullptr) return "";
    const Constants constants(program.outline);
    const std::vector<World> worlds = worlds_for(program, constants, mover, wishes);
    const std::optional<World> first =
        worlds.empty() ? world_without_walls(program, constants, mover) : worlds.front();
    if (!first || (first->walls.form == Walls::Form::each && !is_asked_for(wishes))) return "";
    World world = *first;
    settle_a_first_size(world);
    return writing::world_adapter(with_usual_drives(world));
}

}  // namespace graze::code::world
