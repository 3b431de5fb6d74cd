/* An extended axis is a gather, which fuses with its consumers. A gather of single elements is slower than a copy, and
 * a gather of a gather takes two kernels, so in those cases the last extended axis is a concatenation instead, or all
 * axes share one gather. */

#include "array/ops/pad.h"
#include "array/graph/expression.h"
#include "array/graph/view.h"
#include "array/ops/concatenate.h"
#include "array/ops/indexing.h"
#include "util/integer_math.h"

/* A gather of shorter rows loads each element separately */
#define MIN_GATHERED_ROW_LENGTH 16

/* Up to this element count, the launches of a concatenation cost more than those loads */
#define MAX_ALWAYS_GATHERED_COUNT 16384

/* On a GPU, the parts of a concatenation of such short rows write more partial cache lines than a gather costs */
#define MAX_FLAT_GATHER_ROW_LENGTH 512

/* The indices from `start` to before `end` */
typedef struct {
	int64_t start, end;
} index_range;

typedef struct {
	ocl_pad_mode mode;
	uint64_t bits;
	index_range ranges[OCL_MAX_RANK];
} extension;

static bool is_whole_axis(index_range range, size_t size)
{
	return range.start == 0 && range.end == (int64_t) size;
}

/* Returns the list of the indices of `range`, plus `offset`, which makes them nonnegative. */
static ocl_node *create_range(index_range range, int64_t offset, size_t size, ocl_queue *queue)
{
	ocl_selection selection = {{1, {range.end - range.start}}, .strides = {1}, .starts = {range.start + offset}};

	/* The bound leaves room for the period of a reflection */
	return ocl_get_selected_indices(&(ocl_shape){1, {range.end + offset + 2 * size}}, &selection, queue);
}

static void apply_integer(ocl_node **node, ocl_op op, int64_t integer)
{
	ocl_node_assign(node, ocl_apply_scalar(op, *node, ocl_operand_from_integer(integer)));
}

/* Reduces the nonnegative `*indices`, which are less than `end`, modulo `period`. Within two periods, that needs no
 * division. */
static void reduce_indices(ocl_node **indices, int64_t end, int64_t period)
{
	if (end > 2 * period) {
		apply_integer(indices, OCL_OP_mod, period);
		return;
	}

	ocl_operand reduced = {.node = ocl_apply_scalar(OCL_OP_sub, *indices, ocl_operand_from_integer(period))};
	ocl_operand is_negative = {.node = ocl_apply_scalar(OCL_OP_lt, reduced.node, ocl_operand_from_integer(0))};

	ocl_node_assign(indices, ocl_apply(OCL_OP_where, (ocl_operand[]){is_negative, {.node = *indices}, reduced}));
	ocl_node_release(is_negative.node);
	ocl_node_release(reduced.node);
}

/* Returns the index within an axis of `size` that each index of `range` reads. A constant reads the edge. */
static ocl_node *map_indices(index_range range, size_t size, ocl_pad_mode mode, ocl_queue *queue)
{
	int64_t last = (int64_t) size - 1,
			period = mode == OCL_PAD_WRAP ? last + 1
		: mode == OCL_PAD_REFLECT         ? 2 * last
										  : 0;
	int64_t offset = MAX(-range.start, 0);

	offset = period > 0 ? (int64_t) ocl_ceil_div(offset, period) * period : offset;

	ocl_node *indices = create_range(range, offset, size, queue);
	if (period == 0) {
		apply_integer(&indices, OCL_OP_sub, offset);
		apply_integer(&indices, OCL_OP_maximum, 0);
		apply_integer(&indices, OCL_OP_minimum, last);
	} else if (mode == OCL_PAD_WRAP) {
		reduce_indices(&indices, range.end + offset, period);
	} else {
		/* last - |index % period - last| */
		reduce_indices(&indices, range.end + offset, period);
		apply_integer(&indices, OCL_OP_sub, last);
		ocl_node_assign(&indices, ocl_apply_unary(OCL_OP_abs, indices));
		apply_integer(&indices, OCL_OP_sub, last);
		ocl_node_assign(&indices, ocl_apply_unary(OCL_OP_abs, indices));
	}
	return indices;
}

