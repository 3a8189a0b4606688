"""A short run of the fault drill."""

from tests.hosting.drill.run import drill

EACH_KIND_ONCE = 11


def test_a_short_drill_loses_nothing_and_does_nothing_twice(tmp_path):
    """How soon play resumes is for `scripts/drill` to judge, on a machine with no other work."""
    findings = drill(tmp_path, EACH_KIND_ONCE, seed=1, tell=print)
    assert findings.failures == []
    assert len({outcome.fault.name for outcome in findings.outcomes}) == EACH_KIND_ONCE
    assert sum(audit.battles for audit in findings.audits) > EACH_KIND_ONCE
