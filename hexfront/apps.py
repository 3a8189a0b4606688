from django.apps import AppConfig


class HexfrontConfig(AppConfig):
    name = "hexfront"

    def ready(self) -> None:
        from hexfront import openapi  # noqa: F401  (defining its extensions registers them)
        from hexfront.celery import app

        # Celery's current app is per thread, and web threads publish tasks too.
        app.set_default()
