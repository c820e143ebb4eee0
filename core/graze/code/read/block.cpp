#include "graze/code/read/block.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "graze/code/read/adapter.hpp"
#include "graze/code/read/block_answer.hpp"
#include "graze/code/read/needs.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// Only a name that says so makes it a test of overlap, whose opposite is then wrong.
std::string_view block_name(bool is_guessed) {
    return is_guessed ? "statements" : "overlap_test";
}

/// Whether the statements use it, and it works out something other than their answer.
bool serves_a_block(const BareScript& script, const Function& function) {
    const Tokens& tokens = script.tokens;
    if (&function == adapter_in(script.outline)) {
        return calls(script.outline, function, block_name(true)) ||
               calls(script.outline, function, block_name(false));
    }
    std::size_t mentions = 0;
    bool is_called = false;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] != function.name) continue;
        ++mentions;
        is_called = is_called || (script.is_bare(at) && tokens[at + 1] == "(");
    }
    bool says_yes_or_no = false;
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        const Stretch value{at + 1, min(script.past_expression(at + 1), function.body.end)};
        says_yes_or_no = says_yes_or_no ||
                         (tokens[at] == "return" && tokens.find(value, " ? if ") == value.end &&
                          tokens.find(value, " true false True False < <= > >= ") < value.end);
    }
    const Question* question = question_in_name(function.name);
    return mentions > 1 && !function.parameters.empty() && !function.receiver &&
           !(is_called && says_yes_or_no) && (question == nullptr || !question->can_miss());
}

/// Statements about gravity or the score compare numbers too.
bool speaks_of_shapes(const BareScript& script) {
    return std::ranges::any_of(script.outline.words, [](const std::string& name) {
        return std::ranges::any_of(words_in(name), [](const std::string& word) {
            return is_among(word, " left right r radius width w circle rect box ") ||
                   (word.size() <= 2 && word.ends_with('x'));
        });
    });
}

/// As in `overlaps(other) {`, which was pasted without its class.
bool has_a_method(const BareScript& script) {
    const Tokens& tokens = script.tokens;
    for (std::size_t at = script.all.begin; at < script.all.end; ++at) {
        if (script.is_bare(at) && tokens.at(at).is_word() && tokens[at + 1] == "(" &&
            !is_keyword(tokens[at], script.language) && tokens.starts_a_line(at) &&
            tokens.is_any(tokens.after(at + 1), " { : "))
            return true;
    }
    return false;
}

bool looks_like_a_block(const BareScript& script) {
    constexpr std::string_view of_a_game =
        " while class love export exports module require __name__ addEventListener "
        "requestAnimationFrame setInterval function def ";
    const auto serves = [&script](const Function& one) { return serves_a_block(script, one); };
    return !script.tokens.unmatched() && script.has(script.all, " < <= > >= ") &&
           !script.has(script.all, of_a_game) && speaks_of_shapes(script) &&
           !has_a_method(script) && std::ranges::all_of(script.outline.functions, serves);
}

/// Finds what stands for the shapes, and takes out the statements that give it its values.
class BlockInputs {
public:
    BlockInputs(BareScript& script, const BlockAnswer& answer)
        : script_(script), tokens_(script.tokens), answer_(answer) {}

    /// Empty if the statements move their shapes, and so are more than a test.
    std::vector<std::string> take() {
        std::vector<std::string> names;
        for (const BareScript::Assignment& one : script_.assignments) {
            if (!is_an_example(one)) continue;
            for (const Stretch target : one.targets) add(names, tokens_[target.begin]);
            take_out(one);
        }
        std::erase_if(names, [this](const std::string& name) {
            // A test that has `w2` for `h2` by mistake never reads the second.
            const std::vector<std::string> words = words_in(name);
            const bool is_of_a_shape =
                words.size() == 2 && is_among(words[1], " 1 2 ") && means_something(words[0]);
            return !is_of_a_shape && !is_read(name);
        });
        std::vector<std::string> unset;
        for (std::size_t at = script_.all.begin; at < script_.all.end; ++at) {
            if (script_.is_bare(at) && runs(at) && script_.is_a_variable(at) &&
                !is_given_a_value(tokens_[at]) && std::ranges::count(names, tokens_[at]) == 0)
                add(unset, tokens_[at]);
        }
        for (const std::string& name : by_owner(unset)) names.push_back(name);
        const auto is_moved = [this](const std::string& name) { return is_changed(name); };
        return std::ranges::any_of(names, is_moved) ? std::vector<std::string>() : names;
    }

private:
    static void add(std::vector<std::string>& names, std::string_view name) {
        if (std::ranges::count(names, name) == 0) names.emplace_back(name);
    }

