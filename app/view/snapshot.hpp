#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "graze/analysis/maps/map_picture.hpp"
#include "session/commands.hpp"
#include "view/key_names.hpp"

/// Everything that a frame shows, as plain values. What a class must not see yet has been left out
/// already, so no panel need know that anything can be hidden.
namespace graze::view {

/// Text, and the role whose colour it has.
struct Phrase {
    std::string text;
    draw::Role role = draw::Role::text;
};

struct Button {
    std::string label;
    Command command;
    bool enabled = true;
    bool on = false;  ///< For one that shows whether it is on.
    std::string tip;
};

/// One of several, in a list that drops down.
struct Choice {
    std::vector<std::string> options;
    std::size_t index = 0;
    std::function<void(Session&, std::size_t)> choose;
    bool enabled = true;
};

struct MenuItem {
    std::string label;
    Command command;
    std::string shortcut;
    KeyPress key;
    bool enabled = true;
    bool checked = false;
    std::vector<MenuItem> items;  ///< Of a menu. An item with no label is a dividing line.
};

struct Canvas {
    enum class Cursor : std::uint8_t { arrow, hand, move };

    draw::Camera camera;
    draw::Drawing drawing;
    draw::Drawing handles;  ///< Exported pictures leave them out.
    std::vector<LegendLine> legend;
    Cursor cursor = Cursor::arrow;
    std::string hint;
};

/// What sits over a canvas.
struct Strips {
    struct Pager {
        std::size_t index = 0;
        std::size_t count = 0;
        std::string id;
    };

    std::optional<Pager> pager;
    std::optional<Button> way_back;  ///< Its tip says what is set aside.
    Notice notice;
};

struct Shapes {
    struct Row {
        std::string name;
        std::string role;
        std::string hint;
    };

    std::vector<Button> adders;
    std::size_t count = 0;
    std::optional<std::size_t> selected;
    /// Made on demand, since there may be a million. It is good until the next command.
    std::function<Row(std::size_t)> row;
};

struct Inspector {
    std::size_t body = 0;
    std::string title;
    std::string name;
    std::vector<NumberRow> numbers;
    std::vector<Button> brushes;  ///< For tiles.
    std::vector<Button> options;
    std::vector<Button> actions;
};

struct Referee {
    std::string word;
    std::string rest;
    std::string detail;
    std::string note;
};

/// Stands in for results that cannot be shown, and offers ways on.
struct Invitation {
    std::string title;
    std::string text;
    std::vector<Button> buttons;
};

struct Time {
    std::string text;  ///< Empty until it has been measured.
    double median = 0;
    double spread = 0;
    std::string ratio;
    std::string tip;
};

struct TableRow {
    std::string id;
    std::string name;
    std::string hint;
    bool ticked = true;
    bool chosen = false;
    std::string answer;
    Phrase verdict;
    bool at_fault = false;
    Time this_pair;
    Time mixed;
};

enum Column : std::uint8_t {
    tick_column,
    name_column,
    answer_column,
    verdict_column,
    pair_column,
    mixed_column,
    ratio_column,
    column_count
};

struct Table {
    std::vector<TableRow> rows;
    int sort_order = 0;
    std::string note;  ///< About its times.
};

struct SourceLine {
    int number = 0;
    std::string code;
    bool ran = false;
    bool current = false;
    std::vector<TracedValue> values;  ///< From its latest run, up to the current step.
};

struct Steps {
    std::string withheld;  ///< Why there is nothing to show, if there is not.
    std::string file;
    code::Language language = code::Language::cpp;
    std::size_t step = 0;
    std::size_t count = 0;
    std::vector<SourceLine> lines;
};

struct Details {
    struct Remark {
        std::optional<Button> button;
        Phrase phrase;
    };

    /// How a user's function is understood, and the ways to change that.
    struct Reading {
        std::string text;
        std::vector<Choice> corrections;
        std::vector<Button> actions;
    };

