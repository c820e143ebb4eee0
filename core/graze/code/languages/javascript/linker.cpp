// Writes the selected statements of a project as one script. Each is tried by itself, and the names
// of one that fails stand for its error. drivers/project.js has the other half.
#include "graze/code/languages/javascript/linker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graze/code/languages/javascript/syntax.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code::js {
namespace {

/// Members of an object, through which a variable can be read and set from outside its scope.
std::string accessors(const std::string& name, const std::string& path) {
    return fmt::format("get {0}() {{ return {1}; }}, set {0}(grazeValue) {{ {1} = grazeValue; }}, ",
                       name, path);
}

/// Types and markup are left to the rest of a file, where nothing can then be misread.
std::string copy_to_check(const ProjectFile& file, bool is_whole) {
    const Script& script = file.script;
    Edits edits(file.tokens);
    for (const Stretch words : script.module_words) {
        const bool has_a_value = file.tokens[words.end - 1] == "default" &&
                                 script.exports.at("default") == default_export;
        edits.replace(words, has_a_value ? ";_ =" : ";");
    }
    std::set<std::size_t> kept;
    for (const std::size_t at : file.statements) kept.insert(script.statements[at].whole.begin);
    for (const std::size_t at : script.scopes[0].statements) {
        const Stretch whole = script.statements[at].whole;
        if (!is_whole && !kept.contains(whole.begin)) edits.replace(whole, "0;");
    }
    return edits.applied_to(file.text);
}

/// The values in `game = {...}`, and those of a class's static fields. Where one needs the canvas,
/// the rest are still of use.
std::vector<Stretch> values_to_try(const Script& script, const Statement& statement) {
    const Tokens& tokens = script.tokens;
    const Stretch code = statement.code;
    const std::size_t opening = tokens.find(code, " { ");
    const bool is_a_class = tokens[code.begin] == "class";
    const bool is_an_object =
        tokens[opening - 1] == "=" || (opening == code.begin && statement.lead.ends_with("= "));
    std::vector<Stretch> values;
    if (opening == code.end || (!is_a_class && !is_an_object)) return values;
    const std::size_t end = min(tokens.partner(opening), code.end);
    for (std::size_t at = opening + 1; at < end; at = tokens.after(at)) {
        const bool starts_one = is_a_class
                                    ? tokens[at - 1] == "=" && tokens[at - 3] == "static"
                                    : tokens[at - 1] == ":" && tokens.is_any(at - 3, " { , ");
        if (!starts_one || function_at(tokens, at)) continue;
        const Stretch value{at, end_of_expression(tokens, {at, end})};
        if (value.end > value.begin + 1) values.push_back(value);
    }
    return values;
}

class Linker {
public:
    Linker(const Entry& entry, const Selection& selection, const std::string& caller)
        : entry_(entry), selection_(selection), files_(selection.files), caller_(caller) {}

    std::string whole() {
        const Program& program = *entry_.program;
        write("async function grazeUnused() { ");
        write(copy_to_check(files_[0], program.text == program.source.text));
        write("\n}\nfunction grazeLoad(grazeProject, grazeStep) { let grazeCaller;\n");
        std::string absent;
        for (const std::string& name : selection_.absent) absent += json_quoted(name) + ", ";
        write(fmt::format("grazeProject.lack([{}]);\n", absent));
        write("(function (module, exports, require) {\n");
        for (std::size_t file = 0; file < files_.size(); ++file) {
            if (files_[file].is_used && files_[file].is_a_module) write_module(file);
        }
        write_scripts();
        for (std::size_t file = 0; file < files_.size(); ++file) {
            if (files_[file].is_used && files_[file].is_a_module)
                write(fmt::format("grazeProject.load({});\n", file));
        }
        write("}).call(globalThis);\nreturn grazeCaller(); }\n");
        return fmt::format("{}const grazeLines = [{}];\n", text_, lines_);
    }

private:
    void write(std::string_view text) {
        text_ += text;
        line_ += std::ranges::count(text, '\n');
    }

    void copy(const ProjectFile& file, Stretch code) {
        const std::string_view text = file.text_of(code);
        if (&file == &files_[0] && !text.empty()) {
            lines_ += fmt::format("[{}, {}, {}], ", line_, line_ + std::ranges::count(text, '\n'),
                                  file.tokens.at(code.begin).line);
        }
        write(text);
    }

