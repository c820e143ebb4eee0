#include <string>

#include "session/play/level_commands.hpp"
#include "session/sharing.hpp"
#include "session/view_file.hpp"
#include "state/editing.hpp"
#include "state/vertices.hpp"
#include "tests/commands.hpp"
#include "tests/desk.hpp"

namespace graze {
namespace {

constexpr const char* room_map =
    R"(<map orientation="orthogonal" width="12" height="4" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="1"/>
    <layer name="Sky" width="12" height="4"><data encoding="csv">
        1,1,1,1,1,1,1,1,1,1,1,1, 0,0,0,0,0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,0,0,0,0,0</data></layer>
    <layer name="Walls" width="12" height="4"><data encoding="csv">
        1,0,0,0,0,0,0,0,0,0,0,1, 1,0,0,0,0,0,0,0,0,0,0,1, 1,0,0,0,0,0,0,0,0,0,0,1, 1,1,1,1,1,1,1,1,1,1,1,1</data></layer></map>)";

constexpr const char* least_overlap_in_lua = R"(function move(body, motion, solids)
  body.x, body.y = body.x + motion.x, body.y + motion.y
  for _, s in ipairs(solids) do
    local left, right = body.x + body.w - s.x, s.x + s.w - body.x
    local up, down = body.y + body.h - s.y, s.y + s.h - body.y
    local least = math.min(left, right, up, down)
    if least <= 0 then
    elseif least == left then body.x = body.x - left
    elseif least == right then body.x = body.x + right
    elseif least == up then body.y = body.y - up
    else body.y = body.y + down end
  end
end)";

struct Level : testing::Test, Desk {
    view::LevelSnapshot shown() const { return played<view::LevelSnapshot>(); }

    void open_room() {
        open("room.tmx", room_map);
        while (!session.prompts.empty()) answer("OK");
    }
    void play_to(std::size_t frame) {
        run_until([&] { return session.play.level.frame() >= frame; });
    }
};

TEST_F(Level, ADroppedMapShowsASnagBesideTwoRepairsAndThenTheUsersOwn) {
    open_room();
    ASSERT_TRUE(session.tab->traits().plays_the_scene);
    play_to(25);
    const view::LevelSnapshot ours = shown();
    EXPECT_EQ(ours.cards.at(0).verdict.text, "✗ snagged");
    EXPECT_TRUE(mentions(labels_in(ours.canvases.at(0).drawing), "buried edge"));
    for (const std::size_t repair : {1U, 2U}) {
        EXPECT_EQ(ours.cards.at(repair).verdict.text, "✓ no fault so far");
        EXPECT_LT(session.play.level.place_of(repair).x, session.play.level.place_of(0).x - 30);
    }

    host.copied = least_overlap_in_lua;
    frame(paste);
    run_until([this] { return session.play.level.movers().front().value()->is_foreign(); });
    play_to(25);
    EXPECT_EQ(shown().cards.at(0).explanation, ours.cards.at(0).explanation);
}

TEST_F(Level, ATilesetThatIsDroppedWithItsMapIsNoError) {
    const std::string tileset = folder.write("tiles.tsx", R"(<tileset tilecount="1"/>)");
    const std::string map =
        folder.write("map.tmx", R"(<map width="2" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="tiles.tsx"/>
<layer name="Walls" width="2" height="1"><data encoding="csv">1,1</data></layer></map>)");
    frame(command(open_dropped, std::vector{tileset, map}));
    EXPECT_TRUE(session.prompts.empty());
    EXPECT_EQ(session.bench.document.name(), "map.tmx");
    frame(command(open_dropped, std::vector{tileset}));
    EXPECT_EQ(session.prompts.size(), 1U);
}

TEST_F(Level, AFaultCanBeRewoundToAndSteppedThrough) {
    open_room();
    play_to(40);
    click(timeline().transport, "◀ Fault");
    const std::size_t fault = session.play.level.frame();
    EXPECT_EQ(timeline().lanes.at(0).faulty_frames.at(0), fault);
    click(shown().cards.at(0).actions, "Step through");
    frame();
    EXPECT_GT(tab().results.details.steps.value().count, 2U);
    EXPECT_TRUE(mentions(tab().results.details.news.at(0).text, "buried"));
    frame(snapshot().strips.way_back.value().command);
    EXPECT_TRUE(session.tab->traits().plays_the_scene);
    EXPECT_EQ(session.bench.document.name(), "room.tmx");
    EXPECT_EQ(session.play.level.frame(), fault);
}

