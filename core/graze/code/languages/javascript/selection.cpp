// Follows names from the caller to the statements that declare them or add to them. What it leaves
// out, such as a game's window and its loop, is never run.
#include "graze/code/languages/javascript/selection.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "graze/code/languages/javascript/javascript.hpp"
#include "graze/code/languages/javascript/syntax.hpp"
#include "graze/code/read/adapter.hpp"

namespace graze::code::js {
namespace {

constexpr std::size_t nowhere = Script::nowhere;

/// A variable. A global has no file and no scope.
struct Binding {
    std::size_t file = nowhere;
    std::size_t scope = nowhere;
    std::string name;

    bool is_global() const { return file == nowhere; }
    bool operator<(const Binding& other) const {
        return std::tie(file, scope, name) < std::tie(other.file, other.scope, other.name);
    }
};

/// Code that has to run, and whose names are still to be followed.
struct Needed {
    std::size_t file = 0;
    std::size_t statement = 0;
    Stretch code;
};

struct Toucher {
    std::size_t file = 0;
    std::size_t statement = 0;
    Touch touch;
};

class Selector {
public:
    Selector(const Entry& entry, Selection& selection)
        : entry_(entry), selection_(selection), files_(selection.files) {}

    void select(const std::string& caller) {
        find_sources();
        for (std::size_t file = 0; file < files_.size(); ++file) index(file);
        files_[0].is_used = true;
        follow_the_caller(caller);
        const Script& own = files_[0].script;
        // Its author wants to see what these print.
        for (const std::size_t statement : own.scopes[0].statements) {
            if (own.tokens[own.statements[statement].code.begin] == "console") need(0, statement);
        }
        // Methods that are added to these are called with no mention of them.
        for (const char* name : {"Number", "Array"}) waiting_.push_back({.name = name});
        drain();
        for (const std::string& name : unplaced_) lend_from_a_module(name);
        order_scripts();
        std::erase_if(selection_.absent,
                      [this](const std::string& name) { return present_.contains(name); });
    }

private:
    void find_sources() {
        std::map<std::filesystem::path, std::size_t> places;
        for (std::size_t file = files_.size(); file-- > 0;) places[files_[file].path] = file;
        std::vector<std::filesystem::path> paths;
        paths.reserve(files_.size());
        for (const ProjectFile& file : files_) paths.push_back(file.path);
        std::vector<std::filesystem::path> tops{entry_.program->folder};
        while (tops.back().has_relative_path()) tops.push_back(tops.back().parent_path());
        for (ProjectFile& file : files_) {
            file.is_a_module = file.is_a_module || file.script.is_a_module;
            const std::filesystem::path folder = file.path.parent_path();
            for (const std::string& source : file.script.sources) {
                std::vector<std::filesystem::path> meant = files_meant_by(source, folder, tops);
                std::erase_if(meant, [&](const std::filesystem::path& path) {
                    return path == file.path || !places.contains(path);
                });
                const auto found =
                    places.find(meant.empty() ? file_like(source, file.path, paths) : meant[0]);
                if (found == places.end()) continue;
                file.sources[source] = found->second;
                files_[found->second].is_a_module = true;
            }
        }
    }

    Binding binding_of(std::size_t file, std::size_t scope, const std::string& name) const {
        const std::size_t home = files_[file].script.home_of(name, scope);
        if (files_[file].is_a_module && home == nowhere &&
            is_among(name, " module exports define "))
            return {file, 0, name};
        if (home == nowhere || (home == 0 && !files_[file].is_a_module)) return {.name = name};
        return {file, home, name};
    }

    void index(std::size_t file) {
        const Script& script = files_[file].script;
        for (const auto& [name, statements] : script.scopes[0].names) {
            if (!files_[file].is_a_module) globals_.try_emplace(name, file);
        }
        for (std::size_t at = 0; at < script.statements.size(); ++at) {
            const Statement& statement = script.statements[at];
            if (!statement.equips.empty()) {
                touchers_[binding_of(file, statement.scope, statement.equips)].push_back(
                    {file, at, {Touch::Kind::hands_over}});
            }
            for (const Touch& touch : script.touches_of(statement)) {
                const Binding binding = touch.is_global
                                            ? Binding{.name = touch.name}
                                            : binding_of(file, statement.scope, touch.name);
                touchers_[binding].push_back({file, at, touch});
                if (touch.kind == Touch::Kind::calls && !touch.is_global)
                    index_a_call(file, at, touch.name);
            }
        }
    }

