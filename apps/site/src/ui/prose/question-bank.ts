// A module of its own, so that every chapter's questions load only when new ones are wanted.
export { questionsFor } from "@halve/core";
