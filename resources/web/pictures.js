// Unpacks what the page holds, and shows the pictures that gradlab drew. Nothing is computed here.

function unpacked(parcel) {
  const text = atob(parcel.textContent);
  const bytes = new Uint8Array(text.length);
  for (let k = 0; k < text.length; k++) bytes[k] = text.charCodeAt(k);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip")));
}

async function loadFont(parcel) {
  const { family, weight } = parcel.dataset;
  const font = new FontFace(family, await unpacked(parcel).arrayBuffer(), { weight });
  document.fonts.add(await font.load());
}

async function handBack() {
  const parcel = document.getElementById("attachment");
  const file = new Blob([await unpacked(parcel).arrayBuffer()], { type: "application/octet-stream" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = parcel.dataset.name;
  link.click();
}

// Returns the page's own data, and two functions that show pictures.
// Pictures share their clip paths by name, so empty an element that holds one, rather than hiding it.
async function openPage() {
  const fonts = [...document.querySelectorAll("script[data-family]")].map(loadFont);
  const { data, groups, frames } = await unpacked(document.getElementById("contents")).json();
  await Promise.all(fonts);
  document.getElementById("hand-back")?.addEventListener("click", handBack);

  function showFrame(element, frame) {
    if (element.firstChild && element.dataset.frame === String(frame)) return;
    const [attributes, numbers] = frames[frame];
    const shapes = numbers.map((number) => groups[number]).join("");
    const svg = `<svg xmlns="http://www.w3.org/2000/svg"${attributes}>${shapes}</svg>`;
    element.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
    element.dataset.frame = frame;
  }

  // `element` has the class "board", and `board` is what `store_board` returned.
  function showBoard(element, board) {
    element.style.setProperty("--board-width", board.size[0]);
    element.style.setProperty("--board-height", board.size[1]);
    while (element.children.length > board.cards.length) element.lastElementChild.remove();
    board.cards.forEach((card, place) => {
      const holder = element.children[place] ?? element.appendChild(document.createElement("div"));
      holder.className = "card";
      holder.setAttribute("role", "img");
      holder.setAttribute("aria-label", card.alt);
      ["--x", "--y", "--width", "--height"].forEach((name, k) => holder.style.setProperty(name, card.box[k]));
      showFrame(holder, card.frame);
    });
  }

  return { data, showFrame, showBoard };
}
