#include "array/globals.h"
#include "array/device/launch.h"
#include "array/device/dry_run.h"
#include "runtime/command/backlog.h"
#include "runtime/command/command.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/exception.h"
#include "runtime/command/deferred_command.h"
#include "runtime/driver/quirk.h"
#include "runtime/program/compiler.h"

/* `commands` bounds the driver's memory use, and amortizes the cost of a marker over many small launches */
static const ocl_batch_limits batch_limits = {.nanoseconds = 0.5e9, .commands = 256, .unmeasured_commands = 4};

bool ocl_enqueue_marker(ocl_queue *queue, zval *event)
{
	ocl_command command;

	ocl_command_begin(&command, queue, NULL, 0, event);
	return ocl_command_submit_marker(&command);
}

static bool enqueue_barrier(ocl_queue *queue, HashTable *wait_for)
{
	ocl_command command;

	ocl_command_begin(&command, queue, wait_for, 0, NULL);
	return ocl_command_submit(&command, &(ocl_enqueue_args){.type = CL_COMMAND_BARRIER});
}

static bool migrate_to_queue(ocl_device_buffer *buffer, ocl_queue *queue)
{
	zval marker;
	zval wait_for;

	if (!ocl_enqueue_marker(buffer->queue, &marker)) {
		return false;
	}
	array_init(&wait_for);
	add_next_index_zval(&wait_for, &marker);
	bool is_ordered = enqueue_barrier(queue, Z_ARRVAL(wait_for));
	zval_ptr_dtor(&wait_for);
	if (is_ordered) {
		ocl_release(buffer->queue);
		buffer->queue = ocl_retain(queue);
	}
	return is_ordered;
}

bool ocl_device_buffer_order_uses(ocl_device_buffer *buffer, ocl_queue *queue)
{
	if (UNEXPECTED(buffer->queue != queue)) {
		return migrate_to_queue(buffer, queue);
	}
	return queue->in_order || enqueue_barrier(queue, NULL);
}

/* If the user event later failed, a new array would expose the stale contents of its buffer. */
static bool check_no_deferred_commands(const ocl_queue *queue)
{
	return !ocl_queue_has_deferred_commands(queue)
		|| ocl_throw(CL_INVALID_OPERATION,
			"an array cannot be computed or read behind a user event that is not set; "
			"call cl_set_user_event_status() first");
}

static bool prepare_buffers(ocl_queue *queue, ocl_device_buffer *const *buffers, uint32_t count)
{
	if (ocl_is_dry_run() || (ocl_forked && !ocl_process_check()) || !check_no_deferred_commands(queue)) {
		return false;
	}
	for (uint32_t i = 0; i < count; i++) {
		if (buffers[i] != NULL && buffers[i]->queue != queue
			&& (!check_no_deferred_commands(buffers[i]->queue) || !migrate_to_queue(buffers[i], queue))) {
			return false;
		}
	}
	return queue->in_order || enqueue_barrier(queue, NULL);
}

bool ocl_device_buffer_transfer(
	ocl_queue *queue, ocl_device_buffer *buffer, size_t offset, const ocl_span *host, bool is_read)
{
	ocl_command command;

	if (!prepare_buffers(queue, &buffer, 1)) {
		return false;
	}
	ocl_command_begin(&command, queue, NULL, 0, NULL);
	command.is_blocking = true;
	if (host->host_memory != NULL) {
		ocl_command_use_host(&command, host, is_read ? OCL_WRITE : OCL_READ);
	}
	return ocl_command_submit_or_marker(&command,
		&(ocl_enqueue_args){
			.type = is_read ? CL_COMMAND_READ_BUFFER : CL_COMMAND_WRITE_BUFFER,
			.locations = {{.mem = buffer->native, .origin = {offset}}, {.host = host->data}},
			.region = {host->size},
		},
		host->size == 0);
}

bool ocl_device_buffers_prepare(ocl_queue *queue, ocl_device_buffer *const *buffers, uint32_t count)
{
	OCL_ARRAY_G(launch_count) += !ocl_is_dry_run();
	return prepare_buffers(queue, buffers, count);
}

static bool prepare_workload(ocl_queue *queue, ocl_device_buffer *const *buffers, uint32_t count, zend_ulong workload)
{
	return ocl_device_buffers_prepare(queue, buffers, count) && ocl_backlog_reserve(queue, workload, &batch_limits);
}

bool ocl_launch_prepare(ocl_queue *queue, ocl_device_buffer *const *buffers, uint32_t count)
{
	zend_ulong workload = 0;

	for (uint32_t i = 0; i < count; i++) {
		workload = ocl_workload_add_size(workload, buffers[i] != NULL ? buffers[i]->size : 0);
	}
	return prepare_workload(queue, buffers, count, workload);
}

bool ocl_device_buffer_clear(ocl_queue *queue, ocl_device_buffer *buffer, size_t offset, size_t size)
{
	ocl_command command;

	if (ocl_is_dry_run()) {
		return true;
	}
	if (!prepare_workload(queue, &buffer, 1, ocl_workload_add_size(CL_COMMAND_FILL_BUFFER, size))) {
		return false;
	}
	ocl_command_begin(&command, queue, NULL, 0, NULL);
	command.is_in_backlog = true;
	return ocl_command_submit(&command,
		&(ocl_enqueue_args){
			.type = CL_COMMAND_FILL_BUFFER,
			.locations = {{.mem = buffer->native, .origin = {offset}}},
			.region = {size},
			.data = "",
			.data_size = 1,
		});
}

static bool set_arguments(cl_kernel kernel, const ocl_kernel_launch *launch)
{
	cl_int error = clSetKernelArg(kernel, 0, launch->params_size, launch->params);

	for (uint32_t i = 0; i < launch->buffer_count && error == CL_SUCCESS; i++) {
		error = clSetKernelArg(
			kernel, i + 1, sizeof(cl_mem), launch->buffers[i] != NULL ? &launch->buffers[i]->native : NULL);
	}
	if (launch->local_size > 0 && error == CL_SUCCESS) {
		error = clSetKernelArg(kernel, launch->buffer_count + 1, launch->local_size, NULL);
	}
	return ocl_check(error);
}

bool ocl_launch_kernel(ocl_queue *queue, ocl_cached_kernel *cached_kernel, const ocl_kernel_launch *launch)
{
	if (ocl_is_dry_run()) {
		return true;
	}

	zend_ulong workload = zend_string_hash_val(cached_kernel->key) + launch->size_hash;
	bool may_compile = launch->group_count > cached_kernel->max_group_count;
	ocl_command command;

	if (!prepare_workload(queue, launch->buffers, launch->buffer_count, workload)
		|| (may_compile && !ocl_check_can_compile(queue->context)) || !set_arguments(cached_kernel->kernel, launch)) {
		return false;
	}
	ocl_command_begin(&command, queue, NULL, 0, NULL);
	command.is_in_backlog = true;
	if (may_compile && ocl_has_quirk(queue->context, OCL_QUIRK_RUNS_LINKER)) {
		ocl_command_track_status(&command);
	}
	cached_kernel->max_group_count = MAX(cached_kernel->max_group_count, launch->group_count);
	return ocl_command_submit(&command,
		&(ocl_enqueue_args){
			.type = CL_COMMAND_NDRANGE_KERNEL,
			.kernel = cached_kernel->kernel,
			.count = 1,
			.region = {launch->group_count * cached_kernel->group_size},
			.local = {cached_kernel->group_size},
		});
}
