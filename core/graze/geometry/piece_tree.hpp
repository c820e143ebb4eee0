#pragma once

#include <optional>
#include <span>
#include <vector>

#include "graze/geometry/piece.hpp"

namespace graze {

/// Pieces, in a tree of boxes that never changes.
class PieceTree {
public:
    PieceTree() = default;
    explicit PieceTree(std::vector<Piece> pieces);

    std::optional<BoxD> bounds() const {
        return nodes_.empty() ? std::nullopt : std::optional(nodes_[1]);
    }
    /// In the order in which they were given.
    void visit_near(const BoxD& area, const PieceVisitor& visit) const;

private:
    struct Leaf {
        BoxD bounds;
        std::size_t piece;
    };

    void build(std::size_t node, std::span<Leaf> leaves);
    void search(std::size_t node, std::span<const Leaf> leaves, const BoxD& area,
                std::vector<std::size_t>& found) const;

    std::vector<Piece> pieces_;
    std::vector<Leaf> leaves_;
    /// The children of node n are 2n and 2n + 1, each with half of its leaves.
    std::vector<BoxD> nodes_;
};

}  // namespace graze
