/* The parameters of the attention kernels, shared by C and OpenCL C. A "matrix" is one head of one batch entry. */

#ifndef OCL_ARRAY_BACKEND_ATTENTION_ATTENTION_PARAMS_H
#define OCL_ARRAY_BACKEND_ATTENTION_ATTENTION_PARAMS_H

#define OCL_ATTENTION_MAX_BATCH_RANK 6

#define OCL_ATTENTION_MAX_STREAMING_ROWS 8

/* A row of partial results has the result for one partition, then the maximum score and the sum of the weights */
#define OCL_ATTENTION_STATISTIC_COUNT 2

/* The layout of an operand, in elements. A broadcast axis has stride 0. */
typedef struct {
	cl_long offset, row_stride, column_stride;
	cl_long batch_strides[OCL_ATTENTION_MAX_BATCH_RANK];
	cl_ulong alignment; /* a power of two that divides the offset of each row, or 0 if rows are not contiguous */
} ocl_attention_operand;

typedef struct {
	cl_ulong task_count;
	cl_ulong matrix_count, row_count, key_count, head_size, value_size; /* the last four are L, S, D and Dv */
	/* A task computes a block of the result from one partition of the keys. With several partitions it stores partial
	 * results, as [matrix][row][partition], which attention_merge.cl combines. */
	cl_ulong rows_per_task, columns_per_task, keys_per_task;
	cl_ulong row_task_count, column_task_count, partition_count;
	cl_ulong keys_per_block, scratch_size; /* of the CPU kernels; each work-group has `scratch_size` elements */
	cl_ulong scale_bits; /* of the compute type */
	cl_ulong is_causal;
	cl_ulong batch_rank, batch_sizes[OCL_ATTENTION_MAX_BATCH_RANK]; /* the innermost axis first */
	ocl_attention_operand query, key, value, mask, result;
} ocl_attention_params;

#endif
