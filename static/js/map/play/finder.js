// Going to a hex, a place or an army by its name.

import { hexName, namedHex } from "../grid.js";

export function find(screen, text) {
  const { board, picture } = screen;
  const wanted = text.trim().toLowerCase();
  const hex = namedHex(wanted);
  const named = [
    ...board.places.map((place) => ({ name: place.name, hex: hexName(place.hex) })),
    ...picture.armies.filter((army) => army.name && army.hex),
  ];
  const match =
    named.find(({ name }) => name.toLowerCase() === wanted) ??
    named.find(({ name }) => name.toLowerCase().includes(wanted));
  const found = hex && board.has(hex) ? hexName(hex) : match?.hex;
  if (found) screen.goTo(found);
  else screen.say(`Nothing that you know of is called ${text.trim()}.`, "error");
}