    std::string name;
    std::string id;
    std::vector<Button> modes;
    Button hunt;
    std::vector<Phrase> news;    ///< From the hunt, or about a script.
    std::optional<Steps> steps;  ///< In place of all that follows.
    std::vector<Claim> claims;
    std::vector<Remark> about;
    std::optional<Reading> reading;
    std::optional<Choice> copy_as;
    std::optional<int> substeps;
};

struct Results {
    std::optional<Invitation> invitation;  ///< In place of all that follows.
    Referee referee;
    Table table;
    Details details;
};

/// A few lines that read from the back of a room.
struct Stage {
    struct Line {
        std::string name;
        Phrase result;
    };

    std::string heading;
    std::vector<Line> lines;
    bool is_wordy = false;  ///< Its results hold numbers, so each needs a whole row.
};

struct Curve {
    std::string name;
    std::vector<Vec> points;
    std::string detail;  ///< Shown when the pointer is over its name.
};

struct CodePane {
    Choice files;
    Choice language;
    std::vector<Button> actions;
    code::Language highlighting = code::Language::lua;
    std::string_view text;       ///< It is good until the next command.
    std::uint64_t revision = 0;  ///< Differs whenever the text is not what was last typed.
    int error_line = 0;
    Phrase status;
    std::optional<Button> run;
    std::string console;
    std::function<void(Session&, const std::string&)> edit;
};

struct WorkbenchTab {
    std::optional<CodePane> code;
    Shapes shapes;
    std::optional<Inspector> inspector;
    std::vector<Button> tools;
    Choice precision;
    std::optional<Choice> rival;
    Canvas canvas;
    Results results;
    Stage stage;  ///< In place of the panels, when presenting.
};

struct CompareTab {
    struct Pane {
        Canvas canvas;
        Choice algorithm;
        Choice precision;
        Phrase result;
        std::string work;    ///< Its time and its operations.
        std::string errors;  ///< That its map found.
    };

    struct Bar {
        std::string name;
        Time this_pair;
        Time mixed;
        bool is_kernel = false;
    };

    std::optional<Invitation> invitation;
    std::vector<Button> tools;
    std::string referee;
    std::vector<Pane> panes;
    std::string chart_note;
    std::vector<Bar> bars;
};

struct MotionTab {
    FrameClock clock;
    int substeps = 4;
    Choice examples;
    Canvas canvas;
    Results results;
    std::string frames_note;
    std::string plot_note;  ///< In place of the curves.
    std::vector<Curve> curves;
};

/// The frames of something that is played, and the buttons that move through them.
struct Timeline {
    struct Lane {
        std::vector<std::size_t> faulty_frames;
        std::optional<draw::Role> role;  ///< Of whatever it is the lane of.
    };

    std::vector<Button> transport;
    std::string progress;
    std::size_t first_frame = 0;
    std::size_t frame = 0;
    std::size_t last_frame = 0;
    std::vector<Lane> lanes;
    std::function<void(Session&, std::size_t)> seek;
};

struct Slider {
    std::string format;  ///< As printf's, for its label.
    double value = 0;
    Range<double> range;
    std::function<void(Session&, double)> set;
    std::string tip;
};

struct LevelTab {
    /// One mover.
    struct Card {
        draw::Role role = draw::Role::first;
        Choice mover;
        std::optional<Button> remove;
        Phrase verdict;
        std::string explanation;
        std::vector<Button> actions;
    };

    struct Scorecard {
        struct Row {
            Button mover;
            std::vector<Button> cells;  ///< Those that are enabled are failures.
        };

        std::vector<std::string> obstacles;
        std::vector<Row> rows;
        std::vector<std::pair<std::string, std::string>> meanings;  ///< Of the faults' names.
    };

    std::vector<Button> levels;
    std::vector<Button> layers;
    std::vector<Button> layouts;
    std::vector<Button> actions;
    std::vector<Button> viewpoints;
    Choice body;
    std::vector<Slider> physics;
    std::vector<Button> options;
    std::optional<CodePane> code;

