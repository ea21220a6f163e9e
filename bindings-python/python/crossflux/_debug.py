"""Debug mode."""

from typing import Any

from . import _operators as streams
from . import _recipes as recipes
from ._errors import site
from ._stream import Plan


def _traced(plan: Plan) -> Plan:
    return recipes.traced(plan, "Failed in {}, built at {}".format(*site()))


class Hooks:
    """Switches for the whole process."""

    @staticmethod
    def on_operator_debug() -> None:
        """Has the pipelines that are built from now on note, on each error, which operator failed and where it was
        built. They run more slowly. `CROSSFLUX_DEBUG=1` does the same from the start."""

        def flux(plan: Plan) -> streams.Flux[Any]:
            return streams.Flux(_traced(plan))

        def mono(plan: Plan) -> streams.Mono[Any]:
            return streams.Mono(_traced(plan))

        streams._flux, streams._mono = flux, mono

    @staticmethod
    def reset_on_operator_debug() -> None:
        """Switches that off, for the pipelines that are built from now on."""
        streams._flux, streams._mono = streams.Flux, streams.Mono
