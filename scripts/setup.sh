# shellcheck shell=bash
# Shared functions that install packages and build the extension. Source it from the project's root.

jobs=$(getconf _NPROCESSORS_ONLN)
tools=$PWD/.tools
stubs=(stubs/opencl.stub.php stubs/constants.stub.php src/host_array/host_array.stub.php src/array/php/device_array.stub.php)
# Each other array class has a directory with its stub
mapfile -t -O "${#stubs[@]}" stubs < <(find src/array/php -mindepth 2 -name '*.stub.php' | LC_ALL=C sort)

die() {
    echo "${0##*/}: $*" >&2
    exit 1
}

has_command() {
    command -v "$1" >/dev/null
}

# Shows a command's output only if it fails
run_quietly() {
    local output
    output=$("$@" 2>&1) && return
    echo "$output" >&2
    die "failed: $*"
}

# Lists the project's files that match git pathspecs, including untracked ones, each terminated by NUL
list_files() {
    local file
    git ls-files -z --cached --others --exclude-standard -- "$@" | while IFS= read -r -d '' file; do
        [[ ! -e $file ]] || printf '%s\0' "$file"
    done
}

missing=()

# require_package PACKAGE COMMAND...: queues PACKAGE for install_missing_packages unless the command succeeds.
# Probing, instead of querying dpkg, accepts a PHP or a driver that was installed in another way.
require_package() {
    "${@:2}" >/dev/null 2>&1 || missing+=("$1")
}

install_missing_packages() {
    ((${#missing[@]})) || return 0
    has_command apt-get || die "install the equivalents of the Debian packages ${missing[*]}, then run this again"
    # apt fails instead of waiting if another script is running it
    local apt=(flock /etc/apt env DEBIAN_FRONTEND=noninteractive apt-get)
    if ((EUID != 0)); then
        has_command sudo || die "as root, run: apt-get install ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing ${missing[*]}"
    # One unreachable repository fails the update, and may not be one that is needed
    "${apt[@]}" update -qq || true
    run_quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
    missing=()
}

# install_once FUNCTION PREFIX [ARGUMENT...]
install_once() {
    # `make clean` deletes every *.so below the root. That includes this marker, which forces a reinstallation.
    local marker=$2/installed.so
    [[ ! -e $marker ]] || return 0
    rm -rf "$2"
    "$@"
    touch "$marker"
}

# install_from_conda PREFIX PACKAGE...
install_from_conda() {
    has_command micromamba || die "$2 comes from conda-forge: install micromamba and run this again"
    echo "Installing ${*:2} in $1"
    run_quietly micromamba create -y -p "$1" --override-channels -c conda-forge "${@:2}"
}

# Installs the Python of tests/python.inc. Without micromamba, the tests that need it are skipped.
install_reference_python() {
    ! has_command micromamba || install_once install_from_conda "$tools/python" 'numpy>=2' scipy pillow safetensors ml_dtypes
}

# install_from_packagist NAME: installs the dependencies of scripts/NAME/composer.json in .tools/NAME
install_from_packagist() {
    local install_directory=$tools/$1
    ! cmp -s "scripts/$1/composer.json" "$install_directory/installed.json" || return 0
    require_package composer has_command composer
    install_missing_packages
    rm -rf "$install_directory"
    mkdir -p "$install_directory"
    cp "scripts/$1/composer.json" "$install_directory"
    COMPOSER_ALLOW_SUPERUSER=1 run_quietly composer install --no-interaction --working-dir="$install_directory"
    cp "$install_directory/composer.json" "$install_directory/installed.json"
}

get_php_version() {
    php -n -r 'echo PHP_MAJOR_VERSION, ".", PHP_MINOR_VERSION;' 2>/dev/null
}

# Prints the Debian package name for the PHP that is installed, which need not be the distribution's default one
get_php_package_name() {
    echo "php$(get_php_version)-$1"
}

has_opencl_headers() {
    pkg-config --exists OpenCL || cc -E -x c - <<<'#include <CL/cl.h>'
}

has_vkfft() {
    cc -E -x c - <<<$'#if !__has_include(<vkFFT.h>)\n#error\n#endif'
}

has_driver() {
    [[ -n ${OCL_ICD_VENDORS:-}${OCL_ICD_FILENAMES:-} ]] || compgen -G '/etc/OpenCL/vendors/*.icd'
}

require_build_tools() {
    require_package "$(get_php_package_name cli)" has_command php
    require_package "$(get_php_package_name dev)" has_command phpize
    require_package build-essential has_command cc
    require_package make has_command make
    require_package autoconf has_command autoconf
    require_package pkg-config has_command pkg-config
    require_package ocl-icd-opencl-dev has_opencl_headers
    require_package libvkfft-dev has_vkfft
}

require_driver() {
    require_package pocl-opencl-icd has_driver
}

has_library() {
    PATH=$PATH:/sbin ldconfig -p | grep -F "$1"
}

require_blas() {
    require_package libclblast1 has_library libclblast.so.1
    require_package libopenblas0-pthread has_library libopenblas.so.0
}

# A clone's files have arbitrary timestamps, so make may run gen_stub.php. That downloads a parser
# unless the header contains its stub's hash.
check_stub_hashes() {
    local stub hash
    for stub in "${stubs[@]}"; do
        read -r hash _ < <(sha1sum "$stub")
        grep -qs "$hash" "${stub%.stub.php}_arginfo.h" || die "$stub has changed: run scripts/arginfo"
    done
}

# Builds modules/opencl.so
build_extension() {
    (($(php-config --vernum) >= 80200)) || die "the extension needs PHP 8.2 or later, not $(php-config --version)"
    check_stub_hashes
    echo "Building the extension"
    if [[ ! Makefile -nt config.m4 ]]; then
        run_quietly phpize
        run_quietly ./configure
    fi
    # Without -MP, make stops at a header that has since been deleted
    run_quietly make -j"$jobs" -f Makefile -f scripts/precompiled_header.mk EXTRA_CFLAGS=-MP
}
