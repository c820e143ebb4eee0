#include "graze/questions/reply.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>

#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

using Type = Returned::Type;

std::string in_words(const Returned& value) {
    switch (value.type) {
        case Type::nothing: return "nothing";
        case Type::boolean: return value.number != 0 ? "true" : "false";
        case Type::number: return "a number";
        case Type::text: return "the text " + json_quoted(value.text.substr(0, 40));
        case Type::table: return "a table";
        case Type::other: break;
    }
    return "a " + value.text;
}

const Returned* member(const Returned& table, std::string_view key) {
    const auto found = std::find_if(table.items.begin(), table.items.end(),
                                    [key](const Returned& item) { return item.key == key; });
    return found != table.items.end() ? &*found : nullptr;
}

bool is_number(const Returned* value) {
    return value != nullptr && value->type == Type::number;
}

/// {x, y} by name, or a list of two.
std::optional<Vec> vector_in(const Returned& value) {
    const Returned* x = member(value, "x");
    const Returned* y = member(value, "y");
    if (x == nullptr && y == nullptr && value.items.size() == 2 && value.items[0].key.empty() &&
        value.items[1].key.empty()) {
        x = value.items.data();
        y = &value.items[1];
    }
    return is_number(x) && is_number(y) ? std::optional(Vec{x->number, y->number}) : std::nullopt;
}

std::optional<Side> side_in(const Returned& value) {
    for (const Side side : all_sides) {
        if (value.type == Type::text && lower_case(value.text) == name_of(side)) return side;
    }
    return std::nullopt;
}

class Reader {
public:
    Reader(const Question& question, double whole_way)
        : question_(question), whole_way_(whole_way) {}

    Reply read(std::span<const Returned> values) {
        if (!values.empty() && values.front().type == Type::table) {
            read_table(values.front());
            values = values.subspan(1);
        }
        for (const Returned& value : values) unnamed_.push_back(&value);
        read_unnamed();
        return finish();
    }

private:
    const AnswerField& main_field() const { return question_.main_field(); }
    bool has(const AnswerField& field) const {
        return std::find(given_.begin(), given_.end(), &field) != given_.end();
    }

    /// Null if the question takes no value of this name.
    const AnswerField* field_named(std::string_view key) const {
        if (key == answer_field::hit.key) return &answer_field::hit;
        for (const auto* fields : {&question_.keys.in_order, &question_.keys.by_name}) {
            for (const AnswerField* field : *fields) {
                if (field->key == key || std::ranges::count(field->other_keys, key) > 0)
                    return field;
            }
        }
        return nullptr;
    }

    bool store_vector(const AnswerField& field, Vec vector) {
        if (field.vector == nullptr) return false;
        // A user's normal points out of b.
        answer_.*field.vector = &field == &answer_field::normal ? -vector + Vec{} : vector;
        given_.push_back(&field);
        return true;
    }

    /// Returns false if the value is not of the kind that the field needs.
    bool store(const AnswerField& field, const Returned& value) {
        if (const std::optional<Vec> vector = vector_in(value)) return store_vector(field, *vector);
        if (&field == &answer_field::hit && value.type == Type::boolean) {
            answer_.hit = value.number != 0;
        } else if (field.side != nullptr && side_in(value)) {
            answer_.*field.side = side_in(value);
        } else if (field.number != nullptr && is_number(&value)) {
            answer_.*field.number =
                &field == &answer_field::t ? value.number / whole_way_ : value.number;
        } else {
            return false;
        }
        given_.push_back(&field);
        return true;
    }

