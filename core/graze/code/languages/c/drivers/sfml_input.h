// An adapter holds the arrow keys, and WASD, by the signs of these.
static double graze_keys_x = 0, graze_keys_y = 0;

namespace sf {
struct Keyboard {
    enum Key {
        Left,
        Right,
        Up,
        Down,
        Space,
        Enter,
        Return,
        Escape,
        LShift,
        LControl,
        A,
        B,
        C,
        D,
        E,
        F,
        G,
        H,
        I,
        J,
        K,
        L,
        M,
        N,
        O,
        P,
        Q,
        R,
        S,
        T,
        U,
        V,
        W,
        X,
        Y,
        Z
    };
    static bool isKeyPressed(Key key) {
        return (graze_keys_x < 0 && (key == Left || key == A)) ||
               (graze_keys_x > 0 && (key == Right || key == D)) ||
               (graze_keys_y < 0 && (key == Up || key == W)) ||
               (graze_keys_y > 0 && (key == Down || key == S));
    }
};
}  // namespace sf
