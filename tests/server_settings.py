"""For most servers that tests start. Hashing a real password takes over half a second."""

from hexfront.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
