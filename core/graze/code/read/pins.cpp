#include "graze/code/read/pins.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "graze/code/languages/support.hpp"
#include "graze/io/input_error.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// Returns whether it is the second.
bool one_of(const std::string& key, std::string value, std::array<std::string_view, 2> values) {
    value = value == "centre" ? "center" : value;
    if (value != values[0] && value != values[1])
        throw InputError(fmt::format("expected {0}={1} or {0}={2}", key, values[0], values[1]));
    return value == values[1];
}

/// One length for both axes, or one for each, as in `12,any`.
Vec lengths_in(const std::string& key, const std::string& value) {
    std::vector<double> lengths;
    for (const std::string& part : split_at(value, ",")) {
        const double length = part == "any" ? 0 : parse_number(part).value_or(-1);
        lengths.push_back((length > 0 && length < 1e6) || (part == "any" && key != "size") ? length
                                                                                           : -1);
    }
    if (lengths.empty() || lengths.size() > 2 || std::ranges::count(lengths, -1) > 0) {
        throw InputError(
            fmt::format("expected one or two lengths above 0, as in {0}=12 or {0}=12,20", key));
    }
    return {lengths.front(), lengths.back()};
}

/// Returns whether it is one of a mover's.
bool read_staging(Staging& staging, const std::string& key, const std::string& value) {
    if (key == "tile") {
        staging.tile = parse_number(value).value_or(0);
        if (!(staging.tile > 0 && staging.tile < 1e6))
            throw InputError("expected a length above 0, as in tile=32");
    } else if (key == "ball") {
        staging.size = {parse_number(value).value_or(0), 0};
        if (!(staging.size.x > 0 && staging.size.x < 1e6))
            throw InputError("expected a width above 0, as in ball=20");
    } else if (key == "axes") {
        staging.moves_along_one_axis = one_of(key, value, {"both", "one"});
    } else if (key == "world") {
        staging.is_on_a_screen = one_of(key, value, {"open", "screen"});
    } else if (is_among(key, " size speed step ")) {
        (key == "size"    ? staging.size
         : key == "speed" ? staging.speed
                          : staging.step) = lengths_in(key, value);
    } else {
        return false;
    }
    return true;
}

void add_words_for(const Staging& staging, std::vector<std::string>& words) {
    const auto add = [&words](std::string_view key, Vec lengths) {
        const auto text = [](double length) { return length > 0 ? exact_text(length) : "any"; };
        if (lengths == Vec{}) return;
        words.push_back(lengths.x == lengths.y
                            ? fmt::format("{}={}", key, text(lengths.x))
                            : fmt::format("{}={},{}", key, text(lengths.x), text(lengths.y)));
    };
    add("tile", {staging.tile, staging.tile});
    const bool is_a_balls = staging.size.y == 0;
    add(is_a_balls ? "ball" : "size",
        is_a_balls ? Vec{staging.size.x, staging.size.x} : staging.size);
    add("speed", staging.speed);
    add("step", staging.step);
    if (staging.moves_along_one_axis) words.emplace_back("axes=one");
    if (staging.is_on_a_screen) words.emplace_back("world=screen");
}

void read_setting(Pins& pins, const std::string& key, const std::string& written) {
    const std::string value = lower_case(written);
    for (const Doubt doubt : all_doubts) {
        if (key == facts_of(doubt).key)
            return pins.settle(doubt, one_of(key, value, facts_of(doubt).values));
    }
    if (read_staging(pins.staging, key, value)) return;
    if (key == "touching") {
        pins.touching = one_of(key, value, {"no", "yes"});
    } else if (key == "shapes") {
        pins.any_shapes = one_of(key, value, {"named", "any"});
    } else if (key == "reading") {
        pins.is_all_settled = one_of(key, value, {"open", "settled"});
    } else if (key == "skin") {
        pins.skin = parse_number(value);
        if (!pins.skin || !(*pins.skin > 0 && *pins.skin < 1e15))
            throw InputError("expected a length above 0, as in skin=0.5");
    } else if (key == "function") {
        pins.function = written;
    } else if (key == "names") {
        pins.names = split_at(written, ",");
    } else if (key == "first") {
        pins.first = type_named(value);
        if (!pins.first) throw InputError("expected a kind of shape, as in first=circle");
    } else {
        std::string keys;
        for (const Doubt doubt : all_doubts) keys.append(facts_of(doubt).key) += ", ";
        throw InputError(
            fmt::format("{} is no setting; they are touching, function, first, names, shapes, "
                        "{}skin, tile, size, ball, speed, step, axes, world and reading",
                        json_quoted(key.substr(0, 30)), keys));
    }
}

/// Homework often has a comment such as "Question: does the ball hit?". Only one word that starts
/// as an id does is taken for a slip.
bool is_a_misspelt_question(const std::string& value) {
    return value.find(' ') == std::string::npos &&
           std::ranges::any_of(questions::ids(), [&](const std::string& id) {
               return value.starts_with(id.substr(0, 3));
           });
}

