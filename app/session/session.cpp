#include "session/session.hpp"
#include "session/game_commands.hpp"

#include <algorithm>
#include <functional>
#include <memory>

#include "graze/figures/composition.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "session/commands.hpp"
#include "session/level_commands.hpp"
#include "session/prompts.hpp"
#include "session/teaching.hpp"

namespace graze {
namespace {

/// The user's choice if it fits; else the last stand-in, so that a drag does not keep changing it;
/// else one that is wrong here, or can be.
std::size_t variant_to_show(const Subject& subject, const std::string& chosen,
                            const std::string& stand_in) {
    const std::vector<Variant>& variants = subject.variants;
    const std::array<std::function<bool(const Variant&)>, 4> wishes{
        [&](const Variant& variant) { return variant->id == chosen; },
        [&](const Variant& variant) { return variant->id == stand_in; },
        [&](const Variant& variant) {
            return !variant->is_foreign() && judge(variant, subject.pair).at_fault();
        },
        [](const Variant& variant) { return variant->status == Status::flawed; }};
    for (const auto& wish : wishes) {
        const auto found = std::find_if(variants.begin(), variants.end(), wish);
        if (found != variants.end()) return static_cast<std::size_t>(found - variants.begin());
    }
    return 0;
}

/// The step's own pair and algorithms, unless edits have made them unfit for each other.
std::optional<Subject> lesson_subject(const classroom::LessonStep& step, const Scene& scene,
                                      const std::shared_ptr<const Algorithm>& attempt) {
    if (!step.has_a_scene() || scene.bodies.size() <= max(step.a, step.b)) return std::nullopt;
    if (const std::optional<classroom::Exercise>& exercise = step.slide.exercise) {
        Subject subject{{step.a, step.b}, scene.pair(step.a, step.b), exercise->question};
        if (attempt && attempt->fits(subject.pair)) subject.variants.emplace_back(attempt);
        return exercise->question->accepts(subject.pair) ? std::optional(subject) : std::nullopt;
    }
    Subject subject{{step.a, step.b}, scene.pair(step.a, step.b), &step.variants.front()->asks()};
    subject.variants = step.variants;
    const bool fits =
        std::all_of(step.variants.begin(), step.variants.end(),
                    [&](const Variant& variant) { return variant->fits(subject.pair); });
    return fits ? std::optional(subject) : std::nullopt;
}

/// Moves fitted shapes out from under a map's legend, to its right or below it.
void keep_clear_of_legend(draw::Camera& lens, const BoxD& bounds, double scale) {
    const Vec legend = Vec{235, 115} * scale;
    const Vec corner = min_each(lens.to_pixels(bounds.min), lens.to_pixels(bounds.max));
    if (corner.x >= legend.x || corner.y >= legend.y) return;
    const draw::Camera whole = lens;
    double best = 0;
    for (const Vec taken : {Vec{legend.x, 0}, Vec{0, legend.y}}) {
        draw::Camera rest = whole;
        rest.size = max_each(whole.size - taken, whole.size / 3);
        rest.fit(bounds, 0.85);
        if (rest.scale <= best) continue;
        best = rest.scale;
        lens.scale = min(rest.scale, whole.scale);
        lens.center = rest.center - lens.to_world_offset((whole.size - rest.size) / 2);
    }
}

}  // namespace

Session::Session(Host& its_host)
    : host(its_host),
      level(host.scheduler()),
      arcade(host.scheduler()),
      crowd(host),
      scripts(host.scheduler()),
      lesson_files(host.scheduler()),
      tutor(host.scheduler()),
      homework(host.scheduler()),
      answers(host.scheduler()),
      times(host.scheduler()),
      hunter(host.scheduler()),
      plotter(host.scheduler()),
      file_dialog(host.scheduler()),
      test_writer(host.scheduler()) {
    for (int pane = 0; pane < Comparison::most_panes; ++pane) maps.emplace_back(host.scheduler());
}

const classroom::LessonStep* Session::lesson_step() const {
    const bool is_in_view = tab == Tab::lessons && homework.page == Homework::Page::none;
    return is_in_view && course.on_stage(bench) ? &course.step() : nullptr;
}

draw::Camera& Session::camera() {
    return tab == Tab::workbench || tab == Tab::lessons
               ? bench.camera
               : views_.at(static_cast<std::size_t>(tab)).camera;
}

const draw::Camera& Session::camera() const {
    return tab == Tab::workbench || tab == Tab::lessons
               ? bench.camera
               : views_.at(static_cast<std::size_t>(tab)).camera;
}

std::optional<MapSubject> Session::wanted_map(std::size_t pane) const {
    const Overlays& overlays = bench.overlays;
    if (!subject || !subject->is_asked() || overlays.map == MapMode::off ||
        bench.figures_hidden() || tab == Tab::motion)
        return std::nullopt;
    const auto is_judged = [](const Variant& variant) {
        return script::is_judged(*variant.algorithm);
    };
    if (tab == Tab::compare) {
        return pane < panes.size() && is_judged(panes[pane])
                   ? std::optional(MapSubject{subject->pair, panes[pane]})
                   : std::nullopt;
    }
    if (pane > 0 || !is_judged(subject->variant())) return std::nullopt;

    MapSubject map{subject->pair, subject->variant()};
    if (overlays.map == MapMode::verdicts) return map;
    const auto rival =
        std::find_if(subject->variants.begin(), subject->variants.end(), [&](const Variant& other) {
            return other->id == overlays.rival && other != map.variant && is_judged(other) &&
                   &other->asks() == subject->question;
        });
    if (rival != subject->variants.end()) {
        map.rival = *rival;
    } else if (map.variant->runner->capabilities().both_precisions) {
        map.rival = Variant(map.variant.algorithm, Precision::float64, map.variant.tuning.substeps);
        map.variant.tuning.precision = Precision::float32;
    }
    return map;
}

Pointer::Mode Session::pointer_mode() const {
    if (!edits_scene()) return Pointer::Mode::look;
    return maps.front().subject() ? Pointer::Mode::map : Pointer::Mode::edit;
}

void Session::apply(const Command& order) {
    attempt(*this, "That could not be done", order);
    // The next command may be about the pair that this one has changed.
    stage_lesson();
    find_subject();
}

void Session::stage_lesson() {
    if (tab != Tab::lessons) return;
    course.hide_all = presenting;
    if (presenting) homework.page = Homework::Page::none;
    if (homework.page != Homework::Page::none) return;
    if (course.lesson() == nullptr) {
        const std::vector<classroom::Lesson>& all = built_in_lessons();
        // The farthest that the reader has got.
        const auto begun =
            std::find_if(all.rbegin(), all.rend() - 1, [this](const classroom::Lesson& lesson) {
                return progress[key_of(lesson, true)] != Bookmark{};
            });
        open_lesson(*this, *begun);
    }
    if (!course.on_stage(bench)) course.go_to(bench, course.index());
    course.pad.reveal(!bench.verdicts_hidden);
    const std::optional<classroom::LessonCrowd>& wanted = course.step().crowd;
    if (!wanted || std::exchange(crowds_staged_, course.stagings()) == course.stagings()) return;
    Crowd shapes(wanted->recipe);
    lesson_crowds.clear();
    for (const auto method : wanted->methods)
        lesson_crowds.push_back(play_frame(shapes, 0, {.method = method, .keep_structure = true}));
}

void Session::follow_the_lesson(double seconds) {
    const bool had_run = tutor.outcome().exam != nullptr;
    tutor.update(lesson_step() != nullptr ? &course : nullptr, reading_language(), progress,
                 seconds);
    // Its map needs more room than its shapes.
    if (!had_run && tutor.outcome().exam && !pointer.is_down()) refit_view();
    if (lesson_step() != nullptr) progress[course.key()].step = course.index();
    homework.marking.collect();
    if (const auto failure = homework.marking.take_failure())
        inform(*this, "The folder was not marked", *failure);
    if (const auto done = homework.writer.take()) bench.tell(*done);
    if (const auto failure = homework.writer.take_failure())
        inform(*this, "The reports were not written", *failure);
}

void Session::find_subject() {
    const bool in_view = edits_scene() && (tab != Tab::lessons || lesson_step() != nullptr);
    const SubjectKey key{bench.document.revision(),
                         bench.selected,
                         bench.pinned,
                         in_view ? &question() : nullptr,
                         lesson_step(),
                         bench.lineup,
                         tutor.outcome().algorithm,
                         tab == Tab::motion ? std::optional(clock) : std::nullopt};
    if (key == subject_key_) return;
    subject_key_ = key;
    neighbours.update(bench.document);
    subject.reset();
    if (key.step != nullptr) {
        subject = lesson_subject(*key.step, bench.scene(), key.attempt);
    } else if (const std::optional<ActivePair> active =
                   in_view ? active_pair(bench, question(), neighbours) : std::nullopt) {
        subject = Subject{*active, pair_for(bench, *active, question(), neighbours), &question()};
        if (!question().accepts(subject->pair))
            subject->unfit = std::exchange(subject->question, &questions::overlap());
        if (key.clock && subject->unfit == nullptr) {
            if (const auto frame = frame_of_contact(subject->pair, clock))
                subject->pair = frame->step;
        }
        subject->variants = bench.lineup.fitting(subject->pair, *subject->question);
        std::string& stand_in = stand_ins_[subject->question];
        subject->chosen = variant_to_show(*subject, bench.lineup.chosen, stand_in);
        if (!subject->variants.empty()) stand_in = subject->variant()->id;
    }
    if (subject) subject->exact = subject->question->exact_answer(subject->pair);
}

Pair Session::whole_move() const {
    return bench.scene().pair(subject.value().a, subject.value().b);
}

void Session::collect_results() {
    collect_file_choice(*this);
    if (const auto failure = hunter.take_failure()) bench.complain(*failure);
    if ((hunter.busy() || hunt_result) &&
        (hunted_on != bench.openings || &hunted->asks() != &question())) {
        hunter.cancel();
        hunt_result.reset();
    }
    // Each of these can put up another scene, which a dialog, a drag or typing must not be about.
    if (prompts.empty() && !pointer.is_down() && !bench.typing) {
        if (const std::shared_ptr<const Algorithm> script =
                scripts.collect(bench, has_a_code_pane() && !presenting))
            introduce_script(*this, *script);
        lesson_files.collect(*this);
        if (std::optional<HuntResult> result = hunter.take())
            take_hunt_result(*this, std::move(*result));
    }
    if (const std::optional<std::string> tests = test_writer.take()) {
        host.set_clipboard(*tests);
        bench.tell("Copied a test file. Its first lines say how to run it.");
    }
    if (const auto failure = test_writer.take_failure())
        bench.complain("No tests were copied: " + *failure);
    if (auto curves = plotter.take()) miss_curves = std::move(*curves);
    if (const auto failure = plotter.take_failure()) bench.complain(*failure);
    if (const auto failure = arcade.take_failure()) inform(*this, "The game stopped", *failure);
    if (const auto failure = crowd.take_failure()) inform(*this, "The crowd stopped", *failure);
}

void Session::ask_algorithms() {
    const bool asked = subject && subject->is_asked();
    // A pane must not give up for good on a script that is still loading.
    Comparison trial = comparison;
    panes = asked && tab == Tab::compare
                ? (scripts.busy() ? trial : comparison).fill(subject->variants, subject->variant())
                : std::vector<Variant>();
    std::vector<Answers::Request> requests;
    for (const Variant& variant : panes) requests.push_back({variant, true});
    if (asked && tab != Tab::compare) {
        for (const Variant& variant : subject->variants) {
            const bool chosen = variant == subject->variant();
            if (chosen || lesson_step() != nullptr || !bench.lineup.unticked.contains(variant->id))
                requests.push_back({variant, chosen && bench.overlays.construction});
        }
    }
    const Pair pair = subject ? subject->pair : Pair{};
    answers.update(pair, requests, now_);

    std::vector<Variant> timed;
    const bool shows_times = lesson_step() != nullptr
                                 ? lesson_step()->shows("times")
                                 : !embedded && (!presenting || tab == Tab::compare);
    for (const Answers::Request& request : requests) {
        const Row* row = answers.find(request.variant);
        // A user's code is timed only once it has answered, so that its verdict comes first.
        const bool fails =
            row != nullptr ? !row->judgement : times.find(request.variant) == nullptr;
        if (shows_times && !fails && request.variant->runner->capabilities().answers_again &&
            std::find(timed.begin(), timed.end(), request.variant) == timed.end())
            timed.push_back(request.variant);
    }
    times.update(pair, timed);
}

void Session::frame_view(Framing framing) {
    view().framing = {++bench.fit_requests, framing};
}

void Session::fit_view() {
    draw::Camera& lens = camera();
    lens.density = density;
    lens.y_up = tab == Tab::level ? level.backdrop().y_up
                                  : bench.scene().y_up && (tab != Tab::crowd || crowd.from_scene);
    const BoxD field = crowd.frame() ? crowd.frame()->field : BoxD{};
    if (tab == Tab::crowd && std::exchange(crowd_field_, field) != field) refit_view();
    if (std::exchange(view().fits_done, bench.fit_requests) == bench.fit_requests) return;
    const auto& framing = view().framing;
    if (framing && framing->first == bench.fit_requests) {
        const auto [center, extent] = framing->second;
        lens.center = center;
        lens.scale = min(lens.size.x / extent.x, lens.size.y / extent.y);
        lens.zoom_at(lens.size / 2, 1);  // Brings it within the camera's limits.
    } else {
        fit_camera(lens);
    }
    view().fitted = lens;
}

void Session::fit_camera(draw::Camera& lens) {
    if (tab == Tab::crowd) return lens.fit(crowd_field_, 0.97);
    if (tab == Tab::level) return fit_to_level(lens, level);
    if (shows_a_slide()) return lens.fit(course.pad.picture().view, 0.94);

    BoxD bounds = bench.scene().bounds();
    const bool whole_scene = &lens == &bench.camera;
    if (subject) {
        Focus focus{.pair = tab == Tab::motion ? whole_move() : subject->pair,
                    .question = subject->question,
                    .exact = subject->exact,
                    .map = wanted_map(0),
                    .minkowski = bench.overlays.minkowski};
        bounds = whole_scene ? joined(bounds, bounds_of(focus)) : bounds_of(focus);
    }
    const bool under_legend = presenting && whole_scene && bench.overlays.map != MapMode::off;
    lens.fit(bounds, under_legend ? 0.68 : 0.78);
    if (!presenting && !embedded && whole_scene && wanted_map(0))
        keep_clear_of_legend(lens, bounds, density * settings.zoom);
    if (under_legend) lens.center = lens.to_world(lens.size / 2 - Vec{0, lens.size.y * 0.1});
}

void Session::plot_misses() {
    if (tab != Tab::motion || !subject || !subject->is_asked()) {
        if (std::exchange(plotted_, std::nullopt)) plotter.cancel();
        miss_curves.clear();
        return;
    }
    // Tests at rest join in, asked once in each frame. The chosen one comes first, and scripts
    // last.
    std::vector<Variant> variants = subject->variants;
    for (Variant& at_rest : bench.lineup.fitting(subject->pair, questions::overlap()))
        variants.push_back(std::move(at_rest));
    std::erase_if(variants, [&](const Variant& variant) {
        return bench.lineup.unticked.contains(variant->id) ||
               !script::is_judged(*variant.algorithm);
    });
    std::stable_partition(variants.begin(), variants.end(), [&](const Variant& variant) {
        return variant->id == bench.lineup.chosen;
    });
    std::stable_partition(variants.begin(), variants.end(),
                          [](const Variant& variant) { return !variant->is_foreign(); });
    const Pair flight = whole_move();
    if (plotted_ == std::pair(flight, variants)) return;
    plotted_ = {flight, variants};
    plotter.start(graze::miss_curves(std::move(variants), flight));
}

void Session::play_level(double seconds) {
    const std::uint64_t stagings = level.stagings();
    const std::pair hunting(level.is_hunting(), level.shows_a_hunt());
    const bool was_long = level.recording().first_frame() > 0;
    const std::vector<level::Mover> movers = level.movers();
    // The run waits behind a dialog.
    level.update(bench, prompts.empty() ? seconds : 0);
    if (was_long && level.movers() != movers) {
        bench.tell(
            "The run was longer than the timeline, so it could not be played again, and has "
            "started afresh.");
    }
    follow_the_lead(*this, std::exchange(followed_, level.place_of(level.lead)));
    if (level.stagings() != stagings ||
        hunting != std::pair(level.is_hunting(), level.shows_a_hunt()))
        refit_view();
}

void Session::update(double elapsed_seconds) {
    now_ += elapsed_seconds;
    scripts.pass_time(elapsed_seconds);
    apply([elapsed_seconds](Session& session) {
        session.collect_results();
        session.stage_lesson();
        session.follow_the_lesson(elapsed_seconds);
    });
    ask_algorithms();
    if (tab == Tab::level) play_level(elapsed_seconds);
    if (tab == Tab::games) {
        follow_swapped_test(*this);
        arcade.pass_time(elapsed_seconds);
    }
    if (tab == Tab::crowd) {
        const std::optional<Vec>& pixel = pointer.pixel();
        const Vec under = camera().to_world(pixel.value_or(Vec{}));
        crowd.update(
            bench.document,
            pixel ? std::optional(grown_by(BoxD{under, under}, 5 / camera().scale)) : std::nullopt,
            elapsed_seconds);
    }
    fit_view();
    for (std::size_t pane = 0; pane < maps.size(); ++pane)
        maps[pane].update(wanted_map(pane), camera(), settings.theme);
    plot_misses();
}

bool Session::busy() const {
    return answers.busy() || times.busy() || scripts.busy() || lesson_files.busy() ||
           hunter.busy() || plotter.busy() || file_dialog.busy() || test_writer.busy() ||
           (tab == Tab::level && level.busy()) || (tab == Tab::games && arcade.busy()) ||
           crowd.busy() || tutor.busy() || homework.marking.busy() || homework.writer.busy() ||
           std::any_of(maps.begin(), maps.end(), [](const LiveMap& map) { return map.busy(); });
}

}  // namespace graze
