#include "graze/code/languages/python/python.hpp"

#include "graze/code/read/call_code.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

/// An expression for driver.py.
std::string python_adapter(const Entry& entry) {
    std::string ways;
    for (const Plan& plan : entry.plans) {
        const Bindings bindings(*entry.program, entry.function, plan);
        const std::string names = joined_text(bindings.names, ", ");
        const std::string result = bindings.one_result();
        const bool is_direct = result == fmt::format("{}({})", entry.function.path, names);
        ways += fmt::format(
            "(lambda v, o: ({},), {}),", joined_text(bindings.codes, ", "),
            is_direct ? entry.function.path : fmt::format("lambda {}: {}", names, result));
    }
    return fmt::format("{}[{}]", uses_pygame(entry.program->outline) ? "# pygame\n" : "", ways);
}

class Python final : public RemoteLanguage {
public:
    using RemoteLanguage::RemoteLanguage;

    void read_outline(Outline& outline) const override { read_python(outline); }
    bool is_one_expression(const Tokens& tokens, const Function& function) const override {
        return tokens[function.body.begin - 1] == ":" &&
               tokens.at(function.body.end - 1).line == function.line;
    }

    /// A method that is pasted alone keeps the indent that it had in its class.
    std::string runnable(std::string text) const override {
        const std::size_t start = text.find_first_not_of(" \t\r\n");
        const std::size_t line = text.rfind('\n', start) + 1;
        if (start == std::string::npos || start == line) return text;
        const std::string indent = '\n' + text.substr(line, start - line);
        text.insert(0, "\n");
        for (std::size_t at = 0; (at = text.find(indent, at)) != std::string::npos; ++at)
            text.erase(at + 1, indent.size() - 1);
        return text.substr(1);
    }

    void explain_no_function(const Program& program) const override {
        int line = 0;
        for (const std::string_view text : split_lines(program.source.text)) {
            ++line;
            if (!trimmed(text).starts_with("def ") || !trimmed(text).ends_with(')')) continue;
            throw program.error_at(line, "SyntaxError: a def line must end with a colon");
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
        return fmt::format("object.__new__({})", argument.class_path);
    }
    std::string object(const Argument& argument,
                       const std::vector<std::string>& parts) const override {
        const ObjectCode code(argument, parts, "{2}: {1}");
        if (code.is_only_constructed) return code.constructed;
        if (argument.class_path.empty()) {
            return fmt::format("graze_shape({}{})", code.fields,
                               code.items.empty() ? "" : ", " + code.items);
        }
        return fmt::format("graze_with({}, {})",
                           code.constructed.empty() ? blank(argument) : code.constructed,
                           code.fields);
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
        build.folder.write("adapter.txt", python_adapter(build.entry));
        for (const EmbeddedFile& file : driver_sources()) {
            if (file.path.starts_with("python/"))
                build.folder.write(file.path.substr(file.path.rfind('/') + 1), file.text);
        }
        const Function& function = build.entry.function;
        return {build.tools.runtime,
                "-B",
                build.folder.path("driver.py"),
                function.owner.empty() ? function.name : function.owner,
                build.folder.home(),
                build.entry.divides_by_zero ? "infinity" : "error"};
    }

    void find_imports(ImportFinder& finder, std::string_view text,
                      const ImportedFile& from) const override {
        find_python_imports(finder, {text, Language::python}, from.name.parent_path());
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
                   .getter = "lambda: {}",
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
                                   "rect style", "tuple index out of", "KeyError"},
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
