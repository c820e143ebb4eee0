#include "graze/classroom/exercises.hpp"

#include <fmt/format.h>

#include "graze/algorithms/catalogue.hpp"
#include "graze/analysis/rounding.hpp"
#include "graze/analysis/verdict.hpp"
#include "graze/classroom/situation.hpp"
#include "graze/questions/sampling/random_frames.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/solids/whole.hpp"

namespace graze::classroom {
namespace {

enum class Aim : std::uint8_t {
    deep,
    shallow,
    near_miss,
    apart,
    corner,
    end,
    containment,
    touching,
    thin,
    zero_size,
    parallel,
    collinear,
    crossing,
    concentric
};

constexpr std::array aim_names{"deep",     "shallow",     "near-miss", "apart",     "corner",
                               "end",      "containment", "touching",  "thin",      "zero-size",
                               "parallel", "collinear",   "crossing",  "concentric"};

class Maker {
public:
    Maker(PairTypes kinds, const Question& question, std::uint64_t seed)
        : kinds_(kinds), question_(question), random_(seed) {}

    std::optional<Pair> make(Aim aim, int attempts) {
        while (attempts-- > 0) {
            Pair placed = candidate(aim);
            if (!suits(aim, placed)) continue;
            std::optional<Pair> pair = question_.exercise_from(std::move(placed), random_);
            if (pair && is_fair(*pair, question_)) return pair;
        }
        return std::nullopt;
    }

private:
    static Shape along(const Shape& shape, Vec step) {
        if (convex_of<double>(shape).size() != 2) return shape;
        std::optional<Vec> first;
        return mapped(shape, [&](Vec p) { return first ? *first + step : first.emplace(p); });
    }

    static Shape with_half_scaled(const ObbD& box, Vec factors) {
        return ObbD{box.center, {box.half.x * factors.x, box.half.y * factors.y}, box.angle};
    }

    static Shape enlarged(const Shape& shape) {
        return with_each_number({shape, PointD{}}, [](double value) { return value * 4; }).a;
    }

    static Shape stretched(const Shape& shape, bool upright) {
        if (const auto* box = std::get_if<ObbD>(&shape))
            return with_half_scaled(*box, upright ? Vec{0.25, 4} : Vec{4, 0.25});
        return mapped(shape, [upright](Vec p) {
            return upright ? Vec{p.x / 4, p.y * 4} : Vec{p.x * 4, p.y / 4};
        });
    }

    Shape collapsed(const Shape& shape) {
        const Vec first = convex_of<double>(shape)[0];
        const int how = random_.integer(0, 2);
        if (type_of(shape) == ShapeType::circle) return CircleD{first, 0};
        if (const auto* box = std::get_if<ObbD>(&shape))
            return with_half_scaled(*box, {how == 1 ? 1.0 : 0.0, how == 2 ? 1.0 : 0.0});
        return mapped(shape, [&](Vec p) {
            return Vec{how == 1 ? p.x : first.x, how == 2 ? p.y : first.y};
        });
    }

    Vec exact_direction() {
        constexpr std::array<Vec, 6> directions{
            {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}}};
        return random_.pick(directions);
    }

    /// Moves b to about this share of the pair's size from a, in sixty-fourths.
    static void set_gap(Pair& pair, double share) {
        const Pair touching{pair.a, moved_to_gap(pair.a, pair.b, 0)};
        const Vec move =
            anchor_of(moved_to_gap(pair.a, pair.b,
                                   share * max(length(size_of(bounds_of(touching))), 4.0))) -
            anchor_of(pair.b);
        pair.b = translated(pair.b, Vec{std::round(move.x * 64), std::round(move.y * 64)} / 64);
    }

    void align(Pair& pair, bool on_one_line) {
        const Vec direction = exact_direction();
        for (Shape* shape : {&pair.a, &pair.b})
            *shape = along(*shape, direction * std::ldexp(1.0, random_.integer(1, 4)));
        const Vec start = convex_of<double>(pair.a)[0] + direction * random_.integer(-12, 20);
        if (on_one_line) pair.b = translated(pair.b, start - convex_of<double>(pair.b)[0]);
    }