TEST_F(Level, LayersCanBeMadeSolidAndThatUndone) {
    open_room();
    ASSERT_FALSE(shown().layers.at(0).on);
    const std::size_t pieces = piece_count(session.play.level.stage().terrain);
    click(shown().layers, "Sky");
    EXPECT_EQ(piece_count(session.play.level.stage().terrain), pieces + 12);
    frame(on_bench(undo));
    EXPECT_EQ(piece_count(session.play.level.stage().terrain), pieces);
}

TEST_F(Level, KeysTakeOverAndALinkReplaysThem) {
    press('3', control);
    for (int i = 0; i < 30; ++i) hold({{}, {i < 20 ? key::right : key::up}});
    hold({{{' '}}});
    EXPECT_FALSE(session.play.level.automatic);
    EXPECT_LT(session.play.level.place_of(2).y, 120);

    Desk other;
    other.frame(read_view(other.session, {"view", view_text(session)}));
    other.finish_replay();
    EXPECT_TRUE(other.session.tab->traits().plays_the_scene);
    EXPECT_EQ(other.session.play.level.frame(), session.play.level.frame());
    EXPECT_EQ(other.session.play.level.place_of(2), session.play.level.place_of(2));
}

TEST_F(Level, AHuntAndTheScorecardLeadToFailingFrames) {
    press('3', control);
    click(shown().cards.at(0).actions, "Hunt");
    run_until([this] { return !session.play.level.is_hunting(); });
    EXPECT_TRUE(mentions(shown().cards.at(0).explanation, " pieces of surface: "));
    EXPECT_TRUE(mentions(shown().cards.at(0).explanation, " snagged"));
    click(shown().cards.at(0).actions, "Step through one");
    EXPECT_TRUE(row("move/least-overlap").at_fault);

    press('3', control);
    click(shown().layouts, "Scorecard");
    run_until([this] { return !session.busy(); });
    click(shown().scorecard.value().rows.at(4).cells, "tunnelled");
    EXPECT_TRUE(row("move/axis-by-axis").at_fault);
}

TEST_F(Level, AMoverThatFailsStopsTheRunAndSaysWhere) {
    press('3', control);
    open("bad.lua",
         "function move(body, motion, solids)\n  if body.x < 190 and body.x > 150 and body.y == "
         "128 then error('oh') end\n  return motion.x, 0\nend\n-- graze: reading=settled");
    run_until([this] { return !session.play.level.failure().empty(); });
    frame();
    EXPECT_TRUE(mentions(shown().cards.at(0).explanation, "bad.lua:2: oh"));
    EXPECT_FALSE(session.play.level.playing);
    run_until([this] { return !session.busy(); });
}

TEST_F(Level, AStepThroughOnTheCourseGivesTheScenesPlaceBack) {
    const std::size_t shapes = session.bench.scene().bodies.size();
    press('3', control);
    play_to(2);
    open_level_frame(session, {BoxD{{0, 0}, {4, 4}}, BoxD{{0, 4}, {9, 9}}, Vec{1, 1}}, "move/undo",
                     "A frame");
    press('3', control);
    EXPECT_EQ(session.bench.scene().bodies.size(), shapes);
    EXPECT_NE(session.bench.scene().title, "A frame");
}

TEST(MoveCommand, BlamesAMoverThatForgetsToReturnOrSticksOnALedge) {
    const TemporaryFolder folder;
    const std::string scene = folder.write("scene.json", R"({"graze":2,"shapes":[
        {"type":"circle","center":[30,10],"radius":6,"motion":[4,1]},
        {"type":"tiles","origin":[0,16],"size":[16,16],"rows":["##...."]}]})");
    EXPECT_TRUE(mentions(Ran({"move", scene, "--mover", "move/undo", "--json"}).out, "snagged"));
    const std::string floor = folder.write("floor.json", R"({"graze":2,"shapes":[
        {"type":"box","min":[400.5,0],"max":[412.5,16],"motion":[4,1]},
        {"type":"box","min":[0,16],"max":[900,32]}]})");
    const std::string mover =
        folder.write("forgot.lua",
                     "function move(body, motion, solids)\n  if body.x == "
                     "400.5 then return end\n  return motion.x, motion.y\nend");
    const Ran ran({"move", floor, "--mover", mover});
    EXPECT_TRUE(mentions(ran.out + ran.err, "returned no vector"));
}

