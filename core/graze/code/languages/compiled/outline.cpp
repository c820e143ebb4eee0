#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/code/languages/compiled/compiled.hpp"

namespace graze::code {
namespace {

constexpr std::string_view modifiers =
    " public private protected internal static inline constexpr virtual override explicit extern "
    "friend final readonly const volatile sealed abstract partial unsafe typename mutable required "
    "this params ";
constexpr int deepest_scope = 12;

/// Reads the declarations of C, C++, C# and Java, which differ little outside function bodies.
class DeclarationReader {
public:
    DeclarationReader(Outline& outline, const CompiledLanguage& language)
        : outline_(outline),
          tokens_(outline.tokens),
          language_(language),
          joiner_(language.grammar.has_pointers ? "::" : ".") {}

    struct Scope {
        std::string path;  ///< Ends with a joiner, unless it is empty.
        std::vector<std::string> namespaces;
        std::optional<std::size_t> record;
        int depth = 0;
    };

    void read(Stretch stretch, Scope scope) {
        while (!stretch.empty() && scope.depth < deepest_scope) {
            type_parameters_.clear();
            stretch.begin = past_decorations(stretch);
            if (!stretch.empty()) stretch.begin = max(read_one(stretch, scope), stretch.begin + 1);
        }
    }

private:
    std::size_t past_angles(std::size_t place, std::size_t end) const {
        int open = 0;
        do {
            open += tokens_[place] == "<" ? 1 : tokens_[place] == ">" ? -1 : 0;
            ++place;
        } while (open > 0 && place < end);
        return place;
    }

    /// Attributes, annotations, access labels and template heads.
    std::size_t past_decorations(Stretch stretch) {
        std::size_t at = stretch.begin;
        while (at < stretch.end) {
            if (tokens_.is_any(at, " [ ; ")) {
                at = tokens_.after(at);
            } else if (tokens_[at] == "@") {
                at = tokens_[at + 2] == "(" ? tokens_.after(at + 2) : at + 2;
            } else if (tokens_.is_any(at, " public private protected ") && tokens_[at + 1] == ":") {
                at += 2;
            } else if (tokens_[at] == "template") {
                for (const std::size_t end = past_angles(at + 1, stretch.end); at < end; ++at) {
                    if (tokens_.is_any(at + 1, " , > ")) type_parameters_.emplace_back(tokens_[at]);
                }
            } else {
                break;
            }
        }
        return at;
    }

    TypeName type_in(Stretch stretch, int depth = 0) const {
        TypeName type;
        for (std::size_t at = stretch.begin; at < stretch.end;) {
            std::size_t next = tokens_.after(at);
            type.is_const = type.is_const || tokens_[at] == "const";
            type.is_reference = type.is_reference || tokens_.is_any(at, " & && ");
            type.is_pointer = type.is_pointer || tokens_[at] == "*";
            type.is_array = type.is_array || tokens_.is_any(at, " [ ... ");
            if (tokens_.is_any(at, " in out ref ")) {
                type.keyword = tokens_[at];
            } else if (tokens_[at] == "<" && depth < deepest_scope) {
                next = past_angles(at, stretch.end);
                for (const Stretch part : tokens_.split_at_commas({at + 1, next - 1}, true))
                    type.arguments.push_back(type_in(part, depth + 1));
                type.spelled += tokens_.joined({at, next});
            } else if (tokens_[at] == "(") {
                type.base = "tuple";
                type.spelled += tokens_.joined({at, next});
            } else if (tokens_.at(at).is_word() && !tokens_.is_any(at, modifiers)) {
                const bool follows_a_word =
                    !type.spelled.empty() && !type.spelled.ends_with(joiner_);
                type.base = tokens_[at];
                type.spelled += (follows_a_word ? " " : "") + type.base;
            } else if (tokens_.is_any(at, " :: . ? ")) {
                type.spelled += tokens_[at];
            }
            at = next;
        }
        // Java's Point2D.Double is no number.
        if (const std::size_t at = type.spelled.find("2D."); at != std::string::npos)
            type.base = type.spelled.substr(type.spelled.rfind('.', at) + 1);
        return with_aliases_resolved(std::move(type));
    }

    TypeName with_aliases_resolved(TypeName type) const {
        if (std::ranges::count(type_parameters_, type.base) > 0)
            type.base = type.spelled = "double";
        const auto alias = outline_.aliases.find(type.base);
        if (alias == outline_.aliases.end()) return type;
        type.base = alias->second.base;
        type.spelled = alias->second.spelled;
        if (type.arguments.empty()) type.arguments = alias->second.arguments;
        return type;
    }

