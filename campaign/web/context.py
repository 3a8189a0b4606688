"""What any page's template may ask about the visitor's campaigns."""

from collections.abc import Callable
from functools import cache

from django.db.models import Q
from django.http import HttpRequest

from accounts.models import User
from campaign.models import Campaign


def own_games(request: HttpRequest) -> dict[str, Callable[[], bool]]:
    """Offer `plays_own_games`: such a member is not offered our battle rules (C29)."""

    @cache
    def plays_own_games() -> bool:
        user = getattr(request, "user", None)
        if not isinstance(user, User):
            return False
        joined = Q(id__in=user.seats.values("campaign")) | Q(id__in=user.campaigns_run.values("id"))
        systems = Campaign.objects.filter(joined).values_list("settings__system", flat=True)
        return set(systems) == {"own"}

    return {"plays_own_games": plays_own_games}
