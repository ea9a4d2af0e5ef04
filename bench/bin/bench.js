#!/usr/bin/env node
import "../../packages/node/src/loader/register.js";

const { runCommand } = await import("@halve/node/terminal");
const { main } = await import("../src/main.ts");
await runCommand(() => main(process.argv.slice(2)));
