#include "graze/code/read/outline.hpp"

#include <algorithm>

#include "graze/code/languages/support.hpp"
#include "graze/text/format.hpp"

namespace graze::code {

bool TypeName::is_whole_number() const {
    return is_among(
        base,
        " int long short unsigned size_t int8_t int16_t int32_t int64_t uint8_t uint16_t "
        "uint32_t uint64_t byte sbyte ushort uint ulong Short Integer Long ");
}

bool TypeName::is_number() const {
    return is_whole_number() || is_float() || base == "double" || base == "Double";
}

const Variable* Variable::part(std::string_view member) const {
    const auto found = std::ranges::find(parts, member, &Variable::name);
    return found != parts.end() ? &*found : nullptr;
}

const Record* Outline::record_named(std::string_view name) const {
    const auto found = std::ranges::find(records, name, &Record::name);
    return found != records.end() ? &*found : nullptr;
}

bool Outline::defines(std::string_view name) const {
    return std::ranges::count(functions, name, &Function::name) > 0;
}

bool Outline::calls_a_method_of_others(std::string_view spaced_names) const {
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (tokens[at - 1] == "." && tokens[at + 1] == "(" && tokens.is_any(at, spaced_names) &&
            !tokens.is_any(at - 2, " np numpy math Math ") && !defines(tokens[at]))
            return true;
    }
    return false;
}

Outline outline_of(std::string_view text, Language language, std::size_t own_bytes) {
    Outline outline{language, Tokens(text, language)};
    for (std::size_t i = 0; i < outline.tokens.size(); ++i) {
        const Token& token = outline.tokens.at(i);
        if (token.offset < own_bytes) outline.own_tokens = i + 1;
        if (token.is_word()) outline.words.emplace(token.text);
        if (!token.inside_quotes().empty() && token.text.size() < 24)
            outline.words.emplace(token.inside_quotes());
    }
    support_for(language).read_outline(outline);
    for (Function& function : outline.functions)
        function.is_elsewhere = function.body.begin > outline.own_tokens;
    study_usage(outline);
    // A language may go on to complete it.
    outline.index.reset();
    return outline;
}

}  // namespace graze::code
