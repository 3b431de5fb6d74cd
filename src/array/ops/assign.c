#include "array/ops/assign.h"
#include "array/graph/bounds_check.h"
#include "array/graph/expression.h"
#include "array/graph/materialize.h"
#include "array/graph/primitives/indexing.h"

/* To keep a write in place, its value and its readers are stored first. From this share of the array on, that moves
 * more bytes than a write to a new buffer. */
#define LARGE_WRITE_DIVISOR 3

/* The bytes that a copy moves in the time of a launch */
#define CPU_LAUNCH_BYTES ((size_t) 64 << 10)
#define GPU_LAUNCH_BYTES ((size_t) 4 << 20)

static bool check_assignable_type(ocl_dtype value_type, ocl_dtype target_type)
{
	if (!ocl_dtype_is_inexact(target_type) && ocl_dtype_promote(target_type, value_type) != target_type) {
		zend_type_error("Cannot write %s values to an array of %s; convert them with astype()",
			ocl_dtype_get_name(value_type), ocl_dtype_get_name(target_type));
		return false;
	}
	return true;
}

static bool check_assignable_shape(const ocl_shape *value_shape, const ocl_shape *destination_shape)
{
	ocl_shape broadcast_shape = *destination_shape;

	if (!ocl_shape_broadcast(&broadcast_shape, value_shape)) {
		return false;
	}
	if (!ocl_shape_equals(&broadcast_shape, destination_shape)) {
		zend_value_error("Cannot write values of the shape %s to a destination of the shape %s",
			ocl_shape_format(value_shape).text, ocl_shape_format(destination_shape).text);
		return false;
	}
	return true;
}

/* Validates `value` for a destination of `shape` in `target`, and converts it to the type of `target`. Removes the
 * leading axes of size 1 that `shape` lacks. */
static ocl_node *convert_value(const ocl_node *target, ocl_node *value, const ocl_shape *shape)
{
	if (value == NULL || !check_assignable_type(value->type, target->type) || !ocl_check_same_context(target, value)) {
		return NULL;
	}

	ocl_shape value_shape = value->shape;
	while (value_shape.rank > shape->rank && value_shape.sizes[0] == 1) {
		ocl_shape_remove_axis(&value_shape, 0);
	}

	ocl_node *converted = check_assignable_shape(&value_shape, shape) ? ocl_astype(value, target->type) : NULL;
	if (value_shape.rank < value->shape.rank) {
		ocl_node_assign(&converted, ocl_node_reshape(converted, &value_shape));
	}
	return converted;
}

ocl_node *ocl_prepare_assigned_value(const ocl_node *target, ocl_node *value, const ocl_shape *shape)
{
	ocl_node *converted = convert_value(target, value, shape);
	ocl_node *broadcast = ocl_node_broadcast(converted, shape);

	ocl_node_release(converted);
	return broadcast;
}

/* Evaluates `node` into a contiguous buffer that is not that of `target`. */
static bool store_apart(const ocl_node *target, ocl_node *node)
{
	return ocl_node_materialize(node) && (node->buffer != target->buffer || ocl_node_copy_to_new_buffer(node));
}

static bool is_large_write(const ocl_node *target, const ocl_shape *shape)
{
	return ocl_shape_get_element_count(shape) * LARGE_WRITE_DIVISOR >= ocl_node_get_element_count(target);
}

static bool is_shared_buffer(const ocl_node *node)
{
	return node->op == OCL_OP_BUFFER && ocl_node_is_shared(node);
}

/* Copies a small `value` that may read `target`, like the row in `$m[$i] += 1`, to its own buffer. Otherwise its
 * reference to the buffer would force a copy of all of `target`. */
static bool detach_value(const ocl_node *target, ocl_node *value)
{
	bool may_read_target = value->input_count > 0 || value->buffer == target->buffer;

	return !is_shared_buffer(target) || !may_read_target || is_large_write(target, &value->shape)
		|| store_apart(target, value);
}

