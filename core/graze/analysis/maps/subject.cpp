#include "graze/analysis/maps/subject.hpp"

#include <utility>

#include "graze/io/input_error.hpp"
#include "graze/platform/platform.hpp"
#include "graze/questions/bounce_faults.hpp"
#include "graze/referee/hull.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

bool moves_all_of_a(const MapSubject& subject) {
    return subject.question().mapped_part() == Moving::a;
}

Cell cell_for(Verdict verdict, bool hit, bool numbers_wrong) {
    if (verdict != Verdict::right) return verdict == Verdict::missed ? Cell::missed : Cell::phantom;
    if (numbers_wrong) return hit ? Cell::wrong_at_hit : Cell::wrong_at_miss;
    return hit ? Cell::right_hit : Cell::right_miss;
}

/// For a bounce. Where it is not judged, the map is as blank as where the shapes are clear.
Cell cell_for(Quantities faults, const Gauge& gauge) {
    if (faults.has(Quantity::no_bounce)) return Cell::missed;
    if (faults.has(Quantity::false_bounce)) return Cell::phantom;
    if (faults.has(Quantity::not_a_number)) return Cell::failed;
    if (faults.has(Quantity::momentum) && !faults.has(Quantity::gained_speed))
        return Cell::momentum;
    if (!faults.empty()) return Cell::wrong_at_hit;
    return gauge.gap() < 0 && !is_too_deep_to_bounce(gauge) ? Cell::right_hit : Cell::right_miss;
}

/// A mover is not blamed where the map has put its body a hair inside something.
Cell cell_for(const Judgement& judgement, const Variant& variant, const Pair& pair) {
    const Question& question = variant->asks();
    if (question.is_a_bounce())
        return cell_for(judgement.wrong, Gauge(question.gauged(pair), variant.tuning.precision));
    const bool is_wrong =
        !judgement.wrong.empty() && (!question.is_about_movers() || question.is_uncontested(pair));
    return cell_for(judgement.verdict, judgement.answer.hit, is_wrong);
}

Cell cell_between(const Question& question, const Answer& first, const Answer& rival,
                  const Gauge& gauge, const Pair& pair) {
    if (question.is_a_bounce()) {
        if (is_too_deep_to_bounce(gauge)) return Cell::right_miss;
        // One that gives no velocity has left it as it was.
        const auto in_full = [before = velocities_of(pair)](const Answer& answer) {
            const Velocities<double> after = velocities_after(answer, before);
            return Answer{.velocity = after.a, .velocity_b = answer.velocity_b};
        };
        if (question.numbers_differ(in_full(first), in_full(rival), gauge))
            return Cell::wrong_at_hit;
        return gauge.gap() < 0 ? Cell::both_hit : Cell::right_miss;
    }
    if (first.hit != rival.hit) return first.hit ? Cell::only_first : Cell::only_rival;
    if (question.numbers_differ(first, rival, gauge))
        return first.hit ? Cell::wrong_at_hit : Cell::wrong_at_miss;
    return first.hit ? Cell::both_hit : Cell::right_miss;
}

Pair start_of_map(const MapSubject& subject) {
    Pair start = moves_all_of_a(subject) ? subject.placed({}) : subject.pair;
    // A bounce is judged on the velocities that it is given.
    const bool is_judged_bounce = subject.question().is_a_bounce() && !subject.rival;
    return is_judged_bounce ? subject.variant->in_its_forms(std::move(start)) : start;
}

/// The coarser of the precisions in play.
Precision precision_of(const MapSubject& subject) {
    return min(subject.variant.tuning.precision,
               subject.rival.value_or(subject.variant).tuning.precision);
}

/// Judges one run of places. The algorithm answers at every one. The referee need not: a move
/// changes the distance by no more than its own length, so one measurement decides a stretch.
class Run {
public:
    Run(const MapSubject& subject, const Pair& start, Gauge gauge)
        : subject_(subject),
          question_(subject.question()),
          start_(start),
          gauge_(std::move(gauge)),
          motion_(gauge_.motion()),
          moves_a_(moves_all_of_a(subject)) {}

