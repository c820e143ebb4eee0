#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graze/analysis/flight/flight.hpp"
#include "graze/analysis/hunt/hunt.hpp"
#include "graze/io/zip.hpp"
#include "session/answers.hpp"
#include "session/arcade.hpp"
#include "session/crowd_lab.hpp"
#include "session/homework.hpp"
#include "session/lesson_files.hpp"
#include "session/level_lab.hpp"
#include "session/live_map.hpp"
#include "session/live_times.hpp"
#include "session/prompt.hpp"
#include "session/scripts.hpp"
#include "session/tutor.hpp"
#include "state/comparison.hpp"
#include "state/course.hpp"
#include "state/pairing.hpp"
#include "state/pointer.hpp"
#include "state/settings.hpp"

namespace graze {

enum class Tab : std::uint8_t { workbench, compare, motion, level, games, crowd, lessons };
inline constexpr std::array all_tabs{Tab::workbench, Tab::compare, Tab::motion, Tab::level,
                                     Tab::games,     Tab::crowd,   Tab::lessons};

/// The pair in view, the question about it, and the algorithms that answer.
struct Subject : ActivePair {
    Pair pair;
    const Question* question = &questions::overlap();
    /// The question that the user chose, if this pair lacks what it needs. Overlap stands in.
    const Question* unfit = nullptr;
    Answer exact;
    std::vector<Variant> variants;  ///< Empty only for two solids, which no algorithm takes.
    std::size_t chosen = 0;

    bool is_asked() const { return unfit == nullptr && !variants.empty(); }
    const Variant& variant() const { return variants[chosen]; }
};

/// All the state of one window, with no window. A frame applies commands, calls update(), and
/// takes a snapshot, which is all that the panels see.
struct Session {
    explicit Session(Host& its_host);

    Host& host;

    // What the user has made and chosen. Commands change it.
    Workbench bench;
    Course course;
    Settings settings;
    Tab tab = Tab::workbench;
    bool presenting = false;
    bool embedded = false;  ///< In someone else's web page, with only the canvas and some verdicts.
    std::vector<std::string> embedded_verdicts;
    bool quitting = false;
    double density = 1;  ///< Of the display.
    int sort_order = 0;  ///< The table's column, negated for descending, or 0.
    Pointer pointer;
    Comparison comparison;
    FrameClock clock;
    Command end_motion_example;  ///< Brings back the scene that the Motion tab set aside.
    LevelLab level;
    std::size_t level_pane = 0;  ///< The one that was last pressed.
    Arcade arcade;
    CrowdLab crowd;
    Scripts scripts;
    LessonFiles lesson_files;
    Progress progress;
    /// Why the progress cannot be stored, if it cannot, and the code that would be lost.
    struct Unkept {
        std::string cause;
        std::vector<NamedFile> drafts;
    } unkept;
    std::function<void()> keep_progress;  ///< Stores it now. Empty where nothing is kept.
    Tutor tutor;
    Homework homework;
    std::deque<Prompt> prompts;  ///< The first is shown.

    // What follows from it. update() keeps it current.
    Neighbours neighbours;
    std::optional<Subject> subject;
    std::vector<Variant> panes;  ///< Of the Compare tab.
    Answers answers;
    LiveTimes times;
    std::deque<LiveMap> maps;  ///< One for each pane. Other tabs use the first.
    Background<HuntResult> hunter;
    Variant hunted;
    std::optional<HuntResult> hunt_result;
    std::uint64_t hunts = 0;
    std::uint64_t hunted_on = 0;  ///< The bench's count of openings, for the hunt's scene.
    std::vector<MissCurve> miss_curves;
    Background<std::vector<MissCurve>> plotter;
    std::vector<CrowdFrame> lesson_crowds;
    Background<std::optional<std::string>> file_dialog;
    Background<std::string> test_writer;

    void apply(const Command& order);
    /// Collects background results, and starts the work that the present state calls for.
    void update(double elapsed_seconds);
    /// Whether another frame is wanted soon.
    bool busy() const;

    /// The question in force. The Motion and Level tabs have their own.
    const Question& question() const {
        if (tab == Tab::level) return questions::move();
        return tab == Tab::motion ? questions::sweep() : *bench.question;
    }
    bool edits_scene() const { return tab <= Tab::motion || tab == Tab::lessons; }
    bool has_a_code_pane() const { return tab == Tab::workbench || tab == Tab::level; }
    /// The lesson step that is on the workbench, if this is the Lessons tab.
    const classroom::LessonStep* lesson_step() const;
    /// Whether the canvas holds a lesson's own picture, or nothing, in place of a scene.
    bool shows_a_slide() const { return lesson_step() != nullptr && !lesson_step()->has_a_scene(); }
    /// That lessons' code is shown in.
    code::Language reading_language() const {
        return code::language_named(settings.code_language).value_or(code::Language::javascript);
    }
    /// Of the tab in view.
    draw::Camera& camera();
    const draw::Camera& camera() const;
    /// Fits this tab's view again, and leaves the others as they are.
    void refit_view() { view().fits_done = 0; }
    /// A part of the world that must be in view, whatever the canvas's size.
    struct Framing {
        Vec center;
        Vec extent;
    };
    /// It stands in for fitting, until the user next asks for that.
    void frame_view(Framing framing);
    /// Whether the view is as it was last fitted, with no pan or zoom since.
    bool view_is_as_fitted() {
        return camera().center == view().fitted.center && camera().scale == view().fitted.scale;
    }
    /// In the Motion tab the subject's pair is one frame of this.
    Pair whole_move() const;
    /// The map that a pane should show.
    std::optional<MapSubject> wanted_map(std::size_t pane) const;
    Pointer::Mode pointer_mode() const;

private:
    struct View {
        draw::Camera camera;
        std::uint64_t fits_done = 0;
        draw::Camera fitted;
        std::optional<std::pair<std::uint64_t, Framing>> framing;  ///< For that request to fit.
    };

    struct SubjectKey {
        std::uint64_t revision = 0;
        std::optional<std::size_t> selected;
        std::optional<std::size_t> pinned;
        const Question* question = nullptr;
        const classroom::LessonStep* step = nullptr;
        Lineup lineup;
        std::shared_ptr<const Algorithm> attempt;
        std::optional<FrameClock> clock;
        bool operator==(const SubjectKey&) const = default;
    };

    /// The Lessons tab shares the workbench's.
    View& view() {
        return views_.at(static_cast<std::size_t>(tab == Tab::lessons ? Tab::workbench : tab));
    }
    void collect_results();
    void find_subject();
    void ask_algorithms();
    void fit_view();
    void fit_camera(draw::Camera& lens);
    void plot_misses();
    void play_level(double seconds);
    void stage_lesson();
    void follow_the_lesson(double seconds);

    std::array<View, all_tabs.size()> views_;
    SubjectKey subject_key_;
    std::map<const Question*, std::string> stand_ins_;
    std::optional<std::pair<Pair, std::vector<Variant>>> plotted_;
    std::uint64_t crowds_staged_ = 0;
    BoxD crowd_field_;
    Vec followed_;  ///< Where the Level tab's camera last saw its character.
    double now_ = 0;
};

}  // namespace graze
