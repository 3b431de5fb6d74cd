#include "array/ops/random.h"
#include "array/graph/expression.h"
#include "array/graph/materialize.h"
#include "array/graph/primitives/permutation.h"
#include "util/integer_math.h"

/* uniform() uses subsequences 0 and 1. The other distributions use others, or they would determine the uniform values
 * of the same seed. */
#define UNIFORM_SUBSEQUENCE 0
#define NORMAL_SUBSEQUENCE 2
#define INTEGER_SUBSEQUENCE 4

/* The probabilities of two integers differ by a factor of at most 1 + 2^-40, which 2^80 samples would be needed to
 * detect. Unlike rejection sampling, extra bits need no loop. */
#define INTEGER_EXTRA_BITS 40

typedef struct {
	uint64_t seed;
	const ocl_shape *shape;
	ocl_queue *queue;
} random_generator;

/* Creates uniform values for a `type` of OCL_UINT, and normal values for OCL_FLOAT. */
static ocl_node *create_random_node(const random_generator *generator, uint32_t subsequence, ocl_dtype type)
{
	ocl_node *node = ocl_node_create_leaf(OCL_OP_RANDOM, type, generator->shape, generator->queue);

	if (node != NULL) {
		node->bits = generator->seed;
		node->rng_subsequence = subsequence;
	}
	return node;
}

/* Returns uniform unsigned integers of `bit_count` bits. More than 32 bits also use `subsequence` + 1. */
static ocl_node *generate_bits(const random_generator *generator, uint32_t subsequence, uint32_t bit_count)
{
	ocl_node *bits = create_random_node(generator, subsequence, OCL_UINT);

	if (bit_count < 32) {
		ocl_node_assign(&bits, ocl_apply_scalar(OCL_OP_shr, bits, ocl_operand_from_integer(32 - bit_count)));
	} else if (bit_count > 32) {
		ocl_node_assign(&bits, ocl_astype(bits, OCL_ULONG));
		ocl_node_assign(&bits, ocl_apply_scalar(OCL_OP_shl, bits, ocl_operand_from_integer(bit_count - 32)));

		ocl_node *low_bits = bits != NULL ? generate_bits(generator, subsequence + 1, bit_count - 32) : NULL;
		ocl_node_assign(&bits, ocl_apply_binary(OCL_OP_or, bits, low_bits));
		ocl_node_release(low_bits);
	}
	return bits;
}

static ocl_node *generate_uniform(const random_generator *generator, uint32_t subsequence, ocl_dtype type)
{
	static const int significand_bits[] = {
		[OCL_HALF] = 11, [OCL_BFLOAT16] = 8, [OCL_FLOAT] = FLT_MANT_DIG, [OCL_DOUBLE] = DBL_MANT_DIG};
	ocl_node *values;

	if (!ocl_dtype_is_floating(type)) {
		values = generate_bits(generator, subsequence, type == OCL_BOOL ? 1 : CHAR_BIT * ocl_dtype_get_size(type));
		ocl_node_assign(&values, ocl_astype(values, type));
		return values;
	}
	values = generate_bits(generator, subsequence, significand_bits[type]);
	/* A CPU converts a signed integer to floating point in one instruction */
	ocl_node_assign(&values, ocl_astype(values, type == OCL_DOUBLE ? OCL_LONG : OCL_INT));
	ocl_node_assign(&values, ocl_astype(values, type));
	ocl_node_assign(
		&values, ocl_apply_scalar(OCL_OP_mul, values, ocl_operand_from_double(ldexp(1, -significand_bits[type]))));
	return values;
}

/* The Box-Muller transform, sqrt(-2 log(1 - u)) * cos(2 pi v): slower than the float generator, but with full double
 * precision. */
static ocl_node *generate_normal_doubles(const random_generator *generator)
{
	ocl_node *radius = generate_uniform(generator, UNIFORM_SUBSEQUENCE, OCL_DOUBLE);

	ocl_node_assign(
		&radius, ocl_apply(OCL_OP_sub, (ocl_operand[OCL_MAX_ARITY]){ocl_operand_from_integer(1), {.node = radius}}));
	ocl_node_assign(&radius, ocl_apply_unary(OCL_OP_log, radius));
	ocl_node_assign(&radius, ocl_apply_scalar(OCL_OP_mul, radius, ocl_operand_from_integer(-2)));
	ocl_node_assign(&radius, ocl_apply_unary(OCL_OP_sqrt, radius));
	if (radius == NULL) {
		return NULL;
	}

	ocl_node *values = generate_uniform(generator, NORMAL_SUBSEQUENCE, OCL_DOUBLE);
	ocl_node_assign(&values, ocl_apply_scalar(OCL_OP_mul, values, ocl_operand_from_double(2 * M_PI)));
	ocl_node_assign(&values, ocl_apply_unary(OCL_OP_cos, values));
	ocl_node_assign(&values, ocl_apply_binary(OCL_OP_mul, radius, values));
	ocl_node_release(radius);
	return values;
}

