#include <array>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <set>
#include <string>

#include "graze/analysis/timing/stopwatch.hpp"
#include "graze/analysis/verdict.hpp"
#include "graze/code/run/load.hpp"
#include "graze/platform/platform.hpp"
#include "graze/play/level/course.hpp"
#include "graze/play/level/level_hunt.hpp"
#include "graze/questions/move_faults.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/questions/sampling/random_frames.hpp"
#include "graze/questions/sampling/random_solids.hpp"
#include "graze/referee/solids/outline.hpp"
#include "graze/referee/solids/slide.hpp"
#include "graze/referee/solids/whole.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

constexpr std::array body_types{ShapeType::box, ShapeType::circle, ShapeType::capsule};

std::string names_of(Quantities faults) {
    std::string names;
    for (const Quantity fault : faults.list())
        names += (names.empty() ? "" : " ") + std::string(name_of(fault));
    return names;
}

/// Walks bodies about random levels, each frame from where the last one ended, and describes the
/// first frame that has a fault. With `is_exact`, the least overlap is one.
std::string first_fault(const level::Mover& mover, std::size_t frames,
                        const std::function<FrameRecipe(Random&)>& recipe, bool is_exact) {
    constexpr std::size_t frames_in_a_walk = 25;
    std::mutex mutex;
    std::string found;
    platform::parallel_for(frames / frames_in_a_walk, 0, [&](std::size_t walk) {
        Random random(walk + 1);
        const Pair start = random_frame(random, recipe(random));
        level::MoverRun run;
        Vec motion = start.motion.value();
        for (std::size_t frame = 0; frame < frames_in_a_walk; ++frame) {
            run.advance(mover, start.a, motion, start.b);
            const Pair pair = run.frame(start.a, start.b);
            const bool overlaps =
                is_exact && relation_among(translated(start.a, run.at),
                                           pieces_in_play(pair.a, length(motion), start.b)) ==
                                Relation::overlapping;
            if (overlaps || !run.faults.empty()) {
                const std::lock_guard lock(mutex);
                found = (overlaps ? "overlaps " : "") + names_of(run.faults) + text_of(pair);
            }
            if (random.chance(0.3))
                motion = random.chance(0.5) ? quarter_turn(motion) : random.point(8);
        }
    });
    return found;
}

FrameRecipe any_recipe(Random& random) {
    return {random.pick(body_types), random.chance(0.5), random.chance(0.5)};
}

TEST(Movers, TheSoundOneSlidesOnWhereAWallAndASlopeMeetAtAPoint) {
    const Shape level =
        compound_of({{BoxD{{16, 0}, {32, 16}}}, {PolygonD{{{16, 16}, {16, 32}, {0, 32}}}}});
    const Variant mover(find_algorithm("move/sweep-exposed"));
    for (const Vec motion : {Vec{5, 5}, Vec{1, 2}, Vec{2, 1}, Vec{4, 9}}) {
        for (const Vec corner : {Vec{0, 0}, Vec{1, 0}, Vec{4, 4}}) {
            EXPECT_FALSE(
                judge(mover, {BoxD{corner, corner + Vec{12, 12}}, level, motion}).at_fault())
                << motion.x << ' ' << motion.y;
        }
    }
}

TEST(Movers, TheRefereeEntersAGapThatFitsExactlyFromALastBitAside) {
    const Shape level = compound_of({{BoxD{{-16, 128}, {0, 144}}}, {BoxD{{16, 144}, {32, 192}}}});
    const double x = std::nextafter(8.0, 0.0);
    const Shape body = CapsuleD{{x, 144.00004}, {x, 150.00004}, 8};
    EXPECT_LT(slide(body, {}, {3.5, -4}, level).value().at.y, -3.9);
}

TEST(Movers, AreTimedOnOnlyThePairsThatThereAre) {
    struct Few final : Workload {
        void run_picked(std::span<const std::uint16_t> picks) const override {
            for (const std::uint16_t pick : picks) highest = max<std::size_t>(highest, pick);
        }
        void run(std::size_t /*first*/, std::size_t /*count*/) const override {}
        void run_empty(std::size_t /*first*/, std::size_t /*count*/) const override {}
        std::size_t size() const override { return 3; }
        mutable std::size_t highest = 0;
    };
    const auto few = std::make_shared<Few>();
    Stopwatch(few, Stopwatch::Mode::mixed).sample(1000);
    EXPECT_EQ(few->highest, 2U);
}

TEST(Movers, InAMillionFramesTheRefereeNeverOverlapsTunnelsOrSnags) {
    // A page has one thread, and shares this code.
    EXPECT_EQ(first_fault(std::nullopt, platform::can_start_programs() ? 1'000'000 : 50'000,
                          any_recipe, true),
              "");
}