/* Broadcasts `value` to `selection`, and evaluates it into those elements of the buffer node `target`. */
static bool write_selection(ocl_node *target, const ocl_selection *selection, ocl_node *value)
{
	ocl_node *source = ocl_node_broadcast(value, &selection->shape);
	ocl_node *destination = source != NULL ? ocl_node_select(target, selection) : NULL;
	bool is_written = destination != NULL && ocl_node_write(destination, source);

	if (is_written) {
		ocl_node_inherit_bounds_checks(target, &(const ocl_node *){source}, 1);
	}
	ocl_node_release(source);
	ocl_node_release(destination);
	return is_written;
}

/* Sets `box` to the elements of `selection`, with all axes of `shape` in ascending order. Returns false if they have
 * gaps. */
static bool get_selected_box(const ocl_selection *selection, const ocl_shape *shape, ocl_selection *box)
{
	*box = ocl_select_all(shape);
	for (uint32_t axis = 0; axis < shape->rank; axis++) {
		box->starts[axis] = selection->starts[axis];
		box->shape.sizes[axis] = 1;
	}
	for (uint32_t axis = 0; axis < selection->shape.rank; axis++) {
		size_t size = selection->shape.sizes[axis];
		int64_t stride = selection->strides[axis];

		if (size > 1 && stride != 1 && stride != -1) {
			return false;
		}
		if (size > 1) {
			box->starts[selection->axes[axis]] -= stride < 0 ? size - 1 : 0;
			box->shape.sizes[selection->axes[axis]] = size;
		}
	}
	return true;
}

/* Lists the boxes that surround `box` in `shape`, at most two for each axis, and returns their count. */
static uint32_t list_margins(const ocl_selection *box, const ocl_shape *shape, ocl_selection *margins)
{
	ocl_selection remainder = ocl_select_all(shape);
	uint32_t count = 0;

	for (uint32_t axis = 0; axis < shape->rank; axis++) {
		size_t bounds[] = {0, box->starts[axis], box->starts[axis] + box->shape.sizes[axis], shape->sizes[axis]};

		for (size_t i = 0; i < OCL_COUNT(bounds); i += 2) {
			remainder.starts[axis] = bounds[i];
			remainder.shape.sizes[axis] = bounds[i + 1] - bounds[i];
			if (bounds[i + 1] > bounds[i]) {
				margins[count++] = remainder;
			}
		}
		remainder.starts[axis] = box->starts[axis];
		remainder.shape.sizes[axis] = box->shape.sizes[axis];
	}
	return count;
}

/* Lists boxes that cover at least the elements of `target` outside `selection`, and returns their count. */
static uint32_t list_preserved_boxes(const ocl_node *target, const ocl_selection *selection, ocl_selection *boxes)
{
	size_t launch_bytes = ocl_get_capabilities(target->queue)->is_cpu ? CPU_LAUNCH_BYTES : GPU_LAUNCH_BYTES;
	size_t written_bytes = ocl_shape_get_element_count(&selection->shape) * ocl_dtype_get_size(target->type);
	ocl_selection box;

	if (get_selected_box(selection, &target->shape, &box)) {
		uint32_t count = list_margins(&box, &target->shape, boxes);

		if (count * launch_bytes <= written_bytes) {
			return count;
		}
	}
	boxes[0] = ocl_select_all(&target->shape);
	return 1;
}

/* Evaluates `value` into a new buffer, and copies the other elements of `*target` there. A step of a stencil, which
 * reads the array that it writes, thus takes one pass. */
static bool write_to_new_buffer(ocl_node **target, const ocl_selection *selection, ocl_node *value)
{
	ocl_selection boxes[2 * OCL_MAX_RANK];
	uint32_t box_count = list_preserved_boxes(*target, selection, boxes);
	ocl_node *result = ocl_node_allocate((*target)->type, &(*target)->shape, (*target)->queue);
	bool is_written = result != NULL;

	for (uint32_t i = 0; is_written && i < box_count; i++) {
		ocl_node *preserved = ocl_node_select(*target, &boxes[i]);

		is_written = write_selection(result, &boxes[i], preserved);
		ocl_node_release(preserved);
	}
	if (!is_written || !write_selection(result, selection, value)) {
		ocl_node_release(result);
		return false;
	}
	ocl_node_assign(target, result);
	return true;
}

