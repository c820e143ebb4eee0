#include "graze/code/run/used_files.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>

#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

/// Follows names to where they are declared, and on to the names that those lines use.
class UsedFiles {
public:
    explicit UsedFiles(const Entry& entry)
        : program_(*entry.program), tokens_(program_.outline.tokens) {
        if (program_.neighbours.empty()) return;
        list_declarations();
        const Needs& needs = entry.needs;
        for (const std::string& word : needs.words) {
            if (needs.locals.contains(word)) continue;
            waiting_.push_back(word);
            for (const std::string& member : needs.members) {
                const std::string whole = joined_text(std::vector{word, member}, ".");
                if (declared_.contains(whole)) waiting_.push_back(whole);
            }
        }
        for (const Function* function : needs.functions) {
            if (function->is_elsewhere) note_line(function->line);
            for (const Variable& parameter : function->parameters)
                waiting_.push_back(parameter.type.base);
        }
        for (std::set<std::string> followed{""}; !waiting_.empty();) {
            const std::string name = waiting_.back();
            waiting_.pop_back();
            if (followed.insert(name).second) follow(name);
        }
    }

    std::set<const Neighbour*> found;

private:
    /// Of those outside functions, the first of each name.
    void list_declarations() {
        std::map<std::size_t, std::size_t> bodies;
        for (const Function& function : program_.outline.functions)
            bodies[function.body.begin] = function.body.end;
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            if (bodies.contains(at) && bodies[at] > at) {
                at = bodies[at] - 1;
            } else if (tokens_.at(at).is_word() && is_declared_at(at)) {
                declared_.emplace(tokens_.joined({tokens_[at - 1] == "." ? at - 2 : at, at + 1}),
                                  at);
            }
        }
    }

    bool is_declared_at(std::size_t at) const {
        return tokens_[at + 1] == "=" || (tokens_[at - 1] == "}" && tokens_[at + 1] == ";") ||
               tokens_.is_any(at - 1, " class struct enum const ") || tokens_[at + 1] == "from" ||
               (tokens_[at + 1] == ":" && tokens_[at + 3] == "=");
    }

    void note_line(int line) {
        const Neighbour* holder = nullptr;
        for (const Neighbour& one : program_.neighbours) {
            if (one.first_line > 0 && one.first_line <= line) holder = &one;
        }
        // A stand-in's text may follow the last.
        if (holder != nullptr && !found.contains(holder) &&
            line <= holder->first_line + std::ranges::count(holder->text, '\n'))
            found.insert(holder);
    }

    void note_module(std::string_view name) {
        for (const Neighbour& one : program_.neighbours) {
            if (path_text(one.file.stem()) == name) found.insert(&one);
        }
    }

    void follow(const std::string& name) {
        const auto declaration = declared_.find(name);
        if (declaration == declared_.end()) {
            const std::string macro = "#define " + name + ' ';
            for (const Neighbour& one : program_.neighbours) {
                if (one.text.find(macro) != std::string::npos) found.insert(&one);
            }
            return note_module(name);
        }
        const int line = tokens_.at(declaration->second).line;
        note_line(line);
        for (std::size_t at = declaration->second + 1;
             at < tokens_.size() && tokens_.at(at).line == line && !tokens_.is_any(at, " ; { ");
             ++at) {
            const Token& token = tokens_.at(at);
            if (token.is_word()) waiting_.emplace_back(token.text);
            if (token.kind != Token::Kind::text) continue;
            for (const std::string& part : split_at(token.inside_quotes(), "./")) note_module(part);
        }
    }

    const Program& program_;
    const Tokens& tokens_;
    std::map<std::string, std::size_t> declared_;
    std::vector<std::string> waiting_;
};

}  // namespace

std::vector<std::string> other_files_used(const Entry& entry) {
    std::vector<std::string> names;
    for (const Neighbour* neighbour : UsedFiles(entry).found) {
        const std::string name = path_text(neighbour->file.filename());
        if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
    return names;
}

}  // namespace graze::code
