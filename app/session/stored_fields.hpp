#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "graze/io/json_reader.hpp"
#include "graze/questions/question.hpp"
#include "graze/text/format.hpp"
#include "graze/text/json_writer.hpp"

namespace graze {

// The ways in which a value is stored. A struct is stored by a function that lists its fields.

/// A flag, a text, a question or a type of shape.
struct Plain {};
/// A number, or both of a point's.
struct Within {
    double low = 0;
    double high = 0;
};
/// An enum, by a word for each of its values in order.
using Words = std::vector<std::string>;
/// An algorithm's id. A user's code has another name in a view than it has here.
struct AlgorithmId {
    const char* if_closed = "";
};

/// The members of one JSON object, which is being either read or written. State that is listed
/// through this is listed once, so nothing can be stored and then not restored. Reading throws
/// InputError.
class StoredFields {
public:
    /// Gives the name under which an algorithm is stored, or none for code that has been closed.
    using Naming = std::function<std::string(const std::string&)>;

    explicit StoredFields(const JsonNode& to_read) : node_(&to_read) {}
    explicit StoredFields(Naming naming = {}) : naming_(std::move(naming)) {}

    /// `value` may be a list of such values too. If it is an optional, its key may be missing.
    template <class Value, class As = Plain>
    void operator()(std::string_view key, Value& value, const As& as = {}) {
        if constexpr (requires { value.has_value(); }) {
            if (node_ != nullptr) value.reset();
            if (node_ != nullptr && node_->find(key) != nullptr)
                value = typename Value::value_type();
            if (value) (*this)(key, *value, as);
        } else if (node_ != nullptr) {
            read(node_->at(key), value, as);
        } else {
            json_.add(key, written(value, as));
        }
    }

    /// The value stays as it is if its key is missing.
    template <class Value, class As = Plain>
    void if_present(std::string_view key, Value& value, const As& as = {}) {
        if (node_ == nullptr || node_->find(key) != nullptr) (*this)(key, value, as);
    }

    /// Refuses what has been read for this key, unless it is right.
    void require(bool is_right, std::string_view key, std::string_view cause) const {
        if (node_ != nullptr && !is_right) node_->at(key).fail(cause);
    }

    /// What has been written.
    JsonText& json() { return json_; }

private:
    template <class Value>
    static constexpr bool is_a_list = !std::is_same_v<Value, std::string> && requires(Value list) {
        list.clear();
    };

    static std::size_t index_in(const JsonNode& node, const Words& words) {
        const auto found = std::ranges::find(words, node.string());
        if (found == words.end()) node.fail("expected one of " + joined_text(words, ", "));
        return static_cast<std::size_t>(found - words.begin());
    }

    static void read_plain(const JsonNode& node, bool& flag) { flag = node.boolean(); }
    static void read_plain(const JsonNode& node, std::string& text) { text = node.string(); }
    static void read_plain(const JsonNode& node, const Question*& question) {
        question = questions::all()[index_in(node, questions::ids())];
    }
    static void read_plain(const JsonNode& node, ShapeType& type) {
        const std::optional<ShapeType> named = type_named(node.string());
        if (!named) node.fail("expected a type of shape");
        type = named.value();
    }

    template <class Value, class As>
    static void read(const JsonNode& node, Value& value, const As& as) {
        if constexpr (is_a_list<Value>) {
            value.clear();
            for (const JsonNode& child : node.array()) {
                typename Value::value_type element{};
                read(child, element, as);
                value.insert(value.end(), std::move(element));
            }
        } else if constexpr (std::is_invocable_v<const As&, StoredFields&, Value&>) {
            StoredFields members(node);
            as(members, value);
        } else if constexpr (std::is_same_v<Value, Vec>) {
            if (node.array().size() != 2) node.fail("expected two numbers");
            read(node.array()[0], value.x, as);
            read(node.array()[1], value.y, as);
        } else if constexpr (std::is_same_v<As, Within>) {
            value = static_cast<Value>(node.number_within(as.low, as.high));
        } else if constexpr (std::is_same_v<As, Words>) {
            value = static_cast<Value>(index_in(node, as));
        } else {
            read_plain(node, value);
        }
    }

    template <class Value, class As>
    JsonText written(Value value, const As& as) const {
        if constexpr (is_a_list<Value>) {
            JsonText list = JsonText::array();
            for (const auto& element : value) list.push(written(element, as));
            return list;
        } else if constexpr (std::is_invocable_v<const As&, StoredFields&, Value&>) {
            StoredFields members(naming_);
            as(members, value);
            return members.json_;
        } else if constexpr (std::is_same_v<As, Words>) {
            return as.at(static_cast<std::size_t>(value));
        } else if constexpr (std::is_same_v<As, AlgorithmId>) {
            const std::string name = naming_ ? naming_(value) : value;
            return name.empty() ? as.if_closed : name;
        } else if constexpr (std::is_same_v<Value, const Question*>) {
            return value->words.id;
        } else if constexpr (std::is_same_v<Value, ShapeType>) {
            return name_of(value);
        } else {
            return value;
        }
    }

    const JsonNode* node_ = nullptr;
    Naming naming_;
    JsonText json_ = JsonText::object();
};

}  // namespace graze
