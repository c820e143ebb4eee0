#include <string>
#include <string_view>
#include <utility>

#include "graze/code/languages/python/python.hpp"

namespace graze::code {
namespace {

class IndentedReader {
public:
    explicit IndentedReader(Outline& outline) : outline_(outline), tokens_(outline.tokens) {}

    /// The statements of a file or a class.
    void read(Stretch block, const std::string& owner) {
        while (!block.empty()) {
            const std::size_t start = block.begin;
            block.begin = end_of_statement(block);
            if (tokens_[start] == "def" && tokens_[start + 2] == "(")
                read_function({start, block.begin}, owner);
            if (tokens_[start] == "class" && owner.empty()) read_class({start, block.begin});
            if (tokens_[start + 1] == "=" && tokens_[start + 2] == "lambda")
                read_lambda({start, block.begin});
            if (!owner.empty() && tokens_.at(start).is_word() && tokens_[start + 1] == ":")
                outline_.records.back().fields.push_back(parameter_in({start, block.begin}));
        }
    }

private:
    /// Tokens point into one text, so the space before one can be counted.
    std::size_t indent_of(std::size_t place) const {
        const Token& token = tokens_.at(place);
        const std::string_view before(token.text.data() - token.offset, token.offset);
        return token.offset - (before.rfind('\n') + 1);
    }

    /// It takes in all the lines after its first that are indented further.
    std::size_t end_of_statement(Stretch block) const {
        std::size_t at = tokens_.after(block.begin);
        while (at < block.end &&
               !(tokens_.starts_a_line(at) && indent_of(at) <= indent_of(block.begin)))
            at = tokens_.after(at);
        return min(at, block.end);
    }

    Variable parameter_in(Stretch stretch) const {
        Variable variable = untyped_variable(tokens_, stretch);
        if (tokens_[stretch.begin + 1] != ":") return variable;
        const std::size_t last = tokens_.find({stretch.begin + 2, stretch.end}, " = [ | ") - 1;
        for (const char c : tokens_[last]) {
            if (c != '"' && c != '\'') variable.type.base += c;
        }
        return variable;
    }

    void read_function(Stretch all, const std::string& owner) {
        const std::string name(tokens_[all.begin + 1]);
        const std::size_t colon = tokens_.find({all.begin + 2, all.end}, " : ");
        Function function{.name = name,
                          .owner = owner,
                          .path = owner.empty() ? name : owner + '.' + name,
                          .line = tokens_.at(all.begin).line,
                          .body = {colon + 1, all.end}};
        bool by_keyword = false;
        for (const Stretch part : tokens_.split_at_commas(tokens_.inside(all.begin + 2))) {
            by_keyword = by_keyword || tokens_[part.begin] == "*";
            if (!tokens_.at(part.begin).is_word()) continue;
            function.parameters.push_back(parameter_in(part));
            function.parameters.back().is_keyword_only = by_keyword;
        }
        if (!owner.empty() && tokens_[all.begin - 1] != "staticmethod" &&
            !function.parameters.empty()) {
            if (tokens_[all.begin - 1] != "classmethod")
                function.receiver = {function.parameters.front().name, {owner, owner}};
            function.parameters.erase(function.parameters.begin());
        }
        if (!owner.empty() && name == "__init__")
            return outline_.records.back().constructors.push_back(function.parameters);
        if (colon < all.end && !name.starts_with("__"))
            outline_.functions.push_back(std::move(function));
    }

    void read_lambda(Stretch all) {
        const std::string name(tokens_[all.begin]);
        const std::size_t colon = tokens_.find(all, " : ");
        Function function{.name = name,
                          .path = name,
                          .line = tokens_.at(all.begin).line,
                          .body = {colon + 1, all.end}};
        for (const Stretch part : tokens_.split_at_commas({all.begin + 3, colon}))
            function.parameters.push_back(untyped_variable(tokens_, part));
        outline_.functions.push_back(std::move(function));
    }

    /// Such a class names what a value must have, and has no constructor that could make one.
    bool is_only_a_description(Stretch all) const {
        if (tokens_[all.begin + 2] != "(") return false;
        const Stretch bases = tokens_.inside(all.begin + 2);
        return tokens_.find(bases, " TypedDict Protocol ") < bases.end;
    }

    void read_class(Stretch all) {
        if (is_only_a_description(all)) return;
        const std::string name(tokens_[all.begin + 1]);
        outline_.records.push_back({name, name});
        if (!name.empty()) read({tokens_.find(all, " : ") + 1, all.end}, name);
        // A dataclass or a named tuple is made from its fields.
        Record& record = outline_.records.back();
        if (record.constructors.empty() && !record.fields.empty())
            record.constructors.push_back(record.fields);
        record.fields.clear();
    }

    Outline& outline_;
    const Tokens& tokens_;
};

}  // namespace

void read_python(Outline& outline) {
    IndentedReader(outline).read({0, outline.tokens.size()}, "");
}

}  // namespace graze::code
