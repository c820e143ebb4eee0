#include <string>

#include "graze/play/games/telling_serve.hpp"
#include "session/commands.hpp"
#include "state/editing.hpp"
#include "tests/code_desk.hpp"

namespace graze {
namespace {

using draw::Role;

constexpr const char* ball_beside_brick = R"({"graze":2,"shapes":[
    {"name":"ball","type":"circle","center":[-8,10],"radius":6,"motion":[4,-1]},
    {"name":"brick","type":"box","min":[0,0],"max":[60,20]}]})";
constexpr const char* parting_balls = R"({"graze":2,"shapes":[
    {"name":"a","type":"circle","center":[0,0],"radius":10,"motion":[-1,0]},
    {"name":"b","type":"circle","center":[14,0],"radius":10,"motion":[1,0]}]})";

class BouncePanels : public testing::Test, protected CodeDesk {
protected:
    void open_bounce(const char* scene, const std::string& id) {
        open("scene.json", scene);
        press('7');
        frame(on_bench(&Workbench::choose, id));
    }
    std::string news() const {
        std::string text;
        for (const view::Phrase& phrase : tab().results.details.news) text += phrase.text + '\n';
        return text;
    }
    std::string legend() {
        frame();
        run_until([this] { return session.maps[0].picture().areas.has_value(); });
        std::string text;
        for (const LegendLine& line : tab().canvas.legend) text += line.text + '\n';
        return text;
    }
    void watch_until_it_stops() {
        click(tab().results.details.games, "Watch it in Breakout");
        run_until([this] { return session.play.game.frame() > 0 && !session.play.game.playing; });
    }
    void expect_only_the_first_game_to_stick() const {
        const auto game = played<view::GameSnapshot>();
        EXPECT_NE(labels_in(game.fields.at(0).drawing).find("stuck"), std::string::npos);
        EXPECT_FALSE(game.fields.at(0).faults.empty());
        EXPECT_TRUE(game.fields.at(1).score.starts_with("faults 0 ")) << game.fields[1].score;
    }
};

TEST_F(BouncePanels, ChoosingTheQuestionShowsABounceAndUndoGoesBack) {
    const Scene before = session.bench.scene();
    click(snapshot().questions, "Bounce");
    EXPECT_EQ(tab().results.referee.word, "BOUNCE");
    EXPECT_EQ(row("bounce/flip-y").verdict.text, "✗ no-bounce");
    EXPECT_EQ(row("bounce/reflect").verdict.text, "✓ right");
    EXPECT_NE(labels_in(tab().canvas.drawing).find("normal"), std::string::npos);
    press('R');
    EXPECT_EQ(labels_in(tab().canvas.drawing).find("normal"), std::string::npos);
    press('Z', control);
    EXPECT_TRUE(session.bench.scene() == before);
    EXPECT_EQ(session.bench.question, &questions::overlap());
}

TEST_F(BouncePanels, ABallThatWillMeetABricksEndShowsTheExactBounce) {
    open_bounce(ball_beside_brick, "bounce/flip-y");
    EXPECT_EQ(tab().results.referee.rest, "to (-4, -1)");
    EXPECT_EQ(tab().results.referee.detail,
              "They meet at t = 0.5, where b's normal is (-1, 0). a ends the step at (-8, 9).");
    EXPECT_NE(news().find("1 frame later it leaves shapes that overlap"), std::string::npos);
}

TEST_F(BouncePanels, PartingBallsAreSeenToStick) {
    open_bounce(parting_balls, "bounce/swap");
    EXPECT_TRUE(tab().results.referee.detail.ends_with("They only touch after 3 steps."));
    EXPECT_EQ(row("bounce/swap").verdict.text, "✗ false-bounce");
    EXPECT_NE(news().find("centres are 16, 14, 16, 14, 16, 14 apart"), std::string::npos) << news();
    frame(on_bench(&Workbench::choose, "bounce/exchange"));
    EXPECT_EQ(news(), "");
}

TEST_F(BouncePanels, ANoteIsNotColouredAsWrong) {
    open_bounce(R"({"graze":2,"shapes":[
        {"type":"circle","center":[50,-4],"radius":6,"motion":[0,4]},
        {"type":"box","min":[0,0],"max":[60,20]}]})",
                "bounce/steering");
    EXPECT_EQ(row("bounce/steering").verdict.text, "✓ right (off-normal)");
    EXPECT_EQ(row("bounce/steering").verdict.role, Role::right);
    EXPECT_EQ(tab().results.details.news.at(0).role, Role::faint);
}

