"""Keeps which notices each person wants, their quiet hours, and their calendar's address."""

from collections.abc import Collection, Mapping
from datetime import time
from typing import Annotated, Any

from django.core import signing
from django.db import transaction
from pydantic import AfterValidator, Field, create_model
from typing_extensions import TypedDict

from accounts.ids import new_id
from accounts.models import NoticeKind, Preferences, User
from rulebook.refusal import Missing
from rulebook.schema import Invalid, Schema, parse, quoted
from rulebook.strategy.schedule import time_zones


class DeliveryChoice(Schema):
    """Whether one kind of notice is wanted in the app, by mail, and by push."""

    # Only the keys that were sent are used, so the API's schema must show no default.
    app: bool = Field(default_factory=bool)
    mail: bool = Field(default_factory=bool)
    push: bool = Field(default_factory=bool)


_KINDS: dict[str, Any] = {
    kind: (DeliveryChoice, Field(default_factory=DeliveryChoice)) for kind in NoticeKind.values
}
NoticeChoices = create_model(
    "NoticeChoices", __base__=Schema, __doc__="The notices that a person wants, by kind.", **_KINDS
)
DELIVERY_METHODS = tuple(DeliveryChoice.model_fields)
Choices = dict[str, dict[str, bool]]


def _read_zone(name: str) -> str:
    if name and name.lower() not in time_zones():
        raise Invalid(f"{quoted(name)} is not a time zone such as Europe/London.")
    return name and time_zones()[name.lower()]


TimeZone = Annotated[str, AfterValidator(_read_zone)]
_TimeOfDay = Annotated[str, Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$")]


class QuietHoursDocument(TypedDict):
    """A push waits from `start` until `end`. With no `time_zone`, or equal times, none waits."""

    start: str
    end: str
    time_zone: str


class NewQuietHours(Schema):
    """Times of day such as "22:00", and a zone such as "Europe/London"."""

    start: _TimeOfDay | None = None
    end: _TimeOfDay | None = None
    time_zone: TimeZone | None = None


_signer = signing.Signer(salt="stop-mail")


def preferences_of(user: User) -> Preferences:
    """Return the preferences that were loaded with the user, or the defaults. It writes nothing."""
    return getattr(user, "preferences", None) or Preferences()


def stored_preferences(user: User) -> Preferences:
    """Read the user's row afresh, and make it if there is none."""
    return Preferences.objects.get_or_create(user=user)[0]


def choices(user: User) -> Choices:
    """Return whether the user wants each kind of notice by each method. Push needs a device."""
    preferences = stored_preferences(user)
    methods = DELIVERY_METHODS if user.push_devices.exists() else ("app", "mail")
    return {
        kind: {method: preferences.wants(kind, method) for method in methods}
        for kind in NoticeKind.values
    }


@transaction.atomic
def choose(user: User, wanted: Mapping[str, object]) -> None:
    """Save choices that are shaped as `NoticeChoices`. What is left out stays as it is."""
    sent: Choices = parse(NoticeChoices, wanted).model_dump(exclude_unset=True)
    preferences = Preferences.objects.select_for_update().get_or_create(user=user)[0]
    muted = set(preferences.muted)
    for kind, methods in sent.items():
        for method, is_wanted in methods.items():
            if is_wanted:
                muted.discard(f"{kind}.{method}")
            else:
                muted.add(f"{kind}.{method}")
    preferences.muted = sorted(muted)
    preferences.save(update_fields=["muted"])


def quiet_hours(user: User) -> QuietHoursDocument:
    chosen = stored_preferences(user)
    start, end = f"{chosen.quiet_from:%H:%M}", f"{chosen.quiet_to:%H:%M}"
    return {"start": start, "end": end, "time_zone": chosen.time_zone}


def set_quiet_hours(user: User, wanted: Mapping[str, object]) -> None:
    """Save quiet hours that are shaped as `NewQuietHours`. What is left out stays as it is."""
    sent, before = parse(NewQuietHours, wanted), quiet_hours(user)
    Preferences.objects.filter(user=user).update(
        quiet_from=time.fromisoformat(sent.start or before["start"]),
        quiet_to=time.fromisoformat(sent.end or before["end"]),
        time_zone=before["time_zone"] if sent.time_zone is None else sent.time_zone,
    )


def stop_mail(user: User, kinds: Collection[str]) -> None:
    choose(user, {kind: {"mail": False} for kind in kinds})


def stop_code(user: User, kind: str) -> str:
    """Sign the code for a mail's unsubscribe link. It can stop that person's mail, and no more."""
    return _signer.sign(f"{user.id}.{kind}")


def read_stop_code(code: str) -> tuple[User, NoticeKind]:
    """Return the user and the kind of notice that `stop_code` signed."""
    try:
        user_id, _, kind = _signer.unsign(code).rpartition(".")
        return User.objects.get(id=user_id), NoticeKind(kind)
    except (signing.BadSignature, User.DoesNotExist, ValueError):
        raise Missing from None


def renew_calendar(user: User) -> None:
    """Give the user's calendar a new secret address, so that the old one stops working."""
    Preferences.objects.update_or_create(user=user, defaults={"calendar": new_id()})


def calendar_owner(code: str) -> User:
    owner = User.objects.filter(preferences__calendar=code, is_active=True).first()
    if owner is None:
        raise Missing
    return owner
