#include "session/code/scripts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "graze/analysis/wording.hpp"
#include "graze/code/languages/other_languages.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/code/run/program.hpp"
#include "graze/io/edited_file.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

using Loaded = std::shared_ptr<const Algorithm>;

/// `before` is what it loaded as last time, if it did.
Job<Scripts::Loading> load_code(Source source, code::Setting setting, Loaded before) {
    Job<Loaded> loading = code::load_in_slices(source, setting);
    try {
        while (loading.resume()) {
            co_yield Pause{};
        }
        co_return Scripts::Loading{loading.finish()};
    } catch (const code::ScriptError& error) {
        co_return Scripts::Loading{nullptr, error.what(), error.line};
    } catch (const InputError& error) {
        // Half-typed code must not take the user off to other shapes.
        if (before) {
            setting.types = before->types();
            setting.question = &before->asks();
        }
        co_return Scripts::Loading{code::not_judged(source, setting, error)};
    }
}

/// Empty while a pin line is half typed.
std::optional<code::Pins> own_pins(const CodeFile& file) {
    try {
        return code::pins_in({file.id, file.text}, file.language);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace

bool is_script(const Source& source) {
    if (code::language_of_file(source.name) || !code::other_language_of_file(source.name).empty())
        return true;
    const std::string_view start = trimmed(std::string_view(source.text).substr(0, 65536));
    return code::guess_language(source.text) ||
           (start.find_first_of("{[<") != 0 &&
            (start.find("function collide") != std::string_view::npos ||
             !code::other_language_of_text(start, code::Language::javascript).empty()));
}

bool can_run(code::Language language) {
    return code::is_sandboxed(language) || code::missing_toolchain(language).empty();
}

void Scripts::start(Entry& entry) {
    entry.due_in.reset();
    // What cannot be run here at all needs no consent, and is told why.
    entry.waits_for_consent = !entry.is_trusted && !code::is_sandboxed(entry.language) &&
                              (!facts_of(entry.language).has_functions || can_run(entry.language));
    if (entry.waits_for_consent) return entry.job->cancel();
    entry.job->start([&entry](const Cancelled& cancelled) {
        code::Setting setting = entry.setting;
        setting.language = entry.language;
        setting.is_trusted = entry.is_trusted;
        setting.cancelled = cancelled;
        return load_code({entry.id, compilable_text(entry.bytes, entry.text)}, std::move(setting),
                         entry.latest.algorithm);
    });
}

void Scripts::add(CodeFile file) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.id == file.id; });
    current_ = entries_.size();
    Entry& entry = entries_.emplace_back(Entry{std::move(file), ++revisions_});
    if (entry.origin == CodeFile::Origin::disk) entry.watch.emplace(entry.id);
    if (entry.watch && entry.is_placed) entry.watch->assume_changed();
    entry.job = std::make_unique<Background<Loading>>(scheduler_);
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
    std::erase_if(entries_, [id](const Entry& entry) { return entry.id == id; });
    current_ = max<std::size_t>(entries_.size(), 1) - 1;
    pane_is_open = pane_is_open && !entries_.empty();
}

const Scripts::Entry* Scripts::find(const std::string& id) const {
    const auto found = std::ranges::find(entries_, id, &Entry::id);
    return found != entries_.end() ? &*found : nullptr;
}

void Scripts::show(const std::string& id) {
    if (const Entry* entry = find(id)) current_ = static_cast<std::size_t>(entry - entries_.data());
}

void Scripts::edit(std::string text) {
    Entry& entry = entries_.at(current_);
    const std::optional<code::Pins> before = own_pins(entry);
    entry.text = std::move(text);
    // Whichever the user changed last, the pin line or the lists, has its way.
    if (own_pins(entry) != before) entry.setting.corrections = {};
    // Half a shell command can do harm.
    if (!facts_of(entry.language).has_functions) entry.is_trusted = false;
    entry.job->cancel();
    entry.due_in = facts_of(entry.language).is_compiled ? 0.4 : 0.1;
}

