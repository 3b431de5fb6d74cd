#include "array/graph/shape.h"
#include "runtime/object/validate.h"

bool ocl_shape_equals(const ocl_shape *first, const ocl_shape *second)
{
	return first->rank == second->rank && memcmp(first->sizes, second->sizes, first->rank * sizeof(size_t)) == 0;
}

ocl_shape_text ocl_shape_format(const ocl_shape *shape)
{
	ocl_shape_text result = {"["};
	size_t length = 1;

	for (uint32_t axis = 0; axis < shape->rank; axis++) {
		length += snprintf(result.text + length, sizeof(result.text) - length, "%s" ZEND_LONG_FMT, axis > 0 ? ", " : "",
			(zend_long) shape->sizes[axis]);
	}
	result.text[length] = ']';
	return result;
}

size_t ocl_shape_get_extent(const ocl_shape *shape)
{
	size_t extent = 1;

	for (uint32_t axis = 0; axis < shape->rank; axis++) {
		extent = ocl_multiply_add(extent, MAX(shape->sizes[axis], 1), 0);
	}
	return extent;
}

bool ocl_shape_check_element_count(const ocl_shape *shape)
{
	/* The limit also applies to an empty array, since a reduction can remove its empty axis */
	size_t extent = ocl_shape_get_extent(shape);

	if (extent > OCL_MAX_ELEMENTS) {
		zend_value_error("The shape %s is too large: an array has at most 2^48 elements", ocl_shape_format(shape).text);
	}
	return extent <= OCL_MAX_ELEMENTS;
}

bool ocl_shape_insert_axis(ocl_shape *shape, uint32_t axis, size_t size)
{
	if (shape->rank == OCL_MAX_RANK) {
		zend_value_error("A DeviceArray has at most %d dimensions", OCL_MAX_RANK);
		return false;
	}
	memmove(&shape->sizes[axis + 1], &shape->sizes[axis], (shape->rank++ - axis) * sizeof(size_t));
	shape->sizes[axis] = size;
	return true;
}

uint32_t ocl_shape_find_longest_axis(const ocl_shape *shape)
{
	uint32_t longest = 0;

	for (uint32_t axis = 1; axis < shape->rank; axis++) {
		longest = shape->sizes[axis] > shape->sizes[longest] ? axis : longest;
	}
	return longest;
}

void ocl_shape_remove_axis(ocl_shape *shape, uint32_t axis)
{
	memmove(&shape->sizes[axis], &shape->sizes[axis + 1], (--shape->rank - axis) * sizeof(size_t));
}

bool ocl_shape_broadcast(ocl_shape *shape, const ocl_shape *other)
{
	if (other->rank == 0 || ocl_shape_equals(shape, other)) {
		return true;
	}

	ocl_shape result = {.rank = MAX(shape->rank, other->rank)};
	for (uint32_t from_end = 1; from_end <= result.rank; from_end++) {
		size_t first = from_end <= shape->rank ? shape->sizes[shape->rank - from_end] : 1;
		size_t second = from_end <= other->rank ? other->sizes[other->rank - from_end] : 1;

		if (first != second && first != 1 && second != 1) {
			zend_value_error("The shapes %s and %s do not broadcast: from the last axis on, sizes must be equal or 1",
				ocl_shape_format(shape).text, ocl_shape_format(other).text);
			return false;
		}
		result.sizes[result.rank - from_end] = first == 1 ? second : first;
	}
	*shape = result;
	return ocl_shape_check_element_count(shape);
}

ocl_layout ocl_get_contiguous_layout(const ocl_shape *shape)
{
	ocl_layout layout = {0};
	int64_t stride = 1;

	for (uint32_t axis = shape->rank; axis-- > 0;) {
		layout.strides[axis] = stride;
		stride *= (int64_t) shape->sizes[axis];
	}
	return layout;
}

bool ocl_layout_is_contiguous(const ocl_layout *layout, const ocl_shape *shape)
{
	int64_t stride = 1;

	for (uint32_t axis = shape->rank; axis-- > 0;) {
		if (shape->sizes[axis] != 1 && layout->strides[axis] != stride) {
			return false;
		}
		stride *= (int64_t) shape->sizes[axis];
	}
	return true;
}

