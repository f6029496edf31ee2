// A PS/2 keyboard at its two pins. It sends scan codes, gives way to the host, and takes commands.
#pragma once

#include "core.h"

enum { STEPS_PER_BIT = 4, FRAME_BITS = 11, GAP_STEPS = 4 };
enum { SELF_TEST_PASSED = 0xAA, ECHO = 0xEE, IDENTIFY = 0xF2 };
enum { ACKNOWLEDGE = 0xFA, RESEND = 0xFE, RESET = 0xFF };
enum { MOST_CODES = 4096, ROOM_FOR_ANSWERS = 64, MOST_COMMANDS = 1 << 16 };

typedef struct {
    u8 count, bytes[3];
} Code;

static u32 keyboard_clk = 1, keyboard_data = 1;  // 0 pulls the line low
static Code codes[MOST_CODES];  // a ring of those to send; one that the host cuts short starts again
static u32 first_code, code_count, bytes_sent;
static u8 commands[MOST_COMMANDS];  // what the host has sent
static u32 command_count;
static enum { RESTING, SENDING, RECEIVING } doing;
static int steps, quiet_steps = GAP_STEPS;
static u32 frame;
static u8 last_sent = SELF_TEST_PASSED;

static int keyboard_finished(void) {
    return doing == RESTING && !code_count && quiet_steps >= GAP_STEPS;
}

// Gives whether there was room.
static int queue(Code code) {
    if (code_count >= MOST_CODES - ROOM_FOR_ANSWERS) return 0;
    codes[(first_code + code_count++) % MOST_CODES] = code;
    return 1;
}

static u32 framed(u8 byte) { return byte << 1 | !__builtin_parity(byte) << 9 | 1 << 10; }

static void stop(void) {
    doing = RESTING;
    keyboard_clk = keyboard_data = 1;
    steps = quiet_steps = 0;
}

static void rest(u32 host_clk, u32 host_data) {
    if (host_clk) {
        quiet_steps = bytes_sent = 0;
    } else if (host_data) {
        doing = RECEIVING;
        frame = 0;
    } else if (quiet_steps < GAP_STEPS) {
        ++quiet_steps;
    } else if (code_count) {
        doing = SENDING;
        frame = framed(codes[first_code].bytes[bytes_sent]);
    }
}

// The data changes a step before the clock falls.
static void send(void) {
    const int bit = steps / STEPS_PER_BIT, phase = steps % STEPS_PER_BIT;
    keyboard_data = frame >> bit & 1;
    keyboard_clk = phase == 0 || phase == 3;
    if (++steps < STEPS_PER_BIT * FRAME_BITS) return;
    last_sent = codes[first_code].bytes[bytes_sent];
    if (++bytes_sent == codes[first_code].count) {
        first_code = (first_code + 1) % MOST_CODES;
        --code_count;
        bytes_sent = 0;
    }
    stop();
}

static Code answer(u8 command) {
    switch (command) {
        case RESET: return (Code){2, {ACKNOWLEDGE, SELF_TEST_PASSED}};
        case RESEND: return (Code){1, {last_sent}};
        case ECHO: return (Code){1, {ECHO}};
        case IDENTIFY: return (Code){3, {ACKNOWLEDGE, 0xAB, 0x83}};
        default: return (Code){1, {ACKNOWLEDGE}};
    }
}

// Ten pulses read a bit each as they rise. The data is held low around an eleventh.
static void receive(u32 line) {
    const int pulse = steps / STEPS_PER_BIT + 1, phase = steps % STEPS_PER_BIT;
    keyboard_data = pulse < FRAME_BITS;
    keyboard_clk = phase == 0 || phase == 3;
    if (phase == 3 && pulse < FRAME_BITS) frame |= line << pulse;
    if (++steps <= STEPS_PER_BIT * FRAME_BITS) return;
    const u8 command = frame >> 1;
    const int sound = frame == framed(command);
    if (sound && command_count < MOST_COMMANDS) commands[command_count++] = command;
    first_code = (first_code - 1) % MOST_CODES;
    codes[first_code] = sound ? answer(command) : (Code){1, {RESEND}};
    code_count += code_count < MOST_CODES;
    bytes_sent = 0;
    stop();
}

// Moves on by a quarter of a bit, given which lines the host pulls low.
static void keyboard_step(u32 host_clk, u32 host_data) {
    if (doing == RESTING) {
        rest(host_clk, host_data);
    } else if (host_clk && steps <= STEPS_PER_BIT * (FRAME_BITS - 1) + 1) {
        stop();
    } else if (doing == SENDING) {
        send();
    } else {
        receive(!host_data);
    }
}
