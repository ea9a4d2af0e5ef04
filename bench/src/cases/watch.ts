import type { Guard } from "@halve/node/guard";

/** Is told when a user's code starts and stops running. */
export type Watch = Pick<Guard, "enter" | "leave">;

export function watched<Inputs extends unknown[], Result>(
  call: (...inputs: Inputs) => Result,
  watch: Watch,
): (...inputs: Inputs) => Result {
  return (...inputs) => {
    watch.enter(0);
    const result = call(...inputs);
    watch.leave();
    return result;
  };
}
