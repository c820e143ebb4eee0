#include "view/snapshot.hpp"

#include <array>
#include <utility>
#include <vector>

#include "session/commands.hpp"
#include "session/files.hpp"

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
    if (session.lessons.step() != nullptr) {
        return forwards ? session.lessons.course.forward(bench)
                        : session.lessons.course.back(bench);
    }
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
    if (press == KeyPress{'Y', control}) return {'Z', control | shift};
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
    session.tab->nudge(directions.at(static_cast<std::size_t>(press.key - key::right)) *
                       distances.at(press.modifiers));
}

}  // namespace

std::string KeyNames::name_of(KeyPress press) const {
    if (press.key == 0) return "";
    if (press.key == key::f1) return in_a_page ? "H" : "F1";
    if (press.key == key::f5) return in_a_page ? "P" : "F5";
    if (press.key == key::home) return "Home";
    if (press.key == key::erase) return "Delete";
    std::string sign(1, static_cast<char>(press.key));
    if (press.modifiers == plain) return sign;
    const bool with_shift = (press.modifiers & shift) != 0;
    if (in_a_page && sign == "D") return "Shift+D";
    const bool is_the_browsers = with_shift ? sign == "S" : sign.find_first_of("NE=-") == 0;
    return in_a_page && is_the_browsers ? "" : control + (with_shift ? "+Shift+" : "+") + sign;
}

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
