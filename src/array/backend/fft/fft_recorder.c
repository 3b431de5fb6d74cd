#include "array/backend/fft/fft_recorder.h"
#include "array/device/kernel_cache.h"
#include "array/device/launch.h"
#include "runtime/driver/quirk.h"
#include "runtime/object/deferred_release.h"
#include "runtime/object/exception.h"

#include "zend_smart_str.h"

#define VOLATILE_INDEX_MACRO "#define unsigned volatile unsigned\n"
#define KERNEL_NAME_MACROS "#define VkFFT_main run\n#define VkFFT_main_R2C run\n"

/* NVIDIA's compiler infers no range from reqd_work_group_size, and would divide VkFFT's indices in 64 bits */
#define NARROW_INDEX_MACROS \
	"#define get_local_size(axis) ((axis) == 0 ? %zuU : (axis) == 1 ? %zuU : 1U)\n" \
	"#define get_local_id(axis) ((uint) get_local_id(axis) %% get_local_size(axis))\n" \
	"#define get_group_id(axis) ((uint) get_group_id(axis))\n" \
	"#define get_global_id(axis) (get_group_id(axis) * get_local_size(axis) + get_local_id(axis))\n"

/* The driver keeps the variables of all work-items of a group in memory, and larger groups fall out of the cache */
#define MAX_CPU_LOCAL_BYTES 65536

/* The arrays of those variables conflict in the cache if their size is a large power of two */
#define MAX_POWER_OF_TWO_ROW_BYTES 16384

#define MIN_HALVED_LENGTH 256

static void throw_unsupported(ocl_fft_recorder *recorder, const char *feature)
{
	ocl_throw(CL_INVALID_OPERATION, "the plan of VkFFT has %s, which is not supported", feature);
	recorder->has_failed = true;
}

static void free_program(void *element)
{
	zend_string_free(*(zend_string **) element);
}

static void release_buffer(void *element)
{
	ocl_release_deferred((ocl_deferred_release){.mem = *(cl_mem *) element});
}

void ocl_fft_recorder_init(ocl_fft_recorder *recorder, ocl_queue *queue, const ocl_fft_problem *problem)
{
	*recorder = (ocl_fft_recorder){.queue = queue, .problem = problem};
	ocl_list_init(&recorder->allocations);
	zend_llist_init(&recorder->programs, sizeof(zend_string *), free_program, true);
	zend_llist_init(&recorder->buffers, sizeof(cl_mem), release_buffer, true);
}

void ocl_fft_recorder_destroy(ocl_fft_recorder *recorder)
{
	zend_llist_destroy(&recorder->programs);
	zend_llist_destroy(&recorder->buffers);
	OCL_LIST_FOREACH (link, &recorder->allocations) {
		free(link);
	}
}

void *ocl_fft_recorder_allocate(ocl_fft_recorder *recorder, size_t size)
{
	ocl_list *link = calloc(1, sizeof(*link) + size);

	if (link == NULL) {
		return NULL;
	}
	ocl_list_append(&recorder->allocations, link);
	return link + 1;
}

void ocl_fft_recorder_free(void *memory)
{
	if (memory != NULL) {
		ocl_list *link = (ocl_list *) memory - 1;

		ocl_list_remove(link);
		free(link);
	}
}

static size_t limit_cpu_local_bytes(const ocl_fft_problem *problem, size_t local_bytes)
{
	bool is_halved = problem->is_real && problem->length >= MIN_HALVED_LENGTH;
	size_t full_row_bytes = problem->length * ocl_fft_get_complex_size(problem);
	size_t row_bytes = is_halved ? full_row_bytes / 2 : full_row_bytes;
	bool is_power_of_two = (row_bytes & (row_bytes - 1)) == 0;

	/* A longer row is split into short ones in any case */
	if (row_bytes <= local_bytes) {
		local_bytes = MIN(local_bytes,
			is_power_of_two && row_bytes <= MAX_CPU_LOCAL_BYTES ? MAX_POWER_OF_TWO_ROW_BYTES : MAX_CPU_LOCAL_BYTES);
	}
	/* VkFFT computes a real transform as a complex one of half the length only if the whole does not fit */
	return is_halved ? MIN(local_bytes, full_row_bytes / 4 * 3) : local_bytes;
}

cl_int ocl_fft_recorder_get_device_info(const ocl_fft_recorder *recorder, cl_device_info name, size_t size, void *value)
{
	cl_int error = clGetDeviceInfo(recorder->queue->device->native, name, size, value, NULL);

	if (ocl_check(error) && name == CL_DEVICE_LOCAL_MEM_SIZE && ocl_get_capabilities(recorder->queue)->is_cpu) {
		*(cl_ulong *) value = limit_cpu_local_bytes(recorder->problem, *(cl_ulong *) value);
	}
	return error;
}

cl_program ocl_fft_recorder_create_program(ocl_fft_recorder *recorder, const char *source)
{
	zend_string *program = zend_string_init(source, strlen(source), true);

	zend_llist_add_element(&recorder->programs, &program);
	return (cl_program) program;
}

