"""Finds what changed for a player, by another's act or the clock's, with no notice to say why.

It compares the database before and after each change. Every column counts unless it is excused
here, so a new column, service or event is watched without being named.
"""

from contextlib import contextmanager

from campaign.core.locking import Change
from campaign.models import Army, Campaign, Engagement, Holding, Notice, Seat

# Bookkeeping, secrets of others, and what a new turn resets for everybody.
EXCUSED = {
    Campaign: {
        *("revision", "invite", "spectator", "person_acted", "engagements_begun", "creator_id"),
        # The picture is decoration, and an addition to the catalogue changes nobody's armies.
        *("backdrop_fit", "catalogue_id", "held_deadline", "last_call"),
        "recent_writes",
    },
    Seat: {"ready", "acted", "actions_taken", "looked_in_turn"},
    Army: {"moved", "order"},
    Holding: {"id", "taken_in_turn"},
    Engagement: set(),
}
# A notice of one of these explains everything else that its change did.
SWEEPING = ("rewound the campaign", "ended the campaign", "campaign has ended", "your seat")


def _rows(model, **where):
    rows = model.objects.filter(**where).values()
    return [{name: row[name] for name in row.keys() - EXCUSED[model]} for row in rows]


def owned_rows(campaign_id):
    """By user: each thing of theirs, by its kind and id."""
    (campaign,) = _rows(Campaign, id=campaign_id)
    things = {
        Army: _rows(Army, campaign=campaign_id),
        Holding: _rows(Holding, campaign=campaign_id),
        Engagement: _rows(Engagement, campaign=campaign_id),
    }
    by_user = {}
    for seat in _rows(Seat, campaign=campaign_id, user__isnull=False, removed=False):
        own = by_user[seat["user_id"]] = {(Campaign, ""): campaign, (Seat, ""): seat}
        for model, rows in things.items():
            for row in rows:
                if seat["id"] in (row.get(f"{role}seat_id") for role in ("", "mover_", "target_")):
                    own[model, row.get("id") or row["hex"]] = row
    return by_user


def _explains(notice, model, old, new):
    words, row = f"{notice.title}\n{notice.text}", new or old
    changed = {name for name in row if (old or {}).get(name) != (new or {}).get(name)}
    if model is Army:
        battles = {each["engagement_id"] for each in (old, new) if each} - {None}
        of_battle = notice.path.startswith("/engagements/") and (
            any(battle in notice.path for battle in battles) or "engagement_id" not in changed
        )
        return of_battle or row["name"] in words
    if model is Holding:
        return row["hex"] in words or (old is None and "Your move in turn 1" in words)
    if model is Engagement:
        return row["id"] in notice.path
    if model is Campaign and "deadline" in changed and new and new["status"] != "ended":
        return notice.due == new["deadline"]
    if model is Seat and old and new and "credits" in changed:
        return "credits" in words
    return True


def untold(before, after, notices):
    """Each of one player's things that changed, and that none of their new notices explains."""
    if any(cause in f"{n.title} {n.text}" for n in notices for cause in SWEEPING):
        return
    if not (before and after):  # they gained or lost the seat, and all that goes with it
        before, after = (
            {k: v for k, v in each.items() if k[0] is Seat} for each in (before, after)
        )
    for model, name in before.keys() | after.keys():
        old, new = before.get((model, name)), after.get((model, name))
        if old != new and not any(_explains(notice, model, old, new) for notice in notices):
            changed = [key for key in new or () if old and old[key] != new[key]]
            yield f"{model.__name__} {sorted(changed) or ('came' if new else 'went')}"


@contextmanager
def recording_untold_changes(monkeypatch):
    """Yields the list of all that is left untold, which fills as campaigns change."""
    faults, begin, save = [], Change.__init__, Change.save

    def note_owned_rows(change, campaign, *arguments, **named):
        begin(change, campaign, *arguments, **named)
        change.owned_rows = owned_rows(campaign.id)
        change.old_notices = list(campaign.notices.values_list("pk", flat=True))

    def compare(change):
        notices = Notice.objects.filter(campaign=change.campaign)
        save(change)
        before, after = change.owned_rows, owned_rows(change.campaign.id)
        fresh = list(notices.exclude(pk__in=change.old_notices))
        actor = change.caller.user and change.caller.user.id
        # Whoever accepts an invitation is no member yet, so that change has no caller.
        for user in (before.keys() | (after.keys() if actor else set())) - {actor}:
            theirs = [notice for notice in fresh if notice.user_id == user]
            for fault in untold(before.get(user, {}), after.get(user, {}), theirs):
                faults.append(f"{fault} after {sorted({e.type for e in change.log.events})}")

    with monkeypatch.context() as patch:
        patch.setattr(Change, "__init__", note_owned_rows)
        patch.setattr(Change, "save", compare)
        yield faults