static bool write_converted_value(ocl_node **target, const ocl_selection *selection, ocl_node *value)
{
	if (ocl_shape_get_element_count(&selection->shape) == 0) {
		return true;
	}
	if (!detach_value(*target, value)) {
		return false;
	}
	return is_shared_buffer(*target) && is_large_write(*target, &selection->shape)
		? write_to_new_buffer(target, selection, value)
		: ocl_node_separate_selection(target, selection) && write_selection(*target, selection, value);
}

bool ocl_assign(ocl_node **target, const ocl_selection *selection, ocl_node *value)
{
	ocl_node *converted = convert_value(*target, value, &selection->shape);
	bool is_written = converted != NULL && write_converted_value(target, selection, converted);

	ocl_node_release(converted);
	return is_written && ocl_node_limit_bounds_checks(*target);
}

static bool scatter_rows(ocl_node **target, uint32_t row_rank, ocl_node *indices, ocl_node *values)
{
	if (!store_apart(*target, indices) || !ocl_node_verify_bounds(indices) || !store_apart(*target, values)
		|| !ocl_node_separate_rows(target, row_rank, indices)) {
		return false;
	}

	ocl_node *rows = ocl_merge_rows(*target, row_rank);
	bool is_written = rows != NULL && ocl_scatter_in_place(rows, indices, values);
	if (is_written) {
		ocl_node_inherit_bounds_checks(*target, &(const ocl_node *){values}, 1);
	}
	ocl_node_release(rows);
	return is_written && ocl_node_limit_bounds_checks(*target);
}

bool ocl_assign_rows(ocl_node **target, uint32_t row_rank, ocl_node *indices, ocl_node *value)
{
	if (indices == NULL) {
		return false;
	}
	if (ocl_node_get_element_count(indices) > UINT32_MAX) {
		zend_value_error(
			"Cannot write to 2^32 or more indices of the shape %s", ocl_shape_format(&(*target)->shape).text);
		return false;
	}

	ocl_shape shape = indices->shape;
	for (uint32_t axis = row_rank; axis < (*target)->shape.rank; axis++) {
		if (!ocl_shape_insert_axis(&shape, shape.rank, (*target)->shape.sizes[axis])) {
			return false;
		}
	}

	ocl_node *values =
		ocl_shape_check_element_count(&shape) ? ocl_prepare_assigned_value(*target, value, &shape) : NULL;
	bool is_written =
		values != NULL && (ocl_node_get_element_count(values) == 0 || scatter_rows(target, row_rank, indices, values));
	ocl_node_release(values);
	return is_written;
}

static bool write_appended_rows(
	ocl_node **target, const ocl_shape *shape, const ocl_selection *selection, ocl_node *value)
{
	size_t byte_size = ocl_shape_get_element_count(shape) * ocl_dtype_get_size((*target)->type);

	if (!detach_value(*target, value) || !ocl_node_reserve(target, byte_size)) {
		return false;
	}

	ocl_layout layout = ocl_get_contiguous_layout(shape);
	ocl_node *extended = ocl_node_copy_with_layout(*target, shape, &layout);
	if (!write_selection(extended, selection, value)) {
		ocl_node_release(extended);
		return false;
	}
	extended->source_element_count = ocl_shape_get_element_count(shape);
	ocl_node_assign(target, extended);
	return ocl_node_limit_bounds_checks(extended);
}

bool ocl_append(ocl_node **target, ocl_node *value, size_t row_count)
{
	ocl_shape shape = (*target)->shape;
	ocl_selection selection = ocl_select_all(&shape);

	selection.starts[0] = shape.sizes[0];
	selection.shape.sizes[0] = row_count;
	shape.sizes[0] += row_count;

	ocl_node *converted =
		ocl_shape_check_element_count(&shape) ? convert_value(*target, value, &selection.shape) : NULL;
	bool is_written =
		converted != NULL && (row_count == 0 || write_appended_rows(target, &shape, &selection, converted));
	ocl_node_release(converted);
	return is_written;
}