TEST(MoveCommand, ARoundMoverGetsARoundBodyOnTheScorecard) {
    const TemporaryFolder folder;
    const std::string mover =
        folder.write("ball.lua",
                     "function move(ball, motion, solids)\n  local r = ball.radius + 0\n  return "
                     "motion.x, motion.y\nend\n-- graze: circle-tiles move");
    const Ran ran({"scorecard", mover});
    EXPECT_TRUE(mentions(ran.out, "inside"));
    EXPECT_FALSE(mentions(ran.out, "error"));
}

TEST(MoveCommand, APlatformIsOneWayWhereverItIsListed) {
    const TemporaryFolder folder;
    const std::string scene = folder.write("scene.json", R"({"graze":2,"shapes":[
        {"type":"box","min":[0,20],"max":[12,32],"one_way":[0,-1]},
        {"type":"box","min":[0,40],"max":[12,52],"motion":[0,-30]}]})");
    EXPECT_TRUE(mentions(Ran({"check", scene, "--json"}).out, R"("slide":[0,-30])"));
}

constexpr const char* lift_scene = R"({"graze":2,"shapes":[
    {"name":"lift","type":"box","min":[-900,100],"max":[900,108],"motion":[0,-2],"one_way":[0,-1]},
    {"name":"player","type":"box","min":[10,84],"max":[22,100],"motion":[2,1]}]})";

TEST_F(Level, TheUsualMoverSinksThroughTheLiftAndThatFrameCanBeSteppedThrough) {
    press('3', control);
    const view::Choice start = shown().start.value();
    frame(start.commands.at(static_cast<std::size_t>(
        std::ranges::find(start.options, "Start at the lift") - start.options.begin())));
    play_to(12);
    EXPECT_GT(session.play.level.place_of(1).y, session.play.level.place_of(2).y + 8);
    EXPECT_EQ(shown().cards.at(2).verdict.text, "✓ no fault so far");
    session.play.level.seek(1);
    frame();
    EXPECT_TRUE(mentions(shown().cards.at(1).explanation, "one-way platform that moved into it"));
    click(shown().cards.at(1).actions, "Step through");
    frame();
    EXPECT_TRUE(row("move/axis-substeps").at_fault);
    EXPECT_FALSE(row("move/sweep-exposed").at_fault);
}

TEST_F(Level, TheUsersSolidsKeepGoingUnlessTheyGoToAndFroAndALinkKeepsThat) {
    open("lift.json", lift_scene);
    play("Your level");
    play_to(100);
    EXPECT_LT(session.play.level.place_of(2).y, -100);
    click(shown().options, "Solids go to and fro");
    play_to(100);
    hold({{{' '}}});
    EXPECT_GT(session.play.level.place_of(2).y, 0);

    Desk other;
    other.frame(read_view(other.session, {"view", view_text(session)}));
    other.finish_replay();
    EXPECT_EQ(other.session.play.level.place_of(2), session.play.level.place_of(2));
}

TEST(MoveCommand, SaysCrushedOfTheRefereeAndOfAMoverAlike) {
    const TemporaryFolder folder;
    const std::string scene = folder.write("scene.json", R"({"graze":2,"shapes":[
        {"type":"box","min":[10,84],"max":[22,100],"motion":[0,1]},
        {"type":"box","min":[0,100],"max":[96,108]},
        {"type":"box","min":[0,60],"max":[96,82],"motion":[0,2]}]})");
    for (const char* mover : {"referee", "move/undo", "move/ride-and-sweep"}) {
        const std::string out =
            Ran({"move", scene, "--mover", mover, "--frames", "3", "--json"}).out;
        EXPECT_TRUE(mentions(out, R"({"frame":1,"at":[0,0],"faults":[]})"));
        EXPECT_TRUE(mentions(out, R"({"frame":2,"at":[0,0],"faults":["crushed"]})"));
        EXPECT_TRUE(mentions(out, R"({"frame":3,"at":[0,0],"faults":["crushed"]})"));
    }
}

