import { cellNameIn, languageNames, languageOf, languageOfName } from "@halve/judge/language";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cellAnchor, chooseLanguage, useLanguage } from "../../../platform/language/choice.ts";
import { sitePath } from "../../../platform/links/address.ts";
import { PythonLoading } from "../../../platform/sandbox/python/PythonLoading.tsx";
import { warmUpPython } from "../../../platform/sandbox/use-sandbox.ts";
import { setAside } from "../../../platform/store/aside.ts";
import { keyOf } from "../../../platform/store/keys.ts";
import { writeAll } from "../../../platform/store/store.ts";
import { useStored } from "../../../platform/store/use-stored.ts";
import { CopyButton } from "../../../ui/controls/CopyButton.tsx";
import { Problem } from "../../../ui/controls/Problem.tsx";
import { UndoButton } from "../../../ui/controls/UndoButton.tsx";
import { hangingIndent } from "../../../ui/prose/hanging-indent.ts";
import { useEditor } from "../editor/use-editor.ts";
import { type CellProps, type CellState, useCell } from "./use-cell.tsx";
import { linkToCode } from "./use-code.ts";
import "./cell.css";

interface SwitchOfferProps {
  readonly page: string;
  readonly name: string;
  readonly code: string;
}

const MS_FOR_TWIN_TO_APPEAR = 100;

/** Offers to take code that is in the other language over to the cell's twin. */
function SwitchOffer({ page, name, code }: SwitchOfferProps): JSX.Element | null {
  const seen = languageOf(code) ?? languageOfName(name);
  const twinKey = keyOf("cell", page, cellNameIn(seen, name));
  const [twinCode] = useStored(twinKey);
  // A paste may have replaced the reader's code, and switching loses the editor's undo history.
  // So the last code in this cell's own language is remembered, and put back.
  const lastOwnCode = useRef<string | null>(null);
  const [stored] = useStored(keyOf("cell", page, name));
  if (stored === null || languageOf(stored) === languageOfName(name)) lastOwnCode.current = stored;
  if (seen === languageOfName(name)) return null;

  const moveOver = (): void => {
    setAside([twinKey]);
    writeAll([
      [twinKey, code],
      [keyOf("cell", page, name), lastOwnCode.current],
    ]);
    chooseLanguage(seen);
    const runButton = `#${cellAnchor(name)} .primary`;
    setTimeout(
      () => document.querySelector<HTMLElement>(runButton)?.focus(),
      MS_FOR_TWIN_TO_APPEAR,
    );
  };
  return (
    <div class="switch-offer row note" role="status">
      <p>
        This looks like {languageNames[seen]}. Switch, and it comes with you.
        {twinCode !== null && " What you wrote there before is set aside, in Your work."}
      </p>
      <button type="button" class="small" onClick={moveOver}>
        Switch to {languageNames[seen]}
      </button>
    </div>
  );
}

export function PlainListing(props: {
  readonly code: string;
  readonly markedLine: number | null;
}): JSX.Element {
  return (
    <pre>
      <code>
        {props.code.split("\n").map((line, index) => (
          <span
            key={index}
            class={index + 1 === props.markedLine ? "line mistake" : "line"}
            style={hangingIndent(line)}
          >
            {line}
          </span>
        ))}
      </code>
    </pre>
  );
}

interface Props {
  readonly cell: CellState;
  /** The author's code, coloured by the build. */
  readonly listing: ComponentChildren;
  /** What is read out after a run, if not the result's own output. */
  readonly output?: ComponentChildren;
  /** Under the output, and not read out with it. */
  readonly children?: ComponentChildren;
}

