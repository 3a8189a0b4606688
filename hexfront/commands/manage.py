"""Django's own commands."""

import django
from django.core.management import execute_from_command_line


def run(arguments: list[str]) -> None:
    django.setup()  # Django would put off the error of a bad variable, and then print a traceback
    execute_from_command_line(["hexfront", *arguments])
