/* A template for one reducer: its accumulator, which has a value for each lane.
 *
 * For argmin and argmax, ARG_COMPARE is <= or >=, and the accumulator also has the index of each value. With
 * SUMS_SQUARES, the value is the sum of squares. */

#undef SWIZZLE
#if IS_COMPLEX
#define SWIZZLE(vector, lanes) PASTE(create_, SCALAR)((vector).re.lanes, (vector).im.lanes)
#else
#define SWIZZLE(vector, lanes) (vector).lanes
#endif

typedef VECTOR(SCALAR) NAME(value_vector);

typedef struct {
	NAME(value_vector) value;
#ifdef ARG_COMPARE
	indices position;
#endif
} NAME(accumulator);

INLINE NAME(value_vector) NAME(get_identity)(const ocl_fused_params params)
{
	return IDENTITY;
}

INLINE NAME(value_vector) NAME(get_unit_scale)(void)
{
#if IS_COMPLEX
	return PASTE(create_, SCALAR)(1, 0);
#else
	return 1;
#endif
}

/* `value` is multiplied by `scale` before it is squared. */
INLINE NAME(accumulator) NAME(create_accumulator)(NAME(value_vector) value, indices position, NAME(value_vector) scale)
{
#ifdef ARG_COMPARE
	return (NAME(accumulator)){value, position};
#elif SUMS_SQUARES
	return (NAME(accumulator)){(value * scale) * (value * scale)};
#else
	return (NAME(accumulator)){value};
#endif
}

/* Replaces the lanes of `accumulator` whose column is `end` or more by the identity. */
INLINE NAME(accumulator)
	NAME(mask_lanes)(const ocl_fused_params params, NAME(accumulator) accumulator, indices columns, index end)
{
#if IS_COMPLEX
	accumulator.value = PASTE(select_, SCALAR)(CONVERT(MASK)(columns < end), accumulator.value, IDENTITY);
#else
	accumulator.value = CONVERT(MASK)(columns < end) ? accumulator.value : IDENTITY;
#endif
	return accumulator;
}

/* Returns whether a work-item must repeat its loop with the new `*scale`, because a sum of squares is out of range.
 * If `is_second_pass`, converts the sum to the encoding of sum_of_squares.cl instead. */
INLINE bool NAME(update_scale)(NAME(accumulator) * total, NAME(value_vector) * scale, bool is_second_pass)
{
#if SUMS_SQUARES
	if (is_second_pass) {
		total->value = PASTE(encode_squares_, SCALAR)(total->value, *scale);
		return false;
	}
	*scale = PASTE(choose_scale_, SCALAR)(total->value);

	const VECTOR(MASK) is_scaled = *scale != 1;
	return ANY_LANE(is_scaled);
#else
	return false;
#endif
}

#ifdef ARG_COMPARE
/* Whether `a` is strictly better than `b`. NaN is better than every number. */
#define IS_BETTER(a, b) (~((b) ARG_COMPARE(a)) & ((b) == (b)))
#endif

/* For argmin and argmax, every position in `b` must be greater than the one in `a`, so that a tie selects `a`. */
INLINE NAME(accumulator) NAME(accumulate)(NAME(accumulator) a, NAME(accumulator) b)
{
#ifdef ARG_COMPARE
	const VECTOR(MASK) selects_b = IS_BETTER(b.value, a.value);

	return (NAME(accumulator)){selects_b ? b.value : a.value, CONVERT(INDEX)(selects_b) ? b.position : a.position};
#else
	return (NAME(accumulator)){NAME(combine)(a.value, b.value)};
#endif
}

/* Sets all lanes to the reduction of the lanes of `total`. */
INLINE NAME(accumulator) NAME(reduce_lanes)(NAME(accumulator) total)
{
	NAME(value_vector) reduced = total.value;

	REDUCE_LANES(NAME(combine), reduced);
#ifdef ARG_COMPARE
	const indices max_index = (index) (ULONG_MAX >> (65 - 8 * sizeof(index)));
	indices position = CONVERT(INDEX)(IS_BETTER(reduced, total.value)) ? max_index : total.position;

	REDUCE_LANES(MIN_INDEX, position);
	total.position = position.s0;
#endif
	total.value = SWIZZLE(reduced, s0);
	return total;
}

/* Merges the accumulators of two work-items, whose lanes are all equal, and whose sums of squares are encoded. */
INLINE NAME(accumulator) NAME(merge_accumulators)(NAME(accumulator) a, NAME(accumulator) b)
{
#ifdef ARG_COMPARE
	return a.position.s0 < b.position.s0 ? NAME(accumulate)(a, b) : NAME(accumulate)(b, a);
#elif SUMS_SQUARES
	const SCALAR first = a.value.s0, second = b.value.s0, sum = first + second;

	a.value = first < 0 || second < 0 || sum == INFINITY ? NAME(combine_squares)(first, second).s0 : sum;
	return a;
#else
	return NAME(accumulate)(a, b);
#endif
}

/* Merges the totals of the work-items of a row, and returns the same result in each of them. */
INLINE NAME(accumulator) NAME(reduce_items)(NAME(accumulator) total, row_items *items)
{
#if MAX_GROUP_SIZE > 1
	for (uint distance = 1 << items->count_log2 >> 1; distance > 0; distance >>= 1) {
		const bool is_second = items->position & distance;
		NAME(accumulator) other;

#if IS_COMPLEX
		other.value.re = EXCHANGE(COMPLEX_PART, MASK, total.value.re.s0);
		other.value.im = EXCHANGE(COMPLEX_PART, MASK, total.value.im.s0);
#else
		other.value = EXCHANGE(SCALAR, MASK, total.value.s0);
#endif
#ifdef ARG_COMPARE
		other.position = EXCHANGE(INDEX, INDEX, total.position.s0);
#endif
		total = NAME(merge_accumulators)(is_second ? other : total, is_second ? total : other);
		total.value = SWIZZLE(total.value, s0);
	}
#endif
	return total;
}

INLINE VECTOR(RESULT_SCALAR) NAME(get_result)(NAME(accumulator) total)
{
#if IS_COMPLEX
	return total.value;
#else
	return CONVERT(RESULT_SCALAR)(total.value);
#endif
}
