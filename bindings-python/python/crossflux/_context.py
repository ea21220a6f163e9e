"""What travels from a subscriber to the operators upstream of it."""

from collections.abc import Iterator, Mapping
from typing import Any


class Context(Mapping[Any, Any]):
    """An immutable mapping, which `context_write` adds to and `defer_contextual` reads."""

    __slots__ = ("_entries",)

    def __init__(self, entries: Mapping[Any, Any] | None = None, /, **named: object) -> None:
        self._entries = {**(entries or {}), **named}

    def __getitem__(self, key: object) -> Any:
        return self._entries[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return f"Context({self._entries!r})"

    def put(self, key: object, value: object) -> Context:
        """A context that also has this entry."""
        return self.put_all({key: value})

    def put_all(self, entries: Mapping[Any, Any]) -> Context:
        """A context that also has these entries."""
        return Context({**self._entries, **entries})

    def delete(self, key: object) -> Context:
        """A context without this key."""
        return Context({own: value for own, value in self._entries.items() if own != key})


EMPTY = Context()
