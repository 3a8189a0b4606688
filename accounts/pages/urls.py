"""Lists the pages under /accounts/."""

from allauth.account.views import LogoutView
from django.urls import path

from accounts.pages import account, discord, passwords, sign_in

urlpatterns = [
    path("", account.account, name="account"),
    path("email/", account.change_email, name="account_change_email"),
    path("tokens/", account.make_token, name="account_make_token"),
    path("tokens/<slug:token_id>/revoke/", account.revoke_token, name="account_revoke_token"),
    path("delete/", passwords.DeleteAccount.as_view(), name="account_delete"),
    path("signup/", sign_in.SignUp.as_view(), name="account_signup"),
    path("login/", sign_in.SignIn.as_view(), name="account_login"),
    path("discord/login/", discord.start, name="discord_login"),
    path("discord/login/callback/", discord.callback, name="discord_callback"),
    path("discord/signup/", discord.sign_up, name="discord_signup"),
    path("discord/unlink/", discord.unlink, name="discord_unlink"),
    path("logout/", LogoutView.as_view(), name="account_logout"),
    path("password/change/", passwords.ChangePassword.as_view(), name="account_change_password"),
    path("password/reset/", passwords.AskForReset.as_view(), name="account_reset_password"),
    path("password/reset/<uidb64>/<token>/", passwords.Reset.as_view(), name="account_reset_link"),
]
