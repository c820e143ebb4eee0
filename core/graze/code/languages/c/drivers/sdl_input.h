// SDL's clock stands still.

enum {
    SDL_SCANCODE_LEFT,
    SDL_SCANCODE_RIGHT,
    SDL_SCANCODE_UP,
    SDL_SCANCODE_DOWN,
    SDL_SCANCODE_SPACE,
    SDL_SCANCODE_RETURN,
    SDL_SCANCODE_ESCAPE,
    SDL_SCANCODE_LSHIFT,
    SDL_SCANCODE_LCTRL,
    SDL_SCANCODE_A,
    SDL_SCANCODE_B,
    SDL_SCANCODE_C,
    SDL_SCANCODE_D,
    SDL_SCANCODE_E,
    SDL_SCANCODE_F,
    SDL_SCANCODE_G,
    SDL_SCANCODE_H,
    SDL_SCANCODE_I,
    SDL_SCANCODE_J,
    SDL_SCANCODE_K,
    SDL_SCANCODE_L,
    SDL_SCANCODE_M,
    SDL_SCANCODE_N,
    SDL_SCANCODE_O,
    SDL_SCANCODE_P,
    SDL_SCANCODE_Q,
    SDL_SCANCODE_R,
    SDL_SCANCODE_S,
    SDL_SCANCODE_T,
    SDL_SCANCODE_U,
    SDL_SCANCODE_V,
    SDL_SCANCODE_W,
    SDL_SCANCODE_X,
    SDL_SCANCODE_Y,
    SDL_SCANCODE_Z
};

// An adapter holds the arrow keys, and WASD, by the signs of these.
static double graze_keys_x = 0, graze_keys_y = 0;
static const Uint8* SDL_GetKeyboardState(int* count) {
    static unsigned char keys[512];
    keys[SDL_SCANCODE_LEFT] = keys[SDL_SCANCODE_A] = graze_keys_x < 0;
    keys[SDL_SCANCODE_RIGHT] = keys[SDL_SCANCODE_D] = graze_keys_x > 0;
    keys[SDL_SCANCODE_UP] = keys[SDL_SCANCODE_W] = graze_keys_y < 0;
    keys[SDL_SCANCODE_DOWN] = keys[SDL_SCANCODE_S] = graze_keys_y > 0;
    return keys;
}
static Uint32 SDL_GetTicks(void) {
    return 0;
}
