--TEST--
Random views, results, writes and collections leave every array with the values of a PHP model
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';

skip_on_oclgrind('is too slow for hundreds of launches');
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../faults/faults.inc';

// Large enough that a write detaches a few rows. All elements of a row are equal, so the model has one number for each.
const ROW_COUNT = 8;
const COLUMN_COUNT = 1 << 13;

function create_matrix()
{
    $model = array_map(fn () => mt_rand(0, 99), range(1, ROW_COUNT));
    $bytes = implode(array_map(fn ($value) => str_repeat(pack('l', $value), COLUMN_COUNT), $model));
    return [DeviceArray::from(OpenCL\HostArray::fromBytes($bytes, 'int'))->reshape([ROW_COUNT, -1]), $model];
}

use_fault_icd();
mt_srand(1);
$matrices = [create_matrix(), create_matrix(), create_matrix()];
$rows = [];
$check_count = 0;
for ($step = 0; $step < 3000; $step++) {
    [$slot, $other, $i, $j] = [mt_rand(0, 2), mt_rand(0, 2), mt_rand(0, ROW_COUNT - 1), mt_rand(0, ROW_COUNT - 1)];
    [$array, $model] = $matrices[$slot];
    $action = mt_rand(0, 11);
    if ($action < 4) {
        $rows[mt_rand(0, 3)] = match ($action) {
            0, 1 => [$array[$i], $model[$i]],
            2 => [$array[$i] + $matrices[$other][0][$j], $model[$i] + $matrices[$other][1][$j]],
            3 => [$array->max(0), max($model)],
        };
    } elseif ($action < 7) {
        $matrices[$other] = match ($action) {
            4 => create_matrix(),
            5 => [clone $array, $model],
            6 => [$array->slice(-1, null, -1), array_reverse($model)],
        };
    } elseif ($action < 10) {
        [$row, $matrices[$slot][1][$i]] = $rows[$other] ?? [$step, $step];
        $array[$i] = $row;
    } elseif ($action === 10) {
        // A failed allocation starts a collection of every node
        fail_next_call('clCreateBuffer', CL_MEM_OBJECT_ALLOCATION_FAILURE);
        cl_create_buffer(cl_get_default_context(), CL_MEM_READ_WRITE, 1);
    } elseif (isset($rows[$other])) {
        $actual = [$rows[$other][0][-1], $array[[$i, -1]]];
        $expected = [$rows[$other][1], $model[$i]];
        $actual === $expected || print_json([$step, $actual, $expected]);
        $check_count++;
    }
    unset($array, $row);
}
print_json($check_count > 200);
?>
--EXPECT--
true
