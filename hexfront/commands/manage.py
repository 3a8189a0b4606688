"""Django's own commands."""

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from hexfront.commands.arguments import Stop


def set_up_django() -> None:
    """Left to itself, Django would answer a bad variable with a traceback."""
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise Stop(str(error)) from error


def run(arguments: list[str]) -> None:
    set_up_django()
    execute_from_command_line(["hexfront", *arguments])
