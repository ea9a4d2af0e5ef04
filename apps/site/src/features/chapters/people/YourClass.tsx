import { countOf } from "@halve/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLink } from "../../../platform/links/use-link.ts";
import { keyOf } from "../../../platform/store/keys.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { LinkedWork } from "../../../ui/controls/LinkedWork.tsx";
import { Slider } from "../../../ui/controls/Slider.tsx";
import { DecisionTree } from "../../../ui/figures/DecisionTree.tsx";
import { type Picks, PicksInput } from "../../picks/PicksInput.tsx";
import { surveyCredit, surveyRange, surveyWeights } from "../../picks/survey.ts";
import { Scorecard } from "./Scorecard.tsx";
import { costsFor } from "./scores.ts";
import { sharedPicksSchema } from "./shared-picks.ts";

/** The reader's picks stay out of the address. Only "Copy link" hands out their counts. */
export function YourClass(): JSX.Element {
  const link = useLink(sharedPicksSchema, "class");
  const [picks, setPicks] = useState<Picks | null>(null);
  const isFromLink = link.settings.counts.length > 0;
  const counts = isFromLink ? link.settings.counts : (picks?.weights ?? []);
  const whose = isFromLink ? "Their" : "Your";
  const secret = link.settings.secret ?? surveyRange.min + counts.indexOf(Math.max(...counts));

  return (
    <Demo title="Your class" link={link} shared={{ counts }}>
      {isFromLink ? (
        <LinkedWork what="picks" onLeave={() => link.change({ counts: [] })} />
      ) : (
        <PicksInput
          keys={[keyOf("picks", "people"), keyOf("picks", "people", "column")]}
          range={surveyRange}
          onRead={setPicks}
        />
      )}
      {counts.length > 0 && (
        <>
          <Scorecard caption={`${whose} class’s tree`} counts={counts} survey={surveyWeights} />
          <p class="note">The survey row scores this tree on other people. {surveyCredit}</p>
          <Slider
            label="Follow a secret"
            range={surveyRange}
            value={secret}
            text={`${secret}, with ${countOf(counts[secret - surveyRange.min] ?? 0, "pick")}`}
            onChange={(value) => link.change({ secret: value })}
          />
          <DecisionTree
            range={surveyRange}
            depths={costsFor(counts).best}
            weights={counts}
            strategy="optimal"
            secret={secret}
            caption={`The best tree for ${whose.toLowerCase()} class`}
          />
          <p class="note">A copied link says how often each number was picked, but not by whom.</p>
        </>
      )}
    </Demo>
  );
}
