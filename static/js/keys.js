// Arrow keys, the page keys that presentation clickers send, and numbers press their buttons.
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
  if (event.target.matches("input, textarea") && !event.key.startsWith("Page")) return;
  // A French or an Arabic keyboard has other characters on the keys for digits and letters.
  const onTheKey = event.code.replace(/^(Digit|Key)/, "");
  const key = CSS.escape(/^[a-z\d]+$/i.test(event.key) ? event.key : onTheKey);
  document.querySelector(`[data-keys~="${key}"], button.door[value="${key}"]`)?.click();
});
