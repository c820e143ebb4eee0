#include "graze/geometry/solid.hpp"
#include "graze/questions/sampling/random.hpp"
#include "graze/referee/referee.hpp"
#include "graze/scene/shape_json.hpp"
#include "tests/samples.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

using Shapes = std::vector<Shape>;

Input imported(const std::string& text, std::vector<Reading> readings = {}) {
    return parse_whole(decode("in", text), {readings});
}

double area_within(const std::vector<Vec>& points) {
    double twice = 0;
    for (std::size_t i = 0; i < points.size(); ++i)
        twice += cross(points[i], points[(i + 1) % points.size()]);
    return abs(twice) / 2;
}

TEST(Numbers, LabelsAndTypeNamesDecideWhatTheyCan) {
    const Shape box = BoxD{{10, 20}, {40, 60}};
    const Shape ball = CircleD{{1, 2}, 3};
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
        {"Center: (25.00, 40.00, 0.00), Extents: (15.00, 20.00, 0.00)", {box}},
        {"Center: (25, 40, 1), Extents: (15, 20, 1) Center: (25, 40, 0), Extents: (15, 20, 0)",
         {box, box}},
        {"Position: (10, 20, 0)\nSize: (30, 40, 1)", {box}},
        {"[P: (10, 20), S: (30, 40)]", {box}},
        {"Min=(X=10.000 Y=20.000 Z=0.000), Max=(X=40.000 Y=60.000 Z=9.000)", {box}},
        {"{LT(10, 20) RB(40, 60)  [30 x 40]}", {box}},
        {"{l=10, t=20, r=40, b=60}", {box}},
        {"{x=0x0000000a y=0x00000014 w=0x0000001e h=0x00000028}", {box}},
        {R"({name = "crate 2", x = 10, y = 20, w = 30, h = 40, index = 7, opacity = 1})", {box}},
        {"ball = {x = 1, y = 2, radius = 3, dx = 200, dy = -150}", {ball}},
        {"{position = {x = 1, y = 2}, velocity = {x = 5, y = -3}, radius = 3}", {ball}},
        {"{ball_x = 1, ball_y = 2, diameter = 6, color = {r = 255, g = 0, b = 0}}", {ball}},
        {"{_vptr.Shape = 0x555555557d50 <vtable for Circle+16>, x = 1, y = 2, r = 3}", {ball}},
        {"DrawCircleV((Vector2){1, 2}, 3, RED); // frame 7", {ball}},
        {"2026-01-02 [12:30:45.120] ball #2 (1, 2, 3) # frame 3", {ball}},
        {"center = {x = 1, y = 2, r = 3}", {ball}},
        {"enemy: 1, 2, 3\nspeedy = Circle(1, 2, 3)", {ball, ball}},
        {"enemy = (1, 2)", {PointD{{1, 2}}}},
        {"min: 10 20 max: 40 60", {box}},
        {"x,y,r\r\n1,2,3\r\n1,2,3", {ball, ball}},
        {"[30 x 40 from (10, 20)]\nQRectF(10,20 30x40)", {box, box}},
        {"{m_x = 10, m_y = 20, m_w = 30, m_h = 40}", {box}},
        {"DOMRect {x: 10, y: 20, width: 30, height: 40, top: 20, right: 40, bottom: 60, left: 10}",
         {box}},
        {"balls[7] = {[0] = 1, [1] = 2, [2] = 3}", {ball}},
        {"- Circle(- 5, 3, 2)\n- 1 -2", {CircleD{{-5, 3}, 2}, PointD{{1, -2}}}},
        {"Vector3(1, 2, 3)\n{x=3, y=4, speed=200}", {PointD{{1, 2}}, PointD{{3, 4}}}},
        {"{x1=0, y1=0, x2=4, y2=0, r=1}", {CapsuleD{{0, 0}, {4, 0}, 1}}},
        {R"(love.graphics.polygon("fill", 0,0, 4,0, 2,3))", {PolygonD{{{0, 0}, {4, 0}, {2, 3}}}}},
        {"<POINT (1 2)>", {PointD{{1, 2}}}},
        {"(2) [16, 216]", {PointD{{16, 216}}}},
        {"Float32Array(3) [1, 2, 3]", {ball}},
        {"$1 = std::vector of length 2, capacity 2 = {1, 2}", {PointD{{1, 2}}}},
        {"<1.5, 2>\n<-3, 4, 5>", {PointD{{1.5, 2}}, PointD{{-3, 4}}}},
        {"$1 = {x = 1, y = 2}\n$2 = {x = 10, y = 20, w = 30, h = 40}", {PointD{{1, 2}}, box}},
        {"center = {x = 1, y = 2}\nradius = 3\nrec = {x = 10, y = 20, w = 30, h = 40}",
         {ball, box}},
        {"$1 = {{x = 10, y = 20, w = 30, h = 40}, {x = 10, y = 20, w = 30, h = 40}}", {box, box}},
        {"[Circle(1, 2, 3), Line(0, 0, 4, 4)]", {ball, SegmentD{{0, 0}, {4, 4}}}},
        {"{ball = {x = 1, y = 2, r = 3}, wall = {x = 10, y = 20, w = 30, h = 40}}", {ball, box}},
        {"{rect = {x = 10, y = 20, w = 30, h = 40}, color = {r = 1, g = 2, b = 3}}", {box}},
        {"[src/a.rs:3:62] &b = Aabb2d {\n min: Vec2(\n 10.0,\n 20.0,\n ),\n max: Vec2(\n 40.0,\n "
         "60.0,\n ),\n}",
         {box}},
        {"main.lua:12: 1 2 3", {ball}},
        {"Export of 2 May\n\nwkt_geom\tid\nPoint\u00A0(1\u00A02)\t7", {PointD{{1, 2}}}},
        {"BOX(10 20,40 60)\nBOX3D(10 20 0,40 60 9)", {box, box}},
        {"wkt_geom\tid\nPoint (1 2)\t7\nPoint (3 4)\t8", {PointD{{1, 2}}, PointD{{3, 4}}}},
        {" id | st_astext\n----+-----\n  7 | POINT(1 2)\n(1 row)", {PointD{{1, 2}}}},
        {"id,WKT\r\n7,\"LINESTRING (0 0,4 4)\"\r\n", {SegmentD{{0, 0}, {4, 4}}}},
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
    for (const char* text :
         {"Rect(10, 20, 30, 40)", "[10, 20, 30, 40]", "<rect(10, 20, 30, 40)>", "10 20 30 40",
          "x1=10 y1=20 x2=30 y2=40", "SDL_Rect r = {10, 20, 30, 40};",
          "r = pygame.Rect(10, 20, 30, 40)", "{a=10, b=20, c=30, d=40}",
          "enemy: Rect(10, 20, 30, 40)", "hitbox = 10 20 30 40", "Box(10 20 30 40)",
          "love.graphics.rectangle(\"line\", 10, 20, 30, 40)",
          "DrawRectangleLines(10, 20, 30, 40, RED);", "outline = [10, 20, 30, 40]",
          "(4) [10, 20, 30, 40]"}) {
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

TEST(Numbers, WhatIsLeftOutOrUnclearIsSaid) {
    EXPECT_TRUE(
        mentions(imported("{x=1, y=2, r=3, mass=4, id=5}").warnings.at(0), "left out: mass, id"));
    EXPECT_TRUE(mentions(imported("{x=1, y=2, z=3}").warnings.at(0), "z was left out"));
    EXPECT_TRUE(mentions(imported("(1.00, 2.00, 0.00)").warnings.at(0), "may be z"));
    for (const auto& refusal :
         {std::pair{"{x=1, y=2, size=32}", "\"size\" alone"},
          {"{x=1, y=2, w=30}", "\"w\" alone"},
          {"Point(1, 2, 3)", "third number"},
          {"{x=1, y=2, w=3, h=4, radius=5}", "5 numbers with a radius"},
          {"velocity = (1, 2)", "none of these"},
          {"a (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((1", "limit of 64"},
          {"{x=1.#INF0000 y=20}", "finite"},
          {"{x=0xfffffff6 y=20}", "negative number or a huge one"},
          {"Circle(WIDTH/2, HEIGHT/2, 10)", "in:1:14: this number is part"},
          {"Circle(2 * a, 3, 10)", "sum or product"},
          {"Circle(x0 - 1, 3, 10)", "sum or product"},
          {"Circle(x0-1, 3, 10)", "sum or product"},
          {"Circle(100 - 5, 3)", "sum or product"}}) {
        EXPECT_TRUE(mentions(error_from([&] { imported(refusal.first); }), refusal.second))
            << refusal.first;
    }
}

TEST(Numbers, AnAngleTurnsABoxAndAVelocityMovesIt) {
    const Input turned = imported("{x=10, y=20, w=40, h=10, angle=30, vy=-2, vx=5}");
    const Body& body = turned.scene.bodies.at(0);
    EXPECT_EQ(body.shape, Shape(ObbD{{30, 25}, {20, 5}, 30}));
    EXPECT_EQ(body.motion, (Vec{5, -2}));
    EXPECT_TRUE(mentions(joined_text(turned.warnings, " "), "read as degrees"));
    EXPECT_TRUE(mentions(joined_text(turned.warnings, " "), "about its centre"));
    const Input named = imported("center=(1, 2) half=(3, 4) angle_rad=0.5");
    EXPECT_NEAR(std::get_if<ObbD>(&named.scene.bodies.at(0).shape)->angle, 28.6479, 1e-4);
    EXPECT_TRUE(named.warnings.empty());
    EXPECT_TRUE(mentions(imported("{x=1, y=2, r=3, rotation=4}").warnings.at(0), "only a box"));
}

TEST(Numbers, OneThatNoDoubleHoldsIsRefusedOrIsZero) {
    for (const char* huge : {"0.5e999, 2", "-0.001e400, 2", "0x0.8p9999, 2"})
        EXPECT_TRUE(mentions(error_from([&] { imported(huge); }), "finite")) << huge;
    EXPECT_EQ(imported("500e-999, 2").scene.bodies.at(0).shape, Shape(PointD{{0, 2}}));
}

TEST(Tiled, ATurnedRectangleIsARotatedBox) {
    const Input map = imported(
        R"(<map><objectgroup><object x="10" y="0" width="4" height="2" rotation="30"/></objectgroup></map>)");
    const Shape& shape = map.scene.bodies.at(0).shape;
    EXPECT_EQ(std::get<ObbD>(shape).angle, 30);
    EXPECT_NEAR(length(corners_of(std::get<ObbD>(shape))[0] - Vec{10, 0}), 0, 1e-14);
    EXPECT_TRUE(scene_text(map.scene).starts_with(R"({"graze":2,)"));
}

TEST(Encodings, DataThatIsNotUtf8IsRefusedAtItsPlace) {
    const auto complaint = [](const std::string& bytes) {
        return error_from([&] { parse_whole(decode("f", bytes)); });
    };
    for (const std::string name :
         {"\x83\x76\x83\x8C\x83\x43", "\x95\x5C\x8E\xA6", "\xCD\xE6\xBC\xD2",
          "\xE8\xE3\xF0\xEE\xEA", "\xF6\xDF", "\xED\xA0\x80", "\xC0\xAF"}) {
        for (const std::string& bytes :
             {"{\"graze\":1,\"shapes\":[{\n\"name\":\"é" + name +
                  R"(","type":"point","at":[1,2]}]})",
              "<map>\r\n<a name='" + name + "'/></map>", "POINT(1 2)\n-- sign: " + name,
              "[gd_scene format=3]\n; signed " + name,
              "\xEF\xBB\xBF"
              "1, 2\n3, 4 //  " +
                  name})
            EXPECT_EQ(complaint(bytes), "f:2:10: this is not UTF-8; save the file as UTF-8");
    }
    using namespace std::string_literals;
    EXPECT_TRUE(mentions(complaint("{\0}\0"s), "f:1:2: this is not text in UTF-8"));
    EXPECT_TRUE(mentions(complaint("\0{\0}"s), "save the file as UTF-8"));
    EXPECT_TRUE(
        mentions(complaint("\xFF\xFE{\0\n\0 \0\x3D\xD8}\0"s), "f:2:2: this UTF-16 is damaged"));
    EXPECT_TRUE(mentions(complaint("\xFE\xFF\0{\0"s), "f:1:2: this UTF-16 is cut short"));
}

