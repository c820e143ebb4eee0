#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/code/languages/compiled/outline_links.hpp"
#include "graze/code/languages/compiled/type_reader.hpp"
#include "graze/code/read/skeleton.hpp"

namespace graze::code {
namespace {

constexpr int deepest_scope = 12;

/// The Rect of "sf::Rect<float>".
std::string last_name_of(const std::string& record) {
    const std::string path = record.substr(0, record.find('<'));
    return path.substr(path.rfind(':') + 1);
}

/// Reads the declarations of C, C++, C# and Java, which differ little outside function bodies.
class DeclarationReader {
public:
    DeclarationReader(Outline& outline, const CompiledLanguage& language)
        : outline_(outline),
          tokens_(outline.tokens),
          language_(language),
          types_(outline, language),
          is_c_family_(language.grammar.has_pointers),
          joiner_(is_c_family_ ? "::" : ".") {}

    /// A name may be used before it is declared, so the first pass only learns names.
    void read_all() {
        read({0, tokens_.size()}, {});
        for (const Record& record : outline_.records) outline_.aliases.erase(record.name);
        outline_.records.clear();
        types_.follows_aliases = true;
        read({0, tokens_.size()}, {});
        add_instances();
        hand_down_fields(outline_, computed_);
        add_functions(outline_, std::move(written_));
    }

private:
    struct Scope {
        std::string path;  ///< Ends with a joiner, unless it is empty.
        std::vector<std::string> namespaces;
        std::optional<std::size_t> record;
        TypeReader::Meanings meanings;
        int depth = 0;
    };

    struct Generic {
        Stretch declaration;
        std::size_t keyword = 0;
        Scope scope;
        Words parameters;
    };

    void read(Stretch stretch, Scope scope) {
        while (!stretch.empty() && scope.depth < deepest_scope)
            stretch.begin = max(read_next(stretch, scope), stretch.begin + 1);
    }

    std::size_t read_next(Stretch rest, Scope& scope) {
        types_.meanings = scope.meanings;
        template_parameters_.clear();
        rest.begin = past_decorations(rest, scope);
        return rest.empty() ? rest.end : read_one(rest, scope);
    }

    /// Such as Q_OBJECT or UPROPERTY(...), which need no semicolon.
    bool is_a_lone_macro(std::size_t at, const Scope& scope) const {
        if (!is_c_family_ || !is_in_capitals(tokens_[at]) ||
            (scope.record && outline_.records[*scope.record].name == tokens_[at]))
            return false;
        return tokens_[at + 1] == "("
                   ? !tokens_.is_any(tokens_.after(at + 1), " { : ")
                   : tokens_.is_any(at + 1,
                                    " public private protected typedef template namespace ");
    }

    /// Attributes, annotations, access labels and template heads.
    std::size_t past_decorations(Stretch stretch, const Scope& scope) {
        std::size_t at = stretch.begin;
        while (at < stretch.end) {
            if (tokens_.is_any(at, " [ ; ")) {
                at = tokens_.after(at);
            } else if (tokens_[at] == "@") {
                at = tokens_[at + 2] == "(" ? tokens_.after(at + 2) : at + 2;
            } else if (tokens_.is_any(at, " public private protected ") && tokens_[at + 1] == ":") {
                if (scope.record && tokens_[at] != "public")
                    outline_.records[*scope.record].is_plain = false;
                at += 2;
            } else if (is_a_lone_macro(at, scope)) {
                at = tokens_[at + 1] == "(" ? tokens_.after(at + 1) : at + 1;
            } else if (is_c_family_ && tokens_[at] == "template") {
                const std::size_t end = types_.past_angles(at + 1, stretch.end);
                template_parameters_ = types_.add_type_parameters(at + 1, {at, end});
                at = end;
            } else {
                break;
            }
        }
        return at;
    }

    /// The place of the name before a bracket, which may have type parameters between.
    std::size_t name_before(std::size_t place, std::size_t begin) const {
        return (tokens_[place - 1] == ">" ? types_.opening_angle(place - 1, begin) : place) - 1;
    }

    /// The bracket that opens a function's parameters, or the head's end.
    std::size_t parameters_of(Stretch head) const {
        for (std::size_t at = head.begin; at < head.end && !tokens_.is_any(at, " = => operator ");
             at = tokens_[at] == "<" ? types_.past_angles(at, head.end) : tokens_.after(at)) {
            if (tokens_[at] != "(" || at == head.begin) continue;
            const std::size_t name = name_before(at, head.begin);
            if (tokens_.at(name).is_word() && !tokens_.is_any(name, declaration_modifiers) &&
                !tokens_.is_any(name, attribute_words) && tokens_[name - 1] != "@")
                return at;
        }
        return head.end;
    }

