#include "array/graph/primitives/sort.h"

static ocl_node *create_output(ocl_node *node, ocl_dtype type, size_t k, bool is_descending, uint8_t output_index)
{
	ocl_shape shape = node->shape;

	shape.sizes[shape.rank - 1] = MIN(k, shape.sizes[shape.rank - 1]);

	ocl_node *output = ocl_node_create(OCL_OP_SORT, type, &shape, &node, 1);
	if (output != NULL) {
		output->attributes.is_descending = is_descending;
		output->output_index = output_index;
	}
	return output;
}

ocl_node *ocl_partial_sort_rows(ocl_node *node, size_t k, bool is_descending, ocl_dtype index_type, ocl_node **indices)
{
	ocl_node *values = node != NULL ? create_output(node, node->type, k, is_descending, 0) : NULL;

	if (indices == NULL) {
		return values;
	}
	*indices = values != NULL ? create_output(node, index_type, k, is_descending, 1) : NULL;
	if (*indices == NULL) {
		ocl_node_release(values);
		return NULL;
	}
	values->sibling = *indices;
	(*indices)->sibling = values;
	return values;
}
