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
def site_folder(tmp_path_factory):
    """The site, built from the sources as they are now. Tests must not change it."""
    from tools.site.build import build

    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder
