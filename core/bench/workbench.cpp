#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <map>

#include "bench/bench.hpp"
#include "graze/algorithms/catalogue.hpp"
#include "graze/analysis/hunt/hunt.hpp"
#include "graze/analysis/maps/error_map.hpp"
#include "graze/analysis/maps/map_picture.hpp"
#include "graze/analysis/timing/timing.hpp"
#include "graze/geometry/angle.hpp"
#include "graze/questions/sampling/generate.hpp"

namespace graze::benchmarks {
namespace {

/// Of the order of pairs, in one of Google Benchmark's iterations.
constexpr std::size_t stretch = 4096;

/// Milliseconds to work a map out and paint it.
double map_time(const MapSubject& subject, Detail detail) {
    draw::Camera camera{.size = {1000, 800}};
    camera.fit(subject.area_of_interest());
    return race({[&] { paint(compute_map(subject, camera, detail), draw::Theme::dark); }}, 5)[0];
}

PolygonD regular_polygon(int sides, double radius, double turn) {
    PolygonD polygon;
    for (int i = 0; i < sides; ++i) {
        const double angle = turn + 2 * std::numbers::pi * i / sides;
        polygon.points.push_back(Vec{std::cos(angle), std::sin(angle)} * radius);
    }
    return polygon;
}

std::string kind_of_map(const Algorithm& algorithm) {
    if (algorithm.asks().is_about_movers()) return "map of a mover";
    if (algorithm.asks().is_a_bounce()) return "map of a bounce";
    if (algorithm.takes.is_for_solids()) return "map with a solid";
    if (algorithm.asks().needs_motion()) return "map of a sweep";
    return algorithm.asks().is_yes_or_no() ? "map of an overlap" : "map of another question";
}

void print_slowest(std::vector<std::pair<double, std::string>> times, std::string_view what) {
    std::sort(times.rbegin(), times.rend());
    fmt::print("{}: median {:.0f} ms of {}; the slowest:\n", what, times[times.size() / 2].first,
               times.size());
    for (const auto& [time, id] : std::span(times).first(min<std::size_t>(times.size(), 14)))
        fmt::print("  {:<40}{:4.0f} ms\n", id, time);
}

/// Keeps each benchmark's median, in nanoseconds for one pair.
class Medians final : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median")
                times[run.run_name.function_name] = run.GetAdjustedRealTime() / stretch;
        }
    }

    std::map<std::string, double> times;
};

}  // namespace

void timer_against_google_benchmark() {
    std::vector<Variant> variants;
    for (const auto& algorithm : catalogue()) {
        const std::shared_ptr<const graze::Workload> work =
            variants.emplace_back(algorithm).prepare(
                pairs_to_time(algorithm->asks(), usual_types(*algorithm)));
        // Solids are timed on fewer pairs than the order draws on.
        if (work->size() < timed_pairs) {
            variants.pop_back();
            continue;
        }
        benchmark::RegisterBenchmark(algorithm->id.c_str(),
                                     [work](benchmark::State& state) {
                                         const auto order = unlearnable_order();
                                         for (std::size_t at = 0; state.KeepRunning();
                                              at = (at + stretch) % order.size())
                                             work->run_picked(order.subspan(at, stretch));
                                     })
            ->MinTime(0.004)
            ->Repetitions(41);
    }
    std::array<std::string, 2> words{"graze_bench", "--benchmark_enable_random_interleaving=true"};
    std::array arguments{words[0].data(), words[1].data()};
    int count = 2;
    benchmark::Initialize(&count, arguments.data());
    Medians theirs;
    benchmark::RunSpecifiedBenchmarks(&theirs);

    const BenchResult ours = bench(variants);
    std::vector<std::pair<double, std::string>> scales;
    for (std::size_t i = 0; i < variants.size(); ++i) {
        scales.emplace_back(ours.times[i].median() / theirs.times.at(variants[i]->id),
                            variants[i]->id);
    }
    std::sort(scales.begin(), scales.end());
    fmt::print(
        "`graze bench` over Google Benchmark: from {:.2f} ({}) to {:.2f} ({})\nso the ratio of any "
        "two algorithms agrees within {:.0f}%\n",
        scales.front().first, scales.front().second, scales.back().first, scales.back().second,
        100 * (scales.back().first / scales.front().first - 1));
}

void cost_of_marks() {
    const std::vector<TimedLoop> marked = marked_loops();
    const std::vector<TimedLoop> unmarked = unmarked_loops();
    for (std::size_t i = 0; i < marked.size(); ++i) {
        const std::vector<double> times = race({marked[i].run, unmarked[i].run}, 401);
        fmt::print("{:<34}{:6.1f} ns with the marks, {:.2f}x the time without\n", marked[i].id,
                   times[0] * 1e6 / 4096, times[0] / times[1]);
    }
}

void maps_and_hunts() {
    using Times = std::vector<std::pair<double, std::string>>;
    std::map<std::string, Times> groups;
    const auto time_map = [&groups](const std::string& group, const MapSubject& subject) {
        groups[group + ", sharp"].emplace_back(map_time(subject, Detail::borders),
                                               subject.variant->id);
        groups[group + ", every pixel"].emplace_back(map_time(subject, Detail::every_pixel),
                                                     subject.variant->id);
    };
    for (const auto& algorithm : catalogue()) {
        const Variant variant(algorithm);
        if (algorithm->status != Status::sound) {
            groups["hunt of a flawed algorithm"].emplace_back(
                race({[&] { hunt(variant).finish(); }}, 1)[0], algorithm->id);
        }
        time_map(kind_of_map(*algorithm),
                 {pairs_to_time(algorithm->asks(), usual_types(*algorithm))[0], variant});
        const Pair polygons{regular_polygon(32, 60, 0.1), regular_polygon(32, 90, 0)};
        if (algorithm->fits(polygons)) time_map("map of two 32-gons", {polygons, variant});
    }
    for (const auto& [group, times] : groups) print_slowest(times, group);
}

}  // namespace graze::benchmarks
