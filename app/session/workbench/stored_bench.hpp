#pragma once

#include <optional>
#include <string>
#include <vector>

#include "session/session.hpp"
#include "session/stored_fields.hpp"

namespace graze {

/// What a view holds of the choices on the workbench, whichever tab is showing.
struct StoredBench {
    const Question* question = &questions::overlap();
    std::optional<std::size_t> selected;
    std::optional<std::size_t> pinned;
    Lineup lineup;
    std::vector<std::string> verdicts;  ///< For when it is embedded.
    Overlays overlays;
    std::optional<std::size_t> step;  ///< Empty for the last.
    bool verdicts_hidden = false;
    Framing camera;
    FrameClock clock;
};

/// For a scene of so many bodies.
void bench_fields(StoredFields& field, StoredBench& stored, std::size_t bodies);
StoredBench stored_bench(const Session& session, Audience audience);
/// For when that scene is on the workbench.
void restore_bench(Session& session, const StoredBench& stored, std::size_t bodies);

}  // namespace graze
