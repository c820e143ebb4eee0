// Finds the files that a Lua file requires, and those of its game that set the globals it uses.
#include <algorithm>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "graze/code/languages/lua/lua.hpp"
#include "graze/code/languages/lua/statements.hpp"
#include "graze/io/source.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

namespace fs = std::filesystem;

struct LuaFile {
    LuaFile(fs::path its_path, std::string its_text)
        : path(std::move(its_path)),
          text(std::move(its_text)),
          tokens(text, Language::lua),
          syntax(tokens),
          locals(syntax.top_locals()),
          globals(syntax.globals()) {}

    fs::path path;
    std::string text;
    Tokens tokens;
    LuaSyntax syntax;
    std::multimap<std::string, const LuaStatement*> locals;
    std::multimap<std::string, const LuaStatement*> globals;
};

/// A call that loads another file.
struct LuaRequest {
    std::string name;       ///< Such as "lib/vec". Empty if its end is worked out as the code runs.
    bool is_whole = false;  ///< Otherwise it is joined to something, such as its own package.
};

std::optional<LuaRequest> lua_request_at(const Tokens& tokens, std::size_t at) {
    const bool is_loves = tokens[at] == "load" && tokens[at - 2] == "filesystem";
    if (!is_loves && !tokens.is_any(at, " require dofile loadfile import ")) return std::nullopt;
    const bool is_protected = tokens[at + 1] == "," && tokens[at - 2] == "pcall";
    const bool has_brackets = tokens[at + 1] == "(";
    const std::size_t first = at + (has_brackets || is_protected ? 2 : 1);
    const std::size_t last = has_brackets ? tokens.partner(at + 1) - 1 : first;
    if (!has_brackets && tokens.at(first).kind != Token::Kind::text) return std::nullopt;
    std::string name(tokens.at(last).inside_quotes());
    if (name.ends_with(".lua")) name.resize(name.size() - 4);
    return LuaRequest{joined_text(split_at(name, "./\\"), "/"), first == last};
}

class LuaProject {
public:
    LuaProject(ImportFinder& finder, std::string_view text, const fs::path& file)
        : finder_(finder), folders_(finder.folders_upwards()), top_(finder.top({"main.lua"})) {
        if (!top_.empty()) {
            folders_.erase(std::ranges::find(folders_, top_), folders_.end());
            folders_.insert(folders_.begin(), top_);
        }
        own_ = (files_[file] = std::make_unique<LuaFile>(file, std::string(text))).get();
    }

    void add_what_it_needs() {
        added_.insert(own_);
        waiting_.emplace_back(own_, Stretch{0, own_->tokens.size()});
        for (; !waiting_.empty(); waiting_.pop_front())
            follow(*waiting_.front().first, waiting_.front().second);
    }

private:
    struct Found {
        const LuaFile* file = nullptr;
        fs::path folder;
    };

    /// Null if it is not there, or may not be read.
    const LuaFile* file_at(const fs::path& path) {
        const auto [known, is_new] = files_.try_emplace(path);
        if (is_new && finder_.may_read(path) && finder_.text_of(path).size() <= bytes_left_) {
            bytes_left_ -= finder_.text_of(path).size();
            known->second = std::make_unique<LuaFile>(path, finder_.text_of(path));
        }
        return known->second.get();
    }

    Found find(const LuaRequest& request, const LuaFile& from) {
        if (request.name.empty()) return {};
        std::vector<fs::path> folders = folders_;
        const fs::path beside = from.path.parent_path();
        folders.insert(request.is_whole ? folders.end() : folders.begin(),
                       {beside, beside.parent_path()});
        // Only a name that is joined to a package's may lead out of the folders above this file.
        if (request.is_whole) folders.pop_back();
        for (const fs::path& folder : folders) {
            for (const char* ending : {".lua", "/init.lua"}) {
                if (const LuaFile* file = file_at(folder / path_from(request.name + ending)))
                    return {file, folder};
            }
        }
        // A game may add to package.path, or be written where capitals do not matter.
        if (top_.empty()) return {};
        const std::string ending = lower_case('/' + request.name + ".lua");
        for (const fs::path& file : finder_.files_below(top_)) {
            if (!lower_case(path_text(file)).ends_with(ending)) continue;
            const std::string whole = path_text(file);
            return {file_at(file), path_from(whole.substr(0, whole.size() - ending.size()))};
        }
        return {};
    }

    /// The files that main.lua loads. It has none unless this file is among them, since a folder
    /// may hold the work of several people.
    const std::vector<const LuaFile*>& game() {
        if (game_) return *game_;
        std::vector<const LuaFile*>& files = game_.emplace();
        const auto note = [&files](const LuaFile* file) {
            if (file != nullptr && std::ranges::count(files, file) == 0) files.push_back(file);
        };
        if (!top_.empty()) note(file_at(top_ / "main.lua"));
        bool works_out_names = false;
        for (std::size_t next = 0; next < files.size(); ++next) {
            const LuaFile& file = *files[next];
            for (std::size_t at = 0; at < file.tokens.size(); ++at) {
                const std::optional<LuaRequest> request = lua_request_at(file.tokens, at);
                if (!request) continue;
                note(find(*request, file).file);
                works_out_names = works_out_names || request->name.empty();
            }
        }
        if (works_out_names) {
            for (const fs::path& file : finder_.files_below(top_)) note(file_at(file));
        }
        if (std::ranges::count(files, own_) == 0) files.clear();
        return files;
    }

