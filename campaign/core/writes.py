"""Records which rows a change writes, so that a process with an earlier revision reads only those.

It watches the change's SQL, so no service has to declare anything. A statement whose rows it cannot
name counts as writing its whole table, and one that it cannot read at all as writing everything.
"""

import re
from collections.abc import Callable, Collection, Iterable
from typing import Any

from accounts.ids import new_id
from campaign.models import Army, Campaign, Engagement, Holding, Mark, Seat, Sighting

# By table: the ids of the rows, or for holdings their hexes. None stands for any of its rows.
Written = dict[str, list[str] | None]

ARMIES, SEATS, HOLDINGS, MARKS, ENGAGEMENTS, SIGHTINGS = _WATCHED = tuple(
    model._meta.db_table for model in (Army, Seat, Holding, Mark, Engagement, Sighting)
)
_CHANGES_KEPT = 16
_MOST_ROWS = 8
# Any other column of the campaign, such as its turn or its pack, may alter how all rows read.
_BOOKKEEPING = {"person_acted", "engagements_begun"}

_WRITES_NOTHING = ("SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK")
_TABLE = re.compile(r'(?:INSERT(?: OR IGNORE)? INTO|UPDATE|DELETE FROM) "?(\w+)')
_UPDATE_BY_ID = re.compile(r'UPDATE "?(\w+)"? SET .* WHERE (?:"\1"\."id"|id) = %s')
# As `Holding.give` writes it.
_ONE_HOLDING = re.compile(
    rf"INSERT INTO {HOLDINGS} \(campaign_id, hex, [^)]*\) VALUES \([^)]*\) ON"
)


class Writes:
    """What one change has written. Install it with `connection.execute_wrapper`."""

    def __init__(self) -> None:
        self._rows: Written = {}
        self._is_complete = True

    def __call__(
        self, execute: Callable[..., Any], sql: str, values: Any, many: bool, context: object
    ) -> Any:
        if not sql.startswith(_WRITES_NOTHING):
            found = _TABLE.match(sql)
            if found is None or found[1] == Campaign._meta.db_table:
                self._is_complete = False
            elif found[1] in _WATCHED:
                _add(self._rows, found[1], None if many else _keys(found[1], sql, values))
                if len(self._rows[found[1]] or ()) > _MOST_ROWS:
                    self._rows[found[1]] = None
        return execute(sql, values, many, context)

    def start_revision(self, campaign: Campaign, changed_columns: Collection[str]) -> None:
        """Give the campaign a new revision, and note what led to it. The caller saves both."""
        before, campaign.revision = campaign.revision, new_id()
        if self._is_complete and _BOOKKEEPING.issuperset(changed_columns):
            campaign.recent_writes = [
                *campaign.recent_writes[1 - _CHANGES_KEPT :],
                {"before": before, "after": campaign.revision, "rows": self._rows},
            ]
        else:
            campaign.recent_writes = []


def written_since(campaign: Campaign, revision: str) -> Written | None:
    """Return what has been written since an earlier revision, or None if that is not known."""
    written: Written = {}
    reached = campaign.revision
    for change in reversed(campaign.recent_writes):
        if change["after"] != reached:
            return None
        for table, keys in change["rows"].items():
            _add(written, table, keys)
        reached = change["before"]
        if reached == revision:
            return written
    return None


def _keys(table: str, sql: str, values: Any) -> list[str] | None:
    if table == HOLDINGS:
        return [values[1]] if _ONE_HOLDING.match(sql) else None
    return [str(values[-1])] if _UPDATE_BY_ID.fullmatch(sql) else None


def _add(written: Written, table: str, keys: Iterable[str] | None) -> None:
    earlier = written.get(table, [])
    written[table] = None if earlier is None or keys is None else sorted({*earlier, *keys})
