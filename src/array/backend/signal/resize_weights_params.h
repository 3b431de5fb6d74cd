/* The parameters of resize_weights.cl, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_SIGNAL_RESIZE_WEIGHTS_PARAMS_H
#define OCL_ARRAY_BACKEND_SIGNAL_RESIZE_WEIGHTS_PARAMS_H

typedef struct {
	cl_long source_size, result_size;
	cl_long group_size; /* a power of two */
	cl_long padded_size; /* `result_size` in whole groups */
	cl_long pitch; /* of the weights of a result pixel; a multiple of the vector width */
} ocl_resize_axis;

typedef struct {
	cl_ulong task_count;
	cl_long pixels_per_task;
	cl_long radius; /* 1 for bilinear, 2 for bicubic and 3 for Lanczos */
	ocl_resize_axis y, x;
} ocl_resize_weights_params;

#endif
