/* Types and macros common to all generated kernels. Follows the definitions of WIDTH, INDEX and MAX_GROUP_SIZE, and
 * vendor.cl. */

#pragma OPENCL FP_CONTRACT OFF
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define PASTE_TOKENS(first, second) first##second
#define PASTE(first, second) PASTE_TOKENS(first, second)
#define VECTOR(type) PASTE(type, WIDTH)

/* The width is pasted last, because Apple defines each vector type as a macro that would expand inside the name */
#define CONVERT(type) VECTOR(PASTE(convert_, type))
#define AS(type) VECTOR(PASTE(as_, type))
#define VLOAD PASTE(vload, WIDTH)
#define VSTORE PASTE(vstore, WIDTH)

/* Without the hint, Intel's CPU runtime also vectorizes across 16 work-items, which can compile for a minute. */
#if MAX_GROUP_SIZE > 1
#define KERNEL kernel
#else
#define KERNEL kernel __attribute__((vec_type_hint(float16)))
#endif

/* Unaligned vector access to global memory. PoCL's vload and vstore split the access, at a third of the speed. */
#if MAX_GROUP_SIZE > 1
#define LOAD(type, pointer) VLOAD(0, pointer)
#define STORE(type, pointer, vector) VSTORE(vector, 0, pointer)
#else
#define LOAD(type, pointer) (((global struct __attribute__((packed)) { VECTOR(type) lanes; } *) (pointer))->lanes)
#define STORE(type, pointer, vector) (LOAD(type, pointer) = (vector))
#endif

/* EACH_LANE expands to a comma-separated list of f(x, y, lane index, component name). */
#define FIRST_FOUR_LANES(f, x, y) f(x, y, 0, s0), f(x, y, 1, s1), f(x, y, 2, s2), f(x, y, 3, s3)
#if WIDTH == 4
#define EACH_LANE FIRST_FOUR_LANES
#else
#define EACH_LANE(f, x, y) \
	FIRST_FOUR_LANES(f, x, y), f(x, y, 4, s4), f(x, y, 5, s5), f(x, y, 6, s6), f(x, y, 7, s7), f(x, y, 8, s8), \
		f(x, y, 9, s9), f(x, y, 10, sa), f(x, y, 11, sb), f(x, y, 12, sc), f(x, y, 13, sd), f(x, y, 14, se), \
		f(x, y, 15, sf)
#endif

/* The types of the *_params.h headers, which C includes too */
typedef ulong cl_ulong;
typedef long cl_long;

typedef INDEX index;
typedef VECTOR(INDEX) indices;

#define LANE_INDEX(x, y, lane_index, component) lane_index
#define LANE_INDICES ((indices) (EACH_LANE(LANE_INDEX, , )))

#define GATHER_LANE(pointer, offsets, lane_index, component) (pointer)[(offsets).component]
#define GATHER(type, pointer, offsets) ((VECTOR(type))(EACH_LANE(GATHER_LANE, pointer, offsets)))

#define STRIDED_LANE(pointer, stride, lane_index, component) (pointer)[(long) (stride) *lane_index]
#define LOAD_STRIDED(type, pointer, stride) ((VECTOR(type))(EACH_LANE(STRIDED_LANE, pointer, stride)))

/* A load whose alignment IS_ALIGNED gives at run time. A compiler may merge a vload with the aligned load, and so lose
 * the alignment. */
#if MAX_GROUP_SIZE > 1
#define LOAD_CONTIGUOUS(type, pointer) \
	(IS_ALIGNED ? *(global const VECTOR(type) *) (pointer) : LOAD_STRIDED(type, pointer, 1))
#else
#define LOAD_CONTIGUOUS LOAD
#endif

/* Stores the first `lane_count` lanes of `vector`. Both variables must be in scope. */
#define SCATTER_LANE(pointer, offsets, lane_index, component) \
	(lane_index < lane_count ? (pointer)[(offsets).component] = vector.component : 0)
#define SCATTER(pointer, offsets) (EACH_LANE(SCATTER_LANE, pointer, offsets))

/* The first `lane_count` lanes, which are LANE_STRIDE apart. Others load as 0. */
#define LOAD_STRIPE_LANE(pointer, unused, lane_index, component) \
	(lane_index == 0 || lane_index < lane_count ? (pointer)[lane_index * LANE_STRIDE] : 0)
#define LOAD_STRIPE(type, pointer) ((VECTOR(type))(EACH_LANE(LOAD_STRIPE_LANE, pointer, )))
#define STORE_STRIPE_LANE(pointer, unused, lane_index, component) \
	(lane_index == 0 || lane_index < lane_count ? (pointer)[lane_index * LANE_STRIDE] = vector.component : 0)
#define STORE_STRIPE(pointer) (EACH_LANE(STORE_STRIPE_LANE, pointer, ))

