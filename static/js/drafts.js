// Keeps whatever is typed when its page is left or loaded again, in this tab and for this person.

// A password and a teacher link are never kept.
const BOXES = ":is(main, .hands) :is(textarea, [type=text], [type=radio], [type=checkbox]):not([readonly], input[autocomplete], [name=language])";
// The reply to a form has no address of its own. Its boxes start with what was sent.
const { as: identity, replyTo } = document.body.dataset;
// A student is the same person while their class is closed, or while they are removed from it.
const person = identity?.match(/^alone$|^\w+-\d+/)?.[0];
const seatOf = (who) => who?.split("-").pop(); // It is the same in each of their lessons.
const last = sessionStorage.getItem("person");
const DRAFT = "draft ";
// Each lesson has its own drafts. A page whose seat has gone still shows that seat's.
const PREFIX = `${DRAFT}${identity ? person ?? last : ""} `;
// A page may change its address, and is the same page with or without ``as`` in it.
const key = () => PREFIX + location.pathname + location.search.replace(/[?&]as=[^&]*$/, "");
let isDiscarded = false;

const draftAt = (name) => JSON.parse(sessionStorage.getItem(name)) ?? {};
const boxes = () => [...document.querySelectorAll(BOXES)];
const isTick = (box) => box.matches("[type=radio], [type=checkbox]");
const nameOf = (box) => isTick(box) ? `${box.name}=${box.value}` : box.name;
const contentOf = (box) => isTick(box) ? box.checked : box.value;
const startOf = (box) => isTick(box) ? box.defaultChecked : box.defaultValue;

export function hasDraft() {
  return boxes().some((box) => contentOf(box) !== startOf(box));
}

function save() {
  if (!boxes().length) return;
  const draft = {};
  for (const box of isDiscarded ? [] : boxes()) {
    const over = box.dataset.saved ?? (replyTo ? null : startOf(box));
    if (contentOf(box) !== over) draft[nameOf(box)] = { content: contentOf(box), over };
  }
  sessionStorage.removeItem(key());
  try {
    sessionStorage.setItem(key(), JSON.stringify(draft));
  } catch {
    // A paste of several megabytes does not fit.
  }
}

// A draft goes back only over what it replaced, so it never hides what was saved since.
function restore() {
  const draft = draftAt(key());
  for (const box of boxes().filter((each) => contentOf(each) === startOf(each))) {
    const { content, over } = draft[nameOf(box)] ?? {};
    if (over === null || over === startOf(box)) box[isTick(box) ? "checked" : "value"] = content;
  }
}

function forgetSomeoneElse() {
  if (!person) return;
  const isNew = seatOf(last ?? person) !== seatOf(person);
  for (const name of Object.keys(sessionStorage)) if (isNew && name.startsWith(DRAFT)) sessionStorage.removeItem(name);
  sessionStorage.setItem("person", person);
}

// Only a form that was accepted redirects.
function forgetWhatWasAccepted() {
  const sent = sessionStorage.getItem("sent");
  sessionStorage.removeItem("sent");
  if (sent && performance.getEntriesByType("navigation")[0]?.redirectCount) sessionStorage.removeItem(sent);
}

addEventListener("submit", ({ target: form, defaultPrevented }) => {
  if (!defaultPrevented && boxes().some((box) => box.form === form)) sessionStorage.setItem("sent", key());
});
// A form that carries another page's draft sends it as if its boxes were the form's own.
addEventListener("formdata", ({ target: form, formData }) => {
  if (!form.dataset.carries) return;
  const carried = PREFIX + form.dataset.carries;
  for (const [name, { content }] of Object.entries(draftAt(carried))) formData.set(name, content);
  sessionStorage.setItem("sent", carried);
}, true);
document.addEventListener("click", ({ target }) => { isDiscarded = Boolean(target.closest("[data-discards]")); });
document.addEventListener("visibilitychange", save);
addEventListener("pagehide", save);

forgetSomeoneElse();
forgetWhatWasAccepted();
// Reloading then fetches the form and fills it in, and does not send it again.
if (replyTo && boxes().length) history.replaceState(null, "", replyTo);
if (!replyTo) restore();
