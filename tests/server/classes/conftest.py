import pytest

from tests.support.classes import Classroom


@pytest.fixture
def teacher(guest):
    guest.sign_up("Teacher")
    return guest


@pytest.fixture
def classroom(teacher):
    return Classroom(teacher, "Emma", "Hugo", "Léa")
