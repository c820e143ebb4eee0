// How Graze makes the values that a C or C++ function takes. An adapter may use these too.

#ifndef GRAZE_ROOM
#define GRAZE_ROOM(bytes) __builtin_malloc(bytes)
#endif

/// Copies items into an array that is a field, which must have room for any of Graze's polygons.
#define GRAZE_FILL(field, items, count)                                     \
    ({                                                                      \
        __typeof__(&(field)[0]) graze_items = (items);                      \
        for (int graze_i = 0; graze_i < (count); ++graze_i) {               \
            if (graze_i >= (int)(sizeof(field) / sizeof((field)[0]))) {     \
                GRAZE_NO_ROOM("`" #field "` has no room for this polygon"); \
            }                                                               \
            (field)[graze_i] = graze_items[graze_i];                        \
        }                                                                   \
    })
#ifndef GRAZE_NO_ROOM
#define GRAZE_NO_ROOM(message) __builtin_abort()
#endif

#ifdef __cplusplus

#include <new>
#include <type_traits>

/// It takes the place of a field whose type is missing. Nothing can be read from it.
struct GrazeUnknown {
    GrazeUnknown() = default;
    template <class... GrazeAny>
    GrazeUnknown(const GrazeAny&...) {}
};

template <class GrazeMade>
GrazeMade graze_blank();

/// Graze gives each class a constructor that takes one of these, and does nothing.
struct GrazeBlankTag {
    using GrazeBlanks = void;

    template <class GrazeMade, class = void>
    struct Suits : std::false_type {};
    template <class GrazeMade>
    struct Suits<GrazeMade, std::void_t<typename GrazeMade::GrazeMadeBlank>>
        : std::is_same<GrazeMade, typename GrazeMade::GrazeMadeBlank> {};

    template <class GrazeMade>
    GrazeMade blank() const {
        return graze_blank<GrazeMade>();
    }
    template <class GrazeMade>
    auto base() const {
        if constexpr (Suits<GrazeMade>::value) {
            return *this;
        } else {
            return graze_blank<GrazeMade>();
        }
    }
};

/// An object of any class, made with no constructor that could load an image.
template <class GrazeMade>
GrazeMade graze_blank() {
    using GrazePlain = std::remove_cv_t<std::remove_reference_t<GrazeMade>>;
    if constexpr (std::is_reference_v<GrazeMade>) {
        alignas(64) static char graze_zeros[4096];
        return *reinterpret_cast<GrazePlain*>(graze_zeros);
    } else if constexpr (GrazeBlankTag::Suits<GrazePlain>::value) {
        return GrazePlain(GrazeBlankTag());
    } else if constexpr (std::is_default_constructible_v<GrazePlain>) {
        return GrazePlain();
    } else {
        alignas(GrazePlain) char graze_zeros[sizeof(GrazePlain)] = {};
        return static_cast<GrazePlain&&>(*reinterpret_cast<GrazePlain*>(graze_zeros));
    }
}

/// A field that is const, or whose type cannot be assigned to, is made again in its place.
template <class GrazeField, class GrazeValue>
void graze_set(const GrazeField& graze_field, GrazeValue&& graze_value) {
    new (const_cast<GrazeField*>(&graze_field)) GrazeField(static_cast<GrazeValue&&>(graze_value));
}

/// A pointer to a copy that outlasts the call.
template <class GrazeValue>
GrazeValue* graze_kept(GrazeValue graze_value) {
    return new (GRAZE_ROOM(sizeof(GrazeValue))) GrazeValue(static_cast<GrazeValue&&>(graze_value));
}

/// For a parameter that points to a pointer. It lasts as long as the call.
template <class GrazeValue>
GrazeValue** graze_address_of(GrazeValue*&& graze_pointer) {
    return &graze_pointer;
}
#define GRAZE_POINTER_TO(value) graze_address_of(&(value))

/// What a getter returns, where Graze gives it a value and does not run it.
template <class GrazeResult>
struct GrazeGiven {
    using GrazeValue = std::remove_cv_t<std::remove_reference_t<GrazeResult>>;
    GrazeValue* graze_value = nullptr;

    void operator=(GrazeValue graze_new_value) {
        graze_value = graze_kept(static_cast<GrazeValue&&>(graze_new_value));
    }
    GrazeValue& value() const {
        if (!graze_value) GRAZE_NO_ROOM("it calls a getter of an object that Graze did not make");
        return *graze_value;
    }
};

/// `GrazeShared() << value` is a smart pointer that never frees the value.
struct GrazeShared {
    template <class GrazeValue>
    struct Of {
        GrazeValue* graze_value;

        template <class GrazePointer, class = typename GrazePointer::weak_type>
        operator GrazePointer() const {
            return GrazePointer(GrazePointer(), graze_value);
        }
        template <class GrazePointer, class = typename GrazePointer::deleter_type>
        operator GrazePointer&() const {
            return *new (GRAZE_ROOM(sizeof(GrazePointer)))
                std::remove_const_t<GrazePointer>(graze_value);
        }
    };

    template <class GrazeValue>
    Of<GrazeValue> operator<<(GrazeValue& graze_value) const {
        return {&graze_value};
    }
};

#else

typedef struct {
    void* graze_nothing;
} GrazeUnknown;

#define GRAZE_POINTER_TO(value) (&(__typeof__(&(value))){&(value)})

#define graze_kept(...)                                                                          \
    ({                                                                                           \
        __auto_type graze_value = (__VA_ARGS__);                                                 \
        (__typeof__(&graze_value))__builtin_memcpy(GRAZE_ROOM(sizeof graze_value), &graze_value, \
                                                   sizeof graze_value);                          \
    })

#endif
