// The rectangles of SDL 2. They need no library, even where the real header is installed.

#ifndef SDL_rect_h_
typedef int SDL_bool;
#define SDL_FALSE 0
#define SDL_TRUE 1
static bool SDL_FRectEmpty(const SDL_FRect* r) {
    return !r || r->w <= 0 || r->h <= 0;
}
static bool SDL_PointInFRect(const SDL_FPoint* p, const SDL_FRect* r) {
    return r->x <= p->x && p->x < r->x + r->w && r->y <= p->y && p->y < r->y + r->h;
}
#endif

SDL_bool SDL_IntersectRect(const SDL_Rect* a, const SDL_Rect* b, SDL_Rect* result) {
    if (SDL_RectEmpty(a) || SDL_RectEmpty(b)) {
        result->w = result->h = 0;
        return SDL_FALSE;
    }
    *result = graze_shared_rect(a, b);
    return SDL_RectEmpty(result) ? SDL_FALSE : SDL_TRUE;
}
SDL_bool SDL_IntersectFRect(const SDL_FRect* a, const SDL_FRect* b, SDL_FRect* result) {
    if (SDL_FRectEmpty(a) || SDL_FRectEmpty(b)) {
        result->w = result->h = 0;
        return SDL_FALSE;
    }
    *result = graze_shared_frect(a, b);
    return SDL_FRectEmpty(result) ? SDL_FALSE : SDL_TRUE;
}
SDL_bool SDL_HasIntersection(const SDL_Rect* a, const SDL_Rect* b) {
    SDL_Rect shared;
    return SDL_IntersectRect(a, b, &shared);
}
SDL_bool SDL_HasIntersectionF(const SDL_FRect* a, const SDL_FRect* b) {
    SDL_FRect shared;
    return SDL_IntersectFRect(a, b, &shared);
}
