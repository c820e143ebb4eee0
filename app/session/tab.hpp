#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/analysis/maps/map_picture.hpp"
#include "session/answers.hpp"
#include "session/keys.hpp"
#include "session/prompt.hpp"
#include "session/subject.hpp"

namespace graze {

class StoredFields;

/// A view goes to others in a link, an embed or a file, and to the same user in a recovery copy.
enum class Audience : std::uint8_t { others, self };

/// A part of the world that must be in view, whatever the canvas's size.
struct Framing {
    Vec center;
    Vec extent;
};

/// One of the window's tabs: its own state and jobs, over the session's document. While it is in
/// view, the workbench's camera and notice are this tab's.
class Tab {
public:
    struct Name {
        std::string_view id;  ///< In a stored view.
        std::string_view title;
        std::string_view purpose;
    };

    /// What the commands that all tabs share need to know.
    struct Traits {
        bool edits_scene = false;
        bool shows_any_scene = false;  ///< A scene that is opened can be studied here.
        bool plays_the_scene = false;  ///< A scene that is opened is taken as a level.
        bool has_a_code_pane = false;
        bool shows_times = false;
        bool refits_on_resize = false;  ///< Even after a pan or a zoom.
        bool moves_its_camera = false;  ///< So it is not stored, and is fitted afresh.
        bool presents_in_small_type = true;
        bool has_prose = false;  ///< It needs more typefaces.
    };

    Tab(Session& session, Name its_name) : name(its_name), session_(session) {}
    Tab(const Tab&) = delete;
    Tab& operator=(const Tab&) = delete;
    virtual ~Tab() = default;

    const Name name;
    virtual Traits traits() const = 0;
    bool is_in_view() const;
    /// Puts it in view.
    void show();

    // A frame calls these in this order. Only collect() is called for a tab that is hidden.
    /// The keys that are held, or were pressed in this frame.
    virtual void steer(const Keys& /*keys*/) {}
    /// After every command.
    virtual void prepare() {}
    /// Takes the results of its jobs.
    virtual void collect(double /*seconds*/) {}
    virtual void update(double /*seconds*/) {}
    /// Whether it changes with time alone, and so wants another frame.
    virtual bool is_animated() const { return false; }

    // What it wants of the algorithms.
    virtual const Question& question() const;
    virtual SubjectQuery subject_query() const { return {}; }
    virtual std::vector<Answers::Request> requests() const { return {}; }
    virtual std::optional<MapSubject> map(std::size_t /*pane*/) const { return std::nullopt; }

    // The user's code.
    /// The shapes and the question that a new function would be for.
    virtual std::pair<PairTypes, const Question*> wanted_code() const;
    virtual void rename_code(const std::string& /*id*/, const std::string& /*new_id*/) {}
    virtual void forget_code(const std::string& /*id*/) {}

    // Its canvas. Unless it says otherwise, the pointer and the arrow keys work on the scene.
    virtual void move_pointer(std::optional<Vec> pixel);
    virtual void press_pointer(Vec pixel, bool with_shift);
    virtual void nudge(Vec step);
    /// A press and a release that moved nothing.
    virtual void click(Vec /*pixel*/) {}
    /// Fits this tab's camera again, and leaves the others as they are.
    void refit() { fits_done_ = 0; }
    /// It stands in for fitting, until the user next asks for that.
    void keep_in_view(Framing framing);
    /// Whether there has been no pan or zoom since it was fitted.
    bool is_as_fitted() const;
    void fit_if_asked();

    /// Lists what a stored view holds of this tab, to write it or to read it. Returns the command
    /// that puts back what was read.
    virtual Command store(StoredFields& /*view*/, Audience /*audience*/) const { return {}; }
    /// A sentence about what a link cannot hold, if there is any such thing.
    virtual std::string left_out_of_a_link() const { return {}; }

protected:
    virtual void enter() {}
    virtual void leave() {}
    virtual bool y_is_up() const;
    virtual void fit(draw::Camera& camera) const = 0;

    Session& session_;

private:
    // While it is hidden.
    draw::Camera camera_;
    Notice notice_;
    std::uint64_t notice_is_about_ = 0;  ///< The workbench's count of openings.

    std::uint64_t fits_done_ = 0;
    draw::Camera fitted_;
    std::optional<std::pair<std::uint64_t, Framing>> framing_;  ///< For that request to fit.
};

}  // namespace graze
