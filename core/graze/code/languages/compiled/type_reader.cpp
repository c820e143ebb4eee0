#include "graze/code/languages/compiled/type_reader.hpp"

#include <algorithm>
#include <utility>

#include "graze/text/cues.hpp"

namespace graze::code {
namespace {

constexpr int deepest_type = 12;
constexpr std::string_view built_in_words =
    " void bool char short int long float double signed unsigned ";

/// Such as the RLAPI of `RLAPI bool Hit()`, or the WINAPI of `BOOL WINAPI Hit()`.
bool is_less_like_a_type(std::string_view word, std::string_view other) {
    return word.starts_with("__") ||
           (is_in_capitals(word) &&
            (!is_in_capitals(other) || holds_any(word, {"API", "CALL", "INLINE", "EXPORT"})));
}

void become(TypeName& type, const TypeName& meant) {
    type.base = meant.base;
    type.spelled = meant.spelled;
    type.is_pointer = type.is_pointer || meant.is_pointer;
    type.is_reference = type.is_reference || meant.is_reference;
    type.is_array = type.is_array || meant.is_array;
    if (type.arguments.empty()) type.arguments = meant.arguments;
}

}  // namespace

bool is_in_capitals(std::string_view word) {
    return word.size() > 2 && word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") ==
                                  std::string_view::npos;
}

TypeReader::TypeReader(const Outline& outline, const CompiledLanguage& language)
    : outline_(outline), tokens_(outline.tokens), language_(language) {}

std::size_t TypeReader::past_angles(std::size_t opening, std::size_t end) const {
    std::size_t at = opening;
    int open = 0;
    do {
        open += tokens_[at] == "<" ? 1 : tokens_[at] == ">" ? -1 : 0;
        ++at;
    } while (open > 0 && at < end);
    return at;
}

std::size_t TypeReader::opening_angle(std::size_t closing, std::size_t begin) const {
    std::size_t at = closing;
    for (int open = 1; open > 0 && at > begin;) {
        --at;
        open += tokens_[at] == ">" ? 1 : tokens_[at] == "<" ? -1 : 0;
    }
    return at;
}

void TypeReader::add_word(TypeName& type, std::size_t at) const {
    const std::string_view word = tokens_[at];
    if (type.spelled.empty() || tokens_.is_any(at - 1, " :: . ")) {
        type.spelled += word;
    } else if (is_among(type.base, " struct enum union ? extends super ") ||
               (is_among(type.base, built_in_words) && is_among(word, built_in_words))) {
        type.spelled += ' ';
        type.spelled += word;
    } else if (is_less_like_a_type(word, type.base)) {
        return;
    } else {
        type.spelled = word;
    }
    type.base = word;
}

std::string TypeReader::spelled_arguments(Stretch stretch) const {
    std::string text;
    for (std::size_t at = stretch.begin; at < stretch.end; ++at) {
        if (tokens_.at(at).is_word() && (tokens_.at(at - 1).is_word() || tokens_[at - 1] == "?"))
            text += ' ';
        const auto meaning = meanings.find(std::string(tokens_[at]));
        const bool is_bound = meaning != meanings.end() && tokens_[at + 1] != "<";
        text += is_bound ? std::string_view(meaning->second.spelled) : tokens_[at];
    }
    return text;
}

TypeName TypeReader::type_in(Stretch stretch, int depth) {
    TypeName type;
    for (std::size_t at = stretch.begin; at < stretch.end;) {
        std::size_t next = tokens_.after(at);
        type.is_const = type.is_const || tokens_[at] == "const";
        type.is_reference = type.is_reference || tokens_.is_any(at, " & && ");
        type.is_pointer = type.is_pointer || tokens_[at] == "*";
        type.is_array = type.is_array || tokens_.is_any(at, " [ ... ");
        if (tokens_.is_any(at, " in out ref ") && !language_.grammar.has_pointers) {
            type.keyword = tokens_[at];
        } else if (tokens_.is_any(at, attribute_words) || tokens_[at] == "@") {
            next = tokens_.after(at + 1);
        } else if (tokens_[at] == "<" && depth < deepest_type) {
            next = past_angles(at, stretch.end);
            for (const Stretch part : tokens_.split_at_commas({at + 1, next - 1}, true))
                type.arguments.push_back(type_in(part, depth + 1));
            type.spelled += spelled_arguments({at, next});
        } else if (tokens_[at] == "(") {
            type.base = "tuple";
            type.spelled += tokens_.joined({at, next});
        } else if (tokens_.at(at).is_word() && !tokens_.is_any(at, declaration_modifiers)) {
            add_word(type, at);
        } else if (tokens_.is_any(at, " :: . ? ") || tokens_.at(at).kind == Token::Kind::number) {
            type.spelled += tokens_[at];
        }
        at = next;
    }
    // Java's Point2D.Double is no number.
    if (const std::size_t at = type.spelled.find("2D."); at != std::string::npos)
        type.base = type.spelled.substr(type.spelled.rfind('.', at) + 1);
    const auto meaning = meanings.find(type.base);
    if (meaning != meanings.end() && type.arguments.empty()) become(type, meaning->second);
    return follows_aliases ? resolved(std::move(type)) : type;
}

TypeName TypeReader::resolved(TypeName type, int depth) {
    if (depth > deepest_type) return type;
    const std::string path = type.spelled.substr(0, type.spelled.find('<'));
    if (qualified_records.contains(path)) type.base = path;
    const auto alias = outline_.aliases.find(type.base);
    if (alias != outline_.aliases.end() && type.arguments.empty()) {
        become(type, alias->second);
        if (type.base != alias->first) return resolved(std::move(type), depth + 1);
    }
    Words arguments;
    arguments.reserve(type.arguments.size());
    for (TypeName& argument : type.arguments) {
        argument = resolved(std::move(argument), depth + 1);
        arguments.push_back(argument.spelled);
    }
    const auto is_double = [](const std::string& name) { return lower_case(name) == "double"; };
    if (!generic_records.contains(type.base) || std::ranges::all_of(arguments, is_double))
        return type;
    type.base += fmt::format("<{}>", with_commas(arguments));
    if (std::ranges::count(instances, type.base, &TypeName::base) == 0) instances.push_back(type);
    return type;
}

Variable TypeReader::variable_in(Stretch stretch) {
    while (tokens_[stretch.begin] == "[" && !stretch.empty())
        stretch.begin = tokens_.after(stretch.begin);
    const std::size_t value = tokens_.find(stretch, " = { : ");
    std::size_t end = value;
    while (end > stretch.begin && tokens_[end - 1] == "]" && tokens_.partner(end - 1) < end)
        end = tokens_.partner(end - 1);
    if (end <= stretch.begin) return {};
    const bool is_named = tokens_.at(end - 1).is_word() && !tokens_.is_any(end - 1, built_in_words);
    Variable variable{is_named ? std::string(tokens_[end - 1]) : "",
                      type_in({stretch.begin, is_named ? end - 1 : end}), value < stretch.end};
    if (is_among(variable.type.base, " shared_ptr unique_ptr ") &&
        variable.type.arguments.size() == 1 && !variable.type.is_pointer) {
        variable.type = TypeName(variable.type.arguments.front());
        variable.type.keyword = smart_pointer_keyword;
    }
    variable.type.is_array = variable.type.is_array || end < value;
    return variable;
}

std::vector<Variable> TypeReader::variables_in(Stretch stretch) {
    std::vector<Variable> variables;
    TypeName shared;
    for (const Stretch part : tokens_.split_at_commas(stretch, true)) {
        Variable variable = variable_in(part);
        if (part.begin == stretch.begin) {
            shared = variable.type;
            if (language_.grammar.has_pointers) shared.is_pointer = shared.is_array = false;
        } else {
            become(variable.type, shared);
            variable.type.is_const = shared.is_const;
            variable.type.keyword = shared.keyword;
        }
        if (!variable.name.empty()) variables.push_back(std::move(variable));
    }
    return variables;
}

std::vector<Variable> TypeReader::parameters_in(std::size_t opening) {
    std::vector<Variable> parameters;
    for (const Stretch part : tokens_.split_at_commas(tokens_.inside(opening), true)) {
        if (tokens_.joined(part) == "void") continue;
        Variable parameter = variable_in(part);
        if (parameter.type.base.empty() || tokens_[part.end - 2] == "::") {
            if (!parameter.has_default) parameter = {"", type_in(part)};
        }
        const std::size_t star = tokens_.find(part, " * ** ");
        if (star < part.end && tokens_.joined({star, part.end}).starts_with("**"))
            parameter.type.keyword = "**";
        parameters.push_back(std::move(parameter));
    }
    return parameters;
}

Words TypeReader::add_type_parameters(std::size_t opening, Stretch rest) {
    const std::string number =
        outline_.language == Language::csharp || language_.grammar.has_pointers ? "double"
                                                                                : "Double";
    Words names;
    const Stretch all{opening + 1, past_angles(opening, rest.end) - 1};
    for (const Stretch part : tokens_.split_at_commas(all, true)) {
        const std::size_t mark = tokens_.find(part, " = extends ");
        const std::string& name = names.emplace_back(tokens_[mark - 1]);
        Stretch bound{mark + 1, tokens_.find({mark, part.end}, " & ")};
        for (std::size_t at = all.end; at < rest.end; at = tokens_.after(at)) {
            if (tokens_[at] == "where" && tokens_[at + 1] == name)
                bound = {at + 3, tokens_.find({at + 3, rest.end}, " , where ")};
        }
        TypeName type = type_in(bound);
        const bool says_little =
            type.spelled.empty() ||
            is_among(type.base, " Number INumber IComparable Comparable struct class unmanaged ");
        if (says_little) {
            type = tokens_.is_any(mark - 2, " int size_t unsigned ") ? TypeName{"", "2"}
                                                                     : TypeName{number, number};
        }
        meanings[name] = std::move(type);
    }
    return names;
}

}  // namespace graze::code
