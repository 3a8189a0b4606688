"""Sets up Django's admin, where the operator manages accounts and counts campaigns.

The operator may well play too, so it shows nothing that the fog hides, and no secret.
"""

from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import AdminUserCreationForm
from django.contrib.auth.views import redirect_to_login
from django.core.validators import MaxLengthValidator
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from accounts import services
from accounts.models import User
from battles.models import Battle
from campaign.models import Campaign, Engagement
from rulebook import limits
from rulebook.refusal import NotYours


class OperatorSite(admin.AdminSite):
    """The admin site, open to superusers only."""

    site_header = site_title = "Hexfront admin"
    index_title = "Accounts and campaigns"
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        return isinstance(request.user, User) and request.user.is_superuser

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Redirect to the site's own sign-in page, so that its throttle covers the admin."""
        if not request.user.is_authenticated:
            return redirect_to_login(request.GET.get("next") or request.path)
        if not self.has_permission(request):
            raise NotYours("operator_only", "This is for whoever runs the site.")
        return redirect("admin:index")

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account_change_password")


site = OperatorSite()


class NewUserForm(AdminUserCreationForm[User]):
    """The admin's form for adding an account."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = "Letters, digits and . _ - + @, with no spaces."
        self.fields["username"].validators.append(MaxLengthValidator(limits.NAME))


@admin.register(User, site=site)
class UserAdmin(auth_admin.UserAdmin[User]):
    """Lets the operator add, change and delete accounts."""

    list_display = ("username", "email", "is_active", "is_superuser", "date_joined")
    list_filter = ("is_active", "is_superuser")
    search_fields = ("username", "email")
    filter_horizontal = ()
    fieldsets = (
        (None, {"fields": ("username", "new_password", "email", "is_active", "is_superuser")}),
        (None, {"fields": ("date_joined", "last_login")}),
    )
    add_fieldsets = ((None, {"fields": ("username", "email", "password1", "password2")}),)
    add_form = NewUserForm

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        return ("username", "new_password", "date_joined", "last_login") if obj else ()

    @admin.display(description="Password")
    def new_password(self, user: User) -> str:
        address = reverse("admin:auth_user_password_change", args=[user.id])
        return format_html('<a href="{}">Set a new password</a>', address)

    def lookup_allowed(self, lookup: str, value: Any, request: Any = None) -> bool:
        return lookup.removesuffix("__exact") in self.list_filter

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """List only the accounts. Django would list their notices too, which hold secrets."""
        names = [f"{user}, whose seats stay for others to take" for user in objs]
        return names, {"users": len(names)}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        services.erase(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            services.erase(user)


class ReadOnlyAdmin(admin.ModelAdmin[Any]):
    """An admin that changes nothing, and shows or filters by only the list's columns."""

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.list_display

    def lookup_allowed(self, lookup: str, value: Any, request: Any = None) -> bool:
        return lookup.removesuffix("__exact") in self.list_filter

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Campaign, site=site)
class CampaignAdmin(ReadOnlyAdmin):
    """Lists campaigns for the operator."""

    list_display = ("name", "id", "status", "turn", "deadline", "run_by", "players", "created_at")
    list_filter = ("status",)
    search_fields = ("name",)
    ordering = ("-created_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Campaign]:
        return super().get_queryset(request).filter(deleted=False).prefetch_related("gms", "seats")

    def run_by(self, campaign: Campaign) -> str:
        return ", ".join(sorted(gm.get_username() for gm in campaign.gms.all()))

    def players(self, campaign: Campaign) -> int:
        return sum(not seat.removed for seat in campaign.seats.all())


@admin.register(Battle, site=site)
class BattleAdmin(ReadOnlyAdmin):
    """Lists battles and their statuses for the operator."""

    list_display = ("id", "status", "failures", "created", "heard")
    list_filter = ("status",)
    ordering = ("-created",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Battle]:
        being_imported = Engagement.objects.filter(battle=OuterRef("pk"), campaign__deleted=True)
        battles = super().get_queryset(request).exclude(Exists(being_imported))
        return battles.defer("document", "report")
