declare module "virtual:javascript-runner" {
  export const script: string;
}

declare module "virtual:python-runner" {
  export const script: string;
  export const served: readonly import("./python/files.ts").ServedFile[];
}
