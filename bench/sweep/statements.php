<?php

// The cl_* calls and HostArray conversions, by group: label, PHP code, Python code ('' for none), and the names of two
// variables whose bytes must be equal afterwards. Each worker creates the variables that the code uses.
//
// $n random elements of $type, $size bytes in $height rows of $width, are in $bytes, $host, $other, $pinned,
// $buffer, $image and $svm, and without their alpha in $opaque and $gd. $list has them as values, and so have $keyed,
// $gaps (a third of the keys missing, at random), $strings, $doubles (a HostArray) and $json.
// $toHost, $toPinned, $toBuffer, $toImage and $toSvm start as zeros. $spaced, $spacedBuffer and $toSpaced have a row of
// zeros after each row. $value and $pattern are the last element, which $filled repeats.

declare(strict_types=1);

$defineCall = static fn (string $name, string $arguments, string $python, string $check, string $suffix = ''): array
    => ["`cl_enqueue_$name()`$suffix", "cl_enqueue_$name(\$queue, $arguments)", $python, $check];
$defineConversion = static fn (string $php, string $python, string $expected = 'bytes'): array
    => ['`' . str_replace('HostArray::', '', $php) . '`', "\$result = $php", $python === '' ? '' : "result = $python",
        "result $expected"];
$copy = static fn (string $arguments): string => "cl.enqueue_copy(queue, $arguments)";
$rectangle = '[0, 0], [0, 0], [$pitch, $height]';
$region = 'region=(pitch, height)';
$hostRectangle = "buffer_origin=(0, 0), host_origin=(0, 0), $region, buffer_pitches=(2 * pitch,)";
$pixels = 'origin=(0, 0), region=(width, height)';

