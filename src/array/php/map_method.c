/* DeviceArray::map(), which applies a user-supplied OpenCL C expression element-wise. */

#include "array/php/arguments.h"
#include "array/php/device_array.h"
#include "array/ops/elementwise.h"

static bool is_c_identifier(const zend_string *name)
{
	static const char characters[] = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

	return ZSTR_LEN(name) > 0 && !isdigit((unsigned char) ZSTR_VAL(name)[0])
		&& strspn(ZSTR_VAL(name), characters) == ZSTR_LEN(name);
}

/* Fills `names` and `operands`, which borrow from `inputs`. */
static bool parse_inputs(HashTable *inputs, zend_string **names, ocl_operand *operands)
{
	uint32_t count = 0;
	bool has_array = false;
	zend_string *name;
	const zval *value;

	if (zend_hash_num_elements(inputs) > OCL_MAX_INPUTS) {
		zend_argument_value_error(2, "must have at most %d elements", OCL_MAX_INPUTS);
		return false;
	}
	ZEND_HASH_FOREACH_STR_KEY_VAL (inputs, name, value) {
		if (name == NULL || !is_c_identifier(name)) {
			zend_argument_value_error(2, "must have only C identifiers as keys, which name the expression's variables");
			return false;
		}
		if (!ocl_operand_from_zval(value, 2, &operands[count])) {
			return false;
		}
		has_array |= operands[count].node != NULL;
		names[count++] = name;
	}
	ZEND_HASH_FOREACH_END();
	if (!has_array) {
		zend_argument_value_error(2, "must contain at least one DeviceArray");
	}
	return has_array;
}

OCL_ARRAY_METHOD(map)
{
	zend_string *expression;
	HashTable *inputs;
	zend_string *type_name;
	zend_string *names[OCL_MAX_INPUTS];
	ocl_operand operands[OCL_MAX_INPUTS];
	ocl_dtype type;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "PhS", &expression, &inputs, &type_name) == FAILURE
		|| !ocl_dtype_parse(type_name, 3, &type) || !parse_inputs(inputs, names, operands)) {
		RETURN_THROWS();
	}
	ocl_array_return(return_value, ocl_map(expression, names, operands, zend_hash_num_elements(inputs), type));
}
