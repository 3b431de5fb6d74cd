<?php

// Builds each kernel as OpenCL C 1.2, after a prelude that imitates Apple's header.

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require_once __DIR__ . '/../drivers/drivers.inc';
require_once __DIR__ . '/../faults/faults.inc';

function check_portability(...$settings)
{
    putenv('FAULT_DRIVERS=' . OCLGRIND);
    putenv('OCLGRIND_BUILD_OPTIONS=-cl-std=CL1.2 -fno-caret-diagnostics -include ' . __DIR__ . '/apple_prelude.cl');
    use_fault_icd(...$settings);

    echo "The prelude rejects\n";
    foreach (['int quad;', "#define A(t) B(t)\n#define B(t) as_##t\nvoid f() { A(int4)((int4) 0); }"] as $source) {
        try {
            build_program("$source\nkernel void k() {}");
        } catch (\OpenCL\BuildException) {
            echo strtok($source, "\n"), "\n";
        }
    }

    $x = DeviceArray::from(range(1, 1600), 'float')->reshape([40, 40]);
    $indices = DeviceArray::from([2, 0, 2], 'long');
    $long_list = DeviceArray::arange(5000, 0, -1, 'int');
    $results = [
        'element-wise' => (($x->transpose()->astype('half') + $x)->tanh() * $indices->slice(0, 1))->max(),
        'exact' => ($indices - $x[0]->slice(0, 3))->toArray(),
        'interleaved' => $x->reshape([2, -1])->transpose()->compute()[[1, 1]],
        'random' => DeviceArray::normal(9, 'float', 1)->isfinite()->all(),
        'linspace' => DeviceArray::linspace(0, 5, 3, 'int'),
        'rows' => [$x->sum(1)[0], $x->argmax(1)[0], round($x->std())],
        'columns' => [$x->sum(0)[0], $x->argmin(0)[0], round($x->norm(0)[0])],
        'scan' => $long_list->cumsum()[-1],
        'sort' => [$indices->argsort(), $long_list->sort()[0], $long_list->topK(2)[0]],
        'indexing' => [$x->take($indices)[[0, 0]], $indices->put([1], 7), $indices->filter($indices->gt(0))],
        'bincount' => [$indices->bincount(), $indices->bincount($x[0]->slice(0, 3))],
        'large bincount' => count(($long_list * 20)->bincount($long_list->astype('float'))),
        'matmul' => DeviceArray::full([24, 256], 1, 'float')->matmul(DeviceArray::full([256, 24], 2, 'float'))[[0, 0]],
    ];
    foreach ($results as $name => $result) {
        echo "$name: ", json_encode($result), "\n";
    }
}
