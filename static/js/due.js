// The box for a due time holds the teacher's own time. The server is told how far that is from UTC.

const box = document.getElementById("due");
const offset = document.getElementById("due_offset");
const MINUTE_MS = 60000;

const moment = new Date(Date.parse(`${box.defaultValue}Z`) - Number(offset.value) * MINUTE_MS);
// A year that was refused may be too long to be a date.
if (box.value && box.value === box.defaultValue && !isNaN(moment)) {
  box.value = new Date(moment - moment.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}
document.querySelector("#due-zone bdi").textContent = Intl.DateTimeFormat().resolvedOptions().timeZone;

// The offset is that of the due day, since the clocks may change before it.
box.form.addEventListener("formdata", ({ formData }) => {
  formData.set(offset.name, box.value ? -new Date(box.value).getTimezoneOffset() : "");
});

// Once another pace has hidden the box, half a date in it would stop the form with no message.
box.form.addEventListener("change", () => {
  if (box.validity.badInput && !box.offsetParent) box.value = "";
});
