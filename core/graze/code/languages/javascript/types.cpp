// Turns TypeScript, and JavaScript with Flow's types or JSX, into plain JavaScript on the same
// lines.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "graze/code/languages/javascript/javascript.hpp"
#include "graze/code/languages/javascript/syntax.hpp"
#include "graze/code/languages/javascript/type_syntax.hpp"

namespace graze::code::js {
namespace {

constexpr std::string_view type_modifiers = " public private protected readonly override ";

/// Each function that is given a place returns the place after what it has read.
class TypeStripper {
public:
    TypeStripper(std::string_view text, bool is_typescript, int depth)
        : text_(text),
          tokens_(text, Language::javascript),
          edits_(tokens_),
          is_typescript_(is_typescript),
          depth_(depth) {}

    std::string stripped() {
        statements({0, tokens_.size()});
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            // Graze must be able to set a private field.
            if (tokens_[at] == "#" && tokens_.at(at + 1).is_word())
                edits_.replace({at, at + 1}, "__");
            if (tokens_[at] == "import" && tokens_[at + 1] == "." && tokens_[at + 2] == "meta")
                edits_.replace({at, at + 3}, "importMeta");
            if (tokens_[at].starts_with('`')) strip_holes(at);
            if (tokens_[at] == "useCallback" && tokens_[at + 1] == "(") unwrap_callback(at);
        }
        return edits_.applied_to(text_);
    }

private:
    /// What a class's constructor has to do, beyond what is written in it.
    struct Construction {
        std::size_t start = 0;  ///< The token after which it does so.
        std::string assignments;
        std::vector<Stretch> late_fields;  ///< Their values may need those assignments.
    };

    std::size_t cut(Stretch stretch, std::string in_its_place = " ") {
        edits_.replace(stretch, std::move(in_its_place));
        return stretch.end;
    }

    /// React's `useCallback(f, [...])` is `f`.
    void unwrap_callback(std::size_t name) {
        const Stretch given = tokens_.inside(name + 1);
        if (tokens_[name - 1] != "=" && tokens_[name - 2] != "React") return;
        const std::size_t list =
            tokens_.partner(given.end - (tokens_[given.end - 1] == "," ? 2 : 1));
        if (tokens_[list] != "[" || tokens_[list - 1] != ",") return;
        cut({tokens_[name - 1] == "." ? name - 2 : name, given.begin});
        cut({list - 1, given.end + 1});
    }

    void strip_holes(std::size_t at) {
        if (!is_typescript_ || depth_ > deepest_nesting) return;
        std::string literal(tokens_[at]);
        const std::vector<std::string_view> holes = holes_in(tokens_[at]);
        for (auto hole = holes.rbegin(); hole != holes.rend(); ++hole) {
            literal.replace(static_cast<std::size_t>(hole->data() - tokens_[at].data()),
                            hole->size(), TypeStripper(*hole, true, depth_ + 8).stripped());
        }
        edits_.replace({at, at + 1}, literal);
    }

    /// Reads what a bracket holds, an item at a time.
    std::size_t each_in(std::size_t opening, std::size_t (TypeStripper::*read)(Stretch)) {
        const Stretch inside = tokens_.inside(opening);
        ++depth_;
        for (std::size_t at = inside.begin; at < inside.end && depth_ < deepest_nesting;) {
            const bool is_between = tokens_.is_any(at, " , ; ");
            at = is_between ? at + 1 : max((this->*read)({at, inside.end}), at + 1);
        }
        --depth_;
        return inside.end + 1;
    }
    std::size_t block(std::size_t opening) { return each_in(opening, &TypeStripper::statement); }

    std::size_t annotation(std::size_t at) {
        const auto end = tokens_[at] == ":" ? end_of_type(tokens_, at + 1) : std::nullopt;
        return end ? cut({at, *end}) : at;
    }
    std::size_t generics(std::size_t at) { return cut({at, end_of_type_parameters(tokens_, at)}); }
    std::size_t decorators(std::size_t at) {
        while (tokens_[at] == "@") {
            const std::size_t past = end_of_path(tokens_, at + 1);
            at = cut({at, tokens_[past] == "(" ? tokens_.after(past) : past});
        }
        return at;
    }

    // Statements.

    void statements(Stretch all) {
        for (std::size_t at = all.begin; at < all.end;) at = max(statement({at, all.end}), at + 1);
    }

