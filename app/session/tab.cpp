#include "session/tab.hpp"

#include "session/session.hpp"
#include "state/editing.hpp"

namespace graze {

bool Tab::is_in_view() const {
    return session_.tab == this;
}

void Tab::show() {
    if (is_in_view()) return;
    Workbench& bench = session_.bench;
    finish_typing(bench);
    session_.pointer.release(bench);

    Tab& left = *std::exchange(session_.tab, this);
    left.notice_ = bench.notice;
    left.notice_is_about_ = bench.openings;
    left.leave();
    left.camera_ = std::exchange(bench.camera, camera_);
    bench.notice = notice_is_about_ == bench.openings ? notice_ : Notice{};
    enter();
}

const Question& Tab::question() const {
    return *session_.bench.question;
}

std::pair<PairTypes, const Question*> Tab::wanted_code() const {
    const std::optional<Subject>& subject = session_.subject;
    if (!subject) return {PairTypes{}, &questions::overlap()};
    const PairTypes types = types_of(subject->pair);
    return {{types.a, types.b}, subject->question};
}

void Tab::move_pointer(std::optional<Vec> pixel) {
    session_.pointer.move(session_.bench, pixel, session_.pointer_mode());
}

void Tab::press_pointer(Vec pixel, bool with_shift) {
    session_.pointer.press(session_.bench, pixel, with_shift, session_.pointer_mode());
}

void Tab::nudge(Vec step) {
    nudge_selected(session_.bench, step);
}

bool Tab::y_is_up() const {
    return session_.bench.scene().y_up;
}

void Tab::keep_in_view(Framing framing) {
    framing_ = {++session_.bench.fit_requests, framing};
}

bool Tab::is_as_fitted() const {
    const draw::Camera& camera = session_.bench.camera;
    return camera.center == fitted_.center && camera.scale == fitted_.scale;
}

void Tab::fit_if_asked() {
    draw::Camera& camera = session_.bench.camera;
    const std::uint64_t request = session_.bench.fit_requests;
    camera.density = session_.density;
    camera.y_up = y_is_up();
    if (std::exchange(fits_done_, request) == request) return;
    if (framing_ && framing_->first == request) {
        const auto [center, extent] = framing_->second;
        camera.center = center;
        camera.scale = min(camera.size.x / extent.x, camera.size.y / extent.y);
        camera.zoom_at(camera.size / 2, 1);  // Brings it within the camera's limits.
    } else {
        fit(camera);
    }
    fitted_ = camera;
}

}  // namespace graze
