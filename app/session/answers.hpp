#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "graze/analysis/flight/aftermath.hpp"
#include "graze/analysis/verdict.hpp"
#include "graze/support/background.hpp"

namespace graze {

/// A file of an algorithm's source, with the lines that one run went through.
struct CoveredListing {
    Listing listing;
    std::vector<bool> ran;
};

/// One algorithm on one pair.
struct Row {
    Variant variant;
    Pair pair;
    std::optional<Judgement> judgement;  ///< Empty if it failed.
    std::string verdict;                 ///< With its mark.
    std::string failure;
    bool is_judged = true;  ///< Otherwise the failure is no fault of the code's.
    std::string remark;
    int failure_line = 0;
    std::string printed;
    std::vector<LaterFrame> aftermath;  ///< Of a bounce.

    // Only for a row that was asked for in detail.
    bool detailed = false;
    Trace trace;
    std::vector<CoveredListing> sources;
    std::vector<Claim> claims;
    std::optional<OperationCounts> counts;
};

/// The one place where the window's algorithms are run and judged. Built-in ones answer at once.
/// A user's code answers in the background, and until it does its last answer stands.
class Answers {
public:
    struct Request {
        Variant variant;
        bool detailed = false;
    };

    explicit Answers(Scheduler& scheduler) : scheduler_(scheduler) {}

    /// Forgets the variants that are not requested.
    void update(const Pair& pair, const std::vector<Request>& requests, double now);
    /// Null while a user's code has no answer that is recent enough to show.
    const Row* find(const Variant& variant) const;
    bool busy() const;

private:
    struct Entry {
        Variant variant;
        std::optional<Row> row;
        std::unique_ptr<Background<Row>> lane;
        double asked_at = 0;
        bool overdue = false;
    };

    void update_foreign(Entry& entry, const Pair& pair, bool detailed, double now);

    Scheduler& scheduler_;
    std::vector<Entry> entries_;
};

}  // namespace graze
