#include "graze/import/outline.hpp"
#include "graze/referee/referee.hpp"
#include "graze/scene/random.hpp"
#include "graze/scene/shape_json.hpp"
#include "tests/samples.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

using Shapes = std::vector<Shape>;

Input imported(const std::string& text, std::vector<Reading> readings = {}) {
    return parse_input(decode("in", text), readings);
}

double area_within(const std::vector<Vec>& points) {
    double twice = 0;
    for (std::size_t i = 0; i < points.size(); ++i)
        twice += cross(points[i], points[(i + 1) % points.size()]);
    return abs(twice) / 2;
}

TEST(Numbers, LabelsAndTypeNamesDecideWhatTheyCan) {
    const Shape box = BoxD{{10, 20}, {40, 60}};
    const std::vector<std::pair<std::string, Shapes>> cases{
        {"{x=10, y=20, w=30, h=40}", {box}},
        {"$1 = {x = 10, y = 20, width = 30, height = 40}", {box}},
        {R"({"height": 40, "width": 30, "x": 10, "y": 20})", {box}},
        {"x = 10\ny = 20\nw = 30\nh = 40\n", {box}},
        {"0x7ffd5c3e8a10 {left=10 top=20 right=40 bottom=60}", {box}},
        {"{min = {x = 10, y = 20}, max = {x = 40, y = 60}}", {box}},
        {"Rect2 { position: Vec2(1e1, 0x1.4p4), size: Vec2(30.f, 40.0) }", {box}},
        {"center=(25, 40) extents=(15, 20)", {box}},
        {"{X=10,5, Y=20,25}", {PointD{{10.5, 20.25}}}},
        {"Point(0.1f, 0.1)", {PointD{{static_cast<double>(0.1F), 0.1}}}},
        {"Circle(radius=3, x=1, y=−2)\nLine(0, 0, 4, 4)",
         {CircleD{{1, -2}, 3}, SegmentD{{0, 0}, {4, 4}}}},
        {"segment (100,250)-(200,250), circle (96,246) r 10",
         {SegmentD{{100, 250}, {200, 250}}, CircleD{{96, 246}, 10}}},
        {"x=10, y=20\nw=30, h=40", {box}},
        {"x=1, y=2\nx=3, y=4", {PointD{{1, 2}}, PointD{{3, 4}}}},
        {"Point(x: 10, y: 20)", {PointD{{10, 20}}}},
        {"Polygon([(0,0),(4,0),(2,3)])", {PolygonD{{{0, 0}, {4, 0}, {2, 3}}}}},
        {"1 2\n3 4 5", {PointD{{1, 2}}, CircleD{{3, 4}, 5}}},
    };
    for (const auto& entry : cases) {
        EXPECT_EQ(error_from([&] {
                      EXPECT_TRUE(imported(entry.first).scene.shapes() == entry.second)
                          << entry.first << scene_text(imported(entry.first).scene);
                  }),
                  "no error");
    }
}

TEST(Numbers, FourBareOnesAreNeverGuessed) {
    for (const char* text : {"Rect(10, 20, 30, 40)", "[10, 20, 30, 40]", "<rect(10, 20, 30, 40)>",
                             "10 20 30 40", "x1=10 y1=20 x2=30 y2=40"}) {
        EXPECT_TRUE(mentions(error_from([&] { imported(text); }), "--as xywh")) << text;
        EXPECT_TRUE(imported(text, {Reading::centre_and_half_size}).scene.shapes() ==
                    (Shapes{BoxD{{-20, -20}, {40, 60}}}))
            << text;
    }
    EXPECT_TRUE(mentions(error_from([] { imported("10,5 20,5"); }), "decimal mark"));
    const Input negative = imported("Rect(1, 1, -1, -1)", {Reading::position_and_size});
    EXPECT_TRUE(negative.scene.shapes() == (Shapes{BoxD{{0, 0}, {1, 1}}}));
    EXPECT_TRUE(mentions(negative.warnings.at(0), "empty"));
}

