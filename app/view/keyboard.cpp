#include "view/keyboard.hpp"

#include <array>
#include <utility>
#include <vector>

#include "session/commands.hpp"
#include "session/files.hpp"
#include "state/editing.hpp"
#include "view/menus.hpp"

namespace graze::view {
namespace {

Command shortcut_in(const std::vector<MenuItem>& items, KeyPress press) {
    for (const MenuItem& item : items) {
        if (!item.enabled) continue;
        if (item.command && item.key == press) return item.command;
        if (Command found = shortcut_in(item.items, press)) return found;
    }
    return {};
}

/// PageDown and PageUp, which are also what a presenter's clicker sends.
void turn_page(Session& session, bool forwards) {
    Workbench& bench = session.bench;
    if (session.lessons.step() != nullptr)
        return forwards ? session.lessons.course.forward(bench)
                        : session.lessons.course.back(bench);
    if (!session.tab->traits().edits_scene) return;
    if (!bench.document.cases().empty()) {
        return turn_to_case(
            session, forwards ? bench.document.case_index() + 1 : bench.document.case_index() - 1);
    }
    // It reveals the verdicts, and then steps through the algorithm.
    if (session.presenting && !(forwards && std::exchange(bench.verdicts_hidden, false)))
        step_by(session, forwards ? 1 : -1);
}

/// The page's keys work on the desktop too.
KeyPress usual_key(KeyPress press) {
    if (press == KeyPress{'Z', control | shift}) return {'Y', control};
    if (press == KeyPress{'=', control | shift}) return {'=', control};  // It is the plus sign.
    if (press == KeyPress{'P'}) return {key::f5};
    if (press == KeyPress{'H'}) return {key::f1};
    if (press == KeyPress{key::backspace}) return {key::erase};
    const bool is_digit = press.key >= '1' && press.key <= '9';
    return press.modifiers == shift && (press.key == 'D' || is_digit) ? KeyPress{press.key, control}
                                                                      : press;
}

void nudge(Session& session, KeyPress press) {
    constexpr std::array<Vec, 4> directions{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    constexpr std::array distances{5.0, 25.0, 1.0, 0.0};  // Plain, with Shift, with Ctrl.
    const Vec step = directions.at(static_cast<std::size_t>(press.key - key::right)) *
                     distances.at(press.modifiers);
    session.lessons.shows_a_slide() ? session.lessons.course.pad.nudge(step)
                                    : nudge_selected(session.bench, step);
}

}  // namespace

void press_key(Session& session, KeyPress press, bool typing) {
    if (!session.prompts.empty()) return;
    if (!typing) press = usual_key(press);
    // An embedded view is there to be dragged, and a field has its own use for a plain key.
    if (session.embedded && press.key != key::home && press.key != key::escape && press.key != 'Z')
        return;
    if (typing && (press.modifiers & control) == 0) return;
    const std::vector<MenuItem> menus = menus_of(session);
    if (const Command action = shortcut_in(typing ? menus.front().items : menus, press))
        return action(session);
    if (typing) return;

    if (press.modifiers == control && press.key >= '1' && press.key <= '9')
        return show_tab(session, static_cast<std::size_t>(press.key - '1'));
    if (press.key == key::page_down || press.key == key::page_up)
        return turn_page(session, press.key == key::page_down);
    if (press.key >= key::right && press.key <= key::up && session.tab->traits().edits_scene)
        return nudge(session, press);
    if (press.key == key::escape && !session.pointer.cancel(session.bench) && session.presenting)
        toggle_presenting(session);
}

}  // namespace graze::view
