#pragma once

#include "view/elements.hpp"

namespace graze::view {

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

struct LessonsSnapshot {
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
    Status status;
};

LessonsSnapshot content_of(const LessonsTab& tab, const Session& session, double weight);

}  // namespace graze::view
