/* Chooses how a device's matrix units multiply two types, and emits the OpenCL C that GEMM and attention share. */

#ifndef OCL_ARRAY_BACKEND_MMA_MMA_H
#define OCL_ARRAY_BACKEND_MMA_MMA_H

#include "array/codegen/emitter.h"

typedef enum {
	OCL_MMA_NONE,
	OCL_MMA_INT8,
	OCL_MMA_NARROW, /* both operands are half, or both bfloat16 */
	OCL_MMA_SPLIT, /* at float accuracy, on bfloat16 planes */
	OCL_MMA_DOUBLE,
} ocl_mma_mode;

/* Returns OCL_MMA_NONE unless the device's matrix units are faster than its other units for these operand types. */
ocl_mma_mode ocl_select_mma_mode(
	const ocl_device_capabilities *capabilities, ocl_dtype left_type, ocl_dtype right_type);

/* Returns the bytes of local memory for one element of `type`. */
size_t ocl_mma_get_tile_element_size(ocl_mma_mode mode, ocl_dtype type);

/* Whether `queue` has the asynchronous products of four warps. */
bool ocl_has_warpgroup_mma(const ocl_queue *queue);

/* Emits the vendor's header and mma_common.cl, after work_group.cl. */
void ocl_emit_mma(ocl_emitter *emitter, ocl_mma_mode mode, ocl_dtype left_type, ocl_dtype right_type);

/* The macros of mma_tile.cl. The rows of a right operand are the columns of the product. */
typedef struct {
	uint32_t rows, depth;
	bool is_left, is_k_major;
	bool advances_along_k; /* whether the next tile follows along k, or else along the rows */
} ocl_mma_tile;

/* Emits mma_tile.cl, whose names start with `name`. */
void ocl_emit_mma_tile(
	ocl_emitter *emitter, ocl_mma_mode mode, const char *name, ocl_dtype type, const ocl_mma_tile *tile);

#endif
