/* Everything that is not standard OpenCL C 1.2. The host defines HAS_PREFETCH_BUILTIN and USES_PTX. */

/* Oclgrind ignores -w, and counts its warnings on stderr */
#pragma clang diagnostic ignored "-Weverything"

/* Optimization hints, which a compiler may ignore */
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("unroll")
#define UNROLLED_TWICE _Pragma("unroll 2")
#define NOT_UNROLLED _Pragma("unroll 1")
#define NOT_VECTORIZED _Pragma("clang loop vectorize(disable)")

/* The standard prefetch() is a no-op on the CPU drivers. A compiler that has one of these built-ins has both. */
#if HAS_PREFETCH_BUILTIN && MAX_GROUP_SIZE == 1
#define PREFETCH(memory, bytes) __builtin_prefetch((const void *) ((size_t) (memory) + (bytes)))
#define ASSUME(condition) __builtin_assume(condition)
#else
#define PREFETCH(memory, bytes)
#define ASSUME(condition)
#endif

/* NVIDIA documents these to be within a few ULP; other vendors guarantee no accuracy */
#ifdef __NV_CL_C_VERSION
#define approximate_log native_log
#define approximate_rsqrt native_rsqrt
#define approximate_sqrt native_sqrt
#else
#define approximate_log log
#define approximate_rsqrt rsqrt
#define approximate_sqrt sqrt
#endif

/* work_group.cl has the portable forms of the warp operations. */
#if USES_PTX
#define ptx_prefetch(memory) __asm__ volatile("prefetch.global.L2 [%0];" ::"l"(memory))
#define ptx_warp_barrier() __asm__ volatile("bar.warp.sync 0xffffffff;" ::: "memory")

/* Returns the `bits` of the lane whose index differs from the caller's by `lane_mask`. */
INLINE uint ptx_shuffle_xor(uint bits, uint lane_mask)
{
	uint result;

	__asm__ volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, 0xffffffff;" : "=r"(result) : "r"(bits), "r"(lane_mask));
	return result;
}

/* Returns a mask of the warp's lanes that pass the same `byte`. */
INLINE uint ptx_warp_match_byte(uint byte)
{
	uint mask = UINT_MAX;

	UNROLLED for (uint bit = 1; bit < 256; bit *= 2)
	{
		uint matches;

		__asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, 0xffffffff; "
						 "@!p not.b32 %0, %0; }"
						 : "=r"(matches)
						 : "r"(byte & bit));
		mask &= matches;
	}
	return mask;
}
#endif
