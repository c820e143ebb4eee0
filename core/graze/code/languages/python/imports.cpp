#include <algorithm>

#include "graze/code/languages/python/python.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

namespace fs = std::filesystem;

/// Reads `a.b.c` as a path, and moves past it.
fs::path dotted_name(const Tokens& tokens, std::size_t& at) {
    fs::path name;
    while (tokens.at(at).is_word() && tokens[at] != "import") {
        name /= path_from(tokens[at++]);
        if (tokens[at] != ".") break;
        ++at;
    }
    return name;
}

bool is_a_package(const fs::path& folder) {
    std::error_code absent;
    return fs::exists(folder / "__init__.py", absent);
}

class ModuleSearch {
public:
    ModuleSearch(ImportFinder& finder, const Tokens& tokens, const ImportedFile& from)
        : finder_(finder), tokens_(tokens), from_(from), roots_(finder.folders_upwards()) {
        top_ = roots_.back();
        // A game is seldom started from inside a package.
        std::ranges::stable_sort(roots_, {}, is_a_package);
        roots_.push_back(from.file.parent_path());
        roots_.insert(roots_.end(), finder.roots.begin() + 1, finder.roots.end());
    }

    void read_all() {
        for (std::size_t at = 0; at < tokens_.size();) {
            if (tokens_.joined({at, at + 3}) == "sys.path") changes_its_path_ = true;
            if (tokens_.is_any(at, " import_module __import__ ")) {
                std::string name(tokens_.at(at + 2).inside_quotes());
                std::ranges::replace(name, '.', '/');
                add_absolute(path_from(name), {});
            }
            if (tokens_[at] == "from") {
                read_from(++at);
            } else if (tokens_[at++] == "import") {
                for (const fs::path& module : names(at)) add_absolute(module, {});
            }
        }
    }

private:
    /// Those after `import`.
    std::vector<fs::path> names(std::size_t& at) const {
        std::vector<fs::path> all;
        if (tokens_[at] == "(") ++at;
        for (bool more = true; more; at += more ? 1U : 0U) {
            if (tokens_[at] == "\\") ++at;
            if (fs::path name = dotted_name(tokens_, at); !name.empty())
                all.push_back(std::move(name));
            if (tokens_[at] == "as") at += 2;
            more = tokens_[at] == ",";
        }
        return all;
    }

    void read_from(std::size_t& at) {
        std::size_t dots = 0;
        for (; tokens_[at].starts_with('.'); ++at) dots += tokens_[at].size();
        const fs::path module = dotted_name(tokens_, at);
        if (tokens_[at] != "import") return;
        const std::vector<fs::path> members = names(++at);
        if (dots == 0) return add_absolute(module, members);
        fs::path folder = from_.file;
        for (; dots > 0; --dots) folder = folder.parent_path();
        // The dot keeps it from being taken for a module that any file can import by this name.
        const fs::path name = module.empty() ? "." : "." / module;
        if (!add(folder, name, members) && !module.empty())
            finder_.missing.insert(path_text(module) + ".py");
    }

    bool add_one(const fs::path& root, const fs::path& module) {
        return finder_.add(root, module / "__init__.py") ||
               finder_.add(root, fs::path(module) += ".py");
    }

    /// With each package on the way to it, and each of its members that is a module.
    bool add(const fs::path& root, const fs::path& module, const std::vector<fs::path>& members) {
        bool is_there = add_one(root, module);
        for (const fs::path& member : members)
            is_there = add_one(root, module / member) || is_there;
        for (fs::path package = module.parent_path(); is_there && !package.empty();
             package = package.parent_path())
            finder_.add(root, package / "__init__.py");
        return is_there;
    }

    void add_absolute(const fs::path& module, const std::vector<fs::path>& members) {
        if (module.empty() || module.is_absolute()) return;
        const fs::path file = fs::path(module) += ".py";
        for (const fs::path& root : roots_) {
            if (root / file != from_.file && add(root, module, members)) return;
        }
        if (!changes_its_path_) return;
        const std::string ending = '/' + path_text(file);
        for (const fs::path& other : finder_.files_below(top_)) {
            const std::string path = path_text(other);
            if (!path.ends_with(ending)) continue;
            const fs::path root = path_from(path.substr(0, path.size() - ending.size()));
            if (may_be_on_its_path(root) && add(root, module, members)) return;
        }
    }

    /// Any other folder may be another project, or another person's.
    bool may_be_on_its_path(const fs::path& folder) const {
        const std::string name = path_text(folder.filename());
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            if (tokens_.at(at).kind == Token::Kind::text &&
                std::ranges::count(split_at(tokens_.at(at).inside_quotes(), "/\\"), name) > 0)
                return true;
        }
        return finder_.is_in_a_project();
    }

    ImportFinder& finder_;
    const Tokens& tokens_;
    const ImportedFile& from_;
    std::vector<fs::path> roots_;
    fs::path top_;
    bool changes_its_path_ = false;
};

/// What the file writes before the name of a neighbour's class, such as "shapes.".
std::string way_to(const Program& program, const Neighbour& neighbour, std::string_view name) {
    const Tokens& tokens = program.outline.tokens;
    const std::string module = path_text(neighbour.name.stem());
    for (std::size_t at = 0; at < program.outline.own_tokens; ++at) {
        if (tokens[at] != "import") continue;
        std::size_t start = at;
        while (!tokens.starts_a_line(start) && start > 0) --start;
        if (indent_of(tokens.at(start)) > 0) continue;
        const bool is_all = tokens.starts_a_line(at + 2) || at + 2 == tokens.size();
        if (start == at && tokens[at + 1] == module && is_all) return module + '.';
        if (tokens[at - 1] != module) continue;
        for (std::size_t next = at + 1; !tokens.starts_a_line(next); ++next) {
            if (tokens[next] == "*" || (tokens[next] == name && tokens[next + 1] != "as"))
                return "";
        }
    }
    return fmt::format(
        "graze_import({}).",
        json_quoted(path_text(real_path(neighbour.file).lexically_relative(program.folder))));
}

}  // namespace

void name_neighbours_classes(Program& program) {
    const Tokens& tokens = program.outline.tokens;
    std::size_t at = 0;
    for (Record& record : program.outline.records) {
        while (at < tokens.size() && (tokens[at] != "class" || tokens[at + 1] != record.name)) ++at;
        const Neighbour* holder = nullptr;
        for (const Neighbour& one : program.neighbours) {
            if (one.first_line > 0 && one.first_line <= tokens.at(at).line) holder = &one;
        }
        ++at;
        if (holder == nullptr) continue;
        record.path.insert(0,
                           way_to(program, *holder, record.path.substr(0, record.path.find('.'))));
    }
}

void find_python_imports(ImportFinder& finder, const Tokens& tokens, const ImportedFile& from) {
    ModuleSearch(finder, tokens, from).read_all();
}

std::vector<std::pair<std::string, fs::path>> python_modules(std::span<const Neighbour> files) {
    std::vector<std::pair<std::string, fs::path>> modules;
    for (const Neighbour& one : files) {
        std::string name =
            path_text(one.name.stem() == "__init__" ? one.name.parent_path()
                                                    : one.name.parent_path() / one.name.stem());
        std::ranges::replace(name, '/', '.');
        const auto is_taken = [&name](const auto& module) { return module.first == name; };
        if (!name.starts_with('.') && std::ranges::none_of(modules, is_taken))
            modules.emplace_back(name, real_path(one.file));
    }
    return modules;
}

}  // namespace graze::code
