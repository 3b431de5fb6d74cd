#include "array/backend/mma/mma.h"
#include "array/backend/operand_template.h"
#include "array/device/queue_state.h"

extern const char ocl_kernel_source_vendor_mma[];
extern const char ocl_kernel_source_mma_common[];
extern const char ocl_kernel_source_mma_tile[];

/* A split product takes six multiplications, and most cards have few units for double. The first match applies. */
static const struct {
	uint32_t min_capability, max_capability;
	ocl_mma_mode last_mode;
} nvidia_cards[] = {
	{80, 80, OCL_MMA_DOUBLE}, /* A100 */
	{90, 90, OCL_MMA_DOUBLE}, /* H100 */
	{100, 109, OCL_MMA_SPLIT}, /* B200 */
	{80, UINT32_MAX, OCL_MMA_NARROW},
	{0, UINT32_MAX, OCL_MMA_NONE},
};

static const struct {
	const char *ptx_type;
	uint32_t plane_count;
} operand_types[OCL_NO_DTYPE] = {
	[OCL_CHAR] = {"s8", 1},
	[OCL_UCHAR] = {"u8", 1},
	[OCL_HALF] = {"f16", 2},
	[OCL_BFLOAT16] = {"bf16", 1},
	[OCL_FLOAT] = {"bf16", 3},
	[OCL_DOUBLE] = {"f64", 1},
};

static const struct {
	uint32_t element_size;
	const char *sum_type;
} modes[] = {
	[OCL_MMA_INT8] = {1, "int"},
	[OCL_MMA_NARROW] = {2, "float"},
	[OCL_MMA_SPLIT] = {2, "float"},
	[OCL_MMA_DOUBLE] = {8, "double"},
};

static ocl_mma_mode get_mode(ocl_dtype left_type, ocl_dtype right_type)
{
	ocl_dtype wide_type = MAX(left_type, right_type);

	if (wide_type == OCL_DOUBLE) {
		return left_type == right_type ? OCL_MMA_DOUBLE : OCL_MMA_NONE;
	}
	return wide_type <= OCL_UCHAR                                         ? OCL_MMA_INT8
		: left_type == right_type && ocl_dtype_is_narrow_float(wide_type) ? OCL_MMA_NARROW
																		  : OCL_MMA_SPLIT;
}

ocl_mma_mode ocl_select_mma_mode(const ocl_device_capabilities *capabilities, ocl_dtype left_type, ocl_dtype right_type)
{
	uint32_t capability = capabilities->nvidia_compute_capability;
	ocl_mma_mode mode = get_mode(left_type, right_type);
	size_t card = 0;

	while (capability < nvidia_cards[card].min_capability || capability > nvidia_cards[card].max_capability) {
		card++;
	}
	return mode <= nvidia_cards[card].last_mode ? mode : OCL_MMA_NONE;
}

static uint32_t get_plane_count(ocl_mma_mode mode, ocl_dtype type)
{
	return mode == OCL_MMA_SPLIT ? operand_types[type].plane_count : 1;
}

size_t ocl_mma_get_tile_element_size(ocl_mma_mode mode, ocl_dtype type)
{
	return (size_t) modes[mode].element_size * get_plane_count(mode, type);
}

bool ocl_has_warpgroup_mma(const ocl_queue *queue)
{
	return ocl_get_capabilities(queue)->nvidia_compute_capability == 90
		&& !ocl_get_queue_state(queue)->retargeting_has_failed;
}

void ocl_emit_mma(ocl_emitter *emitter, ocl_mma_mode mode, ocl_dtype left_type, ocl_dtype right_type)
{
	if (mode == OCL_MMA_SPLIT) {
		left_type = right_type = OCL_BFLOAT16;
	}
	ocl_emit(emitter,
		"#define COMPUTE_CAPABILITY %u\n#define MMA_TYPES \"%s.%s\"\n#define MMA_IS_HALF %d\n"
		"#define MMA_ELEMENT_SIZE %u\n#define MMA_SUM %s\n#define IS_SPLIT %d\n%s%s",
		emitter->capabilities->nvidia_compute_capability, operand_types[left_type].ptx_type,
		operand_types[right_type].ptx_type, left_type == OCL_HALF, modes[mode].element_size, modes[mode].sum_type,
		mode == OCL_MMA_SPLIT, ocl_kernel_source_vendor_mma, ocl_kernel_source_mma_common);
}

void ocl_emit_mma_tile(
	ocl_emitter *emitter, ocl_mma_mode mode, const char *name, ocl_dtype type, const ocl_mma_tile *tile)
{
	ocl_emit(emitter,
		"#define ROWS %u\n#define DEPTH %u\n#define PLANE_COUNT %u\n"
		"#define IS_LEFT %d\n#define IS_K_MAJOR %d\n#define ADVANCES_ALONG_K %d\n",
		tile->rows, tile->depth, get_plane_count(mode, type), tile->is_left, tile->is_k_major, tile->advances_along_k);
	ocl_emit_operand_template(emitter, name, type, modes[mode].sum_type, ocl_kernel_source_mma_tile);
}