    std::size_t statement(Stretch rest) {
        const std::size_t at = rest.begin;
        if (const auto end = end_of_types_alone(tokens_[at] == "export" ? at + 1 : at, rest.end))
            return cut({at, *end}, ";");
        if (tokens_[at] == "@") return decorators(at);
        if (tokens_[at] == "{") return block(at);
        if (tokens_.is_any(at, " import export ") && !tokens_.is_any(at + 1, " ( . "))
            return module_statement(rest);
        if (tokens_[at + 1] == "(" && tokens_.is_any(at, " if for while switch with catch "))
            return tokens_[at] == "catch" ? parameters(at + 1) : block(at + 1);
        if (tokens_.is_any(at, " else do try catch finally ") || is_a_bare_jump(tokens_, at))
            return at + 1;
        if (tokens_[at] == "abstract" && tokens_[at + 1] == "class") return cut({at, at + 1});
        const std::size_t keyword = tokens_[at] == "const" ? at + 1 : at;
        if (tokens_[keyword] == "enum" && tokens_[keyword + 2] == "{")
            return enumeration(at, keyword + 1);
        if (tokens_.is_any(at, " namespace module ") && tokens_.at(at + 1).is_word() &&
            tokens_[end_of_path(tokens_, at + 1)] == "{")
            return name_space(at);
        if (tokens_.is_any(at, " let const var ")) return variables(rest);
        if (tokens_[at] == "function") return function(at);
        return tokens_[at] == "class" ? class_at(rest) : expression(rest);
    }

    /// Of a declaration that leaves nothing to run.
    std::optional<std::size_t> end_of_types_alone(std::size_t at, std::size_t limit) const {
        if (tokens_[at] == "default") ++at;
        if (tokens_[at] == "type" && tokens_[at - 1] == "export" && tokens_[at + 1] == "{")
            return tokens_.after(at + 1) + (tokens_[tokens_.after(at + 1)] == "from" ? 2 : 0);
        if (!tokens_.at(at + 1).is_word() || tokens_.starts_a_line(at + 1)) return std::nullopt;
        const bool is_declared = tokens_[at] == "declare";
        if (tokens_[at] == "interface" ||
            (is_declared && !tokens_.is_any(at + 1, " const let var function type "))) {
            while (at < limit && tokens_[at] != "{")
                at = max(end_of_type_parameters(tokens_, at), tokens_.after(at));
            return at < limit ? std::optional(tokens_.after(at)) : std::nullopt;
        }
        if (is_declared) ++at;
        if (!is_declared && tokens_[at] != "type") return std::nullopt;
        at = end_of_type_parameters(tokens_, at + 2);
        if (is_declared && tokens_[at] == "(") at = tokens_.after(at);
        if (tokens_.is_any(at, " = : ")) return end_of_type(tokens_, at + 1);
        return is_declared ? std::optional(at) : std::nullopt;
    }

    std::size_t module_statement(Stretch rest) {
        const std::size_t at = rest.begin;
        if (tokens_[at + 1] == "=") return cut({at, at + 1}, "module.exports");
        if (tokens_[at] == "import" && tokens_[at + 2] == "=") return cut({at, at + 1}, "var");
        if (tokens_[at + 1] == "default")
            return tokens_[at + 2] == "{" ? expression({at + 2, rest.end}) : at + 2;
        if (tokens_[at] == "export" && !tokens_.is_any(at + 1, " { * ")) return at + 1;
        if (tokens_[at] == "export" && tokens_[at + 1] == "{") return tokens_.after(at + 1);
        std::size_t source = at;
        while (source < rest.end && tokens_.at(source).kind != Token::Kind::text)
            source = tokens_.after(source);
        return source + 1;
    }

    /// Or a single name.
    std::size_t pattern(std::size_t at) {
        if (tokens_[at] == "{") return each_in(at, &TypeStripper::object_member);
        return tokens_[at] == "[" ? each_in(at, &TypeStripper::expression) : at + 1;
    }

    std::size_t variables(Stretch rest) {
        std::size_t at = rest.begin;
        do {
            at = pattern(at + 1);
            if (tokens_[at] == "!" && tokens_[at + 1] == ":") at = cut({at, at + 1});
            at = annotation(at);
            if (tokens_[at] == "=") at = expression({at + 1, rest.end});
        } while (at < rest.end && tokens_[at] == ",");
        return at;
    }

