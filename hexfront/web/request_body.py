"""Reads request bodies under granian as waitress does by itself."""

from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

MEGABYTE = 1024 * 1024
# More than any route takes, so that each can refuse an excess in its own words.
LARGEST_REQUEST = 1010 * MEGABYTE


def reading_whole_bodies(application: WSGIApplication) -> WSGIApplication:
    """Wrap an application so that a chunked body gets a length, and an unread one is drained."""

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length, stream = environ.get("CONTENT_LENGTH"), environ["wsgi.input"]
        if not environ.get("wsgi.input_terminated"):
            return application(environ, start_response)
        if not length and environ.pop("HTTP_TRANSFER_ENCODING", None):
            # Django would read a body of no stated length as empty.
            with SpooledTemporaryFile(MEGABYTE) as body:
                environ["CONTENT_LENGTH"] = str(sum(map(body.write, _pieces(stream))))
                body.seek(0)
                return application(environ | {"wsgi.input": body}, start_response)
        response = application(environ, start_response)
        if length and int(length) <= LARGEST_REQUEST:
            # A client that is cut off while it still sends never reads why it was refused.
            for _ in _pieces(stream):
                pass
        return response

    return answer


def _pieces(stream: InputStream) -> Iterator[bytes]:
    left = LARGEST_REQUEST
    while left > 0 and (piece := stream.read(MEGABYTE)):
        left -= len(piece)
        yield piece
