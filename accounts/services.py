"""Makes, changes and deletes accounts and tokens, for both the pages and the API."""

from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import IntegrityError, transaction

from accounts import throttle
from accounts.hooks import account_hooks
from accounts.models import Token, User
from accounts.statuses import NotSignedIn
from rulebook.fields import Name
from rulebook.refusal import Malformed, Missing, NotYours
from rulebook.schema import parse

LONGEST_PASSWORD = 1_000
LONGEST_EMAIL = 254


def register(username: str, password: str | None, email: str = "") -> User:
    """Make an account, with no check of who asks. A visitor's request goes through `sign_up`."""
    user = User(username=_read_username(username), email=_read_email(email))
    if password is not None:  # Somebody who signs in with Discord has none.
        _check_password(password, user)
    user.set_password(password)
    try:
        with transaction.atomic():
            user.save(force_insert=True)
    except IntegrityError:
        raise _username_taken() from None
    return user


def sign_up(
    username: str, password: str | None, email: str = "", *, address: str, invite: str = ""
) -> User:
    """Make an account for a visitor, if the throttle and the site's sign-up setting allow it."""
    throttle.SIGN_UPS.count(address)
    if invite and not account_hooks().is_invitation(invite):
        if settings.SIGNUP == "invite":
            raise NotYours("invitation_needed", "That invitation is not valid.", field="invite")
        raise Malformed("invite", "That invitation is not valid.")
    if not invite and not is_open_to_all():
        detail = "Signing up here needs an invitation. Ask your GM for the campaign's link."
        raise NotYours("invitation_needed", detail, field="invite")
    return register(username, password, email)


def is_open_to_all() -> bool:
    """Say whether anybody may sign up. An invite-only site still takes its first user."""
    return settings.SIGNUP == "open" or not User.objects.exists()


def sign_in(username: str, password: str, *, address: str) -> User:
    """Return the user whose password this is. Wrong guesses count against the throttle."""
    username = User.normalize_username(username.strip())
    # Counting an account's guesses by address too means that nobody can lock its owner out.
    guesser = (address, username.casefold())
    throttle.GUESSES.count(*guesser)
    throttle.SIGN_INS.count(address)
    user = authenticate(username=username, password=password)
    if user is None:
        raise NotSignedIn("wrong_password", "That username and password do not match.")
    throttle.GUESSES.refund(*guesser)
    throttle.SIGN_INS.refund(address)
    return user


def change_email(user: User, email: str) -> None:
    user.email = _read_email(email)
    user.save(update_fields=["email"])


def change_password(user: User, password: str, new_password: str, *, address: str) -> None:
    _confirm_password(user, password, address)
    set_password(user, new_password)


def set_password(user: User, new_password: str) -> None:
    """Set a password, with no check of the old one. Browsers are signed out, so pushes stop."""
    _check_password(new_password, user, "new_password")
    user.set_password(new_password)
    user.save(update_fields=["password"])
    user.push_devices.all().delete()


def delete_account(user: User, password: str, *, address: str) -> None:
    _confirm_password(user, password, address)
    erase(user)


@transaction.atomic
def erase(user: User) -> None:
    """Delete an account, with no check of who asks. Its owner goes through `delete_account`."""
    account_hooks().account_deleted(user)
    LogEntry.objects.filter(object_id=user.id).update(object_repr="A deleted account")
    User.objects.filter(id=user.id).delete()


def make_token(user: User, name: str) -> tuple[Token, str]:
    """Make an API token. Returns its row and its secret, which cannot be shown again."""
    token, secret = Token.objects.create(user, name=parse(Name, name, "name"))
    return token, secret


def revoke_token(user: User, token_id: str) -> None:
    revoked, _ = Token.objects.filter(user=user, id=token_id).delete()
    if not revoked:
        raise Missing


def _confirm_password(user: User, password: str, address: str) -> None:
    """Check the password under the throttle, so that a stolen token cannot be used to guess it."""
    if not user.has_usable_password():
        detail = "Your account has no password. Set one first, on your account's page."
        raise NotYours("wrong_password", detail, field="password")
    try:
        sign_in(user.get_username(), password, address=address)
    except NotSignedIn:
        raise NotYours("wrong_password", "That is not your password.", field="password") from None


def _read_username(typed: str) -> str:
    username = parse(Name, User.normalize_username(typed), "username")
    try:
        User.username_validator(username)
    except ValidationError:
        raise Malformed("username", "Use only letters, digits and . _ - + @, no spaces.") from None
    if User.objects.filter(username__iexact=username).exists():
        raise _username_taken()
    return username


def _username_taken() -> Malformed:
    return Malformed("username", "That username is taken.", code="username_taken")


def _read_email(typed: str) -> str:
    email = typed.strip()
    if len(email) > LONGEST_EMAIL:
        raise Malformed("email", f"This may have at most {LONGEST_EMAIL} characters.")
    try:
        if email:
            validate_email(email)
    except ValidationError:
        raise Malformed("email", "That is not an email address.") from None
    return email.lower()


def _check_password(password: str, user: User, field: str = "password") -> None:
    if len(password) > LONGEST_PASSWORD:
        raise Malformed(field, f"This may have at most {LONGEST_PASSWORD:,} characters.")
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Malformed(field, error.messages[0], code="weak_password") from None
