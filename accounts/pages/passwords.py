"""Changing a password, and getting a new one by mail."""

from typing import Any

from allauth.account import views as allauth
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as django_auth
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.messages.views import SuccessMessageMixin
from django.db import DataError
from django.http import HttpResponse
from django.urls import reverse_lazy

from accounts import throttle
from accounts.forms import PASSWORD_HELP
from rulebook.refusal import NotNow


class ChangePassword(allauth.PasswordChangeView):  # type: ignore[misc]
    success_url = reverse_lazy("account")

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form(form_class)
        for name, label, hint in (
            ("oldpassword", "Current password", ""),
            ("password1", "New password", PASSWORD_HELP),
            ("password2", "New password again", ""),
        ):
            form.fields[name].label = label
            form.fields[name].help_text = hint
            form.fields[name].widget.attrs.pop("placeholder", None)
        return form


class AskForReset(django_auth.PasswordResetView):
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
    template_name = "account/password_reset_confirm.html"
    post_reset_login = True
    success_url = "/"
    success_message = "Your password is changed."

    def get_user(self, uidb64: str) -> Any:
        try:
            return super().get_user(uidb64)
        except DataError:  # PostgreSQL cannot look up an id that decodes to a NUL
            return None
