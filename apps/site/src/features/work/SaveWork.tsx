import type { JSX } from "preact";
import { useFromStore } from "../../platform/store/use-stored.ts";
import { saveWork, storedWork } from "../../platform/store/work-file.ts";
import { countEntries } from "./describe.ts";
import "./work.css";

export function SaveWork(): JSX.Element {
  const names = useFromStore(() => Object.keys(storedWork()), []);
  return (
    <section class="demo work" aria-label="Save">
      <div>
        <button type="button" class="primary" disabled={names.length === 0} onClick={saveWork}>
          Save my work
        </button>
      </div>
      <p>
        {names.length === 0
          ? "This browser holds no work yet."
          : `This browser holds ${countEntries(names)}.`}
      </p>
    </section>
  );
}
