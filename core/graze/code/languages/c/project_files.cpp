#include <algorithm>
#include <map>
#include <set>

#include "graze/code/languages/c/declarations.hpp"
#include "graze/code/languages/c/engines.hpp"
#include "graze/code/languages/c/includes.hpp"
#include "graze/code/read/outline.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using FilePath = std::filesystem::path;

constexpr std::size_t most_files_read = 600;

/// The highest folder that is plainly part of the same project. Others may lie beside it.
FilePath top_of_project(const ImportFinder& finder) {
    const std::vector<FilePath> folders = finder.folders_upwards();
    const FilePath sources = finder.top({"src/", "source/", "sources/", "include/", "includes/",
                                         "inc/", "header/", "headers/", "* files/"});
    if (!sources.empty() && sources != folders.back()) return sources.parent_path();
    const FilePath top =
        finder.top({".git", "CMakeLists.txt", "Makefile", "main.cpp", "main.c", "build.c"},
                   ImportFinder::Pick::highest);
    return top.empty() ? folders.front() : top;
}

/// Whether a line that is not indented has one of the names, as a definition's first line does.
bool seems_to_define(std::string_view text, const std::set<std::string, std::less<>>& names) {
    for (std::string_view line : split_lines(text)) {
        const std::size_t end = line.find_first_of("(=;[");
        if (end == std::string_view::npos || line.find_first_of(" \t#/") == 0 ||
            line.starts_with("extern") || line.starts_with("static") ||
            (line[end] == '(' && trimmed(line).ends_with(");")))
            continue;
        line = trimmed(line.substr(0, end));
        if (names.contains(line.substr(line.find_last_of(" \t*&:") + 1))) return true;
    }
    return false;
}

/// Gathers the files that one file of a project may need, the likeliest first.
class FileGatherer {
public:
    FileGatherer(ImportFinder& finder, const FilePath& own, std::string_view text)
        : finder_(finder), top_(top_of_project(finder)), own_(own), own_text_(text), files_{own} {}

    void gather() {
        follow_includes();
        if (lacks_a_type()) add_includers();
        const std::set<std::string, std::less<>> wanted = declared_and_used();
        for (std::size_t i = 0, headers = files_.size(); i < headers; ++i)
            add_namesake(FilePath(files_[i]));
        add_definers(wanted);
        for (std::size_t i = 0; i < files_.size(); ++i) {
            follow_includes();
            add_namesake(FilePath(files_[i]));
        }
        for (const FilePath& file : files_) {
            if (file != own_) finder_.add(file.parent_path(), file.filename());
        }
    }

private:
    const std::vector<FilePath>& project() { return finder_.files_below(top_); }

    const std::string& text_of(const FilePath& file) {
        static const std::string unread;
        if (file == own_) return own_text_;
        if (read_.size() < most_files_read) read_.insert(file);
        return read_.contains(file) ? finder_.text_of(file) : unread;
    }

    void add(const FilePath& file) {
        if (files_.size() < most_files_read && std::ranges::count(files_, file) == 0)
            files_.push_back(file);
    }

    std::optional<FilePath> header_meant(const Include& include, const FilePath& from) {
        const FilePath name = path_from(include.name);
        std::vector<FilePath> folders{from.parent_path()};
        for (const FilePath& folder : finder_.folders_upwards())
            folders.insert(folders.end(), {folder, folder / "include", folder / "src"});
        for (const FilePath& folder : folders) {
            if (!name.is_absolute() && finder_.may_read(folder / name))
                return (folder / name).lexically_normal();
        }
        const std::optional<std::size_t> meant = file_meant(include, from, project());
        return meant ? std::optional(project()[*meant]) : std::nullopt;
    }

    void follow_includes() {
        for (; followed_ < files_.size(); ++followed_) {
            const FilePath file = files_[followed_];
            for (const Include& include : includes_in(text_of(file))) {
                if (include.is_standard() || is_an_engines_header(include, file)) continue;
                if (const std::optional<FilePath> header = header_meant(include, file)) {
                    add(*header);
                } else if (include.is_quoted && !Include{include.name}.is_standard()) {
                    finder_.missing.insert(include.name);
                }
            }
        }
    }

