#include "graze/code/run/installed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <mutex>
#include <optional>
#include <sstream>
#include <string_view>

#include "graze/code/run/program.hpp"
#include "graze/platform/channel.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::script {
namespace {

namespace fs = std::filesystem;
using code::Language;

std::string environment_value(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// The lines that a tool prints about itself. None of the user's code runs, so it is not confined.
std::vector<std::string> ask_tool(const std::vector<std::string>& command) {
    const double deadline = platform::seconds() + 30;
    std::vector<std::string> joined{"/bin/sh", "-c", "exec \"$@\" 2>&1", "sh"};
    joined.insert(joined.end(), command.begin(), command.end());
    std::string output;
    const platform::ProcessOutcome outcome = platform::run_process(
        joined, "",
        [&output](std::string_view chunk) { return output.append(chunk).size() < 100'000; },
        [deadline] { return platform::seconds() < deadline; });
    if (outcome.end != platform::ProcessOutcome::End::exited || outcome.code != 0) {
        throw NotJudged(printable(
            fmt::format("`{}` does not work here. Repair it, or put another first on the PATH. {}",
                        command.front(), trimmed(output + outcome.errors).substr(0, 300))));
    }
    const std::vector<std::string_view> lines = split_lines(output);
    return {lines.begin(), lines.end()};
}

/// What follows `label` on each line that has it. Other lines are warnings and greetings.
std::vector<std::string> labelled(const std::vector<std::string>& lines, std::string_view label) {
    std::vector<std::string> values;
    for (const std::string& line : lines) {
        if (trimmed(line).starts_with(label))
            values.emplace_back(trimmed(line).substr(label.size()));
    }
    return values;
}

/// Only the folders that hold programs and libraries, since a prefix such as ~/.local also holds
/// the user's data.
void add_prefix(Toolchain& tools, const fs::path& prefix) {
    if (holds_home(prefix)) return;
    for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "conf", "etc/mono",
                             "ssl/openssl.cnf", "pyvenv.cfg"})
        tools.parts.push_back(prefix / part);
    // A compiler from conda, or a cross compiler, keeps its C library under the machine's name.
    std::error_code absent;
    for (fs::directory_iterator entry(prefix, absent), end; entry != end; entry.increment(absent)) {
        if (path_text(entry->path().filename()).ends_with("-linux-gnu"))
            tools.parts.push_back(entry->path());
    }
}

std::string add_program(Toolchain& tools, const fs::path& program) {
    tools.parts.push_back(program);
    for (const fs::path& folder : {program.parent_path(), real_path(program).parent_path()}) {
        if (folder.filename() == "bin") add_prefix(tools, folder.parent_path());
    }
    return path_text(program);
}

/// The first on the PATH. It may hand over to a later one, as ccache does.
std::string add_from_path(Toolchain& tools, const std::string& name) {
    const std::vector<fs::path> found = platform::find_program(name);
    for (const fs::path& program : found) add_program(tools, program);
    return found.empty() ? name : path_text(found.front());
}

/// The folders of /etc in which a system keeps a runtime's settings, such as java-17-openjdk.
void add_settings(Toolchain& tools, std::string_view start) {
    std::error_code absent;
    for (fs::directory_iterator entry("/etc", absent), end; entry != end; entry.increment(absent)) {
        if (path_text(entry->path().filename()).starts_with(start))
            tools.parts.push_back(entry->path());
    }
}

/// A shim is a script, or a link to its manager's program. Anything else need not be asked.
bool is_a_shim(const std::string& name) {
    const fs::path program = real_path(platform::find_program(name).at(0));
    std::string text;
    const bool is_small = !platform::read_file(program, 1U << 16U, text);
    return !path_text(program.filename()).starts_with(name) || (is_small && text.starts_with("#!"));
}

void find_python(Toolchain& tools) {
    // The current folder is dropped before any import, since it may hold a submission.
    const std::vector<std::string> lines = ask_tool({"python3", "-c", R"(import sys
sys.path = [folder for folder in sys.path if folder]
if sys.version_info < (3, 8): sys.exit("Graze needs Python 3.8 or later, and this is " + sys.version.split()[0])
import site
for line in ["program=" + sys.executable, "prefix=" + sys.prefix, "prefix=" + sys.base_prefix,
             "user=" + site.getuserbase()] + ["path=" + folder for folder in sys.path]: print(line))"});
    for (const std::string& program : labelled(lines, "program="))
        tools.runtime = add_program(tools, path_from(program));
    for (const std::string& prefix : labelled(lines, "prefix="))
        add_prefix(tools, path_from(prefix));
    for (const std::string& base : labelled(lines, "user="))
        tools.environment.push_back("PYTHONUSERBASE=" + base);
    const std::vector<std::string> folders = labelled(lines, "path=");
    for (const std::string& folder : folders)
        tools.libraries.push_back(real_path(path_from(folder)));
    tools.environment.push_back("PYTHONPATH=" + joined_text(folders, ":"));
    if (tools.runtime.empty()) tools.runtime = add_from_path(tools, "python3");
    add_settings(tools, "python");
}

void find_node(Toolchain& tools) {
    const std::vector<std::string> real =
        is_a_shim("node")
            ? labelled(ask_tool({"node", "-p", "'program=' + process.execPath"}), "program=")
            : std::vector<std::string>();
    tools.runtime =
        real.empty() ? add_from_path(tools, "node") : add_program(tools, path_from(real[0]));
}

void find_java(Toolchain& tools) {
    const std::vector<std::string> homes =
        is_a_shim("java")
            ? labelled(ask_tool({"java", "-XshowSettings:properties", "-version"}), "java.home = ")
            : std::vector<std::string>();
    const auto add = [&](const std::string& name) {
        return homes.empty() ? add_from_path(tools, name)
                             : add_program(tools, path_from(homes[0]) / "bin" / name);
    };
    tools.compiler = add("javac");
    tools.runtime = add("java");
    add_settings(tools, "java");
}

/// The folder of the last entry in one of dotnet's lists, whose lines are "NAME VERSION [FOLDER]".
std::optional<fs::path> newest_of_dotnet(const std::string& option, std::string_view name) {
    std::optional<fs::path> newest;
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

void find_csharp(Toolchain& tools) {
    const std::optional<fs::path> kit = newest_of_dotnet("--list-sdks", "");
    const std::optional<fs::path> framework =
        kit ? newest_of_dotnet("--list-runtimes", "Microsoft.NETCore.App ") : std::nullopt;
    if (kit && framework) {
        const fs::path root = kit->parent_path().parent_path();
        // Calling the compiler itself is several times quicker than `dotnet build`.
        tools.compiler = path_text(*kit / "Roslyn/bincore/csc.dll");
        tools.runtime = add_program(tools, root / "dotnet");
        tools.dotnet_framework = *framework;
        tools.parts.insert(tools.parts.end(), {root / "host", root / "shared", *kit, *framework});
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

/// What any language takes from the environment.
Toolchain from_environment() {
    Toolchain tools;
    for (const char* name :
         {"PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "PYTHONHOME", "PYTHONHASHSEED"}) {
        if (const std::string value = environment_value(name); !value.empty())
            tools.environment.push_back(fmt::format("{}={}", name, value));
    }
    for (const char* name : {"LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH",
                             "CPLUS_INCLUDE_PATH", "NODE_PATH", "MONO_PATH"}) {
        std::istringstream list(environment_value(name));
        std::vector<std::string> folders;
        for (std::string folder; std::getline(list, folder, ':');) {
            if (folder.empty()) continue;
            tools.libraries.push_back(real_path(path_from(folder)));
            folders.push_back(path_text(tools.libraries.back()));
        }
        if (!folders.empty())
            tools.environment.push_back(fmt::format("{}={}", name, joined_text(folders, ":")));
    }
    return tools;
}

}  // namespace

std::string missing_toolchain(Language language) {
    struct Need {
        std::vector<std::string> programs;
        const char* advice;
    };
    const std::array<Need, code::all_languages.size()> needs{
        {{},
         {{"node"}, "Install Node.js from nodejs.org, or with `sudo apt install nodejs`."},
         {{"python3"}, "Install it from python.org, or with `sudo apt install python3`."},
         {{"cc"},
          "Install it with `sudo apt install gcc`, or on a Mac with `xcode-select --install`."},
         {{"c++"},
          "Install it with `sudo apt install g++`, or on a Mac with `xcode-select --install`."},
         {platform::has_program("dotnet") ? std::vector<std::string>{}
                                          : std::vector<std::string>{"mcs", "mono"},
          "Install Mono with `sudo apt install mono-mcs`, or the dotnet SDK from "
          "dotnet.microsoft.com."},
         {{"javac", "java"},
          "Install a JDK from adoptium.net, or with `sudo apt install default-jdk-headless`."},
         {{"sh"}, ""}}};
    const std::string_view title = code::facts_of(language).title;
    if (!platform::can_start_programs() && language != Language::lua) {
        return fmt::format(
            "{} needs the desktop program, on Linux, macOS or WSL. The page runs Lua and "
            "JavaScript.",
            title);
    }
    const Need& need = needs.at(static_cast<std::size_t>(language));
    for (const std::string& program : need.programs) {
        if (!platform::has_program(program)) {
            return fmt::format("{} needs `{}`, which is not on the PATH. {}", title, program,
                               need.advice);
        }
    }
    return "";
}

Toolchain installed_toolchain(Language language) {
    if (const std::string missing = missing_toolchain(language); !missing.empty())
        throw NotJudged(missing);
    struct Known {
        std::mutex mutex;
        std::map<std::vector<std::string>, Toolchain> by_environment;
    };
    static std::array<Known, code::all_languages.size()> all_known;
    Known& known = all_known.at(static_cast<std::size_t>(language));
    Toolchain tools = from_environment();
    const std::vector<std::string> key = tools.environment;
    const std::lock_guard lock(known.mutex);
    if (known.by_environment.contains(key)) return known.by_environment.at(key);
    switch (language) {
        case Language::python: find_python(tools); break;
        case Language::javascript: find_node(tools); break;
        case Language::java: find_java(tools); break;
        case Language::csharp: find_csharp(tools); break;
        default: tools.compiler = add_from_path(tools, language == Language::c ? "cc" : "c++");
    }
    std::ranges::sort(tools.parts);
    tools.parts.erase(std::unique(tools.parts.begin(), tools.parts.end()), tools.parts.end());
    return known.by_environment[key] = tools;
}

bool is_within(const fs::path& path, const fs::path& folder) {
    const fs::path below = path.lexically_relative(folder);
    return !below.empty() && *below.begin() != "..";
}

fs::path real_path(const fs::path& path) {
    std::error_code unknown;
    return fs::weakly_canonical(fs::absolute(path, unknown), unknown);
}

bool holds_home(const fs::path& folder) {
    return is_within(real_path(path_from(environment_value("HOME") + '/')), real_path(folder));
}

}  // namespace graze::script