ocl_node *ocl_random_uniform(uint64_t seed, ocl_dtype type, const ocl_shape *shape, ocl_queue *queue)
{
	return generate_uniform(&(random_generator){seed, shape, queue}, UNIFORM_SUBSEQUENCE, type);
}

ocl_node *ocl_random_normal(uint64_t seed, ocl_dtype type, const ocl_shape *shape, ocl_queue *queue)
{
	random_generator generator = {seed, shape, queue};

	if (type == OCL_DOUBLE) {
		return generate_normal_doubles(&generator);
	}

	ocl_node *values = create_random_node(&generator, NORMAL_SUBSEQUENCE, OCL_FLOAT);
	ocl_node_assign(&values, ocl_astype(values, type));
	return values;
}

/* Returns (word * range + carry) >> 32, which is less than `range` if `carry` is. */
static ocl_node *multiply_word(ocl_node *word, uint64_t range, ocl_node *carry)
{
	ocl_autorelease_pool pool = {0};
	ocl_operand word_bits = ocl_operand_from_integer(32), low_mask = ocl_operand_from_integer(UINT32_MAX);
	bool is_wide = range > UINT32_MAX;
	ocl_node *sum = ocl_apply_scalar(OCL_OP_mul, word, ocl_operand_from_integer((zend_long) (range & UINT32_MAX)));

	if (carry != NULL) {
		ocl_node *low_carry = is_wide ? ocl_autorelease(&pool, ocl_apply_scalar(OCL_OP_and, carry, low_mask)) : carry;

		ocl_node_assign(&sum, ocl_apply_binary(OCL_OP_add, sum, low_carry));
	}
	ocl_node_assign(&sum, ocl_apply_scalar(OCL_OP_shr, sum, word_bits));
	if (is_wide) {
		ocl_node *high_product =
			ocl_apply_scalar(OCL_OP_mul, word, ocl_operand_from_integer((zend_long) (range >> 32)));

		ocl_node_assign(&sum, ocl_apply_binary(OCL_OP_add, sum, ocl_autorelease(&pool, high_product)));
	}
	if (is_wide && carry != NULL) {
		ocl_node *high_carry = ocl_autorelease(&pool, ocl_apply_scalar(OCL_OP_shr, carry, word_bits));

		ocl_node_assign(&sum, ocl_apply_binary(OCL_OP_add, sum, high_carry));
	}
	return ocl_autorelease_pool_drain(&pool, sum);
}

/* Returns floor(fraction * range) as a ulong, for a random fraction of as many 32-bit words as the range needs. */
static ocl_node *generate_below(const random_generator *generator, uint64_t range)
{
	bool is_power_of_two = (range & (range - 1)) == 0;
	uint32_t range_bits = range > (uint64_t) INT64_MAX ? 64 : MAX(ocl_ceil_log2(range), 1);
	size_t word_count = ocl_ceil_div(range_bits + (is_power_of_two ? 0 : INTEGER_EXTRA_BITS), 32);
	ocl_node *carry = NULL;

	for (uint32_t i = 0; i < word_count && EG(exception) == NULL; i++) {
		ocl_node *word = create_random_node(generator, INTEGER_SUBSEQUENCE + i, OCL_UINT);

		ocl_node_assign(&word, ocl_astype(word, OCL_ULONG));
		ocl_node_assign(&carry, multiply_word(word, range, carry));
		ocl_node_release(word);
	}
	return carry;
}

ocl_node *ocl_random_integers(
	uint64_t seed, int64_t low, int64_t high, ocl_dtype type, const ocl_shape *shape, ocl_queue *queue)
{
	ocl_node *values = generate_below(&(random_generator){seed, shape, queue}, (uint64_t) high - (uint64_t) low);

	ocl_node_assign(&values, ocl_astype(values, OCL_LONG));
	ocl_node_assign(&values, ocl_apply_scalar(OCL_OP_add, values, ocl_operand_from_integer(low)));
	ocl_node_assign(&values, ocl_astype(values, type));
	return values;
}

ocl_node *ocl_random_permutation(uint64_t seed, size_t count, ocl_queue *queue)
{
	return ocl_shape_check_element_count(&(ocl_shape){1, {count}})
			&& ocl_collect_retained_memory_if_needed(count * sizeof(cl_long))
		? ocl_generate_permutation(seed, count, queue)
		: NULL;
}
