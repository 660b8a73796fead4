// The language switch, and a page whose language has changed elsewhere.

// The teacher, or another tab, may have changed the language.
export function reloadIfReworded(response) {
  const language = response.headers.get("Content-Language");
  const isReworded = Boolean(language) && language !== document.documentElement.lang;
  if (isReworded) location.reload();
  return isReworded;
}

function closeLanguages() {
  document.getElementById("languages")?.removeAttribute("open");
}

document.addEventListener("click", ({ target }) => target.closest("#languages") || closeLanguages());
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeLanguages());
