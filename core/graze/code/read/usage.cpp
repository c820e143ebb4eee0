#include <algorithm>
#include <string_view>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/outline.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

constexpr int deepest_pattern = 3;
constexpr std::string_view signs = " + - * / < > <= >= ^ % += -= ";

class UsageStudy {
public:
    explicit UsageStudy(Outline& outline)
        : outline_(outline),
          tokens_(outline.tokens),
          grammar_(support_for(outline.language).grammar) {}

    void study(Variable& variable, const Function& function) {
        if (variable.name.empty()) return;
        for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
            if (tokens_[at] != variable.name || tokens_.is_any(at - 1, " . ?. ")) continue;
            if (!note_part(variable, at) && !note_unpacking(variable, at)) note_whole(variable, at);
            variable.is_flat = variable.is_flat || is_counted_in_twos(at);
        }
        // `origin[axis] - 1` is of a vector, and `corners[i]` of a list.
        if (variable.holds_numbers) variable.numbered = max<std::size_t>(variable.numbered, 2);
        variable.is_listed = variable.is_listed || (variable.is_indexed && !variable.holds_numbers);
    }

private:
    /// `for i = 1, #it, 2` or `i < it.length; i += 2`.
    bool is_counted_in_twos(std::size_t at) const {
        const std::size_t past = at + (tokens_[at + 1] == "-" ? 3 : 1);
        return (tokens_[at - 1] == "#" && tokens_.joined({past, past + 3}) == ",2do") ||
               (tokens_[at + 2] == "length" && tokens_[at + 5] == "+=" && tokens_[at + 6] == "2");
    }

    bool note_part(Variable& variable, std::size_t at) const {
        const Token& next = tokens_.at(at + 2);
        if (tokens_.is_any(at + 1, grammar_.member_signs)) {
            const bool is_key = next.text == "get" && tokens_.at(at + 4).kind == Token::Kind::text;
            variable.members.emplace(is_key ? tokens_.at(at + 4).inside_quotes() : next.text);
            variable.is_listed =
                variable.is_listed || is_among(next.text, " forEach map some every concat slice ");
            return true;
        }
        if (tokens_[at + 1] != "[") return false;
        if (next.kind == Token::Kind::text) {
            variable.members.emplace(next.inside_quotes());
        } else if (next.kind == Token::Kind::number && next.text.size() == 1 &&
                   tokens_[at + 3] == "]" && !tokens_.is_any(at + 4, " . [ ")) {
            variable.numbered =
                max(variable.numbered,
                    static_cast<std::size_t>(next.text[0] - '0') + 1 - grammar_.first_index);
        } else {
            const std::size_t past = tokens_.after(at + 1);
            variable.is_indexed = true;
            variable.is_looked_up = variable.is_looked_up || past > at + 6;
            variable.is_a_grid =
                variable.is_a_grid || (tokens_[past] == "[" && tokens_.at(past + 1).is_word());
            variable.holds_numbers =
                variable.holds_numbers ||
                (!tokens_.is_any(past, " . [ ") &&
                 (tokens_.is_any(at - 1, signs) || tokens_.is_any(past, signs)));
        }
        return true;
    }

    /// `x, y = it`, `[x, y] = it`, `{x, y} = it` or `x, y = unpack(it)`.
    bool note_unpacking(Variable& variable, std::size_t at) const {
        const bool is_call = tokens_[at - 1] == "(" && tokens_[at - 2] == "unpack";
        const std::size_t sign = is_call ? at - (tokens_[at - 3] == "." ? 5 : 3) : at - 1;
        const bool is_all = is_call || tokens_.starts_a_line(at + 1) ||
                            tokens_.is_any(at + 1, " ; ") ||
                            (tokens_[at + 1] == "," && grammar_.has_patterns);
        if (tokens_[sign] != "=" || !is_all || sign == 0) return false;
        const auto start_of = [this](std::size_t last) {
            return tokens_.is_any(last, " ) ] } ") ? min(tokens_.partner(last), last) : last;
        };
        std::size_t first = start_of(sign - 1);
        while (first >= 2 && tokens_[first - 1] == "," && !grammar_.has_patterns)
            first = start_of(first - 2);
        Variable pattern;
        for (const Stretch part : tokens_.split_at_commas({first, sign}))
            pattern.items.push_back(untyped_variable(tokens_, part));
        merge(variable, pattern.items.size() == 1 ? pattern.items.front() : pattern);
        return true;
    }

    void note_whole(Variable& variable, std::size_t at) const {
        variable.is_calculated_with = variable.is_calculated_with ||
                                      tokens_.is_any(at - 1, signs) ||
                                      tokens_.is_any(at + 1, signs);
        variable.is_listed =
            variable.is_listed || tokens_.is_any(at - 1, " of in # ") ||
            (tokens_[at - 1] == "(" && tokens_.is_any(at - 2, " len ipairs enumerate zip "));
        if (!tokens_.is_any(at - 1, " ( , ") || !tokens_.is_any(at + 1, " ) , ")) return;

        // It is handed on, so what the helper does with it counts too.
        std::size_t opening = at - 1;
        std::size_t position = 0;
        for (; opening < tokens_.size() && !tokens_.is_any(opening, " ( [ { "); --opening) {
            if (tokens_[opening] == ",") ++position;
            if (tokens_.is_any(opening, " ) ] } "))
                opening = min(tokens_.partner(opening), opening);
            if (at - opening > 200) return;
        }
        const auto helper =
            std::ranges::find(outline_.functions, tokens_[opening - 1], &Function::name);
        if (helper != outline_.functions.end() && position < helper->parameters.size())
            merge(variable, Variable(helper->parameters[position]));
    }

    static void merge(Variable& variable, const Variable& other) {
        variable.members.insert(other.members.begin(), other.members.end());
        if (variable.items.empty()) variable.items = other.items;
        variable.numbered = max(variable.numbered, other.numbered);
        variable.is_listed = variable.is_listed || other.is_listed;
        variable.is_flat = variable.is_flat || other.is_flat;
        variable.is_a_grid = variable.is_a_grid || other.is_a_grid;
        variable.is_looked_up = variable.is_looked_up || other.is_looked_up;
        variable.is_calculated_with = variable.is_calculated_with || other.is_calculated_with;
    }

    Outline& outline_;
    const Tokens& tokens_;
    const Grammar& grammar_;
};

}  // namespace

Variable untyped_variable(const Tokens& tokens, Stretch stretch, int depth) {
    Variable variable{.has_default = tokens.find(stretch, " = ") < stretch.end};
    if (tokens.at(stretch.begin).is_word()) variable.name = tokens[stretch.begin];
    if (!tokens.is_any(stretch.begin, " ( [ { ") || depth == deepest_pattern) return variable;
    for (const Stretch part : tokens.split_at_commas(tokens.inside(stretch.begin))) {
        if (tokens[stretch.begin] == "{") {
            variable.members.emplace(tokens[part.begin]);
        } else {
            variable.items.push_back(untyped_variable(tokens, part, depth + 1));
        }
    }
    return variable;
}

void study_usage(Outline& outline) {
    UsageStudy study(outline);
    // Each round reaches one call deeper.
    for (int round = 0; round < 4; ++round) {
        for (Function& function : outline.functions) {
            for (Variable& parameter : function.parameters) study.study(parameter, function);
            if (function.receiver) study.study(*function.receiver, function);
        }
    }
}

}  // namespace graze::code
