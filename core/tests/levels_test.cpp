#include <fmt/format.h>

#include "graze/geometry/solid.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/import/layers.hpp"
#include "graze/import/level_parts.hpp"
#include "graze/questions/sampling/random.hpp"
#include "graze/text/escape.hpp"
#include "tests/level_samples.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

using LayerNames = std::vector<std::string>;

Input level_from(const std::string& text, const ImportOptions& options = {}) {
    return parse_whole(decode("in", text), options);
}

std::string level_error(const std::string& text, const ImportOptions& options = {}) {
    return error_from([&] { level_from(text, options); });
}

std::string map_with(const std::string& content, const std::string& attributes = "") {
    return R"(<map tilewidth="16" tileheight="16" )" + attributes + R"(><tileset firstgid="1"/>)" +
           content + "</map>";
}

std::string layer_with(const std::string& format, const std::string& data, int width = 2,
                       int height = 2, const std::string& name = "L") {
    return fmt::format(R"(<layer name="{}" width="{}" height="{}"><data {}>{}</data></layer>)",
                       name, width, height, format, data);
}

/// Its cells, with `?` for a kind of its own.
std::string cells_in(const Body& body) {
    std::string text;
    for (const std::uint16_t kind : form_in<Tiles>(body.shape)->cells)
        text += kind < Tiles::first_own ? Tiles::letters[kind] : '?';
    return text;
}

LayerNames solid_layers_of(Scene scene) {
    std::erase_if(scene.bodies, [](const Body& body) { return body.is_passable; });
    return layers_of(scene);
}

std::string warnings_of(const Input& input) {
    return joined_text(input.warnings, "\n");
}

/// The tiles 1, 0, 0, 1.
const std::vector<std::pair<std::string, std::string>> packed_tiles{
    {"zlib", "eJxjZEAARiAGAAAkAAM="},
    {"gzip", "H4sIAAAAAAACA2NkQABGIAYAob1v+hAAAAA="},
    {"zstd", "KLUv/QRYZQAAMAEAAQAAAAEAG8ACEQP0ng=="}};

TEST(TileLayers, EveryEncodingGivesTheSameGrid) {
    std::vector<std::string> maps{
        map_with(layer_with("", R"(<tile gid="1"/><tile/><tile gid="0"/><tile gid="1"/>)")),
        map_with(layer_with(R"(encoding="csv")", "\r\n1,0,\r\n0,1\r\n")),
        map_with(layer_with(R"(encoding="base64")", "\n AQAAAAAAAAAAAAAAAQAAAA==\n"))};
    for (const auto& [compression, data] : packed_tiles) {
        maps.push_back(
            map_with(layer_with(R"(encoding="base64" compression=")" + compression + '"', data)));
        maps.push_back(fmt::format(
            R"({{"tilewidth":16,"tileheight":16,"tilesets":[{{}}],"layers":[{{"type":"tilelayer","name":"L",
            "width":2,"height":2,"compression":"{}","data":"{}"}}]}})",
            compression, data));
    }
    for (const std::string& map : maps) {
        const Input input = level_from(map);
        EXPECT_EQ(cells_in(input.scene.bodies.at(0)), "#..#") << map;
        EXPECT_EQ(warnings_of(input), "");
    }
}

TEST(TileLayers, DataThatDoesNotFitIsRefused) {
    for (const auto& [compression, data] : packed_tiles) {
        const std::string format = R"(encoding="base64" compression=")" + compression + '"';
        EXPECT_TRUE(mentions(level_error(map_with(layer_with(format, data, 1))),
                             "expands beyond the 2 tiles"));
        EXPECT_TRUE(mentions(level_error(map_with(layer_with(format, data, 3))), "the data has 4"));
        EXPECT_TRUE(
            mentions(level_error(map_with(layer_with(format, data.substr(0, 16)))), "cut short"));
    }
    const std::string csv = R"(encoding="csv")";
    EXPECT_TRUE(mentions(level_error(map_with(layer_with(csv, "1,x"))), "tile 2 is \"x\""));
    EXPECT_TRUE(
        mentions(level_error(map_with(layer_with(csv, "1", 4001, 4000))), "16,000,000 tiles"));
    EXPECT_TRUE(
        mentions(level_error(map_with(layer_with(R"(encoding="hex")", "1"))), "unknown encoding"));
}

