// Finds the other files of a project: those that are imported, and the plain scripts whose globals
// a file uses.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "graze/code/languages/javascript/javascript.hpp"
#include "graze/code/languages/javascript/script.hpp"
#include "graze/code/languages/javascript/syntax.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"

namespace graze::code::js {
namespace {

namespace fs = std::filesystem;

using Globals = std::set<std::string>;

constexpr std::size_t longest_script = 500'000;

/// Names such as `TILE`, and members such as `Game.Math`.
struct SharedNames {
    Globals given;
    Globals wanted;
    bool is_a_module = false;
};

/// Whether other scripts can reach it. A wrapper's `Game` is most often `window.Game`.
bool is_shared(const Script& script, const std::string& name, std::size_t home) {
    if (home == Script::nowhere) return true;
    const bool has_a_capital = name[0] >= 'A' && name[0] <= 'Z';
    return !script.is_a_module &&
           (home == 0 || (script.scopes[home].kind == Scope::Kind::wrapper && has_a_capital));
}

Globals globals_given_by(const Script& script) {
    Globals given;
    for (const auto& [name, statements] : script.scopes[0].names) {
        if (!script.is_a_module) given.insert(name);
    }
    for (const Statement& statement : script.statements) {
        if (statement.scope != 0 && script.scopes[statement.scope].kind != Scope::Kind::wrapper &&
            !script.is_in_set_up(statement))
            continue;
        for (const Touch& touch : script.touches_of(statement)) {
            const std::size_t home = script.home_of(touch.name, statement.scope);
            const bool is_a_local = home != 0 && home != Script::nowhere && touch.member.empty();
            if (touch.kind != Touch::Kind::assigns ||
                (!touch.is_global && (is_a_local || !is_shared(script, touch.name, home))))
                continue;
            given.insert(touch.member.empty() ? touch.name : touch.name + '.' + touch.member);
            const std::size_t first = statement.code.begin;
            if (script.tokens.is_any(first, " Number Array ") && touch.member == "prototype")
                given.insert(script.tokens.joined({first + 2, first + 5}));
        }
    }
    return given;
}

SharedNames names_shared_by(const std::string& text) {
    const std::string plain = without_types(scripts_of_page(text), false);
    const Tokens tokens(plain, Language::javascript);
    const Script script(tokens, {0, tokens.size()});
    SharedNames shared{.given = globals_given_by(script), .is_a_module = script.is_a_module};
    // Any method may be one that another script adds to numbers or to lists.
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at - 1] == "." && tokens[at + 1] == "(")
            shared.wanted.insert(fmt::format("prototype.{}", tokens[at]));
    }
    // These are the locals of loops, and those that the file sets for itself.
    Globals own;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const bool is_of_the_window = tokens[at - 2] == "window" && tokens[at - 1] == ".";
        const bool is_a_key =
            (tokens[at + 1] == ":" && tokens.is_any(at - 1, " { , ")) || method_at(tokens, at + 1);
        if ((!is_a_name(tokens, at) && !is_of_the_window) || is_a_key) continue;
        const std::string name(tokens[at]);
        const std::size_t home = script.home_of(name, script.scope_of_token[at]);
        if (tokens.is_any(at - 1, " var let const ")) own.insert(name);
        const bool is_built_in =
            is_among(name, " Math console true false null undefined Infinity NaN window document ");
        if (home == Script::nowhere && !own.contains(name) && !is_built_in)
            shared.wanted.insert(name);
        if (is_shared(script, name, home) && tokens[at + 1] == "." &&
            tokens[at + 2] != "prototype" && !stands_for_the_globals(name))
            shared.wanted.insert(tokens.joined({at, at + 3}));
    }
    return shared;
}

/// It is much quicker to search a file than to read it as code.
bool may_give(const std::string& text, const std::string& name, bool only_to_the_window) {
    if (only_to_the_window) return holds_any(text, {'.' + name + " =", '.' + name + '='});
    if (name.starts_with("prototype.")) return holds_any(text, {"Number." + name, "Array." + name});
    if (name.find('.') == std::string::npos) return holds_any(text, {name});
    return holds_any(text, {name + " =", name + '='});
}

