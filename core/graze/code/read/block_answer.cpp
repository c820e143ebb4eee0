#include "graze/code/read/block_answer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graze/code/read/block_words.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

class AnswerFinder {
public:
    explicit AnswerFinder(BareScript& script)
        : script_(script), tokens_(script.tokens), all_(script.all) {
        for (const BareScript::Assignment& one : script.assignments) {
            if (one.targets.size() == 1 && is_a_truth(one.value))
                truths_.emplace_back(tokens_.joined(one.targets.front()), &one);
        }
        for (std::size_t at = all_.begin; at < all_.end; ++at) {
            const bool is_a_member = tokens_[at - 1] == ".";
            const bool prints = is_a_member ? tokens_.is_any(at - 2, " console io document ")
                                            : tokens_.is_any(at, " print alert ");
            if (!prints || !script.is_bare(at) || !tokens_.is_any(at, " print alert log write "))
                continue;
            const bool has_brackets = tokens_[at + 1] == "(";
            prints_.push_back({{is_a_member ? at - 2 : at, tokens_.after(at + 1)},
                               has_brackets ? tokens_.inside(at + 1) : Stretch{at + 1, at + 2}});
        }
    }

    std::optional<BlockAnswer> find() {
        if (script_.has(all_, " return ")) return BlockAnswer{"a true result", true};
        for (const auto way : {&AnswerFinder::by_a_plain_if, &AnswerFinder::by_printed_words,
                               &AnswerFinder::by_a_printed_value, &AnswerFinder::by_a_variable,
                               &AnswerFinder::by_the_last_if, &AnswerFinder::by_a_bare_condition}) {
            if (std::optional<BlockAnswer> answer = (this->*way)()) return answer;
        }
        return std::nullopt;
    }

private:
    struct Print {
        Stretch call;
        Stretch arguments;
    };
    using Truth = std::pair<std::string, const BareScript::Assignment*>;

    bool is_python() const { return script_.language == Language::python; }
    bool is_lua() const { return script_.language == Language::lua; }
    bool is_text(std::size_t at) const { return tokens_.at(at).kind == Token::Kind::text; }
    std::string literal(bool value) const {
        return is_python() ? (value ? "True" : "False") : (value ? "true" : "false");
    }
    std::string as_a_hit(std::string_view code, bool is_a_hit) const {
        const bool has_words = is_python() || is_lua();
        return is_a_hit ? fmt::format("({})", code)
                        : fmt::format("({}({}))", has_words ? "not " : "!", code);
    }

    /// Whether it is true, false or a comparison, and chooses between no other values.
    bool is_a_truth(Stretch value) const {
        if (value.end == value.begin + 1 && tokens_.is_any(value.begin, " true false True False "))
            return true;
        const std::size_t choice = tokens_.find(value, " or ");
        const bool chooses =
            script_.has(value, " ? if ") ||
            (choice < value.end && !script_.has({choice, value.end}, " < <= > >= ") &&
             script_.has(value, " < <= > >= "));
        const auto is_in_it = [&](const Truth& truth) {
            return script_.has(value, ' ' + truth.first + ' ');
        };
        return !chooses && !value.empty() && tokens_[value.begin] != "{" &&
               (script_.has(value, " < <= > >= ") || std::ranges::any_of(truths_, is_in_it));
    }

    /// What the strings of a call say, and where each is.
    std::vector<std::pair<std::size_t, bool>> words_of(const Print& print) const {
        std::vector<std::pair<std::size_t, bool>> said;
        for (std::size_t at = print.arguments.begin; at < print.arguments.end; ++at) {
            const bool is_a_word = is_text(at) || tokens_.is_any(at, " true false True False ");
            if (const auto meets = is_a_word ? says_they_meet(tokens_[at]) : std::nullopt)
                said.emplace_back(at, *meets);
        }
        return said;
    }

