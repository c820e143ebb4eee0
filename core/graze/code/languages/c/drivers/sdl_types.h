// What SDL 2 and 3 share.

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#ifndef SDL_rect_h_
typedef uint8_t Uint8;
typedef uint16_t Uint16;
typedef uint32_t Uint32;
typedef uint64_t Uint64;
typedef int16_t Sint16;
typedef int32_t Sint32;
typedef struct SDL_Point {
    int x, y;
} SDL_Point;
typedef struct SDL_FPoint {
    float x, y;
} SDL_FPoint;
typedef struct SDL_Rect {
    int x, y, w, h;
} SDL_Rect;
typedef struct SDL_FRect {
    float x, y, w, h;
} SDL_FRect;
#define SDL_min(a, b) ((a) < (b) ? (a) : (b))
#define SDL_max(a, b) ((a) > (b) ? (a) : (b))
#define SDL_clamp(x, least, most) ((x) < (least) ? (least) : (x) > (most) ? (most) : (x))
static bool SDL_RectEmpty(const SDL_Rect* r) {
    return !r || r->w <= 0 || r->h <= 0;
}
static bool SDL_PointInRect(const SDL_Point* p, const SDL_Rect* r) {
    return r->x <= p->x && p->x < r->x + r->w && r->y <= p->y && p->y < r->y + r->h;
}
#endif
typedef struct SDL_Surface {
    int w, h;
} SDL_Surface;
typedef struct SDL_Renderer SDL_Renderer;
typedef struct SDL_Texture SDL_Texture;
typedef struct SDL_Window SDL_Window;

#define SDL_abs abs
#define SDL_fabs fabs
#define SDL_fabsf fabsf
#define SDL_sqrt sqrt
#define SDL_sqrtf sqrtf
#define SDL_pow pow

// The sizes of what two rectangles share are negative where they are apart.
static SDL_Rect graze_shared_rect(const SDL_Rect* a, const SDL_Rect* b) {
    SDL_Rect shared = {SDL_max(a->x, b->x), SDL_max(a->y, b->y), 0, 0};
    shared.w = SDL_min(a->x + a->w, b->x + b->w) - shared.x;
    shared.h = SDL_min(a->y + a->h, b->y + b->h) - shared.y;
    return shared;
}
static SDL_FRect graze_shared_frect(const SDL_FRect* a, const SDL_FRect* b) {
    SDL_FRect shared = {SDL_max(a->x, b->x), SDL_max(a->y, b->y), 0, 0};
    shared.w = SDL_min(a->x + a->w, b->x + b->w) - shared.x;
    shared.h = SDL_min(a->y + a->h, b->y + b->h) - shared.y;
    return shared;
}
