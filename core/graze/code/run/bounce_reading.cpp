#include "graze/code/run/bounce_reading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "graze/analysis/fit_bounce.hpp"
#include "graze/code/read/bounce_plan.hpp"
#include "graze/code/read/kinetic_names.hpp"
#include "graze/code/read/members.hpp"
#include "graze/code/run/bounce_trials.hpp"
#include "graze/code/run/conventions.hpp"
#include "graze/code/run/probe.hpp"

namespace graze::code {
namespace {

struct BounceTrial {
    Interpretation way;
    double handicap = 0;
    BounceShowing showing = {};

    double score() const { return handicap + showing.error(); }
};

bool is_a_mass(Part part) {
    return part == Part::mass || part == Part::inverse_mass;
}

/// As in `if (dirX == 1)`, which no velocity of Graze's would pass.
std::string velocity_with_fixed_values(const Entry& entry) {
    const Tokens& tokens = entry.program->outline.tokens;
    for (const Function* used : entry.needs.functions) {
        for (std::size_t at = used->body.begin; at < used->body.end; ++at) {
            if (!tokens.is_any(at + 1, " == === != !== ~= ") ||
                tokens.is_any(at + 2, " 0 0.0 0f 0.0f null nil None undefined "))
                continue;
            const std::size_t name = at - (is_among(plain_name(tokens[at]), " x y ") ? 2 : 0);
            const std::optional<Kinetic> kinetic = kinetic_named(tokens[name]);
            if (kinetic && is_a_velocity(kinetic->part) && kinetic->part != Part::speed)
                return std::string(tokens[name]);
        }
    }
    return "";
}

/// Then the second moves too, even if the function pays that no heed.
bool takes_two_balls(const Plan& plan) {
    return plan.types == std::array{ShapeType::circle, ShapeType::circle} &&
           std::ranges::any_of(plan.labels, [&plan](const Plan::Label& label) {
               return label.shape != plan.mover &&
                      has_word_among(label.name, " other ball particle ");
           });
}

/// As `x + width` shows. A flawed bounce may fit a box's centre better, by luck.
bool places_boxes_by_a_corner(const Entry& entry) {
    const Tokens& tokens = entry.program->outline.tokens;
    for (const Function* used : entry.needs.functions) {
        for (std::size_t at = used->body.begin; at < used->body.end; ++at) {
            const std::size_t size = at + (tokens.is_any(at + 3, " . -> ") ? 4 : 2);
            if (tokens[at + 1] == "+" && has_word_among(tokens[at], " x y ") &&
                has_word_among(tokens[size], " w h width height ") &&
                !has_word_among(tokens[size], " half ") && !tokens.is_any(size + 1, " / // * ( "))
                return true;
        }
    }
    return false;
}

/// As `vx` and `speedX`, one of which is then something else. Empty if there are none.
std::string rival_velocities(const Plan& plan) {
    std::map<std::pair<std::size_t, std::size_t>, std::string> names;
    for (const Plan::Label& label : plan.labels) {
        const std::string name = after_last_dot(label.name);
        const std::optional<Kinetic> kinetic = kinetic_named(name);
        if (!kinetic || kinetic->is_new || !kinetic->axis || !is_a_velocity(kinetic->part))
            continue;
        const std::string& first =
            names.try_emplace({label.shape, *kinetic->axis}, name).first->second;
        if (kinetic_named(first).value().stem != kinetic->stem)
            return fmt::format("`{}` and `{}`", first, name);
    }
    return "";
}

/// It must outlive its jobs.
class BounceFitter {
public:
    BounceFitter(std::shared_ptr<const Entry> entry, Expectation expected, RunnerMaker make)
        : entry_(std::move(entry)),
          expected_(std::move(expected)),
          pins_(expected_.wishes.pins),
          make_(std::move(make)) {}

    Job<Interpretation> best() const {
        std::optional<BounceTrial> best;
        for (const BounceTrial& trial : trials()) {
            if (best && trial.handicap >= best->score()) break;
            Job<BounceTrial> trying = tried(trial);
            while (trying.resume()) {
                co_yield Pause{};
            }
            BounceTrial done = trying.finish();
            if (!best || done.score() < best->score()) best = std::move(done);
            // Code that is stuck is not tried in other ways.
            if (best->showing.changes.size() < 100) break;
        }
        Interpretation way = best.value().way;
        const BounceShowing& showing = best.value().showing;
        way.rebounds = showing.rebounds;
        if (pins_.is_all_settled) co_return way;

        for (const Vec shift : {Vec{1500, 900}, Vec{-600, -600}}) {
            Job<BounceShowing> asking = shown_by(best.value().way, shift);
            while (asking.resume()) {
                co_yield Pause{};
            }
            if (differ(showing, asking.finish())) guess(way, Doubt::edges);
        }
        if (showing.acts_from_afar > 0) guess(way, Doubt::contact);
        way.objection = objection_to_it(way, showing);
        co_return way;
    }

private:
    const Plan& plan_of(const Interpretation& way) const { return entry_->plans[way.plan]; }

