"""Lists each turn's hashes, and the seeds that have been published (C18)."""

from campaign.core.viewer import Viewer
from campaign.models import Campaign, Engagement
from campaign.state.documents.answers import SeedDocument


def seeds(viewer: Viewer) -> list[SeedDocument]:
    """List a viewer's seeds. A spotting seed gives every secret roll, so needs full view (C10)."""
    turns = published_seeds(viewer.campaign)
    if not viewer.sees_all:
        for turn in turns:
            turn.pop("spotting_seed", None)
    return turns


def published_seeds(campaign: Campaign) -> list[SeedDocument]:
    """List each turn's hashes, with the seeds that can no longer give anything away."""
    # A battle's seed derives from its turn's, so that stays secret while a worker has the battle.
    in_use = set(
        campaign.engagements.filter(stage=Engagement.Stage.RESOLVING).values_list(
            "handed_over_in", flat=True
        )
    )
    documents = []
    for turn in campaign.turns.defer("snapshot"):
        document: SeedDocument = {
            "id": turn.label,
            "line": turn.line,
            "turn": turn.number,
            "hash": turn.hashes["hash"],
            "spotting_hash": turn.hashes["spotting_hash"],
        }
        if turn.earlier_hashes:
            document["earlier_hashes"] = turn.earlier_hashes
        if turn.seed and turn.ended_at and turn.id not in in_use:
            document["seed"] = turn.seed
        if turn.spotting_seed and campaign.status == Campaign.Status.ENDED:
            document["spotting_seed"] = turn.spotting_seed
        documents.append(document)
    return documents
