#include "array/ops/subscript.h"
#include "array/graph/bounds_check.h"
#include "array/graph/expression.h"
#include "array/graph/primitives/indexing.h"
#include "array/ops/assign.h"
#include "array/ops/indexing.h"

static int64_t clamp_bound(int64_t bound, int64_t size, int64_t step)
{
	bound += bound < 0 ? size : 0;
	return step > 0 ? MIN(MAX(bound, 0), size) : MIN(MAX(bound, -1), size - 1);
}

size_t ocl_slice_resolve(const ocl_slice_bounds *slice, size_t size, size_t *start)
{
	int64_t step = slice->step, first = step > 0 ? INT64_MIN : INT64_MAX, stop = step > 0 ? INT64_MAX : INT64_MIN;

	first = clamp_bound(slice->has_start ? slice->start : first, (int64_t) size, step);
	stop = clamp_bound(slice->has_stop ? slice->stop : stop, (int64_t) size, step);

	size_t length = (step > 0 ? first < stop : first > stop) ? (stop - first + (step > 0 ? -1 : 1)) / step + 1 : 0;
	*start = length > 0 ? first : 0;
	return length;
}

static bool is_mask(const ocl_subscript_entry *entry)
{
	return entry->array != NULL && entry->array->type == OCL_BOOL;
}

static uint32_t count_indexed_axes(const ocl_subscript_entry *entry)
{
	return is_mask(entry) ? entry->array->shape.rank
						  : entry->kind != OCL_ENTRY_NEW_AXIS && entry->kind != OCL_ENTRY_ELLIPSIS;
}

/* Sets `count` to the number of axes of `shape` that no entry indexes. */
static bool count_omitted_axes(const ocl_subscript *subscript, const ocl_shape *shape, uint32_t *count)
{
	uint32_t indexed_count = 0, ellipsis_count = 0;

	for (uint32_t i = 0; i < subscript->entry_count; i++) {
		indexed_count += count_indexed_axes(&subscript->entries[i]);
		ellipsis_count += subscript->entries[i].kind == OCL_ENTRY_ELLIPSIS;
	}
	if (indexed_count > shape->rank || ellipsis_count > 1) {
		zend_value_error("%s for the shape %s", ellipsis_count > 1 ? "More than one ellipsis" : "Too many indices",
			ocl_shape_format(shape).text);
		return false;
	}
	*count = shape->rank - indexed_count;
	return true;
}

static bool append_whole_axes(ocl_selection *selection, const ocl_shape *shape, uint32_t first, uint32_t end)
{
	bool is_appended = true;

	for (uint32_t axis = first; is_appended && axis < end; axis++) {
		is_appended = ocl_selection_insert_axis(selection, selection->shape.rank, axis, shape->sizes[axis], 1);
	}
	return is_appended;
}

static bool check_array_entry(const ocl_subscript_entry *entry, const ocl_node *node)
{
	const ocl_node *array = entry->array;

	if (!is_mask(entry) && !ocl_dtype_is_integer(array->type)) {
		zend_type_error("Indices for the shape %s must be integers or bools, %s given",
			ocl_shape_format(&node->shape).text, ocl_dtype_get_name(array->type));
		return false;
	}
	if (is_mask(entry)
		&& memcmp(array->shape.sizes, &node->shape.sizes[entry->axis], array->shape.rank * sizeof(size_t)) != 0) {
		zend_value_error("A mask of the shape %s does not match the shape %s at axis %u",
			ocl_shape_format(&array->shape).text, ocl_shape_format(&node->shape).text, entry->axis);
		return false;
	}
	return ocl_check_same_context(node, array);
}

/* Applies `entry`, which spans `axis_count` axes of `node`, to `selection`. */
static bool apply_entry(
	ocl_selection *selection, const ocl_subscript_entry *entry, const ocl_node *node, uint32_t axis_count)
{
	const ocl_shape *shape = &node->shape;
	uint32_t axis = entry->axis, end = selection->shape.rank;
	int64_t index = entry->index;

	switch (entry->kind) {
		case OCL_ENTRY_INDEX:
			if (!ocl_normalize_index(&index, true, shape, axis)) {
				return false;
			}
			selection->starts[axis] = index;
			return true;
		case OCL_ENTRY_SLICE:
			return ocl_selection_insert_axis(selection, end, axis,
				ocl_slice_resolve(&entry->slice, shape->sizes[axis], &selection->starts[axis]), entry->slice.step);
		case OCL_ENTRY_NEW_AXIS:
			return ocl_selection_insert_axis(selection, end, 0, 1, 0);
		case OCL_ENTRY_ELLIPSIS:
			return append_whole_axes(selection, shape, axis, axis + axis_count);
		default:
			return entry->array == NULL || check_array_entry(entry, node);
	}
}