    /// `x1, x2, w2, w1` come in the order of a test, and a function would take `x1, w1, x2, w2`.
    static std::vector<std::string> by_owner(std::vector<std::string> names) {
        const auto owner_of = [](const std::string& name) {
            const std::vector<std::string> words = words_in(name);
            if (std::isdigit(static_cast<unsigned char>(name.back())) != 0 && name.size() <= 7 &&
                words.size() == 2 && means_something(words.front()))
                return words.back();
            if (words.size() > 1) return joined_text({words.begin(), words.end() - 1}, "");
            return name.size() == 2 ? name.substr(0, 1) : std::string();
        };
        std::vector<std::string> owners;
        for (const std::string& name : names) add(owners, owner_of(name));
        // A bare `r` or `radius` goes with the centre.
        const auto place_of = [&](const std::string& name) {
            const auto circle = std::ranges::find_if(owners, [](const std::string& owner) {
                return owner == "c" || type_called(owner) == ShapeType::circle;
            });
            const bool is_a_radius = is_among(name, " r radius ") && circle != owners.end();
            return is_a_radius ? circle : std::ranges::find(owners, owner_of(name));
        };
        std::ranges::stable_sort(names, {}, place_of);
        return names;
    }

    bool runs(std::size_t at) const {
        return !script_.is_replaced(at) || std::ranges::any_of(answer_.kept, [at](Stretch kept) {
            return kept.begin <= at && at < kept.end;
        });
    }

    bool is_read(const std::string& name) const {
        for (std::size_t at = script_.all.begin; at < script_.all.end; ++at) {
            if (tokens_[at] == name && runs(at) && script_.is_a_variable(at)) return true;
        }
        return false;
    }

    bool is_changed(const std::string& name) const {
        for (std::size_t at = script_.all.begin; at < script_.all.end; ++at) {
            if (tokens_[at] != name || !runs(at) || !script_.is_bare(at)) continue;
            const bool is_a_member = tokens_[at + 1] == ".";
            const std::size_t sign = is_a_member ? at + 3 : at + 1;
            if (tokens_.is_any(sign, " += -= *= ++ -- ") ||
                (is_a_member && tokens_[sign] == "=" && tokens_.is_any(at + 2, " x y ")))
                return true;
        }
        return false;
    }

    bool is_given_a_value(std::string_view name) const {
        if (is_among(name,
                     " Math math table string console document io np numpy pygame Number "
                     "Infinity NaN PI true false True False nil null None undefined float "
                     "int ") ||
            script_.outline.defines(name))
            return true;
        for (std::size_t at = 0; at < script_.all.end; ++at) {
            if (tokens_[at] != name || tokens_[at - 1] == "." || !runs(at)) continue;
            std::size_t past = at + 1;
            while (tokens_[past] == "," && tokens_.at(past + 1).is_word()) past += 2;
            const bool is_set = tokens_.is_any(past, " = in of => ") && script_.is_bare(at) &&
                                tokens_[at - 1] != "{" &&
                                (tokens_[at - 1] != "," || tokens_[past] != "=" || is_a_target(at));
            if (at < script_.all.begin || is_set || is_a_target(at) ||
                (script_.is_bare(at) && tokens_.is_any(at - 1, " let var local import as lambda ")))
                return true;
        }
        return false;
    }

    bool is_a_target(std::size_t at) const {
        return std::ranges::any_of(script_.assignments, [at](const BareScript::Assignment& one) {
            return std::ranges::any_of(one.targets, [at](Stretch target) {
                return target.begin == at && target.end == at + 1;
            });
        });
    }

    /// Whether it is only numbers, or a shape made of them, or what the user is asked to type.
    bool is_a_literal(Stretch value) const {
        if (script_.has(value, " input prompt read ")) return true;
        int numbers = 0;
        for (std::size_t at = value.begin; at < value.end; ++at) {
            const Token& token = tokens_.at(at);
            numbers += token.kind == Token::Kind::number ? 1 : 0;
            const bool is_a_name = token.is_word() && !tokens_.is_any(at + 1, " ( . = : ") &&
                                   !tokens_.is_any(at, " new true false True False ");
            if (is_a_name || tokens_.is_any(at, " Math math range min max pow * / ^ < > "))
                return false;
        }
        return numbers >= (script_.has(value, " ( [ { ") ? 2 : 1);
    }

    /// `box = {}`, if the lines after it fill that in.
    bool is_filled_in(const BareScript::Assignment& one) const {
        const auto fills_it = [&](const BareScript::Assignment& other) {
            const Stretch target = other.targets.front();
            return target.end > target.begin + 1 &&
                   tokens_[target.begin] == tokens_.joined(one.targets.front()) &&
                   is_an_example(other);
        };
        return tokens_.joined(one.value) == "{}" &&
               std::ranges::any_of(script_.assignments, fills_it);
    }

    /// Whether it gives variables the only values that they ever have, for the sake of an example.
    bool is_an_example(const BareScript::Assignment& one) const {
        const auto is_fixed = [&](Stretch target) {
            const std::string name = tokens_.joined(target);
            const auto sets_it_again = [&](const BareScript::Assignment& other) {
                return &other != &one && runs(other.value.begin) &&
                       std::ranges::any_of(other.targets, [&](Stretch again) {
                           return tokens_.joined(again) == name;
                       });
            };
            const bool is_counted = target.end == target.begin + 1 &&
                                    tokens_.at(one.value.begin).kind == Token::Kind::number &&
                                    !means_something(plain_name(name)) && is_changed(name);
            return !is_among(plain_name(name), " eps epsilon tolerance pi tau ") && !is_counted &&
                   std::ranges::none_of(script_.assignments, sets_it_again);
        };
        return !script_.is_conditional(one.value.begin) &&
               tokens_[one.targets.front().begin - 1] != "for" &&
               tokens_[one.targets.front().begin - 3] != "for" &&
               (is_a_literal(one.value) || is_filled_in(one)) &&
               std::ranges::all_of(one.targets, is_fixed);
    }

