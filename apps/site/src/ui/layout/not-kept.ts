import { NOT_KEPT_EVENT } from "../../platform/store/store.ts";

const NOT_KEPT =
  "This browser’s storage is blocked or full, so what you do here is lost when you leave the page.";

function button(label: string, onclick: () => void): HTMLButtonElement {
  const made = document.createElement("button");
  return Object.assign(made, { className: "small", textContent: label, onclick });
}

/** The notice has its own way to save, since going to "Your work" would be leaving the page. */
function sayNotKept(): void {
  const notice = document.createElement("p");
  const saving = import("../../platform/store/work-file.ts");
  notice.append(
    NOT_KEPT,
    button("Save a file", () => void saving.then(({ saveWork }) => saveWork())),
    button("Close", () => notice.remove()),
  );
  document.body.append(Object.assign(notice, { className: "not-kept row", role: "alert" }));
}

export function warnIfNotKept(): void {
  addEventListener(NOT_KEPT_EVENT, sayNotKept, { once: true });
}
