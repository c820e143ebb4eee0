#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "graze/analysis/verdict.hpp"
#include "graze/support/job.hpp"

namespace graze {

struct HuntOptions {
    std::uint64_t seed = 1;
    std::size_t cases = 120'000;     ///< The most that are tried.
    std::optional<PairTypes> types;  ///< Narrows an algorithm that takes any shapes.
};

struct HuntResult {
    bool finished = false;
    std::size_t tried = 0;
    std::size_t marginal_found = 0;
    std::size_t found = 0;        ///< Of the same kind as the example.
    std::optional<Pair> example;  ///< Shrunk. Empty if the algorithm was never wrong.
    Judgement judgement;          ///< On the example. Marginal only if no other kind was found.
    std::string error;   ///< If a user's code failed on the example, and so has no judgement.
    std::string remark;  ///< About values that it returned and that were not judged.
    /// As edge_case_in(), if no plausible pair went wrong.
    std::string edge_case;
    Quantities notes;       ///< On a bounce, from all the cases.
    bool is_judged = true;  ///< Otherwise the error is no fault of the code's.
};

/// Searches for a wrong answer, knowing nothing of the algorithm but its answers. It publishes how
/// many cases it has tried as it goes.
Job<HuntResult> hunt(Variant variant, HuntOptions options = {});

/// One or two sentences on what was tried and found.
std::string summary_of(const Variant& variant, const HuntResult& result);

}  // namespace graze
