// The bounce question: its catalogue, its judge, and what is built on them.
#include <cmath>
#include <functional>
#include <numbers>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "graze/analysis/fit_bounce.hpp"
#include "graze/analysis/hunt/hunt.hpp"
#include "graze/analysis/maps/error_map.hpp"
#include "graze/analysis/timing/timing.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/classroom/grading.hpp"
#include "graze/code/write/pair_test.hpp"
#include "graze/questions/bounce_faults.hpp"
#include "graze/referee/rebound.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

constexpr PairTypes ball_and_wall{ShapeType::circle, ShapeType::box};
constexpr PairTypes two_free_balls{ShapeType::circle, ShapeType::circle};
constexpr PairTypes square_and_box{ShapeType::box, ShapeType::box};

std::vector<Variant> built_in_bounces() {
    std::vector<Variant> all;
    for (const auto& algorithm : catalogue()) {
        if (algorithm->asks().is_a_bounce()) all.emplace_back(algorithm, Precision::float64);
    }
    return all;
}

TEST(Bounces, EachDeclaresTheHabitsThatAreFittedToIt) {
    ASSERT_GE(built_in_bounces().size(), 14U);
    for (const Variant& variant : built_in_bounces()) {
        const BounceHabits fitted = fit_bounce(variant, usual_types(*variant.algorithm));
        EXPECT_EQ(habits_text(fitted), habits_text(variant->habits)) << variant->id;
        EXPECT_EQ(fitted.grain, 0) << variant->id;
    }
    EXPECT_TRUE(mentions(habits_text(algorithm_named("bounce/impulse")->habits), "is 0.9."));
}

/// Calls `check` with each sound bounce and many of its cases.
void for_sound_bounces(const std::function<void(const Variant&, const Pair&, Random&)>& check) {
    Random random(22);
    for (const Variant& variant : built_in_bounces()) {
        for (int i = 0; i < 300 && variant->status == Status::sound; ++i) {
            const PairTypes types = random_types(*variant.algorithm, random);
            const Pair pair = variant->asks().random_case(random, types, Placement::scattered);
            SCOPED_TRACE(variant->id + text_of(pair));
            check(variant, posed_for(variant->habits, pair), random);
            if (testing::Test::HasFailure()) return;
        }
    }
}

Velocities<double> bounced_by(const Variant& variant, const Pair& pair) {
    return velocities_after(variant.run(pair), velocities_of(pair));
}

TEST(Bounces, ASoundOneKeepsMomentumAndNeverGainsEnergy) {
    int changed = 0;
    for_sound_bounces([&](const Variant& variant, const Pair& pair, Random& /*random*/) {
        const auto area = [](const Shape& shape) { return squared(size_of(bounds_of(shape)).x); };
        const double mass_b = variant->habits.mass_ratio.value_or(area(pair.b) / area(pair.a));
        const Velocities<double> before = velocities_of(pair);
        const Velocities<double> after = bounced_by(variant, pair);
        const auto energy = [mass_b](const Velocities<double>& of) {
            return length_squared(of.a) + mass_b * length_squared(of.b);
        };
        changed += after == before ? 0 : 1;
        EXPECT_LE(variant->habits.moves_b ? energy(after) : length_squared(after.a),
                  (variant->habits.moves_b ? energy(before) : length_squared(before.a)) + 1e-9);
        if (!variant->habits.moves_b) return;
        EXPECT_LE(length(after.a - before.a + (after.b - before.b) * mass_b), 1e-9);
    });
    EXPECT_GT(changed, 800);
}

