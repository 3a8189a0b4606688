"""The GM sets counters, tags and awards by hand, for what a pack's rules cannot say (P12)."""

from collections.abc import Iterator, Mapping

from campaign.core.locking import Caller, Change, lock_campaign
from campaign.models import Mark
from campaign.pack_rules.applying import BY_GM, apply_outcomes
from campaign.pack_rules.loading import load_world
from campaign.pack_rules.sentences import award_lost
from campaign.previews.recording import recorded
from rulebook.hexmap.grid import Hex
from rulebook.packs import facts
from rulebook.packs.by_hand import check_marks, set_marks
from rulebook.packs.definitions import Kind
from rulebook.packs.play.outcomes import Outcome
from rulebook.packs.world import Key, Thing, UnitKey, World
from rulebook.refusal import Malformed, NotNow, NotYours

_CAUSE = "Set by the GM"
_AWARDS_A_PLAYER = 100


def set_by_hand(
    caller: Caller,
    campaign_id: str,
    *,
    on: str,
    reason: str,
    counters: Mapping[str, int] | None = None,
    tags: Mapping[str, bool | int] | None = None,
    awards: Mapping[str, bool] | None = None,
) -> None:
    """Set marks on the player, army or unit with the id `on`, or on that hex. No rule runs.

    A tag is false, true for as long as the pack says, or a number of turns.
    """
    counters, tags, awards = counters or {}, tags or {}, awards or {}
    with lock_campaign(campaign_id, caller) as change, recorded(change):
        change.require_gm()
        change.require_not_ended()
        if (pack := change.game.pack) is None:
            raise NotNow("no_pack", "This campaign has no pack, and so no counters or tags.")
        kind, is_public = check_marks(pack, counters, tags, has_awards=bool(awards))
        if not (is_public or change.viewer.sees_all):
            detail = "Open the full view first: the other players would not see this change."
            raise NotYours("full_view_needed", detail, rule="C12")
        world = load_world(change)
        thing = Thing(kind, _find(world, kind, on))
        done = (*set_marks(pack, world, thing, counters, tags), *_award(change, on, awards))
        outcome = Outcome(_CAUSE, None, done)
        apply_outcomes(change, [outcome], BY_GM, reason=reason)


def _find(world: World, kind: Kind, name: str) -> Key:
    key: Key = name
    if kind is Kind.HEX:
        key = Hex.named(name, "on")
    elif kind is Kind.UNIT:
        # A force for a drawn game has copies of the units of its player's army.
        armies = sorted(world.armies.values(), key=lambda army: not army.is_listed)
        key = UnitKey(next((army.id for army in armies if name in army.units), ""), name)
    if not world.exists(Thing(kind, key)):
        raise Malformed("on", f"There is no such {kind} in this campaign.")
    return key


def _award(change: Change, player: str, awards: Mapping[str, bool]) -> Iterator[facts.Fact]:
    """Yield a fact for each award that is new. One that is taken back is deleted here."""
    held = change.campaign.marks.filter(type=Mark.Type.AWARD, key=player)
    titles = set(held.values_list("name", flat=True)) if awards else set()
    new = {title for title, has in awards.items() if has} - titles
    if new and len(titles | new) > _AWARDS_A_PLAYER:
        raise Malformed("awards", f"A player may be given at most {_AWARDS_A_PLAYER} awards.")
    for title, has in awards.items():
        if title in new:
            yield facts.Awarded(player, title, readers=None)
        elif title in titles and not has:
            held.filter(name=title).delete()
            yield award_lost(change.campaign.seats.get(id=player), title)
