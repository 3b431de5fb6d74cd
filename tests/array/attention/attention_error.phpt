--TEST--
attention() rejects shapes that do not match, integer masks and arrays of different contexts
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/attention.inc';

function print_attention_error(...$operands)
{
    $convert = fn ($operand) => is_array($operand) ? DeviceArray::zeros($operand, 'float') : $operand;
    print_exception(fn () => DeviceArray::attention(...array_map($convert, $operands)));
}

print_attention_error([4], [5, 4], [5, 6]);
print_attention_error([3, 4], [5, 7], [5, 6]);
print_attention_error([3, 4], [5, 4], [7, 6]);
print_attention_error([8, 3, 4], [2, 5, 4], [2, 5, 6]);
print_attention_error([3, 4], [2, 5, 4], [3, 5, 6]);
print_attention_error([3, 4], [5, 4], [5, 6], [5, 3]);
print_attention_error([3, 4], [5, 4], [5, 6], [2, 3, 5]);
print_attention_error([3, 4], [5, 4], [5, 6], DeviceArray::zeros(5, 'int'));

$queue = cl_create_command_queue(cl_create_context(get_device()));
print_attention_error([3, 4], [5, 4], DeviceArray::zeros([5, 6], 'float', $queue));
print_attention_error([3, 4], [5, 4], [5, 6], DeviceArray::zeros(5, 'bool', $queue));
?>
--EXPECT--
ValueError: Cannot compute attention for the query [4], the key [5, 4] and the value [5, 6]: each must have at least two axes
ValueError: Cannot compute attention for the query [3, 4], the key [5, 7] and the value [5, 6]: the last axes of the query and the key must match
ValueError: Cannot compute attention for the query [3, 4], the key [5, 4] and the value [7, 6]: the key and the value must have the same number of rows
ValueError: Cannot compute attention for the query [8, 3, 4], the key [2, 5, 4] and the value [2, 5, 6]: the axes before the last two must broadcast
ValueError: Cannot compute attention for the query [3, 4], the key [2, 5, 4] and the value [3, 5, 6]: the axes before the last two must broadcast
ValueError: Cannot broadcast the mask [5, 3] to the attention scores [3, 5]
ValueError: Cannot broadcast the mask [2, 3, 5] to the attention scores [3, 5]
TypeError: Cannot use int values as an attention mask; convert them with astype('bool') to select keys, or with astype('float') to add them to the scores
ValueError: Cannot mix arrays of different contexts; move one with to()
ValueError: Cannot mix arrays of different contexts; move one with to()
