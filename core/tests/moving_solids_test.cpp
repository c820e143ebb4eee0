#include <array>
#include <cstdlib>
#include <iostream>
#include <string>

#include "graze/geometry/angle.hpp"
#include "graze/geometry/moving_parts.hpp"
#include "graze/play/level/play.hpp"
#include "graze/questions/move_faults.hpp"
#include "graze/questions/sampling/random_frames.hpp"
#include "graze/referee/solids/moving_solids.hpp"
#include "graze/referee/solids/slide.hpp"
#include "graze/referee/solids/whole.hpp"
#include "graze/text/format.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

const Shape rider = BoxD{{10, 84}, {22, 100}};
const Piece ground{BoxD{{-200, 100}, {200, 116}}};
constexpr Vec from_above{0, -1};

Piece lift_moving(Vec motion, std::optional<Vec> one_way = {}) {
    return {BoxD{{0, 100}, {96, 108}}, one_way, motion};
}

Slide slide_of_rider(Vec motion, std::vector<Piece> pieces) {
    return slide(rider, {}, motion, compound_of(std::move(pieces))).value();
}

std::string words_for(Quantities faults) {
    std::vector<std::string> words;
    for (const Quantity fault : faults.list()) words.emplace_back(name_of(fault));
    return joined_text(words, " ");
}

std::string riders_faults(Vec motion, std::vector<Piece> pieces, Vec move) {
    return words_for(
        faults_in_move({rider, compound_of(std::move(pieces)), motion}, move, usual_skin));
}

TEST(MovingSolids, PushByAsLittleAsTheyMustAndDoNotCarry) {
    EXPECT_EQ(slide_of_rider({2, 1}, {lift_moving({0, -2}, from_above)}).at, (Vec{2, -2}));
    EXPECT_EQ(slide_of_rider({0, 1}, {lift_moving({3, 0})}).at, (Vec{0, 0}));
    EXPECT_EQ(slide_of_rider({0, 1}, {lift_moving({3, -2})}).at, (Vec{0, -2}));
    EXPECT_EQ(slide_of_rider({0, 1}, {lift_moving({0, 2})}).at, (Vec{0, 1}));
    EXPECT_EQ(slide_of_rider({0, 5}, {lift_moving({0, 2})}).at, (Vec{0, 2}));
    const Piece ram{BoxD{{0, 80}, {9, 100}}, {}, {3, 0}};
    EXPECT_EQ(slide_of_rider({1, 1}, {ground, ram}).at, (Vec{3, 0}));
    // A one-way lift that comes down on its head goes through.
    EXPECT_EQ(slide_of_rider({}, {ground, {BoxD{{0, 76}, {96, 84}}, from_above, {0, 2}}}).at,
              Vec{});
}

TEST(MovingSolids, CrushOnlyWhereNoShortPushClears) {
    const auto crusher = [](double left) { return Piece{BoxD{{left, 60}, {60, 84}}, {}, {0, 2}}; };
    EXPECT_TRUE(slide_of_rider({}, {ground, crusher(0)}).is_crushed);
    EXPECT_TRUE(slide_of_rider({}, {ground, crusher(19.5)}).is_crushed);
    EXPECT_EQ(slide_of_rider({}, {ground, crusher(20)}).at, (Vec{-2, 0}));
    const Piece far_and_fast{BoxD{{900, 0}, {910, 10}}, {}, {50, 0}};
    EXPECT_TRUE(slide_of_rider({}, {ground, crusher(0), far_and_fast}).is_crushed);
}

TEST(MovingSolids, DoNotPassThroughTheBodyOrPushItThroughAWall) {
    for (const double speed : {10, 16, 40}) {
        const Piece wire{SegmentD{{-90, 100}, {96, 100}}, from_above, {0, -speed}};
        EXPECT_EQ(slide_of_rider({0, 1}, {wire}).at, (Vec{0, -speed}));
    }
    const Piece ram{BoxD{{-90, 0}, {10, 200}}, {}, {30, 0}};
    EXPECT_TRUE(slide_of_rider({}, {ram, {BoxD{{23, 0}, {24, 200}}}}).is_crushed);
}

TEST(MovingSolids, RoundingNeitherDropsARiderNorCrushesItInACage) {
    const Shape cage =
        compound_of({{BoxD{{-900, 76}, {900, 84}}}, {BoxD{{-900, 100}, {900, 108}}}});
    const Shape wire = SegmentD{{-900, 100}, {900, 100}};
    for (const Piece& lift : {Piece{cage, {}, {0, -0.1}}, Piece{wire, from_above, {0.3, -0.7}}}) {
        level::MoverRun run;
        for (int frame = 0; frame < 300; ++frame) {
            run.advance(std::nullopt, rider, {1, 1}, advanced(compound_of({lift}), frame));
            ASSERT_EQ(words_for(run.all_faults()), "") << frame;
        }
        EXPECT_LT(length(run.at - Vec{300, 300 * lift.motion.y}), 1e-6);
    }
}

