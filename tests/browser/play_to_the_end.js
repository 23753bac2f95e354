// Presses whatever the table has marked until the match is over.
// It runs in the page, since a round trip from the test for each press would double the time.
async () => {
  const table = () => document.getElementById("table");
  const find = (selector) => table().querySelector(selector);
  const swap = () =>
    new Promise((done) => addEventListener("htmx:afterSettle", done, { once: true }));

  function move() {
    const onward = find("#claim button") ?? find("#next");
    if (onward) return onward.click();
    if (find("button.marked")) return find("button.marked").click();
    for (const choice of table().querySelectorAll(".marked input")) choice.click();
    find("#table-discard, #table-confirm").click();
  }

  let moves = 0;
  while (table().dataset.status !== "finished") {
    const [swapped, { step, needed }] = [swap(), table().dataset];
    if (needed !== undefined) move();
    await swapped;
    if (table().dataset.step === step) throw new Error(find("#table-prompt").textContent);
    if (++moves > 600) throw new Error("The match does not end.");
  }
};
