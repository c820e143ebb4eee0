#include <fmt/format.h>

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "graze/code/languages/javascript/javascript.hpp"

namespace graze::code {
namespace {

/// Finds where statements start from the tokens alone. Where it cannot be sure, it adds nothing.
class StepMarker {
public:
    explicit StepMarker(const std::string& text)
        : text_(text), tokens_(text, Language::javascript) {}

    std::string marked() {
        search({0, tokens_.size()}, 0, 0);
        for (const Function& function : outline_of(text_, Language::javascript).functions) {
            if (tokens_[function.body.begin] == "{" || function.body.empty()) continue;
            additions_[tokens_.at(function.body.begin).offset] +=
                fmt::format("(grazeStep({}, {}, {{}}), ", function.body.begin,
                            tokens_.at(function.body.begin).line);
            additions_[tokens_.at(function.body.end - 1).end_offset()] += ')';
        }
        std::string text = text_;
        for (auto addition = additions_.rbegin(); addition != additions_.rend(); ++addition)
            text.insert(addition->first, addition->second);
        return text;
    }

private:
    bool closes_a_condition(std::size_t place) const {
        return tokens_[place] == ")" &&
               tokens_.is_any(tokens_.partner(place) - 1, " if for while switch catch with ");
    }

    bool is_block(std::size_t place) const {
        return tokens_[place] == "{" &&
               tokens_.is_any(place - 1, " ) => else do try finally catch ");
    }

    /// Looks for blocks in anything.
    void search(Stretch stretch, std::size_t owner, int depth) {
        for (std::size_t at = stretch.begin; at < stretch.end && depth < 100;
             at = tokens_.after(at)) {
            if (!tokens_.is_any(at, " ( [ { ")) continue;
            const bool is_function =
                is_block(at) && tokens_.is_any(at - 1, " ) => ") && !closes_a_condition(at - 1);
            const std::size_t inner = is_function ? at : owner;
            if (is_block(at) && inner != 0) mark_block(tokens_.inside(at), inner);
            search(tokens_.inside(at), inner, depth + 1);
        }
    }

    bool starts_a_statement(std::size_t at) const {
        const Token& before = tokens_.at(at - 1);
        if (!tokens_.at(at).is_word() ||
            tokens_.is_any(at, " else catch finally case default in of instanceof "))
            return false;
        if (tokens_[at] == "while" && before.text != "{" &&
            tokens_.is_any(tokens_.partner(at - 1) - 1, " do "))
            return false;
        if (tokens_.is_any(at - 1, " { ; } ")) return true;
        const bool ends_a_value = before.kind != Token::Kind::sign
                                      ? !is_keyword(before.text, Language::javascript)
                                      : tokens_.is_any(at - 1, " ) ] ++ -- ");
        return tokens_.starts_a_line(at) && ends_a_value && !closes_a_condition(at - 1);
    }

    void mark_block(Stretch block, std::size_t owner) {
        for (std::size_t start = block.begin; start < block.end; start = tokens_.after(start)) {
            if (!starts_a_statement(start)) continue;
            std::set<std::string_view> names;
            for (std::size_t at = start;
                 at < block.end && !is_block(at) &&
                 (at == start || !starts_a_statement(at) || tokens_.is_any(at - 1, " { "));
                 ++at) {
                if (tokens_.at(at).is_word() && !tokens_.is_any(at - 1, " . ?. ") &&
                    !is_keyword(tokens_[at], Language::javascript))
                    names.insert(tokens_[at]);
            }
            std::string getters;
            for (const std::string_view name : names)
                getters += fmt::format("{0}: () => {0}, ", name);
            additions_[tokens_.at(start).offset] +=
                fmt::format("grazeStep({}, {}, {{{}}}); ", owner, tokens_.at(start).line, getters);
        }
    }

    const std::string& text_;
    Tokens tokens_;
    std::map<std::size_t, std::string> additions_;
};

}  // namespace

std::string with_steps_recorded(const std::string& javascript) {
    return StepMarker(javascript).marked();
}

}  // namespace graze::code
