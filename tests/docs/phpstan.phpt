--TEST--
The PHPStan extension, set up as in docs/editors.md, narrows products, reductions and subscripts
--SKIPIF--
<?php

if (!is_file(__DIR__ . '/../../.tools/phpstan/vendor/bin/phpstan')) {
    die('skip PHPStan is not installed in .tools/phpstan; scripts/lint phpstan does that');
}
?>
--FILE--
<?php

// The system's PHP with its php.ini, since PHPStan needs phar and tokenizer
$command = [
    '.tools/phpstan/vendor/bin/phpstan', 'analyse', '--level=8', '--no-progress', '--error-format=raw',
    '--configuration=scripts/phpstan/extension.neon', '--autoload-file=scripts/phpstan/ArrayOperators.php',
    'tests/docs/phpstan.inc',
];
$descriptors = [1 => ['pipe', 'w'], 2 => ['pipe', 'w']];
$process = proc_open($command, $descriptors, $pipes, dirname(__DIR__, 2), ['PATH' => '/usr/local/bin:/usr/bin']);
echo stream_get_contents($pipes[1]);
$diagnostics = stream_get_contents($pipes[2]);
echo proc_close($process) === 0 ? 'No errors' : $diagnostics;
?>
--EXPECT--
No errors
