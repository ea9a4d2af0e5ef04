import type { JSX } from "preact";
import { Options } from "../../../ui/controls/Options.tsx";
import { strategyNames } from "./strategy-choice.ts";
import "./strategy-options.css";

interface Props {
  readonly chosen: string;
  readonly onChoose: (id: string) => void;
}

export function StrategyOptions({ chosen, onChoose }: Props): JSX.Element {
  return (
    <div class="strategy-options">
      <Options question="Strategy" options={strategyNames} chosen={chosen} onChoose={onChoose} />
    </div>
  );
}
