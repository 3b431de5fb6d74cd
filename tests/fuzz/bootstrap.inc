<?php

// Loads the fuzzers; see Fuzzer.inc and ArrayFuzzer.inc.

require_once __DIR__ . '/../support.inc';
require_once __DIR__ . '/../program/spirv.inc';
require_once __DIR__ . '/format.inc';

spl_autoload_register(function (string $class): void {
    if (str_starts_with($class, 'OpenCL\\Tests\\Fuzz\\')) {
        require __DIR__ . '/' . substr(strrchr($class, '\\'), 1) . '.inc';
    }
});

// PoCL would otherwise recompile a kernel for each new work-group size
putenv('POCL_WORK_GROUP_SPECIALIZATION=0');
