#pragma once

#include "graze/algorithms/algorithm.hpp"

namespace graze::broadphase {

enum class Kernel : std::uint8_t {
    box_box,
    circle_circle,
    box_circle,
    segment_circle,
    segment_segment
};

inline constexpr std::array all_kernels{Kernel::box_box, Kernel::circle_circle, Kernel::box_circle,
                                        Kernel::segment_circle, Kernel::segment_segment};

/// The id of the algorithm whose answers, in float, the kernel gives bit for bit.
std::string_view twin_of(Kernel kernel);
std::optional<Kernel> kernel_for(ShapeType a, ShapeType b);

/// The name of the instruction set that was picked for this machine.
std::string_view vector_target();

/// Pairs of one kind, laid out for the vector unit: blocks of 16 pairs, a row to a number.
class PairBatch {
public:
    static constexpr std::size_t block_pairs = 16;

    struct alignas(64) Row {
        std::array<float, block_pairs> lanes;
    };

    explicit PairBatch(Kernel kernel);

    /// The shapes may come in either order, and are rounded to float.
    void add(const Shape& a, const Shape& b);

    /// The numbers of both shapes, in the order of the kernel's name and the shapes' members.
    template <std::same_as<float>... Numbers>
    void add_numbers(Numbers... numbers) {
        const std::size_t lane = size_++ % block_pairs;
        if (lane == 0) rows_.resize(rows_.size() + width_);
        Row* row = &rows_[rows_.size() - width_];
        (((row++)->lanes[lane] = numbers), ...);
    }

    void clear();
    std::size_t size() const { return size_; }
    std::span<const Row> rows() const { return rows_; }

    /// Tests every pair.
    void run();
    bool hit(std::size_t pair) const {
        return (unsigned{hits_[pair / block_pairs]} >> (pair % block_pairs) & 1U) != 0;
    }

private:
    Kernel kernel_;
    std::size_t width_;
    std::size_t size_ = 0;
    std::vector<Row> rows_;
    std::vector<std::uint16_t> hits_;
};

/// For timing beside the algorithms. It counts in pairs, and runs whole blocks.
std::unique_ptr<Workload> kernel_workload(Kernel kernel, std::span<const Pair> pairs);

/// Writes a word of 16 answers for each block of rows.
void run_kernel(Kernel kernel, const PairBatch::Row* rows, std::span<std::uint16_t> hits);

}  // namespace graze::broadphase
