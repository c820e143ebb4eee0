#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "graze/analysis/verdict.hpp"
#include "graze/code/run/function_runner.hpp"

/// Trying a user's function on a few pairs, to learn how it should be read.
namespace graze::code {

/// Half are hits. All are near the border, where a wrong convention shows, and clear of it, where
/// rounding does not.
std::vector<Pair> telling_pairs(PairTypes types, const Question& question);
/// Pairs that are deep in each other, or else far apart. For a mover, they are short steps straight
/// into a wall, or else steps in open air.
std::vector<Pair> plain_pairs(PairTypes types, const Question& question, bool meeting);
/// Large shapes, from deep in each other to a little way apart.
std::vector<Pair> scattered_pairs(PairTypes types, const Question& question);
/// Small whole numbers, which often make shapes parallel, in line or of zero size.
std::vector<Pair> awkward_pairs(PairTypes types, const Question& question);

using Asker = std::function<std::vector<Reply>(std::span<const Pair>)>;

/// Code that is stuck is not asked about them all. Nor is very slow code, unless `is_patient`.
/// Without an `ask`, it is called in the usual way.
Job<std::vector<Reply>> probe(std::shared_ptr<const FunctionRunner> runner, std::vector<Pair> pairs,
                              bool is_patient = false, Asker ask = {});

/// Leniently: in float, and with a whole unit of skin.
Judgement rough_judgement(const FunctionRunner& runner, const Pair& pair, const Answer& answer);

}  // namespace graze::code
