"""Carry out one press of a button in the editor, with whatever was typed before it."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.packs.editing import entries
from rulebook.packs.editing.draft import Draft
from rulebook.packs.editing.entries import SECTION_OF, SECTIONS, Entry
from rulebook.packs.editing.menus import Menu, Option, menu_of
from rulebook.packs.editing.paths import Path, field_of, put
from rulebook.packs.editing.pieces import Control
from rulebook.packs.editing.sentences import Sentences
from rulebook.packs.editing.typing_in import typed
from rulebook.refusal import NotNow
from rulebook.schema import Document

# Starts the name of a blank, before its control's id.
TYPED = "typed:"


@dataclass
class Editing:
    """The editor as a request finds it and leaves it. `entry_key` is the entry that is open."""

    draft: Draft
    entry_key: str
    sent: Mapping[str, str]
    # The open menu, and the id of its control.
    menu: Menu | None = None
    menu_id: str = ""
    # The field from which the GM goes on.
    focus: str | None = None

    def run(self, command: str) -> None:
        self._take_typing()
        verb, _, subject = command.partition(" ")
        match verb, self.draft.entry(subject):
            case "open", _:
                self._open(subject)
            case "pick", _:
                self._pick(*subject.partition(" ")[::2])
            case "create", _:
                self._create(subject)
            case "show", entry:
                self.entry_key = entry.key if entry else ""
            case "add", _ if subject.partition(" ")[0] in SECTIONS:
                key, _, name = subject.partition(" ")
                name = name or self.sent.get("name", "")
                self._go_to(*entries.add_entry(self.draft.document, SECTIONS[key], name))
            case "win", _:
                self._go_to(*entries.add_way_to_win(self.draft.document, self.sent.get("name", "")))
            case "copy", Entry() as entry if entry.section:
                self._go_to(*entries.copy_entry(self.draft.document, entry))
            case "up" | "down", Entry() as entry if entry.section and entry.section.is_ordered:
                by = -1 if verb == "up" else 1
                self._go_to(*entries.move_item(self.draft.document, entry.path, by))
            case "remove", Entry() as entry if entry.section:
                self._change(entries.remove_entry(self.draft.document, entry))
                self.entry_key = ""
            case "drop", _:
                self._change(entries.without_setup(self.draft.document, subject))

    def _sentences(self) -> Sentences:
        entry = self.draft.entry(self.entry_key)
        if entry is None:
            raise _gone()
        return Sentences.of_entry(self.draft, entry)

    def _control(self, id_: str) -> Control:
        if (control := self._sentences().controls.get(id_)) is None:
            raise _gone()
        return control

    def _take_typing(self) -> None:
        if not any(name.startswith(TYPED) for name in self.sent):
            return
        written, document = self._sentences(), self.draft.document
        # From the last, since emptying an item of a list moves those after it.
        for blank in reversed(written.blanks):
            text = self.sent.get(TYPED + blank.id, blank.text)
            if text != blank.text:
                document = typed(document, written.controls[blank.id].spot, text)
        self._change(document)

    def _open(self, control_id: str) -> None:
        menu = menu_of(self.draft, self._control(control_id))
        if menu.is_immediate:
            self._take(menu.options[0])
        else:
            self.menu, self.menu_id = menu, control_id

    def _pick(self, number: str, control_id: str) -> None:
        options = menu_of(self.draft, self._control(control_id)).options
        if (option := {str(at): each for at, each in enumerate(options)}.get(number)) is None:
            raise _gone()
        self._take(option)

    def _take(self, option: Option) -> None:
        if option.document is None:
            self._open(option.opens)
        else:
            self._change(option.document)
            self.focus = option.field

    def _create(self, control_id: str) -> None:
        """Add a counter, a tag or the like from the menu that lists them, and choose it."""
        self._open(control_id)
        if self.menu is None or self.menu.creates not in SECTION_OF:
            raise _gone()
        section, name = SECTION_OF[self.menu.creates], self.sent.get("name", "")
        document, path = entries.add_entry(self.draft.document, section, name)
        if (kind := self.sent.get("on")) in entries.kinds_for(section):
            document = put(document, (*path, "on"), kind)
        self._change(document)
        self._open(control_id)
        created = self.draft.entry_at(field_of(path))
        # If it is of no use here, the menu stays open and says why.
        for option in self.menu.options:
            if option.value == created.id:
                self.menu = None
                self._take(option)
                break

    def _go_to(self, document: Document, path: Path) -> None:
        self._change(document)
        self.entry_key = self.focus = field_of(path)

    def _change(self, document: Document) -> None:
        if document != self.draft.document:
            self.draft = Draft(document, self.draft.grades)


def _gone() -> NotNow:
    return NotNow("stale_draft", "That is no longer in the draft.")
