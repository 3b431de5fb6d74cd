#include "array/schedule/loops.h"
#include "array/graph/materialize.h"

/* For the remainders of a regular loop, and the tasks of an irregular one */
#define MAX_UNROLLED_KERNELS 3

/* The frames of the PHP call stack that identify a call site */
#define MAX_HASHED_FRAMES 8

/* A lazy chain of this depth is evaluated at the end of a loop iteration, so that a loop is always cut at the same
 * point. At the maximum, it is evaluated anywhere, even at a node that is larger than its inputs. */
#define FLUSH_DEPTH 384
#define MAX_DEPTH 1024

#define MAX_CALL_SITES 16384

/* What is known about a call site. It is stored in the value of a zval. */
typedef struct {
	uint32_t order; /* of its first execution */
	uint8_t kernel_count; /* compiled to unroll the loop around it */
	bool ends_iteration;
} call_site;

_Static_assert(sizeof(call_site) <= sizeof(double), "a call_site must fit in a zval");

static uint32_t hash_call_site(void)
{
	const zend_execute_data *frame = EG(current_execute_data);
	uint64_t hash = 0;

	for (uint32_t count = 0; frame != NULL && count < MAX_HASHED_FRAMES; frame = frame->prev_execute_data) {
		if (frame->func != NULL && ZEND_USER_CODE(frame->func->type)) {
			const zend_op_array *function = &frame->func->op_array;

			/* Unlike the opline's address, this is the same in every request */
			hash += zend_string_hash_val(function->filename) + ((uint64_t) function->line_start << 20)
				+ (frame->opline - function->opcodes);
			hash *= UINT64_C(0x9e3779b97f4a7c15);
			count++;
		}
	}
	return (uint32_t) (hash >> 32) | 1;
}

/* The result is valid until the next call. */
static call_site *get_call_site(uint32_t hash)
{
	HashTable *sites = &OCL_ARRAY_G(call_sites);

	if (UNEXPECTED(zend_hash_num_elements(sites) >= MAX_CALL_SITES)) {
		zend_hash_clean(sites);
	}

	zval *entry = zend_hash_index_lookup(sites, hash);
	call_site *site = (call_site *) &entry->value;
	if (Z_TYPE_P(entry) == IS_NULL) {
		Z_TYPE_INFO_P(entry) = IS_DOUBLE;
		*site = (call_site){.order = zend_hash_num_elements(sites)};
	}
	return site;
}

/* Gives `node` and the internal nodes of its operation consecutive hashes, from `first_hash` + `*count` on. An input
 * from the same or a later call site has followed the back edge of a loop. */
static void assign_call_sites(ocl_node *node, uint32_t first_hash, uint32_t *count, uint32_t order)
{
	node->call_site = first_hash + 2 * (*count)++;
	node->scheduler.call_site_order = order;
	for (uint32_t i = 0; i < node->input_count; i++) {
		ocl_node *input = node->inputs[i];
		bool is_internal = input->call_site != first_hash && input->call_site - first_hash < 2 * *count;

		if (input->input_count > 0 && input->call_site == 0) {
			assign_call_sites(input, first_hash, count, order);
		} else if (input->input_count > 0 && input->scheduler.call_site_order >= order && !is_internal
			&& !input->scheduler.ends_iteration) {
			input->scheduler.ends_iteration = get_call_site(input->call_site)->ends_iteration = true;
		}
	}
}

bool ocl_node_publish(ocl_node *node)
{
	if (node->input_count == 0 || node->call_site != 0) {
		return true;
	}

	uint32_t hash = hash_call_site(), count = 0;
	call_site site = *get_call_site(hash);

	assign_call_sites(node, hash, &count, site.order);
	node->scheduler.ends_iteration = site.ends_iteration;
	return EXPECTED(node->depth < FLUSH_DEPTH)
		|| (node->depth < MAX_DEPTH && (!site.ends_iteration || ocl_node_is_expanded(node)))
		|| ocl_node_materialize(node);
}

void ocl_close_task_if_iteration_overflows(ocl_task *task, const ocl_node *node)
{
	ocl_loop_period *period = &task->period;

	if (!node->scheduler.ends_iteration || node == period->last_node) {
		return;
	}
	period->last_node = node;
	if (node->scheduler.call_site_order != period->call_site_order) {
		/* The loop carries several values, or has branches */
		period->is_irregular |=
			task->instruction_count > period->start_instruction_count + period->instruction_count && period->count > 1;
		task->is_closed |= !ocl_task_has_room(task, task->kind, 2 * OCL_MAX_ARITY, 1);
		return;
	}

	uint32_t instruction_count =
		task->instruction_count - MIN(period->start_instruction_count, task->instruction_count);
	uint32_t operand_count = task->operand_count - MIN(period->start_operand_count, task->operand_count);

	/* The first iteration also adds the operands that all iterations share */
	period->is_irregular |= period->count > 1 && instruction_count != period->instruction_count;
	period->instruction_count = instruction_count;
	task->is_closed |= !ocl_task_has_room(
		task, task->kind, instruction_count + OCL_MAX_ARITY, period->count++ > 0 ? operand_count + 1 : 0);
}

void ocl_start_loop_period(ocl_task *task, const ocl_node *node)
{
	ocl_loop_period *period = &task->period;

	if (!node->scheduler.ends_iteration || node->scheduler.call_site_order < period->call_site_order) {
		return;
	}
	period->call_site_order = node->scheduler.call_site_order;
	period->start_instruction_count = task->instruction_count;
	period->start_operand_count = task->operand_count;
}

uint32_t ocl_find_unrolled_call_site(const ocl_task *task)
{
	const ocl_node *nodes[OCL_MAX_INSTRUCTIONS];
	uint32_t node_count = 0, unrolled_site = 0;
	uint64_t filter = 0;

	/* The full tasks of a regular loop are all alike */
	if (task->is_closed && !task->period.is_irregular && task->period.count > 1) {
		return 0;
	}
	for (const ocl_value *value = task->computed_values; value != NULL; value = value->next_computed) {
		const ocl_node *node = value->node;
		uint64_t bit = (uint64_t) 1 << (node->call_site >> 26);

		if (node->call_site == 0 || node->scheduler.forbids_unrolling) {
			continue;
		}
		/* The highest site does not depend on where the loop was cut */
		for (uint32_t i = (filter & bit) && node->call_site > unrolled_site ? node_count : 0; i-- > 0;) {
			unrolled_site =
				nodes[i]->call_site == node->call_site && nodes[i] != node ? node->call_site : unrolled_site;
		}
		filter |= bit;
		nodes[node_count++] = node;
	}
	return unrolled_site;
}

bool ocl_reserve_unrolled_kernel(uint32_t hash)
{
	call_site *site = get_call_site(hash);

	if (site->kernel_count == MAX_UNROLLED_KERNELS) {
		return false;
	}
	site->kernel_count++;
	return true;
}

void ocl_forbid_unrolling(const ocl_task *task)
{
	for (const ocl_value *value = task->computed_values; value != NULL; value = value->next_computed) {
		value->node->scheduler.forbids_unrolling = true;
	}
}
