<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

const MIB = 1 << 20;

function get_statistic($name)
{
    return DeviceArray::getStatistics()[$name];
}

function get_used_bytes()
{
    return get_statistic('allocated_bytes') - get_statistic('idle_bytes');
}

function print_at_most($name, $limit, $actual)
{
    echo "$name: ", $actual <= $limit ? 'ok' : "$actual exceeds $limit", "\n";
}

// Uploads a matrix of 1 KiB rows whose elements all equal $value
function upload_matrix($row_count, $value)
{
    $elements = OpenCL\HostArray::fromBytes(str_repeat(pack('l', $value), $row_count * 256), 'int');
    return DeviceArray::from($elements)->reshape([$row_count, 256]);
}