TEST(Bounces, ASoundOneDoesNotDependOnWhereThePairIsOrHowItIsTurned) {
    for_sound_bounces([](const Variant& variant, const Pair& pair, Random& random) {
        // A box stays one only through quarter turns, and a paddle that steers has a top.
        const bool has_a_box = variant->types() && variant->types()->b == ShapeType::box;
        const double quarters = has_a_box ? random.integer(0, 3) : random.between(0, 4);
        const double angle = variant->habits.steers ? 0 : quarters * std::numbers::pi / 2;
        const Vec offset = random.point(1000);
        const auto moved = [&](const Shape& shape) {
            const auto place = [&](Vec point) { return rotated(point, angle) + offset; };
            if (const auto* box = std::get_if<BoxD>(&shape); box != nullptr && has_a_box)
                return Shape{box_between(place(box->min), place(box->max))};
            if (const auto* circle = std::get_if<CircleD>(&shape))
                return Shape{CircleD{place(circle->center), circle->radius}};
            const Convex<double> core = convex_of<double>(shape);
            if (core.size() <= 2) return mapped(shape, place);
            return mapped(PolygonD{{core.points().begin(), core.points().end()}}, place);
        };
        Pair turned{moved(pair.a), moved(pair.b), rotated(pair.motion.value(), angle)};
        if (pair.motion_b) turned.motion_b = rotated(*pair.motion_b, angle);
        // Between two equally short ways out, rounding chooses.
        const Vec normal = contact_of(pair.a, pair.b).normal;
        if (length(contact_of(turned.a, turned.b).normal - rotated(normal, angle)) > 1e-6) return;

        const Velocities<double> here = bounced_by(variant, pair);
        const Velocities<double> there = bounced_by(variant, turned);
        EXPECT_LE(length(there.a - rotated(here.a, angle)), 1e-6);
        EXPECT_LE(length(there.b - rotated(here.b, angle)), 1e-6);
    });
}

using BounceRule = std::function<Answer(const Pair&)>;

/// A designer's own bounce.
class BounceRuleRunner final : public Runner {
public:
    BounceRuleRunner(BounceRule rule, double grid) : rule_(std::move(rule)), grid_(grid) {}

    Answer run(const Pair& pair, Tuning /*tuning*/) const override {
        return rule_(on_grid(pair, grid_));
    }
    Answer trace(const Pair& pair, Tuning tuning, Trace& /*steps*/) const override {
        return run(pair, tuning);
    }
    std::optional<OperationCounts> count(const Pair& /*pair*/, Tuning /*tuning*/) const override {
        return std::nullopt;
    }
    std::unique_ptr<Workload> prepare(std::span<const Pair> /*pairs*/,
                                      Tuning /*tuning*/) const override {
        return nullptr;
    }
    Capabilities capabilities() const override { return {.grid = grid_}; }

private:
    BounceRule rule_;
    double grid_;
};

struct BounceDesign {
    std::string name;
    PairTypes types;
    BounceRule rule;
    BounceHabits habits = {};  ///< What reading its code would tell. It has the grain as its grid.

    Variant fitted() const {
        Algorithm algorithm{{.id = name,
                             .status = Status::unproven,
                             .touching = false,
                             .precision = Precision::float64,
                             .question = &questions::bounce(),
                             .habits = habits},
                            Takes::only(types.a, types.b)};
        algorithm.runner = std::make_shared<BounceRuleRunner>(rule, habits.grain);
        algorithm.habits = fit_bounce(Variant(std::make_shared<const Algorithm>(algorithm)), types);
        return Variant(std::make_shared<const Algorithm>(std::move(algorithm)));
    }
    classroom::Grade marked() const {
        classroom::Exam exam(types, classroom::TouchRule::either, 1, questions::bounce(), 300);
        exam.shrinks_examples = false;
        return exam.mark(name, fitted()).finish();
    }
};

/// Mirrors a ball that approaches, and then lets the designer change its velocity.
BounceRule mirror_then(const std::function<Vec(Vec, const Pair&)>& change, double restitution = 1) {
    return [=](const Pair& pair) -> Answer {
        const Contact contact = contact_of(pair.a, pair.b);
        const Vec velocity = pair.motion.value();
        const double closing = dot(velocity, contact.normal);
        if (contact.depth == 0) return {};
        const Vec after = velocity - contact.normal * ((1 + restitution) * closing);
        return {.push = contact.normal * -contact.depth,
                .velocity = closing > 0 ? change(after, pair) : velocity};
    };
}

BounceRule mirror_then(const std::function<Vec(Vec)>& change, double restitution = 1) {
    return mirror_then([=](Vec after, const Pair& /*pair*/) { return change(after); }, restitution);
}

