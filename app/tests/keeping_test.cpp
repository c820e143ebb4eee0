#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "graze/code/run/code_reading.hpp"
#include "session/code/coding.hpp"
#include "session/disk_sync.hpp"
#include "session/lessons/teaching.hpp"
#include "session/play/level_commands.hpp"
#include "session/sharing.hpp"
#include "session/view_file.hpp"
#include "state/link.hpp"
#include "tests/commands.hpp"
#include "tests/desk.hpp"

namespace graze {
namespace {

constexpr const char* corner_or_centre =
    "function overlaps(a, b)\n"
    "  return a.x < b.x + b.w and a.x + a.w > b.x and a.y < b.y + b.h and a.y + a.h > b.y\nend\n";
constexpr const char* shift_jis_comment = "-- \x93\x96\x82\xBD\x82\xE8\x94\xBB\x92\xE8\x81\x41\r\n";

/// A window that keeps its work in `config`. Dropping it is a kill.
struct KeepingDesk : Desk {
    explicit KeepingDesk(const std::string& config, bool is_a_page = false)
        : disk(session, config) {
        host.in_a_page = is_a_page;
        session.settings.code_language = "lua";
        frame(welcome);
        disk.offer_abandoned_work();
    }

    void settle() {
        frame();
        run_until([this] { return !session.scripts.busy() && !session.lessons.files.busy(); });
        frame();
        disk.sync();
        run_until([this] { return !disk.flush() && !session.scripts.busy(); });
    }
    void act(const Command& order) {
        frame(order);
        settle();
    }
    void restore() {
        answer("Restore");
        settle();
    }
    void paste_text(const std::string& text) {
        host.copied = text;
        act(paste);
    }
    void choose(const std::string& path) {
        ASSERT_EQ(session.prompts.at(0).kind, Prompt::Kind::own_file);
        frame(command(choose_path, path));
    }
    void go_to_the_exercise() {
        const classroom::Lesson& lesson = lesson_called("circle-box");
        frame(command(open_lesson, lesson));
        act(command(go_to_step, lesson.steps.size() - 1));
    }
    void write_exercise(const std::string& text) {
        act([text](Session& same) { same.lessons.tutor.edit(text); });
    }
    void choose_lesson(const std::string& title) {
        std::vector<view::Button> buttons;
        for (const auto& line : tab<view::LessonsSnapshot>().contents)
            buttons.push_back(line.button);
        click(buttons, title);
        settle();
    }
    const std::string& code() const { return session.scripts.current()->text; }
    std::string chosen() const { return session.subject.value().variant()->id; }
    std::string reading() const {
        return code::code_reading_of(*session.subject.value().variant().algorithm)->pins.text();
    }

    DiskSync disk;
};

class Keeping : public testing::Test {
protected:
    TemporaryFolder files;
    std::string config = files.path("config");
};

class KeepingAnywhere : public Keeping, public testing::WithParamInterface<bool> {
protected:
    /// Kills the window, and restores its work in another.
    KeepingDesk& restart() {
        desk.reset();
        desk = std::make_unique<KeepingDesk>(config, GetParam());
        desk->restore();
        return *desk;
    }

