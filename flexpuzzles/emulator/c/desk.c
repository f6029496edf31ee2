// A core between a keyboard and a monitor: the driver behind machine.py and the web page.
// docs/emulator.md describes what it exports.
#include "keyboard.h"
#include "monitor.h"
#include "pins.h"

// A core need not have these ports.
#define NO_PIN (-1)
#ifndef PIN_reset
#define PIN_reset NO_PIN
#endif
#ifndef PIN_ps2_clk
#define PIN_ps2_clk NO_PIN
#endif
#ifndef PIN_ps2_data
#define PIN_ps2_data NO_PIN
#endif
#ifndef PIN_ps2_clk_pull
#define PIN_ps2_clk_pull NO_PIN
#endif
#ifndef PIN_ps2_data_pull
#define PIN_ps2_data_pull NO_PIN
#endif
#ifndef PIN_busy
#define PIN_busy NO_PIN
#endif
#ifndef PIN_digit1
#define PIN_digit1 NO_PIN
#endif
#ifndef PIN_digit2
#define PIN_digit2 NO_PIN
#endif
#ifndef PIN_switches
#define PIN_switches NO_PIN
#endif
#ifndef PIN_button2
#define PIN_button2 NO_PIN
#endif

enum { RESET_CLOCKS = 3, QUARTER_BIT_CLOCKS = 504 };  // a keyboard's clock of 12.5 kHz
enum { FOR_EVER, IDLE, SENT, FRAME };                 // what a run may end on

static int step_clocks = QUARTER_BIT_CLOCKS, until_step = 1;
static u32 frames_before;
static const Loop* entered;  // the loop that is known to suit the state, if any
static i64 spans;

// While it is on, a word for each clock: bit n is the port in slot n, if that has one bit.
enum { TRACE_CLOCKS = 1 << 16 };
static u32 trace[TRACE_CLOCKS], traced = TRACE_CLOCKS;

static void note(const u8* colours, int count) {
    u32 others = 0;
    for (int pin = 0; pin < PORT_SLOTS && pin < 32; ++pin)
        if (pin != PIN_red && pin != PIN_green && pin != PIN_blue) others |= (state[pin] & 1) << pin;
    for (; count > 0 && traced < TRACE_CLOCKS; --count, ++colours) {
        const u32 red = *colours >> 2, green = *colours >> 1 & 1, blue = *colours & 1;
        trace[traced++] = others | red << PIN_red % 32 | green << PIN_green % 32 | blue << PIN_blue % 32;
    }
}

INLINE u32 get(int pin) { return pin == NO_PIN ? 0 : state[pin]; }

INLINE void set(int pin, u32 value) {
    if (pin == NO_PIN || state[pin] == value) return;
    state[pin] = value;
    entered = 0;
}

INLINE void set_lines(u32 clk, u32 data) {
    set(PIN_ps2_clk, clk && !get(PIN_ps2_clk_pull));
    set(PIN_ps2_data, data && !get(PIN_ps2_data_pull));
}

static void one_clock(void) {
    step();
    entered = 0;
    const u8 colour = state[PIN_red] * 4 + state[PIN_green] * 2 + state[PIN_blue];
    watch(++clocks, state[PIN_hsync], state[PIN_vsync], &colour, 1);
    if (traced < TRACE_CLOCKS) note(&colour, 1);
}

// Gives whether one of the loops could take the next SPAN clocks.
INLINE int many_clocks(void) {
    for (const Loop* loop = loops; !entered; ++loop) {
        if (!loop->enter) return 0;
        if (loop->enter()) entered = loop;
    }
    u8 colours[SPAN];
    if (!entered->span(colours)) {
        entered = 0;
        return 0;
    }
    watch(clocks + 1, state[PIN_hsync], state[PIN_vsync], colours, SPAN);
    if (traced < TRACE_CLOCKS) note(colours, SPAN);
    clocks += SPAN;
    ++spans;
    return 1;
}

// Whether nothing outside the core will stir in the next SPAN clocks, nor a frame end.
INLINE int calm(void) {
    if (beam_x % SPAN != SPAN - 1 || (beam_x == LINE_PIXELS - 1 && beam_y == HEIGHT - 1)) return 0;
    if (until_step > SPAN) return 1;
    return keyboard_finished() && !get(PIN_ps2_clk_pull) && !get(PIN_ps2_data_pull);
}

INLINE int reached(int end) {
    switch (end) {
        case IDLE: return !get(PIN_busy);
        case SENT: return keyboard_finished();
        case FRAME: return frames_drawn > frames_before;
        default: return 0;
    }
}