/// The scripts of the pages, in this folder or one above, that have the file among theirs.
std::vector<fs::path> scripts_loaded_with(ImportFinder& finder, const fs::path& file) {
    std::error_code absent;
    for (const fs::path& folder : finder.folders_upwards()) {
        if (folder != finder.roots.front() && !fs::exists(folder / "index.html", absent)) continue;
        for (const fs::path& page : finder.files_below(folder)) {
            if (page.extension() != ".html" || page.parent_path() != folder) continue;
            const std::string& text = finder.text_of(page);
            std::vector<fs::path> scripts{page};
            for (const ScriptTag& tag : script_tags_in(text)) {
                scripts.push_back(
                    (folder / path_from(tag.source).relative_path()).lexically_normal());
            }
            if (std::ranges::count(scripts, file) == 0) continue;

            std::erase_if(scripts,
                          [&finder](const fs::path& script) { return !finder.may_read(script); });
            return scripts;
        }
    }
    return {};
}

/// Whether the other script fills in a namespace of this one's, as with `Game.maths = {}`.
bool shares_a_namespace(const SharedNames& own, const SharedNames& other) {
    return std::ranges::any_of(other.given, [&own](const std::string& name) {
        return own.wanted.contains(name) && !own.given.contains(name) &&
               own.given.contains(name.substr(0, name.find('.')));
    });
}

/// As `Ball.prototype.hits = ...` does, where the other script has `Ball`.
bool adds_to_its_class(const SharedNames& own, const SharedNames& other) {
    return std::ranges::any_of(other.given, [&own](const std::string& name) {
        return own.given.contains(name + ".prototype") && !own.given.contains(name);
    });
}

/// Whether a script beside it shares its namespace, or counts on a global that it alone has.
bool works_with_a_sibling(ImportFinder& finder, const SharedNames& own, const fs::path& file) {
    const Globals& given = own.given;
    constexpr std::size_t most = 40;
    std::size_t read = 0;
    Globals used;
    Globals repeated;
    for (const fs::path& other : finder.files_below(file.parent_path())) {
        if (other.parent_path() != file.parent_path() || ++read > most) break;
        if (other == file || other.extension() != file.extension()) continue;
        const std::string& code = finder.text_of(other);
        const auto is_named = [&code](const std::string& name) {
            return holds_any(code, {name.substr(0, name.find(".prototype"))});
        };
        if (code.size() > longest_script || std::ranges::none_of(given, is_named)) continue;
        const SharedNames theirs = names_shared_by(code);
        if (shares_a_namespace(own, theirs) || adds_to_its_class(own, theirs)) return true;
        for (const std::string& name : given) {
            if (theirs.given.contains(name)) repeated.insert(name);
            if (name.size() > 3 && theirs.wanted.contains(name)) used.insert(name);
        }
    }
    return !std::ranges::includes(repeated, used);
}

fs::path folder_of_scripts(const ImportFinder& finder) {
    return finder.top({"js/", "src/", "scripts/", "javascript/", "classes/"});
}

/// Empty if nothing marks it.
fs::path top_of_the_game(const ImportFinder& finder) {
    if (fs::path top = finder.top({"package.json", ".git"}); !top.empty()) return top;
    const fs::path scripts = folder_of_scripts(finder);
    const bool may_go_up = std::ranges::count(finder.folders_upwards(), scripts.parent_path()) > 0;
    return may_go_up ? scripts.parent_path() : scripts;
}

