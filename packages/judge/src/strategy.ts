import { checkStrategy, describeGuesserReport, type GuesserFailure, type Line } from "@halve/core";
import { checkGame } from "@halve/core/check";
import { line } from "@halve/core/games";
import { accepted, type Result } from "@halve/core/result";
import { advisedIn } from "./advice.ts";
import { explainEnding } from "./ending.ts";
import { readNumberField } from "./fields.ts";
import { type Player, playerOf } from "./player.ts";
import { describeSecret, type Game, leftAfter, replayOfGame, SECRET } from "./replay/of-game.ts";
import type { Replay } from "./replay/replay.ts";
import { brokenReport, type Report } from "./report.ts";
import type { Mistake, Program } from "./runtime.ts";
import type { StrategyTask, Submission } from "./task.ts";

/** Far from the middle and from both ends, so that no simple strategy finds it at once. */
const EXAMPLE_SHARE = 0.7;

const NO_CHANCE: Report = {
  ...brokenReport({ line: null, message: "It keeps within par, but never calls rng." }),
  headline: line("Wrong. It leaves nothing to luck.", "problem"),
};

/** Core knows what is wrong with a guess. Only the language knows why there was none. */
function mistakeIn(program: Program, player: Player, game: Game, failure: GuesserFailure): Mistake {
  const left = leftAfter(game);
  const ending = player.lastCallOn(left)?.ending;
  if (!ending || ending.kind === "returned") return { line: null, message: failure.happened };
  const mistake = explainEnding(program, ending);
  const asked = `It was asked for a guess from ${left.min} to ${left.max}.`;
  return { ...mistake, message: `${asked} ${mistake.message}` };
}

function replayOn({ range }: StrategyTask, program: Program, secret: number): Replay {
  const player = playerOf(program);
  const { guesses, failure } = checkGame(player.strategy, range, secret);
  const game = { range, secret, guesses };
  return replayOfGame(player, game, failure && mistakeIn(program, player, game, failure));
}

export function markStrategyTask(
  task: StrategyTask,
  program: Program,
  onInput: Submission["onInput"],
): Report {
  const { range } = task;
  const player = playerOf(program);
  const onSecret = (secret: number): void => onInput?.(() => describeSecret(secret));
  const report = checkStrategy(player.strategy, range, { onSecret });
  const [headline, ...details] = describeGuesserReport(report) as [Line, ...Line[]];
  const { failure } = report;
  // A sample is taken only of a strategy whose chance comes from elsewhere, such as Math.random.
  const lacksChance = task.needsChance && !player.hasDrawn() && !report.sample;
  if (lacksChance && report.verdict === "within-par") return NO_CHANCE;
  if (failure === null) {
    const example = range.min + Math.round(EXAMPLE_SHARE * (range.max - range.min));
    onSecret(example);
    return {
      verdict: report.verdict === "within-par" ? "right" : "slow",
      headline,
      details: details.map(({ text }) => text),
      failure: null,
      warnings: [],
      replay: replayOn(task, program, example),
    };
  }

  const game = { ...failure, range };
  const mistake = mistakeIn(program, player, game, failure);
  const cause = mistake.advice ?? advisedIn(program.language, failure).cause;
  return {
    verdict: "wrong",
    headline,
    details: [],
    failure: {
      input: describeSecret(failure.secret),
      message: mistake.message,
      cause,
      line: mistake.line,
    },
    warnings: [],
    replay: replayOfGame(player, game, mistake),
  };
}

export function replayStrategyTask(
  task: StrategyTask,
  program: Program,
  [text = ""]: readonly string[],
): Result<Replay> {
  const secret = readNumberField(SECRET, text, task.range);
  return !secret.ok ? secret : accepted(replayOn(task, program, secret.value));
}
