#include <filesystem>
#include <string>

#include "session/code/coding.hpp"
#include "session/disk_sync.hpp"
#include "state/editing.hpp"
#include "tests/desk.hpp"

namespace graze {
namespace {

class Work : public testing::Test, protected Desk {
protected:
    void choose(const std::string& path) {
        ASSERT_EQ(session.prompts.at(0).kind, Prompt::Kind::own_file);
        frame(command(choose_path, path));
    }

    void wait_for_scripts() {
        run_until([this] { return !session.scripts.busy() && !session.answers.busy(); });
    }
};

TEST_F(Work, ANumberStillBeingTypedIsSaved) {
    const std::string path = open("scene.json", crate_and_wall);
    frame(on_bench(type_number, std::size_t{0}, NumberId{"max", 0}, std::string("777")));
    frame(command(view::press_key, KeyPress{'S', control}, true));
    EXPECT_TRUE(mentions(read_source(path).text, "[777,200]"));
}

TEST_F(Work, WhatIsNoNumberChangesNothingAndIsNamed) {
    open("scene.json", crate_and_wall);
    for (const char* text : {"7", "7x"})
        frame(on_bench(type_number, std::size_t{0}, NumberId{"max", 0}, std::string(text)));
    frame(on_bench(finish_typing));
    EXPECT_TRUE(mentions(snapshot().strips.notice.text, "7x"));
    EXPECT_EQ(snapshot().title, "scene.json - Graze");
}

TEST_F(Work, SavingOverAFileThatChangedOnDiskAsksFirst) {
    const std::string path = open("scene.json", crate_and_wall);
    press(key::right);
    folder.write("scene.json", "someone else's work");
    press('S', control);
    answer("Cancel");
    EXPECT_EQ(read_source(path).text, "someone else's work");
    EXPECT_TRUE(session.bench.document.modified());
}

TEST_F(Work, NothingSwapsTheSceneUnderADialog) {
    const std::string path = open("scene.json", crate_and_wall);
    open("mine.lua", "-- pair: box-box\nfunction collide() return true end");
    press(key::right);
    folder.write("scene.json", "changed");
    press('S', control);
    folder.write("mine.lua", "-- pair: circle-circle\nfunction collide() return true end");
    session.scripts.reload_changed(session.bench);
    host.run_everything();
    frame();
    answer("Overwrite");
    EXPECT_TRUE(mentions(read_source(path).text, "crate"));
}

TEST_F(Work, AHuntEndsWithTheQuestionThatItWasAbout) {
    open("scene.json", crate_and_wall);
    frame(start_or_stop_hunt);
    press('3');
    host.run_everything();
    frame();
    EXPECT_EQ(snapshot().title, "scene.json - Graze");
}

TEST_F(Work, AUsersLessonFollowsEditsAndSurvivesABrokenOne) {
    std::string text = own_lesson_text();
    open("mine.json", text);
    for (const std::string& edit :
         {text.replace(text.find("My lesson"), 9, "Edited"), std::string("{")}) {
        folder.write("mine.json", edit);
        EXPECT_TRUE(session.lessons.files.reload_if_changed(session));
        run_until([this] { return !session.lessons.files.busy(); });
        EXPECT_EQ(session.lessons.course.lesson()->title, "Edited");
    }
    EXPECT_TRUE(mentions(snapshot().strips.notice.text, "mine.json:1:"));
}

TEST_F(Work, BareNumbersAreNeverGuessed) {
    host.copied = "10 20 30 40";
    press('V', control);
    EXPECT_EQ(snapshot().prompt->kind, Prompt::Kind::readings);
    EXPECT_TRUE(session.bench.scene().bodies.empty());
    frame(command(choose_reading, all_readings.front(), false));
    EXPECT_EQ(session.bench.scene().bodies.size(), 1U);
}

TEST_F(Work, NoFrameRunsAScript) {
    open("scene.json", crate_and_wall);
    open("box_box.lua", "function collide(a, b) return true end");
    const std::string id = tab().results.details.id;
    // Without background turns nothing may come of it, whatever is switched on.
    for (const int key : {int{'M'}, int{'.'}, key::right}) press(key);
    frame();
    EXPECT_EQ(row(id).verdict.text, "…");
    EXPECT_EQ(row("box-box/strict").verdict.text, "✓ right");
    wait_for_scripts();
    EXPECT_TRUE(row(id).at_fault);
}

TEST_F(Work, AScriptSurvivesABrokenSave) {
    open("box_circle.lua", "function collide(a, b) return true end");
    folder.write("box_circle.lua", "function collide(");
    session.scripts.reload_changed(session.bench);
    wait_for_scripts();
    EXPECT_TRUE(mentions(tab().code.value().status.text, "box_circle.lua:1:"));

    folder.write("box_circle.lua", "function collide(a, b)\nreturn a.min.x > nil end");
    session.scripts.reload_changed(session.bench);
    wait_for_scripts();
    EXPECT_TRUE(mentions(tab().results.details.news.at(0).text, "box_circle.lua:2:"));
}

TEST_F(Work, ANewScriptAnswersTheQuestionInView) {
    for (const Question* question : questions::all()) {
        session.bench = {};
        frame(close_code);
        open("scene.json", crate_and_wall);
        frame(command(set_question, question));
        if (tab().results.invitation) frame(supply_what_is_needed);
        session.settings.code_language = "lua";
        frame(start_code);
        wait_for_scripts();
        EXPECT_TRUE(session.subject.value().variant()->is_foreign()) << question->words.id;
        EXPECT_EQ(&session.tab->question(), question);
        EXPECT_TRUE(session.answers.find(session.subject->variant())->judgement)
            << question->words.id;
        EXPECT_EQ(session.answers.find(session.subject->variant())->remark, "");
    }
}

TEST_F(Work, ALessonMadeWithAScriptOpensWithoutThatScriptsFile) {
    open("scene.json", crate_and_wall);
    const std::string script = open("box_box.lua", "function collide(a, b) return true end");
    wait_for_scripts();
    frame(start_lesson_from_view);
    choose(folder.path("lesson.md"));
    std::filesystem::remove(script);

    Desk other;
    other.open("lesson.md", read_source(folder.path("lesson.md")).text);
    ASSERT_TRUE(other.session.prompts.empty()) << other.session.prompts.front().message;
    EXPECT_TRUE(other.session.lessons.step()->variants.at(0)->is_foreign());
}

class Recovering : public testing::Test, protected Desk {
protected:
    Recovery another_run() { return {folder.path("recovery"), host.turns}; }

