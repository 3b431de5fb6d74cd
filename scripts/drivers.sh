# shellcheck shell=bash
# Installs and selects the OpenCL drivers that the tests can run on. Source it after setup.sh.

oclgrind=/usr/lib/oclgrind/liboclgrind-rt-icd.so
mesa_release=trixie
driver_launcher=(env)

# use_conda_driver NAME PACKAGE: installs conda-forge's PACKAGE and selects its driver
use_conda_driver() {
    local prefix=${tools:?}/drivers/$1
    install_once install_from_conda "$prefix" "$2"
    export OCL_ICD_VENDORS=$prefix/etc/OpenCL/vendors
    # PHP may load the system's C++ library first, which is too old for the driver
    export LD_PRELOAD=$prefix/lib/libstdc++.so.6${LD_PRELOAD:+:$LD_PRELOAD}
}

# Through the ICD loader, because the oclgrind command crashes PHP
use_oclgrind() {
    export OCL_ICD_VENDORS=$tools/drivers/oclgrind
    mkdir -p "$OCL_ICD_VENDORS"
    echo "$oclgrind" >"$OCL_ICD_VENDORS/oclgrind.icd"
}

# prepare_mesa_apt STATE deb|deb-src: sets $apt to an apt-get for Debian's latest Mesa. It gets a private state in the
# directory STATE, in which no package is installed, and the machine's own Debian mirror.
prepare_mesa_apt() {
    local state=$1 mirror
    has_command apt-get || die "Mesa comes from Debian's $mesa_release-backports, which requires apt"
    # shellcheck disable=SC2016 # apt's variables
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
        awk -v release="$(. /etc/os-release && echo "$VERSION_CODENAME")" '$2 == release && !found++ { print $1 }')
    [[ $mirror ]] || die "apt's sources have no Debian mirror"
    mkdir -p "$state"/{lists,cache/archives}/partial
    touch "$state/status"
    printf '%s %s %s main\n' "$2" "$mirror" "$mesa_release" "$2" "$mirror" "$mesa_release-backports" >"$state/sources.list"
    apt=(apt-get -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o Dir::State::Lists="$state/lists" -o Dir::State::status="$state/status" -o Dir::Cache="$state/cache"
        -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=true)
    run_quietly "${apt[@]}" update -o Acquire::Languages=none \
        -o Acquire::IndexTargets::deb::DEP-11::DefaultEnabled=false
}

# install_opencl_headers PREFIX: Mesa's source has Khronos's headers of OpenCL 3.1, which no package has
install_opencl_headers() {
    local apt
    require_package xz-utils has_command xz
    install_missing_packages
    echo "Installing the OpenCL headers in $1"
    prepare_mesa_apt "$1/apt" deb-src
    (cd "$1/apt" && run_quietly "${apt[@]}" source --download-only -t "$mesa_release-backports" mesa)
    tar -xf "$1"/apt/mesa_*.orig.tar.?z -C "$1" --strip-components=2 --wildcards --no-wildcards-match-slash '*/include/CL'
    rm -rf "$1/apt"
}

# install_rusticl PREFIX: unpacks Debian's latest Mesa with all of its dependencies, the C library among them
install_rusticl() {
    local state=$1/apt apt package
    echo "Installing Mesa's Rusticl in $1"
    prepare_mesa_apt "$state" deb
    run_quietly "${apt[@]}" install -y --download-only --no-install-recommends -t "$mesa_release-backports" \
        mesa-opencl-icd
    for package in "$state"/cache/archives/*.deb; do
        dpkg-deb --extract "$package" "$1"
    done
    rm -rf "$state"
    cc -shared -fPIC -o "$1/stderr_filter.so" scripts/rusticl_stderr_filter.c
}

# use_rusticl cpu|gpu: on llvmpipe, which reports that device type
use_rusticl() {
    local prefix=$tools/drivers/rusticl
    require_package util-linux has_command unshare
    require_package mount has_command mount
    install_missing_packages
    install_once install_rusticl "$prefix"
    export OCL_ICD_VENDORS=$prefix/etc/OpenCL/vendors RUSTICL_ENABLE=llvmpipe RUSTICL_DEVICE_TYPE=$1
    # Kernels compile in half the time of the default 256 bits, and still exceed the default timeout in some tests
    export LP_NATIVE_VECTOR_WIDTH=128 TEST_TIMEOUT=${TEST_TIMEOUT:-600}
    export LD_PRELOAD=$prefix/stderr_filter.so:${LD_PRELOAD:-libstdc++.so.6}
    # Mesa needs its own C library and has absolute paths to libclc, so a mount namespace overlays them on /usr/lib
    driver_launcher=(unshare --mount)
    ((EUID == 0)) || driver_launcher+=(--map-root-user)
    # shellcheck disable=SC2016 # the inner shell's arguments
    driver_launcher+=(sh -c 'mount -t overlay -o "lowerdir=$0:/usr/lib" none /usr/lib && exec "$@"' "$prefix/usr/lib")
}

# use_driver system|pocl|intel|oclgrind|rusticl|rusticl-gpu|DIRECTORY: makes it the only driver that later commands see,
# if they are prefixed with "${driver_launcher[@]}"
use_driver() {
    case $1 in
        system)
            require_driver
            install_missing_packages
            ;;
        pocl) use_conda_driver pocl pocl ;;
        intel) use_conda_driver intel intel-opencl-rt ;;
        oclgrind) use_oclgrind ;;
        rusticl) use_rusticl cpu ;;
        rusticl-gpu) use_rusticl gpu ;;
        *)
            compgen -G "$1/*.icd" >/dev/null ||
                die "the driver must be system, pocl, intel, oclgrind, rusticl, rusticl-gpu or a directory" \
                    "of .icd files, not \"$1\""
            export OCL_ICD_VENDORS=$1
            ;;
    esac
}

# Installs PoCL-Remote for tests/remote, which are skipped without it.
# Pinned to 6.0, because the client of PoCL 7.1 blocks on reading its standard input.
install_remote_driver() {
    has_command micromamba || return 0
    require_package iproute2 has_command ss
    require_package util-linux has_command unshare
    install_missing_packages
    export OPENCL_REMOTE_PREFIX=$tools/drivers/remote
    install_once install_from_conda "$OPENCL_REMOTE_PREFIX" pocl=6.0
}
