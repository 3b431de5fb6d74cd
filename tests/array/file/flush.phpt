--TEST--
toNpy() flushes once, after the last byte, and throws if that fails; a wrapper needs no stream_flush()
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;
use OpenCL\Tests\Pipe;

require __DIR__ . '/file.inc';

register_pipe();
stream_wrapper_register('upload', get_class(new class {
    public $context;
    private $buffer = '';

    // phpcs:disable PSR1.Methods.CamelCapsMethodName
    public function stream_open()
    {
        return true;
    }

    public function stream_write($bytes)
    {
        $this->buffer .= $bytes;
        return strlen($bytes);
    }

    public function stream_flush()
    {
        return $GLOBALS['on_flush']($this->buffer);
    }
}));

$array = DeviceArray::from([1, 2, 3], 'uchar');
$filter = 'php://filter/write=convert.base64-encode/resource=';
$array->toNpy('pipe://');
$expected = Pipe::$contents;
$array->toNpy("{$filter}pipe://");
print_json([strlen($expected), Pipe::$contents === base64_encode($expected)]);

$on_flush = function ($bytes) use (&$uploads) {
    $uploads[] = $bytes;
    return true;
};
$array->toNpy('upload://');
$array->toNpy("{$filter}upload://");
print_json($uploads === [$expected, base64_encode($expected)]);

foreach ([fn () => false, fn () => throw new LogicException('quota exceeded')] as $on_flush) {
    print_exception(fn () => $array->toNpy('upload://'));
}
?>
--EXPECT--
[131,true]
true
RuntimeException: Cannot save "upload://": the stream failed to flush
LogicException: quota exceeded
