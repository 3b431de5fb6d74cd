#include "array/ops/reductions.h"
#include "array/graph/view.h"

static ocl_node *convert_and_reduce(ocl_node *node, ocl_dtype type, uint32_t axis, const ocl_reducer *reducer)
{
	ocl_node *result = ocl_astype(node, type);

	ocl_node_assign(&result, ocl_reduce(result, axis, reducer));
	return result;
}

/* Computes a sum or a product in the accumulator type of `node`. A narrow float is rounded once, at the end. */
static ocl_node *accumulate_elements(ocl_node *node, uint32_t axis, ocl_op op)
{
	if (node == NULL) {
		return NULL;
	}

	ocl_dtype type = node->type;
	ocl_dtype sum_type = ocl_dtype_get_sum_type(type);
	ocl_dtype partial_type = sum_type == OCL_LONG ? OCL_INT : OCL_UINT;
	ocl_operand identity = ocl_operand_from_integer(op == OCL_OP_mul);
	ocl_reducer reducer = {.op = op,
		.widens = op == OCL_OP_add && !ocl_dtype_is_floating(type) && ocl_dtype_get_size(type) < sizeof(cl_int)};

	ocl_scalars[ocl_dtype_get_part_type(sum_type)].pack(&identity.number, 0, 1, (char *) &reducer.identity);

	ocl_node *result = convert_and_reduce(node, reducer.widens ? partial_type : sum_type, axis, &reducer);
	if (ocl_dtype_is_narrow_float(type)) {
		ocl_node_assign(&result, ocl_astype(result, type));
	}
	return result;
}

ocl_node *ocl_reduce_sum(ocl_node *node, uint32_t axis)
{
	return accumulate_elements(node, axis, OCL_OP_add);
}

ocl_node *ocl_reduce_prod(ocl_node *node, uint32_t axis)
{
	return accumulate_elements(node, axis, OCL_OP_mul);
}

ocl_node *ocl_compute_mean(ocl_node *node, uint32_t axis)
{
	if (node == NULL) {
		return NULL;
	}

	ocl_dtype type = ocl_dtype_get_compute_type(ocl_dtype_to_floating(node->type));
	/* Integers of fewer than 64 bits have an exact integer sum */
	bool sums_as_floating = ocl_dtype_is_floating(node->type) || ocl_dtype_get_size(node->type) == sizeof(cl_long);
	ocl_node *result = ocl_astype(node, sums_as_floating ? type : node->type);

	ocl_node_assign(&result, ocl_reduce_sum(result, axis));
	ocl_node_assign(&result, ocl_astype(result, type));
	ocl_node_assign(&result,
		ocl_apply_scalar(OCL_OP_div, result, ocl_operand_from_double((double) ocl_get_reduction_length(node, axis))));
	return result;
}

ocl_node *ocl_reduce_mean(ocl_node *node, uint32_t axis)
{
	ocl_node *mean = ocl_compute_mean(node, axis);

	ocl_node_assign(&mean, ocl_to_floating_type_of(mean, node));
	return mean;
}

ocl_node *ocl_replace_nan(ocl_node *node, ocl_operand replacement)
{
	ocl_node *result = ocl_apply_unary(OCL_OP_isnan, node);

	ocl_node_assign(&result, ocl_apply(OCL_OP_where, (ocl_operand[]){{.node = result}, replacement, {.node = node}}));
	return result;
}

ocl_node *ocl_count_non_nan(ocl_node *node, uint32_t axis)
{
	ocl_node *count = ocl_apply_binary(OCL_OP_eq, node, node);

	/* A floating-point sum shares a kernel with the sum of the elements, and is as accurate */
	ocl_node_assign(&count,
		count != NULL ? ocl_astype(count, ocl_dtype_get_part_type(ocl_dtype_get_compute_type(node->type))) : NULL);
	ocl_node_assign(&count, ocl_reduce_sum(count, axis));
	return count;
}

ocl_node *ocl_reduce_nanmean(ocl_node *node, uint32_t axis)
{
	ocl_node *count = ocl_count_non_nan(node, axis);
	ocl_node *mean = ocl_to_floating_compute_type(node);

	ocl_node_assign(&mean, ocl_replace_nan(mean, ocl_operand_from_integer(0)));
	ocl_node_assign(&mean, ocl_reduce_sum(mean, axis));
	ocl_node_assign(&mean, ocl_apply_binary(OCL_OP_div, mean, count));
	ocl_node_assign(&mean, ocl_to_floating_type_of(mean, node));
	ocl_node_release(count);
	return mean;
}

