#pragma once

#include "graze/algorithms/algorithm.hpp"
#include "graze/text/embedded.hpp"

namespace graze {

using AlgorithmList = std::vector<std::shared_ptr<const Algorithm>>;

/// Every built-in algorithm, in the order of algorithms/list.cmake.
const AlgorithmList& catalogue();

/// Null if there is none.
std::shared_ptr<const Algorithm> find_algorithm(std::string_view id,
                                                const AlgorithmList& among = catalogue());

/// Throws InputError, naming the ids that come nearest.
std::shared_ptr<const Algorithm> algorithm_named(std::string_view id);

/// The algorithms' own files, by their paths below algorithms/.
EmbeddedFiles algorithm_sources();

}  // namespace graze