TEST(TileLayers, ShapesAndPropertiesDecideEachTileInXmlAndJson) {
    for (const char* text : {samples::tile_map_xml, samples::tile_map_json}) {
        const Input input = level_from(text);
        const std::vector<Body>& bodies = input.scene.bodies;
        ASSERT_EQ(bodies.size(), 3U);
        EXPECT_EQ(bodies[0].name, "Main");
        EXPECT_EQ(cells_in(bodies[0]), "/\\-#.?");
        EXPECT_EQ(pieces_of(bodies[0].shape).back().shape, Shape(CircleD{{136, 33}, 2}));
        EXPECT_TRUE(bodies[1].is_passable);
        EXPECT_FALSE(bodies[2].is_passable);
        EXPECT_EQ(bodies[2].shape, Shape(PolygonD{{{50, 50}, {66, 50}, {66, 34}}}));
        ASSERT_EQ(input.warnings.size(), 1U);
        EXPECT_TRUE(mentions(input.warnings[0], "Left out: \"Sky\""));
        EXPECT_TRUE(mentions(input.warnings[0], "--layer NAME"));
        EXPECT_EQ(parse_whole({"saved", scene_text(input.scene)}).scene, input.scene);
    }
}

TEST(TileLayers, AShapeFollowsItsTileThroughFlipsOffsetsAndChunks) {
    Random random(13);
    for (int round = 0; round < 400; ++round) {
        const auto pair = [&random](int low, int high) {
            const double x = random.integer(low, high);
            return Vec{x, static_cast<double>(random.integer(low, high))};
        };
        Vec size = pair(8, 40);
        const Vec offset = pair(-9, 9);
        const Vec cell = pair(-40, 40);
        Vec corner = pair(0, 6);
        const auto flips = static_cast<std::uint32_t>(random.integer(0, 15));
        const Input input = level_from(fmt::format(
            R"(<map tilewidth="16" tileheight="16"><tileset firstgid="7"><tileoffset x="{}" y="{}"/><tile id="2">
            <image width="{}" height="{}"/><objectgroup><object x="{}" y="{}" width="1" height="1"/></objectgroup></tile></tileset>
            <layer><data encoding="csv"><chunk x="50" y="50" width="1" height="1">0</chunk>
            <chunk x="{}" y="{}" width="1" height="1">{}</chunk></data></layer></map>)",
            offset.x, offset.y, size.x, size.y, corner.x, corner.y, cell.x, cell.y,
            flips << 28U | 9U));
        if ((flips & 2U) != 0) {
            std::swap(corner.x, corner.y);
            std::swap(size.x, size.y);
        }
        if ((flips & 8U) != 0) corner.x = size.x - 1 - corner.x;
        if ((flips & 4U) != 0) corner.y = size.y - 1 - corner.y;
        corner = corner + offset + cell * 16.0 + Vec{0, 16 - size.y};
        const std::vector<Piece> pieces = pieces_of(input.scene.bodies.at(0).shape);
        ASSERT_EQ(pieces.size(), 1U);
        ASSERT_EQ(pieces[0].shape, Shape(BoxD{corner, corner + Vec{1, 1}})) << flips;
    }
}

TEST(TileLayers, AnOutsideTilesetIsFoundByItsPathOrItsName) {
    const TemporaryFolder folder;
    const std::string map = folder.write(
        "map.tmx",
        R"(<map tilewidth="16" tileheight="16"><tileset firstgid="1" source="../sets/a.json"/>)" +
            layer_with(R"(encoding="csv")", "1,2", 2, 1) + "</map>");
    EXPECT_TRUE(
        mentions(warnings_of(parse_whole(read_source(map))), "\"../sets/a.json\" is missing"));
    const std::string tileset = folder.write(
        "a.json", R"({"type":"tileset","tiles":[{"id":1,"properties":{"solid":true}}]})");
    EXPECT_EQ(cells_in(parse_whole(read_source(map)).scene.bodies.at(0)), ".#");
    EXPECT_TRUE(is_part_of_a_level(tileset));
    EXPECT_FALSE(is_part_of_a_level(map));
    EXPECT_FALSE(is_part_of_a_level(folder.write("b.json", samples::tile_map_json)));
    folder.write("a.json", "{");
    EXPECT_TRUE(mentions(warnings_of(parse_whole(read_source(map))), "is damaged"));
}

TEST(TileLayers, OtherOrientationsSayWhatTheyBecame) {
    const std::string layer = layer_with(R"(encoding="csv")", "1,0,0,1");
    const Input isometric = level_from(map_with(layer, R"(orientation="isometric")"));
    EXPECT_EQ(cells_in(isometric.scene.bodies.at(0)), "#..#");
    EXPECT_TRUE(mentions(warnings_of(isometric), "unprojected"));
    EXPECT_TRUE(mentions(warnings_of(level_from(map_with(layer, R"(orientation="hexagonal")"))),
                         "left out"));
}

