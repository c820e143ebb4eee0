// The plane geometry of raylib. It needs no library, even where the real header is installed.

#include <math.h>
#include <stdbool.h>
#if __has_include(<raylib.h>)
#include <raylib.h>
#else
#define PI 3.14159265358979323846f
#define DEG2RAD (PI / 180.0f)
#define RAD2DEG (180.0f / PI)
#ifdef __cplusplus
#define CLITERAL(type) type
#else
#define CLITERAL(type) (type)
#endif
typedef struct Vector2 {
    float x, y;
} Vector2;
typedef struct Vector3 {
    float x, y, z;
} Vector3;
typedef struct Rectangle {
    float x, y, width, height;
} Rectangle;
typedef struct Color {
    unsigned char r, g, b, a;
} Color;
typedef struct Texture {
    unsigned int id;
    int width, height, mipmaps, format;
} Texture;
typedef Texture Texture2D;
#endif

bool CheckCollisionRecs(Rectangle a, Rectangle b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

bool CheckCollisionCircles(Vector2 a, float radiusA, Vector2 b, float radiusB) {
    const float across = b.x - a.x, down = b.y - a.y, reach = radiusA + radiusB;
    return across * across + down * down <= reach * reach;
}

bool CheckCollisionCircleRec(Vector2 center, float radius, Rectangle box) {
    const float halfX = box.width / 2, halfY = box.height / 2;
    const float awayX = fabsf(center.x - (box.x + halfX)),
                awayY = fabsf(center.y - (box.y + halfY));
    if (!(awayX <= halfX + radius && awayY <= halfY + radius)) return false;
    const float outX = awayX - halfX, outY = awayY - halfY;
    return outX <= 0 || outY <= 0 || outX * outX + outY * outY <= radius * radius;
}

bool CheckCollisionPointRec(Vector2 point, Rectangle box) {
    return box.x <= point.x && point.x < box.x + box.width && box.y <= point.y &&
           point.y < box.y + box.height;
}

bool CheckCollisionPointCircle(Vector2 point, Vector2 center, float radius) {
    return CheckCollisionCircles(point, 0, center, radius);
}

bool CheckCollisionPointTriangle(Vector2 point, Vector2 a, Vector2 b, Vector2 c) {
    const float x = point.x - c.x, y = point.y - c.y;
    const float area = (b.y - c.y) * (a.x - c.x) + (c.x - b.x) * (a.y - c.y);
    const float towardsA = ((b.y - c.y) * x + (c.x - b.x) * y) / area;
    const float towardsB = ((c.y - a.y) * x + (a.x - c.x) * y) / area;
    return towardsA > 0 && towardsB > 0 && 1 - towardsA - towardsB > 0;
}

bool CheckCollisionPointPoly(Vector2 point, const Vector2* points, int count) {
    int crossings = 0;
    for (int i = 0; i < count && count > 2; ++i) {
        const Vector2 a = points[i], b = points[(i + count - 1) % count];
        if ((a.y > point.y) == (b.y > point.y)) continue;
        crossings += point.x < (b.x - a.x) * (point.y - a.y) / (b.y - a.y) + a.x;
    }
    return crossings % 2 == 1;
}

bool CheckCollisionLines(Vector2 startA, Vector2 endA, Vector2 startB, Vector2 endB,
                         Vector2* point) {
    const Vector2 a = {endA.x - startA.x, endA.y - startA.y};
    const Vector2 b = {endB.x - startB.x, endB.y - startB.y};
    const Vector2 gap = {startB.x - startA.x, startB.y - startA.y};
    const float turn = a.x * b.y - a.y * b.x;
    if (fabsf(turn) < __FLT_EPSILON__) return false;
    const float onA = (gap.x * b.y - gap.y * b.x) / turn, onB = (gap.x * a.y - gap.y * a.x) / turn;
    if (!(onA >= 0 && onA <= 1 && onB >= 0 && onB <= 1)) return false;
    if (point) {
        point->x = startA.x + onA * a.x;
        point->y = startA.y + onA * a.y;
    }
    return true;
}

bool CheckCollisionCircleLine(Vector2 center, float radius, Vector2 start, Vector2 end) {
    const Vector2 along = {end.x - start.x, end.y - start.y};
    const float dot = (center.x - start.x) * along.x + (center.y - start.y) * along.y;
    const float t = fabsf(along.x) + fabsf(along.y) <= __FLT_EPSILON__
                        ? 0
                        : fminf(fmaxf(dot / (along.x * along.x + along.y * along.y), 0), 1);
    const Vector2 nearest = {start.x + t * along.x, start.y + t * along.y};
    return CheckCollisionCircles(nearest, 0, center, radius);
}

Rectangle GetCollisionRec(Rectangle a, Rectangle b) {
    Rectangle shared = {fmaxf(a.x, b.x), fmaxf(a.y, b.y), 0, 0};
    const Rectangle none = {0, 0, 0, 0};
    shared.width = fminf(a.x + a.width, b.x + b.width) - shared.x;
    shared.height = fminf(a.y + a.height, b.y + b.height) - shared.y;
    return shared.width > 0 && shared.height > 0 ? shared : none;
}
