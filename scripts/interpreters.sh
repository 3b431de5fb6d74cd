# shellcheck shell=bash
# Installs and selects the PHPs that the tests can run on. Source it after setup.sh.

# shellcheck disable=SC2317 # called through require_package
has_extension() {
    php -n --ri "$1" || test -e "$(php-config --extension-dir)/$2.so"
}

# shellcheck disable=SC2317 # called through require_package
has_fpm() {
    PATH=$PATH:/usr/sbin has_command "php-fpm$(get_php_version)" || has_command php-fpm
}

use_system_php() {
    require_package "$(get_php_package_name gd)" has_extension gd gd
    require_package "$(get_php_package_name zip)" has_extension zip zip
    require_package "$(get_php_package_name sqlite3)" has_extension pdo_sqlite pdo_sqlite
    require_package "$(get_php_package_name opcache)" has_extension 'Zend OPcache' opcache
    require_package "$(get_php_package_name fpm)" has_fpm
    install_missing_packages
}

# fetch_php_source DIRECTORY: apt gets its own copy of the machine's repositories, with deb-src for deb
fetch_php_source() {
    local list
    mkdir -p "$1"/{sources,lists/partial,cache}
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ ! -e $list ]] || sed -E 's/^(deb|(Types: ).*)( |$)/\2deb-src\3/' "$list" >"$1/sources/${list##*/}"
    done
    local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$1/sources"
        -o Dir::State::Lists="$1/lists" -o Dir::Cache="$1/cache" -o APT::Sandbox::User="$(id -un)")
    # A repository without source packages fails the update
    "${apt[@]}" update || true
    (cd "$1" && run_quietly "${apt[@]}" source --download-only --tar-only "php$(get_php_version)")
    # PHP's own archive includes the generated parsers and configure script
    tar -xf "$1"/php*.orig.tar.xz -C "$1" --strip-components=1
}

# install_zts_php PREFIX: builds the extensions that the tests use, and the embed library that tests/threads links
install_zts_php() {
    require_package apt has_command apt-get
    require_package xz-utils has_command xz
    require_package zlib1g-dev pkg-config --exists zlib
    install_missing_packages
    echo "Building a thread-safe debug PHP in $1"
    local source=$1/source
    fetch_php_source "$source"
    (
        cd "$source" || exit
        run_quietly ./configure --prefix="$1" --enable-zts --enable-debug --disable-zend-signals \
            --enable-zend-max-execution-timers --enable-embed=static --disable-cgi --disable-phpdbg \
            --disable-all --enable-pcntl --enable-posix --with-zlib
        run_quietly make -j"${jobs:?}" EXTRA_CFLAGS='-g1 -fPIC'
        run_quietly make install
    )
    # With --enable-embed=shared, libtool would compile every file twice
    # shellcheck disable=SC2046 # a list of options
    cc -shared -o "$1/lib/libphp.so" -Wl,--whole-archive "$1/lib/libphp.a" -Wl,--no-whole-archive \
        $("$1/bin/php-config" --libs)
    rm -rf "$source"
}

# unpack_unstable_php PREFIX VERSION: Debian's packages and their libraries, through a private apt state
unpack_unstable_php() {
    local state=$1/apt mirror suite package
    mkdir -p "$state"/{lists,archives}/partial
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | sed -n '\|/debian/$|h; ${x;p}')
    [[ $mirror ]] || die "PHP $2 comes from Debian's unstable suites, and apt has no Debian mirror"
    for suite in unstable experimental; do
        echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
    done >"$state/sources.list"
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o Dir::State::Lists="$state/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$state"
        -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=true)
    run_quietly "${apt[@]}" update
    run_quietly "${apt[@]}" install --download-only --no-install-recommends "php$2-cli"
    (cd "$state/archives" && run_quietly "${apt[@]}" download "php$2-dev")
    for package in "$state"/archives/{lib,zlib,"php$2"}*.deb; do
        dpkg -x "$package" "$1"
    done
    rm -rf "$state"
}

# install_unstable_php PREFIX VERSION: that PHP runs on its own C library, which is newer than the machine's
install_unstable_php() {
    local tool
    require_package apt has_command apt-get
    require_package patchelf has_command patchelf
    require_package libtool has_command libtoolize
    require_package shtool has_command shtool
    install_missing_packages
    echo "Installing PHP $2 in $1"
    unpack_unstable_php "$1" "$2"

    local library_directory loader
    library_directory=$1/usr/lib/$(cc -print-multiarch)
    mkdir "$1/bin"
    mv "$1/usr/bin/php$2" "$1/bin/php"
    loader=$(patchelf --print-interpreter "$1/bin/php")
    # Unlike DT_RUNPATH, DT_RPATH also applies to the dependencies of drivers and extensions
    patchelf --set-interpreter "$library_directory/${loader##*/}" --force-rpath --set-rpath "$library_directory" \
        "$1/bin/php"
    for tool in phpize php-config; do
        sed -E "s|^prefix=.*|prefix='$1/usr'|; s|^(aclocaldir)=.*|\1=/usr/share/aclocal|
            s|^( *php_binary)=.*|\1='$1/bin/php'|" "$1/usr/bin/$tool$2" >"$1/bin/$tool"
        chmod +x "$1/bin/$tool"
    done
}

# use_php system|zts|VERSION: makes it the php, phpize and php-config of later commands
use_php() {
    local prefix=${tools:?}/php/$1
    case $1 in
        system)
            use_system_php
            return
            ;;
        zts) install_once install_zts_php "$prefix" ;;
        8.6) install_once install_unstable_php "$prefix" "$1" ;; # conda-forge has no build of it
        [0-9].[0-9]) install_once install_from_conda "$prefix" "php=$1" ;;
        *) die "the PHP must be system, zts or a version such as 8.5, not \"$1\"" ;;
    esac
    PATH=$prefix/bin:$PATH
}
