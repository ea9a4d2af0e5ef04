import { type Language, languages } from "@halve/judge/language";
import type { ComponentChildren, JSX } from "preact";
import { chooseLanguage, languageOptions, useLanguage } from "../../../platform/language/choice.ts";
import { useKeptLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { Options } from "../../../ui/controls/Options.tsx";
import { PlaybackControls, usePlayback } from "../../../ui/controls/Playback.tsx";
import { Problem } from "../../../ui/controls/Problem.tsx";
import { SettingsForm } from "../../../ui/controls/SettingsForm.tsx";
import { absent, present, unsorted } from "./facts.ts";
import { type Action, type Moment, momentsOf, type Search } from "./moments.ts";
import { describeDisorder, narrate } from "./narration.ts";
import { Panels } from "./Panels.tsx";
import type { RunningLines } from "./running-lines.ts";
import { searchSchema, sharedSchema, stepperSchema } from "./settings.ts";
import "./stepper.css";

interface Props {
  readonly lines: Readonly<Record<Language, RunningLines>>;
  /** Both listings, coloured at build time. */
  readonly children?: ComponentChildren;
}

const EXAMPLES = [
  [present, "Present"],
  [absent, "Absent"],
  [unsorted, "Unsorted"],
] as const;

/** The page opens just after the first answer, so that there is something to see. */
const OPENING = momentsOf(present).findIndex(({ answered }) => answered.length > 0);

function isSame(one: Search, other: Search): boolean {
  return one.target === other.target && String(one.items) === String(other.items);
}

/** The listings arrive as finished HTML, so a style rule picks out the running lines. */
function lightingFor(lines: Props["lines"], action: Action): string {
  const selectors = languages.flatMap((language) =>
    lines[language][action].map(
      (line) => `.stepper [data-in=${language}] .line:nth-child(${line})`,
    ),
  );
  return `${selectors.join(",")}{--running:var(--mark)}`;
}

export function StepperView({ lines, children }: Props): JSX.Element {
  const link = useKeptLink(stepperSchema, "stepper", "step");
  const { step, ...search } = link.settings;
  const language = useLanguage() ?? "javascript";
  const moments = momentsOf(search);
  const opening = isSame(search, present) ? OPENING : 0;
  const playback = usePlayback(moments.length - 1, step ?? opening, (next) =>
    link.change({ step: next }),
  );
  const moment = moments[playback.position] as Moment;
  const disorder = describeDisorder(search.items);

  const withLanguage = { ...link, schema: sharedSchema, settings: { ...link.settings, language } };

  const change = (changes: Partial<Search>): void => {
    playback.pause();
    link.change({ ...changes, step: 0 });
  };

  return (
    <Demo
      title="Stepper"
      class="stepper"
      anchor="stepper"
      link={withLanguage}
      shared={{ step: playback.position }}
    >
      <div class="views">
        <Panels search={search} moment={moment} />
        <div class="code" data-tone={moment.action}>
          <Options
            question="Code"
            options={languageOptions}
            chosen={language}
            onChoose={chooseLanguage}
          />
          <style>{lightingFor(lines, moment.action)}</style>
          {children}
        </div>
        <div class="steering">
          <PlaybackControls playback={playback} sentence={narrate(search, moment)} />
          <Options
            question="Try an example, or type your own"
            options={EXAMPLES}
            chosen={EXAMPLES.find(([example]) => isSame(example, search))?.[0]}
            onChoose={change}
          />
        </div>
      </div>
      <SettingsForm link={{ ...link, schema: searchSchema, change }} />
      <Problem text={disorder} />
    </Demo>
  );
}
