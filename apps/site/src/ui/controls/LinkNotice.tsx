import { render } from "preact";
import { useEffect } from "preact/hooks";

/** From every island of the page, since a notice for each would cover the others. */
const reports = new Set<readonly string[]>();
let host: HTMLElement | undefined;

function dismiss(): void {
  reports.clear();
  draw();
}

function LinkNotice(): JSX.Element | null {
  if (reports.size === 0) return null;
  return (
    <div class="link-notice nowrap-row" role="alert">
      <p>
        <strong>Part of this link was ignored.</strong> {[...reports].flat().join(" ")}
      </p>
      <button type="button" class="small" onClick={dismiss}>
        Dismiss
      </button>
    </div>
  );
}

function draw(): void {
  host ??= document.body.appendChild(document.createElement("div"));
  render(<LinkNotice />, host);
}

/** Says which parts of a link were ignored. The notice floats over the page, so nothing moves. */
export function useLinkNotice(problems: readonly string[]): void {
  useEffect(() => {
    if (problems.length === 0) return;
    reports.add(problems);
    draw();
    return () => {
      reports.delete(problems);
      draw();
    };
  }, [problems.join()]);
}
