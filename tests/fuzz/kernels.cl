/* Before each launch the fuzzer sets `count` to the capacity of the arguments, so that any arguments are safe. llvmpipe
 * loads from a uniform address even in a branch that is not taken, so loads add the local ID, which is 0. */

typedef float real;

typedef struct {
	int first;
	short second;
} pair;

kernel void add(uint count, global uchar *out, global const uchar *in, uchar amount)
{
	bool is_first = true;

	for (uint i = 0; i < get_work_dim(); i++) {
		is_first = is_first && get_global_id(i) == get_global_offset(i);
	}
	for (uint i = 0; is_first && i < count; i++) {
		out[i] = in[i + get_local_id(0)] + amount;
	}
}

/* `count` is always 0 for the following kernels */

kernel __attribute__((reqd_work_group_size(4, 1, 1))) void values(
	uint count, global float4 *wide, constant long *fixed, local int *scratch, float3 vector, ulong number)
{
	if (count > 0) {
		*scratch = fixed[get_local_id(0)] + number;
		wide->xyz = vector * *scratch;
	}
}

kernel void named(uint count, global real *wide, real number, pair both)
{
	if (count > 0) {
		*wide = number + both.second;
	}
}

#ifdef __IMAGE_SUPPORT__
kernel void pixels(uint count, read_only image2d_t source, write_only image2d_t target, sampler_t sampler)
{
	if (count > 0) {
		write_imagef(target, (int2) (0), read_imagef(source, sampler, (int2) (0)));
	}
}
#endif