/// Sets the speed across from where the ball lands on a level face, from -1 to 1.
BounceRule paddle_with(const std::function<double(double)>& speed_across) {
    return mirror_then([=](Vec after, const Pair& pair) {
        if (contact_of(pair.a, pair.b).normal.x != 0) return after;
        const BoxD paddle = bounds_of(pair.b);
        const double offset = (anchor_of(pair.a).x - center_of(paddle).x) / (size_of(paddle).x / 2);
        return Vec{after.x + speed_across(offset), after.y};
    });
}

BounceRule impulse_with(double restitution, const std::function<double(const Pair&)>& mass_ratio,
                        const std::function<Vec(Vec)>& kept = std::identity()) {
    return [=](const Pair& pair) -> Answer {
        const Contact contact = contact_of(pair.a, pair.b);
        const Velocities<double> before = velocities_of(pair);
        const double closing = contact.depth > 0 ? dot(pair.motion.value(), contact.normal) : 0;
        const double ratio = mass_ratio(pair);
        const Vec kick = contact.normal * ((1 + restitution) * max(closing, 0.0) / (1 + ratio));
        return {.velocity = kept(before.a - kick * ratio), .velocity_b = kept(before.b + kick)};
    };
}

/// Takes the face that a box came through from where it was a step ago, and puts it back there.
Answer bounce_as_it_came(const Pair& pair) {
    const Vec velocity = pair.motion.value();
    const Pair earlier{translated(pair.a, -velocity), pair.b, velocity};
    const Rebound rebound = rebound_of(earlier);
    if (contact_of(pair.a, pair.b).depth == 0 || !rebound.impact || rebound.impact->time == 0)
        return {};
    return {.push = velocity * (rebound.impact->time - 1), .velocity = rebound.after.a};
}

std::vector<BounceDesign> honest_designs() {
    const auto each = [](auto change) {
        return [change](Vec v) { return Vec{change(v.x), change(v.y)}; };
    };
    const auto cut = each([](double part) { return std::trunc(part); });
    const auto always = [](double ratio) {
        return [ratio](const Pair& /*pair*/) { return ratio; };
    };
    const auto by_area = [](const Pair& pair) { return mass_of(pair.b) / mass_of(pair.a); };
    const std::vector<std::pair<std::string, BounceRule>> off_a_wall{
        {"dead", mirror_then(std::identity(), 0)},
        {"soft", mirror_then(std::identity(), 0.4)},
        {"bumper", mirror_then(std::identity(), 1.5)},
        {"damped", mirror_then([](Vec v) { return v * 0.7; })},
        {"faster", mirror_then([](Vec v) { return v * 1.05; })},
        {"faster across", mirror_then([](Vec v) {
             return Vec{v.x * 1.02, v.y};
         })},
        {"faster, up to 7", mirror_then([](Vec v) { return unit(v) * min(length(v) * 1.2, 7.0); })},
        {"faster on slow axes",
         mirror_then([](Vec v) { return max(abs(v.x), abs(v.y)) < 11 ? v * 1.1 : v; })},
        {"half a unit faster", mirror_then([](Vec v) { return v + unit(v) * 0.5; })},
        {"one speed", mirror_then([](Vec v) { return unit(v) * 300; })},
        {"rounded", mirror_then(each([](double part) { return std::round(part); }))},
        {"paddle", paddle_with([](double offset) { return 5 * offset; })},
        {"paddle with tips", paddle_with([](double at) { return abs(at) > 0.75 ? 4 * at : 0; })},
        {"as it came", bounce_as_it_came}};
    std::vector<BounceDesign> all;
    for (const PairTypes types : {ball_and_wall, square_and_box}) {
        for (const auto& [name, rule] : off_a_wall) all.push_back({name, types, rule});
        all.push_back({"whole numbers", types, mirror_then(cut, 0.8), {.grain = 1}});
    }
    for (const PairTypes types : {two_free_balls, square_and_box}) {
        const BounceHabits free{.moves_b = true};
        all.push_back({"clay", types, impulse_with(0, always(1)), free});
        all.push_back({"heavy b", types, impulse_with(0.5, always(1000)), free});
        all.push_back({"light b", types, impulse_with(1.1, always(0.1)), free});
        all.push_back(
            {"areas", types, impulse_with(1, by_area), {.moves_b = true, .takes_masses = true}});
        all.push_back(
            {"whole speeds", types, impulse_with(1, by_area, cut), {.moves_b = true, .grain = 1}});
    }
    return all;
}