    /// As of `init()`, which gives a variable that starts empty its value.
    void index_a_call(std::size_t file, std::size_t at, const std::string& name) {
        const Script& script = files_[file].script;
        const std::size_t scope = script.statements[at].scope;
        if (script.home_of(name, scope) != scope ||
            (scope != 0 && script.scopes[scope].kind != Scope::Kind::wrapper))
            return;
        for (const std::size_t declaration : script.scopes[scope].names.find(name)->second) {
            const Stretch code = script.statements[declaration].code;
            const std::size_t body = script.scope_of_token[code.end - 1];
            if (body == scope || has_a_game_loop(script.tokens, code)) continue;
            for (const std::size_t inner : script.scopes[body].statements) {
                const std::size_t first = script.statements[inner].code.begin;
                if (script.tokens[first + 1] != "=") continue;
                const Binding set = binding_of(file, body, std::string(script.tokens[first]));
                if (script.starts_empty(set.name, scope))
                    touchers_[set].push_back({file, at, {Touch::Kind::hands_over}});
            }
        }
    }

    // The caller, which stands at the end of the first file.

    /// Graze's own call, and the adapter.
    std::string with_the_adapter(std::string caller) {
        const Program& program = *entry_.program;
        const ProjectFile& own = files_[0];
        const auto lines_in = [](const std::string& text) {
            return std::ranges::count(text, '\n');
        };
        const auto first_line = lines_in(program.source.text) - lines_in(program.adapter.text) + 1;
        for (const std::size_t at : own.script.scopes[0].statements) {
            const Statement& statement = own.script.statements[at];
            const bool is_beside = !program.adapter.text.empty() &&
                                   own.tokens.at(statement.code.begin).line >= first_line;
            if (!is_beside && std::ranges::count(statement.declares,
                                                 javascript_support().spelling.adapter.name) == 0)
                continue;
            selection_.adapter.insert(at);
            caller += '\n';
            caller += own.text_of(statement.code);
        }
        return caller;
    }

    void follow_the_caller(const std::string& own_call) {
        const std::string caller = with_the_adapter(own_call);
        const Tokens tokens(caller, Language::javascript);
        const Script script(tokens, {0, tokens.size()});
        std::set<std::string> roots;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            note_word(tokens.at(at));
            const std::size_t home = script.home_of(tokens[at], script.scope_of_token[at]);
            if (is_a_name(tokens, at) && (home == nowhere || home == 0) &&
                (tokens[at + 1] != ":" || !tokens.is_any(at - 1, " { , ")))
                roots.emplace(tokens[at]);
            if (tokens[at] == "graze_set" && tokens[at + 1] == "(")
                selection_.set_anywhere.emplace(tokens.at(at + 2).inside_quotes());
        }
        std::set<std::size_t, std::greater<>> scopes{0};
        std::map<std::string, Binding> reached;
        for (std::size_t file = 0; file < files_.size(); ++file) {
            for (const Handle& handle : files_[file].script.handles) {
                const bool is_offered =
                    file == 0 ||
                    (handle.is_a_class && !files_[0].script.imports.contains(handle.name));
                if (!is_offered || !roots.contains(handle.name) ||
                    !words_.contains(handle.member) || !reach(file, handle, reached))
                    continue;
                if (file == 0) scopes.insert(files_[0].script.statements[handle.statement].scope);
            }
        }
        for (const std::string& name : roots) {
            if (!reached.contains(name)) reach_a_variable(name, scopes);
        }
        for (const std::size_t statement : selection_.adapter) need(0, statement);
    }

    bool reach(std::size_t file, const Handle& handle, std::map<std::string, Binding>& reached) {
        const std::size_t scope = files_[file].script.statements[handle.statement].scope;
        const Binding root = binding_of(file, scope, handle.path.substr(0, handle.path.find('.')));
        const Binding& first = reached.try_emplace(handle.name, root).first->second;
        if (first < root || root < first) return false;
        need(file, handle.statement);
        waiting_.push_back(root);
        const bool is_in_sight =
            handle.name == handle.path && file == 0 && (root.is_global() || root.scope == 0);
        if (!is_in_sight) files_[file].lent[scope][handle.name] = handle.path;
        return true;
    }

