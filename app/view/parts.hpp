#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "view/snapshot.hpp"

/// The parts of a snapshot, each made from the session alone.
namespace graze::view {

/// The scene, with one algorithm's answer and one pane's map. `compact` leaves out rulers, names
/// and the legend.
struct CanvasOptions {
    const Variant* variant = nullptr;
    std::size_t pane = 0;
    bool construction = false;
    bool compact = false;
    draw::Drawing extra;
    double weight = 1;
};

Canvas canvas_of(const Session& session, CanvasOptions options);
/// With the workbench's own choices.
Canvas main_canvas(const Session& session, double weight, draw::Drawing extra = {});

/// A variant's row, unless it is pending or the verdicts are hidden.
const Row* visible_row(const Session& session, const Variant& variant);
/// Its answer and verdict, or what stands in for them.
Phrase result_of(const Session& session, const Variant& variant);
Time time_of(const Session& session, const Variant& variant, Series Timings::Entry::*series);
std::string referee_line(const Session& session);
/// Empty if the times need none.
std::string timing_note(const Session& session);

/// Set if there is no pair, or it lacks what the question needs.
std::optional<Invitation> invitation_of(const Session& session);
Results results_of(const Session& session);
Details details_of(const Session& session);
Steps steps_of(const Session& session);
/// For code that is not judged though it ran: the user says that Graze's call was right.
std::optional<Button> judge_as_called(const Session& session, const Algorithm& algorithm);
/// For a user's own function.
Details::Reading reading_of(const Session& session, const Algorithm& algorithm);
/// Empty while it is closed.
std::vector<Details::Function> functions_of(const Session& session, const Algorithm& algorithm);
/// A message about the user's code, without its folder.
std::string in_brief(const Session& session, const Algorithm& algorithm, std::string message);
std::optional<CodePane> code_pane(const Session& session);
/// With times in place of verdicts, if they are wanted.
Stage stage_of(const Session& session, std::span<const Variant> variants, bool with_times);

/// The pointer's place and the zoom, for a canvas whose scene can be edited.
Status editing_status(const Session& session);

Sweep sweep_of(const Session& session);
/// Where a is in each frame.
draw::Drawing ghosts_of(const Session& session);
/// Buttons that load a move which testing once a frame misses.
std::vector<Button> sweep_examples();

LevelSnapshot level_of(const Session& session, double weight);
GameSnapshot game_of(const Session& session);
/// A mover's colour.
draw::Role role_of_walker(std::size_t walker);
/// The tick boxes of anything that is played.
std::vector<Button> play_options(const Timeline& timeline, bool is_automatic,
                                 Command toggle_automatic);

/// The language that lessons are read in.
Choice reading_language_choice(const Session& session);
/// The pane, and what the marker says of it.
void add_exercise(LessonsSnapshot& tab, const Session& session);
AssignmentForm assignment_form(const Session& session);
MarkSheet mark_sheet(const Session& session);
/// A paragraph of plain words.
inline classroom::Block paragraph(std::string words,
                                  classroom::Span::Style style = classroom::Span::Style::plain,
                                  std::optional<draw::Role> role = {}) {
    return {classroom::Block::Kind::paragraph, {{std::move(words), style, {}, role}}};
}

}  // namespace graze::view
