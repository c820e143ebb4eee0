// What is said of a move must be true, whatever the shapes are and wherever they lie.
#include <array>
#include <cstdlib>
#include <string>

#include "graze/geometry/angle.hpp"
#include "graze/play/level/mover_run.hpp"
#include "graze/questions/move_faults.hpp"
#include "graze/questions/sampling/random_frames.hpp"
#include "graze/questions/sampling/random_solids.hpp"
#include "graze/referee/solids/outline.hpp"
#include "graze/referee/solids/slide.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

constexpr std::array far_places{0x1p20, 0x1p30, 0x1p39, -9e11};

int walk_count(int usual) {
    const char* rounds = std::getenv("GRAZE_FUZZ_ROUNDS");  // NOLINT(concurrency-mt-unsafe)
    return rounds != nullptr ? std::stoi(rounds) : usual;
}

Pair frame_from(const std::string& line) {
    Source source{"case", line};
    return case_from(parse_json_document(source), "").pair;
}

Pair moved_far(const Pair& frame, double place) {
    return {translated(frame.a, {place, place}), translated(frame.b, {place, place}), frame.motion};
}

/// The first frame of a steady push that has a fault, or nothing.
std::string fault_in_a_walk(const level::Mover& mover, const Pair& start, int frames) {
    level::MoverRun run;
    for (int frame = 1; frame <= frames; ++frame) {
        run.advance(mover, start.a, start.motion.value(), start.b);
        if (!run.faults.empty()) {
            return std::string(name_of(run.faults.list().front())) + " in frame " +
                   std::to_string(frame) + " of " + text_of(start);
        }
    }
    return "";
}

/// A jagged ring with whole corners, and a body outside it or in its hole that heads into it.
Pair random_ring_frame(Random& random) {
    const auto whole = [](Vec point) {
        return Vec{std::round(point.x), std::round(point.y)} + Vec{};
    };
    const auto star = [&](double least, double most) {
        std::vector<Vec> points(8);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec direction = direction_at(45.0 * static_cast<double>(i));
            points[i] = whole(direction * (random.between(least, most) / 2)) * 2;
        }
        return points;
    };
    while (true) {
        const std::optional<Shape> ring = outline_shape({star(30, 50), {star(12, 26)}}).shape;
        const Vec at = whole(random.direction() * (random.chance(0.7) ? 56.0 : 3.0));
        const Vec half{1.0 * random.integer(2, 6), 1.0 * random.integer(2, 6)};
        const std::array<Shape, 4> bodies{ObbD{at, half, 15.0 * random.integer(0, 12)},
                                          BoxD{at - half, at + half}, CircleD{at, half.x},
                                          CapsuleD{at, at + half, 3}};
        Pair frame{random.pick(bodies), ring.value_or(PointD{}),
                   whole(unit(-at) * random.between(1, 6) + random.point(2))};
        if (ring && questions::move().is_uncontested(frame)) return frame;
    }
}

Pair random_tile_frame(Random& random) {
    constexpr std::array types{ShapeType::box, ShapeType::circle, ShapeType::capsule};
    return random_frame(random, {.body = random.pick(types), .has_slopes = true, .is_tidy = true});
}

TEST(SoundMoves, SlideOnWhereThreePiecesShareACorner) {
    const Pair start = frame_from(R"({"a":{"type":"obb","center":[5,36],"half":[5,4],"angle":90},
        "b":{"type":"outline","points":[[68,40],[56,56],[40,68],[30,50],[16,40],[26,26],[40,16],[54,26]],
        "holes":[[[60,40],[52,52],[40,64],[36,44],[28,40],[32,32],[40,28],[46,34]]]},"motion":[2,1]})");
    const Variant mover = variant_named("move/sweep-exposed");
    EXPECT_EQ(fault_in_a_walk(mover, start, 40), "");
    for (const double place : far_places)
        EXPECT_EQ(fault_in_a_walk(mover, moved_far(start, place), 40), "");
    const Pair seventeenth{translated(start.a, {1449.0 / 74, 1331.0 / 74}), start.b, start.motion};
    EXPECT_LT(length(mover.run(seventeenth).move.value() - Vec{1.62290, 1.38067}), 1e-4);
}

