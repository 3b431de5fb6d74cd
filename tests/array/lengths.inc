<?php

// Checks lengths at the boundaries of vectors (4 and 16), work-groups (256), and the tiles beyond which a reduction
// needs another pass. A new length compiles no kernel, so many lengths are cheap.

namespace OpenCL\Tests\Arrays;

require_once __DIR__ . '/reductions.inc';

function expand_boundaries(...$boundaries)
{
    return array_merge(...array_map(fn ($boundary) => [$boundary - 1, $boundary, $boundary + 1], $boundaries));
}

// Uses small integer values, so that sums are exact and ties are frequent
function create_sample($shape)
{
    $indices = array_keys(array_fill(0, array_product($shape), 0));
    return new ReferenceArray('float', $shape, array_map(fn ($i) => (float) (crc32("$i") % 201 - 100), $indices));
}

function check_lengths($lengths)
{
    $checked_count = 0;
    foreach ($lengths as $length) {
        $array = ($reference = create_sample([$length]))->toDevice();
        $checked_count += check_array("the sum of $length", $array + $array, $reference->add($reference))
            + check_reduction('vector', $array, $reference, 'sum', null)
            + check_reduction('vector', $array, $reference, 'argmax', null);
        if ($length > 1) {
            $reversal = [$length - 1, $length - 1, -1, 0];
            $checked_count += check_array(
                "$length reversed",
                $array->slice(...$reversal),
                $reference->slice(...$reversal),
            );
        }
    }
    return $checked_count;
}

function check_matrices($shapes)
{
    $checked_count = 0;
    foreach ($shapes as $shape) {
        $array = ($reference = create_sample($shape))->toDevice();
        $checked_count += check_array(
            'the transpose of ' . json_encode($shape),
            $array->transpose(),
            $reference->transpose([1, 0]),
        );
        foreach ([0, 1] as $axis) {
            $checked_count += check_reduction('matrix', $array, $reference, 'sum', $axis)
                + check_reduction('matrix', $array, $reference, 'argmax', $axis);
        }
    }
    return $checked_count;
}

// Runs the element-wise, row reduction and column reduction kernels on sizes small enough for Oclgrind
function check_kernel_kinds()
{
    return check_lengths([0, 1, 2, ...expand_boundaries(4, 16, 1024), 4099])
        + check_matrices([[3, 5], [17, 16], [33, 65], [2, 1030], [1030, 3], [300, 9]]);
}

// Selects Oclgrind for the rest of the test. Oclgrind runs the GPU kernels, and prints each data race and out-of-bounds
// access.
function use_oclgrind($max_group_size = 1024)
{
    putenv('OCLGRIND_DATA_RACES=1');
    putenv('OCLGRIND_UNIFORM_WRITES=1');
    putenv("OCLGRIND_MAX_WGSIZE=$max_group_size");
    add_oclgrind();
    ini_set('opencl.device', 'Oclgrind');
    echo get_device_info('name'), ', in groups of at most ', get_device_info('max_work_group_size'), "\n";
}
