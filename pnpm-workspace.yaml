packages:
  - packages/*
  - apps/*
  - bench

# pnpm wants a ruling on each install script. Without its own, esbuild still finds its binary.
allowBuilds:
  esbuild: false
