from rulebook.dice import Dice


class LoadedDice(Dice):
    """Shows the given faces in order. Rolling more than were given is an error."""

    def __init__(self, *faces):
        super().__init__("", "")
        self.faces = list(faces)

    def _face(self, label, sides):
        face = self.faces.pop(0)
        assert face <= sides
        return face
