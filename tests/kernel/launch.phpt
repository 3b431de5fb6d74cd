--TEST--
A launch covers one to three dimensions, with local sizes and offsets
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['visit' => $kernel] = build_kernels('
    #define ALL(f) (uint3)(f(0), f(1), f(2))
    kernel void visit(global uint3 *ids, global uint3 *group, global uint *dimensions) {
        uint3 at = ALL(get_global_id) - ALL(get_global_offset);
        uint3 size = ALL(get_global_size);
        uint index = (at.z * size.y + at.y) * size.x + at.x;
        ids[index] = ALL(get_global_id);
        if (index == 0) {
            *group = ALL(get_local_size);
            *dimensions = get_work_dim();
        }
    }');
$launches = [
    [3],
    [[4], [2], [10]],
    [4, 2, 10],
    [[2, 2], 'global_offset' => [0, 5]],
    [['width' => '2', 'height' => 3.0], [2, 1]],
    [[2, 1, 2], [1, 1, 2], [1, 2, 3]],
];
foreach ($launches as $launch_config) {
    $ids = create_buffer(array_fill(0, array_product((array) $launch_config[0]), [9, 9, 9]), 'uint3');
    cl_set_kernel_args($kernel, $ids, $group = create_buffer([[0, 0, 0]], 'uint3'), $dimensions = create_buffer([0], 'uint'));
    cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, ...$launch_config);

    echo read_buffer($dimensions, 'uint')[0], 'D in groups of ';
    echo isset($launch_config[1]) ? implode('x', read_buffer($group, 'uint3')[0]) : 'any size', ': ';
    print_json(read_buffer($ids, 'uint3'));
}
?>
--EXPECT--
1D in groups of any size: [[0,0,0],[1,0,0],[2,0,0]]
1D in groups of 2x1x1: [[10,0,0],[11,0,0],[12,0,0],[13,0,0]]
1D in groups of 2x1x1: [[10,0,0],[11,0,0],[12,0,0],[13,0,0]]
2D in groups of any size: [[0,5,0],[1,5,0],[0,6,0],[1,6,0]]
2D in groups of 2x1x1: [[0,0,0],[1,0,0],[0,1,0],[1,1,0],[0,2,0],[1,2,0]]
3D in groups of 1x1x2: [[1,2,3],[2,2,3],[1,2,4],[2,2,4]]
