// Sends forms marked data-in-place without leaving the page, so that nothing flashes or scrolls.
"use strict";

const DOUBLE_CLICK_MS = 350;
let lastMoveAt = -Infinity;
let sendNormally = false;

// The second half of a double click must not make the next move, or show the next slide, as well.
document.addEventListener("click", (event) => {
  const tooSoon = event.detail > 1 && event.timeStamp - lastMoveAt < DOUBLE_CLICK_MS;
  const form = event.target.closest("button, label")?.form;
  if (tooSoon && form?.matches("[data-in-place]")) event.preventDefault();
}, true);

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-in-place]") || sendNormally) return;
  event.preventDefault();
  if (document.body.dataset.moving) return;
  document.body.dataset.moving = "yes";
  lastMoveAt = event.timeStamp;

  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.set(submitter.name, submitter.value);
  const url = submitter?.getAttribute("formaction") ?? form.action;
  try {
    const post = form.method === "post" ? { method: "POST", body } : {};
    // Where the server can, it answers with only the regions that changed.
    const { response, text } = await fetchText(url, { ...post, headers: { "X-Regions": "yes" } });
    sayOffline("");
    if (!response.ok) {
      // A move is safe to repeat, and this way the browser shows the error page itself.
      sendNormally = true;
      form.requestSubmit(submitter);
      sendNormally = false;
    } else if (response.redirected && new URL(response.url).pathname !== location.pathname) {
      location.assign(response.url);
    } else {
      swapRegions(text);
      const isMove = form.id === "move" && !submitter?.hasAttribute("formaction");
      if (isMove || document.activeElement === document.body) {
        document.querySelector("[data-next]")?.focus({ preventScroll: true });
      }
      document.dispatchEvent(new Event("moved"));
    }
  } catch {
    sayOffline("Cannot reach the server. Nothing is lost: check the Wi-Fi and try that again.");
  } finally {
    delete document.body.dataset.moving;
  }
});
