#include "array/globals.h"
#include "array/device/queue_state.h"
#include "array/device/kernel_cache.h"
#include "array/device/buffer_pool.h"
#include "runtime/object/exception.h"
#include "runtime/driver/process.h"
#include "runtime/driver/quirk.h"
#include "runtime/object/device.h"
#include "runtime/object/info_query.h"
#include "util/thread.h"

#define GPU_GROUP_SIZE 256

/* From cl_nv_device_attribute_query */
#define COMPUTE_CAPABILITY_MAJOR 0x4000
#define COMPUTE_CAPABILITY_MINOR 0x4001

static void free_queue_state(ocl_object *object)
{
	ocl_queue_state *queue_state = object->user_data;

	ocl_buffer_pool_trim(queue_state, 0);
	ocl_kernel_cache_clear(queue_state);
	ocl_list_remove(&queue_state->link);
	object->user_data = NULL;
	pefree(queue_state, true);
}

static void free_device_state(ocl_object *device)
{
	pefree(device->user_data, true);
}

/* Creates the allocation counter of `device` under a lock, since threads share devices. */
static void create_device_state(ocl_object *device)
{
	static ocl_mutex mutex = OCL_MUTEX_INITIALIZER;

	ocl_mutex_lock(&mutex);
	if (device->user_data == NULL) {
		device->user_data = pecalloc(1, sizeof(_Atomic size_t), true);
		ocl_object_add_destructor(device, free_device_state);
	}
	ocl_mutex_unlock(&mutex);
}

bool ocl_queue_state_create(ocl_queue *queue)
{
	const ocl_device *device = queue->device;
	ocl_queue_state *queue_state = pecalloc(1, sizeof(*queue_state), true);
	ocl_device_capabilities *capabilities = &queue_state->capabilities;

	ocl_take_query_error();
	size_t compute_units = ocl_device_query_number(device, CL_DEVICE_MAX_COMPUTE_UNITS);
	bool has_correct_rounding =
		ocl_device_query_number(device, CL_DEVICE_SINGLE_FP_CONFIG) & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;

	capabilities->is_cpu = ocl_is_cpu_device(device) && !ocl_has_quirk(queue->context, OCL_QUIRK_SCALARIZES_VECTORS);
	capabilities->width = capabilities->is_cpu ? 16 : 4;
	capabilities->native_vector_bytes =
		ocl_device_query_number(device, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT) * sizeof(cl_float);
	capabilities->max_group_size = capabilities->is_cpu ? 1 : GPU_GROUP_SIZE;
	capabilities->compute_units = MAX(compute_units, 1);
	capabilities->max_parameter_bytes = ocl_device_query_number(device, CL_DEVICE_MAX_PARAMETER_SIZE);
	capabilities->global_memory_bytes = ocl_device_query_number(device, CL_DEVICE_GLOBAL_MEM_SIZE);
	if (ocl_has_quirk(queue->context, OCL_QUIRK_SUPPORTS_INLINE_PTX)) {
		capabilities->nvidia_compute_capability = ocl_device_query_number(device, COMPUTE_CAPABILITY_MAJOR) * 10
			+ ocl_device_query_number(device, COMPUTE_CAPABILITY_MINOR);
	}
	capabilities->has_double = ocl_device_query_number(device, CL_DEVICE_DOUBLE_FP_CONFIG) != 0;
	capabilities->has_faulty_vector_math =
		capabilities->is_cpu && ocl_has_quirk(queue->context, OCL_QUIRK_FAULTY_VECTOR_MATH);
	/* Without -w, compilers warn on stderr that wide vectors change the ABI */
	capabilities->build_options = has_correct_rounding ? "-w -cl-fp32-correctly-rounded-divide-sqrt" : "-w";
	if (!ocl_check(ocl_take_query_error())) {
		pefree(queue_state, true);
		return false;
	}

	zend_hash_init(&queue_state->kernels, 0, NULL, NULL, true);
	ocl_list_init(&queue_state->kernels_by_use);
	ocl_list_init(&queue_state->idle_buffers);
	ocl_list_append(&OCL_ARRAY_G(queue_states), &queue_state->link);
	create_device_state(&queue->device->object);
	ocl_object_add_destructor(&queue->object, free_queue_state);
	queue->object.user_data = queue_state;
	return true;
}
