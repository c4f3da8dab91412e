document.getElementById("print").addEventListener("click", () => print());

document.querySelector("[name=language]").addEventListener("click", async (event) => {
  event.preventDefault();
  await fetch("/language", { method: "POST", body: new URLSearchParams({ language: event.target.value }) });
  location.reload();
});