    Variable variable_in(Stretch stretch) const {
        while (tokens_[stretch.begin] == "[" && !stretch.empty())
            stretch.begin = tokens_.after(stretch.begin);
        const std::size_t value = tokens_.find(stretch, " = { ");
        const bool is_array = tokens_[value - 1] == "]" && tokens_.partner(value - 1) < value;
        const std::size_t name = (is_array ? tokens_.partner(value - 1) : value) - 1;
        if (name < stretch.begin || name >= stretch.end) return {};
        Variable variable{std::string(tokens_[name]), type_in({stretch.begin, name}),
                          value < stretch.end};
        variable.type.is_array = variable.type.is_array || is_array;
        return variable;
    }

    std::vector<Variable> parameters_in(std::size_t opening) const {
        std::vector<Variable> parameters;
        for (const Stretch part : tokens_.split_at_commas(tokens_.inside(opening), true)) {
            if (tokens_.joined(part) != "void") parameters.push_back(variable_in(part));
        }
        return parameters;
    }

    /// The bracket that opens a function's parameters, or the head's end.
    std::size_t parameters_of(Stretch head) const {
        for (std::size_t at = head.begin; at < head.end && !tokens_.is_any(at, " = => operator ");
             at = tokens_.after(at)) {
            if (tokens_[at] == "(" && at > head.begin && tokens_.at(at - 1).is_word() &&
                !tokens_.is_any(at - 1, modifiers))
                return at;
        }
        return head.end;
    }

    /// Reads one declaration, and returns the place after it.
    std::size_t read_one(Stretch rest, Scope& scope) {
        const Stretch head{rest.begin, tokens_.find(rest, " ; { ")};
        const bool has_block = tokens_[head.end] == "{";
        const std::size_t past = tokens_.after(head.end);
        const std::size_t opening = parameters_of(head);
        const std::size_t keyword =
            tokens_.find({head.begin, opening}, " struct class record interface union enum ");
        if (tokens_.is_any(head.begin, " namespace package ") ||
            (tokens_[head.begin] == "extern" && has_block && opening == head.end)) {
            read_namespace(head, scope);
        } else if (keyword < opening &&
                   (opening == head.end
                        ? has_block
                        : opening <= keyword + 3 && !language_.grammar.has_pointers)) {
            return read_record({head.begin, rest.end}, keyword, scope);
        } else if (tokens_[head.begin] == "typedef") {
            const Variable alias = variable_in({head.begin + 1, head.end});
            outline_.aliases[alias.name] = alias.type;
        } else if (tokens_[head.begin] == "using") {
            if (tokens_[head.begin + 2] == "=") {
                outline_.aliases[std::string(tokens_[head.begin + 1])] =
                    type_in({head.begin + 3, head.end});
            }
        } else if (opening < head.end) {
            return read_function(rest, opening, scope);
        } else if (scope.record && tokens_.find(head, " static operator friend => ") == head.end) {
            return read_fields(rest, head, *scope.record);
        }
        return past;
    }

    void read_namespace(Stretch head, Scope& scope) {
        Scope inner = scope;
        ++inner.depth;
        if (tokens_.at(head.begin + 1).is_word()) {
            inner.path += tokens_.joined({head.begin + 1, head.end}) + joiner_;
            inner.namespaces.push_back(inner.path.substr(0, inner.path.size() - joiner_.size()));
        }
        if (tokens_[head.end] == "{") return read(tokens_.inside(head.end), inner);
        scope = inner;
    }

    std::size_t read_record(Stretch rest, std::size_t keyword, const Scope& scope) {
        const std::size_t block = tokens_.find(rest, " ; { ");
        std::size_t past = tokens_.after(block);
        if (tokens_[keyword] == "enum") return past;
        const std::size_t name = keyword + (tokens_.is_any(keyword + 1, " struct class ") ? 2 : 1);
        Record record{name < block ? std::string(tokens_[name]) : ""};
        if (tokens_[rest.begin] == "typedef") {
            const std::string alias(tokens_[past++]);
            if (!record.name.empty() && record.name != alias)
                outline_.aliases[record.name] = {alias, alias};
            record.name = alias;
        }
        const bool is_tagged =
            language_.compiler.structs_need_their_tag && tokens_[rest.begin] != "typedef";
        record.path = is_tagged ? "struct " + record.name : scope.path + record.name;
        record.is_plain = tokens_[keyword] == "struct" && tokens_[name + 1] != ":";
        if (tokens_[name + 1] == "(") record.constructors.push_back(parameters_in(name + 1));
        // A template's own parameters are read as doubles in all its members.
        for (const std::string& parameter : type_parameters_)
            outline_.aliases.emplace(parameter, TypeName{"double", "double"});
        if (!type_parameters_.empty()) record.path += "<double>";
        const Scope inner{record.path + joiner_, scope.namespaces, outline_.records.size(),
                          scope.depth + 1};
        outline_.records.push_back(std::move(record));
        if (tokens_[block] == "{") read(tokens_.inside(block), inner);
        return past;
    }