    std::size_t enumeration(std::size_t start, std::size_t name) {
        const std::string_view whole = tokens_[name];
        cut({start, name + 2}, fmt::format("var {0} = (({0}) => {{", whole));
        std::string next = "0";
        for (const Stretch item : tokens_.split_at_commas(tokens_.inside(name + 1))) {
            const Token& key = tokens_.at(item.begin);
            const std::string quoted =
                key.is_word() ? fmt::format("'{}'", key.text) : std::string(key.text);
            const std::string_view local = is_a_name(tokens_, item.begin) ? key.text : "_";
            const bool has_value = item.end > item.begin + 1;
            cut({item.begin, item.begin + 1}, fmt::format("var {} = {}[{}]{}", local, whole, quoted,
                                                          has_value ? "" : " = " + next));
            if (has_value) expression({item.begin + 2, item.end});
            edits_.insert_after(item.end - 1,
                                fmt::format("; if (typeof {0} === 'number') {1}[{0}] = {2};", local,
                                            whole, quoted));
            if (tokens_[item.end] == ",") cut({item.end, item.end + 1});
            next = fmt::format("{} + 1", local);
        }
        const std::size_t last = tokens_.partner(name + 1);
        return cut({last, last + 1}, fmt::format(" return {}; }})({{}});", whole));
    }

    std::size_t name_space(std::size_t keyword) {
        const std::size_t opening = end_of_path(tokens_, keyword + 1);
        const std::string_view own = tokens_[opening - 1];
        // It may add to a class, which no `var` can share a name with.
        const bool is_known = classes_.contains(tokens_[keyword + 1]);
        if (is_known && tokens_[keyword - 1] == "export") cut({keyword - 1, keyword}, ";");
        std::string head = is_known ? "" : "var ";
        for (std::size_t end = keyword + 2; end <= opening; end += 2)
            head += fmt::format("{0} = {0} || {{}}; ", tokens_.joined({keyword + 1, end}));
        cut({keyword, opening}, fmt::format("{}(function ({})", head, own));
        const Stretch inside = tokens_.inside(opening);
        std::string shared;
        for (std::size_t at = inside.begin; at < inside.end; at = tokens_.after(at)) {
            if (tokens_[at] != "export" || end_of_types_alone(at + 1, inside.end)) continue;
            cut({at, at + 1});
            const bool has_two_words = tokens_.is_any(at + 2, " class function enum ");
            shared += fmt::format("; {0}.{1} = {1}", own, tokens_[at + (has_two_words ? 3 : 2)]);
        }
        block(opening);
        return cut({inside.end, inside.end + 1},
                   fmt::format("{} }})({});", shared, tokens_.joined({keyword + 1, opening})));
    }

    // Functions.

    std::size_t parameters(std::size_t opening) {
        return each_in(opening, &TypeStripper::parameter);
    }

    std::size_t parameter(Stretch rest) {
        std::size_t at = decorators(rest.begin);
        const std::size_t first = at;
        while (tokens_.is_any(at, type_modifiers) && tokens_.at(at + 1).is_word()) ++at;
        cut({first, at});
        if (at > first) properties_ += fmt::format(" this.{0} = {0};", tokens_[at]);
        const std::size_t name = tokens_[at] == "..." ? at + 1 : at;
        at = pattern(name);
        const std::size_t colon = tokens_[at] == "?" ? at + 1 : at;
        const std::size_t end =
            tokens_[colon] == ":" ? end_of_type(tokens_, colon + 1).value_or(colon) : colon;
        if (tokens_[name] == "this") return cut({name, tokens_[end] == "," ? end + 1 : end});
        // The outline reads this comment.
        std::string type = tokens_.joined({at, min(end, at + 12)});
        std::erase_if(type, [](char letter) { return letter == '*' || letter == '\n'; });
        cut({at, end}, fmt::format("/*{}*/", type));
        return tokens_[end] == "=" ? expression({end + 1, rest.end}) : end;
    }

    /// From its generics or its parameters, up to its body.
    std::size_t signature(std::size_t at) {
        at = generics(at);
        return tokens_[at] == "(" ? annotation(parameters(at)) : at;
    }

    std::size_t function(std::size_t keyword) {
        std::size_t at = keyword + (tokens_[keyword + 1] == "*" ? 2 : 1);
        at = signature(tokens_.at(at).is_word() ? at + 1 : at);
        if (tokens_[at] == "{") return block(at);
        if (!is_typescript_) return at;
        // One of its overloads.
        while (tokens_.is_any(keyword - 1, " export default async ")) --keyword;
        return cut({keyword, at}, ";");
    }

