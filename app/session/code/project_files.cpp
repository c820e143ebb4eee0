#include "session/code/project_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iterator>

#include "graze/code/languages/support.hpp"
#include "graze/io/edited_file.hpp"
#include "graze/platform/sandbox.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

constexpr std::ptrdiff_t most_folders_up = 6;

std::ptrdiff_t folders_up(const fs::path& path) {
    return std::count(path.begin(), path.end(), "..");
}

std::string portable_text(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string last_folders_of(const fs::path& folder) {
    const fs::path all = folder.relative_path();
    std::ptrdiff_t spare = std::distance(all.begin(), all.end()) - most_folders_up;
    fs::path last;
    for (const fs::path& part : all) {
        if (spare-- <= 0) last /= part;
    }
    return portable_text(last);
}

void write_below(const fs::path& path, const std::string& text) {
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    if (!(std::ofstream(path, std::ios::binary) << text << std::flush)) {
        throw InputError(printable(path_text(path.filename())) +
                         " cannot be copied to a temporary folder, to be run there");
    }
}

}  // namespace

std::string ProjectFiles::in_words() const {
    if (texts.size() > 3) return fmt::format("{} other files", texts.size());
    std::vector<std::string> names;
    names.reserve(texts.size());
    for (const auto& [path, text] : texts)
        names.push_back(printable(path_text(path_from(path).filename())));
    return joined_text(names, names.size() == 2 ? " and " : ", ");
}

bool ProjectFiles::stays_within_itself() const {
    const auto is_plain = [](const std::string& text, std::ptrdiff_t most_up) {
        const fs::path path = path_from(text);
        return !path.has_root_path() && portable_text(path.lexically_normal()) == text &&
               folders_up(path) <= most_up && text.find('\0') == std::string::npos;
    };
    return is_plain(place, 0) && place != "." && !place.ends_with('/') &&
           std::ranges::all_of(
               texts, [&](const auto& file) { return is_plain(file.first, most_folders_up); });
}

Neighbourhood neighbourhood_of(const code::Program& program) {
    constexpr std::size_t most_bytes = 4'000'000;
    Neighbourhood around{.missing = program.missing};
    std::size_t bytes = 0;
    for (const code::Neighbour& neighbour : program.neighbours) {
        const fs::path path = neighbour.file.lexically_normal().lexically_relative(program.folder);
        bytes += neighbour.text.size();
        if (path.empty() || folders_up(path) > most_folders_up || bytes > most_bytes ||
            path == path_from(program.source.name).filename())
            continue;
        around.watched.push_back(path_text(neighbour.file));
        try {
            around.files.texts[portable_text(path)] =
                editable_text(read_bytes(around.watched.back()));
        } catch (const InputError&) {
            continue;  // Running it has said so, if it is needed.
        }
    }
    if (program.folder.empty()) return around;
    if (!around.files.empty()) around.files.place = last_folders_of(program.folder);
    for (const std::string& name : around.missing) {
        around.watched.push_back(path_text(
            program.folder / path_of_import(name, path_from(program.source.name).extension())));
    }
    return around;
}

bool may_be_imported(const std::string& name) {
    const std::string ending = lower_case(path_text(path_from(name).extension()));
    return !ending.empty() &&
           std::ranges::any_of(code::all_languages, [&](code::Language language) {
               return is_among(ending, support_for(language).imports.extensions);
           });
}

fs::path path_of_import(std::string name, const fs::path& extension) {
    if (may_be_imported(name)) return path_from(name).relative_path().lexically_normal();
    if (name.find('/') == std::string::npos) std::ranges::replace(name, '.', '/');
    fs::path path = path_from(name).relative_path().lexically_normal();
    return path += extension;
}

ScratchProject::Folder::~Folder() {
    std::error_code ignored;
    if (!path.empty()) fs::remove_all(path, ignored);
}

ScratchProject::ScratchProject(const Source& code, const ProjectFiles& files) {
    if (!files.stays_within_itself())
        throw InputError("it imports a file from outside its project");
    std::error_code error;
    top_.path = platform::make_scratch_folder(error);
    if (error)
        throw InputError("no temporary folder can be made for its files: " + error.message());
    const fs::path place = path_from(files.place);
    std::ptrdiff_t depth = 0;
    for (const auto& [path, text] : files.texts) depth = max(depth, folders_up(path_from(path)));
    fs::path folder = top_.path;
    for (depth -= std::distance(place.begin(), place.end()); depth > 0; --depth)
        folder /= "project";
    folder /= place;
    for (const auto& [path, text] : files.texts)
        write_below((folder / path_from(path)).lexically_normal(), text);
    const fs::path own = folder / path_from(code.name).filename();
    write_below(own, code.text);
    code_path_ = path_text(own);
}

}  // namespace graze
