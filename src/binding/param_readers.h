/* The parameters of the cl_get_*_info functions, and their conversion to PHP values. */

#ifndef OCL_BINDING_PARAM_READERS_H
#define OCL_BINDING_PARAM_READERS_H

#include "runtime/object/info_decode.h"
#include "runtime/object/info_query.h"

typedef struct ocl_param ocl_param;

struct ocl_param {
	const char *constant;
	cl_uint name;
	ocl_info_type type;
	ocl_version since;
	const char *extension;
	cl_int (*read)(const ocl_info_query *query, const ocl_param *param, zval *value);
};

typedef struct {
	ocl_object_kind kind;
	const ocl_param *params; /* terminated by a NULL `constant` */
	const char *prefixes[2]; /* an array key is the lowercase constant without the first prefix that matches */
} ocl_param_table;

/* Indexed by ocl_info_target. */
extern const ocl_param_table ocl_param_tables[];

/* Sets `value` to the value of `param`, or to null if it returns an error. */
cl_int ocl_param_read(const ocl_info_query *query, const ocl_param *param, zval *value);

#endif
