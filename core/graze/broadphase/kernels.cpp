#include "graze/broadphase/kernels.hpp"

namespace graze::broadphase {
namespace {

struct KernelInfo {
    std::string_view twin;
    ShapeType a;
    ShapeType b;
    std::size_t width;  ///< Numbers in a pair.
};

constexpr std::array<KernelInfo, all_kernels.size()> kernel_infos{{
    {"box-box/inclusive", ShapeType::box, ShapeType::box, 8},
    {"circle-circle/squared", ShapeType::circle, ShapeType::circle, 6},
    {"box-circle/clamp", ShapeType::box, ShapeType::circle, 7},
    {"segment-circle/closest-point", ShapeType::segment, ShapeType::circle, 7},
    {"segment-segment/orientation", ShapeType::segment, ShapeType::segment, 8},
}};

const KernelInfo& info_of(Kernel kernel) {
    return kernel_infos.at(static_cast<std::size_t>(kernel));
}

/// A circle's fourth number is not used.
std::array<float, 4> numbers_of(const Shape& shape) {
    const auto of = [](Vec p, Vec q) {
        return std::array{cast<float>(p).x, cast<float>(p).y, cast<float>(q).x, cast<float>(q).y};
    };
    if (const auto* box = std::get_if<BoxD>(&shape)) return of(box->min, box->max);
    if (const auto* segment = std::get_if<SegmentD>(&shape)) return of(segment->from, segment->to);
    return of(std::get<CircleD>(shape).center, {std::get<CircleD>(shape).radius, 0});
}

class KernelWorkload final : public Workload {
public:
    KernelWorkload(Kernel kernel, std::span<const Pair> pairs) : kernel_(kernel), batch_(kernel) {
        for (const Pair& pair : pairs) batch_.add(pair.a, pair.b);
        hits_.resize(batch_.rows().size() / info_of(kernel).width);
    }

    void run(std::size_t /*first*/, std::size_t count) const override {
        // With no branch to predict, it makes no difference where a run begins.
        for (std::size_t blocks = count / PairBatch::block_pairs + 1; blocks > 0;) {
            const std::size_t now = min(blocks, hits_.size());
            run_kernel(kernel_, batch_.rows().data(), {hits_.data(), now});
            blocks -= now;
        }
    }
    void run_picked(std::span<const std::uint16_t> picks) const override { run(0, picks.size()); }
    void run_empty(std::size_t first, std::size_t count) const override { run(first, count); }
    std::size_t size() const override { return batch_.size(); }

private:
    Kernel kernel_;
    PairBatch batch_;
    mutable std::vector<std::uint16_t> hits_;
};

}  // namespace

std::string_view twin_of(Kernel kernel) {
    return info_of(kernel).twin;
}

std::optional<Kernel> kernel_for(ShapeType a, ShapeType b) {
    for (const Kernel kernel : all_kernels) {
        const KernelInfo& info = info_of(kernel);
        if ((info.a == a && info.b == b) || (info.a == b && info.b == a)) return kernel;
    }
    return std::nullopt;
}

PairBatch::PairBatch(Kernel kernel) : kernel_(kernel), width_(info_of(kernel).width) {}

void PairBatch::add(const Shape& a, const Shape& b) {
    const bool in_order = type_of(a) == info_of(kernel_).a;
    const std::array<float, 4> p = numbers_of(in_order ? a : b);
    const std::array<float, 4> q = numbers_of(in_order ? b : a);
    if (width_ == 6) add_numbers(p[0], p[1], p[2], q[0], q[1], q[2]);
    if (width_ == 7) add_numbers(p[0], p[1], p[2], p[3], q[0], q[1], q[2]);
    if (width_ == 8) add_numbers(p[0], p[1], p[2], p[3], q[0], q[1], q[2], q[3]);
}

void PairBatch::clear() {
    size_ = 0;
    rows_.clear();
}

void PairBatch::run() {
    hits_.resize(rows_.size() / width_);
    run_kernel(kernel_, rows_.data(), hits_);
}

std::unique_ptr<Workload> kernel_workload(Kernel kernel, std::span<const Pair> pairs) {
    return std::make_unique<KernelWorkload>(kernel, pairs);
}

}  // namespace graze::broadphase
