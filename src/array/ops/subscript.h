/* Reads and writes the elements that a subscript selects, by NumPy's rules for basic and advanced indexing. */

#ifndef OCL_ARRAY_OPS_SUBSCRIPT_H
#define OCL_ARRAY_OPS_SUBSCRIPT_H

#include "array/graph/view.h"

/* An entry for each axis of the array and of the result, and an ellipsis */
#define OCL_MAX_SUBSCRIPT_ENTRIES (2 * OCL_MAX_RANK + 1)

/* Python's slice. A negative `start` or `stop` counts from the end, and both are clamped. */
typedef struct {
	int64_t start, stop, step;
	bool has_start, has_stop;
} ocl_slice_bounds;

typedef enum {
	OCL_ENTRY_INDEX,
	OCL_ENTRY_SLICE,
	OCL_ENTRY_NEW_AXIS,
	OCL_ENTRY_ELLIPSIS,
	OCL_ENTRY_ARRAY, /* of integer indices, or a mask */
} ocl_entry_kind;

typedef struct {
	ocl_entry_kind kind;
	int64_t index;
	ocl_slice_bounds slice;
	ocl_node *array; /* owned reference; for integers, it may be NULL until the subscript is resolved */
	bool is_normalized;
	uint32_t axis; /* the first that the entry indexes; set by ocl_subscript_resolve() */
} ocl_subscript_entry;

typedef struct {
	uint32_t entry_count;
	ocl_subscript_entry entries[OCL_MAX_SUBSCRIPT_ENTRIES];

	/* Set by ocl_subscript_resolve() */
	ocl_selection selection; /* by the entries that are not arrays; it has index 0 on the axes of the others */
	uint32_t array_count;
	uint32_t array_axis; /* of the result, at which the broadcast shape of the arrays is inserted */
} ocl_subscript;

/* Sets `start` to the first index that `slice` selects on an axis of `size` elements, and returns their count. */
size_t ocl_slice_resolve(const ocl_slice_bounds *slice, size_t size, size_t *start);

/* Validates the entries for `node`. The indices of arrays are checked only when they are used. */
bool ocl_subscript_resolve(ocl_subscript *subscript, const ocl_node *node);

/* These two take a resolved subscript. ocl_subscript_write() follows the rules of ocl_assign(). */
ocl_node *ocl_subscript_read(ocl_node *node, const ocl_subscript *subscript);
bool ocl_subscript_write(ocl_node **target, const ocl_subscript *subscript, ocl_node *value);

void ocl_subscript_destroy(ocl_subscript *subscript);

#endif
