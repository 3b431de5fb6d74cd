/* Detects a write to an object that is destroyed when the statement ends, as in `$a->slice(1)[0] = 9`. */

#ifndef OCL_UTIL_TEMPORARY_WRITE_H
#define OCL_UTIL_TEMPORARY_WRITE_H

#include "util/base.h"

/* The VM's result slot, and the reference that it adds around a dimension handler */
#define OCL_ENGINE_REFERENCE_COUNT 2

/* Call from a write_dimension handler or the offsetSet() method, before adding a reference to `object`. */
static inline bool ocl_is_temporary_write_target(const zend_object *object)
{
	const zend_execute_data *call = EG(current_execute_data);

	if (call == NULL || call->func == NULL || GC_REFCOUNT(object) > OCL_ENGINE_REFERENCE_COUNT) {
		return false;
	}
	if (!ZEND_USER_CODE(call->func->type)) {
		return (ZEND_CALL_INFO(call) & ZEND_CALL_RELEASE_THIS) && Z_OBJ(call->This) == object
			&& GC_REFCOUNT(object) == 1;
	}

	const zend_op *opline = call->opline;
	if ((opline->opcode != ZEND_ASSIGN_DIM && opline->opcode != ZEND_ASSIGN_DIM_OP) || opline->op1_type != IS_VAR) {
		return false;
	}
	/* For a variable, a property or an array's element, the slot is indirect or a reference */
	const zval *container = ZEND_CALL_VAR(call, opline->op1.var);
	return Z_TYPE_P(container) == IS_OBJECT && Z_OBJ_P(container) == object;
}

#endif
