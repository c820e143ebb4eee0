// No false verdict: code gets its true one, or is not judged.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "graze/classroom/lesson.hpp"
#include "graze/platform/platform.hpp"
#include "graze/play/level/mover_run.hpp"
#include "session/case_link.hpp"
#include "session/code/coding.hpp"
#include "session/sharing.hpp"
#include "session/view_file.hpp"
#include "tests/code_desk.hpp"
#include "tests/code_support.hpp"
#include "tests/commands.hpp"

namespace graze {
namespace {

struct VerdictSample {
    std::string file;
    std::string verdict;
    std::string words;
    std::string text;
    std::map<std::string, std::string> neighbours;
};

/// In each file of app/tests/verdicts, a sample starts with `=== FILE VERDICT WORDS`. The verdict
/// is `right`, `wrong`, `broken` (its own syntax error or crash) or `unjudged`, and its row must
/// hold the words. `--- FILE` starts another file of the same project.
std::vector<VerdictSample> verdict_samples() {
    std::vector<VerdictSample> samples;
    for (const auto& entry :
         std::filesystem::directory_iterator(GRAZE_SOURCE_DIR "/app/tests/verdicts")) {
        const Source all = read_source(path_text(entry.path()));
        std::string* text = nullptr;
        for (const std::string_view line : split_lines(all.text)) {
            if (line.starts_with("=== ")) {
                VerdictSample& sample = samples.emplace_back();
                std::istringstream words{std::string(line.substr(4))};
                words >> sample.file >> sample.verdict >> std::ws;
                std::getline(words, sample.words);
                text = &sample.text;
            } else if (line.starts_with("--- ") && text != nullptr) {
                text = &samples.back().neighbours[std::string(line.substr(4))];
            } else if (text != nullptr) {
                text->append(line) += '\n';
            }
        }
    }
    return samples;
}

std::string sample_called(const std::string& file) {
    const std::vector<VerdictSample> samples = verdict_samples();
    return std::ranges::find(samples, file, &VerdictSample::file)->text;
}

std::string verdict_in(const JsonNode& row) {
    if (!row.at("judged").boolean()) return "unjudged";
    if (row.at("score").number() == 100) return "right";
    return row.find("error") != nullptr ? "broken" : "wrong";
}

class Verdicts : public InLanguage {};

TEST_P(Verdicts, EachSampleGetsItsTrueVerdictOrNone) {
    int tried = 0;
    for (const VerdictSample& sample : verdict_samples()) {
        if (code::language_of_file(sample.file).value_or(code::Language::lua) != GetParam())
            continue;
        const TemporaryFolder folder;
        for (const auto& [name, text] : sample.neighbours) folder.write(name, text);
        Ran graded({"grade", folder.write(sample.file, sample.text), "--json"});
        SCOPED_TRACE(sample.file + ": " + graded.out.substr(0, 900) + graded.err);
        EXPECT_EQ(verdict_in(graded.lines().at(0)), sample.verdict);
        EXPECT_EQ(graded.status, sample.verdict == "unjudged" ? 2
                                 : sample.verdict == "right"  ? 0
                                                              : 1);
        EXPECT_TRUE(mentions(graded.out, sample.words));
        ++tried;
    }
    EXPECT_GT(tried, 0);
}

TEST_P(Verdicts, ABounceHasTheSameFaultsThroughItsAdapter) {
    for (const char* file : {"bounce_with_side_effects.js", "bounce_direction.ts",
                             "bounce_pygame_rects.py", "bounce_locals.lua", "bounce_pointers.c",
                             "bounce_references.cpp", "BounceFields.java", "BounceVectors.cs"}) {
        if (code::language_of_file(file) != GetParam()) continue;
        const TemporaryFolder folder;
        const std::string path = folder.write(file, sample_called(file));
        const std::string adapter = folder.write("adapter.txt", Ran({"adapter", path}).out);
        Ran plain({"grade", path, "--json"});
        Ran adapted({"grade", path, "--adapter", adapter, "--json"});
        SCOPED_TRACE(adapted.out.substr(0, 900));
        EXPECT_EQ(adapted.lines().at(0).at("question").string(), "bounce");
        EXPECT_EQ(verdict_in(adapted.lines().at(0)), verdict_in(plain.lines().at(0)));
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Verdicts, every_language(), language_label);

TEST(Bounces, ThoseOfTheSampleGamesLeadWithTheirOwnFaults) {
    const std::string shared = GRAZE_SOURCE_DIR "/../shared/";
    if (!std::filesystem::exists(shared)) GTEST_SKIP() << "../shared is absent";
    SKIP_WITHOUT(code::Language::javascript);
    SKIP_WITHOUT(code::Language::python);
    for (const auto& [file, fault] : {std::pair("games/breakout/ball.js", "no-bounce"),
                                      std::pair("faults/code/brick-side.js", "no-bounce"),
                                      std::pair("games/pool/ball.py", "false-bounce"),
                                      std::pair("faults/code/balls-stick.js", "false-bounce")}) {
        const Ran graded({"grade", shared + file, "--json"});
        EXPECT_TRUE(mentions(graded.out, std::string(R"("faults":[{"kind":")") + fault)) << file;
    }
}

constexpr const char* clamp_by_sides = R"(function collide(a, b)
  local dx = b.x - math.max(a.left, math.min(b.x, a.right))
  local dy = b.y - math.max(a.top, math.min(b.y, a.bottom))
  return dx * dx + dy * dy <= b.radius * b.radius
end
)";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

TEST(NotJudged, ItHasNoScoreInAnyOutput) {
    const TemporaryFolder folder;
    const std::string unsure = folder.write("unsure.lua", sample_called("unknown_field.lua"));
    const std::string wrong = folder.write("wrong.lua", "function collide(a, b) return true end");
    Ran graded({"grade", "box-box", unsure, wrong, folder.path("absent.lua"), "--json", "--csv",
                folder.path("marks.csv"), "--html", folder.path("marks.html")});
    EXPECT_EQ(graded.status, 2);
    const std::vector<JsonNode> rows = graded.lines();
    EXPECT_TRUE(mentions(graded.out, R"("judged":false,"cases":1200,"wrong":null)"));
    EXPECT_TRUE(mentions(graded.out, R"("score":null)"));
    EXPECT_EQ(rows.at(0).at("function").string(), "overlaps");
    for (const char* part :
         {"overlaps(a = {", "returned nothing", "The referee says", "reading=settled"})
        EXPECT_TRUE(mentions(rows.at(0).at("error").string(), part));
    EXPECT_EQ(verdict_in(rows.at(1)), "wrong");
    EXPECT_EQ(verdict_in(rows.at(2)), "unjudged");
    const std::string csv = read_source(folder.path("marks.csv")).text;
    EXPECT_TRUE(mentions(csv, "unsure.lua\",1200,,,,"));
    EXPECT_TRUE(mentions(csv, R"(,"",,"","",,no,"overlaps")"));
    EXPECT_TRUE(mentions(read_source(folder.path("marks.html")).text, "<td>not judged</td>"));

    const std::string cases =
        folder.write("cases.jsonl", Ran({"cases", "box-box", "--count", "3"}).out);
    for (const Ran& ran : {Ran({"hunt", unsure}), Ran({"check", cases, "--algorithm", unsure})}) {
        EXPECT_EQ(ran.status, 2);
        EXPECT_EQ(ran.out, "");
        EXPECT_TRUE(mentions(ran.err, "not judged"));
    }
    EXPECT_EQ(Ran({"grade", "box-box", "--command", "no-such-program-of-graze"}).status, 2);
}

TEST(NotJudged, EveryVerdictNamesItsFunction) {
    const TemporaryFolder folder;
    const std::string path =
        folder.write("box-circle.lua", replaced(clamp_by_sides, "dy * dy", "dy"));
    const std::string cases =
        folder.write("cases.jsonl", Ran({"cases", "box-circle", "--count", "1"}).out);
    EXPECT_TRUE(mentions(Ran({"hunt", path}).out, "from collide (box-circle.lua)"));
    for (const Ran& ran : {Ran({"hunt", path, "--json"}), Ran({"grade", path, "--json"}),
                           Ran({"check", cases, "--algorithm", path, "--json"})}) {
        EXPECT_TRUE(mentions(ran.out, R"("function":"collide","reading":"collide: )"));
    }
    const std::string mover = folder.write("mover.lua", sample_called("one_way_mover.lua"));
    const std::string level = folder.write("level.json", R"({"graze":2,"shapes":[
        {"type":"box","min":[0,0],"max":[12,16],"motion":[1,2]},
        {"type":"box","min":[-90,16],"max":[90,32]}]})");
    for (const Ran& ran :
         {Ran({"move", level, "--mover", mover, "--json"}),
          Ran({"hunt", mover, "--level", level, "--json"}), Ran({"scorecard", mover, "--json"})}) {
        EXPECT_TRUE(mentions(ran.out, R"("function":"move","reading":"move: )"));
    }
}

TEST(NotJudged, AFunctionIsFoundAfterHundredsOfOthers) {
    std::string text;
    for (int i = 0; i < 400; ++i)
        text += fmt::format("function span{}(x1, y1, x2, y2) return x1 + y1 - x2 - y2 end\n", i);
    const TemporaryFolder folder;
    const std::string path =
        folder.write("long.lua", text + replaced(clamp_by_sides, "collide", "last"));
    EXPECT_EQ(Ran({"grade", path}).status, 0);
    EXPECT_EQ(Ran({"grade", path, "--function", "last"}).status, 0);
}

/// Seeded slips in a function whose names are clear. None may hide behind "not judged".
TEST(NotJudged, IsNoWayToDodgeABug) {
    const std::string right =
        "function overlaps(a, b) return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h "
        "and b.y < a.y + a.h end";
    const std::vector<std::pair<std::string, std::string>> slips{{" < ", " > "},    {" + ", " - "},
                                                                 {" and ", " or "}, {".w", ".h"},
                                                                 {".x ", ".y "},    {"b.", "a."}};
    Random random(19);
    for (int round = 0; round < 60; ++round) {
        const auto& [from, to] = random.pick(slips);
        std::string text = right;
        const std::size_t at = text.find(from, 28 + random.bits() % 70);
        if (at == std::string::npos) continue;
        text.replace(at, from.size(), to);
        EXPECT_EQ(error_from([&] { code::load({"slip.lua", text}); }), "no error") << text;
    }
}

struct Assignment {
    explicit Assignment(classroom::TouchRule rule) {
        exercise.types = {ShapeType::box, ShapeType::circle};
        exercise.touching = rule;
        path = folder.write("assignment.md",
                            classroom::assignment_text("Hits", "Write it.", exercise));
    }

    std::string verdict_on(const std::string& text) const {
        Ran graded({"grade", path, folder.write("mine.lua", text), "--json"});
        return verdict_in(graded.lines().at(0));
    }

    TemporaryFolder folder;
    classroom::Exercise exercise;
    std::string path;
};

TEST(Exercises, FixWhatTheirFieldsMeanWhateverTheComments) {
    const Assignment set(classroom::TouchRule::either);
    const std::string upside_down = replaced(clamp_by_sides, "a.top, math.min(b.y, a.bottom)",
                                             "a.bottom, math.min(b.y, a.top)");
    const std::string centred = R"(function collide(a, b)
      local dx = math.max(math.abs(b.x - a.x) - a.width / 2, 0)
      local dy = math.max(math.abs(b.y - a.y) - a.height / 2, 0)
      return dx * dx + dy * dy <= b.radius * b.radius end)";
    for (const std::string comment :
         {"", "-- graze: box=center y=up\n", "-- graze: box=middle\n"}) {
        EXPECT_EQ(set.verdict_on(comment + clamp_by_sides), "right") << comment;
        EXPECT_EQ(set.verdict_on(comment + upside_down), "wrong") << comment;
        EXPECT_EQ(set.verdict_on(comment + centred), "wrong") << comment;
    }
    EXPECT_EQ(set.verdict_on(replaced(clamp_by_sides, "b.radius *", "b.radus *")), "broken");
}

TEST(Exercises, AnAdapterCannotChangeTheRules) {
    const Assignment set(classroom::TouchRule::either);
    const auto adapted = [](const std::string& pins, const std::string& answer) {
        return fmt::format("{}-- graze: box-circle {}\nfunction graze_call(a, b) return {} end\n",
                           clamp_by_sides, pins, answer);
    };
    const std::string call =
        "collide({left = a.x, top = a.y, right = a.x + a.width, bottom = a.y + a.height}, b)";
    EXPECT_EQ(set.verdict_on(adapted("overlap", call)), "right");
    EXPECT_EQ(set.verdict_on(adapted("overlap contact=assumed", "true")), "wrong");
    EXPECT_EQ(set.verdict_on(adapted("overlap", "no_such_thing.x < b.x")), "broken");
}

TEST(Exercises, AnAnswerThatIgnoresAShapeIsWrong) {
    SKIP_WITHOUT(code::Language::javascript);
    const Assignment set(classroom::TouchRule::either);
    for (const std::string answer : {"true", "a.x > 0", "b.radius > 9"}) {
        const std::string path =
            set.folder.write("mine.js", "function collide(a, b) { return " + answer + "; }");
        EXPECT_EQ(verdict_in(Ran({"grade", set.path, path, "--json"}).lines().at(0)), "wrong")
            << answer;
    }
    const std::string path = set.folder.write("any.js", "function collide(a, b) { return true; }");
    for (const char* pair : {"box-circle", "box-box", "point-obb"})
        EXPECT_EQ(Ran({"grade", pair, path}).status, 1) << pair;
}

TEST(Adapters, AreNotForCommands) {
    const TemporaryFolder folder;
    const Ran ran(
        {"grade", "box-circle", "--adapter", folder.write("a.lua", ""), "--command", "true"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_TRUE(mentions(ran.err, "--adapter is for source files"));
}

TEST(Exercises, AnImportThatIsNotThereEarnsNoMark) {
    SKIP_WITHOUT(code::Language::javascript);
    SKIP_WITHOUT(code::Language::python);
    const Assignment set(classroom::TouchRule::either);
    const std::string module = set.folder.write(
        "mine.js",
        "import {gap} from './vec.js';\nfunction collide(a, b) { return gap(a, b) <= 0; }");
    const std::string package = set.folder.write(
        "mine.py",
        "import no_such_thing as it\ndef collide(a, b):\n    return it.gap(a, b) <= 0\n");
    for (const std::string& path : {module, package}) {
        Ran graded({"grade", set.path, path, "--json", "--trust"});
        EXPECT_EQ(verdict_in(graded.lines().at(0)), "unjudged") << path;
    }
}

TEST(Seals, AnEditedReportIsNotWrittenOver) {
    const TemporaryFolder folder;
    const std::vector<std::string> grade{"grade", "box-circle",
                                         folder.write("a.lua", clamp_by_sides), "--html",
                                         folder.path("marks.html")};
    EXPECT_EQ(Ran(grade).status, 0);
    EXPECT_EQ(Ran(grade).status, 0);
    folder.write("marks.html",
                 replaced(read_bytes(folder.path("marks.html")), "</h1>", "</h1>Well done."));
    EXPECT_TRUE(mentions(Ran(grade).err, "--force"));
}

TEST(NotJudged, AMarkThatWasGivenByHandIsNotWrittenOver) {
    const TemporaryFolder folder;
    const std::vector<std::string> grade{
        "grade", "box-box", folder.write("unsure.lua", sample_called("unknown_field.lua")), "--csv",
        folder.path("marks.csv")};
    EXPECT_FALSE(mentions(Ran(grade).err, "--force"));
    EXPECT_FALSE(mentions(Ran(grade).err, "--force"));
    const std::string ours = read_bytes(folder.path("marks.csv"));
    for (const std::string& edited : {replaced(ours, R"(,"",,"","",,no,)", R"(,"",80,"","",,no,)"),
                                      replaced(ours, ",seal", ",seal,comment")}) {
        folder.write("marks.csv", edited);
        EXPECT_TRUE(mentions(Ran(grade).err, "--force"));
        EXPECT_EQ(read_bytes(folder.path("marks.csv")), edited);
    }
}

TEST(Exercises, ALinkFromAMarkOpensUnderTheSameRules) {
    const Assignment set(classroom::TouchRule::miss);
    const classroom::Grade grade =
        set.exercise.exam().grade_file(set.folder.write("mine.lua", clamp_by_sides));
    CodeDesk desk;
    desk.frame(
        read_view(desk.session, {"the case", view_of_case(grade, grade.faults.at(0).example)}));
    desk.settle();
    EXPECT_TRUE(mentions(desk.row("submission.lua").verdict.text, "PHANTOM"));
}

TEST(NotJudged, TheWindowShowsOneCallAndAsks) {
    CodeDesk desk;
    desk.paste_text(sample_called("unknown_field.lua"));
    EXPECT_EQ(desk.row("pasted.lua").name, "overlaps (pasted.lua)");
    EXPECT_EQ(desk.row("pasted.lua").verdict.text, "not judged");
    EXPECT_FALSE(desk.session.tab->map(0));
    const std::vector<view::Details::Remark> about = desk.tab().results.details.about;
    EXPECT_TRUE(mentions(about.at(1).phrase.text, "overlaps(a = {"));

    CodeDesk elsewhere;
    elsewhere.frame(read_view(elsewhere.session, {"the link", view_text(desk.session)}));
    elsewhere.settle();
    EXPECT_EQ(elsewhere.row("pasted.lua").verdict.text, "not judged");

    desk.frame(about.at(2).button.value().command);
    desk.settle();
    EXPECT_NE(desk.row("pasted.lua").verdict.text, "not judged");
    EXPECT_TRUE(desk.session.tab->map(0));
}

TEST(NotJudged, ItTakesNoPartInPlotsOrGames) {
    CodeDesk desk;
    desk.paste_text(
        R"(function hit(box, ball) return box.x < ball.x + ball.radius * ball.reach_out end)");
    ASSERT_EQ(desk.row("pasted.lua").verdict.text, "not judged");
    for (const char key : {'E', 'M', '5'}) desk.press(key);
    desk.frame(supply_what_is_needed);
    desk.run_until([&desk] { return !desk.session.workbench.is_plotting(); });
    const view::Sweep::Plot plot = desk.tab().sweep.value().plot.value();
    EXPECT_FALSE(mentions(plot.note, "reach_out"));
    ASSERT_FALSE(plot.curves.empty());
    for (const view::Curve& curve : plot.curves) EXPECT_FALSE(mentions(curve.detail, "pasted.lua"));
    desk.play("Pong");
    const std::vector<std::string> tests = desk.played<view::GameSnapshot>().test.options;
    EXPECT_EQ(std::ranges::count(tests, "hit (pasted.lua)"), 0);
}

TEST(NotJudged, AMoverThatLacksAGlobalOnlyLaterIsNotBlamed) {
    const TemporaryFolder folder;
    const std::string mover = folder.write("late.lua", R"(function move(body, motion, solids)
      if body.x == 7777 then return motion.x * ICE_DRAG, 0 end
      return motion.x, motion.y end)");
    const std::string level = folder.write("level.json", R"({"graze":2,"shapes":[
        {"type":"box","min":[7777,0],"max":[7789,16],"motion":[1,2]},
        {"type":"box","min":[0,99],"max":[9,199]}]})");
    EXPECT_TRUE(mentions(Ran({"move", level, "--mover", mover}).err, "not judged"));
}

TEST(NotJudged, AMoversHelperDoesNotTakeItsPlaceOnALevel) {
    CodeDesk desk;
    desk.show(desk.session.play);
    desk.paste_text(R"(walls = {}
function hit(a, b) return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h end
function step(player, dx) for _, w in ipairs(walls) do if hit(player, w) then player.x = w.x - dx end end end)");
    const std::vector<view::LevelSnapshot::Card> cards = desk.played<view::LevelSnapshot>().cards;
    const auto verdict = [](const view::LevelSnapshot::Card& card) { return card.verdict.text; };
    EXPECT_EQ(std::ranges::count(cards, "not judged", verdict), 1);
    EXPECT_EQ(desk.session.play.level.failure(), "");
}

TEST(StandIns, APygameRectMovesFasterToTheLeft) {
    SKIP_WITHOUT(code::Language::python);
    const Variant mover(code::load({"pg_mover.py", sample_called("pg_mover.py")}));
    const auto travelled = [&mover](double speed) {
        level::MoverRun run;
        for (int frame = 0; frame < 10; ++frame)
            run.advance(mover, BoxD{{200, 0}, {210, 10}}, {speed, 0}, BoxD{{0, 90}, {9, 99}});
        return run.at.x;
    };
    EXPECT_EQ(travelled(2.5), 20);
    EXPECT_EQ(travelled(-2.5), -30);
}

TEST(Movers, ASensorIsNotTakenForTheBody) {
    SKIP_WITHOUT(code::Language::python);
    const TemporaryFolder folder;
    const Ran adapter(
        {"adapter", folder.write("hero.py", sample_called("sensor_below_the_body.py"))});
    EXPECT_TRUE(mentions(adapter.out, "return it.rect.x"));
}

TEST(CopiedTests, PassOnceTheFunctionIsRepaired) {
    SKIP_WITHOUT(code::Language::javascript);
    const TemporaryFolder folder;
    const std::string buggy = sample_called("width_for_height.js");
    const std::string tests =
        folder.write("tests.cjs", Ran({"tests", folder.write("hit.js", buggy)}).out);
    const auto passes = [&tests] {
        return platform::run_process(
                   {"node", tests}, "", [](auto) { return true; }, [] { return true; })
                   .code == 0;
    };
    EXPECT_FALSE(passes());
    folder.write("hit.js", replaced(buggy, "brick.y + brick.width", "brick.y + brick.height"));
    EXPECT_TRUE(passes());
}

}  // namespace
}  // namespace graze
