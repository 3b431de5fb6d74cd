--TEST--
Random calls with shared OpenGL objects and injected driver failures match the model or throw
--EXTENSIONS--
opencl
ffi
--SKIPIF--
<?php

require __DIR__ . '/../gl/gl.inc';

skip_without_gl();
?>
--FILE--
<?php

require __DIR__ . '/bootstrap.inc';
require __DIR__ . '/../gl/gl.inc';

use_fault_icd(gl_sharing: true);
create_gl_context();
$gl_names = [
    'buffer' => create_gl_buffer(str_repeat('a', 256)),
    'texture' => create_gl_texture(GL_TEXTURE_2D, [8, 6], 2),
    'renderbuffer' => create_gl_renderbuffer(4, 3),
];
(new OpenCL\Tests\Fuzz\Fuzzer(injects_faults: true, gl_names: $gl_names))->run(seed: 2001, call_count: 4000);
?>
--EXPECTF--
%AMade %d calls, of which %d succeeded, and compared %d bytes
