/* What all attention kernels share: the block of a task, loads and stores, and the steps of an online softmax. A row
 * keeps its maximum score so far, and sums of weights and of weighted values relative to that maximum. */

typedef VECTOR(REAL) real_vector;

typedef struct {
	/* Of the matrix's first row */
	global const ELEMENT *query, *key, *value;
	global const MASK_ELEMENT *mask;
	global ELEMENT *result;
	global REAL *partials;
	/* Half-open ranges of query rows, result columns and keys. No row of the task attends to a later key. */
	index row_start, row_end, column_start, column_end, key_start, key_end;
} attention_task;

INLINE index count_vectors(index element_count)
{
	return (element_count + WIDTH - 1) / WIDTH;
}

INLINE index get_matrix_offset(const ocl_attention_params *params, const ocl_attention_operand *operand, index matrix)
{
	index offset = operand->offset;

	UNROLLED for (int axis = 0; axis < OCL_ATTENTION_MAX_BATCH_RANK; axis++)
	{
		if (axis < params->batch_rank) {
			offset += matrix % (index) params->batch_sizes[axis] * (index) operand->batch_strides[axis];
			matrix /= (index) params->batch_sizes[axis];
		}
	}
	return offset;
}

INLINE index get_partial_size(const ocl_attention_params *params)
{
	return params->value_size + OCL_ATTENTION_STATISTIC_COUNT;
}

/* From the fastest to the slowest, tasks run along the columns, the partitions, the rows and the matrices. The rows of
 * consecutive matrices are rotated, so that the longest causal tasks do not all fall to the same work-groups. */
INLINE attention_task locate_task(const ocl_attention_params *params, index task, global const ELEMENT *query,
	global const ELEMENT *key, global const ELEMENT *value, global const MASK_ELEMENT *mask, global ELEMENT *result,
	global REAL *partials)
{
	const index column = task % (index) params->column_task_count * (index) params->columns_per_task;
	const index partition_task = task / (index) params->column_task_count;
	const index partition = partition_task % (index) params->partition_count;
	const index row_task = partition_task / (index) params->partition_count;
	const index matrix = row_task / (index) params->row_task_count;
	const index row = (row_task + matrix) % (index) params->row_task_count * (index) params->rows_per_task;
	const index row_end = min(row + (index) params->rows_per_task, (index) params->row_count);
	const index key_count = params->is_causal ? min(row_end, (index) params->key_count) : (index) params->key_count;

	return (attention_task){
		.query = query + get_matrix_offset(params, &params->query, matrix),
		.key = key + get_matrix_offset(params, &params->key, matrix),
		.value = value + get_matrix_offset(params, &params->value, matrix),
		.mask = HAS_MASK ? mask + get_matrix_offset(params, &params->mask, matrix) : mask,
		.result = result + get_matrix_offset(params, &params->result, matrix),
		.partials = params->partition_count == 1
			? partials
			: partials + (matrix * params->row_count * params->partition_count + partition) * get_partial_size(params),
		.row_start = row,
		.row_end = row_end,
		.column_start = column,
		.column_end = min(column + (index) params->columns_per_task, (index) params->value_size),
		.key_start = partition * (index) params->keys_per_task,
		.key_end = min((partition + 1) * (index) params->keys_per_task, key_count),
	};
}

/* Defines a function that loads the first `count` lanes of a vector. The other lanes are 0. With `is_aligned`, `stride`
 * is 1 and `pointer` is aligned for a GPU. A CPU needs a positive `count`, and may read into its buffer's padding. */
#if MAX_GROUP_SIZE > 1
#define RETURN_IF_CONTIGUOUS(type) \
	if (count >= WIDTH && is_aligned) { \
		return *(global const VECTOR(type) *) pointer; \
	}
#define LANE_LOOP UNROLLED
#else
#define RETURN_IF_CONTIGUOUS(type) \
	if (stride == 1) { \
		const VECTOR(type) vector = LOAD(type, pointer); \
		return count >= WIDTH ? vector : CONVERT(type)(LANE_INDICES) < (type) count ? vector : (type) 0; \
	}
#define LANE_LOOP NOT_UNROLLED
#endif
#define DEFINE_LOAD(name, type) \
	INLINE VECTOR(type) name(global const type *pointer, index stride, index count, bool is_aligned) \
	{ \
		RETURN_IF_CONTIGUOUS(type) \
		type lanes[WIDTH]; \
		LANE_LOOP for (int lane = 0; lane < WIDTH; lane++) \
		{ \
			lanes[lane] = lane < count ? pointer[lane * stride] : 0; \
		} \
		return VLOAD(0, lanes); \
	}
