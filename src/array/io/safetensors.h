/* Loads and saves safetensors files, under the conditions of array_file.h. `nodes` is a node table. */

#ifndef OCL_ARRAY_IO_SAFETENSORS_H
#define OCL_ARRAY_IO_SAFETENSORS_H

#include "array/graph/node_table.h"

/* Adds the arrays in the order of the file's header. After a failure, `nodes` may contain NULL. */
bool ocl_load_safetensors(const char *path, ocl_queue *queue, bool is_mapped, HashTable *nodes);

bool ocl_save_safetensors(const char *path, const HashTable *nodes);

#endif
