// The rectangles of SDL 3, in which those of floats include their edges.

#ifndef SDL_rect_h_
static bool SDL_RectEmptyFloat(const SDL_FRect* r) {
    return !r || r->w < 0 || r->h < 0;
}
static bool SDL_PointInRectFloat(const SDL_FPoint* p, const SDL_FRect* r) {
    return r->x <= p->x && p->x <= r->x + r->w && r->y <= p->y && p->y <= r->y + r->h;
}
#endif

bool SDL_GetRectIntersection(const SDL_Rect* a, const SDL_Rect* b, SDL_Rect* result) {
    *result = graze_shared_rect(a, b);
    return !SDL_RectEmpty(result);
}
bool SDL_GetRectIntersectionFloat(const SDL_FRect* a, const SDL_FRect* b, SDL_FRect* result) {
    *result = graze_shared_frect(a, b);
    return !SDL_RectEmptyFloat(result);
}
bool SDL_HasRectIntersection(const SDL_Rect* a, const SDL_Rect* b) {
    SDL_Rect shared;
    return SDL_GetRectIntersection(a, b, &shared);
}
bool SDL_HasRectIntersectionFloat(const SDL_FRect* a, const SDL_FRect* b) {
    SDL_FRect shared;
    return SDL_GetRectIntersectionFloat(a, b, &shared);
}
