#include <fmt/format.h>

#include "bench/bench.hpp"
#include "graze/broadphase/crowd/crowd.hpp"
#include "graze/geometry/transform.hpp"

namespace graze::benchmarks {
namespace {

struct Workload {
    const char* name;
    SizeMix sizes;
    Layout layout;
    bool all_peers = true;
};

/// Rounded to float, so that Box2D's tree gets the very same boxes.
std::vector<BoxD> boxes_for(const Workload& work, std::size_t count) {
    const Crowd crowd({count, 0.25, work.sizes, work.layout, true});
    std::vector<BoxD> boxes;
    for (const Shape& shape : crowd.shapes())
        boxes.push_back(std::get<BoxD>(rounded_to({shape, shape}, Precision::float32).a));
    return boxes;
}

struct Outcome {
    double one_thread;
    double two_threads;
    double best_peer;
};

Outcome compare(const Workload& work, std::size_t count) {
    const std::vector<BoxD> boxes = boxes_for(work, count);
    const std::size_t pairs = broadphase::find_pairs(boxes).count;
    const auto checked = [&](const char* name, const std::function<std::size_t()>& search) {
        return [=] { require_equal(pairs, search(), name); };
    };
    const auto ours = [&](unsigned threads) {
        return checked("graze", [&boxes, threads] {
            return broadphase::find_pairs(boxes, {.threads = threads}).pairs.size();
        });
    };
    std::vector<Job> jobs{ours(1), ours(2)};
    for (const std::ptrdiff_t cutoff : {300, 1000, 3000}) {
        // CGAL is so slow on the large hard layouts that one cutoff must do.
        if (!work.all_peers && count > 100'000 && cutoff != 1000) continue;
        jobs.emplace_back(checked("CGAL", [&boxes, cutoff] { return peers::cgal(boxes, cutoff); }));
    }
    const std::vector<double> times = race(jobs, count > 100'000 ? 5 : 11);
    Outcome outcome{times[0], times[1], *std::min_element(times.begin() + 2, times.end())};
    std::string others = fmt::format("CGAL {:.0f}", outcome.best_peer);
    for (const auto& [name, search] : {std::pair{"Boost", &peers::boost_rtree},
                                       {"Chipmunk", peers::chipmunk_hash},
                                       {"Box2D", peers::box2d_tree}}) {
        if (!work.all_peers || (search == peers::box2d_tree && count > 100'000)) continue;
        const double time = race({checked(name, [&boxes, peer = search] { return peer(boxes); })},
                                 count > 100'000 ? 1 : 3)[0];
        others += fmt::format(", {} {:.0f}", name, time);
        outcome.best_peer = min(outcome.best_peer, time);
    }
    fmt::print(
        "{:<10}{:>8} boxes {:>8} pairs  {:6.1f} ms {:5.1f}x   two threads {:6.1f} ms {:5.1f}x   "
        "({} ms)\n",
        work.name, count, pairs, times[0], outcome.best_peer / times[0], times[1],
        outcome.best_peer / times[1], others);
    return outcome;
}

}  // namespace

void broad_phases() {
    double one_thread = 1;
    double two_threads = 1;
    for (const Workload& work : {Workload{"uniform", SizeMix::similar, Layout::uniform},
                                 {"mixed", SizeMix::mixed, Layout::uniform},
                                 {"clustered", SizeMix::similar, Layout::clusters},
                                 {"column", SizeMix::similar, Layout::column, false},
                                 {"outlier", SizeMix::similar, Layout::outlier, false}}) {
        const Outcome small = compare(work, 100'000);
        const Outcome large = compare(work, 1'000'000);
        fmt::print("{:<10}ten times the boxes take {:.1f}x the time\n", "",
                   large.one_thread / small.one_thread);
        if (!work.all_peers) continue;
        one_thread *= small.best_peer / small.one_thread * large.best_peer / large.one_thread;
        two_threads *= small.best_peer / small.two_threads * large.best_peer / large.two_threads;
    }
    fmt::print("geometric mean of the first three: {:.1f}x on one thread, {:.1f}x on two\n",
               std::pow(one_thread, 1.0 / 6), std::pow(two_threads, 1.0 / 6));
}

void moving_crowd() {
    for (const Layout layout : {Layout::uniform, Layout::clusters}) {
        Crowd crowd({.count = 100'000, .layout = layout});
        double seconds = 0;
        CrowdFrame frame;
        const double time = race(
            {[&] { frame = play_frame(crowd, seconds += 1.0 / 60, {.keep_structure = true}); }},
            121)[0];
        fmt::print(
            "100,000 moving shapes, {}, {} pairs: {:.1f} ms a frame, of which the last search "
            "{:.1f}\n",
            layout == Layout::uniform ? "uniform" : "clustered", frame.found.count, time,
            frame.search_ms);
    }
}

}  // namespace graze::benchmarks
