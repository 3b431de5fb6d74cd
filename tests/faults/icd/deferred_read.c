/* Defers a non-blocking read's write to host memory until a synchronization point, although its event completes
 * earlier. */

#include "icd.h"

typedef struct deferred_read {
	struct deferred_read *next;
	void *destination;
	size_t size;
	char data[];
} deferred_read;

static deferred_read *reads, **reads_end = &reads;

static void deliver_reads(void)
{
	while (reads != NULL) {
		deferred_read *read = reads;

		memcpy(read->destination, read->data, read->size);
		reads = read->next;
		free(read);
	}
	reads_end = &reads;
}

static cl_int read_buffer(cl_command_queue queue, cl_mem buffer, cl_bool is_blocking, size_t offset, size_t size,
	void *destination, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
	deferred_read *read = malloc(sizeof(*read) + size);
	cl_int error =
		wrapped.clEnqueueReadBuffer(queue, buffer, CL_TRUE, offset, size, read->data, wait_count, wait_list, event);

	if (error != CL_SUCCESS) {
		free(read);
		return error;
	}
	read->next = NULL;
	read->destination = destination;
	read->size = size;
	*reads_end = read;
	reads_end = &read->next;
	if (is_blocking) {
		deliver_reads();
	}
	return CL_SUCCESS;
}

static cl_int wait_for_events(cl_uint count, const cl_event *events)
{
	deliver_reads();
	return wrapped.clWaitForEvents(count, events);
}

static cl_int finish_queue(cl_command_queue queue)
{
	deliver_reads();
	return wrapped.clFinish(queue);
}

void deferred_read_install(cl_icd_dispatch *table)
{
	table->clEnqueueReadBuffer = read_buffer;
	table->clWaitForEvents = wait_for_events;
	table->clFinish = finish_queue;
}
