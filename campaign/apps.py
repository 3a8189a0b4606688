"""The campaign app's configuration."""

from importlib import import_module

from django.apps import AppConfig


class CampaignConfig(AppConfig):
    """Configures the campaign app."""

    name = "campaign"

    def ready(self) -> None:
        """Connect the receivers of `campaign.core.signals`."""
        for feature in ("notices", "gazette", "players", "turns"):
            import_module(f"campaign.{feature}.receivers")
