#include "graze/code/languages/python/python.hpp"

#include "graze/code/read/call_code.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

/// A value that is set before the call, as an expression.
std::string python_setting(const std::string& target, const std::string& value) {
    const std::size_t dot = target.rfind('.');
    if (dot == std::string::npos) return fmt::format("graze_set(\"{}\", {})", target, value);
    return fmt::format("setattr({}, \"{}\", {})", target.substr(0, dot), target.substr(dot + 1),
                       value);
}

/// An expression for driver.py.
std::string python_bindings(const Entry& entry) {
    std::string ways;
    for (const Plan& plan : entry.plans) {
        const Bindings bindings(*entry.program, entry.function, plan);
        const std::string names = with_commas(bindings.names);
        std::string settings;
        for (const auto& [target, value] : bindings.settings)
            settings += python_setting(target, value) + ", ";
        const std::string result = settings.empty()
                                       ? bindings.one_result()
                                       : fmt::format("({}{})[-1]", settings, bindings.one_result());
        const bool is_direct = result == fmt::format("{}({})", entry.function.path, names);
        ways += fmt::format(
            "(lambda v, o: [{}], {}),", with_commas(bindings.codes),
            is_direct ? entry.function.path : fmt::format("lambda {}: {}", names, result));
    }
    return '[' + ways + ']';
}

/// The file's own path, and then each module's name and path, with a zero between any two.
std::string python_module_list(const Build& build) {
    const Program& program = *build.entry.program;
    std::vector<Neighbour> files = program.neighbours;
    files.insert(files.end(), build.folder.libraries().begin(), build.folder.libraries().end());
    std::string list =
        program.folder.empty() ? "" : path_text(real_path(path_from(program.source.name)));
    for (const auto& [name, file] : python_modules(files))
        list += fmt::format("{0}{1}{0}{2}", '\0', name, path_text(file));
    return list;
}

/// Such as `x=1`.
std::string python_keyword(const std::string& name, const std::string& value) {
    const Tokens tokens(name, Language::python);
    const bool is_a_name =
        tokens.at(0).is_word() && tokens[0] == name && name.find('$') == std::string::npos &&
        !is_keyword(name, Language::python) && !is_among(name, " None True False ");
    return is_a_name ? name + '=' + value : fmt::format("**{{{}: {}}}", json_quoted(name), value);
}

class Python final : public RemoteLanguage {
public:
    using RemoteLanguage::RemoteLanguage;

    void read_outline(Outline& outline) const override { read_python(outline); }
    bool is_one_expression(const Tokens& tokens, const Function& function) const override {
        return tokens[function.body.begin - 1] == ":" &&
               tokens.at(function.body.end - 1).line == function.line;
    }

    std::string runnable(std::string text) const override { return without_stray_indents(text); }

    void complete(Program& program) const override {
        name_neighbours_classes(program);
        describe_kinds_of_rect(program.outline);
    }

    void explain_no_function(const Program& program) const override {
        const Tokens& tokens = program.outline.tokens;
        for (std::size_t at = 0; at < program.outline.own_tokens; ++at) {
            if (tokens[at] != "def" || tokens[at + 2] != "(" ||
                tokens.is_any(tokens.after(at + 2), " : -> \\ "))
                continue;
            throw program.error_at(tokens.at(at).line,
                                   "SyntaxError: a def line must end with a colon");
        }
    }

    std::optional<Argument> engine_box(const Outline& outline, const Variable& usage,
                                       std::size_t shape, int depth) const override {
        return pygame_rect(outline, usage, shape, depth);
    }
    std::string_view engine_box_members(const Outline& outline) const override {
        return uses_pygame(outline) ? pygame_rect_members : "";
    }
    std::string engine_assumed(const Entry& entry, std::string_view runtime) const override {
        return uses_pygame(entry.program->outline) ? fmt::format("The verdict assumes {}.", runtime)
                                                   : "";
    }

