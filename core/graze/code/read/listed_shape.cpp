#include "graze/code/read/listed_shape.hpp"

#include <algorithm>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/members.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

std::size_t indent_before(const Token& token) {
    const std::string_view before(token.text.data() - token.offset, token.offset);
    return token.offset - before.rfind('\n');
}

/// A loop that skips an item, or gives up at its first miss, would pass on a list of one.
bool tries_each_until_a_hit(const Outline& outline, Stretch body) {
    const Tokens& tokens = outline.tokens;
    const char* const first = support_for(outline.language).grammar.first_index == 0 ? "0" : "1";
    std::size_t loop = 0;
    bool says_yes = false;
    for (std::size_t at = body.begin; at < body.end; ++at) {
        if (tokens.is_any(at, " break while ") || (tokens[at] == "for" && loop != 0)) return false;
        if (tokens[at] == "for") loop = at;
        const bool is_in_its_head = loop != 0 && tokens.at(at).line == tokens.at(loop).line;
        if (is_in_its_head && tokens.at(at).kind == Token::Kind::number && tokens[at] != first)
            return false;
        if (tokens[at] != "return") continue;
        const bool is_yes = tokens.is_any(at + 1, " true True ") || tokens[at + 3] == "some";
        const bool is_the_last_no = tokens.is_any(at + 1, " false False ") && loop != 0 &&
                                    tokens[at - 1] != "else" &&
                                    indent_before(tokens.at(at)) <= indent_before(tokens.at(loop));
        if (!is_yes && !is_the_last_no) return false;
        says_yes = says_yes || is_yes;
    }
    return says_yes;
}

bool is_read_as_a_sized(const Variable& item, ShapeType type) {
    bool is_sized = false;
    for (const MemberRead& read : members_read(item, type)) {
        if (!read.meaning && !usual_flag(read.member->name)) return false;
        is_sized = is_sized || (read.meaning && is_a_size(read.meaning->part));
    }
    return is_sized;
}

}  // namespace

std::optional<Variable> shape_listed_in(const Outline& outline, const Function& function,
                                        const Variable& list, bool bounces) {
    if (bounces && list.is_listed && !facts_of(outline.language).is_compiled) {
        std::optional<Variable> item = study_items(outline, function, list, true);
        return item && !item->parts.empty() && !item->is_listed ? item : std::nullopt;
    }
    const auto only_reads = [](const std::string& member) {
        return is_among(member, " length some ");
    };
    if (!list.is_listed || facts_of(outline.language).is_compiled ||
        !std::ranges::all_of(list.members, only_reads) ||
        !tries_each_until_a_hit(outline, function.body))
        return std::nullopt;
    std::optional<Variable> item = study_items(outline, function, list);
    if (!item || may_be_moved(*item) ||
        (!is_read_as_a_sized(*item, ShapeType::box) &&
         !is_read_as_a_sized(*item, ShapeType::circle)))
        return std::nullopt;
    return item;
}

}  // namespace graze::code