    /// The place of the arrow, if these are an arrow's parameters.
    std::optional<std::size_t> arrow_after(std::size_t opening, bool is_in_a_choice) const {
        const std::size_t past = tokens_.after(opening);
        if (tokens_[past] == "=>") return past;
        const auto end = tokens_[past] == ":" ? end_of_type(tokens_, past + 1) : std::nullopt;
        if (!end || tokens_[*end] != "=>") return std::nullopt;
        // In `a ? (b) : c => d`, the colon is the choice's unless another follows.
        const Stretch body{*end + 1, end_of_expression(tokens_, {*end + 1, tokens_.size()})};
        return !is_in_a_choice || tokens_.find(body, " : ") < body.end ? end : std::nullopt;
    }

    // Classes and objects.

    std::size_t class_at(Stretch rest) {
        std::size_t at = rest.begin + 1;
        classes_.insert(tokens_[at]);
        while (at < rest.end && tokens_[at] != "{") {
            if (tokens_[at] == "implements") {
                const std::size_t start = at;
                do {
                    at = end_of_type(tokens_, at + 1).value_or(at + 1);
                } while (tokens_[at] == ",");
                cut({start, at});
            } else {
                at = max(generics(at), tokens_.after(at));
            }
        }
        if (at >= rest.end) return rest.end;
        Construction outer = std::exchange(construction_, {});
        at = each_in(at, &TypeStripper::class_member);
        finish(std::exchange(construction_, std::move(outer)));
        return at;
    }

    /// TypeScript sets a constructor's parameter properties before the fields.
    void finish(Construction construction) {
        if (construction.assignments.empty()) return;
        for (const Stretch field : construction.late_fields) {
            const std::string method = fmt::format("grazeField{}()", tokens_[field.begin]);
            edits_.insert_before(field.begin, method + " { this.");
            edits_.insert_after(field.end - 1, " }");
            construction.assignments += fmt::format(" this.{};", method);
        }
        edits_.insert_after(construction.start, ";" + construction.assignments);
    }

    bool is_a_modifier(std::size_t at) const {
        return tokens_[at] == "*" ||
               ((tokens_.is_any(at, type_modifiers) ||
                 tokens_.is_any(at, " static async get set abstract declare accessor ")) &&
                !tokens_.is_any(at + 1, " ( = ; : ? ! < } , "));
    }

    std::size_t class_member(Stretch rest) {
        std::size_t at = decorators(rest.begin);
        bool is_static = false;
        for (; is_a_modifier(at); ++at) {
            is_static = is_static || tokens_[at] == "static";
            if (!tokens_.is_any(at, " static async get set * ")) cut({at, at + 1});
        }
        if (tokens_[at] == "{") return block(at);
        const std::size_t key = at;
        at = tokens_.after(tokens_[at] == "#" ? at + 1 : at);
        if (tokens_.is_any(at, " ? ! ")) at = cut({at, at + 1});
        if (tokens_.is_any(at, " ( < ")) return class_method(rest.begin, key, at);
        const bool is_typed = tokens_[at] == ":";
        at = annotation(at);
        if (tokens_[at] != "=") return is_typed || is_typescript_ ? cut({rest.begin, at}, ";") : at;
        const std::size_t end = expression({at + 1, rest.end});
        bool reads_this = false;
        for (std::size_t part = at; part < end; ++part) reads_this |= tokens_[part] == "this";
        const bool is_a_function = tokens_.find({at, end}, " => function ") < end;
        if (reads_this && !is_static && !is_a_function && tokens_.at(key).is_word())
            construction_.late_fields.push_back({key, end});
        return end;
    }

    std::size_t class_method(std::size_t start, std::size_t key, std::size_t opening) {
        properties_.clear();
        const std::size_t body = signature(opening);
        if (tokens_[body] != "{") return is_typescript_ ? cut({start, body}, ";") : body;
        if (tokens_[key] == "constructor") {
            const std::size_t base = tokens_.find(tokens_.inside(body), " super ");
            construction_.start = tokens_[base] == "super" ? tokens_.partner(base + 1) : body;
            construction_.assignments = properties_;
        }
        return block(body);
    }

    std::size_t object_member(Stretch rest) {
        std::size_t at = rest.begin;
        while (is_a_modifier(at)) ++at;
        const std::size_t past = tokens_.after(at);
        if (tokens_[past] == ":") {
            expression({at, past});
            return expression({past + 1, rest.end});
        }
        if (tokens_[at] == "..." || !tokens_.is_any(past, " ( < ")) return expression(rest);
        at = signature(past);
        return tokens_[at] == "{" ? block(at) : at;
    }

