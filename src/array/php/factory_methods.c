/* The factory methods of DeviceArray that generate their elements, lazily. */

#include "array/php/arguments.h"
#include "array/php/keyed_arrays.h"
#include "array/php/device_array.h"
#include "array/ops/grid.h"
#include "array/ops/random.h"
#include "array/ops/range.h"
#include "array/graph/view.h"
#include "runtime/object/validate.h"

#include "ext/random/php_random.h"

/* The shape, type and queue arguments of a lazy factory method, as passed and as parsed. */
typedef struct {
	HashTable *sizes;
	zend_long size;
	zend_string *type_name;
	zval *queue_value;

	ocl_shape shape;
	ocl_dtype type;
	ocl_queue *queue;
} factory_options;

static bool parse_factory_options(factory_options *options, uint32_t type_arg_num, uint32_t queue_arg_num)
{
	return ocl_shape_parse(options->sizes, options->size, 1, NULL, &options->shape)
		&& ocl_dtype_parse(options->type_name, type_arg_num, &options->type)
		&& (options->queue = ocl_array_queue_fetch(options->queue_value, queue_arg_num)) != NULL;
}

/* For ranges and random numbers, which have no complex form. */
static bool parse_real_factory_options(factory_options *options, uint32_t type_arg_num, uint32_t queue_arg_num)
{
	if (!parse_factory_options(options, type_arg_num, queue_arg_num)) {
		return false;
	}
	if (ocl_dtype_is_complex(options->type)) {
		zend_argument_value_error(type_arg_num, "must be a real type; combine real arrays with complex()");
	}
	return !ocl_dtype_is_complex(options->type);
}

/* Without `has_value`, the method has no parameter $value, and the value is `fixed_value`. */
static void create_constant_array(INTERNAL_FUNCTION_PARAMETERS, uint32_t has_value, zend_long fixed_value)
{
	factory_options options = {0};
	ocl_operand fixed = ocl_operand_from_integer(fixed_value);
	zval *value = &fixed.number;
	uint64_t bits = 0;

	ZEND_PARSE_PARAMETERS_START(2 + has_value, 3 + has_value)
		Z_PARAM_ARRAY_HT_OR_LONG(options.sizes, options.size)
		if (has_value) {
			Z_PARAM_ZVAL(value)
		}
		Z_PARAM_STR(options.type_name)
		Z_PARAM_OPTIONAL
		Z_PARAM_ZVAL(options.queue_value)
	ZEND_PARSE_PARAMETERS_END();

	if (!parse_factory_options(&options, 2 + has_value, 3 + has_value)) {
		RETURN_THROWS();
	}
	if (ocl_dtype_is_complex(options.type) && Z_TYPE_P(value) == IS_ARRAY) {
		ocl_node *node = ocl_node_from_number(
			value, options.type, options.queue, "OpenCL\\DeviceArray::full(): Argument #2 ($value)");

		ocl_node_assign(&node, ocl_node_broadcast(node, &options.shape));
		ocl_array_return(return_value, node);
	} else if (ocl_element_parse(value, options.type, 2, &bits)) {
		ocl_array_return(return_value, ocl_node_create_constant(options.type, bits, &options.shape, options.queue));
	}
}

OCL_ARRAY_METHOD(zeros)
{
	create_constant_array(INTERNAL_FUNCTION_PARAM_PASSTHRU, false, 0);
}

OCL_ARRAY_METHOD(ones)
{
	create_constant_array(INTERNAL_FUNCTION_PARAM_PASSTHRU, false, 1);
}

OCL_ARRAY_METHOD(full)
{
	create_constant_array(INTERNAL_FUNCTION_PARAM_PASSTHRU, true, 0);
}

OCL_ARRAY_METHOD(eye)
{
	factory_options options = {0};
	zend_long row_count;
	zend_long column_count = 0;
	bool is_square = true;
	zend_long diagonal = 0;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "lS|l!lz", &row_count, &options.type_name, &column_count, &is_square,
			&diagonal, &options.queue_value)
			== SUCCESS
		&& ocl_check_minimum(row_count, 0, 1) && ocl_check_minimum(column_count, 0, 3)
		&& parse_factory_options(&options, 2, 5)) {
		ocl_array_return(return_value,
			ocl_eye(row_count, is_square ? row_count : column_count, diagonal, options.type, options.queue));
	}
}