TEST(Movers, NoSoundOneHasAFault) {
    for (const auto& algorithm : catalogue()) {
        if (algorithm->asks().is_about_movers() && algorithm->status == Status::sound) {
            EXPECT_EQ(first_fault(Variant(algorithm), 100'000, any_recipe, false), "")
                << algorithm->id;
        }
    }
}

TEST(Movers, AxisByAxisInSmallStepsHasNoFaultAmongFullTiles) {
    const auto boxes = [](Random& random) {
        return FrameRecipe{ShapeType::box, false, random.chance(0.5)};
    };
    EXPECT_EQ(first_fault(variant_named("move/axis-substeps"), 100'000, boxes, false), "");
}

TEST(Movers, EachFaultIsToldFromTheOthers) {
    const Shape terrain = tiles_shape(tiles_from_rows({"...#..", "...#..", "######"}));
    const auto faults = [&](Vec corner, Vec motion, Vec move) {
        return names_of(faults_in_move({BoxD{corner, corner + Vec{12, 16}}, terrain, motion}, move,
                                       usual_skin));
    };
    EXPECT_EQ(faults({16, 16}, {-3, 2}, {-3, 0}), "");
    EXPECT_EQ(faults({16, 16}, {-3, 2}, {-3, 0.005}), "");
    EXPECT_EQ(faults({16, 16}, {-3, 2}, {-3, 1}), "inside");
    EXPECT_EQ(faults({16, 16}, {-3, 2}, {0, 0}), "snagged");
    EXPECT_EQ(faults({30, 16}, {10, 0}, {0, 0}), "gap");
    EXPECT_EQ(faults({30, 16}, {40, 0}, {40, 0}), "tunnelled");
    EXPECT_EQ(faults({16, 16}, {-3, 2}, {-3, -16}), "popped");
    EXPECT_EQ(faults({16, 16}, {-3, 2}, {std::nan(""), 0}), "popped");
}

TEST(Movers, ASnagBlamesTheBuriedEdge) {
    const Pair frame{BoxD{{16, 0}, {28, 16}}, tiles_shape(tiles_from_rows({"...", "###"})),
                     Vec{-2, 3}};
    const Judgement judgement = judge(variant_named("move/least-overlap"), frame);
    ASSERT_EQ(names_of(judgement.wrong), "snagged");
    const Diagnosis diagnosis =
        diagnosis_of(Quantity::snagged, frame, judgement.answer.move.value(), usual_skin);
    EXPECT_TRUE(mentions(diagnosis.sentence, "buried"));
    EXPECT_TRUE(std::ranges::any_of(diagnosis.marks, [](const draw::Mark& mark) {
        const auto* edge = std::get_if<draw::Outline>(&mark.primitive);
        return edge != nullptr && bounds_of(edge->shape) == BoxD{{16, 16}, {16, 32}};
    }));
}

TEST(Movers, OneThatBouncesOffAWallJitters) {
    const Variant bouncer(
        code::load({"bounce.lua", R"(-- graze: box-tiles move box=corner result=move body=kept
        function move(body, motion, solids)
          for _, s in ipairs(solids) do
            if body.x + body.w + motion.x > s.x then return -2, 0 end
          end
          return motion
        end)"}));
    level::MoverRun run;
    bool jittered = false;
    for (int frame = 0; frame < 20; ++frame) {
        run.advance(bouncer, BoxD{{0, 0}, {10, 10}}, {3, 0}, BoxD{{20, -20}, {40, 40}});
        jittered = jittered || run.faults.has(Quantity::jitter);
    }
    EXPECT_TRUE(jittered);
}

TEST(Movers, AUsersSeesEachPiecesTypeCornersAndOneWaySide) {
    const Variant reporter(
        code::load({"look.lua", R"(-- graze: box-tiles move result=move body=kept skin=2
        function move(body, motion, solids)
          for _, s in ipairs(solids) do print(s.type, #s.points, s.one_way and s.one_way.y) end
          return motion
        end)"}));
    const Pair frame{BoxD{{18, 0}, {30, 16}}, tiles_shape(tiles_from_rows({"...", "#/-"})),
                     Vec{0, 4}};
    EXPECT_EQ(reporter.answer_all({&frame, 1}).front().printed,
              "box\t4\tnil\npolygon\t3\tnil\nsegment\t2\t-1\n");
    EXPECT_EQ(reporter->skin, 2);
}

TEST(Movers, OneThatPutsItsBodyOnTheFloorFindsItExactlyThere) {
    const Variant mover(code::load({"axes.lua", R"(
        local function hits(a, b) return a.x < b.x + b.w and a.x + a.w > b.x and a.y < b.y + b.h and a.y + a.h > b.y end
        function move(body, motion, solids)
          body.x = body.x + motion.x
          for _, s in ipairs(solids) do if hits(body, s) then body.x = motion.x > 0 and s.x - body.w or s.x + s.w end end
          body.y = body.y + motion.y
          for _, s in ipairs(solids) do if hits(body, s) then body.y = motion.y > 0 and s.y - body.h or s.y + s.h end end
        end)"}));
    Random random(5);
    const Shape floor = tiles_shape(tiles_from_rows({"........", "########"}, 16, {0, 96}));
    for (int round = 0; round < 200; ++round) {
        const Vec corner = Vec{20, 80} + random.point(9);
        level::MoverRun run;
        for (int frame = 0; frame < 20; ++frame) {
            run.advance(mover, BoxD{corner, corner + Vec{12, 16}}, {1.1, 3.7}, floor);
            ASSERT_EQ(names_of(run.faults), "") << round;
        }
    }
}

TEST(Course, EachObstacleTripsSomeMoverAndNotTheSoundOne) {
    std::set<std::size_t> tripped;
    for (const auto& algorithm : catalogue()) {
        if (!algorithm->asks().is_about_movers()) continue;
        const std::vector<level::Score> scores = level::scores_of(Variant(algorithm)).finish();
        EXPECT_EQ(std::ranges::all_of(scores, &level::Score::passes),
                  algorithm->status == Status::sound)
            << algorithm->id;
        for (std::size_t i = 0; i < scores.size(); ++i) {
            if (!scores[i].passes()) tripped.insert(i);
        }
    }
    EXPECT_EQ(tripped.size(), level::hurdles().size());
    EXPECT_TRUE(
        std::ranges::all_of(level::scores_of(std::nullopt).finish(), &level::Score::passes));
}

TEST(Course, TheAutomaticPlayerCrossesItWithEveryBody) {
    const std::vector<level::Mover> movers{variant_named("move/sweep-exposed")};
    for (const ShapeType body : body_types) {
        const level::Stage stage = level::stage_of(level::obstacle_course(), {body});
        level::PlayState state{.walkers = {{}}};
        Range<double> reach{};
        while (state.frame < 2000) {
            state = next_frame(state, stage, movers, {});
            const double x = anchor_of(stage.body).x + state.walkers[0].run.at.x;
            reach = {state.frame == 1 ? x : min(reach.low, x), max(reach.high, x)};
        }
        EXPECT_EQ(state.walkers[0].fault_count, 0U) << name_of(body);
        EXPECT_LT(reach.low, 24) << name_of(body);
        EXPECT_GT(reach.high, 1110) << name_of(body);
    }
}

TEST(Course, AHuntMarksEverySeamAndShrinksOne) {
    const level::Stage stage = level::stage_of(
        {.bodies = {{"floor", tiles_shape(tiles_from_rows(
                                  {"............", "............", "############"}))}}});
    const level::LevelHunt hunt =
        level::hunt_in(stage, variant_named("move/least-overlap"), {}).finish();
    EXPECT_GE(hunt.finds.size(), 11U);
    EXPECT_LE(piece_count(hunt.example.value().b), 3U);
    EXPECT_EQ(names_of(judge(variant_named("move/least-overlap"), *hunt.example).wrong), "snagged");
    EXPECT_TRUE(level::hunt_in(level::stage_of(level::obstacle_course()),
                               variant_named("move/sweep-exposed"), {})
                    .finish()
                    .finds.empty());
}

TEST(Outlines, AUsersPointInPolygonTestIsTriedOnConcaveOnes) {
    const Variant same_side(code::load({"inside.lua", R"(function inside(point, polygon)
          local left, right = false, false
          for i = 1, #polygon do
            local p, q = polygon[i], polygon[i % #polygon + 1]
            local side = (q.x - p.x) * (point.y - p.y) - (q.y - p.y) * (point.x - p.x)
            left, right = left or side > 0, right or side < 0
          end
          return not (left and right)
        end)"}));
    const Pair in_an_arm{
        PointD{{1, 8}},
        outline_shape({{{0, 0}, {9, 0}, {9, 4}, {4, 4}, {4, 9}, {0, 9}}}).shape.value()};
    ASSERT_TRUE(same_side->fits(in_an_arm));
    EXPECT_EQ(judge(same_side, in_an_arm).verdict, Verdict::missed);
    EXPECT_EQ(judge(same_side, swapped({PointD{{1, 1}}, in_an_arm.b})).verdict, Verdict::right);
}

}  // namespace

}  // namespace graze
