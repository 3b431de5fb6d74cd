/* The reduction methods of DeviceArray. */

#include "array/ops/quantile.h"
#include "array/ops/reduction_table.h"
#include "array/ops/variance.h"
#include "array/php/arguments.h"
#include "array/php/device_array.h"
#include "array/php/integer_list.h"
#include "runtime/object/validate.h"

/* The arguments `int|array|null $axis = null, bool $keepDims = false, bool $skipNan = false`. */
typedef struct {
	ocl_integer_list axes;
	ocl_reduction_options options;
} reduction_arguments;

#define PARAM_REDUCTION_ARGUMENTS(arguments) \
	Z_PARAM_OPTIONAL \
	OCL_PARAM_INTEGER_LIST_OR_NULL((arguments).axes) \
	Z_PARAM_BOOL((arguments).options.keeps_dims) \
	Z_PARAM_BOOL((arguments).options.skips_nan)

/* Sets the axes of `arguments->options` from `$axis`, which is argument `arg_num`. */
static bool resolve_axes(reduction_arguments *arguments, const ocl_node *node, uint32_t arg_num)
{
	ocl_integer_list *axes = &arguments->axes;

	axes->arg_num = arg_num;
	if (!ocl_integer_list_read(axes) || !ocl_integer_list_to_distinct_axes(axes, node->shape.rank)) {
		return false;
	}
	arguments->options.axes = axes->is_null ? OCL_ALL_AXES : axes->axis_mask;
	return true;
}

/* Consumes the reference to `result`. Without `$axis` and `$keepDims`, a result of rank 0 is a PHP number. */
static void return_reduction_result(zval *return_value, ocl_node *result, const reduction_arguments *arguments)
{
	if (arguments->axes.is_null && !arguments->options.keeps_dims) {
		ocl_array_return_or_number(return_value, result);
	} else {
		ocl_array_return(return_value, result);
	}
}

static bool parse_reduction_arguments(zend_execute_data *execute_data, reduction_arguments *arguments)
{
	*arguments = (reduction_arguments){.axes.is_null = true};
	ZEND_PARSE_PARAMETERS_START(0, 3)
		PARAM_REDUCTION_ARGUMENTS(*arguments)
	ZEND_PARSE_PARAMETERS_END_EX(return false);
	return resolve_axes(arguments, OCL_THIS_NODE, 1);
}

static void call_reduction(INTERNAL_FUNCTION_PARAMETERS, ocl_reduction_id id)
{
	reduction_arguments arguments;

	if (!parse_reduction_arguments(execute_data, &arguments)) {
		RETURN_THROWS();
	}
	return_reduction_result(return_value, ocl_reduce_axes(id, OCL_THIS_NODE, &arguments.options), &arguments);
}

#define REDUCTION_METHOD(name) \
	OCL_ARRAY_METHOD(name) \
	{ \
		call_reduction(INTERNAL_FUNCTION_PARAM_PASSTHRU, OCL_REDUCTION_##name); \
	}

OCL_REDUCTIONS(REDUCTION_METHOD)

static void call_dispersion(
	INTERNAL_FUNCTION_PARAMETERS, ocl_node *(*reduce)(ocl_node *node, const ocl_reduction_options *options))
{
	reduction_arguments arguments = {.axes.is_null = true};
	zend_long ddof = 0;

	ZEND_PARSE_PARAMETERS_START(0, 4)
		PARAM_REDUCTION_ARGUMENTS(arguments)
		Z_PARAM_LONG(ddof)
	ZEND_PARSE_PARAMETERS_END();

	if (!resolve_axes(&arguments, OCL_THIS_NODE, 1) || !ocl_check_minimum(ddof, 0, 4)) {
		RETURN_THROWS();
	}
	arguments.options.ddof = ddof;
	return_reduction_result(return_value, reduce(OCL_THIS_NODE, &arguments.options), &arguments);
}

OCL_ARRAY_METHOD(var)
{
	call_dispersion(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_reduce_var);
}

OCL_ARRAY_METHOD(std)
{
	call_dispersion(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_reduce_std);
}

OCL_ARRAY_METHOD(median)
{
	reduction_arguments arguments;

	if (!parse_reduction_arguments(execute_data, &arguments)) {
		RETURN_THROWS();
	}
	return_reduction_result(
		return_value, ocl_quantile(OCL_THIS_NODE, (double[]){0.5}, 1, true, &arguments.options), &arguments);
}

static bool check_probability(double probability)
{
	if (zend_isnan(probability) || probability < 0 || probability > 1) {
		zend_argument_value_error(1, "must be between 0 and 1, %.15g given", probability);
		return false;
	}
	return true;
}

/* Parses the number or list `$q` into `probabilities`. */
static bool parse_probabilities(zval *argument, double *probabilities)
{
	const zval *value;

	if (Z_TYPE_P(argument) != IS_ARRAY) {
		if (!zend_parse_arg_double(argument, probabilities, NULL, false, 1)) {
			zend_argument_type_error(1, "must be of type array|float, %s given", zend_zval_type_name(argument));
			return false;
		}
		return check_probability(*probabilities);
	}
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(argument), value) {
		if (!ocl_double_parse(value, 1, probabilities) || !check_probability(*probabilities++)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

OCL_ARRAY_METHOD(quantile)
{
	reduction_arguments arguments = {.axes.is_null = true};
	zval *q;

	ZEND_PARSE_PARAMETERS_START(1, 4)
		Z_PARAM_ZVAL(q)
		PARAM_REDUCTION_ARGUMENTS(arguments)
	ZEND_PARSE_PARAMETERS_END();

	bool is_scalar = Z_TYPE_P(q) != IS_ARRAY;
	size_t count = is_scalar ? 1 : zend_hash_num_elements(Z_ARRVAL_P(q));
	double *probabilities = safe_emalloc(count, sizeof(double), 0);
	if (parse_probabilities(q, probabilities) && resolve_axes(&arguments, OCL_THIS_NODE, 2)) {
		return_reduction_result(
			return_value, ocl_quantile(OCL_THIS_NODE, probabilities, count, is_scalar, &arguments.options), &arguments);
	}
	efree(probabilities);
}

OCL_ARRAY_METHOD(reduce)
{
	reduction_arguments arguments = {.axes.is_null = true};
	zend_string *expression;
	zval *identity_value;
	uint64_t identity;

	ZEND_PARSE_PARAMETERS_START(2, 5)
		Z_PARAM_PATH_STR(expression)
		Z_PARAM_ZVAL(identity_value)
		PARAM_REDUCTION_ARGUMENTS(arguments)
	ZEND_PARSE_PARAMETERS_END();

	if (!resolve_axes(&arguments, OCL_THIS_NODE, 3)
		|| !ocl_element_parse(identity_value, OCL_THIS_NODE->type, 2, &identity)) {
		RETURN_THROWS();
	}
	return_reduction_result(
		return_value, ocl_reduce_custom(OCL_THIS_NODE, expression, identity, &arguments.options), &arguments);
}