TEST(BounceFaults, ADesignersChoiceIsNeverOne) {
    const char* rounds = std::getenv("GRAZE_SOUNDNESS_ROUNDS");
    for (const BounceDesign& design : honest_designs()) {
        const Variant variant = design.fitted();
        const HuntResult result =
            hunt(variant, {.cases = rounds != nullptr ? std::stoul(rounds) : 400}).finish();
        EXPECT_FALSE(result.example) << design.name << ": " << summary_of(variant, result)
                                     << text_of(result.example.value_or(Pair{}));
    }
}

TEST(BounceFaults, OfTwoEquallyShortWaysOutEitherWillDo) {
    const Pair in_a_corner{BoxD{{-8, -8}, {2, 2}}, BoxD{{0, 0}, {60, 20}}, Vec{1, -1}};
    const auto faults = [&](Vec after) {
        return judge({&questions::bounce(), false, Precision::float32}, in_a_corner,
                     {.velocity = after})
            .wrong.list();
    };
    EXPECT_TRUE(faults({-1, -1}).empty());
    EXPECT_TRUE(faults({1, -1}).empty());
    EXPECT_EQ(faults({1, 1}), std::vector{Quantity::false_bounce});
}

std::vector<Quantity> names_in(const std::vector<classroom::FaultGroup>& groups) {
    std::vector<Quantity> names;
    for (const classroom::FaultGroup& group : groups) {
        if (names.empty() || names.back() != group.name) names.push_back(group.name.value());
    }
    return names;
}

TEST(BounceMarks, FaultsAreInTheOrderOfTheirNamesAndNoneHidesAnother) {
    const BounceRule reckless = [](const Pair& pair) -> Answer {
        const Velocities<double> before = velocities_of(pair);
        const Contact contact = contact_of(pair.a, pair.b);
        if (contact.depth == 0 || contact.normal.x > 0.95)
            return {.velocity = before.a, .velocity_b = before.b};
        const double kick = contact.normal.x * contact.normal.y > 0.3 ? 3 : 1;
        return {.velocity = before.b - pair.motion.value() * kick + Vec{1, 0} * kick,
                .velocity_b = before.a * kick};
    };
    const classroom::Grade grade =
        BounceDesign{"reckless", two_free_balls, reckless, {.moves_b = true}}.marked();
    EXPECT_EQ(names_in(grade.faults), (std::vector{Quantity::no_bounce, Quantity::false_bounce,
                                                   Quantity::gained_speed, Quantity::momentum}));
    EXPECT_LT(grade.faults.front().count, grade.faults.back().count);
}

TEST(BounceMarks, NotesAreShownAndNotCounted) {
    const BounceRule only_pushes = [](const Pair& pair) -> Answer {
        const Contact contact = contact_of(pair.a, pair.b);
        return {.push = contact.normal * -contact.depth};
    };
    BounceDesign paddle{"paddle", ball_and_wall, paddle_with([](double at) { return 5 * at; })};
    const classroom::Grade steered = paddle.marked();
    EXPECT_EQ(steered.score(), 100);
    EXPECT_EQ(names_in(steered.notes), (std::vector{Quantity::gained_speed, Quantity::off_normal}));
    const classroom::Grade pushed = BounceDesign{"push", ball_and_wall, only_pushes}.marked();
    EXPECT_TRUE(pushed.passed());
    EXPECT_EQ(names_in(pushed.notes), std::vector{Quantity::only_pushed});

    paddle.habits.must_mirror = true;
    EXPECT_EQ(names_in(paddle.marked().faults), std::vector{Quantity::off_normal});
}

