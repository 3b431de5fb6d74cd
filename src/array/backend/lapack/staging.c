#include "array/backend/lapack/staging.h"
#include "array/graph/primitives/host_access.h"
#include "array/graph/primitives/lapack.h"
#include "array/graph/primitives/transfer.h"
#include "runtime/object/exception.h"
#include "util/heap.h"
#include "util/huge_pages.h"

/* One for each operand, and one for the scratch arrays. The request's end frees them after a fatal error. */
ZEND_TLS void *blocks[OCL_LAPACK_MAX_INPUTS + OCL_LAPACK_MAX_OUTPUTS + 1];
ZEND_TLS size_t block_count;

char *ocl_staging_allocate(size_t size)
{
	char *block = malloc(size + OCL_STAGING_ALIGNMENT);

	if (block == NULL) {
		ocl_throw(CL_OUT_OF_HOST_MEMORY, "out of host memory allocating %zu bytes for LAPACK", size);
		return NULL;
	}
	ZEND_ASSERT(block_count < OCL_COUNT(blocks));
	blocks[block_count++] = block;
	ocl_heap_count_allocation(size);
	ocl_request_huge_pages(block, size, false);
	return block + (-(uintptr_t) block % OCL_STAGING_ALIGNMENT);
}

void ocl_staging_free_all(void)
{
	while (block_count > 0) {
		free(blocks[--block_count]);
	}
}

void ocl_lapack_end_request(void)
{
	ocl_staging_free_all();
}

bool ocl_staging_acquire(ocl_staged_array *array, ocl_node *node, bool is_output)
{
	size_t size = ocl_node_get_byte_size(node);

	array->is_mapped = ocl_should_map(node->queue, size);
	array->data = array->is_mapped ? ocl_node_map(node, is_output) : ocl_staging_allocate(size);
	return array->data != NULL && (array->is_mapped || is_output || ocl_node_read_range(node, 0, size, array->data));
}

bool ocl_staging_release(const ocl_staged_array *array, ocl_node *node, bool should_write)
{
	if (array->data == NULL) {
		return true;
	}
	if (array->is_mapped) {
		return ocl_node_unmap(node, array->data);
	}
	if (should_write && node->op == OCL_OP_CONSTANT) {
		memcpy(&node->bits, array->data, ocl_node_get_byte_size(node));
		return true;
	}
	return !should_write || ocl_node_write_range(node, 0, ocl_node_get_byte_size(node), array->data);
}
