<?php

// PHPStan analyzes this file, and reports each assertType() that does not hold.

use OpenCL\DeviceArray;

use function PHPStan\Testing\assertType;

/** @param DeviceArray<2, 'half'> $declared */
function check_types(DeviceArray $unknown, DeviceArray $declared, int $length, bool $flag): void
{
    $matrix = DeviceArray::normal([$length, 3], 'float');
    $vector = DeviceArray::zeros(type: 'float', shape: $length);

    assertType("OpenCL\DeviceArray<2, 'float'>", (2 * $matrix + $vector)->exp()->transpose()->compute());
    assertType("OpenCL\DeviceArray<2, 'float'>", $matrix->matmul($matrix));
    assertType("OpenCL\DeviceArray<1, 'float'>", -$vector->matmul($matrix));
    assertType('OpenCL\DeviceArray', ~$unknown);
    assertType('OpenCL\DeviceArray', $unknown->matmul($declared));
    assertType('OpenCL\DeviceArray', $unknown->reshape([-1, 3])->dot($unknown));
    assertType('float', $vector->dot($vector));

    assertType('(bool|float|int|OpenCL\DeviceArray|string)', $unknown->matmul($vector));
    assertType(
        '(bool|float|int|OpenCL\DeviceArray|string)',
        ($flag ? $matrix : $vector)->matmul($vector),
    );
    assertType(
        '(bool|float|int|OpenCL\DeviceArray|string)',
        ($flag ? $matrix : $unknown)->matmul($vector),
    );
    assertType('(float|int|OpenCL\DeviceArray)', 2 * $unknown->matmul($unknown));
    assertType('OpenCL\DeviceArray', $unknown->matmul($unknown) + $vector);

    assertType('float', $declared->sum());
    assertType('float', $matrix['1:']->max(skipNan: true));
    assertType('int', $unknown->astype('bool')->sum());
    assertType('bool', $unknown->astype('bool')->max());
    assertType('int', $unknown->astype('uchar')->min());
    assertType('int|string', $unknown->astype('uchar')->sum());
    assertType('(float|int|OpenCL\DeviceArray|string)', ($unknown->astype('int') / 2)->sum());
    assertType('OpenCL\DeviceArray', $matrix->sum(0));
    assertType('OpenCL\DeviceArray', $matrix->sum(keepDims: true));

    assertType('OpenCL\DeviceArray', $unknown[[$length, '1:']]);
    assertType('OpenCL\DeviceArray', $unknown[$unknown->gt(0)]);
    assertType('mixed', $unknown['1, 2']);
}
