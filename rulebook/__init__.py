"""The rules, shared by web and workers: no Django, database, clock or global random."""
