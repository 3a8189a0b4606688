// A fault in a form is never left folded away or off the screen.

document.addEventListener(
  "invalid",
  ({ target }) => {
    for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  },
  { capture: true },
);

document.querySelector("form .notice.error")?.scrollIntoView({ block: "center" });
