<?php

// Returns bench/scale.cl, built.

declare(strict_types=1);

$source = (string) file_get_contents(__DIR__ . '/../scale.cl');
$program = cl_create_program_with_source(cl_get_default_context(), $source);
cl_build_program($program);

return $program;
