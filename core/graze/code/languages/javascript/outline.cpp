// Finds a script's functions and classes, at any depth, and a way to name each from the file's end.
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "graze/code/languages/javascript/javascript.hpp"
#include "graze/code/languages/javascript/script.hpp"
#include "graze/code/languages/javascript/syntax.hpp"
#include "graze/code/read/vocabulary.hpp"

namespace graze::code::js {
namespace {

/// With its line, this names an object that the code does not.
constexpr std::string_view unnamed = "objectAtLine";

std::string root_of(const std::string& path) {
    return path.substr(0, path.find('.'));
}

/// Empty for a single name.
std::string holder_of(const std::string& path) {
    return path.substr(0, max<std::size_t>(path.rfind('.') + 1, 1) - 1);
}

/// Of an annotation such as `Readonly<geo.Circle> | null`. Only a name says anything.
TypeName annotated_type(std::string_view text) {
    const std::vector<std::string> choices = split_at(text, "|");
    std::vector<std::string> words = split_at(choices.empty() ? "" : choices[0], "<>[] ?");
    std::erase_if(words, [](const std::string& word) {
        return is_among(word,
                        " Readonly readonly Required Array ReadonlyArray any unknown object ");
    });
    if (words.empty() || text.find_first_of("{(,'\"") != std::string_view::npos) return {};
    TypeName type{words[0] == "number" ? "double" : after_last_dot(words[0]), words[0]};
    if (text.find('[') == std::string_view::npos && text.find("Array<") == std::string_view::npos)
        return type;
    return {"List", std::string(text), {type}};
}

Variable parameter_in(const Tokens& tokens, Stretch part) {
    Variable variable = untyped_variable(tokens, part);
    // without_types() leaves an annotation in a comment, straight after the name.
    const Token& name = tokens.at(tokens.after(part.begin) - 1);
    const Token& next = tokens.at(tokens.after(part.begin));
    if (name.text.empty()) return variable;
    const std::string_view gap(name.text.data() + name.text.size(),
                               next.offset - name.end_offset());
    variable.has_default = variable.has_default || gap.find("/*?") != std::string_view::npos;
    const std::size_t start = min(gap.find("/*:"), gap.find("/*?:"));
    if (start == std::string_view::npos) return variable;
    const std::size_t colon = gap.find(':', start);
    variable.type = annotated_type(gap.substr(colon + 1, gap.find("*/", colon) - colon - 1));
    return variable;
}

class DefinitionFinder {
public:
    explicit DefinitionFinder(Script& script) : script_(script), tokens_(script.tokens) {}

    void find_all() {
        const Stretch all = script_.scopes[0].whole;
        for (std::size_t at = all.begin; at < all.end; ++at) {
            if (tokens_[at] == "new")
                constructed_.insert(tokens_[end_of_path(tokens_, at + 1) - 1]);
            if (tokens_[at] == "prototype") constructed_.insert(tokens_[at - 2]);
        }
        // A statement comes before those that are inside it.
        const std::size_t written = script_.statements.size();
        for (statement_ = 0; statement_ < written; ++statement_) read(Statement(statement()));
        std::ranges::stable_sort(script_.functions, {},
                                 [](const Function& function) { return function.body.begin; });
    }

private:
    /// A record, and how the code names it.
    struct Class {
        std::string name;
        std::string path;
    };

    Statement& statement() { return script_.statements[statement_]; }
    Scope& scope_of(const FunctionLiteral& function) {
        return script_.scopes[script_.scope_of_token[min(function.body.begin, tokens_.size())]];
    }
    Record& record_of(const Class& owner) { return script_.records[record_places_.at(owner.name)]; }

    void read(const Statement& own) {
        std::size_t at = own.code.begin;
        if (own.kind == Statement::Kind::function || own.lead.ends_with("= ")) {
            at = read_value(at, own.declares.front());
        } else if (tokens_[at] == "return" && results_.contains(own.scope)) {
            at = read_value(at + 1, results_[own.scope]);
        }
        while (at < own.code.end) {
            const std::size_t inner = script_.scope_of_token[at];
            at = max(inner == own.scope ? read_part(at) : script_.scopes[inner].whole.end, at + 1);
        }
    }

    /// `this`, or `self` after `var self = this`.
    bool stands_for_this(std::string_view name, std::size_t scope) const {
        const auto& names = script_.scopes[scope].names;
        const auto found = names.find(name);
        if (found == names.end() || found->second.empty()) return name == "this";
        const Stretch code = script_.statements[found->second.front()].code;
        return code.end == code.begin + 3 && tokens_[code.end - 1] == "this" && scope != 0;
    }

