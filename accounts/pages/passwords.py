"""Serves the pages that ask for the password, and those that reset it by mail."""

from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth import views as django_auth
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.mixins import LoginRequiredMixin
from django.contrib.messages.views import SuccessMessageMixin
from django.db import DataError
from django.http import HttpResponse
from django.urls import reverse_lazy
from django.views.generic import FormView

from accounts import services, throttle
from accounts.mail.password_reset import ResetForm
from accounts.models import User
from accounts.pages.forms import NewPasswordForm, PasswordForm, show_refusal
from rulebook.refusal import NotNow, Refusal


class PasswordRequiredView(LoginRequiredMixin, FormView[Any]):
    """The base of a page whose action needs the user's current `password`."""

    def perform(self, user: User, typed: dict[str, str], address: str) -> None:
        raise NotImplementedError

    def form_valid(self, form: PasswordForm) -> HttpResponse:
        assert isinstance(self.request.user, User)
        try:
            self.perform(self.request.user, form.cleaned_data, throttle.address_of(self.request))
        except Refusal as refusal:
            show_refusal(form, refusal)
            return self.form_invalid(form)
        return super().form_valid(form)


class ChangePassword(PasswordRequiredView):
    """Changes the user's password, or sets the first of one who came by Discord."""

    form_class = NewPasswordForm
    template_name = "account/password_change.html"
    success_url = reverse_lazy("account")

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form(form_class)
        if isinstance(self.request.user, User) and not self.request.user.has_usable_password():
            del form.fields["password"]
        return form

    def perform(self, user: User, typed: dict[str, str], address: str) -> None:
        new_password, done = typed["new_password"], _password_changed(user)
        if user.has_usable_password():
            services.change_password(user, typed["password"], new_password, address=address)
        else:
            services.set_password(user, new_password)
        auth.update_session_auth_hash(self.request, user)
        messages.success(self.request, done)


def _password_changed(user: User) -> str:
    stopped = " Pushes have stopped on all your devices. Turn them on again under Notices."
    return "Your password is changed." + (stopped if user.push_devices.exists() else "")


class DeleteAccount(PasswordRequiredView):
    """Deletes the user's account."""

    form_class = PasswordForm
    template_name = "account/delete.html"
    success_url = "/"

    def perform(self, user: User, typed: dict[str, str], address: str) -> None:
        services.delete_account(user, typed["password"], address=address)
        auth.logout(self.request)
        messages.success(self.request, "Your account is deleted.")


class AskForReset(django_auth.PasswordResetView):
    """Mails a link for choosing a new password."""

    form_class = ResetForm
    template_name = "account/password_reset.html"
    email_template_name = "account/password_reset_mail.txt"
    subject_template_name = "account/password_reset_subject.txt"
    success_url = reverse_lazy("account_login")

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(sends_mail=settings.SENDS_MAIL, **context)

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        if not settings.SENDS_MAIL:
            raise NotNow("no_mail", "This site sends no mail. Ask whoever runs it.")
        throttle.RESET_MAILS.count(throttle.address_of(self.request))
        throttle.RESET_MAILS_TO_ONE.count(form.cleaned_data["email"].casefold())
        self.extra_email_context = {"site_url": settings.PUBLIC_URL}
        messages.info(self.request, "If an account has that address, a link is on its way.")
        return super().form_valid(form)


class Reset(SuccessMessageMixin[Any], django_auth.PasswordResetConfirmView):
    """Sets a new password, from the link in a password reset mail."""

    template_name = "account/password_reset_confirm.html"
    post_reset_login = True
    success_url = "/"

    def form_valid(self, form: Any) -> HttpResponse:
        self.success_message = _password_changed(form.user)
        form.user.push_devices.all().delete()
        return super().form_valid(form)

    def get_user(self, uidb64: str) -> Any:
        try:
            return super().get_user(uidb64)
        except DataError:  # PostgreSQL cannot look up an id that decodes to a NUL
            return None