    // Expressions.

    std::size_t expression(Stretch rest) {
        std::size_t at = rest.begin;
        int choices = 0;
        bool has_value = false;
        while (at < rest.end && !tokens_.is_any(at, " , ; ")) {
            if (has_value && (starts_anew(tokens_, at) || tokens_[at] == "{")) break;
            if (tokens_[at] == ":" && --choices < 0) break;
            if (tokens_[at] == "?" && tokens_[at + 1] != "?" && tokens_[at - 1] != "?") ++choices;
            if (const auto end = has_value ? end_of_suffix(at) : std::nullopt) {
                at = cut({at, *end});
            } else if (has_value && tokens_[at] == "<") {
                at += tokens_[at + 1] == "<" ? 2U : 1U;
                has_value = false;
            } else {
                at = operand({at, rest.end}, has_value, choices > 0);
            }
        }
        return at;
    }

    /// Of what only a type checker reads after a value.
    std::optional<std::size_t> end_of_suffix(std::size_t at) const {
        if (tokens_[at] == "!") return at + 1;
        if (tokens_.is_any(at, " as satisfies ")) return end_of_type(tokens_, at + 1);
        const auto end = is_typescript_ ? end_of_type_arguments(tokens_, at) : std::nullopt;
        const bool is_whole =
            end && (tokens_.is_any(*end, " ( ; ) , ] } ") || tokens_.starts_a_line(*end));
        return is_whole ? end : std::nullopt;
    }

    /// Or an operator. It says whether a value ends with what it has read.
    std::size_t operand(Stretch rest, bool& has_value, bool is_in_a_choice) {
        const std::size_t at = rest.begin;
        const bool follows_a_value = std::exchange(has_value, true);
        if (tokens_.at(at).is_word() && tokens_.is_any(at - 1, " . ?. ")) return at + 1;
        if (tokens_[at] == "function") return function(at);
        if (tokens_[at] == "class") return class_at(rest);
        if (tokens_[at] == "{")
            return tokens_[at - 1] == "=>" ? block(at) : each_in(at, &TypeStripper::object_member);
        const auto arrow =
            tokens_[at] == "(" && !follows_a_value ? arrow_after(at, is_in_a_choice) : std::nullopt;
        if (arrow) {
            has_value = false;
            // No line may end before an arrow, as one in its type might.
            const std::size_t past = parameters(at);
            return past == *arrow ? past + 1 : cut({past, *arrow + 1}, " =>");
        }
        if (tokens_.is_any(at, " ( [ ")) return each_in(at, &TypeStripper::expression);
        if (const auto end = tokens_[at] == "<" ? end_of_markup(tokens_, rest) : std::nullopt)
            return cut({at, *end}, "null");
        has_value = tokens_.is_any(at, " ++ -- ") ? follows_a_value : ends_a_value(tokens_, at);
        return is_typescript_ ? max(generics(at), at + 1) : at + 1;
    }

    std::string_view text_;
    Tokens tokens_;
    Edits edits_;
    bool is_typescript_;
    int depth_;
    std::string properties_;  ///< The assignments that the latest parameters ask for.
    Construction construction_;
    std::set<std::string_view> classes_;
};

/// In `let all: Set<Ball>= ...` there is no `>=`.
std::string with_types_closed(std::string_view text) {
    constexpr std::size_t longest = 100;
    const Tokens tokens(text, Language::javascript);
    Edits edits(tokens);
    for (std::size_t start = 0; start < tokens.size(); ++start) {
        if (!tokens.is_any(start, " : type ")) continue;
        int open = 0;
        for (std::size_t at = start + 1; at < start + longest; at = tokens.after(at)) {
            if (tokens[at] == ">=" && open == 1) edits.replace({at, at + 1}, "> =");
            if (tokens.is_any(at, " >= = ; : ? ) ] } && || ") || (open == 0 && tokens[at] == ","))
                break;
            open += tokens[at] == "<" ? 1 : tokens[at] == ">" ? -1 : 0;
        }
    }
    return edits.applied_to(text);
}

}  // namespace

std::string without_types(std::string_view text, bool is_typescript) {
    const std::string spaced = is_typescript ? with_types_closed(text) : std::string(text);
    return TypeStripper(spaced, is_typescript, 0).stripped();
}

}  // namespace graze::code::js
