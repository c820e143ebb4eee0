#include "state/scripts.hpp"

#include <fmt/format.h>

#include "graze/io/input_error.hpp"
#include "graze/script/script.hpp"
#include "graze/text/escape.hpp"
#include "state/findings.hpp"

namespace graze {
namespace {

/// Chooses a script that has just been opened, on shapes that it fits.
void introduce(Workbench& bench, const Algorithm& script) {
    Findings findings;
    findings.update(bench);
    if (findings.active() == nullptr || !script.fits(findings.active()->pair)) {
        bench.visit(scene_of(sample_pair({script.first.value(), script.second.value()}),
                             "Shapes for " + script.name));
    }
    bench.choose(script.id);
}

}  // namespace

bool is_script(const Source& source) {
    const std::string_view start = trimmed(std::string_view(source.text).substr(0, 65536));
    return lower_case(source.name).ends_with(".lua") ||
           (start.find_first_of("{[<") != 0 &&
            start.find("function collide") != std::string_view::npos);
}

void Scripts::load(Workbench& bench, const Entry& entry) {
    AlgorithmList& available = bench.lineup.available;
    // The old version goes even if the new one fails: its answers would no longer be the file's.
    const bool is_new = std::erase_if(available, [&](const auto& algorithm) {
                            return algorithm->id == entry.file.path();
                        }) == 0;
    try {
        const auto algorithm = script::load(read_source(entry.file.path()), entry.kinds);
        available.insert(available.begin(), algorithm);
        if (is_new) introduce(bench, *algorithm);
        bench.tell(fmt::format("Loaded {} for a {} and a {}. It reloads when you save it.",
                               algorithm->name, name_of(*algorithm->first),
                               name_of(*algorithm->second)));
    } catch (const InputError& error) {
        bench.notice = {error.what(), true};
    }
}

void Scripts::open(Workbench& bench, const std::string& path, PairKinds kinds) {
    std::erase_if(watched_, [&](const Entry& entry) { return entry.file.path() == path; });
    load(bench, watched_.emplace_back(Entry{WatchedFile(path), kinds}));
}

bool Scripts::reload_changed(Workbench& bench) {
    bool any = false;
    for (Entry& entry : watched_) {
        if (!entry.file.changed()) continue;
        load(bench, entry);
        any = true;
    }
    return any;
}

void Scripts::close_all(Workbench& bench) {
    watched_.clear();
    bench.lineup.available = catalogue();
}

}  // namespace graze