    /// Empty if what ends here is more than names and dots.
    std::string path_before(std::size_t end) const {
        std::size_t first = end - 1;
        while (tokens_[first - 1] == "." && tokens_.at(first - 2).is_word()) first -= 2;
        if (!tokens_.at(first).is_word() || tokens_[first - 1] == ".") return "";
        std::string path = tokens_.joined({first, end});
        const std::size_t scope = script_.scope_of_token[first];
        if (first + 1 < end && stands_for_this(tokens_[first], scope)) {
            const auto made = singletons_.find(scope);
            return path.replace(0, tokens_[first].size(),
                                made != singletons_.end() ? made->second : "this");
        }
        const auto alias = prototypes_.find(root_of(path));
        return alias == prototypes_.end() || first + 1 == end
                   ? path
                   : alias->second + path.substr(alias->first.size());
    }

    std::size_t read_part(std::size_t at) {
        const bool is_mixed_in = tokens_[at] == "," && tokens_[at - 1] == "prototype";
        if (tokens_[at] == "=" || (is_mixed_in && tokens_[at + 1] == "{")) {
            const std::string path = path_before(at);
            // In `var Ball = Game.Ball = function`, the code goes on to use the first name.
            while (holder_of(path).empty() && tokens_.at(at + 1).is_word() &&
                   tokens_[end_of_path(tokens_, at + 1)] == "=")
                at = end_of_path(tokens_, at + 1);
            return path.empty() ? at : read_value(at + 1, path);
        }
        if (tokens_[at] == "function" && tokens_.at(at + 1).is_word())
            return read_lifted(at, std::string(tokens_[at + 1]));
        if (tokens_[at] != "{" && (tokens_[at] != "class" || tokens_[at - 1] == ".")) return at;
        if (const std::string holder = holder_given(at); !holder.empty())
            return read_object(at, holder, 0);
        return read_lifted(at, fmt::format("{}{}", unnamed, tokens_.at(at).line));
    }

    /// What gets this object's members in `extend(Ball, Shape, {...})`. Empty if that is not plain.
    std::string holder_given(std::size_t object) const {
        const std::size_t closing = tokens_.after(object);
        if (tokens_[object - 1] != "," || tokens_[closing] != ")") return "";
        const std::size_t opening = tokens_.partner(closing);
        if (!adds_to_its_arguments(tokens_, opening) || !is_a_name(tokens_, opening + 1)) return "";
        std::string name(tokens_[opening + 1]);
        if (tokens_[opening + 2] != ",") return "";
        if (tokens_[opening - 1] == "assign") return name;
        bool has_methods = false;
        for (std::size_t at = object; at < closing; ++at) has_methods |= tokens_[at] == "this";
        return has_methods && record_places_.contains(name) ? name + ".prototype" : "";
    }

    /// Nothing names this value, so a statement is made up that does.
    std::size_t read_lifted(std::size_t at, const std::string& name) {
        if (script_.scopes[statement().scope].names.contains(name)) return at;
        const std::size_t written = statement_;
        const std::size_t known = script_.handles.size();
        const bool defines = statement().defines;
        const std::size_t end = read_value(at, name);
        statement().defines = defines;
        if (script_.handles.size() == known) return end;
        const std::size_t made = script_.add({.kind = Statement::Kind::variable,
                                              .scope = script_.statements[written].scope,
                                              .code = {at, end},
                                              .declares = {name},
                                              .lead = fmt::format("var {} = ", name)});
        for (std::size_t i = known; i < script_.handles.size(); ++i)
            script_.handles[i].statement = made;
        return end;
    }

