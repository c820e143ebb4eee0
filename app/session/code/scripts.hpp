#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "graze/code/run/load.hpp"
#include "graze/support/background.hpp"
#include "state/watched_file.hpp"
#include "state/workbench.hpp"

namespace graze {

/// A user's code, as the code pane has it.
struct CodeFile {
    enum class Origin : std::uint8_t { disk, pane, view };

    std::string id;  ///< Its path, or a bare name if it has no file.
    code::Language language = code::default_language;
    Origin origin = Origin::pane;
    std::string text;
    std::string kept_text;  ///< What would not be lost with the window: its file's, or a starter.
    /// The user has pressed Run it, or gave it as a command. Code that cannot be confined waits for
    /// that.
    bool is_trusted = false;
    code::Setting setting;
    std::string bytes = {};     ///< Of its file, as the text began from them.
    bool is_corrected = false;  ///< The setting's corrections are this user's, and not a link's.
    bool is_placed = false;     ///< Its first loading leaves what is in view as it is.

    bool has_own_reading() const { return is_corrected && setting.corrections != code::Pins(); }
    bool is_modified() const { return text != kept_text; }
    std::string name() const { return path_text(path_from(id).filename()); }
};

/// By its name, or else by its text.
bool is_script(const Source& source);
/// Whether this machine has what the language needs.
bool can_run(code::Language language);

/// The user's code, kept in the lineup and loaded again when it changes. Loading runs it, so that
/// happens in the background.
class Scripts {
public:
    struct Loading {
        std::shared_ptr<const Algorithm> algorithm;
        std::string error;
        int line = 0;
    };

    struct Entry : CodeFile {
        std::uint64_t revision = 0;  ///< Differs after each change from outside the pane.
        Loading latest;
        bool waits_for_consent = false;
        bool is_to_be_introduced = false;  ///< Once it loads, though it has a row already.

        std::optional<WatchedFile> watch;
        std::optional<double> due_in;  ///< Seconds until typing counts as paused.
        std::unique_ptr<Background<Loading>> job;

        bool is_loading() const { return due_in || job->busy(); }
    };

    explicit Scripts(Scheduler& scheduler) : scheduler_(scheduler) {}

    bool pane_is_open = false;
    bool pane_has_focus = false;

    /// It takes the place of any with its id, and becomes the pane's. Code that does not load is
    /// kept all the same, so that mending it is enough.
    void add(CodeFile file);
    /// The first such id that is free.
    std::string free_id(const std::string& stem, code::Language language) const;
    void close(const std::string& id, Workbench& bench);

    const std::vector<Entry>& all() const { return entries_; }
    /// The pane's. Null if there are none.
    const Entry* current() const { return entries_.empty() ? nullptr : &entries_[current_]; }
    const Entry* find(const std::string& id) const;
    void show(const std::string& id);

    // Changes to the current one.
    void edit(std::string text);
    void replace_text(std::string text);
    void correct(const code::Pins& corrections);
    void set_language(code::Language language, Workbench& bench);
    void saved_as(const std::string& path, std::string bytes, Workbench& bench);
    /// For code whose file turns out not to have been written.
    void mark_modified(const std::string& id);
    /// Trusts it, and runs it now.
    void run();
    /// For text that is not what the user agreed to run.
    void withdraw_trust() { entries_.at(current_).is_trusted = false; }

    void pass_time(double seconds);
    /// Returns whether anything changed.
    bool reload_changed(Workbench& bench);
    /// Puts what has loaded into the lineup. Returns an algorithm that is new, or is now about
    /// other shapes or another question.
    std::shared_ptr<const Algorithm> collect(Workbench& bench, bool tab_has_the_pane);

    bool empty() const { return entries_.empty(); }
    bool busy() const;

private:
    static void start(Entry& entry);
    void rename(const std::string& id, Workbench& bench);
    void reload(Entry& entry, Workbench& bench);

    Scheduler& scheduler_;
    std::vector<Entry> entries_;
    std::size_t current_ = 0;
    std::uint64_t revisions_ = 0;
};

}  // namespace graze
