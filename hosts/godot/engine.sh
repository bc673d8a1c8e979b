# shellcheck shell=bash
# Sourced after scripts/tools.sh. Finds Godot, or unpacks Debian's without root and without touching the system.
: "${tools:?source scripts/tools.sh first}"

# Sets `godot` to $GODOT, to the one on PATH, or to a private copy.
need_godot() {
    godot=${GODOT:-$(command -v godot || true)}
    [ -n "$godot" ] && return
    godot=$tools/godot/godot
    alone godot install_godot "$tools/godot" || fail "could not fetch Godot: set GODOT to a Godot 4.4 or newer"
}

# Godot 4 is only in Debian's unstable suite, so it comes with its own C library and starts through its own loader.
install_godot() {
    local prefix=$1 apt=$1/apt mirror package
    [ -x "$prefix/godot" ] && return
    command -v apt-get >/dev/null || return
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/*$') || return
    echo "Fetching Godot into $prefix" >&2
    mkdir -p "$apt"/{lists/partial,archives/partial,empty} "$prefix/root"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" >"$apt/sources.list"
    : >"$apt/status"
    cat >"$apt/apt.conf" <<END
#clear APT::Update;
#clear DPkg;
Dir::Etc { SourceList "$apt/sources.list"; SourceParts "$apt/empty"; };
Dir::State { Lists "$apt/lists"; status "$apt/status"; };
Dir::Cache "$apt";
Acquire::IndexTargets::deb::DEP-11::DefaultEnabled "false";
Acquire::Languages "none";
Debug::NoLocking "true";
END
    apt-get -qq -c "$apt/apt.conf" update >&2 || return
    apt-get -qq -c "$apt/apt.conf" install --yes --download-only --no-install-recommends godot libgl1 >&2 || return
    for package in "$apt"/archives/*.deb; do
        dpkg-deb --extract "$package" "$prefix/root" || return
    done
    rm -r "$apt"
    cat >"$prefix/godot" <<'END'
#!/bin/sh
usr=$(dirname "$0")/root/usr
lib=$usr/lib/$(uname -m)-linux-gnu
exec "$lib"/ld-linux-*.so.? --library-path "$lib:$lib/pulseaudio" "$usr"/bin/godot "$@"
END
    chmod +x "$prefix/godot"
}