DEFINE_LOAD(load_element_lanes, ELEMENT)
DEFINE_LOAD(load_mask_lanes, MASK_ELEMENT)
DEFINE_LOAD(load_real_lanes, REAL)

/* Returns the elements of a row of `matrix` from `column` on, which is a multiple of WIDTH. Those outside the ends are
 * 0. */
INLINE real_vector load_vector(global const ELEMENT *matrix, const ocl_attention_operand *operand, index row,
	index row_end, index column, index column_end)
{
	if (row >= row_end) {
		return 0;
	}
	return unpack_elements(
		load_element_lanes(matrix + (row * (index) operand->row_stride + column * (index) operand->column_stride),
			operand->column_stride, column_end - column, operand->alignment >= 4));
}

INLINE real_vector load_scaled_query(
	const ocl_attention_params *params, const attention_task *task, index row, index column)
{
	return load_vector(task->query, &params->query, row, task->row_end, column, params->head_size)
		* PASTE(as_, REAL)((REAL_BITS) params->scale_bits);
}

/* Returns what the mask adds to `count` scores, whose mask elements are `stride` apart. */
INLINE real_vector load_biases(global const MASK_ELEMENT *mask, index stride, index count)
{
	const real_vector elements = CONVERT(REAL)(unpack_mask(load_mask_lanes(mask, stride, count, false)));

	return !IS_BOOL_MASK ? elements : elements != 0 ? (real_vector) 0 : (real_vector) -INFINITY;
}

/* Returns exp(x) for lanes that are at most 0, or NaN. On a CPU, that range takes half the instructions of a general
 * exp(): 2^n is one shift, and is 0 where the result would be subnormal. */
INLINE real_vector exponentiate(real_vector x)
{
#if MAX_GROUP_SIZE == 1 && REAL_SIZE == 4
	/* Adding this constant rounds to an integer, and leaves a biased exponent in the low mantissa bits */
	const float rounding_bias = 0x1.8p23f + 127;
	const real_vector clamped = x < -88.0f ? -88.0f : x, biased = fma(clamped, M_LOG2E_F, rounding_bias);
	const real_vector fraction = fma(clamped, M_LOG2E_F, rounding_bias - biased);
	/* A minimax fit of 2^fraction */
	const real_vector tail =
		fma(fma(fma(fraction, 0x1.5bd978p-10f, 0x1.3ce8b2p-7f), fraction, 0x1.c6b6dap-5f), fraction, 0x1.ebf9c2p-3f);

	return fma(fma(tail, fraction, 0x1.62e42ap-1f), fraction, 1) * AS(float)(AS(uint)(biased) << 23);
#else
	return exp(x);
#endif
}

/* A NaN score does not become the maximum. It reaches the result through its weight. */
INLINE real_vector update_maxima(real_vector maxima, real_vector scores)
{
	return scores > maxima ? scores : maxima;
}

/* Returns what to subtract from the scores. While all are -INFINITY, their weights are 0 rather than NaN. */
INLINE real_vector get_shifts(real_vector maxima)
{
	return maxima == -INFINITY ? 0 : maxima;
}

/* Returns the factors that normalize weighted sums. A fully masked row has a `weight_sum` of 0. */
INLINE real_vector invert_sums(real_vector weight_sums)
{
	return weight_sums == 0 ? 0 : 1 / weight_sums;
}

#define STORE_FIRST(type, pointer, vector, count) \
	if ((count) >= WIDTH) { \
		STORE(type, pointer, vector); \
	} else { \
		type lanes[WIDTH]; \
		VSTORE(vector, 0, lanes); \
		LANE_LOOP for (int lane = 0; lane < WIDTH; lane++) \
		{ \
			if (lane < (count)) { \
				(pointer)[lane] = lanes[lane]; \
			} \
		} \
	}

INLINE void store_result(
	const ocl_attention_params *params, global ELEMENT *matrix, index row, index column, real_vector values)
{
	global ELEMENT *destination = matrix + (row * (index) params->result.row_stride + column);
	const VECTOR(ELEMENT) elements = pack_elements(values);

	STORE_FIRST(ELEMENT, destination, elements, (index) params->value_size - column)
}

/* Stores the normalized `values` of `row` from `column` on, as the result or as the partial result of a partition. */
INLINE void store_values(const ocl_attention_params *params, const attention_task *task, index row, index column,
	real_vector values, REAL maximum, REAL weight_sum)
{
	if (params->partition_count == 1) {
		store_result(params, task->result, row, column, values);
		return;
	}

	global REAL *partial = task->partials + row * (index) params->partition_count * get_partial_size(params);
	STORE_FIRST(REAL, partial + column, values, (index) params->value_size - column)
	if (column == 0) {
		partial[params->value_size] = maximum;
		partial[params->value_size + 1] = weight_sum;
	}
}