    /// Null if no file sets it, or if two set it in different ways.
    const LuaFile* setter_of(const std::string& global) {
        const LuaFile* found = nullptr;
        std::string how;
        for (const LuaFile* file : game()) {
            const auto setting = file->globals.find(global);
            if (setting == file->globals.end()) continue;
            const std::string its_way = file->tokens.joined(setting->second->all);
            if (found != nullptr && its_way != how) return nullptr;
            if (found == nullptr) found = file;
            how = its_way;
        }
        return found;
    }

    void add(const Found& found) {
        const fs::path name = found.file->path.lexically_relative(found.folder);
        if (found.file != own_) finder_.add(found.folder, name);
    }

    /// Follows only the statements of a file that make this variable.
    void follow_variable(const LuaFile& file, const std::string& name) {
        if (!followed_.emplace(&file, name).second) return;
        for (const LuaStatement& statement : file.syntax.statements) {
            const auto is_it = [&](Stretch target) { return file.syntax.root_of(target) == name; };
            if ((!statement.parent || file.syntax.is_in_set_up(statement)) &&
                std::ranges::any_of(statement.targets, is_it))
                waiting_.emplace_back(&file, statement.all);
        }
    }

    void follow_name(const LuaFile& file, std::size_t at) {
        const std::string name = file.syntax.root_of({at, at + 3});
        if (file.locals.contains(name) || file.globals.contains(name)) {
            if (!added_.contains(&file)) follow_variable(file, name);
        } else if (name != "love" && name != "self") {
            follow_its_setter(name, name);
        }
        // One file may add a function to another's table.
        if (file.tokens.is_any(at + 1, " . : ") && name == file.tokens[at] && name != "love" &&
            !file.locals.contains(name) && !file.globals.contains(lua_member_at(file.tokens, at)))
            follow_its_setter(lua_member_at(file.tokens, at), name);
    }

    void follow_its_setter(const std::string& global, const std::string& root) {
        const LuaFile* setter = asked_.insert(global).second ? setter_of(global) : nullptr;
        if (setter == nullptr || setter == own_) return;
        add({setter, top_});
        follow_variable(*setter, root);
    }

    void follow(const LuaFile& file, Stretch stretch) {
        const std::set<std::string_view> inner = inner_names(file, stretch);
        for (std::size_t at = stretch.begin; at < stretch.end; ++at) {
            if (const std::optional<LuaRequest> request = lua_request_at(file.tokens, at)) {
                follow_request(*request, file);
            } else if (is_a_lua_variable(file.tokens, at) && !inner.contains(file.tokens[at])) {
                follow_name(file, at);
            }
        }
    }

    void follow_request(const LuaRequest& request, const LuaFile& from) {
        const Found found = find(request, from);
        if (found.file != nullptr) {
            add(found);
            if (added_.insert(found.file).second)
                waiting_.emplace_back(found.file, Stretch{0, found.file->tokens.size()});
        } else if (!request.name.empty() &&
                   !is_among(request.name, " bit ffi jit utf8 math string table table/new ")) {
            finder_.missing.insert(request.name + ".lua");
        }
    }

    /// The parameters, and the locals that are not at the top.
    static std::set<std::string_view> inner_names(const LuaFile& file, Stretch stretch) {
        const Tokens& tokens = file.tokens;
        std::set<std::string_view> names;
        for (std::size_t at = stretch.begin; at < stretch.end; ++at) {
            if (!tokens.is_any(at, " local for function ")) continue;
            std::size_t name =
                tokens[at] == "function" ? tokens.find({at, stretch.end}, " ( ") : at;
            do {
                if (!file.locals.contains(std::string(tokens[name + 1])))
                    names.insert(tokens[name + 1]);
                name += 2;
            } while (tokens[name] == ",");
        }
        return names;
    }

    ImportFinder& finder_;
    std::vector<fs::path> folders_;  ///< In which a name is looked for.
    fs::path top_;                   ///< That holds main.lua. Empty if none does.
    std::size_t bytes_left_ = 4U << 20U;
    std::map<fs::path, std::unique_ptr<LuaFile>> files_;
    const LuaFile* own_ = nullptr;
    std::optional<std::vector<const LuaFile*>> game_;
    std::set<const LuaFile*> added_;  ///< That are needed whole.
    std::set<std::string> asked_;
    std::set<std::pair<const LuaFile*, std::string>> followed_;
    std::deque<std::pair<const LuaFile*, Stretch>> waiting_;
};

}  // namespace

void find_lua_imports(ImportFinder& finder, std::string_view text, const ImportedFile& from) {
    // What a neighbour needs depends on what is needed of it, so all is found from the first file.
    if (from.text.empty() && !text.empty()) LuaProject(finder, text, from.file).add_what_it_needs();
}

std::string module_name(const Neighbour& neighbour) {
    std::vector<std::string> parts = split_at(path_text(neighbour.name), "./\\");
    parts.pop_back();
    if (parts.size() > 1 && parts.back() == "init") parts.pop_back();
    return joined_text(parts, ".");
}

}  // namespace graze::code
