#include "array/backend/gemm/gemm_layout.h"
#include "array/graph/primitives/matmul.h"

/* Returns 0 for a broadcast axis, and for an axis of size 1, whose stride is arbitrary. `axis` counts from the last. */
static int64_t get_stride(const ocl_node *operand, uint32_t axis)
{
	uint32_t index = operand->shape.rank - 1 - axis;

	return axis < operand->shape.rank && operand->shape.sizes[index] > 1 ? operand->layout.strides[index] : 0;
}

static uint64_t get_alignment(const ocl_gemm_operand *operand)
{
	uint64_t bits =
		OCL_GEMM_MAX_ALIGNMENT | operand->offset | (operand->k_stride == 1 ? operand->row_stride : operand->k_stride);

	for (uint32_t axis = 0; axis < OCL_GEMM_MAX_BATCH_RANK; axis++) {
		bits |= operand->batch_strides[axis];
	}
	return operand->k_stride == 1 || operand->row_stride == 1 ? bits & -bits : 0;
}

ocl_gemm_params ocl_gemm_describe_operands(const ocl_node *a, const ocl_node *b, const ocl_shape *result_shape)
{
	ocl_gemm_params params = {
		.m = ocl_matrix_get_row_count(result_shape),
		.n = ocl_matrix_get_column_count(result_shape),
		.k = ocl_matrix_get_column_count(&a->shape),
		.a = {.offset = a->layout.offset, .row_stride = get_stride(a, 1), .k_stride = get_stride(a, 0)},
		.b = {.offset = b->layout.offset, .row_stride = get_stride(b, 0), .k_stride = get_stride(b, 1)},
	};

	for (uint32_t axis = 2; axis < result_shape->rank; axis++) {
		size_t size = result_shape->sizes[result_shape->rank - 1 - axis];
		int64_t a_stride = get_stride(a, axis), b_stride = get_stride(b, axis);

		if (params.batch_rank == 0 && b_stride == 0
			&& (params.m == 1 || a_stride == params.a.row_stride * (int64_t) params.m)) {
			params.a.row_stride = a_stride / (int64_t) params.m;
			params.m *= size;
		} else if (size > 1) {
			params.a.batch_strides[params.batch_rank] = a_stride;
			params.b.batch_strides[params.batch_rank] = b_stride;
			params.batch_sizes[params.batch_rank++] = size;
		}
	}
	params.a.alignment = get_alignment(&params.a);
	params.b.alignment = get_alignment(&params.b);
	return params;
}