bool ocl_subscript_resolve(ocl_subscript *subscript, const ocl_node *node)
{
	uint32_t omitted_count, axis = 0, run_count = 0;
	bool was_advanced = false;

	if (!count_omitted_axes(subscript, &node->shape, &omitted_count)) {
		return false;
	}
	subscript->selection = (ocl_selection){0};
	subscript->array_count = subscript->array_axis = 0;
	for (uint32_t i = 0; i < subscript->entry_count; i++) {
		ocl_subscript_entry *entry = &subscript->entries[i];
		uint32_t axis_count = entry->kind == OCL_ENTRY_ELLIPSIS ? omitted_count : count_indexed_axes(entry);
		bool is_advanced = entry->kind == OCL_ENTRY_ARRAY || entry->kind == OCL_ENTRY_INDEX;

		entry->axis = axis;
		if (!apply_entry(&subscript->selection, entry, node, axis_count)) {
			return false;
		}
		/* The axes of the arrays replace one run of arrays and integers, and come first if there are several runs */
		if (is_advanced && !was_advanced) {
			subscript->array_axis = run_count++ == 0 ? subscript->selection.shape.rank : 0;
		}
		subscript->array_count += entry->kind == OCL_ENTRY_ARRAY;
		was_advanced = is_advanced;
		axis += axis_count;
	}
	return append_whole_axes(&subscript->selection, &node->shape, axis, node->shape.rank);
}

/* Returns the normalized indices of an array entry. Those of a mask are row-major indices of the axes that it spans. */
static ocl_node *get_entry_indices(const ocl_subscript_entry *entry, const ocl_node *node)
{
	return is_mask(entry)      ? ocl_find_true_indices(entry->array, node->queue)
		: entry->is_normalized ? ocl_node_retain(entry->array)
							   : ocl_normalize_indices(entry->array, node, entry->axis);
}

/* Returns the sum of the arrays' contributions to the row indices, in their broadcast shape. */
static ocl_node *sum_array_offsets(const ocl_subscript *subscript, const ocl_node *node, const ocl_shape *rows)
{
	ocl_node *sum = NULL;

	for (uint32_t i = 0; i < subscript->entry_count; i++) {
		const ocl_subscript_entry *entry = &subscript->entries[i];

		if (entry->kind != OCL_ENTRY_ARRAY) {
			continue;
		}

		ocl_node *offsets = get_entry_indices(entry, node);
		ocl_node_assign(&offsets, ocl_scale_indices(offsets, rows, entry->axis + count_indexed_axes(entry)));
		ocl_node_assign(&sum, sum != NULL ? ocl_apply_binary(OCL_OP_add, sum, offsets) : ocl_node_retain(offsets));
		ocl_node_release(offsets);
		if (sum == NULL) {
			break;
		}
	}
	return sum;
}

/* Returns the row-major indices, among the first `row_rank` axes of `node`, of the rows that `subscript` selects. */
static ocl_node *compute_row_indices(const ocl_subscript *subscript, const ocl_node *node, uint32_t row_rank)
{
	ocl_selection selection = subscript->selection;
	ocl_shape rows = node->shape;

	rows.rank = row_rank;
	selection.shape.rank -= node->shape.rank - row_rank;

	ocl_node *offsets = sum_array_offsets(subscript, node, &rows);
	uint32_t trailing_count = selection.shape.rank - subscript->array_axis;
	bool is_valid = offsets != NULL;
	for (uint32_t i = 0; is_valid && i < offsets->shape.rank; i++) {
		is_valid = ocl_selection_insert_axis(&selection, subscript->array_axis + i, 0, 1, 0);
	}
	if (!is_valid) {
		ocl_node_release(offsets);
		return NULL;
	}
	if (subscript->entry_count == subscript->array_count && selection.shape.rank == offsets->shape.rank) {
		return offsets;
	}

	ocl_shape aligned_shape = offsets->shape;
	while (trailing_count-- > 0) {
		aligned_shape.sizes[aligned_shape.rank++] = 1;
	}
	ocl_node_assign(&offsets, ocl_node_reshape(offsets, &aligned_shape));

	ocl_node *starts = offsets != NULL ? ocl_get_selected_indices(&rows, &selection, node->queue) : NULL;
	ocl_node_assign(&offsets, ocl_apply_binary(OCL_OP_add, offsets, starts));
	ocl_node_release(starts);
	return offsets;
}

