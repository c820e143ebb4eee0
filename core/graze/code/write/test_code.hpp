// To be deleted once its two users include pair_test.hpp.
#pragma once

#include "graze/code/write/pair_test.hpp"

namespace graze {

using code::Language;

inline std::string test_code(const Pair& pair, Language language, bool touching = true,
                             const Question& asked = questions::overlap()) {
    return pair_test(pair, language, touching, asked);
}

}  // namespace graze
