// Changing language loads the page again. This carries over whatever was typed in it.

// A password and a teacher link are never kept.
const CARRIED = "main :is(textarea, [type=text], [type=radio], [type=checkbox]):not([readonly], [autocomplete], [name=language])";

function carryTyping() {
  const boxes = [...document.querySelectorAll(CARRIED)].map(({ name, value, checked }) => ({ name, value, checked }));
  sessionStorage.setItem("typing", JSON.stringify({ path: location.pathname, boxes }));
}

// The teacher, or another tab, may have changed the language.
export function reloadIfReworded(response) {
  const language = response.headers.get("Content-Language");
  const isReworded = Boolean(language) && language !== document.documentElement.lang;
  if (isReworded) {
    carryTyping();
    location.reload();
  }
  return isReworded;
}

function restoreTyping() {
  const typing = JSON.parse(sessionStorage.getItem("typing"));
  sessionStorage.removeItem("typing");
  if (typing?.path !== location.pathname) return;
  for (const box of document.querySelectorAll(CARRIED)) {
    const isTick = box.matches("[type=radio], [type=checkbox]");
    const before = typing.boxes.find(({ name, value }) => name === box.name && (!isTick || value === box.value));
    if (before && isTick) box.checked = before.checked;
    else if (before) box.value = before.value;
  }
}

document.getElementById("switch-language").addEventListener("submit", carryTyping);
restoreTyping();

function closeLanguages() {
  document.getElementById("languages")?.removeAttribute("open");
}

document.addEventListener("click", ({ target }) => target.closest("#languages") || closeLanguages());
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeLanguages());