    /// It means what it would mean beside the functions that the caller uses.
    void reach_a_variable(const std::string& name,
                          const std::set<std::size_t, std::greater<>>& scopes) {
        for (const std::size_t scope : scopes) {
            const Binding binding = binding_of(0, scope, name);
            if (scope != 0 && (binding.is_global() || binding.scope == 0)) continue;
            waiting_.push_back(binding);
            if (scope != 0) files_[0].lent[binding.scope][name] = name;
            if (binding.is_global() && !globals_.contains(name)) unplaced_.push_back(name);
            return;
        }
    }

    void lend_from_a_module(const std::string& name) {
        for (ProjectFile& file : files_) {
            if (file.names.contains({0, name}) && file.script.scopes[0].names.contains(name) &&
                !used_globals_.contains(name)) {
                file.lent[0][name] = name;
                return;
            }
        }
    }

    // Following names.

    void drain() {
        while (!waiting_.empty() || !unread_.empty()) {
            for (const Binding& binding : std::exchange(waiting_, {})) need(binding);
            for (const Needed& needed : std::exchange(unread_, {})) read(needed);
        }
    }

    void need(std::size_t file, std::size_t statement) {
        ProjectFile& in = files_[file];
        in.is_used = true;
        if (!in.statements.insert(statement).second) return;
        unread_.push_back({file, statement, in.script.statements[statement].code});
        enter(file, in.script.statements[statement].scope);
    }

    void enter(std::size_t file, std::size_t index) {
        ProjectFile& in = files_[file];
        if (!in.scopes.insert(index).second || index == 0) return;
        const Scope& scope = in.script.scopes[index];
        if (scope.kind != Scope::Kind::wrapper) return enter(file, scope.parent);
        need(file, scope.holder);
        // These are how a wrapper gives its work to the world outside it.
        for (const std::string& parameter : scope.parameters)
            waiting_.push_back({file, index, parameter});
        for (const std::size_t statement : scope.statements) {
            if (in.tokens.is_any(in.script.statements[statement].code.begin, " return this "))
                need(file, statement);
        }
    }

    void need(const Binding& binding) {
        if (!seen_.insert(binding).second) return;
        const auto global = globals_.find(binding.name);
        const std::size_t file = !binding.is_global()       ? binding.file
                                 : global != globals_.end() ? global->second
                                                            : nowhere;
        if (file != nowhere)
            need_its_declaration(file, binding.is_global() ? 0 : binding.scope, binding.name);
        if (binding.is_global() && file != nowhere) present_.insert(binding.name);
        for (const Toucher& toucher : touchers_[binding]) {
            if (!bears_on(toucher, binding, file)) continue;
            need(toucher.file, toucher.statement);
            if (toucher.touch.kind != Touch::Kind::assigns) continue;
            files_[toucher.file].assigned[toucher.statement].insert(binding.name);
            if (binding.is_global() && toucher.touch.member.empty()) {
                present_.insert(binding.name);
                makers_.try_emplace(binding.name, toucher.file);
            }
        }
    }

    void need_its_declaration(std::size_t file, std::size_t scope, const std::string& name) {
        ProjectFile& in = files_[file];
        in.is_used = true;
        in.names.emplace(scope, name);
        const auto& names = in.script.scopes[scope].names;
        if (const auto found = names.find(name); found != names.end()) {
            for (const std::size_t statement : found->second) need(file, statement);
        }
        const auto import = in.script.imports.find(name);
        if (scope == 0 && import != in.script.imports.end())
            need_from(file, import->second.source, import->second.name);
    }

    /// `home` is the file that declares the name, if one does.
    bool bears_on(const Toucher& toucher, const Binding& binding, std::size_t home) const {
        const ProjectFile& in = files_[toucher.file];
        const Statement& statement = in.script.statements[toucher.statement];
        if (!statement.equips.empty()) return true;
        const std::size_t outermost = sets_it_up(toucher, binding, home)
                                          ? in.script.scopes[statement.scope].parent
                                          : statement.scope;
        for (std::size_t scope = outermost; scope != 0 && scope != binding.scope;
             scope = in.script.scopes[scope].parent) {
            if (in.script.scopes[scope].kind != Scope::Kind::wrapper &&
                !(statement.defines && in.scopes.contains(scope)))
                return false;
        }
        const Touch::Kind kind = toucher.touch.kind;
        const bool is_a_parameter =
            !binding.is_global() &&
            std::ranges::count(in.script.scopes[binding.scope].parameters, binding.name) > 0;
        if (kind == Touch::Kind::calls) return is_a_parameter || binding.name == "define";
        if (kind == Touch::Kind::calls_a_method &&
            (home == nowhere || (statement.kind != Statement::Kind::effect && !is_a_parameter)))
            return false;
        if (binding.is_global() &&
            (stands_for_the_globals(binding.name) || has_its_own(toucher.file, binding.name, home)))
            return false;
        return !in.tokens.is_any(statement.code.begin, " while for do ") ||
               !has_a_game_loop(in.tokens, {statement.code.begin,
                                            min(statement.code.begin + 8, statement.code.end)});
    }

