#pragma once

#include "graze/maps/error_map.hpp"
#include "state/neighbours.hpp"
#include "state/workbench.hpp"

namespace graze {

struct Row {
    Variant variant;
    std::optional<Judgement> judgement;  ///< Empty if it is unticked or failed.
    std::string failure;                 ///< A script's error.
};

/// If `steps` is given, it gets the variant's trace.
Row judged_row(Variant variant, const Pair& pair, Trace* steps = nullptr);

/// The selected shape and its partner, with every result for them.
struct ActivePair {
    std::size_t a = 0;
    std::size_t b = 0;
    Pair pair;
    Contact contact;
    std::optional<std::string> note;
    std::vector<Row> rows;  ///< Never empty: GJK fits everything.
    std::size_t chosen_row = 0;
    Trace trace;  ///< Of the chosen algorithm, as are the claims.
    std::vector<Claim> claims;

    const Row& chosen() const { return rows[chosen_row]; }
    const Row* find(std::string_view id) const;
    /// The variants that gave an answer.
    std::vector<Variant> running() const;
    std::optional<MapSubject> map_subject(const Overlays& overlays) const;
};

/// What follows from the workbench, worked out again only when that changes.
class Findings {
public:
    void update(const Workbench& bench);

    const Neighbours& neighbours() const { return neighbours_; }
    const ActivePair* active() const { return active_ ? &*active_ : nullptr; }

private:
    struct Key {
        std::uint64_t revision = 0;
        std::optional<std::size_t> selected;
        std::optional<std::size_t> pinned;
        std::optional<FrameClock> frames;
        bool operator==(const Key&) const = default;
    };

    Key key_;
    Lineup lineup_;
    Neighbours neighbours_;
    std::optional<ActivePair> active_;
};

}  // namespace graze
