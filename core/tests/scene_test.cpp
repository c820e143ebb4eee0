#include "graze/questions/sampling/generate.hpp"
#include "graze/text/escape.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

Input input_from(const std::string& bytes) {
    return parse_whole(decode("in.json", bytes));
}

std::string complaint_about(const std::string& bytes) {
    return error_from([&] { input_from(bytes); });
}

std::string scene_with(const std::string& shape) {
    return "{\"graze\":1,\"shapes\":[\n" + shape + "]}";
}

TEST(SceneFile, SurvivesASaveBitForBit) {
    Random random(2);
    Scene scene{"A \"title\"\n é", true};
    for (int i = 0; i < 600; ++i) {
        const double size = std::ldexp(1.0, random.integer(-300, 38));
        scene.bodies.push_back(
            {"\\n" + std::to_string(i), random_shape(random, random.pick(convex_types), size)});
    }
    scene.bodies.push_back({"", PointD{{-0.0, 5e-324}}, Vec{0.1, 1e12}});
    const Scene loaded = input_from(scene_text(scene)).scene;
    EXPECT_TRUE(loaded == scene);
    EXPECT_EQ(scene_text(loaded), scene_text(scene));
}

TEST(SceneFile, BadInputNamesThePlaceAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {scene_with(R"({"type":"blob"})"), R"(in.json:2:9: "type": unknown type "blob")"},
        {scene_with(R"({"type":"circle","center":[0,0]})"), R"(2:1: the key "radius" is missing)"},
        {scene_with(R"({"type":"circle","center":[0,0],"radius":-2})"),
         "2:42: \"radius\": a radius cannot"},
        {scene_with(R"({"type":"point","at":[1e999,0]})"), "2:23: a number must be finite"},
        {scene_with(R"({"type":"point","at":[NaN,0]})"), "2:23: a number must be finite"},
        {scene_with(R"({"type":"point","at":["inf",0]})"), "2:23: a number must be finite"},
        {scene_with(R"({"type":"point","at":[0,2e12]})"), "2:25: 2000000000000 is past the limit"},
        {scene_with(R"({"type":"point","at":["1,500",0]})"), "decimal or a thousands"},
        {scene_with(R"({"type":"point","at":[1,2],"AT":[3,4]})"), "given twice"},
        {scene_with(R"({"type":"point" "at":[1,2]})"), "2:17: malformed JSON"},
        {scene_with(R"({"type":"polygon","points":[[0,0],[4,4],[4,0],[0,4]]})"),
         "crosses or touches itself"},
        {R"({"shapes":[{"type":"blob"}],"graze":3})", "version 3 is newer"},
        {R"({"shapes":[]})", R"("graze" is missing)"},
        {std::string(65, '['), "1:65: nested deeper"},
        {" \n", "empty"},
    };
    for (const auto& [text, expected] : cases)
        EXPECT_TRUE(mentions(complaint_about(text), expected));
}

TEST(SceneFile, RefusesMoreThanTheLimits) {
    std::string shapes;
    for (std::size_t i = 0; i <= limits::shapes; ++i) shapes += "{},";
    EXPECT_TRUE(mentions(complaint_about(scene_with(shapes)), "1,000,000 shapes"));
    std::string points;
    for (int i = 0; i < 1025; ++i) points += "[0,0],";
    EXPECT_TRUE(
        mentions(complaint_about(scene_with(R"({"type":"polygon","points":[)" + points + "]}")),
                 "limit of 1,024"));
    const TemporaryFolder folder;
    std::filesystem::resize_file(folder.write("big.json", "{"), limits::file_bytes + 1);
    EXPECT_TRUE(mentions(error_from([&] { read_input(folder.path("big.json")); }), "256 MB"));
}

TEST(SceneFile, ReadsTheSameHoweverItWasSaved) {
    const Scene clean =
        input_from(scene_with(R"({"name":"é","type":"box","min":[0,1],"max":[2,3]})")).scene;
    const std::string untidy =
        "// a comment\r\n{\"Graze\":\"1\",\"SHAPES\":[ /* , */\r\n"
        "{\"Name\":\"\xE9\",\"type\":\"Box\",\"min\":[\"2\",3.0],\"max\":{\"x\":0,\"y\":1},},\r\n],"
        "}";
    std::string little = "\xFF\xFE";
    std::string big = "\xFE\xFF";
    for (const char c : untidy) {
        little += {c, '\0'};
        big += {'\0', c};
    }
    EXPECT_TRUE(input_from(bytes_as_characters(untidy)).scene == clean);
    EXPECT_TRUE(input_from(little).scene == clean);
    EXPECT_TRUE(input_from(big).scene == clean);
    EXPECT_TRUE(input_from("```json\n\xC2\xA0" + scene_text(clean) + "```\n").scene == clean);
    EXPECT_TRUE(mentions(complaint_about("see: " + scene_text(clean)), "malformed JSON"));
    EXPECT_TRUE(input_from("\xEF\xBB\xBF" + scene_text(clean)).scene == clean);
}

TEST(CaseFile, ABrokenLineIsNamedByItsOwnNumber) {
    const std::string line = json_of(Case{"x", {PointD{}, PointD{}, Vec{1, 2}}}).text();
    const Input input = input_from(line + "\n\n" + line + "\n");
    ASSERT_EQ(input.cases.size(), 2U);
    EXPECT_EQ(input.cases[1].pair.motion, (Vec{1, 2}));
    const std::string cut = line.substr(0, line.size() - 1);
    EXPECT_TRUE(mentions(complaint_about(line + "\n" + cut + "\n" + line), "in.json:2:"));
    EXPECT_TRUE(mentions(complaint_about(cut + "\n" + line + "\n" + line), "in.json:1:"));
}

TEST(Saving, AFailureLeavesTheOldFileWholeAndNoDraftBehind) {
    const TemporaryFolder folder;
    const std::string path = folder.write("scène.json", "old");
    std::filesystem::permissions(path_from(path), std::filesystem::perms::owner_read);
    EXPECT_TRUE(
        mentions(error_from([&] { write_atomically(path, "new"); }), "old file is unchanged"));
    EXPECT_EQ(read_source(path).text, "old");
    EXPECT_TRUE(mentions(error_from([&] { write_atomically(folder.path("missing/a.json"), ""); }),
                         "cannot be saved"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Text, StaysTextInEveryFormat) {
    EXPECT_EQ(json_quoted("a\"\\\n\xFF"), "\"a\\\"\\\\\\n\xEF\xBF\xBD\"");
    EXPECT_EQ(csv_field("=SUM(\"a\")"), "\"'=SUM(\"\"a\"\")\"");
    EXPECT_EQ(printable("a\x1B[2J"), "a [2J");
}

TEST(Random, ASeedMeansTheSameEverywhere) {
    EXPECT_EQ(Random(0).bits(), 0xE220A8397B1DCDAFU);
}

}  // namespace
}  // namespace graze
