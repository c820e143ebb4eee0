#pragma once

#include <variant>

#include "view/elements.hpp"

namespace graze::view {

/// The frames of something that is played, and the buttons that move through them.
struct TimelineSnapshot {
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
};

struct LevelSnapshot {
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

    bool is_the_users = false;
    std::vector<Button> layers;
    std::vector<Button> layouts;
    std::vector<Button> actions;
    std::vector<Button> viewpoints;
    Choice body;
    std::optional<Choice> start;  ///< On the obstacle course.
    std::vector<Slider> physics;
    std::vector<Button> options;
    std::optional<CodePane> code;

    std::optional<Scorecard> scorecard;  ///< In place of all that follows.
    std::vector<Card> cards;
    std::vector<Canvas> canvases;  ///< One for each card, or one for all.
};

struct GameSnapshot {
    struct Field {
        std::string title;
        std::string score;
        std::vector<std::string> faults;
        Button open;
        draw::Drawing drawing;
    };

    games::Game game = games::Game::pong;
    std::vector<Button> views;
    std::vector<Button> repairs;
    Choice test;
    std::vector<Button> options;
    Slider frame_time;
    std::vector<Button> demonstrations;
    std::vector<Field> fields;
};

struct PlaySnapshot {
    std::vector<Button> choices;
    std::variant<LevelSnapshot, GameSnapshot> shown;
    TimelineSnapshot timeline;
    Status status;
};

PlaySnapshot content_of(const PlayTab& tab, const Session& session, double weight);

}  // namespace graze::view
