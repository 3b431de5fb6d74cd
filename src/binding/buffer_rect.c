/* The clEnqueue*BufferRect transfers and copies. Drivers do not check their arguments for overflow, and corrupt memory
 * instead. */

#include "binding/buffer_rect.h"
#include "runtime/object/validate.h"
#include "runtime/object/exception.h"
#include "binding/command_buffer.h"
#include "binding/mem_object.h"

static size_t get_byte_offset(const ocl_rectangle *rectangle, size_t byte, size_t row, size_t slice)
{
	return ocl_multiply_add(slice, rectangle->slice_pitch, ocl_multiply_add(row, rectangle->row_pitch, byte));
}

bool ocl_rectangle_compute_layout(ocl_rectangle *rectangle, const size_t region[3], zend_long row_pitch,
	zend_long slice_pitch, uint32_t row_pitch_arg)
{
	size_t *origin = rectangle->origin;

	if (row_pitch != 0 && !ocl_check_minimum(row_pitch, (zend_long) MIN(region[0], ZEND_LONG_MAX), row_pitch_arg)) {
		return false;
	}
	rectangle->row_pitch = row_pitch != 0 ? (size_t) row_pitch : region[0];

	size_t min_slice_pitch = ocl_multiply_add(rectangle->row_pitch, region[1], 0);
	if (slice_pitch != 0
		&& !ocl_check_minimum(slice_pitch, (zend_long) MIN(min_slice_pitch, ZEND_LONG_MAX), row_pitch_arg + 1)) {
		return false;
	}
	rectangle->slice_pitch = slice_pitch != 0 ? (size_t) slice_pitch : min_slice_pitch;
	if (ocl_region_is_empty(region)) {
		rectangle->start = rectangle->end = 0;
		return true;
	}
	rectangle->start = get_byte_offset(rectangle, origin[0], origin[1], origin[2]);
	rectangle->end =
		ocl_multiply_add(1, rectangle->start, get_byte_offset(rectangle, region[0], region[1] - 1, region[2] - 1));

	/* The pitch of a dimension of size 1 is arbitrary, and drivers crash on a very large one */
	if (region[2] == 1) {
		rectangle->row_pitch = region[1] == 1 ? region[0] : rectangle->row_pitch;
		rectangle->slice_pitch = ocl_multiply_add(rectangle->row_pitch, region[1], 0);
		origin[0] = rectangle->start % rectangle->row_pitch;
		origin[1] = rectangle->start / rectangle->row_pitch;
		origin[2] = 0;
	}
	return true;
}

bool ocl_rectangle_check_bounds(const ocl_rectangle *rectangle, size_t size, uint32_t memory_arg)
{
	if (rectangle->end == SIZE_MAX) {
		zend_argument_value_error(memory_arg, "has %zu bytes, and the end offset of the region overflows", size);
	} else if (rectangle->end > size) {
		zend_argument_value_error(
			memory_arg, "must have the %zu bytes that the region spans, %zu given", rectangle->end, size);
	}
	return EG(exception) == NULL;
}

/* The origin, region and pitch arguments of a rectangle transfer or copy. */
typedef struct {
	HashTable *origins[2];
	HashTable *region_list;
	zend_long pitches[2][2];
	size_t region[3];
	ocl_rectangle rectangles[2];
} rectangle_pair;

#define FIRST_ORIGIN_ARG 4
#define REGION_ARG 6

#define PARAM_RECTANGLES(pair) \
	Z_PARAM_ARRAY_HT((pair).origins[0]) \
	Z_PARAM_ARRAY_HT((pair).origins[1]) \
	Z_PARAM_ARRAY_HT((pair).region_list) \
	Z_PARAM_OPTIONAL \
	Z_PARAM_LONG((pair).pitches[0][0]) \
	Z_PARAM_LONG((pair).pitches[0][1]) \
	Z_PARAM_LONG((pair).pitches[1][0]) \
	Z_PARAM_LONG((pair).pitches[1][1])

static bool read_rectangle_pair(rectangle_pair *pair, size_t first_size, size_t second_size)
{
	pair->region[1] = pair->region[2] = 1;
	if (ocl_read_sizes(pair->region_list, 0, REGION_ARG, pair->region) == 0) {
		return false;
	}
	for (uint32_t i = 0; i < 2; i++) {
		ocl_rectangle *rectangle = &pair->rectangles[i];
		uint32_t pitch_arg = REGION_ARG + 1 + 2 * i;

		if (ocl_read_sizes(pair->origins[i], 0, FIRST_ORIGIN_ARG + i, rectangle->origin) == 0
			|| !ocl_rectangle_compute_layout(
				rectangle, pair->region, pair->pitches[i][0], pair->pitches[i][1], pitch_arg)
			|| !ocl_rectangle_check_bounds(rectangle, i == 0 ? first_size : second_size, 2 + i)) {
			return false;
		}
		if (rectangle->end > 0 && rectangle->slice_pitch % rectangle->row_pitch != 0) {
			zend_argument_value_error(pitch_arg + 1, "must be a multiple of the row pitch");
			return false;
		}
	}
	return true;
}

static bool is_single_row(const rectangle_pair *pair)
{
	return pair->region[1] == 1 && pair->region[2] == 1;
}

static ocl_enqueue_args create_enqueue_args(const rectangle_pair *pair, cl_command_type type)
{
	ocl_enqueue_args args = {.type = type, .region = OCL_TRIPLE(pair->region)};

	for (int i = 0; i < 2; i++) {
		const ocl_rectangle *rectangle = &pair->rectangles[i];

		args.locations[i] = (ocl_memory_location){
			NULL, NULL, OCL_TRIPLE(rectangle->origin), rectangle->row_pitch, rectangle->slice_pitch};
	}
	return args;
}

