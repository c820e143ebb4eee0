// Fifteen algorithms with no templates, tracer or library, to check Graze's times against.
#include <math.h>

#include "plain.h"

typedef struct {
    float x, y;
} Vec;
typedef struct {
    Vec from, to;
} Segment;
typedef struct {
    Vec min, max;
} Box;
typedef struct {
    Vec center;
    float radius;
} Circle;
typedef struct {
    Vec a, b;
    float distance;
} Closest;

static float lesser(float a, float b) {
    return b < a ? b : a;
}
static float greater(float a, float b) {
    return a < b ? b : a;
}
static Vec minus(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y};
}
static float dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}
static float cross(Vec a, Vec b) {
    return a.x * b.y - a.y * b.x;
}

static int point_in_box(Vec p, Box b) {
    return b.min.x <= p.x && p.x <= b.max.x && b.min.y <= p.y && p.y <= b.max.y;
}

static int point_in_circle(Vec p, Circle c) {
    const Vec d = minus(p, c.center);
    return dot(d, d) <= c.radius * c.radius;
}

static int boxes_strict(Box a, Box b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

static int boxes_inclusive(Box a, Box b) {
    return !(a.max.x < b.min.x || b.max.x < a.min.x || a.max.y < b.min.y || b.max.y < a.min.y);
}

static int circles_squared(Circle a, Circle b) {
    const Vec d = minus(b.center, a.center);
    const float reach = a.radius + b.radius;
    return dot(d, d) < reach * reach;
}

static int circles_square_root(Circle a, Circle b) {
    const Vec d = minus(b.center, a.center);
    return sqrtf(dot(d, d)) < a.radius + b.radius;
}

static int box_circle_clamp(Box b, Circle c) {
    const Vec nearest = {lesser(greater(c.center.x, b.min.x), b.max.x),
                         lesser(greater(c.center.y, b.min.y), b.max.y)};
    return point_in_circle(nearest, c);
}

static int box_circle_fold(Box b, Circle c) {
    const Vec over = {
        greater(fabsf(c.center.x - (b.min.x + b.max.x) / 2) - (b.max.x - b.min.x) / 2, 0),
        greater(fabsf(c.center.y - (b.min.y + b.max.y) / 2) - (b.max.y - b.min.y) / 2, 0)};
    return dot(over, over) <= c.radius * c.radius;
}

static int box_circle_square_corners(Box b, Circle c) {
    const Box grown = {{b.min.x - c.radius, b.min.y - c.radius},
                       {b.max.x + c.radius, b.max.y + c.radius}};
    return point_in_box(c.center, grown);
}

static Vec nearest_on(Segment s, Vec p) {
    const Vec along = minus(s.to, s.from);
    const float length2 = dot(along, along);
    if (length2 == 0) return s.from;
    const float t = lesser(greater(dot(minus(p, s.from), along) / length2, 0), 1);
    return (Vec){s.from.x + along.x * t, s.from.y + along.y * t};
}

static int segment_circle(Segment s, Circle c) {
    return point_in_circle(nearest_on(s, c.center), c);
}

static Box box_round(Segment s) {
    return (Box){{lesser(s.from.x, s.to.x), lesser(s.from.y, s.to.y)},
                 {greater(s.from.x, s.to.x), greater(s.from.y, s.to.y)}};
}

static int on_one_side(Segment line, Segment s) {
    const float first = cross(minus(line.to, line.from), minus(s.from, line.from));
    const float second = cross(minus(line.to, line.from), minus(s.to, line.from));
    return (first > 0 && second > 0) || (first < 0 && second < 0);
}

static int segments_orientation(Segment a, Segment b) {
    return boxes_inclusive(box_round(a), box_round(b)) && !on_one_side(a, b) && !on_one_side(b, a);
}

static int segments_parametric(Segment a, Segment b) {
    if (!boxes_inclusive(box_round(a), box_round(b))) return 0;
    const Vec r = minus(a.to, a.from);
    const Vec s = minus(b.to, b.from);
    const Vec between = minus(b.from, a.from);
    const float turn = cross(r, s);
    if (turn == 0) return cross(between, s) == 0 && cross(between, r) == 0;
    const float t = cross(between, s) / turn;
    const float u = cross(between, r) / turn;
    return 0 <= t && t <= 1 && 0 <= u && u <= 1;
}

static Vec push_boxes(Box a, Box b) {
    const float left = a.max.x - b.min.x;
    const float right = b.max.x - a.min.x;
    const float up = a.max.y - b.min.y;
    const float down = b.max.y - a.min.y;
    const float least = lesser(lesser(left, right), lesser(up, down));
    if (least <= 0) return (Vec){0, 0};
    if (least == left) return (Vec){-left, 0};
    if (least == right) return (Vec){right, 0};
    return least == up ? (Vec){0, -up} : (Vec){0, down};
}

static Vec push_circles(Circle a, Circle b) {
    const Vec away = minus(a.center, b.center);
    const float distance = sqrtf(dot(away, away));
    const float depth = a.radius + b.radius - distance;
    if (depth <= 0) return (Vec){0, 0};
    if (distance == 0) return (Vec){depth, 0};
    return (Vec){away.x / distance * depth, away.y / distance * depth};
}

static Closest closest_point_segment(Vec p, Segment s) {
    const Vec nearest = nearest_on(s, p);
    const Vec d = minus(p, nearest);
    return (Closest){p, nearest, sqrtf(dot(d, d))};
}

// For each kind of answer: whether it is a hit, and a use of it that the compiler cannot remove.
#define KEEP(value) __asm__ volatile("" : : "r"(value) : "memory")
static int hit_int(int hit) {
    return hit;
}
static int hit_Vec(Vec push) {
    return push.x != 0 || push.y != 0;
}
static int hit_Closest(Closest closest) {
    return closest.distance == 0;
}
static void keep_int(int hit) {
    KEEP(hit);
}
static void keep_Vec(Vec v) {
    KEEP(v.x);
    KEEP(v.y);
}
static void keep_Closest(Closest closest) {
    keep_Vec(closest.a);
    keep_Vec(closest.b);
    KEEP(closest.distance);
}

#define VERSIONS(ENTRY)                                                               \
    ENTRY("point-box/ranges", int, point_in_box, Vec, Box)                            \
    ENTRY("point-circle/squared", int, point_in_circle, Vec, Circle)                  \
    ENTRY("box-box/strict", int, boxes_strict, Box, Box)                              \
    ENTRY("box-box/inclusive", int, boxes_inclusive, Box, Box)                        \
    ENTRY("circle-circle/squared", int, circles_squared, Circle, Circle)              \
    ENTRY("circle-circle/square-root", int, circles_square_root, Circle, Circle)      \
    ENTRY("box-circle/clamp", int, box_circle_clamp, Box, Circle)                     \
    ENTRY("box-circle/fold", int, box_circle_fold, Box, Circle)                       \
    ENTRY("box-circle/square-corners", int, box_circle_square_corners, Box, Circle)   \
    ENTRY("segment-circle/closest-point", int, segment_circle, Segment, Circle)       \
    ENTRY("segment-segment/orientation", int, segments_orientation, Segment, Segment) \
    ENTRY("segment-segment/parametric", int, segments_parametric, Segment, Segment)   \
    ENTRY("push/box-least-overlap", Vec, push_boxes, Box, Box)                        \
    ENTRY("push/circle-along-centers", Vec, push_circles, Circle, Circle)             \
    ENTRY("closest/point-segment", Closest, closest_point_segment, Vec, Segment)

#define LOOPS(id, Result, function, A, B)                                                      \
    typedef struct {                                                                           \
        A a;                                                                                   \
        B b;                                                                                   \
    } function##_pair;                                                                         \
    static int function##_hits(const float* numbers, uint16_t pick) {                          \
        const function##_pair* pair = (const function##_pair*)numbers + pick;                  \
        return hit_##Result(function(pair->a, pair->b));                                       \
    }                                                                                          \
    __attribute__((flatten)) static void function##_run(const float* numbers,                  \
                                                        const uint16_t* picks, size_t count) { \
        const function##_pair* pairs = (const function##_pair*)numbers;                        \
        for (size_t i = 0; i < count; ++i)                                                     \
            keep_##Result(function(pairs[picks[i]].a, pairs[picks[i]].b));                     \
    }
VERSIONS(LOOPS)

#define ROW(id, Result, function, A, B) {id, function##_hits, function##_run},
const struct PlainVersion plain_versions[] = {VERSIONS(ROW)};
const size_t plain_version_count = sizeof plain_versions / sizeof plain_versions[0];