    /// The variable that a call shows, also in the middle of a string. Empty if it shows none.
    std::string truth_in(const Print& print) const {
        for (const auto& [name, assignment] : truths_) {
            if (script_.has(print.arguments, ' ' + name + ' ') ||
                script_.text_of(print.arguments).find('{' + name + '}') != std::string::npos)
                return name;
        }
        return "";
    }

    BlockAnswer kept_in_a_variable(std::string meaning, bool is_guessed, bool at_first) const {
        const char* const declared = is_python() ? "" : is_lua() ? "local " : "let ";
        return {std::move(meaning), is_guessed,
                fmt::format("{}graze_hit = {}", declared, literal(at_first)), "return graze_hit"};
    }

    std::optional<BlockAnswer> by_printed_words() {
        std::vector<const Print*> telling;
        std::set<bool> said;
        std::string meaning;
        for (const Print& print : prints_) {
            const auto words = words_of(print);
            const bool chooses = words.size() == 2 && words[0].second != words[1].second &&
                                 script_.has(print.arguments, " ? if or ");
            if (!chooses && (words.empty() || !script_.is_conditional(print.call.begin) ||
                             !truth_in(print).empty()))
                continue;
            if (chooses && tokens_.find(print.arguments, " ? if or ") == print.arguments.end)
                return std::nullopt;
            telling.push_back(&print);
            for (const auto& [at, meets] : words) {
                said.insert(meets);
                if (meets || meaning.empty())
                    meaning = fmt::format("{}printing {}", meets ? "" : "not ", tokens_[at]);
            }
        }
        if (telling.empty() || !tell_it_all(telling, said.size())) return std::nullopt;
        for (const Print* print : telling) keep_what_it_says(*print);
        return kept_in_a_variable(meaning, false, !said.contains(true));
    }

    /// A message that is not known can only be the one other answer. And messages from two
    /// separate `if`s that say the same are each about a part of the test.
    bool tell_it_all(const std::vector<const Print*>& telling, std::size_t answers) const {
        const auto is_unknown = [this](const Print& print) {
            return script_.is_conditional(print.call.begin) && is_text(print.arguments.begin) &&
                   print.arguments.end == print.arguments.begin + 1 && words_of(print).empty();
        };
        if (answers + static_cast<std::size_t>(std::ranges::count_if(prints_, is_unknown)) > 2)
            return false;
        for (std::size_t at = telling.front()->call.end; at < telling.back()->call.begin; ++at) {
            if (answers == 1 && tokens_[at] == "if" && tokens_[at - 1] != "else" &&
                !script_.is_conditional(at))
                return false;
        }
        return true;
    }

    void keep_what_it_says(const Print& print) {
        const auto words = words_of(print);
        if (words.size() != 2 || !script_.has(print.arguments, " ? if or "))
            return script_.replace(print.call, "graze_hit = " + literal(words.back().second));
        // Lua's `and ... or` cannot choose a false.
        const std::size_t last = tokens_.split_at_commas(print.arguments).back().begin;
        script_.replace({print.call.begin, last}, "graze_hit = 1 == (");
        for (const auto& [at, meets] : words) script_.replace({at, at + 1}, meets ? "1" : "0");
    }

    std::optional<BlockAnswer> by_a_printed_value() {
        for (auto print = prints_.rbegin(); print != prints_.rend(); ++print) {
            if (print->arguments.empty() || script_.is_conditional(print->call.begin)) continue;
            const Stretch last = tokens_.split_at_commas(print->arguments).back();
            const bool is_plain =
                !is_text(last.begin) && !is_text(last.begin + 1) && is_a_truth(last);
            const std::string code =
                is_plain ? std::string(script_.text_of(last)) : truth_in(*print);
            if (code.empty()) continue;
            const auto words = words_of(*print);
            const bool is_a_name = !is_plain || last.end == last.begin + 1;
            const std::optional<bool> meets = !words.empty() ? std::optional(words.front().second)
                                              : is_a_name    ? says_they_meet(code)
                                                             : std::nullopt;
            script_.replace(print->call, "graze_hit = " + as_a_hit(code, meets.value_or(true)));
            BlockAnswer answer = kept_in_a_variable(
                fmt::format("printing {}", literal(meets.value_or(true))), !meets, false);
            answer.kept = {last};
            return answer;
        }
        return std::nullopt;
    }

