#include "graze/analysis/flight/flight.hpp"
#include "graze/play/games/recording.hpp"
#include "tests/support.hpp"

namespace graze::games {
namespace {

TEST(Pong, PublishedRulesFollowTheBookFrameByFrame) {
    for (const float dt : {0.016F, 1.F / 30, 0.045F}) {
        GameState state = start({Game::pong});
        Vec2<float> ball{512, 384};
        Vec2<float> velocity{-200, 235};
        for (int frame = 0; frame < 20'000; ++frame) {
            advance(state, {}, {static_cast<double>(dt), false});
            ball = ball + velocity * dt;
            if (abs(384 - ball.y) <= 50 && ball.x >= 20 && ball.x <= 25 && velocity.x < 0) {
                velocity.x = -velocity.x;
            } else if (ball.x <= 0) {
                ball = {512, 384};
            } else if (ball.x >= 1009 && velocity.x > 0) {
                velocity.x = -200;
            }
            if ((ball.y <= 15 && velocity.y < 0) || (ball.y >= 753 && velocity.y > 0))
                velocity.y = -velocity.y;
            ASSERT_EQ(state.court.ball, (Ball{cast<double>(ball), cast<double>(velocity)}))
                << frame;
        }
    }
}

TEST(Pong, TheFirstServeTunnelsAt45MillisecondsAndSixReturnsHoldAt16) {
    GameState slow = start({Game::pong});
    while (slow.faults.empty() && slow.lost == 0) advance(slow, {}, {0.045});
    EXPECT_EQ(slow.frame, 55U);
    EXPECT_EQ(slow.faults.at(0).kind, Quantity::tunnelled);

    GameState quick = start({Game::pong});
    while (quick.faults.empty() && quick.frame < 3800) advance(quick, {}, {0.016});
    EXPECT_TRUE(quick.faults.empty());
    EXPECT_EQ(quick.score, 6);
}

TEST(Breakout, PublishedRulesFollowTheTutorialTickByTick) {
    GameState state = start({Game::breakout});
    std::vector<Obstacle> blocks = state.court.blocks;
    ASSERT_EQ(blocks.at(5).box, (BoxD{{125, 40}, {205, 65}}));
    Ball ball{{200, 200}, {-2, -4}};
    const auto between = [](double value, double low, double high) {
        return low < value && value < high;
    };
    while (!blocks.empty() && state.frame < 20'000) {
        advance(state, {}, {0.033});
        const auto [x, y] = ball.at = ball.at + ball.velocity;
        if (x + 10 > 630 || x - 10 < 0) ball.velocity.x *= -1;
        if (y - 10 < 0) ball.velocity.y *= -1;
        if (between(x, state.court.paddle, state.court.paddle + 100) && abs(y - 510) < 10)
            ball.velocity.y *= -1;
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            const BoxD box = blocks[i].box;
            const bool level = between(x, box.min.x, box.max.x) &&
                               min(abs(y - box.min.y), abs(y - box.max.y)) < 10;
            const bool upright = between(y, box.min.y, box.max.y) &&
                                 min(abs(x - box.min.x), abs(x - box.max.x)) < 10;
            if (!level && !upright) continue;
            (level ? ball.velocity.y : ball.velocity.x) *= -1;
            blocks.erase(blocks.begin() + static_cast<std::ptrdiff_t>(i));
        }
        ASSERT_EQ(state.court.ball, ball) << state.frame;
    }
    EXPECT_GT(state.score, 15);
}

class RepairedGame : public testing::TestWithParam<Game> {};

TEST_P(RepairedGame, HasNoFaultAndKeepsTheBallInAtAnyFrameTime) {
    const Game game = GetParam();
    const Rules rules = Rules::repaired(game);
    const BoxD inside =
        game == Game::pong ? BoxD{{0, 22.5}, {1001.5, 745.5}} : BoxD{{10, 10}, {620, 570}};
    Random random(4);
    // Zero stands for a frame time and a player that change at random.
    for (const double dt : {0.001, 0.016, 0.045, 0.25, 0.0}) {
        GameState state = start({game});
        FrameInput input{dt};
        while (state.frame < 100'000) {
            if (dt == 0 && state.frame % 16 == 0) {
                input = {random.between(0.001, 0.25), random.chance(0.6), random.integer(-1, 1),
                         Type::c};
            }
            advance(state, rules, input);
            ASSERT_TRUE(state.faults.empty()) << dt << ' ' << state.frame << state.faults[0].text
                                              << text_of(state.faults[0].pair);
            ASSERT_TRUE(game == Game::bullets ||
                        contains(grown_by(inside, 1e-6), state.court.ball.at))
                << dt << ' ' << state.frame;
        }
        EXPECT_GT(state.score, 5) << dt;
    }
}

/// Where its input leads under these rules, from the earliest frame that it holds.
Run replayed(const Recording& recording, const Rules& rules) {
    Frame frame = side_by_side(recording.at(recording.first_frame()).runs[0], 1);
    for (const FrameInput& input : recording.inputs())
        frame = next_frame(frame, {&rules, 1}, input);
    return frame.runs[0];
}

TEST_P(RepairedGame, ReplaysToTheSameBitsAndForgetsOldFrames) {
    const Rules published;
    Recording recording(side_by_side(start({GetParam()}), 1));
    const auto play = [&](const FrameInput& input) {
        recording.drop_later_frames();
        recording.append(next_frame(recording.now(), {&published, 1}, input), input);
    };
    Random random(8);
    while (recording.last_frame() < Recording::capacity + 500)
        play({random.between(0.005, 0.08), random.chance(0.5), random.integer(-1, 1)});
    EXPECT_EQ(recording.last_frame() - recording.first_frame() + 1, Recording::capacity);
    EXPECT_TRUE(replayed(recording, published) == recording.now().runs[0]);
    const GameState later = recording.at(3001).runs[0];
    recording.seek(3000);
    play(recording.recorded_input().value());
    EXPECT_TRUE(later == recording.now().runs[0]);
    EXPECT_EQ(recording.last_frame(), 3001U);
}

INSTANTIATE_TEST_SUITE_P(Games, RepairedGame, testing::ValuesIn(all_games),
                         [](const auto& which) { return std::string(name_of(which.param)); });

TEST(Demonstrations, EachFaultArisesAndTheRepairsRemoveIt) {
    for (const Demonstration& demonstration : demonstrations()) {
        const Recording run = record(demonstration);
        const std::vector<GameFault>& faults = run.now().runs[0].faults;
        const bool arose = std::any_of(faults.begin(), faults.end(), [&](const GameFault& f) {
            return f.kind == demonstration.fault;
        });
        EXPECT_TRUE(!demonstration.fault ? run.now().runs[0].tests > 500 : arose)
            << demonstration.title;
        EXPECT_EQ(replayed(run, Rules::repaired(demonstration.setup.game)).faults_so_far, 0U)
            << demonstration.title;
    }
}

TEST(Games, MoversAndGamesShareTheirNamesForFaults) {
    EXPECT_EQ(sentence_for(Quantity::tunnelled), "It goes through a solid.");
    EXPECT_EQ(name_of(faults_of_movers.front()), "inside");
    EXPECT_EQ(name_of(faults_of_movers.back()), "jitter");
    EXPECT_EQ(name_of(Quantity::missed_corner), "missed-corner");
    EXPECT_EQ(name_of(Quantity::past_the_end), "past-the-end");
}

TEST(Games, ASwappedInTestChangesTheOutcomeAndABadFrameTimeIsRefused) {
    GameState state = start({Game::pong});
    while (state.frame < 60) advance(state, {{}, variant_named("box-circle/clamp")}, {0.045});
    EXPECT_EQ(state.score, 1);
    for (const double dt : {0.0, -1.0, std::nan(""), HUGE_VAL}) {
        EXPECT_TRUE(mentions(error_from([&] { advance(state, {}, {dt}); }), "frame time"));
    }
}

TEST(Flight, PongsPaddleLosesTheShareThatTheStripPredicts) {
    const Pair flight{CircleD{{150, 384}, 7.5}, BoxD{{10, 334}, {25, 434}}, Vec{-200, 0}};
    for (const double rate : {5, 20, 30, 40, 60}) {
        EXPECT_NEAR(missed_share(variant_named("box-circle/paddle-window"), flight, rate).finish(),
                    max(0.0, 1 - 5 / (200 / rate)), 0.006);
        EXPECT_NEAR(missed_share(variant_named("swept/end-only"), flight, rate).finish(),
                    max(0.0, 1 - 30 / (200 / rate)), 0.006);
        EXPECT_EQ(missed_share(variant_named("swept/rounded-box"), flight, rate).finish(), 0.0);
    }
}

TEST(Flight, MethodsThatMissAlikeShareACurve) {
    Pair flight{CircleD{{150, 384}, 7.5}, BoxD{{10, 334}, {25, 434}}, Vec{-200, 0}};
    const std::vector variants{variant_named("swept/end-only"), variant_named("swept/rounded-box"),
                               variant_named("box-circle/clamp")};
    const std::vector<MissCurve> curves = miss_curves(variants, flight).finish();
    ASSERT_EQ(curves.size(), 2U);
    EXPECT_EQ(curves[0].names, (std::vector{variants[0]->name, variants[2]->name}));
    EXPECT_NEAR(curves[0].points.front().y, 1 - 30 / (200 / lowest_frame_rate), 0.006);
    flight.motion = Vec{200, 0};
    EXPECT_TRUE(miss_curves(variants, flight).finish().empty());
}

}  // namespace
}  // namespace graze::games
