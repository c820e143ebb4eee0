#pragma once

#include "session/tab.hpp"

namespace graze {

/// A tab in which the user drags a pair of shapes, and algorithms answer a question about it.
/// Unless told otherwise it runs the ticked algorithms, and maps the chosen one.
class PairTab : public Tab {
public:
    using Tab::Tab;

    SubjectQuery subject_query() const override { return {&question()}; }
    std::vector<Answers::Request> requests() const override;
    std::optional<MapSubject> map(std::size_t pane) const override;
    /// On a map it puts a there.
    void click(Vec pixel) override;

protected:
    /// To the whole scene.
    void fit(draw::Camera& camera) const override;
    bool wants_a_map() const;
    /// Of the subject, with all that is drawn round it.
    BoxD bounds_of_subject() const;
};

}  // namespace graze