    bool reads(const Interpretation& way, bool of_a, bool (*is_such)(Part)) const {
        return reads_of_shape(plan_of(way), entry_->program->outline, entry_->needs,
                              of_a != way.is_reversed ? 0 : 1, is_such);
    }

    void guess(Interpretation& way, Doubt doubt) const {
        if (!pins_.settled.has(doubt)) way.answers.set(doubt);
    }

    Interpretation first_way(std::size_t index) const {
        const Plan& plan = entry_->plans[index];
        Interpretation way{index,
                           pins_.answers,
                           &questions::bounce(),
                           {plan.types.at(plan.mover), plan.types.at(1 - plan.mover), true},
                           plan.mover == 1,
                           pins_.staging};
        const bool has_its_velocity =
            plan.is_an_adapters ? entry_->function.parameters.size() == 4
                                : reads(way, false, is_a_velocity) || takes_two_balls(plan);
        way.habits.moves_b = way.types.a == way.types.b && has_its_velocity &&
                             !is_named_as_fixed(plan, 1 - plan.mover);
        way.habits.takes_masses = reads(way, true, is_a_mass) && reads(way, false, is_a_mass);
        way.habits.must_mirror = way.answers.has(Doubt::mirror);
        way.habits.grain = make_(way)->capabilities().grid > 0 ? 1 : 0;
        const Outline& outline = entry_->program->outline;
        if (!pins_.is_all_settled &&
            (plan.has_a_memory || is_called_only_on_approach(outline, entry_->function)))
            guess(way, Doubt::parting);
        return way;
    }

    /// In place, or else as what it returns.
    std::vector<Convention> ways_to_give(const Plan& plan, Doubts answers) const {
        const Function& function = entry_->function;
        const bool has_an_output = std::ranges::any_of(plan.arguments, [](const Argument& one) {
            return one.is_an_output || one.form == Argument::Form::result;
        });
        if (plan.is_an_adapters) return {{answers}};
        const bool may_return = has_an_output || returns_something(*entry_->program, function);
        const bool is_in_place =
            !may_return || writes_a_velocity(entry_->program->outline, function);
        std::vector<Convention> all;
        answers.set(Doubt::body);
        if (is_in_place) all.push_back({answers});
        answers.set(Doubt::body, false);
        if (may_return) all.push_back({answers, 0.01});
        answers.set(Doubt::result);
        if (may_return && !pins_.settled.has(Doubt::result)) all.push_back({answers, 0.3});
        return all;
    }

    /// A heading's convention shows where the game moves its ball, as in `y -= cos(angle)`.
    Doubts usual_heading() const {
        const Tokens& tokens = entry_->program->outline.tokens;
        Doubts usual;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (!tokens.is_any(at + 1, " += -= ") || !has_word_among(tokens[at], " y ")) continue;
            for (std::size_t i = at + 2; i < tokens.size() && !tokens.starts_a_line(i); ++i) {
                if (!is_among(plain_name(tokens[i]), " sin cos sinf cosf ")) continue;
                usual.set(Doubt::from_y, plain_name(tokens[i]).starts_with("cos"));
                usual.set(Doubt::negated, (tokens[at + 1] == "-=") != (tokens[at + 2] == "-"));
                return usual;
            }
        }
        return usual;
    }

    std::vector<BounceTrial> trials() const {
        std::vector<BounceTrial> all;
        const Doubts usual = usual_heading();
        const bool adds_a_whole_width = places_boxes_by_a_corner(*entry_);
        for (std::size_t index = 0; index < entry_->plans.size(); ++index) {
            const Plan& plan = entry_->plans[index];
            Interpretation way = first_way(index);
            const Doubts guessed = way.answers;
            const bool has_a_radius =
                reads(way, true, [](Part part) { return part == Part::radius; });
            for (Convention call : ways_to_call(*entry_, way, expected_)) {
                for (const Doubt doubt : {Doubt::from_y, Doubt::negated}) {
                    if (!plan.doubts.has(doubt) || pins_.settled.has(doubt)) continue;
                    call.handicap += call.answers.has(doubt) ? 0.2 : 0;
                    call.answers.set(doubt, call.answers.has(doubt) != usual.has(doubt));
                }
                if (adds_a_whole_width && call.answers.has(Doubt::box)) call.handicap += 0.6;
                if (call.answers.has(Doubt::circle) && has_a_radius) call.handicap += 0.4;
                call.answers.set(Doubt::parting, guessed.has(Doubt::parting));
                for (const Convention& giving : ways_to_give(plan, call.answers)) {
                    way.answers = giving.answers;
                    all.push_back({way, 0.1 * (plan.cost - entry_->plans.front().cost) +
                                            call.handicap + giving.handicap +
                                            (call.is_rare ? 0.2 : 0)});
                }
            }
        }
        std::ranges::stable_sort(all, {}, &BounceTrial::handicap);
        all.resize(min<std::size_t>(all.size(), 40));
        return all;
    }

