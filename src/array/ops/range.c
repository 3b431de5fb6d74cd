#include "array/ops/range.h"
#include "array/graph/expression.h"

/* start + index * (quotient + remainder / divisor), rounded down. `fraction` is remainder / divisor in 64-bit fixed
 * point, so the estimated carry is at most 1 too small. */
#define INTEGER_LINSPACE_SOURCE \
	"(ulong i, ulong start, ulong quotient, ulong rem, ulong divisor, ulong fraction) {\n" \
	"\tulong carry = mul_hi(i, fraction);\n" \
	"\treturn start + i * quotient + carry + (i * rem - carry * divisor >= divisor);\n}\n"

static ocl_node *create_indices(size_t count, ocl_queue *queue)
{
	ocl_shape shape = {1, {count}};

	return ocl_shape_check_element_count(&shape) ? ocl_node_create_leaf(OCL_OP_IOTA, OCL_LONG, &shape, queue) : NULL;
}

/* Returns start + index * step in the device's widest floating-point type, so that a float is rounded only once. */
static ocl_node *create_progression(double start, double step, size_t count, ocl_queue *queue)
{
	ocl_node *values = create_indices(count, queue);

	if (values == NULL) {
		return NULL;
	}
	ocl_node_assign(&values, ocl_astype(values, ocl_get_capabilities(queue)->has_double ? OCL_DOUBLE : OCL_FLOAT));
	ocl_node_assign(&values, ocl_apply_scalar(OCL_OP_mul, values, ocl_operand_from_double(step)));
	ocl_node_assign(&values, ocl_apply_scalar(OCL_OP_add, values, ocl_operand_from_double(start)));
	return values;
}

size_t ocl_arange_count_floating(double start, double stop, double step)
{
	/* In units of `step`. An element that differs from `stop` only by the arguments' rounding errors is excluded. */
	double tolerance = MIN(4 * DBL_EPSILON * (MAX(fabs(start), fabs(stop)) / fabs(step)), 1.0 / 16);
	double count = ceil((stop - start) / step - tolerance);

	if (step > 0 ? stop <= start : stop >= start) {
		return 0;
	}
	return (size_t) MIN(MAX(count, 1), (double) (2 * OCL_MAX_ELEMENTS));
}

size_t ocl_arange_count_integer(int64_t start, int64_t stop, int64_t step)
{
	if (step > 0 ? stop <= start : stop >= start) {
		return 0;
	}

	/* Unsigned, since the distance may not fit an int64_t */
	uint64_t distance = step > 0 ? (uint64_t) stop - start : (uint64_t) start - stop;
	return (distance - 1) / (step > 0 ? (uint64_t) step : -(uint64_t) step) + 1;
}

static uint64_t get_sign_bit(ocl_dtype type)
{
	return (uint64_t) 1 << (CHAR_BIT * ocl_dtype_get_size(type) - 1);
}

/* Rounds `value` to the floating `type`, and returns its signed distance from 0 in units in the last place. */
static int64_t get_ordinal(double value, ocl_dtype type)
{
	uint64_t bits = ocl_dtype_get_extreme_bits(type, true);
	zval magnitude;

	/* If `value` is out of range, packing fails and `bits` remains infinity */
	ZVAL_DOUBLE(&magnitude, fabs(value));
	ocl_scalars[type].pack(&magnitude, 0, 1, (char *) &bits);
	return value < 0 ? -(int64_t) bits : (int64_t) bits;
}

/* Returns the bits of nextafter(stop, start) in `type`, or of `start` if both round to the same value. */
static uint64_t get_bound_bits(double start, double stop, ocl_dtype type)
{
	int64_t first = get_ordinal(start, type);
	int64_t bound = get_ordinal(stop, type);

	bound += (first > bound) - (first < bound);
	return bound < 0 ? get_sign_bit(type) | (uint64_t) -bound : (uint64_t) bound;
}

