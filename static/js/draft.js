// Keeps homework answers through a reload, in this tab and for this student only.

const quiz = document.querySelector(".quiz");

for (const box of quiz.querySelectorAll("[type=text], textarea")) {
  const key = `${document.body.dataset.as} ${box.name}`;
  box.value ||= sessionStorage.getItem(key) ?? "";
  box.addEventListener("input", () => sessionStorage.setItem(key, box.value));
}
