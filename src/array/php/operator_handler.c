/* The do_operation handler. It keeps operands and result valid across the garbage collections of an allocation. */

#include "array/php/handlers.h"
#include "array/php/device_array.h"

/* Returns the frame whose opline is being executed, or NULL if an internal function is. */
static zend_execute_data *get_user_frame(void)
{
	zend_execute_data *execute_data = EG(current_execute_data);

	return execute_data != NULL && EX(func) != NULL && ZEND_USER_CODE(EX(func)->type) ? execute_data : NULL;
}

/* Returns true if `result` is a slot of the current call frame. Any other result, as in `$list[0] += $x` or
 * `$this->sum += $x`, may be in memory that a destructor can free. */
static bool is_result_in_frame(zend_uchar opcode, const zval *result)
{
	zend_execute_data *execute_data = get_user_frame();

	if (execute_data == NULL) {
		return false;
	}
	const zend_op *opline = EX(opline);
	return opline->opcode == ZEND_ASSIGN_OP ? opline->op1_type == IS_CV && result == EX_VAR(opline->op1.var)
											: opline->opcode == opcode && result == EX_VAR(opline->result.var);
}

/* Whether `left` is the snapshot that `$array[$subscript] += $value` has read, which only the VM refers to. */
static bool is_compound_assignment_snapshot(const zval *left)
{
	zend_execute_data *execute_data = get_user_frame();

	if (execute_data == NULL || EX(opline)->opcode != ZEND_ASSIGN_DIM_OP || EX(opline)->op1_type == IS_UNUSED
		|| Z_TYPE_P(left) != IS_OBJECT || Z_OBJCE_P(left) != ocl_device_array_ce || Z_REFCOUNT_P(left) > 1) {
		return false;
	}

	const zval *container = EX_VAR(EX(opline)->op1.var);
	return ocl_node_from_zval(Z_TYPE_P(container) == IS_INDIRECT ? Z_INDIRECT_P(container) : container) != NULL;
}

static bool is_overloaded(zend_uchar opcode)
{
	for (ocl_op op = 0; op < OCL_OPERATION_COUNT; op++) {
		if (ocl_operations[op].opcode == opcode) {
			return true;
		}
	}
	return false;
}

zend_result ocl_device_array_do_operation(zend_uchar opcode, zval *result, zval *left, zval *right)
{
	ocl_collect_mode mode = is_result_in_frame(opcode, result) ? OCL_COLLECT_ALL : OCL_COLLECT_WITHOUT_DESTRUCTORS;
	zend_result status = SUCCESS;
	zval operands[2];
	zval value;

	/* After FAILURE, PHP uses the original operands, so no destructor may have run */
	if (!is_overloaded(opcode)) {
		return FAILURE;
	}
	/* See read_dimension() */
	if (UNEXPECTED(EG(exception) != NULL) && result != left) {
		ZVAL_UNDEF(result);
		return SUCCESS;
	}
	bool is_snapshot = is_compound_assignment_snapshot(left);

	/* A destructor can unset or reassign the variables of the operands. `right` is NULL for a unary operator. */
	ZVAL_COPY_DEREF(&operands[0], left);
	ZVAL_COPY_DEREF(&operands[1], right != NULL ? right : &EG(uninitialized_zval));
	ZVAL_UNDEF(&value);
	OCL_RUN_ALLOCATING(
		mode, status = ocl_device_array_operate(opcode, &value, &operands[0], right != NULL ? &operands[1] : NULL));

	/* The VM keeps the snapshot until after the write, which would have to preserve its elements */
	if (is_snapshot && ocl_node_from_zval(&value) != NULL) {
		ocl_node_assign(
			&ocl_device_array_from_obj(Z_OBJ(operands[0]))->node, ocl_node_retain(ocl_node_from_zval(&value)));
	}
	/* Adding a GC root could start a collection, and a valid operand is never part of a cycle */
	zval_ptr_dtor_nogc(&operands[0]);
	zval_ptr_dtor_nogc(&operands[1]);
	if (result != left) {
		ZVAL_COPY_VALUE(result, &value);
	} else if (!Z_ISUNDEF(value)) {
		zval old_value = *result;

		ZVAL_COPY_VALUE(result, &value);
		zval_ptr_dtor_nogc(&old_value);
	}
	return status;
}
