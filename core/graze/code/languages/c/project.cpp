#include "graze/code/languages/c/project.hpp"

#include <algorithm>
#include <fstream>
#include <map>

#include "graze/code/languages/c/declarations.hpp"
#include "graze/code/languages/c/engines.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

/// What Microsoft's compiler and C have, and GCC's C++ lacks.
constexpr std::string_view other_dialects = R"(#define __forceinline inline
#define __declspec(x)
#define __cdecl
#define __stdcall
#define __fastcall
#define __vectorcall
#define __int64 long long
#ifdef __cplusplus
#define restrict __restrict
#endif
)";

std::string signature_of(const CDeclaration& function, const Tokens& tokens) {
    std::string text = fmt::format("{}::{}", function.qualifier, function.name());
    for (Stretch parameter : tokens.split_at_commas(tokens.inside(function.opening), true)) {
        if (parameter.end > parameter.begin + 1 && tokens.at(parameter.end - 1).is_word())
            --parameter.end;
        text += ',';
        text += tokens.joined(parameter);
    }
    return text;
}

/// What an adapter declares that its file uses and lacks, such as a type from a missing header.
std::vector<Stretch> supplied_by_its_adapter(const Program& program) {
    if (program.adapter.text.empty()) return {};
    const Tokens& tokens = program.outline.tokens;
    const auto is_the_adapters = [&](std::size_t at) {
        return at < program.outline.own_tokens && program.is_in_its_adapter(tokens.at(at).line);
    };
    std::set<std::string_view> undeclared;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (!is_the_adapters(at)) undeclared.insert(tokens[at]);
    }
    const CDeclarations declarations(tokens);
    for (const CDeclaration& one : declarations.all) {
        for (const std::string& name : one.names) {
            if (!is_the_adapters(one.start) && !one.parent) undeclared.erase(name);
        }
    }
    std::vector<Stretch> supplied;
    for (const CDeclaration& one : declarations.all) {
        const auto is_lacking = [&undeclared](const std::string& name) {
            return !name.empty() && undeclared.contains(name) &&
                   !lower_case(name).starts_with("graze");
        };
        if (is_the_adapters(one.start) && !one.parent && !one.is_in_a_namespace &&
            one.qualifier.empty() && std::ranges::any_of(one.names, is_lacking))
            supplied.push_back(one.all);
    }
    return supplied;
}

std::vector<Stretch> adapters_in(const Program& program) {
    std::vector<Stretch> adapters;
    if (!program.outline.mentions("graze_call")) return adapters;
    const CDeclarations declarations(program.outline.tokens);
    for (const CDeclaration& one : declarations.all) {
        if (one.name() == "graze_call" && !one.parent && !one.is_in_a_namespace &&
            one.all.end <= program.outline.own_tokens)
            adapters.push_back(one.all);
    }
    return adapters;
}

class ProjectWriter {
public:
    explicit ProjectWriter(const Build& build) : build_(build), program_(*build.entry.program) {
        files_.push_back(program_.folder / path_from(program_.source.name).filename());
        for (const Neighbour& neighbour : program_.neighbours)
            files_.push_back(neighbour.file.lexically_normal());
    }

