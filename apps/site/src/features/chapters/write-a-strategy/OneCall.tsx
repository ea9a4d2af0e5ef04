import { defaultRange, secretProblem, sizeOf } from "@halve/core";
import { wholeNumber } from "../../../platform/links/parameters.ts";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { SettingSlider } from "../Sliders.tsx";
import { faultOf, rules } from "./rules.ts";
import "./write-a-strategy.css";

const schema = {
  parameters: { low: wholeNumber("Low", 51, (value) => secretProblem(value, defaultRange)) },
};

const percentAt = (value: number): string => `${(100 * value) / sizeOf(defaultRange)}%`;

/** Where each of three rules points, for one call. */
export function OneCall(): JSX.Element {
  const link = useLink(schema, "call");
  const { low } = link.settings;
  const high = defaultRange.max;
  return (
    <Demo title="One call" class="one-call" link={link}>
      <SettingSlider link={link} name="low" range={defaultRange} />
      <div class="stack" role="status">
        <p class="note">
          The solid bar is what is left: {low} to {high}.
        </p>
        {rules.map(({ name, guess: guessFor }) => {
          const guess = guessFor(low, high);
          const fault = faultOf(guess, low, high);
          return (
            <div key={name} data-tone={fault === null ? "correct" : "problem"}>
              <p class="split-row">
                <span>{name}</span>{" "}
                <span class="marked">
                  {guess}: {fault ?? "allowed"}
                </span>
              </p>
              <div
                class="strip"
                style={{ "--from": percentAt(low - 1), "--at": percentAt(guess - 0.5) }}
              />
            </div>
          );
        })}
      </div>
    </Demo>
  );
}
