<?php

// Passes each scalar and its five vectors to a kernel that writes them back, by position and then by name.
// $limits maps each type to its minimum and maximum, which are the first and last value.
function check_argument_types($limits, $preamble = '')
{
    $widths = ['', 2, 3, 4, 8, 16];
    $source = "$preamble\n";
    foreach (array_keys($limits) as $type) {
        $parameters = implode(', ', array_map(fn ($width) => "$type$width v$width", $widths));
        $source .= "kernel void echo_$type(global $type *out, $parameters) {
            *out = v;
            vstore2(v2, 0, out + 1);
            vstore3(v3, 0, out + 3);
            vstore4(v4, 0, out + 6);
            vstore8(v8, 0, out + 10);
            vstore16(v16, 0, out + 18);
        }\n";
    }
    // On a CPU without AVX-512, PoCL prints a warning count for the widest vectors to stderr
    $kernels = build_kernels($source, '-w');

    foreach ($limits as $type => [$minimum, $maximum]) {
        $kernel = $kernels["echo_$type"];
        $inner_values = array_map(fn ($number) => is_float($minimum) ? $number + 0.5 : $number, range(1, 32));
        $values = [$minimum, ...$inner_values, $maximum];
        cl_set_kernel_args($kernel, null, ...array_values(split_into_named_arguments($values)));
        $matches = [run_kernel($kernel, $type, 34) === $values];

        $values = array_reverse($values);
        cl_set_kernel_args($kernel, ...array_reverse(split_into_named_arguments($values)));
        $matches[] = run_kernel($kernel, $type, 34) === $values;
        echo $type, ' ';
        print_json($matches);
    }
}

function split_into_named_arguments($values)
{
    $arguments = ['v' => array_shift($values)];
    foreach ([2, 3, 4, 8, 16] as $width) {
        $arguments["v$width"] = array_splice($values, 0, $width);
    }
    return $arguments;
}
