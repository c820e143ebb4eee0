#include "session/disk_sync.hpp"

#include <fmt/format.h>

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "session/prompts.hpp"

namespace graze {
namespace {

/// A draft's place ends with its language's id.
code::Language language_of_draft(const std::string& place) {
    return code::language_named(place.substr(place.rfind(' ') + 1))
        .value_or(code::default_language);
}

}  // namespace

DiskSync::DiskSync(Session& session, const std::filesystem::path& config_folder)
    : session_(session),
      folder_(config_folder),
      saved_(load_settings(config_folder)),
      saved_progress_(load_progress(config_folder)),
      recovery_(config_folder.empty() ? "" : config_folder / "recovery", session.host.scheduler()) {
    session.settings = saved_;
    session.lessons.progress = saved_progress_;
    session.lessons.keep_progress = [this] { keep_progress(); };
}

void DiskSync::offer_abandoned_work() {
    const auto abandoned =
        std::make_shared<Recovery::Abandoned>(recovery_.find_abandoned(session_));
    for (const auto& [copy, reason] : abandoned->unreadable) {
        ask(session_, "A recovery copy cannot be read",
            fmt::format(
                "Graze stopped with unsaved work, and its copy is damaged:\n\n{}\n\nIt is text, so "
                "you may be able to mend it in an editor.",
                printable(reason)),
            // Enter and Esc both keep it.
            {{"Keep it"},
             {"Delete it", [path = copy](Session&) { Recovery::discard({path}); }},
             {"Close"}});
    }
    const std::vector<std::string> names = abandoned->names();
    if (names.empty()) return Recovery::discard(abandoned->copies);
    const Command restore = [this, abandoned](Session& session) {
        recovery_.restore(std::move(*abandoned), session);
    };
    ask(session_, "Restore unsaved work?",
        "Graze was closed while you were working on: " + joined_text(names, ", ") +
            ". Restoring shows that work in place of what is open now.",
        {{"Restore", restore},
         {"Discard", [abandoned](Session&) { Recovery::discard(abandoned->copies); }},
         {"Ask next time"}});
}

void DiskSync::keep_settings() {
    if (std::exchange(saved_, session_.settings) != session_.settings)
        save_settings(saved_, folder_);
}

bool DiskSync::keep_bookmark(const std::string& key) {
    if (folder_.empty()) throw InputError("Graze has no folder for its settings here.");
    Bookmark& bookmark = session_.lessons.progress[key];
    const StoredBookmark stored = store_bookmark(key, bookmark, saved_progress_[key], folder_);
    const bool has_news = stored.bookmark.drafts != bookmark.drafts;
    // The exercise is put down, so that the next frame takes it up with the other window's code.
    if (has_news) {
        session_.lessons.tutor.update(nullptr, session_.reading_language(),
                                      session_.lessons.progress, 0);
    }
    bookmark = saved_progress_[key] = stored.bookmark;
    for (const auto& [place, text] : stored.displaced) {
        const code::Language language = language_of_draft(place);
        const std::string id = session_.scripts.free_id("other-window", language);
        session_.scripts.add({.id = id,
                              .language = language,
                              .text = text,
                              .setting = {.types = PairTypes{}, .types_are_a_guess = true},
                              .is_placed = true});
        session_.bench.complain("Another window had other code for this exercise. That is now " +
                                id + ", in the Workbench's code pane.");
    }
    return has_news || !stored.displaced.empty();
}

bool DiskSync::keep_progress() {
    const std::string in_view =
        session_.lessons.step() != nullptr ? session_.lessons.course.key() : "";
    LessonsTab::Unkept unkept;
    bool has_news = false;
    for (const auto& [key, bookmark] : session_.lessons.progress) {
        const Bookmark& saved = saved_progress_[key];
        try {
            if (key == in_view || bookmark != saved) has_news = keep_bookmark(key) || has_news;
        } catch (const InputError& error) {
            unkept.cause = error.what();
            for (const auto& [place, text] : bookmark.drafts) {
                if (saved.drafts.contains(place) && saved.drafts.at(place) == text) continue;
                unkept.drafts.push_back(
                    {key + std::string(facts_of(language_of_draft(place)).extension), text});
            }
        }
    }
    const bool was_failing = !std::exchange(session_.lessons.unkept, unkept).cause.empty();
    if (was_failing == !unkept.cause.empty()) return has_news;
    if (!was_failing)
        session_.bench.complain("Your progress and code are not being kept. " + unkept.cause);
    return true;
}

bool DiskSync::sync() {
    if (const auto failure = recovery_.take_failure()) {
        // A page says itself what is wrong with the browser's storage.
        if (!session_.host.is_a_page())
            session_.bench.complain("Unsaved work is not being backed up. " + *failure);
        return true;
    }
    if (session_.pointer.is_down()) return false;
    keep_settings();
    const bool progress_changed = keep_progress();
    recovery_.keep(session_);
    // A question about saving must be about what was there when it was asked.
    if (!session_.prompts.empty()) return progress_changed;
    const bool script_changed = session_.scripts.reload_changed(session_.bench);
    return session_.lessons.files.reload_if_changed(session_) || script_changed || progress_changed;
}

bool DiskSync::flush() {
    keep_settings();
    keep_progress();
    recovery_.keep(session_);
    return recovery_.writing();
}

void DiskSync::finish() {
    keep_settings();
    keep_progress();
    recovery_.discard_own();
}

}  // namespace graze
