# shellcheck shell=bash
# One test configuration: a driver, a PHP, and build and run options. Source it from anywhere.

configuration_usage='  --driver=NAME  system       those installed on this machine (the default); PoCL if there is none
                 pocl         PoCL from conda-forge
                 intel        the Intel CPU runtime from conda-forge
                 oclgrind     the Oclgrind simulator from Debian
                 rusticl      Rusticl from the backports of Debian, on the CPU
                 rusticl-gpu  the same, with the device type of a GPU
                 DIRECTORY    those that the .icd files in this directory name
  --php=NAME     system       the one on PATH (the default)
                 8.5          this version, or another, from conda-forge
                 8.6          this version, from the unstable suites of Debian
                 zts          a thread-safe debug build of the source package of the system PHP
  --sanitize     builds with ASan and UBSan, and looks for leaks
  --jit[=MODE]   turns the JIT on: tracing (the default) or function'

# The shift into the sign bit, which GCC defines, is in Khronos's cl_half.h
sanitizer_flags='-g -O1 -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow'
sanitizer_flags+=' -fno-sanitize=shift-base -fno-sanitize-recover=all'

driver=system
php=system
sanitize=
jit=

# parse_configuration_option ARGUMENT: applies ARGUMENT, or returns 1 if it is not one of the options above
parse_configuration_option() {
    case $1 in
        --driver=system | --driver=pocl | --driver=intel | --driver=oclgrind) driver=${1#*=} ;;
        --driver=rusticl | --driver=rusticl-gpu) driver=${1#*=} ;;
        --driver=?*) driver=$(realpath -m -- "${1#*=}") ;;
        --php=?*) php=${1#*=} ;;
        --sanitize) sanitize=yes ;;
        --jit) jit=tracing ;;
        --jit=tracing | --jit=function) jit=${1#*=} ;;
        -h | --help) printf '%s\n%s\n' "${usage:?}" "$configuration_usage" && exit ;;
        *) return 1 ;;
    esac
}

# build_copy DIRECTORY: phpize works only beside the sources, so they are copied
build_copy() {
    list_files ':!tests' ':!bench' ':!docs' ':!packages' | xargs -0 cp -u --parents -t "$1"
    (cd "$1" && build_extension)
}

# run-tests.php looks for a test's --EXTENSIONS-- in one directory, and skips the test if one is not there.
# So that directory must contain PHP's own shared extensions as well as opencl.so.
link_extensions() {
    local module
    for module in "$(php-config --extension-dir)"/*.so "$build/modules/opencl.so"; do
        [[ ! -e $module || $module -ef $1/${module##*/} ]] || ln -sf "$module" "$1"
    done
    php_options+=(-d "extension_dir=$1" -d extension=opencl)
}

# use_sanitizers DIRECTORY
use_sanitizers() {
    local shim=$1/sanitize.so
    [[ $shim -nt scripts/sanitize.c ]] || cc -D_GNU_SOURCE -shared -fPIC -o "$shim" scripts/sanitize.c
    # ASan must find the C++ library when it starts, or a driver's first exception aborts
    LD_PRELOAD=$shim:$(cc -print-file-name=libasan.so):${LD_PRELOAD:-libstdc++.so.6}
    export LD_PRELOAD
    # The tracked allocator keeps memory_limit working
    export USE_ZEND_ALLOC=0 USE_TRACKED_ALLOC=1 ZEND_DONT_UNLOAD_MODULES=1
}

use_jit() {
    local setting
    php -n --ri 'Zend OPcache' >/dev/null || php_options+=(-d zend_extension=opcache)
    # Short scripts would otherwise end before anything is compiled
    for setting in enable_cli=1 jit="$jit" jit_buffer_size=64M jit_hot_{loop,func,return,side_exit}=1; do
        php_options+=(-d "opcache.$setting")
    done
}

# Installs and builds the selected configuration, and changes to the project's root. Sets $build to the build directory,
# $php_options to the options that load that build, and $driver_launcher to the command prefix that must start php.
setup_configuration() {
    cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
    source scripts/setup.sh
    source scripts/drivers.sh
    source scripts/interpreters.sh

    # conda-forge's PHP deadlocks at exit under ASan, and 8.6 runs on a different C library than the system's ASan
    [[ ! $sanitize || $php != [0-9]* ]] ||
        die "--sanitize requires --php=system or --php=zts, not the prebuilt --php=$php"
    require_build_tools
    require_package clinfo has_command clinfo
    # Some tests load it beside the driver under test
    require_package oclgrind test -e "$oclgrind"
    require_blas
    # tests/gl creates an OpenGL context
    require_package libegl1 has_library libEGL.so.1
    require_package libegl-mesa0 has_library libEGL_mesa.so.0
    require_package libgl1-mesa-dri compgen -G '/usr/lib*/*/dri/swrast_dri.so'
    install_missing_packages
    use_php "$php"

    local directory=$PWD/.builds/$php${sanitize:+-sanitize}
    mkdir -p "$directory/extensions"
    build=$directory
    if [[ $sanitize ]]; then
        CFLAGS=$sanitizer_flags build_copy "$build"
    elif [[ $php != system ]]; then
        build_copy "$build"
    else
        build=$PWD
        build_extension
    fi

    # Without php.ini, which may load an installed copy of the extension
    php_options=(-n)
    link_extensions "$directory/extensions"
    [[ ! $jit ]] || use_jit
    use_driver "$driver"
    [[ ! $sanitize ]] || use_sanitizers "$directory"
}