ocl_node *ocl_arange_floating(double start, double stop, double step, ocl_dtype type, ocl_queue *queue)
{
	size_t count = ocl_arange_count_floating(start, stop, step);
	ocl_node *values = create_progression(start, step, count, queue);

	ocl_node_assign(&values, ocl_astype(values, type));
	if (values == NULL) {
		return NULL;
	}

	/* If the spacing of `type` exceeds `step`, the last elements would round to `stop` */
	ocl_node *bound = ocl_node_create_constant(type, get_bound_bits(start, stop, type), NULL, queue);
	ocl_node_assign(&values, ocl_apply_binary(step > 0 ? OCL_OP_minimum : OCL_OP_maximum, values, bound));
	ocl_node_release(bound);
	return values;
}

ocl_node *ocl_arange_integer(int64_t start, int64_t stop, int64_t step, ocl_dtype type, ocl_queue *queue)
{
	ocl_node *values = create_indices(MIN(ocl_arange_count_integer(start, stop, step), ZEND_LONG_MAX), queue);

	ocl_node_assign(&values, ocl_apply_scalar(OCL_OP_mul, values, ocl_operand_from_integer(step)));
	ocl_node_assign(&values, ocl_apply_scalar(OCL_OP_add, values, ocl_operand_from_integer(start)));
	ocl_node_assign(&values, ocl_astype(values, type));
	return values;
}

ocl_node *ocl_linspace_floating(double start, double stop, size_t count, ocl_dtype type, ocl_queue *queue)
{
	double interval_count = (double) MAX(count, 2) - 1;

	stop = count > 1 ? stop : start;
	double step =
		zend_finite(stop - start) ? (stop - start) / interval_count : stop / interval_count - start / interval_count;
	ocl_node *values = create_progression(start, step, count, queue);
	if (values == NULL) {
		return NULL;
	}

	/* The last element is exactly `stop` */
	ocl_node *is_last = create_indices(count, queue);
	ocl_node_assign(&is_last, ocl_apply_scalar(OCL_OP_eq, is_last, ocl_operand_from_integer((zend_long) count - 1)));
	ocl_node_assign(&values,
		ocl_apply(OCL_OP_where, (ocl_operand[]){{.node = is_last}, ocl_operand_from_double(stop), {.node = values}}));
	ocl_node_release(is_last);
	ocl_node_assign(&values, ocl_astype(values, type));
	return values;
}

/* Returns floor(2^64 * numerator / denominator), for numerator < denominator <= 2^48. */
static uint64_t compute_fraction(uint64_t numerator, uint64_t denominator)
{
	uint64_t fraction = 0;

	for (int bits = 0; bits < 64; bits += 16) {
		fraction = fraction << 16 | (numerator << 16) / denominator;
		numerator = (numerator << 16) % denominator;
	}
	return fraction;
}

ocl_node *ocl_linspace_integer(uint64_t start, uint64_t stop, size_t count, ocl_dtype type, ocl_queue *queue)
{
	bool is_descending = ocl_dtype_is_signed(type) ? (int64_t) stop < (int64_t) start : stop < start;
	uint64_t divisor = MAX(count, 2) - 1;
	uint64_t distance = is_descending ? start - stop : stop - start;
	uint64_t quotient = distance / divisor;
	uint64_t remainder = distance % divisor;

	/* Floor division, modulo 2^64 */
	if (is_descending) {
		quotient = -quotient - (remainder > 0);
		remainder = (divisor - remainder) % divisor;
	}

	const uint64_t constants[] = {start, quotient, remainder, divisor, compute_fraction(remainder, divisor)};
	ocl_autorelease_pool pool = {0};
	ocl_node *inputs[1 + OCL_COUNT(constants)] = {ocl_autorelease(&pool, create_indices(count, queue))};
	for (size_t i = 0; inputs[i] != NULL && i < OCL_COUNT(constants); i++) {
		inputs[i + 1] = ocl_autorelease(&pool, ocl_node_create_constant(OCL_ULONG, constants[i], NULL, queue));
	}

	zend_string *source = zend_string_init(ZEND_STRL(INTEGER_LINSPACE_SOURCE), false);
	ocl_node *values = ocl_autorelease(&pool, ocl_node_create_custom(source, OCL_ULONG, inputs, OCL_COUNT(inputs)));
	zend_string_release(source);
	return ocl_autorelease_pool_drain(&pool, ocl_astype(values, type));
}
