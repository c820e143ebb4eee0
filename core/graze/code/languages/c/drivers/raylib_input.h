// raylib's window is larger than any level.

#ifndef RAYLIB_H
enum {
    KEY_NULL,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_SPACE,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_LEFT_SHIFT,
    KEY_LEFT_CONTROL,
    KEY_A,
    KEY_B,
    KEY_C,
    KEY_D,
    KEY_E,
    KEY_F,
    KEY_G,
    KEY_H,
    KEY_I,
    KEY_J,
    KEY_K,
    KEY_L,
    KEY_M,
    KEY_N,
    KEY_O,
    KEY_P,
    KEY_Q,
    KEY_R,
    KEY_S,
    KEY_T,
    KEY_U,
    KEY_V,
    KEY_W,
    KEY_X,
    KEY_Y,
    KEY_Z
};
#endif

// An adapter holds the arrow keys, and WASD, by the signs of these.
static double graze_keys_x = 0, graze_keys_y = 0;
bool IsKeyDown(int key) {
    return (graze_keys_x < 0 && (key == KEY_LEFT || key == KEY_A)) ||
           (graze_keys_x > 0 && (key == KEY_RIGHT || key == KEY_D)) ||
           (graze_keys_y < 0 && (key == KEY_UP || key == KEY_W)) ||
           (graze_keys_y > 0 && (key == KEY_DOWN || key == KEY_S));
}
bool IsKeyUp(int key) {
    return !IsKeyDown(key);
}
bool IsKeyPressed(int key) {
    return false;
}
bool IsKeyReleased(int key) {
    return false;
}
float GetFrameTime(void) {
    return 1.0f / 64;
}
double GetTime(void) {
    return 0;
}
int GetScreenWidth(void) {
    return 4096;
}
int GetScreenHeight(void) {
    return 4096;
}
