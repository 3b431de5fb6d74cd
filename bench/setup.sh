# shellcheck shell=sh
# Sourced by the scripts of this directory. Sets $root, $tools, $php and $module.

root=$(cd "$(dirname "$0")/.." && pwd)
tools=$root/.tools/bench
# shellcheck disable=SC2034 # for the caller
php=${PHP:-php}
module=${OPENCL_MODULE:-$root/modules/opencl.so}

die() {
    echo "bench/${0##*/}: $1" >&2
    exit 1
}

[ -f "$module" ] || die "$module is missing: build the extension, or set OPENCL_MODULE"
module=$(realpath "$module")
mkdir -p "$tools"

# get_python ENVIRONMENT PACKAGE...: prints $PYTHON if it is set, or else the Python of an environment that it installs
get_python() {
    prefix=$tools/$1
    shift
    if [ -z "${PYTHON:-}" ] && [ ! -x "$prefix/bin/python" ]; then
        command -v micromamba >/dev/null || die "install micromamba, or set PYTHON to a Python that has: $*"
        micromamba create --quiet --yes --prefix "$prefix" -c conda-forge "$@" "python>=3.12" >&2
    fi
    echo "${PYTHON:-$prefix/bin/python}"
}

# conda-forge's loader would look for drivers only inside its own environment
export OCL_ICD_VENDORS="${OCL_ICD_VENDORS:-/etc/OpenCL/vendors}"