ocl_node *ocl_reduce_log_sum_exp(ocl_node *node, uint32_t axis)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *input = ocl_autorelease(&pool, ocl_to_floating_compute_type(node));

	if (input == NULL) {
		return NULL;
	}

	ocl_shape reduced_shape = ocl_get_reduced_shape(&input->shape, axis);
	ocl_reducer reducer = {.op = OCL_OP_maximum, .identity = ocl_dtype_get_extreme_bits(input->type, false)};
	ocl_operand maximum = {.node = ocl_autorelease(&pool, ocl_reduce(input, axis, &reducer))};
	ocl_operand is_finite = {.node = ocl_autorelease(&pool, ocl_apply_unary(OCL_OP_isfinite, maximum.node))};
	/* Subtracting an infinity from itself would give NaN */
	ocl_node *shift = ocl_autorelease(
		&pool, ocl_apply(OCL_OP_where, (ocl_operand[]){is_finite, maximum, ocl_operand_from_integer(0)}));
	ocl_node *result = ocl_node_reshape(shift, &reduced_shape);

	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_sub, input, result));
	ocl_node_assign(&result, ocl_apply_unary(OCL_OP_exp, result));
	ocl_node_assign(&result, ocl_reduce_sum(result, axis));
	ocl_node_assign(&result, ocl_apply_unary(OCL_OP_log, result));
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_add, result, shift));
	ocl_node_assign(&result, ocl_to_floating_type_of(result, node));
	return ocl_autorelease_pool_drain(&pool, result);
}

static ocl_node *find_extremum(ocl_node *node, uint32_t axis, ocl_op op, bool returns_index)
{
	if (node == NULL) {
		return NULL;
	}

	bool is_minimum = op == OCL_OP_minimum || op == OCL_OP_fmin, skips_nan = op == OCL_OP_fmin || op == OCL_OP_fmax;
	if (ocl_get_reduction_length(node, axis) == 0) {
		zend_value_error(
			"An empty %s has no %s", axis == OCL_NO_AXIS ? "array" : "axis", is_minimum ? "minimum" : "maximum");
		return NULL;
	}

	ocl_reducer reducer = {.op = op,
		.finds_index = returns_index,
		.identity =
			skips_nan ? ocl_dtype_get_nan_bits(node->type) : ocl_dtype_get_extreme_bits(node->type, is_minimum)};
	return ocl_reduce(node, axis, &reducer);
}

ocl_node *ocl_reduce_min(ocl_node *node, uint32_t axis)
{
	return find_extremum(node, axis, OCL_OP_minimum, false);
}

ocl_node *ocl_reduce_max(ocl_node *node, uint32_t axis)
{
	return find_extremum(node, axis, OCL_OP_maximum, false);
}

ocl_node *ocl_reduce_nanmin(ocl_node *node, uint32_t axis)
{
	return find_extremum(node, axis, OCL_OP_fmin, false);
}

ocl_node *ocl_reduce_nanmax(ocl_node *node, uint32_t axis)
{
	return find_extremum(node, axis, OCL_OP_fmax, false);
}

ocl_node *ocl_reduce_argmin(ocl_node *node, uint32_t axis)
{
	return find_extremum(node, axis, OCL_OP_minimum, true);
}

ocl_node *ocl_reduce_argmax(ocl_node *node, uint32_t axis)
{
	return find_extremum(node, axis, OCL_OP_maximum, true);
}

ocl_node *ocl_reduce_any(ocl_node *node, uint32_t axis)
{
	return convert_and_reduce(node, OCL_BOOL, axis, &(ocl_reducer){.op = OCL_OP_or});
}

ocl_node *ocl_reduce_all(ocl_node *node, uint32_t axis)
{
	return convert_and_reduce(node, OCL_BOOL, axis, &(ocl_reducer){.op = OCL_OP_and, .identity = 1});
}

ocl_node *ocl_apply_reduction(ocl_reduction *reduction, ocl_node *node, uint32_t axis, bool keep_dims)
{
	ocl_node *result = reduction(node, axis);

	if (result != NULL && keep_dims) {
		ocl_shape shape = ocl_get_reduced_shape(&node->shape, axis);

		ocl_node_assign(&result, ocl_node_reshape(result, &shape));
	}
	return result;
}
