const { document } = globalThis;

for (;;) {
  await new Promise((resolve) => setTimeout(resolve, 500));
  const html = await fetch("live").then((response) => (response.ok ? response.text() : null)).catch(() => null);
  if (html !== null) document.querySelector("main").innerHTML = html;
  document.body.classList.toggle("stale", html === null);
  document.querySelector("#status").textContent = html === null ? "the process does not answer" : "live";
}