// Gives whether `end` came within `limit` clocks.
EXPORT(run_until) int run_until(int end, int limit) {
    frames_before = frames_begun;
    while (limit > 0 && !reached(end)) {
        if (limit >= SPAN && calm()) {
            set_lines(keyboard_clk, keyboard_data);
            if (many_clocks()) {
                limit -= SPAN;
                for (until_step -= SPAN; until_step <= 0;) until_step += step_clocks;
                continue;
            }
        }
        if (--until_step == 0) {
            until_step = step_clocks;
            keyboard_step(get(PIN_ps2_clk_pull), get(PIN_ps2_data_pull));
        }
        set_lines(keyboard_clk, keyboard_data);
        one_clock();
        --limit;
    }
    return reached(end);
}

EXPORT(run) void run(int count) { run_until(FOR_EVER, count); }

EXPORT(trace) u32* run_traced(int count) {
    traced = 0;
    run(count);
    traced = TRACE_CLOCKS;
    return trace;
}

// Stands in for the keyboard.
EXPORT(drive) void drive(u32 clk, u32 data, int count) {
    while (count > 0) {
        set_lines(clk, data);
        if (count >= SPAN && beam_x % SPAN == SPAN - 1 && many_clocks()) {
            count -= SPAN;
        } else {
            one_clock();
            --count;
        }
    }
}

// After an input has been written from outside.
EXPORT(settle) void let_settle(void) {
    entered = 0;
    settle();
}

static void set_pin(int pin, u32 value) {
    set(pin, value);
    settle();
}

EXPORT(reset) void press_reset(void) {
    set_pin(PIN_reset, 1);
    run(RESET_CLOCKS);
    set_pin(PIN_reset, 0);
}

EXPORT(power_on) void power_on(void) { press_reset(); }
EXPORT(set_keyboard_step) void set_keyboard_step(int quarter_bit) { step_clocks = quarter_bit; }

// Up to three bytes, the first lowest.
EXPORT(queue) int queue_bytes(u32 bytes, int count) {
    return queue((Code){count, {bytes, bytes >> 8, bytes >> 16}});
}

EXPORT(key_down) int key_down(u32 code) {
    return queue(code >> 8 ? (Code){2, {code >> 8, code}} : (Code){1, {code}});
}

EXPORT(key_up) int key_up(u32 code) {
    return queue(code >> 8 ? (Code){3, {code >> 8, 0xF0, code}} : (Code){2, {0xF0, code}});
}

EXPORT(keys_waiting) int keys_waiting(void) { return code_count; }
EXPORT(commands) u8* get_commands(void) { return commands; }
EXPORT(command_count) int get_command_count(void) { return command_count; }
EXPORT(busy) u32 get_busy(void) { return get(PIN_busy); }
EXPORT(digit) u32 get_digit(int right) { return right ? get(PIN_digit2) : get(PIN_digit1); }
EXPORT(set_switches) void set_switches(u32 bits) { set_pin(PIN_switches, bits & 255); }
EXPORT(set_button2) void set_button2(u32 pressed) { set_pin(PIN_button2, pressed != 0); }

EXPORT(parts) int get_parts(void) {
    return (PIN_digit1 != NO_PIN) | (PIN_digit2 != NO_PIN) << 1 | (PIN_switches != NO_PIN) << 2 |
           (PIN_button2 != NO_PIN) << 3;
}

EXPORT(screen) void* get_screen(void) { return screen; }
EXPORT(picture) void* get_picture(void) { return picture; }
EXPORT(frames) u32 get_frames(void) { return frames_drawn; }
EXPORT(faults) double get_faults(void) { return faults; }
EXPORT(fast_clocks) double get_fast_clocks(void) { return spans * SPAN; }

EXPORT(slots) int get_slots(void) { return SLOTS; }

// For translate/loops.py: after `gap` clocks and more, the state at the start of a span, the bits
// that change during it, and the state at its end.
EXPORT(sample) u32* sample(int gap) {
    static u32 found[3][SLOTS];
    run(gap);
    run(SPAN - 1 - beam_x % SPAN);
    for (int i = 0; i < SLOTS; ++i) found[0][i] = state[i], found[1][i] = 0;
    for (int clock = 0; clock < SPAN; ++clock) {
        run(1);
        for (int i = 0; i < SLOTS; ++i) found[1][i] |= found[0][i] ^ state[i];
    }
    __builtin_memcpy(found[2], state, sizeof state);
    return *found;
}
