#pragma once

#include <deque>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "session/code/scripts.hpp"
#include "session/compare/compare_tab.hpp"
#include "session/counted_jobs.hpp"
#include "session/crowd/crowd_tab.hpp"
#include "session/lessons/lessons_tab.hpp"
#include "session/live_map.hpp"
#include "session/live_times.hpp"
#include "session/play/play_tab.hpp"
#include "session/workbench/workbench_tab.hpp"
#include "state/pointer.hpp"
#include "state/settings.hpp"

namespace graze {

/// All the state of one window, with no window: what the tabs share, and the tabs. A frame applies
/// commands, calls update(), and takes a snapshot, which is all that the panels see.
struct Session {
    explicit Session(Host& its_host);

    Host& host;
    CountedJobs jobs{host.scheduler()};

    // What the user has made and chosen. Commands change it.
    Workbench bench;
    Scripts scripts{jobs, host};
    Settings settings;
    Pointer pointer;
    std::deque<Prompt> prompts;  ///< The first is shown.
    Background<std::string> file_dialog{jobs};
    bool presenting = false;
    bool embedded = false;  ///< In someone else's web page, with only the canvas and some verdicts.
    bool quitting = false;
    double density = 1;  ///< Of the display.

    // The pair that the tab in view asks about, and the results. update() keeps them current.
    Neighbours neighbours;
    std::optional<Subject> subject;
    Answers answers{jobs};
    LiveTimes times{jobs};
    std::deque<LiveMap> maps;  ///< One for each pane.

    WorkbenchTab workbench{*this};
    CompareTab compare{*this};
    PlayTab play{*this};
    CrowdTab crowd{*this};
    LessonsTab lessons{*this};
    std::vector<Tab*> tabs;  ///< Those of `every_tab`.
    Tab* tab = &workbench;   ///< The one in view. Tab::show() changes it.

    void apply(const Command& order);
    /// Collects background results, and starts the work that the present state calls for.
    void update(double elapsed_seconds);
    /// Whether another frame is wanted soon.
    bool busy() const { return jobs.busy() || scripts.busy() || tab->is_animated(); }

    /// Whether a job may put up another scene, which a dialog, a drag or typing must not be about.
    bool may_change_scene() const { return prompts.empty() && !pointer.is_down() && !bench.typing; }
    Pointer::Mode pointer_mode() const;
    /// The chosen algorithm. Null unless there is a pair that it answers about.
    const Variant* chosen() const {
        return subject && subject->is_asked() ? &subject->variant() : nullptr;
    }

    /// That lessons' code is shown in, and new code is written in.
    code::Language reading_language() const {
        return code::language_named(settings.code_language).value_or(code::Language::javascript);
    }

private:
    void collect(double seconds);
    void ask_algorithms();

    SubjectFinder finder_;
    double now_ = 0;
};

/// In the order of their names at the top of the window.
inline constexpr std::tuple every_tab{&Session::workbench, &Session::compare, &Session::play,
                                      &Session::crowd, &Session::lessons};

}  // namespace graze
