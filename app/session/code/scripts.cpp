#include "session/code/scripts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "graze/analysis/wording.hpp"
#include "graze/code/languages/other_languages.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/import/level_parts.hpp"
#include "graze/io/edited_file.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

/// Empty while a pin line is half typed.
std::optional<code::Pins> own_pins(const CodeFile& file) {
    try {
        return code::pins_in({file.id, file.text}, file.language);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void wait_for_a_pause(Script& script) {
    script.jobs->loading.cancel();
    script.jobs->functions.cancel();
    script.functions.text.clear();
    script.is_being_typed = true;
    script.due_in = facts_of(script.language).is_compiled ? 0.4 : 0.1;
}

}  // namespace

bool is_script(const Source& source) {
    if (code::language_of_file(source.name) || !code::other_language_of_file(source.name).empty())
        return !is_part_of_a_level(source.name);
    const std::string_view start = trimmed(std::string_view(source.text).substr(0, 65536));
    return code::guess_language(source.text) ||
           (start.find_first_of("{[<") != 0 &&
            (start.find("function collide") != std::string_view::npos ||
             !code::other_language_of_text(start, code::Language::javascript).empty()));
}

bool is_mostly_new(std::string_view before, std::string_view after) {
    const auto same_start = std::ranges::mismatch(before, after).in2 - after.begin();
    const auto same_end =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).second -
        after.rbegin();
    return 2 * (same_start + same_end) < std::ssize(after);
}

bool can_run(code::Language language) {
    return code::is_sandboxed(language) || code::missing_toolchain(language).empty();
}

std::string Scripts::why_it_cannot_run(const CodeFile& file) const {
    const code::LanguageFacts& facts = facts_of(file.language);
    // Loading it names its real language.
    if (!facts.has_functions || !code::other_language_of_file(file.id).empty()) return "";
    if (!host_.is_a_page())
        return can_run(file.language) ? "" : code::missing_toolchain(file.language);
    if (facts.runs_in_a_page) return "";
    return fmt::format(
        "The page cannot run {0}. {0} needs the desktop program, which `./run` in Graze's source "
        "builds and opens, on Linux, macOS or WSL. The page runs {1}.",
        facts.title,
        code::languages_listed(&code::LanguageFacts::runs_in_a_page, &code::LanguageFacts::title,
                               " and "));
}

void Scripts::start(Script& entry) {
    entry.due_in.reset();
    // A page has only the files that were dropped, and a later drop takes the place of one.
    entry.setting.access.is_gathered = host_.is_a_page();
    if (!host_.is_a_page()) entry.prefer_real_neighbours();
    entry.refusal = why_it_cannot_run(entry);
    // What cannot be run here at all needs no consent, and is told why.
    entry.waits_for_consent =
        !entry.is_trusted && !code::is_sandboxed(entry.language) && entry.refusal.empty();
    if (entry.waits_for_consent) return entry.jobs->loading.cancel();
    entry.jobs->loading.start([&entry](const Cancelled& cancelled) {
        return load_code(entry, entry.latest.algorithm, entry.refusal, cancelled);
    });
}

void Scripts::add(CodeFile file) {
    std::erase_if(entries_, [&](const Script& entry) { return entry.id == file.id; });
    current_ = entries_.size();
    Script& entry = entries_.emplace_back(Script{std::move(file), ++revisions_});
    if (entry.origin == CodeFile::Origin::disk) entry.watch.emplace(entry.id);
    if (entry.watch && entry.is_placed) entry.watch->assume_changed();
    entry.written.revision = ++revisions_;
    entry.jobs = std::make_unique<Script::Jobs>(scheduler_);
    start(entry);
}

std::string Scripts::free_id(const std::string& stem, code::Language language) const {
    const std::string_view extension = facts_of(language).extension;
    std::string id = stem + std::string(extension);
    for (int copy = 2; find(id) != nullptr; ++copy)
        id = fmt::format("{}-{}{}", stem, copy, extension);
    return id;
}

void Scripts::close(const std::string& id, Workbench& bench) {
    std::erase(bench.lineup.available, find_algorithm(id, bench.lineup.available));
    std::erase_if(entries_, [id](const Script& entry) { return entry.id == id; });
    current_ = max<std::size_t>(entries_.size(), 1) - 1;
    pane_is_open = pane_is_open && !entries_.empty();
}

const Script* Scripts::find(const std::string& id) const {
    const auto found = std::ranges::find(entries_, id, &Script::id);
    return found != entries_.end() ? &*found : nullptr;
}