void Scripts::replace_text(std::string text) {
    edit(std::move(text));
    entries_.at(current_).revision = ++revisions_;
    start(entries_.at(current_));
}

void Scripts::correct(const code::Pins& corrections) {
    entries_.at(current_).setting.corrections = corrections;
    entries_.at(current_).is_corrected = true;
    start(entries_.at(current_));
}

void Scripts::rename(const std::string& id, Workbench& bench) {
    Entry& entry = entries_.at(current_);
    AlgorithmList& available = bench.lineup.available;
    // It keeps its row, or another algorithm's answers would take its place.
    if (const Loaded old = find_algorithm(entry.id, available)) {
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
    Entry& entry = entries_.at(current_);
    entry.language = language;
    entry.is_trusted = false;
    entry.setting.corrections = {};
    AlgorithmList& available = bench.lineup.available;
    if (const Loaded old = find_algorithm(entry.id, available)) {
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
    Entry& entry = entries_.at(current_);
    entry.origin = CodeFile::Origin::disk;
    entry.kept_text = entry.text;
    entry.bytes = std::move(bytes);
    entry.watch.emplace(path);
    if (path != id) rename(path, bench);
}

void Scripts::mark_modified(const std::string& id) {
    for (Entry& entry : entries_) {
        if (entry.id == id) entry.kept_text.clear();
    }
}

void Scripts::run() {
    entries_.at(current_).is_trusted = true;
    start(entries_.at(current_));
}

void Scripts::pass_time(double seconds) {
    for (Entry& entry : entries_) {
        if (entry.due_in && (*entry.due_in -= seconds) <= 0) start(entry);
    }
}

void Scripts::reload(Entry& entry, Workbench& bench) {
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
    for (Entry& entry : entries_) {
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

Loaded Scripts::collect(Workbench& bench, bool tab_has_the_pane) {
    Loaded newcomer;
    AlgorithmList& available = bench.lineup.available;
    for (Entry& entry : entries_) {
        std::optional<Loading> loaded = entry.job->take();
        if (const std::optional<std::string> failure = entry.job->take_failure()) {
            loaded = {
                code::not_judged({entry.id, entry.text}, entry.setting, InputError(*failure))};
        }
        if (!loaded) continue;
        entry.latest = *loaded;
        const bool was_placed = std::exchange(entry.is_placed, false);
        const Loaded old = find_algorithm(entry.id, available);
        std::erase(available, old);
        const bool is_in_view = tab_has_the_pane && pane_is_open && &entry == current();
        if (!loaded->algorithm) {
            // Its old answers would no longer be this code's, and a stand-in's could be taken for
            // them.
            if (old) {
                available.insert(available.begin(),
                                 code::out_of_order(*old, entry.text, loaded->error, loaded->line));
            }
            if (!is_in_view) bench.complain(loaded->error);
            continue;
        }
        const Algorithm& script = *loaded->algorithm;
        available.insert(available.begin(), loaded->algorithm);
        // A view says itself what is chosen.
        const bool is_as_shared =
            was_placed || (entry.origin == CodeFile::Origin::view && !entry.is_modified() && !old);
        const bool is_new = std::exchange(entry.is_to_be_introduced, false) || !old ||
                            &old->asks() != &script.asks() || old->types() != script.types();
        // The table shows one function, which must be the pane's. A level has room for several.
        if (!is_as_shared && is_new && (&entry == current() || script.asks().is_about_movers()))
            newcomer = loaded->algorithm;
        if (const code::Objection* objection = code::objection_of(script)) {
            if (!is_in_view) bench.complain(script.name + " is not judged. " + objection->cause);
        } else if (!is_in_view && !is_as_shared) {
            bench.tell(fmt::format("Loaded {}: {} for {}.", script.name,
                                   lower_case(script.asks().words.title), takes_text(script)));
        }
    }
    return newcomer;
}

bool Scripts::busy() const {
    return std::ranges::any_of(entries_, &Entry::is_loading);
}

}  // namespace graze