    std::unique_ptr<KeepingDesk> desk = std::make_unique<KeepingDesk>(config, GetParam());
};

INSTANTIATE_TEST_SUITE_P(DesktopAndPage, KeepingAnywhere, testing::Bool());

TEST_P(KeepingAnywhere, ACorrectedReadingAndItsScenesNameAndQuestion) {
    desk->act(command(open_file, files.write("walls.json", crate_and_wall)));
    desk->act(command(open_file, files.write("hit.lua", corner_or_centre)));
    desk->act(command(correct_reading, desk->chosen(), code::parse_pins("box=center")));
    for (int again = 0; again < 2; ++again) {
        EXPECT_TRUE(mentions(restart().reading(), "box=center"));
        EXPECT_EQ(desk->session.scripts.current()->setting.corrections.text(), "box=center");
        EXPECT_EQ(desk->session.scripts.all().size(), 1U);
        EXPECT_EQ(desk->snapshot().title, "walls.json - Graze");
    }
    desk->press(key::right);
    desk->act(command(set_question, &questions::push()));
    EXPECT_EQ(restart().snapshot().title, "*walls.json - Graze");
    EXPECT_EQ(&desk->session.tab->question(), &questions::push());
}

TEST_P(KeepingAnywhere, ThePaneAndTheTableShowTheSameFunction) {
    for (const char* name : {"one", "two", "three"})
        desk->paste_text(std::string("-- ") + name + '\n' + corner_or_centre);
    desk->act(command(show_code, "pasted-2.lua"));
    EXPECT_TRUE(restart().code().starts_with("-- two"));
    EXPECT_EQ(desk->chosen(), "pasted-2.lua");
}

TEST_P(KeepingAnywhere, ComparesPanesWhileAnotherTabIsInView) {
    desk->press(key::right);
    desk->session.compare.comparison.count = 2;
    desk->show(desk->session.compare);
    desk->act(desk->tab<view::CompareSnapshot>().panes.at(1).algorithm.commands.back());
    desk->act(desk->tab<view::CompareSnapshot>().panes.at(1).precision.commands.back());
    const std::vector<Variant> panes = desk->session.compare.panes();
    desk->act(command(show_tab, std::size_t{0}));
    restart();
    restart().press('2', control);
    EXPECT_TRUE(desk->session.compare.panes() == panes);
}

TEST_P(KeepingAnywhere, ALevelAndItsMover) {
    const std::string map = R"(<map orientation="orthogonal" width="3" height="2" tilewidth="16"
        tileheight="16"><tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1"/>
        <layer name="Walls" width="3" height="2"><data encoding="csv">0,0,0,1,1,1</data></layer></map>)";
    desk->act(command(open_file, files.write("cave.tmx", map)));
    const Scene level = desk->session.bench.scene();
    EXPECT_TRUE(restart().session.bench.scene() == level);
    desk->session.play.level.physics.is_top_down = true;
    desk->paste_text("function move(body, motion, solids)\n  return motion.x, motion.y\nend\n");

