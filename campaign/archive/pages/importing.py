"""The page that makes a campaign from another server's export."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.mixins import LoginRequiredMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views import View

from accounts.models import User
from accounts.statuses import status_of
from campaign.archive.document.unpacking import FOR_UPLOADS
from campaign.archive.progress import Progress
from campaign.archive.services.importing import prepare_import
from campaign.models import Campaign
from campaign.web.quotas import CAMPAIGN_IMPORTS
from rulebook.refusal import Malformed, Refusal

_TEMPLATE = "campaign/archive/import.html"


class ImportPage(LoginRequiredMixin, View):
    """Takes an uploaded export, and makes its sender the GM."""

    def get(self, request: HttpRequest) -> HttpResponse:
        return render(request, _TEMPLATE, {"limits": FOR_UPLOADS})

    def post(self, request: HttpRequest) -> HttpResponse:
        try:
            CAMPAIGN_IMPORTS.charge(request)
            files = request.FILES.getlist("file")
            if not files:
                raise Malformed("", "Choose the file that the other server exported.")
            file, progress = files[0], Progress.asked_for(request)
            with progress, prepare_import(file, file.size or 0, progress) as prepared:
                campaign = prepared.finish(cast(User, request.user))
        except Refusal as refusal:
            context = {"limits": FOR_UPLOADS, "refusal": refusal}
            return render(request, _TEMPLATE, context, status=status_of(refusal))
        if campaign.status == Campaign.Status.ENDED:
            messages.success(request, f"{campaign.name} is here, as it ended.")
            return redirect("campaign-map", campaign.id)
        messages.success(request, f"{campaign.name} is here. Send each player their seat's link.")
        return redirect("desk-export", campaign.id)
