import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../platform/browser/download.ts";
import { linkTo } from "../../platform/links/settings.ts";
import type { Link } from "../../platform/links/use-link.ts";
import { CopyButton } from "../../ui/controls/CopyButton.tsx";
import { Problem } from "../../ui/controls/Problem.tsx";
import { yourFileNames } from "../yours/yours.ts";
import { csvFile, jsonFile, weightsFile } from "./files.ts";
import { type LabSettings, settingsOf } from "./settings.ts";
import { strategyFile } from "./strategy-file.ts";
import { commandFor } from "./text.ts";
import { WEIGHTS_FILE } from "./weighting.ts";
import type { LabRun } from "./with-yours.ts";

interface Props {
  readonly run: LabRun;
  readonly link: Link<LabSettings>;
}

/** The ways to keep or repeat a run: files, a link and a command. */
export function Takeaways({ run, link }: Props): JSX.Element {
  const { comparison, yourCode, weighting } = run;
  const [hasFailed, setFailed] = useState(false);
  const command = commandFor(run);
  const downloadCsv = (): void => {
    setFailed(false);
    csvFile(comparison).then(download, () => setFailed(true));
  };

  return (
    <div class="takeaways">
      <div class="row command">
        <code>{command}</code>
        <CopyButton label="Copy command" text={() => command} />
      </div>
      {yourCode !== undefined && (
        <p class="note">
          The command needs your strategy as a file: download{" "}
          <code>{yourFileNames[yourCode.language]}</code>, and run the command in its folder. The
          link leaves your strategy out.
        </p>
      )}
      {comparison.weights && (
        <p class="note">
          The command reads the weights from <code>{WEIGHTS_FILE}</code>: download it first.
          {weighting === "own" && " Your picks never go in a link, so the link gives even weights."}
        </p>
      )}
      <div class="row">
        {comparison.weights && (
          <button type="button" class="small" onClick={() => download(weightsFile(run))}>
            Download {WEIGHTS_FILE}
          </button>
        )}
        {yourCode !== undefined && (
          <button type="button" class="small" onClick={() => download(strategyFile(yourCode))}>
            Download {yourFileNames[yourCode.language]}
          </button>
        )}
        <button type="button" class="small" onClick={downloadCsv}>
          Download CSV
        </button>
        <button type="button" class="small" onClick={() => download(jsonFile(comparison))}>
          Download JSON
        </button>
        <CopyButton
          label="Copy link"
          text={() => linkTo({ ...link, settings: { ...link.settings, ...settingsOf(run) } })}
        />
      </div>
      {hasFailed && (
        <Problem text="The CSV writer could not be loaded. Check your connection and reload the page." />
      )}
    </div>
  );
}