TEST(SoundMoves, HaveNoFaultAmongRingsAndTilesNearOrFar) {
    const std::array<level::Mover, 2> movers{std::nullopt, variant_named("move/sweep-exposed")};
    for (int seed = 1; seed <= walk_count(100); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        const Pair near = seed % 2 == 0 ? random_ring_frame(random) : random_tile_frame(random);
        for (const Pair& start : {near, moved_far(near, random.pick(far_places))}) {
            for (const level::Mover& mover : movers)
                EXPECT_EQ(fault_in_a_walk(mover, start, 25), "") << (mover ? "mover" : "referee");
        }
    }
}

TEST(SoundMoves, ARoundBodyFarAwaySlidesPastSeamsAndOffCorners) {
    const Shape column = tiles_shape(tiles_from_rows({".#", ".#", ".#", ".#", ".#", ".#"}));
    const Shape corner = PolygonD{{{0, 0}, {40, 30}, {0, 60}}};
    for (const double place : far_places) {
        for (int step = 0; step < 40; ++step) {
            const Pair along{CircleD{{10, 14 + step / 20.0}, 6}, column, Vec{1, 2}};
            EXPECT_EQ(
                fault_in_a_walk(variant_named("move/sweep-exposed"), moved_far(along, place), 3),
                "");
            const Pair off{CircleD{{44, 30 + step / 20.0}, 2}, corner, Vec{-3, -2}};
            EXPECT_EQ(fault_in_a_walk(std::nullopt, moved_far(off, place), 8), "");
        }
    }
}

TEST(SoundMoves, ARoundBodyGetsThroughAGapOfItsOwnWidth) {
    const Pair falling = frame_from(R"({"a":{"type":"circle","center":[8,72.75],"radius":8},
        "b":{"type":"tiles","origin":[-80,80],"size":[16,16],
        "rows":[".-....#..",".\\....###",".##.-.#.-","......#..","......#.."]},"motion":[-49,54.25]})");
    const Pair climbing = frame_from(R"({"a":{"type":"circle","center":[119,40],"radius":8},
        "b":{"type":"tiles","origin":[48,-16],"size":[16,16],
        "rows":[".#.....-.","\\#.......","##.###..\\",".-...####"]},"motion":[-3,-3]})");
    for (const double place : far_places) {
        const Pair far = moved_far(falling, place);
        EXPECT_NEAR(slide(far.a, {}, far.motion.value(), far.b).value().at.y, 44.7256, 0.001);
        EXPECT_EQ(fault_in_a_walk(std::nullopt, moved_far(climbing, place), 25), "");
    }
}

TEST(SoundMoves, TheRefereeSlidesAlikeFarFromTheOrigin) {
    const Pair far = frame_from(R"({"a":{"type":"capsule","from":[549755813949,549755813909],
        "to":[549755813949,549755813917],"radius":8},"b":{"type":"tiles",
        "origin":[549755813888,549755813888],"size":[16,16],
        "rows":[".\\...",".....",".\\...","\\#..\\","#\\#\\#"]},"motion":[-24,-4]})");
    const auto slid = [](const Pair& frame) {
        return slide(frame.a, {}, frame.motion.value(), frame.b).value().at;
    };
    EXPECT_LT(length(slid(far) - Vec{-21.149, -3.464}), 0.001);
    for (int seed = 1; seed <= 5 * walk_count(300); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        const Pair near = random_tile_frame(random);
        const double place = random.pick(far_places);
        // A round body that squeezes through a gap of its own width turns for ever less each time.
        const double allowed = type_of(near.a) == ShapeType::box ? 1e-7 : 1e-3;
        EXPECT_LE(length(slid(moved_far(near, place)) - slid(near)), allowed + 1e-15 * abs(place))
            << place << text_of(near);
    }
}

std::string sentence_on(const Pair& frame, Vec move) {
    const Quantities faults = faults_in_move(frame, move, usual_skin);
    return faults.empty() ? "no fault"
                          : diagnosis_of(faults.list().front(), frame, move, usual_skin).sentence;
}