    std::string write(const std::string& bindings) {
        std::string text = implementation_macros(program_) + usual_includes(program_);
        if (holds_any(bindings, {"std::vector"})) text += "#include <vector>\n";
        text += fmt::format("{}#line 1 \"{}\"\n{}{}\n#line 1 \"{}\"\n{}\n", other_dialects,
                            bindings_part, driver_text("bindings.h"), driver_text("making.h"),
                            stand_in_part, surroundings_of(program_));
        text += taken(supplied_by_its_adapter(program_));
        const std::vector<const Neighbour*> sources = sources_needed(program_, bindings);
        // It comes after the other sources, so that it can set a global that no header declares.
        const std::string adapter = sources.empty() ? "" : taken(adapters_in(program_));
        // A file may count on what is included before it, in the file that takes it in.
        for (std::size_t i = 1; i < files_.size(); ++i) {
            const bool holds_it = (i == 1 && is_a_source(files_[i]) &&
                                   program_.text.find("#include \"") == std::string::npos) ||
                                  (!is_a_source(files_[0]) && files_[i].stem() == files_[0].stem());
            if (holds_it && is_of_its_language(files_[i])) text += including(i);
        }
        text += including(0);
        // Each source's macros end with it, but the bindings belong to the user's own.
        const Words own_macros = is_a_source(files_[0]) ? macros_only_of(program_.text) : Words();
        for (const std::string& name : own_macros)
            text += fmt::format("#pragma push_macro(\"{0}\")\n#undef {0}\n", name);
        for (const Neighbour* source : sources) {
            if (!is_of_its_language(source->file)) continue;
            text += including(1 + static_cast<std::size_t>(source - program_.neighbours.data()));
            for (const std::string& name : macros_only_of(source->text))
                text += fmt::format("#undef {}\n", name);
        }
        for (const std::string& name : own_macros)
            text += fmt::format("#pragma pop_macro(\"{}\")\n", name);
        text += fmt::format("{}#line 1 \"{}\"\n{}", adapter, bindings_part, bindings);
        while (!waiting_.empty()) {
            const std::size_t next = waiting_.back();
            waiting_.pop_back();
            put(fmt::format("file{}.h", next), copy_of(next));
        }
        const std::string name = "project" + std::string(facts_of(program_.language).extension);
        put(name, text);
        return build_.folder.path(name);
    }

private:
    /// Cuts these out of the user's file, to be put elsewhere.
    std::string taken(const std::vector<Stretch>& declarations) {
        const Tokens& tokens = program_.outline.tokens;
        std::string text;
        for (const Stretch one : declarations) {
            const Token& first = tokens.at(one.begin);
            const std::size_t end = tokens.at(one.end - 1).end_offset();
            text += fmt::format("#line {} \"{}\"\n{}\n", first.line, own_part,
                                own_text_.substr(first.offset, end - first.offset));
            blank_out(own_text_, first.offset, end);
        }
        return text;
    }

    /// Those that a source defines, but for any that a header may define too.
    Words macros_only_of(std::string_view source) const {
        Words names;
        for (const Token& token : split_into_tokens(source, program_.language)) {
            if (directive_name(token) != "define") continue;
            const Words words = split_at(token.text, "# \t\r\n(/\\");
            if (words.size() < 2 || words[1].starts_with('_') || words[1].starts_with("M_") ||
                is_among(words[1], " NULL bool true false "))
                continue;
            const auto has_it = [&](const Neighbour& one) {
                return !is_a_source(one.file) &&
                       one.text.find("define " + words[1]) != std::string::npos;
            };
            if (std::ranges::none_of(program_.neighbours, has_it)) names.push_back(words[1]);
        }
        return names;
    }

    bool is_of_its_language(const std::filesystem::path& file) const {
        return program_.language == Language::cpp || file.extension() == ".c";
    }

    /// Unlike WorkFolder::write(), it does not wait for the disk, since there may be hundreds.
    void put(const std::string& name, const std::string& text) const {
        std::ofstream file(path_from(build_.folder.path(name)), std::ios::binary);
        if (!(file << text << std::flush)) build_.folder.write(name, text);
    }

    std::string including(std::size_t file) {
        // A neighbour may include the user's file in turn.
        if (files_[file] == files_[0]) file = 0;
        if (seen_.insert(file).second) waiting_.push_back(file);
        return fmt::format("#include \"file{}.h\"\n", file);
    }

    std::string including_if_there(const Include& include) {
        const std::string spelled =
            include.is_quoted ? '"' + include.name + '"' : '<' + include.name + '>';
        const auto [found, is_new] = outsiders_.emplace(spelled, outsiders_.size());
        const std::string name = fmt::format("outside{}.h", found->second);
        if (is_new) {
            put(name, fmt::format("#if __has_include({0})\n#include {0}\n#else\n{1}{2}\n#endif\n",
                                  spelled, absent_mark, include.name));
        }
        return fmt::format("#include \"{}\"\n", name);
    }

    /// Empty to drop the line.
    std::string in_place_of(const Include& include, std::size_t file) {
        if (is_an_engines_header(include, files_[file])) return "";
        const std::optional<std::size_t> meant =
            include.is_standard() ? std::nullopt : file_meant(include, files_[file], files_);
        std::string line = meant ? including(*meant) : including_if_there(include);
        line.pop_back();
        return line;
    }

