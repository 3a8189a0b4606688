"""What each reader has seen under full fog, worked out from the rows and from C10 alone."""

import re
from copy import deepcopy

from campaign.models import Campaign
from tests.campaign.simulation.fog_map import FLOOD, HEX

_WORD = re.compile(r"\w+")
_NUMBER = re.compile(r"(?<![\w.+-])(?<!\d[,:])\d,?\d{3}(?!\w|,\d|\.0*[1-9])")


def is_distinctive(points):
    """Whether a size is unlike the costs, limits and years that pages show."""
    return 1000 < points < 2000 and points % 5 != 0


class Memory:
    """`hexes` has the last moment at which each was seen. `facts` are ids, names and sizes."""

    def __init__(self):
        self.hexes, self.facts, self.sightings = {}, set(), {}


class SightingLog:
    """Call `look` after every change. A reader is the id of a seat, or None for the public."""

    def __init__(self, campaign_id):
        self.id, self.moment = campaign_id, 0
        self.memories = {None: Memory()}
        # Every hex that an army has stood on or aimed at, and every id, name and size of one.
        self.hexes, self.facts = set(), set()
        self.allies, self.holders, self.map = {}, {}, None
        self.engaged = {}  # By army, its owner at the last look.
        self.turn, self.turn_began, self.last_turn_began = None, 0, 0

    def look(self):
        campaign = Campaign.objects.get(id=self.id)
        self.moment += 1
        if self.turn != (campaign.line, campaign.turn):
            self.turn = (campaign.line, campaign.turn)
            self.last_turn_began, self.turn_began = self.turn_began, self.moment - 1
        seats = {seat.id: seat for seat in campaign.seats.all()}
        armies = {army.id: army for army in campaign.armies.all()}
        engagements = list(campaign.engagements.all())
        sightings = list(campaign.sightings.all())
        holders = dict(campaign.holdings.values_list("hex", "seat_id"))
        for army in armies.values():
            self.hexes |= _hexes_of(army)
            self.facts |= {army.id, army.name, *filter(is_distinctive, [army.points])}
        self.hexes |= {each.came_from for each in engagements}
        # C1: who holds what is public. So is the map.
        public = {place for place, _ in holders.items() ^ self.holders.items()}
        # C27: an army that has joined a battle is engaged, so its marker is public.
        joined = {ally["army"] for each in engagements for ally in each.allies}
        public |= {str(armies[id_].place) for id_ in joined if armies[id_].engagement_id}
        public |= FLOOD if self.map not in (None, campaign.map_id) else set()

        for reader in (None, *seats):
            if reader not in self.memories:
                self.memories[reader] = deepcopy(self.memories[None])
            memory, seat = self.memories[reader], seats.get(reader)
            allies = {id_ for id_, other in seats.items() if seat and other.side == seat.side}
            self.allies[reader] = allies
            hexes = set(public)
            if seat:
                hexes.add(seat.home)
                memory.facts.add(seat.credits)
            for army in (army for army in armies.values() if army.seat_id in allies):
                hexes |= _hexes_of(army)
                memory.facts |= {army.id, army.name, army.points}
            # C13: an engaged army that is given away falls back first, while it is still theirs.
            hexes |= {str(a.place) for a in armies.values() if self.engaged.get(a.id) in allies}
            for sighting in (each for each in sightings if seat and each.side == seat.side):
                hexes |= self._note_sighting(memory, sighting, armies[sighting.army_id])
            for engagement in engagements:
                hexes |= _note_engagement(memory, engagement, allies)
            memory.hexes |= dict.fromkeys(hexes, self.moment)
        self.holders, self.map = holders, campaign.map_id
        self.engaged = {army.id: army.seat_id for army in armies.values() if army.engagement_id}

    def note_aim(self, reader, hexes):
        """A side knows where it has just sent an army, whether or not that got there."""
        for ally in self.allies.get(reader, ()):
            self.memories[ally].hexes |= dict.fromkeys(hexes, self.moment)

    def unseen_in(self, text, reader, since=0):
        """The hexes in `text` not seen `since` that moment, and the facts never seen."""
        memory = self.memories[reader]
        hexes = self.hexes.intersection(HEX.findall(text))
        numbers = (int(number.replace(",", "")) for number in _NUMBER.findall(text))
        facts = self.facts.intersection([*_WORD.findall(text), *numbers])
        return {h for h in hexes if memory.hexes.get(h, -1) < since} | (facts - memory.facts)

    def _note_sighting(self, memory, sighting, army):
        hexes, record = {sighting.hex}, (sighting.hex, sighting.points, sighting.turn)
        memory.facts |= {army.id, sighting.points}
        # An army can be sighted and lost again within one turn's end, which leaves a new record.
        if sighting.current or memory.sightings.get(army.id) != record:
            memory.facts.add(army.name)
        memory.sightings[army.id] = record
        if sighting.current:
            hexes.add(str(army.place))
            memory.facts.add(army.points)
        return hexes


def _hexes_of(army):
    return {str(army.place), *(army.order["path"] if army.order else ())}


def _note_engagement(memory, engagement, allies):
    memory.facts |= {engagement.mover_id, engagement.target_id}
    memory.facts |= {ally["army"] for ally in engagement.allies}
    is_ours = not allies.isdisjoint(engagement.seat_ids)
    for force in engagement.forces.values() if is_ours else ():
        memory.facts |= {force["name"], force["points"]}
    if is_ours:  # Its sides are told these too, and one may happen to be some other army's size.
        memory.facts |= {*engagement.points_with_bonuses.values()}
        memory.facts |= {*(engagement.result or {}).get("losses", {}).values()}
    return {engagement.hex, *([engagement.came_from] if is_ours or engagement.arranged else [])}
