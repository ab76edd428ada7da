import pytest
from hypothesis import settings

from support.programs import require

pytest.register_assert_rewrite("support.keeping")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def micropython():
    """The path of MicroPython's unix port."""
    return require("micropython")
