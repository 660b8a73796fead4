// Dates are the reader's own, on the page and in the names of downloads.

for (const time of document.querySelectorAll("time[datetime]")) {
  const style = { dateStyle: "medium", calendar: "gregory", numberingSystem: "latn" };
  time.textContent = new Date(time.dateTime).toLocaleDateString(document.documentElement.lang, style);
}

for (const link of document.querySelectorAll("[data-dated]")) {
  const moment = new Date(link.dataset.dated);
  const local = new Date(moment - moment.getTimezoneOffset() * 60000);
  link.search = `date=${local.toISOString().slice(0, 10)}`;
}
