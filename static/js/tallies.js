// Typing and pasting pairs' tallies without reaching for the mouse.

const tallies = document.querySelector(".tallies tbody");
const boxesIn = (row) => [...row.querySelectorAll("td input")];

function rowAfter(row) {
  const rows = [...tallies.querySelectorAll("[data-pair]")];
  return rows[rows.indexOf(row) + 1] ?? addRow(row);
}

function addRow(last) {
  const row = last.cloneNode(true);
  row.dataset.pair = Number(last.dataset.pair) + 1;
  row.querySelector("span").textContent = row.dataset.pair;
  for (const input of row.querySelectorAll("input")) {
    input.name = input.name.replace(/^\d+/, row.dataset.pair);
    const blank = input.type === "hidden" ? input.value.replace(/[^,]/g, "") : "";
    for (const name of ["id", "value", "data-saved", "aria-invalid", "aria-describedby"]) input.removeAttribute(name);
    input.value = blank;
  }
  return tallies.appendChild(row);
}

// Tabs keep an empty cell in its place. Otherwise a label ends in a colon.
function cellsOf(line) {
  return line.includes("\t") ? line.split("\t") : line.replace(/^[^:]*\p{L}[^:]*:/u, "").trim().split(/\s*[,;،؛]\s*|\s+/);
}

tallies.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  const row = event.target.closest("tr");
  const boxes = boxesIn(row);
  if (event.key === "Enter" && boxes.every((box) => !box.value)) return;
  event.preventDefault();
  if (event.key === " " && !event.target.value) return;
  const next = boxes[boxes.indexOf(event.target) + 1] ?? boxesIn(rowAfter(row))[0];
  next.focus();
  next.select();
});

tallies.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  // A heading row has no digits.
  const lines = text.split(/[\r\n]+/).filter((line) => /\p{Nd}/u.test(line)).map(cellsOf);
  if (lines.flat().length < 2) return;
  event.preventDefault();
  let row = event.target.closest("tr");
  const first = boxesIn(row).indexOf(event.target);
  for (const cells of lines) {
    const boxes = boxesIn(row).slice(first);
    const isLabel = /\p{L}/u.test(cells[0]) || cells[0].trim() === row.dataset.pair;
    if (cells.length === boxes.length + 1 && isLabel) cells.shift();
    // Whatever does not fit goes in the last box, so that the row is refused and not cut short.
    if (cells.length > boxes.length) cells.push(cells.splice(boxes.length - 1).join(" | "));
    cells.forEach((cell, at) => { boxes[at].value = cell.trim(); });
    row = rowAfter(row);
  }
  boxesIn(row)[0].focus();
});
