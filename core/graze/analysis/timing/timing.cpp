#include "graze/analysis/timing/timing.hpp"

#include <utility>

#include "graze/broadphase/kernels.hpp"
#include "graze/questions/sampling/generate.hpp"

namespace graze {

using Mode = Stopwatch::Mode;

PairTypes usual_types(const Algorithm& algorithm) {
    if (const std::optional<PairTypes> own = algorithm.types()) return *own;
    const bool takes_a_box = algorithm.fits(ShapeType::box, ShapeType::circle);
    return {takes_a_box ? ShapeType::box : ShapeType::segment, ShapeType::circle,
            algorithm.asks().needs_motion()};
}

std::vector<Pair> pairs_to_time(const Question& question, PairTypes types) {
    if (!question.is_a_bounce()) return mixed_pairs(types, timed_pairs);
    // Few of those are contacts. These are dear to make, so each serves with several velocities.
    Random random(timed_pairs);
    std::vector<Pair> pairs;
    pairs.reserve(timed_pairs);
    while (pairs.size() < timed_pairs) {
        Pair pair = question.random_case(random, types, Placement::scattered);
        for (int turn = 0; turn < 16; ++turn) {
            pairs.push_back(pair);
            pair.motion = random.direction() * length(pair.motion.value());
        }
    }
    return pairs;
}

BenchResult bench(std::span<const Variant> variants, std::size_t rounds) {
    BenchResult result{std::vector<Series>(variants.size(), Series(rounds)), Series(rounds)};
    if (variants.empty()) return result;
    std::vector<Stopwatch> watches;
    std::shared_ptr<const Workload> workload;
    for (const Variant& variant : variants) {
        const std::shared_ptr<const Workload> own =
            variant.prepare(pairs_to_time(variant->asks(), usual_types(*variant.algorithm)));
        watches.emplace_back(own, Mode::mixed);
        if (!workload || !variant->is_foreign()) workload = own;
    }
    Stopwatch nothing(workload, Mode::empty_loop);
    // A processor takes about a millisecond to reach full speed in a new loop of dense arithmetic.
    // The same lead-in finds the batch size.
    const auto settled_sample = [](Stopwatch& watch, double budget) {
        for (int lead_in = 0; lead_in < 3; ++lead_in) watch.sample(budget);
        return watch.sample(budget);
    };
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < watches.size(); ++i)
            result.times[i].add(settled_sample(watches[i], 4e5));
        result.empty_loop.add(settled_sample(nothing, 2e4));
    }
    return result;
}

const Timings::Entry* Timings::find(const Variant& variant) const {
    for (const Entry& entry : entries) {
        if (entry.variant == variant && !entry.mixed.empty()) return &entry;
    }
    return nullptr;
}

const Series* Timings::fastest(Series Entry::*series) const {
    const Series* best = nullptr;
    for (const Entry& entry : entries) {
        const Series& times = entry.*series;
        if (!times.empty() && (best == nullptr || times.median() < best->median())) best = &times;
    }
    return best;
}

void LiveTimer::aim(const Pair& pair, std::span<const Variant> wanted) {
    const bool times_bounces = !wanted.empty() && wanted.front()->asks().is_a_bounce() &&
                               questions::bounce().accepts(pair);
    if (types_ != types_of(pair) || times_bounces_ != times_bounces) {
        *this = {};
        types_ = types_of(pair);
        times_bounces_ = times_bounces;
        mixed_ = pairs_to_time(times_bounces ? questions::bounce() : questions::overlap(), *types_);
    }
    std::vector<Timings::Entry> entries;
    std::vector<Watches> watches;
    rounds_left_ = 16;
    for (const Variant& variant : wanted) {
        if (!variant->fits(pair)) continue;
        const std::shared_ptr<const Workload> one = variant.prepare({&pair, 1});
        if (const Timings::Entry* old = timings_.find(variant)) {
            entries.push_back(*old);
            watches.push_back(watches_[static_cast<std::size_t>(old - timings_.entries.data())]);
            watches.back().this_pair.replace(one);
            if (old->mixed.samples().size() < 48) rounds_left_ = 48;
            continue;
        }
        entries.push_back({variant});
        watches.push_back({{one, Mode::one_pair}});
        rounds_left_ = 56;
    }
    timings_.entries = std::move(entries);
    watches_ = std::move(watches);
    if (watches_.empty() || !clock_can_time()) rounds_left_ = 0;

    const auto vector_twin = broadphase::kernel_for(type_of(pair.a), type_of(pair.b));
    if (!vector_twin || watches_.empty() ||
        !timings_.entries.front().variant->asks().is_yes_or_no()) {
        on_kernel_.reset();
        timings_.kernel = {};
    } else if (!on_kernel_) {
        on_kernel_.emplace(kernel_workload(*vector_twin, mixed_), Mode::mixed);
    }
}

void LiveTimer::tick() {
    if (settled()) return;
    constexpr double budget = 15'000;
    if (turn_ < 2 * watches_.size()) {
        Timings::Entry& entry = timings_.entries[turn_ / 2];
        Watches& watches = watches_[turn_ / 2];
        if (!watches.mixed) {
            const std::shared_ptr<const Workload> many = entry.variant.prepare(mixed_);
            watches.mixed.emplace(many, Mode::mixed);
            if (!on_nothing_) on_nothing_.emplace(many, Mode::empty_loop);
        }
        if (turn_ % 2 == 0 || entry.this_pair.empty()) {
            entry.this_pair.add(watches.this_pair.sample(budget));
        } else {
            entry.mixed.add(watches.mixed->sample(budget));
        }
        ++turn_;
        return;
    }
    turn_ = 0;
    --rounds_left_;
    if (on_kernel_) timings_.kernel.add(on_kernel_->sample(budget));
    if (on_nothing_) timings_.empty_loop.add(on_nothing_->sample(budget / 2));
}

Job<Timings> time_live(std::shared_ptr<LiveTimer> timer, Pair pair, std::vector<Variant> variants) {
    timer->aim(pair, variants);
    while (!timer->settled()) {
        try_now([&timer] { timer->tick(); });
        co_yield timer->timings();
    }
    co_return timer->timings();
}

}  // namespace graze
