#include "graze/broadphase/strip_layout.hpp"

#include "graze/questions/sampling/random.hpp"

namespace graze::broadphase {
namespace {

std::vector<BoxD> sample_of(const Items& items) {
    std::vector<BoxD> sample(
        min<std::size_t>(items.count, std::clamp<std::size_t>(items.count / 128, 128, 8192)));
    const std::size_t stride = items.count / sample.size();
    Random random;
    std::uint8_t exact = 0;
    for (std::size_t i = 0; i < sample.size(); ++i)
        items.read(i * stride + random.bits() % stride, {&sample[i], 1}, {&exact, 1});
    return sample;
}

/// How many of some pairs overlap on one axis. No cut across that axis parts them.
int crowding_along(std::span<const BoxD> sample, double Vec::*axis) {
    int overlaps = 0;
    const std::size_t stride = sample.size() / 64 + 1;
    for (std::size_t i = 0; i < sample.size(); i += stride) {
        for (std::size_t j = 0; j < i; j += stride) {
            overlaps += static_cast<int>(sample[i].min.*axis <= sample[j].max.*axis) &
                        static_cast<int>(sample[j].min.*axis <= sample[i].max.*axis);
        }
    }
    return overlaps;
}

}  // namespace

StripLayout::StripLayout(const Items& items) {
    std::vector<BoxD> sample = sample_of(items);
    upright_ = crowding_along(sample, &Vec::y) > 2 * crowding_along(sample, &Vec::x) + 8;
    sampled_ = sample[0];
    for (const BoxD& box : sample) sampled_ = joined(sampled_, box);
    // Float is finest near its origin, so that goes in the middle of the crowd.
    const auto middle = sample.begin() + static_cast<std::ptrdiff_t>(sample.size() / 2);
    for (const auto axis : {&Vec::x, &Vec::y}) {
        std::nth_element(
            sample.begin(), middle, sample.end(),
            [axis](const BoxD& p, const BoxD& q) { return p.min.*axis < q.min.*axis; });
        origin_.*axis = middle->min.*axis;
    }
    choose_cuts(sample, items.count);

    first_strip_.assign(slots + 1, 0);
    if (size() > 2) {
        slot_origin_ = cuts_[1];
        slots_per_unit_ = min(1e30F, (slots - 1) / (cuts_[size() - 1] - cuts_[1]));
    }
    for (std::size_t strip = 1; strip < size(); ++strip) ++first_strip_[slot_of(cuts_[strip]) + 1];
    for (std::size_t slot = 1; slot <= slots; ++slot) first_strip_[slot] += first_strip_[slot - 1];
}

void StripLayout::choose_cuts(std::span<const BoxD> sample, std::size_t count) {
    std::vector<float> lows;
    std::vector<float> highs;
    for (const BoxD& box : sample) {
        lows.push_back(record_of(box, 0).low);
        highs.push_back(record_of(box, 0).high);
    }
    std::sort(lows.begin(), lows.end());
    std::sort(highs.begin(), highs.end());

    // A strip should hold enough to repay its sort, and several times what its cut duplicates.
    const std::size_t least = max<std::size_t>(8, 1024 * sample.size() / count);
    constexpr double held_per_duplicate = 7;
    cuts_ = {-INFINITY};
    std::size_t held = 0;
    std::size_t ended = 0;
    std::size_t crossings = 0;
    for (std::size_t i = 0; i + least / 2 < lows.size(); ++i) {
        while (highs[ended] < lows[i]) ++ended;
        const std::size_t crossing = i - ended;
        crossings += crossing;
        ++held;
        // One count from a sample is noisy, so the strip's average must be low too, unless the
        // count shows that a crowded row has ended.
        const auto here = static_cast<double>(crossing);
        const double expected = std::clamp(
            static_cast<double>(crossings) / static_cast<double>(held), here, 2 * here + 4);
        if (held < least || static_cast<double>(held) < held_per_duplicate * expected ||
            lows[i] <= cuts_.back())
            continue;
        cuts_.push_back(lows[i]);
        held = crossings = 0;
    }
    cuts_.push_back(INFINITY);
}

BoxD StripLayout::outline_of(std::size_t strip) const {
    const auto axis = upright_ ? &Vec::x : &Vec::y;
    BoxD outline = sampled_;
    outline.min.*axis = max(outline.min.*axis, static_cast<double>(cuts_[strip]) + origin_.*axis);
    outline.max.*axis =
        min(outline.max.*axis, static_cast<double>(cuts_[strip + 1]) + origin_.*axis);
    return outline;
}

}  // namespace graze::broadphase
