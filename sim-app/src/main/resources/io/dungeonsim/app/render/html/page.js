// Gives each command a button that copies it, and keeps its lines from breaking inside an option.
for (const command of document.querySelectorAll(".command")) {
  const button = document.createElement("button");
  const code = command.querySelector("code");
  const words = code.textContent.split(/( )/);
  const unbroken = (word) => Object.assign(document.createElement("span"), { textContent: word });
  code.replaceChildren(...words.map((word) => (word === " " ? word : unbroken(word))));
  button.type = "button";
  button.textContent = "Copy";
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });
  command.append(button);
}

// Shows a cue over each table that is wider than its frame.
const overflowWatcher = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    target.parentElement.classList.toggle("overflows", target.scrollWidth > target.clientWidth + 1);
  }
});
document.querySelectorAll(".scroll").forEach((frame) => overflowWatcher.observe(frame));
