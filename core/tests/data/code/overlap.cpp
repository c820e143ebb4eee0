#include <iostream>

struct Rect {
    float x, y, w, h;
};

bool overlaps(const Rect& a, const Rect& b) {
    return a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;
}

int main() {
    std::cout << overlaps({0, 0, 2, 2}, {1, 1, 2, 2}) << "\n";
}
