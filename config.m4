PHP_ARG_WITH([opencl],
  [for OpenCL support],
  [AS_HELP_STRING([[--with-opencl[=DIR]]],
    [Include OpenCL support. DIR holds include/CL and lib; without it, pkg-config finds them, or on macOS the framework is used])])

PHP_ARG_WITH([vkfft],
  [whether to use VkFFT],
  [AS_HELP_STRING([[--with-vkfft[=DIR]]],
    [OpenCL: Require VkFFT, for Fourier transforms. DIR holds vkFFT.h. By default it is used if it is installed])],
  [auto],
  [no])

if test "$PHP_OPENCL" != "no"; then
  opencl_advice="Install the OpenCL ICD loader and headers (Debian and Ubuntu: ocl-icd-opencl-dev and pkg-config; Fedora: ocl-icd-devel), or name their directory with --with-opencl=DIR."

  opencl_header_directory=CL
  AS_CASE([$PHP_OPENCL,$host_os],
    [yes,darwin*], [
      opencl_header_directory=OpenCL
      dnl PHP_EVAL_LIBLINE would drop this.
      OPENCL_SHARED_LIBADD="-framework OpenCL"
      PHP_ADD_FRAMEWORK([OpenCL])
      AC_DEFINE([HAVE_OPENCL_FRAMEWORK], [1], [Define to 1 to use Apple's OpenCL framework.])
    ],
    [yes,*], [
      PKG_CHECK_MODULES([OPENCL], [OpenCL >= 1.2], [],
        [AC_MSG_ERROR([pkg-config did not find OpenCL. $opencl_advice])])
    ], [
      OPENCL_CFLAGS="-I$PHP_OPENCL/include"
      OPENCL_LIBS="-L$PHP_OPENCL/$PHP_LIBDIR -lOpenCL"
      if test ! -f "$PHP_OPENCL/include/CL/cl.h"; then
        AC_MSG_ERROR([$PHP_OPENCL/include/CL/cl.h does not exist. $opencl_advice])
      fi
    ])

  opencl_saved_CPPFLAGS=$CPPFLAGS
  opencl_saved_LIBS=$LIBS
  CPPFLAGS="$CPPFLAGS $OPENCL_CFLAGS"
  LIBS="$OPENCL_LIBS $OPENCL_SHARED_LIBADD $LIBS"

  dnl The module links only OpenCL 1.2, and resolves newer entry points at run time.
  AC_CACHE_CHECK([for OpenCL 1.2], [opencl_cv_links], [
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[
#define CL_TARGET_OPENCL_VERSION 120
#include <$opencl_header_directory/cl.h>
]], [[void *volatile address = (void *) clCompileProgram; return !address;]])],
      [opencl_cv_links=yes], [opencl_cv_links=no])
  ])
  if test "$opencl_cv_links" = "no"; then
    AC_MSG_ERROR([no program could be linked with OpenCL 1.2 or later. $opencl_advice])
  fi

  AC_CACHE_CHECK([for cl_half.h], [opencl_cv_half], [
    AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[
#include <$opencl_header_directory/cl.h>
#include <CL/cl_half.h>
]])], [opencl_cv_half=yes], [opencl_cv_half=no])
  ])

  if test "$PHP_VKFFT" != "no"; then
    AS_CASE([$PHP_VKFFT], [yes|auto], [], [
      dnl As a system directory, whose headers cause no warnings.
      opencl_vkfft_flags="-isystem $PHP_VKFFT"
      CPPFLAGS="$CPPFLAGS $opencl_vkfft_flags"
    ])
    dnl Not cached, so that a later run finds a package that was installed since.
    AC_MSG_CHECKING([for VkFFT 1.2.26 or later])
    AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[
#define CL_TARGET_OPENCL_VERSION 120
#define VKFFT_BACKEND 3
#include <vkFFT.h>
]], [[return sizeof(((VkFFTConfiguration *) 0)->forceBluesteinSequenceSize);]])], [
      AC_MSG_RESULT([yes])
      AC_DEFINE([HAVE_VKFFT], [1], [Define to 1 to build OpenCL\Fft on VkFFT.])
    ], [
      AC_MSG_RESULT([no])
      opencl_advice="Install VkFFT (Debian and Ubuntu: libvkfft-dev), or name the directory of vkFFT.h with --with-vkfft=DIR."
      AS_CASE([$PHP_VKFFT],
        [auto], [AC_MSG_WARN([Fourier transforms will throw. $opencl_advice])],
        [AC_MSG_ERROR([vkFFT.h is missing or too old. $opencl_advice])])
    ])
  fi

  CPPFLAGS=$opencl_saved_CPPFLAGS
  LIBS=$opencl_saved_LIBS

  opencl_flags="-std=gnu11 -ftree-vectorize -fvisibility=hidden -I@ext_srcdir@/src -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1 $opencl_vkfft_flags"
  if test "$opencl_cv_half" = "no"; then
    opencl_flags="$opencl_flags -I@ext_srcdir@/src/types/legacy"
  fi

  PHP_EVAL_INCLINE([$OPENCL_CFLAGS])
  PHP_EVAL_LIBLINE([$OPENCL_LIBS], [OPENCL_SHARED_LIBADD])
  OPENCL_SHARED_LIBADD="$OPENCL_SHARED_LIBADD -pthread"
  PHP_SUBST([OPENCL_SHARED_LIBADD])

  dnl scripts/package writes this list.
  opencl_sources=m4_normalize(["
    context.c
    device.c
    event.c
    kernel.c
    memory.c
    opencl.c
    params.c
    platform.c
    program.c
    queue.c
    src/array/backend/attention/attention.c
    src/array/backend/attention/attention_form.c
    src/array/backend/attention/attention_layout.c
    src/array/backend/elementwise/elementwise.c
    src/array/backend/fft/fft.c
    src/array/backend/fft/fft_plan.c
    src/array/backend/fft/fft_plan_cache.c
    src/array/backend/fft/fft_recorder.c
    src/array/backend/fft/fft_verify.c
    src/array/backend/fft/vkfft.c
    src/array/backend/fused/fused_launch.c
    src/array/backend/gemm/blas.c
    src/array/backend/gemm/blas_verify.c
    src/array/backend/gemm/clblast.c
    src/array/backend/gemm/gemm.c
    src/array/backend/gemm/gemm_config.c
    src/array/backend/gemm/gemm_cpu.c
    src/array/backend/gemm/gemm_fused.c
    src/array/backend/gemm/gemm_kernel.c
    src/array/backend/gemm/gemm_layout.c
    src/array/backend/gemm/gemm_mma.c
    src/array/backend/gemm/gemm_tiled.c
    src/array/backend/gemm/openblas.c
    src/array/backend/gemm/openblas_runtime.c
    src/array/backend/histogram/histogram.c
    src/array/backend/indexing/compact.c
    src/array/backend/indexing/gather_scatter.c
    src/array/backend/indexing/scatter_reduce.c
    src/array/backend/kernel_template.c
    src/array/backend/lapack/batch.c
    src/array/backend/lapack/cholesky.c
    src/array/backend/lapack/eigen.c
    src/array/backend/lapack/elements.c
    src/array/backend/lapack/lapack.c
    src/array/backend/lapack/library.c
    src/array/backend/lapack/lu.c
    src/array/backend/lapack/qr.c
    src/array/backend/lapack/staging.c
    src/array/backend/lapack/svd.c
    src/array/backend/lapack/workspace.c
    src/array/backend/launch_config.c
    src/array/backend/mma/mma.c
    src/array/backend/permutation/permutation.c
    src/array/backend/primitives.c
    src/array/backend/quantile/quantile.c
    src/array/backend/recurrence/recurrence.c
    src/array/backend/reduce/reduce.c
    src/array/backend/reduce/row_kernel.c
    src/array/backend/row_input.c
    src/array/backend/scan/scan.c
    src/array/backend/search/search.c
    src/array/backend/signal/convolve.c
    src/array/backend/signal/filter_kernel.c
    src/array/backend/signal/resize.c
    src/array/backend/sort/sort.c
    src/array/backend/sort/top_k_copy.c
    src/array/backend/transfer/file_mapping.c
    src/array/backend/transfer/host_access.c
    src/array/backend/transfer/transfer.c
    src/array/codegen/complex.c
    src/array/codegen/emitter.c
    src/array/codegen/fused_kernel.c
    src/array/codegen/instructions.c
    src/array/codegen/math_fallback.c
    src/array/codegen/operand_access.c
    src/array/codegen/plan.c
    src/array/codegen/row_program.c
    src/array/codegen/vectorize.c
    src/array/device/buffer_pool.c
    src/array/device/builtin_declarations.c
    src/array/device/kernel_build.c
    src/array/device/kernel_cache.c
    src/array/device/launch.c
    src/array/device/outline.c
    src/array/device/ptx_retarget.c
    src/array/device/queue_state.c
    src/array/graph/bounds_check.c
    src/array/graph/custom_source.c
    src/array/graph/dtype.c
    src/array/graph/expression.c
    src/array/graph/node.c
    src/array/graph/node_table.c
    src/array/graph/operations.c
    src/array/graph/primitives/gather.c
    src/array/graph/primitives/reduce.c
    src/array/graph/primitives/sort.c
    src/array/graph/shape.c
    src/array/graph/view.c
    src/array/io/array_file.c
    src/array/io/elements.c
    src/array/io/mapped_file.c
    src/array/io/npy.c
    src/array/io/npz.c
    src/array/io/safetensors.c
    src/array/io/safetensors_header.c
    src/array/io/stream.c
    src/array/kernel_sources.c
    src/array/ops/activations.c
    src/array/ops/assign.c
    src/array/ops/attention.c
    src/array/ops/complex.c
    src/array/ops/concatenate.c
    src/array/ops/convolve.c
    src/array/ops/convolve_fft.c
    src/array/ops/convolve_kernel.c
    src/array/ops/covariance.c
    src/array/ops/dense_range.c
    src/array/ops/elementwise.c
    src/array/ops/fft.c
    src/array/ops/grid.c
    src/array/ops/histogram.c
    src/array/ops/indexing.c
    src/array/ops/linalg.c
    src/array/ops/matmul.c
    src/array/ops/matrix_functions.c
    src/array/ops/pad.c
    src/array/ops/quantile.c
    src/array/ops/random.c
    src/array/ops/range.c
    src/array/ops/reduction_axes.c
    src/array/ops/reduction_table.c
    src/array/ops/reductions.c
    src/array/ops/repeat.c
    src/array/ops/resize.c
    src/array/ops/scan.c
    src/array/ops/search.c
    src/array/ops/shape.c
    src/array/ops/sort.c
    src/array/ops/subscript.c
    src/array/ops/tensor_products.c
    src/array/ops/transfer.c
    src/array/ops/unique.c
    src/array/ops/variance.c
    src/array/php/activation_methods.c
    src/array/php/arguments.c
    src/array/php/concatenate_methods.c
    src/array/php/covariance_methods.c
    src/array/php/device_array.c
    src/array/php/dimension_handlers.c
    src/array/php/elementwise_methods.c
    src/array/php/factory_methods.c
    src/array/php/fft/fft_class.c
    src/array/php/file_methods.c
    src/array/php/floating_operand.c
    src/array/php/from_method.c
    src/array/php/gd_methods.c
    src/array/php/histogram_methods.c
    src/array/php/indexing_methods.c
    src/array/php/integer_list.c
    src/array/php/iterable_upload.c
    src/array/php/iterator.c
    src/array/php/keyed_arrays.c
    src/array/php/linalg/linalg.c
    src/array/php/linalg/operands.c
    src/array/php/map_method.c
    src/array/php/matmul_methods.c
    src/array/php/nested_array.c
    src/array/php/operator_handler.c
    src/array/php/persistent.c
    src/array/php/rearrange_methods.c
    src/array/php/reduce_methods.c
    src/array/php/scan_methods.c
    src/array/php/search_methods.c
    src/array/php/shape_methods.c
    src/array/php/signal_methods.c
    src/array/php/sort_methods.c
    src/array/php/statistics_method.c
    src/array/php/subscript_parser.c
    src/array/php/tensor_product_methods.c
    src/array/php/transfer_methods.c
    src/array/schedule/analysis.c
    src/array/schedule/blocked_top_k.c
    src/array/schedule/compact.c
    src/array/schedule/copy_on_write.c
    src/array/schedule/evaluate.c
    src/array/schedule/fusion.c
    src/array/schedule/gather.c
    src/array/schedule/inlining.c
    src/array/schedule/loops.c
    src/array/schedule/lower.c
    src/array/schedule/materialize.c
    src/array/schedule/prebuild.c
    src/array/schedule/product_expression.c
    src/array/schedule/readers.c
    src/array/schedule/retention.c
    src/array/schedule/run_task.c
    src/array/schedule/task.c
    src/array/schedule/undo_log.c
    src/binding/buffer_rect.c
    src/binding/buffer_transfer.c
    src/binding/build.c
    src/binding/build_job.c
    src/binding/callback.c
    src/binding/command_buffer.c
    src/binding/gl_context.c
    src/binding/gl_object.c
    src/binding/image.c
    src/binding/image_transfer.c
    src/binding/kernel_arg.c
    src/binding/kernel_arg_access.c
    src/binding/kernel_signature.c
    src/binding/launch.c
    src/binding/mapping.c
    src/binding/mem_object.c
    src/binding/nd_range.c
    src/binding/param_readers.c
    src/binding/pipe.c
    src/binding/replay.c
    src/binding/sampler.c
    src/binding/svm.c
    src/binding/svm_transfer.c
    src/binding/typedef_resolver.c
    src/host_array/dimension_handlers.c
    src/host_array/factory_methods.c
    src/host_array/gd.c
    src/host_array/gd_methods.c
    src/host_array/host_array.c
    src/host_array/iterator.c
    src/host_array/methods.c
    src/host_array/svm.c
    src/runtime/command/allocation.c
    src/runtime/command/backlog.c
    src/runtime/command/buffer_provider.c
    src/runtime/command/callback.c
    src/runtime/command/command.c
    src/runtime/command/completion.c
    src/runtime/command/context.c
    src/runtime/command/deadline.c
    src/runtime/command/default_context.c
    src/runtime/command/deferred_command.c
    src/runtime/command/host_memory.c
    src/runtime/command/inflight.c
    src/runtime/command/queue.c
    src/runtime/command/recording.c
    src/runtime/command/request.c
    src/runtime/command/service_queue.c
    src/runtime/command/staging.c
    src/runtime/command/task.c
    src/runtime/command/wait.c
    src/runtime/driver/affinity.c
    src/runtime/driver/driver_wait.c
    src/runtime/driver/enqueue_args.c
    src/runtime/driver/error_code.c
    src/runtime/driver/get_info.c
    src/runtime/driver/loader.c
    src/runtime/driver/mailbox.c
    src/runtime/driver/native_command_buffer.c
    src/runtime/driver/process.c
    src/runtime/driver/quirk.c
    src/runtime/driver/remote.c
    src/runtime/object/deferred_release.c
    src/runtime/object/device.c
    src/runtime/object/device_selection.c
    src/runtime/object/driver_guard.c
    src/runtime/object/event.c
    src/runtime/object/exception.c
    src/runtime/object/info_decode.c
    src/runtime/object/info_query.c
    src/runtime/object/object.c
    src/runtime/object/platform.c
    src/runtime/object/resource.c
    src/runtime/object/sub_buffer_cache.c
    src/runtime/object/validate.c
    src/runtime/program/binary_cache.c
    src/runtime/program/binary_header.c
    src/runtime/program/binary_key.c
    src/runtime/program/build_lock.c
    src/runtime/program/build_options.c
    src/runtime/program/cache_directory.c
    src/runtime/program/cacheability.c
    src/runtime/program/compiler.c
    src/runtime/program/data_segment.c
    src/runtime/program/disk_cache.c
    src/runtime/program/map_limit.c
    src/runtime/program/pocl_binary.c
    src/runtime/program/program_cache.c
    src/runtime/program/program_instance.c
    src/runtime/program/ptx.c
    src/runtime/program/static_variables.c
    src/types/conversion_error.c
    src/types/convert.c
    src/types/numeric_string.c
    src/types/record.c
    src/types/row_alignment.c
    src/types/scalar.c
    src/types/type.c
    src/types/type_parser.c
    src/util/clock.c
    src/util/cycle_collector.c
    src/util/describe_type.c
    src/util/directory.c
    src/util/dynamic_library.c
    src/util/heap.c
    src/util/huge_pages.c
    src/util/parallel_for.c
    src/util/signals.c
    src/util/system.c
    src/util/thread.c
    src/util/wakeup_pipe.c
  "])
  PHP_NEW_EXTENSION([opencl], [$opencl_sources], [$ext_shared], [], [$opencl_flags])
  PHP_ADD_MAKEFILE_FRAGMENT
  for opencl_source in $opencl_sources; do
    PHP_ADD_BUILD_DIR([$ext_builddir/$(dirname $opencl_source)])
  done
  PHP_ADD_EXTENSION_DEP([opencl], [hash])
  PHP_ADD_EXTENSION_DEP([opencl], [json])
  PHP_ADD_EXTENSION_DEP([opencl], [random])
  PHP_ADD_EXTENSION_DEP([opencl], [spl])
fi
