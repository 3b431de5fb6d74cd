#include "array/ops/concatenate.h"
#include "array/graph/expression.h"
#include "array/graph/view.h"
#include "runtime/object/validate.h"

/* If the inputs interleave within this many bytes, one kernel per input would write a fraction of every cache line. */
#define CACHE_LINE_BYTES 64

/* The longest axis that is built from a chain of where() nodes. */
#define MAX_SELECT_LENGTH 8

/* A CPU interleaves the results of such a chain in registers, for rows up to this length */
#define CPU_MAX_SELECT_ROW_LENGTH 4

typedef struct {
	ocl_node *const *inputs;
	uint32_t input_count;
	uint32_t axis;
	bool is_stack;

	/* Of the result */
	ocl_shape shape;
	ocl_dtype type;
} concatenation;

bool ocl_can_concatenate(const ocl_shape *first, const ocl_shape *second, uint32_t axis)
{
	ocl_shape resized = *second;

	resized.sizes[axis] = first->sizes[axis];
	return ocl_shape_equals(first, &resized);
}

/* Returns the number of indices that `input` occupies on the result's axis. */
static size_t get_input_length(const concatenation *join, const ocl_node *input)
{
	return join->is_stack ? 1 : input->shape.sizes[join->axis];
}

/* Sets the shape and type of the result. Throws and returns false if it is too large or the contexts differ. */
static bool infer_result(concatenation *join)
{
	ocl_dtype integer_type = OCL_NO_DTYPE;
	ocl_dtype floating_type = OCL_NO_DTYPE;
	size_t length = 0;

	for (uint32_t i = 0; i < join->input_count; i++) {
		const ocl_node *input = join->inputs[i];

		if (input == NULL || !ocl_check_same_context(join->inputs[0], input)) {
			return false;
		}

		ocl_dtype *type = ocl_dtype_is_floating(input->type) ? &floating_type : &integer_type;
		*type = ocl_dtype_promote(*type, input->type);
		length = ocl_multiply_add(1, length, get_input_length(join, input));
	}

	/* ulong and long promote to double only if no input has a floating-point type */
	if (floating_type != OCL_NO_DTYPE && integer_type == OCL_DOUBLE) {
		integer_type = OCL_LONG;
	}
	join->type = ocl_dtype_promote(floating_type, integer_type);
	join->shape = join->inputs[0]->shape;
	if (!join->is_stack) {
		ocl_shape_remove_axis(&join->shape, join->axis);
	}
	return ocl_shape_insert_axis(&join->shape, join->axis, length) && ocl_shape_check_element_count(&join->shape);
}

/* Returns `input` in the type and rank of the result. */
static ocl_node *convert_input(const concatenation *join, ocl_node *input)
{
	ocl_shape shape = join->shape;

	shape.sizes[join->axis] = 1;

	ocl_node *converted = join->is_stack ? ocl_node_reshape(input, &shape) : ocl_node_retain(input);
	ocl_node_assign(&converted, ocl_astype(converted, join->type));
	return converted;
}

static ocl_node *join_by_copy(const concatenation *join)
{
	ocl_node **inputs = safe_emalloc(join->input_count, sizeof(ocl_node *), 0);

	for (uint32_t i = 0; i < join->input_count; i++) {
		inputs[i] = i == 0 || inputs[i - 1] != NULL ? convert_input(join, join->inputs[i]) : NULL;
	}

	ocl_node *result = ocl_node_create(OCL_OP_CONCATENATE, join->type, &join->shape, inputs, join->input_count);
	if (result != NULL) {
		result->attributes.axis = join->axis;
	}
	for (uint32_t i = 0; i < join->input_count; i++) {
		ocl_node_release(inputs[i]);
	}
	efree(inputs);
	return result;
}

