// What the bindings of a user's C or C++ function are made from. Every name here begins with
// "graze", since the user's code shares its scope.

void graze_out(double graze_number);
void graze_text(const char* graze_letters);
void* graze_scratch(unsigned long graze_bytes);
void graze_stop(int graze_line, const char* graze_cause);

#define GRAZE_ROOM(bytes) graze_scratch(bytes)
#define GRAZE_NO_ROOM(message) graze_stop(0, "GrazeLack: " message)

static inline void graze_truth(int graze_value) {
    graze_out(graze_value ? 2 : 1);
}

static inline void graze_number(double graze_value) {
    graze_out(3);
    graze_out(graze_value);
}

static inline void graze_table(int graze_count) {
    graze_out(5);
    graze_out(graze_count);
}

/// Keeps the compiler from dropping a call whose result is not used.
#define GRAZE_KEEP(value) __asm__ volatile("" : : "g"(&(value)) : "memory")

#define GRAZE_ARRAY(Element, origin, place, counter, each)                            \
    ({                                                                                \
        const int graze_start = (origin) + (int)v[(origin) + (place)];                \
        Element* graze_all =                                                          \
            (Element*)graze_scratch(sizeof(Element) * (unsigned long)v[graze_start]); \
        for (int graze_i = 0, counter = graze_start + 1; graze_i < v[graze_start];    \
             ++graze_i, counter += 2)                                                 \
            graze_all[graze_i] = each;                                                \
        graze_all;                                                                    \
    })

#ifdef __cplusplus

#include <exception>
#include <type_traits>
#include <utility>

#define GRAZE_AUTO auto

#define GRAZE_CATCHING(...)                       \
    try {                                         \
        __VA_ARGS__                               \
    } catch (const std::exception& graze_error) { \
        graze_out(-1), graze_out(0);              \
        graze_text(graze_error.what());           \
    }

template <class GrazeList, class GrazeMake>
GrazeList graze_list(const double* graze_v, int graze_o, int graze_place, GrazeMake graze_make) {
    const int graze_start = graze_o + static_cast<int>(graze_v[graze_o + graze_place]);
    GrazeList graze_all;
    for (int graze_i = 0; graze_i < graze_v[graze_start]; ++graze_i)
        graze_all.push_back(graze_make(graze_start + 1 + 2 * graze_i));
    return graze_all;
}

template <class GrazeValue>
void graze_put(const GrazeValue& graze_value);

template <class GrazeValue>
void graze_items(const GrazeValue* graze_first, unsigned long graze_count) {
    graze_table(graze_count < 8 ? graze_count : 8);
    for (unsigned long graze_i = 0; graze_i < graze_count && graze_i < 8; ++graze_i) {
        graze_text("");
        if constexpr (std::is_pointer_v<GrazeValue>) {
            graze_truth(graze_first[graze_i] != nullptr);
        } else {
            graze_put(graze_first[graze_i]);
        }
    }
}

/// The bindings specialise it for each of the user's structs.
template <class GrazeValue>
void graze_put(const GrazeValue& graze_value) {
    if constexpr (std::is_same_v<GrazeValue, bool>) {
        graze_truth(graze_value);
    } else if constexpr (std::is_arithmetic_v<GrazeValue> || std::is_enum_v<GrazeValue>) {
        graze_number(static_cast<double>(graze_value));
    } else if constexpr (std::is_convertible_v<GrazeValue, const char*>) {
        const char* const graze_letters = graze_value;
        graze_letters ? (graze_out(4), graze_text(graze_letters)) : graze_out(0);
    } else if constexpr (requires { graze_text(graze_value.c_str()); }) {
        graze_out(4), graze_text(graze_value.c_str());
    } else if constexpr (std::is_array_v<GrazeValue>) {
        graze_items(graze_value, std::extent_v<GrazeValue>);
    } else if constexpr (requires { graze_value.data()[graze_value.size()]; }) {
        graze_items(graze_value.data(), graze_value.size());
    } else if constexpr (requires {
                             *graze_value;
                             !graze_value;
                         }) {
        graze_value ? graze_put(*graze_value) : graze_out(0);
    } else if constexpr (requires { std::tuple_size<GrazeValue>::value; }) {
        graze_table(std::tuple_size<GrazeValue>::value);
        [&]<std::size_t... graze_i>(std::index_sequence<graze_i...>) {
            using std::get;
            ((graze_text(""), graze_put(get<graze_i>(graze_value))), ...);
        }
        (std::make_index_sequence<std::tuple_size<GrazeValue>::value>());
    } else if constexpr (requires { graze_value.operator double(); }) {
        graze_number(graze_value.operator double());
    } else if constexpr (requires { graze_value.operator float(); }) {
        graze_number(graze_value.operator float());
    } else {
        graze_out(6);
        graze_text("value of another type");
    }
}

#else

#define GRAZE_AUTO __auto_type

static inline void graze_other(void) {
    graze_out(6);
    graze_text("value of another type");
}

/// The classes of GCC's and Clang's types from 1 to 4 are whole numbers, and 8 is a fraction.
#define GRAZE_IS_A_NUMBER(x) (__builtin_classify_type(x) < 5 || __builtin_classify_type(x) == 8)
#define GRAZE_AS_A_NUMBER(x) __builtin_choose_expr(GRAZE_IS_A_NUMBER(x), (x), 0)
#define graze_put(x)                                                             \
    (!GRAZE_IS_A_NUMBER(x)                   ? graze_other()                     \
     : _Generic((x), _Bool : 1, default : 0) ? graze_truth(GRAZE_AS_A_NUMBER(x)) \
                                             : graze_number(GRAZE_AS_A_NUMBER(x)))

#endif
