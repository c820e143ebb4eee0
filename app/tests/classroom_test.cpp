#include "graze/classroom/html.hpp"
#include "session/lessons/teaching.hpp"
#include "tests/commands.hpp"
#include "tests/desk.hpp"

namespace graze {
namespace {

std::string example_solution() {
    return read_source(GRAZE_SOURCE_DIR "/docs/examples/box_circle.lua").text;
}

TEST(Grade, MarksAFolderAndOneFailureSpoilsNoOther) {
    const TemporaryFolder folder;
    folder.write("ada.lua", example_solution());
    folder.write("bob.lua", "function collide() while true do end end");
    folder.write("cy.lua", "function (");
    folder.write("di.docx", "An essay");
    Ran ran({"grade", "box-circle", folder.path(), "--json", "--csv", folder.path("marks.csv"),
             "--html", folder.path("marks.html")});
    EXPECT_EQ(ran.status, 1);
    const std::vector<JsonNode> lines = ran.lines();
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ(lines[0].at("wrong").number(), 0);
    EXPECT_EQ(lines[0].at("score").number(), 100);
    EXPECT_TRUE(mentions(lines[1].at("error").string(), "endless loop"));
    EXPECT_EQ(lines[2].at("wrong").number(), lines[2].at("cases").number());
    EXPECT_EQ(split_lines(read_source(folder.path("marks.csv")).text).size(), 4U);
    EXPECT_TRUE(mentions(ran.err, "di.docx was not marked"));
}

TEST(Homework, ATeacherSetsItMarksAFolderAndOpensAFault) {
    Desk desk;
    desk.frame(command(read_in_language, code::Language::lua));
    desk.frame(start_assignment);
    desk.frame(command(change_exercise, classroom::Exercise{pair_named("box-circle").value()}));
    desk.session.lessons.homework.wording = "ボールは箱に当たる？";
    desk.frame(desk.tab<view::LessonsSnapshot>().form.value().finish.command);
    desk.run_until([&desk] { return !desk.session.lessons.files.busy(); });
    EXPECT_TRUE(mentions(plain_text(desk.tab<view::LessonsSnapshot>().card.text), "ボール"));

    const TemporaryFolder handed_in;
    handed_in.write("ada_17_9001_hit.lua", example_solution());
    handed_in.write("bob_LATE_18_9002_hit.lua", "function collide(a, b) return true end");
    EXPECT_TRUE(mentions(desk.session.bench.notice.text, "what students will see"));
    desk.frame(command(open_submissions, handed_in.path()));
    EXPECT_EQ(desk.session.bench.notice.text, "");
    desk.run_until([&desk] { return desk.session.lessons.homework.marking.is_finished(); });
    const auto sheet = [&desk] { return desk.tab<view::LessonsSnapshot>().marks.value(); };
    EXPECT_EQ(sheet().rows.at(0).score, "100");
    EXPECT_EQ(sheet().rows.at(1).score, "0");

    desk.frame(sheet().rows.at(1).who.command);
    desk.frame(sheet().details.at(1).button.value().command);
    desk.run_until(
        [&desk] { return !desk.session.scripts.busy() && !desk.session.answers.busy(); });
    const view::TableRow row = desk.tab().results.table.rows.at(0);
    EXPECT_TRUE(row.chosen && row.at_fault);
}

}  // namespace
}  // namespace graze
