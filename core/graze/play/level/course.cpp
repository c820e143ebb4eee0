#include "graze/play/level/course.hpp"

#include "graze/geometry/moving_parts.hpp"
#include "graze/io/input_error.hpp"
#include "graze/questions/sampling/random_solids.hpp"

namespace graze::level {

const Scene& obstacle_course() {
    static const Scene course{
        .title = "Obstacle course",
        .bodies = {
            {"player", BoxD{{196, 128}, {208, 144}}},
            {"tiles",
             tiles_shape(tiles_from_rows({
                 R"(#.....................................................................#)",
                 R"(#.....................................................................#)",
                 R"(#.....................................................................#)",
                 R"(#.....................................................................#)",
                 R"(#.....................................................................#)",
                 R"(#.....................................................................#)",
                 R"(#..........................................----.......................#)",
                 R"(#..................#####......./##\../#\..............................#)",
                 R"(#..............##............./####\/###\.............................#)",
                 R"(#######################################################################)",
                 R"(#######################################################################)",
             }))},
            {"thin wall", BoxD{{439, 112}, {441, 144}}},
            {"lift", BoxD{{816, 144}, {880, 150}}, Vec{0, -1.5}, Vec{0, -1}},
            {"platform", BoxD{{912, 124}, {960, 132}}, Vec{0.5, 0}},
            {"crusher", BoxD{{1040, 28}, {1072, 76}}, Vec{0, 1}}}};
    return course;
}

const std::vector<Hurdle>& hurdles() {
    static const std::vector<Hurdle> all{
        {"floor seams", {130, 168}, {{{160, 128}, {-2, 3}, 40}, {{36, 128}, {2, 3}, 40}}},
        {"wall seams", {36, 168}, {{{16, 112}, {-3, -2}, 40}, {{16, 16}, {-3, 2}, 40}}},
        {"inner corner", {208, 168}, {{{221, 128}, {4, 3}, 8}, {{275, 128}, {-4, 3}, 8}}},
        {"outer corner", {276, 168}, {{{220, 104}, {4, 4}, 6}, {{258, 112}, {3, 2}, 8}}},
        {"exact corridor", {352, 168}, {{{288, 128}, {3, 1}, 36}, {{390, 128}, {-3, 0}, 36}}},
        {"thin wall", {440, 168}, {{{416, 128}, {28, 0}, 2}, {{444, 120}, {-13, 0}, 3}}},
        {"slopes", {512, 168}, {{{460, 128}, {3, 0}, 20}, {{664, 128}, {-3, 0}, 20}}},
        {"valley", {584, 168}, {{{566, 100}, {0, 3}, 30}, {{572, 100}, {-1, 4}, 30}}},
        {"one-way platform", {720, 168}, {{{710, 128}, {0, -6}, 10}, {{710, 61}, {0, 6}, 10}}},
        {"lift", {848, 168}, {{{860, 128}, {-1, 2}, 20}, {{840, 100}, {0, 3}, 16}}},
        {"sideways platform",
         {952, 168},
         {{{940, 108}, {-1, 2}, 12}, {{962, 128}, {-1, 1}, 12}, {{962, 128}, {0, 2}, 12}}},
        {"crusher", {1056, 168}, {{{1050, 128}, {0, 2}, 56}, {{1028.5, 128}, {0, 2}, 56}}}};
    return all;
}

namespace {

/// A box, unless the mover takes only another body. Each stands where the box would.
Shape body_for(const Mover& mover, Vec corner) {
    if (!mover || (*mover)->fits(ShapeType::box, ShapeType::tiles))
        return BoxD{corner, corner + Vec{12, 16}};
    if ((*mover)->fits(ShapeType::circle, ShapeType::tiles)) return CircleD{corner + Vec{6, 10}, 6};
    return CapsuleD{corner + Vec{6, 6}, corner + Vec{6, 10}, 6};
}

}  // namespace

Job<std::vector<Score>> scores_of(Mover mover) {
    const Shape course = obstacle_course().terrain_for(0);
    std::vector<Score> scores;
    for (const Hurdle& hurdle : hurdles()) {
        Score& score = scores.emplace_back();
        for (const Hurdle::Run& trial : hurdle.runs) {
            const Shape body = body_for(mover, trial.corner);
            MoverRun run;
            for (int frame = 0; frame < trial.frames && score.passes() && !run.is_crushed;) {
                // No run is long enough for the solids to turn back.
                const Shape terrain = advanced(course, frame);
                try {
                    frame +=
                        try_now([&] { run.advance(mover, body, trial.motion, terrain); }) ? 1 : 0;
                    score = {run.faults, run.frame(body, terrain)};
                } catch (const InputError& error) {
                    score = {{}, {translated(body, run.at), terrain, trial.motion}, error.what()};
                }
                if (mover && (*mover)->is_foreign()) {
                    co_yield Pause{};
                }
            }
        }
        co_yield Pause{};
    }
    co_return scores;
}

}  // namespace graze::level
