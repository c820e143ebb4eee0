#include "graze/code/run/toolchains.hpp"

#include <fmt/format.h>

#include <charconv>
#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/code/run/adapters.hpp"
#include "graze/code/run/diagnostics.hpp"
#include "graze/code/run/trimming.hpp"
#include "graze/code/run/work_folder.hpp"
#include "graze/text/escape.hpp"

namespace graze::script {
namespace {

using code::Language;
using Words = std::vector<std::string>;

class Builder {
public:
    Builder(const Entry& entry, const Toolchain& tools, const WorkFolder& folder,
            const Cancelled& cancelled)
        : entry_(entry), tools_(tools), folder_(folder), cancelled_(cancelled) {}

    std::string remark;

    /// Returns the command that runs it.
    Words build(bool stepped) {
        switch (entry_.program->language) {
            case Language::javascript: return javascript(stepped);
            case Language::python: return python();
            case Language::csharp: return csharp();
            case Language::java: return java();
            default: return c_family();
        }
    }

private:
    std::string copy_driver(std::string_view name) const {
        return folder_.write(name, driver_text(name));
    }

    /// `command` compiles the file called `name`. If all of `source` does not compile, what the
    /// adapter needs may. `wider` are the options that bring in the file's neighbours. They come
    /// last, since a neighbour can bring a whole game with it.
    void compile_whole_or_trimmed(Words command, std::string_view name, const std::string& source,
                                  const std::string& adapter, const Words& wider = {}) {
        const auto failure_with = [&](const std::string& text) -> std::optional<CompileError> {
            folder_.write(name, text);
            const WorkFolder::Run run = folder_.run(command, cancelled_);
            if (run.succeeded) return std::nullopt;
            return first_error(entry_, run.output, text, adapter);
        };
        std::optional<CompileError> error = failure_with(source);
        if (!error) return;
        const Program& program = *entry_.program;
        if (program.outline.tokens.unmatched() || error->blame == CompileError::Blame::machine)
            error->raise(program);
        const std::string less = trimmed_to(adapter, source, program.language);
        if (less != source) {
            remark = fmt::format("Line {} does not compile here, so only what {} needs was kept.\n",
                                 error->line, entry_.function.name);
            error = failure_with(less);
            if (!error) return;
        }
        command.insert(command.end(), wider.begin(), wider.end());
        if (wider.empty() || error->blame != CompileError::Blame::missing_part ||
            failure_with(less))
            error->raise(program);
    }

    Words javascript(bool stepped) const {
        // It shares the first line, so that the user's lines keep their numbers.
        const std::string beside_the_file =
            R"(require = require("module").createRequire(process.argv[2] + "/"); )";
        return {tools_.runtime, "--max-old-space-size=2048",
                folder_.write("Code.cjs", beside_the_file + javascript_program(entry_, stepped)),
                folder_.home()};
    }

    Words python() const {
        folder_.write("code.txt", entry_.program->text);
        folder_.write("adapter.txt", python_adapter(entry_));
        for (const EmbeddedFile& file : driver_sources()) {
            if (file.path.ends_with(".py")) folder_.write(file.path, file.text);
        }
        const code::Function& function = entry_.function;
        return {tools_.runtime,
                "-B",
                folder_.path("driver.py"),
                function.owner.empty() ? function.name : function.owner,
                folder_.home(),
                entry_.divides_by_zero ? "infinity" : "error"};
    }

    WorkFolder::Run run_c_compiler(Words arguments) const {
        arguments.insert(arguments.begin(), {tools_.compiler, "-iquote", folder_.home()});
        if (entry_.program->language == Language::cpp)
            arguments.insert(arguments.end(), {"-std=gnu++20", "-fno-access-control"});
        return folder_.run(arguments, cancelled_);
    }

    Words c_family() const {
        const Program& program = *entry_.program;
        const std::string ending = program.language == Language::c ? ".c" : ".cpp";
        const std::string made = folder_.path("program");
        const WorkFolder::Run run =
            run_c_compiler({"-O2", "-w", "-ffp-contract=off", "-fno-math-errno", "-o", made,
                            folder_.write("user" + ending, c_family_source(entry_)),
                            folder_.write("driver" + ending, driver_text("driver.c")), "-lm"});
        if (run.succeeded) {
            // A confined linker cannot change a file's mode. Starting it will say if this failed.
            std::error_code ignored;
            std::filesystem::permissions(path_from(made), std::filesystem::perms::owner_all,
                                         ignored);
            return {made};
        }
        const CompileError error = first_error(entry_, run.output);
        const bool is_unlinked = run.output.find("undefined reference") != std::string::npos;
        if (error.blame != CompileError::Blame::call && !is_unlinked) error.raise(program);
        // A lost semicolon may show only in the adapter, and a misspelt call only to the linker.
        const WorkFolder::Run alone = run_c_compiler(
            {"-fsyntax-only", is_unlinked ? "-Werror=implicit-function-declaration" : "-w",
             folder_.write("user" + ending, fmt::format("{}#line 1 \"Code\"\n{}\n",
                                                        usual_includes(program), program.text))});
        (alone.succeeded ? error : first_error(entry_, alone.output)).raise(program);
    }

