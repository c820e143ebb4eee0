#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "graze/analysis/flight/flight.hpp"
#include "graze/classroom/lesson.hpp"
#include "state/pairing.hpp"

namespace graze {

/// The pair in view, the question about it, and the algorithms that answer.
struct Subject : ActivePair {
    Pair pair;
    const Question* question = &questions::overlap();
    /// The question that the user chose, if this pair lacks what it needs. Overlap stands in.
    const Question* unfit = nullptr;
    Answer exact;
    std::vector<Variant> variants;  ///< Empty only for two solids, which no algorithm takes.
    std::size_t chosen = 0;

    /// Where a move is cut into frames, `pair` is the frame in which the shapes meet.
    struct Frame {
        int number;
        Pair whole_move;
    };
    std::optional<Frame> frame;

    bool is_asked() const { return unfit == nullptr && !variants.empty(); }
    const Variant& variant() const { return variants[chosen]; }
    const Pair& whole_move() const { return frame ? frame->whole_move : pair; }
};

/// What a tab wants to know about the scene.
struct SubjectQuery {
    const Question* question = nullptr;  ///< Null if it has no pair in view.
    FrameClock clock;
    /// A lesson names its own pair and algorithms, and an exercise has the reader's.
    const classroom::LessonStep* step = nullptr;
    std::shared_ptr<const Algorithm> attempt;

    bool operator==(const SubjectQuery&) const = default;
};

class SubjectFinder {
public:
    /// Does nothing while all that the subject depends on stays the same.
    void update(std::optional<Subject>& subject, const Workbench& bench, Neighbours& neighbours,
                const SubjectQuery& query);

private:
    struct Key {
        std::uint64_t revision = 0;
        std::optional<std::size_t> selected;
        std::optional<std::size_t> pinned;
        Lineup lineup;
        SubjectQuery query;

        bool operator==(const Key&) const = default;
    };

    Key key_;
    std::map<const Question*, std::string> stand_ins_;
};

}  // namespace graze
