<?php

// SPIR-V for `kernel void answer(global uint *out) { *out = enabled ? number : 0; }`, where
// the specialization constant 7 is `number = 42` and 8 is `enabled = true`
function build_spirv_module()
{
    [$void, $uint, $bool, $pointer, $signature, $number, $enabled, $zero, $kernel, $out, $entry, $value] = range(1, 12);
    $instructions = [
        [17, 4], // OpCapability Addresses
        [17, 6], // OpCapability Kernel
        [14, 2, 2], // OpMemoryModel Physical64 OpenCL
        [15, 6, $kernel, ...unpack('V*', "answer\0\0")], // OpEntryPoint Kernel
        [71, $number, 1, 7], // OpDecorate SpecId
        [71, $enabled, 1, 8],
        [19, $void], // OpTypeVoid
        [21, $uint, 32, 0], // OpTypeInt
        [20, $bool], // OpTypeBool
        [32, $pointer, 5, $uint], // OpTypePointer CrossWorkgroup
        [33, $signature, $void, $pointer], // OpTypeFunction
        [50, $uint, $number, 42], // OpSpecConstant
        [48, $bool, $enabled], // OpSpecConstantTrue
        [43, $uint, $zero, 0], // OpConstant
        [54, $void, $kernel, 0, $signature], // OpFunction
        [55, $pointer, $out], // OpFunctionParameter
        [248, $entry], // OpLabel
        [169, $uint, $value, $enabled, $number, $zero], // OpSelect
        [62, $out, $value], // OpStore
        [253], // OpReturn
        [56], // OpFunctionEnd
    ];
    $module = pack('V*', 0x07230203, 0x00010100, 0, $value + 1, 0);
    foreach ($instructions as $words) {
        $words[0] |= count($words) << 16;
        $module .= pack('V*', ...$words);
    }
    return $module;
}
