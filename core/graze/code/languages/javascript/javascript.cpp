#include "graze/code/languages/javascript/javascript.hpp"

#include <charconv>

#include "graze/code/languages/javascript/linker.hpp"
#include "graze/code/languages/javascript/syntax.hpp"
#include "graze/code/read/call_code.hpp"

namespace graze::code {
namespace {

/// The body of a function that makes the call, with its settings round it.
std::string call_with_settings(const Bindings& bindings) {
    if (bindings.settings.empty()) return bindings.one_result();
    std::string before;
    std::string after;
    for (const auto& [target, value] : bindings.settings) {
        before += fmt::format("{} = {}; ", target, value);
        after += fmt::format("{} = {}; ", value, target);
    }
    return fmt::format("{{ {}const grazeResult = {}; {}return {}; }}", before, bindings.call, after,
                       bindings.live.empty()
                           ? "grazeResult"
                           : fmt::format("[grazeResult, {}]", with_commas(bindings.live)));
}

/// A whole program. With `stepped`, it reports each line that runs.
std::string javascript_program(const Entry& entry, bool stepped) {
    const Program& program = *entry.program;
    std::string ways;
    for (const Plan& plan : entry.plans) {
        const Bindings bindings(program, entry.function, plan);
        ways +=
            fmt::format("{{bind: (v, o) => [{}], call: ({}) => {}}},", with_commas(bindings.codes),
                        with_commas(bindings.names), call_with_settings(bindings));
    }
    // With no way to call it, the file is still loaded for its errors.
    const std::string caller =
        ways.empty() ? fmt::format("[() => {}]", entry.function.path) : '[' + ways + ']';
    const js::Selection selection =
        js::select_for(entry, stepped ? with_steps_recorded(program.text) : program.text, caller);
    return fmt::format(
        "{}{}{}grazeServe(grazeLoad, grazeLines, () => grazeSurround(String(grazeLoad)));\n",
        js::linked(entry, selection, caller), js::surroundings_of(program.outline),
        driver_text("driver.js"));
}

class JavaScript final : public RemoteLanguage {
public:
    using RemoteLanguage::RemoteLanguage;

    Token own_token(std::string_view rest, std::string_view before) const override {
        if (js::is_an_apostrophe(rest, before)) return {Token::Kind::sign, rest.substr(0, 1)};
        return {Token::Kind::text, js::literal_at(rest, before)};
    }
    void read_outline(Outline& outline) const override { js::read_outline(outline); }
    bool is_one_expression(const Tokens& tokens, const Function& function) const override {
        return tokens[function.body.begin] != "{";
    }
    std::string runnable(std::string text) const override {
        return js::without_types(js::with_methods_in_a_class(js::scripts_of_page(std::move(text))),
                                 facts.id == "ts");
    }
    void complete(Program& program) const override { js::outline_stand_ins(program); }

    std::optional<ReadingGap> engine_gap(const Outline& outline,
                                         const Needs& needs) const override {
        return js::p5_gap(outline, needs);
    }
    std::string engine_assumed(const Entry& entry, std::string_view /*runtime*/) const override {
        return js::libraries_assumed(entry.program->outline, entry.needs);
    }

    std::string blank(const Argument& argument) const override {
        return argument.class_path.empty() ? "undefined"
                                           : fmt::format("graze_new({})", argument.class_path);
    }
    std::string object(const Argument& argument,
                       const std::vector<std::string>& parts) const override {
        const ObjectCode code(argument, parts, "{0}: {1}");
        if (code.is_only_constructed) return "new " + code.constructed;
        if (argument.class_path.empty()) {
            return code.items.empty() ? code.fields
                                      : fmt::format("graze_with({}, {})", code.items, code.fields);
        }
        if (code.constructed.empty())
            return fmt::format("graze_new({}, {})", argument.class_path, code.fields);
        std::vector<std::string> given = parts;
        given.resize(argument.constructor_parts);
        return fmt::format("graze_make({}, [{}], {})", argument.class_path, with_commas(given),
                           code.fields);
    }

    void find_tools(Toolchain& tools) const override {
        const Words real =
            is_a_shim("node")
                ? labelled(ask_tool({"node", "-p", "'program=' + process.execPath"}), "program=")
                : Words();
        tools.runtime =
            real.empty() ? add_from_path(tools, "node") : add_program(tools, path_from(real[0]));
    }

