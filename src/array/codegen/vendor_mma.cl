/* The matrix instructions of NVIDIA's tensor cores, from compute capability 8.0 on. Another vendor's header has to
 * define the same functions, with the fragment layout of mma_common.cl. The host defines COMPUTE_CAPABILITY, and
 * MMA_TYPES as the PTX types of the two operands. */

#define LOCAL_ADDRESS(pointer) ((uint) (size_t) (pointer))

/* Starts a copy of `byte_count` bytes, and fills the rest of the 16 with zeros. Both pointers are aligned. */
INLINE void copy_async(local void *destination, global const void *source, uint byte_count)
{
	__asm__ volatile(
		"cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(LOCAL_ADDRESS(destination)), "l"(source), "r"(byte_count)
		: "memory");
}

/* The same for 8 bytes, which only a copy through the L1 cache allows. */
INLINE void copy_word_async(local void *destination, global const void *source, uint byte_count)
{
	__asm__ volatile(
		"cp.async.ca.shared.global [%0], [%1], 8, %2;" ::"r"(LOCAL_ADDRESS(destination)), "l"(source), "r"(byte_count)
		: "memory");
}

#define commit_copies() __asm__ volatile("cp.async.commit_group;" ::: "memory")
#define wait_for_copies(pending_commit_count) \
	__asm__ volatile("cp.async.wait_group %0;" ::"n"(pending_commit_count) : "memory")

/* Loads four 8 x 8 matrices of 16-bit elements. Lane i passes row i % 8 of matrix i / 8, and receives two elements of
 * row i / 4 of each matrix, or of each transpose. */
#define DEFINE_LOAD_MATRICES(name, qualifier) \
	INLINE uint4 name(local const void *row) \
	{ \
		uint x, y, z, w; \
		__asm__ volatile("ldmatrix.sync.aligned.m8n8.x4" qualifier ".shared.b16 {%0, %1, %2, %3}, [%4];" \
						 : "=r"(x), "=r"(y), "=r"(z), "=r"(w) \
						 : "r"(LOCAL_ADDRESS(row)) \
						 : "memory"); \
		return (uint4) (x, y, z, w); \
	}
DEFINE_LOAD_MATRICES(load_matrices, "")
DEFINE_LOAD_MATRICES(load_transposed_matrices, ".trans")