    void fill(std::span<const Vec> places, std::span<Cell> cells) {
        std::fill(cells.begin(), cells.end(), Cell::right_miss);
        const std::vector<Answer> answers = answers_of(subject_.variant, places, cells);
        const std::vector<Answer> others =
            subject_.rival ? answers_of(*subject_.rival, places, cells) : std::vector<Answer>();
        const bool is_rounded = !question_.can_gauge(start_) ||
                                (subject_.variant->is_foreign() &&
                                 subject_.variant->runner->capabilities().changes_pairs());
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (cells[i] == Cell::failed) continue;
            cells[i] = subject_.rival ? cell_between(subject_.question(), answers[i], others[i],
                                                     gauge_at(places[i]), start_)
                       : is_rounded   ? judged_in_full(answers[i], places[i])
                                      : judged(answers[i], places[i]);
        }
    }

private:
    /// It marks the cells where a user's code fails.
    std::vector<Answer> answers_of(const Variant& variant, std::span<const Vec> places,
                                   std::span<Cell> cells) const {
        std::vector<Answer> answers(places.size());
        if (!variant->is_foreign()) {
            variant.answer_at(start_, places, answers);
            return answers;
        }
        std::vector<Pair> pairs;
        pairs.reserve(places.size());
        for (const Vec place : places)
            pairs.push_back(with_part_moved(start_, question_.mapped_part(), place));
        const std::vector<Reply> replies = variant.answer_all(pairs);
        for (std::size_t i = 0; i < replies.size(); ++i) {
            if (replies[i].blame == Reply::Blame::graze)
                throw InputError("not judged: " + replies[i].error);
            if (replies[i].timed_out) {
                throw InputError(replies[i].error + " That was with a at " + brief_text(places[i]) +
                                 '.');
            }
            answers[i] = replies[i].answer.value_or(Answer{});
            if (!replies[i].answer) cells[i] = Cell::failed;
        }
        return answers;
    }

    /// For solids, and shapes that are rounded to whole numbers, which the gauge knows nothing of.
    Cell judged_in_full(const Answer& answer, Vec place) const {
        const Pair moved = with_part_moved(start_, question_.mapped_part(), place);
        return cell_for(judge(subject_.variant, moved, answer), subject_.variant, moved);
    }
    const Gauge& gauge_at(Vec place) {
        gauge_.place(moves_a_ ? place : Vec{},
                     moves_a_ ? motion_ : place - std::get<SegmentD>(start_.a).from);
        return gauge_;
    }

    Cell judged(const Answer& answer, Vec place) {
        if (question_.is_a_bounce()) {
            const Gauge& gauge = gauge_at(place);
            const BounceHabits& habits = subject_.variant->habits;
            return cell_for(remarks_on_bounce(answer, start_, gauge, habits).faults, gauge);
        }
        const bool hit = truth(place);
        const Verdict verdict = verdict_of(answer.hit, hit);
        if (!has_numbers(answer)) return cell_for(verdict, hit, false);
        const Gauge& gauge = gauge_at(place);
        if (verdict != Verdict::right) {
            return cell_for(question_.forgives(answer, gauge) ? Verdict::right : verdict, hit,
                            false);
        }
        return cell_for(verdict, hit, !question_.wrong_in(answer, gauge).empty());
    }

    bool truth(Vec place) {
        const double moved = abs(place.x - measured_at_.x) + abs(place.y - measured_at_.y);
        if (moved < decided_within_) return inside_;
        // Far inside the rounding zone, measuring again would decide nothing.
        if (moved < -decided_within_) return exact_truth(place);
        const Gauge& gauge = gauge_at(place);
        const double gap = gauge.path_gap(gauge.motion());
        // Well above what rounding the shapes, and the measurement itself, can change.
        const bool narrow = subject_.variant.tuning.precision == Precision::float32;
        const double rounding = gauge.magnitude() * (narrow ? 2e-6 : 1e-11) + 1e-40;
        measured_at_ = place;
        inside_ = gap < 0;
        decided_within_ = (abs(gap) - rounding) / 1.01;
        return decided_within_ > 0 ? inside_ : exact_truth(place);
    }

    /// Deep zoom gives many pixels the same numbers once they are rounded.
    bool exact_truth(Vec place) {
        Pair received =
            subject_.variant.received(with_part_moved(start_, question_.mapped_part(), place));
        if (received != last_received_) {
            last_truth_ = question_.true_hit(received, subject_.variant->touching);
            last_received_ = std::move(received);
        }
        return last_truth_;
    }

    const MapSubject& subject_;
    const Question& question_;
    const Pair& start_;
    Gauge gauge_;
    Vec motion_;
    bool moves_a_;
    Vec measured_at_;
    double decided_within_ = 0;
    bool inside_ = false;
    std::optional<Pair> last_received_;
    bool last_truth_ = false;
};

}  // namespace

