#include "session/scripts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>

#include "graze/analysis/wording.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

using Loaded = std::shared_ptr<const Algorithm>;

Job<Loaded> load_file(std::string path, script::Setting setting) {
    Job<Loaded> loading = script::load_in_slices(read_source(path), setting);
    while (loading.resume()) {
        co_yield Pause{};
    }
    co_return loading.finish();
}

}  // namespace

bool is_script(const Source& source) {
    const std::string_view start = trimmed(std::string_view(source.text).substr(0, 65536));
    return lower_case(source.name).ends_with(".lua") ||
           (start.find_first_of("{[<") != 0 &&
            start.find("function collide") != std::string_view::npos);
}

void Scripts::open(const std::string& path, script::Setting setting) {
    std::erase_if(watched_, [&](const Entry& entry) { return entry.file.path() == path; });
    watched_.push_back(
        {WatchedFile(path), setting, std::make_unique<Background<Loaded>>(scheduler_)});
    watched_.back().loading->start(load_file(path, setting));
}

void Scripts::open_shared(const Source& source, script::Setting setting) {
    std::erase_if(watched_, [&](const Entry& entry) { return entry.file.path() == source.name; });
    watched_.push_back({WatchedFile(source.name), setting,
                        std::make_unique<Background<Loaded>>(scheduler_), true});
    watched_.back().loading->start(script::load_in_slices(source, setting));
}

void Scripts::close_shared(Workbench& bench) {
    AlgorithmList& available = bench.lineup.available;
    for (const Entry& entry : watched_) {
        if (entry.is_shared) std::erase(available, find_algorithm(entry.file.path(), available));
    }
    std::erase_if(watched_, [](const Entry& entry) { return entry.is_shared; });
}

bool Scripts::reload_changed() {
    for (Entry& entry : watched_) {
        if (!entry.is_shared && entry.file.changed())
            entry.loading->start(load_file(entry.file.path(), entry.setting));
    }
    return busy();
}

Loaded Scripts::collect(Workbench& bench) {
    Loaded newcomer;
    AlgorithmList& available = bench.lineup.available;
    for (Entry& entry : watched_) {
        const std::optional<Loaded> loaded = entry.loading->take();
        const std::optional<std::string> failure = entry.loading->take_failure();
        if (!loaded && !failure) continue;
        // The old version goes even if the new one fails: its answers would no longer be the
        // file's.
        const Loaded old = find_algorithm(entry.file.path(), available);
        std::erase(available, old);
        if (!loaded) {
            bench.complain(failure.value());
            continue;
        }
        const Algorithm& script = **loaded;
        if (entry.is_shared) {
            Algorithm shared = script;
            shared.origin = "A Lua script that came with this view";
            shared.summary = "Step through shows its code.";
            if (old) {
                bench.complain(
                    fmt::format("The view's {} has taken the place of your script of that name. "
                                "Open yours again to go back.",
                                script.name));
            }
            available.insert(available.begin(),
                             std::make_shared<const Algorithm>(std::move(shared)));
            continue;
        }
        available.insert(available.begin(), *loaded);
        if (!old || &old->asks() != &script.asks() || old->types() != script.types())
            newcomer = *loaded;
        bench.tell(fmt::format("Loaded {}: {} for {}. It reloads when you save it.", script.name,
                               lower_case(script.asks().words.title), takes_text(script)));
    }
    return newcomer;
}

void Scripts::close_all(Workbench& bench) {
    watched_.clear();
    bench.lineup.available = catalogue();
}

bool Scripts::busy() const {
    return std::any_of(watched_.begin(), watched_.end(),
                       [](const Entry& entry) { return entry.loading->busy(); });
}

}  // namespace graze