    /// Reads one declaration, and returns the place after it.
    std::size_t read_one(Stretch rest, Scope& scope) {
        const Stretch head{rest.begin, tokens_.find(rest, " ; { ")};
        const bool has_block = tokens_[head.end] == "{";
        const std::size_t opening = parameters_of(head);
        const std::size_t keyword = tokens_.find(
            {head.begin, opening},
            is_c_family_ ? " struct class union enum " : " struct class record interface enum ");
        const bool is_a_record =
            keyword < opening &&
            (is_c_family_ ? has_block && opening == head.end &&
                                tokens_.find(head, " = operator ") == head.end
                          : tokens_.at(keyword + 1).is_word() && tokens_[keyword - 1] != ".");
        if (tokens_.is_any(head.begin, " namespace package ") ||
            (tokens_[head.begin] == "extern" && has_block && head.end == head.begin + 2)) {
            read_namespace(head, scope);
        } else if (is_a_record) {
            return read_record(rest, keyword, scope);
        } else if (tokens_[head.begin] == "typedef") {
            for (const Variable& alias : types_.variables_in({head.begin + 1, head.end}))
                add_alias(alias.name, alias.type);
        } else if (tokens_[head.begin] == "using") {
            if (tokens_[head.begin + 2] == "=")
                add_alias(tokens_[head.begin + 1], types_.type_in({head.begin + 3, head.end}));
        } else if (is_c_family_ && !scope.record && has_block && is_a_lambda(head)) {
            read_lambda(head, scope);
        } else if (opening < head.end) {
            return read_function(rest, opening, scope);
        } else if (scope.record && head.end > head.begin + (keyword == head.begin ? 2 : 1) &&
                   tokens_.find(head, is_c_family_ ? " static operator friend "
                                                   : " static operator event ") == head.end) {
            return read_fields(rest, head, scope);
        }
        return tokens_.after(head.end);
    }

    void add_alias(std::string_view name, const TypeName& type) {
        if (types_.follows_aliases) return;
        // Where an #if chooses the precision, the lesser is the safe one to assume.
        TypeName& meant = outline_.aliases[std::string(name)];
        if (!meant.is_float()) meant = type;
    }

    void read_namespace(Stretch head, Scope& scope) {
        if (tokens_[head.begin + 2] == "=") return;
        Scope inner = scope;
        ++inner.depth;
        if (tokens_.at(head.begin + 1).is_word()) {
            // A package is for the rest of its own file, and the next file has another.
            if (tokens_[head.end] != "{") inner = {};
            inner.path += tokens_.joined({head.begin + 1, head.end}) + joiner_;
            inner.namespaces.push_back(inner.path.substr(0, inner.path.size() - joiner_.size()));
        }
        if (tokens_[head.end] == "{") return read(tokens_.inside(head.end), inner);
        scope = inner;
    }

    /// It comes after any macros. The head's end, if the record has no name.
    std::size_t name_of_record(Stretch head) const {
        std::size_t name = head.end;
        for (std::size_t at = head.begin + 1;
             at < head.end && !tokens_.is_any(at, " : < extends implements where permits ");
             at = tokens_.after(at)) {
            if (tokens_.at(at).is_word() && !tokens_.is_any(at, " final sealed ") &&
                !tokens_.is_any(at, attribute_words))
                name = at;
        }
        return name;
    }

    Words bases_in(Stretch head) {
        head.end = tokens_.find(head, " where permits ");
        Words bases;
        for (std::size_t at = tokens_.find(head, " : extends implements "); at < head.end;) {
            const std::size_t end = tokens_.find({at + 1, head.end}, " implements ");
            for (const Stretch part : tokens_.split_at_commas({at + 1, end}, true))
                bases.push_back(types_.type_in({part.begin, tokens_.find(part, " ( ")}).base);
            at = end;
        }
        return bases;
    }

