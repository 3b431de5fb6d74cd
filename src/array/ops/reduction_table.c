#include "array/ops/reduction_table.h"
#include "array/graph/custom_source.h"
#include "array/ops/reductions.h"
#include "array/ops/variance.h"

static const struct {
	ocl_reduction *reduce;
	ocl_reduction *reduce_skipping_nan; /* NULL selects `reduce`, after replacing each NaN by `nan_replacement` */
	double nan_replacement;
	bool returns_index;
} reductions[] = {
	[OCL_REDUCTION_sum] = {ocl_reduce_sum},
	[OCL_REDUCTION_prod] = {ocl_reduce_prod, .nan_replacement = 1},
	[OCL_REDUCTION_mean] = {ocl_reduce_mean, ocl_reduce_nanmean},
	[OCL_REDUCTION_min] = {ocl_reduce_min, ocl_reduce_nanmin},
	[OCL_REDUCTION_max] = {ocl_reduce_max, ocl_reduce_nanmax},
	[OCL_REDUCTION_argmin] = {ocl_reduce_argmin, .nan_replacement = INFINITY, .returns_index = true},
	[OCL_REDUCTION_argmax] = {ocl_reduce_argmax, .nan_replacement = -INFINITY, .returns_index = true},
	[OCL_REDUCTION_any] = {ocl_reduce_any},
	[OCL_REDUCTION_all] = {ocl_reduce_all, .nan_replacement = 1},
	[OCL_REDUCTION_norm] = {ocl_reduce_norm},
	[OCL_REDUCTION_logSumExp] = {ocl_reduce_log_sum_exp, .nan_replacement = -INFINITY},
};

static ocl_node *reduce_merged_axes(ocl_reduction *reduction, ocl_node *node, const ocl_reduction_options *options)
{
	uint32_t axis;
	ocl_node *result = ocl_merge_axes(node, options->axes, &axis);

	ocl_node_assign(&result, reduction(result, axis));
	ocl_node_assign(&result, ocl_reshape_reduction_result(result, node, options));
	return result;
}

/* Reduces one run of adjacent axes at a time, which needs no copy. A narrow float is rounded once, at the end. */
static ocl_node *reduce_adjacent_runs(ocl_reduction *reduction, ocl_node *node, const ocl_reduction_options *options)
{
	bool is_narrow = ocl_dtype_is_narrow_float(node->type);
	ocl_node *result = ocl_astype(node, is_narrow ? OCL_FLOAT : node->type);
	ocl_reduction_options run = *options;

	for (ocl_axis_set remaining = options->axes; remaining != 0; remaining &= ~run.axes) {
		run.axes = ocl_get_last_adjacent_axes(remaining);
		ocl_node_assign(&result, reduce_merged_axes(reduction, result, &run));
	}
	if (is_narrow && result != NULL && result->type == OCL_FLOAT) {
		ocl_node_assign(&result, ocl_astype(result, node->type));
	}
	return result;
}

ocl_node *ocl_reduce_axes(ocl_reduction_id id, ocl_node *node, const ocl_reduction_options *options)
{
	bool skips_nan = options->skips_nan && ocl_dtype_is_inexact(node->type);
	bool replaces_nan = skips_nan && reductions[id].reduce_skipping_nan == NULL;
	ocl_reduction *reduction = skips_nan && !replaces_nan ? reductions[id].reduce_skipping_nan : reductions[id].reduce;
	/* A mean of means is wrong if they have different counts */
	bool is_separable = !reductions[id].returns_index && reduction != ocl_reduce_nanmean;
	ocl_node *result = replaces_nan ? ocl_replace_nan(node, ocl_operand_from_double(reductions[id].nan_replacement))
									: ocl_node_retain(node);

	if (result != NULL && is_separable && options->axes != ocl_get_last_adjacent_axes(options->axes)) {
		ocl_node_assign(&result, reduce_adjacent_runs(reduction, result, options));
	} else {
		ocl_node_assign(&result, reduce_merged_axes(reduction, result, options));
	}
	return result;
}

ocl_node *ocl_reduce_custom(
	ocl_node *node, const zend_string *expression, uint64_t identity, const ocl_reduction_options *options)
{
	uint32_t axis;
	ocl_node *result = ocl_merge_axes(node, options->axes, &axis);

	if (result != NULL && options->skips_nan) {
		ocl_node *replacement = ocl_node_create_constant(node->type, identity, NULL, node->queue);

		ocl_node_assign(&result, ocl_replace_nan(result, (ocl_operand){.node = replacement}));
		ocl_node_release(replacement);
	}

	zend_string *source = ocl_create_combine_source(node->type, expression);
	ocl_node_assign(
		&result, ocl_reduce(result, axis, &(ocl_reducer){.op = OCL_OP_CUSTOM, .text = source, .identity = identity}));
	zend_string_release(source);
	ocl_node_assign(&result, ocl_reshape_reduction_result(result, node, options));
	return result;
}
