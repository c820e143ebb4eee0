#pragma once

#include <optional>
#include <string>

#include "graze/code/read/block_script.hpp"

namespace graze::code {

struct BlockAnswer {
    std::string meaning;      ///< Such as "`lit` being true".
    bool is_guessed = false;  ///< No word says whether that means a hit or a miss.
    std::string first_statement = {};
    std::string last_statement = {};
    std::vector<Stretch> kept = {};  ///< What still runs of the text that was replaced.
};

/// Changes the statements so that they return whether the shapes meet.
std::optional<BlockAnswer> make_it_answer(BareScript& script);

}  // namespace graze::code