static bool should_join_by_select(const concatenation *join)
{
	const ocl_shape *shape = &join->shape;
	size_t length = shape->sizes[join->axis];
	size_t row_bytes = ocl_get_contiguous_layout(shape).strides[join->axis] * length * ocl_dtype_get_size(join->type);

	/* For each element, a selection takes `length` loads, and the copies pass over its bytes once for each input */
	bool is_cheaper = length < join->input_count * ocl_dtype_get_size(join->type);
	bool has_short_rows = ocl_get_capabilities(join->inputs[0]->queue)->is_cpu
		? ocl_shape_count_trailing_elements(shape, join->axis) <= CPU_MAX_SELECT_ROW_LENGTH
		: length <= MAX_SELECT_LENGTH && row_bytes <= CACHE_LINE_BYTES && is_cheaper;

	return has_short_rows && ocl_shape_get_element_count(shape) > CACHE_LINE_BYTES;
}

/* Returns an int array of the result's shape, in which each element is its own index on the axis. */
static ocl_node *create_axis_indices(const concatenation *join)
{
	ocl_node *indices = ocl_node_create_leaf(OCL_OP_IOTA, OCL_LONG, &join->shape, join->inputs[0]->queue);

	if (indices != NULL) {
		indices->layout = (ocl_layout){0};
		indices->layout.strides[join->axis] = 1;
	}
	ocl_node_assign(&indices, ocl_astype(indices, OCL_INT));
	return indices;
}

/* Returns the slice of `input` at `index`, in the result's type and rank, with size 1 on the axis. */
static ocl_node *slice_input(const concatenation *join, ocl_node *input, size_t index)
{
	ocl_node *slice = convert_input(join, input);

	ocl_node_assign(&slice, ocl_node_slice(slice, join->axis, index, 1, 1));
	return slice;
}

/* Returns where(indices >= start, upper, lower). */
static ocl_node *select_by_index(ocl_node *indices, zend_long start, ocl_node *upper, ocl_node *lower)
{
	if (upper == NULL) {
		return NULL;
	}

	ocl_node *is_upper = ocl_apply_scalar(OCL_OP_ge, indices, ocl_operand_from_integer(start));
	ocl_node *result =
		ocl_node_create_elementwise(OCL_OP_where, upper->type, (ocl_node *[]){is_upper, upper, lower}, 3);
	ocl_node_release(is_upper);
	return result;
}

/* Launches one kernel that selects the input by the index on the axis, and so writes each cache line once. */
static ocl_node *join_by_select(const concatenation *join)
{
	ocl_node *indices = create_axis_indices(join);
	ocl_node *result = NULL;
	zend_long result_index = 0;
	bool has_failed = indices == NULL;

	for (uint32_t i = 0; i < join->input_count; i++) {
		size_t length = get_input_length(join, join->inputs[i]);

		for (size_t index = 0; !has_failed && index < length; index++, result_index++) {
			ocl_node *slice = slice_input(join, join->inputs[i], index);

			ocl_node_assign(&result,
				result_index > 0 ? select_by_index(indices, result_index, slice, result) : ocl_node_retain(slice));
			ocl_node_release(slice);
			has_failed = result == NULL;
		}
	}
	ocl_node_release(indices);
	return result;
}

static ocl_node *join_inputs(ocl_node *const *inputs, uint32_t input_count, uint32_t axis, bool is_stack)
{
	concatenation join = {.inputs = inputs, .input_count = input_count, .axis = axis, .is_stack = is_stack};

	if (!infer_result(&join)) {
		return NULL;
	}
	return should_join_by_select(&join) ? join_by_select(&join) : join_by_copy(&join);
}

ocl_node *ocl_concatenate(ocl_node *const *inputs, uint32_t input_count, uint32_t axis)
{
	return join_inputs(inputs, input_count, axis, false);
}

ocl_node *ocl_stack(ocl_node *const *inputs, uint32_t input_count, uint32_t axis)
{
	return join_inputs(inputs, input_count, axis, true);
}
