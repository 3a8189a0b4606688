"""Settings for tests that run in this process. They never touch a real data folder or broker."""

import atexit
import os
import shutil
import tempfile

for _name in [*os.environ]:
    if _name.startswith("HEXFRONT_") or _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
        del os.environ[_name]
os.environ["HEXFRONT_DATA"] = tempfile.mkdtemp(prefix="hexfront-tests-")
atexit.register(shutil.rmtree, os.environ["HEXFRONT_DATA"], ignore_errors=True)

from hexfront.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or every test client would list all static files

# No test may name a real service's host. Those that deliver posts start a stand-in and allow that.
NO_SERVICE = "https://hooks.invalid"
WEBHOOK_ORIGINS = PUSH_ORIGINS = [NO_SERVICE]
