"""Serves a gazette's map to Slack, which takes no upload and fetches a picture by its address."""

from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from campaign.gazette.posts import MAP_SIGNER
from campaign.gazette.selectors.maps import turn_map
from campaign.gazette.selectors.season import Season
from campaign.models import Turn


@require_safe
def posted_map(request: HttpRequest, token: str) -> HttpResponse:
    """Answer whoever has the address that the channel was given. It opens nothing else."""
    try:
        campaign, line, number = MAP_SIGNER.unsign_object(token)
    except signing.BadSignature:
        raise Http404 from None
    turns = Turn.objects.filter(campaign=campaign, abandoned=False).defer("snapshot")
    turn = get_object_or_404(turns, line=line, number=number)
    drawing = turn_map(Season.in_public(turn.campaign), number)
    return HttpResponse(drawing.image("jpeg"), content_type="image/jpeg")