TEST(BounceMarks, EachFaultIsPlacedAndDoingNothingScoresNothing) {
    const classroom::Exam exam(ball_and_wall, classroom::TouchRule::either, 1, questions::bounce(),
                               300);
    const classroom::Grade flipped = exam.mark("", variant_named("bounce/flip-y")).finish();
    EXPECT_EQ(flipped.faults.front().kind,
              "no-bounce: does not bounce at the left or right of the box");
    EXPECT_EQ(flipped.faults.back().kind,
              "false-bounce: bounces when they overlap, and are already parting");
    const BounceRule nothing = [](const Pair& /*pair*/) { return Answer{}; };
    EXPECT_EQ((BounceDesign{"nothing", ball_and_wall, nothing}.marked().score()), 0);
}

TEST(BounceMap, IsColouredByFaultAsTheJudgeHasIt) {
    const Pair pair{CircleD{{0, 0}, 6}, BoxD{{0, 0}, {60, 20}}, Vec{4, 1}};
    const MapSubject flipped{pair, variant_named("bounce/flip-y")};
    EXPECT_EQ(flipped.cell_at({30, -4}), Cell::right_hit);
    EXPECT_EQ(flipped.cell_at({-4, 10}), Cell::missed);
    EXPECT_EQ(flipped.cell_at({30, 24}), Cell::phantom);
    EXPECT_EQ(flipped.cell_at({30, 10}), Cell::right_miss);
    EXPECT_EQ((MapSubject{pair, variant_named("bounce/unnormalised")}.cell_at({30, -4})),
              Cell::wrong_at_hit);
    const BounceRule stops_both = [](const Pair& /*pair*/) {
        return Answer{.velocity = Vec{}, .velocity_b = Vec{}};
    };
    const MapSubject stopped{
        {pair.a, CircleD{{0, 0}, 6}, Vec{4, 0}, Vec{1, 0}},
        BounceDesign{"stop", two_free_balls, stops_both, {.moves_b = true}}.fitted()};
    EXPECT_EQ(stopped.cell_at({-10, 0}), Cell::momentum);
    for (const Variant& variant : built_in_bounces()) {
        const MapSubject subject{
            posed_for(variant->habits,
                      pairs_to_time(variant->asks(), usual_types(*variant.algorithm)).front()),
            variant};
        draw::Camera camera{.size = {31, 29}};
        camera.fit(subject.area_of_interest());
        const ErrorMap map = compute_map(subject, camera);
        auto cell = map.cells.begin();
        for (int row = 0; row < map.rows; ++row) {
            for (int column = 0; column < map.columns; ++column)
                ASSERT_EQ(*cell++, subject.cell_at(map.place(column, row))) << variant->id;
        }
    }
}

TEST(BounceTimes, AreOfContactsAsOftenAsNot) {
    const Variant variant = variant_named("bounce/reflect");
    const std::vector<Pair> pairs = pairs_to_time(variant->asks(), ball_and_wall);
    const auto bounces = std::ranges::count_if(pairs, [&](const Pair& pair) {
        return length(bounced_by(variant, pair).a - pair.motion.value()) > 1e-3;
    });
    EXPECT_GT(bounces, std::ssize(pairs) / 4);
    EXPECT_LT(bounces, std::ssize(pairs) * 3 / 4);
}

TEST(BounceTestCode, AssertsThatThereIsNoFault) {
    const Pair at_the_end{CircleD{{-4, 9}, 6}, BoxD{{0, 0}, {60, 20}}, Vec{4, -1}};
    EXPECT_TRUE(mentions(pair_test(at_the_end, code::Language::python, false, questions::bounce()),
                         "after = bounce(a, b, motion)\nassert after[0] * 1 + after[1] * 0 <= "));
    const Pair free{CircleD{{0, 0}, 10}, CircleD{{14, 0}, 10}, Vec{-2, 0}, Vec{1, 0}};
    EXPECT_TRUE(mentions(pair_test(free, code::Language::cpp, false, questions::bounce()),
                         "const Vec motion{-1.0, 0.0};\nconst Vec motion_b{1.0, 0.0};\n"));
}

}  // namespace
}  // namespace graze
