#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <map>

#include "bench/bench.hpp"
#include "graze/algorithms/catalogue.hpp"
#include "graze/maps/error_map.hpp"
#include "graze/hunt/hunt.hpp"
#include "graze/timing/timing.hpp"

namespace graze::benchmarks {
namespace {

/// Keeps each benchmark's median, in nanoseconds for one pair.
class Medians final : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median")
                times[run.run_name.function_name] = run.GetAdjustedRealTime() / bench_pairs;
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
                mixed_pairs(usual_types(*algorithm), bench_pairs));
        benchmark::RegisterBenchmark(algorithm->id.c_str(),
                                     [work](benchmark::State& state) {
                                         while (state.KeepRunning()) work->run(0, bench_pairs);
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
    std::vector<std::pair<double, std::string>> maps;
    std::vector<std::pair<double, std::string>> hunts;
    for (const auto& algorithm : catalogue()) {
        const Variant variant(algorithm);
        if (algorithm->status != Status::sound)
            hunts.emplace_back(race({[&] { hunt(variant); }}, 1)[0], algorithm->id);
        const MapSubject subject{mixed_pairs(usual_types(*algorithm), 1)[0], variant};
        draw::Camera camera{.size = {1000, 800}};
        camera.fit(bounds_of(subject.contact_region()));
        maps.emplace_back(
            race({[&] { paint(compute_map(subject, camera).value(), draw::Theme::dark); }}, 7)[0],
            algorithm->id);
    }
    std::sort(maps.rbegin(), maps.rend());
    fmt::print("1000 x 800 map, painted: median {:.0f} ms; the slowest:\n",
               maps[maps.size() / 2].first);
    for (const auto& [time, id] : std::span(maps).first(10))
        fmt::print("  {:<40}{:4.0f} ms\n", id, time);
    const auto slowest = *std::max_element(hunts.begin(), hunts.end());
    fmt::print("slowest hunt of a flawed algorithm: {:.0f} ms ({})\n", slowest.first,
               slowest.second);
}

}  // namespace graze::benchmarks
