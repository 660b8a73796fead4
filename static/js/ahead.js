// A click that chooses nothing needs no request, if the reply before it carried its result.

const SKIPPED = "skipped click";
let ahead = null;

// The stage as the server has it, which is what a reload shows.
function stageOf(form) {
  return [document.body.dataset.as, form.action, form.elements.round?.value].join(" ");
}

export function keepAhead(reply) {
  ahead = reply.getElementById("ahead")?.innerHTML;
}

// The regions that this press on the stage leads to, if they are here already.
export function takeAhead(form) {
  const regions = ahead;
  ahead = null;
  if (regions && form.elements.round) sessionStorage.setItem(SKIPPED, stageOf(form));
  return regions;
}

// After a reload, the button whose click this tab has made and the server has not heard of.
export function skippedButton() {
  const button = document.getElementById("continue");
  return button?.form && sessionStorage.getItem(SKIPPED) === stageOf(button.form) ? button : null;
}
