#include "state/findings.hpp"

#include "graze/analysis/wording.hpp"
#include "graze/io/input_error.hpp"

namespace graze {
namespace {

/// The user's choice if it fits; else the last stand-in, so that a drag does not keep changing
/// it; else one that is wrong.
std::size_t row_to_show(const std::vector<Row>& rows, const std::string& chosen,
                        const std::string& last) {
    for (const std::string* id : {&chosen, &last}) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (rows[i].variant->id == *id) return i;
        }
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].judgement && rows[i].judgement->clearly_wrong()) return i;
    }
    return 0;
}

ActivePair examine(const Workbench& bench, std::size_t a, std::size_t b,
                   const std::string& last_shown) {
    ActivePair active{a, b, bench.scene().pair(a, b)};
    if (bench.frames && active.pair.motion)
        active.pair = step_of_contact(active.pair, *bench.frames);
    active.contact = contact_of(active.pair.a, active.pair.b);
    active.note = rounding_note(active.pair);
    const Pair in_float = rounded_to(active.pair, Precision::float32);
    const Relation float_relation = relation_of(in_float.a, in_float.b);
    if (float_relation != active.contact.relation && bench.lineup.precision != Precision::float64) {
        active.note = (active.note ? *active.note + ' ' : "") + "Rounded to float they are " +
                      std::string(name_of(float_relation)) +
                      ", and float algorithms are judged on that.";
    }
    for (Variant& variant : bench.lineup.fitting(active.pair)) {
        const bool ticked = !bench.lineup.unticked.contains(variant->id);
        active.rows.push_back(ticked ? judged_row(std::move(variant), active.pair)
                                     : Row{std::move(variant)});
    }
    active.chosen_row = row_to_show(active.rows, bench.lineup.chosen, last_shown);
    Row& chosen = active.rows[active.chosen_row];
    try {
        active.claims =
            claims_of(chosen.variant, active.pair, chosen.variant.trace(active.pair, active.trace));
    } catch (const InputError& error) {
        chosen.failure = error.what();
    }
    return active;
}

}  // namespace

Row judged_row(Variant variant, const Pair& pair, Trace* steps) {
    Row row{std::move(variant)};
    try {
        if (steps != nullptr) row.variant.trace(pair, *steps);
        row.judgement = judge(row.variant, pair);
    } catch (const InputError& error) {
        row.failure = error.what();
    }
    return row;
}

const Row* ActivePair::find(std::string_view id) const {
    for (const Row& row : rows) {
        if (row.variant->id == id) return &row;
    }
    return nullptr;
}

std::vector<Variant> ActivePair::running() const {
    std::vector<Variant> variants;
    for (const Row& row : rows) {
        if (row.judgement) variants.push_back(row.variant);
    }
    return variants;
}

std::optional<MapSubject> ActivePair::map_subject(const Overlays& overlays) const {
    if (overlays.map == MapMode::off || !chosen().failure.empty()) return std::nullopt;
    MapSubject subject{pair, chosen().variant};
    if (overlays.map == MapMode::verdicts) return subject;
    const Row* rival = find(overlays.rival);
    if (rival != nullptr && rival != &chosen()) {
        subject.rival = rival->variant;
    } else {
        const int substeps = subject.variant.tuning.substeps;
        subject.rival = Variant(subject.variant.algorithm, Precision::float64, substeps);
        subject.variant = Variant(subject.variant.algorithm, Precision::float32, substeps);
    }
    return subject;
}

void Findings::update(const Workbench& bench) {
    const Key key{bench.document.revision(), bench.selected, bench.pinned, bench.frames};
    if (key == key_ && lineup_ == bench.lineup) return;
    key_ = key;
    lineup_ = bench.lineup;
    neighbours_.update(bench.document);

    const std::string last_shown = active_ ? active_->chosen().variant->id : "";
    active_.reset();
    if (!bench.selected) return;
    const auto partner = bench.pinned ? bench.pinned : neighbours_.nearest_to(*bench.selected);
    if (partner) active_ = examine(bench, *bench.selected, *partner, last_shown);
}

}  // namespace graze