    /// Where the body starts, or the declaration ends. A constructor's `x{x}` is not its body.
    std::size_t body_of(std::size_t opening, std::size_t end) const {
        std::size_t at = tokens_.find({opening, end}, " ; { => ");
        const bool initialises = tokens_.find({opening, at}, " : ") < at;
        while (initialises && at < end && tokens_[at] == "{" && tokens_.at(at - 1).is_word())
            at = tokens_.find({tokens_.after(at), end}, " ; { ");
        return at;
    }

    std::size_t read_function(Stretch rest, std::size_t opening, const Scope& scope) {
        const std::size_t body = body_of(opening, rest.end);
        const std::size_t past =
            tokens_[body] == "=>" ? tokens_.find({body, rest.end}, " ; ") + 1 : tokens_.after(body);
        const bool is_outside_its_class = tokens_[opening - 2] == "::" && opening >= rest.begin + 3;
        const Stretch result{rest.begin, opening - (is_outside_its_class ? 3 : 1)};
        Function function{.name = std::string(tokens_[opening - 1]),
                          .namespaces = scope.namespaces,
                          .parameters = parameters_in(opening),
                          .result = type_in(result),
                          .is_exported = tokens_.find(result, " public ") < result.end,
                          .line = tokens_.at(opening).line,
                          .body = {body, min(past, tokens_.size())}};
        function.path = scope.path + tokens_.joined({result.end, opening});
        if (scope.record) function.owner = outline_.records[*scope.record].name;
        if (is_outside_its_class) function.owner = tokens_[opening - 3];
        if (scope.record && function.name == function.owner) {
            if (tokens_[opening - 2] != "~")
                outline_.records[*scope.record].constructors.push_back(function.parameters);
            return past;
        }
        const Record* owner = outline_.record_named(function.owner);
        if (tokens_.find(result, " friend ") < result.end) {
            function.path = function.name;
        } else if (owner != nullptr && tokens_.find(result, " static ") == result.end) {
            function.receiver = {"this", {owner->name, owner->path}};
        }
        if (tokens_[body] != ";" && function.name != function.owner)
            outline_.functions.push_back(std::move(function));
        return past;
    }

    std::size_t read_fields(Stretch rest, Stretch head, std::size_t record) {
        std::vector<Variable>& fields = outline_.records[record].fields;
        const Stretch block = tokens_.inside(head.end);
        if (tokens_[head.end] == "{" && tokens_.find(block, " get set ") < block.end) {
            if (tokens_.find(block, " set init ") < block.end &&
                tokens_.find(block, " private { => ") == block.end)
                fields.push_back(variable_in(head));
            return tokens_.after(head.end);
        }
        const Stretch all{rest.begin, tokens_.find(rest, " ; ")};
        const std::size_t first = fields.size();
        for (const Stretch part : tokens_.split_at_commas(all, true)) {
            fields.push_back(variable_in(part));
            if (fields.size() > first + 1) fields.back().type = fields[first].type;
        }
        const bool is_hidden = language_.compiler.fields_start_private &&
                               tokens_.find(head, " public internal ") == head.end;
        const bool is_fixed = !language_.grammar.has_pointers &&
                              tokens_.find(head, " const readonly final ") < head.end;
        if (is_hidden || is_fixed) fields.resize(first);
        return all.end + 1;
    }

    Outline& outline_;
    const Tokens& tokens_;
    const CompiledLanguage& language_;
    std::string joiner_;
    std::vector<std::string> type_parameters_;  ///< Of the declaration being read.
};

}  // namespace

void CompiledLanguage::read_outline(Outline& outline) const {
    DeclarationReader(outline, *this).read({0, outline.tokens.size()}, {});
}

}  // namespace graze::code
