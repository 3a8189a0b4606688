"""Makes a backup, while the server goes on."""

import json
import os
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.models import Model
from django.utils import timezone

from campaign.core.transactions import read_snapshot
from hexfront import data_folder
from hexfront.backup import FORMAT, MANIFEST, BackupError, table_file, values
from hexfront.backup.manifest import Manifest, SavedTable
from hexfront.backup.schema import DatabaseSchema

# A row may hold a map's picture, or a battle's whole log.
ROWS_AT_ONCE = 20


def write(file: IO[bytes]) -> Manifest:
    """Write a backup of one moment to an open file, and return its manifest."""
    with read_snapshot():
        schema = DatabaseSchema()
        schema.require_known()
        if not schema.applied:
            raise BackupError("This database is empty. Is it the one that the server uses?")
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            manifest = Manifest(
                format=FORMAT,
                release=version("hexfront"),
                made_at=timezone.now().isoformat(timespec="seconds"),
                migrations=tuple(sorted(schema.applied)),
                tables={
                    name: _write_table(archive, name, model)
                    for name, model in sorted(schema.tables().items())
                },
            )
            archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
    return manifest


def save(path: Path) -> Manifest:
    """Save a backup that appears whole or not at all, and that only its owner can read."""
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".hexfront-", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            manifest = write(file)
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    return manifest


def dated_name(prefix: str) -> str:
    return f"{prefix}-{timezone.now():%Y-%m-%d-%H%M%S}.zip"


def save_in_data_folder(prefix: str) -> Path:
    """Save a dated backup, before something that cannot be undone."""
    path = data_folder.prepared() / "backups" / dated_name(prefix)
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        save(path)
    except OSError as error:
        raise BackupError(
            f"A backup must be made first, but {path} failed: {error.strerror}."
        ) from error
    return path


def _write_table(archive: ZipFile, name: str, model: type[Model]) -> SavedTable:
    columns, count = values.columns(model), 0
    rows = model._base_manager.order_by("pk").values_list(*map(values.as_stored, columns.values()))
    with archive.open(table_file(name), "w", force_zip64=True) as file:
        for row in rows.iterator(ROWS_AT_ONCE):
            file.write(json.dumps(row, separators=(",", ":"), default=values.as_text).encode())
            file.write(b"\n")
            count += 1
    return SavedTable(columns=tuple(columns), rows=count)
