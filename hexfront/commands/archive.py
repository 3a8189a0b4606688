"""Runs `hexfront export-campaign` and `import-campaign`, which have no limit of size."""

import secrets
import shutil
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import IO

import django
from django.conf import settings
from django.db import transaction
from django.urls import reverse

from hexfront.commands.arguments import CommandFailed, parse_with_data_folder
from hexfront.commands.upgrade import migrate
from rulebook.refusal import Refusal


def export_campaign(arguments: list[str]) -> None:
    parser = ArgumentParser(
        "hexfront export-campaign", description="Print a whole campaign as one JSON document."
    )
    parser.add_argument("id", metavar="ID", help="as in the address of the campaign's pages")
    options = _set_up(parser, arguments)

    from campaign.archive.progress import Progress
    from campaign.archive.services import exporting
    from campaign.core.locking import SERVER
    from campaign.models import Campaign  # these need the apps to be loaded

    if (
        not options.id.isprintable()
        or not Campaign.objects.filter(id=options.id, deleted=False).exists()
    ):
        raise CommandFailed(f"There is no campaign with the id {options.id!r}.")
    with exporting.export_campaign(SERVER, options.id, Progress()) as exported:
        shutil.copyfileobj(exported, sys.stdout.buffer)
    sys.stdout.buffer.write(b"\n")


def import_campaign(arguments: list[str]) -> None:
    parser = ArgumentParser(
        "hexfront import-campaign", description="Make a campaign from an export."
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="plain or gzipped")
    parser.add_argument("--gm", metavar="USERNAME", help="its GM (default: a new account)")
    options = _set_up(parser, arguments)

    from accounts.services import register  # these need the apps to be loaded
    from campaign.archive.document.unpacking import NO_LIMITS
    from campaign.archive.progress import Progress
    from campaign.archive.services.importing import prepare_import
    from campaign.players.services.gms import named_user

    password = secrets.token_urlsafe(12)
    try:
        named = named_user(options.gm) if options.gm else None
        with (
            _opened(options.file) as file,
            prepare_import(file, 0, Progress(), NO_LIMITS) as prepared,
            transaction.atomic(),
        ):
            gm = named or register(f"gm-{secrets.token_hex(3)}", password)
            campaign = prepared.finish(gm)
    except OSError as error:
        raise CommandFailed(f"{options.file} was not imported. {error.strerror}.") from error
    except Refusal as refusal:
        raise CommandFailed(f"{options.file} was not imported. {refusal.detail}") from refusal

    print(f"Imported {campaign.name}, with the id {campaign.id}")
    print(f"Its GM is {gm}" + ("" if options.gm else f", whose password is {password}"))
    for name, code in campaign.seats.exclude(invite=None).values_list("name", "invite"):
        print(f"  {name}: {settings.PUBLIC_URL}{reverse('invitation', args=[code])}")


def _opened(path: Path) -> IO[bytes]:
    try:
        return path.open("rb")
    except OSError as error:
        raise CommandFailed(f"Cannot read {path}: {error.strerror}") from error


def _set_up(parser: ArgumentParser, arguments: list[str]) -> Namespace:
    options = parse_with_data_folder(parser, arguments)
    django.setup()
    migrate()
    return options
