#include "graze/code/languages/lua/chunks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "graze/code/languages/lua/lua.hpp"
#include "graze/code/languages/lua/statements.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/code/read/game_words.hpp"
#include "graze/code/run/bindings.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

/// Rewrites one file. Its lines keep their numbers.
class LuaRewriter {
public:
    LuaRewriter(std::string_view text, const Entry& entry, bool is_own)
        : text_(text),
          tokens_(text, Language::lua),
          syntax_(tokens_),
          entry_(entry),
          is_own_(is_own) {
        std::set<std::string_view> locals{"self"};
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            if (tokens_.is_any(at - 1, " local for ( , ")) locals.insert(tokens_[at]);
        }
        for (const LuaStatement& statement : syntax_.statements) {
            if (statement.is_in_a_function && may_fail_unseen(statement, locals)) {
                edits_[statement.all.begin].before = "pcall(function() ";
                edits_[statement.all.end - 1].after = " end);";
            }
        }
    }

    const Tokens& tokens() const { return tokens_; }

    /// An adapter may follow the file's `return`.
    std::string as_written() const {
        std::string text(text_);
        if (adapter_in(entry_.program->outline) == nullptr) return text;
        for (auto one = syntax_.statements.rbegin(); one != syntax_.statements.rend(); ++one) {
            if (one->parent || tokens_[one->all.begin] != "return") continue;
            text.insert(tokens_.at(one->all.end - 1).end_offset(), " end");
            text.insert(tokens_.at(one->all.begin).offset, "do ");
        }
        return text;
    }

    /// `settable` has the names that graze_set() may be asked for.
    std::string tolerant(const std::set<std::string>& settable) {
        std::string text;
        std::size_t copied = 0;
        const std::string ending = settable_locals(settable);
        for (const LuaStatement& statement : syntax_.statements) {
            if (statement.parent) continue;
            text += text_.substr(copied, tokens_.at(statement.all.begin).offset - copied);
            copied = tokens_.at(statement.all.end - 1).end_offset();
            if (!is_own_ && tokens_[statement.all.begin] == "return")
                return text + ending + text_of(statement.all);
            text += guarded(statement, statement.is_local);
        }
        text += text_.substr(copied);
        return text + '\n' + lifted() + ' ' + ending;
    }

