// What one part of a tab shows agrees with the rest of it, and with the scene.
#include <algorithm>
#include <string>
#include <vector>

#include "graze/analysis/maps/subject.hpp"
#include "graze/questions/sampling/random.hpp"
#include "session/commands.hpp"
#include "session/lessons/teaching.hpp"
#include "session/play/level_commands.hpp"
#include "tests/commands.hpp"
#include "tests/desk.hpp"

namespace graze {
namespace {

class TruePictures : public testing::Test, protected Desk {
protected:
    void settle_the_crowd() {
        frame();
        run_until([this] { return !session.crowd.is_searching(); });
    }
    void let_the_crowd_wander() {
        for (int i = 0; i < 120; ++i) {
            host.run_everything();
            frame();
        }
    }
    std::size_t grid_tests_in_a_race() {
        frame(tab<view::CrowdSnapshot>().race.command);
        run_until([this] { return !session.crowd.racing(); });
        const auto& methods = broadphase::all_methods;
        const auto place = std::ranges::find(methods, broadphase::Method::grid) - methods.begin();
        return session.crowd.race().tests.at(static_cast<std::size_t>(place)).value();
    }
};

TEST_F(TruePictures, AStillCrowdIsTheOpenSceneAsItIs) {
    std::string row;
    for (int i = 0; i < 30; ++i) {
        row += std::string(i > 0 ? "," : "") + R"({"type":"box","min":[)" + std::to_string(i) +
               R"(.1,0],"max":[)" + std::to_string(i + 1) + ".1,1]}";
    }
    open("row.json", R"({"graze":1,"shapes":[)" + row + "]}");
    session.crowd.recipe.count = 50;
    show(session.crowd);
    let_the_crowd_wander();
    frame(tab<view::CrowdSnapshot>().moving.command);
    frame(tab<view::CrowdSnapshot>().from_scene.command);
    settle_the_crowd();
    EXPECT_EQ(session.crowd.frame().value().found.count, 29U);

    frame(tab<view::CrowdSnapshot>().moving.command);
    let_the_crowd_wander();
    EXPECT_NE(session.crowd.frame().value().found.count, 29U);
    frame(tab<view::CrowdSnapshot>().moving.command);
    settle_the_crowd();
    EXPECT_EQ(session.crowd.frame().value().found.count, 29U);
}

TEST_F(TruePictures, TheGridRacesWithTheCellsThatItShows) {
    std::string heap;
    for (int i = 0; i < 200; ++i) {
        heap += std::string(i > 0 ? "," : "") + R"({"type":"circle","radius":1,"center":[)" +
                std::to_string(3 * (i % 20)) + ',' + std::to_string(3 * (i / 20)) + "]}";
    }
    open("heap.json", R"({"graze":1,"shapes":[)" + heap + "]}");
    session.crowd.moving = false;
    session.crowd.from_scene = true;
    show(session.crowd);
    settle_the_crowd();
    const std::size_t usual = grid_tests_in_a_race();
    session.crowd.cell_scale = 29;
    settle_the_crowd();
    EXPECT_TRUE(tab<view::CrowdSnapshot>().standings.empty());
    const std::size_t coarse = grid_tests_in_a_race();
    EXPECT_EQ(coarse, session.crowd.frame().value().found.tests);
    EXPECT_GT(coarse, 10 * usual);
}

TEST_F(TruePictures, AGameTakesOnlyBouncesAndTestsOfWhetherOrWhenShapesMeet) {
    for (const games::Game game : games::all_games) {
        std::size_t taken = 0;
        for (const auto& algorithm : catalogue()) {
            if (!can_swap_in(*algorithm, game)) continue;
            ++taken;
            EXPECT_TRUE(is_among(algorithm->asks().words.id, " overlap sweep bounce "))
                << algorithm->id;
        }
        EXPECT_GT(taken, 5U);
    }
    EXPECT_EQ(Ran({"play", "pong", "--test", "move/undo"}).status, 2);
}

std::ptrdiff_t wrong_places_on(const MapSubject& map) {
    const BoxD area = map.area_of_interest();
    Random random(1);
    std::vector<Vec> places(2000);
    for (Vec& place : places) {
        const Vec share = random.point(1);
        place = center_of(area) + Vec{share.x * size_of(area).x, share.y * size_of(area).y};
    }
    // Sunk into the level's floor, which is at 32, by less than a skin.
    if (map.question().is_about_movers())
        places.push_back({60, 32.005 - size_of(bounds_of(map.pair.a)).y / 2});
    return std::ranges::count_if(PlaceJudge(map).cells_at(places), [](Cell cell) {
        return cell != Cell::right_hit && cell != Cell::right_miss;
    });
}

TEST_F(TruePictures, EveryLessonsSolutionHasACleanMap) {
    frame(command(read_in_language, code::Language::lua));
    for (const classroom::Lesson& lesson : built_in_lessons()) {
        for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
            const std::optional<classroom::Exercise>& exercise = lesson.steps[i].exercise;
            if (!exercise) continue;
            frame(command(open_lesson, lesson));
            frame(command(go_to_step, i));
            session.lessons.tutor.replace(exercise->solution_in(code::Language::lua).value());
            run_until([this] { return !session.lessons.tutor.busy(); });
            const MapSubject map{session.subject.value().pair, session.subject.value().variant()};
            EXPECT_FALSE(judge(map.variant, map.pair).at_fault()) << lesson.title;
            EXPECT_EQ(wrong_places_on(map), 0) << lesson.title;
        }
    }
}

}  // namespace
}  // namespace graze
