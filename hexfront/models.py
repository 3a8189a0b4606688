from django.db import models


class LastSweep(models.Model):
    """One row, through which the process that sweeps tells those that answer /healthz."""

    minute = models.DateTimeField()

    def __str__(self) -> str:
        return f"Swept at {self.minute}"
