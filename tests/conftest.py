import fcntl
import os

import pytest
from hypothesis import HealthCheck, settings

from tools.testing.isolation import BUILD_SETTINGS

# No build that a test makes knows of a public relay or STUN server.
os.environ.update(BUILD_SETTINGS)

# The same examples in every run, and no test that fails because the machine is busy.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


# These take most of a minute each. Begun last, one would keep the other cores waiting.
LONGEST = ("test_between_devices", "test_a_git_url", "test_every_screen_fits", "test_the_table_fits")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.name.startswith(LONGEST))
    for item in items:
        if "site_folder" in getattr(item, "fixturenames", ()):
            item.add_marker("builds")


@pytest.fixture(scope="session")
def built_once(tmp_path_factory, worker_id):
    """Gives the folder of that name, which the first worker to ask has `build` fill."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def folder_for(name, build):
        with open(shared / f"{name}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (shared / name).exists():
                build(shared / name)
        return shared / name

    return folder_for


@pytest.fixture(scope="session")
def site_folder(built_once):
    """The site, built from the sources as they are now. Tests must not change it."""
    from tools.site.build import build

    return built_once("site", build)