/// Several words, of which none could be part of a pin line.
bool is_a_remark(std::string_view text) {
    const std::vector<std::string> words = split_at(text, " \t\r");
    return words.size() > 1 && std::ranges::none_of(words, [](const std::string& word) {
               return word.find('=') != std::string::npos || questions::named(word) != nullptr ||
                      pair_named(word);
           });
}

/// The first of each counts. A script for Graze may not have a wrong one, but elsewhere one that
/// makes no sense is just a comment.
void read_single_pin(Pins& pins, const std::string& key, const std::string& value,
                     bool is_a_script) {
    if (key == "pair" && !pins.types) {
        pins.types = pair_named(value);
        if (!pins.types && is_a_script)
            throw InputError("expected two kinds of shape, as in `-- pair: box-circle`");
    } else if (key == "question" && pins.question == nullptr) {
        pins.question = questions::named(value);
        if (pins.question == nullptr && is_a_misspelt_question(value)) {
            throw InputError("expected one of " + joined_text(questions::ids(), ", ") +
                             " after `question:`");
        }
    } else if (key == "touching" && !pins.touching) {
        if (value == "yes" || value == "no") pins.touching = value == "yes";
        if (!pins.touching && is_a_script) throw InputError("expected `-- touching: yes` or `no`");
    }
}

}  // namespace

std::string pair_id(PairTypes types) {
    return fmt::format("{}-{}", name_of(types.a), name_of(types.b));
}

Pins Pins::overlaid(const Pins& later) const {
    Pins pins = *this;
    if (later.types) pins.types = later.types;
    if (later.question != nullptr) pins.question = later.question;
    if (later.touching) pins.touching = later.touching;
    if (!later.function.empty()) pins.function = later.function;
    if (later.first) pins.first = later.first;
    if (!later.names.empty()) pins.names = later.names;
    pins.any_shapes = any_shapes || later.any_shapes;
    if (later.skin) pins.skin = later.skin;
    if (later.staging.is_set()) pins.staging = later.staging;
    pins.is_all_settled = is_all_settled || later.is_all_settled;
    for (const Doubt doubt : all_doubts) {
        if (later.settled.has(doubt)) pins.settle(doubt, later.answers.has(doubt));
    }
    return pins;
}

std::string Pins::text() const {
    std::vector<std::string> words;
    if (types) words.push_back(pair_id(*types));
    if (question != nullptr) words.emplace_back(question->words.id);
    if (touching) words.emplace_back(*touching ? "touching=yes" : "touching=no");
    if (!function.empty()) words.push_back("function=" + function);
    if (first) words.push_back(fmt::format("first={}", name_of(*first)));
    if (!names.empty()) words.push_back("names=" + joined_text(names, ","));
    if (any_shapes) words.emplace_back("shapes=any");
    if (skin) words.push_back("skin=" + exact_text(*skin));
    add_words_for(staging, words);
    for (const Doubt doubt : all_doubts) {
        if (settled.has(doubt)) {
            words.push_back(fmt::format("{}={}", facts_of(doubt).key,
                                        facts_of(doubt).values.at(answers.has(doubt) ? 1 : 0)));
        }
    }
    if (is_all_settled) words.emplace_back("reading=settled");
    return joined_text(words, " ");
}

std::string pin_line(Language language, std::string_view pins) {
    return fmt::format("{} graze: {}", facts_of(language).comment, pins);
}

Pins parse_pins(std::string_view text) {
    Pins pins;
    for (const std::string& word : split_at(text, " \t\r")) {
        const std::size_t sign = word.find('=');
        if (sign != std::string::npos) {
            read_setting(pins, lower_case(word.substr(0, sign)), word.substr(sign + 1));
        } else if (const Question* question = questions::named(lower_case(word))) {
            pins.question = question;
        } else if (const std::optional<PairTypes> types = pair_named(word)) {
            pins.types = types;
        } else {
            throw InputError(json_quoted(word.substr(0, 30)) +
                             " is no pair, question or setting; a pin line is like `graze: "
                             "box-circle overlap touching=yes`");
        }
    }
    return pins;
}

Pins pins_in(const Source& source, Language language) {
    const std::string_view mark = facts_of(language).comment;
    Pins singles;
    Pins pins;
    for (const std::string_view line : split_lines(source.text)) {
        const std::size_t colon = line.find(':');
        if (!trimmed(line).starts_with(mark) || colon == std::string_view::npos) continue;
        const std::string_view key = trimmed(trimmed(line.substr(0, colon)).substr(mark.size()));
        const std::string_view value = trimmed(line.substr(colon + 1));
        try {
            if (key == "graze" && !is_a_remark(value)) pins = pins.overlaid(parse_pins(value));
            read_single_pin(singles, lower_case(key), lower_case(value),
                            support_for(language).grammar.has_scripts);
        } catch (const InputError& error) {
            source.fail(static_cast<std::size_t>(line.data() - source.text.data()), error.what());
        }
    }
    return singles.overlaid(pins);
}

}  // namespace graze::code