    /// `instance` is given for a generic record that is read again with other arguments.
    std::size_t read_record(Stretch rest, std::size_t keyword, const Scope& scope,
                            const std::string& instance = "") {
        const std::size_t block = tokens_.find(rest, " ; { ");
        const std::size_t past = tokens_.after(block);
        const Stretch declared{past, is_c_family_ ? tokens_.find({past, rest.end}, " ; ") : past};
        // Anything longer has lost its semicolon.
        std::vector<Variable> variables;
        if (tokens_.find(declared, " { ( struct class ") == declared.end)
            variables = types_.variables_in(declared);
        // It may come on either side of the struct.
        const bool is_typedef = tokens_[rest.begin] == "typedef" ||
                                (tokens_[past] == "typedef" && past + 2 == declared.end);
        const std::size_t name = name_of_record({keyword, block});
        TypeName type{"enum", "int"};
        if (tokens_[keyword] == "enum") {
            if (is_typedef) variables.clear();
        } else if (name == block && variables.empty()) {
            if (scope.record) read_members(keyword, block, scope);
        } else {
            Record record = record_at(keyword, {name, block}, variables, is_typedef, scope);
            std::size_t after_name = name + 1;
            if (tokens_[after_name] == "<" && !is_c_family_ && instance.empty())
                template_parameters_ = types_.add_type_parameters(after_name, {name, block});
            if (tokens_[after_name] == "<") after_name = types_.past_angles(after_name, block);
            record.bases = bases_in({after_name, block});
            record.is_plain = tokens_[keyword] == "struct" && record.bases.empty();
            if (tokens_[after_name] == "(")
                record.constructors.push_back(types_.parameters_in(after_name));
            qualify(record);
            if (!template_parameters_.empty())
                make_generic(record, {rest, keyword, scope, template_parameters_}, instance);
            type = {record.name, record.path};
            add_record(std::move(record), keyword, block, scope);
        }
        add_declared(variables, type, is_typedef, scope);
        return variables.empty() ? past : declared.end + 1;
    }

    /// `head` starts at its name. Without one, it is known by the first of what it declares.
    Record record_at(std::size_t keyword, Stretch head, const std::vector<Variable>& declared,
                     bool is_typedef, const Scope& scope) {
        const std::string tag(head.empty() ? "" : tokens_[head.begin]);
        if (is_typedef && !declared.empty() && !declared[0].type.is_pointer) {
            const std::string& name = declared[0].name;
            const std::string path =
                language_.compiler.structs_need_their_tag ? name : scope.path + name;
            if (!tag.empty()) add_alias(tag, {name, path});
            return {name, path};
        }
        if (tag.empty()) {
            const std::string& name = declared[0].name;
            if (!scope.record) return {name + " struct", fmt::format("__typeof__({})", name)};
            const Record& outer = outline_.records[*scope.record];
            return {fmt::format("{} of {}", name, outer.name),
                    language_.compiler.structs_need_their_tag
                        ? fmt::format("__typeof__((({}*)0)->{})", outer.path, name)
                        : fmt::format("decltype({}::{})", outer.path, name)};
        }
        return {tag, language_.compiler.structs_need_their_tag
                         ? fmt::format("{} {}", tokens_[keyword], tag)
                         : scope.path + tag};
    }

    /// A game's own Rect comes first, and its engine's is then known by its path.
    void qualify(Record& record) {
        const auto alias = outline_.aliases.find(record.name);
        const Record* first = outline_.record_named(record.name);
        const bool is_taken =
            first != nullptr ? first->path.substr(0, first->path.find('<')) != record.path
                             : alias != outline_.aliases.end() && alias->second.base != record.name;
        if (!is_c_family_ || !is_taken || record.path.find("::") == std::string::npos) return;
        types_.meanings[record.name] = {record.path, record.path};
        types_.qualified_records.insert(record.name = record.path);
    }

    void make_generic(Record& record, const Generic& generic, const std::string& instance) {
        Words arguments;
        arguments.reserve(generic.parameters.size());
        for (const std::string& parameter : generic.parameters)
            arguments.push_back(types_.meanings[parameter].spelled);
        // Java's raw types serve for any arguments.
        if (is_c_family_ || outline_.language == Language::csharp)
            record.path += fmt::format("<{}>", with_commas(arguments));
        if (instance.empty()) {
            generics_.insert_or_assign(record.name, generic);
            types_.generic_records.insert(record.name);
            return;
        }
        types_.meanings[last_name_of(record.name)] = {instance, record.path};
        // Its methods are outlined once, under the plain name.
        record.bases.push_back(std::exchange(record.name, instance));
    }

