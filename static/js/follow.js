// Follows the teacher from step to step, but never in the middle of a round or of typing.
"use strict";

const POLL_MS = 3000;
let pollTimer;
let hasTyped = false;

function isBusy() {
  const unfinished = '[data-phase="reveal"], [data-phase="decide"], [aria-invalid]';
  return hasTyped || document.body.dataset.moving || document.querySelector(unfinished);
}

// Starting the wait again after each move also leaves time to see how a round ended.
function pollLater() {
  clearTimeout(pollTimer);
  pollTimer = setTimeout(poll, POLL_MS);
}

async function poll() {
  pollLater();
  if (document.hidden) return;
  const mine = pollTimer;
  const bar = document.querySelector("[data-followed]").dataset;
  try {
    const { response, text } = await fetchText(bar.poll);
    sayOffline("");
    if (!response.ok) return;
    const [place, slide] = text.split(" ");
    const movedOn = place !== bar.followed;
    const link = document.getElementById("lesson-link");
    if (movedOn && !link.matches(".moved-on")) {
      link.className = "moved-on";
      link.textContent = "Class has moved on";
    }
    if (isBusy() || mine !== pollTimer) return;
    if (movedOn) location.assign(link.href);
    else if (slide !== bar.slide) location.reload();
  } catch {
    sayOffline("Cannot reach the server. Trying again…");
  }
}

document.addEventListener("input", () => { hasTyped = true; });
document.addEventListener("moved", pollLater);
document.addEventListener("visibilitychange", poll);
pollLater();