    std::string blank(const Argument& argument) const override {
        return object({.class_path = argument.class_path}, {});
    }
    std::string object(const Argument& argument,
                       const std::vector<std::string>& parts) const override {
        std::vector<std::string> given;
        std::vector<std::string> fields;
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const Argument& part = argument.parts[i];
            if (i < argument.constructor_parts) {
                given.push_back(part.is_keyword_only ? python_keyword(part.name, parts[i])
                                                     : parts[i]);
            } else if (!part.name.empty()) {
                fields.push_back(python_keyword(part.name, parts[i]));
            } else if (argument.class_path.empty()) {
                fields.insert(fields.begin(), parts[i]);
            }
        }
        if (argument.class_path.empty()) return fmt::format("graze_shape({})", with_commas(fields));
        fields.insert(fields.begin(), argument.class_path);
        if (given.empty()) return fmt::format("graze_new({})", with_commas(fields));
        fields.front() += '(' + with_commas(given) + ')';
        return fields.size() == 1 ? fields.front()
                                  : fmt::format("graze_with({})", with_commas(fields));
    }

    void find_tools(Toolchain& tools) const override {
        // The current folder is dropped before any import, since it may hold a submission.
        const std::string said = ask_tool({"python3", "-c", R"(import sys
sys.path = [folder for folder in sys.path if folder]
if sys.version_info < (3, 8): sys.exit("Graze needs Python 3.8 or later, and this is " + sys.version.split()[0])
import site
for line in ["program=" + sys.executable, "prefix=" + sys.prefix, "prefix=" + sys.base_prefix,
             "user=" + site.getuserbase()] + ["path=" + folder for folder in sys.path]: print(line))"});
        for (const std::string& program : labelled(said, "program="))
            tools.runtime = add_program(tools, path_from(program));
        for (const std::string& prefix : labelled(said, "prefix="))
            add_prefix(tools, path_from(prefix));
        for (const std::string& base : labelled(said, "user="))
            tools.environment.push_back("PYTHONUSERBASE=" + base);
        const Words folders = labelled(said, "path=");
        for (const std::string& folder : folders)
            tools.libraries.push_back(real_path(path_from(folder)));
        tools.environment.push_back("PYTHONPATH=" + joined_text(folders, ":"));
        if (tools.runtime.empty()) tools.runtime = add_from_path(tools, "python3");
        add_settings(tools, "python");
    }

    Words build(Build& build) const override {
        build.folder.write("code.txt", build.entry.program->text);
        build.folder.write("bindings.txt", python_bindings(build.entry));
        build.folder.write("modules.txt", python_module_list(build));
        for (const EmbeddedFile& file : driver_sources()) {
            if (file.path.starts_with("python/"))
                build.folder.write(file.path.substr(file.path.rfind('/') + 1), file.text);
        }
        Words command{build.tools.runtime, build.folder.path("driver.py"), build.folder.home()};
        if (build.entry.divides_by_zero) command.emplace_back("infinity");
        if (build.entry.is_settled) command.emplace_back("homework");
        if (uses_pygame(build.entry.program->outline)) command.emplace_back("pygame");
        return command;
    }

    void find_imports(ImportFinder& finder, std::string_view text,
                      const ImportedFile& from) const override {
        find_python_imports(finder, {text, Language::python}, from);
    }
};

}  // namespace

const LanguageSupport& python_support() {
    constexpr CallSpelling::List list{"[{1}]", "[{4} for {3} in graze_corners(v, {1}, {2})]"};
    static const Python python(
        {.facts = {.id = "python",
                   .title = "Python",
                   .extension = ".py",
                   .opens = " .py ",
                   .comment = "#"},
         .grammar = {.keywords =
                         " and or not def elif in is class import from as continue pass lambda try "
                         "except finally raise with global nonlocal assert del yield async await ",
                     .has_vector_sums = true,
                     .has_whole_numbers = true,
                     .line_ends_a_return = true},
         .calls = {.whole_number = "int({})",
                   .nothing = "None",
                   .keyword = "{}=",
                   .array = list,
                   .list = list,
                   .getter = "graze_getter({})",
                   .returns_one_list = true},
         .spelling = python_spelling(),
         .errors = {.absent_name = {{"NameError: name '", "'"},
                                    {"has no attribute '", "'"},
                                    {"No module named '", "'"}},
                    .unknown_global = {"NameError: "},
                    .unset_global = {"NameError"},
                    .own_fault = {"'NoneType'"},
                    .wrong_form = {"is not subscriptable", "is not iterable", "to unpack",
                                   "cannot unpack", "has no len()", "indices must be",
                                   "be interpreted as an integer", "'Shape'", "'Point'", "Vector2'",
                                   "rect style", "tuple index out of", "KeyError", "as Graze made"},
                    .syntax = {"SyntaxError", "IndentationError", "TabError"},
                    .missing_module = {"No module named"},
                    .missing_part = {"ImportError", "FileNotFoundError"},
                    .refused = {"PermissionError", "FileNotFoundError"},
                    .caret = {"for ^"},
                    .zero_division = {"ZeroDivisionError"}},
         .imports = {.extensions = " .py ", .lists_folders = true}},
        {.programs = {"python3"},
         .advice = "Install it from python.org, or with `sudo apt install python3`.",
         .variables = {"PYTHONHOME", "PYTHONHASHSEED"},
         .self_test = {"-Ic", "import ast"}});
    return python;
}

}  // namespace graze::code
