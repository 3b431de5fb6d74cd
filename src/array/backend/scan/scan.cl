/* Inclusive scan of each row. A task is a tile of GROUP_SIZE * ELEMENTS_PER_ITEM elements: several complete rows, or
 * one section of a long row.
 *
 * A tile of a long row needs the prefix of the preceding tiles, so it is read twice: a reduce task computes its
 * aggregate, and a scan task writes its output. With reduce-then-scan, one launch writes `aggregates`, whose scan is
 * the `prefixes` of a second launch. With SINGLE_PASS, one launch runs both kinds of task, which communicate through
 * `tile_status` (decoupled look-back). Scan tasks then trail by `lag` tiles: enough that they rarely wait, and few
 * enough that the tile is still in the cache. */

#define TO_VALUE(x) (IS_BOOL ? (value) ((x) != 0) : (value) (x))

#if GROUP_SIZE == 1
typedef VECTOR(VALUE) value_vector;

INLINE value_vector scan_lanes(value_vector vector, value identity)
{
#if WIDTH == 4
#define LAST_LANE s3
	vector = combine((value_vector) (identity, vector.s012), vector);
	return combine((value_vector) (identity, identity, vector.s01), vector);
#else
#define LAST_LANE sf
	value_vector identities = identity;

	vector = combine((value_vector) (identities.s0, vector.s012, vector.s3456, vector.s789abcde), vector);
	vector = combine((value_vector) (identities.s01, vector.s01, vector.s2345, vector.s6789abcd), vector);
	vector = combine((value_vector) (identities.s0123, vector.s0123, vector.s456789ab), vector);
	return combine((value_vector) (identities.lo, vector.lo), vector);
#endif
}

/* Scans `size` elements of `row`, from `column`, into `out`, unless that is null, and returns their aggregate without
 * `prefix`. `prefix` is combined last, so that small elements are not lost to rounding one at a time. */
INLINE value scan_sequentially(const ocl_scan_params params, index row, index column, global value *out, uint size,
	value prefix, value identity ROW_INPUT_POINTERS)
{
	value aggregate = identity;
	index i = 0;

	for (; i + WIDTH <= size; i += WIDTH) {
		VECTOR(INPUT) inputs = load_input_vector(row, column + i);
		value_vector vector =
			scan_lanes(IS_BOOL ? CONVERT(VALUE)(MASK_TO_BOOL(inputs != (INPUT) 0)) : CONVERT(VALUE)(inputs), identity);

		if (out != 0) {
			STORE(VALUE, out + i, combine((value_vector) prefix, combine((value_vector) aggregate, vector)));
		}
		aggregate = combine_scalars(aggregate, vector.LAST_LANE);
	}

	const VECTOR(INPUT) remainder = HAS_PLAN && i < size ? load_input_vector(row, column + i) : (VECTOR(INPUT)) 0;
	for (; i < size; i++) {
		aggregate = combine_scalars(
			aggregate, TO_VALUE(HAS_PLAN ? ((const INPUT *) &remainder)[i % WIDTH] : load_input(row, column, i)));
		if (out != 0) {
			out[i] = combine_scalars(prefix, aggregate);
		}
	}
	return aggregate;
}
#endif

#if SINGLE_PASS
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

/* Each status word packs 32 bits of an aggregate with READY_FLAG, so no memory fence is needed */
#define STATUS_WORDS ((sizeof(value) + 3) / 4)
#define READY_FLAG ((ulong) 1 << 32)

typedef union {
	value aggregate;
	uint pieces[STATUS_WORDS];
} status_payload;

INLINE value wait_for_aggregate(volatile global ulong *status)
{
	status_payload payload;

	UNROLLED for (uint i = 0; i < STATUS_WORDS; i++)
	{
		ulong word;

		do {
			word = atomic_load_word(status + i);
		} while (word < READY_FLAG);
		payload.pieces[i] = (uint) word;
	}
	return payload.aggregate;
}

/* The look-back uses a tree of fan-out GROUP_SIZE whose leaves are the tiles of a row. The order of combination is
 * therefore independent of scheduling, and no chain of waits is longer than the tree's height. */
typedef struct {
	volatile global ulong *level_status;
	uint level_size, position;
} tree_node;

