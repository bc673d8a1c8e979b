"""Choosing Rust's target, and what CMake knows of each one."""

import re

import pytest
from support import (
    ANSWER,
    HERE,
    NEWEST_CMAKE,
    OLDEST_CMAKE,
    OLDEST_RUST,
    ROOT,
    UNOPTIMISED,
    defined_symbols,
    files_in,
    refusal,
    run,
)

CROSS_CARGO = f"-DKNIGHT_CARGO={OLDEST_RUST / 'cargo'}"
QEMU = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]


@pytest.fixture
def aarch64(folder):
    file = folder / "aarch64.cmake"
    file.write_text(
        "set(CMAKE_SYSTEM_NAME Linux)\n"
        "set(CMAKE_SYSTEM_PROCESSOR aarch64)\n"
        "set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)\n"
    )
    return f"--toolchain={file}"


def check_sealed(archive):
    symbols = defined_symbols(archive, nm="aarch64-linux-gnu-nm")
    assert symbols and all(name.startswith("knight_") for name in symbols)


def test_a_toolchain_file_picks_the_target(folder, aarch64):
    build = OLDEST_CMAKE.build_consumer(folder, aarch64, f"-DKNIGHT_FOLDER={ROOT}", CROSS_CARGO, env=UNOPTIMISED)
    assert run(*QEMU, build / "with-shared") == run(*QEMU, build / "with-static") == ANSWER
    check_sealed(build / "knight/lib/libknight.a")


@pytest.mark.parametrize(
    ("target", "file", "machine", "system_library", "packed_as"),
    [
        ("x86_64-pc-windows-msvc", "knight.lib", b"\x64\x86", "ntdll.lib", "zip"),
        ("aarch64-apple-darwin", "libknight.a", b"\xcf\xfa\xed\xfe\x0c\0\0\x01", "-lm", "tar.gz"),
        ("aarch64-linux-android", "libknight.a", b"\x7fELF", "-llog", "tar.gz"),
    ],
    ids=["windows", "macos", "android"],
)
def test_one_option_picks_the_target(folder, aarch64, target, file, machine, system_library, packed_as):
    """Without these systems' SDKs, only the static library can be built, and nothing linked."""
    options = [f"-DKNIGHT_RUST_TARGET={target}", "-DKNIGHT_BUILD_SHARED=OFF", CROSS_CARGO]
    NEWEST_CMAKE.build(ROOT, folder / "build", aarch64, *options, env=UNOPTIMISED)
    NEWEST_CMAKE.install(folder / "build", folder / "prefix")
    lib = folder / "prefix/lib"
    assert {path.name for path in lib.iterdir()} == {file, "cmake", "pkgconfig"}
    archive = (lib / file).read_bytes()
    assert machine in archive and b"knight_shortest_path" in archive
    assert system_library in re.split('[";]', (lib / "cmake/knight/knight-targets.cmake").read_text())
    if "android" in target:
        check_sealed(lib / file)

    NEWEST_CMAKE.pack(folder / "build")
    assert list((folder / "build").glob(f"knight-*-{target}.{packed_as}"))


@pytest.mark.parametrize(
    ("target", "made", "installed"),
    [
        (
            "x86_64-pc-windows-msvc",
            "knight.lib knight.dll knight.dll.lib",
            {"lib/knight.lib", "bin/knight.dll", "lib/knight.dll.lib"},
        ),
        ("aarch64-apple-darwin", "libknight.a libknight.dylib", {"lib/libknight.a", "lib/libknight.dylib"}),
    ],
    ids=["windows", "macos"],
)
def test_the_targets_point_at_the_installed_files(folder, target, made, installed):
    """These shared libraries cannot be linked here, so a stand-in for Cargo leaves empty files of their names."""
    (folder / "rustc").symlink_to(OLDEST_RUST / "rustc")
    output = folder / "build/cargo" / target / "release"
    (folder / "cargo").write_text(f'#!/bin/sh\nmkdir -p "{output}" && cd "{output}" && touch {made}\n')
    (folder / "cargo").chmod(0o755)
    NEWEST_CMAKE.build(ROOT, folder / "build", f"-DKNIGHT_RUST_TARGET={target}", f"-DKNIGHT_CARGO={folder / 'cargo'}")
    prefix = folder / "prefix"
    NEWEST_CMAKE.install(folder / "build", prefix)
    assert installed <= files_in(prefix)

    run(*NEWEST_CMAKE.configure_command(HERE / "locations", folder / "user", f"-DCMAKE_PREFIX_PATH={prefix}"))
    assert set((folder / "user/locations.txt").read_text().splitlines()) == {f"{prefix}/{name}" for name in installed}