OCL_ARRAY_METHOD(meshgrid)
{
	HashTable *arrays;
	zend_string *indexing = NULL;
	HashTable nodes;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "h|S", &arrays, &indexing) == FAILURE) {
		RETURN_THROWS();
	}

	bool is_cartesian = indexing == NULL || zend_string_equals_literal(indexing, "xy");
	if (!is_cartesian && !zend_string_equals_literal(indexing, "ij")) {
		zend_argument_value_error(2, "must be \"xy\" or \"ij\"");
		RETURN_THROWS();
	}
	ocl_node_table_init(&nodes);
	if (ocl_keyed_arrays_parse(arrays, 1, &nodes)) {
		ocl_meshgrid(&nodes, is_cartesian);
	}
	ocl_keyed_arrays_return(return_value, &nodes);
}

static bool check_finite(zval *const *numbers, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		if (!zend_finite(zval_get_double(numbers[i]))) {
			zend_argument_value_error(i + 1, "must be finite");
			return false;
		}
	}
	return true;
}

/* Converts the `first` and `last` element of a range to `type`. Throws and returns false if either is out of range. */
static bool parse_endpoints(const zval *first, const zval *last, ocl_dtype type, uint64_t bits[2])
{
	return ocl_element_parse(first, type, 1, &bits[0]) && ocl_element_parse(last, type, 2, &bits[1]);
}

static ocl_node *create_floating_range(const factory_options *options, zval *const arguments[3])
{
	double start = zval_get_double(arguments[0]);
	double stop = zval_get_double(arguments[1]);
	double step = zval_get_double(arguments[2]);
	size_t count = ocl_arange_count_floating(start, stop, step);
	ocl_operand last = ocl_operand_from_double(start + ((double) count - 1) * step);
	uint64_t bits[2];

	return count == 0 || parse_endpoints(arguments[0], &last.number, options->type, bits)
		? ocl_arange_floating(start, stop, step, options->type, options->queue)
		: NULL;
}

static ocl_node *create_integer_range(const factory_options *options, zval *const arguments[3])
{
	zend_long numbers[3];
	uint64_t bits[2];

	for (uint32_t i = 0; i < 3; i++) {
		if (!ocl_read_integer(arguments[i], ZEND_LONG_MIN, i + 1, &numbers[i])) {
			return NULL;
		}
	}

	size_t count = ocl_arange_count_integer(numbers[0], numbers[1], numbers[2]);
	ocl_operand last = ocl_operand_from_integer((zend_long) (numbers[0] + (count - 1) * numbers[2]));
	return count == 0 || parse_endpoints(arguments[0], &last.number, options->type, bits)
		? ocl_arange_integer(numbers[0], numbers[1], numbers[2], options->type, options->queue)
		: NULL;
}

OCL_ARRAY_METHOD(arange)
{
	factory_options options = {0};
	zval *arguments[3];

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "nnnS|z", &arguments[0], &arguments[1], &arguments[2],
			&options.type_name, &options.queue_value)
			== FAILURE
		|| !parse_real_factory_options(&options, 4, 5) || !check_finite(arguments, 3)) {
		RETURN_THROWS();
	}
	if (zval_get_double(arguments[2]) == 0) {
		zend_argument_value_error(3, "must not be 0");
		RETURN_THROWS();
	}
	ocl_array_return(return_value,
		(ocl_dtype_is_floating(options.type) ? create_floating_range : create_integer_range)(&options, arguments));
}

OCL_ARRAY_METHOD(linspace)
{
	factory_options options = {0};
	zval *endpoints[2];
	uint64_t bits[2] = {0};

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "nnlS|z", &endpoints[0], &endpoints[1], &options.size,
			&options.type_name, &options.queue_value)
			== FAILURE
		|| !check_finite(endpoints, 2) || !ocl_check_minimum(options.size, 0, 3)
		|| !parse_real_factory_options(&options, 4, 5)
		|| (options.size > 0 && !parse_endpoints(endpoints[0], endpoints[1], options.type, bits))) {
		RETURN_THROWS();
	}
	if (ocl_dtype_is_floating(options.type)) {
		ocl_array_return(return_value,
			ocl_linspace_floating(zval_get_double(endpoints[0]), zval_get_double(endpoints[1]), options.size,
				options.type, options.queue));
	} else if (options.size == 0
		|| parse_endpoints(
			endpoints[0], endpoints[1], ocl_dtype_is_signed(options.type) ? OCL_LONG : OCL_ULONG, bits)) {
		ocl_array_return(
			return_value, ocl_linspace_integer(bits[0], bits[1], options.size, options.type, options.queue));
	}
}

