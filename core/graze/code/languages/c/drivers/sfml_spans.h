// One axis of an SFML rectangle, whose size may be negative.

#include <algorithm>
#include <cmath>

template <class T>
T graze_least(T start, T length) {
    return std::min(start, T(start + length));
}
template <class T>
T graze_most(T start, T length) {
    return std::max(start, T(start + length));
}

template <class T>
bool graze_share(T startA, T lengthA, T startB, T lengthB, T& start, T& length) {
    start = std::max(graze_least(startA, lengthA), graze_least(startB, lengthB));
    const T end = std::min(graze_most(startA, lengthA), graze_most(startB, lengthB));
    length = end - start;
    return start < end;
}
