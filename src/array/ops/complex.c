#include "array/ops/complex.h"

ocl_node *ocl_combine_parts(ocl_op op, ocl_node *parts[2])
{
	ocl_node *result = ocl_apply_binary(op, parts[0], parts[1]);

	ocl_node_release(parts[0]);
	ocl_node_release(parts[1]);
	return result;
}

ocl_node *ocl_apply_to_parts(
	ocl_node *(*operation)(ocl_node *node, uint32_t axis), ocl_node *node, uint32_t axis, ocl_op op)
{
	ocl_node *parts[2];

	for (uint32_t i = 0; i < OCL_COUNT(parts); i++) {
		parts[i] = ocl_get_complex_part(node, i);
		ocl_node_assign(&parts[i], operation(parts[i], axis));
	}
	return ocl_combine_parts(op, parts);
}

ocl_node *ocl_complex_from_pairs(const ocl_node *pairs, const char *subject)
{
	if (pairs == NULL) {
		return NULL;
	}

	ocl_dtype type = ocl_dtype_to_complex(pairs->type);
	ocl_shape shape = pairs->shape;
	size_t part_count = shape.rank > 0 ? shape.sizes[shape.rank - 1] : 1;

	if (part_count != 0 && part_count != 2) {
		zend_value_error("%s must have [$real, $imaginary] for each %s element, the shape %s given; "
						 "convert real numbers with astype()",
			subject, ocl_dtype_get_name(type), ocl_shape_format(&shape).text);
		return NULL;
	}
	if (part_count == 2) {
		ocl_shape_remove_axis(&shape, shape.rank - 1);
	}
	return ocl_node_reinterpret(pairs, type, &shape);
}

ocl_node *ocl_multiply_by_parts(
	ocl_real_product *multiply, ocl_node *a, ocl_node *b, const ocl_shape *shape, ocl_dtype type)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *parts[2][2] = {{a}, {b}}, *sums[2] = {0};

	for (uint32_t i = 0; i < OCL_COUNT(parts); i++) {
		ocl_node *operand = parts[i][0];

		for (uint32_t part = 0; ocl_dtype_is_complex(operand->type) && part < 2; part++) {
			parts[i][part] = ocl_autorelease(&pool, ocl_get_complex_part(operand, part));
		}
	}
	for (uint32_t a_part = 0; a_part <= ocl_dtype_is_complex(a->type); a_part++) {
		for (uint32_t b_part = 0; b_part <= ocl_dtype_is_complex(b->type); b_part++) {
			ocl_node **sum = &sums[a_part ^ b_part];
			ocl_node *product = ocl_autorelease(
				&pool, multiply(parts[0][a_part], parts[1][b_part], shape, ocl_dtype_get_part_type(type)));

			if (product == NULL) {
				return ocl_autorelease_pool_drain(&pool, NULL);
			}
			*sum = *sum == NULL
				? product
				: ocl_autorelease(&pool, ocl_apply_binary(b_part == 1 ? OCL_OP_sub : OCL_OP_add, *sum, product));
		}
	}
	return ocl_autorelease_pool_drain(&pool, ocl_complex(sums[0], sums[1]));
}