    void write_module(std::size_t index) {
        const ProjectFile& file = files_[index];
        std::string sources;
        for (const auto& [source, other] : file.sources)
            sources += fmt::format("[{}, {}], ", json_quoted(source), other);
        std::string imports;
        for (const auto& [local, import] : file.script.imports) {
            if (!file.names.contains({0, local})) continue;
            imports += fmt::format("[{}, {}, {}], ", json_quoted(local), json_quoted(import.source),
                                   json_quoted(import.name));
        }
        // `with` keeps imports live, and loads each only when it is first used. It is slow to see
        // past, so `Math` is handed in.
        write(
            fmt::format("grazeProject.module({}, [{}], [{}], (grazeImports, grazeMath, module, "
                        "exports, require, "
                        "define) => {{ {}(function ({}) {{\n",
                        index, sources, imports, imports.empty() ? "" : "with (grazeImports) ",
                        file.script.imports.contains("Math") ? "" : "Math"));
        std::string exports;
        for (const std::string& name : file.exports)
            exports += accessors(name, file.script.exports.at(name));
        if (!exports.empty()) write(fmt::format("grazeProject.lend(exports, {{{}}});\n", exports));
        write_scope(file, 0);
        write("}).call(exports, grazeMath); });\n");
    }

    void write_scripts() {
        std::vector<std::size_t> order;
        std::set<std::size_t> seen;
        // Plain constants and classes need nothing, and anything may need them.
        for (const bool is_plain : {true, false}) {
            for (std::size_t file = files_.size(); file-- > 0;) {
                const std::set<std::size_t>& earlier = files_[file].earlier;
                if (is_plain == (earlier.size() == earlier.count(file) && file != 0))
                    add_in_order(file, seen, order);
            }
        }
        for (const std::size_t file : order) write_scope(files_[file], 0);
    }

    void add_in_order(std::size_t file, std::set<std::size_t>& seen,
                      std::vector<std::size_t>& order) {
        if (!files_[file].is_used || !seen.insert(file).second) return;
        for (const std::size_t earlier : files_[file].earlier) add_in_order(earlier, seen, order);
        if (!files_[file].is_a_module) order.push_back(file);
    }

    /// What it lends, and what can be set in it.
    void write_doors(const ProjectFile& file, std::size_t index) {
        std::string lent;
        if (const auto found = file.lent.find(index); found != file.lent.end()) {
            for (const auto& [name, path] : found->second) lent += accessors(name, path);
            write(fmt::format("grazeProject.lend(grazeProject.inner, {{{}}});\n", lent));
        }
        for (const auto& [name, statements] : file.script.scopes[index].names) {
            if (!file.names.contains({index, name})) continue;
            if (index == 0 && !file.is_a_module && selection_.of_the_window.contains(name)) {
                write(
                    fmt::format("grazeProject.lend(globalThis, {{{}}});\n", accessors(name, name)));
            }
            if (selection_.set_anywhere.contains(name))
                write(fmt::format("grazeProject.settable.push({{{}}});\n", accessors(name, name)));
            if (!statements.empty() && is_tested(name))
                write(fmt::format("grazeProject.tested.push(() => {});\n", name));
        }
    }

    /// Whether the function asks if it is true or equal to something, which an absent value cannot
    /// refuse.
    bool is_tested(const std::string& name) const {
        const Tokens& tokens = entry_.program->outline.tokens;
        if (!entry_.needs.words.contains(name) || entry_.needs.locals.contains(name)) return false;
        for (const Function* user : entry_.needs.functions) {
            for (std::size_t at = user->body.begin; at < user->body.end; ++at) {
                if (tokens[at] == name && tokens.is_any(at + 1, " ) && || ? == === != !== ") &&
                    (tokens[at - 1] != "(" || !is_a_name(tokens, at - 2)))
                    return true;
            }
        }
        return false;
    }

    void write_scope(const ProjectFile& file, std::size_t index) {
        const Script& script = file.script;
        const bool is_the_top = &file == &files_[0] && index == 0;
        write_doors(file, index);
        std::vector<std::size_t> last;
        for (const std::size_t at : script.scopes[index].statements) {
            if (!file.statements.contains(at)) continue;
            const bool is_last = file.tokens[script.statements[at].code.begin] == "return" ||
                                 (is_the_top && selection_.adapter.contains(at));
            if (is_last) {
                last.push_back(at);
            } else {
                write_statement(file, at);
            }
        }
        for (const std::size_t inner : file.scopes) {
            if (inner != 0 && script.scopes[inner].parent == index &&
                script.scopes[inner].kind != Scope::Kind::wrapper)
                write_opened(file, inner);
        }
        const bool borrows =
            is_the_top && std::ranges::any_of(
                              files_, [](const ProjectFile& other) { return !other.lent.empty(); });
        if (is_the_top) {
            write(borrows ? "grazeCaller = () => { with (grazeProject.inner) {\n"
                          : "grazeCaller = () => { {\n");
        }
        for (const std::size_t at : last) write_statement(file, at);
        if (is_the_top) write(fmt::format("return {}; }} }};\n", caller_));
    }

