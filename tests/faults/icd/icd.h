/* The fault ICD: wraps an installed driver and injects failures. faults.inc lists its settings. */

#ifndef FAULT_ICD_H
#define FAULT_ICD_H

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* OpenCL's parameters and results are all integers or pointers, so one signature fits every call. Words beyond a call's
 * arity are never used, and only the low half of a word with a 32-bit value is defined. */
typedef intptr_t word;

/* The wrapped driver's dispatch table */
extern cl_icd_dispatch wrapped;

/* settings.c */

#define SETTING_SIZE 64

/* Returns the path of a file in which a running test overrides the environment, with lines of NAME=value. */
const char *get_settings_path(void);
void remove_settings_file(void);

void read_setting_string(const char *name, char value[SETTING_SIZE]);
long get_setting(const char *name);

/* refcount_tracker.c: the driver objects that have not been released. The caller must hold intercept.c's mutex. */

typedef enum {
	NO_OBJECT,
	DEVICE,
	CONTEXT,
	QUEUE,
	MEM,
	SVM,
	PROGRAM,
	KERNEL,
	EVENT,
	SAMPLER,
	COMMAND_BUFFER,
	KIND_COUNT,
} kind;

/* The state that an object inherits from its context. */
typedef struct {
	long created_at; /* the number of the call that created the context */
	void (*notify)(const char *message, const void *details, size_t size, void *data);
	void *data;
} origin;

typedef struct {
	word handle;
	kind kind;
	long references;
	size_t size;
	origin origin;
} object;

extern size_t tracker_allocated_bytes;

object *tracker_find_object(word handle);
void tracker_add_reference(word handle, kind kind, size_t size, origin origin);
bool tracker_remove_reference(word handle);

/* Writes the reference count of each kind to `text` as JSON object members, and returns their sum. */
long tracker_format_counts(char *text, size_t size);

/* info_override.c */

void info_override_install(cl_icd_dispatch *table, cl_platform_id platform, cl_device_id device);
cl_platform_id get_second_platform(void);

/* Returns `result` through the output parameters of a clGet*Info() call. */
cl_int return_info(const void *result, size_t result_size, size_t size, void *value, size_t *size_ret);

/* nvidia.c: `size` is the number of bytes of `table` that the driver defines. */

void nvidia_install(cl_icd_dispatch *table, size_t size);

/* gl_sharing.c: the same parameters; not thread-safe. */
void gl_sharing_install(cl_icd_dispatch *table, size_t size);

/* deferred_read.c: not thread-safe. */

void deferred_read_install(cl_icd_dispatch *table);

/* intercept.c */

void intercept_install(cl_icd_dispatch *table, int version);
void intercept_format_state(char *text, size_t size);

#endif