static void transfer_rectangle(INTERNAL_FUNCTION_PARAMETERS, bool is_read)
{
	zval *queue_value;
	zval *buffer_value;
	ocl_data_argument data;
	rectangle_pair pair = {0};
	bool blocking = true;
	HashTable *wait_for = NULL;
	ocl_command command;

	ZEND_PARSE_PARAMETERS_START(6, 12)
		Z_PARAM_ZVAL(queue_value)
		Z_PARAM_ZVAL(buffer_value)
		OCL_PARAM_TRANSFERRED(data, is_read)
		PARAM_RECTANGLES(pair)
		Z_PARAM_BOOL(blocking)
		Z_PARAM_ARRAY_HT(wait_for)
	ZEND_PARSE_PARAMETERS_END();

	ocl_queue *queue = ocl_queue_fetch(queue_value, 1);
	const ocl_mem *buffer = queue != NULL ? ocl_buffer_fetch(buffer_value, 2, queue->context) : NULL;
	if (buffer == NULL) {
		RETURN_THROWS();
	}
	ocl_span host = ocl_get_host_span(data.array, data.string);
	if (read_rectangle_pair(&pair, buffer->size, host.size)) {
		ocl_span accessed_span = {
			host.host_memory, host.data + pair.rectangles[1].start, pair.rectangles[1].end - pair.rectangles[1].start};

		ocl_command_begin(&command, queue, wait_for, 12, OCL_EVENT_RESULT);
		ocl_command_use_transfer(&command, buffer, is_single_row(&pair) ? pair.rectangles[0].start : SIZE_MAX,
			&accessed_span, is_read, blocking);
		if (ocl_region_is_empty(pair.region) || is_single_row(&pair)) {
			ocl_submit_buffer_transfer(&command, buffer, pair.rectangles[0].start, &accessed_span, is_read);
		} else {
			ocl_enqueue_args args =
				create_enqueue_args(&pair, is_read ? CL_COMMAND_READ_BUFFER_RECT : CL_COMMAND_WRITE_BUFFER_RECT);

			args.locations[0].mem = buffer->native;
			args.locations[1].host = host.data;
			ocl_command_submit(&command, &args);
		}
	}
	ocl_release(host.host_memory);
}

PHP_FUNCTION(cl_enqueue_write_buffer_rect)
{
	transfer_rectangle(INTERNAL_FUNCTION_PARAM_PASSTHRU, false);
}

PHP_FUNCTION(cl_enqueue_read_buffer_rect)
{
	transfer_rectangle(INTERNAL_FUNCTION_PARAM_PASSTHRU, true);
}

/* Merges the rows of both rectangles in address order. */
static bool has_overlapping_rows(const rectangle_pair *pair, const size_t offsets[2])
{
	size_t row_count = pair->region[1] * pair->region[2];
	size_t row_indices[2] = {0, 0};
	size_t starts[2];

	while (row_indices[0] < row_count && row_indices[1] < row_count) {
		for (int i = 0; i < 2; i++) {
			starts[i] = offsets[i] + pair->rectangles[i].start
				+ get_byte_offset(
					&pair->rectangles[i], 0, row_indices[i] % pair->region[1], row_indices[i] / pair->region[1]);
		}
		if (MAX(starts[0], starts[1]) - MIN(starts[0], starts[1]) < pair->region[0]) {
			return true;
		}
		row_indices[starts[1] < starts[0]]++;
	}
	return false;
}

static void copy_rectangle(INTERNAL_FUNCTION_PARAMETERS, ocl_command_target *target)
{
	zval *target_value;
	zval *source_value;
	zval *destination_value;
	rectangle_pair pair = {0};
	HashTable *wait_for = NULL;
	ocl_command command;

	ZEND_PARSE_PARAMETERS_START(6, 11)
		Z_PARAM_ZVAL(target_value)
		Z_PARAM_ZVAL(source_value)
		Z_PARAM_ZVAL(destination_value)
		PARAM_RECTANGLES(pair)
		Z_PARAM_ARRAY_HT(wait_for)
	ZEND_PARSE_PARAMETERS_END();

	ocl_queue *queue = ocl_command_target_fetch(target, target_value);
	const ocl_mem *source = queue != NULL ? ocl_buffer_fetch(source_value, 2, queue->context) : NULL;
	const ocl_mem *destination = source != NULL ? ocl_buffer_fetch(destination_value, 3, queue->context) : NULL;
	if (destination == NULL || !read_rectangle_pair(&pair, source->size, destination->size)) {
		RETURN_THROWS();
	}
	bool is_empty = ocl_region_is_empty(pair.region);
	if (!is_empty && ocl_mem_get_root(source) == ocl_mem_get_root(destination)
		&& has_overlapping_rows(&pair, (size_t[]){source->offset, destination->offset})) {
		ocl_throw_code(CL_MEM_COPY_OVERLAP);
		RETURN_THROWS();
	}

	ocl_command_target_begin(target, &command, wait_for, 11);
	ocl_command_use_copy(&command, source, destination);
	if (is_empty || is_single_row(&pair)) {
		ocl_submit_buffer_copy(&command, source, pair.rectangles[0].start, destination, pair.rectangles[1].start,
			is_empty ? 0 : pair.region[0]);
		return;
	}
	ocl_enqueue_args args = create_enqueue_args(&pair, CL_COMMAND_COPY_BUFFER_RECT);
	ocl_memory_location_set_buffer(&args.locations[0], source);
	ocl_memory_location_set_buffer(&args.locations[1], destination);
	ocl_command_submit(&command, &args);
}

OCL_RECORDABLE(cl_enqueue_copy_buffer_rect, cl_command_copy_buffer_rect, copy_rectangle)
