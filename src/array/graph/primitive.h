/* The primitives that nodes apply, classified by how the scheduler may fuse them. backend/primitives.c runs them. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVE_H
#define OCL_ARRAY_GRAPH_PRIMITIVE_H

#include "array/graph/operations.h"

typedef enum {
	OCL_FUSION_LEAF,
	OCL_FUSION_ELEMENTWISE,
	OCL_FUSION_VIEW,
	OCL_FUSION_GATHER, /* element-wise in its first input; the second is a buffer */
	OCL_FUSION_REDUCE,
	OCL_FUSION_CONCATENATE, /* each input is computed directly into its slice of the result */
	OCL_FUSION_OPAQUE, /* has kernels of its own */
} ocl_fusion_class;

typedef struct {
	ocl_fusion_class fusion_class;
	bool accepts_prologue; /* its first input is an element-wise expression, not a buffer */
	bool accepts_epilogue; /* it applies an element-wise expression to its result before storing it */
	bool accepts_complex; /* as the type of its inputs and its result */
} ocl_primitive;

static inline ocl_primitive ocl_get_primitive(ocl_op op)
{
	static const ocl_primitive primitives[] = {
		[OCL_OP_VIEW] = {OCL_FUSION_VIEW, .accepts_complex = true},
		[OCL_OP_NORMALIZE_INDEX] = {OCL_FUSION_GATHER, .accepts_prologue = true},
		[OCL_OP_GATHER] = {OCL_FUSION_GATHER, .accepts_prologue = true, .accepts_complex = true},
		[OCL_OP_SCATTER] = {OCL_FUSION_OPAQUE, .accepts_prologue = true, .accepts_complex = true},
		[OCL_OP_REDUCE] = {OCL_FUSION_REDUCE, .accepts_prologue = true, .accepts_complex = true},
		[OCL_OP_MATMUL] = {OCL_FUSION_OPAQUE, .accepts_epilogue = true},
		[OCL_OP_ATTENTION] = {OCL_FUSION_OPAQUE},
		[OCL_OP_FFT] = {OCL_FUSION_OPAQUE, .accepts_complex = true},
		[OCL_OP_SCAN] = {OCL_FUSION_OPAQUE, .accepts_prologue = true},
		[OCL_OP_SORT] = {OCL_FUSION_OPAQUE, .accepts_prologue = true},
		[OCL_OP_QUANTILE] = {OCL_FUSION_OPAQUE},
		[OCL_OP_SEARCH] = {OCL_FUSION_OPAQUE},
		[OCL_OP_RECURRENCE] = {OCL_FUSION_OPAQUE},
		[OCL_OP_CONVOLVE] = {OCL_FUSION_OPAQUE, .accepts_epilogue = true},
		[OCL_OP_RESIZE] = {OCL_FUSION_OPAQUE, .accepts_epilogue = true},
		[OCL_OP_CONCATENATE] = {OCL_FUSION_CONCATENATE, .accepts_complex = true},
	};

	return op <= OCL_OP_CUSTOM  ? (ocl_primitive){.fusion_class = OCL_FUSION_ELEMENTWISE}
		: op >= OCL_OP_CONSTANT ? (ocl_primitive){.fusion_class = OCL_FUSION_LEAF}
								: primitives[op];
}

#define OCL_NO_AXIS UINT32_MAX

/* The binary operation of a reduction or scan, and its options. */
typedef struct {
	ocl_op op;
	bool finds_index; /* argmin or argmax */
	bool sums_squares; /* for float or double; the result has the encoding of sum_of_squares.cl */
	bool allows_any_order; /* the order may depend on the layout, even if that changes the rounding */
	bool widens; /* partial sums are accumulated in 32 bits and written as 64 bits */
	zend_string *text; /* the source of OCL_OP_CUSTOM */
	uint64_t identity;
} ocl_reducer;

typedef struct {
	double scale; /* of the scores, before the mask is added */
	bool is_causal; /* query row i attends to the keys 0 to i */
	bool interleaves_heads; /* the result is stored as [..., L, H, Dv] */
} ocl_attention_options;

typedef struct {
	bool is_inverse;
	bool divides_by_length; /* only if `is_inverse` */
} ocl_fft_direction;

/* The parameters of a node that are not arrays. */
typedef struct {
	uint32_t axis; /* of a reduction, gather, Fourier transform or concatenation */
	union {
		ocl_reducer reducer; /* of a reduction or scan */
		ocl_attention_options attention;
		ocl_fft_direction fft;
		struct {
			uint8_t channel_count, filter;
			bool has_alpha;
		} signal; /* of a convolution or resize */
		bool is_descending; /* of a sort */
		bool skips_nan; /* of a quantile */
		bool is_right_side; /* of a search */
		uint32_t status_offset; /* of OCL_OP_NORMALIZE_INDEX, in its page */
	};
} ocl_attributes;

#endif
