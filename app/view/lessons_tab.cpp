#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "graze/analysis/wording.hpp"
#include "graze/text/format.hpp"
#include "session/files.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

using classroom::Lesson;
using classroom::LessonStep;

/// A command that calls a member of the course with the workbench.
template <class Action, class... Arguments>
Command on_course(Action action, Arguments... arguments) {
    return
        [=](Session& session) { std::invoke(action, session.course, session.bench, arguments...); };
}

Command open_built_in(std::size_t index) {
    return [index](Session& session) {
        session.course.open(session.bench, built_in_lessons()[index]);
    };
}

void add_steps(LessonsTab& tab, const Course& course) {
    const Lesson& lesson = *course.lesson();
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        const std::string& title = lesson.steps[i].title;
        tab.contents.push_back({{.label = title.empty() ? fmt::format("Step {}", i + 1) : title,
                                 .command = on_course(&Course::go_to, i),
                                 .on = i == course.index()},
                                true});
    }
}

void add_contents(LessonsTab& tab, const Course& course, const KeyNames& keys) {
    const std::vector<Lesson>& lessons = built_in_lessons();
    const bool open = course.lesson() != nullptr;
    bool listed = false;
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        tab.contents.push_back(
            {{.label = fmt::format("{}. {}", i + 1, lessons[i].title),
              .command = open_built_in(i),
              .tip = fmt::format("{}: about {} minutes.", lessons[i].title, lessons[i].minutes)}});
        if (!open || course.lesson()->title != lessons[i].title) continue;
        listed = true;
        add_steps(tab, course);
    }
    if (open && !listed) {
        tab.contents.push_back(
            {{course.lesson()->title, on_course(&Course::go_to, std::size_t{0})}});
        add_steps(tab, course);
    }
    tab.actions = {{"Present (" + keys.present() + ")", toggle_presenting},
                   {"Export a handout…", command(export_handout, false), open},
                   {"Export it with answers…", command(export_handout, true), open},
                   {"Open your own lesson…", choose_and_open},
                   {"Close the lesson", on_course(&Course::close), open}};
}

/// Each variant's judgement, if they have all answered.
std::optional<std::vector<Judgement>> judgements_of(const Session& session,
                                                    const LessonStep& step) {
    std::vector<Judgement> judgements;
    for (const Variant& variant : step.variants) {
        const Row* row = session.answers.find(variant);
        if (row == nullptr || !row->judgement) return std::nullopt;
        judgements.push_back(*row->judgement);
    }
    return judgements;
}

std::string crowd_answer(const Session& session, const LessonStep& step) {
    const std::vector<CrowdFrame>& frames = session.lesson_crowds;
    const auto fewest = std::min_element(
        frames.begin(), frames.end(),
        [](const CrowdFrame& p, const CrowdFrame& q) { return p.found.tests < q.found.tests; });
    return choices_for(step).at(static_cast<std::size_t>(fewest - frames.begin()));
}

void add_quiz(LessonsTab::Card& card, const Session& session, const LessonStep& step) {
    const classroom::Quiz& quiz = step.quiz.value();
    card.question = quiz.ask;
    if (session.bench.verdicts_hidden) {
        for (const std::string& choice : choices_for(step)) {
            card.guesses.push_back({choice, [choice](Session& later) {
                                        later.course.guess = choice;
                                        later.bench.verdicts_hidden = false;
                                    }});
        }
        return;
    }
    const std::optional<std::vector<Judgement>> judgements = judgements_of(session, step);
    if (!judgements) return;
    const std::string answer = step.crowd
                                   ? crowd_answer(session, step)
                                   : true_answer(step, session.subject.value().pair, *judgements);
    const bool as_set = step.crowd || session.subject.value().pair == step.pair();
    const std::string& guess = session.course.guess;
    const std::string mark = guess == answer ? "✓ " : "✗ Not quite. ";
    card.answer = as_set
                      ? fmt::format("{}Answer: {}. {}", guess.empty() ? "" : mark, answer, quiz.why)
                      : fmt::format("As the shapes now stand: {}.", answer);
}

LessonsTab::Card card_of(const Session& session, const LessonStep& step) {
    const Course& course = session.course;
    LessonsTab::Card card{
        course.stagings(),
        step.title.empty() ? course.lesson()->title : step.title,
        fmt::format("{} of {}", course.index() + 1, course.lesson()->steps.size()),
        {"Back", on_course(&Course::back), course.index() > 0},
        {session.bench.verdicts_hidden ? "Reveal" : "Next", on_course(&Course::forward)},
        step.text};
    if (step.quiz && (step.crowd || session.subject)) add_quiz(card, session, step);
    if (!step.task || !session.subject) return card;
    const std::optional<std::vector<Judgement>> judgements = judgements_of(session, step);
    const bool met = judgements && task_is_met(step, session.subject->pair, *judgements);
    card.task = {(met ? "✓ Done: " : "Task: ") + step.task->ask,
                 met ? draw::Role::right : draw::Role::current};
    return card;
}

void add_crowd(LessonsTab& tab, const Session& session, const classroom::LessonCrowd& wanted) {
    const std::vector<CrowdFrame>& frames = session.lesson_crowds;
    tab.canvas.drawing = frames.front().drawing;
    tab.crowd_field = frames.front().field;
    tab.stage.heading = fmt::format("{} shapes, {} pairs", count_text(wanted.recipe.count),
                                    count_text(frames.front().found.count));
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const std::string figures = count_text(frames[i].found.tests) + " tests, " +
                                    duration_text(frames[i].search_ms * 1e6);
        tab.stage.lines.push_back({std::string(info_of(wanted.methods[i]).id) + ':',
                                   {session.bench.verdicts_hidden ? "?" : figures}});
    }
}

}  // namespace

LessonsTab lessons_tab(const Session& session, double weight) {
    LessonsTab tab;
    const KeyNames keys(session.host);
    add_contents(tab, session.course, keys);
    const LessonStep* step = session.lesson_step();
    if (step == nullptr) {
        tab.welcome = {"A course in collision detection",
                       "Each lesson takes five to ten minutes, on the live workbench. Choose one "
                       "from the list, or start at the beginning. " +
                           keys.present() +
                           " presents it full screen, and "
                           "PageDown or a clicker moves on.",
                       {{"Start the first lesson", open_built_in(0)}}};
        return tab;
    }
    tab.card = card_of(session, *step);
    if (step->crowd) {
        add_crowd(tab, session, *step->crowd);
        return tab;
    }
    tab.canvas = main_canvas(session, weight);
    if (!session.subject) {
        tab.stage.heading = "This step's shapes have changed. Click the step to set it up again.";
        return tab;
    }
    tab.stage = stage_of(session, step->variants, step->shows("times"));
    if (session.bench.overlays.construction && !session.presenting &&
        !session.bench.verdicts_hidden)
        tab.steps = steps_of(session);
    return tab;
}

}  // namespace graze::view
