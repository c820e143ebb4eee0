#pragma once

#include <deque>

#include "graze/analysis/flight/flight.hpp"
#include "graze/import/input.hpp"

namespace graze {

class Question;

/// A scene, where it came from, and its history.
class Document {
public:
    struct Origin {
        std::string path;
        std::string former_name;  ///< Of a file that is out of reach, as after a page's reload.
        /// Of its file's text when that was last read or saved. Zero if that is not known.
        std::uint64_t fingerprint = 0;
        bool is_import = false;  ///< Or a case file. A save must not overwrite it.
        bool is_shared = false;  ///< It came in a link or a view.
    };

    /// What was chosen on the workbench when it was set aside.
    struct Choices {
        std::optional<std::size_t> selected;
        std::optional<std::size_t> pinned;
        const Question* question = nullptr;
        std::string algorithm;
        FrameClock clock;
    };

    Document() = default;
    explicit Document(Scene scene) : scene_(std::move(scene)) {}
    Document(Input input, std::string path);
    static Document restored(Input input, Origin origin);

    const Scene& scene() const { return scene_; }
    /// Differs after every change, and between documents.
    std::uint64_t revision() const { return revision_; }
    /// The revision that the latest change began from, and its body, if it changed just one.
    std::optional<std::pair<std::uint64_t, std::size_t>> last_amendment() const { return amended_; }

    /// The file's name, or else the title.
    std::string name() const;
    const Origin& origin() const { return origin_; }
    const std::string& path() const { return origin_.path; }
    bool saves_in_place() const { return !origin_.path.empty() && !origin_.is_import; }
    void mark_shared() { origin_.is_shared = true; }
    /// False for what the menus can give again, such as a preset that has not been changed.
    bool is_worth_going_back_to() const;
    bool modified() const { return !scratch_ && (open_ || history_state() != saved_state_); }
    /// A lesson's scene is there to be pulled about, and does not count as changed. Changes
    /// count again from the moment it stops being scratch.
    void set_scratch(bool scratch) {
        if (std::exchange(scratch_, scratch)) saved_state_ = history_state();
    }
    bool is_scratch() const { return scratch_; }
    void mark_modified() { saved_state_.reset(); }
    /// Whether its file now holds something other than what was last read from it or saved to it.
    bool changed_on_disk() const;
    /// It replaces whatever is there, other than the import that it came from. Throws InputError.
    void save_as(const std::string& path);

    /// Changes a body within the step that is under way, which commit() or cancel() ends.
    void amend(std::size_t index, Body body);
    void commit();
    void cancel();

    /// Each of these is one step.

    void replace(std::size_t index, std::size_t count, std::vector<Body> bodies);
    void set_y_up(bool y_up);

    bool can_undo() const { return open_ || !done_.empty(); }
    bool can_redo() const { return !open_ && !undone_.empty(); }
    /// These return the body that was affected, if there is one.
    std::optional<std::size_t> undo();
    std::optional<std::size_t> redo();

    const std::vector<Case>& cases() const { return cases_; }
    std::size_t case_index() const { return case_index_; }
    /// Starts a fresh history.
    void show_case(std::size_t index);

    Choices parked_with;

private:
    /// Replaces `count` bodies at `index`. Applying it turns it into its own inverse.
    struct Edit {
        std::size_t index = 0;
        std::size_t count = 0;
        std::vector<Body> bodies;
        bool flips_axis = false;
        std::uint64_t id = 0;
    };

    static std::uint64_t fresh_number();
    std::uint64_t history_state() const { return done_.empty() ? 0 : done_.back().id; }
    void apply(Edit& edit);
    void perform(Edit edit);
    std::optional<std::size_t> replay(std::deque<Edit>& from, std::deque<Edit>& to);

    Scene scene_;
    Origin origin_;
    std::vector<Case> cases_;
    std::size_t case_index_ = 0;
    bool scratch_ = false;
    std::optional<Edit> open_;
    std::deque<Edit> done_;
    std::deque<Edit> undone_;
    std::optional<std::uint64_t> saved_state_ = 0;
    std::uint64_t revision_ = fresh_number();
    std::optional<std::pair<std::uint64_t, std::size_t>> amended_;
};

}  // namespace graze
