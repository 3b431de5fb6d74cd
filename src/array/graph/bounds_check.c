#include "array/graph/bounds_check.h"
#include "array/graph/materialize.h"
#include "array/graph/primitives/transfer.h"

/* Slots are never reused, so one fill clears them for this many checks */
#define SLOTS_PER_PAGE 256
#define MAX_PENDING_CHECKS 256

/* Written by bounds_check.cl */
typedef struct {
	cl_uint has_failed, padding;
	cl_uint index_low, index_high;
} status_slot;

#define SLOT_LENGTH (sizeof(status_slot) / sizeof(cl_uint))

typedef struct {
	uint32_t refcount;
	uint64_t sequence_number;
	ocl_node *page; /* the array of status slots; an owned reference, or NULL once the check is resolved */
	uint32_t slot;
	bool has_failed, is_signed;
	uint64_t index;
	ocl_shape shape;
	uint32_t axis;
} bounds_check;

/* Immutable, and shared between nodes. */
struct ocl_bounds_check_set {
	uint32_t refcount;
	size_t count;
	bounds_check *checks[]; /* owned references, from the oldest to the newest */
};

static ocl_bounds_check_set *allocate_set(size_t capacity)
{
	ocl_bounds_check_set *set = safe_emalloc(capacity, sizeof(bounds_check *), sizeof(*set));

	set->refcount = 1;
	set->count = 0;
	return set;
}

static void append_check(ocl_bounds_check_set *set, bounds_check *check)
{
	check->refcount++;
	set->checks[set->count++] = check;
}

void ocl_bounds_check_set_release(ocl_bounds_check_set *set)
{
	if (set == NULL || --set->refcount > 0) {
		return;
	}
	for (size_t i = 0; i < set->count; i++) {
		if (--set->checks[i]->refcount == 0) {
			ocl_node_release(set->checks[i]->page);
			efree(set->checks[i]);
		}
	}
	efree(set);
}

static void replace_set(ocl_node *node, ocl_bounds_check_set *set)
{
	ocl_bounds_check_set_release(node->bounds_checks);
	node->bounds_checks = set;
}

static int compare_checks(const void *first, const void *second)
{
	uint64_t a = (*(bounds_check *const *) first)->sequence_number;
	uint64_t b = (*(bounds_check *const *) second)->sequence_number;

	return (a > b) - (a < b);
}

static size_t copy_checks(bounds_check **destination, const ocl_bounds_check_set *set)
{
	if (set == NULL) {
		return 0;
	}
	memcpy(destination, set->checks, set->count * sizeof(bounds_check *));
	return set->count;
}

/* Returns the union of the sets of `node` and `sources`, without the checks that have passed. */
static ocl_bounds_check_set *merge_sets(
	const ocl_node *node, const ocl_node *const *sources, uint32_t source_count, size_t capacity)
{
	ocl_bounds_check_set *set = allocate_set(capacity);
	size_t count = copy_checks(set->checks, node->bounds_checks);

	for (uint32_t i = 0; i < source_count; i++) {
		count += copy_checks(set->checks + count, sources[i]->bounds_checks);
	}
	qsort(set->checks, count, sizeof(bounds_check *), compare_checks);
	for (size_t i = 0; i < count; i++) {
		bounds_check *check = set->checks[i];

		if ((check->page != NULL || check->has_failed) && (set->count == 0 || check != set->checks[set->count - 1])) {
			append_check(set, check);
		}
	}
	return set;
}

void ocl_node_inherit_bounds_checks(ocl_node *node, const ocl_node *const *sources, uint32_t source_count)
{
	ocl_bounds_check_set *first = node->bounds_checks;
	size_t capacity = first != NULL ? first->count : 0;
	bool are_all_same = true;

	for (uint32_t i = 0; i < source_count; i++) {
		ocl_bounds_check_set *set = sources[i]->bounds_checks;

		if (set != NULL) {
			first = first != NULL ? first : set;
			are_all_same &= set == first;
			capacity += set->count;
		}
	}
	if (EXPECTED(first == NULL) || ocl_node_get_element_count(node) == 0) {
		return;
	}
	first->refcount += are_all_same;
	replace_set(node, are_all_same ? first : merge_sets(node, sources, source_count, capacity));
}

/* Returns a borrowed page of `queue` that has an unused slot. It stays lazy until a kernel needs it. */
static ocl_node *get_status_page(ocl_queue *queue)
{
	ocl_node **page = &OCL_ARRAY_G(status_page);

	if (*page == NULL || (*page)->queue != queue || OCL_ARRAY_G(used_status_slot_count) == SLOTS_PER_PAGE) {
		ocl_node_assign(
			page, ocl_node_create_constant(OCL_UINT, 0, &(ocl_shape){1, {SLOTS_PER_PAGE * SLOT_LENGTH}}, queue));
		OCL_ARRAY_G(used_status_slot_count) = 0;
	}
	return *page;
}

