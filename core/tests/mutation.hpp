#pragma once

#include <cstdlib>
#include <string>
#include <vector>

#include "graze/questions/sampling/random.hpp"

namespace graze {

/// GRAZE_FUZZ_ROUNDS makes a run longer. `slowness` shortens it, for a test whose rounds are slow.
inline int fuzz_rounds(int usual, int slowness = 1) {
    const char* const setting = std::getenv("GRAZE_FUZZ_ROUNDS");
    return setting != nullptr ? std::stoi(setting) / slowness : usual;
}

/// With up to four cuts, repeats or awkward insertions.
inline std::string mutated(std::string text, Random& random) {
    const std::vector<std::string> pieces{"1e999",
                                          "-0",
                                          "1e-320",
                                          "1e12",
                                          "nan",
                                          "\"",
                                          "[",
                                          "]",
                                          "{",
                                          "}",
                                          "(",
                                          ")",
                                          ",",
                                          "/*",
                                          "\\",
                                          "\n",
                                          "<",
                                          ">",
                                          "null",
                                          "\xFF",
                                          "\xEF\xBB\xBF",
                                          std::string(1, '\0'),
                                          "0x",
                                          "EMPTY",
                                          "4294967296",
                                          "-",
                                          "\\ud800",
                                          "[]",
                                          "{}",
                                          " "};
    for (int changes = random.integer(1, 4); changes > 0 && !text.empty(); --changes) {
        const std::size_t at = random.bits() % text.size();
        const auto span = static_cast<std::size_t>(random.integer(0, 12));
        const std::size_t digit = min(text.find_first_of("0123456789", at), text.size());
        switch (random.integer(0, 5)) {
            case 0: text.erase(at, span); break;
            case 1: text.insert(at, text.substr(random.bits() % text.size(), 4 * span)); break;
            case 2: text.replace(at, span / 4, random.pick(pieces)); break;
            case 3: text.replace(digit, 1, random.pick(pieces)); break;
            case 4: text.replace(digit, 1, std::to_string(random.integer(-9, 9))); break;
            default: text.resize(random.chance(0.2) ? at : text.size());
        }
    }
    return text;
}

}  // namespace graze
