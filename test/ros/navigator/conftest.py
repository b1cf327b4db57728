import pytest


@pytest.fixture(scope="session")
def nav2_env(pytestconfig):
    """The variables with which a node finds Nav2's messages."""
    from nav2_packages import build_and_load

    return build_and_load(pytestconfig.cache.mkdir("nav2"))
