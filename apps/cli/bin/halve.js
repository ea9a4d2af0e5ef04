#!/usr/bin/env node
import "../../../packages/node/src/loader/register.js";

await import("../src/main.ts");
