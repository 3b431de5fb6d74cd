/* A node table is a HashTable of owned nodes, with the keys of a PHP array. */

#ifndef OCL_ARRAY_GRAPH_NODE_TABLE_H
#define OCL_ARRAY_GRAPH_NODE_TABLE_H

#include "array/graph/node.h"

/* Returns a new reference to the name of the key that is `key`, or `index` if `key` is NULL. */
static inline zend_string *ocl_key_to_string(zend_string *key, zend_ulong index)
{
	return key != NULL ? zend_string_copy(key) : zend_long_to_str((zend_long) index);
}

/* The caller frees the table with zend_hash_destroy(). */
void ocl_node_table_init(HashTable *table);

/* Moves the reference to `node`, which may be NULL, into `table`. A key that exists keeps its position. */
void ocl_node_table_set(HashTable *table, zend_string *name, ocl_node *node);

/* Returns the nodes in order, borrowed, in an array that the caller frees with efree(). */
ocl_node **ocl_node_table_list(const HashTable *table);

#endif
