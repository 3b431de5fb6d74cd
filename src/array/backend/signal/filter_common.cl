/* Loads and stores of the kernels that filter_kernel.c compiles. They read INPUT, accumulate SUM and pass RESULT to the
 * epilogue. */

#pragma OPENCL FP_CONTRACT ON

typedef VECTOR(SUM) sum_vector;

/* Returns WIDTH elements from `offset` on. Lanes outside the buffer, of `length` elements, are unspecified. */
INLINE sum_vector load_input(global const input_storage *in, index offset, index length)
{
	if (offset >= 0 && offset + WIDTH <= length) {
		return input_widen(LOAD(INPUT, in + offset));
	}
	input_storage lanes[WIDTH];
	NOT_UNROLLED for (int lane = 0; lane < WIDTH; lane++)
	{
		lanes[lane] = in[clamp(offset + lane, (index) 0, length - 1)];
	}
	return input_widen(VLOAD(0, lanes));
}

/* Applies the epilogue to the results at `row` and `column`, a multiple of WIDTH, and stores its outputs. */
INLINE void store_filtered(
	const ocl_fused_params epilogue, index row, index column, VECTOR(RESULT) results OUTPUT_POINTERS() INPUT_POINTERS())
{
	store_results(
		epilogue, row, column, evaluate_expression(epilogue, row, 0, column, results INPUT_ARGUMENTS) OUTPUT_ARGUMENTS);
}