    Pair candidate(Aim aim) {
        const double size = random_.chance(0.5) ? random_.integer(6, 16) : random_.integer(16, 100);
        Pair pair{random_shape(random_, kinds_.a, size, 1),
                  random_shape(random_, kinds_.b, size, 1)};
        Shape& one = random_.chance(0.5) ? pair.a : pair.b;
        switch (aim) {
            case Aim::shallow: set_gap(pair, -random_.between(0.003, 0.01)); break;
            case Aim::near_miss: set_gap(pair, random_.between(0.003, 0.009)); break;
            case Aim::corner:
            case Aim::end:
                if (random_.chance(0.5)) set_gap(pair, random_.between(-0.08, 0.05));
                break;
            case Aim::containment: one = enlarged(one); break;
            case Aim::touching:
                for (Shape* shape : {&pair.a, &pair.b}) {
                    // Compilers differ on which of two draws in one expression comes first.
                    const double reach = std::ldexp(1.0, random_.integer(1, 4));
                    *shape = along(*shape, exact_direction() * reach);
                }
                set_gap(pair, 0);
                break;
            case Aim::thin: one = stretched(one, random_.chance(0.5)); break;
            case Aim::zero_size: one = collapsed(one); break;
            case Aim::parallel:
            case Aim::collinear: align(pair, aim == Aim::collinear); break;
            case Aim::crossing: pair = {stretched(pair.a, true), stretched(pair.b, false)}; break;
            case Aim::concentric:
                if (kinds_.a == kinds_.b && random_.chance(0.3)) pair.b = pair.a;
                pair.b = placed_at(pair.b, anchor_of(pair.a));
                break;
            default: break;
        }
        // Away from the origin too, where a solution that forgets a position goes wrong.
        const Vec offset = random_.chance(0.5) ? Vec{}
                                               : Vec{1.0 * random_.integer(-60, 60),
                                                     1.0 * random_.integer(-60, 60)};
        pair = {translated(pair.a, offset), translated(pair.b, offset)};
        // In metres as well as pixels, where a tolerance of 0.01 or a cut to integers shows. Tests
        // between points and segments are left their customary tolerances.
        const bool is_close = aim == Aim::shallow || aim == Aim::near_miss;
        if (is_close && !kinds_.lines_only() && random_.chance(0.3))
            return with_each_number(pair, [](double value) { return value / 8; });
        return pair;
    }

    static bool suits(Aim aim, const Pair& pair) {
        const Situations is(pair);
        const Contact contact = contact_of(pair.a, pair.b);
        const double share = contact.signed_distance() / length(size_of(bounds_of(pair)));
        if (is.has(Situation::zero_size)) return aim == Aim::zero_size;
        const auto is_sliver = [](const Shape& shape) {
            const Vec size = size_of(bounds_of(shape));
            return has_inside(type_of(shape)) && max(size.x, size.y) >= 8 * min(size.x, size.y);
        };
        switch (aim) {
            case Aim::deep: return share < -0.05;
            case Aim::shallow: return share < 0 && share >= -0.012;
            case Aim::near_miss: return share > 0 && share <= 0.01;
            case Aim::apart: return share > 0.02;
            case Aim::corner: return is.has(Situation::corner) && abs(share) < 0.15;
            case Aim::end: return is.has(Situation::end) && abs(share) < 0.15;
            case Aim::containment:
                return is.has(Situation::a_inside_b) || is.has(Situation::b_inside_a);
            case Aim::touching: return contact.relation == Relation::touching;
            case Aim::thin: return (is_sliver(pair.a) || is_sliver(pair.b)) && share < 0.05;
            case Aim::parallel:
                return is.has(Situation::parallel) ||
                       (!is.has(Situation::slanted) &&
                        (is.has(Situation::upright) || is.has(Situation::level)));
            case Aim::collinear:
                return is.has(Situation::collinear) || is.has(Situation::upright) ||
                       is.has(Situation::level);
            case Aim::crossing: return is.has(Situation::crossing);
            case Aim::concentric: return is.has(Situation::concentric);
            case Aim::zero_size: break;
        }
        return false;
    }

    PairTypes kinds_;
    const Question& question_;
    Random random_;
};

/// Whether dividing by a segment's length, or by its square, is exact.
bool divides_exactly(const Shape& shape, bool diagonals_too) {
    const Convex<double> ends = convex_of<double>(shape);
    if (ends.size() != 2) return true;
    const Vec along = abs_each(ends[1] - ends[0]);
    int exponent = 0;
    const bool power_of_two = std::frexp(max(along.x, along.y), &exponent) == 0.5;
    const bool on_axis = along.x == 0 || along.y == 0;
    return along == Vec{} || (power_of_two && (on_axis || (diagonals_too && along.x == along.y)));
}

/// Teachers hand homework out by its seed, and one case more or less changes all that follow. So
/// this rule is fixed, and names its witnesses: a new algorithm must not change it.
bool is_a_fair_touch(const Pair& pair, Vec normal) {
    const bool lines_only = types_of(pair).lines_only();
    if (!divides_exactly(pair.a, lines_only) || !divides_exactly(pair.b, lines_only)) return false;
    if (!lines_only && normal.x != 0 && normal.y != 0) return false;
    for (const char* witness : {"any/sat", "any/gjk"}) {
        for (const Precision precision : {Precision::float32, Precision::float64}) {
            if (judge(Variant(algorithm_named(witness), precision), pair).verdict != Verdict::right)
                return false;
        }
    }
    return true;
}

}  // namespace