cl_mem ocl_fft_recorder_create_buffer(ocl_fft_recorder *recorder, cl_mem_flags flags, size_t size, void *data)
{
	const ocl_context *context = recorder->queue->context;
	cl_int error;

	if (recorder->has_failed) {
		return NULL;
	}
	if (ocl_get_capabilities(recorder->queue)->is_cpu && ocl_has_quirk(context, OCL_QUIRK_ALLOCATES_LAZILY)) {
		flags |= CL_MEM_ALLOC_HOST_PTR;
	}

	cl_mem buffer = clCreateBuffer(context->native, flags, size, data, &error);
	recorder->has_failed = !ocl_check(error);
	if (!recorder->has_failed) {
		zend_llist_add_element(&recorder->buffers, &buffer);
	}
	return buffer;
}

void ocl_fft_recorder_transfer(ocl_fft_recorder *recorder, cl_mem buffer, size_t size, void *data, bool is_read)
{
	recorder->has_failed = recorder->has_failed
		|| !ocl_device_buffer_transfer(recorder->queue,
			&(ocl_device_buffer){.native = buffer, .queue = recorder->queue}, 0,
			&(ocl_span){.data = data, .size = size}, is_read);
}

void ocl_fft_recorder_set_argument(ocl_fft_recorder *recorder, cl_uint index, size_t size, const void *value)
{
	ocl_fft_pass *pass = &recorder->next_pass;
	ocl_fft_buffer_role role = OCL_FFT_INPUT;

	if (recorder->has_failed) {
		return;
	}
	while (role < OCL_FFT_TABLE && value != &recorder->placeholders[role]) {
		role++;
	}
	if (index >= OCL_FFT_MAX_ARGUMENTS || size != sizeof(cl_mem) || (recorder->plan == NULL && role != OCL_FFT_TABLE)) {
		throw_unsupported(recorder, "an unknown kernel argument");
		return;
	}
	pass->roles[index] = role;
	pass->tables[index] = *(const cl_mem *) value;
	pass->argument_count = index + 1;
}

static zend_string *prepend_macros(const ocl_fft_recorder *recorder, const zend_string *program)
{
	const size_t *local_size = recorder->next_pass.local_size;
	smart_str source = {0};

	smart_str_appends(&source, KERNEL_NAME_MACROS);
	if (recorder->problem->has_volatile_indices) {
		smart_str_appends(&source, VOLATILE_INDEX_MACRO);
	}
	if (!recorder->problem->has_64_bit_indices
		&& ocl_get_capabilities(recorder->queue)->nvidia_compute_capability > 0) {
		smart_str_append_printf(&source, NARROW_INDEX_MACROS, local_size[0], local_size[1]);
	}
	smart_str_append(&source, program);
	return smart_str_extract(&source);
}

static zend_string *copy_source(const void *source)
{
	return zend_string_copy((zend_string *) source);
}

/* Returns a borrowed kernel, or NULL. */
static cl_kernel find_or_build_kernel(const ocl_fft_recorder *recorder, const zend_string *program)
{
	zend_string *source = prepend_macros(recorder, program);
	ocl_kernel_key key;

	ocl_kernel_key_init(&key, copy_source);
	ocl_kernel_key_append_string(&key, source);

	const ocl_cached_kernel *cached_kernel = ocl_kernel_cache_find_or_build(recorder->queue, &key, source);
	zend_string_release(source);
	return cached_kernel != NULL ? cached_kernel->kernel : NULL;
}

static void append_pass(ocl_fft_plan *plan, const ocl_fft_pass *pass)
{
	clRetainKernel(pass->kernel);
	for (uint32_t i = 0; i < pass->argument_count; i++) {
		size_t size = 0;

		if (pass->roles[i] == OCL_FFT_TABLE) {
			clRetainMemObject(pass->tables[i]);
			clGetMemObjectInfo(pass->tables[i], CL_MEM_SIZE, sizeof(size), &size, NULL);
			plan->table_bytes += size;
		}
	}
	plan->passes[plan->pass_count++] = *pass;
}

void ocl_fft_recorder_enqueue(
	ocl_fft_recorder *recorder, cl_kernel kernel, const size_t *global_size, const size_t *local_size)
{
	ocl_fft_pass *pass = &recorder->next_pass;

	if (recorder->has_failed) {
		return;
	}
	memcpy(pass->global_size, global_size, sizeof(pass->global_size));
	memcpy(pass->local_size, local_size, sizeof(pass->local_size));
	pass->max_batch_count = 0;
	pass->kernel = find_or_build_kernel(recorder, (const zend_string *) kernel);
	if (pass->kernel == NULL) {
		recorder->has_failed = true;
	} else if (recorder->plan == NULL) {
		recorder->has_failed =
			!ocl_fft_pass_launch(pass, recorder->queue, (ocl_device_buffer *[OCL_FFT_TABLE]){0}, global_size[2]);
	} else if (recorder->plan->pass_count < OCL_FFT_MAX_PASSES) {
		append_pass(recorder->plan, pass);
	} else {
		throw_unsupported(recorder, "too many passes");
	}
}
