#include <string>
#include <utility>

#include "graze/code/languages/javascript/javascript.hpp"

namespace graze::code {
namespace {

class ScriptReader {
public:
    explicit ScriptReader(Outline& outline) : outline_(outline), tokens_(outline.tokens) {}

    void read_file() {
        for (std::size_t at = 0; at < tokens_.size(); at = tokens_.after(at)) {
            if (tokens_[at] == "function" && tokens_.at(at + 1).is_word() &&
                tokens_[at - 1] != "=") {
                add(at + 1, "", std::string(tokens_[at + 1]), at, is_exported(at));
            } else if (tokens_[at] == "default" && tokens_[at - 1] == "export") {
                if (tokens_[at + 1] != "function" || tokens_[at + 2] == "(")
                    read_value(at, "exports.default", at + 1, true);
            } else if (tokens_[at] == "class") {
                read_class(at);
            } else if (tokens_[at] == "=" && tokens_.at(at - 1).is_word()) {
                std::size_t first = at - 1;
                while (tokens_[first - 1] == "." && tokens_.at(first - 2).is_word()) first -= 2;
                read_value(at - 1, tokens_.joined({first, at}), at + 1,
                           is_exported(first - 1) || tokens_.is_any(first, " module exports "));
            }
        }
    }

private:
    bool is_exported(std::size_t keyword) const {
        return tokens_.is_any(keyword - 1, " export default ");
    }

    /// An arrow's expression ends where its statement does.
    std::size_t end_of_expression(std::size_t start) const {
        std::size_t at = tokens_.after(start);
        while (at < tokens_.size() && !tokens_.is_any(at, " ; , } ) ") &&
               !(tokens_.starts_a_line(at) &&
                 tokens_.is_any(at, " const let var function export class module ")))
            at = tokens_.after(at);
        return min(at, tokens_.size());
    }

    /// Adds the function that starts at `start`, if one does.
    Function* add(std::size_t name, const std::string& owner, const std::string& path,
                  std::size_t start, bool exported) {
        if (tokens_[start] == "function") start += tokens_.at(start + 1).is_word() ? 2U : 1U;
        const std::size_t past = tokens_.after(start);
        const bool is_arrow = tokens_[past] == "=>";
        const bool has_brackets = tokens_[start] == "(";
        if (!is_arrow && !(has_brackets && tokens_[past] == "{")) return nullptr;
        Function function{.name = std::string(tokens_[name]),
                          .owner = owner,
                          .path = path,
                          .is_exported = exported,
                          .line = tokens_.at(name).line};
        for (const Stretch part :
             tokens_.split_at_commas(has_brackets ? tokens_.inside(start) : Stretch{start, past}))
            function.parameters.push_back(untyped_variable(tokens_, part));
        // One object in place of all the parameters, as in `({ball, brick})`, holds them by name.
        if (function.parameters.size() == 1 && tokens_[start + 1] == "{" && owner.empty()) {
            function.parameters.clear();
            for (const Stretch part : tokens_.split_at_commas(tokens_.inside(start + 1))) {
                function.parameters.push_back(untyped_variable(tokens_, part));
                function.parameters.back().is_keyword_only = true;
            }
        }
        const std::size_t body = is_arrow ? past + 1 : past;
        function.body = {body, tokens_[body] == "{" ? min(tokens_.after(body), tokens_.size())
                                                    : end_of_expression(body)};
        return &outline_.functions.emplace_back(std::move(function));
    }

    void read_value(std::size_t name, const std::string& path, std::size_t value, bool exported) {
        if (tokens_[value] != "{") {
            const bool has_own_name = tokens_[value] == "function" &&
                                      tokens_.at(value + 1).is_word() && tokens_[name] == "exports";
            add(has_own_name ? value + 1 : name, "", path, value, exported);
            return;
        }
        for (const Stretch entry : tokens_.split_at_commas(tokens_.inside(value))) {
            if (!tokens_.at(entry.begin).is_word()) continue;
            add(entry.begin, exported ? "" : path, path + '.' + std::string(tokens_[entry.begin]),
                entry.begin + (tokens_[entry.begin + 1] == ":" ? 2 : 1), exported);
        }
    }

    void read_class(std::size_t keyword) {
        const std::string name(tokens_[keyword + 1]);
        const std::size_t block = tokens_.find({keyword, min(keyword + 8, tokens_.size())}, " { ");
        if (tokens_[block] != "{" || !tokens_.at(keyword + 1).is_word()) return;
        Record record{name, name};
        for (std::size_t at = block + 1; at < tokens_.partner(block); at = tokens_.after(at)) {
            if (!tokens_.at(at).is_word() || tokens_.is_any(at - 1, " get set # ")) continue;
            const bool is_static = tokens_[at - 1] == "static";
            Function* method = add(at, name, name + '.' + std::string(tokens_[at]),
                                   at + (tokens_[at + 1] == "=" ? 2 : 1), is_exported(keyword));
            if (method == nullptr) continue;
            if (!is_static) method->receiver = {"this", {name, name}};
            if (method->name != "constructor") continue;
            record.constructors.push_back(method->parameters);
            outline_.functions.pop_back();
        }
        outline_.records.push_back(std::move(record));
    }

    Outline& outline_;
    const Tokens& tokens_;
};

}  // namespace

void read_javascript(Outline& outline) {
    ScriptReader(outline).read_file();
}

}  // namespace graze::code