    /// Returns the place after a function, a class or an object, and otherwise `at`.
    std::size_t read_value(std::size_t at, const std::string& path, int depth = 0) {
        if (const std::optional<FunctionLiteral> function = function_at(tokens_, at)) {
            if (scope_of(*function).kind != Scope::Kind::wrapper)
                return read_function(*function, path);
        }
        if (root_of(path) == "this" || depth > 8) return at;
        if (tokens_[at] == "class") return read_class(at, path);
        if (tokens_[at] == "{") return read_object(at, path, depth);
        const auto wrapper = function_at(tokens_, tokens_[at] == "(" ? at + 1 : at);
        if (wrapper && scope_of(*wrapper).kind == Scope::Kind::wrapper)
            results_[script_.scope_of_token[wrapper->body.begin]] = path;
        const std::size_t callee = tokens_[at] == "new" ? at + 1 : at;
        if (const auto maker = callee > at ? function_at(tokens_, callee) : std::nullopt)
            singletons_[script_.scope_of_token[maker->body.begin]] = path;
        const std::size_t past = end_of_path(tokens_, callee);
        if (tokens_[past - 1] == "prototype" && holder_of(path).empty())
            prototypes_[path] = tokens_.joined({callee, past});
        if (tokens_[past] != "(" || tokens_[tokens_.partner(past) - 1] != "}") return at;
        const std::size_t object = tokens_.partner(tokens_.partner(past) - 1);
        if (!tokens_.is_any(object - 1, " ( , ")) return at;
        if (tokens_[past - 1] == "freeze") return read_object(object, path, depth);
        if (!tokens_.is_any(past - 1, " extend Class subclass ") && tokens_[callee] != "Class")
            return at;
        const Class made = class_called(path);
        extended_.insert(made.name);
        if (past > callee + 2) record_of(made).bases.emplace_back(tokens_[past - 3]);
        return read_object(object, path + ".prototype", depth);
    }

    Class class_called(const std::string& path, std::string_view own_name = "") {
        const std::pair place(script_.home_of(root_of(path), statement().scope), path);
        if (const auto known = classes_.find(place); known != classes_.end()) return known->second;
        Class made{own_name.empty() ? after_last_dot(path) : std::string(own_name), path};
        if (record_places_.contains(made.name))
            made.name += fmt::format("AtLine{}", tokens_.at(statement().code.begin).line);
        record_places_[made.name] = script_.records.size();
        script_.records.push_back({made.name, made.name});
        add_handle({.name = made.name, .member = made.name, .path = path, .is_a_class = true});
        return classes_[place] = made;
    }

    /// Two neighbours may each have a class of one name.
    Class class_declared(const std::string& path, std::string_view own_name) {
        const std::pair place(script_.home_of(root_of(path), statement().scope), path);
        if (!declared_.insert(place).second) classes_.erase(place);
        return class_called(path, own_name);
    }

    void add_handle(Handle handle) {
        handle.statement = statement_;
        statement().defines = true;
        script_.handles.push_back(std::move(handle));
    }

    Function outlined(const FunctionLiteral& literal, const std::string& name) {
        const std::size_t start = statement().whole.begin;
        Function function{.name = name,
                          .is_exported = tokens_.is_any(start - 1, " export default ") ||
                                         tokens_.is_any(start, " module exports "),
                          .line = tokens_.at(literal.whole.begin).line,
                          .body = literal.body};
        for (const Stretch part : tokens_.split_at_commas(literal.parameters))
            function.parameters.push_back(parameter_in(tokens_, part));
        return function;
    }

    bool is_a_constructor(const FunctionLiteral& function, const std::string& name) {
        bool sets_fields = false;
        bool answers = false;
        for (const std::size_t inner : scope_of(function).statements) {
            const std::size_t first = script_.statements[inner].code.begin;
            const std::size_t scope = script_.statements[inner].scope;
            sets_fields |= stands_for_this(tokens_[first], scope) && tokens_[first + 3] == "=";
            answers |= tokens_[first] == "return" && !stands_for_this(tokens_[first + 1], scope);
        }
        const bool has_a_capital = name[0] >= 'A' && name[0] <= 'Z';
        return !answers && (constructed_.contains(name) || (has_a_capital && sets_fields));
    }

    void add_constructor(const FunctionLiteral& function, const Class& owner) {
        record_of(owner).constructors = {outlined(function, "").parameters};
        constructors_[script_.scope_of_token[function.body.begin]] = owner;
        // As `Shape.call(this, x, y)` says.
        for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
            if (tokens_[at] == "this" && tokens_.is_any(at - 2, " call apply ") &&
                tokens_[at - 3] == "." && constructed_.contains(tokens_[at - 4]))
                record_of(owner).bases.emplace_back(tokens_[at - 4]);
        }
    }

