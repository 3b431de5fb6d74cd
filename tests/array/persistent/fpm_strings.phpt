--TEST--
persistent() keeps strings beside its arrays across requests, in their order, and copies them to each caller
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../fpm/fpm.inc';

skip_without_fpm();
?>
--FILE--
<?php

require __DIR__ . '/../../fpm/fpm.inc';

$server = start_fpm(['auto_prepend_file' => __DIR__ . '/persistent.inc']);
$load = <<<'PHP'
    use OpenCL\DeviceArray;
    $values = DeviceArray::persistent('labeled', function () {
        echo 'creating ';
        $bytes = str_repeat("a\0", 2);
        return ['literal' => 'text', 'rows' => DeviceArray::from([1, 2], 'int'), 7 => &$bytes, '' => ''];
    });
    PHP;

echo $server->run($load . '$values[7][0] = "b"; $values["literal"] .= "s"; print_json($values);');
echo $server->run($load . 'print_json($values);');
echo $server->run($load . 'DeviceArray::forget("labeled"); print_json($values);');
echo $server->run($load . 'print_json(DeviceArray::persistent("strings", fn () => ["only"]));');
?>
--EXPECT--
creating {"literal":"texts","rows":[1,2],"7":"b\u0000a\u0000","":""}
{"literal":"text","rows":[1,2],"7":"a\u0000a\u0000","":""}
{"literal":"text","rows":[1,2],"7":"a\u0000a\u0000","":""}
creating ["only"]