TEST(LevelLayers, TheStrongestSignDecidesWhichAreSolid) {
    const auto solid_among = [](const LayerNames& names) {
        std::string layers;
        for (const std::string& name : names)
            layers += layer_with(R"(encoding="csv")", "1,0,0,1", 2, 2, name);
        const Scene scene = level_from(map_with(layers), {.keeps_scenery = true}).scene;
        EXPECT_EQ(layers_of(scene), names);
        return solid_layers_of(scene);
    };
    EXPECT_EQ(solid_among({"Ground", "Collisions", "One-way"}),
              (LayerNames{"Collisions", "One-way"}));
    EXPECT_EQ(solid_among({"Background", "Ground", "Walls", "x"}), (LayerNames{"Ground", "Walls"}));
    EXPECT_EQ(solid_among({"Background", "x", "y", "No collision"}), (LayerNames{"x", "y"}));
    EXPECT_EQ(solid_among({"Background", "Foreground"}), LayerNames{"Foreground"});
}

TEST(LevelLayers, NamedOnesAreKeptInLevelsAndInSavedScenes) {
    const std::string saved =
        scene_text(level_from(samples::tile_map_xml, {.keeps_scenery = true}).scene);
    for (const std::string& text : {std::string(samples::tile_map_xml), saved}) {
        const Input input = level_from(text, {.layers = {"Things", "Sky"}});
        EXPECT_EQ(input.scene.bodies.size(), 3U);
        EXPECT_EQ(solid_layers_of(input.scene), (LayerNames{"Sky", "Things"}));
        EXPECT_TRUE(mentions(warnings_of(input), "Left out: \"Main\""));
        EXPECT_TRUE(mentions(level_error(text, {.layers = {"sky"}}),
                             R"(the layers are "Sky", "Main", "Things")"));
    }
    EXPECT_TRUE(mentions(level_error("POINT (1 2)", {.layers = {"a"}}), "has no layers"));
}

TEST(Ldtk, ReadsGridsEntitiesAndOutsideLevels) {
    const TemporaryFolder folder;
    const std::string project = folder.write("world.ldtk", samples::ldtk);
    EXPECT_TRUE(mentions(warnings_of(parse_whole(read_source(project))), "B.ldtkl\" is missing"));
    const std::string level =
        folder.write("B.ldtkl", R"({"layerInstances":[{"__identifier":"Walls","__type":"IntGrid",
        "__cWid":1,"__cHei":1,"__gridSize":8,"intGridCsv":[1]}]})");
    const Input input = parse_whole(read_source(project));
    ASSERT_EQ(input.scene.bodies.size(), 3U);
    EXPECT_EQ(cells_in(input.scene.bodies[0]), "#-#");
    EXPECT_EQ(bounds_of(input.scene.bodies[0].shape), (BoxD{{0, 2}, {24, 10}}));
    EXPECT_EQ(input.scene.bodies[1].shape, Shape(BoxD{{3, 2}, {5, 8}}));
    EXPECT_EQ(bounds_of(input.scene.bodies[2].shape), (BoxD{{24, 0}, {32, 8}}));
    EXPECT_TRUE(mentions(warnings_of(input), "solid values are 1 (rock), 2 (one_way), 3"));
    EXPECT_EQ(cells_in(parse_whole(read_source(level)).scene.bodies.at(0)), "#");
    EXPECT_EQ(
        cells_in(
            level_from(samples::ldtk, {.layers = {"Walls:rock", "Walls:2"}}).scene.bodies.at(0)),
        "#-.");
    EXPECT_TRUE(
        mentions(level_error(samples::ldtk, {.layers = {"Walls:ice"}}), "no value \"ice\""));
}

TEST(Godot, PlacesShapesThroughTheirParentsAndSaysWhatItLeavesOut) {
    const Input input = level_from(samples::godot);
    const std::vector<Body>& bodies = input.scene.bodies;
    ASSERT_EQ(bodies.size(), 3U);
    EXPECT_EQ(bodies[0].name, "Wall/Plank");
    EXPECT_EQ(bodies[0].shape, Shape(BoxD{{98, 2}, {102, 18}}));
    EXPECT_EQ(bodies[0].one_way, (Vec{1, 0}));
    EXPECT_EQ(type_of(bodies[1].shape), ShapeType::outline);
    EXPECT_EQ(bodies[2].shape, Shape(CapsuleD{{100, -5}, {100, 5}, 10}));
    EXPECT_EQ(layers_of(input.scene), (LayerNames{"StaticBody2D", "disabled", "Area2D"}));
    EXPECT_EQ(solid_layers_of(input.scene), LayerNames{"StaticBody2D"});
    EXPECT_TRUE(mentions(warnings_of(input), "an instanced scene was left out"));
    EXPECT_TRUE(mentions(warnings_of(input), "TileMap"));
    EXPECT_TRUE(mentions(
        level_error("[gd_scene format=3]\n[node type=\"Node2D\"]\nposition = Vector2(1, x)"),
        "in:3:22: position"));
}

