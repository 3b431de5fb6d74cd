/* Reads the rows of INPUT elements that row_input.h passes. A kernel's parameter struct has `row_length` and ends with
 * a `row_input_params input`, and its last arguments are ROW_INPUT_PARAMETERS. The macros need that struct in scope as
 * `params`, and ROW_INPUT_POINTERS.
 *
 * load_input_vector() returns WIDTH elements from `column`, a multiple of WIDTH; lanes past the end of the row are
 * undefined. load_input() returns the element at `column` + `offset`, where `offset` may be a constant. */

#if HAS_PLAN
typedef ocl_fused_params row_input_params;

#define ROW_INPUT_PARAMETERS OUTPUT_PARAMETERS INPUT_PARAMETERS
#define ROW_INPUT_POINTERS OUTPUT_POINTERS() INPUT_POINTERS()
#define ROW_INPUT_ARGUMENTS OUTPUT_ARGUMENTS INPUT_ARGUMENTS

/* Ends the row after `column`, so that the compiler eliminates the other lanes. */
INLINE row_input_params select_column(row_input_params params, index column)
{
	params.column_count = column + 1;
	params.is_aligned = 0;
	return params;
}

#define evaluate_input(params, row, column) \
	AS(INPUT)(PACK_RESULT(evaluate_expression(params, row, 0, column INPUT_ARGUMENTS).v0))
#define load_input_vector(row, column) evaluate_input(params.input, row, column)
#define load_input(row, column, offset) \
	evaluate_input(select_column(params.input, (column) + (offset)), row, (column) + (offset)).s0
#else
typedef ulong row_input_params; /* the offset of the first element */

#define ROW_INPUT_PARAMETERS , global const INPUT *restrict in
#define ROW_INPUT_POINTERS , global const INPUT *in
#define ROW_INPUT_ARGUMENTS , in

#define get_input_pointer(row, column) (in + params.input + (index) (row) * (index) params.row_length + (column))
#define load_input_vector(row, column) LOAD(INPUT, get_input_pointer(row, column))
#define load_input(row, column, offset) get_input_pointer(row, column)[offset]
#endif
