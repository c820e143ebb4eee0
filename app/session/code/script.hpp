#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "graze/support/background.hpp"
#include "session/code/code_jobs.hpp"
#include "session/code/used_files.hpp"
#include "state/watched_file.hpp"

namespace graze {

/// Graze's own reading of some code, written out as an adapter.
struct WrittenAdapter {
    std::string text;
    std::string failure;
    bool is_current = false;     ///< It is, or is being, written for the latest loading.
    bool opens_itself = false;   ///< The code is not judged, so it is shown unasked.
    std::string saved_as;        ///< The file of the user's own.
    std::string dropped;         ///< The user's own, before they went back to this one.
    std::uint64_t revision = 0;  ///< Of the adapter's editor.
};

/// The functions that a file could be about.
struct FunctionList {
    std::vector<std::string> names;
    std::vector<classroom::Candidate> verdicts;  ///< Of the first few, so far.
    std::string text;                            ///< The code that these are about.
    ProjectFiles neighbours;
};

/// A piece of code that is open, with all that has been found out about it.
struct Script : CodeFile {
    struct Jobs {
        explicit Jobs(Scheduler& scheduler)
            : loading(scheduler), adapter(scheduler), functions(scheduler), used_files(scheduler) {}

        Background<Loading> loading;
        Background<std::string> adapter;
        Background<std::vector<classroom::Candidate>> functions;
        Background<UsedFiles> used_files;
    };

    std::uint64_t revision = 0;  ///< Differs after each change from outside the pane.
    Loading latest;
    bool waits_for_consent = false;
    bool is_to_be_introduced = false;  ///< Once it loads, though it has a row already.
    bool is_being_typed = false;       ///< The pane must then stay as it is.
    std::string refusal;               ///< Why it cannot be run here, if it cannot.

    WrittenAdapter written;
    FunctionList functions;
    std::optional<UsedFiles> used_files;  ///< Once a view has needed them.
    std::vector<std::string> project;     ///< The files that it was dropped with, likeliest first.

    std::optional<WatchedFile> watch;
    std::vector<WatchedFile> watched_neighbours;
    std::optional<double> due_in;  ///< Seconds until typing counts as paused.
    std::unique_ptr<Jobs> jobs;

    bool is_loading() const { return due_in || jobs->loading.busy(); }
    bool is_judged() const { return latest.algorithm && code::is_judged(*latest.algorithm); }
    bool can_have_an_adapter() const { return facts_of(language).has_functions && refusal.empty(); }
    const std::string& shown_adapter() const { return adapter.empty() ? written.text : adapter; }
    /// An error's line as the adapter's editor counts it. Zero for a line of the file.
    int line_in_adapter(int line) const;
    /// Whether it has no verdict for want of a file.
    bool lacks_a_file() const;
    /// What it would need, if it were taken away from its folder.
    ProjectFiles all_neighbours() const;

    /// Starts the work that follows on a new `latest`.
    void follow_up();
    /// Takes what that work has found. Returns whether the adapter's editor has other text.
    bool collect_follow_ups();
    /// Starts to find `used_files`, if need be. Returns whether they are known.
    bool find_used_files();
    bool has_a_changed_neighbour();

private:
    void list_functions();
};

}  // namespace graze
