// What the C that is written for a design shares with the C that drives it.
#pragma once

typedef unsigned char u8;
typedef unsigned int u32;
typedef long long i64;

#include "design.h"

#define EXPORT(name) __attribute__((export_name(#name)))
#define APART __attribute__((noinline))
#define INLINE static inline __attribute__((always_inline))

// A word for each 32 bits of a port or register. Then, for each memory, a count of its writes.
extern u32 state[SLOTS];
extern const char port_list[];  // JSON: for each port, its first slot, its width, and if it is an input
extern const int port_list_length;

void settle(void);  // lets the outputs follow a change of the inputs
void step(void);    // one rising edge, which takes the inputs as they are

INLINE u32 pick(u32 select, u32 high, u32 low) { return select ? high : low; }

#define WRITE(enable, word, count, data) ((enable) ? *(word) = (data), ++*(count) : 0)

// A faster way through SPAN clocks, for some states only: see translate/loops.py.
enum { SPAN = 16 };
typedef struct {
    int (*enter)(void);       // whether it suits the state. Needed again after any other change
    int (*span)(u8* pixels);  // gives whether it could; if not, nothing has changed
} Loop;
extern const Loop loops[];  // the last is empty

// A span notes what it overwrites, since it may turn out to be wrong.
static struct {
    u32 *word, was;
} overwritten[SPAN * WRITE_PORTS + 1];

INLINE u32 try_write(u32 written, u32* word, u32 data) {
    overwritten[written].word = word;
    overwritten[written].was = *word;
    *word = data;
    return written + 1;
}

#define TRY_WRITE(enable, word, count, data) ((enable) ? written = try_write(written, word, data) : 0)

static inline int undo(u32 written) {
    while (written--) *overwritten[written].word = overwritten[written].was;
    return 0;
}
