#include "array/schedule/prebuild.h"
#include "array/device/dry_run.h"
#include "array/device/kernel_cache.h"
#include "array/graph/bounds_check.h"
#include "array/graph/materialize.h"
#include "runtime/driver/quirk.h"

#include "zend_bitset.h"

#define SIGNATURE_BITS 16

/* A Bloom filter of the tasks that the thread has run. A false positive only makes a build sequential. */
ZEND_TLS zend_ulong known_tasks[(1 << SIGNATURE_BITS) / (8 * sizeof(zend_ulong))];

/* Depends on the program's text and on the order of magnitude of the data, so a loop has few signatures. */
static uint32_t compute_signature(const ocl_task *task)
{
	const ocl_node *node = task->primitive != NULL ? task->primitive : task->outputs->value->node;
	uint64_t hash = (uint64_t) node->call_site << 32 | node->op << 16 | node->type << 8
		| zend_ulong_nlz(task->element_count | 1) / 4;

	return hash * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SIGNATURE_BITS);
}

static bool should_prebuild(const ocl_schedule *schedule)
{
	const ocl_task *first = schedule->tasks;
	uint32_t new_task_count = 0;

	if (first == NULL || first->next == NULL || ocl_is_dry_run()
		|| ocl_has_quirk(first->queue->context, OCL_QUIRK_NOT_THREAD_SAFE)) {
		return false;
	}
	for (const ocl_task *task = first; task != NULL; task = task->next) {
		if (task->queue != first->queue) {
			return false;
		}
		if (task->merged_into == NULL && task->kind < OCL_TASK_CONCATENATE) {
			uint32_t signature = compute_signature(task);

			new_task_count += !zend_bitset_in(known_tasks, signature);
			zend_bitset_incl(known_tasks, signature);
		}
	}
	return new_task_count >= 2;
}

static ocl_node *find_copy(const HashTable *copies, const ocl_node *node)
{
	return zend_hash_index_find_ptr(copies, ocl_hash_address(node));
}

/* Adds a copy of `node` to `copies`, which has copies of its inputs. */
static ocl_node *add_copy(HashTable *copies, const ocl_node *node)
{
	ocl_node *copy = ocl_node_copy_with_layout(node, &node->shape, &node->layout);
	ocl_list link = copy->link;

	ocl_bounds_check_set_release(copy->bounds_checks);
	*copy = *node;
	copy->bounds_checks = NULL;
	copy->link = link;
	copy->refcount = 1;
	copy->sibling = NULL;
	copy->text = node->text != NULL ? zend_string_copy(node->text) : NULL;
	for (uint32_t i = 0; i < node->input_count; i++) {
		ocl_node_assign(&copy->inputs[i], ocl_node_retain(find_copy(copies, node->inputs[i])));
	}
	return zend_hash_index_add_new_ptr(copies, ocl_hash_address(node), copy);
}

static void copy_vertex(HashTable *copies, const ocl_vertex *vertex)
{
	const ocl_node *node = vertex->node;

	if (find_copy(copies, node) != NULL) {
		return;
	}

	ocl_node *copy = add_copy(copies, node);
	if (node->sibling != NULL) {
		copy->sibling = add_copy(copies, node->sibling);
		copy->sibling->sibling = copy;
	}
}

static void release_copy(zval *copy)
{
	ocl_node_release(Z_PTR_P(copy));
}

static void copy_graph(HashTable *copies, const ocl_analysis *analysis)
{
	zend_hash_init(copies, analysis->vertex_count, NULL, release_copy, false);
	for (const ocl_vertex *leaf = analysis->leaves; leaf != NULL; leaf = leaf->previous) {
		copy_vertex(copies, leaf);
	}
	for (const ocl_vertex *vertex = analysis->first; vertex != NULL; vertex = vertex->next) {
		copy_vertex(copies, vertex);
	}
	/* Fusion depends on whether a node is referenced from outside the graph, so only such a copy keeps this reference
	 */
	for (const ocl_vertex *vertex = analysis->first; vertex != NULL; vertex = vertex->next) {
		if (vertex->node->refcount == vertex->use_count) {
			zend_hash_index_del(copies, ocl_hash_address(vertex->node));
		}
	}
}

static void evaluate_as_dry_run(ocl_node *const *outputs, uint32_t output_count)
{
	ocl_kernel_cache_begin_dry_run();
	/* After a fatal error, shutdown functions may still compute arrays */
	/* clang-format off */
	zend_try {
		ocl_evaluate_nodes(outputs, output_count);
	} zend_catch {
		ocl_kernel_cache_end_dry_run();
		zend_bailout();
	} zend_end_try();
	/* clang-format on */
	ocl_kernel_cache_end_dry_run();
}

void ocl_prebuild_kernels(const ocl_schedule *schedule, ocl_node *const *outputs, uint32_t output_count)
{
	if (EXPECTED(!should_prebuild(schedule))) {
		return;
	}

	ocl_node **copied_outputs = safe_emalloc(output_count, sizeof(ocl_node *), 0);
	HashTable copies;

	copy_graph(&copies, &schedule->analysis);
	for (uint32_t i = 0; i < output_count; i++) {
		copied_outputs[i] = find_copy(&copies, outputs[i]);
	}
	evaluate_as_dry_run(copied_outputs, output_count);
	zend_hash_destroy(&copies);
	efree(copied_outputs);
}