TEST(MovingSolids, AMoverMustGetOutAndMayBeCarriedByAnyShare) {
    const Piece rising = lift_moving({0, -2}, from_above);
    EXPECT_EQ(riders_faults({2, 1}, {rising}, {2, -2}), "");
    EXPECT_EQ(riders_faults({2, 1}, {rising}, {2, 1}), "inside");
    EXPECT_EQ(riders_faults({2, 1}, {rising}, {0, -2}), "snagged");
    EXPECT_EQ(riders_faults({2, 1}, {rising}, {2, -20}), "popped");
    // It may jump and then be pushed, or be pushed and then jump.
    for (const double rise : {3, 5}) EXPECT_EQ(riders_faults({0, -3}, {rising}, {0, -rise}), "");
    for (const double walk : {-2, 0, 2}) {
        for (const double share : {0.0, 0.25, 0.5, 1.0})
            EXPECT_EQ(riders_faults({walk, 1}, {lift_moving({4, 0})}, {walk + 4 * share, 0}), "");
    }
    EXPECT_EQ(riders_faults({0, 1}, {lift_moving({0, 3})}, {0, 3}), "");
    EXPECT_EQ(riders_faults({0, 1}, {{SegmentD{{-900, 100}, {900, 100}}, {}, {0, -20}}}, {0, 1}),
              "tunnelled");
    EXPECT_EQ(riders_faults({0, 1}, {ground, {BoxD{{0, 60}, {60, 84}}, {}, {0, 2}}}, {0, 0}), "");
}

/// A level of tiles, with some solids that move near the body.
Pair random_moving_frame(Random& random) {
    constexpr std::array types{ShapeType::box, ShapeType::circle, ShapeType::capsule};
    const FrameRecipe recipe{random.pick(types), random.chance(0.5), random.chance(0.5)};
    const auto tidy = [&recipe](Vec v) {
        return recipe.is_tidy ? Vec{std::round(v.x), std::round(v.y)} + Vec{} : v;
    };
    while (true) {
        Pair frame = random_frame(random, recipe);
        std::vector<Piece> parts{{frame.b, {}, random.chance(0.1) ? tidy(random.point(2)) : Vec{}}};
        for (int count = random.integer(1, 3); count > 0; --count) {
            const Vec away =
                random.chance(0.6) ? direction_at(90.0 * random.integer(0, 3)) : random.direction();
            const Vec at = tidy(anchor_of(frame.a) + away * random.between(10, 36));
            const Vec half = tidy(abs_each(random.point(14)) + Vec{1, 1});
            const std::array<Shape, 5> shapes{BoxD{at - half, at + half},
                                              BoxD{at - half, at + half},
                                              SegmentD{at - Vec{20, 0}, at + Vec{20, 0}},
                                              CircleD{at, half.x}, ObbD{at, half, 30}};
            Piece part{random.pick(shapes)};
            if (random.chance(0.3)) part.one_way = from_above;
            const double speed = random.pick(std::array{1.0, 2.0, 2.0, 4.0, 25.0});
            part.motion = tidy((random.chance(0.7) ? -away : random.direction()) * speed);
            parts.push_back(std::move(part));
        }
        frame.b = compound_of(std::move(parts));
        if (questions::move().is_uncontested(frame)) return frame;
    }
}

/// Tries pushes on a grid, with none of the referee's search. It counts only one that keeps the
/// body out of every piece all through the frame.
bool has_a_short_push(const Shape& body, const std::vector<Piece>& pieces) {
    const auto is_hit = [&body](const Piece& piece, Vec push) {
        const Vec way = push - piece.motion;
        return way != Vec{} && Obstacle(body, piece.shape).entry({}, way, 1e-11).has_value();
    };
    double limit = 0;
    std::vector<Vec> pushes{{}};
    for (const Piece& piece : pieces) {
        if (relation_of(body, after_its_move(piece).shape) == Relation::overlapping)
            limit = max(limit, length(piece.motion));
        pushes.push_back(piece.motion);
    }
    for (int turn = 0; turn < 24; ++turn) {
        for (const double share : {0.25, 0.5, 0.75, 1.0})
            pushes.push_back(direction_at(15.0 * turn) * (limit * share));
    }
    return std::ranges::any_of(pushes, [&](Vec push) {
        return length(push) <= limit && std::ranges::none_of(pieces, [&](const Piece& piece) {
                   return is_hit(piece, push);
               });
    });
}