ocl_layout ocl_layout_broadcast(const ocl_layout *layout, const ocl_shape *from, const ocl_shape *to)
{
	ocl_layout result = {.offset = layout->offset};

	for (uint32_t axis = 0; axis < from->rank; axis++) {
		result.strides[to->rank - from->rank + axis] = from->sizes[axis] != 1 ? layout->strides[axis] : 0;
	}
	return result;
}

/* Starting from the last axis, each axis of `to` is split off a group of `from` axes that has a uniform stride. */
bool ocl_layout_reshape(ocl_layout *layout, const ocl_shape *from, const ocl_shape *to)
{
	ocl_layout result = {.offset = layout->offset};
	uint32_t from_axis = from->rank;
	size_t group_size = 1;
	int64_t stride = 0;

	for (uint32_t axis = ocl_shape_get_element_count(to) > 0 ? to->rank : 0; axis-- > 0;) {
		while (group_size % to->sizes[axis] != 0) {
			size_t size = from->sizes[--from_axis];

			if (size != 1 && group_size == 1) {
				stride = layout->strides[from_axis];
			} else if (size != 1 && layout->strides[from_axis] != stride * (int64_t) group_size) {
				return false;
			}
			group_size *= size;
		}
		result.strides[axis] = stride;
		stride *= (int64_t) to->sizes[axis];
		group_size /= to->sizes[axis];
	}
	*layout = result;
	return true;
}

bool ocl_layout_equals(const ocl_layout *first, const ocl_layout *second, const ocl_shape *shape)
{
	bool is_equal = first->offset == second->offset;

	for (uint32_t axis = 0; is_equal && first != second && axis < shape->rank; axis++) {
		is_equal = shape->sizes[axis] == 1 || first->strides[axis] == second->strides[axis];
	}
	return is_equal;
}

/* A run of adjacent axes with a uniform stride: one digit of a row-major index, in a mixed radix. */
typedef struct {
	int64_t size, stride;
	int64_t weight; /* of the digit in the index */
	int64_t min, max; /* of the digit's values */
} index_digit;

/* Returns the digit count. The least significant digit is the first. */
static uint32_t split_into_digits(index_digit *digits, const ocl_layout *layout, const ocl_shape *shape)
{
	uint32_t count = 0;
	int64_t weight = 1;

	for (uint32_t axis = shape->rank; axis-- > 0; weight *= (int64_t) shape->sizes[axis]) {
		int64_t size = (int64_t) shape->sizes[axis];

		if (count > 0 && layout->strides[axis] == digits[count - 1].stride * digits[count - 1].size) {
			digits[count - 1].size *= size;
		} else if (size > 1) {
			digits[count++] = (index_digit){.size = size, .stride = layout->strides[axis], .weight = weight};
		}
	}
	return count;
}

/* The composition is strided if each outer axis changes only one digit, and never causes a carry. */
bool ocl_layout_compose(ocl_layout *result, const ocl_layout *outer, const ocl_shape *outer_shape,
	const ocl_layout *inner, const ocl_shape *inner_shape)
{
	index_digit digits[OCL_MAX_RANK];
	uint32_t digit_count = split_into_digits(digits, inner, inner_shape);
	ocl_layout layout = {.offset = inner->offset};

	for (uint32_t i = 0; outer->offset != 0 && i < digit_count; i++) {
		digits[i].min = digits[i].max = outer->offset / digits[i].weight % digits[i].size;
		layout.offset += digits[i].min * digits[i].stride;
	}
	for (uint32_t axis = 0; digit_count > 0 && axis < outer_shape->rank; axis++) {
		int64_t stride = outer->strides[axis], last_index = (int64_t) outer_shape->sizes[axis] - 1;
		index_digit *digit = &digits[digit_count - 1];

		if (stride == 0 || last_index == 0) {
			continue;
		}
		while (digit > digits && digit->weight > llabs(stride)) {
			digit--;
		}

		int64_t step = stride / digit->weight;
		*(step < 0 ? &digit->min : &digit->max) += step * last_index;
		if (step * digit->weight != stride || digit->min < 0 || digit->max >= digit->size) {
			return false;
		}
		layout.strides[axis] = step * digit->stride;
	}
	*result = layout;
	return true;
}
