#include "session/code/script.hpp"

#include <algorithm>
#include <utility>

#include "graze/text/escape.hpp"

namespace graze {

int Script::line_in_adapter(int line) const {
    return max(0, line - 1 - static_cast<int>(std::ranges::count(text, '\n')));
}

bool Script::lacks_a_file() const {
    const std::string trouble = latest.trouble();
    return std::ranges::any_of(latest.around.missing, [&](const std::string& name) {
        return trouble.find(name) != std::string::npos;
    });
}

ProjectFiles Script::all_neighbours() const {
    ProjectFiles all = latest.around.files;
    for (const auto& [path, its_text] : supplied.texts) all.texts[path] = its_text;
    if (all.place.empty()) all.place = supplied.place;
    return all;
}

void Script::follow_up() {
    constexpr std::size_t most_watched = 100;
    watched_neighbours.clear();
    for (const std::string& path : latest.around.watched) {
        if (watched_neighbours.size() < most_watched) watched_neighbours.emplace_back(path);
    }
    used_files.reset();
    jobs->used_files.cancel();
    jobs->adapter.cancel();
    written.is_current = false;
    list_functions();
    if (is_being_typed || !can_have_an_adapter()) return;

    const bool could_help = latest.algorithm && !is_judged() && !lacks_a_file();
    if (!adapter.empty()) {
        shows_adapter = shows_adapter || could_help || line_in_adapter(latest.line) > 0;
    } else if (std::exchange(written.opens_itself, could_help) && !could_help) {
        shows_adapter = false;
    }
}

void Script::list_functions() {
    const bool is_as_tried = functions.text == text && functions.neighbours == latest.around.files;
    if (is_as_tried && !functions.names.empty() && adapter.empty()) return;
    jobs->functions.cancel();
    functions = {.text = text, .neighbours = latest.around.files};
    if (!latest.algorithm || !adapter.empty()) return;
    const code::CodeReading& read = *code::code_reading_of(*latest.algorithm);
    std::vector<std::string> names = read.functions;
    if (names.size() < 2) return;
    std::erase(names, "");
    functions.names = names;
    jobs->functions.start(
        [&](const Cancelled& cancelled) { return try_functions(latest.placed, names, cancelled); });
}

bool Script::collect_follow_ups() {
    if (auto verdicts = jobs->functions.take()) functions.verdicts = std::move(*verdicts);
    if (const std::optional<std::string> failure = jobs->functions.take_failure())
        functions.verdicts.resize(functions.names.size(), {.detail = *failure});
    if (auto used = jobs->used_files.take()) used_files = std::move(*used);
    if (jobs->used_files.take_failure()) used_files = UsedFiles{.are_enough = false};

    const bool is_wanted = (shows_adapter || written.opens_itself) && adapter.empty() &&
                           can_have_an_adapter() && !waits_for_consent && !is_loading() &&
                           latest.placed.setting.language;
    if (is_wanted && !std::exchange(written.is_current, true)) {
        jobs->adapter.start(
            [this](const Cancelled& cancelled) { return write_adapter(latest.placed, cancelled); });
    }
    const std::optional<std::string> failure = jobs->adapter.take_failure();
    const std::optional<std::string> made = jobs->adapter.take();
    if (!made && !failure) return false;
    written.failure = latest.in_brief(failure.value_or(""));
    // One that is in the file is edited there.
    if (written.opens_itself && !is_being_typed && made &&
        text.find(trimmed(*made)) == std::string::npos)
        shows_adapter = true;
    return std::exchange(written.text, made.value_or("")) != written.text && adapter.empty();
}

bool Script::find_used_files() {
    if (latest.around.files.empty() && supplied.empty()) return true;
    if (is_loading()) return false;
    if (!is_judged()) used_files = UsedFiles{.are_enough = false};
    if (!used_files && !jobs->used_files.busy()) {
        jobs->used_files.start([this](const Cancelled& cancelled) {
            return graze::find_used_files(latest, cancelled);
        });
    }
    return used_files.has_value();
}

bool Script::has_a_changed_neighbour() {
    bool any = false;
    for (WatchedFile& neighbour : watched_neighbours) any = neighbour.changed() || any;
    return any;
}

}  // namespace graze
