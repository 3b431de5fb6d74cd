<?xml version="1.0" encoding="UTF-8"?>
<package version="2.0" xmlns="http://pear.php.net/dtd/package-2.0">
  <name>opencl</name>
  <channel>pecl.php.net</channel>
  <summary>Compute on GPUs and many-core CPUs of any vendor</summary>
  <description>A complete OpenCL binding, with typed host memory and fused device arrays on top.</description>
  <lead>
    <name>The opencl extension's contributors</name>
    <user>opencl</user>
    <email></email>
    <active>yes</active>
  </lead>
  <date>2027-01-04</date>
  <version>
    <release>0.1.0</release>
    <api>0.1.0</api>
  </version>
  <stability>
    <release>beta</release>
    <api>beta</api>
  </stability>
  <license>MIT</license>
  <notes>The first version.</notes>
  <contents>
    <dir name="/">
      <file name="ARCHITECTURE.md" role="doc"/>
      <file name="CHANGELOG.md" role="doc"/>
      <file name="CONTRIBUTING.md" role="doc"/>
      <file name="LICENSE" role="doc"/>
      <file name="Makefile.frag" role="src"/>
      <file name="Makefile.frag.w32" role="src"/>
      <file name="README.md" role="doc"/>
      <file name="config.m4" role="src"/>
      <file name="config.w32" role="src"/>
      <file name="context.c" role="src"/>
      <file name="device.c" role="src"/>
      <file name="docs/array-files.md" role="doc"/>
      <file name="docs/blur.png" role="doc"/>
      <file name="docs/device-array.md" role="doc"/>
      <file name="docs/devices.md" role="doc"/>
      <file name="docs/drivers.md" role="doc"/>
      <file name="docs/editors.md" role="doc"/>
      <file name="docs/errors.md" role="doc"/>
      <file name="docs/events.md" role="doc"/>
      <file name="docs/first-kernel.md" role="doc"/>
      <file name="docs/host-array.md" role="doc"/>
      <file name="docs/install.md" role="doc"/>
      <file name="docs/kernels.md" role="doc"/>
      <file name="docs/mandelbrot.png" role="doc"/>
      <file name="docs/matmul.md" role="doc"/>
      <file name="docs/memory.md" role="doc"/>
      <file name="docs/performance.md" role="doc"/>
      <file name="docs/porting.md" role="doc"/>
      <file name="docs/production.md" role="doc"/>
      <file name="docs/publishing.md" role="doc"/>
      <file name="docs/reference.md" role="doc"/>
      <file name="docs/several-devices.md" role="doc"/>
      <file name="docs/sorting-and-indexing.md" role="doc"/>
      <file name="docs/speed.svg" role="doc"/>
      <file name="docs/sweep-h100.md" role="doc"/>
      <file name="docs/sweep-pocl.md" role="doc"/>
      <file name="docs/testing.md" role="doc"/>
      <file name="event.c" role="src"/>
      <file name="examples/all_devices.php" role="doc"/>
      <file name="examples/blur.php" role="doc"/>
      <file name="examples/devices.php" role="doc"/>
      <file name="examples/event_loop.php" role="doc"/>
      <file name="examples/kmeans.php" role="doc"/>
      <file name="examples/mandelbrot.php" role="doc"/>
      <file name="examples/monte_carlo.php" role="doc"/>
      <file name="examples/nbody.php" role="doc"/>
      <file name="examples/network.php" role="doc"/>
      <file name="examples/png.php" role="doc"/>
      <file name="examples/search.php" role="doc"/>
      <file name="kernel.c" role="src"/>
      <file name="memory.c" role="src"/>
      <file name="opencl.c" role="src"/>
      <file name="params.c" role="src"/>
      <file name="php_opencl.h" role="src"/>
      <file name="platform.c" role="src"/>
      <file name="program.c" role="src"/>
      <file name="queue.c" role="src"/>
      <file name="src/array/backend/elementwise/elementwise.cl" role="src"/>
      <file name="src/array/backend/gemm/blas.c" role="src"/>
      <file name="src/array/backend/gemm/blas.h" role="src"/>
      <file name="src/array/backend/gemm/blas_library.h" role="src"/>
      <file name="src/array/backend/gemm/blas_verify.c" role="src"/>
      <file name="src/array/backend/gemm/blas_verify.h" role="src"/>
      <file name="src/array/backend/gemm/clblast.c" role="src"/>
      <file name="src/array/backend/gemm/gemm_common.c" role="src"/>
      <file name="src/array/backend/gemm/gemm_common.cl" role="src"/>
      <file name="src/array/backend/gemm/gemm_common.h" role="src"/>
      <file name="src/array/backend/gemm/gemm_cpu.c" role="src"/>
      <file name="src/array/backend/gemm/gemm_cpu.cl" role="src"/>
      <file name="src/array/backend/gemm/gemm_cpu.h" role="src"/>
      <file name="src/array/backend/gemm/gemm_params.h" role="src"/>
      <file name="src/array/backend/gemm/gemm_tiled.c" role="src"/>
      <file name="src/array/backend/gemm/gemm_tiled.cl" role="src"/>
      <file name="src/array/backend/gemm/gemm_tiled.h" role="src"/>
      <file name="src/array/backend/gemm/openblas.c" role="src"/>
      <file name="src/array/backend/histogram/histogram.c" role="src"/>
      <file name="src/array/backend/histogram/histogram_atomic.cl" role="src"/>
      <file name="src/array/backend/histogram/histogram_private.cl" role="src"/>
      <file name="src/array/backend/histogram/segmented_reduce.cl" role="src"/>
      <file name="src/array/backend/indexing/gather_scatter.c" role="src"/>
      <file name="src/array/backend/indexing/gather_scatter.cl" role="src"/>
      <file name="src/array/backend/indexing/indexing_common.cl" role="src"/>
      <file name="src/array/backend/indexing/scatter_resolve.cl" role="src"/>
      <file name="src/array/backend/kernel_template.c" role="src"/>
      <file name="src/array/backend/kernel_template.h" role="src"/>
      <file name="src/array/backend/launch_config.c" role="src"/>
      <file name="src/array/backend/launch_config.h" role="src"/>
      <file name="src/array/backend/reduce/reduce.c" role="src"/>
      <file name="src/array/backend/reduce/reduce_accumulator.cl" role="src"/>
      <file name="src/array/backend/reduce/reduce_columns.cl" role="src"/>
      <file name="src/array/backend/reduce/reduce_rows.cl" role="src"/>
      <file name="src/array/backend/scan/scan.c" role="src"/>
      <file name="src/array/backend/scan/scan.cl" role="src"/>
      <file name="src/array/backend/sort/radix_histogram.cl" role="src"/>
      <file name="src/array/backend/sort/radix_key.cl" role="src"/>
      <file name="src/array/backend/sort/radix_scatter.cl" role="src"/>
      <file name="src/array/backend/sort/radix_select.cl" role="src"/>
      <file name="src/array/backend/sort/rank_sort.cl" role="src"/>
      <file name="src/array/backend/sort/sort.c" role="src"/>
      <file name="src/array/backend/work_group.cl" role="src"/>
      <file name="src/array/codegen/emitter.c" role="src"/>
      <file name="src/array/codegen/emitter.h" role="src"/>
      <file name="src/array/codegen/exact_arithmetic.cl" role="src"/>
      <file name="src/array/codegen/fused_kernel.c" role="src"/>
      <file name="src/array/codegen/fused_kernel.h" role="src"/>
      <file name="src/array/codegen/kernel_sources.h" role="src"/>
      <file name="src/array/codegen/math_fallback.c" role="src"/>
      <file name="src/array/codegen/math_fallback.cl" role="src"/>
      <file name="src/array/codegen/math_fallback.h" role="src"/>
      <file name="src/array/codegen/plan.c" role="src"/>
      <file name="src/array/codegen/plan.h" role="src"/>
      <file name="src/array/codegen/prelude.cl" role="src"/>
      <file name="src/array/codegen/random.cl" role="src"/>
      <file name="src/array/codegen/sum_of_squares.cl" role="src"/>
      <file name="src/array/codegen/transpose_tile.cl" role="src"/>
      <file name="src/array/codegen/vectorize.c" role="src"/>
      <file name="src/array/codegen/vectorize.h" role="src"/>
      <file name="src/array/codegen/vendor.cl" role="src"/>
      <file name="src/array/device/buffer_pool.c" role="src"/>
      <file name="src/array/device/buffer_pool.h" role="src"/>
      <file name="src/array/device/capabilities.h" role="src"/>
      <file name="src/array/device/kernel_cache.c" role="src"/>
      <file name="src/array/device/kernel_cache.h" role="src"/>
      <file name="src/array/device/launch.c" role="src"/>
      <file name="src/array/device/launch.h" role="src"/>
      <file name="src/array/device/queue_state.c" role="src"/>
      <file name="src/array/device/queue_state.h" role="src"/>
      <file name="src/array/embed_kernels.awk" role="src"/>
      <file name="src/array/globals.h" role="src"/>
      <file name="src/array/graph/dtype.c" role="src"/>
      <file name="src/array/graph/dtype.h" role="src"/>
      <file name="src/array/graph/expression.c" role="src"/>
      <file name="src/array/graph/expression.h" role="src"/>
      <file name="src/array/graph/node.c" role="src"/>
      <file name="src/array/graph/node.h" role="src"/>
      <file name="src/array/graph/operations.c" role="src"/>
      <file name="src/array/graph/operations.h" role="src"/>
      <file name="src/array/graph/primitives/indexing.h" role="src"/>
      <file name="src/array/graph/primitives/reduce.h" role="src"/>
      <file name="src/array/graph/primitives/scan.h" role="src"/>
      <file name="src/array/graph/primitives/sort.h" role="src"/>
      <file name="src/array/graph/reuse.h" role="src"/>
      <file name="src/array/graph/shape.c" role="src"/>
      <file name="src/array/graph/shape.h" role="src"/>
      <file name="src/array/graph/store.h" role="src"/>
      <file name="src/array/graph/view.c" role="src"/>
      <file name="src/array/graph/view.h" role="src"/>
      <file name="src/array/io/npy.c" role="src"/>
      <file name="src/array/io/npy.h" role="src"/>
      <file name="src/array/io/stream.c" role="src"/>
      <file name="src/array/io/stream.h" role="src"/>
      <file name="src/array/ops/matmul.c" role="src"/>
      <file name="src/array/ops/range.c" role="src"/>
      <file name="src/array/ops/range.h" role="src"/>
      <file name="src/array/ops/reductions.c" role="src"/>
      <file name="src/array/ops/reductions.h" role="src"/>
      <file name="src/array/php/allocating_handlers.c" role="src"/>
      <file name="src/array/php/allocating_handlers.h" role="src"/>
      <file name="src/array/php/concatenate_methods.c" role="src"/>
      <file name="src/array/php/device_array.c" role="src"/>
      <file name="src/array/php/device_array.h" role="src"/>
      <file name="src/array/php/device_array.stub.php" role="src"/>
      <file name="src/array/php/device_array_arginfo.h" role="src"/>
      <file name="src/array/php/dimension_handlers.c" role="src"/>
      <file name="src/array/php/elementwise_methods.c" role="src"/>
      <file name="src/array/php/factory_methods.c" role="src"/>
      <file name="src/array/php/file_methods.c" role="src"/>
      <file name="src/array/php/indexing_methods.c" role="src"/>
      <file name="src/array/php/map_method.c" role="src"/>
      <file name="src/array/php/nested_array.c" role="src"/>
      <file name="src/array/php/nested_array.h" role="src"/>
      <file name="src/array/php/persistent.c" role="src"/>
      <file name="src/array/php/persistent.h" role="src"/>
      <file name="src/array/php/reduce_methods.c" role="src"/>
      <file name="src/array/php/shape_methods.c" role="src"/>
      <file name="src/array/php/sort_methods.c" role="src"/>
      <file name="src/array/php/transfer_methods.c" role="src"/>
      <file name="src/array/schedule/reuse.c" role="src"/>
      <file name="src/array/schedule/store.c" role="src"/>
      <file name="src/binding/buffer_rect.c" role="src"/>
      <file name="src/binding/buffer_rect.h" role="src"/>
      <file name="src/binding/buffer_transfer.c" role="src"/>
      <file name="src/binding/build.c" role="src"/>
      <file name="src/binding/callback.c" role="src"/>
      <file name="src/binding/context.h" role="src"/>
      <file name="src/binding/device.h" role="src"/>
      <file name="src/binding/image.c" role="src"/>
      <file name="src/binding/image_transfer.c" role="src"/>
      <file name="src/binding/image_transfer.h" role="src"/>
      <file name="src/binding/kernel.h" role="src"/>
      <file name="src/binding/kernel_arg.c" role="src"/>
      <file name="src/binding/kernel_arg_access.c" role="src"/>
      <file name="src/binding/kernel_signature.c" role="src"/>
      <file name="src/binding/launch.c" role="src"/>
      <file name="src/binding/mapping.c" role="src"/>
      <file name="src/binding/mem_object.c" role="src"/>
      <file name="src/binding/mem_object.h" role="src"/>
      <file name="src/binding/params_table.h" role="src"/>
      <file name="src/binding/pipe.c" role="src"/>
      <file name="src/binding/platform.h" role="src"/>
      <file name="src/binding/program.h" role="src"/>
      <file name="src/binding/queue.h" role="src"/>
      <file name="src/binding/sampler.c" role="src"/>
      <file name="src/binding/svm.c" role="src"/>
      <file name="src/binding/typedef_resolver.c" role="src"/>
      <file name="src/host_array/dimension_handlers.c" role="src"/>
      <file name="src/host_array/dimension_handlers.h" role="src"/>
      <file name="src/host_array/factory_methods.c" role="src"/>
      <file name="src/host_array/gd.c" role="src"/>
      <file name="src/host_array/host_array.c" role="src"/>
      <file name="src/host_array/host_array.h" role="src"/>
      <file name="src/host_array/host_array.stub.php" role="src"/>
      <file name="src/host_array/host_array_arginfo.h" role="src"/>
      <file name="src/host_array/methods.c" role="src"/>
      <file name="src/host_array/svm.c" role="src"/>
      <file name="src/host_array/svm.h" role="src"/>
      <file name="src/runtime/command/allocation.c" role="src"/>
      <file name="src/runtime/command/allocation.h" role="src"/>
      <file name="src/runtime/command/backlog.c" role="src"/>
      <file name="src/runtime/command/backlog.h" role="src"/>
      <file name="src/runtime/command/buffer_provider.c" role="src"/>
      <file name="src/runtime/command/buffer_provider.h" role="src"/>
      <file name="src/runtime/command/callback.c" role="src"/>
      <file name="src/runtime/command/callback.h" role="src"/>
      <file name="src/runtime/command/command.c" role="src"/>
      <file name="src/runtime/command/command.h" role="src"/>
      <file name="src/runtime/command/deadline.c" role="src"/>
      <file name="src/runtime/command/deadline.h" role="src"/>
      <file name="src/runtime/command/default_context.c" role="src"/>
      <file name="src/runtime/command/default_context.h" role="src"/>
      <file name="src/runtime/command/deferred_command.c" role="src"/>
      <file name="src/runtime/command/deferred_command.h" role="src"/>
      <file name="src/runtime/command/enqueue_args.c" role="src"/>
      <file name="src/runtime/command/enqueue_args.h" role="src"/>
      <file name="src/runtime/command/host_memory.c" role="src"/>
      <file name="src/runtime/command/host_memory.h" role="src"/>
      <file name="src/runtime/command/inflight.c" role="src"/>
      <file name="src/runtime/command/inflight.h" role="src"/>
      <file name="src/runtime/command/mailbox.c" role="src"/>
      <file name="src/runtime/command/mailbox.h" role="src"/>
      <file name="src/runtime/command/request.c" role="src"/>
      <file name="src/runtime/command/request.h" role="src"/>
      <file name="src/runtime/command/staging.c" role="src"/>
      <file name="src/runtime/command/staging.h" role="src"/>
      <file name="src/runtime/command/wait.c" role="src"/>
      <file name="src/runtime/command/wait.h" role="src"/>
      <file name="src/runtime/driver/driver_wait.c" role="src"/>
      <file name="src/runtime/driver/driver_wait.h" role="src"/>
      <file name="src/runtime/driver/info_query.c" role="src"/>
      <file name="src/runtime/driver/info_query.h" role="src"/>
      <file name="src/runtime/driver/process.c" role="src"/>
      <file name="src/runtime/driver/process.h" role="src"/>
      <file name="src/runtime/driver/quirk.c" role="src"/>
      <file name="src/runtime/driver/quirk.h" role="src"/>
      <file name="src/runtime/driver/remote.c" role="src"/>
      <file name="src/runtime/driver/remote.h" role="src"/>
      <file name="src/runtime/object/deferred_release.c" role="src"/>
      <file name="src/runtime/object/deferred_release.h" role="src"/>
      <file name="src/runtime/object/device_selection.c" role="src"/>
      <file name="src/runtime/object/device_selection.h" role="src"/>
      <file name="src/runtime/object/exception.c" role="src"/>
      <file name="src/runtime/object/exception.h" role="src"/>
      <file name="src/runtime/object/globals.h" role="src"/>
      <file name="src/runtime/object/info_decode.c" role="src"/>
      <file name="src/runtime/object/info_decode.h" role="src"/>
      <file name="src/runtime/object/object.c" role="src"/>
      <file name="src/runtime/object/object.h" role="src"/>
      <file name="src/runtime/object/resource.c" role="src"/>
      <file name="src/runtime/object/resource.h" role="src"/>
      <file name="src/runtime/object/sub_buffer_cache.c" role="src"/>
      <file name="src/runtime/object/sub_buffer_cache.h" role="src"/>
      <file name="src/runtime/object/validate.c" role="src"/>
      <file name="src/runtime/object/validate.h" role="src"/>
      <file name="src/runtime/program/binary_header.c" role="src"/>
      <file name="src/runtime/program/binary_header.h" role="src"/>
      <file name="src/runtime/program/build_options.c" role="src"/>
      <file name="src/runtime/program/build_options.h" role="src"/>
      <file name="src/runtime/program/cache_directory.c" role="src"/>
      <file name="src/runtime/program/cache_directory.h" role="src"/>
      <file name="src/runtime/program/data_segment.c" role="src"/>
      <file name="src/runtime/program/data_segment.h" role="src"/>
      <file name="src/runtime/program/map_limit.c" role="src"/>
      <file name="src/runtime/program/map_limit.h" role="src"/>
      <file name="src/runtime/program/pocl_binary.c" role="src"/>
      <file name="src/runtime/program/pocl_binary.h" role="src"/>
      <file name="src/runtime/program/program_cache.c" role="src"/>
      <file name="src/runtime/program/program_cache.h" role="src"/>
      <file name="src/runtime/program/program_instance.c" role="src"/>
      <file name="src/runtime/program/program_instance.h" role="src"/>
      <file name="src/runtime/program/static_variables.c" role="src"/>
      <file name="src/runtime/program/static_variables.h" role="src"/>
      <file name="src/types/convert.c" role="src"/>
      <file name="src/types/convert.h" role="src"/>
      <file name="src/types/legacy/CL/cl_half.h" role="src"/>
      <file name="src/types/numeric_string.c" role="src"/>
      <file name="src/types/numeric_string.h" role="src"/>
      <file name="src/types/row_alignment.c" role="src"/>
      <file name="src/types/row_alignment.h" role="src"/>
      <file name="src/types/scalar.c" role="src"/>
      <file name="src/types/scalar.h" role="src"/>
      <file name="src/types/type.c" role="src"/>
      <file name="src/types/type.h" role="src"/>
      <file name="src/util/base.h" role="src"/>
      <file name="src/util/cycle_collector.c" role="src"/>
      <file name="src/util/cycle_collector.h" role="src"/>
      <file name="src/util/dynamic_library.c" role="src"/>
      <file name="src/util/dynamic_library.h" role="src"/>
      <file name="src/util/heap.c" role="src"/>
      <file name="src/util/heap.h" role="src"/>
      <file name="src/util/list.h" role="src"/>
      <file name="src/util/signals.c" role="src"/>
      <file name="src/util/signals.h" role="src"/>
      <file name="src/util/system.c" role="src"/>
      <file name="src/util/system.h" role="src"/>
      <file name="src/util/temporary_write.h" role="src"/>
      <file name="src/util/thread.c" role="src"/>
      <file name="src/util/thread.h" role="src"/>
      <file name="src/util/wakeup_pipe.c" role="src"/>
      <file name="src/util/wakeup_pipe.h" role="src"/>
      <file name="src/util/win32.h" role="src"/>
      <file name="stubs/constants.stub.php" role="src"/>
      <file name="stubs/constants_arginfo.h" role="src"/>
      <file name="stubs/opencl.stub.php" role="src"/>
      <file name="stubs/opencl_arginfo.h" role="src"/>
    </dir>
  </contents>
  <dependencies>
    <required>
      <php>
        <min>8.2.0</min>
        <max>8.6.99</max>
      </php>
      <pearinstaller>
        <min>1.10.0</min>
      </pearinstaller>
    </required>
  </dependencies>
  <providesextension>opencl</providesextension>
  <extsrcrelease/>
</package>
