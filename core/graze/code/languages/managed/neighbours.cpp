#include <algorithm>
#include <cctype>
#include <map>

#include "graze/code/languages/managed/managed.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

namespace fs = std::filesystem;

/// Empty if nothing shows that the file is part of a C# project.
fs::path marked_top(const ImportFinder& finder) {
    const fs::path solution = finder.top({"*.sln", "assets/"});
    return solution.empty() ? finder.top({"*.csproj"}) : solution;
}

bool holds_csharp(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator();
         at.increment(error)) {
        if (at->path().extension() == ".cs") return true;
    }
    return false;
}

/// The highest folder that is surely the project's.
fs::path top_of_project(const ImportFinder& finder, const CodeFile& file) {
    const bool is_csharp = file.language == Language::csharp;
    const std::vector<fs::path> folders = finder.folders_upwards();
    if (fs::path marked = is_csharp ? marked_top(finder) : fs::path(); !marked.empty())
        return marked;
    // Folders are named after packages, and often after namespaces.
    const Words parts =
        split_at(file.declarations.empty() ? "" : file.declarations.back().space, ".");
    fs::path top = folders.front();
    while (std::count(parts.begin() + (is_csharp && !parts.empty() ? 1 : 0), parts.end(),
                      path_text(top.filename())) > 0 &&
           !holds_home(top.parent_path()) && finder.owns(top.parent_path()))
        top = top.parent_path();
    const fs::path start = finder.top({"Program.cs", "Game1.cs"});
    for (const fs::path& folder : folders) {
        const bool is_of_the_game = folder.filename() == "Scripts" || folder == start ||
                                    (folder == top.parent_path() && holds_csharp(folder));
        if (is_csharp && is_of_the_game && is_within(top, folder)) top = folder;
    }
    return top;
}

/// Finds the files that declare what a file uses, and what those parts of them use in turn.
class ClassFinder {
public:
    ClassFinder(ImportFinder& finder, std::string_view text, Language language)
        : finder_(finder),
          language_(language),
          is_in_a_project_(finder.is_in_a_project() || !marked_top(finder).empty() ||
                           !finder.top({"scripts/", "src/", "pom.xml", "build.gradle"}).empty()) {
        files_.emplace_back(std::string(text), language);
    }

    void find(const fs::path& own) {
        list_candidates(own);
        Names made;
        for (Declaration& one : files_.front().declarations) one.is_kept = true;
        const Tokens& tokens = files_.front().tokens;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (by_name_.contains(tokens[at])) made.insert("new " + std::string(tokens[at]));
        }
        constexpr std::size_t most = 200;
        for (std::size_t before = 0; !by_name_.empty() && before < min(files_.size(), most);) {
            before = files_.size();
            keep_what_is_reached(files_, made);
            for (std::size_t i = 0; i < before; ++i) follow(files_[i]);
        }
    }

