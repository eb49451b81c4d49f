/* Vectors of 128 bits, and the few operations on them that C has no operator for.
 * The plain loops are for the learner, which is compiled for the machine that it runs on. */
#ifndef LANES_H
#define LANES_H

#include <stdint.h>

typedef int8_t Bytes __attribute__((vector_size(16), aligned(1), may_alias));
typedef int16_t Shorts __attribute__((vector_size(16), aligned(1), may_alias));
typedef int32_t Ints __attribute__((vector_size(16), aligned(1), may_alias));
typedef uint64_t Longs __attribute__((vector_size(16), aligned(1), may_alias));

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

/* A bit for each lane in which a comparison held. */
static inline unsigned true_bytes(Bytes held) { return wasm_i8x16_bitmask(held); }

static inline Shorts widened(const int8_t *bytes) { return wasm_i16x8_load8x8(bytes); }

/* The products of the lanes, added in pairs. */
static inline Ints dot_pairs(Shorts a, Shorts b) { return wasm_i32x4_dot_i16x8(a, b); }

/* The lanes of both, each held to the range of a short. */
static inline Shorts narrowed(Ints low, Ints high) { return wasm_i16x8_narrow_i32x4(low, high); }

static inline Shorts clamped_to_byte(Shorts values) {
    return wasm_i16x8_min(wasm_i16x8_max(values, wasm_i16x8_splat(0)), wasm_i16x8_splat(255));
}

#else

static inline int clamped(int value, int low, int high) { return value < low ? low : value > high ? high : value; }

static inline unsigned true_bytes(Bytes held) {
    unsigned bits = 0;
    for (int lane = 0; lane < 16; lane++) bits |= (held[lane] & 1) << lane;
    return bits;
}

static inline Shorts widened(const int8_t *bytes) {
    Shorts shorts = {0};
    for (int lane = 0; lane < 8; lane++) shorts[lane] = bytes[lane];
    return shorts;
}

static inline Ints dot_pairs(Shorts a, Shorts b) {
    Ints sums = {0};
    for (int lane = 0; lane < 8; lane++) sums[lane / 2] += a[lane] * b[lane];
    return sums;
}

static inline Shorts narrowed(Ints low, Ints high) {
    Shorts shorts = {0};
    for (int lane = 0; lane < 8; lane++) shorts[lane] = clamped((lane < 4 ? low : high)[lane % 4], INT16_MIN, INT16_MAX);
    return shorts;
}

static inline Shorts clamped_to_byte(Shorts values) {
    for (int lane = 0; lane < 8; lane++) values[lane] = clamped(values[lane], 0, 255);
    return values;
}

#endif
#endif
