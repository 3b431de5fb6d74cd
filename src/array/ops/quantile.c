#include "array/ops/quantile.h"
#include "array/graph/expression.h"
#include "array/graph/primitives/transfer.h"
#include "array/graph/view.h"

/* An element of the second input of OCL_OP_QUANTILE. */
typedef struct {
	uint64_t bits; /* of a double, or on a device without double, of a fixed-point number with 63 fractional bits */
	uint64_t result_index;
} probability_entry;

static int compare_entries(const void *first, const void *second)
{
	uint64_t first_bits = ((const probability_entry *) first)->bits;
	uint64_t second_bits = ((const probability_entry *) second)->bits;

	return (first_bits > second_bits) - (first_bits < second_bits);
}

/* Uploads `probabilities` in ascending order, so that each selection continues the previous one. */
static ocl_node *upload_probabilities(const double *probabilities, size_t count, ocl_queue *queue)
{
	probability_entry *entries = safe_emalloc(count, sizeof(*entries), 0);

	for (size_t i = 0; i < count; i++) {
		double probability = fabs(probabilities[i]);

		entries[i] = (probability_entry){(uint64_t) ldexp(probability, 63), i};
		if (ocl_get_capabilities(queue)->has_double) {
			memcpy(&entries[i].bits, &probability, sizeof(probability));
		}
	}
	qsort(entries, count, sizeof(*entries), compare_entries);

	ocl_node *table = ocl_node_allocate(OCL_ULONG, &(ocl_shape){2, {count, 2}}, queue);
	if (table != NULL && !ocl_node_write_range(table, 0, count * sizeof(*entries), entries)) {
		ocl_node_assign(&table, NULL);
	}
	efree(entries);
	return table;
}

/* Returns the quantiles of the rows of the matrix `rows`, in an array of `shape`. */
static ocl_node *compute_row_quantiles(
	ocl_node *rows, const double *probabilities, size_t count, const ocl_shape *shape, bool skips_nan)
{
	if (rows == NULL) {
		return NULL;
	}
	if (ocl_node_get_element_count(rows) == 0 || count == 0) {
		return ocl_node_create_constant(rows->type, ocl_dtype_get_nan_bits(rows->type), shape, rows->queue);
	}

	ocl_node *table = upload_probabilities(probabilities, count, rows->queue);
	ocl_node *result = ocl_node_create(OCL_OP_QUANTILE, rows->type, shape, (ocl_node *[]){rows, table}, 2);
	ocl_node_release(table);
	if (result != NULL) {
		result->attributes.skips_nan = skips_nan;
	}
	return result;
}

ocl_node *ocl_quantile(ocl_node *node, const double *probabilities, size_t probability_count, bool is_scalar,
	const ocl_reduction_options *options)
{
	ocl_shape shape = ocl_get_reduction_result_shape(&node->shape, options);

	if (!is_scalar && !(ocl_shape_insert_axis(&shape, 0, probability_count) && ocl_shape_check_element_count(&shape))) {
		return NULL;
	}

	ocl_node *result = ocl_to_floating_compute_type(node);
	ocl_node_assign(&result, ocl_reshape_to_rows(result, options->axes));
	ocl_node_assign(
		&result, compute_row_quantiles(result, probabilities, probability_count, &shape, options->skips_nan));
	ocl_node_assign(&result, ocl_to_floating_type_of(result, node));
	return result;
}
