/** Prints the season's book, once every picture in it has loaded. */

const button = /** @type {HTMLButtonElement} */ (document.getElementById("print"));
const label = button.textContent;

button.addEventListener("click", async () => {
  const pictures = [...document.images];
  button.disabled = true;
  for (const [at, picture] of pictures.entries()) {
    button.textContent = `Fetching picture ${at + 1} of ${pictures.length}…`;
    picture.loading = "eager";
    await picture.decode().catch(() => {});
  }
  button.textContent = label;
  button.disabled = false;
  print();
});
