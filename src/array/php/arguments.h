/* Parses PHP arguments into types, shapes, axes and operands. Each parser throws an error that names argument
 * `arg_num`, and returns false, on failure. */

#ifndef OCL_ARRAY_PHP_ARGUMENTS_H
#define OCL_ARRAY_PHP_ARGUMENTS_H

#include "array/graph/expression.h"

/* Returns the index of `name` in `names`, or `count` if it is not there. Does not throw. */
size_t ocl_find_name(const zend_string *name, const char *const *names, size_t count);

bool ocl_dtype_parse(const zend_string *name, uint32_t arg_num, ocl_dtype *type);

/* Converts `value` to an element of `type`, in the low bytes of `bits`. */
bool ocl_element_parse(const zval *value, ocl_dtype type, uint32_t arg_num, uint64_t *bits);

/* Parses an `int|array` argument, which is `size` if `list` is NULL. For a reshape, `source_shape` is not NULL: `shape`
 * must have its element count, and one size may be -1 to be inferred. */
bool ocl_shape_parse(
	HashTable *list, zend_long size, uint32_t arg_num, const ocl_shape *source_shape, ocl_shape *shape);

/* Creates the PHP list of the sizes of `shape`. */
void ocl_shape_to_list(const ocl_shape *shape, zval *list);

/* A negative `value` counts from the last axis. */
bool ocl_axis_parse(zend_long value, uint32_t rank, uint32_t arg_num, uint32_t *axis);

/* Parses a number or a numeric string. */
bool ocl_double_parse(const zval *value, uint32_t arg_num, double *number);

/* Parses a DeviceArray, a number or a list of numbers to compare with `array`, and returns a new reference or NULL. PHP
 * numbers get the type of `array`, or a wider one if that cannot represent them. */
ocl_node *ocl_comparand_parse(const zval *value, const ocl_node *array, uint32_t arg_num);

/* Parses a DeviceArray or a number. `operand` borrows from `value`. An `arg_num` of 0 means an operator's operand. */
bool ocl_operand_from_zval(const zval *value, uint32_t arg_num, ocl_operand *operand);

/* Parses the operands of one operation. Beside a complex array, a PHP array is the number [$real, $imaginary]. With
 * `are_arguments`, `values[0]` is $this and the others are the arguments of a method. */
bool ocl_operands_from_zvals(const zval *const *values, uint32_t count, bool are_arguments, ocl_operand *operands);

/* Sets `result` to a list of two DeviceArrays, and consumes both references. Sets it to null if either is NULL. */
void ocl_array_return_pair(zval *result, ocl_node *first, ocl_node *second);

/* The body of a method whose only parameter is `int $axis = -1`. */
void ocl_call_axis_operation(INTERNAL_FUNCTION_PARAMETERS, ocl_node *(*operation)(ocl_node *node, uint32_t axis));

#endif
