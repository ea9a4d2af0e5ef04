import type { JSX } from "preact";
import { useFromStore } from "../../platform/store/use-stored.ts";
import { useLinkNotice } from "../../ui/controls/LinkNotice.tsx";
import { progressOf, type Status } from "../progress/task.ts";
import { HomeworkCard } from "./HomeworkCard.tsx";
import { pathOf, type Rung, taskOf } from "./place.ts";
import { type Group, Rungs } from "./Rungs.tsx";
import { useHomework } from "./use-homework.ts";
import "./ladder.css";

export function Ladder({ groups }: { readonly groups: readonly Group[] }): JSX.Element {
  const all = groups.flatMap(({ rungs }) => rungs);
  const statuses = useFromStore(
    () => new Map(all.map((rung) => [rung, progressOf([taskOf(rung)]).status])),
    new Map(),
  );
  const statusOf = (rung: Rung): Status => statuses.get(rung) ?? "left";
  const isLeft = (rung: Rung): boolean => statusOf(rung) !== "finished";
  const { ids, problems, isReady } = useHomework(all.map(({ id }) => id));
  useLinkNotice(problems);
  const homework = ids.flatMap((id) => all.filter((rung) => rung.id === id));
  const next = [...homework, ...all].find(isLeft);

  return (
    <div class="ladder" data-ready={isReady || undefined}>
      {homework.length > 0 && <HomeworkCard rungs={homework} next={next} statusOf={statusOf} />}
      <p class="next-up">
        <span class="note">
          {all.length - all.filter(isLeft).length} of {all.length} passed
        </span>
        {next ? (
          <a class="button primary" href={pathOf(next)}>
            Try next: {next.title}
          </a>
        ) : (
          <span>That is all of them. In a week, try one again from a clean page.</span>
        )}
      </p>
      {groups.map(({ title, summary, rungs }) => (
        <section key={title}>
          <h2>{title}</h2>
          <p class="note">{summary}</p>
          <Rungs rungs={rungs} next={next} statusOf={statusOf} />
        </section>
      ))}
    </div>
  );
}
