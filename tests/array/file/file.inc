<?php

require_once __DIR__ . '/../../python.inc';
require_once __DIR__ . '/../../support.inc';

// Changes to a new empty directory, which is deleted at shutdown
function enter_temporary_directory()
{
    $directory = sys_get_temp_dir() . '/opencl-files-' . bin2hex(random_bytes(6));
    mkdir($directory);
    chdir($directory);
    register_shutdown_function(fn () => exec('rm -rf ' . escapeshellarg($directory)));
    return getcwd();
}

function print_directory($directory = '.')
{
    print_json(array_slice(scandir($directory), 2));
}

function create_npy($header, $elements = '')
{
    return "\x93NUMPY\1\0" . pack('v', strlen($header)) . $header . $elements;
}

function format_npy_header($descr, $shape)
{
    return "{'descr': '$descr', 'fortran_order': False, 'shape': $shape, }\n";
}

function print_array($array)
{
    echo "$array->type ", json_encode($array->shape), ' ';
    print_json($array);
}

function register_pipe()
{
    require __DIR__ . '/Pipe.inc';
    stream_wrapper_register('pipe', OpenCL\Tests\Pipe::class);
}

// `$header` is JSON text, or an array to encode
function create_safetensors($header, $data = '')
{
    $text = is_string($header) ? $header : json_encode($header);
    return pack('P', strlen($text)) . $text . $data;
}

function describe_tensor($dtype, $shape, $begin, $end)
{
    return ['dtype' => $dtype, 'shape' => $shape, 'data_offsets' => [$begin, $end]];
}

function print_named_arrays($arrays)
{
    foreach ($arrays as $name => $array) {
        echo json_encode($name, JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES), ': ';
        print_array($array);
    }
}

function get_allocated_bytes()
{
    return OpenCL\DeviceArray::getStatistics()['allocated_bytes'];
}

function mutate_string($text, $random, $tokens)
{
    $pick = fn ($list) => $list[$random->getInt(0, count($list) - 1)];
    $offset = $random->getInt(0, strlen($text));
    return match ($random->getInt(0, 9)) {
        0 => substr($text, 0, $offset),
        1 => substr_replace($text, substr($text, $random->getInt(0, $offset), 20), $offset, 0),
        2, 3 => substr_replace($text, $random->getBytes(1), $offset, 1),
        4 => substr_replace($text, '', $offset, $random->getInt(1, 4)),
        default => substr_replace($text, $pick($tokens), $offset, $random->getInt(0, 1)),
    };
}

// `$members` has the contents of each name. `$configure` receives the ZipArchive.
function create_zip($members, $method = ZipArchive::CM_DEFLATE, $configure = null)
{
    $zip = new ZipArchive();
    $zip->open('archive.zip', ZipArchive::CREATE | ZipArchive::OVERWRITE);
    foreach ($members as $name => $contents) {
        $zip->addFromString($name, $contents);
        $zip->setCompressionName($name, $method);
        $zip->setMtimeName($name, 1000000000);
    }
    if ($configure !== null) {
        $configure($zip);
    }
    $zip->close();
    return file_get_contents('archive.zip');
}