/* Replaces the elements of `*node` whose index on `axis` is outside the original `size` with the constant. */
static void fill_outside(ocl_node **node, const extension *extent, uint32_t axis, size_t size)
{
	index_range range = extent->ranges[axis];
	ocl_autorelease_pool pool = {0};
	ocl_shape shape = {(*node)->shape.rank - axis, {range.end - range.start, 1, 1, 1, 1, 1, 1, 1}};
	ocl_node *list = ocl_autorelease(&pool, create_range(range, -range.start, size, (*node)->queue));
	ocl_node *positions = ocl_autorelease(&pool, ocl_node_reshape(list, &shape));
	ocl_node *is_after_start =
		ocl_autorelease(&pool, ocl_apply_scalar(OCL_OP_ge, positions, ocl_operand_from_integer(-range.start)));
	ocl_node *is_before_end = ocl_autorelease(
		&pool, ocl_apply_scalar(OCL_OP_lt, positions, ocl_operand_from_integer((int64_t) size - range.start)));
	ocl_node *is_inside = ocl_autorelease(&pool, ocl_apply_binary(OCL_OP_and, is_after_start, is_before_end));
	ocl_node *constant =
		ocl_autorelease(&pool, ocl_node_create_constant((*node)->type, extent->bits, NULL, (*node)->queue));

	ocl_node_assign(
		node, ocl_node_create_elementwise(OCL_OP_where, (*node)->type, (ocl_node *[]){is_inside, *node, constant}, 3));
	ocl_autorelease_pool_drain(&pool, NULL);
}

/* Whether `range` reads evenly spaced indices of an axis of `size`. If so, sets the first one and their distance. */
static bool find_slice(index_range range, int64_t size, ocl_pad_mode mode, int64_t *start, int64_t *stride)
{
	bool is_before = range.end <= 0, is_after = range.start >= size;

	*start = range.start;
	*stride = 1;
	if (mode == OCL_PAD_WRAP) {
		*start += is_after ? -size : range.start < 0 ? size : 0;
	} else if (mode == OCL_PAD_REFLECT && (is_before || is_after)) {
		*start = (is_after ? 2 * (size - 1) : 0) - range.start;
		*stride = -1;
	} else if (mode == OCL_PAD_EDGE && (is_before || is_after)) {
		*start = is_after ? size - 1 : 0;
		*stride = 0;
	}

	int64_t last = *start + (range.end - range.start - 1) * *stride;
	return MIN(*start, last) >= 0 && MAX(*start, last) < size;
}

static void extend_axis(ocl_node **node, const extension *extent, uint32_t axis)
{
	index_range range = extent->ranges[axis];
	size_t size = (*node)->shape.sizes[axis], length = range.end - range.start;
	int64_t start, stride;

	if (is_whole_axis(range, size)) {
		return;
	}
	if (find_slice(range, (int64_t) size, extent->mode, &start, &stride)) {
		ocl_node_assign(node, ocl_node_slice(*node, axis, start, length, stride));
		return;
	}

	ocl_node *indices = map_indices(range, size, extent->mode, (*node)->queue);
	ocl_node_assign(node, ocl_take(*node, indices, axis));
	ocl_node_release(indices);
	if (*node != NULL && extent->mode == OCL_PAD_CONSTANT) {
		fill_outside(node, extent, axis, size);
	}
}

static ocl_shape get_extended_shape(const ocl_node *node, const extension *extent)
{
	ocl_shape shape = node->shape;

	for (uint32_t axis = 0; axis < shape.rank; axis++) {
		shape.sizes[axis] = extent->ranges[axis].end - extent->ranges[axis].start;
	}
	return shape;
}

static bool is_constant_result(const ocl_node *node, const extension *extent)
{
	bool is_constant = ocl_node_get_element_count(node) == 0;

	for (uint32_t axis = 0; extent->mode == OCL_PAD_CONSTANT && axis < node->shape.rank; axis++) {
		is_constant |= extent->ranges[axis].end <= 0 || extent->ranges[axis].start >= (int64_t) node->shape.sizes[axis];
	}
	return is_constant;
}

static ocl_node *extend_by_gathers(ocl_node *node, const extension *extent)
{
	ocl_shape shape = get_extended_shape(node, extent);

	if (is_constant_result(node, extent)) {
		return ocl_node_create_constant(node->type, extent->bits, &shape, node->queue);
	}

	ocl_node *result = ocl_node_retain(node);
	for (uint32_t axis = shape.rank; result != NULL && axis-- > 0;) {
		extend_axis(&result, extent, axis);
	}
	return result;
}

