#include "session/answers.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "graze/figures/figures.hpp"
#include "graze/io/input_error.hpp"

namespace graze {
namespace {

void add_details(Row& row) {
    const Variant& variant = row.variant;
    row.detailed = true;
    try {
        variant.trace(row.pair, row.trace);
    } catch (const InputError& error) {
        row.failure = error.what();
    }
    std::set<std::string> files{variant->file};
    for (const TraceStep& step : row.trace) files.insert(step.file);
    for (const std::string& file : files) {
        CoveredListing& source =
            row.sources.emplace_back(CoveredListing{variant->runner->listing(file)});
        source.ran = lines_that_ran(source.listing, row.trace);
    }
    row.counts = variant.count(row.pair);
}

Row examine(const Variant& variant, const Pair& pair, bool detailed) {
    const Reply reply = variant.answer_all({&pair, 1}).front();
    Row row{.variant = variant,
            .pair = pair,
            .failure = reply.error,
            .is_judged = reply.blame != Reply::Blame::graze,
            .remark = reply.remark,
            .failure_line = reply.line,
            .printed = reply.printed};
    if (reply.answer) {
        row.judgement = judge(variant, pair, *reply.answer);
        row.verdict = marked_verdict(*row.judgement,
                                     row.judgement->wrong.empty()
                                         ? Answer{}
                                         : variant->asks().exact_answer(variant.received(pair)));
        if (has_numbers(*reply.answer)) row.claims = claims_of(variant, pair, *reply.answer);
        if (variant->asks().is_a_bounce() && variant->runner->capabilities().answers_again)
            row.aftermath = aftermath_of(variant, pair);
    }
    if (detailed) add_details(row);
    return row;
}

Job<Row> examine_later(Variant variant, Pair pair, bool detailed) {
    Row row;
    while (!try_now([&] { row = examine(variant, pair, detailed); })) {
        co_yield Pause{};
    }
    co_return row;
}

bool serves(const std::optional<Row>& row, const Pair& pair, bool detailed) {
    return row && row->pair == pair && (row->detailed || !detailed);
}

}  // namespace

void Answers::update_foreign(Entry& entry, const Pair& pair, bool detailed, double now) {
    if (!entry.lane) entry.lane = std::make_unique<Background<Row>>(scheduler_);
    if (std::optional<Row> row = entry.lane->take()) entry.row = std::move(row);
    if (const auto failure = entry.lane->take_failure()) {
        entry.row = Row{.variant = entry.variant,
                        .pair = pair,
                        .failure = *failure,
                        .is_judged = false,
                        .detailed = true};
    }
    // A call that is under way is left to finish. Otherwise a drag would never see an answer.
    const bool current = serves(entry.row, pair, detailed);
    if (!current && !entry.lane->busy()) {
        entry.lane->start(examine_later(entry.variant, pair, detailed));
        entry.asked_at = now;
    }
    entry.overdue = entry.row && (types_of(entry.row->pair) != types_of(pair) ||
                                  (entry.row->pair != pair && now - entry.asked_at > 0.15));
}

void Answers::update(const Pair& pair, const std::vector<Request>& requests, double now) {
    std::erase_if(entries_, [&](const Entry& entry) {
        return std::ranges::count(requests, entry.variant, &Request::variant) == 0;
    });
    for (const Request& request : requests) {
        auto entry = std::ranges::find(entries_, request.variant, &Entry::variant);
        if (entry == entries_.end()) entry = entries_.insert(entry, Entry{request.variant});
        if (request.variant->is_foreign()) {
            update_foreign(*entry, pair, request.detailed, now);
        } else if (!serves(entry->row, pair, request.detailed)) {
            entry->row = examine(request.variant, pair, request.detailed);
        }
    }
}

const Row* Answers::find(const Variant& variant) const {
    for (const Entry& entry : entries_) {
        if (entry.variant == variant && entry.row && !entry.overdue) return &*entry.row;
    }
    return nullptr;
}

bool Answers::busy() const {
    return std::ranges::any_of(entries_,
                               [](const Entry& entry) { return entry.lane && entry.lane->busy(); });
}

}  // namespace graze
