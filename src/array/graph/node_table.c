#include "array/graph/node_table.h"

static void release_entry(zval *entry)
{
	ocl_node_release(Z_PTR_P(entry));
}

void ocl_node_table_init(HashTable *table)
{
	zend_hash_init(table, 0, NULL, release_entry, false);
}

void ocl_node_table_set(HashTable *table, zend_string *name, ocl_node *node)
{
	zval entry;

	ZVAL_PTR(&entry, node);
	zend_symtable_update(table, name, &entry);
}

ocl_node **ocl_node_table_list(const HashTable *table)
{
	ocl_node **nodes = safe_emalloc(zend_hash_num_elements(table), sizeof(ocl_node *), 0);
	ocl_node **next = nodes;
	const zval *entry;

	ZEND_HASH_FOREACH_VAL ((HashTable *) table, entry) {
		*next++ = Z_PTR_P(entry);
	}
	ZEND_HASH_FOREACH_END();
	return nodes;
}
