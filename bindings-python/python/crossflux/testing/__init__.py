"""Tools for testing streams."""

from ._clock import VirtualClock
from ._step_verifier import StepVerifier, Verifier
from ._test_publisher import TestPublisher

__all__ = ["StepVerifier", "TestPublisher", "Verifier", "VirtualClock"]
