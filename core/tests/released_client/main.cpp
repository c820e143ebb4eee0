// Uses each public header as the release at commit 1ac3fef had it. Add to it, and change nothing.
#include <graze/algorithms/catalogue.hpp>
#include <graze/analysis/verdict.hpp>
#include <graze/broadphase/broadphase.hpp>
#include <graze/broadphase/kernels.hpp>
#include <graze/import/input.hpp>
#include <graze/referee/impact.hpp>
#include <graze/referee/referee.hpp>
#include <graze/scene/files.hpp>
#include <graze/scene/input_error.hpp>
#include <iostream>

using namespace graze;

namespace {

/// It stops compiling if Shape gains an alternative.
struct Corners {
    std::size_t operator()(const PointD& /*shape*/) const { return 1; }
    std::size_t operator()(const SegmentD& /*shape*/) const { return 2; }
    std::size_t operator()(const BoxD& /*shape*/) const { return 4; }
    std::size_t operator()(const CircleD& /*shape*/) const { return 0; }
    std::size_t operator()(const CapsuleD& /*shape*/) const { return 0; }
    std::size_t operator()(const PolygonD& shape) const { return shape.points.size(); }
};

char letter_for(Verdict verdict) {
    switch (verdict) {
        case Verdict::right: return 'r';
        case Verdict::missed: return 'm';
        case Verdict::phantom: return 'p';
    }
    return '?';
}

}  // namespace

int main() {
    const BoxD plank{{0, 0}, {300, 10}};
    const CircleD ball{{60, -15}, 20};
    const Contact contact = contact_of(plank, ball);
    std::cout << name_of(relation_of(plank, ball)) << ' ' << contact.depth << ' '
              << contact.normal.y << ' ' << within_distance(plank, PointD{{0, -3}}, 3);

    const auto [time, normal] = [&] {
        const Impact impact = first_impact(PointD{{5, -10}}, plank, {0, 20}).value();
        return std::pair(impact.time, impact.normal);
    }();
    std::cout << ' ' << time << ' ' << normal.y;

    const Variant variant(algorithm_named("box-circle/nearest-vertices"), Precision::float64);
    const Judgement judgement = judge(variant, Pair{plank, ball});
    std::cout << ' ' << letter_for(judgement.verdict) << judgement.clearly_wrong()
              << judgement.answer.hit << variant->fits(Kind::circle, Kind::box)
              << (variant->first == Kind::box) << variant->runner->interpreted()
              << !catalogue().empty();

    const Input input = parse_input(Source{"pasted", "POLYGON ((0 0, 9 0, 0 9, 0 0))"});
    std::vector<Shape> shapes = input.scene.shapes();
    std::cout << ' ' << std::visit(Corners{}, shapes.at(0));
    const auto& [points] = std::get<PolygonD>(shapes.at(0));
    const auto [answer, verdict, marginal] = judgement;
    const auto& [format, scene, cases, warnings] = input;
    const auto [id, pair] = Case{"one", {plank, ball}};
    std::cout << points.size() << marginal << warnings.size() << id;
    shapes.emplace_back(plank);
    shapes.emplace_back(ball);
    std::cout << ' ' << broadphase::find_pairs(shapes).count;

    broadphase::PairBatch batch(broadphase::kernel_for(Kind::box, Kind::circle).value());
    batch.add(plank, ball);
    batch.run();
    std::cout << ' ' << batch.hit(0);
    try {
        read_input("no such file");
    } catch (const InputError&) {
        std::cout << " refused\n";
    }
}