private:
    struct Edit {
        std::string before;
        std::string after;
    };

    /// It plays a sound, draws or logs, or it counts in a global, such as the score.
    bool may_fail_unseen(const LuaStatement& statement,
                         const std::set<std::string_view>& locals) const {
        const Stretch all = statement.all;
        if (statement.is_local || is_keyword(tokens_[all.begin], Language::lua)) return false;
        for (std::size_t at = all.begin; at < all.end; ++at) {
            if (tokens_.is_any(at, " ... function ")) return false;
        }
        if (statement.targets.empty()) {
            return is_only_for_show(tokens_,
                                    {all.begin, min(tokens_.partner(all.end - 1), all.end)});
        }
        return !locals.contains(tokens_[all.begin]) && tokens_[all.end - 2] == "+" &&
               tokens_.at(all.end - 1).kind == Token::Kind::number &&
               tokens_.joined(statement.targets[0]) ==
                   tokens_.joined({statement.values.begin, all.end - 2});
    }

    std::string text_of(Stretch stretch) const {
        if (stretch.empty()) return "";
        std::string text;
        std::size_t copied = tokens_.at(stretch.begin).offset;
        for (auto edit = edits_.lower_bound(stretch.begin);
             edit != edits_.end() && edit->first < stretch.end; ++edit) {
            const Token& token = tokens_.at(edit->first);
            text.append(text_.substr(copied, token.offset - copied)).append(edit->second.before);
            text.append(token.text).append(edit->second.after);
            copied = token.end_offset();
        }
        return text.append(text_.substr(copied, tokens_.at(stretch.end - 1).end_offset() - copied));
    }

    /// The variables that are left without their values if it fails.
    std::string names_set_by(const LuaStatement& statement) const {
        std::set<std::string> names;
        for (const Stretch target : statement.targets) {
            const bool is_a_member =
                tokens_.is_any(target.end - 2, " . : ") && target.end > target.begin + 1;
            names.insert(tokens_.joined(is_a_member ? Stretch{target.end - 3, target.end}
                                                    : Stretch{target.begin, target.begin + 1}));
        }
        for (std::size_t at = statement.all.begin;
             statement.targets.empty() && at < statement.all.end && names.size() < 40; ++at) {
            if (is_a_lua_variable(tokens_, at) && tokens_[at + 1] != "(")
                names.emplace(tokens_[at]);
        }
        return joined_text({names.begin(), names.end()}, " ");
    }

    std::string attempt(const LuaStatement& statement, const std::string& code) const {
        return fmt::format("graze_try(\"{}\", \"{}\", function(...) {} end, ...)",
                           tokens_.at(statement.all.begin).line, names_set_by(statement), code);
    }

    /// Makes the tables that a function is defined in, if the file was pasted without them.
    std::string owners_of(const LuaStatement& statement) const {
        std::string code;
        if (!syntax_.defines_a_function(statement)) return code;
        const Stretch name = statement.targets.front();
        for (std::size_t at = name.begin + 1; at < name.end && tokens_.is_any(at, " . : ");
             at += 2) {
            code += fmt::format("if {0} == nil then {0} = graze_class() end ",
                                tokens_.joined({name.begin, at}));
        }
        return code;
    }

    /// Whether it would not mean the same inside a function.
    bool must_stay_bare(const LuaStatement& statement) const {
        if (tokens_.is_any(statement.all.begin, " goto :: break ")) return true;
        for (const LuaStatement* inner = &statement;
             inner != syntax_.statements.data() + syntax_.statements.size() &&
             inner->all.begin < statement.all.end;
             ++inner) {
            if (!is_own_ && !inner->is_in_a_function && tokens_[inner->all.begin] == "return")
                return true;
        }
        return false;
    }

    /// In `local clock, sqrt = os.clock, math.sqrt`, each fails alone.
    std::string values_of(const LuaStatement& statement) const {
        std::vector<Stretch> values = tokens_.split_at_commas(statement.values);
        const bool has_a_function =
            tokens_.find(statement.values, " function ") < statement.values.end;
        const bool is_one_each =
            !values.empty() && values.size() == statement.targets.size() && !has_a_function;
        if (!is_one_each) values = {statement.values};
        std::string code;
        int line = tokens_.at(statement.all.begin).line;
        for (std::size_t i = 0; i < values.size(); ++i) {
            LuaStatement part = statement;
            if (is_one_each) part.targets = {statement.targets[i]};
            if (i > 0) code += ',';
            add_on_its_line(code, line, values[i].empty() ? statement.all.begin : values[i].begin,
                            attempt(part, "return " + text_of(values[i])));
        }
        return code;
    }

    std::string guarded(const LuaStatement& statement, bool is_local) const {
        const Stretch all = statement.all;
        if (must_stay_bare(statement)) return text_of(all);
        if (tokens_[all.begin] == "return")
            return fmt::format("graze_export({});", values_of(statement));
        if (!statement.is_local) return attempt(statement, owners_of(statement) + text_of(all));
        if (statement.values.empty()) {
            const bool is_a_function = syntax_.defines_a_function(statement);
            return is_local ? text_of(all) : is_a_function ? text_of({all.begin + 1, all.end}) : "";
        }
        std::vector<std::string> names;
        names.reserve(statement.targets.size());
        for (const Stretch target : statement.targets) names.emplace_back(tokens_[target.begin]);
        return fmt::format("{}{} = {}", is_local ? "local " : "", with_commas(names),
                           values_of(statement));
    }

    std::string settable_locals(const std::set<std::string>& settable) const {
        std::string code;
        const auto locals = syntax_.top_locals();
        for (const std::string& name : settable) {
            if (!locals.contains(name)) continue;
            code += fmt::format(
                "graze_settable(\"{0}\", function() return {0} end, "
                "function(graze_value) {0} = graze_value end) ",
                name);
        }
        return code;
    }

    /// The statements round each function that is to be called, and is inside another.
    std::set<std::size_t> wrappers() const {
        std::set<std::size_t> found;
        if (!is_own_) return found;
        const Outline& outline = entry_.program->outline;
        const auto is_called = [&](const Function* function) {
            return function == &entry_.function ||
                   (adapter_in(outline) != nullptr &&
                    calls(outline, entry_.function, function->name));
        };
        for (const LuaSyntax::Body& body : syntax_.functions) {
            const auto is_it = [&](const Function* function) {
                return function->body.end == body.all.end && is_called(function);
            };
            if (std::ranges::none_of(entry_.needs.functions, is_it)) continue;
            for (auto outer = syntax_.statements[body.statement].parent; outer;
                 outer = syntax_.statements[*outer].parent)
                found.insert(*outer);
        }
        return found;
    }

    /// Of a game's set-up, it takes modules and constants. Anything else there is the state of one
    /// game, which says nothing of the shapes that Graze gives, unless an adapter has asked for it.
    bool is_wanted_from_set_up(const LuaStatement& statement) const {
        const std::string root = syntax_.root_of(statement.targets.front());
        const bool is_given_a_world =
            adapter_in(entry_.program->outline) != nullptr ||
            (!entry_.plans.empty() && is_solid(entry_.plans.front().types[1]));
        return tokens_[statement.values.begin] == "require" ||
               syntax_.defines_a_function(statement) ||
               (root.size() > 2 && root.find_first_of("abcdefghijklmnopqrstuvwxyz") == root.npos) ||
               (is_given_a_world && entry_.needs.words.contains(root));
    }

    bool is_lifted(const LuaStatement& statement, bool is_in_a_wrapper) const {
        if (syntax_.is_in_set_up(statement))
            return (is_in_a_wrapper || !statement.is_local) && is_wanted_from_set_up(statement);
        const auto is_needed = [&](const Function* function) {
            return statement.all.begin < function->body.begin &&
                   function->body.end <= statement.all.end;
        };
        return is_in_a_wrapper &&
               (statement.is_local || std::ranges::any_of(entry_.needs.functions, is_needed));
    }

    /// A `return` in a wrapper gives its functions no table that can be named.
    std::string lifted_from_a_return(const LuaStatement& statement, int& line) const {
        std::string text;
        for (const LuaSyntax::Body& body : syntax_.functions) {
            if (&syntax_.statements[body.statement] != &statement ||
                tokens_[body.all.begin - 1] != "=" || !tokens_.at(body.all.begin - 2).is_word())
                continue;
            const std::string owner =
                fmt::format("{0} = {0} or graze_class() {0}.", syntax_.made_class_of(statement));
            const bool is_a_method = tokens_.is_any(body.all.begin + 2, " self this ");
            add_on_its_line(
                text, line, body.all.begin - 2,
                (is_a_method ? owner : "") + text_of({body.all.begin - 2, body.all.end}));
        }
        return text;
    }

    void add_on_its_line(std::string& text, int& line, std::size_t at,
                         const std::string& code) const {
        for (; line < tokens_.at(at).line; ++line) text += '\n';
        text.append(code).append(" ");
        line += static_cast<int>(std::ranges::count(code, '\n'));
    }

    /// Copies of statements that would run only inside a function, each on its own line again.
    /// Their locals become globals, which an adapter can name.
    std::string lifted() const {
        const std::set<std::size_t> outer = wrappers();
        std::string text;
        int line = 1;
        for (const LuaStatement& statement : syntax_.statements) {
            const auto index = static_cast<std::size_t>(&statement - syntax_.statements.data());
            if (!statement.parent || outer.contains(index)) continue;
            const bool is_in_a_wrapper = outer.contains(*statement.parent);
            if (is_in_a_wrapper && tokens_[statement.all.begin] == "return")
                text += lifted_from_a_return(statement, line);
            if (statement.targets.empty()) continue;
            if (!is_lifted(statement, is_in_a_wrapper)) continue;
            add_on_its_line(text, line, statement.all.begin, guarded(statement, false));
            if (!syntax_.is_a_closure_of_an_object(statement)) continue;
            const Stretch name = statement.targets.front();
            text += fmt::format("{} = {} ", tokens_[name.end - 1], tokens_.joined(name));
        }
        return text;
    }

    std::string_view text_;
    Tokens tokens_;
    LuaSyntax syntax_;
    const Entry& entry_;
    bool is_own_;
    std::map<std::size_t, Edit> edits_;
};

