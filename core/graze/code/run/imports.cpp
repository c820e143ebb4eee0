#include "graze/code/run/imports.hpp"

#include <algorithm>
#include <string>

#include "graze/code/languages/support.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {

namespace fs = std::filesystem;

fs::path folder_of(const Source& source) {
    std::error_code absent;
    const fs::path file = path_from(source.name);
    return fs::is_regular_file(file, absent) ? real_path(fs::absolute(file, absent).parent_path())
                                             : fs::path();
}

std::vector<ImportedFile> ImportFinder::find_all(const Source& source) {
    const LanguageSupport& language = support_for(language_);
    const fs::path name = path_from(source.name).filename();
    language.find_imports(*this, source.text, {roots.front() / name, name});
    // Reading one adds more.
    for (std::size_t done = 0; done < min<std::size_t>(found_.size(), 2000); ++done) {
        ImportedFile next = found_[done];
        if (platform::read_file(next.file, 16U << 20U, next.text)) continue;
        language.find_imports(*this, next.text, next);
        found_[done] = std::move(next);
    }
    return found_;
}

bool ImportFinder::add(const fs::path& folder, const fs::path& name) {
    std::error_code absent;
    if (name.is_absolute() || !fs::is_regular_file(folder / name, absent)) return false;
    const fs::path file = real_path(folder / name);
    if (!may_read(file)) return false;
    if (seen_.emplace(file, support_for(language_).imports.lists_folders ? name : fs::path())
            .second)
        found_.push_back({folder / name, name});
    return true;
}

std::vector<fs::path> ImportFinder::folders_upwards() const {
    constexpr std::size_t most = 6;
    std::vector<fs::path> folders{roots.front()};
    std::error_code absent;
    while (folders.size() < most && !fs::exists(folders.back() / ".git", absent)) {
        const fs::path above = folders.back().parent_path();
        // Such as /tmp, or the user's home, which hold many projects.
        if (above.parent_path() == above.root_path() || holds_home(above)) break;
        folders.push_back(above);
    }
    return folders;
}

const std::vector<fs::path>& ImportFinder::files_below(const fs::path& folder) {
    const auto [listing, is_new] = listings_.try_emplace(folder);
    std::vector<fs::path>& files = listing->second;
    if (!is_new) return files;
    int entries_left = 20'000;
    std::vector<fs::path> folders{folder};
    for (std::size_t next = 0; next < folders.size() && entries_left > 0; ++next) {
        std::error_code error;
        std::set<fs::directory_entry> entries;
        for (fs::directory_iterator at(folders[next], error);
             !error && at != fs::directory_iterator() && --entries_left > 0; at.increment(error))
            entries.insert(*at);
        for (const fs::directory_entry& entry : entries) {
            const std::string name = path_text(entry.path().filename());
            const bool is_the_users =
                !name.starts_with('.') && !is_among(name, " node_modules Library obj venv ");
            if (!is_the_users || entry.is_symlink(error)) continue;
            if (!entry.is_directory(error)) {
                if (may_read(entry.path())) files.push_back(entry.path());
            } else if (!holds_home(folder)) {
                folders.push_back(entry.path());
            }
        }
    }
    return files;
}

bool ImportFinder::may_read(const fs::path& file) const {
    // Naming a file does not make it code. Without this, an import could quote a key or a letter.
    if (!is_among(lower_case(path_text(file.extension())),
                  support_for(language_).imports.extensions))
        return false;
    const auto holds_it = [&](const fs::path& folder) { return is_within(file, folder); };
    if (access_.own && std::ranges::none_of(*access_.own, holds_it)) return false;
    // Hidden folders hold settings and keys.
    const fs::path way = file.lexically_relative(roots.front());
    return std::none_of(way.begin(), way.end(), [](const fs::path& part) {
        return part != ".." && path_text(part).starts_with('.');
    });
}

}  // namespace graze::code