/** A cell's code and its buttons, above its output. */
export function CellView({ cell, listing, output, children }: Props): JSX.Element {
  const { spec, code, result, staleness, sandbox } = cell;
  const { name } = spec;
  const language = languageOfName(name);
  // The built page holds this cell in both languages, and an id must be unique.
  const hasAnchor = useLanguage() !== null || language === "javascript";
  const isRunning = sandbox.progress !== null;
  const markedLine = result.code === code ? (result.replay?.ending.line ?? result.line) : null;
  const editor = useEditor({
    code,
    language,
    markedLine,
    label: `Code of the cell ${name}. Shift and Enter runs it.`,
    onChange: cell.change,
    onRun: cell.run,
  });
  const isEditingPython = language === "python" && editor.status === "open";
  useEffect(() => {
    if (isEditingPython) warmUpPython();
  }, [isEditingPython]);
  const [fromFile] = useStored(keyOf("aside", "file-1", cell.keys[0].name));
  const runButton = useRef<HTMLButtonElement>(null);
  /** The notice about a link is about to go, and would take the focus with it. */
  const leaving = (leave: () => void) => (): void => {
    runButton.current?.focus({ preventScroll: true });
    leave();
  };

  return (
    <section
      id={hasAnchor ? cellAnchor(name) : undefined}
      data-in={spec.hasTwin ? language : undefined}
      class={staleness ? "cell stale" : "cell"}
      aria-label={`Cell ${name}`}
    >
      <span class="gutter" aria-hidden="true">
        In
      </span>
      <div class="code">
        {cell.isFromLink && (
          <div class="from-link row note">
            <p>This code came from a link, and runs only when you press Run. Your own is kept.</p>
            <button type="button" class="small" onClick={leaving(cell.dropLink)}>
              Back to mine
            </button>
            <button type="button" class="small" onClick={leaving(cell.keepLink)}>
              Replace mine
            </button>
          </div>
        )}
        <div ref={editor.host} />
        {editor.status !== "open" && (
          // biome-ignore lint/a11y: a shortcut for pointers. The Edit button serves the keyboard.
          <div class="listing" onClick={({ clientX: x, clientY: y }) => editor.open({ x, y })}>
            {code === spec.code && markedLine === null ? (
              listing
            ) : (
              <PlainListing code={code} markedLine={markedLine} />
            )}
          </div>
        )}
        <div class="actions row">
          <button
            ref={runButton}
            type="button"
            class="small primary"
            onClick={() => (isRunning ? sandbox.stop() : cell.run(code))}
          >
            {isRunning ? "Stop" : "Run"}
          </button>
          <button type="button" class="plain" onClick={() => editor.open()}>
            Edit
          </button>
          <button type="button" class="plain" onClick={cell.reset}>
            Reset
          </button>
          <UndoButton
            of={cell.keys}
            action={cell.replacement === null ? "Reset" : "Replace mine"}
            replacement={cell.replacement}
          />
          {spec.exercise && <CopyButton label="Share" text={() => linkToCode(name, code)} />}
          <span class="note">{isRunning ? "Running…" : staleness && `Stale: ${staleness}`}</span>
          {/* The cells below name this one if it fails or hangs. */}
          {language === "javascript" && !spec.exercise && <span class="name">{name}</span>}
        </div>
        {(isEditingPython || (language === "python" && isRunning)) && <PythonLoading />}
        {spec.hasTwin && !cell.isFromLink && (
          <SwitchOffer page={cell.page} name={name} code={code} />
        )}
        {fromFile && (
          <p class="note from-file">
            A merge set another version aside, in{" "}
            <a href={sitePath("/work/#set-aside")}>Your work</a>.
          </p>
        )}
        {editor.status === "unavailable" && (
          <Problem text="The editor could not be loaded. Check your connection and reload." />
        )}
      </div>
      <span class="gutter" aria-hidden="true">
        Out
      </span>
      <div class="output" aria-busy={isRunning}>
        <div aria-live="polite">{output ?? result.output}</div>
        {children}
      </div>
    </section>
  );
}

/** The built page holds a cell in both languages, and hides one. That one goes once scripts run. */
export function inChosenLanguage<Given extends CellProps>(
  Cell: (props: Given) => JSX.Element,
): (props: Given) => JSX.Element | null {
  return (props) => {
    const { hasTwin, name } = props.spec;
    const language = useLanguage();
    const isHidden = hasTwin && language !== null && language !== languageOfName(name);
    return isHidden ? null : <Cell {...props} />;
  };
}

/** A cell that is run but not marked. `ExerciseCell` is a module apart, as it loads the replay. */
export const CodeCell = inChosenLanguage((props: CellProps) => (
  <CellView cell={useCell(props)} listing={props.listing} />
));