TEST(Wkt, ReadsEveryFormAndWarnsOfWhatItLeavesOut) {
    const Input input = imported(samples::wkt);
    const Shapes shapes = input.scene.shapes();
    ASSERT_EQ(shapes.size(), 11U);
    EXPECT_EQ(shapes[0], Shape(PointD{{1, 2}}));
    EXPECT_EQ(shapes[4], Shape(SegmentD{{1, 1}, {2, 0}}));
    EXPECT_EQ(input.scene.bodies[5].name, input.scene.bodies[6].name);
    ASSERT_EQ(input.warnings.size(), 3U);
    EXPECT_TRUE(mentions(input.warnings[0], "in:3:1: a hole"));
    EXPECT_TRUE(mentions(input.warnings[1], "crosses"));
    EXPECT_TRUE(
        mentions(error_from([] { imported("LINESTRING (0 0,\n1 x)"); }), "in:2:3: malformed WKT"));
}

TEST(Tiled, XmlAndJsonGiveTheSameShapesInTheRightPlaces) {
    const TemporaryFolder folder;
    folder.write("crate.tx", R"(<template><object name="crate" width="8" height="4"/></template>)");
    const Input xml = read_input(folder.write("a.tmx", samples::tiled_xml));
    const Input json = read_input(folder.write("b.json", samples::tiled_json));
    const Shapes expected{
        BoxD{{105, 60}, {115, 80}}, CircleD{{110, 55}, 5},          PointD{{106, 52}},
        BoxD{{97, 42}, {113, 58}},  SegmentD{{105, 50}, {105, 60}}, BoxD{{105, 50}, {113, 56}}};
    for (const Input* input : {&xml, &json}) {
        EXPECT_TRUE(input->scene.shapes() == expected) << scene_text(input->scene);
        EXPECT_EQ(input->scene.bodies.back().name, "crate");
        ASSERT_EQ(input->warnings.size(), 2U);
        EXPECT_TRUE(mentions(input->warnings[0], "tile layer"));
        EXPECT_TRUE(mentions(input->warnings[1], "\"gone.tx\" is missing"));
    }
}

TEST(Tiled, OnlyTheLimitOnShapesBoundsAJsonMap) {
    const auto map_of = [](const std::string& object, std::size_t in_each_layer) {
        std::string layer = R"({"type":"objectgroup","objects":[)";
        for (std::size_t i = 0; i < in_each_layer; ++i) layer += object + ',';
        return R"({"layers":[)" + layer + "]}," + layer + "]}]}";
    };
    std::string padded = R"({"x":1,"y":2,"point":true,"properties":[)";
    for (int i = 0; i < 2100; ++i) padded += "0,";
    const Shapes shapes = imported(map_of(padded + "]}", 1000)).scene.shapes();
    EXPECT_TRUE(shapes == Shapes(2000, PointD{{1, 2}}));
    EXPECT_TRUE(mentions(error_from([&] { imported(map_of("{}", limits::shapes / 2 + 1)); }),
                         "1,000,000 shapes"));
    EXPECT_TRUE(
        mentions(error_from([&] { imported(map_of("7", 1)); }), "1:45: expected an object"));
}

TEST(Outline, PiecesAreConvexAndCoverItExactly) {
    Random random(21);
    int cut = 0;
    for (int round = 0; round < 3000; ++round) {
        std::vector<Vec> ring(static_cast<std::size_t>(round == 0 ? 5000 : random.integer(4, 24)));
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec at =
                rotated({round == 0 ? 1e7 : random.between(2, 9), 0},
                        6.283 * static_cast<double>(i) / static_cast<double>(ring.size()));
            ring[i] = {std::round(at.x), std::round(round % 2 == 0 ? at.y : -at.y)};
        }
        const std::vector<PolygonD> pieces = convex_pieces(ring);
        if (pieces.empty()) continue;
        ++cut;
        double area = 0;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            ASSERT_EQ(problem_with(pieces[i]), std::nullopt);
            area += area_within(pieces[i].points);
            for (std::size_t j = 0; j < i; ++j)
                ASSERT_NE(relation_of(pieces[i], pieces[j]), Relation::overlapping);
        }
        ASSERT_EQ(area, area_within(ring));
    }
    EXPECT_GT(cut, 2400);
}

TEST_F(Shared, EveryOutsideFileOpens) {
    for (const auto& entry : std::filesystem::directory_iterator(path("outside/files"))) {
        EXPECT_GT(read_input(path_text(entry.path())).scene.bodies.size(), 5U) << entry.path();
    }
}

}  // namespace
}  // namespace graze
