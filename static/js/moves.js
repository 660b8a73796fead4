// Sends forms marked data-in-place without leaving the page, so that nothing flashes or scrolls.
import { reloadIfReworded } from "./languages.js";
import { swapRegions } from "./regions.js";
import { SENDS_IN_PLACE, fetchText, sayOffline, withIdentity } from "./server.js";

let sendNormally = false;

// The keyboard never lands on a door, where a stray Enter or Space would choose it.
function focusAfter(isMove, byKey) {
  if (!isMove && document.activeElement !== document.body) return;
  const onward = isMove && byKey && document.getElementById("continue");
  (onward || document.getElementById("doors"))?.focus({ preventScroll: true });
}

// Safari before 15.4 heeds autofocus only on form controls. Enter continues from the doors.
if (!("autofocus" in HTMLElement.prototype)) document.querySelector("div[autofocus]")?.focus();

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!SENDS_IN_PLACE || !submitter || !form.matches("[data-in-place]") || sendNormally) return;
  event.preventDefault();
  if (document.body.dataset.moving) return;
  document.body.dataset.moving = "yes";
  submitter.classList.add("taken");
  const byKey = submitter.matches(":focus-visible");

  const body = new URLSearchParams(new FormData(form));
  if (submitter.name) body.set(submitter.name, submitter.value);
  const url = new URL(submitter.getAttribute("formaction") ?? form.action, location);
  const post = form.method === "post" && { method: "POST", body };
  if (!post) url.search = body;
  try {
    // Where the server can, it answers with only the regions that changed.
    const { response, text } = await fetchText(post ? url : withIdentity(url), { ...post, headers: { "X-Regions": "yes" } });
    sayOffline();
    if (!response.ok) {
      // A move is safe to repeat, and this way the browser shows the error page itself.
      sendNormally = true;
      form.requestSubmit(submitter);
      sendNormally = false;
    } else if (response.redirected && new URL(response.url).pathname !== location.pathname) {
      location.assign(response.url);
    } else if (!reloadIfReworded(response)) {
      const isMove = form.id === "move" && !submitter.hasAttribute("formaction");
      swapRegions(text);
      focusAfter(isMove, byKey);
      document.dispatchEvent(new Event("moved"));
    }
  } catch {
    sayOffline("move");
  } finally {
    delete document.body.dataset.moving;
    submitter.classList.remove("taken");
  }
});