/* Draws a random `seed` if the script has passed none. */
static bool ensure_seed(zend_long *seed, bool is_null)
{
	return !is_null || php_random_bytes_throw(seed, sizeof(*seed)) == SUCCESS;
}

static void create_random_array(INTERNAL_FUNCTION_PARAMETERS, bool is_normal)
{
	factory_options options = {0};
	zend_long seed = 0;
	bool seed_is_null = true;

	ZEND_PARSE_PARAMETERS_START(2, 4)
		Z_PARAM_ARRAY_HT_OR_LONG(options.sizes, options.size)
		Z_PARAM_STR(options.type_name)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG_OR_NULL(seed, seed_is_null)
		Z_PARAM_ZVAL(options.queue_value)
	ZEND_PARSE_PARAMETERS_END();

	if (!parse_real_factory_options(&options, 2, 4) || !ensure_seed(&seed, seed_is_null)) {
		RETURN_THROWS();
	}
	if (is_normal && !ocl_dtype_is_floating(options.type)) {
		zend_argument_value_error(2, "must be half, bfloat16, float or double");
		RETURN_THROWS();
	}
	ocl_array_return(return_value,
		(is_normal ? ocl_random_normal : ocl_random_uniform)(seed, options.type, &options.shape, options.queue));
}

OCL_ARRAY_METHOD(uniform)
{
	create_random_array(INTERNAL_FUNCTION_PARAM_PASSTHRU, false);
}

OCL_ARRAY_METHOD(normal)
{
	create_random_array(INTERNAL_FUNCTION_PARAM_PASSTHRU, true);
}

static bool check_integer_range(zend_long low, zend_long high, ocl_dtype type)
{
	ocl_operand first = ocl_operand_from_integer(low);
	uint64_t bits;

	if (ocl_dtype_is_floating(type)) {
		zend_argument_value_error(4, "must be an integer type or bool");
		return false;
	}
	if (high <= low) {
		zend_argument_value_error(3, "must be greater than argument #2 ($low)");
		return false;
	}

	ocl_operand last = ocl_operand_from_integer(high - 1);
	if (!ocl_number_is_representable(&last.number, type)) {
		zend_argument_value_error(
			3, "must be 1 more than a value of %s, " ZEND_LONG_FMT " given", ocl_dtype_get_name(type), high);
		return false;
	}
	return ocl_element_parse(&first.number, type, 2, &bits);
}

OCL_ARRAY_METHOD(integers)
{
	factory_options options = {0};
	zend_long low, high;
	zend_long seed = 0;
	bool seed_is_null = true;

	ZEND_PARSE_PARAMETERS_START(4, 6)
		Z_PARAM_ARRAY_HT_OR_LONG(options.sizes, options.size)
		Z_PARAM_LONG(low)
		Z_PARAM_LONG(high)
		Z_PARAM_STR(options.type_name)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG_OR_NULL(seed, seed_is_null)
		Z_PARAM_ZVAL(options.queue_value)
	ZEND_PARSE_PARAMETERS_END();

	if (parse_real_factory_options(&options, 4, 6) && check_integer_range(low, high, options.type)
		&& ensure_seed(&seed, seed_is_null)) {
		ocl_array_return(
			return_value, ocl_random_integers(seed, low, high, options.type, &options.shape, options.queue));
	}
}

OCL_ARRAY_METHOD(permutation)
{
	zend_long count;
	zend_long seed = 0;
	bool seed_is_null = true;
	zval *queue_value = NULL;
	ocl_queue *queue;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "l|l!z", &count, &seed, &seed_is_null, &queue_value) == SUCCESS
		&& ocl_check_minimum(count, 0, 1) && (queue = ocl_array_queue_fetch(queue_value, 3)) != NULL
		&& ensure_seed(&seed, seed_is_null)) {
		ocl_array_return(return_value, ocl_random_permutation(seed, count, queue));
	}
}

ZEND_METHOD(OpenCL_DeviceArray, __construct)
{
	zend_throw_error(NULL, "Cannot construct a DeviceArray; use from(), zeros() or another static method");
}