    /// Whether its functions take, or belong to, a type that neither it nor its headers name.
    bool lacks_a_type() {
        const Outline outline = outline_of(text_of(own_), Language::cpp);
        std::set<std::string> types;
        for (const Function& function : outline.functions) {
            if (!function.owner.empty() && !function.receiver &&
                outline.record_named(function.owner) == nullptr)
                types.insert(function.owner);
            for (const Variable& parameter : function.parameters) {
                const TypeName& type = parameter.type;
                if (type.spelled == type.base && !type.is_number() &&
                    !is_among(type.base, " bool char void auto string ") &&
                    !type.base.starts_with("Graze") && outline.record_named(type.base) == nullptr)
                    types.insert(type.base);
            }
        }
        const auto has_includes = [](const Include& include) { return !include.is_standard(); };
        return files_.size() == 1 && !types.empty() &&
               std::ranges::none_of(includes_in(text_of(own_)), has_includes);
    }

    /// It counts on what is included before it. The source at the top of that chain goes first.
    void add_includers() {
        FilePath included = own_;
        for (int level = 0; level < 4; ++level) {
            const auto includes_it = [&](const FilePath& file) {
                const std::string& text = text_of(file);
                return text.find(path_text(included.filename())) != std::string::npos &&
                       std::ranges::any_of(includes_in(text), [&](const Include& include) {
                           return file_meant(include, file, {&included, 1}).has_value();
                       });
            };
            const auto found = std::ranges::find_if(project(), includes_it);
            if (found == project().end()) break;
            included = *found;
        }
        add(included);
        follow_includes();
    }

    /// What the headers declare with no body, as far as it is this file's or is named again.
    std::set<std::string, std::less<>> declared_and_used() {
        std::set<std::string, std::less<>> names;
        if (files_.size() == 1 && is_a_source(own_)) return names;
        std::map<std::string, int, std::less<>> counts;
        for (const FilePath& file : files_) {
            const std::string& text = text_of(file);
            for (const Token& token : split_into_tokens(text, Language::cpp)) {
                if (token.is_word()) counts[std::string(token.text)] += file == own_ ? 2 : 1;
                if (directive_name(token) != "define") continue;
                for (const std::string& word : split_at(token.text, " \t\r\n()*+-/,"))
                    ++counts[word];
            }
            if (is_a_source(file)) continue;
            const Tokens tokens(text, Language::cpp);
            for (const CDeclaration& one : CDeclarations(tokens).all) {
                if (!one.is_a_definition && one.kind != CDeclaration::Kind::type)
                    names.insert(one.names.begin(), one.names.end());
            }
        }
        std::erase_if(names, [&counts](const std::string& name) { return counts[name] < 2; });
        return names;
    }

    /// A header's source has its name, and so has the header that takes in an .inl file.
    void add_namesake(const FilePath& header) {
        if (is_a_source(header)) return;
        const bool is_inlined = is_among(folded(header.extension()), " .inl .ipp .tpp ");
        const std::string stem = folded(header.stem());
        for (const char* extension : {".cpp", ".c", ".cc"}) {
            const FilePath beside = FilePath(header).replace_extension(extension);
            if (!is_inlined && finder_.may_read(beside)) return add(beside);
        }
        const FilePath* best = nullptr;
        for (const FilePath& file : project()) {
            if (folded(file.stem()) != stem ||
                !(is_inlined ? folded(file.extension()).starts_with(".h") : is_a_source(file)))
                continue;
            if (best == nullptr || shared_depth(file, header) > shared_depth(*best, header))
                best = &file;
        }
        if (best != nullptr) add(*best);
    }

    /// Other sources that include one of the same headers, and define one of these names.
    void add_definers(const std::set<std::string, std::less<>>& names) {
        if (names.empty()) return;
        const std::vector<FilePath> headers = files_;
        for (const FilePath& file : project()) {
            if (!is_a_source(file) || !seems_to_define(text_of(file), names)) continue;
            const auto is_shared = [&](const Include& include) {
                return !include.is_standard() && file_meant(include, file, headers);
            };
            if (std::ranges::any_of(includes_in(text_of(file)), is_shared)) add(file);
        }
    }

    ImportFinder& finder_;
    FilePath top_;
    FilePath own_;
    std::string own_text_;
    std::vector<FilePath> files_;
    std::size_t followed_ = 0;
    std::set<FilePath> read_;
};

}  // namespace

void find_project_files(ImportFinder& finder, std::string_view text, const ImportedFile& from) {
    // All are found from the user's own file, which alone comes without its text.
    if (from.text.empty() && !text.empty())
        FileGatherer(finder, from.file.lexically_normal(), text).gather();
}

}  // namespace graze::code