#define STRIDED_STORE_LANE(pointer, stride, lane_index, component) \
	(pointer)[(long) (stride) *lane_index] = vector.component
#define STORE_STRIDED(pointer, stride) (EACH_LANE(STRIDED_STORE_LANE, pointer, stride))

/* Stores the first `lane_count` lanes of `vector`, fewer than 16, with one branch for each bit of the count. */
#define STORE_LANES_IF(type, count, lanes) \
	if (lane_count & count) { \
		((global struct __attribute__((packed)) { PASTE(type, count) part; } *) tail)->part = lanes; \
		tail += count; \
	}
#define STORE_FIRST_LANES(type, pointer) \
	global type *tail = pointer; \
	const PASTE(type, 8) last8 = lane_count & 8 ? vector.hi : vector.lo; \
	const PASTE(type, 4) last4 = lane_count & 4 ? last8.hi : last8.lo; \
	STORE_LANES_IF(type, 8, vector.lo) \
	STORE_LANES_IF(type, 4, last8.lo) \
	STORE_LANES_IF(type, 2, last4.lo) \
	if (lane_count & 1) { \
		*tail = lane_count & 2 ? last4.s2 : last4.s0; \
	}

/* Converts a comparison mask to uchar lanes of 0 or 1. */
#define MASK_TO_BOOL(mask) (CONVERT(uchar)(mask) & (uchar) 1)

/* any() for a mask whose lanes are 0 or -1, without the branch per lane of PoCL's implementation. It adds, since the
 * assembler of NVIDIA's driver 580 can invert two of four masks in a tree of ORs. */
#define FOLD_HALVES(mask) ((mask).lo + (mask).hi)
#if WIDTH == 4
#define ANY_LANE(mask) (FOLD_HALVES(FOLD_HALVES(mask)) < 0)
#else
#define ANY_LANE(mask) (FOLD_HALVES(FOLD_HALVES(FOLD_HALVES(FOLD_HALVES(mask)))) < 0)
#endif

/* Integer division is slow on every device, so a 32-bit index is multiplied by `reciprocal`, from
 * ocl_compute_reciprocal(), and shifted. */
#define DEFINE_FAST_DIVIDE(name, type, to_index, to_uint, to_ulong) \
	INLINE type name(type dividend, ulong divisor, ulong reciprocal) \
	{ \
		if (sizeof(index) == sizeof(long)) { \
			return dividend / (index) divisor; \
		} \
		return to_index((to_uint(to_ulong(to_uint(dividend)) * (uint) reciprocal >> 32) + to_uint(dividend)) \
			>> (uint) (reciprocal >> 32)); \
	}
DEFINE_FAST_DIVIDE(fast_divide, index, (index), (uint), (ulong))
DEFINE_FAST_DIVIDE(fast_divide_lanes, indices, CONVERT(INDEX), CONVERT(uint), CONVERT(ulong))

/* A half is stored as a ushort, so the device does not need cl_khr_fp16. */
INLINE VECTOR(float) half_to_float(VECTOR(ushort) bits)
{
	return PASTE(vload_half, WIDTH)(0, (const half *) &bits);
}

#define DEFINE_TO_HALF(name, type) \
	INLINE VECTOR(ushort) name(VECTOR(type) vector) \
	{ \
		VECTOR(ushort) bits; \
		PASTE(PASTE(vstore_half, WIDTH), _rte)(vector, 0, (half *) &bits); \
		return bits; \
	}
DEFINE_TO_HALF(float_to_half, float)
#ifdef cl_khr_fp64
DEFINE_TO_HALF(double_to_half, double)
#endif

#define round_to_half(vector) half_to_float(float_to_half(vector))

/* A bfloat16 is the upper half of a float. */
INLINE VECTOR(float) bfloat16_to_float(VECTOR(ushort) bits)
{
	return AS(float)(CONVERT(uint)(bits) << 16);
}

INLINE VECTOR(float) round_to_bfloat16(VECTOR(float) vector)
{
	const VECTOR(uint) bits = AS(uint)(vector);
	return AS(float)((vector == vector ? bits + 0x7fff + (bits >> 16 & 1) : bits | 0x400000) & 0xffff0000);
}

#define float_to_bfloat16(vector) CONVERT(ushort)(AS(uint)(round_to_bfloat16(vector)) >> 16)

/* Sets the last bit of the float `truncated` if it differs from `vector`, so that a second rounding is correct. */
#define ROUND_TO_ODD(type, vector, truncated) \
	AS(float)(AS(int)(truncated) | (CONVERT(int)(CONVERT(type)(truncated) != (vector)) & 1))

/* Wraps modulo 2^64, so the truncated result is correct for every integer type. */
INLINE ulong integer_pow(ulong base, ulong exponent)
{
	ulong result = 1;

	for (; exponent != 0; exponent >>= 1, base *= base) {
		result *= exponent & 1 ? base : 1;
	}
	return result;
}
