#include "runtime/object/object.h"
#include "runtime/driver/process.h"
#include "runtime/object/deferred_release.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/sub_buffer_cache.h"
#include "util/thread.h"

void *ocl_object_create(ocl_object_kind kind, size_t size, void *native, void *parent)
{
	ocl_object *object = pecalloc(1, size, true);

	object->kind = kind;
	object->refcount = 1;
	object->native = native;
	if (parent != NULL) {
		object->parent = ocl_retain(parent);
		object->context = object->parent->context;
	}
	return object;
}

static void release_mem(ocl_mem *mem)
{
	if (mem->cached_sub_buffer != NULL) {
		ocl_sub_buffer_release(ocl_mem_get_parent(mem), mem->cached_sub_buffer);
		return;
	}
	if (mem->sub_buffer_cache != NULL) {
		ocl_sub_buffer_cache_retire(mem);
	}
	/* The release cannot be deferred if host memory is freed next, or if the script may delete an OpenGL object next */
	if (mem->host_memory == NULL && mem->gl_object_type == 0
		&& ocl_has_quirk(mem->context, OCL_QUIRK_SYNCHRONIZES_ON_FREE)) {
		ocl_release_deferred((ocl_deferred_release){.mem = mem->native, .size = mem->size});
	} else {
		clReleaseMemObject(mem->native);
	}
}

static void release_native(const ocl_object *object)
{
	switch (object->kind) {
		case OCL_DEVICE:
			if (object->parent->kind == OCL_DEVICE) {
				clReleaseDevice(object->native);
			}
			break;
		case OCL_CONTEXT:
			clReleaseContext(object->native);
			break;
		case OCL_QUEUE:
			clReleaseCommandQueue(object->native);
			break;
		case OCL_MEM:
			release_mem((ocl_mem *) object);
			break;
		case OCL_PROGRAM:
			ocl_release_deferred((ocl_deferred_release){.program = object->native});
			break;
		case OCL_KERNEL:
			ocl_release_deferred((ocl_deferred_release){.kernel = object->native});
			break;
		case OCL_EVENT:
			clReleaseEvent(object->native);
			break;
		case OCL_SAMPLER:
			clReleaseSampler(object->native);
			break;
		default:
			break;
	}
}

struct ocl_destructor {
	void (*destroy)(ocl_object *object);
	ocl_destructor *next;
};

void ocl_object_add_destructor(ocl_object *object, void (*destroy)(ocl_object *object))
{
	static ocl_mutex mutex = OCL_MUTEX_INITIALIZER;

	ocl_mutex_lock(&mutex);
	ocl_destructor *destructor = object->destructors;
	while (destructor != NULL && destructor->destroy != destroy) {
		destructor = destructor->next;
	}
	if (destructor == NULL) {
		destructor = pemalloc(sizeof(*destructor), true);
		*destructor = (ocl_destructor){destroy, object->destructors};
		object->destructors = destructor;
	}
	ocl_mutex_unlock(&mutex);
}

static void run_destructors(ocl_object *object)
{
	while (object->destructors != NULL) {
		ocl_destructor *destructor = object->destructors;

		object->destructors = destructor->next;
		destructor->destroy(object);
		pefree(destructor, true);
	}
}

void ocl_object_free(ocl_object *object)
{
	do {
		ocl_object *parent = object->parent;

		/* The cleanup of a lost context or queue would release cached native objects and hang, so both are leaked */
		if ((object->kind == OCL_CONTEXT || object->kind == OCL_QUEUE) && ocl_is_lost(object)) {
			return;
		}
		if (object->native != NULL && ocl_can_release(object)) {
			release_native(object);
		}
		run_destructors(object);
		if (object->cleanup != NULL) {
			object->cleanup(object);
		}
		pefree(object, true);
		object = parent;
	} while (object != NULL && --object->refcount == 0);
}

static ocl_object *find_in_ancestors(ocl_object *object, const void *native)
{
	while (object != NULL && object->native != native) {
		object = object->parent;
	}
	return object;
}

ocl_object *ocl_object_find(ocl_object *object, const void *native)
{
	ocl_object *found = find_in_ancestors(object, native);
	const ocl_context *context = object->context;

	for (cl_uint i = 0; found == NULL && context != NULL && i < context->devices.count; i++) {
		found = find_in_ancestors(&context->devices.objects[i]->object, native);
	}
	if (found == NULL && context != NULL) {
		OCL_LIST_FOREACH (link, &context->device_queues) {
			ocl_queue *queue = OCL_CONTAINER(link, ocl_queue, link);

			found = queue->native == native ? &queue->object : found;
		}
	}
	return found;
}

ocl_platform *ocl_object_get_platform(const ocl_object *object)
{
	while (object->parent != NULL) {
		object = object->parent;
	}
	return (ocl_platform *) object;
}

const char *ocl_mem_get_type_name(cl_mem_object_type type)
{
	/* In the order of the CL_MEM_OBJECT_* constants */
	static const char *const names[] = {"a buffer", "a 2D image", "a 3D image", "a 2D image array", "a 1D image",
		"a 1D image array", "a 1D image of a buffer", "a pipe"};

	return type - CL_MEM_OBJECT_BUFFER < OCL_COUNT(names) ? names[type - CL_MEM_OBJECT_BUFFER] : "an image";
}

cl_int ocl_queue_flush(const ocl_queue *queue)
{
	return ocl_forked || queue->on_device ? CL_SUCCESS : clFlush(queue->native);
}
