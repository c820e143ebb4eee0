#include "graze/code/read/game_words.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "graze/code/read/vocabulary.hpp"
#include "graze/text/format.hpp"

namespace graze::code {

bool is_only_for_show(const Tokens& tokens, Stretch callee) {
    const auto is_of_a_show = [](const std::string& word) {
        return is_among(word, " log logger sound sounds sfx zzfx audio music song songs ");
    };
    for (std::size_t at = callee.begin; at < callee.end; at = tokens.after(at)) {
        const std::vector<std::string> words = words_in(tokens[at]);
        if (std::ranges::any_of(words, is_of_a_show)) return true;
        if (at + 1 == callee.end && !words.empty())
            return is_among(words.front(), " play draw render shake ");
    }
    return false;
}

bool sets_a_game_up(std::string_view name) {
    return is_among(plain_name(name),
                    " init initialize initialise setup preload create load onload start main "
                    "initgame setupgame startgame loadgame gameinit domcontentloaded ");
}

}  // namespace graze::code
