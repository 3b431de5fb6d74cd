/* Emits OpenCL C for typed operations on vectors, independent of memory layout. */

#ifndef OCL_ARRAY_CODEGEN_EMITTER_H
#define OCL_ARRAY_CODEGEN_EMITTER_H

#include "array/graph/operations.h"
#include "array/device/capabilities.h"

#include "zend_smart_str.h"

typedef struct {
	smart_str source;
	const ocl_device_capabilities *capabilities;
	uint32_t vector_width;
	/* Whether `source` includes those .cl files */
	bool has_float_math, has_double_math, has_integer_math, has_exact_arithmetic, has_sum_of_squares, has_next_after;
} ocl_emitter;

#define ocl_emit(emitter, ...) smart_str_append_printf(&(emitter)->source, __VA_ARGS__)

static inline void ocl_emit_once(ocl_emitter *emitter, bool *is_included, const char *source)
{
	smart_str_appends(&emitter->source, *is_included ? "" : source);
	*is_included = true;
}

/* Starts a source with the device's parameters, vendor.cl and prelude.cl. */
ocl_emitter ocl_emitter_create(const ocl_queue *queue, uint32_t vector_width, bool uses_64bit_index, bool uses_ptx);

/* The OpenCL C scalar types of `type` in memory, in registers, and as the result of a vector comparison. */
const char *ocl_get_storage_type_name(ocl_dtype type);
const char *ocl_get_compute_type_name(ocl_dtype type);
const char *ocl_get_mask_type_name(ocl_dtype type);

/* Defines unpack_<type>() and pack_<type>(), which convert a vector from and to the storage type. */
void ocl_emit_packing(ocl_emitter *emitter, ocl_dtype type);

/* Emits a vector that broadcasts the element in the low bytes of the ulong expression `bits`. */
void ocl_emit_constant(ocl_emitter *emitter, ocl_dtype type, const char *bits);

typedef struct {
	ocl_op op; /* an entry of ocl_operations, OCL_OP_CONVERT or OCL_OP_CUSTOM */
	ocl_dtype type;
	const zend_string *text; /* the source of OCL_OP_CUSTOM */
	uint32_t input_count;
	const ocl_dtype *input_types;
} ocl_function;

/* Defines `function` as the OpenCL C function `name`, on vectors of the compute types. */
void ocl_emit_function(ocl_emitter *emitter, const char *name, const ocl_function *function);

#endif