/// A function of a row of numbers, which calls the user's.
std::string lua_way_for(const Entry& entry, const Plan& plan) {
    Bindings bindings(*entry.program, entry.function, plan);
    for (std::string& name : bindings.live) {
        if (!name.starts_with("graze")) name = fmt::format("graze_get({})", json_quoted(name));
    }
    std::string settings;
    for (const auto& [target, value] : bindings.settings) {
        settings += target.starts_with("graze")
                        ? fmt::format("{} = {} ", target, value)
                        : fmt::format("graze_set({}, {}) ", json_quoted(target), value);
    }
    const std::string result =
        bindings.live.empty()
            ? "return " + bindings.call
            : fmt::format("local results = graze_pack({}) return graze_and(results, {})",
                          bindings.call, with_commas(bindings.live));
    // Its own names end before the call, so that they hide none of the user's.
    return fmt::format(
        "function(graze_row, graze_watch) local {0} do local v, o = graze_row, 1 {1} end "
        "if graze_watch then graze_watch({0}) end {2}{3} end,\n",
        bindings.names.empty() ? "_" : with_commas(bindings.names), bindings.each("{1} = {2} "),
        settings, result);
}

/// `collide` may be made in any way at all, or be what the file returns.
std::string lua_collide_found(const Entry& entry) {
    const Function& function = entry.function;
    const Outline& outline = entry.program->outline;
    const bool is_called_by_an_adapter = adapter_in(outline) != nullptr &&
                                         calls(outline, function, "collide") &&
                                         !outline.defines("collide");
    if (!function.path.empty() && !is_called_by_an_adapter &&
        (function.path != "collide" || !function.is_exported))
        return "";
    std::vector<std::string> globals;
    for (const Function& other : outline.functions) {
        if (other.is_exported && !other.is_elsewhere && other.owner.empty() &&
            &other != adapter_in(outline))
            globals.push_back(other.path);
    }
    return fmt::format("collide = graze_collide(collide or {}) ",
                       globals.size() == 1 ? globals.front() : "nil");
}