/// Where no page says which scripts go together, those of the same project may. A script that is
/// only nearby may be anyone's.
std::vector<fs::path> scripts_near(ImportFinder& finder, const std::string& text,
                                   const fs::path& file) {
    constexpr std::size_t most = 100;
    const fs::path top = top_of_the_game(finder);
    const bool is_marked = !top.empty() || finder.is_in_a_project();
    const fs::path scripts = folder_of_scripts(finder);
    std::vector<fs::path> near = finder.files_below(finder.roots.front());
    if (!scripts.empty() && scripts != finder.roots.front()) {
        const std::vector<fs::path>& others = finder.files_below(scripts);
        near.insert(near.end(), others.begin(), others.end());
    }
    // The game's main script may be in a folder above.
    if (!top.empty() && top != finder.roots.front()) {
        std::ranges::copy_if(
            finder.files_below(top), std::back_inserter(near),
            [&file](const fs::path& other) { return is_within(file, other.parent_path()); });
    }
    std::erase_if(near,
                  [&file](const fs::path& other) { return other.extension() != file.extension(); });
    near.resize(min(near.size(), most));
    if (is_marked) return near;
    std::erase_if(near, [&file](const fs::path& other) {
        return other.parent_path() != file.parent_path() || other == file;
    });
    if (!near.empty() && !works_with_a_sibling(finder, names_shared_by(text), file)) near.clear();
    return near;
}

/// The scripts in the folders beside its own. They may be another game's, so each is trusted only
/// for the class that it is named after.
std::set<fs::path> cousins_of(ImportFinder& finder, const fs::path& file,
                              const std::vector<fs::path>& near) {
    const std::vector<fs::path> above = finder.folders_upwards();
    std::set<fs::path> cousins;
    if (above.size() < 2 || near.empty() || top_of_the_game(finder) == above[0]) return cousins;
    for (const fs::path& other : finder.files_below(above[1])) {
        if (other.extension() == file.extension() && std::ranges::count(near, other) == 0)
            cousins.insert(other);
    }
    return cousins;
}

bool is_named_after(const fs::path& file, const std::string& name) {
    return lower_case(name) != name && lower_case(name) == lower_case(path_text(file.stem()));
}

void add_scripts_with_its_globals(ImportFinder& finder, const std::string& text,
                                  const fs::path& file) {
    std::vector<fs::path> others = scripts_loaded_with(finder, file);
    const bool has_a_page = !others.empty();
    std::set<fs::path> cousins;
    if (!has_a_page) {
        others = scripts_near(finder, text, file);
        cousins = cousins_of(finder, file, others);
        others.insert(others.end(), cousins.begin(), cousins.end());
    }
    std::erase_if(others, [&file](const fs::path& other) {
        return other == file || holds_any(path_text(other.filename()), {".min.", "-min."}) ||
               is_among(path_text(other.filename()), " p5.js p5.sound.js phaser.js ");
    });
    if (others.empty()) return;
    SharedNames all = names_shared_by(text);
    const bool only_to_the_window = all.is_a_module && !has_a_page;
    std::map<fs::path, SharedNames> read;
    const auto is_lacking = [&all](const std::string& name) {
        return all.wanted.contains(name) && !all.given.contains(name);
    };
    for (std::size_t next = 0; next < others.size();) {
        const fs::path& other = others[next++];
        const auto is_its_class = [&](const std::string& name) {
            return is_named_after(other, name) && is_lacking(name);
        };
        if (cousins.contains(other) && std::ranges::none_of(all.wanted, is_its_class)) continue;
        const std::string& code = finder.text_of(other);
        if (code.size() > longest_script) continue;
        const auto may_be_there = [&](const std::string& name) {
            return is_lacking(name) && may_give(code, name, only_to_the_window);
        };
        if (!read.contains(other)) {
            if (std::ranges::none_of(all.wanted, may_be_there)) continue;
            read[other] = names_shared_by(code);
        }
        const SharedNames& shared = read[other];
        if (std::ranges::none_of(shared.given, is_lacking)) continue;
        finder.add(finder.roots.front(), other.lexically_relative(finder.roots.front()));
        all.given.insert(shared.given.begin(), shared.given.end());
        all.wanted.insert(shared.wanted.begin(), shared.wanted.end());
        // It may want one that was passed over.
        next = 0;
    }
}

