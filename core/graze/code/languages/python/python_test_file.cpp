#include "graze/code/languages/python/python.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

constexpr std::string_view python_test_file = R"py(import os
import sys
import textwrap
import types
import unittest


class CollisionTests(unittest.TestCase):{2}

FILE = {0}
{1}
for name, source in LOADER.items():
    sys.modules[name] = types.ModuleType(name)
    exec(source, vars(sys.modules[name]))
folder = os.path.dirname(os.path.abspath(__file__))
sys.path.append(folder)
path = os.path.realpath(os.path.join(folder, FILE))
with open(path, encoding="utf-8-sig", errors="replace") as file:
    code = textwrap.dedent(file.read())
project = sys.modules["graze_project"].Project(
    {{name: os.path.realpath(os.path.join(folder, file)) for name, file in MODULES.items()}})
graze_call = project.load(path, FILE, code + "\n" + ADAPTER, "graze_call", USES_PYGAME)
graze_shape, graze_point = project.shared["graze_shape"], project.shared["graze_point"]

if __name__ == "__main__":
    unittest.main()
)py";

/// On as many lines as it has.
std::string long_python_string(std::string_view text) {
    std::string quoted = "'''\\\n";
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool may_end_it = text[at] == '\'' && (at + 1 == text.size() || text[at + 1] == '\'');
        if (text[at] == '\\' || may_end_it) quoted += '\\';
        quoted += text[at];
    }
    return quoted + "'''";
}

writing::TestFileForm::Setup python_test_setup(const Entry& entry) {
    const Program& program = *entry.program;
    const bool has_pygame = uses_pygame(program.outline);
    std::vector<std::string> modules;
    for (const auto& [name, file] : python_modules(program.neighbours)) {
        modules.push_back(
            fmt::format("{}: {}", json_quoted(name),
                        json_quoted(path_text(file.lexically_relative(program.folder)))));
    }
    std::string code = fmt::format(
        "MODULES = {{{}}}\nUSES_PYGAME = {}\nADAPTER = {}\n\n"
        "# The rest is Graze's. It runs only what the adapter needs, so that no game starts.\n"
        "LOADER = {{}}\n",
        with_commas(modules), has_pygame ? "True" : "False",
        long_python_string(valid_utf8(program.adapter.text)));
    for (const std::string& name :
         split_at("graze_absent graze_shapes graze_objects graze_needs graze_rewriting "
                  "graze_pygame pygame_stand_in graze_selection graze_project",
                  " ")) {
        if (name == "pygame_stand_in" && !has_pygame) continue;
        code += fmt::format("LOADER[\"{}\"] = {}\n", name,
                            long_python_string(driver_text(name + ".py")));
    }
    return {"python3 THIS_FILE", code};
}

}  // namespace

writing::TestFileForm python_test_form() {
    return {.set_up = python_test_setup,
            .file = python_test_file,
            .test = "\n    def test_{3}(self):\n        {0}\n{1}        self.assertTrue({2})\n",
            .declare = "        {} = {}\n"};
}

}  // namespace graze::code
