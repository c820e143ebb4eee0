#include "graze/code/run/imports.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <string_view>

#include "graze/code/run/installed.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::script {
namespace {

namespace fs = std::filesystem;
using code::Language;

/// Naming a file does not make it code. Without this, an #include could quote a key or a letter.
bool is_source_for(Language language, const fs::path& file) {
    const std::string ending = lower_case(path_text(file.extension()));
    switch (language) {
        case Language::python: return ending == ".py";
        case Language::java: return ending == ".java";
        case Language::javascript: return is_among(ending, " .js .cjs .mjs .json ");
        default:
            return is_among(ending,
                            " .h .hh .hpp .hxx .h++ .inl .inc .ipp .tpp .def .c .cc .cpp .cxx ");
    }
}

std::string_view inside_quotes(const code::Token& token) {
    return token.kind == code::Token::Kind::text && token.text.size() > 2
               ? token.text.substr(1, token.text.size() - 2)
               : "";
}

/// Reads declarations, and runs nothing.
class ImportFinder {
public:
    ImportFinder(Language language, const std::vector<fs::path>& roots, const Access& access)
        : language_(language), roots_(roots), access_(access) {}

    std::vector<ImportedFile> all_from(std::string_view first) {
        scan(first, {roots_.front() / "Code", "Code"});
        // Scanning one adds more.
        for (std::size_t done = 0; done < min<std::size_t>(found_.size(), 2000); ++done) {
            const ImportedFile next = found_[done];
            std::string text;
            if (!platform::read_file(next.file, 16U << 20U, text)) scan(text, next);
        }
        return found_;
    }

private:
    void scan(std::string_view text, const ImportedFile& from) {
        if (language_ == Language::python) scan_python({text, language_}, from.name.parent_path());
        if (language_ == Language::javascript)
            scan_javascript({text, language_}, real_path(from.file).parent_path());
        if (language_ == Language::java) scan_java({text, language_});
        if (code::is_c_family(language_)) scan_c(text, from.file.parent_path());
    }

    /// Returns whether the file is there, and may be read.
    bool add(const fs::path& folder, const fs::path& name) {
        std::error_code absent;
        if (name.is_absolute() || !fs::is_regular_file(folder / name, absent)) return false;
        const fs::path file = real_path(folder / name);
        if (!is_source_for(language_, file) || !may_read(file)) return false;
        if (seen_.emplace(file, code::is_c_family(language_) ? fs::path() : name).second)
            found_.push_back({folder / name, name});
        return true;
    }

    bool may_read(const fs::path& file) const {
        const auto holds_it = [&](const fs::path& folder) { return is_within(file, folder); };
        if (access_.own && std::ranges::none_of(*access_.own, holds_it)) return false;
        // Hidden folders hold settings and keys.
        const fs::path way = file.lexically_relative(roots_.front());
        return std::none_of(way.begin(), way.end(), [](const fs::path& part) {
            return part != ".." && path_text(part).starts_with('.');
        });
    }

    void scan_c(std::string_view text, const fs::path& folder) {
        for (const code::Token& token : code::split_into_tokens(text, language_)) {
            const std::string_view line = token.text;
            const std::size_t open = line.find('"');
            if (token.kind != code::Token::Kind::directive || open == std::string_view::npos ||
                trimmed(line.substr(1, open - 1)) != "include")
                continue;
            const fs::path name =
                path_from(line.substr(open + 1, line.find('"', open + 1) - open - 1));
            if (!add(folder, name)) add(roots_.front(), name);
        }
    }

    void scan_javascript(const code::Tokens& tokens, const fs::path& folder) {
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const std::string name(inside_quotes(tokens.at(at)));
            const bool is_imported =
                tokens.is_any(at - 1, " from import ") ||
                (tokens[at - 1] == "(" && tokens.is_any(at - 2, " require import "));
            if (!is_imported || !name.starts_with('.')) continue;
            for (const char* ending : {"", ".js", ".json", "/index.js"}) {
                if (add(folder, path_from(name + ending))) break;
            }
        }
    }

    /// Java needs no import for a class in the same folder.
    void scan_java(const code::Tokens& tokens) {
        std::set<std::string_view> names;
        std::set<std::string_view> declared;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (!tokens.at(at).is_word()) continue;
            (tokens.is_any(at - 1, " class record enum interface ") ? declared : names)
                .insert(tokens[at]);
        }
        for (const std::string_view name : names) {
            if (!declared.contains(name))
                add(roots_.front(), path_from(std::string(name) + ".java"));
        }
    }

    /// With each package on the way to it.
    void add_module(const fs::path& module) {
        for (const fs::path& root : roots_) {
            fs::path name;
            for (const fs::path& part : module) {
                name /= part;
                add(root, name / "__init__.py");
                add(root, fs::path(name) += ".py");
            }
        }
    }

    /// Reads `a.b.c` as a path, and moves past it.
    static fs::path dotted_name(const code::Tokens& tokens, std::size_t& at) {
        fs::path name;
        while (tokens.at(at).is_word() && tokens[at] != "import") {
            name /= path_from(tokens[at++]);
            if (tokens[at] != ".") break;
            ++at;
        }
        return name;
    }

    /// Reads what follows `from`, in a file of this package, and moves past it.
    static fs::path imported_from(const code::Tokens& tokens, std::size_t& at, fs::path package) {
        std::size_t dots = 0;
        for (; tokens[at].starts_with('.'); ++at) dots += tokens[at].size();
        for (std::size_t up = 1; up < dots; ++up) package = package.parent_path();
        const fs::path name = dotted_name(tokens, at);
        return dots == 0 ? name : name.empty() ? package : package / name;
    }

    void scan_python(const code::Tokens& tokens, const fs::path& package) {
        for (std::size_t at = 0; at < tokens.size();) {
            if (tokens.is_any(at, " import_module __import__ ")) {
                std::string name(inside_quotes(tokens.at(at + 2)));
                std::ranges::replace(name, '.', '/');
                add_module(path_from(name));
            }
            fs::path base;
            if (tokens[at] == "from") {
                base = imported_from(tokens, ++at, package);
                if (tokens[at] == "import") add_module(base);
            }
            if (tokens[at++] != "import") continue;
            if (tokens[at] == "(") ++at;
            for (bool more = true; more; at += more ? 1U : 0U) {
                add_module(base / dotted_name(tokens, at));
                if (tokens[at] == "as") at += 2;
                more = tokens[at] == ",";
            }
        }
    }

    Language language_;
    const std::vector<fs::path>& roots_;
    const Access& access_;
    std::vector<ImportedFile> found_;
    std::set<std::pair<fs::path, fs::path>> seen_;
};

}  // namespace

std::vector<ImportedFile> imports_of(const Program& program, const std::vector<fs::path>& roots,
                                     const Access& access) {
    return ImportFinder(program.language, roots, access).all_from(program.source.text);
}

}  // namespace graze::script
