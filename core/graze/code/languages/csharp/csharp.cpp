#include "graze/code/languages/csharp/csharp.hpp"
#include "graze/code/run/runtime_errors.hpp"
#include "graze/text/cues.hpp"

namespace graze::code {
namespace {

/// Since .NET 6, a project has the first three without asking. Pasted code lacks its engine's too.
std::string usual_usings(const Program& program) {
    std::string lines = "using System; using System.Collections.Generic; using System.Linq; ";
    for (const GameEngine* engine : csharp_engines(program.outline)) {
        if (!has_using(program.outline, engine->space))
            lines += fmt::format("using {}; ", engine->space);
    }
    return lines;
}

/// Each file gets the project's global usings. Returns an empty namespace for every using, so that
/// an absent library stops only the code that needs it.
std::string settle_usings(std::vector<CompiledFile>& files, std::size_t count, std::string header) {
    std::set<std::string> spaces;
    for (CompiledFile& source : files) {
        CodeFile file(source.text, Language::csharp);
        for (const Declaration& one : file.declarations) {
            if (one.kind != Declaration::Kind::import) continue;
            const std::size_t name = file.tokens.find(one.head, " using ") + 1;
            const bool is_of_a_namespace =
                file.tokens[name] != "static" && file.tokens[one.head.end] == ";";
            const std::string named = file.tokens.joined({name, one.all.end - 1});
            if (is_of_a_namespace && named.find(':') == std::string::npos) spaces.insert(named);
            if (!file.says(one, " global ")) continue;
            if (is_of_a_namespace || named.starts_with("static System."))
                header += fmt::format("using {}; ", named);
            file.blank(one.all);
        }
        source.text = file.edited();
    }
    // They have a line of their own, since a directive must start its line.
    for (std::size_t i = 0; i < count; ++i) files[i].header = header + "\n#line 1\n";
    std::string empty;
    for (const std::string& space : spaces) empty += fmt::format("namespace {} {{}}\n", space);
    return empty;
}

/// An adapter may name any class of the project's, whatever its namespace.
std::string aliases_for_its_adapter(const Program& program) {
    std::string lines;
    for (const std::string& name : types_only_its_adapter_names(program)) {
        const Record* record = program.outline.record_named(name);
        if (record != nullptr && record->path.ends_with('.' + name) &&
            !lacks_type(program.outline, name) &&
            std::ranges::count(program.outline.records, name, &Record::name) == 1)
            lines += fmt::format("using {} = {}; ", name, record->path);
    }
    return lines;
}

std::string csharp_source(const Entry& entry) {
    const Bindings bindings(entry);
    const std::string binding = fmt::format(
        " static System.Func<bool, object[]> GrazeBind(double[] v, int o) {{ {} return grazeWanted "
        "=> {{ {}{}{}; if (grazeWanted) return new object[] {{ {} }}; {} return null; }}; }}",
        bindings.each("{0} {1} = {2}; "), settings_code(bindings, entry.function.owner),
        bindings.returns ? "var grazeResult = " : "", bindings.call,
        joined_text(bindings.results(), ", "),
        bindings.returns ? "GrazeMake.Keep(grazeResult);" : "");
    return with_after_function(entry.program->text, entry, binding);
}

/// In `namespace Pong { class Pong }`, the path `Pong.Ball` would be looked for in the class.
void root_hidden_paths(Outline& outline) {
    std::set<std::string> hidden;
    const auto look_at = [&hidden](const std::string& path) {
        const Words parts = split_at(path, ".");
        if (!parts.empty() && std::ranges::count(parts, parts.front()) > 1)
            hidden.insert(parts.front());
    };
    for (const Record& record : outline.records) look_at(record.path);
    const Tokens& tokens = outline.tokens;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] == "using")
            look_at(tokens.joined({at + 1, tokens.find({at, tokens.size()}, " ; = ( ")}));
    }
    const auto root = [&hidden](std::string& path) {
        if (hidden.contains(path.substr(0, path.find('.')))) path.insert(0, "global::");
    };
    for (Record& record : outline.records) root(record.path);
    for (Function& function : outline.functions) {
        root(function.path);
        if (function.receiver) root(function.receiver->type.spelled);
    }
}

/// The folder of the last entry in one of dotnet's lists, whose lines are "NAME VERSION [FOLDER]".
std::optional<std::filesystem::path> newest_of_dotnet(const std::string& option,
                                                      std::string_view name) {
    std::optional<std::filesystem::path> newest;
    if (!platform::has_program("dotnet")) return newest;
    try {
        for (const std::string& line : labelled(ask_tool({"dotnet", option}), name)) {
            const std::size_t open = line.find(" [");
            if (open != std::string::npos && line.ends_with(']')) {
                newest =
                    path_from(line.substr(open + 2, line.size() - open - 3)) / line.substr(0, open);
            }
        }
    } catch (const NotJudged&) {
        return std::nullopt;  // Mono may still work.
    }
    return newest;
}

