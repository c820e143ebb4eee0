#include "graze/crowd/race.hpp"

#include <set>

namespace graze {

void run_race(const CrowdSource& source, const std::function<bool()>& cancelled,
              const std::function<void(Race)>& publish) {
    using broadphase::all_methods;
    std::set<std::size_t> counts{source.size()};
    for (const std::size_t count :
         {10U, 30U, 100U, 300U, 1000U, 3000U, 10'000U, 30'000U, 100'000U, 200'000U}) {
        if (!source.scene || count < source.size()) counts.insert(count);
    }
    Race race;
    for (const std::size_t count : counts) {
        const Crowd crowd = source.build(count);
        for (std::size_t i = all_methods.size(); i-- > 0;) {
            // A method that has fallen far behind runs on only for the crowd that is shown.
            if (count != source.size() && !race.times.at(i).empty() &&
                race.times.at(i).back().y > 400)
                continue;
            const auto [time, found] = time_search(
                crowd.shapes(),
                {.method = all_methods.at(i), .keep_pairs = false, .cancelled = cancelled}, 20);
            if (cancelled()) return;
            race.times.at(i).push_back({static_cast<double>(count), time});
            if (count == source.size())
                std::tie(race.tests.at(i), race.milliseconds.at(i)) = std::pair(found.tests, time);
            publish(race);
        }
    }
}

}  // namespace graze