    void take_out(const BareScript::Assignment& one) {
        Stretch all{one.targets.front().begin, one.value.end};
        if (tokens_[all.begin - 1] == "," || tokens_[all.end] == ",")
            return script_.replace(all, fmt::format("graze_unused{} = 0", all.begin));
        all.begin -= tokens_.is_any(all.begin - 1, " local let var const ") ? 1U : 0U;
        all.end += tokens_[all.end] == ";" ? 1U : 0U;
        script_.replace(all, "");
    }

    BareScript& script_;
    const Tokens& tokens_;
    const BlockAnswer& answer_;
};

/// A `def` needs a line of its own, so the first empty lines give way to those that are added.
std::string python_function(const std::string& parameters, const std::string& indent,
                            const std::string& body, const BlockAnswer& answer) {
    std::vector<std::string> lines{
        fmt::format("def {}({}):", block_name(answer.is_guessed), parameters)};
    if (!answer.first_statement.empty()) lines.push_back(' ' + indent + answer.first_statement);
    std::size_t added = lines.size();
    for (const std::string_view line : split_lines(body)) {
        const bool is_idle = trimmed(line).empty() || trimmed(line).starts_with('#');
        if (is_idle && added > 0 && (lines.size() < 2 || !lines.back().ends_with('\\'))) {
            --added;
        } else {
            lines.push_back(' ' + std::string(line));
        }
    }
    if (!answer.last_statement.empty()) lines.push_back(' ' + indent + answer.last_statement);
    return joined_text(lines, "\n");
}

std::string as_a_function(const BareScript& script, const std::string& parameters,
                          const BlockAnswer& answer) {
    const std::string_view text = script.text;
    std::size_t from = script.tokens.at(script.all.begin).offset;
    const std::size_t to = script.tokens.at(script.all.end - 1).end_offset();
    std::string function = script.changed_text(from, to);
    if (script.language == Language::python) {
        const std::size_t line = text.rfind('\n', from) + 1;
        const std::string indent(text.substr(line, from - line));
        function = python_function(parameters, indent, indent + function, answer);
        from = line;
    } else {
        function = fmt::format(
            fmt::runtime(script.language == Language::lua ? "function {}({}) {} {} {} end"
                                                          : "function {}({}) {{ {}; {}; {} }}"),
            block_name(answer.is_guessed), parameters, answer.first_statement, function,
            answer.last_statement);
    }
    return fmt::format("{}{}{}", text.substr(0, from), function, text.substr(to));
}

/// A parameter cannot be called `this`.
std::string with_self_for_this(std::string_view text, Language language) {
    std::string changed(text);
    for (const Token& token : split_into_tokens(text, language)) {
        if (token.text == "this") changed.replace(token.offset, 4, "self");
    }
    return changed;
}

}  // namespace

std::optional<Block> block_in(std::string_view text, Language language) {
    constexpr std::size_t longest = 8000;
    const LanguageFacts& facts = facts_of(language);
    if (text.size() > longest || facts.is_compiled || !facts.has_functions) return std::nullopt;
    const std::string renamed = with_self_for_this(text, language);
    BareScript script(renamed, language);
    if (!looks_like_a_block(script)) return std::nullopt;
    const std::optional<BlockAnswer> answer = make_it_answer(script);
    if (!answer) return std::nullopt;
    const std::vector<std::string> inputs = BlockInputs(script, *answer).take();
    if (inputs.size() < 2) return std::nullopt;
    return Block{as_a_function(script, joined_text(inputs, ", "), *answer),
                 printable(fmt::format("The test is in no function, so Graze sets {} itself, and "
                                       "takes {} for a hit.",
                                       joined_text(inputs, ", "), answer->meaning))};
}

std::optional<Language> language_of_block(std::string_view text) {
    const Tokens tokens(text.substr(0, 8000), Language::lua);
    const auto has = [&tokens](std::string_view words) {
        return tokens.find({0, tokens.size()}, words) < tokens.size();
    };
    const bool has_braces =
        holds_any(text, {"&&", "||", ";\n", "Math.", "console.", ") {", "){"}) ||
        has(" let const var ");
    const Language language = has(" then local elseif ") ? Language::lua
                              : has_braces               ? Language::javascript
                                                         : Language::python;
    const bool is_typed =
        language == Language::javascript && has(" float double int bool boolean ");
    const bool is_prose = !holds_any(text, {"(", "=", "."}) || has(" the is of ");
    const bool is_code = !is_typed && (!is_prose || holds_any(text, {"#", "//", "--"}));
    return is_code && block_in(text, language) ? std::optional(language) : std::nullopt;
}

}  // namespace graze::code
