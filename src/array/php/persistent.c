#include "array/globals.h"
#include "array/php/persistent.h"
#include "array/php/device_array.h"
#include "array/php/keyed_arrays.h"
#include "array/graph/primitives/transfer.h"
#include "array/graph/materialize.h"
#include "array/schedule/undo_log.h"
#include "runtime/object/exception.h"
#include "runtime/command/default_context.h"

#include "zend_fibers.h"

typedef struct {
	/* The key in the PHP array that $make returned: a persistent `name`, or `index` if that is NULL */
	zend_string *name;
	zend_ulong index;
	zend_string *string; /* persistent, or NULL if the value is the array of `log` */
	ocl_undo_log log;
} persistent_value;

/* What one key holds */
typedef struct {
	ocl_context *context; /* owned reference */
	bool is_keyed; /* false if $make returned one DeviceArray */
	uint32_t count;
	persistent_value values[];
} persistent_entry;

/* What $make returned */
typedef struct {
	bool is_keyed;
	HashTable values; /* strings and borrowed nodes, with the keys and the order of the PHP array */
	/* Owns the nodes, since a destructor that runs during memory recovery could replace those of the arrays */
	HashTable nodes;
} factory_result;

static void destroy_value(persistent_value *value)
{
	if (value->name != NULL) {
		zend_string_release(value->name);
	}
	if (value->string != NULL) {
		zend_string_release(value->string);
	} else {
		ocl_undo_log_destroy(&value->log);
	}
}

static void free_entry(zval *value)
{
	persistent_entry *entry = Z_PTR_P(value);

	for (uint32_t i = 0; i < entry->count; i++) {
		destroy_value(&entry->values[i]);
	}
	ocl_release(entry->context);
	pefree(entry, true);
}

void ocl_persistent_arrays_init(HashTable *persistent_arrays)
{
	zend_hash_init(persistent_arrays, 0, NULL, free_entry, true);
}

static int remove_if_context_discarded(zval *value)
{
	const persistent_entry *entry = Z_PTR_P(value);

	return entry->context->is_default ? ZEND_HASH_APPLY_KEEP : ZEND_HASH_APPLY_REMOVE;
}

static int detach_queues(zval *value)
{
	persistent_entry *entry = Z_PTR_P(value);

	for (uint32_t i = 0; i < entry->count; i++) {
		if (entry->values[i].string == NULL) {
			ocl_undo_log_detach_queues(&entry->values[i].log);
		}
	}
	return remove_if_context_discarded(value);
}

void ocl_persistent_arrays_end_request(void)
{
	zend_hash_apply(&OCL_ARRAY_G(persistent_arrays), detach_queues);
}

/* Returns the address of `context`, followed by the script's `key`. */
static zend_string *create_table_key(const ocl_context *context, const zend_string *key)
{
	uintptr_t address = (uintptr_t) context;

	return zend_string_concat2((const char *) &address, sizeof(address), ZSTR_VAL(key), ZSTR_LEN(key));
}

static persistent_entry *find_entry(const ocl_context *context, const zend_string *key)
{
	zend_string *table_key = create_table_key(context, key);
	persistent_entry *entry = zend_hash_find_ptr(&OCL_ARRAY_G(persistent_arrays), table_key);

	zend_string_release(table_key);
	return entry;
}

/* Materializes each node in a buffer that is not much larger than it, so that the spare capacity of append() survives.
 * Waits by reading one byte, so that the result of a failed command is never persisted. */
static bool materialize_and_wait(const HashTable *nodes)
{
	ocl_node **list = ocl_node_table_list(nodes);
	bool is_materialized = ocl_evaluate_nodes(list, zend_hash_num_elements(nodes));
	char byte;

	for (uint32_t i = 0; is_materialized && i < zend_hash_num_elements(nodes); i++) {
		is_materialized = ocl_node_make_contiguous(list[i]) && ocl_node_compact(list[i])
			&& ocl_node_read_range(list[i], 0, MIN(ocl_node_get_byte_size(list[i]), 1), &byte);
	}
	efree(list);
	return is_materialized;
}