TEST_F(BouncePanels, EitherVelocityIsDraggedAndTheMapAndALinkFollow) {
    open_bounce(parting_balls, "bounce/swap");
    press('M');
    EXPECT_NE(legend().find("false-bounce: "), std::string::npos);
    drag({15, 0}, {15, 8});
    const Velocities<double> dragged{{-1, 0}, {1, 8}};
    EXPECT_EQ(velocities_of(session.subject->pair), dragged);

    CodeDesk other;
    press('L');
    other.paste_text(host.copied);
    EXPECT_EQ(other.session.subject->question, &questions::bounce());
    EXPECT_EQ(velocities_of(other.session.subject->pair), dragged);

    // One seen from the other moves as before.
    session.apply(on_bench(set_motion, std::size_t{0}, Vec{0, 0}));
    frame(on_bench(set_motion, std::size_t{1}, Vec{2, 8}));
    EXPECT_EQ(session.maps[0].subject()->pair.motion_b, (Vec{2, 8}));
    frame(on_bench(set_motion, std::size_t{1}, std::nullopt));
    EXPECT_EQ(session.subject->question, &questions::bounce());
}

TEST_F(BouncePanels, ABounceIsWatchedInAGameWhichALinkPlaysAgain) {
    press('7');
    watch_until_it_stops();
    expect_only_the_first_game_to_stick();

    CodeDesk other;
    press('L');
    other.paste_text(host.copied);
    while (other.session.play.game.frame() < session.play.game.frame())
        other.click(other.timeline().transport, "Frame ▶");
    EXPECT_EQ(other.session.play.game.recording().now().runs[0].court,
              session.play.game.recording().now().runs[0].court);

    frame(played<view::GameSnapshot>().fields[0].open.command);
    EXPECT_TRUE(row("bounce/flip-y").chosen);
    EXPECT_TRUE(row("bounce/flip-y").at_fault);
    show(session.play);
    frame(played<view::GameSnapshot>().fields[1].open.command);
    EXPECT_TRUE(row("box-circle/clamp").chosen);
}

TEST_F(BouncePanels, APastedBounceOpensWhereItFailsAndSticksInBreakout) {
    frame(command(resize_canvas, Vec{160, 120}));
    paste_text(R"(function bounceOffBrick(ball, brick)
        local across = ball.x - ball.r > brick.x and ball.x + ball.r < brick.x + brick.w
        local level = ball.y + ball.r > brick.y and ball.y - ball.r < brick.y + brick.h
        if across and level then ball.vy = -ball.vy end
    end)");
    EXPECT_TRUE(own_row().chosen);
    EXPECT_EQ(own_row().verdict.text, "✗ no-bounce");
    EXPECT_NE(legend().find("no-bounce: "), std::string::npos);
    watch_until_it_stops();
    expect_only_the_first_game_to_stick();
}

TEST(BounceInGames, OnlyFlawedOnesHaveATellingServe) {
    for (const auto& algorithm : catalogue()) {
        for (const games::Game game : {games::Game::pong, games::Game::breakout}) {
            if (!algorithm->asks().is_a_bounce() || !can_swap_in(*algorithm, game)) continue;
            const auto serve = games::find_telling_serve(game, Variant(algorithm)).finish();
            EXPECT_TRUE(!serve || algorithm->status == Status::flawed) << algorithm->id;
            EXPECT_TRUE(serve || algorithm->id != "bounce/flip-y");
            if (!serve) continue;
            games::GameState state = games::start({game, 1, serve->ball});
            games::GameState repaired = state;
            while (state.frame < serve->frame) {
                advance(state, {{}, Variant(algorithm)}, {usual_frame_time(game), false});
                advance(repaired, games::Rules::repaired(game), {usual_frame_time(game), false});
                EXPECT_TRUE(repaired.faults.empty()) << algorithm->id;
            }
            EXPECT_FALSE(state.faults.empty()) << algorithm->id << " in " << name_of(game);
        }
    }
}

TEST(BounceInGames, EachKeepsItsBallFiniteAndASoundOneScores) {
    for (const auto& algorithm : catalogue()) {
        for (const games::Game game : {games::Game::pong, games::Game::breakout}) {
            if (!algorithm->asks().is_a_bounce() || !can_swap_in(*algorithm, game)) continue;
            const games::Rules rules{{}, Variant(algorithm)};
            games::GameState state = games::start({game});
            while (state.frame < 200) advance(state, rules, {usual_frame_time(game)});
            EXPECT_LT(length(state.court.ball.at), 5000) << algorithm->id;
            EXPECT_TRUE(state.score > 0 || algorithm->status == Status::flawed) << algorithm->id;
        }
    }
}

}  // namespace
}  // namespace graze
