#include "graze/code/read/block_words.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "graze/code/read/lexer.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/format.hpp"

namespace graze::code {

std::optional<bool> says_they_meet(std::string_view text) {
    std::vector<std::string> words;
    for (const std::string& part : split_at(text, " \t\r\n\"'`.,:;!?()[]{}/*#-=")) {
        for (std::string& word : words_in(part)) words.push_back(std::move(word));
    }
    const auto has = [&words](std::string_view choices) {
        return std::ranges::any_of(
            words, [choices](const std::string& word) { return is_among(word, choices); });
    };
    const auto has_a_stem = [&words](std::string_view stems) {
        return std::ranges::any_of(split_at(stems, " "), [&words](const std::string& stem) {
            return std::ranges::any_of(
                words, [&stem](const std::string& word) { return word.starts_with(stem); });
        });
    };
    const bool says_apart = has(" miss missed misses apart outside clear free safe false ") ||
                            has_a_stem("separat disjoint avoid") ||
                            holds_any(text, {"相离", "分离", "外れ"});
    const bool says_meet =
        has(" hit hits inside within yes true ") ||
        has_a_stem("colli colis colid kolli overlap intersect touch contact crash") ||
        holds_any(text, {"碰撞", "碰到", "相交", "重叠", "衝突", "当た", "接触", "重な", "충돌",
                         "толкнов", "ересе"});
    const bool is_denied =
        has(" no not non none never without dont doesnt nao sem sin pas aucune kein keine "
            "nicht ") ||
        holds_any(text, {"n't", "n’t", "不", "没", "未", "无", "無", "ない", "ません", "なし", "않",
                         "없", "안 ", "não", "Não", "нет", "Нет", "не ", "Не "});
    if (says_apart || says_meet) return says_apart == is_denied;
    return words.size() == 1 && words.front() == "no" ? std::optional(false) : std::nullopt;
}

}  // namespace graze::code
