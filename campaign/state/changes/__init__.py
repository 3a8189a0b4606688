"""What has changed in a viewer's state since the version that a client has.

A version is a set of checksums of the state itself. So an answer follows from that version and the
viewer's present state alone: any process can give it, and it can tell nothing that `state/` hides.
"""
