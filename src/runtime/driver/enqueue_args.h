/* The arguments of a clEnqueue*() call as data, so that the call can be deferred. */

#ifndef OCL_RUNTIME_DRIVER_ENQUEUE_ARGS_H
#define OCL_RUNTIME_DRIVER_ENQUEUE_ARGS_H

#include "util/base.h"

#define OCL_TRIPLE(sizes) \
	{ \
		(sizes)[0], (sizes)[1], (sizes)[2] \
	}

typedef struct ocl_native_command_buffer ocl_native_command_buffer;

/* A location in a memory object or in host memory. For a byte range, origin[0] is the offset. */
typedef struct {
	cl_mem mem;
	void *host;
	size_t origin[3];
	size_t row_pitch, slice_pitch;
} ocl_memory_location;

typedef struct {
	cl_command_type type;
	cl_uint count; /* the number of dimensions of a launch, or of SVM pointers to migrate */
	ocl_memory_location locations[2]; /* source and destination of a copy; otherwise device side and host side */
	size_t region[3]; /* a byte size in region[0], or a launch's global size, whose offset is locations[0].origin */
	size_t local[3]; /* the local size; all zeros lets the driver choose */
	cl_bitfield flags;
	cl_kernel kernel;
	const ocl_native_command_buffer *command_buffer; /* never deferred */
	const void *data; /* a fill pattern, a fill color, or the SVM pointers to migrate followed by their sizes */
	size_t data_size;
	const cl_mem
		*objects; /* the objects to migrate, acquire or release, or the memory arguments of a deferred launch */
	cl_uint object_count;
} ocl_enqueue_args;

cl_int ocl_enqueue_args_submit(const ocl_enqueue_args *args, cl_command_queue queue, bool is_blocking,
	cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* Returns whether `args` is a copy between an image and a buffer with a pitch, for which OpenCL has no parameter. */
bool ocl_enqueue_args_has_pitched_buffer(const ocl_enqueue_args *args);

/* Returns whether `args` only orders commands or transfers ownership, and so is safe to enqueue for a failed command.
 */
bool ocl_enqueue_args_is_ordering_only(const ocl_enqueue_args *args);

#endif