    /// A function or a block that nothing runs is entered for the sake of what it declares.
    void write_opened(const ProjectFile& file, std::size_t index) {
        const Scope& scope = file.script.scopes[index];
        std::string values;
        for (const std::string& name : scope.parameters) {
            values += fmt::format(", grazeProject.parameter({}, {})", json_quoted(name),
                                  is_a_sketch(file, scope, name));
        }
        write(fmt::format("(function ({}) {{\n", joined_text(scope.parameters, ", ")));
        write_scope(file, index);
        write(fmt::format("}}).call(grazeProject.parameter('this'){});\n", values));
    }

    /// As `p` is in p5.js's instance mode.
    static bool is_a_sketch(const ProjectFile& file, const Scope& scope, const std::string& name) {
        return std::ranges::any_of(scope.statements, [&](std::size_t at) {
            const std::size_t first = file.script.statements[at].code.begin;
            return file.tokens[first] == name && file.tokens.is_any(first + 2, " setup draw ");
        });
    }

    void write_statement(const ProjectFile& file, std::size_t at) {
        const Statement& statement = file.script.statements[at];
        if (statement.kind == Statement::Kind::function) {
            copy(file, statement.code);
            return write("\n");
        }
        write("try { ");
        if (waits(file, statement)) {
            for (const std::string& name : statement.declares) write(fmt::format("var {}; ", name));
            write("throw new Error('it waits for something')");
        } else {
            write(statement.lead);
            write_code(file, statement);
            write(statement.tail);
        }
        const auto assigned = file.assigned.find(at);
        const bool matters = assigned != file.assigned.end() && statement.declares.empty() &&
                             std::ranges::any_of(assigned->second, [this](const std::string& name) {
                                 return entry_.needs.words.contains(name);
                             });
        const std::string place = place_of(file, statement.code.begin);
        write(" } catch (grazeError) { ");
        for (const std::string& name : statement.declares)
            write(fmt::format("{0} = grazeProject.unset('{0}', {1}, grazeError); ", name, place));
        if (matters) write(fmt::format("grazeProject.doubt({}, grazeError); ", place));
        write("}\n");
    }

    /// In quotes.
    std::string place_of(const ProjectFile& file, std::size_t token) const {
        return json_quoted(fmt::format(
            "line {}{}", file.tokens.at(token).line,
            &file == &files_[0] ? "" : " of " + printable(path_text(file.path.filename()))));
    }

    static bool waits(const ProjectFile& file, const Statement& statement) {
        for (std::size_t at = statement.code.begin; at < statement.code.end; ++at) {
            if (file.tokens[at] == "await" && file.script.runs_with(statement, at)) return true;
        }
        return false;
    }

    void write_code(const ProjectFile& file, const Statement& statement) {
        Stretch rest = statement.code;
        for (const Stretch value : values_to_try(file.script, statement)) {
            write_part(file, statement, {rest.begin, value.begin});
            write(fmt::format("\ngrazeProject.attempt({}, {}, () => (",
                              json_quoted(file.tokens[value.begin - 2]),
                              place_of(file, value.begin)));
            write_part(file, statement, value);
            write("))\n");
            rest.begin = value.end;
        }
        write_part(file, statement, rest);
    }

    /// Of each wrapper in it, only what is selected.
    void write_part(const ProjectFile& file, const Statement& statement, Stretch rest) {
        for (const std::size_t inner : file.scopes) {
            const Scope& scope = file.script.scopes[inner];
            if (scope.kind != Scope::Kind::wrapper || scope.parent != statement.scope ||
                scope.body.begin <= rest.begin || scope.body.end >= rest.end)
                continue;
            copy(file, {rest.begin, scope.body.begin});
            write("\n");
            write_scope(file, inner);
            rest.begin = scope.body.end;
        }
        copy(file, rest);
    }

    const Entry& entry_;
    const Selection& selection_;
    const std::deque<ProjectFile>& files_;
    const std::string& caller_;
    std::string text_;
    std::ptrdiff_t line_ = 1;
    std::string lines_;
};

}  // namespace

std::string linked(const Entry& entry, const Selection& selection, const std::string& caller) {
    return Linker(entry, selection, caller).whole();
}

}  // namespace graze::code::js
