#include <algorithm>
#include <set>
#include <string_view>
#include <vector>

#include "graze/code/languages/compiled/compiled.hpp"

namespace graze::code {
namespace {

class Trimmer {
public:
    Trimmer(const std::string& text, Language language) : tokens_(text, language), text_(text) {
        read({0, tokens_.size()}, "", 0);
    }

    std::string keeping(const std::string& root) {
        needed_.insert(root);
        for (bool grew = true; grew;) {
            grew = false;
            for (Member& member : members_) {
                if (member.is_kept || !is_needed(member)) continue;
                grew = member.is_kept = true;
                needed_.insert(member.owner);
                for (std::size_t at = member.all.begin; at < member.all.end; ++at)
                    needed_.insert(tokens_[at]);
            }
        }
        for (const Member& member : members_) {
            if (!member.is_kept) blank(member.all);
        }
        return text_;
    }

private:
    struct Member {
        Stretch all;
        std::string_view owner;
        std::vector<std::string_view> names;
        bool is_kept = false;
    };

    bool is_needed(const Member& member) const {
        return std::ranges::any_of(
            member.names, [this](std::string_view name) { return needed_.contains(name); });
    }

    void blank(Stretch stretch) {
        blank_out(text_, tokens_.at(stretch.begin).offset,
                  tokens_.at(min(stretch.end, tokens_.size()) - 1).end_offset());
    }

    void read(Stretch rest, std::string_view owner, int depth) {
        while (!rest.empty()) rest.begin = max(read_one(rest, owner, depth), rest.begin + 1);
    }

    /// Returns the place after the declaration.
    std::size_t read_one(Stretch rest, std::string_view owner, int depth) {
        if (tokens_[rest.begin] == "[") {
            blank({rest.begin, tokens_.after(rest.begin)});
            return tokens_.after(rest.begin);
        }
        const Stretch head{rest.begin, tokens_.find(rest, " ; { = => ")};
        const bool ends_at_its_block =
            tokens_[head.end] == "{" && tokens_[tokens_.after(head.end)] != "=";
        const Stretch all{rest.begin, ends_at_its_block ? tokens_.after(head.end)
                                                        : tokens_.find(rest, " ; ") + 1};
        const std::size_t keyword =
            tokens_.find(head, " namespace class struct record interface enum ");
        if (tokens_.is_any(rest.begin, " using import ")) {
            const std::size_t name = rest.begin + (tokens_[rest.begin + 1] == "static" ? 2 : 1);
            const bool is_known = tokens_.is_any(name, " System java ") ||
                                  tokens_[head.end] == "=" ||
                                  (tokens_[name] == "UnityEngine" &&
                                   (tokens_[name + 1] == ";" || name > rest.begin + 1));
            if (!is_known) blank(all);
        } else if (keyword == head.end) {
            members_.push_back({all, owner, names_in(head, all, owner)});
        } else if (ends_at_its_block && !tokens_.is_any(keyword, " enum interface ") &&
                   depth < 12) {
            read(tokens_.inside(head.end), tokens_[keyword + 1], depth + 1);
        }
        return all.end;
    }

    std::vector<std::string_view> names_in(Stretch head, Stretch all,
                                           std::string_view owner) const {
        // These are used without being named, wherever their class is.
        if (tokens_.find(head, " operator override Override this ") < head.end) return {owner};
        std::vector<std::string_view> names;
        for (std::size_t at = all.begin; at < all.end; at = tokens_.after(at)) {
            const bool is_declared =
                at < head.end ? tokens_.is_any(at + 1, " ( , ; { = => < ") : tokens_[at - 1] == ",";
            if (is_declared && tokens_.at(at).is_word() &&
                (tokens_[at + 1] != "<" || tokens_[at + 4] == "("))
                names.push_back(tokens_[at]);
        }
        return names;
    }

    Tokens tokens_;
    std::string text_;
    std::vector<Member> members_;
    std::set<std::string_view> needed_;
};

}  // namespace

std::string trimmed_to(const std::string& root, const std::string& text, Language language) {
    return Trimmer(text, language).keeping(root);
}

}  // namespace graze::code