bool is_fair(const Pair& pair, const Question& question) {
    if (rounded_to(pair, Precision::float32) != pair || !question.is_uncontested(pair))
        return false;
    if (question.is_about_movers()) return true;
    const bool has_fixed_witnesses = question.is_yes_or_no() && type_of(pair.a) != ShapeType::obb &&
                                     type_of(pair.b) != ShapeType::obb;
    const double clear =
        max(0.002 * max(length(size_of(bounds_of(pair))), 1.0), 1e-4 * magnitude_of(pair));
    const Contact contact = question.deciding_contact(pair);
    const Pair path = question.gauged(pair);
    if (!path.motion && contact.relation == Relation::touching && question.can_gauge(pair)) {
        return has_fixed_witnesses ? is_a_fair_touch(pair, contact.normal)
                                   : touches_plainly(pair, Precision::float32);
    }
    // A ray or sweep starts well clear of b, and neither grazes it nor stops just at it.
    if (path.motion && contact_of(path.a, path.b).distance < clear) return false;
    return contact.distance + contact.depth >= clear;
}

/// Solids have too many placements to take turns through, so these are simply drawn at random.
static std::vector<Case> among_solids(PairTypes kinds, std::uint64_t seed, std::size_t count,
                                      const Question& question, bool with_slopes) {
    Random random(seed);
    std::vector<Case> cases;
    while (cases.size() < count) {
        Pair pair = question.is_about_movers() && kinds.b == ShapeType::tiles
                        ? random_frame(random, {kinds.a, with_slopes})
                        : question.random_case(random, kinds, Placement::small_integers);
        // Few people's functions take holes.
        const Rings* rings = form_in<Rings>(pair.b);
        if ((rings == nullptr || rings->holes.empty()) && is_fair(pair, question))
            cases.push_back({fmt::format("random-{}", cases.size() + 1), std::move(pair)});
    }
    return cases;
}

/// A bounce's cases are a game's frames. b is a wall in every third, even where it could be free.
static std::vector<Case> bounces(PairTypes kinds, std::uint64_t seed, std::size_t count) {
    const Question& question = questions::bounce();
    Random random(seed);
    std::vector<Case> cases;
    cases.reserve(count);
    while (cases.size() < count) {
        Pair pair = question.random_case(random, kinds, Placement::small_integers);
        if (!is_fair(pair, question)) continue;
        if (cases.size() % 3 == 2) pair.motion_b.reset();
        const char* const kind = !question.true_hit(pair, false)         ? "clear"
                                 : question.is_in_first_half(pair, true) ? "approaching"
                                                                         : "parting";
        cases.push_back({fmt::format("{}-{}", kind, cases.size() + 1), std::move(pair)});
    }
    return cases;
}

std::vector<Case> exercises(PairTypes kinds, std::uint64_t seed, std::size_t count,
                            const Question& question, bool with_slopes) {
    if (question.is_a_bounce()) return bounces(kinds, seed, count);
    if (is_solid(kinds.a) || is_solid(kinds.b) || question.is_about_movers())
        return among_solids(kinds, seed, count, question, with_slopes);
    std::vector<Aim> aims;
    Maker scout(kinds, question, 0);
    for (std::size_t i = 0; i < aim_names.size(); ++i) {
        if (scout.make(static_cast<Aim>(i), 600)) aims.push_back(static_cast<Aim>(i));
    }
    Maker maker(kinds, question, seed);
    std::vector<Case> cases;
    for (std::size_t turn = 0; cases.size() < count; ++turn) {
        const Aim aim = aims[turn % aims.size()];
        if (std::optional<Pair> pair = maker.make(aim, 2000)) {
            cases.push_back({fmt::format("{}-{}", aim_names.at(static_cast<std::size_t>(aim)),
                                         cases.size() + 1),
                             std::move(*pair)});
        }
    }
    return cases;
}

}  // namespace graze::classroom
