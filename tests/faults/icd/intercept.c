/* Intercepts every call, to count it and to inject the configured failures. */

#include "calls.h"
#include "icd.h"

#include <pthread.h>
#include <unistd.h>

typedef enum {
	FORWARD,
	CREATE, /* the last parameter is errcode_ret, except in clSVMAlloc() */
	PARTITION,
	RETAIN,
	RELEASE,
	ENQUEUE, /* the last parameter is an event */
	MAP, /* the last parameters are an event and errcode_ret */
	FINISH,
	WAIT,
} role;

#define WORDS(prefix) \
	prefix##0, prefix##1, prefix##2, prefix##3, prefix##4, prefix##5, prefix##6, prefix##7, prefix##8, prefix##9, \
		prefix##10, prefix##11, prefix##12, prefix##13, prefix##14, prefix##15
typedef word (*function)(WORDS(word args));

typedef struct {
	const char *name;
	int min_version;
	int arity;
	role role;
	kind kind;
	function next;
} call;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static long call_count, failed_setting, device_fault_at;
static pid_t owner_pid;
static bool is_verbose; /* read early, since PHP frees the environment before it exits */

static word forward_call(const call *entry, const word *args)
{
	return entry->next(args[0], args[1], args[2], args[3], args[4], args[5], args[6], args[7], args[8], args[9],
		args[10], args[11], args[12], args[13], args[14], args[15]);
}

static word fail_call(const call *entry, const word *args, const origin *context, cl_int error)
{
	cl_int *errcode = entry->kind != SVM ? (cl_int *) args[entry->arity - 1] : NULL;

	if (context->notify != NULL) {
		context->notify(entry->name, NULL, 0, context->data);
	}
	if (entry->role != CREATE && entry->role != MAP) {
		return error;
	}
	if (errcode != NULL) {
		*errcode = error;
	}
	return 0;
}

/* Increments `call_count`, and returns the error that the settings inject into this call, or CL_SUCCESS. */
static cl_int count_call(const call *entry)
{
	long call_to_fail = get_setting("FAULT_CALL");
	long fault_at = get_setting("FAULT_DEVICE");
	char only_name[SETTING_SIZE];

	call_count++;
	read_setting_string("FAULT_ONLY", only_name);
	if (fault_at > 0 && call_count >= fault_at) {
		device_fault_at = fault_at;
	}
	if (get_setting("FAULT_OPENCL_1_2") && entry->min_version > 12) {
		fprintf(stderr, "Fault ICD: %s was called on OpenCL 1.2\n", entry->name);
		return CL_INVALID_OPERATION;
	}
	if (call_to_fail == 0 || call_to_fail == failed_setting || call_count < call_to_fail
		|| (*only_name != '\0' && strcmp(only_name, entry->name) != 0)) {
		return CL_SUCCESS;
	}
	failed_setting = call_to_fail;
	if (is_verbose) {
		fprintf(stderr, "Failing %s\n", entry->name);
	}
	return get_setting("FAULT_CODE") != 0 ? (cl_int) get_setting("FAULT_CODE") : CL_OUT_OF_HOST_MEMORY;
}

static void track_object(word handle, kind object_kind, size_t size, origin context)
{
	pthread_mutex_lock(&mutex);
	tracker_add_reference(handle, object_kind, size, context);
	pthread_mutex_unlock(&mutex);
}

/* Returns 0 for a sub-buffer or an image created from a buffer, which allocates no memory. */
static size_t get_allocation_size(word handle)
{
	cl_mem parent = NULL;
	size_t size = 0;

	wrapped.clGetMemObjectInfo((cl_mem) handle, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof(cl_mem), &parent, NULL);
	wrapped.clGetMemObjectInfo((cl_mem) handle, CL_MEM_SIZE, sizeof(size), &size, NULL);
	return parent == NULL ? size : 0;
}

static word create_object(const call *entry, const word *args, origin context)
{
	word handle = forward_call(entry, args);

	if (handle == 0) {
		return 0;
	}
	size_t size = entry->kind == MEM ? get_allocation_size(handle) : entry->kind == SVM ? (size_t) args[2] : 0;
	if (size > 0 && get_setting("FAULT_MEMORY") > 0
		&& tracker_allocated_bytes + size > (size_t) get_setting("FAULT_MEMORY")) {
		if (entry->kind == MEM) {
			wrapped.clReleaseMemObject((cl_mem) handle);
		} else {
			wrapped.clSVMFree((cl_context) args[0], (void *) handle);
		}
		return fail_call(entry, args, &context, CL_MEM_OBJECT_ALLOCATION_FAILURE);
	}
	track_object(handle, entry->kind, size, context);
	return handle;
}

static word enqueue_command(const call *entry, const word *args, origin context)
{
	word result = forward_call(entry, args);
	const word *event = (word *) args[entry->arity - (entry->role == MAP ? 2 : 1)];

	if (event != NULL && (entry->role == MAP ? result != 0 : (cl_int) result == CL_SUCCESS)) {
		track_object(*event, EVENT, 0, context);
	}
	return result;
}

