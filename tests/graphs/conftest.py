import pytest
from graphing import Simulation


@pytest.fixture
def it():
    return Simulation()
