#include "tests/commands.hpp"

namespace graze {
namespace {

class Cli : public testing::Test {
protected:
    TemporaryFolder folder;
    std::string scene = folder.write("scene.json", R"({"graze":1,"shapes":[
        {"name":"ball","type":"circle","center":[60,-15],"radius":20},
        {"name":"plank","type":"box","min":[0,0],"max":[300,10]},
        {"type":"point","at":[400,5],"motion":[-200,0]}]})");
};

TEST_F(Cli, ListGivesTheContractsFields) {
    Ran list({"list", "--json"});
    EXPECT_EQ(list.lines().size(), catalogue().size());
    EXPECT_TRUE(mentions(
        list.out,
        R"({"id":"box-circle/four-edges","pair":["box","circle"],"status":"flawed",)"
        R"("touching":false,"precision":"double","published":true,"origin":"C# Breakout tutorial")"));
}

TEST_F(Cli, CheckReportsEveryPairOfAScene) {
    Ran check({"check", scene, "--json"});
    const std::vector<JsonNode> lines = check.lines();
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ(lines[0].at("id").string(), "ball/plank");
    EXPECT_EQ(lines[0].at("exact").at("depth").number(), 5);
    EXPECT_EQ(lines[0].at("results").at("box-circle/nearest-vertices").at("verdict").string(),
              "missed");
    EXPECT_EQ(lines[2].at("id").string(), "plank/2");
    EXPECT_TRUE(mentions(check.out, R"("shapes":[1,2]})"));
    EXPECT_EQ(lines[2].at("exact").at("toi").number(), 0.5);
    EXPECT_EQ(lines[2].at("results").at("swept/advancement").at("toi").number(), 0.5);
    EXPECT_EQ(Ran({"check", "--near", "100", scene, "--json"}).lines().size(), 2U);
    EXPECT_EQ(Ran({"check", "--near", "99.9", scene, "--json"}).lines().size(), 1U);
}

TEST_F(Cli, AHuntsLineIsACaseFileThatCheckAndTraceAgreeOn) {
    const std::string id = "box-circle/four-edges";
    const std::string found = folder.write("found.jsonl", Ran({"hunt", id, "--json"}).out);
    Ran check({"check", "--algorithm", id, found, "--json"});
    const JsonNode result = check.lines().at(0).at("results").at(id);
    EXPECT_EQ(result.at("verdict").string(), "missed");
    Ran trace({"trace", found, "--algorithm", id, "--json"});
    EXPECT_EQ(trace.lines().at(0).at("hit").boolean(), result.at("hit").boolean());
    EXPECT_TRUE(mentions(trace.out, R"("source":"const Segment<T> edge = edge_of(box, side);")"));
}

TEST_F(Cli, RenderWritesBothFormats) {
    for (const auto& [name, start] : {std::pair{"a.svg", "<svg"}, {"a.png", "PNG"}}) {
        EXPECT_EQ(
            Ran({"render", scene, "-o", folder.path(name), "--map", "box-circle/clamp"}).status, 0);
        EXPECT_TRUE(mentions(read_source(folder.path(name)).text.substr(0, 8), start));
    }
}

TEST_F(Cli, TheAlgorithmsPageIsCurrent) {
    ASSERT_EQ(Ran({"gallery", folder.path()}).status, 0);
    EXPECT_TRUE(read_source(folder.path("algorithms.md")).text ==
                read_source(GRAZE_SOURCE_DIR "/docs/algorithms.md").text)
        << "run `graze gallery docs`";
}

TEST_F(Cli, BadUsageExitsWithTwoAndPrintsNoResults) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"check", folder.path("none.json")}, "none.json: cannot be read"},
        {{"check", scene, "--algorithm", "box-circle/clam"}, "box-circle/clamp"},
        {{"check", scene, "--near", "nan"}, "--near"},
        {{"check", scene, "--precision", "half"}, "half"},
        {{"trace", scene, "--algorithm", "box-box/strict"}, "a box and a box"},
        {{"render", scene, "-o", folder.path("a.gif")}, ".svg or .png"},
        {{"list", "--frobnicate"}, "--frobnicate"},
    };
    for (const auto& [arguments, cause] : cases) {
        const Ran ran(arguments);
        EXPECT_EQ(ran.status, 2);
        EXPECT_EQ(ran.out, "");
        EXPECT_TRUE(mentions(ran.err, cause));
    }
}

}  // namespace
}  // namespace graze
