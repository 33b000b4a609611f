// Takes a question's answer, marks it, and holds back the rest of the page until then.

/** Hides all that follows the first question that has no answer yet, and shows all before it. */
function holdBack() {
  let waiting = false;
  for (const slide of document.querySelectorAll("main > section")) {
    slide.hidden = waiting;
    for (const block of slide.children) {
      block.hidden = waiting;
      waiting ||= block.matches(".question:not(.answered)");
    }
  }
}

function answer(question, choices, chosen) {
  const right = choices[question.dataset.answer];
  question.classList.add("answered");
  // The buttons are not disabled outright, which would take the keyboard's focus away.
  choices.forEach((choice) => choice.setAttribute("aria-disabled", "true"));
  const result = question.querySelector(".result");
  result.classList.add(chosen === right ? "right" : "wrong");
  result.textContent = chosen === right ? "✓ Right." : `✗ Not quite. The answer is: ${right.textContent}`;
  right.classList.add("right");
  right.append(element("strong", "", chosen === right ? "✓ Your answer" : "✓ Right answer"));
  if (chosen !== right) {
    chosen.classList.add("wrong");
    chosen.append(element("strong", "", "✗ Your answer"));
  }
  question.querySelector(".explanation").hidden = false;
  holdBack();
}

function setUpQuestions() {
  for (const question of document.querySelectorAll("section > .question")) {
    const choices = [...question.querySelectorAll(".choice")];
    question.querySelector(".result").textContent = "Choose an answer to go on.";
    for (const choice of choices) {
      choice.addEventListener("click", () => {
        if (!question.matches(".answered")) answer(question, choices, choice);
      });
    }
  }
  holdBack();
}