Words mono_compiler(const Build& build) {
    Words command{build.tools.compiler, "-debug", "-langversion:latest"};
    for (const GameEngine* engine : csharp_engines(build.entry.program->outline)) {
        if (engine->stand_in.empty()) command.push_back(fmt::format("-r:{}", engine->space));
    }
    return command;
}

Words dotnet_compiler(const Build& build) {
    Words command{build.tools.runtime, build.tools.compiler, "-debug:embedded"};
    for (const char* library :
         {"Private.CoreLib", "Runtime", "Console", "Collections", "Linq", "Numerics.Vectors",
          "Drawing.Primitives", "Diagnostics.StackTrace"}) {
        command.push_back("-r:" +
                          path_text(build.tools.framework / fmt::format("System.{}.dll", library)));
    }
    return command;
}

class CSharp final : public ManagedLanguage {
public:
    using ManagedLanguage::ManagedLanguage;

    Token own_token(std::string_view rest, std::string_view /*before*/) const override {
        if (!rest.starts_with("@\"") && !rest.starts_with("@$\"")) return {};
        std::size_t length = rest.find('"');
        // Two quotes stand for one.
        while (length < rest.size() && rest[length] == '"')
            length = length_through(rest, "\"", length + 1);
        return {Token::Kind::text, rest.substr(0, length)};
    }
    std::string runnable(std::string text) const override {
        text = with_older_declarations(with_components_as_fields(std::move(text)));
        return in_a_class(std::move(text), Language::csharp, "");
    }

    std::vector<const GameEngine*> engines_of(const Outline& outline) const override {
        return csharp_engines(outline);
    }
    void complete(Program& program) const override {
        ManagedLanguage::complete(program);
        add_components(program.outline);
        root_hidden_paths(program.outline);
    }

    std::string blank(const Argument& argument) const override {
        const TypeName& type = argument.type;
        if (!argument.needs_its_type() || type.keyword == "out" || type.is_array ||
            type.is_number())
            return fmt::format("default({}{})", type.spelled, type.is_array ? "[]" : "");
        return fmt::format("GrazeMake.{}<{}>()",
                           argument.form == Argument::Form::result ? "New" : "Object",
                           type_to_make(argument));
    }
    std::string object(const Argument& argument, const Words& parts) const override {
        const std::string& type = argument.class_path;
        if (argument.is_aggregate && type.find("Graze") != std::string::npos) {
            return fmt::format("new {} {{ {} }}", type,
                               with_commas(assignments(argument, parts, "")));
        }
        return object_code(argument, parts, "GrazeMake.With({})", "GrazeMake.Object<{1}>({0})");
    }

    std::string missing_tools() const override {
        return platform::has_program("dotnet") ? "" : CompiledLanguage::missing_tools();
    }

