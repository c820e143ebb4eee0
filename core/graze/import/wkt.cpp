
#include <cctype>

#include "graze/import/builder.hpp"
#include "graze/import/readers.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

/// PostGIS prints extents like this, by two corners.
bool is_wkt_box(std::string_view word) {
    return is_among(word, " box box2d box3d ");
}

bool is_wkt_type(std::string_view word) {
    return is_wkt_box(word) ||
           is_among(word,
                    " point linestring linearring polygon triangle multipoint multilinestring "
                    "multipolygon geometrycollection circularstring compoundcurve curvepolygon "
                    "multicurve multisurface polyhedralsurface tin ");
}

/// "pointzm" gives "point".
std::string without_dimensions(std::string word) {
    for (const char letter : {'m', 'z'}) {
        if (word.ends_with(letter)) word.pop_back();
    }
    return word;
}

class WktScanner {
public:
    explicit WktScanner(std::string_view text) : text_(text) {}

    /// Skips space and comment lines, and gives the place of what follows.
    std::size_t place() {
        while (at_ < text_.size()) {
            const char c = text_[at_];
            const bool comment = c == '#' || (c == '/' && text_.substr(at_, 2) == "//") ||
                                 (c == '-' && text_.substr(at_, 2) == "--");
            // Logs put it in quotes, and Shapely in angle brackets.
            if (!comment && std::string_view(" \n\t\r\"'<>").find(c) == std::string_view::npos)
                break;
            at_ = comment ? min(text_.find('\n', at_), text_.size()) : at_ + 1;
        }
        return at_;
    }

    char peek() { return place() < text_.size() ? text_[at_] : '\0'; }
    bool done() { return place() == text_.size(); }

    bool take(char c) {
        if (peek() != c) return false;
        ++at_;
        return true;
    }

    std::string_view token() {
        const std::size_t start = place();
        const auto ends_token = [](char c) {
            return (c >= 0 && c <= ' ') || c == ',' || c == '(' || c == ')' || c == ';' ||
                   c == '"' || c == '\'';
        };
        while (at_ < text_.size() && !ends_token(text_[at_])) ++at_;
        return text_.substr(start, at_ - start);
    }

    /// Passes over the `wall =` or `wall:` that a log or a program puts before a geometry.
    std::string_view label() {
        const std::size_t start = place();
        const std::string_view ahead = text_.substr(start, 100);
        const std::size_t sign = ahead.find_first_of("=:(\n");
        if (sign == std::string_view::npos || ahead[sign] == '(' || ahead[sign] == '\n') return {};
        const std::string_view name = trimmed(ahead.substr(0, sign));
        const auto is_in_a_name = [](unsigned char c) {
            return std::isalnum(c) != 0 || c == '_' || c == '.';
        };
        if (!std::ranges::all_of(name, is_in_a_name) || lower_case(name) == "srid") return {};
        at_ = start + sign + 1;
        return name;
    }

    /// The type, after any SRID.
    std::string type() {
        std::string word = lower_case(token().substr(0, 40));
        if (word.starts_with("srid=") && take(';')) word = lower_case(token().substr(0, 40));
        return without_dimensions(word);
    }

private:
    std::string_view text_;
    std::size_t at_ = 0;
};

class WktReader {
public:
    /// `text` is the source's, perhaps with parts blanked out.
    WktReader(const Source& source, std::string_view text)
        : source_(source), scanner_(text), builder_(source, Format::wkt) {}

    Input read() {
        while (!scanner_.done()) {
            read_geometry(1);
            if (!scanner_.take(';')) scanner_.take(',');
        }
        Input input = builder_.finish();
        input.scene.y_up = true;
        return input;
    }

private:
    /// A list in brackets, or EMPTY.
    template <class Item>
    void read_list(Item item) {
        while (!scanner_.take('(')) {
            const std::size_t place = scanner_.place();
            const std::string word = lower_case(scanner_.token().substr(0, 8));
            if (word == "empty") return;
            if (word != "z" && word != "m" && word != "zm")
                source_.fail(place, "malformed WKT: expected ( or EMPTY");
        }
        do {
            item();
        } while (scanner_.take(',') && scanner_.peek() != ')');
        if (!scanner_.take(')'))
            source_.fail(scanner_.place(), "malformed WKT: expected a comma or )");
    }

    /// Z and M are read and dropped.
    Vec read_point() {
        std::array<double, 4> numbers{};
        std::size_t count = 0;
        for (; count < 2 ||
               (count < 4 && scanner_.peek() != ',' && scanner_.peek() != ')' && !scanner_.done());
             ++count) {
            const std::size_t place = scanner_.place();
            const std::optional<double> number = parse_number(scanner_.token());
            if (!number) {
                source_.fail(place,
                             "malformed WKT: expected a number; coordinates have a decimal point, "
                             "and a space between them");
            }
            numbers.at(count) = *number;
        }
        return {numbers[0], numbers[1]};
    }

    std::vector<Vec> read_points() {
        std::vector<Vec> points;
        read_list([&] {
            if (points.size() > limits::shapes) {
                source_.fail(scanner_.place(),
                             "more than the limit of 1,000,000 shapes or points in a row");
            }
            points.push_back(read_point());
        });
        return points;
    }

    void read_polygon() {
        std::optional<Rings> rings;
        read_list([&] {
            if (rings) return rings->holes.push_back(read_points());
            rings = Rings{read_points()};
        });
        if (rings) builder_.add_area(std::move(*rings));
    }

    void read_box() {
        const std::vector<Vec> corners = read_points();
        if (corners.size() != 2) builder_.fail("malformed WKT: a BOX has two corners");
        builder_.add(box_between(corners[0], corners[1]));
    }