    /// As `setup()` does for a variable that would else have no value.
    bool sets_it_up(const Toucher& toucher, const Binding& binding, std::size_t home) const {
        const Script& script = files_[toucher.file].script;
        const Statement& statement = script.statements[toucher.statement];
        if (statement.scope == binding.scope || !script.is_in_set_up(statement) ||
            has_a_game_loop(script.tokens, statement.code))
            return false;
        return home == nowhere || files_[home].script.starts_empty(
                                      binding.name, binding.is_global() ? 0 : binding.scope);
    }

    /// Such a script is another version of the game, unless it says `var Game = Game || {}`.
    bool has_its_own(std::size_t file, const std::string& name, std::size_t home) const {
        const Script& script = files_[file].script;
        const auto own = script.scopes[0].names.find(name);
        if (file == home || own == script.scopes[0].names.end() || own->second.empty())
            return false;
        const Stretch code = script.statements[own->second.front()].code;
        return script.tokens.find(code, " || ") == code.end;
    }

    void need_from(std::size_t file, const std::string& source, const std::string& name) {
        const auto found = files_[file].sources.find(source);
        if (found == files_[file].sources.end()) return;
        const std::size_t other = found->second;
        ProjectFile& module = files_[other];
        module.is_used = true;
        for (const char* way : {"module", "exports", "define"}) waiting_.push_back({other, 0, way});
        pass_on_stars(other);
        for (const auto& [exported, local] : module.script.exports) {
            if (name != "*" && name != exported) continue;
            module.exports.insert(exported);
            waiting_.push_back({other, 0, local});
        }
    }

    /// Spells out what its `export *` stands for.
    void pass_on_stars(std::size_t file) {
        Script& script = files_[file].script;
        for (const std::string& source : std::exchange(script.passed_on, {})) {
            const auto found = files_[file].sources.find(source);
            if (found == files_[file].sources.end()) continue;
            pass_on_stars(found->second);
            for (const auto& [name, local] : files_[found->second].script.exports) {
                if (name != "default" && !script.exports.contains(name))
                    pass_on(script, name, {source, name});
            }
        }
    }

    /// A method is read only once its name has been met.
    void note_word(const Token& token) {
        const std::string_view word = token.is_word() ? token.text : token.inside_quotes();
        if (word.empty() || !words_.emplace(word).second) return;
        for (const Needed& method : std::exchange(methods_[std::string(word)], {}))
            unread_.push_back(method);
    }

    void read_every_method() {
        calls_by_key_ = true;
        for (const auto& [name, methods] : std::exchange(methods_, {}))
            unread_.insert(unread_.end(), methods.begin(), methods.end());
    }

    void read(const Needed& needed) {
        const Script& script = files_[needed.file].script;
        const Tokens& tokens = script.tokens;
        const std::size_t own = script.statements[needed.statement].scope;
        for (std::size_t at = needed.code.begin; at < needed.code.end; ++at) {
            const std::size_t index = script.scope_of_token[at];
            const Scope& scope = script.scopes[index];
            if (index != own && scope.kind == Scope::Kind::wrapper && scope.parent == own) {
                enter(needed.file, index);
                at = max(at, scope.body.end);
            } else if (index != own && is_put_off(scope)) {
                methods_[scope.method].push_back({needed.file, needed.statement, scope.whole});
                at = max(at, scope.whole.end - 1);
            } else if (!names_a_method(script, at)) {
                note_word(tokens.at(at));
                if (tokens[at] == "]" && tokens[at + 1] == "(") read_every_method();
                if (tokens.at(at).is_word()) read_word(needed, at);
                for (const std::string_view hole : holes_in(tokens[at]))
                    read_hole(needed, index, hole);
            }
        }
    }

