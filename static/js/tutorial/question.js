/** Choose an answer. */

/** @type {import("./exercise.js").Kind} */
export function question(exercise, { solution }) {
  const choices = [...exercise.element.querySelectorAll("button")].filter(
    (button) => button.name === "choice",
  );

  /**
   * @param {HTMLButtonElement | null} chosen
   * @param {string} [verdict]
   */
  function mark(chosen, verdict = "") {
    for (const choice of choices) choice.dataset.verdict = choice === chosen ? verdict : "";
  }

  for (const choice of choices) {
    choice.addEventListener("click", async () => {
      const right = await exercise.submit(choice.value);
      if (right !== null) mark(choice, right ? "right" : "wrong");
    });
  }
  return {
    reset: () => mark(null),
    show() {
      mark(choices[Number(solution)], "shown");
      choices[Number(solution)].focus({ preventScroll: true });
    },
  };
}
