import os
import shutil
from pathlib import Path

import pytest

pytest.register_assert_rewrite("support")

from support import CMAKES, NEWEST_CMAKE, ROOT, SHARE_CARGO_BUILD, run  # noqa: E402


@pytest.fixture
def folder(tmp_path):
    """Outside the checkout, with a space in its name as users' folders have."""
    path = tmp_path / "my game"
    path.mkdir()
    return path


@pytest.fixture(params=CMAKES)
def cmake(request):
    return CMAKES[request.param]


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A git repository of the checkout as it stands, uncommitted work included."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, copy / name)
    git = ["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(*git, "init", "--initial-branch=main")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message=Snapshot")
    return copy


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """An installed copy that has been moved, and whose build folder is gone."""
    work = tmp_path_factory.mktemp("install")
    NEWEST_CMAKE.build(ROOT, work / "build", SHARE_CARGO_BUILD, f"-DCMAKE_INSTALL_PREFIX={work / 'first'}")
    NEWEST_CMAKE.install(work / "build", work / "first")
    shutil.rmtree(work / "build")
    return (work / "first").rename(work / "moved here")


@pytest.fixture
def without_rust(tmp_path):
    """An environment in which neither Cargo nor rustc can be found."""
    folders = os.environ["PATH"].split(os.pathsep)
    kept = [path for path in folders if not shutil.which("cargo", path=path) and not shutil.which("rustc", path=path)]
    return {"PATH": os.pathsep.join(kept), "HOME": str(tmp_path), "CARGO_HOME": str(tmp_path)}


@pytest.fixture
def empty_cargo_home(tmp_path):
    """Has the user's settings, such as a mirror, and nothing downloaded."""
    home = tmp_path / "cargo home"
    home.mkdir()
    for settings in Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo")).glob("config*"):
        shutil.copy(settings, home)
    return home
