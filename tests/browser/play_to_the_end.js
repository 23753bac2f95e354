// Presses the table's own controls until the match is over, and says how many moves that took.
// It runs in the page, since a round trip from the test for each press would double the time.
async () => {
  const find = (selector) => document.querySelector(`#table ${selector}`);
  const table = () => document.getElementById("table");
  const swap = () => new Promise((done) => addEventListener("htmx:afterSettle", done, { once: true }));

  function move() {
    if (find("#next")) return find("#next").click();
    const due = find("form[data-count]")?.dataset.count;
    if (due) {
      for (const box of [...table().querySelectorAll("[type=checkbox]")].slice(-due)) box.click();
      return find("#table-discard").click();
    }
    const bid = find("[type=radio]:is([data-focus], [autofocus])");
    if (bid) return (bid.click(), find("#table-confirm").click());
    (find("#table-pass") ?? find("button:is([data-focus], [autofocus])")).click();
  }

  let moves = 0;
  while (table().dataset.status !== "finished") {
    const [swapped, step] = [swap(), table().dataset.step];
    const needed = "needed" in table().dataset;
    if (needed) move();
    await swapped;
    if (needed && table().dataset.step === step) throw new Error(find("#table-prompt").textContent);
    if ((moves += needed) > 2000) throw new Error("The match does not end.");
  }
  return moves;
};