ocl_node *ocl_node_create_bounds_check(ocl_node *indices, const ocl_node *array, uint32_t axis)
{
	size_t length = array->shape.sizes[axis];
	ocl_node *page = get_status_page(array->queue);
	ocl_node *node = ocl_node_create(OCL_OP_NORMALIZE_INDEX, length <= INT32_MAX ? OCL_INT : OCL_LONG, &indices->shape,
		(ocl_node *[]){indices, page}, 2);

	if (node == NULL) {
		return NULL;
	}

	const ocl_bounds_check_set *inherited = node->bounds_checks;
	ocl_bounds_check_set *set = allocate_set(inherited != NULL ? inherited->count + 1 : 1);
	bounds_check *check = emalloc(sizeof(*check));

	*check = (bounds_check){.sequence_number = node->sequence_number,
		.page = ocl_node_retain(page),
		.slot = OCL_ARRAY_G(used_status_slot_count)++,
		.is_signed = ocl_dtype_is_signed(indices->type),
		.shape = array->shape,
		.axis = axis};
	for (size_t i = 0; inherited != NULL && i < inherited->count; i++) {
		append_check(set, inherited->checks[i]);
	}
	append_check(set, check);
	replace_set(node, set);
	ocl_release(node->queue);
	node->queue = ocl_retain(array->queue);
	node->bits = length;
	node->attributes.status_offset = check->slot * SLOT_LENGTH;
	return node;
}

/* Resolves `checks[0]`, and the following checks of its page, with one transfer. */
static bool read_status_slots(bounds_check *const *checks, size_t count)
{
	status_slot slots[SLOTS_PER_PAGE];
	ocl_node *page = checks[0]->page;
	uint32_t first_slot = checks[0]->slot, slot_count = 0;

	for (size_t i = 0; i < count; i++) {
		slot_count = checks[i]->page == page ? checks[i]->slot + 1 - first_slot : slot_count;
	}

	bool is_read = ocl_node_materialize(page)
		&& ocl_node_read_range(page, first_slot * sizeof(status_slot), slot_count * sizeof(status_slot), slots);

	ocl_node_retain(page);
	for (size_t i = 0; is_read && i < count; i++) {
		if (checks[i]->page == page) {
			const status_slot *slot = &slots[checks[i]->slot - first_slot];

			checks[i]->has_failed = slot->has_failed;
			checks[i]->index = (uint64_t) slot->index_high << 32 | slot->index_low;
			ocl_node_assign(&checks[i]->page, NULL);
		}
	}
	ocl_node_release(page);
	return is_read;
}

/* Leaves `node` with its oldest failed check, or with none. */
static bool resolve_checks(ocl_node *node)
{
	ocl_bounds_check_set *failed = NULL;

	if (!ocl_node_materialize(node)) {
		return false;
	}

	const ocl_bounds_check_set *set = node->bounds_checks;
	for (size_t i = 0; set != NULL && failed == NULL && i < set->count; i++) {
		if (set->checks[i]->page != NULL && !read_status_slots(&set->checks[i], set->count - i)) {
			return false;
		}
		if (set->checks[i]->has_failed) {
			append_check(failed = allocate_set(1), set->checks[i]);
		}
	}
	replace_set(node, failed);
	return true;
}

bool ocl_node_verify_bounds(ocl_node *node)
{
	if (node == NULL || (node->bounds_checks != NULL && !resolve_checks(node))) {
		return false;
	}
	if (node->bounds_checks != NULL) {
		const bounds_check *check = node->bounds_checks->checks[0];

		ocl_throw_index_error(check->index, check->is_signed, &check->shape, check->axis);
	}
	return node->bounds_checks == NULL;
}

bool ocl_node_limit_bounds_checks(ocl_node *node)
{
	return EXPECTED(node->bounds_checks == NULL) || node->bounds_checks->count < MAX_PENDING_CHECKS
		|| ocl_node_is_expanded(node) || resolve_checks(node);
}

void ocl_throw_index_error(uint64_t index, bool is_signed, const ocl_shape *shape, uint32_t axis)
{
	bool is_negative = is_signed && (int64_t) index < 0;

	zend_value_error("Index %s%" PRIu64 " is out of range for axis %u of the shape %s", is_negative ? "-" : "",
		is_negative ? -index : index, axis, ocl_shape_format(shape).text);
}
