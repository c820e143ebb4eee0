#include "cli/common.hpp"
#include "graze/algorithms/catalogue.hpp"

namespace graze::cli {
namespace {

JsonText entry_json(const Algorithm& algorithm) {
    const std::optional<PairTypes> types = algorithm.types();
    JsonText faults = JsonText::array();
    for (const Fault& fault : algorithm.faults) {
        faults.push(json_of(Case{algorithm.id, fault.example, asked_in_a_case(algorithm.asks())})
                        .add("fault", fault.text));
    }
    return JsonText::object()
        .add("id", algorithm.id)
        .add("pair", JsonText::array()
                         .push(types ? name_of(types->a) : "any")
                         .push(types ? name_of(types->b) : "any"))
        .add("status", name_of(algorithm.status))
        .add("touching", algorithm.touching)
        .add("precision", name_of(algorithm.precision))
        .add("published", algorithm.published)
        .add("origin", algorithm.origin)
        .add("summary", algorithm.summary)
        .add("repair", algorithm.repair.empty() ? std::nullopt : JsonText(algorithm.repair))
        .add("name", algorithm.name)
        .add("swept", algorithm.asks().needs_motion())
        .add("faults", faults)
        .add("question", algorithm.asks().words.id);
}

}  // namespace

void run_list(const Choice& choice, const Output& output) {
    std::vector<std::vector<std::string>> rows{
        {"id", "question", "status", "touching", "precision", "origin"}};
    for (const Variant& variant : choice.variants()) {
        const Algorithm* algorithm = variant.algorithm.get();
        if (output.json) output.print(entry_json(*algorithm));
        rows.push_back({algorithm->id, std::string(algorithm->asks().words.id),
                        std::string(name_of(algorithm->status)), algorithm->touching ? "hit" : "no",
                        std::string(name_of(algorithm->precision)), algorithm->origin});
    }
    if (!output.json) print_table(rows, output.results);
}

}  // namespace graze::cli
