import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

/** A path below the project's root. */
function inProject(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

// `vite build` makes the static site. `vite build --ssr` bundles the command line for the installed package.
export default defineConfig(({ isSsrBuild }) => ({
  root: inProject("sim/web"),
  base: "./",
  resolve: { tsconfigPaths: true },
  // Vite is loaded only in a checkout, where the bundle is not used.
  ssr: { external: ["vite"] },
  build: isSsrBuild
    ? { outDir: inProject("bundle"), emptyOutDir: true, rolldownOptions: { input: inProject("tools/cli/main.ts") } }
    : { outDir: inProject("dist"), emptyOutDir: true, assetsInlineLimit: 0 },
}));