struct SolidEditing : testing::Test, Desk {
    const Shape& shape(std::size_t body = 0) const {
        return session.bench.scene().bodies.at(body).shape;
    }
};

TEST_F(SolidEditing, ADentMakesAnOutlineWhichCannotCrossItself) {
    open("scene.json",
         R"({"graze":1,"shapes":[{"type":"polygon","points":[[0,0],[64,0],[64,64],[0,64]]}]})");
    drag({32, 0}, {32, 32});
    ASSERT_EQ(type_of(shape()), ShapeType::outline);
    EXPECT_EQ(relation_of(PointD{{32, 16}}, shape()), Relation::separate);
    const Shape dented = shape();
    drag(rings_of(dented).value().points.at(1), {32, 70});
    EXPECT_EQ(shape(), dented);
    EXPECT_TRUE(session.bench.notice.is_problem);

    click(tab().inspector.value().actions, "Add a hole");
    EXPECT_EQ(rings_of(shape()).value().holes.size(), 1U);
    for (int i = 0; i < 2; ++i) frame(on_bench(remove_vertex, std::size_t{0}, std::size_t{5}));
    EXPECT_EQ(shape(), dented);
}

TEST_F(SolidEditing, AStrokePaintsGrowsTheGridAndIsOneStep) {
    open(
        "scene.json",
        R"({"graze":2,"shapes":[{"type":"tiles","origin":[0,0],"size":[16,16],"rows":["..","##"]}]})");
    const Shape before = shape();
    click(tab().inspector.value().brushes, "Platform");
    drag({-8, 8}, {24, 8});
    EXPECT_TRUE(mentions(scene_text(session.bench.scene()), R"("---")"));
    EXPECT_EQ(form_in<Tiles>(shape())->origin, (Vec{-16, 0}));
    frame(on_bench(undo));
    EXPECT_EQ(shape(), before);
}

TEST_F(SolidEditing, JoinedShapesAreJudgedAsOneAndSplitAgain) {
    open("scene.json", R"({"graze":1,"shapes":[{"type":"box","min":[0,0],"max":[32,32]},
        {"type":"box","min":[0,32],"max":[32,64]},{"type":"box","min":[29,9],"max":[53,33]}]})");
    frame(on_bench(&Workbench::toggle_pin, std::size_t{1}));
    click(tab().inspector.value().actions, "Join");
    frame(on_bench(&Workbench::select, std::size_t{1}));
    frame(command(set_question, &questions::push()));
    EXPECT_EQ(session.subject.value().exact.push, (Vec{3, 0}));
    frame(on_bench(&Workbench::select, std::size_t{0}));
    click(tab().inspector.value().actions, "Split into its parts");
    EXPECT_EQ(shape(1), Shape(BoxD{{0, 32}, {32, 64}}));
}

TEST_F(SolidEditing, TwoSolidsGetTheRefereesAnswerInEveryTab) {
    frame(on_bench(add_shape, ShapeType::outline));
    frame(on_bench(add_shape, ShapeType::tiles));
    EXPECT_TRUE(mentions(tab().results.invitation.value().title, "SEPARATE"));
    for (const Question* question : questions::all()) {
        for (const std::size_t each : {0U, 1U}) {
            frame(command(show_tab, each));
            frame(command(set_question, question));
            frame(command(set_frames, FrameClock{10}));
            for (const char key : {'M', 'K', '.', 'L'}) press(key);
            EXPECT_FALSE(snapshot().spoken.empty());
        }
    }
}

TEST(MoveCommand, PrintsEachFrameOfAnyMover) {
    const TemporaryFolder folder;
    const std::string scene = folder.write("scene.json", R"({"graze":2,"shapes":[
        {"type":"tiles","origin":[0,16],"size":[16,16],"rows":["####"]},
        {"type":"box","min":[34,0],"max":[46,16],"motion":[-2,3]}]})");
    EXPECT_EQ(
        Ran({"move", scene, "--mover", "referee", "--frames", "2", "--json"}).out,
        "{\"frame\":1,\"at\":[-2,0],\"faults\":[]}\n{\"frame\":2,\"at\":[-4,0],\"faults\":[]}\n");
    for (const std::string& mover :
         {std::string("move/least-overlap"), folder.write("mine.lua", least_overlap_in_lua)}) {
        EXPECT_TRUE(mentions(Ran({"move", scene, "--mover", mover, "--frames", "2", "--json"}).out,
                             R"({"frame":2,"at":[-2,0],"faults":["snagged"])"));
    }
    EXPECT_TRUE(
        mentions(Ran({"move", scene, "--mover", "any/sat"}).err, "answers the overlap question"));
    EXPECT_TRUE(mentions(Ran({"grade", "box-tiles", folder.path("mine.lua")}).out, "snagged"));
}

