import type { JSX } from "preact";
import { setAside } from "../../platform/store/aside.ts";
import { Link } from "../../ui/prose/Link.tsx";
import { homeworkKey } from "./homework.ts";
import { Rungs, type RungsProps } from "./Rungs.tsx";
import { dropHomeworkFromAddress } from "./use-homework.ts";

function putAway(): void {
  // The button is about to go, and would take the focus with it.
  document.querySelector<HTMLElement>(".next-up a")?.focus();
  dropHomeworkFromAddress();
  setAside([homeworkKey]);
}

export function HomeworkCard(props: RungsProps): JSX.Element {
  const { rungs, statusOf } = props;
  const passed = rungs.filter((rung) => statusOf(rung) === "finished");
  return (
    <section class="demo homework" aria-label="Your homework">
      <div>
        <h2>Your homework</h2>
        <p class="note">
          {passed.length} of {rungs.length} passed
        </p>
        <Rungs {...props} />
      </div>
      <p>
        To hand it in, <Link href="/work/#save-it">save your work file</Link> and send it to your
        teacher. It holds all that you have done here. If you send it by email, first put your name
        in the file’s name.
      </p>
      <div>
        <button type="button" class="small" onClick={putAway}>
          Put this list away
        </button>
      </div>
    </section>
  );
}