TEST(Wkt, ReadsEveryFormAndWarnsOfWhatItLeavesOut) {
    const Input input = parse_whole(decode("in", samples::wkt));
    const Shapes shapes = input.scene.shapes();
    ASSERT_EQ(shapes.size(), 10U);
    EXPECT_EQ(shapes[0], Shape(PointD{{1, 2}}));
    EXPECT_EQ(shapes[4], Shape(SegmentD{{1, 1}, {2, 0}}));
    EXPECT_EQ(form_in<Rings>(shapes[5])->holes.size(), 1U);
    ASSERT_EQ(input.warnings.size(), 2U);
    EXPECT_TRUE(mentions(input.warnings[0], "in:4:1: a polygon that crosses"));
    EXPECT_TRUE(
        mentions(error_from([] { imported("LINESTRING (0 0,\n1 x)"); }), "in:2:3: malformed WKT"));
}

TEST(Wkt, ALabelNamesItsShapeAndAHoleThatCannotBeKeptIsSaid) {
    const Input input = parse_whole({"in",
                                     "yard = POLYGON ((0 0, 9 0, 9 9, 0 9), (2 2, 2 4, 4 4))\n"
                                     "POLYGON ((0 0, 9 0, 9 9), (20 2, 20 4, 24 4))"});
    ASSERT_EQ(input.scene.bodies.size(), 2U);
    EXPECT_EQ(input.scene.bodies[0].name, "yard");
    EXPECT_EQ(type_of(input.scene.bodies[0].shape), ShapeType::outline);
    EXPECT_TRUE(mentions(input.warnings.at(0), "in:2:1: a polygon's holes were left out"));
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
        const std::string warnings = joined_text(input->warnings, "\n");
        EXPECT_TRUE(mentions(warnings, "image layer"));
        EXPECT_TRUE(mentions(warnings, "\"gone.tx\" is missing"));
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

TEST(Outline, IsWholeAndItsPiecesAreConvexAndCoverItExactly) {
    Random random(21);
    int cut = 0;
    for (int round = 0; round < 1000; ++round) {
        std::vector<Vec> ring(static_cast<std::size_t>(round == 0 ? 5000 : random.integer(4, 24)));
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec at =
                rotated({round == 0 ? 1e7 : random.between(2, 9), 0},
                        6.283 * static_cast<double>(i) / static_cast<double>(ring.size()));
            ring[i] = {std::round(at.x), std::round(round % 2 == 0 ? at.y : -at.y)};
        }
        std::string text = "POLYGON ((";
        for (const Vec point : ring) text += exact_text(point.x) + ' ' + exact_text(point.y) + ',';
        const Input whole = parse_whole({"in", text + "))"});
        if (!whole.warnings.empty()) continue;
        ASSERT_EQ(whole.scene.bodies.size(), 1U);
        Shapes pieces;
        for (const Piece& piece : pieces_of(whole.scene.bodies[0].shape))
            pieces.push_back(piece.shape);
        ++cut;
        double area = 0;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            ASSERT_EQ(problem_with(pieces[i]), std::nullopt);
            area += area_within(std::get<PolygonD>(pieces[i]).points);
            for (std::size_t j = i - min<std::size_t>(i, 24); j < i; ++j)
                ASSERT_NE(relation_of(pieces[i], pieces[j]), Relation::overlapping);
        }
        ASSERT_EQ(area, area_within(ring));
    }
    EXPECT_GT(cut, 800);
}

TEST_F(Outside, EveryOutsideFileOpens) {
    for (const auto& entry : std::filesystem::directory_iterator(path("files"))) {
        const Scene scene = read_input(path_text(entry.path())).scene;
        EXPECT_GT(piece_count(scene.terrain_for(std::nullopt)), 5U) << entry.path();
    }
}

}  // namespace
}  // namespace graze
