// Dates and times are the reader's own, on the page and in the names of downloads.

const DAY = { year: "numeric", month: "short", day: "numeric", calendar: "gregory", numberingSystem: "latn" };
const MINUTE = { ...DAY, hour: "numeric", minute: "2-digit" };
const STYLES = { day: DAY, minute: MINUTE, deadline: { ...MINUTE, weekday: "short", timeZoneName: "short" } };

function localise() {
  for (const [name, style] of Object.entries(STYLES)) {
    const format = new Intl.DateTimeFormat(document.documentElement.lang, style);
    for (const time of document.querySelectorAll(`time.${name}`)) time.textContent = format.format(new Date(time.dateTime));
  }
}

localise();
document.addEventListener("swapped", localise);

for (const download of document.querySelectorAll("[data-dated]")) {
  const moment = new Date(download.dataset.dated);
  const date = new Date(moment - moment.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  if (download.href) download.search = new URLSearchParams({ date });
  else download.append(Object.assign(document.createElement("input"), { type: "hidden", name: "date", value: date }));
}