INLINE tree_node get_parent(tree_node node)
{
	return (tree_node){
		node.level_status + node.level_size * STATUS_WORDS, node.level_size / GROUP_SIZE, node.position / GROUP_SIZE};
}

INLINE value reduce_preceding_siblings(tree_node node, value identity, local value *scratch)
{
	uint preceding_count = node.position % GROUP_SIZE;
	value sibling_aggregate = LOCAL_ID < preceding_count
		? wait_for_aggregate(node.level_status + (node.position - preceding_count + LOCAL_ID) * STATUS_WORDS)
		: identity;

	return group_scan(scratch, sibling_aggregate, LOCAL_ID)[GROUP_SIZE - 1];
}

/* Publishes the aggregate of `node`, and that of its parent if `node` is the last child, and so on toward the root. */
INLINE void publish_aggregate(tree_node node, value aggregate, value identity, local value *scratch)
{
	for (;; node = get_parent(node)) {
		status_payload payload = {.pieces = {0}};

		payload.aggregate = aggregate;
		for (uint i = 0; LOCAL_ID == 0 && i < STATUS_WORDS; i++) {
			atomic_store_word(node.level_status + node.position * STATUS_WORDS + i, READY_FLAG | payload.pieces[i]);
		}
		if (node.position % GROUP_SIZE != GROUP_SIZE - 1) {
			return;
		}
		value preceding = reduce_preceding_siblings(node, identity, scratch);
		aggregate = combine_scalars(preceding, aggregate);
	}
}

INLINE value look_back(tree_node node, value identity, local value *scratch)
{
	value prefix = identity;

	for (; node.position > 0; node = get_parent(node)) {
		value preceding = reduce_preceding_siblings(node, identity, scratch);

		prefix = combine_scalars(preceding, prefix);
	}
	return prefix;
}

/* Returns the tile of `task_id`. The first `lag` IDs are reduce tasks, the last `lag` are scan tasks, and those between
 * alternate. */
INLINE index decode_task_id(const ocl_scan_params params, index task_id, bool *is_scan_task)
{
	const index lag = params.lag, pair_count = (index) params.task_count / 2 - lag, offset = task_id - lag;

	*is_scan_task = offset >= 2 * pair_count || (offset >= 0 && offset % 2 == 1);
	return offset < 0              ? task_id
		: offset >= 2 * pair_count ? offset - pair_count
								   : offset / 2 + (*is_scan_task ? 0 : lag);
}
#endif