/* Returns the row-major index of the element of `node` that each element of the result reads. */
static ocl_node *map_all_axes(const ocl_node *node, const extension *extent)
{
	ocl_node *offsets = NULL;

	for (uint32_t axis = 0; axis < node->shape.rank && (axis == 0 || offsets != NULL); axis++) {
		index_range range = extent->ranges[axis];
		size_t size = node->shape.sizes[axis];
		ocl_shape shape = {node->shape.rank - axis, {range.end - range.start, 1, 1, 1, 1, 1, 1, 1}};
		ocl_node *terms = is_whole_axis(range, size) ? create_range(range, 0, size, node->queue)
													 : map_indices(range, size, extent->mode, node->queue);

		ocl_node_assign(&terms, terms != NULL ? ocl_scale_indices(terms, &node->shape, axis + 1) : NULL);
		ocl_node_assign(&terms, ocl_node_reshape(terms, &shape));
		ocl_node_assign(&offsets, axis > 0 ? ocl_apply_binary(OCL_OP_add, offsets, terms) : ocl_node_retain(terms));
		ocl_node_release(terms);
	}
	return offsets;
}

static ocl_node *extend_by_one_gather(ocl_node *node, const extension *extent)
{
	ocl_node *offsets = map_all_axes(node, extent);
	ocl_node *result = offsets != NULL ? ocl_merge_rows(node, node->shape.rank) : NULL;

	ocl_node_assign(&result, ocl_take(result, offsets, 0));
	ocl_node_release(offsets);
	for (uint32_t axis = 0; result != NULL && extent->mode == OCL_PAD_CONSTANT && axis < node->shape.rank; axis++) {
		if (!is_whole_axis(extent->ranges[axis], node->shape.sizes[axis])) {
			fill_outside(&result, extent, axis, node->shape.sizes[axis]);
		}
	}
	return result;
}

/* Joins the parts before, within and after the original `axis`. */
static ocl_node *extend_by_concatenation(ocl_node *node, extension extent, uint32_t axis)
{
	index_range range = extent.ranges[axis];
	int64_t bounds[] = {range.start, 0, MIN(range.end, (int64_t) node->shape.sizes[axis]), range.end};
	ocl_autorelease_pool pool = {0};
	ocl_node *parts[OCL_COUNT(bounds) - 1];
	uint32_t part_count = 0;

	for (size_t i = 0; i < OCL_COUNT(parts); i++) {
		extent.ranges[axis] = (index_range){bounds[i], bounds[i + 1]};
		if (bounds[i] < bounds[i + 1]
			&& (parts[part_count++] = ocl_autorelease(&pool, extend_by_gathers(node, &extent))) == NULL) {
			return ocl_autorelease_pool_drain(&pool, NULL);
		}
	}
	return ocl_autorelease_pool_drain(&pool, ocl_concatenate(parts, part_count, axis));
}

static ocl_node *extend_array(ocl_node *node, const extension *extent)
{
	ocl_shape shape = get_extended_shape(node, extent);
	uint32_t last_axis = 0, axis_count = 0;

	if (!ocl_shape_check_element_count(&shape)) {
		return NULL;
	}
	for (uint32_t axis = 0; axis < shape.rank; axis++) {
		if (!is_whole_axis(extent->ranges[axis], node->shape.sizes[axis])) {
			last_axis = axis;
			axis_count++;
		}
	}

	bool has_short_rows = ocl_shape_count_trailing_elements(&shape, last_axis + 1) < MIN_GATHERED_ROW_LENGTH;
	if (ocl_node_get_element_count(node) <= MAX_ALWAYS_GATHERED_COUNT || axis_count + has_short_rows <= 1) {
		return extend_by_gathers(node, extent);
	}
	return !ocl_get_capabilities(node->queue)->is_cpu
			&& ocl_shape_count_trailing_elements(&shape, last_axis) <= MAX_FLAT_GATHER_ROW_LENGTH
		? extend_by_one_gather(node, extent)
		: extend_by_concatenation(node, *extent, last_axis);
}

ocl_node *ocl_pad(ocl_node *node, size_t widths[][2], ocl_pad_mode mode, uint64_t bits)
{
	extension extent = {.mode = mode, .bits = bits};

	for (uint32_t axis = 0; axis < node->shape.rank; axis++) {
		extent.ranges[axis] =
			(index_range){-(int64_t) widths[axis][0], (int64_t) (node->shape.sizes[axis] + widths[axis][1])};
	}
	return extend_array(node, &extent);
}

ocl_node *ocl_roll(ocl_node *node, const size_t *shifts)
{
	extension extent = {.mode = OCL_PAD_WRAP};

	for (uint32_t axis = 0; axis < node->shape.rank; axis++) {
		extent.ranges[axis] =
			(index_range){-(int64_t) shifts[axis], (int64_t) (node->shape.sizes[axis] - shifts[axis])};
	}
	return extend_array(node, &extent);
}
