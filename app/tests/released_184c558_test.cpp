#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "graze/code/run/code_reading.hpp"
#include "graze/import/overwriting.hpp"
#include "session/disk_sync.hpp"
#include "session/lessons/teaching.hpp"
#include "session/sharing.hpp"
#include "tests/commands.hpp"
#include "tests/desk.hpp"

namespace graze {
namespace {

std::string stored_path(const std::string& name) {
    return GRAZE_SOURCE_DIR "/app/tests/released/184c558/" + name;
}

struct StoredDesk : Desk {
    explicit StoredDesk(const std::string& name) {
        open(path_text(path_from(name).filename()), read_bytes(stored_path(name)));
        frame();
        run_until([this] { return !session.answers.busy(); });
        EXPECT_TRUE(session.prompts.empty()) << session.prompts.front().message;
        EXPECT_FALSE(session.bench.notice.is_problem) << session.bench.notice.text;
    }
};

void expect_every_kind_of_shape(const Scene& scene) {
    EXPECT_EQ(scene.title, "Every kind, é");
    EXPECT_TRUE(scene.y_up);
    std::vector<std::string> types;
    types.reserve(scene.bodies.size());
    for (const Body& body : scene.bodies) types.emplace_back(name_of(type_of(body.shape)));
    ASSERT_EQ(joined_text(types, " "), "circle box obb segment capsule outline compound tiles");
    EXPECT_EQ(scene.bodies[0].shape, Shape(CircleD{{0.1, 52.5}, 12}));
    EXPECT_EQ(scene.bodies[0].motion, (Vec{90, -7}));
    EXPECT_EQ(scene.bodies[3].one_way, (Vec{0, 1}));
    EXPECT_TRUE(scene.bodies[4].is_passable);
    EXPECT_EQ(scene.bodies[7].layer, "Ground");
    EXPECT_EQ(scene_text(scene), read_bytes(stored_path("scene-2.json")));
}

void expect_the_stored_workbench(const Desk& desk) {
    const Workbench& bench = desk.session.bench;
    EXPECT_EQ(bench.scene().bodies.at(1).shape, Shape(BoxD{{300, -30}, {340, 10}}));
    EXPECT_EQ(bench.selected, 1U);
    EXPECT_EQ(bench.pinned, 0U);
    EXPECT_EQ(bench.lineup.precision, Precision::float64);
    EXPECT_EQ(bench.lineup.substeps, 9);
    EXPECT_EQ(bench.lineup.unticked, std::set<std::string>{"box-box/strict"});
    EXPECT_TRUE(bench.overlays.minkowski && bench.overlays.map == MapMode::verdicts);
    EXPECT_EQ(desk.session.bench.camera.center.x, 250);
    EXPECT_TRUE(desk.session.scripts.current()->text.starts_with("function overlaps(a, b)\n"));
    const Variant& chosen = desk.session.subject.value().variant();
    ASSERT_EQ(chosen->id, "pasted.lua");
    EXPECT_TRUE(mentions(code::code_reading_of(*chosen.algorithm)->pins.text(), "box=center"));
}

void expect_the_stored_assignment(const Desk& desk) {
    ASSERT_NE(desk.session.lessons.step(), nullptr);
    const classroom::Lesson& lesson = *desk.session.lessons.course.lesson();
    EXPECT_EQ(lesson.title, "Week 3: balls & walls");
    EXPECT_TRUE(mentions(plain_text(lesson.steps.at(0).words), "Is the ball in the wall?"));
    EXPECT_EQ(code::pair_id(lesson.exercise()->types), "circle-box");
    EXPECT_EQ(lesson.exercise()->touching, classroom::TouchRule::miss);
    EXPECT_TRUE(mentions(lesson.exercise()->starter_in(code::Language::lua), "-- begin here"));
}

TEST(Released184c558, ASceneOpensWhole) {
    expect_every_kind_of_shape(StoredDesk("scene-2.json").session.bench.scene());
}

TEST(Released184c558, ALessonOpensInEachFormat) {
    const StoredDesk first("lesson-1.json");
    const classroom::LessonStep& built_in = first.session.lessons.course.step();
    EXPECT_EQ(built_in.variants.at(0), variant_named("box-box/strict", Precision::float32));
    EXPECT_EQ(built_in.quizzes.at(0).answer, "yes");
    EXPECT_TRUE(built_in.shows("map"));

    const StoredDesk second("lesson-2.json");
    const classroom::LessonStep& scripted = second.session.lessons.course.step();
    EXPECT_EQ(scripted.variants.at(0)->name, "pasted.lua");
    // The boxes overlap, so it says no only under its stored reading.
    EXPECT_FALSE(judgements_on(scripted, scripted.pair()).at(0).answer.hit);

    const StoredDesk third("lesson-3.md");
    const std::vector<classroom::LessonStep>& steps = third.session.lessons.course.lesson()->steps;
    ASSERT_EQ(steps.size(), 4U);
    EXPECT_TRUE(steps[1].has_a_picture() && steps[1].quizzes.at(0).is_right("50"));
    EXPECT_EQ(steps[2].variants.at(0)->name, "Centre only");
    EXPECT_TRUE(steps[3].exercise);

    expect_the_stored_assignment(StoredDesk("assignment.md"));
}

class Released184c558View : public testing::TestWithParam<const char*> {
protected:
    static std::string view(const std::string& name) { return "views/" + name + '.' + GetParam(); }
};

TEST_P(Released184c558View, OfTheWorkbench) {
    expect_the_stored_workbench(StoredDesk(view("workbench")));
}

TEST_P(Released184c558View, OfCompare) {
    const StoredDesk desk(view("compare"));
    EXPECT_EQ(desk.session.compare.panes(),
              (std::vector{variant_named("box-box/strict", Precision::float32),
                           variant_named("box-box/strict", Precision::float64)}));
    EXPECT_TRUE(desk.session.compare.comparison.construction && desk.session.tab->map(1));
}

TEST_P(Released184c558View, OfMotion) {
    const StoredDesk desk(view("motion"));
    EXPECT_TRUE(desk.tab().sweep.value().plot);
    EXPECT_EQ(desk.session.bench.clock.rate, 24);
    EXPECT_EQ(desk.session.bench.clock.phase, 0.25);
    EXPECT_EQ(desk.session.subject.value().variant()->id, "swept/end-only");
    expect_every_kind_of_shape(desk.session.bench.scene());
}

TEST_P(Released184c558View, OfALevel) {
    StoredDesk desk(view("level"));
    const PlayedLevel& played = desk.session.play.level;
    desk.finish_replay();
    EXPECT_TRUE(desk.session.tab->traits().plays_the_scene);
    EXPECT_EQ(played.mover_ids, (std::vector<std::string>{"move/sweep-exposed", "referee"}));
    EXPECT_EQ(played.lead, 1U);
    EXPECT_EQ(played.casting.body, ShapeType::capsule);
    EXPECT_EQ(played.casting.start, (Vec{8, 40}));
    EXPECT_EQ(played.physics.speed, 11);
    EXPECT_TRUE(played.physics.is_top_down && played.as_ghosts && !played.automatic &&
                !played.on_course);
    EXPECT_EQ(played.frame(), 12U);
    EXPECT_EQ(played.recording().last_frame(), 20U);
    expect_every_kind_of_shape(desk.session.bench.scene());
}

TEST_P(Released184c558View, OfAGame) {
    const StoredDesk desk(view("games"));
    const PlayedGame& played = desk.session.play.game;
    EXPECT_EQ(desk.played<view::GameSnapshot>().fields.size(), 2U);
    EXPECT_EQ(played.game, games::Game::breakout);
    EXPECT_EQ(played.shown, GameChoices::Shown::both);
    EXPECT_EQ(played.repairs, std::set{games::Repair::swept});
    EXPECT_EQ(played.input.dt, 0.05);
}

TEST_P(Released184c558View, OfACrowd) {
    const StoredDesk desk(view("crowd"));
    const CrowdTab& crowd = desk.session.crowd;
    EXPECT_EQ(desk.tab_id(), "crowd");
    EXPECT_EQ(crowd.recipe.count, 750U);
    EXPECT_EQ(crowd.recipe.density, 0.4);
    EXPECT_EQ(crowd.recipe.sizes, SizeMix::few_huge);
    EXPECT_EQ(crowd.recipe.layout, Layout::clusters);
    EXPECT_EQ(info_of(crowd.method).id, "grid");
    EXPECT_EQ(crowd.cell_scale, 3);
    EXPECT_FALSE(crowd.moving || crowd.structure);
}

TEST_P(Released184c558View, OfALessonAndOfAnAssignment) {
    const StoredDesk desk(view("lessons"));
    EXPECT_EQ(desk.session.lessons.course.key(), "circle-box");
    EXPECT_EQ(desk.session.lessons.course.index(), 2U);
    EXPECT_EQ(desk.session.lessons.course.pad.dragged().at(0), (Vec{75, 70}));
    expect_the_stored_assignment(StoredDesk(view("assignment")));
}

INSTANTIATE_TEST_SUITE_P(InAFileAndALink, Released184c558View, testing::Values("json", "link"));

TEST(Released184c558, ASavedPageAndAnEmbeddedViewOpen) {
    expect_the_stored_workbench(StoredDesk("saved-page.html"));

    const std::string frame = read_bytes(stored_path("views/embed.html"));
    const std::size_t start = frame.find("view=");
    Desk desk;
    desk.frame(
        command(follow_link, "#embed&" + frame.substr(start, frame.find('"', start) - start)));
    desk.run_until([&desk] { return !desk.session.scripts.busy(); });
    desk.frame();
    EXPECT_TRUE(desk.session.embedded);
    expect_the_stored_workbench(desk);
}

TEST(Released184c558, SettingsProgressAndRecoveryCopiesComeBack) {
    Desk desk;
    Session& session = desk.session;
    std::filesystem::copy(stored_path("config"), desk.folder.path("config"),
                          std::filesystem::copy_options::recursive);
    DiskSync disk(session, desk.folder.path("config"));
    EXPECT_EQ(session.settings,
              (Settings{.theme = draw::Theme::light,
                        .zoom = 1.25,
                        .left_width = 250,
                        .right_width = 480,
                        .table_share = 0.4,
                        .recent = {"/home/ada/game/boxes.json", "/home/ada/game/hits.lua"},
                        .theme_chosen = true,
                        .code_height = 333,
                        .code_language = "lua"}));

    disk.offer_abandoned_work();
    desk.answer("Restore");
    desk.run_until([&] { return !session.scripts.busy(); });
    EXPECT_EQ(desk.snapshot().title, "*boxes.json - Graze");
    EXPECT_EQ(session.bench.document.origin().fingerprint, 13694324133993462753U);
    EXPECT_EQ(session.bench.scene().bodies.at(1).shape, Shape(BoxD{{305, -30}, {345, 10}}));
    EXPECT_TRUE(session.bench.scene().own_keys.empty());
    EXPECT_TRUE(desk.tab().code.value().text.starts_with("function overlaps(a, b)\n"));
    EXPECT_TRUE(desk.row("pasted.lua").chosen);
    EXPECT_FALSE(session.scripts.current()->is_trusted);

    desk.frame(command(open_lesson, lesson_called("circle-box")));
    EXPECT_TRUE(session.lessons.tutor.text().starts_with("-- my answer\n"));
    EXPECT_TRUE(session.lessons.progress.at("circle-box").is_done);
    desk.open("assignment.md", read_bytes(stored_path("assignment.md")));
    EXPECT_TRUE(mentions(session.lessons.tutor.text(), "-- half done"));
}

TEST(Released184c558, ASeedGivesTheSameCasesForEachQuestion) {
    for (const auto& [question, pair] : {std::pair{"overlap", "box-circle"},
                                         {"closest", "circle-box"},
                                         {"push", "circle-box"},
                                         {"ray", "segment-circle"},
                                         {"sweep", "circle-box"},
                                         {"move", "box-tiles"}}) {
        const std::vector<Case> before =
            parse_whole(read_source(stored_path(std::string("seeds/") + question + ".jsonl")))
                .cases;
        ASSERT_GE(before.size(), 6U);
        const Ran ran({"cases", pair, "--question", question, "--seed", "7", "--count",
                       std::to_string(before.size())});
        const std::vector<Case> now = parse_whole({"now", ran.out}).cases;
        ASSERT_EQ(now.size(), before.size()) << question;
        for (std::size_t i = 0; i < now.size(); ++i)
            EXPECT_EQ(json_of(now[i]).text(), json_of(before[i]).text());
    }
}

TEST(Released184c558, EachOutputIsKnownForItsOwnKindAndNoOther) {
    const std::vector<std::pair<std::string, Written>> outputs{
        {"scene-2.json", Written::scene},           {"views/level.json", Written::view},
        {"saved-page.html", Written::saved_page},   {"outputs/marks.csv", Written::gradebook},
        {"outputs/report.html", Written::page},     {"outputs/handout.html", Written::handout},
        {"outputs/examples.jsonl", Written::cases}, {"outputs/picture.svg", Written::picture}};
    for (const auto& [name, own_kind] : outputs) {
        for (const auto& [other, kind] : outputs) {
            EXPECT_EQ(!reason_to_keep({stored_path(name), kind}), kind == own_kind)
                << name << other;
        }
    }
}

}  // namespace
}  // namespace graze
