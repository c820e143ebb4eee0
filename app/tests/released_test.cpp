#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "session/disk_sync.hpp"
#include "tests/commands.hpp"
#include "tests/desk.hpp"

namespace graze {
namespace {

std::string released(const std::string& name) {
    return GRAZE_SOURCE_DIR "/app/tests/released/" + name;
}

TEST(Released, ASceneOpensWholeAndIsSavedAsItWas) {
    Desk desk;
    const std::string text = read_source(released("scene.json")).text;
    const std::string path = desk.open("scene.json", text);
    EXPECT_EQ(desk.tab().shapes.count, 6U);
    desk.press(key::right);
    desk.press(key::left);
    desk.press('S', control);
    EXPECT_EQ(read_source(path).text, text);
}

TEST(Released, CheckKeepsEveryKeyAndVerdictThatItGave) {
    Ran now({"check", released("cases.jsonl"), "--json"});
    const std::vector<JsonNode> lines = now.lines();
    const Source before = read_source(released("cases-checked.jsonl"));
    std::size_t index = 0;
    for (const std::string_view text : split_lines(before.text)) {
        Source source{"released", std::string(text)};
        const JsonNode old = parse_json_document(source);
        const JsonNode& line = lines.at(index++);
        EXPECT_EQ(line.at("exact").at("depth").number(), old.at("exact").at("depth").number());
        ASSERT_FALSE(old.at("results").children.empty());
        for (const JsonNode& was : old.at("results").children) {
            const JsonNode* is = line.at("results").find(was.key);
            ASSERT_NE(is, nullptr) << was.key << " no longer answers";
            EXPECT_EQ(is->at("hit").boolean(), was.at("hit").boolean()) << was.key;
            EXPECT_EQ(is->at("verdict").string(), was.at("verdict").string()) << was.key;
            for (const JsonNode& value : was.children)
                EXPECT_NE(is->find(value.key), nullptr) << was.key << ' ' << value.key;
        }
    }
    EXPECT_EQ(index, 4U);
}

TEST(Released, ASeedGivesTheSameHomework) {
    for (const char* pair : {"segment-segment", "polygon-capsule"}) {
        const Ran ran({"cases", pair, "--seed", "3", "--count", "40"});
        const std::vector<Case> now = parse_whole({"now", ran.out}).cases;
        const std::vector<Case> before = read_input(released(std::string(pair) + ".jsonl")).cases;
        ASSERT_EQ(before.size(), 40U);
        ASSERT_EQ(now.size(), 40U);
        for (std::size_t i = 0; i < before.size(); ++i) {
            EXPECT_EQ(now[i].id, before[i].id);
            EXPECT_EQ(now[i].pair, before[i].pair);
        }
    }
}

// Links, lessons and scripts name algorithms by their ids.
TEST(Released, EveryAlgorithmKeepsItsId) {
    const Source ids = read_source(released("184c558/algorithms.txt"));
    EXPECT_EQ(split_lines(ids.text).size(), 109U);
    for (const std::string_view id : split_lines(ids.text))
        EXPECT_NE(find_algorithm(id), nullptr) << id;
}

TEST(Released, AScriptStillPassesAndStillAnswersOverlap) {
    EXPECT_EQ(Ran({"grade", "box-circle", released("box_circle.lua")}).status, 0);
    Desk desk;
    desk.frame(command(set_question, &questions::push()));
    desk.open("box_circle.lua", read_source(released("box_circle.lua")).text);
    EXPECT_EQ(&desk.session.tab->question(), &questions::overlap());
    EXPECT_TRUE(desk.session.subject.value().variant()->is_foreign());
}

TEST(Released, ALessonOpensWithItsQuestion) {
    Desk desk;
    desk.open("lesson.json", read_source(released("lesson.json")).text);
    const view::LessonsSnapshot::Aside question =
        desk.tab<view::LessonsSnapshot>().card.asides.at(0);
    EXPECT_TRUE(mentions(plain_text(question.words), "Will it say hit?"));
    EXPECT_EQ(desk.tab<view::LessonsSnapshot>().stage.heading, "Referee: ?");
    desk.click(question.buttons, "no");
    EXPECT_TRUE(
        mentions(plain_text(desk.tab<view::LessonsSnapshot>().card.asides.at(0).words), "✓"));
    EXPECT_EQ(desk.snapshot().strips.notice.text, "");
}

TEST(Released, SettingsAndARecoveryCopyComeBack) {
    Desk desk;
    std::filesystem::create_directories(desk.folder.path("recovery/4075216825"));
    desk.folder.write("recovery/4075216825/lock", "");
    desk.folder.write("recovery/4075216825/0.json",
                      read_source(released("recovery-copy.json")).text);
    desk.folder.write("settings.json", read_source(released("settings.json")).text);
    DiskSync disk(desk.session, desk.folder.path());
    EXPECT_EQ(desk.snapshot().settings.zoom, 1.125);
    disk.offer_abandoned_work();
    desk.answer("Restore");
    EXPECT_EQ(desk.snapshot().title, "*scene.json - Graze");
    EXPECT_EQ(desk.session.bench.scene().bodies.at(3).shape, Shape(CircleD{{65, 20}, 5}));
}

}  // namespace
}  // namespace graze
