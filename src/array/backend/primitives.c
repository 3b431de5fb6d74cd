#include "array/backend/primitives.h"

bool ocl_can_fuse_epilogue(const ocl_node *node)
{
	return node->op != OCL_OP_MATMUL || ocl_matmul_can_fuse_epilogue(node);
}

bool ocl_run_primitive(ocl_primitive_call *call)
{
	static bool (*const backends[])(ocl_primitive_call *) = {
		[OCL_OP_GATHER] = ocl_run_gather,
		[OCL_OP_SCATTER] = ocl_run_scatter,
		[OCL_OP_MATMUL] = ocl_run_matmul,
		[OCL_OP_ATTENTION] = ocl_run_attention,
		[OCL_OP_FFT] = ocl_run_fft,
		[OCL_OP_SCAN] = ocl_run_scan,
		[OCL_OP_SORT] = ocl_run_sort,
		[OCL_OP_QUANTILE] = ocl_run_quantile,
		[OCL_OP_SEARCH] = ocl_run_search,
		[OCL_OP_RECURRENCE] = ocl_run_recurrence,
		[OCL_OP_CONVOLVE] = ocl_run_convolve,
		[OCL_OP_RESIZE] = ocl_run_resize,
	};

	return backends[call->node->op](call);
}
