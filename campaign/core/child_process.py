"""Run long work in a process of its own, which leaves the server's interpreter to its requests.

As a program, it reads one pickled call from the server, and writes pickled messages back.
"""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Generator
from typing import Any, TypeVar, cast

from rulebook.refusal import Refusal

# Somebody is waiting for this work, so it yields less than a forecast does.
NICENESS = 5

Result = TypeVar("Result")


def run_in_child(
    work: Callable[..., Result], *arguments: Any, needs_django: bool = False
) -> Result:
    """Return `work(*arguments)`, as a child process works it out. It must not use the database."""
    [result] = _messages(work, arguments, ["--django"] * needs_django)
    return cast(Result, result)


def steps_in_child(
    work: Callable[..., Result], *arguments: Any
) -> Generator[float | Result, None, None]:
    """Call `work(*arguments, progress=...)` in a child. Yield each share done, and its result.

    The work must not need Django. Closing the generator ends the child.
    """
    return _messages(work, arguments, ["--progress"])


def _messages(
    work: Callable[..., Any], arguments: Any, flags: list[str]
) -> Generator[Any, None, None]:
    command = [sys.executable, "-P", "-m", __name__, *flags]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    with tempfile.TemporaryFile() as call:
        pickle.dump((work, arguments), call)
        call.seek(0)
        with subprocess.Popen(command, stdin=call, stdout=subprocess.PIPE, env=variables) as child:
            assert child.stdout
            try:
                while isinstance(message := pickle.load(child.stdout), float):
                    yield message
            except (EOFError, pickle.UnpicklingError):
                raise ChildProcessError(f"{work.__name__} ended with {child.wait()}.") from None
            finally:
                child.kill()
    result, refusal_class = message
    if refusal_class:  # Their constructors differ, so pickle cannot rebuild a refusal.
        refusal = refusal_class.__new__(refusal_class)
        Refusal.__init__(refusal, **result)
        raise refusal
    yield result


def _send(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to act on.
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        os.nice(NICENESS)
    if "--django" in sys.argv:
        import django

        django.setup()
    work, arguments = pickle.load(sys.stdin.buffer)
    options = {"progress": _send} if "--progress" in sys.argv else {}
    try:
        _send((work(*arguments, **options), None))
    except Refusal as refusal:
        parts = {name: getattr(refusal, name) for name in ("code", "detail", "rule", "field")}
        _send((parts, type(refusal)))


if __name__ == "__main__":
    _main()