    const Session& session = restart().session;
    EXPECT_EQ(desk->snapshot().title, "cave.tmx - Graze");
    EXPECT_FALSE(session.bench.document.saves_in_place());
    EXPECT_TRUE(session.tab->traits().plays_the_scene && !session.play.level.on_course);
    EXPECT_TRUE(session.play.level.physics.is_top_down);
    EXPECT_EQ(session.play.level.movers().at(0).value()->id, "pasted.lua");
}

TEST_P(KeepingAnywhere, WhatWasChosenInTabsThatAreHidden) {
    desk->press(key::right);
    desk->session.crowd.recipe.count = 77;
    desk->play("Breakout");
    desk->click(desk->played<view::GameSnapshot>().views, "Both");
    desk->show(desk->session.workbench);
    desk->act(command(set_frames, FrameClock{24, 0.5}));

    const Session& session = restart().session;
    EXPECT_EQ(session.crowd.recipe.count, 77U);
    EXPECT_EQ(session.bench.clock, (FrameClock{24, 0.5}));
    desk->show(desk->session.play);
    EXPECT_EQ(desk->played<view::GameSnapshot>().game, games::Game::breakout);
    EXPECT_EQ(desk->played<view::GameSnapshot>().fields.size(), 2U);
}

TEST_P(KeepingAnywhere, ACaseFileAtItsPage) {
    desk->act(
        command(open_file, files.write("c.jsonl", Ran({"cases", "box-box", "--count", "5"}).out)));
    desk->act(command(turn_to_case, std::size_t{3}));
    const Scene shown = desk->session.bench.scene();
    EXPECT_EQ(restart().session.bench.document.cases().size(), 5U);
    EXPECT_TRUE(desk->session.bench.scene() == shown);
}

TEST_P(KeepingAnywhere, AnAssignmentAndItsForm) {
    desk->act(start_assignment);
    desk->session.lessons.homework.title = "Week 3";
    desk->session.lessons.homework.starter = "-- begin here\n";
    desk->act(command(change_exercise, classroom::Exercise{{ShapeType::circle, ShapeType::capsule},
                                                           &questions::push()}));
    const AssignmentFields form = desk->session.lessons.homework;
    EXPECT_TRUE(restart().session.lessons.homework.has_the_same_fields(form));
    EXPECT_TRUE(desk->tab<view::LessonsSnapshot>().form);

    desk->act(finish_assignment);
    const std::string text = desk->session.lessons.course.own_text;
    EXPECT_TRUE(mentions(text, "-- begin here"));
    EXPECT_EQ(restart().session.lessons.course.own_text, text);
    desk->act(command(open_lesson, lesson_called("rays")));
    EXPECT_EQ(restart().session.lessons.course.key(), "rays");
    desk->choose_lesson("Week 3");
    EXPECT_EQ(desk->session.lessons.course.own_text, text);

    desk->session.lessons.homework.wording = "Other words.";
    desk->act(finish_assignment);
    EXPECT_EQ(desk->session.lessons.files.shelf().size(), 1U);
    desk->session.lessons.homework.title = "Week 4";
    desk->act(finish_assignment);
    EXPECT_EQ(restart().session.lessons.files.shelf().size(), 2U);
}

TEST_P(KeepingAnywhere, ASourceFilesOwnBytes) {
    const std::string bytes = shift_jis_comment + std::string(corner_or_centre);
    const std::string path = files.write("hit.lua", bytes);
    desk->act(command(open_file, path));
    desk->act(command(edit_code, desk->code() + "x = 1\n"));
    restart().frame(command(save_code, Command()));
    if (GetParam()) {
        desk->choose(path);
        desk->answer("Replace");
    }
    EXPECT_EQ(read_bytes(path), bytes + "x = 1\n");
}

TEST_F(Keeping, NothingIsOfferedWhenNothingWouldBeLost) {
    {
        KeepingDesk desk(config);
        desk.act(command(open_file, files.write("walls.json", crate_and_wall)));
        desk.act(command(open_file, files.write("hit.lua", corner_or_centre)));
        desk.act(command(edit_code, desk.code() + "\n"));
        desk.act(command(save_code, Command()));
    }
    EXPECT_TRUE(KeepingDesk(config).session.prompts.empty());
}

TEST_F(Keeping, TwoWindowsThatWereKilledBothComeBack) {
    {
        KeepingDesk first(config);
        KeepingDesk second(config);
        for (KeepingDesk* desk : {&first, &second}) {
            desk->session.lessons.homework.title = desk == &first ? "First" : "Second";
            desk->paste_text("-- " + desk->session.lessons.homework.title + '\n' +
                             corner_or_centre);
        }
    }
    KeepingDesk desk(config);
    EXPECT_TRUE(KeepingDesk(config).session.prompts.empty());
    desk.restore();
    ASSERT_EQ(desk.session.scripts.all().size(), 2U);
    EXPECT_NE(desk.session.scripts.all()[0].text, desk.session.scripts.all()[1].text);
    EXPECT_EQ(desk.chosen(), desk.session.scripts.current()->id);
    EXPECT_NE(desk.session.lessons.files.shelf().at(0).title, desk.session.lessons.homework.title);
}

TEST_F(Keeping, AnEditedLineThatIsNotUtf8IsNotSaved) {
    const std::string bytes = shift_jis_comment + std::string(corner_or_centre);
    KeepingDesk desk(config);
    desk.act(command(open_file, files.write("hit.lua", bytes)));
    desk.act(command(edit_code, ' ' + desk.code()));
    desk.frame(command(save_code, Command()));
    EXPECT_TRUE(mentions(desk.session.prompts.at(0).message, "line 1"));
    desk.answer("Save a copy…");
    desk.choose(files.path("copy.lua"));
    EXPECT_EQ(read_bytes(files.path("hit.lua")), bytes);
    EXPECT_EQ(read_bytes(files.path("copy.lua")), desk.code());
}

TEST_F(Keeping, CodeThatChangedElsewhereIsAskedAboutWhetherOrNotItWasNoticed) {
    for (const bool is_noticed : {false, true}) {
        KeepingDesk desk("");
        const std::string path = files.write("hit.lua", corner_or_centre);
        desk.act(command(open_file, path));
        desk.act(command(edit_code, desk.code() + "-- mine"));
        files.write("hit.lua", "-- theirs");
        if (is_noticed) desk.settle();
        desk.frame(command(save_code, Command()));
        desk.answer("Cancel");
        EXPECT_EQ(read_bytes(path), "-- theirs");
        desk.frame(command(save_code, Command()));
        desk.answer("Overwrite");
        EXPECT_TRUE(read_bytes(path).ends_with("-- mine"));
    }
}

TEST_F(Keeping, ALessonIsSavedByteForByte) {
    std::string bytes = "\xEF\xBB\xBF---\r\ngraze_lesson: 3\r\n---\r\n# T\n## S\r\nWords.";
    KeepingDesk desk(config);
    desk.act(command(open_file, files.write("mine.md", bytes)));
    desk.frame(save_lesson);
    desk.choose(files.path("copy.md"));
    EXPECT_EQ(read_bytes(files.path("copy.md")), bytes);
}

TEST_F(Keeping, AScenesOwnKeysAreSavedAndNotSharedAndItsCommentsAreAskedAbout) {
    KeepingDesk desk(config);
    const std::string scene =
        R"({"graze":1,"Mine":[1],"shapes":[{"type":"point","at":[1,2],"HP":3}]})";
    const std::string path = files.write("s.json", scene);
    desk.act(command(open_file, path));
    desk.press(key::right);
    desk.press('S', control);
    EXPECT_TRUE(mentions(read_bytes(path), R"("Mine":[1])"));
    EXPECT_TRUE(mentions(read_bytes(path), R"("at":[6,2],"HP":3)"));
    EXPECT_FALSE(mentions(view_text(desk.session), "HP"));

    desk.act(command(open_file, files.write("s.json", scene + " // why")));
    desk.press(key::right);
    desk.press('S', control);
    EXPECT_TRUE(mentions(desk.session.prompts.at(0).message, "comments"));
    EXPECT_EQ(read_bytes(path), scene + " // why");
}

TEST_F(Keeping, ASecondWindowFollowsAnExerciseAndNeverErasesIt) {
    KeepingDesk first(config);
    KeepingDesk second(config);
    first.go_to_the_exercise();
    second.go_to_the_exercise();
    first.write_exercise("-- first");
    second.act(command(go_to_step, std::size_t{1}));
    EXPECT_EQ(load_progress(config).at("circle-box").drafts.at("1 lua"), "-- first");
    second.go_to_the_exercise();
    EXPECT_EQ(second.session.lessons.tutor.text(), "-- first");

    second.write_exercise("-- second");
    first.settle();
    first.frame();
    EXPECT_EQ(first.session.lessons.tutor.text(), "-- second");

    first.write_exercise("-- at the");
    second.write_exercise("-- same time");
    EXPECT_EQ(load_progress(config).at("circle-box").drafts.at("1 lua"), "-- same time");
    EXPECT_EQ(second.code(), "-- at the");
}

TEST_F(Keeping, AnExerciseThatCannotBeKeptSaysSoAndQuittingAsks) {
    // Nothing can be written below a plain file.
    KeepingDesk desk(files.write("full", "x"));
    desk.go_to_the_exercise();
    desk.write_exercise(desk.session.lessons.tutor.text() + "-- mine");
    desk.run_until([&] { return !desk.session.lessons.tutor.busy(); });
    EXPECT_TRUE(
        mentions(desk.tab<view::LessonsSnapshot>().code.value().status.text, "not being kept"));
    desk.frame(quit);
    desk.answer("Cancel");
    EXPECT_FALSE(desk.session.quitting);
    desk.frame(quit);
    desk.answer("Save");
    desk.choose(files.path("mine.lua"));
    EXPECT_TRUE(desk.session.quitting && read_bytes(files.path("mine.lua")).ends_with("-- mine"));

    std::filesystem::remove(files.path("full"));
    desk.disk.sync();
    EXPECT_TRUE(load_progress(files.path("full")).at("circle-box").drafts.contains("1 lua"));
}

TEST_F(Keeping, QuittingAsksAboutAReadingAndAnAssignment) {
    KeepingDesk desk(config);
    const std::string path = files.write("hit.lua", corner_or_centre);
    desk.act(command(open_file, path));
    desk.act(command(correct_reading, path, code::parse_pins("box=center")));
    desk.session.lessons.homework.wording = "Half written";
    desk.frame(quit);
    desk.answer("Add the line");
    EXPECT_EQ(read_bytes(path), corner_or_centre + std::string("-- graze: box=center\n"));
    desk.answer("Save");
    desk.choose(files.path("a.md"));
    EXPECT_TRUE(desk.session.quitting && mentions(read_bytes(files.path("a.md")), "Half written"));
}

TEST_F(Keeping, ALinksCaseIsThereAfterAnExampleOrAHunt) {
    KeepingDesk sender("");
    sender.press(key::right);
    sender.frame(copy_link);
    for (const bool hunts : {false, true}) {
        KeepingDesk desk("");
        desk.paste_text(sender.host.copied);
        const std::string id = desk.chosen();
        desk.frame(hunts ? Command(start_or_stop_hunt)
                         : command(show_example,
                                   variant_named("swept/end-only")->faults.at(0).example,
                                   "swept/end-only", "Example"));
        desk.run_until([&] { return !desk.session.workbench.is_hunting(); });
        ASSERT_FALSE(desk.session.bench.scene() == sender.session.bench.scene());
        desk.frame(desk.snapshot().strips.way_back.value().command);
        EXPECT_TRUE(desk.session.bench.scene() == sender.session.bench.scene());
        EXPECT_EQ(desk.chosen(), id);
    }
}

TEST_F(Keeping, AMoverRunsOnUnderAnotherNameOrInAnotherLanguage) {
    const std::string lua = "function slide(body, motion, solids)\n  return motion.x, 0\nend\n";
    KeepingDesk desk("");
    const PlayedLevel& played = desk.session.play.level;
    const auto expect_it_to_run = [&] {
        desk.settle();
        const std::size_t frame = played.frame();
        EXPECT_TRUE(desk.session.tab->traits().plays_the_scene);
        ASSERT_TRUE(played.playing) << played.failure();
        desk.run_until([&] { return played.frame() > frame + 2 || !played.playing; });
        EXPECT_EQ(played.failure(), "");
        EXPECT_EQ(played.movers().at(played.lead).value()->id, desk.session.scripts.current()->id);
        EXPECT_EQ(std::ranges::count(played.movers(), level::Mover()), 0);
    };
    desk.show(desk.session.play);
    desk.act(start_code);
    desk.frame(command(edit_code, lua));
    expect_it_to_run();
    desk.frame(command(save_code, Command()));
    desk.choose(files.path("player.lua"));
    expect_it_to_run();
    desk.act(close_code);

    if (!code::is_sandboxed(code::Language::javascript)) GTEST_SKIP();
    desk.session.settings.code_language = "js";
    for (const bool in_the_pane : {true, false}) {
        desk.act(start_code);
        in_the_pane ? desk.frame(command(edit_code, lua)) : desk.paste_text(lua);
        expect_it_to_run();
    }
}

TEST_F(Keeping, AnEmbeddedComparisonHasEachPaneAndItsMap) {
    Desk desk;
    const std::string view =
        read_bytes(GRAZE_SOURCE_DIR "/app/tests/released/184c558/views/compare.json");
    desk.frame(command(follow_link, fragment_for(view, true)));
    desk.run_until([&] { return desk.session.maps[1].picture().areas.has_value(); });
    const auto tab = desk.tab<view::CompareSnapshot>();
    ASSERT_EQ(tab.panes.size(), 2U);
    EXPECT_TRUE(desk.snapshot().embedded && tab.bars.empty());
    for (std::size_t pane = 0; pane < 2; ++pane) {
        EXPECT_EQ(tab.panes[pane].precision.index, pane);
        EXPECT_EQ(desk.session.maps[pane].subject().value().variant,
                  variant_named("box-box/strict", static_cast<Precision>(pane)));
    }
}

TEST_F(Keeping, OnlyRunItIsConsent) {
    const std::string python = "def hit(ball, rect):\n    return True\n";
    {
        KeepingDesk desk(config);
        const Scripts& scripts = desk.session.scripts;
        desk.act(start_code);
        EXPECT_FALSE(scripts.current()->is_trusted);
        desk.paste_text(python);
        desk.act(command(open_file, files.write("hit.py", python)));
        EXPECT_TRUE(std::ranges::none_of(scripts.all(), &CodeFile::is_trusted));
        EXPECT_EQ(scripts.current()->waits_for_consent,
                  !code::is_sandboxed(code::Language::python));
        desk.session.scripts.run();
        desk.act(command(edit_code, python + "\n"));
        EXPECT_TRUE(scripts.current()->is_trusted);
        desk.act(command(edit_code, "import math\ndef other(a, b): pass"));
        EXPECT_FALSE(scripts.current()->is_trusted);
        desk.session.scripts.run();
        desk.settle();
    }
    KeepingDesk desk(config);
    desk.restore();
    EXPECT_TRUE(std::ranges::none_of(desk.session.scripts.all(), &CodeFile::is_trusted));
}

TEST_F(Keeping, AnExportAsksBeforeItReplacesAnythingButItsOwnKind) {
    KeepingDesk desk("");
    const std::string path = files.write("index.html", "<!doctype html><p>Mine");
    desk.go_to_the_exercise();
    for (const std::string choice : {"Cancel", "Replace", ""}) {
        desk.frame(command(export_handout, false));
        desk.choose(path);
        if (!choice.empty()) desk.answer(choice);
        EXPECT_TRUE(desk.session.prompts.empty());
        desk.settle();
        EXPECT_EQ(read_bytes(path).ends_with("Mine"), choice == "Cancel");
    }
}

TEST_F(Keeping, ACommandReplacesItsOwnOutputAndNeedsForceForAnyOther) {
    const std::string scene = files.write("in.json", crate_and_wall);
    const std::string lua = files.write("always.lua", "function collide(a, b) return true end");
    struct Trial {
        std::vector<std::string> arguments;
        std::string name;
        std::string theirs;
    };
    const std::vector<std::string> convert{"convert", scene};
    const std::vector<std::string> render{"render",   scene, "--width", "100",
                                          "--height", "100", "-o"};
    for (Trial trial : std::vector<Trial>{
             {convert, "package.json", R"({"name":"game"})"},
             {convert, "notes.md", "Buy 2 or 3 eggs"},
             {convert, "by-hand.json", crate_and_wall},
             // Cairo wrote this one too.
             {render, "art.png", read_bytes(GRAZE_SOURCE_DIR "/app/tests/someones.png")},
             {render, "art.svg", R"(<svg xmlns="http://www.w3.org/2000/svg"/>)"},
             {{"handout", "4", "-o"}, "index.html", "<!DOCTYPE html>\n<html lang=\"en\">\n"},
             {{"grade", "box-circle", lua, "--csv"}, "canvas.csv", "Student,ID,Section\n"},
             {{"grade", "box-circle", lua, "--html"}, "home.html", "<!DOCTYPE html>"},
             {{"grade", "box-circle", lua, "--examples"},
              "mine.jsonl",
              Ran({"cases", "box-box", "--count", "2"}).out}}) {
        const std::string path = files.write(trial.name, trial.theirs);
        trial.arguments.push_back(path);
        const Ran refused(trial.arguments);
        EXPECT_EQ(refused.status, 2) << trial.name;
        EXPECT_TRUE(mentions(refused.err, "--force"));
        EXPECT_EQ(read_bytes(path), trial.theirs);
        std::vector<std::string> forced = trial.arguments;
        forced.emplace_back("--force");
        EXPECT_LT(Ran(forced).status, 2) << trial.name;
        EXPECT_NE(read_bytes(path), trial.theirs);
        EXPECT_LT(Ran(trial.arguments).status, 2) << trial.name;
    }
    const std::string wkt = files.write("in.wkt", "POINT (1 2)");
    EXPECT_TRUE(mentions(Ran({"convert", wkt, wkt, "--force"}).err, "the input"));
    files.write("algorithms.md", "My notes");
    EXPECT_EQ(Ran({"gallery", files.path()}).status, 2);
    EXPECT_FALSE(std::filesystem::exists(files.path("maps")));
}

TEST_F(Keeping, TheManualsGalleryIsGrazesOwn) {
    EXPECT_EQ(reason_to_keep({GRAZE_SOURCE_DIR "/docs/algorithms.md", Written::gallery}),
              std::nullopt);
    for (const auto& map : std::filesystem::directory_iterator(GRAZE_SOURCE_DIR "/docs/maps"))
        EXPECT_EQ(reason_to_keep({path_text(map.path()), Written::picture}), std::nullopt);
}

}  // namespace
}  // namespace graze
