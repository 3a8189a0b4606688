"""A client that keeps its State current by polling for changes, as docs/api.md describes."""

from contextlib import contextmanager
from unittest.mock import patch

from campaign.state import state_cache
from campaign.state.changes import summed_state


@contextmanager
def another_process():
    """Answer as a process that has cached nothing, and leave this one's caches as they are."""
    with (
        patch.object(state_cache, "_cache_of", state_cache._cache_of.__wrapped__),
        patch.object(summed_state, "_recent_sums", summed_state._recent_sums.__wrapped__),
    ):
        yield


def apply(state, changes):
    """Return the changed State. The old one may be changed too."""
    for change in changes:
        if not change["path"]:
            state = change["value"]
            continue
        *outer, name = change["path"]
        parent = state[outer[0]] if outer else state
        if "runs" in change:
            parent[name] = joined(parent[name], change)
        elif "value" in change:
            parent[name] = change["value"]
        else:
            del parent[name]
    return state


def joined(old, change):
    is_object, key = isinstance(old, dict), change.get("key")
    keys = sorted(old) if is_object else [item[key] if key else item for item in old]
    items = sorted(old.items()) if is_object else old
    starts = {None: 0} | {name: at + 1 for at, name in enumerate(keys)}
    new = []
    for run in change["runs"]:
        start = starts[run["after"]]
        new += run["items"] + items[start : start + run["keep"]]
    for name in change.get("same", []):
        new = [item | {name: old[starts[item[key]] - 1][name]} for item in new]
    for name, values in change.get("each", {}).items():
        new = [item | {name: value} for item, value in zip(new, values, strict=True)]
    return dict(new) if is_object else new


class Follower:
    """Polls one address with a test client."""

    def __init__(self, client, address):
        self.client, self.address = client, address
        self.state, self.version = None, "none"

    def ask(self):
        return self.client.get(self.address, headers={"Changes-Since": self.version})

    def poll(self):
        response = self.ask()
        assert response.status_code in (200, 304), response.content
        if response.status_code == 200:
            self.version = response.json()["version"]
            self.state = apply(self.state, response.json()["changes"])
        return response

    def whole(self):
        return self.client.get(self.address).json()
