#include "graze/broadphase/kernels.hpp"

// Highway compiles this file once for each instruction set, and picks one at run time. Each
// kernel does its twin's operations in its twin's order, with masks in place of branches.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "graze/broadphase/vector/kernel_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, PairBatch::block_pairs>;
using Floats = hn::Vec<Tag>;
using Hits = hn::Mask<Tag>;

/// Some lanes of one block.
struct Numbers {
    const PairBatch::Row* rows;
    std::size_t lane;

    HWY_INLINE Floats operator[](std::size_t row) const {
        return hn::Load(Tag(), rows[row].lanes.data() + lane);
    }
};

HWY_INLINE Floats dot_lanes(Floats ax, Floats ay, Floats bx, Floats by) {
    return hn::Add(hn::Mul(ax, bx), hn::Mul(ay, by));
}

/// Whether the point (x, y) is within the circle in rows 4 to 6.
HWY_INLINE Hits in_circle(Numbers n, Floats x, Floats y) {
    const Floats dx = hn::Sub(n[4], x);
    const Floats dy = hn::Sub(n[5], y);
    return hn::Le(dot_lanes(dx, dy, dx, dy), hn::Mul(n[6], n[6]));
}

HWY_INLINE Hits box_box(Numbers n) {
    return hn::And(hn::And(hn::Le(n[4], n[2]), hn::Le(n[0], n[6])),
                   hn::And(hn::Le(n[5], n[3]), hn::Le(n[1], n[7])));
}

HWY_INLINE Hits circle_circle(Numbers n) {
    const Floats dx = hn::Sub(n[3], n[0]);
    const Floats dy = hn::Sub(n[4], n[1]);
    const Floats reach = hn::Add(n[2], n[5]);
    return hn::Lt(dot_lanes(dx, dy, dx, dy), hn::Mul(reach, reach));
}

HWY_INLINE Hits box_circle(Numbers n) {
    return in_circle(n, hn::Min(hn::Max(n[4], n[0]), n[2]), hn::Min(hn::Max(n[5], n[1]), n[3]));
}

HWY_INLINE Hits segment_circle(Numbers n) {
    const Floats zero = hn::Zero(Tag());
    const Floats along_x = hn::Sub(n[2], n[0]);
    const Floats along_y = hn::Sub(n[3], n[1]);
    const Floats length2 = dot_lanes(along_x, along_y, along_x, along_y);
    const Floats projected = dot_lanes(hn::Sub(n[4], n[0]), hn::Sub(n[5], n[1]), along_x, along_y);
    const Floats raw = hn::IfThenElseZero(hn::Gt(length2, zero), hn::Div(projected, length2));
    const Floats fraction = hn::Min(hn::Max(raw, zero), hn::Set(Tag(), 1));
    return in_circle(n, hn::Add(n[0], hn::Mul(along_x, fraction)),
                     hn::Add(n[1], hn::Mul(along_y, fraction)));
}

/// Whether the segment in rows `other` on reaches the line of the one in rows `line` on.
HWY_INLINE Hits reaches_line(Numbers n, std::size_t line, std::size_t other) {
    const Floats along_x = hn::Sub(n[line + 2], n[line]);
    const Floats along_y = hn::Sub(n[line + 3], n[line + 1]);
    const Floats first = hn::Sub(hn::Mul(along_x, hn::Sub(n[other + 1], n[line + 1])),
                                 hn::Mul(along_y, hn::Sub(n[other], n[line])));
    const Floats second = hn::Sub(hn::Mul(along_x, hn::Sub(n[other + 3], n[line + 1])),
                                  hn::Mul(along_y, hn::Sub(n[other + 2], n[line])));
    return hn::And(hn::Le(hn::Min(first, second), hn::Zero(Tag())),
                   hn::Ge(hn::Max(first, second), hn::Zero(Tag())));
}

HWY_INLINE Hits ranges_meet(Numbers n, std::size_t axis) {
    return hn::And(hn::Le(hn::Min(n[axis], n[axis + 2]), hn::Max(n[axis + 4], n[axis + 6])),
                   hn::Le(hn::Min(n[axis + 4], n[axis + 6]), hn::Max(n[axis], n[axis + 2])));
}

HWY_INLINE Hits segment_segment(Numbers n) {
    return hn::And(hn::And(ranges_meet(n, 0), ranges_meet(n, 1)),
                   hn::And(reaches_line(n, 0, 4), reaches_line(n, 4, 0)));
}

template <Hits (*test)(Numbers)>
HWY_INLINE std::uint16_t run_block(const PairBatch::Row* rows) {
    unsigned word = 0;
    for (std::size_t lane = 0; lane < PairBatch::block_pairs; lane += hn::Lanes(Tag())) {
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(Tag(), test({rows, lane}), bits.data());
        word |= (bits[0] | unsigned{bits[1]} << 8U) << lane;
    }
    return static_cast<std::uint16_t>(word);
}

template <Hits (*test)(Numbers), std::size_t width>
void run_blocks(const PairBatch::Row* rows, std::uint16_t* hits, std::size_t blocks) {
    // Beyond the cache, reading several stretches at once keeps more loads in flight, and the
    // hardware's own prefetching stops at the edge of each page.
    constexpr std::size_t streams = 8;
    constexpr std::size_t blocks_ahead = 2;
    const std::size_t stretch = blocks > 1024 ? (blocks - blocks_ahead) / streams : 0;
    for (std::size_t first = 0; first < stretch; ++first) {
        for (std::size_t block = first; block < streams * stretch; block += stretch) {
            for (std::size_t row = 0; row < width; ++row)
                hwy::Prefetch(rows + (block + blocks_ahead) * width + row);
            hits[block] = run_block<test>(rows + block * width);
        }
    }
    for (std::size_t block = streams * stretch; block < blocks; ++block)
        hits[block] = run_block<test>(rows + block * width);
}

void run_rows(Kernel kernel, const PairBatch::Row* rows, std::uint16_t* hits, std::size_t blocks) {
    switch (kernel) {
        case Kernel::box_box: return run_blocks<box_box, 8>(rows, hits, blocks);
        case Kernel::circle_circle: return run_blocks<circle_circle, 6>(rows, hits, blocks);
        case Kernel::box_circle: return run_blocks<box_circle, 7>(rows, hits, blocks);
        case Kernel::segment_circle: return run_blocks<segment_circle, 7>(rows, hits, blocks);
        case Kernel::segment_segment: return run_blocks<segment_segment, 8>(rows, hits, blocks);
    }
}

const char* target_name() {
    return hwy::TargetName(HWY_TARGET);
}

}  // namespace graze::broadphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::broadphase {

HWY_EXPORT(run_rows);
HWY_EXPORT(target_name);

void run_kernel(Kernel kernel, const PairBatch::Row* rows, std::span<std::uint16_t> hits) {
    HWY_DYNAMIC_DISPATCH(run_rows)(kernel, rows, hits.data(), hits.size());
}

std::string_view vector_target() {
    const std::string_view name = HWY_DYNAMIC_DISPATCH(target_name)();
    return name.starts_with("AVX3") ? "AVX-512" : name;
}

}  // namespace graze::broadphase
#endif
