#include "graze/code/run/imports.hpp"

#include <algorithm>
#include <string>

#include "graze/code/languages/remote.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {

namespace fs = std::filesystem;

std::vector<ImportedFile> ImportFinder::find_all() {
    const RemoteLanguage& language = remote_support_for(program_.language);
    language.find_imports(*this, program_.source.text, {roots.front() / "Code", "Code"});
    // Reading one adds more.
    for (std::size_t done = 0; done < min<std::size_t>(found_.size(), 2000); ++done) {
        const ImportedFile next = found_[done];
        std::string text;
        if (!platform::read_file(next.file, 16U << 20U, text))
            language.find_imports(*this, text, next);
    }
    return found_;
}

bool ImportFinder::add(const fs::path& folder, const fs::path& name) {
    const ToolFacts& facts = remote_support_for(program_.language).tool_facts;
    std::error_code absent;
    if (name.is_absolute() || !fs::is_regular_file(folder / name, absent)) return false;
    const fs::path file = real_path(folder / name);
    // Naming a file does not make it code. Without this, an import could quote a key or a letter.
    if (!is_among(lower_case(path_text(file.extension())), facts.importable) || !may_read(file))
        return false;
    if (seen_.emplace(file, facts.lists_folders ? name : fs::path()).second)
        found_.push_back({folder / name, name});
    return true;
}

bool ImportFinder::may_read(const fs::path& file) const {
    const auto holds_it = [&](const fs::path& folder) { return is_within(file, folder); };
    if (access_.own && std::ranges::none_of(*access_.own, holds_it)) return false;
    // Hidden folders hold settings and keys.
    const fs::path way = file.lexically_relative(roots.front());
    return std::none_of(way.begin(), way.end(), [](const fs::path& part) {
        return part != ".." && path_text(part).starts_with('.');
    });
}

}  // namespace graze::code