    Job<BounceShowing> shown_by(Interpretation way, Vec shift = {}) const {
        std::vector<Pair> pairs = bounce_trials(way.types, way.habits.moves_b);
        for (Pair& pair : pairs)
            pair = pair.with_shapes(translated(pair.a, shift), translated(pair.b, shift));
        const std::shared_ptr<const FunctionRunner> runner = make_(way);
        Job<std::vector<Reply>> asking = probe(runner, pairs, expected_.is_patient);
        while (asking.resume()) {
            co_yield Pause{};
        }
        co_return bounce_showing(*runner, pairs, asking.finish());
    }

    static bool differ(const BounceShowing& here, const BounceShowing& there) {
        std::size_t count = 0;
        for (std::size_t i = 0; i < min(here.changes.size(), there.changes.size()); ++i)
            count += here.changes[i] != there.changes[i] ? 1U : 0U;
        return count > 8 || here.bounces != there.bounces;
    }

    /// How far from that side of b a's centre is when the function first acts. Zero if it never
    /// does, or always does.
    Job<double> reach_at(Interpretation way, std::size_t side) const {
        const std::shared_ptr<const FunctionRunner> runner = make_(way);
        const bool is_whole = runner->capabilities().grid > 0;
        double gap = way.types.b == ShapeType::circle ? -19.995 : -9.995;
        for (const double step : {1.0, 0.01}) {
            std::vector<Pair> pairs(101);
            for (std::size_t i = 0; i < pairs.size(); ++i) {
                pairs[i] = head_on_at(way.types, side, gap + step * static_cast<double>(i),
                                      is_whole ? 2 : 0x1p-8);
            }
            Job<std::vector<Reply>> asking = probe(runner, pairs, expected_.is_patient);
            while (asking.resume()) {
                co_yield Pause{};
            }
            const std::vector<Reply> replies = asking.finish();
            std::size_t last = replies.size();
            while (last > 0 && !changes_a_velocity(replies[last - 1], pairs[last - 1])) --last;
            if (last == 0 || last == replies.size()) co_return 0;
            gap += step * static_cast<double>(last - 1);
        }
        const double reach = gap + (way.types.b == ShapeType::circle ? 20 : 10);
        co_return is_whole ? std::round(reach) : std::ceil(reach * 100) / 100;
    }

    /// The width of a ball whose size is in the code. Zero if its sides do not agree on one.
    Job<double> built_in_width(Interpretation way) const {
        std::array<double, 4> reaches{};
        for (std::size_t side = 0; side < reaches.size(); ++side) {
            Job<double> measuring = reach_at(way, side);
            while (measuring.resume()) {
                co_yield Pause{};
            }
            reaches.at(side) = measuring.finish();
        }
        const double most = std::ranges::max(reaches);
        const auto agrees = [most](double reach) { return abs(reach - most) < 0.015; };
        // A ball that is placed by its corner reaches out on its right and below it alone.
        const bool is_sure =
            std::ranges::all_of(reaches,
                                [&](double reach) { return reach == 0 || agrees(reach); }) &&
            (agrees(reaches[1]) || agrees(reaches[2]) || std::ranges::count(reaches, 0.0) == 3);
        co_return !is_sure || most < 2 ? 0 : way.types.b == ShapeType::circle ? most : 2 * most;
    }

    Job<BounceTrial> tried(BounceTrial trial) const {
        Interpretation& way = trial.way;
        if (!pins_.is_all_settled && !pins_.any_shapes && !way.staging.is_set() &&
            !way.answers.has(Doubt::contact) && way.types.a == ShapeType::circle &&
            !reads(way, true, is_a_size) &&
            reads(way, false, is_a_size) != (way.types.b == ShapeType::circle)) {
            Job<double> measuring = built_in_width(way);
            while (measuring.resume()) {
                co_yield Pause{};
            }
            const double width = measuring.finish();
            way.staging.size = {width, 0};
        }
        for (;;) {
            Job<BounceShowing> asking = shown_by(way);
            while (asking.resume()) {
                co_yield Pause{};
            }
            trial.showing = asking.finish();
            if (!way.habits.moves_b || trial.showing.changes_b || way.answers.has(Doubt::twice) ||
                !trial.showing.is_plainly_a_bounce())
                co_return trial;
            // It reads b's velocity and leaves it alone. A paddle is a wall, but a ball has its
            // turn.
            way.habits.moves_b = way.types.a == ShapeType::circle &&
                                 reads(way, false, is_a_velocity) && !pins_.is_all_settled &&
                                 !pins_.settled.has(Doubt::twice);
            if (way.habits.moves_b) way.answers.set(Doubt::twice);
        }
    }