    void find_tools(Toolchain& tools) const override {
        const std::optional<std::filesystem::path> kit = newest_of_dotnet("--list-sdks", "");
        const std::optional<std::filesystem::path> framework =
            kit ? newest_of_dotnet("--list-runtimes", "Microsoft.NETCore.App ") : std::nullopt;
        if (kit && framework) {
            const std::filesystem::path root = kit->parent_path().parent_path();
            // Calling the compiler itself is several times quicker than `dotnet build`.
            tools.compiler = path_text(*kit / "Roslyn/bincore/csc.dll");
            tools.runtime = add_program(tools, root / "dotnet");
            tools.framework = *framework;
            tools.parts.insert(tools.parts.end(),
                               {root / "host", root / "shared", *kit, *framework});
            add_from_path(tools, "dotnet");
            tools.environment.insert(
                tools.environment.end(),
                {"DOTNET_EnableDiagnostics=0", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"});
            return;
        }
        if (!platform::has_program("mcs")) {
            throw NotJudged(
                "dotnet is here without its SDK, which C# needs: get it from dotnet.microsoft.com");
        }
        tools.compiler = add_from_path(tools, "mcs");
        tools.runtime = add_from_path(tools, "mono");
        tools.environment.emplace_back("MONO_DISABLE_SHARED_AREA=1");
        add_settings(tools, "mono");
    }

    Words build(Build& build) const override {
        const std::string program = build.folder.path("program.exe");
        const std::filesystem::path& framework = build.tools.framework;
        Words command = framework.empty() ? mono_compiler(build) : dotnet_compiler(build);
        command.insert(command.end(),
                       {"-warn:0", "-nologo", "-optimize+", "-unsafe", "-main:GrazeDriver",
                        "-out:" + program, build.folder.write_driver("GrazeDriver.cs"),
                        build.folder.write_driver("GrazeMake.cs")});
        const Program& code = *build.entry.program;
        std::vector<CompiledFile> files = files_for(code, csharp_source(build.entry));
        const auto users_files = static_cast<std::size_t>(std::ranges::count_if(
            files, [](const CompiledFile& file) { return !file.title.ends_with("StandIns.cs"); }));
        command.push_back(
            build.folder.write("Spaces.cs", settle_usings(files, users_files, usual_usings(code))));
        // An adapter that declares types of its own is outside the file's namespace.
        const Words& spaces = code.outline.functions.front().namespaces;
        if (!spaces.empty() && build.entry.function.namespaces != spaces)
            files[0].header.insert(0, fmt::format("using {}; ", spaces.back()));
        files[0].header.insert(0, aliases_for_its_adapter(code));
        const std::set<std::string_view> classes = reference_types(code.outline);
        for (std::size_t i = 0; i < users_files && framework.empty(); ++i)
            files[i].text = with_older_expressions(std::move(files[i].text), code.outline, classes);
        files.push_back({"Components.cs", components_code(code.outline), "UnityStandIns.cs"});
        compile(build, command, std::move(files));
        if (framework.empty()) return {build.tools.runtime, "--debug", "-O=float32", program};
        build.folder.write(
            "program.runtimeconfig.json",
            fmt::format(
                R"({{"runtimeOptions": {{"framework": {{"name": "Microsoft.NETCore.App", "version": "{}"}}, "configProperties": {{"System.Globalization.Invariant": true, "System.Runtime.TieredCompilation": false}}}}}})",
                path_text(framework.filename())));
        return {build.tools.runtime, program};
    }

    std::optional<std::string> missing_library(const Program& program,
                                               std::string_view message) const override {
        const std::string type = first_quoted(message);
        const std::size_t member = message.find("definition for");
        if (member == std::string_view::npos ||
            !lacks_type(program.outline, type.substr(type.rfind('.') + 1)) ||
            type.starts_with("System.Math"))
            return std::nullopt;
        return fmt::format("`{}.{}`", type, first_quoted(message.substr(member)));
    }

    std::string too_new(const Build& build, const CodeFile& file, std::size_t token,
                        const std::string& message) const override {
        if (!build.tools.framework.empty()) return "";
        constexpr std::string_view advice = "the dotnet SDK from dotnet.microsoft.com";
        const Declaration* declaration = file.declaration_at(token);
        const std::string feature =
            declaration == nullptr ? "" : newer_syntax_in(file, *declaration);
        if (!feature.empty())
            return fmt::format("Mono's compiler is too old for {}. Install {}.", feature, advice);
        const bool may_be_newer = is_of_syntax(message)
                                      ? !is_a_slip_in_any_version(file.tokens, token)
                                      : holds_any(message, {"Feature", "Internal compiler"});
        if (!may_be_newer) return "";
        return fmt::format("Mono's compiler says: {}. If this is newer C#, install {}.", message,
                           advice);
    }
};

}  // namespace

const LanguageSupport& csharp_support() {
    static const CSharp csharp(
        {.facts = {.id = "csharp",
                   .title = "C#",
                   .extension = ".cs",
                   .opens = " .cs ",
                   .comment = "//",
                   .is_compiled = true},
         .grammar = {.keywords = compiled_keywords},
         .calls = {.whole_number = "(int){}",
                   .nothing = "null",
                   .keyword = "{}: ",
                   .array = {"new {}[] {{ {} }}",
                             "GrazeMake.List<{}>(v, {}, {}, {} => {}).ToArray()"},
                   .list = {"new System.Collections.Generic.List<{}> {{ {} }}",
                            "GrazeMake.List<{}>(v, {}, {}, {} => {})"}},
         .spelling = csharp_spelling(),
         .errors = {.wrong_form = {"InvalidCastException"},
                    .refused = {"UnauthorizedAccessException", "FileNotFoundException"}},
         .imports = {.extensions = " .cs "}},
        {.programs = {"mcs", "mono"},
         .advice = "Install Mono with `sudo apt install mono-mcs`, or the dotnet SDK from "
                   "dotnet.microsoft.com.",
         .library_variables = {"MONO_PATH"}},
        {.fields_start_private = true,
         .unknown_type = {"type or namespace name"},
         .unknown_name = {"does not exist in the current context"}});
    return csharp;
}

}  // namespace graze::code
