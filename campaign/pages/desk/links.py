"""Links that the GM gives out."""

from typing import TypedDict

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse


class Link(TypedDict):
    address: str
    qr_code: str


def link(request: HttpRequest, name: str, code: str) -> Link:
    path = reverse(name, args=[code])
    public = settings.PUBLIC_URL
    address = public + path if public else request.build_absolute_uri(path)
    qr_code = segno.make_qr(address).svg_data_uri(light="#fff", omitsize=True)
    return {"address": address, "qr_code": qr_code}
