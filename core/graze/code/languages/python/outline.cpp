#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "graze/code/languages/python/python.hpp"

namespace graze::code {
namespace {

bool starts_a_python_line(const Tokens& tokens, std::size_t at) {
    return tokens.starts_a_line(at) && tokens[at - 1] != "\\";
}

class IndentedReader {
public:
    explicit IndentedReader(Outline& outline) : outline_(outline), tokens_(outline.tokens) {
        for (std::size_t at = 2; at < tokens_.size(); ++at) {
            if (tokens_[at - 1] == "." && tokens_[at + 1] == "(")
                called_.emplace(tokens_[at - 2], tokens_[at]);
        }
    }

    void read_all() {
        read({0, tokens_.size()}, {});
        for (std::size_t i = 0; i < outline_.records.size(); ++i) inherit(i, 0);
    }

private:
    /// What some statements are inside.
    struct Holder {
        std::string path;                   ///< With a dot at its end, unless it is the file.
        std::optional<std::size_t> record;  ///< If it is a class.
        int depth = 0;
    };

    void read(Stretch block, const Holder& holder) {
        constexpr int deepest = 12;
        std::set<std::string_view> decorators;
        while (!block.empty() && holder.depth < deepest) {
            const Stretch all{block.begin, end_of_statement(block)};
            block.begin = all.end;
            if (tokens_[all.begin] == "@") {
                decorators.insert(tokens_[tokens_.find(all, " ( ") - 1]);
                continue;
            }
            if (tokens_[all.begin] == "def" && tokens_[all.begin + 2] == "(") {
                read_function(all, holder, decorators);
            } else if (tokens_[all.begin] == "class") {
                read_class(all, holder, !decorators.empty());
            } else if (tokens_.is_any(all.begin, " if elif else try finally with for while ")) {
                read({tokens_.find(all, " : ") + 1, all.end},
                     {holder.path, holder.record, holder.depth + 1});
            } else if (tokens_[all.begin + 1] == "=" && tokens_[all.begin + 2] == "lambda") {
                if (holder.path.empty()) read_lambda(all);
            } else if (holder.record && is_a_field(all)) {
                outline_.records[*holder.record].fields.push_back(parameter_in(all));
            }
            decorators.clear();
        }
    }

    /// It takes in all the lines after its first that are indented further.
    std::size_t end_of_statement(Stretch block) const {
        const std::size_t indent = indent_of(tokens_.at(block.begin));
        std::size_t at = tokens_.after(block.begin);
        while (at < block.end &&
               !(starts_a_python_line(tokens_, at) && indent_of(tokens_.at(at)) <= indent))
            at = tokens_.after(at);
        return min(at, block.end);
    }

    /// One that a dataclass is made from.
    bool is_a_field(Stretch all) const {
        const std::string text = tokens_[all.begin + 1] == ":" ? tokens_.joined(all) : "";
        return !text.empty() && text.find("ClassVar") == std::string::npos &&
               text.find("init=False") == std::string::npos;
    }

    Variable parameter_in(Stretch stretch) const {
        Variable variable = untyped_variable(tokens_, stretch);
        if (tokens_[stretch.begin + 1] != ":") return variable;
        std::size_t last = tokens_.find({stretch.begin + 2, stretch.end}, " = [ | ") - 1;
        if (tokens_[last] == "Optional") last = tokens_.find({last + 2, stretch.end}, " [ ] ") - 1;
        for (const char c : tokens_[last]) {
            if (c != '"' && c != '\'') variable.type.base += c;
        }
        return variable;
    }

    std::vector<Variable> parameters_in(Stretch list) const {
        std::vector<Variable> parameters;
        bool by_keyword = false;
        for (const Stretch part : tokens_.split_at_commas(list)) {
            by_keyword = by_keyword || tokens_[part.begin] == "*";
            if (!tokens_.at(part.begin).is_word() && tokens_[part.begin] != "(") continue;
            parameters.push_back(parameter_in(part));
            parameters.back().is_keyword_only = by_keyword;
        }
        return parameters;
    }

    void read_function(Stretch all, const Holder& holder,
                       const std::set<std::string_view>& decorators) {
        const std::string name(tokens_[all.begin + 1]);
        const std::string owner = holder.record ? outline_.records[*holder.record].name : "";
        const std::size_t colon = tokens_.find({all.begin + 2, all.end}, " : ");
        Function function{.name = name,
                          .owner = owner,
                          .path = holder.path + name,
                          .parameters = parameters_in(tokens_.inside(all.begin + 2)),
                          .line = tokens_.at(all.begin).line,
                          .body = {colon + 1, all.end}};
        const std::string first = function.parameters.empty() ? "" : function.parameters[0].name;
        // Beginners leave out @staticmethod, and call it by its class.
        const bool is_a_method =
            first == "self"
                ? holder.record || holder.path.empty()
                : holder.record && (name.starts_with("__") || !called_.contains({owner, name}) ||
                                    is_among(first, " this me s "));
        const bool takes_its_class = decorators.contains("classmethod");
        if (!first.empty() && !decorators.contains("staticmethod") &&
            (is_a_method || takes_its_class)) {
            if (!takes_its_class) function.receiver = {first, {owner, owner}};
            function.parameters.erase(function.parameters.begin());
        }
        if (holder.record && is_among(name, " __init__ __new__ ")) {
            // As in `Vector(*parts)`, which has any number of axes.
            if (function.parameters.empty() && tokens_[all.begin + 5] == "*" &&
                lower_case(owner).starts_with("vec"))
                function.parameters = {{"x"}, {"y"}};
            return outline_.records[*holder.record].constructors.push_back(function.parameters);
        }
        const bool is_special = name.ends_with("__") && name != "__contains__";
        if (colon == all.end || is_special || decorators.contains("overload") ||
            decorators.contains("setter"))
            return;
        // The later of two takes the name.
        if (all.begin < outline_.own_tokens && !paths_.insert(function.path).second) {
            std::erase_if(outline_.functions, [&](const Function& earlier) {
                return earlier.path == function.path ||
                       earlier.path.starts_with(function.path + '.');
            });
        }
        outline_.functions.push_back(function);
        read(function.body, {function.path + '.', std::nullopt, holder.depth + 1});
    }

