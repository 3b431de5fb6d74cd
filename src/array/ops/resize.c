#include "array/ops/resize.h"
#include "array/graph/expression.h"
#include "array/graph/materialize.h"
#include "array/graph/view.h"
#include "array/ops/elementwise.h"
#include "array/ops/indexing.h"
#include "array/ops/range.h"

/* Selects the source pixel that contains the center of each of `size` pixels. */
static ocl_node *take_nearest(ocl_node *image, uint32_t axis, size_t size)
{
	if (image == NULL || image->shape.sizes[axis] == size) {
		return ocl_node_retain(image);
	}
	int64_t source_size = (int64_t) image->shape.sizes[axis], denominator = 2 * (int64_t) size;
	ocl_node *result =
		ocl_arange_integer(source_size, denominator * source_size, 2 * source_size, OCL_LONG, image->queue);
	ocl_operand divisor = ocl_operand_from_integer(denominator);

	ocl_node_assign(&result, result != NULL ? ocl_floor_div(result, &divisor) : NULL);
	/* Only a gather of buffers copies whole pixels and rows */
	bool are_stored =
		result != NULL && ocl_node_materialize(result) && (image->op != OCL_OP_GATHER || ocl_node_materialize(image));
	ocl_node_assign(&result, are_stored ? ocl_take(image, result, axis) : NULL);
	return result;
}

/* Returns the elements of the result in the shape of the primitive. `images` is [count, height, width, channels]. */
static ocl_node *resample(ocl_node *images, size_t height, size_t width, ocl_resize_filter filter, bool has_alpha)
{
	if (images == NULL) {
		return NULL;
	}
	const size_t *sizes = images->shape.sizes;
	ocl_node *result = ocl_node_reshape(images, &(ocl_shape){3, {sizes[0], sizes[1], sizes[2] * sizes[3]}});

	ocl_node_assign(&result,
		ocl_node_create_resize(
			result, &(ocl_shape){3, {sizes[0], height, width * sizes[3]}}, sizes[3], filter, has_alpha));
	ocl_node_assign(&result, ocl_astype(result, images->type));
	return result;
}

ocl_node *ocl_resize(ocl_node *image, size_t height, size_t width, ocl_resize_filter filter, bool has_alpha)
{
	size_t channel_count = ocl_shape_count_trailing_elements(&image->shape, 2);
	ocl_shape source_shape = {4, {1, image->shape.sizes[0], image->shape.sizes[1], channel_count}};
	ocl_shape shape = image->shape;
	ocl_node *result;

	shape.sizes[0] = height;
	shape.sizes[1] = width;
	if (!ocl_shape_check_element_count(&shape)) {
		return NULL;
	}
	if (channel_count == 0) {
		return ocl_node_create_constant(image->type, 0, &shape, image->queue);
	}
	if (filter == OCL_FILTER_NEAREST || ocl_shape_equals(&shape, &image->shape)) {
		/* Selecting columns is the slower step, so it gets the fewer rows */
		uint32_t first_axis = height > image->shape.sizes[0];

		result = take_nearest(image, first_axis, shape.sizes[first_axis]);
		ocl_node_assign(&result, take_nearest(result, !first_axis, shape.sizes[!first_axis]));
		return result;
	}

	/* More channels than the primitive interleaves are resampled as separate images */
	bool is_planar = channel_count > OCL_MAX_RESIZE_CHANNELS;
	result = ocl_node_reshape(image, &source_shape);
	if (is_planar) {
		ocl_node_assign(&result, ocl_node_permute(result, (uint32_t[]){3, 1, 2, 0}));
	}
	ocl_node_assign(&result, resample(result, height, width, filter, has_alpha));
	ocl_node_assign(
		&result, is_planar ? ocl_node_permute(result, (uint32_t[]){1, 2, 0}) : ocl_node_reshape(result, &shape));
	return result;
}