TEST(OtherFormats, AreNamed) {
    for (const auto& [text, name] : {std::pair{"<svg><path d=\"M0 0\"/></svg>", "SVG"},
                                     {"[gd_scene load_steps=2 format=2]", "Godot 3"},
                                     {"%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:", "Unity"},
                                     {R"({"ogmoVersion":"3.4.0","layers":[]})", "Ogmo"},
                                     {R"({"type":"Polygon","coordinates":[]})", "GeoJSON"},
                                     {R"({"type":"tileset"})", "Tiled tileset"},
                                     {"<tileset name=\"a\"/>", "Tiled tileset"}})
        EXPECT_TRUE(mentions(level_error(text), name));
}

TEST(LargeOutlines, AreWholeInAnImportAndInASavedScene) {
    std::string comb = "POLYGON ((0 -1";
    for (int i = 0; i < 3000; ++i) comb += fmt::format(",{} {}", i, 1 + i % 2 * 50);
    const Scene scene = level_from(comb + ",3000 -1))").scene;
    EXPECT_EQ(form_in<Rings>(scene.bodies.at(0).shape)->points.size(), 3002U);
    EXPECT_EQ(level_from(scene_text(scene)).scene, scene);
}

TEST_F(Outside, RealLevelsOpenWithTheirGeometry) {
    const auto level = [](const std::string& name) {
        return parse_whole(read_source(path("levels/" + name))).scene;
    };
    const auto tile_pieces = [](const Scene& scene) {
        std::size_t count = 0;
        for (const Body& body : scene.bodies)
            count += form_in<Tiles>(body.shape) != nullptr ? pieces_of(body.shape).size() : 0;
        return count;
    };
    EXPECT_EQ(tile_pieces(level("tiled-thicket/Forest.tmx")), 2226U);
    EXPECT_EQ(tile_pieces(level("ldtk/Typical_2D_platformer_example.ldtk")), 2098U);
    const Scene phaser = level("tiled-phaser/level.json");
    const std::string cells = cells_in(phaser.bodies.at(0)) + cells_in(phaser.bodies.at(1));
    EXPECT_EQ(std::ssize(cells) - std::ranges::count(cells, '.'), 343);
    EXPECT_EQ(phaser.bodies.size(), 2U + 9);
    const Scene godot = level("godot/test_character_slopes.tscn");
    ASSERT_EQ(godot.bodies.size(), 7U);
    EXPECT_EQ(godot.bodies[0].shape, Shape(CapsuleD{{100, 417}, {100, 483}, 15}));
    EXPECT_EQ(type_of(godot.bodies[6].shape), ShapeType::outline);
    EXPECT_TRUE(mentions(error_from([&] { level("svg/terrain.svg"); }), "SVG"));
}

TEST(Reference, EasilyMisreadLevelsOpenRightly) {
    const auto scene = [](const std::string& name) {
        return parse_whole(read_source(test_data("levels/" + name))).scene;
    };
    const auto first = [&](const std::string& name) { return scene(name).bodies.at(0); };
    EXPECT_EQ(first("tile-collision-object.tmx").shape, Shape(BoxD{{24, 112}, {40, 128}}));
    EXPECT_EQ(cells_in(first("tile-collision-layer.tmx")), "/\\");
    EXPECT_EQ(first("collection-offset.tmx").shape, Shape(BoxD{{92, 92}, {108, 108}}));
    EXPECT_EQ(first("collection-no-size.tmx").shape, Shape(BoxD{{0, 84}, {16, 100}}));
    EXPECT_EQ(first("oblique.tmx").shape,
              Shape(PolygonD{{{32, 64}, {64, 64}, {80, 96}, {48, 96}}}));
    EXPECT_EQ(solid_layers_of(scene("hidden-layer.tmx")), LayerNames{"walls"});
    EXPECT_EQ(form_in<Rings>(first("labelled-wkt.txt").shape)->holes.size(), 1U);
}

}  // namespace
}  // namespace graze