/// What is wrong with the referee's own frame, if anything.
std::string flaw_in(const level::MoverRun& run, const Shape& body, const Pair& frame) {
    const std::vector<Piece> pieces = pieces_in_play(frame.a, length(run.motion), frame.b);
    if (run.is_crushed) return has_a_short_push(frame.a, pieces) ? "crushed for nothing " : "";
    const Shape end = translated(body, run.at);
    for (const Piece& piece : pieces) {
        const Shape moved = after_its_move(piece).shape;
        // Rounding the solids' places can close a gap that fits exactly.
        if (relation_of(end, moved) == Relation::overlapping &&
            contact_of(end, moved).depth > 1e-12)
            return "overlaps ";
    }
    return "";
}

struct Tally {
    std::size_t frames = 0;
    std::size_t pushed = 0;
    std::size_t crushed = 0;
    std::size_t flaws = 0;
    std::string example;
};

/// Each frame begins where the last one ended, until the body is crushed or no solid is near.
Tally walk_among_moving_solids(const level::Mover& mover, std::size_t frames) {
    Tally tally;
    for (std::uint64_t seed = 1; tally.frames < frames; ++seed) {
        Random random(seed);
        const Pair start = random_moving_frame(random);
        Vec motion = random.chance(0.3) ? Vec{0, 1} : start.motion.value();
        level::MoverRun run;
        for (int number = 0; number < 20 && !run.is_crushed; ++number) {
            const Pair frame{translated(start.a, run.at), advanced(start.b, number), motion};
            if (speed_of_solids_near(frame.a, length(motion), frame.b) == 0) continue;
            run.advance(mover, start.a, motion, frame.b);
            const std::string flaw =
                (mover ? "" : flaw_in(run, start.a, frame)) + words_for(run.faults);
            ++tally.frames;
            tally.crushed += run.is_crushed ? 1 : 0;
            tally.pushed +=
                slide(frame.a, {}, {}, frame.b).value_or(Slide{}).push != Vec{} ? 1U : 0U;
            if (!flaw.empty()) {
                ++tally.flaws;
                tally.example = flaw + ' ' + text_of(frame);
                break;
            }
            if (random.chance(0.2)) motion = random.point(6);
        }
    }
    return tally;
}

std::size_t moving_frame_count() {
    const char* rounds = std::getenv("GRAZE_FUZZ_ROUNDS");  // NOLINT(concurrency-mt-unsafe)
    return rounds != nullptr ? std::stoul(rounds) : 2000;
}

TEST(MovingSolids, TheRefereeEndsClearOrIsCrushedWithNoShortPush) {
    const Tally tally = walk_among_moving_solids(std::nullopt, moving_frame_count());
    std::cout << tally.frames << " frames: " << tally.pushed << " pushed, " << tally.crushed
              << " crushed\n";
    EXPECT_EQ(tally.flaws, 0U) << tally.example;
    EXPECT_GT(tally.pushed, tally.frames / 10);
    EXPECT_GT(tally.crushed, tally.frames / 100);
}

TEST(MovingSolids, NoSoundMoverHasAFault) {
    for (const char* id : {"move/sweep-exposed", "move/ride-and-sweep"}) {
        const Tally tally = walk_among_moving_solids(variant_named(id), moving_frame_count());
        EXPECT_EQ(tally.flaws, 0U) << id << ": " << tally.example;
    }
}

TEST(MovingSolids, OneSoundMoverRidesAndTheUsualOneSinks) {
    const Pair sideways{rider, compound_of({lift_moving({3, -1})}), Vec{1, 1}};
    EXPECT_EQ(variant_named("move/ride-and-sweep").run(sideways).move, (Vec{4, -1}));
    EXPECT_EQ(variant_named("move/sweep-exposed").run(sideways).move, (Vec{1, -1}));
    const Pair rising{rider, compound_of({lift_moving({0, -2}, from_above)}), Vec{2, 1}};
    const Vec sunk = variant_named("move/axis-by-axis").run(rising).move.value();
    EXPECT_EQ(sunk, (Vec{2, 1}));
    EXPECT_TRUE(mentions(diagnosis_of(Quantity::inside, rising, sunk, usual_skin).sentence,
                         "sank 3 into a one-way platform"));
}

TEST(MovingSolids, GoToAndFroAtAnyFrameTime) {
    for (const double pace : {1.0, 0.24, 15.0}) {
        level::Travel travel;
        std::size_t returns = 0;
        for (int frame = 0; frame < 1200; ++frame) {
            const level::Travel next = travel.next(pace, true);
            ASSERT_EQ(next.from, travel.to);
            ASSERT_NE(next.to, next.from);
            ASSERT_TRUE(next.to >= 0 && next.to <= level::frames_in_a_swing);
            returns += next.to == 0 ? 1 : 0;
            travel = next;
        }
        EXPECT_GE(returns, 2U);
    }
}

}  // namespace
}  // namespace graze