bool MapSubject::is_costly() const {
    const bool is_quick =
        !is_foreign() || (!rival && variant->runner->capabilities().comparable_times);
    return !is_quick || !question().can_gauge(pair) ||
           convex_of<double>(pair.a).size() + convex_of<double>(pair.b).size() > 16;
}

Vec MapSubject::handle() const {
    return moves_all_of_a(*this) ? anchor_of(pair.a) : std::get<SegmentD>(pair.a).to;
}

Pair MapSubject::placed(Vec place) const {
    if (moves_all_of_a(*this)) return pair.with_shapes(placed_at(pair.a, place), pair.b);
    return with_part_moved(pair, question().mapped_part(), place);
}

Cell MapSubject::cell_at(Vec place) const {
    const Pair moved = placed(place);
    const Gauge gauge(question().gauged(moved), precision_of(*this));
    if (rival) return cell_between(question(), variant.run(moved), rival->run(moved), gauge, moved);
    const Judgement judgement = judge(variant, moved);
    if (judgement.verdict != Verdict::right && question().can_gauge(moved) &&
        question().forgives(judgement.answer, gauge))
        return cell_for(Verdict::right, !judgement.answer.hit, false);
    return cell_for(judgement, variant, moved);
}

std::optional<Convex<double>> MapSubject::contact_region() const {
    if (!moves_all_of_a(*this) || !question().can_gauge(pair)) return std::nullopt;
    const Pair path = question().gauged(placed({}));
    return minkowski_difference(hull_of(pair.b), swept_hull(path.a, path.motion.value_or(Vec{})));
}

BoxD MapSubject::area_of_interest() const {
    if (const std::optional<Convex<double>> region = contact_region()) return bounds_of(*region);
    if (moves_all_of_a(*this))
        return grown_by(bounds_of(pair.b), length(size_of(bounds_of(pair.a))) / 2);
    const Vec start = convex_of<double>(pair.a)[0];
    return joined(bounds_of(pair.b), {start, start});
}

PlaceJudge::PlaceJudge(MapSubject subject)
    : subject_(std::move(subject)),
      start_(start_of_map(subject_)),
      gauge_(subject_.question().gauged(start_), precision_of(subject_)),
      pace_(pace_for(
          (subject_.rival && (*subject_.rival)->is_foreign() ? *subject_.rival : subject_.variant)
              ->runner->capabilities(),
          subject_.question().can_gauge(start_) ? 1024 : 8)) {}

std::vector<Cell> PlaceJudge::cells_at(std::span<const Vec> places) {
    const bool parallel = subject_.variant->runner->capabilities().parallel &&
                          (!subject_.rival || (*subject_.rival)->runner->capabilities().parallel);
    // A user's code is asked about as many places at once as can be.
    const std::size_t shares =
        parallel && places.size() >= 4096 ? min(platform::core_count(), 4U) : 1;
    const std::size_t run_length = subject_.is_foreign() ? places.size() / shares + 1 : 256;
    if (!first_asked_at_) first_asked_at_ = platform::seconds();
    std::vector<Cell> cells(places.size());
    platform::parallel_for(
        (places.size() + run_length - 1) / run_length, parallel ? 0 : 1, [&](std::size_t run) {
            const std::size_t first = run * run_length;
            const std::size_t count = min(run_length, places.size() - first);
            Run(subject_, start_, gauge_)
                .fill(places.subspan(first, count), std::span(cells).subspan(first, count));
        });
    const double spent = platform::seconds() - std::exchange(first_asked_at_, std::nullopt).value();
    if (places.size() >= pace_.size()) pace_.took(spent);
    return cells;
}

}  // namespace graze
