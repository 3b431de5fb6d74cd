--TEST--
The driver's command buffer is used for a known revision, and the commands are replayed otherwise
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/command_buffer.inc';

if (get_native_revision() === null) {
    die('skip the device has no cl_khr_command_buffer of revision 0.9.6 or later');
}
?>
--FILE--
<?php

require __DIR__ . '/../faults/faults.inc';
require __DIR__ . '/command_buffer.inc';

use_fault_icd();
$kernel = create_affine_kernel();
$revision = get_native_revision();
$settings = [
    'known revision' => fn () => set_faults(command_buffer_revision: $revision),
    'older revision' => fn () => set_faults(command_buffer_revision: 9 << CL_VERSION_PATCH_BITS | 4),
    'newer revision' => fn () => set_faults(command_buffer_revision: 2 << 22),
    'rejected creation' => fn () => fail_next_call('clCreateCommandBufferKHR'),
    'rejected command' => fn () => fail_next_call('clCommandNDRangeKernelKHR', CL_INVALID_OPERATION),
    'rejected finalization' => fn () => fail_next_call('clFinalizeCommandBufferKHR'),
];

foreach ($settings as $label => $apply_setting) {
    $apply_setting();
    $buffer = create_buffer([0, 0, 0, 0], 'int');
    $command_buffer = record_commands(function ($commands) use ($kernel, $buffer) {
        for ($i = 0; $i < 10; $i++) {
            record_affine($commands, $kernel, $buffer, 2, 1);
        }
    });
    $native_count = get_driver_state()['command_buffer'];
    cl_enqueue_command_buffer($command_buffer);
    cl_finish(cl_get_default_queue());
    $call_count = get_driver_state()['calls'];
    $event = cl_enqueue_command_buffer($command_buffer);
    $is_replayed = get_driver_state()['calls'] - $call_count >= 10;
    cl_get_event_info($event, CL_EVENT_COMMAND_TYPE) === CL_COMMAND_COMMAND_BUFFER_KHR || print "wrong type\n";
    echo "$label: ", json_encode([$native_count, $is_replayed, read_buffer($buffer, 'int')[0]]), "\n";
    cl_release($command_buffer);
}
?>
--EXPECT--
known revision: [1,false,1048575]
older revision: [0,true,1048575]
newer revision: [0,true,1048575]
rejected creation: [0,true,1048575]
rejected command: [0,true,1048575]
rejected finalization: [0,true,1048575]
