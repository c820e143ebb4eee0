#include <cmath>
#include <memory>
#include <numbers>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "bench/bench.hpp"
#include "graze/algorithms/catalogue.hpp"
#include "graze/import/input.hpp"
#include "graze/questions/sampling/random_solids.hpp"
#include "graze/referee/impact.hpp"
#include "graze/referee/solids/slide.hpp"

namespace graze::benchmarks {
namespace {

constexpr std::size_t tries = 4096;

/// Ledges and pillars, which fill about a fifth of it.
Shape level_of(int side) {
    Random random(7);
    Tiles tiles{{}, {16, 16}, static_cast<std::size_t>(side)};
    tiles.cells.resize(tiles.columns * tiles.columns);
    for (int count = side * side / 25; count > 0; --count) {
        const int start = random.integer(0, side * side - 1);
        const int step = random.chance(0.7) ? 1 : side;
        for (int i = random.integer(2, 9); i > 0; --i)
            tiles.cells[static_cast<std::size_t>((start + i * step) % (side * side))] = Tiles::full;
    }
    return tiles_shape(std::move(tiles));
}

/// They start clear, all over the level. Their numbers are floats, for Box2D's sake.
std::vector<Pair> paths_in(const Shape& level, bool as_rays, double reach) {
    Random random(8);
    std::vector<Pair> paths;
    while (paths.size() < tries) {
        const Vec start =
            center_of(bounds_of(level)) + random.point(size_of(bounds_of(level)).x / 2);
        const Vec way = rotated(Vec{reach, 0}, random.between(0, 2 * std::numbers::pi));
        const BoxD body{start, start + Vec{12, 16}};
        if (relation_of(body, level) != Relation::separate) continue;
        paths.push_back(
            rounded_to(as_rays ? Pair{SegmentD{start, start + way}, level} : Pair{body, level, way},
                       Precision::float32));
    }
    return paths;
}

Job running(const char* id, const std::vector<Pair>& paths) {
    const std::shared_ptr<const graze::Workload> work = Variant(algorithm_named(id)).prepare(paths);
    return [work] { work->run(0, tries); };
}

void small_against_large(const Shape& small, const Shape& large) {
    const auto compare = [&](const char* what, bool as_rays, const auto& job_for) {
        const std::vector<Pair> few = paths_in(small, as_rays, as_rays ? 48 : 8);
        const std::vector<Pair> many = paths_in(large, as_rays, as_rays ? 48 : 8);
        const std::vector<double> times = race({job_for(few), job_for(many)}, 21);
        fmt::print("{:<24}{:7.0f} ns on 100 x 100 tiles, {:7.0f} ns on 1000 x 1000: {:.2f}x\n",
                   what, times[0] * 1e6 / tries, times[1] * 1e6 / tries, times[1] / times[0]);
    };
    compare("the referee's slide", false, [](const std::vector<Pair>& paths) -> Job {
        return [&paths] {
            for (const Pair& pair : paths) slide(pair.a, {}, pair.motion.value(), pair.b);
        };
    });
    compare("the referee's ray", true, [](const std::vector<Pair>& paths) -> Job {
        return [&paths] {
            for (const Pair& pair : paths) first_hit(std::get<SegmentD>(pair.a), pair.b);
        };
    });
    compare("ray/grid-walk", true,
            [](const std::vector<Pair>& paths) { return running("ray/grid-walk", paths); });
}

void rays_against_box2d(const Shape& level, double reach) {
    const std::vector<Pair> paths = paths_in(level, true, reach);
    std::vector<BoxD> boxes;
    for (const Piece& piece : pieces_of(level)) boxes.push_back(bounds_of(piece.shape));
    std::vector<SegmentD> rays;
    rays.reserve(paths.size());
    for (const Pair& path : paths) rays.push_back(std::get<SegmentD>(path.a));
    std::vector<double> theirs;
    const std::vector<double> times =
        race({running("ray/grid-walk", paths), peers::box2d_rays(boxes, rays, theirs)}, 21);
    const Variant ours(algorithm_named("ray/grid-walk"));
    std::size_t alike = 0;
    for (std::size_t i = 0; i < tries; ++i)
        alike += abs(ours.run(paths[i]).time.value_or(2) - theirs[i]) < 1e-3 ? 1U : 0U;
    require_equal(alike, tries, "rays with the same t");
    fmt::print(
        "rays {:2} tiles long among {:6} tiles: {:4.0f} ns, and Box2D's tree {:5.0f} ns: {:.1f}x\n",
        reach / 16, boxes.size(), times[0] * 1e6 / tries, times[1] * 1e6 / tries,
        times[1] / times[0]);
}

std::vector<Vec> spiral(int points) {
    std::vector<Vec> ring;
    for (int i = 0; i < points; ++i) {
        const double angle = 0.01 * (i < points / 2 ? i : points - 1 - i);
        ring.push_back(rotated(Vec{(i < points / 2 ? 23 : 20) + angle, 0}, angle));
    }
    return ring;
}

std::vector<Vec> comb(int points) {
    std::vector<Vec> ring;
    for (int tooth = 0; tooth < points / 4; ++tooth) {
        const double x = 2.0 * tooth;
        ring.insert(ring.end(), {{x, tooth == 0 ? 1010.0 : 1000},
                                 {x, 0},
                                 {x + 1, 0},
                                 {x + 1, tooth + 1 == points / 4 ? 1010.0 : 1000}});
    }
    return ring;
}

void time_opening(const char* what, const std::string& text) {
    fmt::print("opening {:<32}{:5.0f} ms\n", what,
               race({[&] {
                        parse_whole({"file", text});
                    }},
                    5)[0]);
}

std::string as_tmx(const Tiles& tiles) {
    std::string text = fmt::format(
        R"(<map width="{0}" height="{0}" tilewidth="16" tileheight="16"><tileset firstgid="1"/>)"
        R"(<layer name="Walls" width="{0}" height="{0}"><data encoding="csv">)",
        tiles.columns);
    for (const std::uint16_t cell : tiles.cells) text += cell == Tiles::empty ? "0," : "1,";
    text.pop_back();
    return text + "</data></layer></map>";
}

}  // namespace

void levels() {
    const Shape small = level_of(100);
    const Shape large = level_of(1000);
    small_against_large(small, large);
    for (const Shape* level : {&small, &large}) {
        for (const double reach : {48.0, 640.0}) rays_against_box2d(*level, reach);
    }
    time_opening("a 1000 x 1000 Tiled map", as_tmx(*form_in<Tiles>(large)));
    for (const auto& [what, ring] : {std::pair("a spiral of 100,000 points", spiral(100'000)),
                                     {"a comb of 100,000 points", comb(100'000)}}) {
        time_opening(what, R"({"graze":2,"shapes":[{"type":"outline","points":)" +
                               JsonText::array_of(ring).text() + "}]}");
    }
}

}  // namespace graze::benchmarks