    void add_instances() {
        const std::size_t functions = written_.size();
        for (std::size_t i = 0; i < min<std::size_t>(types_.instances.size(), 60); ++i) {
            const TypeName instance = types_.instances[i];
            const Generic generic = generics_.at(instance.base.substr(0, instance.base.find('<')));
            types_.meanings = generic.scope.meanings;
            template_parameters_ = generic.parameters;
            template_parameters_.resize(min(generic.parameters.size(), instance.arguments.size()));
            for (std::size_t k = 0; k < template_parameters_.size(); ++k)
                types_.meanings[template_parameters_[k]] = instance.arguments[k];
            read_record(generic.declaration, generic.keyword, generic.scope, instance.base);
        }
        written_.resize(functions);
    }

    /// The parts of a partial class are one record.
    void add_record(Record record, std::size_t keyword, std::size_t block, const Scope& scope) {
        std::vector<Record>& records = outline_.records;
        const auto same = tokens_[keyword - 1] == "partial"
                              ? std::ranges::find(records, record.path, &Record::path)
                              : records.end();
        const Scope inner{record.path + joiner_, scope.namespaces,
                          static_cast<std::size_t>(same - records.begin()), types_.meanings,
                          scope.depth + 1};
        if (same == records.end()) {
            records.push_back(std::move(record));
        } else {
            same->bases.insert(same->bases.end(), record.bases.begin(), record.bases.end());
        }
        if (tokens_[block] == "{") read_members(keyword, block, inner);
    }

    /// Those of a struct or union with no name belong to the record round it.
    void read_members(std::size_t keyword, std::size_t block, Scope scope) {
        ++scope.depth;
        const std::size_t record = scope.record.value_or(0);
        if (tokens_[keyword] != "union") return read(tokens_.inside(block), scope);
        // A union's members are views of the same numbers, of which one is enough.
        std::vector<Variable> chosen;
        std::vector<Variable> kinds;
        bool holds_kinds = false;
        std::vector<Variable> before = std::exchange(outline_.records[record].fields, {});
        for (Stretch rest = tokens_.inside(block); !rest.empty() && scope.depth < deepest_scope;) {
            const bool is_a_group =
                tokens_[rest.begin] == "struct" && tokens_[rest.begin + 1] == "{";
            rest.begin = max(read_next(rest, scope), rest.begin + 1);
            if (tokens_[rest.begin] == ";") ++rest.begin;
            std::vector<Variable> view = std::exchange(outline_.records[record].fields, {});
            if (view.empty() || view[0].type.is_array) continue;
            if (!is_a_group) view.resize(1);
            // Or else they are different kinds of thing, and a function reads the one that is
            // there.
            holds_kinds = holds_kinds || (chosen.size() == 1 && view.size() == 1 &&
                                          view[0].type.base != chosen[0].type.base);
            if (view.size() == 1) kinds.emplace_back(view[0]).type.keyword = union_keyword;
            if (chosen.empty()) chosen = std::move(view);
        }
        if (holds_kinds) chosen = std::move(kinds);
        before.insert(before.end(), chosen.begin(), chosen.end());
        outline_.records[record].fields = std::move(before);
        outline_.records[record].is_plain = false;
    }

    /// What follows a record's braces: other names for it, or variables.
    void add_declared(std::vector<Variable> variables, const TypeName& type, bool is_typedef,
                      const Scope& scope) {
        for (Variable& variable : variables) {
            variable.type.base = type.base;
            variable.type.spelled = type.spelled;
            if (is_typedef) {
                add_alias(variable.name, variable.type);
            } else if (scope.record) {
                outline_.records[*scope.record].fields.push_back(std::move(variable));
            }
        }
    }

    /// Where the body starts, or the declaration ends. A constructor's `x{x}` is not its body.
    std::size_t body_of(std::size_t opening, std::size_t end) const {
        std::size_t at = tokens_.find({opening, end}, " ; { => ");
        const bool initialises = is_c_family_ && tokens_.find({opening, at}, " : ") < at;
        while (initialises && at < end && tokens_[at] == "{" && tokens_.at(at - 1).is_word())
            at = tokens_.find({tokens_.after(at), end}, " ; { ");
        return at;
    }

    /// What comes before a function's name. It takes in the type parameters of C# and Java.
    Stretch result_before(std::size_t name, Stretch head) {
        Stretch result{head.begin, name};
        if (is_c_family_) {
            while (result.end >= head.begin + 2 && tokens_[result.end - 1] == "::")
                result.end = max(name_before(result.end - 1, head.begin + 1), head.begin);
            return result;
        }
        if (tokens_[name + 1] == "<") types_.add_type_parameters(name + 1, head);
        while (tokens_.is_any(result.begin, declaration_modifiers)) ++result.begin;
        if (tokens_[result.begin] == "<") {
            types_.add_type_parameters(result.begin, head);
            result.begin = types_.past_angles(result.begin, name);
        }
        return result;
    }

