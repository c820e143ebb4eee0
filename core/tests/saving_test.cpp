#include <array>
#include <string>
#include <vector>

#include "graze/io/edited_file.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

using namespace std::string_literals;

TEST(EditedFile, LinesThatWereNotEditedKeepTheirBytes) {
    const std::array<std::string, 6> words{"",           "end", "-- \x93\x96\x82\xBD\x82\xE8",
                                           "s = '\xE9'", "\t",  "-- \x81\x41\x8D"};
    const std::array<std::string, 2> ends{"\n", "\r\n"};
    Random random(19);
    for (int round = 0; round < 300; ++round) {
        std::vector<std::string> lines;
        for (int i = random.integer(2, 12); i > 0; --i) {
            lines.push_back(random.pick(words) + random.pick(ends));
            if (random.chance(0.5)) lines.push_back("x = " + std::to_string(i) + "?" + ends[0]);
        }
        const std::string bytes = (random.chance(0.3) ? "\xEF\xBB\xBF" : "") +
                                  joined_text(lines, "") + (random.chance(0.5) ? "last?" : "");
        std::string text = editable_text(bytes);
        std::string wanted = bytes;
        ASSERT_EQ(text.find('\r'), std::string::npos);
        std::ranges::replace(text, '?', '!');
        std::ranges::replace(wanted, '?', '!');
        ASSERT_EQ(with_edits(bytes, text), wanted);
    }
}

TEST(EditedFile, LinesThatDifferOnlyInOddBytesAreToldApart) {
    const std::vector<std::string> lines{"-- \x81\x8D\n", "-- \x8F\x90\n", "-- \x9D\x81\n"};
    const std::string bytes = joined_text(lines, "");
    const std::string text = editable_text(bytes);
    ASSERT_TRUE(is_utf8(text));
    EXPECT_EQ(compilable_text(bytes, text + "-- 箱"), bytes + "-- 箱");
    EXPECT_EQ(compilable_text("é", "éé"), "éé");
    const std::vector<std::string_view> shown = split_lines(text);
    EXPECT_EQ(with_edits(bytes, std::string(shown[2]) + '\n' + std::string(shown[1]) + '\n'),
              lines[2] + lines[1]);
}

TEST(EditedFile, NewLinesEndAsTheirNeighboursDo) {
    EXPECT_EQ(with_edits("a\r\nb\r\n", "a\nnew\nb\nend\n"), "a\r\nnew\r\nb\r\nend\r\n");
    EXPECT_EQ(with_edits("a\rb", "a\nb\nc"), "a\rb\rc");
    EXPECT_EQ(with_edits("a\r\nb\nc\r\n", "b\nc\n"), "b\nc\r\n");
    EXPECT_EQ(with_edits("```lua\na\n```\n", "      \nb\n   \n"), "```lua\nb\n```\n");
}

TEST(EditedFile, Utf16StaysUtf16) {
    EXPECT_EQ(with_edits("\xFF\xFE"
                         "a\0\r\0\n\0\x3D\xD8\x00\xDE"s,
                         "é\n😀"),
              "\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\x00\xDE"s);
    EXPECT_EQ(with_edits("\xFE\xFF\0a"s, "ab"), "\xFE\xFF\0a\0b"s);
}

TEST(EditedFile, AnEditThatNeedsTheEncodingIsRefusedAtItsLine) {
    const std::string bytes = "a\n-- \x93\x96\x82\xBD\n";
    const std::string text = editable_text(bytes);
    EXPECT_TRUE(
        mentions(error_from([&] { with_edits(bytes, "a\nx" + text.substr(2)); }), "line 2"));
    EXPECT_TRUE(mentions(error_from([&] { with_edits(bytes, text + "é"); }), "line 3"));
    EXPECT_EQ(with_edits(bytes, text.substr(2) + "a\n"), bytes.substr(2) + "a\n");
    EXPECT_TRUE(mentions(error_from([] { with_edits("a\0b\0"s, "ac"); }), "not plain text"));
}

TEST(OwnKeys, AreSavedAsTheyWereSpelt) {
    const std::vector<std::string> members{R"("Author" : "A \"B\" }, \\")",
                                           R"("id":12345678901234567890123)",
                                           R"("a\"b":1.50e0)",
                                           R"("data":[1, [2, {"x": null}]])",
                                           R"("nothing":null)",
                                           "\"objects\":[{\n\"Q\":true}]"};
    const std::string all = joined_text(members, ",");
    const std::string in_shape = all + R"(,"layer":3,"solid":"rock","radius":[])";
    const Scene scene = parse_whole({"s", "{" + all + R"(,"graze":1,"shapes":[{"type":"box",)" +
                                              in_shape + R"( ,"min":[0,0],"max":[1,1]}]})"})
                            .scene;
    const std::string saved = scene_text(scene);
    EXPECT_EQ(saved, R"({"graze":1,"y_axis":"down",)" + all + ",\"shapes\":[\n  " +
                         R"({"type":"box","min":[0,0],"max":[1,1],)" + in_shape + "}]}\n");
    EXPECT_TRUE(parse_whole({"s", saved}).scene == scene);
}

TEST(OwnKeys, GiveWayToAKeyThatTheShapeComesToNeed) {
    Scene scene =
        parse_whole({"s", R"({"type":"point","at":[0,0],"radius":"big","solid":true})"}).scene;
    scene.bodies.at(0).shape = CircleD{{0, 0}, 2};
    scene.bodies.at(0).is_passable = true;
    const Body saved = parse_whole({"s", scene_text(scene)}).scene.bodies.at(0);
    EXPECT_EQ(saved.shape, scene.bodies[0].shape);
    EXPECT_TRUE(saved.is_passable);
}

TEST(OwnKeys, WhatCannotBeKeptIsNamed) {
    const auto lost = [](const std::string& shape) {
        return lost_by_saving(decode("s", R"({"graze":1,"shapes":[)" + shape + "]}")).value_or("");
    };
    EXPECT_EQ(lost(R"({"type":"point","at":[0,0],"url":"http://a/#b"})"), "");
    EXPECT_EQ(lost(R"({"type":"point","at":[0,0]} /* mine */)"), "comments");
    EXPECT_EQ(lost(R"({"type":"compound","parts":[{"type":"point","at":[0,0]}]})"), "");
    EXPECT_TRUE(mentions(
        lost(R"({"type":"compound","parts":[{"type":"point","at":[0,0],"hp":3}]})"), "\"hp\""));
    EXPECT_TRUE(mentions(lost("{\"type\":\"point\",\"at\":[0,0],\"by\":\"\xE9\"}"), "not UTF-8"));
}

}  // namespace
}  // namespace graze
