#include <algorithm>
#include <filesystem>
#include <string>

#include "session/code/coding.hpp"
#include "session/disk_sync.hpp"
#include "session/sharing.hpp"
#include "tests/code_desk.hpp"
#include "tests/code_support.hpp"
#include "tests/commands.hpp"

namespace graze {
namespace {

constexpr const char* square_ball =
    "function circleRect(cx, cy, radius, rx, ry, rw, rh)\n  print('near', cx)\n"
    "  return cx + radius >= rx and cx - radius <= rx + rw and cy + radius >= ry and cy - radius "
    "<= ry + rh\nend\n";

TEST(CodePane, PastedCodeIsJudgedAndMappedAtOnce) {
    CodeDesk desk;
    desk.paste_text(square_ball);
    EXPECT_TRUE(desk.row("pasted.lua").chosen);
    EXPECT_EQ(desk.row("pasted.lua").verdict.text, "✗ PHANTOM");
    EXPECT_TRUE(mentions(desk.reading().text, "rx, ry is the box's corner"));
    EXPECT_TRUE(mentions(desk.pane().console, "near\t"));
    desk.run_until([&] { return desk.session.maps.front().picture().areas.has_value(); });
    EXPECT_GT(desk.session.maps.front().picture().areas->area(Cell::phantom), 0);

    desk.correct("A box is placed by its centre");
    EXPECT_TRUE(mentions(desk.reading().text, "rx, ry is the box's centre"));
    desk.click(desk.reading().actions, "Copy this reading");
    EXPECT_TRUE(
        mentions(desk.host.copied,
                 "-- graze: circle-box overlap touching=yes function=circleRect box=center"));
    desk.click(desk.reading().actions, "Copy a right one");
    EXPECT_TRUE(mentions(desk.host.copied, "function box_circle_clamp(box, circle)"));
    desk.click(desk.reading().actions, "Copy as tests");
    desk.run_until([&] { return !desk.session.workbench.test_writer.busy(); });
    EXPECT_TRUE(mentions(desk.host.copied, "Graze found that it"));
}

TEST(CodePane, AnErrorKeepsItsRowAndMarksItsLine) {
    CodeDesk desk;
    desk.paste_text(square_ball);
    desk.type("function circleRect(cx, cy, radius, rx, ry, rw, rh)\n\n  return )\nend");
    EXPECT_EQ(desk.pane().error_line, 3);
    EXPECT_EQ(desk.row("pasted.lua").verdict.text, "✗ error");
    desk.type("function circleRect(cx, cy, radius, rx, ry, rw, rh)\n  return cx.y\nend");
    EXPECT_EQ(desk.pane().error_line, 2);
    desk.type(square_ball);
    EXPECT_EQ(desk.pane().error_line, 0);
}

TEST(CodePane, UnconfinedCodeInALinkRunsOnlyOnceTheUserSaysSo) {
    CodeDesk sender;
    const std::string mark = sender.folder.path("ran");
    sender.frame(command(open_command, "touch " + mark + "; sed 's/.*/true/'"));
    sender.settle();
    EXPECT_TRUE(std::filesystem::remove(mark));
    sender.frame(copy_link);

    CodeDesk receiver;
    receiver.paste_text(sender.host.copied);
    receiver.type(std::string(receiver.pane().text) + "\n");
    EXPECT_FALSE(std::filesystem::exists(mark));
    EXPECT_TRUE(mentions(receiver.pane().status.text, "has not been run"));
    receiver.frame(receiver.pane().run.value().command);
    receiver.settle();
    EXPECT_TRUE(std::filesystem::exists(mark));
    EXPECT_EQ(receiver.row("mine.command").answer, "hit");
}

TEST(CodePane, ACommandJoinsTheTableAndNeverRunsAsItIsTyped) {
    CodeDesk desk;
    desk.frame(command(open_command, "sed 's/.*/false/'"));
    desk.settle();
    EXPECT_EQ(desk.row("mine.command").verdict.text, "✗ MISSED");
    desk.type("touch " + desk.folder.path("ran"));
    EXPECT_TRUE(desk.pane().run && !std::filesystem::exists(desk.folder.path("ran")));
}

TEST(CodePane, UnsavedCodeOutlivesACrashAndIsNotLostOnQuitting) {
    const TemporaryFolder config;
    {
        CodeDesk desk;
        DiskSync disk(desk.session, config.path());
        desk.paste_text(square_ball);
        disk.sync();
        desk.run_until([&] { return !disk.flush(); });
    }
    CodeDesk desk;
    DiskSync disk(desk.session, config.path());
    disk.offer_abandoned_work();
    desk.answer("Restore");
    EXPECT_EQ(desk.pane().text, square_ball);
    desk.frame(quit);
    desk.answer("Cancel");
    EXPECT_FALSE(desk.session.quitting);
}

TEST(CodePane, AFileThatChangesOnDiskDoesNotEraseTyping) {
    CodeDesk desk;
    const std::string path = desk.open("hit.lua", square_ball);
    desk.type(std::string(square_ball) + "-- mine");
    desk.folder.write("hit.lua", std::string(square_ball) + "-- theirs, which is longer");
    EXPECT_TRUE(desk.session.scripts.reload_changed(desk.session.bench));
    EXPECT_TRUE(desk.pane().text.ends_with("-- mine"));
    desk.click(desk.pane().actions, "Save");
    desk.answer("Overwrite");
    EXPECT_TRUE(read_source(path).text.ends_with("-- mine"));
}

TEST(CodePane, OpeningAFileAgainAfterSavingItShowsWhatWasSaved) {
    CodeDesk desk;
    const std::string path = desk.open("hit.lua", square_ball);
    desk.type(std::string(square_ball) + "-- mine");
    desk.frame(command(open_file, path));
    desk.answer("Save");
    EXPECT_TRUE(desk.pane().text.ends_with("-- mine"));
}

TEST(CodeCommands, AnExportIsGradedAsItIs) {
    SKIP_WITHOUT(code::Language::python);
    const TemporaryFolder folder;
    const std::string path = folder.write(
        "cross.py", Ran({"export", "segment-segment/orientation", "--language", "python"}).out);
    Ran graded({"grade", "segment-segment", path, "--json"});
    EXPECT_EQ(graded.status, 0);
    EXPECT_EQ(graded.err, "");
    EXPECT_TRUE(mentions(graded.lines().at(0).at("reading").string(),
                         "a.start is the first segment's start"));
    EXPECT_TRUE(mentions(Ran({"grade", "segment-segment", path, "--function", "absent"}).out,
                         "no function called absent"));
    EXPECT_TRUE(mentions(Ran({"tests", path}).out, "class CollisionTests"));
}

}  // namespace
}  // namespace graze
