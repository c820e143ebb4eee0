#pragma once

#include <string>
#include <vector>

#include "graze/algorithms/algorithm.hpp"

namespace graze {

struct NamedPair {
    std::string name;
    Pair pair;
};

/// A test file for a user's function, in its language, which calls it as Graze does. Each pair is
/// as the function receives it. The function is run, to learn the form of its result, so in a page
/// this may throw NotYet. Throws InputError for anything but a function that loads.
std::string test_file(const Variant& variant, const std::vector<NamedPair>& cases);

}  // namespace graze
