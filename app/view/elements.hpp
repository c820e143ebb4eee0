#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/analysis/maps/map_picture.hpp"
#include "session/commands.hpp"

/// The parts that the tabs' snapshots are made of.
namespace graze::view {

/// Text, and the role whose colour it has.
struct Phrase {
    std::string text;
    draw::Role role = draw::Role::text;
};

struct Button {
    std::string label;
    Command command;
    std::string tip;
    bool enabled = true;
    bool on = false;  ///< For one that shows whether it is on.
};

/// A button that shows whether it is on.
inline Button toggle(std::string_view label, Command order, bool on, std::string_view tip = "") {
    return {std::string(label), std::move(order), std::string(tip), true, on};
}

/// One of several, in a list that drops down.
struct Choice {
    static constexpr std::size_t none = static_cast<std::size_t>(-1);

    std::size_t index = 0;
    bool enabled = true;
    std::vector<std::string> options;
    std::vector<Command> commands;  ///< One for each option.

    void add(std::string_view option, Command order, bool is_chosen = false) {
        if (is_chosen) index = options.size();
        options.emplace_back(option);
        commands.push_back(std::move(order));
    }
};

struct MenuItem {
    std::string label;
    Command command;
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
    std::string note;            ///< About its times.
    std::optional<Button> fold;  ///< Shows or hides the rows that are not about the user's code.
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

    /// One of the functions that the user's file could be about.
    struct Function {
        Button choose;
        std::string task;
        Phrase verdict;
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
    std::vector<Button> games;   ///< That a bounce can be watched in.
    std::vector<Function> functions;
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
    /// It has an editor of its own, whose members are as the pane's.
    struct Adapter {
        std::string_view text;
        std::uint64_t revision = 0;
        int error_line = 0;
        std::function<void(Session&, const std::string&)> edit;
    };

    Choice files;
    Choice language;
    std::vector<Button> actions;
    code::Language highlighting = code::default_language;
    std::string_view text;       ///< It is good until the next command.
    std::uint64_t revision = 0;  ///< Differs whenever the text is not what was last typed.
    int error_line = 0;
    Phrase status;
    std::optional<Button> run;
    std::string console;
    std::function<void(Session&, const std::string&)> edit;
    int function_line = 0;  ///< Where the function that is judged begins.
    std::optional<Button> adapter_switch;
    std::optional<Adapter> adapter;
};

struct Slider {
    std::string format;  ///< As printf's, for its label.
    double value = 0;
    Range<double> range;
    std::function<void(Session&, double)> set;
    std::string tip;
};

struct Status {
    std::string pointer;
    std::string zoom;
    std::optional<Button> snap;
    std::string hint;
    bool yields_to_panels = true;  ///< A hint about what is under the pointer takes its place.
};

}  // namespace graze::view