    std::optional<Scorecard> scorecard;  ///< In place of all that follows.
    std::vector<Card> cards;
    std::vector<Canvas> canvases;  ///< One for each card, or one for all.
    Timeline timeline;
};

struct GamesTab {
    struct Field {
        std::string title;
        std::string score;
        std::vector<std::string> faults;
        Button open;
        draw::Drawing drawing;
    };

    games::Game game = games::Game::pong;
    std::vector<Button> games;
    std::vector<Button> views;
    std::vector<Button> repairs;
    Choice test;
    std::vector<Button> options;
    double frame_milliseconds = 0;
    std::vector<Button> demonstrations;
    std::vector<Field> fields;
    Timeline timeline;
};

struct CrowdTab {
    Button from_scene;
    std::size_t count = 0;
    std::vector<Choice> recipe;
    Button moving;
    std::vector<Button> methods;
    std::vector<Phrase> about;
    std::optional<double> cell_scale;  ///< For the grid.
    Button structure;
    Canvas canvas;
    std::string heading;
    std::optional<Button> give_up;
    std::vector<std::pair<std::string, std::string>> counts;
    Button race;
    std::vector<std::array<std::string, 3>> standings;
    std::vector<Curve> curves;
    std::size_t size = 0;
};

/// What a piece of homework asks for.
struct Brief {
    Choice question;
    Choice first;
    Choice second;
    Choice touching;
    std::string problem;
};

struct AssignmentForm {
    std::string title;
    std::string wording;
    std::string usual_wording;  ///< That stands in for none.
    Brief brief;
    CodePane starter;  ///< Without its text, which is below.
    Button finish;
    std::string starter_text = {};
};

struct MarkSheet {
    struct Row {
        Button who;
        std::string score;
        Phrase summary;
    };

    std::string heading;
    Brief brief;
    std::string caution;
    std::vector<Button> actions;
    std::optional<double> share_done;
    std::string progress;
    std::vector<Row> rows;
    std::vector<std::string> warnings;
    std::vector<Details::Remark> details;  ///< Of the selected row.
};

struct LessonsTab {
    struct Entry {
        Button button;
        bool is_step = false;
        bool is_done = false;
    };

    /// Words that ask for something, or answer.
    struct Aside {
        draw::Role role = draw::Role::current;
        classroom::Prose words;
        std::vector<Button> buttons;
        bool wants_a_number = false;
    };

    struct Card {
        std::uint64_t staging = 0;  ///< Differs for each step that is put up.
        std::string title;
        std::string place;
        Button back;
        Button next;
        classroom::Prose text;
        std::vector<Aside> asides;
    };

    std::vector<Entry> contents;
    Choice language;
    std::vector<MenuItem> for_teachers;
    // Either is in place of all that follows.
    std::optional<AssignmentForm> form;
    std::optional<MarkSheet> marks;

    Card card;
    bool has_a_canvas = false;
    Canvas canvas;
    std::optional<BoxD> crowd_field;  ///< If the canvas shows a crowd, which is always fitted.
    std::optional<Steps> steps;
    Stage stage;
    std::optional<CodePane> code;
};

struct Status {
    std::string pointer;
    std::string zoom;
    std::optional<Button> snap;
    std::string hint;
    bool yields_to_panels = true;  ///< A hint about what is under the pointer takes its place.
};

struct Snapshot {
    std::string title;
    Tab tab = Tab::workbench;
    bool presenting = false;  ///< Or embedded: either way there are no menus or side panels.
    bool embedded = false;
    std::string spoken;  ///< The referee's answer in words, relation first.
    KeyNames keys;
    Button share;
    Settings settings;
    std::vector<MenuItem> menus;
    std::vector<Button> questions;
    Strips strips;
    std::variant<WorkbenchTab, CompareTab, MotionTab, LevelTab, GamesTab, CrowdTab, LessonsTab>
        content;
    Status status;
    const Prompt* prompt = nullptr;  ///< It is good until the next command.
    bool y_up = false;
};

std::string_view title_of(Tab tab);

/// `weight` is the display's scale, for marks whose size is in pixels.
Snapshot snapshot_of(const Session& session, double weight = 1);

}  // namespace graze::view