return [
    'transfers' => [
        $defineCall('write_buffer', '$toBuffer, $host', $copy('toBuffer, host'), 'toBuffer bytes'),
        $defineCall('read_buffer', '$buffer, $toHost', $copy('toHost, buffer'), 'toHost bytes'),
        $defineCall('copy_buffer', '$buffer, $toBuffer', $copy('toBuffer, buffer'), 'toBuffer bytes'),
    ],
    'buffers' => [
        $defineCall('write_buffer', '$toBuffer, $bytes', $copy('toBuffer, bytes'), 'toBuffer bytes', ', a string'),
        $defineCall('write_buffer', '$toBuffer, $pinned', $copy('toBuffer, pinned'), 'toBuffer bytes', ', pinned'),
        $defineCall('read_buffer', '$buffer, $toPinned', $copy('toPinned, buffer'), 'toPinned bytes', ', pinned'),
        ['`cl_enqueue_write_buffer()`, not blocking, and a read',
            'cl_enqueue_write_buffer($queue, $toBuffer, $host, blocking: false);'
                . ' cl_enqueue_read_buffer($queue, $toBuffer, $toHost)',
            "event = {$copy('toBuffer, host, is_blocking=False')}; {$copy('toHost, toBuffer')}", 'toHost bytes'],
        $defineCall(
            'fill_buffer',
            '$toBuffer, $pattern',
            'cl.enqueue_fill_buffer(queue, toBuffer, pattern, 0, size)',
            'toBuffer filled'
        ),
        $defineCall(
            'write_buffer_rect',
            "\$toSpaced, \$host, $rectangle, 2 * \$pitch",
            $copy("toSpaced, host, $hostRectangle"),
            'toSpaced spaced'
        ),
        $defineCall(
            'read_buffer_rect',
            "\$spacedBuffer, \$toHost, $rectangle, 2 * \$pitch",
            $copy("toHost, spacedBuffer, $hostRectangle"),
            'toHost bytes'
        ),
        $defineCall(
            'copy_buffer_rect',
            "\$spacedBuffer, \$toBuffer, $rectangle, 2 * \$pitch",
            $copy("toBuffer, spacedBuffer, src_origin=(0, 0), dst_origin=(0, 0), $region, src_pitches=(2 * pitch,)"),
            'toBuffer bytes'
        ),
        ['`cl_enqueue_map_buffer()` and unmap',
            '$mapped = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ, $type); $result = $mapped[$n - 1];'
                . ' cl_enqueue_unmap_mem_object($queue, $mapped)',
            'mapped, _ = cl.enqueue_map_buffer(queue, buffer, READ, 0, (n,), dtype); result = mapped[-1];'
                . ' mapped.base.release(queue)', 'result pattern'],
        $defineCall(
            'migrate_mem_objects',
            '[$buffer]',
            'cl.enqueue_migrate_mem_objects(queue, [buffer])',
            'buffer bytes'
        ),
        ['`cl_create_buffer()` with data', '$result = cl_create_buffer($context, CL_MEM_READ_WRITE, data: $host)',
            'result = cl.Buffer(context, COPIED, hostbuf=host)', 'result bytes'],
        ['`cl_create_buffer()`, zeros', '$result = cl_create_buffer($context, CL_MEM_READ_WRITE, $size)',
            'result = cl.Buffer(context, 0, size); cl.enqueue_fill_buffer(queue, result, zero, 0, size).wait()',
            'result zeros'],
    ],
    'launches' => [
        ['`cl_enqueue_nd_range_kernel()`',
            'cl_set_kernel_args($kernel, $toBuffer, $buffer, 1.0, $n); cl_enqueue_nd_range_kernel($queue, $kernel, $n)',
            'kernel(queue, (n,), None, toBuffer, buffer, 1.0, n)', 'toBuffer bytes'],
        ['`cl_enqueue_nd_range_kernel()` in groups, and a wait',
            'cl_set_kernel_args($kernel, $toBuffer, $buffer, 1.0, $n);'
                . ' cl_wait_for_events([cl_enqueue_nd_range_kernel($queue, $kernel, $n + 63 & ~63, 64)])',
            'kernel(queue, (n + 63 & ~63,), (64,), toBuffer, buffer, 1.0, n).wait()', 'toBuffer bytes'],
    ],
    'images' => [
        $defineCall('write_image', '$toImage, $host', $copy("toImage, host, $pixels"), 'toImage bytes'),
        $defineCall('read_image', '$image, $toHost', $copy("toHost, image, $pixels"), 'toHost bytes'),
        $defineCall(
            'fill_image',
            '$toImage, $value',
            'cl.enqueue_fill_image(queue, toImage, color, (0, 0), (width, height))',
            'toImage filled'
        ),
        $defineCall(
            'copy_image',
            '$image, $toImage',
            $copy('toImage, image, src_origin=(0, 0), dest_origin=(0, 0), region=(width, height)'),
            'toImage bytes'
        ),
        $defineCall(
            'copy_image_to_buffer',
            '$image, $toBuffer',
            $copy("toBuffer, image, offset=0, $pixels"),
            'toBuffer bytes'
        ),
        $defineCall(
            'copy_buffer_to_image',
            '$buffer, $toImage',
            $copy("toImage, buffer, offset=0, $pixels"),
            'toImage bytes'
        ),
        ['`cl_enqueue_map_image()` and unmap',
            '$mapped = cl_enqueue_map_image($queue, $image, CL_MAP_READ, $type, row_pitch: $rowPitch);'
                . ' $result = $mapped[($height - 1) * $rowPitch / 4 + $width - 1];'
                . ' cl_enqueue_unmap_mem_object($queue, $mapped)',
            'mapped, _, row_pitch, _ = cl.enqueue_map_image(queue, image, READ, (0, 0),'
                . ' (width, height), (1,), dtype.base);'
                . ' result = ctypes.string_at(mapped.ctypes.data + (height - 1) * row_pitch + pitch - 4, 4);'
                . ' mapped.base.release(queue)', 'result pattern'],
    ],
    'svm' => [
        $defineCall('svm_memcpy', '$toSvm, $host', $copy('toSvm, host'), 'toSvm bytes', ', up'),
        $defineCall('svm_memcpy', '$toHost, $svm', $copy('toHost, svm'), 'toHost bytes', ', down'),
        $defineCall(
            'svm_mem_fill',
            '$toSvm, $pattern',
            'cl.enqueue_svm_memfill(queue, toSvm, pattern)',
            'toSvm filled'
        ),
        $defineCall('svm_migrate_mem', '[$svm]', 'cl.enqueue_svm_migrate_mem(queue, [svm], 0)', 'svm bytes'),
        ['`cl_enqueue_svm_map()` and unmap',
            'cl_enqueue_svm_map($queue, CL_MAP_READ, $svm); $result = $svm[$n - 1]; cl_enqueue_svm_unmap($queue, $svm)',
            "with svm.map_ro(queue) as mapped: result = mapped[-1]", 'result pattern'],
    ],

    'values' => [
        $defineConversion('HostArray::from($list, $type)', 'from_list(list)'),
        $defineConversion('$host->toArray()', 'to_list(host)'),
    ],
    'keys' => [
        $defineConversion('HostArray::from($keyed, $type)', 'from_list(keyed.values())'),
        $defineConversion('HostArray::from($gaps, $type)', 'from_list(gaps.values())'),
    ],
    'text' => [
        $defineConversion('HostArray::from($strings, $type)', 'np.fromiter(map(parse, strings), dtype, n)'),
    ],
    'iterables' => [
        ['`from($generator, $type)`', '$result = HostArray::from((fn () => yield from $list)(), $type)',
            'result = np.fromiter((x for x in list), dtype)', 'result bytes'],
        $defineConversion('HostArray::from($doubles, $type)', 'doubles.astype(dtype)'),
    ],
    'json' => [
        $defineConversion('json_encode($host)', 'json.dumps(host.tolist())', 'json'),
    ],
    'elements' => [
        ['`foreach`', 'foreach ($host as $result);', 'for result in view: pass', 'result pattern'],
        ['`$host[$i]`', 'for ($i = 0; $i < $n; $i++) $result = $host[$i]', 'for i in range(n): result = view[i]',
            'result pattern'],
        ['`$host[$i] = $value`', 'for ($i = 0; $i < $n; $i++) $toHost[$i] = $value',
            "target = as_view(toHost)\nfor i in range(n): target[i] = value", 'toHost filled'],
    ],
    'memory' => [
        $defineConversion('new HostArray($n, $type)', 'np.zeros(n, dtype)', 'zeros'),
        $defineConversion('HostArray::fromBytes($bytes, $type)', 'np.frombuffer(bytes, dtype).copy()'),
        $defineConversion('$host->toBytes()', 'host.tobytes()'),
        $defineConversion('clone $host', 'host.copy()'),
        ['`$host->fill($value)`', '$toHost->fill($value)', 'toHost[:] = value', 'toHost filled'],
        $defineConversion('unserialize(serialize($host))', 'pickle.loads(pickle.dumps(host, 5))'),
        ['`$host == $other`', '$result = $host == $other ? $host : null',
            'result = host if (host == other).all() else None', 'result bytes'],
    ],
    'gd' => [
        $defineConversion('HostArray::fromGd($gd)', '', 'opaque'),
        $defineConversion('$opaque->toGd($width)', '', 'opaque'),
    ],
];
