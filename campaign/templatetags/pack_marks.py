"""Shows a pack's counters and tags on any page, from the documents that the viewer was given."""

from collections.abc import Mapping
from typing import Any

from django import template
from django.urls import reverse

from campaign.core.game import pack_of
from campaign.state.documents.campaign import CampaignDocument
from rulebook.packs.document import Pack

register = template.Library()


@register.filter
def own_rules(campaign: CampaignDocument) -> Pack | None:
    """Return a campaign's pack, if it holds more than settings."""
    named = campaign.get("pack")
    pack = pack_of(named["version"]) if named else None
    return pack if pack and pack.has_own_rules else None


@register.inclusion_tag("campaign/packs/play/chips.html", takes_context=True)
def mark_chips(context: template.Context, kind: str, thing: Mapping[str, Any]) -> dict[str, object]:
    """List the counters and tags of a player, army or unit, each as a link to its causes."""
    campaign = context["campaign"]
    if not ((thing.get("counters") or thing.get("tags")) and (pack := own_rules(campaign))):
        return {}
    chips = [
        (f"counter-{id_}", "", f"{value:,} {pack.counters[id_].name_after(value)}")
        for id_, value in thing["counters"].items()
        if id_ in pack.counters
    ]
    for id_ in (id_ for id_ in thing["tags"] if id_ in pack.tags):
        tag, until = pack.tags[id_], thing.get("tags_until", {}).get(id_)
        lasting = f", through turn {until}" if until else ""
        chips.append((f"tag-{id_}", tag.icon, tag.name + lasting))
    page = reverse("campaign-reasons", args=[campaign["id"], kind, thing["id"]])
    return {"chips": chips, "page": page + (context.get("view_query") or "")}
