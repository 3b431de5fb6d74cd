#include "runtime/command/staging.h"
#include "runtime/command/service_queue.h"
#include "runtime/driver/driver_wait.h"
#include "util/thread.h"

#include "zend_exceptions.h"

#define WORKER_COUNT 8
#define CHUNK_SIZE ((size_t) 1 << 20)

/* Double buffering: the device transfers one chunk while the worker copies the other */
#define CHUNKS_PER_WORKER 2
#define PINNED_BYTES (CHUNK_SIZE * CHUNKS_PER_WORKER * WORKER_COUNT)

/* Pinning costs about as much time as staging saves on this many bytes, so it starts only after as many transferred */
#define PINNING_THRESHOLD_BYTES ((size_t) 64 << 20)

typedef struct {
	const ocl_enqueue_args *args;
	cl_command_queue queue;
	cl_uint wait_count;
	const cl_event *wait_list;
	_Atomic size_t next_offset; /* of the first chunk that no worker has claimed */
	_Atomic cl_int error;
} staged_transfer;

typedef struct {
	char *pinned;
	size_t offset, size; /* in bytes, within the transfer */
	cl_event event; /* while the chunk is in flight */
} staging_chunk;

typedef struct {
	ocl_thread thread;
	staged_transfer *transfer;
	staging_chunk chunks[CHUNKS_PER_WORKER];
} staging_worker;

static bool is_read(const staged_transfer *transfer)
{
	return transfer->args->type == CL_COMMAND_READ_BUFFER;
}

static bool record_status(staged_transfer *transfer, cl_int error)
{
	if (error != CL_SUCCESS) {
		transfer->error = error;
	}
	return error == CL_SUCCESS;
}

static void finish_chunk(staged_transfer *transfer, staging_chunk *chunk)
{
	if (chunk->event == NULL) {
		return;
	}
	if (record_status(transfer, ocl_driver_wait(chunk->event)) && is_read(transfer)) {
		memcpy((char *) transfer->args->locations[1].host + chunk->offset, chunk->pinned, chunk->size);
	}
	clReleaseEvent(chunk->event);
	chunk->event = NULL;
}

static bool enqueue_next_chunk(staged_transfer *transfer, staging_chunk *chunk)
{
	ocl_enqueue_args args = *transfer->args;
	cl_event event;

	chunk->offset = atomic_fetch_add(&transfer->next_offset, CHUNK_SIZE);
	if (chunk->offset >= args.region[0] || transfer->error != CL_SUCCESS) {
		return false;
	}
	chunk->size = MIN(CHUNK_SIZE, args.region[0] - chunk->offset);
	if (!is_read(transfer)) {
		memcpy(chunk->pinned, (char *) args.locations[1].host + chunk->offset, chunk->size);
	}
	args.locations[0].origin[0] += chunk->offset;
	args.locations[1].host = chunk->pinned;
	args.region[0] = chunk->size;
	if (!record_status(transfer,
			ocl_enqueue_args_submit(
				&args, transfer->queue, false, transfer->wait_count, transfer->wait_list, &event))) {
		return false;
	}
	chunk->event = event;
	return record_status(transfer, clFlush(transfer->queue));
}

static void *run_worker(void *argument)
{
	staging_worker *worker = argument;
	size_t iteration = 0;

	do {
		finish_chunk(worker->transfer, &worker->chunks[++iteration % CHUNKS_PER_WORKER]);
	} while (enqueue_next_chunk(worker->transfer, &worker->chunks[iteration % CHUNKS_PER_WORKER]));
	for (size_t i = 0; i < CHUNKS_PER_WORKER; i++) {
		finish_chunk(worker->transfer, &worker->chunks[i]);
	}
	return NULL;
}

static void run_workers(staged_transfer *transfer, char *pinned)
{
	staging_worker workers[WORKER_COUNT];
	size_t count = 0;

	/* Worker 0 is PHP's thread, which transfers every chunk if no other thread starts */
	for (; count < WORKER_COUNT; count++) {
		workers[count] = (staging_worker){.transfer = transfer};
		for (size_t i = 0; i < CHUNKS_PER_WORKER; i++) {
			workers[count].chunks[i].pinned = pinned + (count * CHUNKS_PER_WORKER + i) * CHUNK_SIZE;
		}
		if (count > 0 && ocl_thread_start(&workers[count].thread, run_worker, &workers[count]) != 0) {
			break;
		}
	}
	run_worker(&workers[0]);
	while (--count > 0) {
		ocl_thread_join(workers[count].thread);
	}
}

/* Returns false if another PHP thread is using the buffer of a shared default context, or if it is not allocated. */
static bool acquire_staging_buffer(ocl_context *context, size_t size)
{
	ocl_staging_buffer *staging = &context->staging;

	if (atomic_exchange(&staging->is_in_use, true)) {
		return false;
	}
	if (staging->buffer == NULL && (staging->unstaged_bytes += size) >= PINNING_THRESHOLD_BYTES) {
		staging->unstaged_bytes = 0;
		staging->buffer = ocl_allocate_pinned_memory(context, PINNED_BYTES, &staging->data);
		if (staging->buffer == NULL) {
			zend_clear_exception();
		}
	}
	bool is_acquired = staging->buffer != NULL;
	staging->is_in_use = is_acquired;
	return is_acquired;
}

cl_int ocl_staging_transfer(const ocl_enqueue_args *args, ocl_context *context, cl_command_queue queue,
	cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
	staged_transfer transfer = {.args = args, .queue = queue, .wait_count = wait_count, .wait_list = wait_list};
	ocl_enqueue_args direct_args = *args;

	if (acquire_staging_buffer(context, args->region[0])) {
		run_workers(&transfer, context->staging.data);
		context->staging.is_in_use = false;
		if (event == NULL || transfer.error != CL_SUCCESS) {
			return transfer.error;
		}
		/* Transfers the first byte again, to get an event of the right command type */
		direct_args.region[0] = 1;
	}
	return ocl_enqueue_args_submit(&direct_args, queue, true, wait_count, wait_list, event);
}