    void read_multipoint_member() {
        const char next = scanner_.peek();
        if (next != '(' && next != 'e' && next != 'E') return builder_.add(PointD{read_point()});
        read_list([&] { builder_.add(PointD{read_point()}); });
    }

    void skip_unsupported(std::size_t depth) {
        if (depth > limits::nesting) source_.fail(scanner_.place(), limits::too_deep);
        read_list([&] {
            while (!scanner_.token().empty()) continue;
            if (scanner_.peek() == '(') skip_unsupported(depth + 1);
        });
    }

    void read_geometry(std::size_t depth) {
        const std::size_t place = scanner_.place();
        if (depth > limits::nesting) source_.fail(place, limits::too_deep);
        const std::string label(scanner_.label());
        const std::string type = scanner_.type();
        if (!is_wkt_type(type)) {
            source_.fail(place,
                         "malformed WKT: expected a type such as POINT, LINESTRING or POLYGON");
        }
        if (type == "geometrycollection") return read_list([&] { read_geometry(depth + 1); });

        ++geometries_;
        builder_.begin_object(place,
                              label.empty() ? type + ' ' + std::to_string(geometries_) : label);
        if (type == "point" || type == "multipoint")
            return read_list([&] { read_multipoint_member(); });
        if (type == "linestring" || type == "linearring")
            return builder_.add_polyline(read_points());
        if (type == "multilinestring")
            return read_list([&] { builder_.add_polyline(read_points()); });
        if (type == "polygon" || type == "triangle") return read_polygon();
        if (is_wkt_box(type)) return read_box();
        if (type == "multipolygon") return read_list([&] { read_polygon(); });
        builder_.warn("a curve or surface was left out");
        skip_unsupported(depth);
    }

    const Source& source_;
    WktScanner scanner_;
    SceneBuilder builder_;
    std::size_t geometries_ = 0;
};

bool begins_with_wkt(std::string_view text) {
    WktScanner scanner(text.substr(0, 65536));
    const bool has_label = !scanner.label().empty();
    const std::string type = scanner.type();
    if (!is_wkt_type(type)) return false;
    // Labelled points are bare numbers, which may go on as in `at = point (1 2) radius = 3`.
    if (has_label && type == "point") return false;
    if (!scanner.take('(')) {
        const std::string word = lower_case(scanner.token());
        return word == "empty" || (!word.empty() && without_dimensions(word).empty());
    }
    // Code prints Point(10, 20), and WKT has POINT (10 20).
    while (scanner.take('(')) continue;
    const std::string first = lower_case(scanner.token());
    if (!parse_number(first))
        return first.empty() || first == "empty" || is_wkt_type(without_dimensions(first));
    if (scanner.peek() == ',' || scanner.peek() == ')') return false;
    if (!is_wkt_box(type)) return true;
    // Box(1 2 3 4) does not say what its numbers are.
    scanner.token();
    if (type == "box3d") scanner.token();
    return scanner.peek() == ',';
}

/// The geometry among a row's columns. It is empty if there is none.
std::string_view geometry_in(std::string_view row) {
    const auto is_in_a_word = [row](std::size_t at) {
        return std::isalpha(static_cast<unsigned char>(row[at])) != 0;
    };
    for (std::size_t start = 0; start < min<std::size_t>(row.size(), 4096); ++start) {
        const bool begins_a_word = is_in_a_word(start) && (start == 0 || !is_in_a_word(start - 1));
        if (!begins_a_word || !begins_with_wkt(row.substr(start, 200))) continue;
        int depth = 0;
        for (std::size_t end = start; end < row.size(); ++end) {
            depth += row[end] == '(' ? 1 : 0;
            if (row[end] == ')' && --depth == 0) return row.substr(start, end + 1 - start);
        }
        return row.substr(start);
    }
    return {};
}

/// As QGIS copies features, and psql prints them: headings, and then a geometry in each row.
bool is_a_wkt_table(std::string_view text) {
    const std::vector<std::string_view> rows = split_lines(trimmed(text.substr(0, 65536)));
    if (begins_with_wkt(text)) return false;
    // A title may stand above the headings.
    bool has_headings = false;
    for (std::size_t i = 0; i < min<std::size_t>(rows.size(), 12); ++i) {
        if (has_headings && !geometry_in(rows[i]).empty()) return true;
        if (rows[i].find_first_of("{[<=") != std::string_view::npos) return false;
        const std::string row = lower_case(trimmed(rows[i]));
        const bool is_a_rule = row.size() > 2 && row.find_first_not_of("-+| ") == std::string::npos;
        has_headings = has_headings || is_a_rule || holds_any(row, {"wkt", "geom"});
    }
    return false;
}

}  // namespace

bool looks_like_wkt(std::string_view text) {
    return begins_with_wkt(text) || is_a_wkt_table(text);
}

Input parse_wkt(const Source& source) {
    if (!is_a_wkt_table(source.text)) return WktReader(source, source.text).read();
    // Each geometry stays in its place, which errors name.
    std::string geometries(source.text.size(), ' ');
    for (const std::string_view row : split_lines(source.text)) {
        const std::string_view geometry = geometry_in(row);
        if (!geometry.empty()) {
            geometries.replace(static_cast<std::size_t>(geometry.data() - source.text.data()),
                               geometry.size(), geometry);
        }
    }
    Input input = WktReader(source, geometries).read();
    input.warnings.push_back(printable(source.name) +
                             ": this is a table, and only the first geometry in each row was read");
    return input;
}

}  // namespace graze