    std::string copy_of(std::size_t file) {
        const std::string& text = file == 0 ? own_text_ : program_.neighbours[file - 1].text;
        std::string name = path_text(files_[file].filename());
        std::erase_if(name, [](char c) { return c == '"' || c == '\\' || c < ' '; });
        // Lists that are included again and again have such names. Any other file is wanted once.
        const bool repeats = name.ends_with(".def") || name.ends_with(".inc");
        std::string copy =
            fmt::format("{} // {}\n#line 1 \"{}\"\n", repeats ? "" : "#pragma once", file,
                        file == 0 ? std::string(own_part) : std::string(neighbour_mark) + name);
        std::size_t done = 0;
        for (const Token& token : split_into_tokens(text, program_.language)) {
            const std::optional<Include> include = include_in(token);
            // An #error is most often about a platform, or a header that was left out. So is an
            // #include of a macro.
            if (!is_among(directive_name(token), " include error ")) continue;
            copy.append(text, done, token.offset - done);
            if (include) copy += in_place_of(*include, file);
            // A comment may start on this line, and end on another.
            done = token.offset +
                   std::min({token.text.find("/*"), token.text.find('\n'), token.text.size()});
        }
        return copy + text.substr(done) + "\n\n";
    }

    const Build& build_;
    const Program& program_;
    std::string own_text_ = program_.text;
    std::vector<std::filesystem::path> files_;  ///< The user's own, and then its neighbours.
    std::set<std::size_t> seen_;
    std::vector<std::size_t> waiting_;
    std::map<std::string, std::size_t> outsiders_;
};

}  // namespace

std::vector<const Neighbour*> sources_needed(const Program& program, std::string_view code) {
    if (std::ranges::none_of(program.neighbours, is_a_source, &Neighbour::file)) return {};
    std::string text = program.text;
    std::map<std::size_t, const Neighbour*> starts{{0, nullptr}};
    for (const Neighbour& neighbour : program.neighbours) {
        if (neighbour.first_line == 0 && Tokens(neighbour.text, program.language).unmatched())
            continue;
        text += "\n;\n";
        starts[text.size()] = &neighbour;
        text += neighbour.text;
    }
    std::unordered_set<std::string_view> names;
    for (const Token& token : split_into_tokens(code, program.language)) names.insert(token.text);
    // The macros are not expanded yet, so any of them may be used.
    for (const Token& token : split_into_tokens(text, program.language)) {
        if (directive_name(token) != "define") continue;
        for (const Token& word : split_into_tokens(token.text.substr(1), program.language))
            names.insert(word.text);
    }
    const Tokens tokens(text, program.language);
    CDeclarations declarations(tokens);
    declarations.mark_needed(std::move(names));
    std::vector<const Neighbour*> sources;
    // A file that defines a function again is another version, and no part of the same build.
    std::map<std::string, const Neighbour*> definers;
    std::set<const Neighbour*> rivals;
    for (const CDeclaration& one : declarations.all) {
        const Neighbour* file = std::prev(starts.upper_bound(tokens.at(one.start).offset))->second;
        const bool is_a_function = one.kind == CDeclaration::Kind::function;
        if (!one.is_needed || !one.is_a_definition || one.parent || rivals.contains(file) ||
            tokens.is_any(one.start, " static inline ") ||
            (!is_a_function && one.kind != CDeclaration::Kind::variable))
            continue;
        if (is_a_function && (!one.is_in_a_namespace || !one.qualifier.empty()) &&
            definers.emplace(signature_of(one, tokens), file).first->second != file) {
            rivals.insert(file);
            std::erase_if(definers, [file](const auto& entry) { return entry.second == file; });
        }
        if (file != nullptr && is_a_source(file->file) &&
            (sources.empty() || sources.back() != file))
            sources.push_back(file);
    }
    std::erase_if(sources, [&rivals](const Neighbour* file) { return rivals.contains(file); });
    return sources;
}

std::string write_project(const Build& build, const std::string& bindings) {
    return ProjectWriter(build).write(bindings);
}

}  // namespace graze::code
