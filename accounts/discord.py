"""Links accounts to Discord's, by Discord's id alone: never by a matching name or address."""

from collections.abc import Collection

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.db import IntegrityError, transaction

from accounts import services
from accounts.models import User
from rulebook.refusal import NotNow
from rulebook.schema import Document

PROVIDER = "discord"


def is_offered() -> bool:
    return PROVIDER in settings.SOCIALACCOUNT_PROVIDERS


def name_of(user: User) -> str | None:
    """Return the user's name on Discord, or None if they have linked none."""
    account = SocialAccount.objects.filter(user=user, provider=PROVIDER).first()
    return str(account.extra_data.get("username", "")) if account else None


def ids_of(user_ids: Collection[str | None]) -> list[str]:
    linked = SocialAccount.objects.filter(user__in=user_ids, provider=PROVIDER).order_by("pk")
    return [uid for uid in linked.values_list("uid", flat=True) if uid.isascii() and uid.isdigit()]


@transaction.atomic
def sign_up(profile: Document, username: str, *, address: str, invite: str) -> User:
    """Make an account with no password, for the Discord user with this `id` and `username`."""
    user = services.sign_up(username, None, address=address, invite=invite)
    try:
        SocialAccount.objects.create(
            user=user, provider=PROVIDER, uid=profile["id"], extra_data=profile
        )
    except IntegrityError:
        raise NotNow("linked", "That Discord user now has an account here. Sign in.") from None
    return user


def unlink(user: User) -> None:
    if not user.has_usable_password():
        raise NotNow("no_password", "Set a password first, or you could not sign in again.")
    SocialAccount.objects.filter(user=user, provider=PROVIDER).delete()