    /// The last that is set, if nothing is worked out from it.
    std::optional<BlockAnswer> by_a_variable() {
        if (truths_.empty()) return std::nullopt;
        const std::string& name = truths_.back().first;
        const Stretch rest{truths_.back().second->value.end, all_.end};
        const std::optional<bool> meets = says_they_meet(name);
        const bool starts_in_a_branch = std::ranges::all_of(truths_, [&](const Truth& truth) {
            return truth.first != name || script_.is_conditional(truth.second->value.begin);
        });
        if (name.find('.') != std::string::npos || script_.has(rest, " if ") ||
            (starts_in_a_branch && !meets))
            return std::nullopt;
        BlockAnswer answer{fmt::format("`{}` being {}", name, literal(meets.value_or(true))),
                           !meets, "", "return " + as_a_hit(name, meets.value_or(true))};
        const std::size_t first = script_.find_bare(all_, ' ' + name + ' ');
        if (starts_in_a_branch && !tokens_.is_any(first - 1, " let var local ")) {
            const bool is_set_true =
                tokens_.is_any(truths_.back().second->value.begin, " true True ");
            const bool is_cleared =
                std::ranges::count(truths_, name, &Truth::first) > 1 && script_.has(all_, " else ");
            answer.first_statement = fmt::format(
                "{}{} = {}",
                is_python() ? ""
                : is_lua()  ? "local "
                            : "var ",
                name, literal(!is_cleared && !is_set_true && script_.has(all_, " false False ")));
        }
        return answer;
    }

    struct If {
        std::size_t keyword = 0;
        Stretch condition;
        Stretch branch;
        Stretch other;  ///< What follows `else`.
    };

    std::optional<If> last_if() const {
        If found{all_.end};
        for (std::size_t at = all_.begin; at < all_.end; at = tokens_.after(at)) {
            const bool is_a_statement = !is_python() || tokens_.starts_a_line(at);
            if (tokens_[at] == "if" && is_a_statement && script_.is_bare(at) &&
                !script_.is_conditional(at))
                found.keyword = at;
        }
        if (found.keyword == all_.end || tokens_[found.keyword - 1] == "else") return std::nullopt;
        const bool has_brackets = !is_python() && !is_lua();
        found.condition = {
            found.keyword + 1,
            has_brackets ? tokens_.after(found.keyword + 1)
                         : tokens_.find({found.keyword, all_.end}, is_lua() ? " then " : " : ")};
        const auto branch_from = [this](std::size_t at) {
            Stretch branch{at, at};
            while (script_.is_conditional(branch.end) && tokens_[branch.end] != "else")
                ++branch.end;
            return branch;
        };
        found.branch = branch_from(found.condition.end + (has_brackets ? 0 : 1));
        const std::size_t next = found.branch.end + (tokens_[found.branch.end] == ";" ? 1 : 0);
        if (found.condition.end > all_.end || tokens_.is_any(next, " elif elseif ") ||
            (tokens_[next] == "else" && tokens_[next + 1] == "if"))
            return std::nullopt;
        if (tokens_[next] == "else") found.other = branch_from(next + (is_python() ? 2 : 1));
        return found;
    }

