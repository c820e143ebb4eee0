#include "graze/code/run/installed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <mutex>
#include <string_view>

#include "graze/code/languages/remote.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

namespace fs = std::filesystem;

std::string environment_value(const std::string& name) {
    const char* const value = std::getenv(name.c_str());
    return value != nullptr ? value : "";
}

Toolchain from_environment(const ToolFacts& facts) {
    Toolchain tools;
    Words names{"PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ"};
    names.insert(names.end(), facts.variables.begin(), facts.variables.end());
    for (const std::string& name : names) {
        if (const std::string value = environment_value(name); !value.empty())
            tools.environment.push_back(fmt::format("{}={}", name, value));
    }
    names = facts.library_variables;
    names.emplace_back("LD_LIBRARY_PATH");
    for (const std::string& name : names) {
        std::vector<std::string> folders;
        for (const std::string& folder : split_at(environment_value(name), ":")) {
            tools.libraries.push_back(real_path(path_from(folder)));
            folders.push_back(path_text(tools.libraries.back()));
        }
        if (!folders.empty())
            tools.environment.push_back(fmt::format("{}={}", name, joined_text(folders, ":")));
    }
    return tools;
}

}  // namespace

ToolRun run_tool(const Words& command, const Cancelled& cancelled,
                 const platform::Sandbox* sandbox) {
    const double deadline = platform::seconds() + 60;
    Words joined{"/bin/sh", "-c", "LC_ALL=C.UTF-8 exec \"$@\" 2>&1", "sh"};
    joined.insert(joined.end(), command.begin(), command.end());
    std::string output;
    const platform::ProcessOutcome outcome = platform::run_process(
        joined, "",
        [&output](std::string_view chunk) { return output.append(chunk).size() < 100'000; },
        [&] { return platform::seconds() < deadline && !(cancelled && cancelled()); }, sandbox);
    output += outcome.errors;
    if (outcome.end == platform::ProcessOutcome::End::stopped && output.empty())
        output = "it ran for over a minute";
    return {.succeeded = outcome.end == platform::ProcessOutcome::End::exited && outcome.code == 0,
            .output = output};
}

std::string ask_tool(const Words& command) {
    const ToolRun run = run_tool(command, {}, nullptr);
    if (run.succeeded) return run.output;
    throw NotJudged(printable(
        fmt::format("`{}` does not work here. Repair it, or put another first on the PATH. {}",
                    command.front(), trimmed(run.output).substr(0, 300))));
}

Words labelled(std::string_view output, std::string_view label) {
    Words values;
    for (const std::string_view line : split_lines(output)) {
        if (trimmed(line).starts_with(label))
            values.emplace_back(trimmed(line).substr(label.size()));
    }
    return values;
}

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

std::string add_from_path(Toolchain& tools, const std::string& name) {
    const std::vector<fs::path> found = platform::find_program(name);
    for (const fs::path& program : found) add_program(tools, program);
    return found.empty() ? name : path_text(found.front());
}

void add_settings(Toolchain& tools, std::string_view start) {
    std::error_code absent;
    for (fs::directory_iterator entry("/etc", absent), end; entry != end; entry.increment(absent)) {
        if (path_text(entry->path().filename()).starts_with(start))
            tools.parts.push_back(entry->path());
    }
}

bool is_a_shim(const std::string& name) {
    const fs::path program = real_path(platform::find_program(name).at(0));
    std::string text;
    const bool is_small = !platform::read_file(program, 1U << 16U, text);
    return !path_text(program.filename()).starts_with(name) || (is_small && text.starts_with("#!"));
}

std::string missing_programs(std::string_view title, const Words& programs,
                             std::string_view advice) {
    using Facts = LanguageFacts;
    if (!platform::can_start_programs()) {
        return fmt::format(
            "{} needs the desktop program, on Linux, macOS or WSL. The page runs {}.", title,
            languages_listed(&Facts::runs_in_a_page, &Facts::title, " and "));
    }
    for (const std::string& program : programs) {
        if (!platform::has_program(program)) {
            return fmt::format("{} needs `{}`, which is not on the PATH. {}", title, program,
                               advice);
        }
    }
    return "";
}

std::string missing_toolchain(Language language) {
    return support_for(language).missing_tools();
}

Toolchain installed_toolchain(Language language) {
    if (const std::string missing = missing_toolchain(language); !missing.empty())
        throw NotJudged(missing);
    struct Known {
        std::mutex mutex;
        std::map<std::vector<std::string>, Toolchain> by_environment;
    };
    static std::array<Known, all_languages.size()> all_known;
    Known& known = all_known.at(static_cast<std::size_t>(language));
    const RemoteLanguage& support = remote_support_for(language);
    Toolchain tools = from_environment(support.tool_facts);
    const std::vector<std::string> key = tools.environment;
    const std::lock_guard lock(known.mutex);
    if (known.by_environment.contains(key)) return known.by_environment.at(key);
    support.find_tools(tools);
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

}  // namespace graze::code