/// The first word of each name that may be given to graze_set().
std::set<std::string> settable_names(const Entry& entry) {
    std::set<std::string> names;
    const auto add = [&names](std::string_view name) {
        names.emplace(name.substr(0, name.find('.')));
    };
    const Outline& outline = entry.program->outline;
    for (std::size_t at = 0; at < outline.own_tokens; ++at) {
        if (outline.tokens[at] == "graze_set") add(outline.tokens.at(at + 2).inside_quotes());
    }
    for (const Plan& plan : entry.plans) {
        for (const Argument& outer : plan.outer) add(outer.name);
    }
    return names;
}

std::string lua_file_described(const std::filesystem::path& file, const std::string& module,
                               const std::filesystem::path& folder, std::string_view text) {
    const Tokens tokens(text, Language::lua);
    std::set<std::string> globals;
    for (const auto& [name, statement] : LuaSyntax(tokens).globals()) globals.insert(name);
    // Its package has the names of a few folders, so that code can take its own name off the end.
    // The home folder's would tell the reader of a test file who the user is.
    std::filesystem::path above = file.parent_path();
    while (above.has_relative_path() && !holds_home(above)) above = above.parent_path();
    std::vector<std::string> parts = split_at(path_text(file.lexically_relative(above)), "./\\");
    if (!parts.empty()) parts.pop_back();
    if (parts.size() > 1 && parts.back() == "init") parts.pop_back();
    constexpr std::ptrdiff_t most_parts = 7;
    parts.erase(parts.begin(), parts.end() - min(std::ssize(parts), most_parts));
    return fmt::format("  {{path = {}, module = {}, package = {}, sets = \"{}\"}},\n",
                       lua_quoted(path_text(file.lexically_relative(folder))), lua_quoted(module),
                       lua_quoted(joined_text(parts, ".")),
                       joined_text({globals.begin(), globals.end()}, " "));
}

}  // namespace

std::string lua_quoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool is_plain = byte >= ' ' && letter != '"' && letter != '\\';
        quoted += is_plain ? std::string(1, letter) : fmt::format("\\{:03}", byte);
    }
    return quoted + '"';
}

std::string lua_files_listed(const Program& program) {
    const std::filesystem::path name = path_from(program.source.name).filename();
    std::string list =
        lua_file_described(program.folder / name, path_text(name.stem()), program.folder, "");
    for (const Neighbour& neighbour : program.neighbours) {
        list += lua_file_described(neighbour.file, module_name(neighbour), program.folder,
                                   neighbour.text);
    }
    return fmt::format("{{\n{}  is_for_pico8 = {}}}", list, is_for_pico8(program.outline.tokens));
}

LuaChunks::LuaChunks(const Entry& entry) : files("return " + lua_files_listed(*entry.program)) {
    const Program& program = *entry.program;
    const std::set<std::string> settable = settable_names(entry);
    const auto rewritten = [&](LuaRewriter& file) {
        const std::string text = file.tolerant(settable);
        return dialect == LuaDialect::lua54 || dialect_of(file.tokens()) == LuaDialect::lua54
                   ? text
                   : with_luajit_operators(text, {text, Language::lua});
    };
    LuaRewriter file(program.text, entry, true);
    dialect = dialect_of(file.tokens());
    as_written = file.as_written();
    own_lines = 1 + static_cast<int>(std::ranges::count(program.text, '\n'));
    own = rewritten(file);
    own.append(static_cast<std::size_t>(own_lines), '\n');
    // Whatever fails in the files that set its globals is then known before the first call.
    const std::set<std::string>& words = entry.needs.words;
    std::vector<std::string> globals;
    std::ranges::set_difference(words, entry.needs.locals, std::back_inserter(globals));
    const Tokens& tokens = program.outline.tokens;
    for (const Function* function : entry.needs.functions) {
        for (std::size_t at = function->body.begin; at < function->body.end; ++at) {
            if (tokens.is_any(at + 1, " . : ") && tokens[at + 3] == "(" &&
                is_a_lua_variable(tokens, at))
                globals.push_back(lua_member_at(tokens, at));
        }
    }
    own += fmt::format("graze_fetch({}) {}return {{", lua_quoted(joined_text(globals, " ")),
                       lua_collide_found(entry));
    for (const Plan& plan : entry.plans) own += lua_way_for(entry, plan);
    own += '}';
    neighbours.reserve(program.neighbours.size());
    for (const Neighbour& neighbour : program.neighbours) {
        LuaRewriter other(neighbour.text, entry, false);
        neighbours.push_back(rewritten(other));
    }
}

}  // namespace graze::code