/* Rounds two floats to the 16-bit operand type. */
INLINE uint pack_pair(float2 pair)
{
	uint word;
#if MMA_IS_HALF
	__asm__("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(pair.y), "f"(pair.x));
#else
	__asm__("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(pair.y), "f"(pair.x));
#endif
	return word;
}

#define shuffle_xor(number, lane_mask) as_float(ptx_shuffle_xor(as_uint(number), lane_mask))

/* Within 2 ULP, and 0 for a subnormal result */
INLINE float approximate_exp2(float exponent)
{
	float power;
	__asm__("ex2.approx.ftz.f32 %0, %1;" : "=f"(power) : "f"(exponent));
	return power;
}

/* Adds the product of `a`, with 16 rows, and `b`, with 8 columns, to a warp's `sums`. */
#define DEFINE_MULTIPLY(sum_type, word_type, shape_and_types, sum, word) \
	INLINE void multiply_accumulate(sum_type *sums, word_type##4 a, word_type##2 b) \
	{ \
		__asm__ volatile("mma.sync.aligned." shape_and_types " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, " \
						 "{%0, %1, %2, %3};" \
						 : "+" sum(sums[0]), "+" sum(sums[1]), "+" sum(sums[2]), "+" sum(sums[3]) \
						 : word(a.s0), word(a.s1), word(a.s2), word(a.s3), word(b.s0), word(b.s1)); \
	}

#if MMA_ELEMENT_SIZE == 1
DEFINE_MULTIPLY(int, uint, "m16n8k32.row.col.s32." MMA_TYPES ".s32", "r", "r")
#elif MMA_ELEMENT_SIZE == 2
DEFINE_MULTIPLY(float, uint, "m16n8k16.row.col.f32." MMA_TYPES ".f32", "f", "r")
#elif COMPUTE_CAPABILITY >= 90
DEFINE_MULTIPLY(double, double, "m16n8k8.row.col.f64.f64.f64.f64", "d", "d")
#else
#define MULTIPLY_8X8X4(first_sum, second_sum, a, b) \
	__asm__ volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};" \
					 : "+d"(first_sum), "+d"(second_sum) \
					 : "d"(a), "d"(b))

INLINE void multiply_accumulate(double *sums, double4 a, double2 b)
{
	MULTIPLY_8X8X4(sums[0], sums[1], a.s0, b.s0);
	MULTIPLY_8X8X4(sums[2], sums[3], a.s1, b.s0);
	MULTIPLY_8X8X4(sums[0], sums[1], a.s2, b.s1);
	MULTIPLY_8X8X4(sums[2], sums[3], a.s3, b.s1);
}
#endif

/* Hopper's asynchronous products, which four warps compute together from local memory. They need the target sm_90a,
 * which the OpenCL compiler cannot select. So each statement is a PTX comment until ocl_ptx_retarget() enables it. */
#define ON_SM_90A "//sm_90a "

/* Declares `name`, a pointer to local memory that may exceed the compiler's limit of 48 KiB. */
#define DECLARE_LARGE_LOCAL(name, byte_count) \
	uint name##_address; \
	__asm__ volatile(ON_SM_90A ".shared .align 1024 .b8 " #name "[%1]; mov.u32 %0, " #name ";" \
					 : "=r"(name##_address) \
					 : "n"(byte_count)); \
	local char *name = (local char *) (size_t) name##_address

/* Describes a tile of swizzled lines, in panels that are `panel_size` bytes apart. */
typedef ulong tile_descriptor;
INLINE tile_descriptor describe_tile(local const void *start, uint line_size, uint panel_size)
{
	const uint swizzle_mode = line_size == 128 ? 1 : line_size == 64 ? 2 : 3;
	return upsample(swizzle_mode << 30 | 8 * line_size / 16, (panel_size << 12) + LOCAL_ADDRESS(start) / 16);
}

/* Precedes the barrier between writing tiles and multiplying them */
#define release_tiles() __asm__ volatile(ON_SM_90A "fence.proxy.async.shared::cta;" ::: "memory")
#define begin_products() __asm__ volatile(ON_SM_90A "wgmma.fence.sync.aligned;" ::: "memory")
#define commit_products() __asm__ volatile(ON_SM_90A "wgmma.commit_group.sync.aligned;" ::: "memory")
#define wait_for_products() __asm__ volatile(ON_SM_90A "wgmma.wait_group.sync.aligned 0;" ::: "memory")

/* Keeps the compiler from reading `sum` before this point */
#define acquire_sum(sum) __asm__ volatile("" : "+f"(sum)::"memory")

/* clang-format off */
#define SUMS_4(sums) "+f"((sums)[0]), "+f"((sums)[1]), "+f"((sums)[2]), "+f"((sums)[3])
#define SUMS_16(sums) SUMS_4(sums), SUMS_4(sums + 4), SUMS_4(sums + 8), SUMS_4(sums + 12)
#define SUMS_64(sums) SUMS_16(sums), SUMS_16(sums + 16), SUMS_16(sums + 32), SUMS_16(sums + 48)
#define SUMS_128(sums) SUMS_64(sums), SUMS_64(sums + 64)
#define OPERANDS_10(tens) \
	"%" #tens "0, %" #tens "1, %" #tens "2, %" #tens "3, %" #tens "4, " \
	"%" #tens "5, %" #tens "6, %" #tens "7, %" #tens "8, %" #tens "9, "
#define OPERANDS_60 OPERANDS_10() OPERANDS_10(1) OPERANDS_10(2) OPERANDS_10(3) OPERANDS_10(4) OPERANDS_10(5)
#define OPERANDS_120 \
	OPERANDS_60 OPERANDS_10(6) OPERANDS_10(7) OPERANDS_10(8) OPERANDS_10(9) OPERANDS_10(10) OPERANDS_10(11)

#define MULTIPLY_ASYNC(statement, sum_operands, a, b, accumulates, is_a_k_major, is_b_k_major) \
	__asm__ volatile(ON_SM_90A "{ .reg .pred p; " statement "; }" \
		: sum_operands : "l"(a), "l"(b), "r"((uint) (accumulates)), "n"(!(is_a_k_major)), "n"(!(is_b_k_major)))

/* Starts a product of 64 rows, 128 or 256 columns and 16 k. It is added to `sums`, or else replaces them. */
#define multiply_async_128(sums, a, b, accumulates, is_a_k_major, is_b_k_major) \
	MULTIPLY_ASYNC("setp.ne.u32 p, %66, 0; wgmma.mma_async.sync.aligned.m64n128k16.f32." MMA_TYPES \
		" {" OPERANDS_60 "%60, %61, %62, %63}, %64, %65, p, 1, 1, %67, %68", \
		SUMS_64(sums), a, b, accumulates, is_a_k_major, is_b_k_major)
#define multiply_async_256(sums, a, b, accumulates, is_a_k_major, is_b_k_major) \
	MULTIPLY_ASYNC("setp.ne.u32 p, %130, 0; wgmma.mma_async.sync.aligned.m64n256k16.f32." MMA_TYPES \
		" {" OPERANDS_120 "%120, %121, %122, %123, %124, %125, %126, %127}, %128, %129, p, 1, 1, %131, %132", \
		SUMS_128(sums), a, b, accumulates, is_a_k_major, is_b_k_major)
/* clang-format on */
