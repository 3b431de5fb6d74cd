/* Launches recurrence.cl. A CPU solves each row sequentially, and a GPU splits the rows into chunks. */

#include "array/backend/kernel_template.h"
#include "array/backend/primitives.h"
#include "array/backend/recurrence/recurrence_params.h"
#include "array/graph/materialize.h"
#include "array/graph/view.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_recurrence_params[];
extern const char ocl_kernel_source_recurrence[];

#define GPU_CHUNK_LENGTH 16

/* `terms` is a contiguous matrix, and `coefficients` is a buffer node of its shape with any layout. */
static ocl_node *solve_rows(ocl_cached_kernel *kernel, ocl_node *terms, ocl_node *coefficients, bool has_products)
{
	ocl_queue *queue = terms->queue;
	size_t row_count = terms->shape.sizes[0], row_length = terms->shape.sizes[1];
	ocl_recurrence_params params = {.chunk_length = kernel->group_size > 1 ? GPU_CHUNK_LENGTH : row_length,
		.row_length = row_length,
		.coefficient_offset = coefficients->layout.offset,
		.coefficient_row_stride = coefficients->layout.strides[0],
		.coefficient_column_stride = coefficients->layout.strides[1],
		.has_products = has_products};
	ocl_node *carries = NULL;

	params.chunks_per_row = ocl_ceil_div(row_length, params.chunk_length);
	params.chunk_count = row_count * params.chunks_per_row;
	params.chunks_per_task = ocl_ceil_div(ocl_get_tile_size(kernel, GPU_CHUNK_LENGTH), params.chunk_length);
	params.task_count = ocl_ceil_div(params.chunk_count, params.chunks_per_task);
	if (params.chunks_per_row > 1) {
		ocl_shape shape = {2, {row_count, params.chunks_per_row}};
		ocl_node *sums = ocl_node_allocate(terms->type, &shape, queue);
		ocl_node *products = sums != NULL ? ocl_node_allocate(terms->type, &shape, queue) : NULL;

		if (products != NULL && OCL_LAUNCH_TEMPLATE(queue, kernel, params, terms, coefficients, NULL, sums, products)) {
			carries = solve_rows(kernel, sums, products, true);
		}
		ocl_node_release(sums);
		ocl_node_release(products);
		if (carries == NULL) {
			return NULL;
		}
	}

	ocl_node *result = ocl_node_allocate(terms->type, &terms->shape, queue);
	if (result != NULL && !OCL_LAUNCH_TEMPLATE(queue, kernel, params, terms, coefficients, carries, result, NULL)) {
		ocl_node_assign(&result, NULL);
	}
	ocl_node_release(carries);
	return result;
}

bool ocl_run_recurrence(ocl_primitive_call *call)
{
	const ocl_node *node = call->node;
	size_t element_count = ocl_node_get_element_count(node), row_length = ocl_get_row_length(node);
	ocl_shape matrix_shape = {2, {element_count / row_length, row_length}};
	ocl_node *terms = ocl_node_reshape(call->inputs[0], &matrix_shape);
	ocl_node *coefficients = ocl_node_broadcast(call->inputs[1], &node->shape);

	ocl_node_assign(&coefficients, ocl_node_reshape(coefficients, &matrix_shape));
	if (ocl_node_make_contiguous(terms) && coefficients != NULL
		&& (coefficients->op == OCL_OP_BUFFER || ocl_node_materialize(coefficients))) {
		ocl_cached_kernel *kernel = ocl_kernel_template_compile(
			&(ocl_kernel_template){node->queue, {ocl_kernel_source_recurrence_params, ocl_kernel_source_recurrence},
				ocl_get_index_type(element_count), NULL, NULL},
			"#define ELEMENT %s", ocl_dtype_get_name(node->type));

		call->results[0] = kernel != NULL ? solve_rows(kernel, terms, coefficients, false) : NULL;
	}
	ocl_node_release(terms);
	ocl_node_release(coefficients);
	return call->results[0] != NULL;
}
