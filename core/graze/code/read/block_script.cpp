#include "graze/code/read/block_script.hpp"

#include <algorithm>

#include "graze/code/read/adapter.hpp"

namespace graze::code {

BareScript::BareScript(std::string_view its_text, Language its_language)
    : text(its_text),
      language(its_language),
      outline(outline_of(its_text, its_language)),
      tokens(outline.tokens),
      all{0, tokens.size()},
      helper_(tokens.size()),
      depths_(tokens.size()) {
    if (const Function* adapter = adapter_in(outline)) {
        while (all.end > 0 && tokens.at(all.end - 1).line >= adapter->line) --all.end;
    }
    while (all.begin < all.end && tokens.is_any(all.begin, " import from ")) {
        do {
            all.begin = tokens.after(all.begin);
        } while (all.begin < all.end && !tokens.starts_a_line(all.begin));
    }
    mark_helpers();
    measure_depths();
    find_assignments();
}

void BareScript::mark_helpers() {
    for (const Function& function : outline.functions) {
        std::size_t at = min(function.body.begin, tokens.size());
        while (at > 0 && tokens.at(at - 1).line >= function.line && tokens[at - 1] != ";") --at;
        for (; at < min(function.body.end, tokens.size()); ++at) helper_[at] = true;
    }
}

void BareScript::measure_depths() {
    const auto column = [this](std::size_t at) {
        return tokens.at(at).offset - text.rfind('\n', tokens.at(at).offset);
    };
    if (language != Language::lua && language != Language::python) return measure_by_braces();
    int depth = 0;
    for (std::size_t at = all.begin, bracketed_to = 0; at < all.end; ++at) {
        if (language == Language::lua) {
            depth -= tokens.is_any(at, " end until elseif ") ? 1 : 0;
            depths_[at] = depth;
            depth += tokens.is_any(at, " then do repeat function ") ? 1 : 0;
            continue;
        }
        const bool is_outside = at >= bracketed_to;
        if (is_outside && tokens.starts_a_line(at) && tokens[at - 1] != "\\")
            depth = column(at) > column(all.begin) ? 1 : 0;
        depths_[at] = depth;
        if (is_outside && tokens[at] == ":") depth = 1;
        bracketed_to = max(bracketed_to, tokens.after(at));
    }
}

void BareScript::measure_by_braces() {
    for (std::size_t at = all.begin; at < all.end; ++at) {
        const bool has_a_head = tokens.is_any(at, " if for while ");
        if (!has_a_head && (tokens[at] != "else" || tokens[at + 1] == "if")) continue;
        const std::size_t body = has_a_head ? tokens.after(at + 1) : at + 1;
        const std::size_t past = tokens[body] == "{" ? tokens.after(body) : past_expression(body);
        for (std::size_t inner = body; inner < min(past, all.end); ++inner) ++depths_[inner];
    }
}

void BareScript::find_assignments() {
    const bool has_declarators = language != Language::lua && language != Language::python;
    const auto target_before = [this](std::size_t past) {
        Stretch target{past - 1, past};
        while (target.begin >= 2 && tokens[target.begin - 1] == ".") target.begin -= 2;
        return target;
    };
    for (std::size_t at = all.begin; at < all.end; ++at) {
        // What is in these brackets is a key or an argument.
        const bool is_a_value =
            tokens[at] == "{" ? !has_declarators : tokens[at] == "(" && tokens[at - 1] != "for";
        if (is_a_value) at = tokens.partner(at);
        if (!is_bare(at) || tokens[at] != "=" || !tokens.at(at - 1).is_word()) continue;
        Assignment made{{target_before(at)}, {at + 1, past_expression(at + 1)}};
        while (!has_declarators && tokens[made.targets.front().begin - 1] == "," &&
               tokens.at(made.targets.front().begin - 2).is_word()) {
            made.targets.insert(made.targets.begin(),
                                target_before(made.targets.front().begin - 1));
        }
        while (!has_declarators && tokens[made.value.end] == ",")
            made.value.end = past_expression(made.value.end + 1);
        assignments.push_back(std::move(made));
    }
}

bool BareScript::is_a_variable(std::size_t at) const {
    const bool is_a_key = tokens.is_any(at + 1, " : = ") && tokens.is_any(at - 1, " { , ( ") &&
                          tokens[at - 2] != "for";
    return tokens.at(at).is_word() && !tokens.is_any(at - 1, " . ?. ") && !is_a_key &&
           !tokens.is_any(at + 1, " ( { ") &&
           (tokens[at] == "this" || !is_keyword(tokens[at], language));
}

std::size_t BareScript::find_bare(Stretch stretch, std::string_view choices) const {
    for (std::size_t at = stretch.begin; at < stretch.end; ++at) {
        if (is_bare(at) && tokens.is_any(at, choices)) return at;
    }
    return stretch.end;
}

std::size_t BareScript::past_expression(std::size_t at) const {
    constexpr std::string_view joins =
        " + - * / ^ % < > <= >= == === != !== ~= && || and or .. ? . \\ ";
    for (at = tokens.after(at); at < all.end; at = tokens.after(at)) {
        const bool goes_on = tokens.is_any(at, joins) || tokens.is_any(at - 1, joins);
        if (tokens.is_any(at, " ; , ) } ] end local then ") ||
            (tokens[at] == "else" && language != Language::python) ||
            (tokens.starts_a_line(at) && !goes_on))
            break;
    }
    return min(at, all.end);
}

std::string_view BareScript::text_of(Stretch stretch) const {
    const std::size_t from = tokens.at(stretch.begin).offset;
    return text.substr(from, stretch.empty() ? 0 : tokens.at(stretch.end - 1).end_offset() - from);
}

void BareScript::replace(Stretch stretch, std::string with) {
    const auto lines = std::ranges::count(text_of(stretch), '\n') - std::ranges::count(with, '\n');
    with.append(static_cast<std::size_t>(max<std::ptrdiff_t>(lines, 0)), '\n');
    changes_[stretch.begin] = {stretch.end, std::move(with)};
}

bool BareScript::is_replaced(std::size_t at) const {
    return std::ranges::any_of(changes_, [at](const auto& change) {
        return change.first <= at && at < change.second.first;
    });
}

std::string BareScript::changed_text(std::size_t from, std::size_t to) const {
    std::string changed;
    for (const auto& [begin, change] : changes_) {
        if (tokens.at(begin).offset < from) continue;
        changed.append(text.substr(from, tokens.at(begin).offset - from)).append(change.second);
        from = tokens.at(change.first - 1).end_offset();
        // Python would take what is left of the line to be indented.
        if (change.second.empty()) from = min(text.find_first_not_of(' ', from), to);
    }
    return changed.append(text.substr(from, to - min(from, to)));
}

}  // namespace graze::code
