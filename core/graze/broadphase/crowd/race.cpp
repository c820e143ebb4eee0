#include "graze/broadphase/crowd/race.hpp"

#include <set>
#include <vector>

namespace graze {
namespace {

std::set<std::size_t> counts_for(const CrowdSource& source) {
    std::set<std::size_t> counts{source.size()};
    for (const std::size_t count :
         {10U, 30U, 100U, 300U, 1000U, 3000U, 10'000U, 30'000U, 100'000U, 200'000U}) {
        if (!source.scene || count < source.size()) counts.insert(count);
    }
    return counts;
}

void run_heat(Race& race, const Crowd& crowd, std::size_t method, bool is_the_shown_crowd,
              broadphase::Search search) {
    std::vector<Vec>& times = race.times.at(method);
    // A method that has fallen far behind runs on only for the crowd that is shown.
    if (!is_the_shown_crowd && !times.empty() && times.back().y > 400) return;
    search.method = broadphase::all_methods.at(method);
    const auto [time, found] = time_search(crowd.shapes(), search, 20);
    times.push_back({static_cast<double>(crowd.shapes().size()), time});
    if (!is_the_shown_crowd) return;
    race.tests.at(method) = found.tests;
    race.milliseconds.at(method) = time;
}

}  // namespace

Job<Race> run_race(CrowdSource source, Cancelled cancelled) {
    Race race;
    const broadphase::Search search{
        .keep_pairs = false, .cancelled = std::move(cancelled), .cell_scale = source.cell_scale};
    const std::set<std::size_t> counts = counts_for(source);
    for (const std::size_t count : counts) {
        const Crowd crowd = source.build(count);
        for (std::size_t method = broadphase::all_methods.size(); method-- > 0;) {
            run_heat(race, crowd, method, count == source.size(), search);
            co_yield race;
        }
    }
    co_return race;
}

}  // namespace graze
