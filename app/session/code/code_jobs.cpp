#include "session/code/code_jobs.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <utility>

#include "graze/code/read/adapter.hpp"
#include "graze/code/run/function_runner.hpp"
#include "graze/io/edited_file.hpp"

namespace graze {
namespace {

using Loaded = std::shared_ptr<const Algorithm>;

PlacedCode as_it_stands(const CodeFile& file) {
    PlacedCode placed{{file.id, compilable_text(file.bytes, file.text)}, file.setting};
    placed.setting.language = file.language;
    placed.setting.is_trusted = file.is_trusted;
    // Someone else's code sees only what came with it.
    if (file.is_from_a_link) placed.setting.access.own.emplace();
    if (!file.adapter.empty()) {
        placed.setting.adapter = {"adapter", file.adapter};
        placed.setting.corrections = {.touching = file.setting.corrections.touching};
    }
    return placed;
}

void add_what_it_found(Loading& result, const code::Entry& entry) {
    result.around = neighbourhood_of(*entry.program);
    const code::Outline& outline = entry.program->outline;
    const code::Function* adapter = code::adapter_in(outline);
    const code::Function& own = adapter != nullptr ? adapted_by(outline, *adapter) : entry.function;
    if (!own.is_elsewhere && &own != adapter) result.function_line = own.line;
}

Neighbourhood found_round(const PlacedCode& placed) {
    const code::Language language = placed.setting.language.value();
    if (!facts_of(language).has_functions || placed.source.text.size() > (1U << 20U)) return {};
    try {
        return neighbourhood_of(
            code::Program(placed.source, language, placed.setting.access, placed.setting.adapter));
    } catch (const InputError&) {
        return {};  // Loading it has said why.
    }
}

std::optional<PlacedCode> copy_that_lacks_files(const PlacedCode& placed) {
    try {
        PlacedCode copy = copied_with(placed, {});
        if (!found_round(copy).missing.empty()) return copy;
    } catch (const InputError&) {
        return std::nullopt;  // What it was told already still stands.
    }
    return std::nullopt;
}

Loading unjudged(const PlacedCode& placed, const Loaded& before, const InputError& error) {
    code::Setting setting = placed.setting;
    // Half-typed code must not take the user off to other shapes.
    if (before) {
        setting.types = before->types();
        setting.question = &before->asks();
    }
    return {.algorithm = code::not_judged(placed.source, setting, error), .placed = placed};
}

Job<Loading> load_from(PlacedCode placed, Loaded before) {
    Loading result{.placed = placed};
    try {
        // A slip in its pin line is otherwise placed after the end of the file.
        code::pins_in(placed.setting.adapter, placed.setting.language.value());
        Job<Loaded> loading = code::load_in_slices(placed.source, placed.setting);
        while (loading.resume()) {
            co_yield Pause{};
        }
        result.algorithm = loading.finish();
    } catch (const code::ScriptError& error) {
        result.error = result.in_brief(error.what());
        result.line = error.line;
    } catch (const InputError& error) {
        result = unjudged(placed, before, error);
    }
    const Runner* runner = result.algorithm ? result.algorithm->runner.get() : nullptr;
    if (const auto* function = dynamic_cast<const code::FunctionRunner*>(runner)) {
        add_what_it_found(result, function->entry());
    } else {
        result.around = found_round(placed);
    }
    co_return result;
}

/// It goes by the code's own id, and keeps the copy that it runs from.
Loaded under_its_id(const Algorithm& loaded, const std::string& id, const PlacedCode& placed) {
    const auto kept =
        std::make_shared<std::pair<std::shared_ptr<const void>, Algorithm>>(placed.copy, loaded);
    kept->second.id = id;
    return {kept, &kept->second};
}

}  // namespace

PlacedCode copied_with(PlacedCode placed, const ProjectFiles& files) {
    placed.copy = std::make_shared<const ScratchProject>(placed.source, files);
    placed.source.name = placed.copy->code_path();
    if (placed.setting.access.own) placed.setting.access.own = {placed.copy->top()};
    placed.setting.access.is_gathered = true;
    return placed;
}

std::string Loading::trouble() const {
    const code::Objection* objection = algorithm ? code::objection_of(*algorithm) : nullptr;
    return in_brief(objection != nullptr ? objection->cause : error);
}

std::string Loading::in_brief(std::string message) const {
    const std::string& path = placed.source.name;
    const std::size_t folder = path.find_last_of("/\\") + 1;
    // A short folder's name could be part of anything.
    const std::string sought = folder > 1 && path.starts_with('/') ? path.substr(0, folder) : path;
    if (folder == 0) return message;
    for (std::size_t at = 0; (at = message.find(sought, at)) != std::string::npos; ++at)
        message.erase(at, folder);
    return message;
}

Job<Loading> load_code(CodeFile file, Loaded before, std::string refusal, Cancelled cancelled) {
    PlacedCode placed = as_it_stands(file);
    placed.setting.cancelled = std::move(cancelled);
    if (!refusal.empty()) co_return unjudged(placed, before, code::NotJudged(refusal));
    const bool is_on_disk = file.origin == CodeFile::Origin::disk;
    Neighbourhood on_disk;
    if (!file.supplied.empty()) {
        if (is_on_disk) on_disk = found_round(placed);
        for (const auto& [path, text] : file.supplied.texts) {
            if (std::string real = file.real_path_of(path); !real.empty())
                on_disk.watched.push_back(std::move(real));
        }
        file.supplied.texts.merge(on_disk.files.texts);
        if (!on_disk.files.place.empty()) file.supplied.place = on_disk.files.place;
        placed = copied_with(placed, file.supplied);
    }
    Job<Loading> loading = load_from(placed, before);
    while (loading.resume()) {
        co_yield Pause{};
    }
    Loading result = loading.finish();
    // Only code that is in a folder is told which files it lacks.
    if (!is_on_disk && !placed.copy && !result.trouble().empty()) {
        if (const std::optional<PlacedCode> alone = copy_that_lacks_files(placed)) {
            loading = load_from(*alone, before);
            while (loading.resume()) {
                co_yield Pause{};
            }
            result = loading.finish();
        }
    }
    if (!result.placed.copy) co_return result;
    result.around.watched = std::move(on_disk.watched);
    result.around.files.place = file.supplied.place;
    if (result.algorithm)
        result.algorithm = under_its_id(*result.algorithm, file.id, result.placed);
    co_return result;
}

Job<std::vector<classroom::Candidate>> try_functions(PlacedCode placed,
                                                     std::vector<std::string> functions,
                                                     Cancelled cancelled) {
    placed.setting.cancelled = std::move(cancelled);
    std::vector<classroom::Candidate> tried;
    tried.reserve(functions.size());
    for (const std::string& function : functions) {
        Job<classroom::Candidate> trial =
            classroom::try_candidate(placed.source, placed.setting, function);
        while (trial.resume()) {
            co_yield Pause{};
        }
        tried.push_back(trial.finish());
        co_yield tried;
    }
    co_return tried;
}

Job<std::string> write_adapter(PlacedCode placed, Cancelled cancelled) {
    placed.setting.cancelled = std::move(cancelled);
    Job<std::string> writing = code::adapter_for(placed.source, placed.setting);
    while (writing.resume()) {
        co_yield Pause{};
    }
    co_return writing.finish();
}

}  // namespace graze