    void keep(Recovery& run) {
        run.keep(session);
        host.run_everything();
    }

    Workbench& bench = session.bench;
};

TEST_F(Recovering, OffersOnlyTheWorkOfARunThatIsGone) {
    add_shape(bench, ShapeType::obb);
    const Recovery next = another_run();
    {
        Recovery crashing = another_run();
        keep(crashing);
        EXPECT_TRUE(next.find_abandoned(session).documents.empty());
    }
    const Recovery::Abandoned abandoned = next.find_abandoned(session);
    EXPECT_TRUE(abandoned.documents.at(0).scene() == bench.scene());
    EXPECT_TRUE(abandoned.documents.at(0).modified());
    Recovery::discard(abandoned.copies);
    EXPECT_TRUE(next.find_abandoned(session).copies.empty());
}

TEST_F(Recovering, RestoredWorkAlwaysHasExactlyOneCopy) {
    add_shape(bench, ShapeType::capsule);
    const Scene first = bench.scene();
    {
        Recovery crashing = another_run();
        keep(crashing);
    }
    for (const bool lives_to_autosave : {false, true}) {
        {
            bench = {};
            Recovery crashing = another_run();
            crashing.restore(crashing.find_abandoned(session), session);
            if (lives_to_autosave) keep(crashing);
        }
        const Recovery::Abandoned left = another_run().find_abandoned(session);
        ASSERT_EQ(left.documents.size(), 1U);
        EXPECT_TRUE(left.documents[0].scene() == first);
    }
}

TEST_F(Recovering, ADamagedCopyIsToldOfAndDeletedOnlyWhenAsked) {
    add_shape(bench, ShapeType::box);
    {
        Recovery crashing = another_run();
        keep(crashing);
    }
    bench = {};
    const std::filesystem::path copy = another_run().find_abandoned(session).copies.back();
    std::filesystem::resize_file(copy, 30);
    for (const std::string choice : {"Keep it", "Delete it"}) {
        DiskSync disk(session, folder.path());
        disk.offer_abandoned_work();
        EXPECT_TRUE(mentions(snapshot().prompt->message, path_text(copy)));
        answer(choice);
        disk.finish();
        EXPECT_EQ(std::filesystem::exists(copy), choice == "Keep it");
    }
}

}  // namespace
}  // namespace graze
