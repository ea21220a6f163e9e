"""Waits for other threads and processes."""

import time

PATIENCE = 60


def eventually(condition):
    """Waits for something that another thread or process does. It only ends a test that would hang."""
    end = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.002)


def settled(read):
    """What `read` gives once that has stopped rising."""
    value, unchanged = read(), 0
    while unchanged < 20:
        time.sleep(0.005)
        before, value = value, read()
        unchanged = unchanged + 1 if value == before else 0
        assert value < 100_000
    return value
