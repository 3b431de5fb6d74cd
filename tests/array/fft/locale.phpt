--TEST--
A locale with a decimal comma does not reach the kernels, and stays set
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fft.inc';
OpenCL\Tests\Arrays\skip_without_vkfft();
if (!shell_exec('command -v localedef') || !is_dir('/usr/share/i18n/charmaps')) {
    die('skip localedef or its character maps are not installed');
}
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/fft.inc';

$directory = sys_get_temp_dir() . '/opencl-locale-' . getmypid();
mkdir($directory);
file_put_contents("$directory/source", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
// -c accepts a source without the other categories
exec(sprintf('localedef -c -i %1$s/source %1$s/comma 2>&1', escapeshellarg($directory)));
putenv("LOCPATH=$directory");
setlocale(LC_NUMERIC, 'comma');

printf("%.1f\n", 0.5);
echo check_transform('fft', 210, row_count: 11), "\n";
printf("%.1f\n", 0.5);
exec('rm -r ' . escapeshellarg($directory));
?>
--EXPECT--
0,5
correct
0,5