    std::size_t read_function(Stretch rest, std::size_t opening, const Scope& scope) {
        const std::size_t body = body_of(opening, rest.end);
        const std::size_t past =
            tokens_[body] == "=>" ? tokens_.find({body, rest.end}, " ; ") + 1 : tokens_.after(body);
        if (!types_.follows_aliases) return past;
        const std::size_t name = name_before(opening, rest.begin);
        const Stretch lead{rest.begin, name};
        const Stretch result = result_before(name, {rest.begin, body});
        const std::size_t arrow = tokens_.find({opening, body}, " -> ");
        Function function{
            .name = std::string(tokens_[name]),
            .path = scope.path + tokens_.joined({result.end, name + 1}),
            .namespaces = scope.namespaces,
            .parameters = types_.parameters_in(opening),
            .result = types_.type_in(
                arrow < body ? Stretch{arrow + 1, tokens_.find({arrow, body}, " = ")} : result),
            .is_exported = tokens_.find(lead, " public ") < name,
            .line = tokens_.at(opening).line,
            .body = {body, min(past, tokens_.size())}};
        if (is_c_family_) name_any_structs(function);
        if (scope.record) {
            Record& record = outline_.records[*scope.record];
            function.owner = record.name;
            // A pointer to a function takes room, and so does a virtual one.
            if (tokens_[opening + 1] == "*" || tokens_.find(lead, " virtual ") < name)
                record.is_plain = false;
        }
        if (result.end < name) function.owner = tokens_[name_before(name - 1, rest.begin)];
        if (tokens_[name - 1] == "~" || tokens_[body - 1] == "delete" ||
            tokens_[opening + 1] == "*")
            return past;
        const bool is_a_friend = tokens_.find(lead, " friend ") < name;
        if (is_a_friend) function.path = function.name;
        const bool is_static = is_a_friend || tokens_.find(lead, " static ") < name;
        if (function.name == last_name_of(function.owner)) note_refusals(function, opening);
        if (scope.record && function.name == last_name_of(function.owner)) {
            if (!is_static)
                outline_.records[*scope.record].constructors.push_back(function.parameters);
        } else if (!is_a_friend || tokens_[body] != ";") {
            written_.push_back({std::move(function), is_static, tokens_[body] != ";"});
        }
        return past;
    }

    /// The parameters of a constructor that may refuse them are marked as tested.
    void note_refusals(Function& constructor, std::size_t opening) const {
        for (std::size_t at = opening; at < constructor.body.end; ++at) {
            if (!tokens_.is_any(at, " throw throws assert Assert ")) continue;
            for (Variable& parameter : constructor.parameters) parameter.is_tested = true;
        }
    }

    bool is_a_lambda(Stretch head) const {
        const std::size_t sign = tokens_.find(head, " = ");
        return tokens_[sign + 1] == "[" && tokens_[tokens_.after(sign + 1)] == "(";
    }

    /// As in `auto hits = [](Box a, Box b) {`.
    void read_lambda(Stretch head, const Scope& scope) {
        if (!types_.follows_aliases) return;
        const std::size_t sign = tokens_.find(head, " = ");
        const std::size_t arrow = tokens_.find(head, " -> ");
        const std::string name(tokens_[sign - 1]);
        Function function{.name = name,
                          .path = scope.path + name,
                          .namespaces = scope.namespaces,
                          .parameters = types_.parameters_in(tokens_.after(sign + 1)),
                          .result = arrow < head.end ? types_.type_in({arrow + 1, head.end})
                                                     : TypeName{"auto", "auto"},
                          .line = tokens_.at(sign).line,
                          .body = {head.end, min(tokens_.after(head.end), tokens_.size())}};
        name_any_structs(function);
        written_.push_back({.function = std::move(function), .is_defined = true});
    }

