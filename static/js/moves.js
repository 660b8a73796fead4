// Sends forms marked data-in-place without leaving the page, so that nothing flashes or scrolls.
import { keepAhead, skippedButton, takeAhead } from "./ahead.js";
import { reloadIfReworded } from "./languages.js";
import { swapRegions } from "./regions.js";
import { SENDS_IN_PLACE, fetchUntilTaken, sayOffline, withIdentity } from "./server.js";

// Where the server can, it answers with only the regions that changed, and the next click's.
const HEADERS = { "X-Regions": "yes", "X-Ahead": "yes" };
const presses = []; // The first is being sent, and the others wait for it.
let sendNormally = false;

// The keyboard never lands on a door, where a stray Enter or Space would choose it.
function focusAfter(isMove, byKey) {
  if (!isMove && document.activeElement !== document.body) return;
  const onward = isMove && byKey && document.getElementById("continue");
  (onward || document.querySelector("#doors, [data-stage]"))?.focus({ preventScroll: true });
}

// Safari before 15.4 heeds autofocus only on form controls. Enter continues from the doors.
if (!("autofocus" in HTMLElement.prototype)) document.querySelector("div[autofocus]")?.focus();

// As if that page had been loaded, so that Back leads to the one before.
function arriveAt(address) {
  history.pushState(null, "", address);
  document.getElementById("switch-language").elements.next.value = location.pathname + location.search;
  scrollTo(0, 0);
  onpopstate = () => location.reload();
}

function show(regions, isMove, byKey) {
  keepAhead(swapRegions(regions));
  focusAfter(isMove, byKey);
  document.dispatchEvent(new Event("moved"));
}

// Says whether the page can take another press.
async function send({ form, submitter, name, value, action, byKey }) {
  const isMove = form.id === "move" && !action;
  const ahead = isMove && takeAhead(form);
  if (ahead) {
    show(ahead, isMove, byKey);
    return true;
  }
  const body = new URLSearchParams(new FormData(form));
  if (name) body.set(name, value);
  const url = new URL(action ?? form.action, location);
  const post = form.method === "post" && { method: "POST", body };
  if (!post) url.search = body;
  const { response, text } = await fetchUntilTaken(post ? url : withIdentity(url), { ...post, headers: HEADERS });
  sayOffline();
  if (!response.ok) {
    // A move is safe to repeat, and this way the browser shows the page that says what is wrong.
    sendNormally = true;
    form.requestSubmit(submitter.form === form ? submitter : null);
    sendNormally = false;
  } else if (response.redirected && new URL(response.url).pathname !== location.pathname) {
    location.assign(response.url);
  } else if (!reloadIfReworded(response)) {
    const isNewPage = form.dataset.inPlace === "new address";
    if (isNewPage) arriveAt(response.url);
    show(text, isMove, byKey);
    return !isNewPage || form.isConnected; // Presses that wait were meant for the new page's form.
  }
  return false;
}

async function sendAll() {
  document.body.dataset.moving = "yes";
  try {
    while (presses.length && await send(presses[0])) presses.shift().submitter.classList.remove("taken");
  } catch {
    sayOffline("move");
  }
  for (const { submitter } of presses.splice(0)) submitter.classList.remove("taken");
  delete document.body.dataset.moving;
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!SENDS_IN_PLACE || !submitter || !form.matches("[data-in-place]") || sendNormally) return;
  event.preventDefault();
  const { name, value } = submitter;
  const [action, byKey] = [submitter.getAttribute("formaction"), submitter.matches(":focus-visible")];
  submitter.classList.add("taken");
  if (presses.push({ form, submitter, name, value, action, byKey }) === 1) sendAll();
});

const skipped = SENDS_IN_PLACE && skippedButton();
if (skipped) skipped.form.requestSubmit(skipped);