TEST(MoveCommand, TakesALevelWithItsLayers) {
    const TemporaryFolder folder;
    const std::string map = folder.write("room.tmx", room_map);
    EXPECT_TRUE(mentions(Ran({"move", map, "--mover", "referee"}).err, "--motion"));
    const auto rise = [&](const char* layer) {
        Ran ran({"move", map, "--mover", "referee", "--motion", "0,-30", "--at", "100,40",
                 "--layer", layer, "--json"});
        return ran.lines().at(0).at("at").array()[1].number();
    };
    EXPECT_EQ(rise("Walls"), -30);
    EXPECT_EQ(rise("Sky"), -16);
    Ran hunt({"hunt", "move/least-overlap", "--level", map, "--json"});
    EXPECT_GE(hunt.lines().at(0).at("places").array().size(), 9U);
}

struct Troubles : Outside {
    TemporaryFolder folder;

    std::string output_for(const std::string& title, std::vector<std::string> arguments,
                           const char* file = "troubles.jsonl") const {
        const Source all = read_source(path(file));
        for (const std::string_view line : split_lines(all.text)) {
            if (line.find('"' + title + '"') != std::string_view::npos) {
                arguments.insert(arguments.begin() + 1,
                                 folder.write("scene.json", std::string(line)));
            }
        }
        return Ran(arguments).out;
    }
};

TEST_F(Troubles, EachSceneShowsWhatIsRight) {
    EXPECT_TRUE(mentions(output_for("tile-seam", {"check"}), "as one solid, is (3, 0)"));
    EXPECT_TRUE(
        mentions(output_for("tile-seam", {"check", "--whole", "--json"}), R"("push":[3,0])"));
    EXPECT_TRUE(mentions(output_for("which-side", {"check", "--json"}), R"("t":0.625)"));
    EXPECT_TRUE(mentions(output_for("which-side", {"check", "--json"}), R"("surface":[0,-1])"));
    EXPECT_TRUE(mentions(output_for("undo-move-sticks", {"check", "--json"}), R"("slide":[3,0])"));
    EXPECT_TRUE(
        mentions(output_for("undo-move-sticks", {"move", "--mover", "move/undo"}), "snagged"));
    EXPECT_TRUE(mentions(output_for("slope-creep", {"check"}), "(-0.48, -0.64)"));
    EXPECT_TRUE(mentions(output_for("one-way", {"check", "--json"}), R"("slide":[0,-12])"));
    EXPECT_TRUE(mentions(
        output_for("wall-jitter", {"move", "--mover", "referee", "--frames", "9", "--json"}),
        R"({"frame":9,"at":[2,0],"faults":[]})"));
    EXPECT_TRUE(mentions(output_for("bounce-reflips", {"check"}), "depth 4"));
    EXPECT_TRUE(mentions(output_for("grid-ray-negative", {"check", "--json"}),
                         R"("ray":{"t":0.75,"point":[-2.75,1])"));
    EXPECT_TRUE(mentions(output_for("rotation-sign", {"check"}), "depth 5"));
}

TEST_F(Troubles, TheRisingLiftAndTheTileArrayShowWhatIsRight) {
    EXPECT_TRUE(mentions(output_for("rising-lift", {"check", "--json"}, "responses.jsonl"),
                         R"("slide":[2,-2])"));
    EXPECT_TRUE(mentions(
        output_for("rising-lift", {"move", "--mover", "referee", "--frames", "4", "--json"},
                   "responses.jsonl"),
        R"({"frame":4,"at":[8,-8],"faults":[]})"));
    EXPECT_TRUE(mentions(
        output_for("tile-array", {"move", "--mover", "referee", "--json"}, "responses.jsonl"),
        R"({"frame":1,"at":[2,0],"faults":[]})"));
}

}  // namespace

}  // namespace graze
