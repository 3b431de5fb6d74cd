/* The parameters of resize.cl, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_SIGNAL_RESIZE_PARAMS_H
#define OCL_ARRAY_BACKEND_SIGNAL_RESIZE_PARAMS_H

#include "array/backend/fused/fused_params.h"

typedef struct {
	cl_ulong task_count;
	cl_long result_height, result_width; /* in pixels */
	cl_long tile_width; /* in pixels of the result; a multiple of the vector width */
	cl_long row_weight_pitch, column_weight_pitch;
	cl_long offset, image_stride, row_stride, buffer_length; /* of the input */
	ocl_fused_params epilogue;
} ocl_resize_params;

#endif