void Scripts::show(const std::string& id) {
    if (const Script* entry = find(id))
        current_ = static_cast<std::size_t>(entry - entries_.data());
}

void Scripts::edit(std::string text) {
    Script& entry = entries_.at(current_);
    const std::optional<code::Pins> before = own_pins(entry);
    entry.text = std::move(text);
    // Whichever the user changed last, the pin line or the lists, has its way.
    if (own_pins(entry) != before) entry.setting.corrections = {};
    // Half a shell command can do harm.
    if (!facts_of(entry.language).has_functions) entry.is_trusted = false;
    wait_for_a_pause(entry);
}

void Scripts::replace_text(std::string text) {
    edit(std::move(text));
    entries_.at(current_).revision = ++revisions_;
    entries_.at(current_).is_being_typed = false;
    start(entries_.at(current_));
}

void Scripts::set_project(std::vector<std::string> files) {
    entries_.at(current_).project = std::move(files);
}

void Scripts::supply(const ProjectFiles& files) {
    Script& entry = entries_.at(current_);
    for (const auto& [path, text] : files.texts) entry.supplied.texts[path] = text;
    entry.is_being_typed = entry.is_trusted = false;
    start(entry);
}

void Scripts::treat_as_pasted() {
    treat_as_fresh();
    entries_.at(current_).is_being_typed = false;
}

void Scripts::show_adapter(bool shown) {
    entries_.at(current_).shows_adapter = shown;
    entries_.at(current_).written.opens_itself = false;
}

void Scripts::edit_adapter(const std::string& text) {
    Script& entry = entries_.at(current_);
    if (is_mostly_new(entry.shown_adapter(), text)) entry.is_trusted = false;
    // An empty editor is still the user's, who may be about to paste.
    entry.adapter = text.empty() ? "\n" : text;
    entry.written.opens_itself = false;
    wait_for_a_pause(entry);
}

void Scripts::replace_adapter(std::string text) {
    Script& entry = entries_.at(current_);
    entry.written = {.dropped = std::exchange(entry.adapter, std::move(text)),
                     .revision = ++revisions_};
    entry.is_being_typed = false;
    start(entry);
}

void Scripts::adapter_was_saved(const std::string& id, const std::string& text,
                                const std::string& path) {
    for (Script& entry : entries_) {
        if (entry.id != id) continue;
        entry.kept_adapter = text;
        entry.written.saved_as = path;
    }
}

void Scripts::correct(const code::Pins& corrections) {
    entries_.at(current_).setting.corrections = corrections;
    entries_.at(current_).is_corrected = true;
    entries_.at(current_).is_being_typed = false;
    start(entries_.at(current_));
}

void Scripts::rename(const std::string& id, Workbench& bench) {
    Script& entry = entries_.at(current_);
    AlgorithmList& available = bench.lineup.available;
    // It keeps its row, or another algorithm's answers would take its place.
    if (const auto old = find_algorithm(entry.id, available)) {
        Algorithm renamed = *old;
        renamed.id = renamed.file = id;
        renamed.name = code::name_for(id, *code::code_reading_of(*old));
        std::ranges::replace(available, old, std::make_shared<const Algorithm>(std::move(renamed)));
    }
    entry.id = id;
    entry.latest = {};
    start(entry);
}

void Scripts::set_language(code::Language language, Workbench& bench) {
    Script& entry = entries_.at(current_);
    entry.language = language;
    entry.is_trusted = false;
    entry.setting.corrections = {};
    entry.functions = {};
    AlgorithmList& available = bench.lineup.available;
    if (const auto old = find_algorithm(entry.id, available)) {
        std::ranges::replace(available, old,
                             code::out_of_order(*old, entry.text, "It has not been run yet.", 0));
        // A level stops for a mover that gives no answer.
        entry.is_to_be_introduced = old->asks().is_about_movers();
    }
    rename(entry.watch ? std::string(entry.id)
                       : free_id(path_text(path_from(entry.id).stem()), language),
           bench);
}

void Scripts::saved_as(const std::string& path, std::string bytes, Workbench& bench) {
    const std::string id = entries_.at(current_).id;
    if (path != id && find(path) != nullptr) {
        close(path, bench);
        show(id);
    }
    Script& entry = entries_.at(current_);
    if (path_from(path).parent_path() != path_from(id).parent_path())
        entry.supplied = entry.all_neighbours();
    entry.origin = CodeFile::Origin::disk;
    entry.kept_text = entry.text;
    entry.bytes = std::move(bytes);
    entry.watch.emplace(path);
    if (path != id) rename(path, bench);
}

