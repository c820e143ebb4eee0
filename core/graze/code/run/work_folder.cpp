#include "graze/code/run/work_folder.hpp"

#include <fmt/format.h>

#include "graze/code/languages/remote.hpp"
#include "graze/platform/platform.hpp"

namespace graze::code {

namespace fs = std::filesystem;

WorkFolder::Scratch::Scratch() {
    std::error_code error;
    path = platform::make_scratch_folder(error);
    if (error) {
        throw NotJudged(
            fmt::format("no temporary folder can be made to run code in: {}. Set TMPDIR to a "
                        "folder that you can write in.",
                        error.message()));
    }
}

WorkFolder::Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

WorkFolder::WorkFolder(const Entry& entry, const Toolchain& tools) : home_(scratch_.path) {
    if (!entry.program->folder.empty()) home_ = entry.program->folder;
    if (entry.access.confinement == Confinement::none) return;
    if (platform::can_confine()) {
        sandbox_ = sandbox_for(entry, tools);
    } else if (entry.access.confinement == Confinement::required) {
        throw NotJudged(
            "this code was not run, since Graze cannot confine it here: that needs Linux 5.13 or "
            "later, with Landlock. If you trust the code, add --trust to run it with all your "
            "rights.");
    }
}

platform::Sandbox WorkFolder::sandbox_for(const Entry& entry, const Toolchain& tools) {
    platform::Sandbox sandbox{
        .folder = scratch_.path, .readable = tools.parts, .environment = tools.environment};
    for (const char* name : {"HOME=", "TMPDIR="})
        sandbox.environment.push_back(name + path_text(scratch_.path));

    // A folder of libraries that holds the user's own files too gives up only what is imported.
    std::vector<fs::path> roots{home_};
    for (const fs::path& folder : tools.libraries) {
        const bool is_private = holds_home(folder) || is_within(home_, folder);
        (is_private ? roots : sandbox.readable).push_back(folder);
    }
    const fs::path& own = entry.access.folder;
    if (!own.empty() && !holds_home(own)) {
        if (!is_within(real_path(path_from(entry.program->source.name)), own)) {
            throw NotJudged(
                "this is a link to a file outside the student's folder. Ask for the file itself.");
        }
        sandbox.readable.push_back(own);
        return sandbox;
    }

    for (const Neighbour& neighbour : entry.program->neighbours)
        sandbox.readable.push_back(neighbour.file);
    if (roots.size() == 1) return sandbox;
    for (const ImportedFile& imported : ImportFinder(entry.program->language, roots, entry.access)
                                            .find_all(entry.program->source)) {
        sandbox.readable.push_back(imported.file);
        libraries_.push_back({imported.file, imported.name});
    }
    return sandbox;
}

std::string WorkFolder::path(std::string_view name) const {
    return path_text(scratch_.path / name);
}

std::string WorkFolder::home() const {
    return path_text(home_);
}

std::string WorkFolder::write(std::string_view name, std::string_view text) const {
    try {
        write_atomically(path(name), text);
    } catch (const InputError& error) {
        throw NotJudged(
            fmt::format("{}. Make room there, or set TMPDIR to another folder.", error.what()));
    }
    return path(name);
}

std::string WorkFolder::write_driver(std::string_view name) const {
    return write(name, driver_text(name));
}

ToolRun WorkFolder::run(const Words& command, const Cancelled& cancelled) const {
    ToolRun run = run_tool(command, cancelled, sandbox_ ? &*sandbox_ : nullptr);
    run.output = valid_utf8(run.output);
    return run;
}

}  // namespace graze::code
