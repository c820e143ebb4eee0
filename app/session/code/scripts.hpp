#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "session/code/project_survey.hpp"
#include "session/code/script.hpp"
#include "session/prompt.hpp"
#include "state/workbench.hpp"

namespace graze {

/// By its name, or else by its text.
bool is_script(const Source& source);
/// Whether most of the new text has come in at once.
bool is_mostly_new(std::string_view before, std::string_view after);
/// Whether this machine has what the language needs.
bool can_run(code::Language language);

/// The user's code, kept in the lineup and loaded again when it changes. Loading runs it, so that
/// happens in the background.
class Scripts {
public:
    Scripts(Scheduler& scheduler, const Host& host)
        : survey(scheduler), scheduler_(scheduler), host_(host) {}

    bool pane_is_open = false;
    bool pane_has_focus = false;
    bool adapter_has_focus = false;
    Background<ProjectSurvey> survey;  ///< Of files that were dropped together.
    Command when_used_files_are_known;

    /// It takes the place of any with its id, and becomes the pane's. Code that does not load is
    /// kept all the same, so that mending it is enough.
    void add(CodeFile file);
    /// The first such id that is free.
    std::string free_id(const std::string& stem, code::Language language) const;
    void close(const std::string& id, Workbench& bench);

    const std::vector<Script>& all() const { return entries_; }
    /// The pane's. Null if there are none.
    const Script* current() const { return entries_.empty() ? nullptr : &entries_[current_]; }
    const Script* find(const std::string& id) const;
    void show(const std::string& id);

    // Changes to the current one.
    void edit(std::string text);
    void replace_text(std::string text);
    void correct(const code::Pins& corrections);
    void set_language(code::Language language, Workbench& bench);
    void saved_as(const std::string& path, std::string bytes, Workbench& bench);
    /// For code whose file turns out not to have been written.
    void mark_modified(const std::string& id);
    void set_project(std::vector<std::string> files);
    void supply(const ProjectFiles& files);
    /// Its next verdict opens on a pair that it gets wrong.
    void treat_as_fresh() { entries_.at(current_).is_fresh = true; }
    /// For an edit that has put other code in its place.
    void treat_as_pasted();
    void show_adapter(bool shown);
    void edit_adapter(const std::string& text);
    /// With none, Graze's own reading stands.
    void replace_adapter(std::string text);
    void adapter_was_saved(const std::string& id, const std::string& text, const std::string& path);
    /// Trusts it, and runs it now.
    void run();
    /// For text that is not what the user agreed to run.
    void withdraw_trust() { entries_.at(current_).is_trusted = false; }

    void pass_time(double seconds);
    /// Returns whether anything changed.
    bool reload_changed(Workbench& bench);
    /// An algorithm that is new, or is now about other shapes or another question.
    struct Newcomer {
        std::shared_ptr<const Algorithm> algorithm;
        bool is_fresh = false;
    };
    /// Puts what has loaded into the lineup.
    Newcomer collect(Workbench& bench, bool tab_has_the_pane);
    /// Starts to find the neighbours that a view must hold. Returns whether they are all known.
    bool find_used_files();

    bool empty() const { return entries_.empty(); }
    bool busy() const;

private:
    void start(Script& entry);
    std::string why_it_cannot_run(const CodeFile& file) const;
    Newcomer put_in_lineup(Script& entry, Workbench& bench, bool is_in_view);
    void rename(const std::string& id, Workbench& bench);
    void reload(Script& entry, Workbench& bench);

    Scheduler& scheduler_;
    const Host& host_;
    std::vector<Script> entries_;
    std::size_t current_ = 0;
    std::uint64_t revisions_ = 0;
};

}  // namespace graze
