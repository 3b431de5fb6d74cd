#include "runtime/driver/enqueue_args.h"
#include "runtime/driver/driver_wait.h"
#include "runtime/driver/loader.h"
#include "runtime/driver/native_command_buffer.h"

#define EVENT_ARGS wait_count, wait_list, event
#define RECT_ARGS \
	first->origin, second->origin, region, first->row_pitch, first->slice_pitch, second->row_pitch, second->slice_pitch
#define IMAGE_ARGS first->origin, region, second->row_pitch, second->slice_pitch, second->host

static cl_int enqueue_command(const ocl_enqueue_args *args, cl_command_queue queue, bool is_blocking,
	cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
	const ocl_memory_location *first = &args->locations[0];
	const ocl_memory_location *second = &args->locations[1];
	const size_t *region = args->region;
	size_t offset = first->origin[0];
	size_t size = region[0];

	switch (args->type) {
		case CL_COMMAND_NDRANGE_KERNEL:
			return clEnqueueNDRangeKernel(queue, args->kernel, args->count,
				(offset | first->origin[1] | first->origin[2]) != 0 ? first->origin : NULL, region,
				args->local[0] != 0 ? args->local : NULL, EVENT_ARGS);
		case CL_COMMAND_MARKER:
			return clEnqueueMarkerWithWaitList(queue, EVENT_ARGS);
		case CL_COMMAND_BARRIER:
			return clEnqueueBarrierWithWaitList(queue, EVENT_ARGS);
		case CL_COMMAND_READ_BUFFER:
			return clEnqueueReadBuffer(queue, first->mem, is_blocking, offset, size, second->host, EVENT_ARGS);
		case CL_COMMAND_WRITE_BUFFER:
			return clEnqueueWriteBuffer(queue, first->mem, is_blocking, offset, size, second->host, EVENT_ARGS);
		case CL_COMMAND_COPY_BUFFER:
			return clEnqueueCopyBuffer(queue, first->mem, second->mem, offset, second->origin[0], size, EVENT_ARGS);
		case CL_COMMAND_FILL_BUFFER:
			return clEnqueueFillBuffer(queue, first->mem, args->data, args->data_size, offset, size, EVENT_ARGS);
		case CL_COMMAND_READ_BUFFER_RECT:
			return clEnqueueReadBufferRect(queue, first->mem, is_blocking, RECT_ARGS, second->host, EVENT_ARGS);
		case CL_COMMAND_WRITE_BUFFER_RECT:
			return clEnqueueWriteBufferRect(queue, first->mem, is_blocking, RECT_ARGS, second->host, EVENT_ARGS);
		case CL_COMMAND_COPY_BUFFER_RECT:
			return clEnqueueCopyBufferRect(queue, first->mem, second->mem, RECT_ARGS, EVENT_ARGS);
		case CL_COMMAND_READ_IMAGE:
			return clEnqueueReadImage(queue, first->mem, is_blocking, IMAGE_ARGS, EVENT_ARGS);
		case CL_COMMAND_WRITE_IMAGE:
			return clEnqueueWriteImage(queue, first->mem, is_blocking, IMAGE_ARGS, EVENT_ARGS);
		case CL_COMMAND_COPY_IMAGE:
			return clEnqueueCopyImage(
				queue, first->mem, second->mem, first->origin, second->origin, region, EVENT_ARGS);
		case CL_COMMAND_FILL_IMAGE:
			return clEnqueueFillImage(queue, first->mem, args->data, first->origin, region, EVENT_ARGS);
		case CL_COMMAND_COPY_IMAGE_TO_BUFFER:
			return clEnqueueCopyImageToBuffer(
				queue, first->mem, second->mem, first->origin, region, second->origin[0], EVENT_ARGS);
		case CL_COMMAND_COPY_BUFFER_TO_IMAGE:
			return clEnqueueCopyBufferToImage(
				queue, first->mem, second->mem, offset, second->origin, region, EVENT_ARGS);
		case CL_COMMAND_UNMAP_MEM_OBJECT:
			return clEnqueueUnmapMemObject(queue, first->mem, second->host, EVENT_ARGS);
		case CL_COMMAND_MIGRATE_MEM_OBJECTS:
			return args->object_count == 0
				? clEnqueueMarkerWithWaitList(queue, EVENT_ARGS)
				: clEnqueueMigrateMemObjects(queue, args->object_count, args->objects, args->flags, EVENT_ARGS);
		case CL_COMMAND_SVM_MEMCPY:
			return ocl_loader.clEnqueueSVMMemcpy(queue, is_blocking, second->host, first->host, size, EVENT_ARGS);
		case CL_COMMAND_SVM_MEMFILL:
			return ocl_loader.clEnqueueSVMMemFill(queue, first->host, args->data, args->data_size, size, EVENT_ARGS);
		case CL_COMMAND_SVM_MAP:
			return ocl_loader.clEnqueueSVMMap(queue, is_blocking, args->flags, first->host, size, EVENT_ARGS);
		case CL_COMMAND_SVM_UNMAP:
			return ocl_loader.clEnqueueSVMUnmap(queue, first->host, EVENT_ARGS);
		case CL_COMMAND_SVM_MIGRATE_MEM:
			return ocl_loader.clEnqueueSVMMigrateMem(queue, args->count, (const void **) args->data,
				(const size_t *) args->data + args->count, args->flags, EVENT_ARGS);
		case CL_COMMAND_ACQUIRE_GL_OBJECTS:
			return ocl_loader.clEnqueueAcquireGLObjects(queue, args->object_count, args->objects, EVENT_ARGS);
		case CL_COMMAND_RELEASE_GL_OBJECTS:
			return ocl_loader.clEnqueueReleaseGLObjects(queue, args->object_count, args->objects, EVENT_ARGS);
		case CL_COMMAND_COMMAND_BUFFER_KHR:
			return args->command_buffer->clEnqueueCommandBufferKHR(0, NULL, args->command_buffer->handle, EVENT_ARGS);
		default:
			return CL_INVALID_OPERATION;
	}
}

