#include "state/comparison.hpp"

#include <algorithm>

namespace graze {

Comparison::Pane Comparison::replacement(std::size_t pane, const std::vector<Variant>& fitting,
                                         const Variant& chosen) const {
    const auto is_free = [&](const Variant& variant) {
        return std::none_of(panes_.begin(), panes_.begin() + count,
                            [&](const Pane& other) { return other.id == variant->id; });
    };
    if (is_free(chosen)) return {chosen->id};
    const auto free = std::find_if(fitting.begin(), fitting.end(), is_free);
    if (free != fitting.end()) return {(*free)->id};
    // With every algorithm shown already, the other precision is the one thing left to see.
    const Variant& again = fitting[pane % fitting.size()];
    return {again->id,
            again.tuning.precision == Precision::float32 ? Precision::float64 : Precision::float32};
}

std::vector<Variant> Comparison::fill(const std::vector<Variant>& fitting, const Variant& chosen) {
    std::vector<Variant> shown;
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
        Pane& pane = panes_.at(i);
        const auto own = [&] {
            return std::find_if(fitting.begin(), fitting.end(),
                                [&](const Variant& variant) { return variant->id == pane.id; });
        };
        if (own() == fitting.end()) pane = replacement(i, fitting, chosen);
        const Variant& variant = *own();
        shown.emplace_back(variant.algorithm, pane.precision.value_or(variant.tuning.precision),
                           variant.tuning.substeps);
    }
    return shown;
}

}  // namespace graze