static bool check_context(const HashTable *nodes, const ocl_context *context)
{
	const ocl_node *node;

	ZEND_HASH_FOREACH_PTR ((HashTable *) nodes, node) {
		if (!ocl_is_same_context(node->queue->context, context)) {
			zend_argument_value_error(
				2, "must return an array of the default context, since others end with the request");
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

/* Unlike zend_string_dup(), also copies an interned string, which may end with the request. Accepts NULL. */
static zend_string *copy_to_persistent_memory(const zend_string *string)
{
	return string != NULL ? zend_string_init(ZSTR_VAL(string), ZSTR_LEN(string), true) : NULL;
}

static persistent_entry *add_entry(ocl_context *context, const zend_string *key, factory_result *created)
{
	zend_string *table_key = create_table_key(context, key);
	persistent_entry *entry =
		safe_pemalloc(zend_hash_num_elements(&created->values), sizeof(persistent_value), sizeof(*entry), true);
	zend_ulong index;
	zend_string *name;
	const zval *source;

	*entry = (persistent_entry){.context = ocl_retain(context), .is_keyed = created->is_keyed};
	ZEND_HASH_FOREACH_KEY_VAL (&created->values, index, name, source) {
		persistent_value *value = &entry->values[entry->count++];

		*value = (persistent_value){.name = copy_to_persistent_memory(name), .index = index};
		if (Z_TYPE_P(source) == IS_STRING) {
			value->string = copy_to_persistent_memory(Z_STR_P(source));
		} else {
			ocl_undo_log_init(&value->log, Z_PTR_P(source));
		}
	}
	ZEND_HASH_FOREACH_END();
	zend_hash_str_update_ptr(&OCL_ARRAY_G(persistent_arrays), ZSTR_VAL(table_key), ZSTR_LEN(table_key), entry);
	zend_string_release(table_key);
	return entry;
}

/* Returns an array with the keys of `entry`, its strings, and null in place of each node that it adds to `nodes`. */
static HashTable *restore_values(persistent_entry *entry, ocl_queue *queue, HashTable *nodes)
{
	HashTable *values = zend_new_array(entry->count);

	for (uint32_t i = 0; EG(exception) == NULL && i < entry->count; i++) {
		persistent_value *value = &entry->values[i];
		zend_string *name =
			value->name != NULL ? zend_string_dup(value->name, false) : zend_long_to_str((zend_long) value->index);
		zval element;

		if (value->string != NULL) {
			ZVAL_STR(&element, zend_string_dup(value->string, false));
		} else {
			ZVAL_NULL(&element);
			ocl_node_table_set(nodes, name, ocl_undo_log_restore(&value->log, queue));
		}
		zend_symtable_update(values, name, &element);
		zend_string_release(name);
	}
	return values;
}

/* Reads all of `entry` before it creates an object, which may run a destructor that calls forget(). */
static void return_snapshots(zval *result, persistent_entry *entry, ocl_queue *queue)
{
	HashTable nodes;
	zval arrays;

	if (!entry->is_keyed) {
		ocl_array_return(result, ocl_undo_log_restore(&entry->values[0].log, queue));
		return;
	}
	ocl_node_table_init(&nodes);
	ZVAL_ARR(result, restore_values(entry, queue, &nodes));
	ocl_keyed_arrays_return(&arrays, &nodes);
	zend_hash_merge(Z_ARRVAL_P(result), Z_ARRVAL(arrays), zval_add_ref, true);
	zval_ptr_dtor(&arrays);
}

/* Persists `created` under `key`, and sets `result` to its snapshots. While the factory ran, the default context may
 * have been replaced, and another fiber may have persisted arrays under `key`, which then take precedence. */
static void persist_values(zval *result, const zend_string *key, factory_result *created)
{
	const HashTable *nodes = &created->nodes;
	bool is_materialized = materialize_and_wait(nodes) || (ocl_allocation_recover() && materialize_and_wait(nodes));
	ocl_queue *queue = is_materialized ? ocl_get_default_queue() : NULL;

	if (queue != NULL && check_context(nodes, queue->context)) {
		persistent_entry *entry = find_entry(queue->context, key);

		return_snapshots(result, entry != NULL ? entry : add_entry(queue->context, key, created), queue);
	}
}

/* Returns true if `call` is nested in a call of persistent() with the same `key`. Inspecting the call stack leaves no
 * flag to clear after a fatal error or when a fiber is destroyed. */
static bool is_recursive_call(const zend_execute_data *call, const zend_string *key)
{
	const zend_execute_data *stack_bottom = EG(active_fiber) != NULL ? EG(active_fiber)->stack_bottom : NULL;

	for (const zend_execute_data *caller = call->prev_execute_data; caller != NULL && caller != stack_bottom;
		 caller = caller->prev_execute_data) {
		if (caller->func != NULL && caller->func->common.scope == ocl_device_array_ce
			&& caller->func->common.function_name == call->func->common.function_name && ZEND_CALL_NUM_ARGS(caller) > 0
			&& Z_TYPE_P(ZEND_CALL_ARG(caller, 1)) == IS_STRING
			&& zend_string_equals(Z_STR_P(ZEND_CALL_ARG(caller, 1)), key)) {
			return true;
		}
	}
	return false;
}

/* Returns false unless `value` is a DeviceArray or a string. */
static bool add_factory_value(factory_result *created, zend_string *name, zval *value)
{
	ocl_node *node = ocl_node_from_zval(value);
	zval copy;

	ZVAL_DEREF(value);
	if (node != NULL) {
		ocl_node_table_set(&created->nodes, name, ocl_node_retain(node));
		ZVAL_PTR(&copy, node);
	} else if (Z_TYPE_P(value) == IS_STRING) {
		ZVAL_COPY(&copy, value);
	} else {
		return false;
	}
	zend_symtable_update(&created->values, name, &copy);
	return true;
}

static bool parse_factory_result(zval *returned, factory_result *created)
{
	static const char requirement[] = "must return a DeviceArray, or an array of DeviceArrays and strings";
	zend_ulong index;
	zend_string *key;
	zval *value;

	if (ocl_node_from_zval(returned) != NULL) {
		return add_factory_value(created, ZSTR_EMPTY_ALLOC(), returned);
	}
	if (Z_TYPE_P(returned) != IS_ARRAY) {
		zend_argument_type_error(2, "%s, %s returned", requirement, zend_zval_type_name(returned));
		return false;
	}
	ZEND_HASH_FOREACH_KEY_VAL (Z_ARRVAL_P(returned), index, key, value) {
		zend_string *name = ocl_key_to_string(key, index);

		if (EG(exception) == NULL && !add_factory_value(created, name, value)) {
			zend_argument_type_error(
				2, "%s, %s found at key \"%s\"", requirement, zend_zval_type_name(value), ZSTR_VAL(name));
		}
		zend_string_release(name);
	}
	ZEND_HASH_FOREACH_END();
	return EG(exception) == NULL;
}

static void call_factory(zval *result, zend_fcall_info *fci, zend_fcall_info_cache *fcc, const zend_string *key)
{
	zval returned;

	fci->retval = &returned;
	zend_call_function(fci, fcc);
	if (Z_ISREF(returned)) {
		zend_unwrap_reference(&returned);
	}

	factory_result created = {.is_keyed = Z_TYPE(returned) == IS_ARRAY};
	zend_hash_init(&created.values, 0, NULL, ZVAL_PTR_DTOR, false);
	ocl_node_table_init(&created.nodes);
	if (EG(exception) == NULL && parse_factory_result(&returned, &created)) {
		persist_values(result, key, &created);
	}
	zend_hash_destroy(&created.values);
	zend_hash_destroy(&created.nodes);
	zval_ptr_dtor(&returned);
}

/* Not an OCL_ARRAY_METHOD, whose retry could call $make twice. */
ZEND_METHOD(OpenCL_DeviceArray, persistent)
{
	zend_string *key;
	zend_fcall_info fci;
	zend_fcall_info_cache fcc;
	ocl_queue *queue;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "Sf", &key, &fci, &fcc) == FAILURE
		|| (queue = ocl_get_default_queue()) == NULL) {
		RETURN_THROWS();
	}

	persistent_entry *entry = find_entry(queue->context, key);
	if (entry != NULL) {
		return_snapshots(return_value, entry, queue);
	} else if (is_recursive_call(execute_data, key)) {
		zend_argument_value_error(1, "must not be the key whose array is being created");
	} else {
		zend_hash_apply(&OCL_ARRAY_G(persistent_arrays), remove_if_context_discarded);
		call_factory(return_value, &fci, &fcc, key);
	}
}

ZEND_METHOD(OpenCL_DeviceArray, forget)
{
	zend_string *key;
	zend_string *table_key;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &key) == FAILURE) {
		RETURN_THROWS();
	}
	RETVAL_FALSE;
	ZEND_HASH_FOREACH_STR_KEY(&OCL_ARRAY_G(persistent_arrays), table_key)
	{
		if (zend_string_equals_cstr(
				key, ZSTR_VAL(table_key) + sizeof(uintptr_t), ZSTR_LEN(table_key) - sizeof(uintptr_t))) {
			RETVAL_TRUE;
			zend_hash_del(&OCL_ARRAY_G(persistent_arrays), table_key);
		}
	}
	ZEND_HASH_FOREACH_END();
}
