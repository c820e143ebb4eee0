#include "graze/code/read/world_idle.hpp"

#include <algorithm>
#include <span>

namespace graze::code::world {
namespace {

class Effects {
public:
    Effects(const World& world, const Trace::Statement& statement)
        : world_(world),
          study_(*world.study),
          own_(std::span(study_.trace.touches)
                   .subspan(statement.touches.begin,
                            statement.touches.end - statement.touches.begin)),
          later_(std::span(study_.trace.touches).subspan(statement.touches.end)) {}

    bool moves_the_body() const {
        return writes([this](const Thing& thing) {
            const bool is_a_place = !study_.role_of(thing).is(Role::Kind::velocity) &&
                                    !study_.role_of(thing).is(Role::Kind::force);
            return &thing == study_.body || (is_a_place && study_.is_the_bodys(thing));
        });
    }

    bool is_felt() const {
        return writes([this](const Thing& thing) {
            const auto reads_it = [&thing](const Trace::Touch& touch) {
                return !touch.is_a_write &&
                       (touch.thing->is_within(thing) || thing.is_within(*touch.thing));
            };
            // An adapter gives a picture the size of its body.
            return study_.is_the_bodys(thing) ||
                   (!is_a_picture(thing) && std::ranges::any_of(later_, reads_it));
        });
    }

    /// A statement that only steers writes nothing but a velocity, and looks at no wall.
    bool only_steers() const {
        const auto is_a_walls = [this](const Trace::Touch& touch) {
            return touch.thing->is_within(*world_.walls.thing);
        };
        return std::ranges::none_of(own_, is_a_walls) && !writes([this](const Thing& thing) {
                   return thing.origin == Thing::Origin::local ||
                          world_.walls.thing->is_within(thing);
               });
    }

private:
    template <class Test>
    bool writes(const Test& test) const {
        return std::ranges::any_of(own_, [&test](const Trace::Touch& touch) {
            return touch.is_a_write && test(*touch.thing);
        });
    }

    const World& world_;
    const Study& study_;
    std::span<const Trace::Touch> own_;
    std::span<const Trace::Touch> later_;
};

/// All statements with one head go together, so each must be needless.
template <class IsWanted, class IsNeedless>
std::vector<std::string> heads_of(const World& world, const IsWanted& is_wanted,
                                  const IsNeedless& is_needless) {
    const std::vector<Trace::Statement>& all = world.study->trace.statements;
    std::vector<std::string> heads;
    for (const Trace::Statement& one : all) {
        const auto allows_it = [&](const Trace::Statement& other) {
            return other.text.head != one.text.head || is_needless(other);
        };
        if (is_wanted(one) && std::ranges::count(heads, one.text.head) == 0 &&
            std::ranges::all_of(all, allows_it))
            heads.push_back(one.text.head);
    }
    return heads;
}

}  // namespace

std::vector<std::string> idle_calls(const World& world) {
    const auto is_a_call = [&world](const Trace::Statement& one) {
        // An adapter has a way of its own to silence a script's function.
        return one.text.is_a_call && (world.study->is_typed() || !one.is_silenced);
    };
    return heads_of(world, is_a_call, [&world](const Trace::Statement& one) {
        const Effects effects(world, one);
        return one.is_silenced || (!effects.moves_the_body() && !effects.is_felt());
    });
}

std::vector<std::string> needless_failures(const World& world, int line, std::string_view error) {
    const Tokens& tokens = world.study->outline.tokens;
    const auto has_failed = [&](const Trace::Statement& one) {
        const std::string& head = one.text.head;
        const std::string name = head.substr(head.find_last_of(".:>") + 1);
        return (tokens.at(one.text.all.begin).line <= line &&
                line <= tokens.at(one.text.all.end - 1).line) ||
               error.find('`' + name + '`') != std::string_view::npos;
    };
    return heads_of(world, has_failed, [&world](const Trace::Statement& one) {
        const Effects effects(world, one);
        return !effects.moves_the_body() &&
               (!effects.is_felt() || (one.text.is_a_call && effects.only_steers()));
    });
}

}  // namespace graze::code::world
