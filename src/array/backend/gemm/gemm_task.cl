/* Maps a task to the block of the product that it computes, and stores the results. */

typedef struct {
	long a_offset, b_offset; /* of the block's first elements */
	index row, column; /* in the result, whose rows are numbered across the partitions of k and the batch */
	index row_count, column_count, k_count;
} gemm_block;

/* From the fastest to the slowest, tasks run along the columns, the rows, the batch and the partitions of k. */
INLINE gemm_block locate_block(const ocl_gemm_params *params, index task)
{
	const index column = task % (index) params->column_task_count * (index) params->columns_per_task;
	const index row_task = task / (index) params->column_task_count;
	const index row = row_task % (index) params->row_task_count * (index) params->rows_per_task;
	index matrix = row_task / (index) params->row_task_count;
	gemm_block block = {
		.a_offset = params->a.offset + row * params->a.row_stride,
		.b_offset = params->b.offset + column * params->b.row_stride,
		.row = matrix * (index) params->m + row,
		.column = column,
		.row_count = min((index) params->rows_per_task, (index) params->m - row),
		.column_count = min((index) params->columns_per_task, (index) params->n - column),
	};

	UNROLLED for (uint axis = 0; axis < OCL_GEMM_MAX_BATCH_RANK; axis++)
	{
		if (axis < params->batch_rank) {
			block.a_offset += matrix % (index) params->batch_sizes[axis] * params->a.batch_strides[axis];
			block.b_offset += matrix % (index) params->batch_sizes[axis] * params->b.batch_strides[axis];
			matrix /= (index) params->batch_sizes[axis];
		}
	}

	const index k = matrix * (index) params->k_per_task;
	block.a_offset += k * params->a.k_stride;
	block.b_offset += k * params->b.k_stride;
	block.k_count = min((index) params->k_per_task, (index) params->k - k);
	return block;
}

/* Applies the epilogue to the WIDTH sums at `row` and `column` of `block`, and stores its outputs. */
INLINE void store_sums(const ocl_fused_params epilogue, const gemm_block *block, index row, index column,
	VECTOR(PRODUCT) sums OUTPUT_POINTERS() INPUT_POINTERS())
{
	row += block->row;
	column += block->column;
	store_results(
		epilogue, row, column, evaluate_expression(epilogue, row, 0, column, sums INPUT_ARGUMENTS) OUTPUT_ARGUMENTS);
}