    Words java() {
        compile_whole_or_trimmed(
            {tools_.compiler, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
             "-J-XX:-UsePerfData", "-proc:none", "-nowarn", "-encoding", "UTF-8", "-d",
             folder_.path(), folder_.path("Code.java"), copy_driver("GrazeDriver.java")},
            "Code.java", java_source(entry_), "grazeBinder", {"-sourcepath", folder_.home()});
        return {tools_.runtime,
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xmx256m",
                "-Djava.awt.headless=true",
                "-Dfile.encoding=UTF-8",
                "-Djava.io.tmpdir=" + folder_.path(),
                "-cp",
                folder_.path(),
                "GrazeDriver",
                folder_.path()};
    }

    Words csharp() {
        const std::string program = folder_.path("program.exe");
        const std::filesystem::path& framework = tools_.dotnet_framework;
        Words command = framework.empty() ? mono_compiler() : dotnet_compiler();
        command.insert(command.end(),
                       {"-warn:0", "-nologo", "-optimize+", "-unsafe", "-main:GrazeDriver",
                        "-out:" + program, folder_.path("Code.cs"), copy_driver("GrazeDriver.cs")});
        if (entry_.program->uses_unity) command.push_back(copy_driver("UnityStandIns.cs"));
        compile_whole_or_trimmed(command, "Code.cs", csharp_source(entry_), "GrazeBind");
        if (framework.empty()) return {tools_.runtime, "--debug", "-O=float32", program};
        folder_.write(
            "program.runtimeconfig.json",
            fmt::format(
                R"({{"runtimeOptions": {{"framework": {{"name": "Microsoft.NETCore.App", "version": "{}"}}, "configProperties": {{"System.Globalization.Invariant": true, "System.Runtime.TieredCompilation": false}}}}}})",
                path_text(framework.filename())));
        return {tools_.runtime, program};
    }

    Words mono_compiler() const {
        Words command{tools_.compiler, "-debug", "-langversion:latest"};
        if (entry_.program->outline.mentions("Numerics"))
            command.emplace_back("-r:System.Numerics");
        if (entry_.program->outline.mentions("Drawing")) command.emplace_back("-r:System.Drawing");
        return command;
    }

    Words dotnet_compiler() const {
        Words command{tools_.runtime, tools_.compiler, "-debug:embedded"};
        for (const char* library :
             {"Private.CoreLib", "Runtime", "Console", "Collections", "Linq", "Numerics.Vectors",
              "Drawing.Primitives", "Diagnostics.StackTrace"}) {
            command.push_back(
                "-r:" + path_text(tools_.dotnet_framework / fmt::format("System.{}.dll", library)));
        }
        return command;
    }

    const Entry& entry_;
    const Toolchain& tools_;
    const WorkFolder& folder_;
    const Cancelled& cancelled_;
};

/// Adds the file's name to a message that is about the machine.
[[noreturn]] void give_up_on(const Entry& entry, std::string_view cause) {
    throw NotJudged(printable(fmt::format("{}: {}", entry.program->source.name, cause)));
}

}  // namespace

bool can_confine(Language language) {
    if (!platform::can_start_programs()) return language == Language::javascript;
    return language != Language::command && platform::can_confine();
}

Launched launch(const Entry& entry, bool stepped, const Cancelled& cancelled) {
    const Language language = entry.program->language;
    if (language == Language::javascript && !platform::can_start_programs()) {
        if (auto worker = platform::channel_to_worker(javascript_program(entry, stepped)))
            return {nullptr, std::move(worker)};
    }
    Toolchain tools;
    std::shared_ptr<const WorkFolder> folder;
    try {
        tools = installed_toolchain(language);
        folder = std::make_shared<const WorkFolder>(entry, tools);
    } catch (const NotJudged& error) {
        give_up_on(entry, error.what());
    }
    Builder builder(entry, tools, *folder, cancelled);
    const Words command = builder.build(stepped);
    return {.folder = folder,
            .channel = platform::channel_to_program(command, folder->sandbox()),
            .remark = builder.remark,
            .is_confined = folder->sandbox().has_value()};
}

void check_runtime(const Entry& entry, const Launched& launched) {
    const Language language = entry.program->language;
    // C has no runtime, and compiling C# has shown that its own works.
    if (!launched.folder || code::is_c_family(language) || language == Language::csharp) return;
    const Toolchain tools = installed_toolchain(language);
    const Words command = language == Language::python ? Words{tools.runtime, "-Ic", "import ast"}
                                                       : Words{tools.runtime, "--version"};
    const WorkFolder::Run run = launched.folder->run(command, {});
    const std::string_view said = trimmed(run.output).substr(0, 300);
    if (!run.succeeded) {
        give_up_on(entry,
                   fmt::format("{} does not start: {}. Repair it{}.", tools.runtime, said,
                               launched.is_confined
                                   ? ", or use --trust if it needs more than confined code can read"
                                   : ""));
    }
    constexpr int oldest_node = 16;
    int version = oldest_node;
    if (language == Language::javascript && said.starts_with('v'))
        std::from_chars(said.data() + 1, said.data() + said.size(), version);
    if (version < oldest_node) {
        give_up_on(entry, fmt::format("Graze needs Node {} or later, and this is {}. Install a "
                                      "newer one from nodejs.org.",
                                      oldest_node, said));
    }
}

}  // namespace graze::script
