#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "graze/draw/swarm.hpp"
#include "graze/geometry/solid.hpp"
#include "graze/io/json_reader.hpp"
#include "graze/questions/sampling/random_solids.hpp"
#include "graze/referee/solids/outline.hpp"
#include "graze/referee/solids/slide.hpp"
#include "graze/referee/touch.hpp"
#include "graze/scene/shape_json.hpp"
#include "tests/support.hpp"

namespace graze {
namespace {

double area_of_pieces(const Shape& shape) {
    double area = 0;
    for (const Piece& piece : pieces_of(shape)) {
        const Convex<double> hull = hull_of(piece.shape);
        for (std::size_t i = 0; i < hull.size(); ++i)
            area += cross(hull[i], hull[hull.next(i)]) / 2;
    }
    return area;
}

double area_inside(const std::vector<Vec>& ring) {
    double area = 0;
    for (std::size_t i = 0; i < ring.size(); ++i)
        area += cross(ring[i], ring[(i + 1) % ring.size()]) / 2;
    return abs(area);
}

Shape floor_of(const std::vector<std::string_view>& rows) {
    return tiles_shape(tiles_from_rows(rows));
}

/// The same solid, with each box cut in two: across, down, or from corner to corner.
Shape cut_up(const Shape& solid, Random& random) {
    std::vector<Piece> parts;
    for (const Piece& piece : pieces_of(solid)) {
        const auto* box = std::get_if<BoxD>(&piece.shape);
        if (box == nullptr) {
            parts.push_back(piece);
            continue;
        }
        const auto [p, q, r, s] = corners_of(*box);
        const Vec middle = center_of(*box);
        const std::array<std::vector<Piece>, 3> cuts{
            {{{BoxD{p, {middle.x, r.y}}}, {BoxD{{middle.x, p.y}, r}}},
             {{BoxD{p, {r.x, middle.y}}}, {BoxD{{p.x, middle.y}, r}}},
             {{PolygonD{{p, q, r}}}, {PolygonD{{p, r, s}}}}}};
        for (const Piece& half : random.pick(cuts)) parts.insert(parts.begin(), half);
    }
    return compound_of(parts);
}

TEST(Reference, SolidsAndSlidesGetTheirExactAnswers) {
    for (const char* file : {"cases/solids.jsonl", "cases/slides.jsonl"}) {
        for_each_case(test_data(file), [](const Pair& pair, const JsonNode& node) {
            const JsonNode& exact = node.at("exact");
            const Contact contact = contact_of(pair.a, pair.b);
            EXPECT_EQ(name_of(contact.relation), exact.at("relation").string());
            EXPECT_NEAR(contact.distance, exact.at("distance").number(), 1e-9);
            EXPECT_NEAR(contact.depth, exact.at("depth").number(), 1e-9);
            if (!pair.motion) return;
            const std::optional<Slide> slid = slide(pair.a, {}, *pair.motion, pair.b);
            ASSERT_EQ(slid.has_value(), exact.find("slide") != nullptr);
            EXPECT_LT(slid ? length(slid->at - vec_from(exact.at("slide"))) : 0, 1e-9);
        });
    }
}

TEST(Solids, ASeamIsInsideAndAnExactFitTouches) {
    const Shape level = floor_of({"##.#", "##.#"});
    EXPECT_EQ(relation_of(PointD{{16, 5}}, level), Relation::overlapping);
    EXPECT_EQ(relation_of(PointD{{16, 16}}, level), Relation::overlapping);
    EXPECT_EQ(relation_of(PointD{{16, 0}}, level), Relation::touching);
    EXPECT_EQ(relation_of(SegmentD{{16, -4}, {16, 3}}, level), Relation::overlapping);
    EXPECT_NEAR(contact_of(PointD{{16, 5}}, level).depth, 5, 1e-9);
    EXPECT_EQ(relation_of(BoxD{{32, 4}, {48, 20}}, level), Relation::touching);
    EXPECT_EQ(contact_of(BoxD{{31, 4}, {47, 20}}, level).depth, 1);
    EXPECT_EQ(first_hit({{0, -16}, {32, 16}}, level).value().normal, (Vec{0, 1}));
}

TEST(Solids, AreNeverTakenForTheirBoundsInSilence) {
    for (const ShapeType type : solid_types) {
        const Shape solid = sample_solid(type);
        EXPECT_EQ(type_of(solid), type);
        EXPECT_FALSE(std::holds_alternative<PolygonD>(solid));
        EXPECT_THROW(convex_of<double>(solid), std::invalid_argument);
        EXPECT_THROW(hull_of(solid), std::invalid_argument);
        EXPECT_EQ(translated(translated(solid, {8, -4}), {-8, 4}), solid);
        EXPECT_EQ(piece_count(translated(solid, {8, -4})), piece_count(solid));
    }
}

TEST(Solids, TwoSolidsAreJudgedWhole) {
    const Shape hook = compound_of({{BoxD{{-4, -4}, {40, 2}}}, {BoxD{{36, -4}, {40, 30}}}});
    const Contact contact = contact_of(hook, floor_of({"##.#", "##.#"}));
    EXPECT_EQ(contact.depth, 2);
    EXPECT_EQ(contact.normal, (Vec{0, 1}));
    EXPECT_EQ(slide(translated(hook, {0, -2}), {}, {20, 5}, floor_of({"##.#", "##.#"})).value().at,
              (Vec{8, 0}));
}

TEST(Solids, CuttingASolidIntoOtherPiecesChangesNoAnswer) {
    Random random(13);
    for (int round = 0; round < 3000; ++round) {
        const Shape solid = tiles_shape(random_tiles(random, 8, "####/\\"));
        const Shape cut = cut_up(solid, random);
        const Shape body =
            random_shape(random, random.pick(convex_types), 24, round % 3 == 0 ? 0 : 2);
        const Vec motion{1.0 * random.integer(-20, 20), 1.0 * random.integer(-20, 20)};
        SCOPED_TRACE(json_of(Case{"", {body, solid, motion}}).text());
        const Contact whole = contact_of(body, solid);
        ASSERT_EQ(whole.relation, relation_of(body, cut));
        ASSERT_NEAR(whole.signed_distance(), contact_of(body, cut).signed_distance(), 1e-8);
        ASSERT_NEAR(contact_of(translated(body, whole.normal * whole.signed_distance()), solid)
                        .signed_distance(),
                    0, 1e-7);
        ASSERT_NEAR(first_impact(body, solid, motion).value_or(Impact{2}).time,
                    first_impact(body, cut, motion).value_or(Impact{2}).time, 1e-9);
        ASSERT_LT(length(slide(body, {}, motion, solid).value_or(Slide{}).at -
                         slide(body, {}, motion, cut).value_or(Slide{}).at),
                  1e-7)
            << json_of(Case{"cut", {body, cut, motion}}).text();
    }
}

TEST(Solids, NoShorterMoveGetsOut) {
    Random random(14);
    for (int round = 0; round < 300; ++round) {
        const Shape solid = random_shape(random, random.pick(solid_types), 40, 1);
        const Shape body = random_shape(random, random.pick(convex_types), 16, 1);
        const double depth = contact_of(body, solid).depth;
        for (int trial = 0; trial < 60 && depth > 1e-6; ++trial) {
            ASSERT_EQ(relation_of(translated(body, random.direction() *
                                                       (depth * random.between(0.3, 0.999))),
                                  solid),
                      Relation::overlapping);
        }
    }
}

TEST(Solids, ALongBodyFindsItsWayOutOfACrowdedLevel) {
    std::vector<std::string> rows(60, std::string(60, '#'));
    for (std::size_t y = 1; y < 59; y += 2) {
        for (std::size_t x = 1; x < 59; x += 2) rows[y][x] = '.';
    }
    const Shape lattice = floor_of({rows.begin(), rows.end()});
    EXPECT_NEAR(contact_of(SegmentD{{20, 300}, {900, 420}}, lattice).depth, 420, 1e-8);
    rows[30] = rows[31] = '#' + std::string(58, '.') + '#';
    EXPECT_NEAR(contact_of(BoxD{{20, 300}, {900, 332}}, floor_of({rows.begin(), rows.end()})).depth,
                180, 1e-8);
}

TEST(Solids, StayWholeWhenMovedToTouchOrDrawnInACrowd) {
    const Shape level = floor_of({"#..#", "####"});
    const Shape ball = CircleD{{30.1, 8.3}, 4};
    EXPECT_EQ(relation_of(touching_position(ball, level).value(), level), Relation::touching);
    const Shape moved = touching_position(level, BoxD{{28, 3.5}, {36, 11.5}}).value();
    EXPECT_EQ(moved, translated(level, {0, -4.5}));
    std::vector<draw::Instance> instances;
    draw::add_instances(instances, level, {}, draw::Role::shape);
    EXPECT_EQ(instances.size(), 6U);
}

TEST(Outlines, AreCoveredExactlyOrRefused) {
    Random random(15);
    int made = 0;
    for (int round = 0; round < 20000; ++round) {
        std::vector<Vec> ring(static_cast<std::size_t>(random.integer(4, 8)));
        for (Vec& point : ring) point = {1.0 * random.integer(0, 5), 1.0 * random.integer(0, 5)};
        if (std::ranges::adjacent_find(ring) != ring.end() || ring.front() == ring.back()) continue;
        bool is_simple = true;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const SegmentD edge{ring[i], ring[(i + 1) % ring.size()]};
            const Vec next = ring[(i + 2) % ring.size()] - edge.to;
            if (cross(edge.to - edge.from, next) == 0 && dot(edge.to - edge.from, next) < 0)
                is_simple = false;
            for (std::size_t j = i + 2; j < ring.size() - (i == 0 ? 1 : 0); ++j) {
                is_simple = is_simple &&
                            relation_of(edge, SegmentD{ring[j], ring[(j + 1) % ring.size()]}) ==
                                Relation::separate;
            }
        }
        const MadeOutline outline = outline_shape({ring});
        ASSERT_EQ(outline.shape.has_value(), is_simple) << JsonText::array_of(ring).text();
        if (!is_simple) continue;
        ++made;
        ASSERT_EQ(area_of_pieces(outline.shape.value()), area_inside(ring))
            << JsonText::array_of(ring).text();
    }
    EXPECT_GT(made, 500);
}

TEST(Outlines, HolesAreEmptyAndMustBeInside) {
    Rings rings{{{0, 0}, {9, 0}, {9, 4}, {4, 4}, {4, 9}, {0, 9}},
                {{{1, 1}, {1, 2}, {2, 1}}, {{5, 1}, {8, 1}, {8, 3}, {5, 3}}}};
    const Shape shape = outline_shape(rings).shape.value();
    EXPECT_EQ(area_of_pieces(shape), 56 - 0.5 - 6);
    EXPECT_EQ(contact_of(PointD{{6, 2}}, shape).distance, 1);
    rings.holes.push_back({{6, 6}, {8, 6}, {8, 8}});
    EXPECT_FALSE(outline_shape(rings).shape);
}

TEST(Solids, AreSavedAndReadBackAndSplitOnlyForOlderPrograms) {
    Tiles tiles = tiles_from_rows({"./#", "\\-#"});
    tiles.own_kinds = {{{CircleD{{8, 8}, 3}}, {BoxD{{0, 12}, {16, 16}}, Vec{0, -1}}}};
    tiles.cells[0] = Tiles::first_own;
    const Scene scene{
        .bodies = {{.name = "level", .shape = tiles_shape(tiles), .layer = "Walls"},
                   {.shape = sample_solid(ShapeType::outline), .is_passable = true},
                   {.shape = sample_solid(ShapeType::compound), .one_way = Vec{1, 0}}}};
    const Source saved{"saved", scene_text(scene)};
    EXPECT_TRUE(saved.text.starts_with(R"({"graze":2)"));
    EXPECT_EQ(parse_whole(saved).scene, scene);
}

}  // namespace
}  // namespace graze
