#include "array/schedule/gather.h"
#include "array/backend/primitives.h"
#include "array/graph/primitives/indexing.h"

/* From this element count on, a CPU loses more on the lanes of short rows than it saves on a launch */
#define MIN_UNFUSED_SHORT_ROW_COUNT ((size_t) 1 << 16)

/* Whether `value` has every element of its node, in any order and any number of times. */
static bool covers_node(const ocl_value *value)
{
	const ocl_shape *shape = &value->task->shape;
	size_t covered_count = 1;

	for (uint32_t pass = 0; pass < shape->rank; pass++) {
		for (uint32_t axis = 0; axis < shape->rank; axis++) {
			covered_count *= (size_t) llabs(value->map->strides[axis]) == covered_count ? shape->sizes[axis] : 1;
		}
	}
	return covered_count == ocl_node_get_element_count(value->node);
}

static bool compose_source_layout(
	ocl_layout *result, const ocl_value *value, const ocl_shape *shape, const ocl_layout *source_layout)
{
	const ocl_node *node = value->node;
	ocl_layout layout =
		ocl_get_gather_layout(source_layout, &node->inputs[1]->shape, node->attributes.axis, &node->shape);

	return ocl_layout_compose(result, value->map, shape, &layout, &node->shape);
}

/* A fused kernel loads each element of a row that is shorter than a vector separately. The gather kernel copies it. */
static bool should_copy_short_rows(const ocl_node *node)
{
	const ocl_device_capabilities *capabilities = ocl_get_capabilities(node->queue);
	size_t row_length = ocl_shape_count_trailing_elements(&node->inputs[1]->shape, node->attributes.axis + 1);

	return capabilities->is_cpu && row_length > 1 && row_length < capabilities->width
		&& ocl_node_get_element_count(node) >= MIN_UNFUSED_SHORT_ROW_COUNT && ocl_prefers_gather_kernel(node);
}

bool ocl_can_inline_gather(const ocl_value *value)
{
	const ocl_node *source = value->node->inputs[1];

	/* All indices are checked, so that fusion does not change which reads throw */
	if (value->node->op == OCL_OP_NORMALIZE_INDEX) {
		return covers_node(value);
	}

	/* An earlier task may make a strided source contiguous */
	ocl_layout result, contiguous = ocl_get_contiguous_layout(&source->shape);
	return !should_copy_short_rows(value->node)
		&& compose_source_layout(&result, value, &value->task->shape, &contiguous)
		&& ((source->op != OCL_OP_BUFFER && source->op != OCL_OP_VIEW)
			|| compose_source_layout(&result, value, &value->task->shape, &source->layout));
}

void ocl_lower_gather(const ocl_value *value, const ocl_shape *shape, ocl_instruction *instruction)
{
	const ocl_node *node = value->node, *source = node->inputs[1];
	ocl_layout layout = source->layout;

	if (node->op == OCL_OP_NORMALIZE_INDEX) {
		instruction->buffer = source->buffer;
		instruction->layout = (ocl_layout){.offset = layout.offset + node->attributes.status_offset};
		return;
	}
	instruction->bits = layout.strides[node->attributes.axis];
	instruction->axis_length = source->shape.sizes[node->attributes.axis];
	if (source->op == OCL_OP_VIEW) {
		source = source->inputs[0];
		layout.offset += source->layout.offset;
	}
	instruction->buffer = source->buffer;
	compose_source_layout(&instruction->layout, value, shape, &layout);
}
