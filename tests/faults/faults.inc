<?php

/*
 * Runs tests on the fault ICD in icd/, which wraps the first installed driver that has a device. It prints a line that
 * starts with "Fault ICD:" for a misuse, and at exit for each leak.
 *
 * Each setting is an environment variable, FAULT_ and its name in upper case:
 *   call             fails the Nth call, once; retains and releases are not counted
 *   only             with `call`, fails the first call of this name from the Nth on
 *   code             the error of that call, by default CL_OUT_OF_HOST_MEMORY
 *   device           a device fault at the Nth call: work on the contexts created before that call fails
 *   memory           fails allocations above this total of bytes
 *   opencl_1_1       with `second_platform`, reports the second device as a GPU with OpenCL 1.1
 *   opencl_1_2       reports OpenCL 1.2
 *   driver_version   reports this number as the driver's version
 *   no_arg_info      hides kernel argument info
 *   no_double        hides doubles, and makes kernels that use them fail to build
 *   no_compiler      fails the creation of a program from source, with CL_COMPILER_NOT_AVAILABLE
 *   coarse_svm       hides fine-grained shared virtual memory
 *   group_size       the maximum work-group size
 *   gpu, cpu         reports that device type
 *   built_in         offers the built-in kernel add(a, b, sum), of chars
 *   nvidia           imitates the driver quirks in icd/nvidia.c
 *   gl_sharing       offers cl_khr_gl_sharing for the current EGL context, by copying; see icd/gl_sharing.c
 *   command_buffer_revision
 *                    reports this number as the version of cl_khr_command_buffer, if the driver has it
 *   defer_reads      a non-blocking read of a buffer reaches host memory only at the next wait
 *   second_platform  adds a platform whose device supports only info queries
 *   verbose          prints the name of the failed call, and the number of calls at exit
 * A context's callback receives the name of each of its calls that the ICD fails.
 */

require_once __DIR__ . '/../support.inc';

// Compiles the ICD if necessary, and returns the directory of its .icd file
function build_fault_icd()
{
    $sources = glob(__DIR__ . '/icd/*.[ch]');
    // The hash includes __DIR__, since the .icd file contains an absolute path
    $version = md5(__DIR__ . implode(array_map('md5_file', $sources)));
    $directory = dirname(__DIR__, 2) . "/.tools/fault-icd/$version";
    if (!is_file("$directory/fault.icd")) {
        // Tests run concurrently, so each file is created by an atomic rename
        @mkdir($directory, recursive: true);
        $temporary_path = "$directory/" . getmypid();
        $files = implode(' ', array_map('escapeshellarg', [$temporary_path, ...preg_grep('/\.c$/', $sources)]));
        $flags = '-shared -fPIC -O1 -g -fvisibility=hidden -D_GNU_SOURCE $(pkg-config --cflags OpenCL)';
        passthru("LD_PRELOAD= cc $flags -o $files -ldl -pthread 2>&1", $status);
        $status === 0 || die("The fault ICD did not compile\n");
        rename($temporary_path, "$directory/fault.so");
        file_put_contents($temporary_path, "$directory/fault.so\n");
        rename($temporary_path, "$directory/fault.icd");
    }
    return $directory;
}

function to_fault_variables($settings)
{
    $names = array_map(fn ($name) => 'FAULT_' . strtoupper($name), array_keys($settings));
    return array_combine($names, array_map('strval', $settings));
}

// Returns the environment variables that make a process load the fault ICD with `$settings`
function get_fault_environment(...$settings)
{
    $files = glob((getenv('OCL_ICD_VENDORS') ?: '/etc/OpenCL/vendors') . '/*.icd');
    $installed = [getenv('OCL_ICD_FILENAMES'), ...array_map(fn ($file) => trim(file_get_contents($file)), $files)];
    $directory = build_fault_icd();
    // An ICD loader reads either OCL_ICD_VENDORS or OCL_ICD_FILENAMES, or reads both and loads the library once
    return to_fault_variables($settings) + [
        'FAULT_DRIVERS' => getenv('FAULT_DRIVERS') ?: implode(':', array_filter($installed)),
        'OCL_ICD_VENDORS' => $directory,
        'OCL_ICD_FILENAMES' => "$directory/fault.so",
        'OCL_ICD_PLATFORM_SORT' => 'none',
    ];
}

// Makes this process load the fault ICD. Call before any OpenCL function.
function use_fault_icd(...$settings)
{
    foreach (get_fault_environment(...$settings) as $name => $value) {
        putenv("$name=$value");
    }
}

// Overrides `$settings` from the next driver call on, and discards earlier overrides
function set_faults(...$settings)
{
    file_put_contents(get_driver_state()['file'], http_build_query(to_fault_variables($settings), arg_separator: "\n"));
}

// Returns the number of `calls` so far, the allocated `bytes`, and the reference count of each kind, such as `mem`
function get_driver_state()
{
    return json_decode(cl_get_platform_info(cl_get_platform_ids()[0], CL_PLATFORM_PROFILE), true);
}

function fail_next_call($name = '', $code = CL_OUT_OF_HOST_MEMORY)
{
    set_faults(only: $name, code: $code, call: get_driver_state()['calls'] + 1);
}

function inject_device_fault()
{
    set_faults(device: get_driver_state()['calls'] + 1);
}

// Starts a PHP process with the same extensions on the fault ICD. `$output` receives a pipe of its stdout and stderr.
function start_on_fault_icd($arguments, $settings, &$output, $directory = null)
{
    $command = implode(' ', [
        'exec timeout -s KILL 120',
        escapeshellarg(PHP_BINARY),
        getenv('TEST_PHP_EXTRA_ARGS'),
        ...array_map('escapeshellarg', $arguments),
        '2>&1',
    ]);
    $environment = get_fault_environment(...$settings) + getenv();
    $process = proc_open($command, [1 => ['pipe', 'w']], $pipes, $directory, $environment);
    $output = $pipes[1];
    return $process;
}

// Runs a PHP process on the fault ICD, and returns its exit status and output
function run_on_fault_icd($arguments, $settings = [], $directory = null)
{
    $process = start_on_fault_icd($arguments, $settings, $output, $directory);
    $contents = stream_get_contents($output);
    return [proc_close($process), $contents];
}