    std::size_t read_function(const FunctionLiteral& literal, const std::string& path,
                              bool is_in_an_object = false) {
        const std::string holder = holder_of(path);
        const bool is_the_file = path == "module.exports" || path == default_export;
        const std::string name = is_the_file && !literal.name.empty() ? std::string(literal.name)
                                 : path == default_export             ? "default"
                                                                      : after_last_dot(path);
        if (root_of(path) == "this") {
            const auto owner = constructors_.find(statement().scope);
            // In a wrapper, `this.Class` is a global.
            if (script_.scopes[statement().scope].kind == Scope::Kind::wrapper &&
                holder == "this" && name[0] >= 'A' && name[0] <= 'Z')
                return read_function(literal, name);
            if (owner == constructors_.end() || holder != "this")
                return read_lifted(literal.whole.begin, name);
            add_own_method(literal, owner->second, name);
        } else if (after_last_dot(holder) == "prototype" &&
                   !is_among(holder_of(holder), " p5 Array Number String Object Function ")) {
            add_method(literal, class_called(holder_of(holder)), name);
        } else if (is_a_constructor(literal, name)) {
            add_constructor(literal, class_declared(path, name));
        } else if (is_in_an_object && is_a_shapes_method(literal)) {
            add_method(literal, class_called(holder), name);
        } else {
            Function function = outlined(literal, name);
            if (is_in_an_object && !path.starts_with(unnamed) &&
                !is_among(root_of(path), " module exports defaultExport "))
                function.owner = holder;
            add_function(std::move(function), literal, path);
        }
        return literal.whole.end;
    }

    /// As in `ball = {x: 0, hits(wall) { this.x }}`, and not in a mere collection of functions.
    bool is_a_shapes_method(const FunctionLiteral& function) const {
        for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
            if (tokens_[at] == "this" &&
                tokens_.is_any(at + 2, " x y pos position left top center x1 min "))
                return true;
        }
        return false;
    }

    void add_function(Function function, const FunctionLiteral& literal, const std::string& path) {
        // One object in place of all the parameters, as in `({ball, brick})`, holds them by name.
        if (function.parameters.size() == 1 && tokens_[literal.parameters.begin] == "{") {
            function.parameters.clear();
            for (const Stretch part :
                 tokens_.split_at_commas(tokens_.inside(literal.parameters.begin))) {
                function.parameters.push_back(untyped_variable(tokens_, part));
                function.parameters.back().is_keyword_only = true;
            }
        }
        const std::string root = root_of(path);
        const std::size_t home = script_.home_of(root, statement().scope);
        const bool is_taken = homes_.try_emplace(path, home).first->second != home;
        const std::string handle = is_taken ? fmt::format("{}AtLine{}", root, function.line) : root;
        function.path = handle + path.substr(root.size());
        add_handle({.name = handle, .member = after_last_dot(function.path), .path = root});
        script_.functions.push_back(std::move(function));
    }

    void add_method(const FunctionLiteral& literal, const Class& owner, const std::string& name,
                    bool is_static = false) {
        if (name == "constructor" ||
            (extended_.contains(owner.name) && is_among(name, " init initialize ctor ")))
            return add_constructor(literal, owner);
        Function function = outlined(literal, name);
        function.owner = owner.name;
        function.path = fmt::format("{}.{}", owner.name, name);
        if (!is_static) function.receiver = {"this", {owner.name, owner.name}};
        scope_of(literal).method = name;
        add_handle({.name = owner.name, .member = name, .path = owner.path});
        script_.functions.push_back(std::move(function));
    }

    /// One that each object is given as it is constructed. An object that Graze makes without its
    /// constructor finds a copy in its prototype.
    void add_own_method(const FunctionLiteral& literal, const Class& owner,
                        const std::string& name) {
        const std::size_t scope = statement().scope;
        std::string selves;
        for (const std::size_t index : script_.scopes[scope].statements) {
            const Statement& other = script_.statements[index];
            if (other.declares.size() == 1 && stands_for_this(other.declares.front(), scope))
                selves += fmt::format("var {} = this; ", other.declares.front());
        }
        const std::size_t written = std::exchange(
            statement_, script_.add({.scope = scope,
                                     .code = literal.whole,
                                     .lead = fmt::format(
                                         "grazeProject.equip({}, '{}', function () {{ {}return (",
                                         owner.path, name, selves),
                                     .tail = ").apply(this, arguments); })",
                                     .equips = root_of(owner.path)}));
        add_method(literal, owner, name);
        statement_ = written;
    }

