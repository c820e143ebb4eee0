// The little of windows.h that collision code takes for granted.

#define TRUE 1
#define FALSE 0
#define WINAPI
#define CALLBACK
typedef int BOOL;
typedef int INT;
typedef int LONG;
typedef unsigned int UINT;
typedef unsigned int DWORD;
typedef float FLOAT;
typedef struct tagPOINT {
    LONG x, y;
} POINT;
typedef struct tagRECT {
    LONG left, top, right, bottom;
} RECT;

static BOOL PtInRect(const RECT* box, POINT point) {
    return box->left <= point.x && point.x < box->right && box->top <= point.y &&
           point.y < box->bottom;
}

static BOOL IntersectRect(RECT* result, const RECT* a, const RECT* b) {
    const RECT shared = {a->left > b->left ? a->left : b->left, a->top > b->top ? a->top : b->top,
                         a->right < b->right ? a->right : b->right,
                         a->bottom < b->bottom ? a->bottom : b->bottom};
    const RECT none = {0, 0, 0, 0};
    const BOOL meets = shared.left < shared.right && shared.top < shared.bottom;
    *result = meets ? shared : none;
    return meets;
}

#ifdef __cplusplus
// They are macros there, which would break the standard headers here.
template <class A, class B>
auto min(const A& a, const B& b) {
    return a < b ? +a : +b;
}
template <class A, class B>
auto max(const A& a, const B& b) {
    return a > b ? +a : +b;
}
#else
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
