"""The steps of a random chain, as PHP and NumPy source. <name> is the argument that Arguments.generate_name() returns.

The PHP variable $x is x in NumPy, and `wide` is x in double precision. `real` is the type of a floating-point or
complex result, `part` that of its real part, and `total` that of a sum. The inputs are small multiples of 1/4, so that
their sums are exact in any order.
"""

# A step applies to a complex array if it calls no other method
COMPLEX_METHODS = set("""
    abs all angle any append broadcastTo conj corrcoef cov cumprod cumsum diagonal diff eq expandDims flip imag log
    matmul mean moveAxis nonzero norm outer pad prod real repeat reshape roll scatter slidingWindow split sqrt squeeze
    std sum take takeAlongAxis tensordot tile transpose tril triu var where
""".split())

SUBSCRIPTS = [
    ("$x = $x[<subscript>]", "x = x[<subscript>]"),
    ("$x = $x[<advanced>]", "x = x[<advanced>]"),
]

SHAPES = [
    ("$x = $x->transpose(<permutation>)", "x = x.transpose(<permutation>)"),
    ("$x = $x->reshape(<same_size>)", "x = x.reshape(<same_size>)"),
    ("$x = $x->broadcastTo(<broadcast_shape>)", "x = np.broadcast_to(x, <broadcast_shape>)"),
    ("$x = $x->expandDims(<axis>)", "x = np.expand_dims(x, <axis>)"),
    ("$x = $x->squeeze()", "x = x.squeeze()"),
    ("$x = $x->flip(<axes>)", "x = np.flip(x, <axes>)"),
    ("$x = $x->moveAxis(<axis>, <other_axis>)", "x = np.moveaxis(x, <axis>, <other_axis>)"),
    ("$x = $x->diagonal(<offset>, <axis>, <other_axis>)", "x = x.diagonal(<offset>, <axis>, <other_axis>)"),
    ("$x = $x->slidingWindow(<count>, <axis>)", "x = sliding_window_view(x, <count>, <axis>)"),
    ("$x = $x->split([<offset>, <count>], <axis>)[1]", "x = np.split(x, [<offset>, <count>], <axis>)[1]"),
    ("$x = $x->roll(<offset>, <axes>)", "x = np.roll(x, <offset>, <axes>)"),
    ("$x = $x->tile(<repetitions>)", "x = np.tile(x, <repetitions>)"),
    ("$x = $x->repeat(<count>, <optional_axis>)", "x = x.repeat(<count>, <optional_axis>)"),
    ("$x = $x->repeat(<counts>, <axis>)", "x = x.repeat(<counts>, <axis>)"),
    ("$x = $x->tril(<offset>)", "x = np.tril(require_matrices(x), <offset>)"),
    ("$x = $x->triu(<offset>)", "x = np.triu(require_matrices(x), <offset>)"),
    ("$x = $x->pad(<widths>, <pad_mode>)", "x = np.pad(x, <widths>, <pad_mode>)"),
    ("$x = $x->take(<indices>, <axis>)", "x = x.take(<indices>, <axis>)"),
    ("$x = $x->takeAlongAxis(<line_indices>, <axis>)", "x = np.take_along_axis(x, <line_indices>, <axis>)"),
    ("$x = DeviceArray::concatenate([$x, $x->flip()], <axis>)", "x = np.concatenate([x, np.flip(x)], <axis>)"),
]