    std::size_t read_object(std::size_t opening, const std::string& path, int depth) {
        for (Stretch entry : tokens_.split_at_commas(tokens_.inside(opening))) {
            if (tokens_.is_any(entry.begin, " get async ") && tokens_.at(entry.begin + 1).is_word())
                ++entry.begin;
            const Token& key = tokens_.at(entry.begin);
            const std::string_view name = key.is_word() ? key.text : key.inside_quotes();
            const std::vector<Token> parts = split_into_tokens(name, Language::javascript);
            if (parts.size() != 1 || !parts[0].is_word() || parts[0].text != name) continue;
            const std::string member = fmt::format("{}.{}", path, name);
            const bool has_value = tokens_[entry.begin + 1] == ":";
            const std::optional<FunctionLiteral> function =
                has_value ? function_at(tokens_, entry.begin + 2)
                          : method_at(tokens_, entry.begin + 1);
            if (function && scope_of(*function).kind != Scope::Kind::wrapper) {
                read_function(*function, member, true);
            } else if (has_value) {
                read_value(entry.begin + 2, member, depth + 1);
            }
        }
        return tokens_.after(opening);
    }

    std::size_t read_class(std::size_t keyword, const std::string& path) {
        const std::size_t block = tokens_.find({keyword, statement().code.end}, " { ");
        if (tokens_[block] != "{") return keyword;
        const Class made =
            class_declared(path, is_a_name(tokens_, keyword + 1) ? tokens_[keyword + 1] : "");
        if (tokens_.find({keyword, block}, " extends ") < block)
            record_of(made).bases.emplace_back(tokens_[block - 1]);
        for (std::size_t at = block + 1; at < tokens_.partner(block); at = tokens_.after(at)) {
            if (!tokens_.at(at).is_word() || tokens_.is_any(at - 1, " set = . ")) continue;
            const std::string name(tokens_[at]);
            const bool is_static = tokens_[at - (tokens_[at - 1] == "async" ? 2 : 1)] == "static";
            const bool is_a_field = tokens_[at + 1] == "=";
            const std::optional<FunctionLiteral> method =
                is_a_field ? function_at(tokens_, at + 2) : method_at(tokens_, at + 1);
            if (!method) continue;
            if (is_a_field && !is_static) {
                add_own_method(*method, made, name);
            } else {
                add_method(*method, made, name, is_static);
            }
            if (is_a_field) at = method->whole.end - 1;
        }
        return tokens_.after(block);
    }

    Script& script_;
    const Tokens& tokens_;
    std::size_t statement_ = 0;
    std::set<std::string_view> constructed_;
    std::map<std::pair<std::size_t, std::string>, Class> classes_;  ///< By their scope and path.
    std::set<std::pair<std::size_t, std::string>> declared_;
    std::set<std::string> extended_;  ///< Those that a library makes from an object.
    std::map<std::string, std::size_t> record_places_;
    std::map<std::size_t, Class> constructors_;      ///< By their scope.
    std::map<std::size_t, std::string> results_;     ///< Where each wrapper's value goes.
    std::map<std::size_t, std::string> singletons_;  ///< The same for `new function () {}`.
    std::map<std::string, std::string> prototypes_;  ///< As after `var p = Ball.prototype`.
    std::map<std::string, std::size_t> homes_;       ///< Of the first function with each path.
};

}  // namespace

void find_definitions(Script& script) {
    DefinitionFinder(script).find_all();
}

void read_outline(Outline& outline) {
    const Tokens& tokens = outline.tokens;
    Script own(tokens, {0, outline.own_tokens});
    outline.functions = std::move(own.functions);
    outline.records = std::move(own.records);
    Script others(tokens, {outline.own_tokens, tokens.size()});
    outline.functions.insert(outline.functions.end(), others.functions.begin(),
                             others.functions.end());
    for (Record& record : others.records) {
        // Its name must be one that it has in its own file too.
        const bool has_a_name = !is_among(record.name, " defaultExport exports ") &&
                                record.name.find("AtLine") == std::string::npos;
        if (!has_a_name) continue;
        const auto same = std::ranges::find(outline.records, record.name, &Record::name);
        if (same == outline.records.end()) {
            outline.records.push_back(std::move(record));
        } else if (same->constructors.empty() && same->bases.empty() &&
                   !own.scopes[0].names.contains(record.name)) {
            // The file only adds methods to it.
            *same = std::move(record);
        }
    }
    for (Record& record : outline.records) {
        const Record* base = &record;
        for (int up = 0; up < 8 && base != nullptr && base->constructors.empty(); ++up)
            base = base->bases.empty() ? nullptr : outline.record_named(base->bases.front());
        if (base != nullptr && base != &record) record.constructors = base->constructors;
    }
}

}  // namespace graze::code::js