bool ocl_enqueue_args_has_pitched_buffer(const ocl_enqueue_args *args)
{
	return (args->type == CL_COMMAND_COPY_BUFFER_TO_IMAGE && args->locations[0].row_pitch != 0)
		|| (args->type == CL_COMMAND_COPY_IMAGE_TO_BUFFER && args->locations[1].row_pitch != 0);
}

/* Returns the command type that transfers one row of `args`, or 0 if `args` cannot be split into rows. */
static cl_command_type get_row_command_type(const ocl_enqueue_args *args)
{
	switch (args->type) {
		case CL_COMMAND_READ_BUFFER_RECT:
			return CL_COMMAND_READ_BUFFER;
		case CL_COMMAND_WRITE_BUFFER_RECT:
			return CL_COMMAND_WRITE_BUFFER;
		case CL_COMMAND_COPY_BUFFER_RECT:
			return CL_COMMAND_COPY_BUFFER;
		default:
			return ocl_enqueue_args_has_pitched_buffer(args) ? args->type : 0;
	}
}

static ocl_memory_location get_row_location(const ocl_memory_location *location, size_t row, size_t slice)
{
	size_t y = location->origin[1] + row;
	size_t z = location->origin[2] + slice;
	size_t offset = location->origin[0] + y * location->row_pitch + z * location->slice_pitch;

	/* Only an image has no pitch */
	if (location->row_pitch == 0) {
		return (ocl_memory_location){location->mem, .origin = {location->origin[0], y, z}};
	}
	return location->mem != NULL ? (ocl_memory_location){location->mem, .origin = {offset}}
								 : (ocl_memory_location){.host = (char *) location->host + offset};
}

/* Each row waits for the previous one, so the last row's event covers the entire command. */
static cl_int enqueue_by_rows(const ocl_enqueue_args *args, cl_command_queue queue, bool is_blocking,
	cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
	size_t row_count = args->region[1] * args->region[2];
	ocl_enqueue_args row = {.type = get_row_command_type(args), .region = {args->region[0], 1, 1}};
	cl_event previous = NULL;
	cl_int error = CL_SUCCESS;

	for (size_t i = 0; i < row_count && error == CL_SUCCESS; i++) {
		bool is_last = i + 1 == row_count;
		cl_event next = NULL;

		row.locations[0] = get_row_location(&args->locations[0], i % args->region[1], i / args->region[1]);
		row.locations[1] = get_row_location(&args->locations[1], i % args->region[1], i / args->region[1]);
		error = enqueue_command(&row, queue, is_blocking && is_last, i > 0 ? 1 : wait_count,
			i > 0 ? &previous : wait_list, is_last ? event : &next);
		if (previous != NULL && error != CL_SUCCESS) {
			ocl_driver_wait(previous);
		}
		if (previous != NULL) {
			clReleaseEvent(previous);
		}
		previous = next;
	}
	return error;
}

/* The bounds are already validated, so a rejected rectangle is retried row by row: NVIDIA's driver rejects some that
 * are in bounds, and PoCL rejects different pitches within one buffer. */
cl_int ocl_enqueue_args_submit(const ocl_enqueue_args *args, cl_command_queue queue, bool is_blocking,
	cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
	if (UNEXPECTED(ocl_enqueue_args_has_pitched_buffer(args))) {
		return enqueue_by_rows(args, queue, is_blocking, EVENT_ARGS);
	}
	cl_int error = enqueue_command(args, queue, is_blocking, EVENT_ARGS);

	return UNEXPECTED(error == CL_INVALID_VALUE || error == CL_MEM_COPY_OVERLAP) && get_row_command_type(args) != 0
		? enqueue_by_rows(args, queue, is_blocking, EVENT_ARGS)
		: error;
}

bool ocl_enqueue_args_is_ordering_only(const ocl_enqueue_args *args)
{
	switch (args->type) {
		case CL_COMMAND_MARKER:
		case CL_COMMAND_BARRIER:
		case CL_COMMAND_UNMAP_MEM_OBJECT:
		case CL_COMMAND_SVM_MAP:
		case CL_COMMAND_SVM_UNMAP:
		case CL_COMMAND_ACQUIRE_GL_OBJECTS:
		case CL_COMMAND_RELEASE_GL_OBJECTS:
			return true;
		default:
			return false;
	}
}
