--TEST--
The properties are read-only, and only the factory methods create arrays
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

// Prints only a keyword of the message, since the wording differs between PHP versions
function print_error_keyword($action)
{
    try {
        $action(DeviceArray::from([1, 2], 'int'));
        echo "nothing was thrown\n";
    } catch (\Throwable $error) {
        echo preg_match('/readonly|dynamic|allowed|internal class/', $error->getMessage(), $keyword) ? $keyword[0] : $error, "\n";
    }
}

print_error_keyword(fn ($a) => $a->shape = [1]);
print_error_keyword(fn ($a) => $a->shape[0] = 1);
print_error_keyword(fn ($a) => $a->type .= '4');
print_error_keyword(fn ($a) => $alias = &$a->shape);
print_error_keyword(fn ($a) => sort($a->shape));
print_error_keyword(fn ($a) => (new \ReflectionProperty($a, 'type'))->setValue($a, 'long'));
print_error_keyword(function ($a) {
    unset($a->queue);
});
print_error_keyword(fn ($a) => $a->length = 2);
print_error_keyword(fn ($a) => serialize($a));
print_error_keyword(fn () => unserialize('O:18:"OpenCL\DeviceArray":0:{}'));
print_error_keyword(fn ($a) => (new \ReflectionClass($a))->newInstanceWithoutConstructor());

echo "PHP sets the properties of a stream's wrapper or filter before it constructs one\n";
stream_wrapper_register('array', DeviceArray::class);
print_error_keyword(fn () => @fopen('array://', 'r'));
stream_filter_register('array', DeviceArray::class);
print_error_keyword(fn () => @stream_filter_append(fopen('php://memory', 'r'), 'array') ?: throw new \Error('not allowed'));
?>
--EXPECT--
readonly
readonly
readonly
readonly
readonly
readonly
readonly
dynamic
allowed
allowed
internal class
PHP sets the properties of a stream's wrapper or filter before it constructs one
dynamic
dynamic
