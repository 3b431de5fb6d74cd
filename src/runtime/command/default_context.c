#include "runtime/command/default_context.h"
#include "runtime/command/context.h"
#include "runtime/command/queue.h"
#include "runtime/driver/process.h"
#include "runtime/object/device_selection.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/globals.h"
#include "util/thread.h"

/* One context for each device that a request has selected, since opencl.device may differ between requests. */
static ocl_mutex mutex = OCL_MUTEX_INITIALIZER;
static ocl_context **contexts;
static size_t context_count;

/* Returns the cached context of `device`. If there is none, caches and returns `new_context`, which may be NULL. */
static ocl_context *find_or_insert_context(const ocl_device *device, ocl_context *new_context)
{
	ocl_context *found = NULL;

	ocl_mutex_lock(&mutex);
	for (size_t i = 0; i < context_count; i++) {
		found = contexts[i]->devices.objects[0] == device ? contexts[i] : found;
	}
	if (found == NULL && new_context != NULL) {
		contexts = safe_perealloc(contexts, context_count + 1, sizeof(ocl_context *), 0, true);
		found = contexts[context_count++] = ocl_retain(new_context);
		found->is_default = true;
	}
	ocl_mutex_unlock(&mutex);
	return found;
}

static ocl_context *get_or_create_context(ocl_device *device)
{
	ocl_context *context = find_or_insert_context(device, NULL);

	if (context == NULL) {
		/* Created outside the lock, since creation may throw. If two threads race, one discards its context. */
		ocl_context *new_context = ocl_context_create(&(ocl_device_list){1, &device, &device->native}, NULL, NULL);

		context = new_context != NULL ? find_or_insert_context(device, new_context) : NULL;
		ocl_release(new_context);
	}
	return context;
}

static void release_default_queue(void)
{
	ocl_release(OCL_G(default_queue));
	OCL_G(default_queue) = NULL;
}

static bool is_context_usable(const ocl_context *context)
{
	cl_int word = 0;
	cl_int error;

	if (ocl_is_lost(context)) {
		return false;
	}
	cl_command_queue queue = clCreateCommandQueue(context->native, context->devices.natives[0], 0, &error);
	if (error != CL_SUCCESS) {
		return false;
	}
	cl_mem buffer = clCreateBuffer(context->native, CL_MEM_READ_WRITE, sizeof(word), NULL, &error);
	if (error == CL_SUCCESS) {
		error = clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, sizeof(word), &word, 0, NULL, NULL);
		error = error != CL_SUCCESS ? error : clFinish(queue);
		clReleaseMemObject(buffer);
	}
	clReleaseCommandQueue(queue);
	return error == CL_SUCCESS;
}

static void evict_context(ocl_context *context)
{
	bool was_cached = false;

	ocl_mutex_lock(&mutex);
	for (size_t i = 0; i < context_count && !was_cached; i++) {
		was_cached = contexts[i] == context;
		if (was_cached) {
			contexts[i] = contexts[--context_count];
			context->is_default = false;
			context->has_faulted = true;
		}
	}
	ocl_mutex_unlock(&mutex);
	ocl_release(was_cached ? context : NULL);
}

/* After a kernel fault, a GPU's context fails every call, with the same codes as for out of memory. A test transfer
 * distinguishes the two. */
static void evict_context_if_faulted(void)
{
	OCL_G(is_fault_suspected) = false;
	if (OCL_G(default_queue) != NULL && !ocl_forked && !is_context_usable(OCL_G(default_queue)->context)) {
		evict_context(OCL_G(default_queue)->context);
		release_default_queue();
		OCL_G(is_default_selected) = false;
	}
}

ocl_queue *ocl_get_default_queue(void)
{
	if (UNEXPECTED(OCL_G(is_fault_suspected))) {
		evict_context_if_faulted();
	}
	if (OCL_G(is_default_selected)) {
		return ocl_process_check() ? OCL_G(default_queue) : NULL;
	}

	ocl_device *device = ocl_select_default_device();
	ocl_context *context = device != NULL && ocl_check_not_lost(device) ? get_or_create_context(device) : NULL;
	if (context == NULL) {
		return NULL;
	}
	if (OCL_G(default_queue) == NULL || OCL_G(default_queue)->context != context) {
		release_default_queue();
		OCL_G(default_queue) = ocl_queue_create(context, device, (const cl_ulong[]){0});
	}
	OCL_G(is_default_selected) = OCL_G(default_queue) != NULL;
	return OCL_G(default_queue);
}

void ocl_default_context_end_request(void)
{
	if (OCL_G(is_fault_suspected)) {
		evict_context_if_faulted();
	}
	/* OpenCL leaves the behavior of a queue undefined after a failed command */
	if (OCL_G(default_queue) != NULL && OCL_G(default_queue)->has_failed) {
		release_default_queue();
	}
	OCL_G(is_default_selected) = false;
}

void ocl_default_context_shutdown(void)
{
	release_default_queue();
	while (context_count > 0) {
		ocl_release(contexts[--context_count]);
	}
	pefree(contexts, true);
	contexts = NULL;
}