void Scripts::mark_modified(const std::string& id) {
    for (Script& entry : entries_) {
        if (entry.id == id) entry.kept_text.clear();
        if (entry.written.saved_as == id) entry.kept_adapter.clear();
    }
}

void Scripts::run() {
    entries_.at(current_).is_trusted = true;
    start(entries_.at(current_));
}

void Scripts::pass_time(double seconds) {
    for (Script& entry : entries_) {
        if (entry.due_in && (*entry.due_in -= seconds) <= 0) start(entry);
    }
}

void Scripts::reload(Script& entry, Workbench& bench) {
    std::string bytes = read_bytes(entry.id);
    const std::string text = editable_text(bytes);
    if (entry.is_modified() && text != entry.text) {
        if (bytes == entry.bytes) return;
        return bench.complain(entry.name() +
                              " has changed on disk. The code pane keeps your own changes; open "
                              "the file again to drop them.");
    }
    entry.bytes = std::move(bytes);
    entry.kept_text = text;
    const std::size_t shown =
        std::exchange(current_, static_cast<std::size_t>(&entry - entries_.data()));
    replace_text(text);
    current_ = shown;
}

bool Scripts::reload_changed(Workbench& bench) {
    bool any = false;
    for (Script& entry : entries_) {
        if (entry.has_a_changed_neighbour()) {
            any = true;
            entry.is_being_typed = false;
            start(entry);
        }
        if (!entry.watch || !entry.watch->changed()) continue;
        any = true;
        try {
            reload(entry, bench);
        } catch (const InputError& error) {
            bench.complain(error.what());
        }
    }
    return any;
}

Scripts::Newcomer Scripts::put_in_lineup(Script& entry, Workbench& bench, bool is_in_view) {
    AlgorithmList& available = bench.lineup.available;
    const Loading& loaded = entry.latest;
    const bool was_placed = std::exchange(entry.is_placed, false);
    const auto old = find_algorithm(entry.id, available);
    std::erase(available, old);
    if (!loaded.algorithm) {
        // Its old answers would no longer be this code's, and a stand-in's could be taken for them.
        if (old) {
            available.insert(available.begin(),
                             code::out_of_order(*old, entry.text, loaded.error, loaded.line));
        }
        if (!is_in_view) bench.complain(loaded.error);
        return {};
    }
    const Algorithm& script = *loaded.algorithm;
    available.insert(available.begin(), loaded.algorithm);
    // A view says itself what is chosen.
    const bool is_as_shared =
        was_placed || (entry.origin == CodeFile::Origin::view && !entry.is_modified() && !old);
    const bool is_fresh = entry.is_fresh;
    entry.is_fresh = is_fresh && !entry.is_judged();
    const bool is_new = std::exchange(entry.is_to_be_introduced, false) || !old ||
                        (is_fresh && entry.is_judged()) || &old->asks() != &script.asks() ||
                        old->types() != script.types();
    if (!is_in_view && !entry.is_judged()) {
        bench.complain(script.name + " is not judged. " + loaded.trouble());
    } else if (!is_in_view && !is_as_shared) {
        bench.tell(fmt::format("Loaded {}: {} for {}.", script.name,
                               lower_case(script.asks().words.title), takes_text(script)));
    }
    // The table shows one function, which must be the pane's. A level has room for several.
    if (is_as_shared || !is_new || (&entry != current() && !script.asks().is_about_movers()))
        return {};
    return {loaded.algorithm, is_fresh};
}

Scripts::Newcomer Scripts::collect(Workbench& bench, bool tab_has_the_pane) {
    Newcomer newcomer;
    for (Script& entry : entries_) {
        std::optional<Loading> loaded = entry.jobs->loading.take();
        if (const std::optional<std::string> failure = entry.jobs->loading.take_failure()) {
            loaded = {
                code::not_judged({entry.id, entry.text}, entry.setting, InputError(*failure))};
        }
        if (loaded) {
            entry.latest = std::move(*loaded);
            entry.follow_up();
            const bool is_in_view = tab_has_the_pane && pane_is_open && &entry == current();
            if (Newcomer one = put_in_lineup(entry, bench, is_in_view); one.algorithm)
                newcomer = std::move(one);
        }
        if (entry.collect_follow_ups()) entry.written.revision = ++revisions_;
    }
    return newcomer;
}

bool Scripts::find_used_files() {
    return std::ranges::all_of(entries_, &Script::find_used_files);
}

bool Scripts::busy() const {
    return survey.busy() || when_used_files_are_known ||
           std::ranges::any_of(entries_, [](const Script& entry) {
               return entry.is_loading() || entry.jobs->adapter.busy();
           });
}

}  // namespace graze
