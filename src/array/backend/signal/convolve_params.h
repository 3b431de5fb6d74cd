/* The parameters of convolve.cl, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_SIGNAL_CONVOLVE_PARAMS_H
#define OCL_ARRAY_BACKEND_SIGNAL_CONVOLVE_PARAMS_H

#include "array/backend/fused/fused_params.h"

/* Tap t of result element i reads element `origin` + i + t of the signal; along x, t is times the channel count. */
typedef struct {
	cl_long signal_size, signal_stride;
	cl_long tap_count, tap_stride;
	cl_long result_size;
	cl_long origin;
} ocl_convolve_axis;

typedef struct {
	cl_long width, height; /* of the results of a task */
	cl_long pitch; /* of the rows in local memory */
	cl_long chunk_width, chunk_height; /* the taps for which a tile is loaded at a time */
} ocl_convolve_tiling;

typedef struct {
	cl_ulong task_count;
	ocl_convolve_axis z, y, x;
	ocl_convolve_tiling tile;
	cl_long channel_count;
	cl_long items_per_row_log2; /* while a tile is loaded or stored */
	cl_long signal_offset, batch_stride, buffer_length;
	cl_long tap_offset;
	ocl_fused_params epilogue;
} ocl_convolve_params;

#endif
