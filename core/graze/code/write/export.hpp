#pragma once

#include <memory>
#include <string>
#include <vector>

#include "graze/algorithms/algorithm.hpp"
#include "graze/code/read/language.hpp"

namespace graze {

std::vector<code::Language> languages_with_exports();

/// A sound algorithm as plain source that stands alone. It is translated from the very text that
/// Graze compiles and shows. Throws InputError for one that is flawed, or not plain enough.
std::string exported(const Algorithm& algorithm, code::Language language);
bool can_be_exported(const Algorithm& algorithm);

/// The sound algorithm to take home: one made for the pair if there is one, or else a general one.
std::shared_ptr<const Algorithm> recommended_algorithm(PairTypes types, const Question& question);

}  // namespace graze
