#include "util/cycle_collector.h"

#include "ext/standard/file.h"

static void pin_value(zval *pinned, zval *value)
{
	Z_TRY_ADDREF_P(value);
	zend_hash_next_index_insert_new(Z_ARRVAL_P(pinned), value);
}

/* The same condition as in zend_gc_collect_cycles(). */
static bool has_pending_destructor(const zend_object *object)
{
	return !(OBJ_FLAGS(object) & IS_OBJ_DESTRUCTOR_CALLED)
		&& (object->handlers->dtor_obj != zend_objects_destroy_object || object->ce->destructor != NULL);
}

/* Streams are pinned too, because closing one calls the script's wrapper or filter. */
static void pin_values_with_destructors(zval *pinned)
{
	zval *resource;
	zval value;

	for (uint32_t handle = 1; handle < EG(objects_store).top; handle++) {
		zend_object *object = EG(objects_store).object_buckets[handle];

		if (IS_OBJ_VALID(object) && has_pending_destructor(object)) {
			ZVAL_OBJ(&value, object);
			pin_value(pinned, &value);
		}
	}
	ZEND_HASH_FOREACH_VAL (&EG(regular_list), resource) {
		if (Z_RES_TYPE_P(resource) == php_file_le_stream()) {
			pin_value(pinned, resource);
		}
	}
	ZEND_HASH_FOREACH_END();
}

/* In `create()->items[0] += $x` the VM has a pointer into an array that only a garbage cycle references. */
static void pin_assignment_target(zval *pinned)
{
	zend_execute_data *execute_data = EG(current_execute_data);

	if (execute_data != NULL && EX(func) != NULL && ZEND_USER_CODE(EX(func)->type) && EX(opline)->op1_type == IS_VAR
		&& (EX(opline)->opcode == ZEND_ASSIGN_DIM_OP || EX(opline)->opcode == ZEND_ASSIGN_OBJ_OP)) {
		zval *target = EX_VAR(EX(opline)->op1.var);

		if (Z_TYPE_P(target) == IS_INDIRECT) {
			pin_value(pinned, Z_INDIRECT_P(target));
		}
	}
}

/* Releasing a value's last reference would destroy it, so such values stay in a new cycle for the next collection. */
static void unpin_values(zval *pinned)
{
	HashTable *values = Z_ARRVAL_P(pinned);
	bool was_enabled = gc_enable(false); /* a full root buffer would start a collection */
	zend_ulong index;
	zval *value;

	ZEND_HASH_FOREACH_NUM_KEY_VAL(values, index, value)
	{
		if (!Z_REFCOUNTED_P(value) || Z_REFCOUNT_P(value) > 1) {
			zend_hash_index_del(values, index);
		}
	}
	ZEND_HASH_FOREACH_END();
	if (zend_hash_num_elements(values) > 0) {
		zval cycle;

		object_init(&cycle);
		add_property_zval(&cycle, "self", &cycle);
		add_property_zval(&cycle, "values", pinned);
		zval_ptr_dtor(&cycle);
	}
	zval_ptr_dtor(pinned);
	gc_enable(was_enabled);
}

void ocl_collect_cycles(ocl_collect_mode mode)
{
	zval pinned;

	if (mode == OCL_COLLECT_ALL) {
		gc_collect_cycles();
		return;
	}
	array_init(&pinned);
	pin_values_with_destructors(&pinned);
	pin_assignment_target(&pinned);
	gc_collect_cycles();
	unpin_values(&pinned);
}
