#include "array/php/keyed_arrays.h"
#include "array/php/device_array.h"

bool ocl_keyed_arrays_parse(HashTable *arrays, uint32_t arg_num, HashTable *nodes)
{
	zend_ulong index;
	zend_string *key;
	const zval *value;

	ZEND_HASH_FOREACH_KEY_VAL (arrays, index, key, value) {
		zend_string *name = ocl_key_to_string(key, index);
		ocl_node *node = ocl_node_from_zval(value);

		if (node != NULL) {
			ocl_node_table_set(nodes, name, ocl_node_retain(node));
		} else {
			zend_argument_type_error(arg_num, "must contain only DeviceArray objects, %s found at key \"%s\"",
				zend_zval_type_name(value), ZSTR_VAL(name));
		}
		zend_string_release(name);
		if (node == NULL) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

void ocl_keyed_arrays_return(zval *result, HashTable *nodes)
{
	zend_ulong index;
	zend_string *key;
	const zval *entry;

	array_init_size(result, zend_hash_num_elements(nodes));
	ZEND_HASH_FOREACH_KEY_VAL (nodes, index, key, entry) {
		zval array;

		if (EG(exception) != NULL) {
			break;
		}
		ZVAL_NULL(&array);
		ocl_array_return(&array, ocl_node_retain(Z_PTR_P(entry)));
		if (key != NULL) {
			zend_hash_add_new(Z_ARRVAL_P(result), key, &array);
		} else {
			zend_hash_index_add_new(Z_ARRVAL_P(result), index, &array);
		}
	}
	ZEND_HASH_FOREACH_END();
	zend_hash_destroy(nodes);
}
