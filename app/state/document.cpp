#include "state/document.hpp"

#include <atomic>

#include "graze/import/overwriting.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"

namespace graze {

Document::Document(Input input, std::string path)
    : scene_(std::move(input.scene)),
      origin_{.path = std::move(path),
              .fingerprint = input.fingerprint,
              .is_import = input.format != Format::scene},
      cases_(std::move(input.cases)) {}

Document Document::restored(Input input, Origin origin) {
    Document document(std::move(input), "");
    document.origin_ = std::move(origin);
    return document;
}

std::uint64_t Document::fresh_number() {
    static std::atomic<std::uint64_t> counter = 0;
    return ++counter;
}

std::string Document::name() const {
    if (!path().empty()) return printable(path_text(path_from(path()).filename()));
    if (!origin_.former_name.empty()) return printable(origin_.former_name);
    return scene_.title.empty() ? "Untitled" : printable(scene_.title.substr(0, 80));
}

bool Document::is_worth_going_back_to() const {
    return modified() || !path().empty() || !origin_.former_name.empty() || origin_.is_import ||
           origin_.is_shared;
}

bool Document::changed_on_disk() const {
    std::error_code absent;
    // A file that has gone holds nothing to lose.
    if (!std::filesystem::is_regular_file(path_from(path()), absent)) return false;
    return read_source(path()).fingerprint() != origin_.fingerprint;
}

void Document::save_as(const std::string& path) {
    refuse_to_destroy({{path, Written::scene}},
                      origin_.is_import ? std::vector{origin_.path} : std::vector<std::string>(),
                      true);
    commit();
    const Source saved{path, scene_text(scene_)};
    write_atomically(path, saved.text);
    origin_ = {.path = path, .fingerprint = saved.fingerprint()};
    cases_.clear();
    scratch_ = false;
    saved_state_ = history_state();
}

void Document::amend(std::size_t index, Body body) {
    if (scene_.bodies.at(index) == body) return;
    if (open_ && open_->index != index) commit();
    if (!open_) open_ = Edit{index, 1, {scene_.bodies[index]}, false, fresh_number()};
    scene_.bodies[index] = std::move(body);
    amended_ = {revision_, index};
    revision_ = fresh_number();
}

void Document::commit() {
    if (open_ && open_->bodies.front() != scene_.bodies[open_->index]) {
        done_.push_back(std::move(*open_));
        undone_.clear();
    }
    open_.reset();
}

void Document::cancel() {
    if (open_) apply(*open_);
    open_.reset();
}

void Document::replace(std::size_t index, std::size_t count, std::vector<Body> bodies) {
    if (scene_.bodies.size() - count + bodies.size() > limits::shapes) {
        throw InputError("a scene holds at most 1,000,000 shapes");
    }
    perform({index, count, std::move(bodies)});
}

void Document::set_y_up(bool y_up) {
    if (y_up != scene_.y_up) perform({.flips_axis = true});
}

std::optional<std::size_t> Document::undo() {
    return replay(done_, undone_);
}

std::optional<std::size_t> Document::redo() {
    return replay(undone_, done_);
}

void Document::show_case(std::size_t index) {
    const bool y_up = scene_.y_up;
    scene_ = scene_of(cases_.at(index).pair, cases_[index].id);
    scene_.y_up = y_up;
    case_index_ = index;
    open_.reset();
    done_.clear();
    undone_.clear();
    saved_state_ = 0;
    amended_.reset();
    revision_ = fresh_number();
}

void Document::apply(Edit& edit) {
    std::vector<Body>& bodies = scene_.bodies;
    const auto first = bodies.begin() + static_cast<std::ptrdiff_t>(edit.index);
    const auto last = first + static_cast<std::ptrdiff_t>(edit.count);
    amended_.reset();
    if (edit.count == 1 && edit.bodies.size() == 1) {
        std::swap(*first, edit.bodies.front());
        amended_ = {revision_, edit.index};
    } else {
        std::vector<Body> removed(first, last);
        bodies.insert(bodies.erase(first, last), edit.bodies.begin(), edit.bodies.end());
        edit.count = edit.bodies.size();
        edit.bodies = std::move(removed);
    }
    if (edit.flips_axis) scene_.y_up = !scene_.y_up;
    revision_ = fresh_number();
}

void Document::perform(Edit edit) {
    commit();
    edit.id = fresh_number();
    apply(edit);
    done_.push_back(std::move(edit));
    undone_.clear();
}

std::optional<std::size_t> Document::replay(std::deque<Edit>& from, std::deque<Edit>& to) {
    commit();
    if (from.empty()) return std::nullopt;
    to.push_back(std::move(from.back()));
    from.pop_back();
    apply(to.back());
    return to.back().count > 0 ? std::optional(to.back().index) : std::nullopt;
}

}  // namespace graze
