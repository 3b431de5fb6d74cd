/* Loads NumPy's .npz files, which are ZIP archives of .npy files, under the conditions of array_file.h. */

#ifndef OCL_ARRAY_IO_NPZ_H
#define OCL_ARRAY_IO_NPZ_H

#include "array/graph/node_table.h"

/* Adds the arrays to the node table `nodes`, in the archive's order. After a failure, `nodes` may contain NULL. */
bool ocl_load_npz(const char *path, ocl_queue *queue, HashTable *nodes);

#endif
