"""Declares the answer to a poll that asks for changes."""

from typing import Any, NotRequired

from typing_extensions import TypedDict


class StateRunDocument(TypedDict):
    """A stretch of a list: the given `items`, and then `keep` items of the list as you have it.

    Those start after the item whose key is `after` or, if that is null, with the first.
    """

    items: list[Any]
    after: str | None
    keep: int


class StateChangeDocument(TypedDict):
    """A change to the member of the State at `path`, or with an empty one to the whole State.

    The member becomes `value`, or what its `runs` make when joined. With neither, it is removed.
    An item's key is its member named `key`, and a string is its own key. An object counts as the
    list of its [key, value] pairs, in order of key.

    The items of runs may lack members. Those named in `same` are as in your item with that key.
    `each` gives a member's value for every item of the new list, in order.
    """

    path: list[str]
    value: NotRequired[Any]
    runs: NotRequired[list[StateRunDocument]]
    key: NotRequired[str]
    same: NotRequired[list[str]]
    each: NotRequired[dict[str, list[Any]]]


class StateChangesDocument(TypedDict):
    """The changes to apply in order, and the `version` to send as Changes-Since next time."""

    version: str
    changes: list[StateChangeDocument]
