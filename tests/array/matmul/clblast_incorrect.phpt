--TEST--
If a CLBlast kernel is incorrect, the tiled kernel computes the product
--EXTENSIONS--
opencl
ffi
--SKIPIF--
<?php

require __DIR__ . '/matmul.inc';

skip_without_library('CLBlast');
skip_with_float_tensor_cores();
skip_without('double_fp_config', 'doubles');
skip_on_oclgrind('is too slow for a large product');
?>
--FILE--
<?php

require __DIR__ . '/matmul.inc';
require __DIR__ . '/../../faults/faults.inc';

// Sets CLBlast's tuning parameters for the fault ICD's device
function override_parameters($kernel, $bits, $parameters)
{
    static $library = null;
    $library ??= FFI::cdef('
        int clGetPlatformIDs(unsigned, void **, void *);
        int clGetDeviceIDs(void *, uint64_t, unsigned, void **, void *);
        int CLBlastOverrideParameters(void *, const char *, int, size_t, char **, size_t *);', 'libclblast.so.1');
    $handles = $library->new('void *[1]');
    $library->clGetPlatformIDs(1, $handles, null);
    $library->clGetDeviceIDs($handles[0], CL_DEVICE_TYPE_ALL, 1, $handles, null);

    [$strings, $names, $values] = array_map($library->new(...), ['char[16][32]', 'char *[16]', 'size_t[16]']);
    foreach (array_keys($parameters) as $i => $name) {
        FFI::memcpy($strings[$i], $name, strlen($name));
        $names[$i] = FFI::addr($strings[$i][0]);
        $values[$i] = $parameters[$name];
    }
    $status = $library->CLBlastOverrideParameters($handles[0], $kernel, $bits, count($parameters), $names, $values);
    $status === 0 || die("CLBlastOverrideParameters() returned $status\n");
}

use_fault_icd(gpu: true);
get_device();

// Before CLBlast 1.6.3, the float parameters leave half of the result unwritten, and the double parameters write past
// its end
foreach (['float' => [32, 32, 16], 'double' => [64, 16, 32]] as $type => [$bits, $tile_rows, $tile_columns]) {
    override_parameters('GemmRoutine', $bits, ['XGEMM_MIN_INDIRECT_SIZE' => 128]);
    override_parameters('Xgemm', $bits, [
        'GEMMK' => 1, 'KREG' => 2, 'KWG' => 1, 'KWI' => 1, 'MWG' => $tile_rows, 'NWG' => $tile_columns,
        'MDIMA' => 4, 'MDIMC' => 4, 'NDIMB' => 4, 'NDIMC' => 4,
        'SA' => 0, 'SB' => 0, 'STRM' => 0, 'STRN' => 0, 'VWM' => 1, 'VWN' => 1,
    ]);
    [$a, $b] = [create_operand([1260, 771], $type), create_operand([771, 1255], $type)];
    check_large_product("first $type", $a, $b);
    check_large_product("second $type", $a, $b);
}
?>
--EXPECT--
first float: [1260,1255]
second float: [1260,1255]
first double: [1260,1255]
second double: [1260,1255]
