#pragma once

#include <functional>

#include "graze/analysis/verdict.hpp"
#include "graze/sampling/generate.hpp"

namespace graze {

struct HuntOptions {
    std::uint64_t seed = 1;
    std::size_t cases = 120'000;     ///< The most that are tried.
    std::optional<PairKinds> kinds;  ///< Narrows an algorithm that takes any shapes.
    std::function<bool()> cancelled;
};

struct HuntResult {
    std::size_t tried = 0;
    std::size_t marginal_found = 0;
    std::optional<Pair> example;  ///< Shrunk. Empty if the algorithm was never wrong.
    Judgement judgement;          ///< On the example. Marginal only if no other kind was found.
};

/// Searches for a wrong answer, knowing nothing of the algorithm but its answers.
HuntResult hunt(const Variant& variant, const HuntOptions& options = {});

/// One sentence on what was tried and found.
std::string summary_of(const HuntResult& result);

}  // namespace graze