static const ocl_subscript_entry *find_first_array(const ocl_subscript *subscript)
{
	const ocl_subscript_entry *entry = subscript->entries;

	while (entry->kind != OCL_ENTRY_ARRAY) {
		entry++;
	}
	return entry;
}

/* Returns the view of `node` that the only array of `subscript` indexes. */
static ocl_node *select_indexed_view(ocl_node *node, const ocl_subscript *subscript)
{
	uint32_t axis = find_first_array(subscript)->axis;
	ocl_selection selection = subscript->selection;

	return ocl_selection_insert_axis(&selection, subscript->array_axis, axis, node->shape.sizes[axis], 1)
		? ocl_node_select(node, &selection)
		: NULL;
}

ocl_node *ocl_subscript_read(ocl_node *node, const ocl_subscript *subscript)
{
	if (subscript->array_count == 0) {
		return ocl_node_select(node, &subscript->selection);
	}

	const ocl_subscript_entry *entry = find_first_array(subscript);
	if (subscript->entry_count == 1 && is_mask(entry) && entry->array->shape.rank == node->shape.rank) {
		return ocl_filter(node, entry->array);
	}

	ocl_autorelease_pool pool = {0};
	bool has_one_axis = subscript->array_count == 1 && count_indexed_axes(entry) == 1;
	uint32_t row_rank = ocl_selection_get_row_rank(&subscript->selection, &node->shape, subscript->array_axis);
	ocl_node *indices = ocl_autorelease(
		&pool, has_one_axis ? get_entry_indices(entry, node) : compute_row_indices(subscript, node, row_rank));
	ocl_node *source = indices == NULL
		? NULL
		: ocl_autorelease(&pool, has_one_axis ? select_indexed_view(node, subscript) : ocl_merge_rows(node, row_rank));

	return ocl_autorelease_pool_drain(&pool, ocl_take(source, indices, has_one_axis ? subscript->array_axis : 0));
}

/* Whether the only array of `subscript` is a mask of single elements. The other entries are then integers. */
static bool is_element_mask(const ocl_subscript *subscript)
{
	return subscript->array_count == 1 && subscript->selection.shape.rank == 0 && is_mask(find_first_array(subscript));
}

/* Writes one value wherever a mask is true, without the wait for the number of those elements. */
static bool fill_masked_elements(ocl_node **target, const ocl_subscript *subscript, ocl_node *value)
{
	const ocl_subscript_entry *entry = find_first_array(subscript);
	ocl_selection selection = subscript->selection;

	append_whole_axes(&selection, &(*target)->shape, entry->axis, entry->axis + entry->array->shape.rank);

	ocl_node *result = ocl_prepare_assigned_value(*target, value, &value->shape);
	ocl_node *previous = result != NULL ? ocl_node_select(*target, &selection) : NULL;
	ocl_node_assign(&result,
		ocl_node_create_elementwise(OCL_OP_where, (*target)->type, (ocl_node *[]){entry->array, result, previous}, 3));
	ocl_node_release(previous);

	bool is_written = ocl_node_verify_bounds(entry->array) && ocl_assign(target, &selection, result);
	ocl_node_release(result);
	return is_written;
}

bool ocl_subscript_write(ocl_node **target, const ocl_subscript *subscript, ocl_node *value)
{
	if (subscript->array_count == 0 || value == NULL) {
		return ocl_assign(target, &subscript->selection, value);
	}
	if (is_element_mask(subscript) && value->shape.rank == 0) {
		return fill_masked_elements(target, subscript, value);
	}

	uint32_t row_rank = ocl_selection_get_row_rank(&subscript->selection, &(*target)->shape, subscript->array_axis);
	ocl_node *indices = compute_row_indices(subscript, *target, row_rank);
	bool is_written = ocl_assign_rows(target, row_rank, indices, value);

	ocl_node_release(indices);
	return is_written;
}

void ocl_subscript_destroy(ocl_subscript *subscript)
{
	for (uint32_t i = 0; i < subscript->entry_count; i++) {
		ocl_node_release(subscript->entries[i].array);
	}
}
