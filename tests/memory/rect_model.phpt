--TEST--
Random rectangle transfers match a reference loop in PHP, and memory that is one byte too small is rejected
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();

// Returns an origin, the pitches to pass, and the offset of each byte of the region
function generate_layout($region)
{
    $origin = [mt_rand(0, 3), mt_rand(0, 2), mt_rand(0, 2)];
    $row_argument = mt_rand(0, 2) ? $region[0] + mt_rand(0, 5) : 0;
    $row_pitch = $row_argument ?: $region[0];
    $slice_argument = mt_rand(0, 2) ? $row_pitch * ($region[1] + mt_rand(0, 2)) : 0;
    $slice_pitch = $slice_argument ?: $row_pitch * $region[1];
    foreach (range($origin[2], $origin[2] + $region[2] - 1) as $z) {
        foreach (range($origin[1], $origin[1] + $region[1] - 1) as $y) {
            foreach (range($origin[0], $origin[0] + $region[0] - 1) as $x) {
                $offsets[] = $z * $slice_pitch + $y * $row_pitch + $x;
            }
        }
    }
    return [$origin, [$row_argument, $slice_argument], $offsets];
}

function generate_bytes($count)
{
    return array_map(fn () => mt_rand(0, 255), range(1, $count));
}

// Each function returns the bytes of $target after the transfer
$transfers = [
    'write' => function ($source, $target, $source_origin, $target_origin, $region, $from_pitches, $to_pitches) use ($queue) {
        $buffer = create_buffer($target, 'uchar');
        $data = pack('C*', ...$source);
        cl_enqueue_write_buffer_rect($queue, $buffer, $data, $target_origin, $source_origin, $region, ...$to_pitches, ...$from_pitches);
        return read_buffer($buffer, 'uchar');
    },
    'read' => function ($source, $target, $source_origin, $target_origin, $region, $from_pitches, $to_pitches) use ($queue) {
        $buffer = create_buffer($source, 'uchar');
        $host_array = HostArray::from($target, 'uchar');
        cl_enqueue_read_buffer_rect($queue, $buffer, $host_array, $source_origin, $target_origin, $region, ...$from_pitches, ...$to_pitches);
        return $host_array->toArray();
    },
    'copy' => function ($source, $target, $source_origin, $target_origin, $region, $from_pitches, $to_pitches) use ($queue) {
        [$first, $second] = [create_buffer($source, 'uchar'), create_buffer($target, 'uchar')];
        cl_enqueue_copy_buffer_rect($queue, $first, $second, $source_origin, $target_origin, $region, ...$from_pitches, ...$to_pitches);
        return read_buffer($second, 'uchar');
    },
];

mt_srand(1);
foreach ($transfers as $name => $transfer) {
    $pass_count = $rejected_count = 0;
    for ($iteration = 0; $iteration < 100; $iteration++) {
        $region = [mt_rand(2, 6), mt_rand(1, 4), mt_rand(1, 3)];
        [$source_origin, $from_pitches, $from_offsets] = generate_layout($region);
        [$target_origin, $to_pitches, $to_offsets] = generate_layout($region);
        $source = generate_bytes(max($from_offsets) + 1);
        $expected = $target = generate_bytes(max($to_offsets) + 1);
        foreach ($from_offsets as $i => $offset) {
            $expected[$to_offsets[$i]] = $source[$offset];
        }

        $layout_arguments = [$source_origin, $target_origin, $region, $from_pitches, $to_pitches];
        $pass_count += $transfer($source, $target, ...$layout_arguments) === $expected;
        foreach ([[array_slice($source, 1), $target], [$source, array_slice($target, 1)]] as $truncated) {
            try {
                $transfer(...$truncated, ...$layout_arguments);
            } catch (ValueError) {
                $rejected_count++;
            }
        }
    }
    echo "$name: $pass_count passed, $rejected_count rejected\n";
}
?>
--EXPECT--
write: 100 passed, 200 rejected
read: 100 passed, 200 rejected
copy: 100 passed, 200 rejected
