/** The page's script. It shows a mention's glossary entry beside it, on hover, focus and tap. */
export const TOOLTIP_SCRIPT = `
const MARGIN = 8;
const tooltip = document.getElementById("tooltip");
const mentionAt = ({ target }) => target.closest?.(".text a");
let current, timer;

function show(mention) {
  clearTimeout(timer);
  if (mention === current) return;
  current = mention;
  mention.removeAttribute("title");
  const entry = document.getElementById(mention.hash.slice(1)).cloneNode(true);
  entry.removeAttribute("id");
  entry.querySelector("a").removeAttribute("href");
  tooltip.firstChild.replaceChildren(entry);
  tooltip.hidden = false;
  place();
}

function hide() {
  clearTimeout(timer);
  current = undefined;
  tooltip.hidden = true;
}

function place() {
  if (!current) return;
  const { left, top, bottom } = current.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const { style } = tooltip;
  style.visibility = bottom < 0 || top > clientHeight ? "hidden" : "";
  style.left = style.maxHeight = "";
  const [above, below] = [top - 2 * MARGIN, clientHeight - bottom - 2 * MARGIN];
  const goesBelow = tooltip.offsetHeight <= below || below >= above;
  style.maxHeight = (goesBelow ? below : above) + "px";
  style.top = (goesBelow ? bottom + MARGIN : top - MARGIN - tooltip.offsetHeight) + "px";
  style.left = Math.max(MARGIN, Math.min(left, clientWidth - MARGIN - tooltip.offsetWidth)) + "px";
}

// Not pointerover, which also fires when the keyboard scrolls the page under a resting mouse.
let hovered;
addEventListener("pointermove", (event) => {
  if (event.pointerType === "touch" || event.target === hovered) return;
  hovered = event.target;
  const mention = mentionAt(event);
  clearTimeout(timer);
  if (mention) show(mention);
  // The delay lets the pointer cross the gap to the tooltip.
  else if (!tooltip.contains(hovered) && current !== document.activeElement) timer = setTimeout(hide, 200);
});
addEventListener("focusin", (event) => {
  if (mentionAt(event)) show(event.target);
  else if (!tooltip.contains(event.target)) hide();
});
addEventListener("pointerdown", (event) => {
  if (!mentionAt(event) && !tooltip.contains(event.target)) hide();
});
addEventListener("click", (event) => {
  const mention = mentionAt(event);
  if (!mention) return;
  // Enter follows the link to the glossary, but a tap must not lose the reader's place.
  if (event.detail === 0) return hide();
  event.preventDefault();
  show(mention);
});
addEventListener("keydown", (event) => event.key === "Escape" && hide());
addEventListener("scroll", place);
addEventListener("resize", place);
`;