def test_a_missing_target_is_named(folder):
    options = ["-DKNIGHT_RUST_TARGET=s390x-unknown-linux-gnu", CROSS_CARGO]
    assert "rustup target add s390x-unknown-linux-gnu" in refusal(
        *NEWEST_CMAKE.configure_command(ROOT, folder, *options)
    )


def evaluate(folder, module, variables, results):
    """The command that runs one of our modules on the given variables, and prints others."""
    script = folder / "script.cmake"
    printed = " ".join(f"${{{name}}}" for name in results)
    script.write_text(
        "cmake_minimum_required(VERSION 3.25)\nset(LINUX OFF)\n"
        + "".join('set({} "{}")\n'.format(*setting.split("=")) for setting in variables.split())
        + f'include("{ROOT}/cmake/{module}")\nmessage(STATUS "{printed}")\n'
    )
    return [OLDEST_CMAKE.programs / "cmake", "-P", script]


def choose_target(folder, variables):
    defaults = "CMAKE_CROSSCOMPILING=ON CMAKE_SIZEOF_VOID_P=8 knight_rust_host=x86_64-alpine-linux-musl"
    return evaluate(folder, "rust-target.cmake", f"{defaults} {variables}", ["knight_target"])


MSVC = "MSVC=1 CMAKE_SYSTEM_PROCESSOR=AMD64 CMAKE_C_COMPILER_ARCHITECTURE_ID"
MACOS = "APPLE=1 CMAKE_SYSTEM_NAME=Darwin CMAKE_SYSTEM_PROCESSOR=arm64"
IOS = "APPLE=1 IOS=1 CMAKE_SYSTEM_NAME=iOS CMAKE_OSX_ARCHITECTURES=arm64 CMAKE_OSX_SYSROOT"
NATIVE = "LINUX=1 CMAKE_CROSSCOMPILING=OFF CMAKE_C_COMPILER=cc CMAKE_SYSTEM_PROCESSOR=x86_64"
TOOLCHAINS = {
    "x86_64-pc-windows-msvc": f"{MSVC}=x64",
    "i686-pc-windows-msvc": f"{MSVC}=X86 CMAKE_SIZEOF_VOID_P=4",
    "aarch64-pc-windows-msvc": f"{MSVC}=ARM64",
    "x86_64-pc-windows-gnu": "MINGW=1 CMAKE_C_COMPILER_ID=GNU CMAKE_SYSTEM_PROCESSOR=AMD64",
    "x86_64-pc-windows-gnullvm": "MINGW=1 CMAKE_C_COMPILER_ID=Clang CMAKE_SYSTEM_PROCESSOR=AMD64",
    "aarch64-apple-darwin": MACOS,
    "x86_64-apple-darwin": f"{MACOS} CMAKE_OSX_ARCHITECTURES=x86_64",
    "aarch64-apple-ios": f"{IOS}=iphoneos",
    "aarch64-apple-ios-sim": f"{IOS}=/SDKs/iPhoneSimulator.sdk",
    "aarch64-linux-android": "ANDROID=1 CMAKE_SYSTEM_PROCESSOR=aarch64",
    "armv7-linux-androideabi": "ANDROID=1 CMAKE_SYSTEM_PROCESSOR=armv7-a CMAKE_SIZEOF_VOID_P=4",
    "armv7-unknown-linux-gnueabihf": "LINUX=1 CMAKE_SYSTEM_PROCESSOR=armv7l CMAKE_SIZEOF_VOID_P=4 "
    "CMAKE_C_COMPILER_TARGET=arm-linux-gnueabihf",
    "i686-unknown-linux-gnu": f"{NATIVE} CMAKE_SIZEOF_VOID_P=4",
    "x86_64-alpine-linux-musl": NATIVE,
}


@pytest.mark.parametrize("target", TOOLCHAINS)
def test_the_target_follows_what_cmake_says_of_the_toolchain(folder, target):
    assert run(*choose_target(folder, TOOLCHAINS[target])).split()[-1] == target


def test_an_unknown_or_universal_toolchain_is_refused(folder):
    assert "Set KNIGHT_RUST_TARGET" in refusal(*choose_target(folder, "LINUX=1 CMAKE_SYSTEM_PROCESSOR=m68k"))
    assert "lipo" in refusal(*choose_target(folder, f"{MACOS} CMAKE_OSX_ARCHITECTURES=arm64;x86_64"))


@pytest.mark.parametrize("target", [target for target in TOOLCHAINS if "alpine" not in target])
def test_the_file_names_are_those_of_rustc(folder, target):
    (folder / "knight.rs").touch()
    kinds = ["--crate-type=cdylib", "--crate-type=staticlib"]
    names = run("rustc", "--target", target, *kinds, "--print=file-names", folder / "knight.rs").split()
    results = ["knight_cargo_shared", "knight_static_file"]
    assert set(run(*evaluate(folder, "file-names.cmake", f"knight_target={target}", results)).split()[1:]) == set(names)
