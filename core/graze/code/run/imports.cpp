#include "graze/code/run/imports.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "graze/code/languages/support.hpp"
#include "graze/code/run/class_files.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/io/input_error.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {

namespace fs = std::filesystem;

namespace {

bool is_a_projects_top(const fs::path& folder) {
    std::error_code absent;
    return std::ranges::any_of(std::array{".git", "ProjectSettings", "settings.gradle", "conf.lua"},
                               [&](const char* mark) { return fs::exists(folder / mark, absent); });
}

bool has_mark(const fs::path& folder, std::string_view mark) {
    const auto fits = [&mark](const fs::path& path) {
        const std::string name = lower_case(path_text(path.filename()));
        return mark.starts_with('*') ? name.ends_with(mark.substr(1)) : name == mark;
    };
    if (mark.ends_with('/')) {
        mark.remove_suffix(1);
        // One such as ~/src holds many projects.
        return fits(folder) && !holds_home(folder.parent_path());
    }
    std::error_code error;
    if (!mark.starts_with('*')) return fs::exists(folder / mark, error);
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator();
         at.increment(error)) {
        if (fits(at->path())) return true;
    }
    return false;
}

/// Whether most of a folder's files have namesakes in the folder above.
bool repeats_its_parent(const fs::path& folder) {
    std::error_code error;
    int balance = 0;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator();
         at.increment(error))
        balance += fs::exists(folder.parent_path() / at->path().filename(), error) ? 1 : -1;
    return balance >= 0;
}

/// A folder that has its own version of the user's file, in the same place, is another person's
/// work or another copy of the game.
bool is_a_rival(const fs::path& folder, const fs::path& own_file) {
    if (is_within(own_file, folder)) return false;
    std::error_code absent;
    if (fs::is_directory(folder / ".git", absent)) return true;
    if (is_among(path_text(own_file.stem()), " __init__ init index ")) return false;
    if (folder.parent_path() == own_file.parent_path() && !repeats_its_parent(folder)) return false;
    const fs::path way = own_file.lexically_relative(folder.parent_path());
    if (way.empty() || *way.begin() == "..") return false;
    fs::path twin = folder;
    for (auto part = std::next(way.begin()); part != way.end(); ++part) twin /= *part;
    return fs::is_regular_file(twin, absent) || fs::exists(folder / own_file.filename(), absent);
}

}  // namespace

fs::path folder_of(const Source& source) {
    std::error_code absent;
    const fs::path file = path_from(source.name);
    return fs::is_regular_file(file, absent) ? real_path(fs::absolute(file, absent).parent_path())
                                             : fs::path();
}

std::vector<ImportedFile> ImportFinder::find_all(const Source& source) {
    const LanguageSupport& language = support_for(language_);
    const fs::path name = path_from(source.name).filename();
    own_file_ = roots.front() / name;
    language.find_imports(*this, source.text, {own_file_, name});
    // Reading one adds more.
    std::size_t done = 0;
    const auto read_the_rest = [&] {
        for (; done < min<std::size_t>(found_.size(), 2000); ++done) {
            ImportedFile next = found_[done];
            next.text = text_of(next.file);
            language.find_imports(*this, next.text, next);
            found_[done] = std::move(next);
        }
    };
    read_the_rest();
    if (!language.facts.is_compiled) add_files_of_classes(*this, language_, source, found_);
    read_the_rest();
    return found_;
}

bool ImportFinder::add(const fs::path& folder, const fs::path& name) {
    if (name.is_absolute() || !may_read(folder / name)) return false;
    const fs::path file = real_path(folder / name);
    if (seen_.emplace(file, support_for(language_).imports.lists_folders ? name : fs::path())
            .second)
        found_.push_back({folder / name, name});
    return true;
}

std::vector<fs::path> ImportFinder::folders_upwards() const {
    constexpr std::size_t most = 6;
    std::vector<fs::path> folders{roots.front()};
    while (folders.size() < most && !is_a_projects_top(folders.back())) {
        const fs::path above = folders.back().parent_path();
        // Such as /tmp, or the user's home, which hold many projects.
        if (above.parent_path() == above.root_path() || holds_home(above) || !owns(above)) break;
        folders.push_back(above);
    }
    return folders;
}

fs::path ImportFinder::top(std::initializer_list<std::string_view> marks, Pick pick) const {
    std::vector<fs::path> folders = folders_upwards();
    if (pick == Pick::highest) std::reverse(folders.begin(), folders.end());
    for (const fs::path& folder : folders) {
        const auto is_there = [&folder](std::string_view mark) { return has_mark(folder, mark); };
        if (owns(folder) && std::ranges::any_of(marks, is_there)) return folder;
    }
    return {};
}

bool ImportFinder::is_in_a_project() const {
    return access_.is_gathered || !access_.folder.empty() || !top({".git"}).empty();
}

bool ImportFinder::owns(const fs::path& path) const {
    const auto holds_it = [&path](const fs::path& own) { return is_within(path, own); };
    return !access_.own || std::ranges::any_of(*access_.own, holds_it);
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
            } else if (!holds_home(folder) && owns(entry.path()) &&
                       !is_a_rival(entry.path(), own_file_)) {
                folders.push_back(entry.path());
            }
        }
    }
    return files;
}

bool ImportFinder::may_read(const fs::path& named) const {
    std::error_code absent;
    if (!fs::is_regular_file(named, absent)) return false;
    const fs::path file = real_path(named);
    // Naming a file does not make it code. Without this, an import could quote a key or a letter.
    if (!is_among(lower_case(path_text(file.extension())),
                  support_for(language_).imports.extensions))
        return false;
    if (!owns(file)) return false;
    // Hidden folders hold settings and keys.
    const fs::path way = file.lexically_relative(roots.front());
    return std::none_of(way.begin(), way.end(), [](const fs::path& part) {
        return part != ".." && path_text(part).starts_with('.');
    });
}

const std::string& ImportFinder::text_of(const fs::path& file) {
    const auto [found, is_new] = texts_.try_emplace(file);
    std::string bytes;
    if (!is_new || !may_read(file) ||
        platform::read_file(file, min<std::size_t>(bytes_left_, 16U << 20U), bytes))
        return found->second;
    bytes_left_ -= bytes.size();
    try {
        found->second = decode(path_text(file), std::move(bytes)).text;
    } catch (const InputError&) {
        found->second.clear();  // It may never be needed.
    }
    return found->second;
}

}  // namespace graze::code