    bool is_put_off(const Scope& scope) const {
        return !scope.method.empty() && !calls_by_key_ && !words_.contains(scope.method) &&
               !is_among(scope.method, " init initialize valueOf toString next ");
    }

    static bool names_a_method(const Script& script, std::size_t at) {
        const Tokens& tokens = script.tokens;
        return tokens.at(at).is_word() &&
               (method_at(tokens, at + 1) ||
                (tokens[at - 2] == "prototype" && tokens[at + 1] == "="));
    }

    void read_hole(const Needed& needed, std::size_t scope, std::string_view hole) {
        for (const Token& token : split_into_tokens(hole, Language::javascript)) {
            note_word(token);
            if (token.is_word()) follow(needed, scope, std::string(token.text));
        }
    }

    void read_word(const Needed& needed, std::size_t at) {
        const Script& script = files_[needed.file].script;
        const Tokens& tokens = script.tokens;
        const std::string name(tokens[at]);
        if (tokens[at - 1] == "." && stands_for_the_globals(tokens[at - 2]) &&
            tokens[at - 2] != "this") {
            selection_.of_the_window.insert(name);
            waiting_.push_back({.name = name});
        }
        if (!is_a_name(tokens, at) || (tokens[at + 1] == ":" && tokens.is_any(at - 1, " { , ")))
            return;
        for (const std::string& source : required_at(tokens, at))
            need_from(needed.file, source, "*");
        if (!follow(needed, script.scope_of_token[at], name)) return;
        if (tokens.is_any(at + 1, " . ( ?. ") || tokens.is_any(at - 1, " new extends "))
            selection_.absent.insert(name);
        if (tokens[at + 1] == "=" || tokens.is_any(at - 1, " typeof var let const "))
            present_.insert(name);
        const Statement& statement = script.statements[needed.statement];
        if (script.runs_with(statement, at)) early_.emplace_back(needed.file, name);
    }

    /// Returns whether it is a global.
    bool follow(const Needed& needed, std::size_t scope, const std::string& name) {
        const Binding binding = binding_of(needed.file, scope, name);
        // A scope inside the statement is made after it, and so has a higher number.
        const std::size_t own = files_[needed.file].script.statements[needed.statement].scope;
        if (binding.is_global() || binding.scope <= own) waiting_.push_back(binding);
        if (binding.is_global() &&
            (needed.file != 0 || !selection_.adapter.contains(needed.statement)))
            used_globals_.insert(name);
        return binding.is_global();
    }

    /// A script runs after those whose globals it uses as it loads.
    void order_scripts() {
        for (const auto& [file, name] : early_) {
            const auto& homes = globals_.contains(name) ? globals_ : makers_;
            if (const auto home = homes.find(name); home != homes.end())
                files_[file].earlier.insert(home->second);
        }
    }

    const Entry& entry_;
    Selection& selection_;
    std::deque<ProjectFile>& files_;
    std::map<std::string, std::size_t> globals_;  ///< The nearest script that declares each.
    std::map<std::string, std::size_t> makers_;   ///< The same, for one that assigns to it.
    std::map<Binding, std::vector<Toucher>> touchers_;
    std::set<Binding> seen_;
    std::vector<Binding> waiting_;
    std::vector<Needed> unread_;
    std::set<std::string, std::less<>> words_;
    std::map<std::string, std::vector<Needed>> methods_;  ///< That nothing has called so far.
    bool calls_by_key_ = false;
    std::set<std::string> present_;
    std::set<std::string> used_globals_;
    std::vector<std::string> unplaced_;  ///< The caller's names that its own file does not have.
    std::vector<std::pair<std::size_t, std::string>> early_;
};

}  // namespace

Selection select_for(const Entry& entry, const std::string& text, const std::string& caller) {
    const Program& program = *entry.program;
    Selection selection;
    selection.files.emplace_back(program.folder / path_from(program.source.name).filename(), text);
    for (const Neighbour& neighbour : program.neighbours) {
        if (neighbour.file.lexically_normal() != selection.files[0].path)
            selection.files.emplace_back(neighbour.file, neighbour.text);
    }
    Selector(entry, selection).select(caller);
    return selection;
}

}  // namespace graze::code::js
