import pytest


@pytest.fixture
def ada(new_guest):
    return new_guest()


@pytest.fixture
def bob(new_guest):
    return new_guest()
