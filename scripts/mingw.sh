# shellcheck shell=bash
# Compiles for Windows with MinGW. Source it after setup.sh and interpreters.sh.

# install_windows_headers PREFIX: only PHP's source has them, and they are written for Microsoft's compiler
install_windows_headers() {
    require_package apt has_command apt-get
    require_package xz-utils has_command xz
    install_missing_packages
    echo "Installing PHP's headers for Windows in $1"
    fetch_php_source "$1/source"
    (cd "$1/source" && find main Zend TSRM win32 ext -name '*.h' -exec cp --parents -t "$1" {} +)
    cp "$1/source/win32/build/config.w32.h.in" "$1/main/config.w32.h"
    rm -rf "$1/source"
    sed -i -E -f - "$1"/{main,main/streams,Zend,TSRM,win32}/*.h <<'END'
        s/^__forceinline static/static inline/
        s/__declspec\(thread\)/__thread/
        s/\(format\(type,/(format(gnu_##type,/
        s/_MSC_VER < 1900/0/
        s/#\s*include <W/\L&/
        /^typedef int pid_t;/d
END
    # Links only CL/, because its parent directory contains this system's C headers
    ln -s "$(pkg-config --variable=includedir OpenCL)/CL" "$1/CL"
}

# Sets $mingw to the command that compiles a file as config.w32 would
use_mingw() {
    local headers=${tools:?}/php/windows
    require_build_tools
    require_package gcc-mingw-w64-x86-64-win32 has_command x86_64-w64-mingw32-gcc
    install_missing_packages
    install_once install_windows_headers "$headers"
    # shellcheck disable=SC2034 # for the script that sources this
    mingw=(x86_64-w64-mingw32-gcc -std=c11 -I. -Isrc "-isystem$headers"{,/main,/Zend,/TSRM} -DPHP_WIN32 -DZEND_WIN32
        -DZEND_DEBUG=0 -D_UCRT -D_USE_MATH_DEFINES -DZTS -DCOMPILE_DL_OPENCL -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1)
}