TEST(Diagnoses, CallAnEdgeBuriedOnlyIfAnotherPieceCoversIt) {
    const Shape body = BoxD{{0, -16}, {12, 0}};
    const auto floor_with_a_gap = [&](double gap) {
        return Pair{body, compound_of({{BoxD{{-16, 0}, {0, 16}}}, {BoxD{{gap, 0}, {32, 16}}}}),
                    Vec{-2, 3}};
    };
    EXPECT_TRUE(mentions(sentence_on(floor_with_a_gap(0), {}), "buried"));
    const std::string apart = sentence_on(floor_with_a_gap(6), {});
    EXPECT_TRUE(mentions(apart, "caught on a corner"));
    for (const draw::Mark& mark :
         diagnosis_of(Quantity::snagged, floor_with_a_gap(6), {}, usual_skin).marks)
        EXPECT_FALSE(std::holds_alternative<draw::Label>(mark.primitive));
    const Pair at_a_point{
        BoxD{{0, -16}, {12, 0}},
        compound_of({{BoxD{{-16, 0}, {0, 16}}}, {PolygonD{{{0, 0}, {16, 0}, {16, 16}}}}}),
        Vec{-2, 3}};
    EXPECT_TRUE(mentions(sentence_on(at_a_point, {}), "caught on a corner"));
}

TEST(Diagnoses, SayWhatTheBodyDidAndWhatItTouches) {
    const Shape level = tiles_shape(tiles_from_rows({"......", "..../#", "######"}));
    const auto sentence = [&](Vec corner, Vec motion, Vec move) {
        return sentence_on({BoxD{corner, corner + Vec{8, 8}}, level, motion}, move);
    };
    EXPECT_EQ(sentence({4, 0}, {4, 0}, {}), "It did not move, although its way was open.");
    EXPECT_EQ(sentence({4, 0}, {4, 0}, {1, 0}), "It fell short, although its way was open.");
    EXPECT_TRUE(mentions(sentence({2, 24}, {4, 0}, {}), "touching a surface"));
    EXPECT_TRUE(mentions(sentence({2, 24}, {4, 3}, {}), "gave up its whole motion"));
    EXPECT_EQ(sentence({2, 24}, {4, 3}, {1, 0}),
              "It got 0.8 along its motion, where a slide along the surface gets 3.2.");
    EXPECT_TRUE(mentions(sentence({60, 20}, {4, 0}, {}), "at a slope"));
    EXPECT_TRUE(mentions(sentence({2, 24.005}, {0, 3}, {0, 3}), "began within its skin"));
    EXPECT_TRUE(mentions(sentence({2, 24}, {0, 3}, {0, 3}), "began clear, and ends 3 deep"));

    // The referee goes on to the slope, but this body is caught well before it.
    const Pair early{BoxD{{40, 24}, {48, 32}}, level, Vec{20, 2}};
    EXPECT_TRUE(
        mentions(diagnosis_of(Quantity::snagged, early, {}, usual_skin).sentence, "buried"));
}

TEST(Diagnoses, NeverBlameASeamAmongPiecesThatLieApart) {
    int diagnosed = 0;
    for (std::uint64_t seed = 1; seed <= 400; ++seed) {
        Random random(seed);
        Pair frame = random_frame(random, {.body = ShapeType::box, .is_tidy = true});
        std::vector<Piece> pieces = pieces_of(frame.b);
        for (Piece& piece : pieces) {
            const BoxD box = bounds_of(piece.shape);
            piece.shape = BoxD{box.min, box.max - Vec{1, 1}};
        }
        frame.b = compound_of(std::move(pieces));
        for (const char* id : {"move/least-overlap", "move/sweep-and-slide", "move/undo"}) {
            const std::string said = sentence_on(frame, variant_named(id).run(frame).move.value());
            diagnosed += said != "no fault" ? 1 : 0;
            EXPECT_FALSE(mentions(said, "buried") || mentions(said, "slope")) << text_of(frame);
        }
    }
    EXPECT_GT(diagnosed, 100);
}

}  // namespace
}  // namespace graze
