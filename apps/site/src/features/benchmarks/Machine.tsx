import type { Run } from "@halve/bench/results";
import { countOf } from "@halve/core";
import type { JSX } from "preact";

const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

export function Machine({ run }: { readonly run: Run }): JSX.Element {
  const { machine, node, seed, date } = run;
  return (
    <p class="note">
      Recorded on {day.format(new Date(date))}: {machine.cpu}, {countOf(machine.threads, "thread")},{" "}
      {machine.platform}, Node {node}, seed {seed}.
    </p>
  );
}