    /// Why Graze's reading may not be its game's. Empty if nothing suggests that.
    std::string objection_to_it(const Interpretation& way, const BounceShowing& showing) const {
        const std::string name = '`' + entry_->function.name + '`';
        const Program& program = *entry_->program;
        const bool is_told = pins_in(program.source, program.language).types.has_value();
        if (!showing.failure.empty() && !is_told)
            return name + " fails when the shapes meet, perhaps for want of its game.";
        if (const std::string fixed = velocity_with_fixed_values(*entry_); !fixed.empty())
            return fmt::format("{} expects `{}` to have one of a few values.", name, fixed);
        if (const std::string both = rival_velocities(plan_of(way)); !both.empty())
            return fmt::format("Graze cannot tell which of {} is the velocity.", both);
        if (showing.drifts > 0.5 && !showing.has_no_test()) {
            return name +
                   " moves the ball or changes its speed in open air, so it is more than a bounce.";
        }
        if (showing.changes_b && !way.habits.moves_b) {
            return name +
                   " moves both shapes, and Graze judges that only for two circles or two boxes.";
        }
        if (!showing.is_plainly_a_bounce()) {
            if (is_told) return "";
            return name +
                   " does not bounce a head-on hit just when the shapes meet, so Graze may have "
                   "misread it.";
        }
        if (way.answers.has(Doubt::edges) && showing.acts_from_afar > 0 && !showing.has_no_test())
            return name + " has walls of its own, such as the screen's edges.";
        const bool has_sizes = pins_.any_shapes || way.staging.is_set() ||
                               (reads(way, true, is_a_size) && reads(way, false, is_a_size));
        if (!has_sizes && !showing.has_no_test() && !pins_.answers.has(Doubt::contact))
            return name + " has a size built in, which Graze could not measure.";
        if (plan_of(way).has_a_memory && !pins_.settled.has(Doubt::parting) &&
            showing.wrong_on_contacts + showing.wrong_when_clear == 0)
            return name + " remembers its last bounce, and Graze asks about one frame at a time.";
        if (way.answers.has(Doubt::contact) && !pins_.settled.has(Doubt::contact) &&
            !showing.has_no_test() && showing.wrong_on_contacts == 0) {
            return fmt::format(
                "{} bounces some shapes that are far apart. Say whether your game calls it only "
                "after a hit, with `{}` or `contact=tested`.",
                name, pin_line(program.language, "contact=assumed"));
        }
        return "";
    }

    std::shared_ptr<const Entry> entry_;
    Expectation expected_;
    Pins pins_;
    RunnerMaker make_;
};

/// Its game then keeps to one speed along an axis, and gains none as Graze's velocities would.
bool sets_its_own_speed(const BounceHabits& habits, const Plan& plan) {
    const auto is_given = [&plan](Part part) {
        return std::ranges::any_of(plan.labels, [part](const Plan::Label& label) {
            return std::ranges::count(label.measures, part, &Measure::part) > 0;
        });
    };
    const bool is_steady = habits.head_on.size() > 1 &&
                           abs(habits.head_on.back().after - habits.head_on.front().after) < 0.01;
    return is_steady || (!habits.moves_b && (is_given(Part::speed) || is_given(Part::heading)));
}

}  // namespace

Job<Interpretation> best_bounce(std::shared_ptr<const Entry> entry, Expectation expected,
                                RunnerMaker make) {
    const BounceFitter fitter(std::move(entry), std::move(expected), std::move(make));
    Job<Interpretation> fitting = fitter.best();
    while (fitting.resume()) {
        co_yield Pause{};
    }
    co_return fitting.finish();
}

Job<std::shared_ptr<const Algorithm>> with_its_habits(Algorithm bounce,
                                                      std::shared_ptr<FunctionRunner> runner) {
    const auto algorithm = std::make_shared<Algorithm>(std::move(bounce));
    algorithm->habits = runner->way().habits;
    const Variant variant(algorithm);
    while (!try_now([&] { algorithm->habits = fit_bounce(variant, runner->way().types); })) {
        co_yield Pause{};
    }
    runner->reading.sentences.push_back(habits_text(algorithm->habits));
    algorithm->summary = runner->reading.text();
    algorithm->habits.steers |= sets_its_own_speed(algorithm->habits, runner->plan());
    co_return algorithm;
}

}  // namespace graze::code