WRITES = [
    ("$x[<subscript>] = <scalar>", "x[<subscript>] = <scalar>"),
    ("$x[<subscript>] = <slice_values>", "x[<subscript>] = <slice_values>"),
    ("$x[<subscript>] = $x->flip()[<subscript>]", "x[<subscript>] = np.flip(x)[<subscript>].copy()"),
    ("$x[<advanced>] = <scalar>", "x[<advanced>] = <scalar>"),
    ("$x[<advanced>] = <advanced_values>", "x[<advanced>] = <advanced_values>"),
    ("$x['1:'] += $x[':-1']", "x[1:] += require_number(x)[:-1]"),
    ("$x['..., ::2'] += <scalar>", "x[..., ::2] += require_number(x).dtype.type(<scalar>)"),
    ("$x[$x->gt(1)] = <scalar>", "x[x > 1] = <scalar>"),
    ("$x[] = <row>", "x = np.concatenate([x, [<row>]])"),
    ("$x->append($x['::-2'])", "x = np.concatenate([x, x[::-2]])"),
    ("$x = $x->scatter(<row_indices>, <row>, 'max')", "np.maximum.at(require_ordered(x), <row_indices>, <row>)"),
    ("$x = $x->scatter(<row_indices>, <row>, 'min')", "np.minimum.at(require_ordered(x), <row_indices>, <row>)"),
    ("$x = $x->scatter(<row_indices>, <row>, 'add')", "np.add.at(require_exact_sums(x), <row_indices>, <row>)"),
]


def define_reductions(names, operand, result_type, php_options="", numpy_options=""):
    """Returns each reduction of `names` with and without skipNan."""
    return [
        (
            f"$x = $x->{name}(axis: <axes>, keepDims: <flag>{skip_nan}{php_options})",
            f"x = np.{prefix}{name}({operand}, axis=<axes>, keepdims=<flag>{numpy_options}).astype({result_type})",
        )
        for name in names.split()
        for prefix, skip_nan in [("", ""), ("nan", ", skipNan: true")]
    ]


EXACT_REDUCTIONS = [
    *define_reductions("sum", "widen(x)", "total"),
    *define_reductions("min max", "widen(x)", "x.dtype"),
    ("$x = $x->any(<axes>, <flag>)", "x = x.any(<axes>, keepdims=<flag>)"),
    ("$x = $x->all(<axes>, <flag>)", "x = x.all(<axes>, keepdims=<flag>)"),
    ("$x = $x->argmin(<optional_axis>, <flag>)", "x = widen(x).argmin(<optional_axis>, keepdims=<flag>)"),
    ("$x = $x->argmax(<optional_axis>, <flag>)", "x = widen(x).argmax(<optional_axis>, keepdims=<flag>)"),
    ("$x = $x->cumsum(<axis>)", "x = widen(x).cumsum(<axis>).astype(total)"),
]

SEARCHES = [
    ("$x = $x->sort(<axis>)", "x = np.sort(widen(x), <axis>).astype(x.dtype)"),
    ("$x = $x->argsort(<axis>)", "x = np.argsort(widen(x), <axis>, kind='stable')"),
    ("$x = $x[$x->gt(0)]", "x = x[x > 0]"),
    ("$x = DeviceArray::stack($x->nonzero())", "x = np.stack(x.nonzero())"),
    ("$x = $x->uniqueCounts()[0]", "x = np.unique(widen(x)).astype(x.dtype)"),
    ("$x = $x->uniqueCounts()[1]", "x = np.unique(widen(x), return_counts=True)[1]"),
    ("$x = $x->uniqueInverse()[1]", "x = np.unique(widen(x), return_inverse=True)[1]"),
    ("$x = $x->isin(<vector>)", "x = np.isin(widen(x), widen(<vector>))"),
    ("$x = <vector>->sort()->searchSorted($x, <side>)", "x = np.sort(widen(<vector>)).searchsorted(widen(x), <side>)"),
    ("$x = $x->histogram(<bins>, [-4, 4])[0]", "x = np.histogram(require_real(wide), <bins>, (-4, 4))[0]"),
    ("$x = $x->histogram([-3, 0, 0.5, 7])[0]", "x = np.histogram(require_real(wide), [-3, 0, 0.5, 7])[0]"),
]

EXACT_MATH = [
    ("$x = $x + <operand>", "x = require_number(x) + <operand>"),
    ("$x = $x->maximum(<operand>)", "x = np.maximum(x, <operand>)"),
    ("$x = $x->conj()", "x = require_number(x).conj()"),
    ("$x = $x->eq(<operand>)->where($x->imag(), $x->real())", "x = np.where(x == <operand>, x.imag, x.real)"),
    ("$x = $x->diff(1, <axis>)", "x = np.diff(x, 1, <axis>)"),
    ("$x = $x->floorDiv(<operand>)", "x = (widen(require_number(x)) // widen(<operand>)).astype(x.dtype)"),
    ("$x = $x->floorMod(<operand>)", "x = (widen(require_number(x)) % widen(<operand>)).astype(x.dtype)"),
]