/// A published package's name is in small letters.
bool may_be_its_own(std::string_view source) {
    return source.find_first_not_of("@/") != std::string_view::npos &&
           (source.find_first_of(".@~#") == 0 || lower_case(source) != source);
}

}  // namespace

std::vector<fs::path> files_meant_by(std::string_view source, const fs::path& folder,
                                     const std::vector<fs::path>& tops) {
    std::string name(source.substr(0, source.find('?')));
    std::vector<fs::path> bases{folder};
    if (!name.starts_with('.')) {
        // Bundlers let `@/`, `~/` and `/` stand for the top of the project.
        name.erase(0, name.find_first_not_of("@~#/"));
        bases.clear();
        for (const fs::path& top : tops) bases.insert(bases.end(), {top, top / "src"});
    }
    // TypeScript's imports name the file that it will make.
    const std::string stem = name.ends_with(".js") ? name.substr(0, name.size() - 3) : name;
    std::vector<fs::path> files;
    for (const fs::path& base : bases) {
        files.push_back((base / path_from(name)).lexically_normal());
        for (const char* ending :
             {".ts", ".js", ".tsx", ".jsx", ".mjs", ".json", "/index.ts", "/index.js"})
            files.push_back((base / path_from(stem + ending)).lexically_normal());
    }
    return files;
}

fs::path file_like(std::string_view source, const fs::path& importer,
                   const std::vector<fs::path>& files) {
    if (!may_be_its_own(source)) return {};
    std::vector<std::string> endings;
    for (const fs::path& meant : files_meant_by(source, importer.parent_path(), {"/"}))
        endings.push_back(lower_case(path_text(meant)));
    if (source.starts_with('@')) {
        // A package of a workspace, as in packages/maths/src/index.ts. None imports itself.
        const std::string package = lower_case('/' + split_at(source, "@/").back()) + "/src/";
        if (lower_case(path_text(importer)).find(package) == std::string::npos)
            endings.insert(endings.end(), {package + "index.ts", package + "index.js"});
    }
    std::set<fs::path> found;
    for (const fs::path& file : files) {
        const std::string path = lower_case(path_text(file));
        const auto ends_it = [&path](const std::string& ending) { return path.ends_with(ending); };
        if (file != importer && std::ranges::any_of(endings, ends_it)) found.insert(file);
    }
    return found.size() == 1 ? *found.begin() : fs::path();
}

void find_imports(ImportFinder& finder, std::string_view text, const ImportedFile& from) {
    const std::string code = scripts_of_page(std::string(text));
    const Tokens tokens(code, Language::javascript);
    const fs::path folder = from.file.parent_path().lexically_normal();
    const std::vector<fs::path> tops = finder.folders_upwards();
    const auto add = [&](const fs::path& file) {
        return file.extension() != ".html" &&
               finder.add(tops.front(), file.lexically_relative(tops.front()));
    };
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        std::vector<std::string> sources = required_at(tokens, at);
        if (tokens.at(at).kind == Token::Kind::text && tokens.is_any(at - 1, " from import "))
            sources.emplace_back(tokens.at(at).inside_quotes());
        for (const std::string& source : sources) {
            const bool is_an_asset = is_among(path_text(path_from(source).extension()),
                                              " .png .jpg .svg .gif .css .scss .mp3 .wav .ogg ");
            if (is_an_asset || std::ranges::any_of(files_meant_by(source, folder, tops), add) ||
                !may_be_its_own(source))
                continue;
            const fs::path top = top_of_the_game(finder);
            const fs::path like = file_like(source, from.file.lexically_normal(),
                                            finder.files_below(top.empty() ? tops.front() : top));
            if ((like.empty() || !add(like)) && source.starts_with('.'))
                finder.missing.insert(source);
        }
    }
    // Only the user's own file is asked about before it is read.
    if (from.text.empty() && !text.empty())
        add_scripts_with_its_globals(finder, std::string(text), from.file);
}

}  // namespace graze::code::js