    /// By what it sets, or else by its strings and comments, or else by its names.
    std::optional<bool> what_it_says(Stretch branch) const {
        for (const auto& [name, assignment] : truths_) {
            const std::size_t value = assignment->value.begin;
            const std::optional<bool> meets = says_they_meet(name);
            if (value >= branch.begin && value < branch.end && meets)
                return *meets == tokens_.is_any(value, " true True ");
        }
        if (branch.begin == 0) return std::nullopt;
        const std::size_t from = tokens_.at(branch.begin - 1).end_offset();
        const std::size_t to =
            is_lua() ? tokens_.at(branch.end).offset : tokens_.at(branch.end - 1).end_offset();
        const std::vector<Token> all =
            split_into_tokens(script_.text.substr(from, to - from), script_.language);
        for (const Token::Kind kind :
             {Token::Kind::text, Token::Kind::comment, Token::Kind::word}) {
            for (const Token& token : all) {
                const bool is_a_value = is_among(token.text, " true false True False clear ");
                if (token.kind != kind || is_a_value) continue;
                if (const std::optional<bool> meets = says_they_meet(token.text)) return meets;
            }
        }
        return std::nullopt;
    }

    std::optional<BlockAnswer> by_the_if(const If& found) {
        std::optional<bool> meets = what_it_says(found.branch);
        const std::optional<bool> otherwise = what_it_says(found.other);
        if (meets && otherwise == meets) return std::nullopt;
        if (!meets && otherwise) meets = !*otherwise;
        const std::string_view condition = script_.text_of(found.condition);
        const std::vector<std::string> names = split_at(condition, "() ");
        if (!meets && names.size() == 1 && !script_.has(found.condition, " ! < <= > >= "))
            meets = says_they_meet(names.front());
        script_.replace({found.keyword, all_.end},
                        "return " + as_a_hit(condition, meets.value_or(true)));
        return BlockAnswer{
            .meaning = fmt::format("the `if` on line {} {}being taken",
                                   tokens_.at(found.keyword).line, meets == false ? "not " : ""),
            .is_guessed = !meets,
            .kept = {found.condition}};
    }

    /// Nothing else has a say in the answer.
    std::optional<BlockAnswer> by_a_plain_if() {
        const std::optional<If> found = last_if();
        if (!found) return std::nullopt;
        const Stretch rest{found->condition.end, all_.end};
        const std::size_t past = max(found->branch.end, found->other.end);
        const auto is_set_again = [&](const Truth& truth) {
            return truth.second->value.begin < found->keyword &&
                   script_.has(rest, ' ' + truth.first + ' ');
        };
        const auto tells_too = [&](const Print& print) {
            return print.call.begin >= past ||
                   (print.call.begin < found->keyword && script_.is_conditional(print.call.begin));
        };
        if (script_.has(rest, " if ? < <= > >= ") || std::ranges::any_of(truths_, is_set_again) ||
            std::ranges::any_of(prints_, tells_too))
            return std::nullopt;
        return by_the_if(*found);
    }

    /// One whose branch does something about the hit, which may have `if`s of its own.
    std::optional<BlockAnswer> by_the_last_if() {
        const std::optional<If> found = last_if();
        if (!found || script_.find_bare(all_, " if ") != found->keyword) return std::nullopt;
        const std::size_t first =
            found->branch.begin + (tokens_[found->branch.begin] == "{" ? 1 : 0);
        // An inner one may finish the test.
        const bool may_go_on = tokens_[first] == "if" || script_.has(found->branch, " < <= > >= ");
        return may_go_on ? std::nullopt : by_the_if(*found);
    }

    std::optional<BlockAnswer> by_a_bare_condition() {
        const Stretch condition{all_.begin, script_.past_expression(all_.begin)};
        if (script_.has(all_, " = if ") || condition.end + 1 < all_.end ||
            !script_.has(condition, " && and || or "))
            return std::nullopt;
        script_.replace(all_, "return " + as_a_hit(script_.text_of(condition), true));
        return BlockAnswer{
            .meaning = "the condition being true", .is_guessed = true, .kept = {condition}};
    }

    BareScript& script_;
    const Tokens& tokens_;
    Stretch all_;
    std::vector<Truth> truths_;
    std::vector<Print> prints_;
};

}  // namespace

std::optional<BlockAnswer> make_it_answer(BareScript& script) {
    return AnswerFinder(script).find();
}

}  // namespace graze::code