    void read_table(const Returned& table) {
        const std::optional<Vec> vector =
            main_field().vector != nullptr ? vector_in(table) : std::nullopt;
        if (vector) store_vector(main_field(), *vector);
        for (const Returned& item : table.items) {
            const bool is_coordinate =
                item.key == "x" || item.key == "y" || (item.key.empty() && is_number(&item));
            if (item.type == Type::nothing || (vector && is_coordinate)) continue;
            if (item.key.empty()) {
                unnamed_.push_back(&item);
                continue;
            }
            const AnswerField* field = field_named(item.key);
            if (field == nullptr || has(*field)) {
                unjudged_.push_back(json_quoted(item.key.substr(0, 40)));
            } else if (!store(*field, item) && error_.empty()) {
                error_ = fmt::format("{} as its {}", in_words(item), field->key);
            }
        }
        if (given_.empty() && unnamed_.empty() && error_.empty())
            error_ = "a table with no " + std::string(main_field().key);
    }

    void read_unnamed() {
        auto field = question_.keys.in_order.begin();
        for (std::size_t i = 0; i < unnamed_.size(); ++i) {
            const Returned& value = *unnamed_[i];
            while (field != question_.keys.in_order.end() && has(**field)) ++field;
            const bool wanted = field != question_.keys.in_order.end();
            if (value.type == Type::nothing) {
                if (wanted && *field != &main_field()) ++field;
                continue;
            }
            if (i == 0 && !has(answer_field::hit) && store(answer_field::hit, value)) continue;
            if (!has(answer_field::side) && store(answer_field::side, value)) continue;
            if (wanted && store(**field, value)) continue;
            const Returned* next = i + 1 < unnamed_.size() ? unnamed_[i + 1] : nullptr;
            if (wanted && is_number(&value) && is_number(next) &&
                store_vector(**field, {value.number, next->number})) {
                ++i;
            } else if (given_.empty() && i == 0) {
                error_ = in_words(value);
            } else {
                unjudged_.push_back(in_words(value));
            }
        }
    }

    Reply finish() {
        const bool said_no = has(answer_field::hit) && !answer_.hit;
        if (question_.asks_for(answer_field::push) && !has(answer_field::push) && answer_.normal &&
            answer_.depth)
            store_vector(answer_field::push, *answer_.normal * -*answer_.depth);
        if (error_.empty() && !has(main_field()) && (answer_.hit || !question_.can_miss()))
            error_ = has(answer_field::hit) ? (answer_.hit ? "true" : "false") : "nothing";
        if (error_.empty() && !has(main_field()) && !given_.empty() && !said_no)
            error_ = "no " + std::string(main_field().key);
        if (!error_.empty()) {
            return {.error = fmt::format("returned {}, and must return {}", error_,
                                         question_.words.returns)};
        }

        if (!said_no) answer_.hit = has(main_field()) && question_.means_a_hit(answer_);
        // The numbers that come with a miss are placeholders, unless they say how far it was.
        if (said_no &&
            (answer_.depth > 0.0 || answer_.side || (answer_.time > 0.0 && answer_.time < 1.0) ||
             answer_.push.value_or(Vec{}) != Vec{}))
            unjudged_.emplace_back("numbers for a hit, beside a false");
        if (!answer_.hit && question_.can_miss()) {
            answer_ = {.distance = answer_.distance,
                       .point_a = answer_.point_a,
                       .point_b = question_.is_a_cast() ? std::nullopt : answer_.point_b};
        }
        Reply reply{answer_};
        if (!unjudged_.empty()) {
            reply.remark = fmt::format("returned more than the {} question can judge: {}",
                                       question_.words.id, joined_text(unjudged_, ", "));
        } else if (given_.empty() && question_.is_yes_or_no()) {
            reply.remark = "returned nothing, which was taken as false";
        }
        return reply;
    }

    const Question& question_;
    double whole_way_;
    Answer answer_;
    std::vector<const AnswerField*> given_;
    std::vector<const Returned*> unnamed_;
    std::vector<std::string> unjudged_;
    std::string error_;
};

}  // namespace

Reply reply_from(const Question& question, std::span<const Returned> values, double whole_way) {
    // A map asks a million times, and most functions just say yes or no.
    if (values.size() == 1 && values[0].type == Type::boolean && question.is_yes_or_no())
        return {Answer{.hit = values[0].number != 0}};
    return Reader(question, whole_way).read(values);
}

}  // namespace graze
