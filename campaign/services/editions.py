"""Storing a map, ruleset or catalogue."""

import hashlib
import json

from campaign.models import Edition
from rulebook.documents import Document


def store(document: Document) -> Edition:
    digest = hashlib.sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()
    return Edition.objects.get_or_create(digest=digest, defaults={"document": document})[0]
