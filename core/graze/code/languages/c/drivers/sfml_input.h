// In SFML, nothing is ever pressed.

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
    static bool isKeyPressed(Key) { return false; }
};
}  // namespace sf
