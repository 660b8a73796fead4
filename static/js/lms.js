// Hands back to an LMS: with the teacher's choices, or by asking it to close the registration frame.

document.getElementById("chosen")?.submit();

document.getElementById("close")?.addEventListener("click", () => {
  (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
});