    /// A template's parameter is no number if its members are read.
    void name_any_structs(Function& function) const {
        std::set<std::string> structs;
        const auto type_of = [&](const Variable& parameter) {
            if (parameter.type.base == "auto") return parameter.name;
            for (std::size_t at = function.body.begin; at > 0 && !tokens_.is_any(at - 1, " ; } ");
                 --at) {
                if (tokens_[at] != parameter.name) continue;
                std::size_t type = at - 1;
                while (tokens_.is_any(type, " & && * const ")) --type;
                if (std::ranges::count(template_parameters_, tokens_[type]) > 0)
                    return std::string(tokens_[type]);
            }
            return std::string();
        };
        for (Variable& parameter : function.parameters) {
            if (!is_among(parameter.type.base, " auto double ")) continue;
            const std::string type = type_of(parameter);
            for (std::size_t at = function.body.begin; at < function.body.end && !type.empty();
                 ++at) {
                if (tokens_[at] == parameter.name && tokens_.is_any(at + 1, " . -> "))
                    structs.insert(type);
            }
            if (structs.contains(type)) {
                parameter.type.base = fmt::format("{}{}_{}", any_struct_mark, function.line, type);
            } else {
                parameter.type.base = "double";
            }
            parameter.type.spelled = parameter.type.base;
        }
    }

    /// One that is computed is outlined as a method that takes nothing.
    void add_property(Stretch head, std::size_t last, const Scope& scope) {
        head.end = tokens_.find(head, " => ");
        const Variable property = types_.variable_in(head);
        if (property.name.empty() || property.name == "this") return;
        Stretch body{head.end, min(last + 1, tokens_.size())};
        const std::size_t getter = tokens_.find({head.end + 1, last}, " get ");
        if (tokens_[head.end] == "{" && getter < last) {
            body = {getter + 1, tokens_[getter + 1] == "{"
                                    ? tokens_.after(getter + 1)
                                    : tokens_.find({getter, last}, " ; ") + 1};
        }
        written_.push_back({.function = {.name = property.name,
                                         .owner = outline_.records[scope.record.value_or(0)].name,
                                         .path = scope.path + property.name,
                                         .namespaces = scope.namespaces,
                                         .result = property.type,
                                         .line = tokens_.at(head.end).line,
                                         .body = body},
                            .is_defined = tokens_[body.begin] != ";"});
        computed_.insert(written_.back().function.full_name());
    }

    /// In C# and Java, a field is marked const if code outside its class cannot assign to it.
    std::size_t read_fields(Stretch rest, Stretch head, const Scope& scope) {
        Record& record = outline_.records[scope.record.value_or(0)];
        const Stretch block = tokens_.inside(head.end);
        const bool is_a_property =
            !is_c_family_ && tokens_[head.end] == "{" && tokens_.find(head, " = ") == head.end;
        const bool has_a_value = !is_a_property || tokens_[block.end + 1] == "=";
        const std::size_t end = has_a_value ? tokens_.find(rest, " ; ") : block.end;
        const bool is_computed = tokens_[tokens_.find(head, " = => ")] == "=>" ||
                                 (is_a_property && (tokens_.find(block, " { => ") < block.end ||
                                                    tokens_.find(block, " get ") == block.end));
        const bool is_constant = !is_c_family_ && tokens_.find(head, " const abstract ") < head.end;
        if ((is_computed || (is_constant && is_a_property)) && types_.follows_aliases)
            add_property(head, end, scope);
        if (is_computed || is_constant) return end + 1;
        const bool is_hidden = language_.compiler.fields_start_private
                                   ? tokens_.find(head, " public internal ") == head.end
                                   : tokens_.find(head, " private protected ") < head.end;
        const bool is_fixed = is_a_property
                                  ? tokens_.find(block, " set init ") == block.end ||
                                        tokens_.find(block, " private protected ") < block.end
                                  : tokens_.find(head, " readonly final ") < head.end;
        for (Variable& field :
             types_.variables_in(is_a_property ? head : Stretch{rest.begin, end})) {
            if (field.type.base.empty()) continue;
            if (is_a_property) field.has_default = has_a_value;
            field.type.is_const = field.type.is_const || is_hidden || is_fixed;
            record.fields.push_back(std::move(field));
        }
        return end + 1;
    }

    Outline& outline_;
    const Tokens& tokens_;
    const CompiledLanguage& language_;
    TypeReader types_;
    bool is_c_family_;
    std::string joiner_;
    Words template_parameters_;  ///< Of the declaration being read.
    std::map<std::string, Generic> generics_;
    std::vector<WrittenFunction> written_;
    std::set<std::string> computed_;  ///< The full names of properties.
};

}  // namespace

void CompiledLanguage::read_outline(Outline& outline) const {
    DeclarationReader(outline, *this).read_all();
    outline_own_numbers(outline);
}

}  // namespace graze::code
