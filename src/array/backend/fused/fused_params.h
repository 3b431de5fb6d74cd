/* The first argument of a fused kernel. Included by C, and embedded in the kernel's source. */

#ifndef OCL_ARRAY_BACKEND_FUSED_FUSED_PARAMS_H
#define OCL_ARRAY_BACKEND_FUSED_FUSED_PARAMS_H

#include "array/codegen/plan.h"

/* A kernel's source defines its exact count, and a launch passes only that many */
#ifndef OCL_FUSED_WORD_COUNT
#define OCL_FUSED_WORD_COUNT OCL_PLAN_MAX_WORD_COUNT
#endif

/* Adjacent vectors that one work-item of a column reduction accumulates together on a CPU */
#define OCL_CPU_VECTORS_PER_ITEM 128

/* The most vectors of a row that one work-item of a row kernel holds on a GPU. Eight take over 96 registers. */
#define OCL_GPU_ROW_VECTORS_PER_ITEM 4

/* Every kernel sums a row that fits on chip in the same order: sequentially below this length, and else by lanes */
#define OCL_MIN_LANE_SUM_LENGTH 16

typedef struct {
	cl_ulong row_count, column_count;
	cl_ulong reduction_length; /* of a column reduction */
	cl_ulong
		tile_height; /* in rows, or in a column reduction along the reduced axis; a row kernel's prefetch distance */
	cl_ulong tile_width; /* in columns */
	cl_ulong iteration_count; /* tiles that a work-item processes sequentially */
	cl_ulong items_per_row_log2;
	cl_ulong is_aligned; /* see ocl_plan */
	cl_ulong words[OCL_FUSED_WORD_COUNT]; /* laid out as plan.h describes */
} ocl_fused_params;

#endif