KERNEL void run(const ocl_scan_params params, global value *restrict out, global value *restrict aggregates,
	global const value *restrict prefixes, global ulong *tile_status ROW_INPUT_PARAMETERS)
{
	const value identity = PASTE(as_, VALUE)((BITS) params.identity_bits);
	const index tiles_per_row = params.tiles_per_row, row_length = params.row_length, tile_size = params.tile_size;
#if GROUP_SIZE > 1
	local value staged[GROUP_SIZE * ELEMENTS_PER_ITEM], scratch[2 * GROUP_SIZE];
	local uint task_id;
#endif

	for (EACH_TASK(launch_task, params)) {
		index task = launch_task;
		bool is_scan_task = out != 0;
#if SINGLE_PASS
		/* Work-groups start in any order. A counter ensures that every lower task ID is already running. */
		if (tile_status != 0) {
			if (LOCAL_ID == 0) {
				task_id = atomic_inc((global uint *) tile_status);
			}
			group_barrier();
			task = decode_task_id(params, task_id, &is_scan_task);
		}
#endif
		const index row = task / tiles_per_row, tile_in_row = task - row * tiles_per_row;
		const index first_row = row * (index) params.rows_per_tile, column = tile_in_row * tile_size;
		const index start = first_row * row_length + column;
		const uint size =
			min(tile_size, tiles_per_row > 1 ? row_length - column : (index) params.element_count - start);
		const uint segment_length = tiles_per_row > 1 ? UINT_MAX : row_length;
		value prefix = prefixes != 0 && tile_in_row > 0 ? prefixes[task - 1] : identity, aggregate = identity;

#if GROUP_SIZE == 1
		for (uint run_length = min(segment_length, size), offset = 0, i = 0; offset < size; offset += run_length, i++) {
			aggregate = scan_sequentially(params, first_row + i, column, is_scan_task ? out + start + offset : 0,
				run_length, prefix, identity ROW_INPUT_ARGUMENTS);
		}
#else
		/* Coalesced loads are transposed in local memory, so that each work-item scans consecutive elements. An odd
		 * ELEMENTS_PER_ITEM avoids bank conflicts. */
		const uint first = LOCAL_ID * ELEMENTS_PER_ITEM, remaining_in_row = segment_length - first % segment_length;
		value elements[ELEMENTS_PER_ITEM];

		/* No output depends on elements past `size`. An array's rows are adjacent, but a prologue's need not be. */
		if (HAS_PLAN && size > segment_length) {
			UNROLLED for (uint i = 0; i < ELEMENTS_PER_ITEM; i++)
			{
				const uint offset = min(i * GROUP_SIZE + LOCAL_ID, size - 1);

				elements[i] = TO_VALUE(load_input(first_row + offset / segment_length, offset % segment_length, 0));
			}
		} else if (size == GROUP_SIZE * ELEMENTS_PER_ITEM) {
			UNROLLED for (uint i = 0; i < ELEMENTS_PER_ITEM; i++)
			{
				elements[i] = TO_VALUE(load_input(first_row, column + LOCAL_ID, i * GROUP_SIZE));
			}
		} else {
			/* On NVIDIA GPUs, clamped loads are faster for bool and 64-bit types, and predicated loads for the others
			 */
			UNROLLED for (uint i = 0; i < ELEMENTS_PER_ITEM; i++)
			{
				if (HAS_PLAN || IS_BOOL || sizeof(value) > sizeof(uint)) {
					elements[i] = TO_VALUE(load_input(first_row, column, min(i * GROUP_SIZE + LOCAL_ID, size - 1)));
				} else {
					elements[i] = i * GROUP_SIZE + LOCAL_ID < size
						? TO_VALUE(load_input(first_row, column + LOCAL_ID, i * GROUP_SIZE))
						: identity;
				}
			}
		}
#if SINGLE_PASS
		const tree_node leaf = {tile_status + 1 + row * tiles_per_row * 2 * STATUS_WORDS, tiles_per_row, tile_in_row};
		if (tile_status != 0 && is_scan_task) {
			prefix = look_back(leaf, identity, scratch);
		}
#endif
		UNROLLED for (uint i = 0; i < ELEMENTS_PER_ITEM; i++)
		{
			staged[i * GROUP_SIZE + LOCAL_ID] = elements[i];
		}
		group_barrier();

		uint row_end = remaining_in_row;
		UNROLLED for (uint i = 0; i < ELEMENTS_PER_ITEM; i++)
		{
			elements[i] = aggregate = combine_scalars(aggregate, staged[first + i]);
			if (i + 1 == row_end) {
				aggregate = identity;
				row_end += segment_length;
			}
		}

		uint row_start = (first + ELEMENTS_PER_ITEM) / segment_length * segment_length;
		local const value *scanned =
			group_scan(scratch, aggregate, LOCAL_ID - min(LOCAL_ID, row_start / ELEMENTS_PER_ITEM));
		value item_prefix = LOCAL_ID > 0 ? scanned[LOCAL_ID - 1] : identity;
		aggregate = scanned[GROUP_SIZE - 1];
#if SINGLE_PASS
		if (tile_status != 0 && !is_scan_task) {
			publish_aggregate(leaf, aggregate, identity, scratch);
		}
#endif
		if (is_scan_task) {
			global value *destination = out + start + LOCAL_ID;

			UNROLLED for (uint i = 0; i < ELEMENTS_PER_ITEM; i++)
			{
				staged[first + i] = i < remaining_in_row ? combine_scalars(item_prefix, elements[i]) : elements[i];
			}
			group_barrier();
			UNROLLED for (uint i = 0; i < ELEMENTS_PER_ITEM; i++)
			{
				if (i * GROUP_SIZE + LOCAL_ID < size) {
					destination[i * GROUP_SIZE] = combine_scalars(prefix, staged[i * GROUP_SIZE + LOCAL_ID]);
				}
			}
		}
		group_barrier();
#endif
		if (aggregates != 0 && LOCAL_ID == 0) {
			aggregates[task] = aggregate;
		}
	}
}
