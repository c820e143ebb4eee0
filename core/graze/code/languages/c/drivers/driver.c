// Calls a user's C or C++ function for Graze, and is compiled as either. remote_engine.cpp has the
// protocol.

#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

// The bindings define these.
size_t graze_size(void);
void graze_bind(void* arguments, const double* v, int o);
void graze_drop(void* arguments);
void graze_ask(void* arguments);
void graze_run(void* arguments);
/// What to say if a call meets a null pointer. Empty if that is no doing of Graze's.
const char* graze_excuse_for_null(void);

enum { pick_count = 1 << 19, scratch_bytes = 16 << 20 };

static double* reply;
static size_t reply_length = 2;
static size_t reply_room;

void graze_out(double number) {
    if (reply_length >= reply_room) {
        reply_room = 2 * reply_room + 4096;
        reply = (double*)realloc(reply, reply_room * sizeof(double));
    }
    reply[reply_length++] = number;
}

void graze_text(const char* letters) {
    const size_t length = strnlen(letters, 600);
    graze_out((double)length);
    for (size_t i = 0; i < length; ++i) graze_out(letters[i] > 0 ? letters[i] : '?');
}

static double block[scratch_bytes / sizeof(double)] __attribute__((aligned(32)));

#ifdef __cplusplus
/// An object may take the corners that it was given for its own.
void operator delete[](void* memory) noexcept {
    if ((uintptr_t)memory - (uintptr_t)block >= sizeof block) free(memory);
}
void operator delete[](void* memory, size_t) noexcept {
    operator delete[](memory);
}
#endif

/// For lists of corners. It comes round again long after they have been used.
void* graze_scratch(unsigned long bytes) {
    static size_t used;
    const size_t wanted = (bytes / 32 + 1) * 4;
    if (used + wanted > sizeof block / sizeof(double)) used = 0;
    used += wanted;
    return block + used - wanted;
}

static void send_frame(int last) {
    fflush(stdout);
    graze_out(0);
    reply[0] = (double)(--reply_length - 2);
    reply[1] = last;
    for (size_t done = 0; done < reply_length * sizeof(double);) {
        const ssize_t count = write(4, (char*)reply + done, reply_length * sizeof(double) - done);
        if (count <= 0) _exit(0);
        done += (size_t)count;
    }
    reply_length = 2;
}

static void receive(double* numbers, size_t length) {
    for (size_t done = 0; done < length * sizeof(double);) {
        const ssize_t count = read(3, (char*)numbers + done, length * sizeof(double) - done);
        if (count <= 0) _exit(0);
        done += (size_t)count;
    }
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

static jmp_buf* way_out;
static int stopped_at;
static const char* stopped_by;

static void answer_one(void* arguments, const double* v, int o) {
    jmp_buf here;
    way_out = &here;
    // Once something absent has been reached, no later answer can be trusted.
    if (stopped_by == NULL) {
        if (_setjmp(here) == 0) {
            graze_bind(arguments, v, o);
            graze_ask(arguments);
            graze_drop(arguments);
        }
    }
    way_out = NULL;
    if (stopped_by == NULL) return;
    graze_out(-1);
    graze_out(stopped_at);
    graze_text(stopped_by);
}

static void answer(const double* v, size_t count, int one_by_one) {
    void* arguments = malloc(graze_size());
    double due = nanoseconds() + 5e7;
    for (int o = 1; count-- > 0; o += (int)v[o - 1] + 1) {
        answer_one(arguments, v, o);
        if (!one_by_one && nanoseconds() < due) continue;
        send_frame(0);
        due = nanoseconds() + 5e7;
    }
    free(arguments);
}

/// The order is too long for a branch predictor to learn.
static double time_of(const double* v, size_t count, double budget) {
    static uint16_t picks[pick_count];
    static size_t picked_from;
    static size_t next;
    for (uint32_t i = 0, random = 2463534242U; i < pick_count && picked_from != count; ++i) {
        random ^= random << 13U;
        random ^= random >> 17U;
        random ^= random << 5U;
        picks[i] = (uint16_t)(random % count);
    }
    picked_from = count;
    const size_t size = graze_size();
    char* bound = (char*)malloc(count * size);
    int o = 1;
    for (size_t i = 0; i < count; ++i, o += (int)v[o - 1] + 1) graze_bind(bound + i * size, v, o);
    double elapsed = 0;
    size_t calls = 0;
    while (elapsed < budget) {
        calls = 2 * calls + 1;
        const size_t first = next;
        next += calls;
        const double start = nanoseconds();
        for (size_t i = first; i < first + calls; ++i)
            graze_run(bound + picks[i % pick_count] * size);
        elapsed = nanoseconds() - start;
    }
    for (size_t i = 0; i < count; ++i) graze_drop(bound + i * size);
    free(bound);
    return elapsed / (double)calls;
}

static int has_started;

static void serve(void) {
    has_started = 1;
    const int console = dup(1);
    const int nowhere = open("/dev/null", O_WRONLY);
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (send_frame(1);; send_frame(1)) {
        double head[5];
        receive(head, 5);
        double* v = (double*)malloc(((size_t)head[4] + 1) * sizeof(double));
        receive(v, (size_t)head[4]);
        dup2(head[0] == 1 && head[3] == 2 ? console : nowhere, 1);
        if (head[0] == 1) {
            answer(v, (size_t)head[2], head[3] > 0);
        } else if (head[0] == 3) {
            graze_out(1);
            graze_out(3);
            graze_out(time_of(v, (size_t)head[2], head[3]));
        } else {
            graze_out(1);
            graze_out(4);
#ifdef __clang__
            graze_text("Clang " __clang_version__ " -O2");
#else
            graze_text("GCC " __VERSION__ " -O2");
#endif
        }
        free(v);
    }
}

/// Ends a call that has reached something absent. So may the code that gives a global its value.
void graze_stop(int line, const char* cause) {
    stopped_at = line;
    stopped_by = cause;
    if (way_out != NULL) _longjmp(*way_out, 1);
    if (!has_started) serve();
    _exit(1);
}

/// Graze adds one of these below for each function that has no body.
#define GRAZE_ABSENT(name, symbol, line, cause) \
    void name(void) __asm__(symbol);            \
    void name(void) {                           \
        graze_stop(line, "GrazeLack: " cause);  \
    }

static void on_a_bad_address(int number, siginfo_t* fault, void* context) {
    (void)context;
    if ((uintptr_t)fault->si_addr < 65536 && way_out != NULL)
        graze_stop(0, graze_excuse_for_null());
    signal(number, SIG_DFL);
}

int main(void) {
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_sigaction = on_a_bad_address;
    action.sa_flags = SA_SIGINFO | SA_NODEFER;
    if (*graze_excuse_for_null()) sigaction(SIGSEGV, &action, NULL);
    serve();
}
