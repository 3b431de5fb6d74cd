/* Builds gathers. A gather that reads part of a lazy expression is distributed over the expression's operands, so that
 * only the selected elements are computed. */

#include "array/graph/primitives/indexing.h"
#include "array/graph/bounds_check.h"
#include "array/graph/expression.h"
#include "array/graph/view.h"

/* A larger expression is materialized instead. A shared node counts once for each use. */
#define MAX_DISTRIBUTED_NODES 32

typedef struct {
	ocl_node *indices; /* broadcastable to `shape` */
	uint32_t axis;
	const ocl_shape *source_shape, *shape;
	uint32_t visited_count;
	bool uses_indices;
} gather_builder;

ocl_layout ocl_get_gather_layout(
	const ocl_layout *layout, const ocl_shape *source_shape, uint32_t axis, const ocl_shape *shape)
{
	ocl_layout result = {.offset = layout->offset};

	for (uint32_t i = 0; i < source_shape->rank; i++) {
		if (i != axis) {
			result.strides[i < axis ? i : i + shape->rank - source_shape->rank] = layout->strides[i];
		}
	}
	return result;
}

static ocl_node *create_gather(gather_builder *builder, ocl_node *source)
{
	ocl_node *node = source != NULL
		? ocl_node_create(OCL_OP_GATHER, source->type, builder->shape, (ocl_node *[]){builder->indices, source}, 2)
		: NULL;

	if (node != NULL) {
		node->attributes.axis = builder->axis;
	}
	builder->uses_indices = true;
	return node;
}

/* `*map` maps the source's indices to row-major indices of `parent`. Makes it map them into `*node`, an input of
 * `parent`, as ocl_node_create_view() requires. Looks through a view. Returns false if strides cannot express it. */
static bool map_input(const gather_builder *builder, const ocl_node *parent, ocl_node **node, ocl_layout *map)
{
	ocl_node *input = *node;

	ocl_node_resolve_view(input);

	bool is_view = input->op == OCL_OP_VIEW;
	ocl_layout layout =
		is_view || ocl_node_has_layout(input) ? input->layout : ocl_get_contiguous_layout(&input->shape);

	layout = ocl_layout_broadcast(&layout, &input->shape, &parent->shape);
	*node = is_view ? input->inputs[0] : input;
	return ocl_layout_compose(map, map, builder->source_shape, &layout, &parent->shape);
}

static bool is_elementwise(const ocl_node *node)
{
	return ocl_node_get_fusion_class(node) == OCL_FUSION_ELEMENTWISE;
}

static bool can_distribute(gather_builder *builder, const ocl_node *parent, ocl_node *node, ocl_layout map)
{
	bool is_possible = ++builder->visited_count <= MAX_DISTRIBUTED_NODES && map_input(builder, parent, &node, &map);

	for (uint32_t i = 0; is_possible && is_elementwise(node) && i < node->input_count; i++) {
		is_possible = can_distribute(builder, node, node->inputs[i], map);
	}
	return is_possible;
}

/* Returns `offsets` + indices * `stride`, which is the gather of an iota. */
static ocl_node *add_scaled_indices(gather_builder *builder, ocl_node *offsets, int64_t stride)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *indices = ocl_autorelease(&pool, ocl_astype(builder->indices, OCL_LONG));
	ocl_node *steps = ocl_autorelease(&pool, ocl_apply_scalar(OCL_OP_mul, indices, ocl_operand_from_integer(stride)));

	builder->uses_indices = true;
	return ocl_autorelease_pool_drain(&pool, ocl_apply_binary(OCL_OP_add, offsets, steps));
}

/* Gathers from a node that is not element-wise. */
static ocl_node *gather_operand(gather_builder *builder, ocl_node *node, const ocl_layout *map)
{
	int64_t stride = map->strides[builder->axis];
	/* An axis of one element shares the kernel of longer ones */
	bool is_invariant = stride == 0 && builder->source_shape->sizes[builder->axis] > 1;
	ocl_layout layout = ocl_get_gather_layout(map, builder->source_shape, builder->axis, builder->shape);
	ocl_node *view;

	if (node->op == OCL_OP_CONSTANT && node->shape.rank == 0) {
		return ocl_node_retain(node);
	}
	if (node->op == OCL_OP_CONSTANT || is_invariant) {
		return ocl_node_create_view(node, builder->shape, &layout);
	}
	if (node->op == OCL_OP_IOTA) {
		view = ocl_node_create_view(node, builder->shape, &layout);
		ocl_node_assign(&view, add_scaled_indices(builder, view, stride));
	} else {
		view = ocl_node_create_view(node, builder->source_shape, map);
		ocl_node_assign(&view, create_gather(builder, view));
	}
	return view;
}

/* Requires can_distribute(), which also bounds the recursion. */
static ocl_node *distribute_gather(gather_builder *builder, const ocl_node *parent, ocl_node *node, ocl_layout map)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *inputs[OCL_MAX_INPUTS];

	map_input(builder, parent, &node, &map);
	if (!is_elementwise(node)) {
		return gather_operand(builder, node, &map);
	}
	for (uint32_t i = 0; i < node->input_count; i++) {
		if ((inputs[i] = ocl_autorelease(&pool, distribute_gather(builder, node, node->inputs[i], map))) == NULL) {
			return ocl_autorelease_pool_drain(&pool, NULL);
		}
	}

	ocl_node *result = ocl_node_create(node->op, node->type, builder->shape, inputs, node->input_count);
	if (result != NULL && node->text != NULL) {
		result->text = zend_string_copy(node->text);
	}
	return ocl_autorelease_pool_drain(&pool, result);
}

/* Appends an axis of size 1 to `indices` for each axis of `node` that follows `axis`. */
static ocl_node *align_indices(ocl_node *indices, const ocl_node *node, uint32_t axis)
{
	ocl_shape shape = indices->shape;

	while (++axis < node->shape.rank) {
		shape.sizes[shape.rank++] = 1;
	}
	return shape.rank > indices->shape.rank ? ocl_node_reshape(indices, &shape) : ocl_node_retain(indices);
}

ocl_node *ocl_gather(ocl_node *node, ocl_node *indices, uint32_t axis, const ocl_shape *shape)
{
	gather_builder builder = {
		.indices = align_indices(indices, node, axis), .axis = axis, .source_shape = &node->shape, .shape = shape};
	ocl_layout map = ocl_get_contiguous_layout(&node->shape);

	if (builder.indices == NULL) {
		return NULL;
	}

	bool should_distribute = node->op != OCL_OP_BUFFER
		&& ocl_shape_get_element_count(shape) <= ocl_node_get_element_count(node)
		&& can_distribute(&builder, node, node, map);
	ocl_node *result = should_distribute ? distribute_gather(&builder, node, node, map) : create_gather(&builder, node);

	/* If the source is constant along `axis`, no kernel of the result would check the indices */
	if (result != NULL && !builder.uses_indices && !ocl_node_verify_bounds(indices)) {
		ocl_node_assign(&result, NULL);
	}
	ocl_node_release(builder.indices);
	return result;
}