static word partition_device(const call *entry, const word *args)
{
	cl_int error = (cl_int) forward_call(entry, args);

	for (cl_uint i = 0; error == CL_SUCCESS && args[3] != 0 && i < (cl_uint) args[2]; i++) {
		track_object(((word *) args[3])[i], DEVICE, 0, (origin){0});
	}
	return error;
}

/* Retains and releases never fail, since a caller could not handle the failure. */
static word count_reference(const call *entry, const word *args)
{
	word handle = args[entry->arity - 1];

	pthread_mutex_lock(&mutex);
	bool is_known = entry->role == RETAIN ? tracker_find_object(handle) != NULL : tracker_remove_reference(handle);
	if (is_known && entry->role == RETAIN) {
		tracker_add_reference(handle, entry->kind, 0, (origin){0});
	}
	pthread_mutex_unlock(&mutex);
	if (!is_known && entry->kind != DEVICE) {
		fprintf(stderr, "Fault ICD: %s was called for an object without a reference\n", entry->name);
	}
	return forward_call(entry, args);
}

/* Imitates NVIDIA's driver after a kernel fault. Waits still block, since the wrapped device is still using the
 * memory. */
static word handle_call_after_fault(const call *entry, const word *args, const origin *context)
{
	if (entry->role == ENQUEUE || entry->role == MAP || entry->role == CREATE) {
		return fail_call(entry, args, context, CL_OUT_OF_RESOURCES);
	}
	word result = forward_call(entry, args);
	if (entry->role == FINISH || entry->role == WAIT) {
		return fail_call(entry, args, context, entry->role == FINISH ? CL_INVALID_COMMAND_QUEUE : CL_OUT_OF_RESOURCES);
	}
	return result;
}

static word intercept_call(const call *entry, const word *args)
{
	if (entry->role == RETAIN || entry->role == RELEASE) {
		return count_reference(entry, args);
	}
	/* The query of get_driver_state() must not change the call numbers */
	if (strcmp(entry->name, "clGetPlatformInfo") == 0 && (cl_uint) args[1] == CL_PLATFORM_PROFILE) {
		return forward_call(entry, args);
	}

	pthread_mutex_lock(&mutex);
	cl_int error = count_call(entry);
	const object *subject = tracker_find_object(entry->role == WAIT ? *(word *) args[1] : args[0]);
	origin context = subject != NULL ? subject->origin : (origin){0};
	bool has_faulted = context.created_at > 0 && context.created_at < device_fault_at;
	origin new_context = {call_count, (void (*)(const char *, const void *, size_t, void *)) args[3], (void *) args[4]};
	pthread_mutex_unlock(&mutex);

	if (error != CL_SUCCESS) {
		return fail_call(entry, args, &context, error);
	}
	if (has_faulted) {
		return handle_call_after_fault(entry, args, &context);
	}
	switch (entry->role) {
		case CREATE:
			return create_object(entry, args, entry->kind == CONTEXT ? new_context : context);
		case PARTITION:
			return partition_device(entry, args);
		case ENQUEUE:
		case MAP:
			return enqueue_command(entry, args, context);
		default:
			return forward_call(entry, args);
	}
}

#define DEFINE(name, ...) \
	static call name##_row = {#name, __VA_ARGS__, NULL}; \
	static word name##_hook(WORDS(word args)) \
	{ \
		return intercept_call(&name##_row, (word[]){WORDS(args)}); \
	}
CALLS(DEFINE)
EXTENSION_CALLS(DEFINE)

#define WRAP_IF_NAMED(function_name, ...) \
	if (address != NULL && strcmp(name, #function_name) == 0) { \
		function_name##_row.next = address; \
		return function_name##_hook; \
	}

static void *get_extension_function(cl_platform_id platform, const char *name)
{
	void *address = wrapped.clGetExtensionFunctionAddressForPlatform(platform, name);

	EXTENSION_CALLS(WRAP_IF_NAMED)
	return address;
}

/* An older driver's dispatch table has no entries for newer calls. */
#define INSTALL(name, min_version, ...) \
	if (version >= (min_version)) { \
		name##_row.next = (function) table->name; \
		table->name = (void *) name##_hook; \
	}

void intercept_install(cl_icd_dispatch *table, int version)
{
	if (get_setting("FAULT_DEFER_READS")) {
		deferred_read_install(table);
	}
	CALLS(INSTALL)
	table->clGetExtensionFunctionAddressForPlatform = get_extension_function;
	owner_pid = getpid();
	is_verbose = get_setting("FAULT_VERBOSE");
}

void intercept_format_state(char *text, size_t size)
{
	char counts[256];

	pthread_mutex_lock(&mutex);
	tracker_format_counts(counts, sizeof(counts));
	snprintf(text, size, "{\"file\":\"%s\",\"calls\":%ld,%s}", get_settings_path(), call_count, counts);
	pthread_mutex_unlock(&mutex);
}

static __attribute__((destructor)) void report_leaks(void)
{
	char counts[256];

	if (owner_pid != getpid()) {
		return;
	}
	remove_settings_file();
	if (tracker_format_counts(counts, sizeof(counts)) > 0) {
		fprintf(stderr, "Fault ICD: leaked {%s}\n", counts);
	}
	if (is_verbose) {
		fprintf(stderr, "Calls: %ld\n", call_count);
	}
}