    void read_lambda(Stretch all) {
        const std::string name(tokens_[all.begin]);
        const std::size_t colon = tokens_.find(all, " : ");
        outline_.functions.push_back({.name = name,
                                      .path = name,
                                      .parameters = parameters_in({all.begin + 3, colon}),
                                      .line = tokens_.at(all.begin).line,
                                      .body = {colon + 1, all.end}});
    }

    void read_class(Stretch all, const Holder& holder, bool is_decorated) {
        const std::string name(tokens_[all.begin + 1]);
        Record record{name, holder.path + name};
        if (tokens_[all.begin + 2] == "(") {
            for (const Stretch base : tokens_.split_at_commas(tokens_.inside(all.begin + 2))) {
                if (tokens_.find(base, " = ") == base.end)
                    record.bases.emplace_back(tokens_[tokens_.find(base, " [ ( ") - 1]);
            }
        }
        const auto has_a_base_among = [&record](std::string_view names) {
            return std::ranges::any_of(record.bases,
                                       [names](const auto& base) { return is_among(base, names); });
        };
        // Such a class names what a value must have, and has no constructor that could make one.
        if (name.empty() || has_a_base_among(" TypedDict Protocol ")) return;
        const std::size_t index = outline_.records.size();
        if (is_decorated || has_a_base_among(" NamedTuple BaseModel Struct "))
            made_from_fields_.insert(index);
        outline_.records.push_back(record);
        read({tokens_.find(all, " : ") + 1, all.end}, {record.path + '.', index, holder.depth + 1});
    }

    /// Gives a class with no constructor its base's, and then its fields if it is a dataclass.
    void inherit(std::size_t index, int depth) {
        Record& record = outline_.records[index];
        std::vector<Variable> fields = std::exchange(record.fields, {});
        if (!record.constructors.empty() || depth > 8) return;
        std::vector<Variable> parameters;
        for (const std::string& name : record.bases) {
            const Record* base = outline_.record_named(name);
            if (base == nullptr || base == &record || !parameters.empty()) continue;
            inherit(static_cast<std::size_t>(base - outline_.records.data()), depth + 1);
            if (!base->constructors.empty()) parameters = base->constructors.front();
        }
        if (!made_from_fields_.contains(index)) fields.clear();
        for (Variable& field : fields) {
            if (std::ranges::count(parameters, field.name, &Variable::name) == 0)
                parameters.push_back(std::move(field));
        }
        if (!parameters.empty()) record.constructors.push_back(std::move(parameters));
    }

    Outline& outline_;
    const Tokens& tokens_;
    std::set<std::pair<std::string_view, std::string_view>> called_;  ///< As `a.b(`.
    std::set<std::string> paths_;
    std::set<std::size_t> made_from_fields_;
};

}  // namespace

std::size_t indent_of(const Token& token) {
    // Tokens point into one text, so the space before one can be counted.
    const std::string_view before(token.text.data() - token.offset, token.offset);
    return token.offset - (before.rfind('\n') + 1);
}

void read_python(Outline& outline) {
    IndentedReader(outline).read_all();
}

std::string without_stray_indents(const std::string& text) {
    const Tokens tokens(text, Language::python);
    std::string plain;
    std::size_t copied = 0;
    std::size_t stray = 0;
    std::size_t last_head = 0;  // Of a statement at the top level.
    std::size_t its_body = 0;   // How far that is indented.
    for (std::size_t at = 0; at < tokens.size(); at = tokens.after(at)) {
        if (!starts_a_python_line(tokens, at)) continue;
        const Token& token = tokens.at(at);
        const std::size_t indent = indent_of(token);
        const std::size_t start = token.offset - indent;
        if (text.find_first_not_of(" \t", start) != token.offset) continue;
        // A selection often starts at the word `def`, and so loses only its first indent.
        const bool is_the_next_method =
            tokens[last_head] == "def" && indent < its_body && tokens.is_any(at, " def @ ");
        if (at == 0 || is_the_next_method) stray = indent;
        if (indent < stray) stray = 0;
        if (indent == stray) {
            last_head = at;
            its_body = 0;
        } else if (its_body == 0) {
            its_body = indent;
        }
        plain.append(text, copied, start - copied);
        copied = start + stray;
    }
    return plain + text.substr(copied);
}

}  // namespace graze::code