STATISTICS = [
    *define_reductions("mean median", "wide", "real"),
    *define_reductions("var std", "wide", "part", ", ddof: <ddof>", ", ddof=<ddof>"),
    *define_reductions("quantile", "require_elements(require_no_infinity(wide))", "real", ", q: <q>", ", q=<q>"),
    *define_reductions("prod", "widen(require_short(x))", "total"),
    ("$x = $x->norm(<axes>, <flag>)", "x = np.linalg.vector_norm(wide, axis=<axes>, keepdims=<flag>).astype(part)"),
    ("$x = $x->cumprod(<axis>)", "x = widen(require_short(x)).cumprod(<axis>).astype(total)"),
    ("$x = $x->cov(rowVar: <flag>)", "x = np.cov(require_table(wide), rowvar=<flag>).astype(real)"),
    ("$x = $x->corrcoef(rowVar: <flag>)", "x = np.corrcoef(require_table(wide), rowvar=<flag>).astype(real)"),
]

MATH = [
    ("$x = $x->logSumExp(<axes>, <flag>)", "x = special.logsumexp(wide, <axes>, keepdims=<flag>).astype(real)"),
    ("$x = $x->softmax(<axis>)", "x = special.softmax(wide, <axis>).astype(real)"),
    ("$x = $x->logSoftmax(<axis>)", "x = special.log_softmax(require_no_infinity(wide), <axis>).astype(real)"),
    ("$x = $x->sigmoid()", "x = special.expit(wide).astype(real)"),
    ("$x = $x->gelu()", "x = (wide * special.ndtr(require_no_infinity(wide))).astype(real)"),
    ("$x = $x->logAddExp(<operand>)", "x = np.logaddexp(wide, <operand>.astype(float)).astype(real)"),
    (
        "$x = $x->layerNorm()",
        "x = ((wide - wide.mean(-1, keepdims=True)) / np.sqrt(wide.var(-1, keepdims=True) + 1e-5)).astype(real)",
    ),
    (
        "$x = $x->linearRecurrence(0.5, <axis>)",
        "x = signal.lfilter([1], [1, -0.5], require_no_infinity(wide), <axis>).astype(real)",
    ),
    ("$x = $x->abs() + $x->angle()", "x = (abs(require_complex(wide)) + np.angle(wide)).astype(part)"),
    (
        "$x = ($x + [0.125, 0.125])->log()->sqrt()",
        "x = np.sqrt(np.log(require_complex(wide) + 0.125 + 0.125j)).astype(real)",
    ),
    ("$x = $x / ($x->flip() + 0.125)", "x = (require_complex(wide) / (np.flip(wide) + 0.125)).astype(real)"),
    (
        "$x = $x->matmul($x->moveAxis(-1, -2))",
        "x = (require_complex(require_matrices(wide)) @ wide.swapaxes(-1, -2)).astype(real)",
    ),
    ("$x = $x->outer(<vector>)", "x = np.outer(require_number(x), <vector>)"),
    (
        "$x = $x->tensordot(<line>, [<axis>, 0])",
        "x = np.tensordot(widen(require_number(x).astype(total)), widen(<line>), (<axis>, 0)).astype(total)",
    ),
]

# Compared exactly, but later sums would round. A device may flush the neighbors of zero.
NEXT_VALUES = [
    ("$x = $x->nextAfter(<operand>)", "x = np.nextafter(require_no_zero(x).astype(real), <operand>.astype(real))"),
]

# These do not amplify a rounding difference, so they may follow an inexact step
DATA_MOVEMENT = [SUBSCRIPTS, SHAPES, SHAPES]
EXACT = [*DATA_MOVEMENT, WRITES, WRITES, EXACT_REDUCTIONS, SEARCHES, EXACT_MATH]
INEXACT = [*[STATISTICS] * 3, MATH, MATH, NEXT_VALUES]
