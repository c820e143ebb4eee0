#include "session/crowd/crowd_tab.hpp"

#include <utility>
#include <vector>

#include "session/prompts.hpp"
#include "session/stored_fields.hpp"

namespace graze {
namespace {

void crowd_fields(StoredFields& field, CrowdChoices& choices) {
    field("from_scene", choices.from_scene);
    field("count", choices.recipe.count, Within{10, 200'000});
    field("density", choices.recipe.density, Within{0.05, 1});
    field("sizes", choices.recipe.sizes, Words{"similar", "mixed", "few-huge"});
    field("layout", choices.recipe.layout,
          Words{"uniform", "clusters", "column", "row", "outlier"});
    field("method", choices.method, broadphase::method_ids());
    field.if_present("cell_scale", choices.cell_scale, Within{0.1, 30});
    field("moving", choices.moving);
    field("structure", choices.structure);
}

}  // namespace

CrowdTab::CrowdTab(Session& session)
    : Tab(session, {"crowd", "Crowd", "Ways to find the pairs among thousands of shapes."}),
      frames_(session.jobs),
      racer_(session.jobs) {}

Command CrowdTab::store(StoredFields& view, Audience /*audience*/) const {
    std::optional<CrowdChoices> choices = *this;
    view("crowd", choices, crowd_fields);
    return [choices](Session& session) {
        if (choices) static_cast<CrowdChoices&>(session.crowd) = *choices;
    };
}

std::optional<BoxD> CrowdTab::under_the_pointer() const {
    const std::optional<Vec>& pixel = session_.pointer.pixel();
    if (!pixel) return std::nullopt;
    const draw::Camera& camera = session_.bench.camera;
    const Vec place = camera.to_world(*pixel);
    return grown_by(BoxD{place, place}, 5 / camera.scale);
}

void CrowdTab::follow(const Document& document) {
    source_.recipe = recipe;
    source_.cell_scale = cell_scale;
    if (!from_scene) source_.scene.reset();
    if (from_scene && (!source_.scene || scene_revision_ != document.revision())) {
        source_.scene = std::make_shared<const std::vector<Shape>>(document.scene().shapes());
        scene_revision_ = document.revision();
    }
}

void CrowdTab::update(double seconds) {
    follow(session_.bench.document);
    if (const auto failure = frames_.take_failure())
        inform(session_, "The crowd stopped", *failure);
    if (std::optional<Race> latest = racer_.take()) race_ = std::move(*latest);
    racer_.take_failure();
    if (std::optional<CrowdFrame> latest = frames_.take()) {
        if (latest->field != field()) refit();
        frame_ = std::move(latest);
        frame_method_ = asked_.value().method;
    }
    if (raced_ != source_) {
        racer_.cancel();
        race_ = {};
    }
    const bool has_new_shapes = !asked_ || !asked_->source.has_the_shapes_of(source_);
    const bool changed = has_new_shapes || asked_->method != method;
    waited_ = frames_.busy() && !changed ? waited_ + seconds : 0;
    if (frames_.busy() && !changed) return;
    if (moving && !racing()) clock_ += min(seconds, 0.05);
    // At rest, the user's scene is shown as it is.
    if (from_scene && (has_new_shapes || !moving)) clock_ = 0;
    const CrowdOrder order{source_, method, structure, under_the_pointer(), clock_};
    if (std::exchange(asked_, order) == order) return;
    frames_.start([&](Cancelled cancelled) {
        return session_.host.play_crowd(order, stage_, std::move(cancelled));
    });
}

void CrowdTab::leave() {
    frames_.cancel();
    racer_.cancel();
    asked_.reset();
}

void CrowdTab::start_or_cancel_race() {
    if (racing()) return racer_.cancel();
    race_ = {};
    source_.cell_scale = cell_scale;
    raced_ = source_;
    racer_.start(
        [this](Cancelled cancelled) { return session_.host.race(source_, std::move(cancelled)); });
}

}  // namespace graze