    Words build(Build& build) const override {
        // It shares the first line, so that the user's lines keep their numbers.
        const std::string beside_the_file =
            R"(require = require("module").createRequire(process.argv[2] + "/"); )";
        return {
            build.tools.runtime, "--max-old-space-size=2048",
            build.folder.write("Code.cjs",
                               beside_the_file + javascript_program(build.entry, build.is_stepped)),
            build.folder.home()};
    }

    std::unique_ptr<platform::Channel> start_in_a_page(const Entry& entry,
                                                       bool is_stepped) const override {
        return platform::channel_to_worker(valid_utf8(javascript_program(entry, is_stepped)));
    }
    void find_imports(ImportFinder& finder, std::string_view text,
                      const ImportedFile& from) const override {
        js::find_imports(finder, text, from);
    }

    std::string why_unfit(std::string_view said) const override {
        constexpr int oldest = 16;
        int version = oldest;
        if (said.starts_with('v'))
            std::from_chars(said.data() + 1, said.data() + said.size(), version);
        if (version >= oldest) return "";
        return fmt::format(
            "Graze needs Node {} or later, and this is {}. Install a newer one from nodejs.org.",
            oldest, said);
    }

    void explain_early_death(std::string_view printed, Outcome& outcome) const override {
        constexpr std::string_view file = "Code.cjs:";
        const std::size_t place = printed.find(file);
        if (place == std::string_view::npos) return;
        std::from_chars(printed.data() + place + file.size(), printed.data() + printed.size(),
                        outcome.line);
        const std::size_t error = printed.rfind("SyntaxError");
        if (error != std::string_view::npos)
            outcome.cause = split_lines(printed.substr(error)).front();
    }
};

}  // namespace

const LanguageSupport& javascript_support() {
    constexpr CallSpelling::List array{"[{1}]",
                                       "graze_corners(v, {1}, {2}).flatMap(({3}) => [{4}])"};
    static const JavaScript javascript(
        {.facts = {.id = "js",
                   .title = "JavaScript",
                   .extension = ".js",
                   .opens = " .js .mjs .cjs .jsx ",
                   .comment = "//",
                   .runs_in_a_page = true},
         .grammar = {.keywords =
                         " const let var function class new this super continue do in of switch "
                         "case default try catch finally throw typeof instanceof void delete "
                         "import export extends static async await yield debugger with enum ",
                     .has_patterns = true},
         .calls = {.nothing = "null",
                   .keyword = "{}: ",
                   .array = array,
                   .list = array,
                   .all_keywords = "{{{}}}",
                   .live = "graze_live({})",
                   .getter = "() => ({})",
                   .left_out = "undefined",
                   .returns_one_list = true},
         .spelling = javascript_spelling(),
         .errors = {.absent_name = {{"ReferenceError: ", " is not defined"},
                                    {"ReferenceError: Can't find variable: ", "\n"},
                                    {"Cannot access '", "' before"},
                                    {"TypeError: ", " is not a function"}},
                    .unknown_global = {"ReferenceError: "},
                    .unset_global = {"before initialization"},
                    .wrong_form = {"is not iterable"},
                    .syntax = {"SyntaxError", "has no partner"},
                    .missing_module = {"Cannot find module"},
                    .missing_part = {"Cannot find module"},
                    .refused = {"EACCES", "EPERM", "ENOENT"},
                    .is_wrapped = true},
         .imports = {" .js .cjs .mjs .jsx .ts .mts .cts .tsx .json .html "}},
        {.programs = {"node"},
         .advice = "Install Node.js from nodejs.org, or with `sudo apt install nodejs`.",
         .library_variables = {"NODE_PATH"},
         .self_test = {"--version"},
         .steps_need_a_build = true});
    return javascript;
}

const LanguageSupport& typescript_support() {
    static const JavaScript typescript = [] {
        JavaScript dialect = dynamic_cast<const JavaScript&>(javascript_support());
        dialect.facts.id = "ts";
        dialect.facts.title = "TypeScript";
        dialect.facts.extension = ".ts";
        dialect.facts.opens = " .ts .mts .cts .tsx ";
        static const std::string keywords = fmt::format(
            "{}interface implements declare namespace abstract readonly private protected public "
            "as ",
            dialect.grammar.keywords);
        dialect.grammar.keywords = keywords;
        // It is Graze that takes the types out, so what is left may not be the user's fault.
        dialect.errors.syntax = {"has no partner"};
        return dialect;
    }();
    return typescript;
}

}  // namespace graze::code