private:
    struct Candidate {
        fs::path file;
        std::string_view text;
        bool is_taken = false;
    };

    static bool is_in_a_name(char c) {
        return c == '_' || static_cast<unsigned char>(c) > 127 ||
               std::isalnum(static_cast<unsigned char>(c)) != 0;
    }

    void list_candidates(const fs::path& own) {
        const fs::path& home = finder_.roots.front();
        std::vector<fs::path> paths = finder_.files_below(top_of_project(finder_, files_.front()));
        // A folder such as /tmp holds other projects.
        std::erase_if(paths, [&](const fs::path& path) {
            return path == own ||
                   (home.parent_path() == home.root_path() && path.parent_path() != home);
        });
        std::ranges::stable_sort(paths, {}, [&home](const fs::path& path) {
            const fs::path way = path.lexically_relative(home);
            return std::distance(way.begin(), way.end());
        });
        constexpr std::size_t most = 3000;
        paths.resize(min(paths.size(), most));
        for (const fs::path& path : paths)
            index(candidates_.emplace_back(Candidate{path, finder_.text_of(path)}));
    }

    /// A project is too large to split into tokens, so this only says where to look.
    void index(Candidate& candidate) {
        const std::string_view text = candidate.text;
        for (const std::string_view mark :
             {"class ", "struct ", "enum ", "interface ", "record ", "(this "}) {
            for (std::size_t at = text.find(mark); at != text.npos; at = text.find(mark, at + 1)) {
                std::size_t from = mark[0] == '(' ? at : at + mark.size();
                std::size_t to = from;
                while (mark[0] == '(' && from > 0 && is_in_a_name(text[from - 1])) --from;
                while (to < text.size() && is_in_a_name(text[to])) ++to;
                if (to > from) by_name_[text.substr(from, to - from)].push_back(&candidate);
            }
        }
        if (language_ == Language::csharp && is_in_a_project_ &&
            text.find("global using ") != text.npos) {
            everywhere_ += text;
            take(candidate);
        }
    }

    void follow(const CodeFile& user) {
        for (const Declaration& one : user.declarations) {
            const bool is_a_type = one.kind == Declaration::Kind::type;
            if (!one.is_kept ||
                (one.kind == Declaration::Kind::import && !user.says(one, " static ")))
                continue;
            for (std::size_t at = one.head.begin; at < (is_a_type ? one.head : one.all).end; ++at) {
                const auto found = by_name_.find(user.tokens[at]);
                if (found != by_name_.end() && asked_.emplace(&user, found->first).second)
                    look_up(user, one, found->first, found->second);
            }
        }
    }

    /// Null if the file has none that others can use by this name.
    static const Declaration* offered_by(const CodeFile& file, std::string_view name) {
        const auto found = std::ranges::find_if(file.declarations, [&](const Declaration& one) {
            const bool is_a_type =
                one.kind == Declaration::Kind::type || one.kind == Declaration::Kind::enumeration;
            return file.name_of(one) == name &&
                   (is_a_type ? !one.owner : file.tokens[one.name + 2] == "this");
        });
        return found != file.declarations.end() ? &*found : nullptr;
    }

    /// An adapter is taken into the file's namespace, and may name any class of the project's.
    int visibility(const CodeFile& user, const Declaration& place, const std::string& home,
                   std::string_view name) const {
        if (!is_among(user.name_of(place), " GrazeCall grazeCall "))
            return visibility(user, place.space, home, name);
        int sureness = 0;
        for (const Declaration& one : user.declarations) {
            if (!one.owner) sureness = max(sureness, visibility(user, one.space, home, name));
        }
        for (std::size_t at = 0; sureness == 0 && at < place.all.begin; ++at) {
            if (user.tokens[at] == name) return 0;
        }
        return sureness + 1;
    }

    /// How surely code in `space` means the `name` that is in `home`. Zero if it cannot.
    int visibility(const CodeFile& user, const std::string& space, const std::string& home,
                   std::string_view name) const {
        const auto has = [&](const std::string& words) {
            return user.text.find(words) != std::string::npos ||
                   everywhere_.find(words) != std::string::npos;
        };
        if (!home.empty() && has(fmt::format("{}.{}", home, name))) return 3;
        if (language_ != Language::csharp) {
            return has(fmt::format(".{};", name)) ? 0
                   : home == space                ? 2
                   : has(home + ".*")             ? 1
                                                  : 0;
        }
        if (home.empty() || (space + '.').starts_with(home + '.')) return 2;
        const std::string last = home.substr(home.rfind('.') + 1);
        return has(home + ';') || has(' ' + last + ';') || has(fmt::format("{}.{}", last, name))
                   ? 1
                   : 0;
    }

    /// The steps of a tutorial each have the same partial class, with the same members.
    bool is_another_version(const CodeFile& file, std::string_view type) const {
        const auto heads_in = [type](const CodeFile& part) {
            std::set<std::string> heads;
            for (const Declaration& one : part.declarations) {
                if (one.owner && part.name_of(*part.owner_of(one)) == type &&
                    !part.says(one, " partial "))
                    heads.insert(part.tokens.joined(one.head));
            }
            return heads;
        };
        const std::set<std::string> own = heads_in(files_.front());
        return std::ranges::any_of(heads_in(file),
                                   [&own](const std::string& head) { return own.contains(head); });
    }

    /// Outside a project, a name alone must not bring in what another project or person declares.
    bool is_of_this_work(const fs::path& path, const CodeFile& file, const Declaration& one) const {
        if (is_in_a_project_ || !one.space.empty()) return true;
        if (path.parent_path() != finder_.roots.front()) return false;
        const CodeFile& own = files_.front();
        const auto is_in_both = [&](const Declaration& theirs) {
            return theirs.kind == Declaration::Kind::method &&
                   std::ranges::any_of(own.declarations, [&](const Declaration& ours) {
                       return ours.kind == theirs.kind && own.name_of(ours) == file.name_of(theirs);
                   });
        };
        return path_text(path.stem()) == file.name_of(one) ||
               std::ranges::none_of(file.declarations, is_in_both);
    }

    void look_up(const CodeFile& user, const Declaration& place, std::string_view name,
                 const std::vector<Candidate*>& candidates) {
        const auto is_whole = [](const CodeFile& file, const Declaration& one) {
            return one.kind != Declaration::Kind::method && !file.says(one, " partial ");
        };
        const Declaration* own = offered_by(files_.front(), name);
        if (own != nullptr && is_whole(files_.front(), *own)) return;
        Candidate* best = nullptr;
        int surest = 0;
        for (Candidate* candidate : candidates) {
            const CodeFile& file =
                parsed_.try_emplace(candidate, std::string(candidate->text), language_)
                    .first->second;
            const Declaration* offered = offered_by(file, name);
            if (offered == nullptr || !is_of_this_work(candidate->file, file, *offered)) continue;
            const int sureness = visibility(user, place, offered->space, name);
            if (sureness > 0 && own != nullptr && is_another_version(file, name)) continue;
            if (sureness > 0 && !is_whole(file, *offered)) {
                take(*candidate);
            } else if (sureness > surest && own == nullptr) {
                best = candidate;
                surest = sureness;
            }
        }
        if (best != nullptr) take(*best);
    }

    void take(Candidate& candidate) {
        if (!std::exchange(candidate.is_taken, true) &&
            finder_.add(candidate.file.parent_path(), candidate.file.filename()))
            files_.emplace_back(std::string(candidate.text), language_);
    }

    ImportFinder& finder_;
    Language language_;
    bool is_in_a_project_;
    CodeFiles files_;
    std::deque<Candidate> candidates_;
    std::map<const Candidate*, CodeFile> parsed_;
    std::map<std::string_view, std::vector<Candidate*>> by_name_;
    std::set<std::pair<const CodeFile*, std::string_view>> asked_;
    std::string everywhere_;  ///< The project's `global using` lines.
};

}  // namespace

void ManagedLanguage::find_imports(ImportFinder& finder, std::string_view text,
                                   const ImportedFile& from) const {
    // All are found at once, from the user's own file, which alone comes without its text.
    if (from.text.empty() && !text.empty())
        ClassFinder(finder, text, language_named(facts.id).value()).find(from.file);
}

}  // namespace graze::code
